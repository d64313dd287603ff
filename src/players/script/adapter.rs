//! The adapter's source, which the program carries within it.

macro_rules! modules {
    ($($name:literal),* $(,)?) => {
        [$(include_str!(concat!("../../../python/nimtris/adapter/", $name, ".py"))),*]
    };
}

/// Each module comes after those that it imports.
#[rustfmt::skip]
const MODULES: &[&str] = &modules![
    "errors", "vocabulary", "options", "source", "syntax", "rewrite", "outline", "windows",
    "surroundings", "script", "chance", "boards", "games", "translation", "target", "state",
    "player", "bot", "clues", "usage", "marks", "sides", "layouts", "slots", "roles", "parameters",
    "holders", "variables", "calls", "answers", "trials", "fits", "search", "questions",
    "refusals", "remedies", "choice", "describe", "command", "__main__",
];

const PACKAGE_DESCRIPTION: &str = include_str!("../../../python/nimtris/adapter/__init__.py");
const FUTURE_IMPORT: &str = "from __future__ import annotations";

/// The whole adapter, as one Python file.
pub(crate) fn adapter_source() -> String {
    let mut source = format!("#!/usr/bin/env python3\n{PACKAGE_DESCRIPTION}\n{FUTURE_IMPORT}\n");
    for module in MODULES {
        source.push_str("\n\n");
        source.push_str(&without_own_imports(module));
    }
    source
}

/// A module without its imports of the others, whose names it now shares.
fn without_own_imports(module: &str) -> String {
    let mut kept = String::new();
    let mut is_in_import = false;
    for line in module.lines() {
        if is_in_import {
            is_in_import = line != ")";
        } else if line.starts_with("from .") {
            is_in_import = line.ends_with('(');
        } else if line != FUTURE_IMPORT {
            kept.push_str(line);
            kept.push('\n');
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_module_of_the_package_is_in_the_one_file() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/python/nimtris/adapter");
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_file() {
                let text = std::fs::read_to_string(&path).unwrap();
                assert!(MODULES.contains(&&*text) || text == PACKAGE_DESCRIPTION, "{path:?}");
            }
        }
    }

    #[test]
    fn no_two_modules_define_the_same_name() {
        let source = adapter_source();
        let mut names = HashSet::new();
        for line in source.lines() {
            let definition = line.strip_prefix("def ").or(line.strip_prefix("class "));
            let assigned = line.split_once(" = ").map(|(name, _)| name);
            let assigned = assigned.filter(|name| !name.starts_with([' ', '#']));
            if let Some(text) = definition.or(assigned) {
                let name = text.split(['(', ':']).next().unwrap();
                assert!(names.insert(name), "{name} is defined twice");
            }
        }
        assert!(names.contains("main"));
    }
}
