//! A failure to write, with the name of the file or folder.

use std::io;
use std::path::Path;

use crate::text::safe;

#[derive(Debug, thiserror::Error)]
#[error("cannot write {name}: {source}")]
pub(crate) struct WriteError {
    pub name: String,
    pub source: io::Error,
}

impl WriteError {
    pub(super) fn at(path: &Path, source: io::Error) -> Self {
        Self { name: safe(&path.display().to_string()), source }
    }
}
