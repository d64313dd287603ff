//! A folder for results, which a failed run does not leave behind.

use std::fs;
use std::io::{
    ErrorKind, {self},
};
use std::path::{Path, PathBuf};

use super::cleanup::{
    Undo, {self},
};
use super::write_error::WriteError;

/// A folder that is made if need be, and taken away again if it is still empty when dropped.
pub(crate) struct Folder {
    _remove_if_empty: Undo,
}

impl Folder {
    pub fn create(path: &Path) -> Result<Self, WriteError> {
        let absent = path.ancestors().take_while(|folder| !folder.exists());
        let absent: Vec<PathBuf> = absent.map(Path::to_owned).collect();
        let remove = move || {
            for folder in absent {
                // This fails, as it should, on a folder that holds anything.
                let _ = fs::remove_dir(folder);
            }
        };
        // A failure may come after some of the folders were made, so it too is undone.
        let (made, undo) = cleanup::with_undo(|| Ok((fs::create_dir_all(path), remove)))?;
        match made {
            Ok(()) => Ok(Self { _remove_if_empty: undo }),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                Err(WriteError::at(path, io::Error::other("it is a file, and a folder is needed")))
            }
            Err(error) => Err(WriteError::at(path, error)),
        }
    }
}
