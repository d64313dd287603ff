//! What a file is, going by its name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::players::command_line::file_name;
use crate::text::decoded;

/// How much of a file is searched for a `main` or for the names of other files.
const LONGEST_SOURCE: u64 = 8 << 20;

/// What systems, editors and tools leave behind, in lower case.
const JUNK: [&str; 6] = ["__macosx", "__pycache__", "venv", "thumbs.db", "desktop.ini", "icon\r"];

/// The folders of a virtual environment, in lower case.
const ENVIRONMENT: [&str; 6] = ["bin", "include", "lib", "lib64", "scripts", "share"];

/// Node's packages are copied with a program, but are none of its student's work.
pub(crate) const PACKAGES: &str = "node_modules";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Python,
    Notebook,
    Java,
    C,
    Cpp,
    JavaScript,
    Table,
    Zip,
    /// Any other than a zip.
    Archive,
    Unknown,
}

impl FileKind {
    pub fn of(path: &Path) -> Self {
        let name = file_name(path).to_lowercase();
        let name = without_txt(&name);
        match name.rsplit_once('.').map_or("", |(_, extension)| extension) {
            "py" | "pyw" => Self::Python,
            "ipynb" => Self::Notebook,
            "java" => Self::Java,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" => Self::Cpp,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            "csv" | "tsv" | "json" | "pkl" | "pickle" | "p" | "npy" | "npz" => Self::Table,
            "zip" => Self::Zip,
            "rar" | "7z" | "tar" | "gz" | "tgz" => Self::Archive,
            _ => Self::Unknown,
        }
    }

    pub fn is_python(self) -> bool {
        matches!(self, Self::Python | Self::Notebook)
    }

    pub fn is_program(self) -> bool {
        !matches!(self, Self::Table | Self::Zip | Self::Archive | Self::Unknown)
    }
}

/// Notepad saves `nim.py` as `nim.py.txt`.
pub(crate) fn without_txt(name: &str) -> &str {
    match name.strip_suffix(".txt") {
        Some(rest) if rest.contains('.') => rest,
        _ => name,
    }
}

/// Whether nobody meant to hand it in.
pub(crate) fn is_junk(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    is_junk_name(&name)
        || ENVIRONMENT.contains(&name.as_str()) && path.with_file_name("pyvenv.cfg").is_file()
        || path.join("pyvenv.cfg").is_file() && !holds_a_program(path)
}

pub(crate) fn is_junk_name(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || JUNK.contains(&name.to_lowercase().as_str())
}

/// A student may have made a virtual environment in the very folder that they work in.
fn holds_a_program(folder: &Path) -> bool {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    entries.any(|entry| FileKind::of(&entry.path()).is_program())
}

/// A program's text, for searching. It is empty if the file cannot be read.
pub(crate) fn source_of(path: &Path) -> String {
    let mut bytes = Vec::new();
    if path.is_file()
        && let Ok(file) = File::open(path)
    {
        // Whatever was read before a failure is still worth searching.
        let _ = file.take(LONGEST_SOURCE).read_to_end(&mut bytes);
    }
    decoded(&bytes)
}

/// Whether a program has this name in quotes. In a notebook a backslash stands before the quote.
pub(crate) fn names_file(source: &str, name: &str) -> bool {
    source.match_indices(name).any(|(at, _)| {
        source[..at].ends_with(['"', '\'', '/'])
            && source[at + name.len()..].starts_with(['"', '\'', '\\'])
    })
}
