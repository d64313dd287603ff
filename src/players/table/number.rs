//! Reads a weight or a value exactly: a decimal, a fraction, or minus infinity.

use dashu_ratio::RBig;

use super::entries::Convention;
use super::names::NumberKind;
use crate::text::decimal::Decimal;
use crate::text::quoted;

/// The order of the variants makes minus infinity the least.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Number {
    /// How a Q-table marks a move as forbidden or lost.
    MinusInfinity,
    Finite(RBig),
}

impl Number {
    pub const ZERO: Self = Self::Finite(RBig::ZERO);
    pub const ONE: Self = Self::Finite(RBig::ONE);

    /// The decimal that Python would print for a float, which is finite or minus infinity.
    pub fn of_float(float: f64) -> Self {
        match Convention::Shown('.').parse(&format!("{float:e}")) {
            Ok(decimal) => Self::Finite(decimal.to_fraction()),
            Err(_) => Self::MinusInfinity,
        }
    }

    /// An error continues a sentence that begins with the column's name, as in "the weight".
    pub fn parse(text: &str, kind: NumberKind, convention: Convention) -> Result<Self, String> {
        if text.is_empty() {
            return Err("is empty; write a number, or remove the row".to_owned());
        }
        let number = if convention.has_decimal_point()
            && let Some(plain) = plain_decimal(text)
        {
            Self::Finite(plain)
        } else if is_minus_infinity(text) {
            Self::MinusInfinity
        } else if let Some((numerator, denominator)) = split_fraction(text) {
            let numerator = convention.parse(numerator)?.to_fraction();
            let denominator = convention.parse(denominator)?.to_fraction();
            if denominator == RBig::ZERO {
                return Err(format!("{} divides by zero; correct it", quoted(text)));
            }
            Self::Finite(numerator / denominator)
        } else if Decimal::is_number(text) {
            Self::Finite(convention.parse(text)?.to_fraction())
        } else {
            let examples = match kind {
                NumberKind::Weight => "0.25 or 1/4",
                NumberKind::Value | NumberKind::Afterstate => {
                    "0.25 or -1/4, or -inf for a move to avoid"
                }
            };
            let text = quoted(text);
            return Err(format!("{text} is not a finite number; write one such as {examples}"));
        };
        if kind == NumberKind::Weight && number < Self::ZERO {
            return Err(format!(
                "{} is negative; write 0 for never, or name the column value if the highest \
                 number should win",
                quoted(text)
            ));
        }
        Ok(number)
    }
}

/// The quick way to read what nearly every file has: `3`, `-0.25`.
fn plain_decimal(text: &str) -> Option<RBig> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (mut digits, mut denominator) = (0i128, None);
    if unsigned.len() > 30 || !unsigned.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    for byte in unsigned.bytes() {
        match byte {
            b'0'..=b'9' => {
                digits = digits * 10 + i128::from(byte - b'0');
                denominator = denominator.map(|power: u128| power * 10);
            }
            b'.' if denominator.is_none() => denominator = Some(1),
            _ => return None,
        }
    }
    let numerator = if text.starts_with('-') { -digits } else { digits };
    Some(match denominator {
        Some(power) => RBig::from_parts(numerator.into(), power.into()),
        None => RBig::from(numerator),
    })
}

pub(super) fn is_minus_infinity(text: &str) -> bool {
    text.strip_prefix(['-', '−']).is_some_and(is_infinity)
}

pub(super) fn is_infinity(text: &str) -> bool {
    ["inf", "infinity", "∞"].iter().any(|spelling| text.eq_ignore_ascii_case(spelling))
}

/// The two numbers of a fraction such as `1/3`.
pub(super) fn split_fraction(text: &str) -> Option<(&str, &str)> {
    let (numerator, denominator) = text.split_once(['/', '⁄'])?;
    let (numerator, denominator) = (numerator.trim(), denominator.trim());
    // In `1/3%`, the per cent sign would wrongly scale the denominator alone.
    if Decimal::is_number(numerator) && Decimal::is_number(denominator) && !text.contains('%') {
        Some((numerator, denominator))
    } else {
        None
    }
}
