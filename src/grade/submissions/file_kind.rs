//! What a file is, going by its name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::name_of;
use crate::text::decoded;

/// How much of a file is searched for a `main` or for the names of other files.
const LONGEST_SOURCE: u64 = 8 << 20;

/// What systems, editors and tools leave behind, in lower case.
const JUNK: [&str; 7] =
    ["__macosx", "__pycache__", "node_modules", "venv", "thumbs.db", "desktop.ini", "icon\r"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::grade) enum FileKind {
    Python,
    Notebook,
    Java,
    C,
    Cpp,
    JavaScript,
    Table,
    Archive,
    Unknown,
}

impl FileKind {
    pub fn of(path: &Path) -> Self {
        let name = name_of(path).to_lowercase();
        let name = without_txt(&name);
        match name.rsplit_once('.').map_or("", |(_, extension)| extension) {
            "py" | "pyw" => Self::Python,
            "ipynb" => Self::Notebook,
            "java" => Self::Java,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "csv" | "tsv" | "json" | "pkl" | "pickle" | "p" | "npy" | "npz" => Self::Table,
            "zip" | "rar" | "7z" | "tar" | "gz" | "tgz" => Self::Archive,
            _ => Self::Unknown,
        }
    }

    pub fn is_program(self) -> bool {
        !matches!(self, Self::Table | Self::Archive | Self::Unknown)
    }
}

/// Notepad saves `nim.py` as `nim.py.txt`.
pub(in crate::grade) fn without_txt(name: &str) -> &str {
    match name.strip_suffix(".txt") {
        Some(rest) if rest.contains('.') => rest,
        _ => name,
    }
}

/// Whether nobody meant to hand it in.
pub(in crate::grade) fn is_junk(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || JUNK.contains(&name.as_str())
        || path.join("pyvenv.cfg").is_file()
}

/// A program's text, for searching. It is empty if the file cannot be read.
pub(in crate::grade) fn source_of(path: &Path) -> String {
    let mut bytes = Vec::new();
    if path.is_file()
        && let Ok(file) = File::open(path)
    {
        // Whatever was read before a failure is still worth searching.
        let _ = file.take(LONGEST_SOURCE).read_to_end(&mut bytes);
    }
    decoded(&bytes)
}
