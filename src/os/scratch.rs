//! A temporary folder that is removed however the program ends.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::cleanup::{
    Undo, {self},
};

/// It is removed, with all that it holds, when dropped or when a signal ends the program.
pub(crate) struct ScratchFolder {
    path: PathBuf,
    _remove: Undo,
}

impl ScratchFolder {
    pub fn create() -> io::Result<Self> {
        let (path, remove) = cleanup::with_undo(|| {
            let path = tempfile::Builder::new().prefix("nimtris-").tempdir()?.keep();
            let to_remove = path.clone();
            // Nothing can be done about a folder that will not go.
            io::Result::Ok((path, move || drop(fs::remove_dir_all(to_remove))))
        })?;
        Ok(Self { path, _remove: remove })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}
