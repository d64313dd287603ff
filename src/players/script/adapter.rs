//! The adapter's source, which the program carries within it.

use std::path::{Path, PathBuf};
use std::{fs, io};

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
    "command", "describe", "errors", "fits", "games", "holders", "layouts", "marks", "options",
    "outline", "parameters", "player", "questions", "refusals", "remedies", "rewrite", "roles",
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

/// Writes the adapter into the folder as a package, and gives the file that starts it.
pub(super) fn write_adapter(folder: &Path) -> io::Result<PathBuf> {
    let package = folder.join("nimtris_adapter");
    fs::create_dir(&package)?;
    for (file, source) in MODULES {
        fs::write(package.join(file), source)?;
    }
    let start = folder.join("start.py");
    fs::write(&start, START)?;
    Ok(start)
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
