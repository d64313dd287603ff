//! From a file's bytes to text with plain line ends.

use super::remark::Remark;
use crate::text::{decoded, grouped};

const LONGEST_LINE: usize = 65_536;

/// How the files of spreadsheets and of Python's own formats begin.
const NOT_TEXT: [&[u8]; 5] =
    [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x93NUMPY", b"\x80", b"\x1f\x8b"];

pub(super) fn text_of(bytes: &[u8]) -> Result<String, Remark> {
    let text = decoded(bytes);
    let is_binary = NOT_TEXT.iter().any(|magic| bytes.starts_with(magic)) && text.contains('\0');
    if is_binary {
        return Err(Remark::on_file("is not a text file; save the table as CSV"));
    }
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if text.matches('\0').count() > text.len() / 4 {
        return Err(Remark::on_file(
            "is full of zero bytes, as UTF-16 without a byte-order mark does; save it as UTF-8",
        ));
    }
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
