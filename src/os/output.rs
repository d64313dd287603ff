//! Where results go: files that are replaced whole or not at all, and the folder that holds them.
//!
//! Each file is written under a temporary name beside its place, and renamed when all are complete.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::cleanup::{self, Undo};
use crate::text::safe;

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// A run holds a folder's lock only for a few renames. A longer hold is some other program's, such
/// as `flock reports nimtris report`, and may never end.
const LONGEST_WAIT_FOR_LOCK: Duration = Duration::from_secs(10);

const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(5);

/// A failure to write, with the name of the file or folder.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {name}: {source}")]
pub(crate) struct WriteError {
    pub name: String,
    pub source: io::Error,
}

impl WriteError {
    fn at(path: &Path, source: io::Error) -> Self {
        Self { name: safe(&path.display().to_string()), source }
    }
}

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

pub(crate) struct OutputFile {
    file: File,
    closed: ClosedFile,
}

/// A file that is whole and safely on the disk, but not yet in its place.
pub(crate) struct ClosedFile {
    path: PathBuf,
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
        Ok(Self { file, closed: ClosedFile { path: path.to_owned(), staged } })
    }

    pub fn error(&self, source: io::Error) -> WriteError {
        WriteError::at(&self.closed.path, source)
    }

    pub fn close(self) -> Result<ClosedFile, WriteError> {
        if self.closed.staged.is_some() {
            self.file.sync_all().map_err(|error| self.error(error))?;
        }
        Ok(self.closed)
    }

    /// Puts the files in place, once all of them are safely on the disk. They share one folder.
    pub fn commit_all(files: Vec<Self>) -> Result<(), WriteError> {
        ClosedFile::commit_all(&files.into_iter().map(Self::close).collect::<Result<Vec<_>, _>>()?)
    }
}

impl ClosedFile {
    /// Puts the files in place. The folder of the first is locked meanwhile.
    pub fn commit_all(files: &[Self]) -> Result<(), WriteError> {
        // One rename is whole by itself. Several could be mixed with those of another run.
        let _lock = match files {
            [first, _, ..] => lock_folder(folder_of(&first.path)),
            _ => None,
        };
        cleanup::conclude(|| {
            for output in files {
                if let Some(Staged { temporary, target, .. }) = &output.staged {
                    fs::rename(temporary, target)
                        .map_err(|error| WriteError::at(&output.path, error))?;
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

/// Makes runs that write to one folder take turns. It leaves nothing behind, even after a crash.
///
/// The folder is locked until the result is dropped. It is `None` if no lock is to be had, as on
/// some network drives, and the caller then goes on without one.
fn lock_folder(folder: &Path) -> Option<File> {
    let deadline = Instant::now() + LONGEST_WAIT_FOR_LOCK;
    loop {
        match try_lock(folder) {
            Ok(file) => return Some(file),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                thread::sleep(PAUSE_BETWEEN_TRIES)
            }
            Err(_) => return None,
        }
    }
}

#[cfg(not(windows))]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    let folder = File::open(folder).map_err(TryLockError::Error)?;
    folder.try_lock()?;
    Ok(folder)
}

/// Windows cannot lock a folder. The lock is a file in it, which only one process can have open,
/// and which the system deletes when it is closed.
#[cfg(windows)]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    // The first is given while the file is being deleted.
    const ERROR_ACCESS_DENIED: i32 = 5;
    const ERROR_SHARING_VIOLATION: i32 = 32;

    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    options.open(folder.join(".nimtris-lock")).map_err(|error| match error.raw_os_error() {
        Some(ERROR_ACCESS_DENIED | ERROR_SHARING_VIOLATION) => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })
}
