//! Makes runs that write to one folder take turns. It leaves nothing behind, even after a crash.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

/// A run holds the lock only for a few renames. A longer hold is some other program's, such as
/// `flock reports nimtris report`, and may never end.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

const PAUSE: Duration = Duration::from_millis(5);

/// The folder is locked until the result is dropped. It is `None` if no lock is to be had, as on
/// some network drives, and the caller then goes on without one.
pub(super) fn lock(folder: &Path) -> Option<File> {
    let deadline = Instant::now() + LONGEST_WAIT;
    loop {
        match try_lock(folder) {
            Ok(file) => return Some(file),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => thread::sleep(PAUSE),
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
