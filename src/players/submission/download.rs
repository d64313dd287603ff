//! The names that Moodle and Canvas give to files, when a class's work is downloaded into one folder.

use std::path::{Path, PathBuf};

use crate::players::command_line::file_name;

/// Canvas counts its files through a whole site. A shorter number is more likely a date or a count.
const FEWEST_DIGITS_OF_A_FILE: usize = 6;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Downloaded<'a> {
    /// The student's name and number, which all of their files share.
    pub owner: (&'a str, &'a str),
    /// As it was handed in.
    pub file: &'a str,
}

impl<'a> Downloaded<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        Self::from_moodle(name).or_else(|| Self::from_canvas(name))
    }

    /// `Ada Rossi_4711_assignsubmission_file_nim.py`
    fn from_moodle(name: &'a str) -> Option<Self> {
        let (owner, rest) = name.split_once("_assignsubmission_")?;
        let file = rest.split_once('_').map_or("", |(_kind, file)| file);
        // With nothing before its extension, it would be a hidden file.
        let file = if file.is_empty() || file.starts_with('.') { name } else { file };
        Some(Self { owner: owner.rsplit_once('_').unwrap_or((owner, "")), file })
    }

    /// `rossiada_4711_20815903_nim.py`, perhaps with `LATE_` after the name.
    fn from_canvas(name: &'a str) -> Option<Self> {
        let (student, rest) = name.split_once('_')?;
        let (number, rest) = rest.strip_prefix("LATE_").unwrap_or(rest).split_once('_')?;
        let (file_number, file) = rest.split_once('_')?;
        let is_number = |text: &str| text.parse::<u64>().is_ok();
        let fits = is_number(number)
            && is_number(file_number)
            && file_number.len() >= FEWEST_DIGITS_OF_A_FILE;
        if fits { Some(Self { owner: (student, number), file }) } else { None }
    }
}

/// Of a file in a flat download: its folder, and its student's name and number.
pub(crate) fn owner_of(path: &Path) -> Option<(PathBuf, String, String)> {
    let name = file_name(path);
    let (student, number) = Downloaded::of(&name).filter(|_| path.is_file())?.owner;
    Some((path.with_file_name(""), student.to_owned(), number.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_its_owner_and_its_file() {
        for (name, student) in [
            ("Ada De_Luca_4711_assignsubmission_file_my_nim.py", "Ada De_Luca"),
            ("delucaada_4711_20815903_my_nim.py", "delucaada"),
            ("delucaada_LATE_4711_20815903_my_nim.py", "delucaada"),
        ] {
            assert_eq!(
                Downloaded::of(name),
                Some(Downloaded { owner: (student, "4711"), file: "my_nim.py" })
            );
        }
        assert_eq!(Downloaded::of("nim_2026_1230_ada.py"), None);
    }
}
