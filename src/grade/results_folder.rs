//! Writes a class's results, without harm to a submission or to what the teacher has edited.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io, iter};

use super::submissions::Submission;
use crate::core::dice::hash;
use crate::core::monitor::Monitor;
use crate::os::{ClosedFile, Folder, OutputFile, WriteError};
use crate::players::{file_name, is_junk, shown, source_of};
use crate::text::safe;

pub(super) const GRADES: &str = "grades.csv";
pub(super) const ROSTER: &str = "roster.csv";
pub(super) const INDEX: &str = "index.html";
pub(super) const FEEDBACK: &str = "feedback";
const EARLIER_FEEDBACK: &str = "earlier-feedback";

/// Stands in every page, by which a later run knows it.
pub(super) const GENERATOR: &str = r#"<meta name="generator" content="nimtris grade">"#;

/// The texts of the files.
pub(crate) struct Results {
    pub grades: String,
    pub roster: String,
    /// It holds the [`fingerprint`] of each of the others.
    pub index: String,
    /// Each page's file name and text.
    pub feedback: Vec<(String, String)>,
}

pub(crate) struct ResultsFolder {
    path: PathBuf,
    /// For [`GRADES`], [`ROSTER`] and [`INDEX`].
    files: Vec<OutputFile>,
    _feedback_folder: Folder,
}

/// Fails if results in this folder would be written into or over a submission.
pub(crate) fn check_apart(
    out: &Path,
    classes: &[PathBuf],
    submissions: &[Submission],
) -> Result<(), String> {
    let real_out = real_path(out);
    if let Some(class) = classes.iter().find(|class| real_path(class) == real_out) {
        return Err(format!(
            "--out is the class's own folder, where results would be taken for submissions; choose \
             another, such as {}",
            shown(&class.join("grades"))
        ));
    }
    // A link among the earlier results would be written through.
    let pages = fs::read_dir(out.join(FEEDBACK)).into_iter().flatten().flatten();
    let written = [GRADES, ROSTER, INDEX, FEEDBACK, EARLIER_FEEDBACK].map(|name| out.join(name));
    let written = written.into_iter().chain(pages.map(|page| page.path()));
    let written: Vec<PathBuf> = written.map(|path| real_path(&path)).collect();
    for submission in submissions {
        let handed_in = real_path(submission.whole());
        if written.iter().any(|path| path.starts_with(&handed_in)) {
            return Err(format!(
                "the results would be written into {}, which is the submission of '{}'; choose \
                 another --out",
                shown(submission.whole()),
                submission.student
            ));
        }
    }
    Ok(())
}

/// Whether this entry of a class's folder is where results go, or where some went before.
pub(crate) fn holds_only_results(path: &Path, out: &Path) -> bool {
    if !path.is_dir() {
        return false;
    }
    if is_our_page(&path.join(INDEX)) {
        return true;
    }
    let Ok(entries) = fs::read_dir(path) else { return false };
    let mut entries: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    entries.retain(|entry| !is_junk(entry));
    if real_path(path) == real_path(out) {
        // A run that was killed leaves an empty folder for the pages.
        return entries.iter().all(|entry| file_name(entry) == FEEDBACK && entry.is_dir());
    }
    if entries.is_empty() {
        return real_path(out).starts_with(real_path(path));
    }
    entries.iter().all(|entry| !entry.is_symlink() && holds_only_results(entry, out))
}

/// Tells a later run whether a file has been edited.
pub(super) fn fingerprint(bytes: &[u8]) -> String {
    format!("{:016x}", hash(bytes.iter().map(|&byte| u64::from(byte))))
}

impl ResultsFolder {
    /// Fails now, before any work is done, if the files could not be written later.
    pub fn create(path: &Path) -> Result<Self, WriteError> {
        let feedback_folder = Folder::create(&path.join(FEEDBACK))?;
        OutputFile::create(&path.join(FEEDBACK).join(INDEX))?;
        let mut files = Vec::new();
        for name in [GRADES, ROSTER, INDEX] {
            files.push(OutputFile::create(&path.join(name))?);
        }
        Ok(Self { path: path.to_owned(), files, _feedback_folder: feedback_folder })
    }

    pub fn has_edited_roster(&self) -> bool {
        edited_bytes(&self.path.join(ROSTER), &source_of(&self.path.join(INDEX))).is_some()
    }

