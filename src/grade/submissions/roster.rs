//! Reads a roster, however a spreadsheet saved it.

use std::fs;
use std::path::{Path, PathBuf};

use super::Submission;
use super::method::Method;
use super::names::student_names;
use crate::players::{file_name, shown, split_rows, spreadsheet_text};
use crate::text::{quoted, safe};

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// The header must be among this many first lines.
const TITLE_LINES: usize = 100;

/// The names of a roster's columns, in lower case.
struct Header(Vec<String>);

/// Rows with the same student and file are the modes of one program.
pub(crate) fn read_roster(roster: &Path) -> Result<Vec<Submission>, String> {
    let name = shown(roster);
    let text = spreadsheet_text(roster)?;
    let Some((header, delimiter, titles)) = find_header(&text) else {
        return Err(format!(
            "{name} lacks the columns student and file; a roster begins with the header \
             student,file,read_as"
        ));
    };
    let from_header: String = text.split_inclusive('\n').skip(titles).collect();

    let mut submissions: Vec<Submission> = Vec::new();
    for (line, cells) in split_rows(&from_header, delimiter).into_iter().skip(1) {
        let on_line = |why: String| format!("{name} line {}: {why}", line + titles);
        let Some(row) = header.read_row(&cells, roster).map_err(on_line)? else { continue };
        match submissions.iter_mut().find(|earlier| earlier.student == row.student) {
            None => submissions.push(row),
            Some(earlier) if earlier.path == row.path => earlier.methods.extend(row.methods),
            Some(earlier) => {
                return Err(on_line(format!(
                    "{} already has the file {}; remove one row, or change one name",
                    quoted(&row.student),
                    shown(&earlier.path)
                )));
            }
        }
    }
    if submissions.is_empty() {
        return Err(format!("{name} has no row under its header"));
    }
    Ok(submissions)
}

/// The header, its delimiter, and the number of lines above it.
fn find_header(text: &str) -> Option<(Header, char, usize)> {
    for (titles, line) in text.lines().take(TITLE_LINES).enumerate() {
        for delimiter in DELIMITERS {
            let Some((_, cells)) = split_rows(line, delimiter).pop() else { continue };
            let header = Header::new(&cells);
            if header.column("student").is_some() && header.column("file").is_some() {
                return Some((header, delimiter, titles));
            }
        }
    }
    None
}

impl Header {
    fn new(cells: &[String]) -> Self {
        Self(cells.iter().map(|cell| cell_text(cell).to_lowercase().replace(' ', "_")).collect())
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|known| known == name)
    }

    /// `None` for an empty row, a comment, or the header again.
    fn read_row(&self, cells: &[String], roster: &Path) -> Result<Option<Submission>, String> {
        let cell = |name| match self.column(name).and_then(|column| cells.get(column)) {
            Some(cell) => cell_text(cell),
            None => "",
        };
        let (student, file) = (cell("student"), cell("file"));
        let is_comment = file.is_empty() && cells.first().is_some_and(|cell| cell.starts_with('#'));
        if student.is_empty() && file.is_empty() || is_comment || Self::new(cells).0 == self.0 {
            return Ok(None);
        }
        if file.is_empty() {
            return Err(format!("{} has no file; name one, or remove the row", quoted(student)));
        }
        if let Some(extra) = cells.iter().skip(self.0.len()).find(|cell| !cell.trim().is_empty()) {
            return Err(format!(
                "{} is beyond the header's columns; put quotes round a cell that has a comma",
                quoted(extra)
            ));
        }
        if cells.iter().any(|cell| cell.lines().skip(1).any(|line| self.looks_like_row(line))) {
            return Err("a quote here runs on over the next rows; close it, or remove it".into());
        }

        let path = locate(file, roster).ok_or_else(|| {
            format!("there is no file {}, from this folder or from the roster's", quoted(file))
        })?;
        let folder =
            if path.is_dir() { Some(path.clone()) } else { locate(cell("folder"), roster) };
        let student = match student {
            "" => student_names(std::slice::from_ref(&path)).remove(0),
            name => safe(name),
        };
        let folder = folder.filter(|folder| folder.is_dir() && path.starts_with(folder));
        let methods = vec![Method::parse(cell("read_as"))?];
        Ok(Some(Submission { student, path, folder, is_one_of_several: false, methods }))
    }

    fn looks_like_row(&self, line: &str) -> bool {
        DELIMITERS.iter().any(|&delimiter| line.split(delimiter).count() >= self.0.len())
    }
}

/// Without padding, and without the apostrophe that keeps a spreadsheet from seeing a formula.
fn cell_text(cell: &str) -> &str {
    let text = cell.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c));
    if let Some(inside) = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')) {
        return inside;
    }
    match text.strip_prefix('\'') {
        Some(rest) if rest.trim_start().starts_with(['=', '+', '-', '@']) => rest,
        _ => text,
    }
}

/// Looks from the current folder, then from the roster's, and from the one above that, which is
/// where the roster of `grades/` was written from.
fn locate(text: &str, roster: &Path) -> Option<PathBuf> {
    if text.is_empty() {
        return None;
    }
    let beside = roster.parent().unwrap_or(Path::new(""));
    for base in [PathBuf::new(), beside.to_owned(), beside.join("..")] {
        // A roster that was written on Windows has backslashes.
        for text in [text, &text.replace('\\', "/")] {
            if let Some(path) = existing(&base.join(text)) {
                return Some(path);
            }
        }
    }
    None
}

/// The path, or else the one that results show in this way: they spell out control characters,
/// and cannot hold a name that is not Unicode.
fn existing(path: &Path) -> Option<PathBuf> {
    if path.symlink_metadata().is_ok() {
        return Some(path.to_owned());
    }
    let parent = path.parent()?;
    let parent = if parent.as_os_str().is_empty() { ".".into() } else { existing(parent)? };
    let entries = fs::read_dir(parent).ok()?.flatten().map(|entry| entry.path());
    let mut alike =
        entries.filter(|entry| look_alike(safe(&file_name(entry)).trim(), &file_name(path)));
    alike.next().filter(|_| alike.next().is_none())
}

/// A Mac stores `ò` as a letter and then its accent, where a keyboard types one character.
fn look_alike(one: &str, other: &str) -> bool {
    let is_accent = |symbol: char| ('\u{300}'..='\u{36f}').contains(&symbol);
    let outline = |name: &str| {
        let mut outline = String::new();
        for symbol in name.chars() {
            if is_accent(symbol) {
                outline.pop();
            }
            let is_accented = is_accent(symbol) || ('\u{c0}'..='\u{24f}').contains(&symbol);
            outline.push(if is_accented { '\0' } else { symbol });
        }
        outline
    };
    one == other
        || one.contains(is_accent) != other.contains(is_accent) && outline(one) == outline(other)
}
