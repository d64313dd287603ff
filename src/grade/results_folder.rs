//! Writes a class's results, without harm to a submission or to what the teacher has edited.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io, iter};

use super::submissions::{Submission, is_junk, name_of, shown, source_of};
use crate::core::dice::hash;
use crate::core::monitor::Monitor;
use crate::os::{Folder, OutputFile, WriteError};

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
    /// It holds the [`fingerprint`] of each of those two.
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
        return entries.iter().all(|entry| name_of(entry) == FEEDBACK && entry.is_dir());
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
        self.is_edited(ROSTER)
    }

    pub fn write(mut self, results: &Results, monitor: &dyn Monitor) -> Result<(), WriteError> {
        for (file, text) in
            self.files.iter_mut().zip([&results.grades, &results.roster, &results.index])
        {
            file.write_all(text.as_bytes()).map_err(|error| file.error(error))?;
        }
        for name in [GRADES, ROSTER] {
            if self.is_edited(name) {
                let kept = self.keep_edited(name)?;
                monitor.note(&format!("the {name} that you edited is kept as {}", shown(&kept)));
            }
        }
        self.move_earlier_pages(results, monitor)?;
        // One at a time, since a large class has more pages than files may be open.
        for (name, text) in &results.feedback {
            write_whole(&self.path.join(FEEDBACK).join(name), text.as_bytes())?;
        }
        OutputFile::commit_all(&self.files)
    }

    /// Whether the file is there, and is not as the last run left it.
    fn is_edited(&self, name: &str) -> bool {
        let file = self.path.join(name);
        file.is_file()
            && fs::read(file).is_ok_and(|bytes| {
                !source_of(&self.path.join(INDEX)).contains(&fingerprint(&bytes))
            })
    }

    /// Copies `roster.csv` to `roster-edited.csv`, or to `roster-edited-2.csv` and so on.
    fn keep_edited(&self, name: &str) -> Result<PathBuf, WriteError> {
        let file = self.path.join(name);
        let bytes = fs::read(&file).map_err(|source| error_at(&file, source))?;
        let stem = name.trim_end_matches(".csv");
        let suffixes = iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
        let mut names = suffixes.map(|suffix| self.path.join(format!("{stem}-edited{suffix}.csv")));
        let kept = names.find(|name| name.symlink_metadata().is_err());
        let kept = kept.expect("the numbers never end");
        write_whole(&kept, &bytes)?;
        Ok(kept)
    }

    /// A page of a student who is not in this run must not be handed back with the others.
    fn move_earlier_pages(
        &self,
        results: &Results,
        monitor: &dyn Monitor,
    ) -> Result<(), WriteError> {
        let (feedback, earlier) = (self.path.join(FEEDBACK), self.path.join(EARLIER_FEEDBACK));
        let current: HashSet<&String> = results.feedback.iter().map(|(name, _)| name).collect();
        let mut moved = 0;
        for entry in fs::read_dir(&feedback).map_err(|error| error_at(&feedback, error))?.flatten()
        {
            let page = entry.path();
            if !current.contains(&name_of(&page)) && is_our_page(&page) {
                fs::create_dir_all(&earlier)
                    .and_then(|()| fs::rename(&page, earlier.join(entry.file_name())))
                    .map_err(|error| error_at(&earlier, error))?;
                moved += 1;
            }
        }
        if moved > 0 {
            let folder = shown(&earlier);
            monitor.note(&format!(
                "the pages of students not in this run ({moved}) are now in {folder}"
            ));
        }
        Ok(())
    }
}

fn is_our_page(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "html")
        && source_of(path).contains(GENERATOR)
}

fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    let mut file = OutputFile::create(path)?;
    file.write_all(bytes).map_err(|error| file.error(error))?;
    OutputFile::commit_all(&[file])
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
