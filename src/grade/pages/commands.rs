//! The commands that show a student what the grading found. They run in the folder of the file.

use crate::core::any_game::Position;
use crate::core::game::Seat;
use crate::core::games::Heaps;
use crate::grade::class::Class;
use crate::grade::grades::{BadGame, Grade, Mode, Testing};
use crate::kits::Kit;
use crate::players::console::CONSOLE_FLAGS;
use crate::text::{join, safe};

/// For a function or a table, it asks just what the grading asked, and so shows the same game.
pub(super) fn audit_command(class: &Class, grade: &Grade, mode: &Mode) -> String {
    let kit = class.kit;
    let mut words = game_words("audit", kit, kit.starts().positions());
    words.extend(player_words(grade, mode));
    let seat = mode.bad_game.as_ref().map(|game| game.seat).or(mode.method.seat());
    // A crash is met in another order if a seat is left out.
    let seat = if mode.failure.is_some() { mode.method.seat() } else { seat };
    words.extend(mode.method.in_seat(seat).shared_options());
    if let Testing::Function { samples: Some(samples), .. } = mode.testing {
        words.extend(["--samples".to_owned(), samples.to_string()]);
        if class.setup.seed() != 1 {
            words.extend(["--seed".to_owned(), class.setup.seed().to_string()]);
        }
    }
    command_line(&words)
}

/// Lets the student play the opponent's side of the game.
pub(super) fn play_command(kit: &dyn Kit, grade: &Grade, mode: &Mode, game: &BadGame) -> String {
    let mut words = game_words("play", kit, &[game.record.start()]);
    let starter = if game.seat == Seat::First { "computer" } else { "human" };
    words.extend(["--starts", starter, "--computer"].map(str::to_owned));
    words.extend(player_words(grade, mode));
    words.extend(mode.method.in_seat(None).shared_options());
    command_line(&words)
}

/// `nimtris`, the command, the game, and the flags for its rules and these starts.
fn game_words(command: &str, kit: &dyn Kit, starts: &[Position]) -> Vec<String> {
    let mut words = ["nimtris", command, kit.about().name].map(str::to_owned).to_vec();
    let mut add_flag = |name: &str, value: &str| {
        words.extend([format!("--{name}"), value.replace(['|', '+'], ",")]);
    };
    if !kit.has_classic_rules() {
        for (name, value) in kit.spell_rules().split(' ').filter_map(|rule| rule.split_once('=')) {
            add_flag(name, value);
        }
    }
    let starts = kit.name_starts(starts);
    if !starts.from.is_empty() {
        add_flag("from", &starts.from);
    } else if !starts.field.is_empty() && starts.field != Heaps::default().to_string() {
        add_flag(if starts.noun == "piles" { "piles" } else { "heaps" }, &starts.field);
    }
    words
}

/// The player's name, and the options that stand outside it.
fn player_words(grade: &Grade, mode: &Mode) -> Vec<String> {
    let (file, method) = (&grade.name, &mode.method);
    let (name, options) = match &mode.testing {
        Testing::Table => (format!("table:{file}"), method.words.clone()),
        Testing::Function { .. } => {
            let words = method.adapter_words();
            (
                format!("script:{file} {}", shell_words::join(words)).trim_end().to_owned(),
                Vec::new(),
            )
        }
        Testing::Console { recipe, .. } => {
            let (flags, _command) = method.split(CONSOLE_FLAGS).unwrap_or_default();
            (format!("console:{}", shell_words::join(&recipe.run)), flags.words())
        }
    };
    [vec![name], options].concat()
}

/// With double quotes where they do, since Windows knows no others.
pub(super) fn command_line(words: &[String]) -> String {
    let quoted = words.iter().map(|word| {
        let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_./:,=+".contains(symbol);
        if !word.is_empty() && word.chars().all(is_plain) {
            word.clone()
        } else if word.contains(['"', '$', '`', '\\', '!']) {
            shell_words::quote(word).into_owned()
        } else {
            format!("\"{word}\"")
        }
    });
    safe(&join(quoted, " "))
}
