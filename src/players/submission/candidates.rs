//! Which files of a student's folder may be the player, and in what order to try them.

use std::path::{Path, PathBuf};

use super::copy::{CopiedFile, ScratchCopy};
use super::file_kind::{FileKind, source_of};
use super::{Problem, shown};
use crate::kits::{About, GAMES};
use crate::players::command_line::file_name;
use crate::text::list;

/// With more files than this that could be the player, none of them is tried.
const MOST_CANDIDATES: usize = 8;

/// Tests the files that may be the player, a group at a time, until some can be read. Those must then
/// agree. `outcome` says in a few words what a test found, or `None` if its file was not read.
///
/// With a `named` file, no other is tried.
pub(crate) fn test_the_player<T>(
    copy: &ScratchCopy,
    named: Option<&Path>,
    game: &About,
    mut test: impl FnMut(&CopiedFile) -> T,
    outcome: impl Fn(&T) -> Option<String>,
) -> Result<T, Problem> {
    let groups = match named.filter(|path| !path.is_dir() && FileKind::of(path) != FileKind::Zip) {
        Some(path) => vec![copy.files.iter().filter(|file| file.original == path).collect()],
        None => candidates(copy, game),
    };
    let mut first_unread = None;
    for group in groups {
        if group.len() > MOST_CANDIDATES {
            let names = group.iter().take(MOST_CANDIDATES).map(|file| shown(&file.relative));
            return Err(which_one(names.chain(["others".to_owned()])));
        }
        let mut read = Vec::new();
        for file in group {
            let tested = test(file);
            match outcome(&tested) {
                Some(words) => read.push((file, words, tested)),
                None => first_unread = first_unread.or(Some(tested)),
            }
        }
        if read.iter().any(|(_, words, _)| *words != read[0].1) {
            let each =
                read.iter().map(|(file, words, _)| format!("{} ({words})", shown(&file.relative)));
            return Err(which_one(each));
        }
        if let Some((_, _, tested)) = read.into_iter().next() {
            return Ok(tested);
        }
    }
    first_unread.ok_or_else(|| nothing_to_test(copy))
}

fn which_one(files: impl Iterator<Item = String>) -> Problem {
    Problem::not_understood(format!(
        "the player could be {}; name its file (to grade, in the roster)",
        list(files, "or")
    ))
}

fn nothing_to_test(copy: &ScratchCopy) -> Problem {
    let names = copy.files.iter().take(MOST_CANDIDATES).map(|file| shown(&file.relative));
    Problem::not_loaded(if copy.files.is_empty() {
        "the folder is empty".to_owned()
    } else {
        format!("no program or table was found among {}", list(names, "and"))
    })
}

/// Whether a program among these files asks a person for anything.
pub(crate) fn reads_the_keyboard(files: impl IntoIterator<Item = PathBuf>) -> bool {
    let programs = files.into_iter().filter(|file| FileKind::of(file).is_program());
    let asks =
        |source: String| ["input(", "input (", "stdin"].iter().any(|sign| source.contains(sign));
    programs.map(|file| source_of(&file)).any(asks)
}

/// Groups of files, the likeliest first. Within a group, no name says which is meant.
fn candidates<'a>(copy: &'a ScratchCopy, game: &About) -> Vec<Vec<&'a CopiedFile>> {
    let (mut named, mut programs, mut tables) = (Vec::new(), Vec::new(), Vec::new());
    let mut of_other_games = Vec::new();
    for file in &copy.files {
        let name = file_name(&file.relative).to_lowercase();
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
fn is_named_for(name: &str, game: &About) -> bool {
    let letters = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
    let name = letters(name).replace("minimax", "");
    [game.name].iter().chain(game.aliases).any(|known| name.contains(&letters(known)))
}

/// `test_nim.py` and `NimTest.java` are tests. `testa_nim.py` and `smartest.c` are not.
pub(crate) fn is_test(file: &CopiedFile) -> bool {
    let name = file_name(&file.relative);
    let is_test = |word: &str| {
        let word = word.strip_suffix('s').unwrap_or(word);
        word.eq_ignore_ascii_case("test") || word.ends_with("Test")
    };
    let starts_a_longer_name =
        name.strip_prefix("Test").is_some_and(|rest| rest.starts_with(char::is_uppercase));
    starts_a_longer_name || name.split(|c: char| !c.is_alphabetic()).any(is_test)
}

/// Whether a program can start in this file. In a script, it always can.
pub(crate) fn has_main(copy: &ScratchCopy, file: &CopiedFile) -> bool {
    if !matches!(file.kind, FileKind::Java | FileKind::C | FileKind::Cpp) {
        return true;
    }
    let source = source_of(&copy.path_of(file));
    source.match_indices("main").any(|(at, word)| {
        (at == 0 || source[..at].ends_with(char::is_whitespace))
            && source[at + word.len()..].trim_start().starts_with('(')
    })
}
