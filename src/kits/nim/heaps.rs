//! Sets of heaps as people write them, and as sentences name them.

use crate::core::games::{Heaps, ParseHeapsError};
use crate::core::monitor::Monitor;
use crate::kits::setting::StartNames;
use crate::text::quoted;

/// A longer list of heaps is cut short in a sentence.
const MOST_PARTS: usize = 12;

/// Reads the value of a flag. A comma joins heaps, but may have been meant to mark thousands.
pub(super) fn read_heaps(flag: &str, text: &str, monitor: &dyn Monitor) -> Result<Heaps, String> {
    refuse_range_cut_by_comma(flag, text)?;
    let heaps = text.parse().map_err(|error: ParseHeapsError| format!("{flag}: {error}"))?;

    // In `15,31,63,127` the other commas show that a list is meant.
    let joined = without_thousands_commas(text);
    if text.contains(',') && !joined.contains(',') && joined.parse::<Heaps>().is_ok() {
        monitor.note(&format!(
            "{flag} {} is read as a list: {}; if the comma marks thousands, write {}",
            quoted(text),
            name_heaps(&heaps).in_words("and"),
            quoted(&joined)
        ));
    }
    Ok(heaps)
}

pub(super) fn refuse_range_cut_by_comma(flag: &str, text: &str) -> Result<(), String> {
    if !has_range_cut_by_comma(text) {
        return Ok(());
    }
    Err(format!(
        "{flag} {}: a comma makes a list, and does not mark thousands; write {}",
        quoted(text),
        quoted(&without_thousands_commas(text))
    ))
}

/// Whether the text after a comma could be the thousands of the number before it.
fn could_be_thousands(before: &str, after: &str) -> bool {
    before.ends_with(|symbol: char| symbol.is_ascii_digit())
        && after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

fn without_thousands_commas(text: &str) -> String {
    let mut joined = String::new();
    for (index, part) in text.split(',').enumerate() {
        if index > 0 && !could_be_thousands(&joined, part) {
            joined.push(',');
        }
        joined += part;
    }
    joined
}

/// Whether a range such as the one in `1..1,500` makes sense only with the digits that follow it.
fn has_range_cut_by_comma(text: &str) -> bool {
    let parts: Vec<&str> = text.split(',').collect();
    parts.windows(2).any(|pair| {
        let range = pair[0].rsplit('|').next().unwrap_or_default();
        let ends = range.split(['.', '=', '-']).filter(|end| !end.is_empty());
        let ends: Vec<Option<u64>> = ends.map(|end| end.trim().parse().ok()).collect();
        matches!(ends[..], [Some(low), Some(high)] if high <= low)
            && could_be_thousands(pair[0], pair[1])
    })
}

pub(super) fn name_heaps(heaps: &Heaps) -> StartNames {
    let mut parts = Vec::new();
    let mut unnamed = 0;
    for range in heaps.ranges() {
        if parts.len() == MOST_PARTS {
            unnamed += range.count();
        } else if range.start() == range.end() {
            parts.push(range.start().to_string());
        } else {
            parts.push(format!("{} to {}", range.start(), range.end()));
        }
    }
    if unnamed > 0 {
        parts.push(format!("{unnamed} more"));
    }
    let field = heaps.to_string();
    StartNames {
        noun: if heaps.iter().nth(1).is_none() { "heap" } else { "heaps" },
        unit: if field == "1" { "marble" } else { "marbles" },
        field,
        parts,
        ..StartNames::default()
    }
}
