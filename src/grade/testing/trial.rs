//! One attempt to read one file: as a table, as a function, or through its console.

use std::path::PathBuf;

use super::copy::{CopiedFile, ScratchCopy};
use super::notes::Notes;
use super::tester::Tester;
use crate::core::error::FailureKind;
use crate::core::exact::Verdict;
use crate::core::game::Game;
use crate::core::monitor::Monitor;
use crate::grade::grades::{Basis, Failure, Mode};
use crate::grade::submissions::{FileKind, Method, Way, name_of, source_of};
use crate::players::{Loading, Player, Spec};
use crate::text::{clipped, safe};

pub(super) struct Trial<'a, G: Game> {
    pub tester: &'a Tester<'a, G>,
    pub copy: &'a ScratchCopy,
    pub file: &'a CopiedFile,
    pub method: Method,
    pub notes: &'static Notes,
}

impl<G: Game> Trial<'_, G> {
    pub fn run(&self) -> Result<Vec<Mode<G>>, Failure> {
        match self.method.way.or_else(|| self.only_way()) {
            Some(Way::Script) => self.alone(self.as_function()),
            Some(Way::Table) => Ok(vec![self.as_table()?]),
            Some(Way::Console) => self.as_console(None),
            None if self.file.kind.is_program() => self.as_function_or_console(),
            None if self.file.kind == FileKind::Archive => {
                Err(Failure::not_loaded("it is an archive; unpack it into a folder".to_owned()))
            }
            None => Err(Failure::not_loaded(
                "it is no script, notebook, table or program in Java, C, C++ or JavaScript"
                    .to_owned(),
            )),
        }
    }

    /// The way that the kind of file and the options leave, if they leave just one.
    fn only_way(&self) -> Option<Way> {
        let (words, _) = self.method.split_off_budget();
        let has = |flag| words.iter().any(|word| word.starts_with(flag));
        match self.file.kind {
            FileKind::Table => Some(Way::Table),
            FileKind::Archive | FileKind::Unknown => None,
            FileKind::Python | FileKind::Notebook if !has("--answers") && !has("--keys") => {
                (!words.is_empty()).then_some(Way::Script)
            }
            _ => Some(Way::Console),
        }
    }

    fn as_function_or_console(&self) -> Result<Vec<Mode<G>>, Failure> {
        let has_console = self.reads_the_keyboard() && self.tester.kit.console_game().is_ok();
        let functions = self.as_function().and_then(|mode| {
            let announced = if has_console { self.announced_modes(&mode) } else { None };
            announced.map_or_else(|| self.with_weak_modes(mode), Ok)
        });
        let of_function = match functions {
            Ok(modes) => return Ok(modes),
            Err(refusal) => refusal,
        };
        if let Some(modes) = self.offered_modes(&of_function.message) {
            return Ok(modes);
        }
        if !has_console {
            return self.alone(Err(of_function));
        }
        self.notes.take();
        self.as_console(None).map_err(|of_console| {
            let is_not_loaded = of_function.kind == FailureKind::NotLoaded;
            Failure {
                kind: if is_not_loaded { of_function.kind } else { of_console.kind },
                message: format!("{}\n\n{}", of_function.message, of_console.message),
            }
        })
    }

    /// With no console to fall back on, a function that crashes wherever it is tried is at fault.
    fn alone(&self, function: Result<Mode<G>, Failure>) -> Result<Vec<Mode<G>>, Failure> {
        match function {
            Err(failure) if failure.kind == FailureKind::Crashed => {
                let method = Method { way: Some(Way::Script), ..self.method.clone() };
                let basis = Basis::Samples { samples: 1, is_steady: true };
                Ok(vec![Mode {
                    failure: Some(failure),
                    ..Mode::new(Verdict::Failed, &method, basis)
                }])
            }
            other => Ok(vec![other?]),
        }
    }

    fn reads_the_keyboard(&self) -> bool {
        let scripts = self.copy.files.iter().filter(|file| file.kind.is_program());
        let mut sources = scripts.map(|file| source_of(&self.copy.path_of(file)));
        sources.any(|source| {
            source.contains("input(") || source.contains("input (") || source.contains("stdin")
        })
    }

    pub fn path(&self) -> PathBuf {
        self.copy.path_of(self.file)
    }

    /// What messages call the player.
    pub fn label(&self) -> String {
        safe(&clipped(&name_of(&self.file.relative), 100))
    }

    pub fn loading(&self) -> Loading {
        let usual = self.tester.settings.loading;
        Loading {
            random_if_missing: self.method.random_if_missing,
            move_timeout: self.method.move_timeout.unwrap_or(usual.move_timeout),
            monitor: self.notes,
            ..usual
        }
    }

    pub fn load(&self, name: &str, loading: Loading) -> Result<Player<'_, G>, Failure> {
        let kit = self.tester.kit;
        let mut spec = Spec::parse(kit.about(), name).map_err(Failure::not_loaded)?;
        spec.label = self.label();
        Ok(Player::load(kit, &spec, loading)?)
    }

    pub fn note(&self, text: String) {
        self.notes.note(&text);
    }
}
