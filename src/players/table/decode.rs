//! From a file's bytes to text with plain line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::remark::Remark;
use crate::text::grouped;

const LONGEST_LINE: usize = 65_536;

/// How the files of spreadsheets and of Python's own formats begin.
const NOT_TEXT: [&[u8]; 5] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x93NUMPY", b"\x80", b"\x1f\x8b"];

pub(super) fn text_of(bytes: &[u8]) -> Result<String, Remark> {
    // A byte-order mark overrides the guess.
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    let is_binary = NOT_TEXT.iter().any(|magic| bytes.starts_with(magic)) && text.contains('\0');
    if is_binary {
        return Err(Remark::on_file("is not a text file; save the table as CSV"));
    }
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    })
}

/// For a sheet. JSON may be all on one line.
pub(super) fn check_line_lengths(text: &str) -> Result<(), Remark> {
    match text.lines().position(|line| line.len() > LONGEST_LINE) {
        None => Ok(()),
        Some(index) => Err(Remark::on_line(
            index + 1,
            format!("the line is past the limit of {} bytes", grouped(LONGEST_LINE as u64)),
        )),
    }
}

/// Latin text in UTF-16 has a zero in every other byte.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
