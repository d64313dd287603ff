//! Where a player's moves come from: all of its name but the label.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::built_in::{GeneralStrategy, MCTS, MINIMAX, NOISY, canonical_built_in};
use super::command_line::{CommandLine, expand_home, file_name, has_extension, stem};
use super::error::PlayerError;
use super::kinds::PlayerKind;
use super::options::Loading;
use super::parameters::{Percentage, parse_depth, parse_playouts};
use super::script::Script;
use super::submission::FileKind;
use crate::kits::{About, Kit};
use crate::text::quoted;

/// The most times that `noisy:` may stand in one name.
const MOST_NOISY_LAYERS: usize = 4;

/// What stands before something of the user's own.
const PREFIXES: [&str; 4] = ["table:", "bot:", "script:", "console:"];

/// A file with one of these needs no `table:`. Those after the first three are refused when they
/// are read, with advice on how to convert them.
const TABLE_EXTENSIONS: [&str; 11] =
    ["csv", "tsv", "json", "pkl", "pickle", "p", "npy", "npz", "xlsx", "xls", "ods"];

#[derive(Clone, PartialEq)]
pub(crate) enum Source {
    /// One of the kit's strategies, as the kit spells it, with its parameter if it has one.
    BuiltIn(String),
    Minimax {
        depth: u32,
    },
    Mcts {
        playouts: u32,
    },
    Noisy {
        chance: Percentage,
        inner: Box<Source>,
    },
    Table(PathBuf),
    Bot(CommandLine),
    Script(Script),
    /// A folder, an archive, or a source file that is no script.
    Submission(PathBuf),
    Console {
        command: CommandLine,
        /// Where it runs, if not in our own folder.
        folder: Option<PathBuf>,
    },
    #[cfg_attr(not(feature = "python"), expect(dead_code, reason = "only Python has functions"))]
    Function(Arc<dyn Function>),
}

/// A player that the front end itself holds, as Python does the user's functions.
pub(crate) trait Function: Send + Sync {
    fn load<'k>(
        &self,
        kit: &'k dyn Kit,
        label: &str,
        loading: Loading<'k>,
    ) -> Result<PlayerKind<'k>, PlayerError>;
}

/// A function is the same only as itself.
impl PartialEq for dyn Function {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}

impl Source {
    pub fn parse(game: &About, text: &str) -> Result<Self, String> {
        Self::parse_inside(game, text, 0)
    }

    /// Reads what stands inside so many layers of `noisy:`.
    fn parse_inside(game: &About, text: &str, layers: usize) -> Result<Self, String> {
        if let Some(file) = after_prefix(text, "table:") {
            if file.is_empty() {
                return Err(format!("{} names no file; write table:policy.csv", quoted(text)));
            }
            return Ok(Self::Table(expand_home(file)));
        }
        if let Some(command) = after_prefix(text, "bot:") {
            return Ok(Self::Bot(CommandLine::parse("bot:", command)?));
        }
        if let Some(script) = after_prefix(text, "script:") {
            return Ok(Self::Script(Script::parse(script)?));
        }
        if let Some(command) = after_prefix(text, "console:") {
            return Ok(Self::Console {
                command: CommandLine::parse("console:", command)?,
                folder: None,
            });
        }
        if let Some(depth) = parameter_of(&MINIMAX, text)? {
            return Ok(Self::Minimax { depth: parse_depth(depth)? });
        }
        if let Some(playouts) = parameter_of(&MCTS, text)? {
            return Ok(Self::Mcts { playouts: parse_playouts(playouts)? });
        }
        if let Some(parameters) = parameter_of(&NOISY, text)? {
            return Self::parse_noisy(game, parameters, layers + 1);
        }
        if let Some(source) = Self::of_file(text) {
            return Ok(source);
        }
        match canonical_built_in(game, text) {
            Err(_) if expand_home(text).is_dir() => Ok(Self::Submission(expand_home(text))),
            name => Ok(Self::BuiltIn(name?)),
        }
    }

    /// A table, a script or a submission that is named by its file alone.
    fn of_file(text: &str) -> Option<Self> {
        if has_extension(text.trim(), &TABLE_EXTENSIONS) {
            return Some(Self::Table(expand_home(text.trim())));
        }
        let path = expand_home(text.trim());
        let kind = FileKind::of(&path);
        if (kind.is_program() || kind == FileKind::Zip) && !kind.is_python() && path.is_file() {
            return Some(Self::Submission(path));
        }
        let script = Script::parse_short(text)?;
        // Options follow only the long form, which begins with `script:`.
        let has_options = script.words.iter().any(|function| function.contains(" --"));
        if has_options { None } else { Some(Self::Script(script)) }
    }

    /// Reads `P:STRATEGY`.
    fn parse_noisy(game: &About, parameters: &str, layers: usize) -> Result<Self, String> {
        if layers > MOST_NOISY_LAYERS {
            return Err(format!(
                "noisy: is nested past the limit of {MOST_NOISY_LAYERS} layers; one with a higher \
                 chance does the same, such as {}",
                NOISY.example
            ));
        }
        let (chance, inner) = parameters.split_once(':').unwrap_or((parameters, ""));
        if inner.trim().is_empty() {
            let name = quoted(&format!("noisy:{parameters}"));
            return Err(format!("{name} needs both a chance and a strategy; {}", NOISY.advice()));
        }
        let chance = Percentage::parse(chance)?;
        Ok(Self::Noisy { chance, inner: Box::new(Self::parse_inside(game, inner, layers)?) })
    }

