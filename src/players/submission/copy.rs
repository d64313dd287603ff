//! A copy of a submission in a temporary folder, so that running it changes nothing.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;
use zip::ZipArchive;

use super::Problem;
use super::download::{Downloaded, owner_of};
use super::file_kind::{
    FileKind, PACKAGES, is_junk, is_junk_name, names_file, source_of, without_txt,
};
use crate::os::ScratchFolder;
use crate::os::sandbox::Sandbox;
use crate::players::command_line::file_name;
use crate::text::{grouped, quoted};

const MOST_FILES: usize = 2_000;
const MOST_PACKAGE_FILES: u64 = 20_000;
const MOST_MEBIBYTES: u64 = 256;
const DEEPEST_FOLDER: usize = 12;

pub(crate) struct ScratchCopy {
    folder: ScratchFolder,
    /// In the order of their names.
    pub files: Vec<CopiedFile>,
    package_files: u64,
    bytes: u64,
}

pub(crate) struct CopiedFile {
    /// The file that was handed in, which may be a zip that holds this one.
    pub original: PathBuf,
    /// From the top of the copy.
    pub relative: PathBuf,
    pub kind: FileKind,
}

impl ScratchCopy {
    /// A student's whole folder; or a lone file, with the data files beside it that are its own.
    pub fn of(whole: &Path, sandbox: &Sandbox) -> Result<Self, Problem> {
        let folder = ScratchFolder::create();
        let folder = folder.map_err(|error| Problem::not_loaded(sandbox.cannot_write(&error)))?;
        let mut copy = Self { folder, files: Vec::new(), package_files: 0, bytes: 0 };
        let copied = if whole.is_dir() {
            copy.add_folder(whole)
        } else if owner_of(whole).is_some() {
            copy.add_download(whole)
        } else {
            copy.add_with_its_data(whole)
        };
        copied.map_err(|error| {
            sandbox.notice(&error);
            Problem::not_loaded(format!("it cannot be copied: {error}"))
        })?;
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
                self.add_file(entry.path(), &relative)?;
            }
        }
        Ok(())
    }

    /// Other programs stay behind: a classmate's `random.py` would be imported in place of Python's.
    fn add_with_its_data(&mut self, file: &Path) -> io::Result<()> {
        if !fs::metadata(file)?.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        self.add_file(file, file_name(file).as_ref())?;
        if !FileKind::of(file).is_program() {
            return Ok(());
        }
        let source = source_of(file);
        let class = std::path::absolute(file)?.with_file_name("");
        let beside = WalkDir::new(class).min_depth(1).max_depth(1).sort_by_file_name();
        for entry in beside.into_iter().flatten() {
            let (entry_is_file, other) = (entry.file_type().is_file(), entry.into_path());
            let is_data = !FileKind::of(&other).is_program();
            if is_data && names_file(&source, &file_name(&other)) && entry_is_file {
                check_is_own(&other, file)?;
                self.add_file(&other, file_name(&other).as_ref())?;
            }
        }
        Ok(())
    }

    /// All the files of this one's student, under the names with which they were handed in.
    fn add_download(&mut self, file: &Path) -> io::Result<()> {
        let owner = owner_of(file);
        let class =
            if file.components().count() > 1 { file.with_file_name("") } else { ".".into() };
        for entry in WalkDir::new(class).min_depth(1).max_depth(1).sort_by_file_name() {
            let name = entry?.file_name().to_owned();
            let other = file.with_file_name(&name);
            if owner_of(&other) == owner
                && let Some(downloaded) = Downloaded::of(&name.to_string_lossy())
            {
                self.add_file(&other, Path::new(&file_name(downloaded.file.as_ref())))?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, original: &Path, relative: &Path) -> io::Result<()> {
        if FileKind::of(original) == FileKind::Zip {
            return self.unpack(original, &relative.with_extension(""));
        }
        let copied = self.add(original, relative, &mut fs::File::open(original)?)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;

            let may_run = fs::metadata(original)?.permissions().mode() & 0o100;
            fs::set_permissions(copied, fs::Permissions::from_mode(0o600 | may_run))?;
        }
        #[cfg(not(unix))]
        let _ = copied;
        Ok(())
    }

    /// Only plain files are taken, and none whose path would lead out of the folder.
    fn unpack(&mut self, zip: &Path, folder: &Path) -> io::Result<()> {
        let mut archive = ZipArchive::new(fs::File::open(zip)?)?;
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index)?;
            if entry.is_file()
                && let Some(path) = entry.enclosed_name()
                && !path.iter().any(|part| is_junk_name(&part.to_string_lossy()))
            {
                self.add(zip, &folder.join(path), &mut entry)?;
            }
        }
        Ok(())
    }

    /// Gives the path of the copy. A new file is writable, even if the original is not.
    fn add(
        &mut self,
        original: &Path,
        relative: &Path,
        contents: &mut dyn Read,
    ) -> io::Result<PathBuf> {
        let (kind, name) = (FileKind::of(relative), file_name(relative));
        let relative =
            relative.with_file_name(if kind.is_program() { without_txt(&name) } else { &name });
        let copied = self.root().join(&relative);
        fs::create_dir_all(copied.with_file_name(""))?;
        let most = MOST_MEBIBYTES << 20;
        self.bytes +=
            io::copy(&mut contents.take(most + 1 - self.bytes), &mut fs::File::create(&copied)?)?;

        if relative.iter().any(|part| part == PACKAGES) {
            self.package_files += 1;
        } else {
            self.files.push(CopiedFile { original: original.to_owned(), relative, kind });
        }
        if self.files.len() > MOST_FILES
            || self.package_files > MOST_PACKAGE_FILES
            || self.bytes > most
        {
            return Err(io::Error::other(format!(
                "it is past the limit of {} files, {} in {PACKAGES}, or {MOST_MEBIBYTES} MiB",
                grouped(MOST_FILES as u64),
                grouped(MOST_PACKAGE_FILES)
            )));
        }
        Ok(copied)
    }
}

/// In the class's folder only its name tells whose a file is: `ada.py` owns `ada.json` and
/// `ada-weights.pkl`. Another may be a classmate's table, or the teacher's notes.
fn check_is_own(data: &Path, program: &Path) -> io::Result<()> {
    let (data, program) = (file_name(data), file_name(program));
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
