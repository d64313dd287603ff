//! A private folder: a program's files as they were handed in, and room for temporary ones.
//!
//! The copy of `/home/ada/nim.py` is `files/home/ada/nim.py`, so relative paths still hold. A
//! program's folder may be a whole home, so what is small is copied, and the rest is linked. The
//! kernel's rules follow a link, which makes what it leads to read-only.

use std::collections::{BTreeMap, VecDeque};
use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use crate::os::ScratchFolder;

/// How much is copied.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub entries: usize,
    pub bytes: u64,
}

/// The entries of a folder above a program's own are linked, unless there are more than this.
const MOST_NEIGHBOURS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Folder,
    Copy,
    Link,
}

/// What a private folder holds, by the paths of the originals. A folder comes before its entries.
#[derive(Default)]
pub(super) struct Plan(BTreeMap<PathBuf, Entry>);

impl Plan {
    /// Adds all that is in the folder. The nearest files are copied first, and of those the smallest.
    pub fn add(&mut self, top: &Path, mut budget: Budget) {
        for folder in top.ancestors() {
            self.0.insert(folder.to_owned(), Entry::Folder);
        }
        let mut folders = VecDeque::from([top.to_owned()]);
        while let Some(folder) = folders.pop_front() {
            let entries = entries_of(&folder);
            if self.0[&folder] != Entry::Folder && entries.len() > budget.entries {
                continue;
            }
            budget.entries = budget.entries.saturating_sub(entries.len());
            self.0.insert(folder, Entry::Folder);

            for (path, metadata) in entries {
                let entry = self.0.entry(path.clone()).or_insert(Entry::Link);
                if metadata.is_file() && metadata.len() <= budget.bytes {
                    budget.bytes -= metadata.len();
                    *entry = Entry::Copy;
                } else if metadata.is_dir() && !is_for_tools(&path) {
                    folders.push_back(path);
                }
            }
        }
    }

    /// Links what lies in the two folders above this one, for a program that reads `../data`.
    pub fn add_neighbours(&mut self, folder: &Path) {
        for above in folder.ancestors().skip(1).take(2) {
            let entries = fs::read_dir(above).into_iter().flatten().flatten();
            let entries: Vec<_> = entries.take(MOST_NEIGHBOURS + 1).collect();
            if entries.len() <= MOST_NEIGHBOURS {
                for entry in entries {
                    self.0.entry(entry.path()).or_insert(Entry::Link);
                }
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn copies(&self, file: &Path) -> bool {
        self.0.get(file) == Some(&Entry::Copy)
    }
}

/// The smallest first.
fn entries_of(folder: &Path) -> Vec<(PathBuf, Metadata)> {
    let mut entries = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if let Ok(metadata) = entry.metadata() {
            entries.insert((metadata.len(), entry.path()), metadata);
        }
    }
    entries.into_iter().map(|((_, path), metadata)| (path, metadata)).collect()
}

/// Such as `.git`, a virtual environment, or our own temporary files. No game saves anything there.
fn is_for_tools(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || name == "node_modules"
        || folder.join("pyvenv.cfg").exists()
        || ScratchFolder::holds_all(folder)
}

/// Each path in a folder, with its size and the time of its last change.
type Listing = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

pub(super) struct PrivateFolder {
    pub scratch: ScratchFolder,
    at_first: Listing,
}

impl PrivateFolder {
    pub fn create(plan: &Plan) -> io::Result<Self> {
        let mut private = Self { scratch: ScratchFolder::create()?, at_first: Listing::new() };
        fs::create_dir(private.temporary())?;
        for (original, entry) in &plan.0 {
            let path = private.place_of(original);
            match entry {
                Entry::Folder => fs::create_dir_all(path)?,
                Entry::Copy => copy(original, &path)?,
                Entry::Link => link(original, &path)?,
            }
        }
        private.at_first = private.listing();
        Ok(private)
    }

    pub fn path(&self) -> &Path {
        self.scratch.path()
    }

    pub fn temporary(&self) -> PathBuf {
        self.path().join("tmp")
    }

    /// What stands before the path of each original.
    pub fn files(&self) -> PathBuf {
        self.path().join("files")
    }

    pub fn place_of(&self, original: &Path) -> PathBuf {
        let mut place = self.files();
        place.extend(original.components().filter(|part| matches!(part, Component::Normal(_))));
        place
    }

    /// Whether another run can use it.
    pub fn is_unchanged(&self) -> bool {
        self.listing() == self.at_first
    }

    fn listing(&self) -> Listing {
        let mut listing = Listing::new();
        for entry in WalkDir::new(self.path()).into_iter().flatten() {
            if let Ok(metadata) = entry.metadata() {
                listing.insert(entry.into_path(), (metadata.len(), metadata.modified().ok()));
            }
        }
        listing
    }
}

/// The copy keeps the original's time, so that any write to it shows, however soon it comes.
fn copy(original: &Path, path: &Path) -> io::Result<()> {
    let Ok(mut source) = File::open(original) else { return link(original, path) };
    let metadata = source.metadata()?;
    let mut copy = File::create_new(path)?;
    io::copy(&mut source, &mut copy)?;
    copy.set_permissions(metadata.permissions())?;
    copy.set_modified(metadata.modified()?)
}

#[cfg(unix)]
fn link(original: &Path, path: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, path)
}

/// Windows gives links only to some users. For the others, what is too large to copy is left out.
#[cfg(windows)]
fn link(original: &Path, path: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};

    let _ =
        if original.is_dir() { symlink_dir(original, path) } else { symlink_file(original, path) };
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn what_is_past_the_budget_is_linked_and_any_change_shows() {
        let own = tempfile::tempdir().unwrap();
        let own = own.path();
        fs::create_dir(own.join("many")).unwrap();
        for (name, size) in [("small", 4), ("large", 9), ("many/1", 1), ("many/2", 1)] {
            fs::write(own.join(name), "x".repeat(size)).unwrap();
        }
        let mut plan = Plan::default();
        plan.add(own, Budget { entries: 4, bytes: 10 });

        let private = PrivateFolder::create(&plan).unwrap();
        let place = |name| private.place_of(&own.join(name));
        assert_eq!(
            ["small", "large", "many"].map(|name| place(name).is_symlink()),
            [false, true, true]
        );
        assert!(private.is_unchanged());
        fs::write(place("small"), "yyyy").unwrap();
        assert_eq!(fs::read_to_string(own.join("small")).unwrap(), "xxxx");
        File::open(place("small")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert!(!private.is_unchanged());
    }
}
