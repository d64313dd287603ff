//! Which files of a student's folder may be the player, and in what order to try them.

use super::copy::{CopiedFile, ScratchCopy};
use crate::grade::submissions::{FileKind, name_of, source_of};
use crate::kits::{About, GAMES};

/// Groups of files, the likeliest first. Within a group, no name says which is meant.
pub(super) fn candidates<'a>(copy: &'a ScratchCopy, game: &About) -> Vec<Vec<&'a CopiedFile>> {
    let (mut named, mut programs, mut tables) = (Vec::new(), Vec::new(), Vec::new());
    let mut of_other_games = Vec::new();
    for file in &copy.files {
        let name = name_of(&file.relative).to_lowercase();
        let can_play =
            file.kind == FileKind::Table || file.kind.is_program() && has_main(copy, file);
        if is_test(file) || !can_play {
            continue;
        }
        let is_named_for_it = is_named_for(&name, game);
        if !is_named_for_it && GAMES.iter().any(|other| is_named_for(&name, other)) {
            of_other_games.push(file);
        } else if file.kind == FileKind::Table {
            tables.push(file);
        } else if is_named_for_it || name.starts_with("main.") {
            named.push(file);
        } else {
            programs.push(file);
        }
    }
    // Beside a program that is named for the game, one that it does not use is another exercise.
    if !named.is_empty() {
        let sources: String = named.iter().map(|file| source_of(&copy.path_of(file))).collect();
        let is_used = |file: &&CopiedFile| {
            sources.contains(&*file.relative.file_stem().unwrap_or_default().to_string_lossy())
        };
        programs.retain(is_used);
        of_other_games.retain(is_used);
    }
    let mut groups = vec![named, programs, tables, of_other_games];
    groups.retain(|group| !group.is_empty());
    groups
}

/// `nim.py`, `MyNimGame.java` and `tic_tac_toe.c` are named for their games. `minimax.py` is not.
fn is_named_for(file_name: &str, game: &About) -> bool {
    let letters = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
    let file_name = letters(file_name).replace("minimax", "");
    [game.name].iter().chain(game.aliases).any(|name| file_name.contains(&letters(name)))
}

/// `test_nim.py` and `NimTest.java` are tests. `testa_nim.py` and `smartest.c` are not.
pub(super) fn is_test(file: &CopiedFile) -> bool {
    let name = name_of(&file.relative);
    let is_test = |word: &str| {
        let word = word.strip_suffix('s').unwrap_or(word);
        word.eq_ignore_ascii_case("test") || word.ends_with("Test")
    };
    let starts_a_longer_name =
        name.strip_prefix("Test").is_some_and(|rest| rest.starts_with(char::is_uppercase));
    starts_a_longer_name || name.split(|c: char| !c.is_alphabetic()).any(is_test)
}

/// Whether a program can start in this file. In a script, it always can.
pub(super) fn has_main(copy: &ScratchCopy, file: &CopiedFile) -> bool {
    if !matches!(file.kind, FileKind::Java | FileKind::C | FileKind::Cpp) {
        return true;
    }
    let source = source_of(&copy.path_of(file));
    source.match_indices("main").any(|(at, word)| {
        (at == 0 || source[..at].ends_with(char::is_whitespace))
            && source[at + word.len()..].trim_start().starts_with('(')
    })
}
