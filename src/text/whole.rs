//! Whole numbers as programs print them.

/// `5.0` counts, since Python's `/` gives that.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    if decimals.bytes().any(|digit| digit != b'0') {
        return None;
    }
    whole.parse().ok()
}
