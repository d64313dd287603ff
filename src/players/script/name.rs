//! How a script is named: `script:FILE [FUNCTION] [OPTIONS]`, or `FILE.py[:FUNCTION]` for short.

use std::fmt;
use std::path::PathBuf;

use crate::players::command_line::{expand_home, file_name, has_extension, split_words};

const EXTENSIONS: [&str; 3] = ["py", "pyw", "ipynb"];

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Script {
    pub file: PathBuf,
    /// The function and the adapter's options, as far as the user gave them.
    pub words: Vec<String>,
}

impl Script {
    /// Reads `FILE.py` or `FILE.py:FUNCTION`, if that is what the text is.
    pub fn parse_short(text: &str) -> Option<Self> {
        let text = text.trim();
        if has_extension(text, &EXTENSIONS) {
            return Some(Self { file: expand_home(text), words: Vec::new() });
        }
        let (file, function) = text.rsplit_once(':')?;
        if !has_extension(file, &EXTENSIONS) {
            return None;
        }
        let words = if function.is_empty() { Vec::new() } else { vec![function.to_owned()] };
        Some(Self { file: expand_home(file), words })
    }

    /// Reads what follows `script:`. The name of a file that exists needs no quotes.
    pub fn parse(text: &str) -> Result<Self, String> {
        let spaces = text.rmatch_indices(' ').map(|(at, _)| at);
        for end in [text.len()].into_iter().chain(spaces) {
            let mut script = Self::of_first_word(&text[..end]);
            if script.file.is_file() {
                script.words.extend(split_words(&text[end..])?);
                return Ok(script);
            }
        }
        let words = split_words(text)?;
        let Some((first, rest)) = words.split_first() else {
            return Err("script: names no file; write 'script:mine.py computer_move'".to_owned());
        };
        let mut script = Self::of_first_word(first);
        script.words.extend_from_slice(rest);
        Ok(script)
    }

    /// After `script:`, a file may have any extension.
    fn of_first_word(word: &str) -> Self {
        match Self::parse_short(word) {
            Some(script) if script.words.iter().all(|function| !function.contains(' ')) => script,
            _ => Self { file: expand_home(word), words: Vec::new() },
        }
    }

    pub fn without_folders(&self) -> Self {
        Self { file: file_name(&self.file).into(), words: self.words.clone() }
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file.display().to_string();
        f.pad(&shell_words::join([&file].into_iter().chain(&self.words)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_exists_needs_no_quotes_whatever_its_name() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("D'Angelo \u{e8} = 1.py");
        std::fs::write(&file, "").unwrap();
        let name = file.display();
        for (text, words) in [
            (format!("{name}"), vec![]),
            (format!("{name}:Robot.pick"), vec!["Robot.pick"]),
            (format!("{name}:pick --plays O"), vec!["pick", "--plays", "O"]),
            (format!("{name} pick --empty ' '"), vec!["pick", "--empty", " "]),
        ] {
            let script = Script::parse(&text).unwrap();
            assert_eq!(script.file, file);
            assert_eq!(script.words, words);
        }
    }
}
