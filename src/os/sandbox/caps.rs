//! The most that one program may take, with all that it starts.

use std::fmt;
use std::str::FromStr;

use crate::text::quoted;

/// What it may write, besides the files that it is given.
pub(super) const MOST_WRITTEN: Size = Size::mebibytes(256);
pub(super) const MOST_THREADS: u64 = 500;

/// A cap that a program has gone past.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(crate) enum Cap {
    #[error("was stopped at the cap on memory, {0}; if it needs more, raise --memory")]
    Memory(Size),
    #[error("was stopped at the cap on disk space: it wrote more than {MOST_WRITTEN}")]
    Disk,
    #[error("was stopped at the cap of {MOST_THREADS} processes and threads")]
    Threads,
}

/// An amount of memory or disk space. It is written as `500M` or `1.5G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(super) bytes: u64,
}

impl Size {
    pub(super) const fn mebibytes(count: u64) -> Self {
        Self { bytes: count << 20 }
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(0));
        let mebibytes = match (number.trim().parse::<f64>(), unit.to_uppercase().trim()) {
            (Ok(number), "M" | "MB" | "MIB") => number,
            (Ok(number), "G" | "GB" | "GIB") => number * 1024.0,
            _ => 0.0,
        };
        if !(1.0..1e12).contains(&mebibytes) {
            return Err(format!(
                "write a size of 1M or more, such as 500M or 2G, and not {}",
                quoted(text)
            ));
        }
        Ok(Self::mebibytes(mebibytes as u64))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.bytes.is_multiple_of(1 << 30) {
            write!(f, "{}G", self.bytes >> 30)
        } else {
            write!(f, "{}M", self.bytes >> 20)
        }
    }
}

pub(crate) fn half_the_memory() -> Size {
    Size { bytes: super::meter::all_memory().unwrap_or(u64::MAX) / 2 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_needs_its_unit() {
        for (text, shown) in
            [("500M", "500M"), ("1.5g", "1536M"), ("2048 MB", "2G"), ("1GiB", "1G")]
        {
            assert_eq!(text.parse::<Size>().unwrap().to_string(), shown);
        }
        for text in ["", "500", "G", "0M", "-1G", "1T", "infG", "99999999999999999G"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
