//! The adapter's options that a command takes too, for each of its scripts. They are those that answer
//! the usual questions.

use super::name::Script;
use crate::text::Flag;

const PLAYS: Flag = script_flag("plays", "MARK", "The mark that a script's function plays")
    .one_of(&["X", "O", "both"]);
const ARGS: Flag =
    script_flag("args", "LIST", "Its arguments in Python, such as 'board, mark, depth=3'");
const SET: Flag = script_flag("set", "NAME=VALUE", "Give one of its variables a value, in Python");
const RETURNS: Flag = script_flag(
    "returns",
    "WHAT",
    "Whether it answers the marbles taken or those left, or makes the move itself",
)
.one_of(&["taken", "left", "nothing"]);

pub(crate) const SCRIPT_FLAGS: &[Flag] = &[PLAYS, ARGS, SET, RETURNS];

const fn script_flag(name: &'static str, value: &'static str, help: &'static str) -> Flag {
    Flag::new(name, value, help).under("Scripts").rare()
}

impl Script {
    /// The same script with more words. A function among them comes first.
    pub fn with_words(&self, words: &[String]) -> Self {
        Self { file: self.file.clone(), words: [words, &self.words].concat() }
    }

    /// How to give these words in a shell: as flags of the command, or else in the script's name.
    pub(super) fn how_to_type(&self, words: &[String]) -> String {
        let is_a_flag =
            |word: &str| SCRIPT_FLAGS.iter().any(|flag| format!("--{}", flag.name) == word);
        let script = self.with_words(words);
        match (words, &script.words[..]) {
            ([flag, _], _) if is_a_flag(flag) => shell_words::join(words),
            (_, [function]) if !function.starts_with('-') => {
                shell_words::quote(&format!("{}:{function}", self.file.display())).into_owned()
            }
            _ => shell_words::quote(&format!("script:{script}")).into_owned(),
        }
    }
}
