//! The words that start a program, and the file names among them and in other players' names.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::text::quoted;

/// A word with one of these endings is the script that an interpreter runs.
const SCRIPT_EXTENSIONS: [&str; 13] =
    ["py", "js", "mjs", "ts", "rb", "pl", "php", "lua", "sh", "jl", "r", "jar", "java"];

/// A program and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CommandLine {
    pub program: String,
    pub arguments: Vec<String>,
}

impl CommandLine {
    /// Splits as a shell would, except that a file's name may have spaces without quotes. `prefix`
    /// is what stood before the text, such as `bot:`.
    pub fn parse(prefix: &str, text: &str) -> Result<Self, String> {
        let is_file = |text: &str| expand_home(text).is_file();
        let words = match text.split_once(' ') {
            _ if is_file(text) => vec![text.to_owned()],
            Some((program, file)) if is_file(file) && !program.contains(['"', '\'', '\\']) => {
                vec![program.to_owned(), file.to_owned()]
            }
            _ => split_words(text)?,
        };
        let mut words = words.into_iter().map(|word| expand_home(&word).display().to_string());
        let program = words
            .next()
            .ok_or(format!("{prefix} names no command; write '{prefix}python3 mine.py'"))?;
        Ok(Self { program, arguments: words.collect() })
    }

    /// The file that the bot is known by: the last script, or else the program.
    pub fn script(&self) -> &Path {
        let last_script = self.words().map(Path::new).rfind(|path| is_script(path));
        last_script.unwrap_or(Path::new(&self.program))
    }

    /// The same, but `java -cp build Nim` is known by its class. A bot's label may not change, as it
    /// seeds tournaments, so this is for consoles.
    pub fn script_or_class(&self) -> &Path {
        let is_java = self.script().file_stem().is_some_and(|stem| stem == "java");
        let is_class = |word: &&String| word.starts_with(char::is_uppercase);
        match self.arguments.iter().rfind(is_class) {
            Some(class) if is_java => Path::new(class),
            _ => self.script(),
        }
    }

    /// The command with every path cut down to its file name.
    pub fn without_folders(&self) -> String {
        shell_words::join(self.words().map(|word| match word.split_once('=') {
            Some((option, value)) if option.starts_with('-') => {
                format!("{option}={}", file_name(Path::new(value)))
            }
            _ => file_name(Path::new(word)),
        }))
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = &String> {
        [&self.program].into_iter().chain(&self.arguments)
    }
}

fn is_script(path: &Path) -> bool {
    let Some(extension) = path.extension() else { return false };
    SCRIPT_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Splits as a shell would.
pub(crate) fn split_words(text: &str) -> Result<Vec<String>, String> {
    // On Windows a backslash separates folders, so it is hidden from the splitter as a character
    // that no argument can hold.
    let hidden = if cfg!(windows) { text.replace('\\', "\0") } else { text.to_owned() };
    let words = shell_words::split(&hidden)
        .map_err(|_| format!("the command {} has a quote that is never closed", quoted(text)))?;
    Ok(words.into_iter().map(|word| word.replace('\0', "\\")).collect())
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&shell_words::join(self.words()))
    }
}

/// Expands a leading `~/`, which the shell leaves alone after `table:` or inside quotes.
pub(super) fn expand_home(text: &str) -> PathBuf {
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    }
}

/// The path without its folders.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn stem(path: &Path) -> Option<String> {
    Some(path.file_stem()?.to_string_lossy().into_owned())
}

/// Whether the name ends with a dot and one of these, in either case.
pub(super) fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let Some((_, extension)) = name.rsplit_once('.') else { return false };
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_is_known_by_its_last_script() {
        for (text, script) in [
            ("./build/mine --deep", "./build/mine"),
            ("python3 -O 'my bots/ada.py' weights.json", "my bots/ada.py"),
            ("python3 nimtris_adapter.py class/ada.py move", "class/ada.py"),
        ] {
            assert_eq!(CommandLine::parse("bot:", text).unwrap().script(), Path::new(script));
        }
    }

    #[test]
    fn a_java_console_is_known_by_its_class() {
        for (text, name) in [("java -cp build Nim", "Nim"), ("./game Easy", "./game")] {
            let command = CommandLine::parse("console:", text).unwrap();
            assert_eq!(command.script_or_class(), Path::new(name));
        }
    }

    #[test]
    fn folders_can_be_left_out() {
        let command =
            CommandLine::parse("bot:", "/bin/python3 '/a b/c d.py' --model=/a/m.json").unwrap();
        assert_eq!(command.without_folders(), "python3 'c d.py' '--model=m.json'");
    }
}
