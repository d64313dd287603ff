//! A copy of a submission in a temporary folder, so that running it changes nothing.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use crate::grade::submissions::{
    FileKind, Submission, is_junk, name_of, names_file, source_of, without_txt,
};
use crate::os::ScratchFolder;
use crate::text::{grouped, quoted};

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
    /// A student's whole folder; or a lone file, with the data files beside it that are its own.
    pub fn of(submission: &Submission, folder: ScratchFolder) -> io::Result<Self> {
        let mut copy = Self { folder, files: Vec::new(), bytes: 0 };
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
        message.replace(&self.root().join("").display().to_string(), "")
    }

    /// A link is followed only to a file of the same submission, or it could fetch one of the teacher's.
    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        let real_folder = folder.canonicalize()?;
        let is_own =
            |file: &Path| file.canonicalize().is_ok_and(|real| real.starts_with(&real_folder));
        let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST_FOLDER + 1);
        for entry in walk.sort_by_file_name().into_iter().filter_entry(|e| !is_junk(e.path())) {
            let entry = entry?;
            let relative = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
            // A compiler's command is text, so the names in the copy must be too.
            let relative = PathBuf::from(relative.to_string_lossy().as_ref());
            if entry.file_type().is_dir() {
                fs::create_dir_all(self.root().join(relative))?;
            } else if entry.path().is_file() && is_own(entry.path()) {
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
            let (entry_is_file, other) = (entry.file_type().is_file(), entry.into_path());
            let is_data = !FileKind::of(&other).is_program();
            if is_data && names_file(&source, &name_of(&other)) && entry_is_file {
                check_is_own(&other, file)?;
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

/// In the class's folder only its name tells whose a file is: `ada.py` owns `ada.json` and
/// `ada-weights.pkl`. Another may be a classmate's table, or the teacher's notes.
fn check_is_own(data: &Path, program: &Path) -> io::Result<()> {
    let (data, program) = (name_of(data), name_of(program));
    let stem = without_txt(&program).rsplit_once('.').map_or("", |(stem, _)| stem);
    if data.strip_prefix(stem).is_some_and(|rest| rest.starts_with(['.', '-', '_'])) {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "it names {}, which lies beside it but may be someone else's; if that is its own, move \
         both into a folder, and if not, move that file away",
        quoted(&data)
    )))
}
