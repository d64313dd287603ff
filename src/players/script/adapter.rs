//! The adapter's source, which the program carries within it.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};
use std::{fs, io};

use crate::os::cleanup::lock;
use crate::os::{ProcessGroup, ScratchFolder};

const LONGEST_COMPILING: Duration = Duration::from_secs(30);

macro_rules! modules {
    ($($name:literal),* $(,)?) => {
        [$((
            concat!($name, ".py"),
            include_str!(concat!("../../../python/nimtris/adapter/", $name, ".py")),
        )),*]
    };
}

/// Each module's file name and source.
#[rustfmt::skip]
const MODULES: &[(&str, &str)] = &modules![
    "__init__", "__main__", "answers", "boards", "bot", "calls", "chance", "choice", "clues",
    "command", "describe", "draws", "errors", "fits", "games", "holders", "imports", "layouts", "marks",
    "modes", "options", "outline", "parameters", "player", "questions", "refusals", "remedies", "rewrite", "roles",
    "script", "search", "sides", "slots", "source", "state", "surroundings", "syntax", "target",
    "translation", "trials", "usage", "variables", "vocabulary", "windows",
];

/// A program that imports the modules from its dictionary `SOURCES`, which is still empty.
const ONE_FILE: &str = include_str!("../../../python/nimtris/adapter/_one_file.py");
const EMPTY_SOURCES: &str = "SOURCES: dict[str, str] = {}\n";

/// As imports, the modules are compiled once, and not by every copy.
const START: &str = "\
import gc, sys
# The modules stay to the end, so searching them for garbage would only slow each start.
gc.disable()
from nimtris_adapter.command import main
gc.freeze()
gc.enable()
sys.exit(main())
";

/// The whole adapter, as one Python file.
pub(crate) fn adapter_source() -> String {
    let mut sources = EMPTY_SOURCES.to_owned();
    for (file, source) in MODULES {
        sources.push_str(&format!("\nSOURCES[\"{file}\"] = r'''{source}'''\n"));
    }
    format!("#!/usr/bin/env python3\n{}", ONE_FILE.replace(EMPTY_SOURCES, &sources))
}

/// The adapter as a package in a temporary folder, which scripts can read but not change.
pub(crate) struct Adapter {
    pub(super) folder: ScratchFolder,
}

impl Adapter {
    /// It is written and compiled only if nobody holds it now.
    pub fn shared(python: &str) -> io::Result<Arc<Self>> {
        static SHARED: Mutex<Weak<Adapter>> = Mutex::new(Weak::new());

        let mut shared = lock(&SHARED);
        if let Some(adapter) = shared.upgrade() {
            return Ok(adapter);
        }
        let adapter = Arc::new(Self { folder: ScratchFolder::create()? });
        let package = adapter.folder.path().join("nimtris_adapter");
        fs::create_dir(&package)?;
        for (file, source) in MODULES {
            fs::write(package.join(file), source)?;
        }
        fs::write(adapter.start(), START)?;

        // If this fails, each copy compiles the modules for itself.
        let mut compile = Command::new(python);
        compile.args(["-I", "-m", "compileall", "-qq"]).arg(package);
        if let Ok((group, _pipes)) = ProcessGroup::start(compile) {
            group.wait_for_exit(Instant::now() + LONGEST_COMPILING);
        }
        *shared = Arc::downgrade(&adapter);
        Ok(adapter)
    }

    /// The file for Python to run.
    pub(super) fn start(&self) -> PathBuf {
        self.folder.path().join("start.py")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_module_of_the_package_is_listed() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/python/nimtris/adapter");
        for entry in fs::read_dir(folder).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            if name.ends_with(".py") && name != "_one_file.py" {
                assert!(MODULES.iter().any(|(file, _)| *file == name), "add {name} to MODULES");
            }
        }
    }

    #[test]
    fn the_one_file_holds_each_module_whole_in_a_string() {
        let one_file = adapter_source();
        for (file, source) in MODULES {
            assert!(one_file.contains(source), "{file} is missing");
            assert!(!source.contains("'''"), "''' would end the string that holds {file}");
        }
    }
}
