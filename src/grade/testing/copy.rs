//! A copy of a submission in a temporary folder, so that running it changes nothing.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use crate::grade::submissions::{
    FileKind, Submission, is_junk, name_of, names_file, source_of, without_txt,
};
use crate::os::ScratchFolder;
use crate::text::grouped;

const MOST_FILES: usize = 2_000;
const MOST_MEBIBYTES: u64 = 256;
const DEEPEST_FOLDER: usize = 12;

pub(super) struct ScratchCopy {
    folder: ScratchFolder,
    /// In the order of their names.
    pub files: Vec<CopiedFile>,
    bytes: u64,
}

pub(super) struct CopiedFile {
    pub original: PathBuf,
    /// From the top of the copy.
    pub relative: PathBuf,
    pub kind: FileKind,
}

impl ScratchCopy {
    /// A student's whole folder; or a lone file, with the data files beside it that it names.
    pub fn of(submission: &Submission) -> io::Result<Self> {
        let mut copy = Self { folder: ScratchFolder::create()?, files: Vec::new(), bytes: 0 };
        match &submission.folder {
            Some(folder) => copy.add_folder(folder)?,
            None => copy.add_with_its_data(&submission.path)?,
        }
        Ok(copy)
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn path_of(&self, file: &CopiedFile) -> PathBuf {
        self.root().join(&file.relative)
    }

    /// A message as it would be if the files were in the current folder.
    pub fn without_root(&self, message: &str) -> String {
        let mut message = message.to_owned();
        for root in self.root().canonicalize().into_iter().chain([self.root().to_owned()]) {
            message = message.replace(&root.join("").display().to_string(), "");
        }
        message
    }

    /// A link to a file is followed, and a link to a folder is not.
    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST_FOLDER + 1);
        for entry in walk.sort_by_file_name().into_iter().filter_entry(|e| !is_junk(e.path())) {
            let entry = entry?;
            let relative = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
            // A compiler's command is text, so the names in the copy must be too.
            let relative = PathBuf::from(relative.to_string_lossy().as_ref());
            if entry.file_type().is_dir() {
                fs::create_dir_all(self.root().join(relative))?;
            } else if entry.path().is_file() {
                self.add_file(entry.path(), relative.parent().unwrap_or(Path::new("")))?;
            }
        }
        Ok(())
    }

    /// Other programs stay behind: a classmate's `random.py` would be imported in place of Python's.
    fn add_with_its_data(&mut self, file: &Path) -> io::Result<()> {
        if !fs::metadata(file)?.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        self.add_file(file, Path::new(""))?;
        if !FileKind::of(file).is_program() {
            return Ok(());
        }
        let source = source_of(file);
        let class = std::path::absolute(file)?.with_file_name("");
        let beside = WalkDir::new(class).min_depth(1).max_depth(1).sort_by_file_name();
        for entry in beside.into_iter().flatten() {
            let other = entry.into_path();
            let is_data = !FileKind::of(&other).is_program();
            if is_data && names_file(&source, &name_of(&other)) && other.is_file() {
                self.add_file(&other, Path::new(""))?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, original: &Path, folder: &Path) -> io::Result<()> {
        self.bytes += fs::metadata(original)?.len();
        if self.files.len() == MOST_FILES || self.bytes > MOST_MEBIBYTES << 20 {
            return Err(io::Error::other(format!(
                "it is past the limit of {} files or {MOST_MEBIBYTES} MiB",
                grouped(MOST_FILES as u64)
            )));
        }
        let (kind, name) = (FileKind::of(original), name_of(original));
        let relative = folder.join(if kind.is_program() { without_txt(&name) } else { &name });
        let copied = self.root().join(&relative);
        // A new file is writable, even if the original is not.
        io::copy(&mut fs::File::open(original)?, &mut fs::File::create(&copied)?)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;

            let may_run = fs::metadata(original)?.permissions().mode() & 0o100;
            fs::set_permissions(&copied, fs::Permissions::from_mode(0o600 | may_run))?;
        }
        self.files.push(CopiedFile { original: original.to_owned(), relative, kind });
        Ok(())
    }
}
