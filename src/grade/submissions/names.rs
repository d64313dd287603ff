//! A name for each student, and a file name for each student's page.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::players::{Downloaded, file_name, without_txt};
use crate::text::safe;

/// Leaves room for a number and `.html` within any file system's limit.
const LONGEST_STEM: usize = 120;

/// Windows takes these for devices, also before an extension. COM and LPT are followed by a digit.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The name of each file or folder. Those that would share one get their extension, then their
/// folder, and at last a number.
pub(super) fn student_names(paths: &[PathBuf]) -> Vec<String> {
    let mut names: Vec<String> = paths.iter().map(|path| plain_name(path)).collect();
    let longer_names: [fn(&Path) -> String; 2] = [file_name, name_with_folder];
    for longer_name in longer_names {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for name in &names {
            *counts.entry(name.clone()).or_default() += 1;
        }
        for (name, path) in names.iter_mut().zip(paths) {
            if counts[name] > 1 {
                *name = longer_name(path);
            }
        }
    }
    let names = names.iter().map(|name| safe(name.trim())).collect();
    numbered(names, str::to_owned)
}

fn plain_name(path: &Path) -> String {
    let whole = file_name(path);
    let mut name = whole.as_str();
    if !path.is_dir() {
        name = without_txt(name);
        name = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    }
    if let Some(downloaded) = Downloaded::of(&whole) {
        name = downloaded.owner.0;
    }
    if name.trim().is_empty() { whole } else { name.trim().to_owned() }
}

fn name_with_folder(path: &Path) -> String {
    match path.parent().and_then(Path::file_name) {
        Some(folder) => format!("{}/{}", folder.to_string_lossy(), file_name(path)),
        None => file_name(path),
    }
}

/// File names that every system allows, and that differ in more than letter case.
pub(in crate::grade) fn page_names<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    let stems = numbered(students.map(file_stem).collect(), str::to_lowercase);
    stems.into_iter().map(|stem| stem + ".html").collect()
}

fn file_stem(student: &str) -> String {
    let mut stem = String::new();
    for symbol in student.chars() {
        if stem.len() >= LONGEST_STEM {
            break;
        }
        stem.push(if r#"<>:"/\|?*"#.contains(symbol) { '_' } else { symbol });
    }
    let before_dot = stem.split('.').next().unwrap_or("").trim().to_lowercase();
    let is_device = DEVICES.contains(&before_dot.trim_end_matches(|c: char| c.is_ascii_digit()));
    // A dot would hide the file, and a dash would make an option of it.
    if is_device || stem.starts_with(['.', '-']) { format!("_{stem}") } else { stem }
}

/// Adds `-2`, `-3`, … to a name whose key an earlier one has. No name takes another's own.
fn numbered(names: Vec<String>, key: fn(&str) -> String) -> Vec<String> {
    let wanted: HashSet<String> = names.iter().map(|name| key(name)).collect();
    let mut given = HashSet::new();
    let mut distinct = Vec::new();
    for name in names {
        let (mut candidate, mut number) = (name.clone(), 1);
        while given.contains(&key(&candidate)) || number > 1 && wanted.contains(&key(&candidate)) {
            number += 1;
            candidate = format!("{name}-{number}");
        }
        given.insert(key(&candidate));
        distinct.push(candidate);
    }
    distinct
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_who_would_share_a_name_get_longer_ones() {
        let paths = ["a/ada.py", "a/ada.csv", "a/nim.py", "b/nim.py", "a/bob.py.txt"];
        let names = student_names(&paths.map(PathBuf::from));
        assert_eq!(names, ["ada.py", "ada.csv", "a/nim.py", "b/nim.py", "bob"]);
    }

    #[test]
    fn a_download_from_moodle_gives_the_students_name() {
        let path = Path::new("Ada De_Luca_4711_assignsubmission_file_nim.py");
        assert_eq!(plain_name(path), "Ada De_Luca");
    }

    #[test]
    fn pages_have_names_that_every_file_system_keeps_apart() {
        let students = ["Ada", "ada", "ada-2", "../up", "<b>", "NUL", "com1.x", "-rf", "Niccolò"];
        let stems =
            ["Ada", "ada-3", "ada-2", "_.._up", "_b_", "_NUL", "_com1.x", "_-rf", "Niccolò"];
        assert_eq!(page_names(students.into_iter()), stems.map(|stem| format!("{stem}.html")));
        assert!(page_names(["è".repeat(300).as_str()].into_iter())[0].len() < 255);
    }
}
