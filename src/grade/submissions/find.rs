//! Finds the submissions in the paths that the teacher gave.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Submission;
use super::method::Method;
use super::names::student_names;
use crate::core::monitor::Monitor;
use crate::players::{
    FileKind, PACKAGES, file_name, is_junk, names_file, owner_of, shown, source_of,
};
use crate::text::list;

/// Each file is a submission. Each folder is a class, with a file or a folder for each student.
/// `holds_results` tells the folders that are none of those.
pub(crate) fn find_submissions(
    paths: &[PathBuf],
    holds_results: &dyn Fn(&Path) -> bool,
    monitor: &dyn Monitor,
) -> Result<Vec<Submission>, String> {
    let mut found = Vec::new();
    for path in paths {
        let unreadable = |error: io::Error| format!("cannot read {}: {error}", shown(path));
        if fs::metadata(path).map_err(unreadable)?.is_dir() {
            found.extend(entries_of_class(path, holds_results, monitor).map_err(unreadable)?);
        } else {
            found.push(path.clone());
        }
    }
    let mut seen = HashSet::new();
    found.retain(|path| seen.insert(std::path::absolute(path).unwrap_or_else(|_| path.clone())));
    if found.is_empty() {
        return Err(format!(
            "{} holds no submission; it should have a file or a folder for each student",
            list(paths.iter().map(|path| shown(path)), "and")
        ));
    }

    // The first of a student's files in a flat download stands for them all.
    let mut files_by_owner: HashMap<_, usize> = HashMap::new();
    found.retain(|path| {
        let Some(owner) = owner_of(path) else { return true };
        let files = files_by_owner.entry(owner).or_default();
        *files += 1;
        *files == 1
    });

    let mut submissions = Vec::new();
    for (student, path) in student_names(&found).into_iter().zip(found) {
        let folder = path.is_dir().then(|| path.clone());
        let is_one_of_several = owner_of(&path).is_some_and(|owner| files_by_owner[&owner] > 1);
        let methods = vec![Method::default()];
        submissions.push(Submission { student, path, folder, is_one_of_several, methods });
    }
    Ok(submissions)
}

fn entries_of_class(
    class: &Path,
    holds_results: &dyn Fn(&Path) -> bool,
    monitor: &dyn Monitor,
) -> io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(class)? {
        let path = entry?.path();
        if !is_junk(&path) && !path.ends_with(PACKAGES) && !holds_results(&path) {
            entries.push(path.strip_prefix(".").map(Path::to_owned).unwrap_or(path));
        }
    }
    entries.sort_by_cached_key(|path| (file_name(path).to_lowercase(), path.clone()));

    let (left_out, kept): (Vec<&PathBuf>, _) =
        entries.iter().partition(|path| is_no_submission(path, &entries));
    if !left_out.is_empty() {
        let names = list(left_out.iter().map(|path| shown(path)), "and");
        monitor.note(&format!("left out, as no student's submission: {names}"));
    }
    Ok(kept.into_iter().cloned().collect())
}

/// A file of an unknown kind still gets a row, so that no student goes missing, unless it is a
/// read-me or a file that some program opens.
fn is_no_submission(path: &Path, class: &[PathBuf]) -> bool {
    if path.is_dir() {
        return false;
    }
    let name = file_name(path);
    match FileKind::of(path) {
        FileKind::Unknown => {
            let mut programs = class.iter().filter(|other| FileKind::of(other).is_program());
            ["readme", "leggimi"].iter().any(|start| name.to_lowercase().starts_with(start))
                || programs.any(|program| names_file(&source_of(program), &name))
        }
        FileKind::Table => name.eq_ignore_ascii_case("roster.csv"),
        _ => false,
    }
}
