//! Exact decimal numbers as people write them, with a point or a comma.

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use crate::text::quoted;

/// Well above what any float prints, and small enough that arithmetic stays quick.
pub(crate) const MOST_DIGITS: usize = 1_000;
const LARGEST_EXPONENT: u32 = 400;

/// What may stand between digits.
const MARKS: [char; 7] = ['.', ',', '_', ' ', '\u{a0}', '\u{202f}', '\''];

/// `digits × 10^exponent`, with no zero at the end of `digits`, so that equal numbers are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Decimal {
    pub digits: IBig,
    pub exponent: i32,
}

/// How to take the mark in a number such as `1,250`, which can be read in two ways.
#[derive(Clone, Copy)]
pub(crate) enum AmbiguousMark {
    Decimals,
    Thousands,
    Refuse,
}

impl Decimal {
    /// Reads `0.25`, `0,25`, `25%`, `2.5e-1` and `1,000.5`. `if_ambiguous` is asked about a point
    /// or a comma that could mean either decimals or thousands.
    pub fn parse(text: &str, if_ambiguous: impl Fn(char) -> AmbiguousMark) -> Result<Self, String> {
        let malformed = || format!("{} is not a finite decimal number, such as 0.25", quoted(text));
        let parts = Parts::split(text).ok_or_else(malformed)?;
        let has_decimals = match parts.last_mark() {
            LastMark::NotDecimal => false,
            LastMark::Decimal(_) => true,
            LastMark::Either(mark) => match if_ambiguous(mark) {
                AmbiguousMark::Decimals => true,
                AmbiguousMark::Thousands => false,
                AmbiguousMark::Refuse => {
                    let (quoted, thousands) = (quoted(text), text.replace(mark, ""));
                    return Err(format!("{quoted} is ambiguous; write {thousands} or {text}0"));
                }
            },
        };
        let (whole, decimals) = match parts.mantissa.rsplit_once(['.', ',']) {
            Some(halves) if has_decimals => halves,
            _ => (parts.mantissa, ""),
        };
        let digits = ungrouped(whole).ok_or_else(malformed)? + decimals;
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(malformed());
        }
        let exponent = parts.exponent.unwrap_or(0);
        if digits.len() > MOST_DIGITS || exponent.unsigned_abs() > LARGEST_EXPONENT {
            return Err(format!(
                "{} is past the limit of {MOST_DIGITS} digits and exponents to ±{LARGEST_EXPONENT}",
                quoted(text)
            ));
        }
        // Zeros at the end move into the exponent. If nothing else is left, the number is zero.
        let significant = digits.trim_end_matches('0');
        let Ok(size) = significant.parse::<IBig>() else {
            return Ok(Self { digits: IBig::ZERO, exponent: 0 });
        };
        let shift = (digits.len() - significant.len()) as i32 - decimals.len() as i32;
        Ok(Self { digits: if parts.negative { -size } else { size }, exponent: exponent + shift })
    }

    /// Whether the text looks like a number, in any convention.
    pub fn is_number(text: &str) -> bool {
        Parts::split(text).is_some()
    }

    /// The number's decimal mark, if it has one that cannot be read in another way.
    pub fn clear_mark(text: &str) -> Option<char> {
        match Parts::split(text)?.last_mark() {
            LastMark::Decimal(mark) => Some(mark),
            _ => None,
        }
    }

    pub fn to_fraction(&self) -> RBig {
        let power = UBig::from(10u8).pow(self.exponent.unsigned_abs() as usize);
        if self.exponent < 0 {
            RBig::from_parts(self.digits.clone(), power)
        } else {
            RBig::from(&self.digits * power)
        }
    }

    /// The number, if it is whole and fits.
    pub fn whole(&self) -> Option<i64> {
        // `digits` does not end in zero, so a negative exponent means that there are decimals.
        let power = 10i64.checked_pow(u32::try_from(self.exponent).ok()?)?;
        i64::try_from(&self.digits).ok()?.checked_mul(power)
    }
}

/// A number's sign, its digits and marks, and its power of ten.
struct Parts<'a> {
    negative: bool,
    mantissa: &'a str,
    exponent: Option<i32>,
}

/// What the last point or comma of a number is.
enum LastMark {
    /// There is none, or it is repeated and so marks thousands, as in `1,000,000`.
    NotDecimal,
    /// As in `0,250` and `1.25`.
    Decimal(char),
    /// As in `1,250`.
    Either(char),
}

impl<'a> Parts<'a> {
    fn split(text: &'a str) -> Option<Self> {
        let negative = text.starts_with(['-', '−']);
        let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
        let (mantissa, exponent) = if let Some(percentage) = unsigned.strip_suffix('%') {
            (percentage.trim_end(), Some(-2))
        } else if let Some((mantissa, exponent)) = unsigned.split_once(['e', 'E']) {
            (mantissa, Some(exponent.parse().ok()?))
        } else {
            (unsigned, None)
        };
        let is_number = mantissa.chars().all(|c| c.is_ascii_digit() || MARKS.contains(&c))
            && mantissa.contains(|c: char| c.is_ascii_digit());
        if is_number { Some(Self { negative, mantissa, exponent }) } else { None }
    }

    fn last_mark(&self) -> LastMark {
        let Some((before, after)) = self.mantissa.rsplit_once(['.', ',']) else {
            return LastMark::NotDecimal;
        };
        let mark = char::from(self.mantissa.as_bytes()[before.len()]);
        let could_group = after.len() == 3 && is_first_group(before) && self.exponent.is_none();
        if before.contains(mark) {
            LastMark::NotDecimal
        } else if could_group {
            LastMark::Either(mark)
        } else {
            LastMark::Decimal(mark)
        }
    }
}

/// Whether the digits could stand before a thousands mark, as the `12` of `12,500` does.
fn is_first_group(digits: &str) -> bool {
    (1..=3).contains(&digits.len()) && !digits.starts_with('0')
}

/// The digits of a whole number, if any groups in it are thousands.
fn ungrouped(whole: &str) -> Option<String> {
    let mut groups = whole.split(MARKS);
    let first = groups.next()?;
    let regular = first == whole || is_first_group(first) && groups.all(|group| group.len() == 3);
    if regular { Some(whole.replace(MARKS, "")) } else { None }
}

/// `5.0` counts, since Python's `/` gives that.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    if decimals.bytes().any(|digit| digit != b'0') {
        return None;
    }
    whole.parse().ok()
}