    /// All the files are on the disk before any is replaced, so a full disk changes nothing.
    pub fn write(self, results: &Results, monitor: &dyn Monitor) -> Result<(), WriteError> {
        let (feedback, earlier) = (self.path.join(FEEDBACK), self.path.join(EARLIER_FEEDBACK));
        let mut files = Vec::new();
        for (file, text) in
            self.files.into_iter().zip([&results.grades, &results.roster, &results.index])
        {
            files.push(filled(file, text.as_bytes())?);
        }
        for (name, text) in &results.feedback {
            files.push(filled(OutputFile::create(&feedback.join(name))?, text.as_bytes())?);
        }

        let old_index = source_of(&self.path.join(INDEX));
        for name in [GRADES, ROSTER] {
            if let Some(bytes) = edited_bytes(&self.path.join(name), &old_index) {
                keep_edited(name, &bytes, &self.path, monitor)?;
            }
        }
        for (name, text) in &results.feedback {
            let bytes = edited_bytes(&feedback.join(name), &old_index);
            if let Some(bytes) = bytes.filter(|bytes| bytes != text.as_bytes()) {
                keep_edited(name, &bytes, &earlier, monitor)?;
            }
        }
        move_earlier_pages(&feedback, &earlier, results, monitor)?;
        ClosedFile::commit_all(&files)
    }
}

/// What the file holds, if it is there and is not as the run that wrote this index left it.
fn edited_bytes(file: &Path, index: &str) -> Option<Vec<u8>> {
    let bytes = if file.is_file() { fs::read(file).ok()? } else { return None };
    if index.contains(&fingerprint(&bytes)) { None } else { Some(bytes) }
}

/// Saves the bytes of `roster.csv` as `roster-edited.csv`, in this folder.
fn keep_edited(
    name: &str,
    bytes: &[u8],
    folder: &Path,
    monitor: &dyn Monitor,
) -> Result<(), WriteError> {
    fs::create_dir_all(folder).map_err(|error| error_at(folder, error))?;
    let kept = free_path(folder, name, "-edited");
    let file = filled(OutputFile::create(&kept)?, bytes)?;
    ClosedFile::commit_all(&[file])?;
    monitor.note(&format!("the {} that you edited is kept as {}", safe(name), shown(&kept)));
    Ok(())
}

/// The name with this suffix before its extension, and with `-2` or so too if that is taken.
fn free_path(folder: &Path, name: &str, suffix: &str) -> PathBuf {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let numbers = iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
    let mut paths =
        numbers.map(|number| folder.join(format!("{stem}{suffix}{number}.{extension}")));
    paths.find(|path| path.symlink_metadata().is_err()).expect("the numbers never end")
}

/// A page of a student who is not in this run must not be handed back with the others.
fn move_earlier_pages(
    feedback: &Path,
    earlier: &Path,
    results: &Results,
    monitor: &dyn Monitor,
) -> Result<(), WriteError> {
    let current: HashSet<&String> = results.feedback.iter().map(|(name, _)| name).collect();
    let mut moved = 0;
    for entry in fs::read_dir(feedback).map_err(|error| error_at(feedback, error))?.flatten() {
        let (page, name) = (entry.path(), file_name(&entry.path()));
        if !current.contains(&name) && is_our_page(&page) {
            fs::create_dir_all(earlier)
                .and_then(|()| fs::rename(&page, free_path(earlier, &name, "")))
                .map_err(|error| error_at(earlier, error))?;
            moved += 1;
        }
    }
    if moved > 0 {
        let folder = shown(earlier);
        monitor
            .note(&format!("the pages of students not in this run ({moved}) are now in {folder}"));
    }
    Ok(())
}

fn is_our_page(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "html")
        && source_of(path).contains(GENERATOR)
}

/// It is closed, since a large class has more pages than files may be open.
fn filled(mut file: OutputFile, bytes: &[u8]) -> Result<ClosedFile, WriteError> {
    file.write_all(bytes).map_err(|error| file.error(error))?;
    file.close()
}

fn error_at(path: &Path, source: io::Error) -> WriteError {
    WriteError { name: shown(path), source }
}

/// Where the path leads through its links, even if its end is not there yet.
fn real_path(path: &Path) -> PathBuf {
    let mut real = std::env::current_dir().and_then(fs::canonicalize).unwrap_or_default();
    for part in path.components() {
        if part == std::path::Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}