    /// Whether it needs nothing of the user's: no table, and no program.
    pub fn is_built_in(&self) -> bool {
        match self {
            Self::BuiltIn(_) | Self::Minimax { .. } | Self::Mcts { .. } => true,
            Self::Noisy { inner, .. } => inner.is_built_in(),
            _ => false,
        }
    }

    /// A tournament's seeds are made from labels, so every spelling must give the same one.
    pub fn default_label(&self) -> String {
        match self {
            Self::BuiltIn(_) | Self::Minimax { .. } | Self::Mcts { .. } | Self::Function(_) => {
                self.to_string()
            }
            Self::Noisy { chance, inner } => format!("noisy:{chance}:{}", inner.default_label()),
            Self::Table(path) => stem(path).unwrap_or_else(|| "table".to_owned()),
            Self::Submission(path) => stem(path).unwrap_or_else(|| "folder".to_owned()),
            Self::Bot(command) => stem(command.script()).unwrap_or_else(|| "bot".to_owned()),
            Self::Script(script) => stem(&script.file).unwrap_or_else(|| "script".to_owned()),
            Self::Console { command, .. } => {
                stem(command.script_or_class()).unwrap_or_else(|| "console".to_owned())
            }
        }
    }

    /// As it is displayed, but with no folder of this machine in it.
    pub fn without_folders(&self) -> String {
        match self {
            Self::BuiltIn(_) | Self::Minimax { .. } | Self::Mcts { .. } | Self::Function(_) => {
                self.to_string()
            }
            Self::Noisy { chance, inner } => format!("noisy:{chance}:{}", inner.without_folders()),
            Self::Table(path) => format!("table:{}", file_name(path)),
            Self::Submission(path) => file_name(path),
            Self::Bot(command) => format!("bot:{}", command.without_folders()),
            Self::Script(script) => format!("script:{}", script.without_folders()),
            Self::Console { command, .. } => format!("console:{}", command.without_folders()),
        }
    }

    /// A text that no other source has.
    pub(super) fn identity(&self) -> String {
        match self {
            Self::Function(function) => format!("function {:p}", Arc::as_ptr(function)),
            _ => self.to_string(),
        }
    }

    /// What stands inside all the layers of `noisy:`.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Noisy { inner, .. } => inner.innermost(),
            _ => self,
        }
    }

    /// Whatever in it could be the name of a file.
    pub fn paths(&self) -> Vec<&Path> {
        match self {
            Self::BuiltIn(_) | Self::Minimax { .. } | Self::Mcts { .. } | Self::Function(_) => {
                Vec::new()
            }
            Self::Noisy { inner, .. } => inner.paths(),
            Self::Table(path) | Self::Submission(path) => vec![path],
            Self::Script(script) => vec![&script.file],
            Self::Bot(command) | Self::Console { command, .. } => {
                let mut paths = Vec::new();
                for word in command.words() {
                    paths.push(Path::new(word));
                    if let Some((_option, value)) = word.split_once('=') {
                        paths.push(Path::new(value));
                    }
                }
                paths
            }
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(name) => f.write_str(name),
            Self::Minimax { depth } => write!(f, "minimax:{depth}"),
            Self::Mcts { playouts } => write!(f, "mcts:{playouts}"),
            Self::Noisy { chance, inner } => write!(f, "noisy:{chance}:{inner}"),
            Self::Table(path) => write!(f, "table:{}", path.display()),
            Self::Submission(path) => path.display().fmt(f),
            Self::Bot(command) => write!(f, "bot:{command}"),
            Self::Script(script) => write!(f, "script:{script}"),
            Self::Console { command, .. } => write!(f, "console:{command}"),
            Self::Function(_) => f.write_str("a function"),
        }
    }
}

/// Whether the text begins with `table:`, `bot:` or the like, perhaps inside layers of `noisy:P:`.
pub(super) fn has_prefix(text: &str) -> bool {
    let text = inside_noise(text);
    PREFIXES.iter().any(|prefix| after_prefix(text, prefix).is_some())
}

/// Whether the text names a table or a script that exists by its file alone, perhaps inside layers
/// of `noisy:P:`.
pub(super) fn names_a_file(text: &str) -> bool {
    Source::of_file(inside_noise(text))
        .is_some_and(|source| source.paths().iter().all(|path| path.is_file()))
}

fn inside_noise(mut text: &str) -> &str {
    while let Some(parameters) = after_prefix(text, "noisy:") {
        match parameters.split_once(':') {
            Some((chance, inner)) if !chance.contains('=') => text = inner,
            _ => break,
        }
    }
    text
}

/// What follows the colon, if the text names this strategy. It is an error if nothing does.
fn parameter_of<'a>(strategy: &GeneralStrategy, text: &'a str) -> Result<Option<&'a str>, String> {
    let (name, parameter) = text.split_once(':').unwrap_or((text, ""));
    if !name.trim().eq_ignore_ascii_case(strategy.name) {
        return Ok(None);
    }
    if parameter.trim().is_empty() {
        return Err(format!("{} needs a parameter; {}", quoted(text), strategy.advice()));
    }
    Ok(Some(parameter.trim()))
}

fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.trim_start().split_at_checked(prefix.len())?;
    if head.eq_ignore_ascii_case(prefix) { Some(rest.trim()) } else { None }
}

/// Where the words of a command begin in a player's name, if it has one.
pub(crate) fn command_start(name: &str) -> Option<usize> {
    let lower = name.to_ascii_lowercase();
    let ends =
        ["bot:", "script:", "console:"].map(|prefix| Some(lower.find(prefix)? + prefix.len()));
    ends.into_iter().flatten().min()
}
