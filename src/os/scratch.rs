//! Temporary folders. All those of one process lie in one folder, which it keeps locked, so that a
//! later run can tell what a killed one has left.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::{env, io};

use super::cleanup::{Undo, lock, with_undo};

const PREFIX: &str = "nimtris-";
/// Its name is unusual, since whatever holds a file of this name may be cleared away.
const LOCK: &str = "locked-while-nimtris-runs";

/// It goes, with all that it holds, when dropped or when a signal ends the program.
pub(crate) struct ScratchFolder {
    path: PathBuf,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    parent: Arc<ProcessFolder>,
}

impl ScratchFolder {
    pub fn create() -> io::Result<Self> {
        let parent = ProcessFolder::shared()?;
        let path = tempfile::Builder::new().prefix("").tempdir_in(&parent.path)?.keep();
        Ok(Self { path, parent })
    }

    /// It has no symbolic link in it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Sees to it that the programs in any scratch folder are killed if we are. That needs Linux.
    pub(super) fn guard(&self) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if let guardian @ None = &mut *lock(&self.parent.guardian) {
            *guardian = Some(super::guardian::Guardian::start(&self.parent.path)?);
        }
        Ok(())
    }

    /// Whether this is the folder that holds some process's scratch folders.
    pub(super) fn holds_all(folder: &Path) -> bool {
        folder.join(LOCK).is_file()
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

struct ProcessFolder {
    path: PathBuf,
    /// As it goes, it kills whatever runs here. So it must last as long as the folder.
    #[cfg(target_os = "linux")]
    guardian: Mutex<Option<super::guardian::Guardian>>,
    _remove: Undo,
    _lock: File,
}

impl ProcessFolder {
    fn shared() -> io::Result<Arc<Self>> {
        static SHARED: Mutex<Weak<ProcessFolder>> = Mutex::new(Weak::new());

        let mut shared = lock(&SHARED);
        if let Some(folder) = shared.upgrade() {
            return Ok(folder);
        }
        let folder = Arc::new(Self::create()?);
        *shared = Arc::downgrade(&folder);
        Ok(folder)
    }

    fn create() -> io::Result<Self> {
        let temporary = real_path(&env::temp_dir())?;
        clear_abandoned(&temporary);
        let (path, undo) = with_undo(|| {
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let path = builder.prefix(PREFIX).tempdir_in(&temporary)?.keep();
            io::Result::Ok((path.clone(), move || remove(&path)))
        })?;
        // It gets its name only once it is locked, or another run could take it for abandoned.
        let file = tempfile::NamedTempFile::new_in(&path)?;
        file.as_file().lock()?;
        let file = file.persist(path.join(LOCK))?;
        Ok(Self {
            path,
            #[cfg(target_os = "linux")]
            guardian: Mutex::default(),
            _remove: undo,
            _lock: file,
        })
    }
}

/// The absolute path, through any links. Windows would give a form that few programs can use.
pub(crate) fn real_path(path: &Path) -> io::Result<PathBuf> {
    if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() }
}

fn clear_abandoned(temporary: &Path) {
    for entry in fs::read_dir(temporary).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && ScratchFolder::holds_all(&entry.path())
            && File::open(entry.path().join(LOCK)).is_ok_and(|file| file.try_lock().is_ok())
        {
            remove(&entry.path());
        }
    }
}

fn remove(folder: &Path) {
    // Nothing can be done about a folder that will not go.
    let _ = fs::remove_dir_all(folder);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_whose_lock_nobody_holds_is_cleared() {
        let temporary = tempfile::tempdir().unwrap();
        let [dead, alive, users] = ["dead", "alive", "notes"].map(|name| {
            let folder = temporary.path().join(format!("{PREFIX}{name}"));
            fs::create_dir(&folder).unwrap();
            folder
        });
        File::create(dead.join(LOCK)).unwrap();
        let held = File::create(alive.join(LOCK)).unwrap();
        held.lock().unwrap();

        clear_abandoned(temporary.path());
        assert_eq!([dead.exists(), alive.exists(), users.exists()], [false, true, true]);
    }
}
