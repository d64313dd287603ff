//! Files that are replaced whole or not at all.
//!
//! Each is written under a temporary name beside its place, and renamed when all are complete.

use std::fs::{
    File, OpenOptions, {self},
};
use std::io::{
    ErrorKind, Write, {self},
};
use std::path::{Path, PathBuf};

use super::cleanup::{
    Undo, {self},
};
use super::folder_lock;
use super::write_error::WriteError;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

pub(crate) struct OutputFile {
    path: PathBuf,
    file: File,
    /// A device or a pipe is written directly.
    staged: Option<Staged>,
}

struct Staged {
    temporary: PathBuf,
    target: PathBuf,
    _remove_temporary: Undo,
}

impl OutputFile {
    /// Fails now, before any work is done, if the file could not be written later.
    pub fn create(path: &Path) -> Result<Self, WriteError> {
        let (file, staged) = open(path).map_err(|error| WriteError::at(path, error))?;
        Ok(Self { path: path.to_owned(), file, staged })
    }

    pub fn error(&self, source: io::Error) -> WriteError {
        WriteError::at(&self.path, source)
    }

    /// Puts the files in place, once all of them are safely on the disk. They share one folder.
    pub fn commit_all(files: &[Self]) -> Result<(), WriteError> {
        for output in files {
            if output.staged.is_some() {
                output.file.sync_all().map_err(|error| output.error(error))?;
            }
        }
        // One rename is whole by itself. Several could be mixed with those of another run.
        let _lock = match files {
            [first, _, ..] => folder_lock::lock(folder_of(&first.path)),
            _ => None,
        };
        cleanup::conclude(|| {
            for output in files {
                if let Some(Staged { temporary, target, .. }) = &output.staged {
                    fs::rename(temporary, target).map_err(|error| output.error(error))?;
                }
            }
            Ok(())
        })
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn open(path: &Path) -> io::Result<(File, Option<Staged>)> {
    // This changes nothing, and shows that the path is no folder and is not read-only.
    let existing = match OpenOptions::new().append(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        opened => Some(opened?),
    };
    let target = through_links(path)?;
    let permissions = match existing {
        Some(file) if !file.metadata()?.is_file() || is_descriptor(&target) => {
            return Ok((file, None));
        }
        Some(file) => Some(file.metadata()?.permissions()),
        None if path.to_string_lossy().ends_with(std::path::is_separator) => {
            return Err(ErrorKind::IsADirectory.into());
        }
        None => None,
    };

    let ((file, temporary), undo) = cleanup::with_undo(|| {
        // Not tempfile's own way of opening, which would keep the result from other users.
        let create = |path: &Path| File::create_new(path);
        let made = tempfile::Builder::new().prefix(".nimtris-").make_in(folder_of(&target), create);
        let (file, temporary) = made?.keep()?;
        io::Result::Ok(((file, temporary.clone()), move || _ = fs::remove_file(temporary)))
    })?;
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    Ok((file, Some(Staged { temporary, target, _remove_temporary: undo })))
}

/// Where the path's symbolic links lead, even if nothing is there yet.
fn through_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() || is_descriptor(&path) {
            break;
        }
        path = folder_of(&path).join(fs::read_link(&path)?);
    }
    Ok(path)
}

/// Whether the path names a file that the shell has opened, as `/dev/stderr` does. Replacing that
/// would lose what `>>` meant to keep.
fn is_descriptor(path: &Path) -> bool {
    let Ok(folder) = folder_of(path).canonicalize() else { return false };
    folder == Path::new("/dev/fd") || folder.starts_with("/proc")
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}
