//! A name that takes several values in turn: `p=0%..50%:10%`.

use crate::core::text::join;
use crate::text::{Flag, grouped, quoted};

pub(crate) const VARY: Flag = Flag::new(
    "vary",
    "NAME=VALUES",
    "Repeat with each value in place of {NAME} in any argument: a,b,c or 1..9 or 0%..50%:10%. Several give every combination",
);

pub(super) const MOST_COMBINATIONS: usize = 10_000;

#[derive(Clone)]
pub(crate) struct Varied {
    pub name: String,
    pub values: Vec<String>,
    /// As `--vary` takes it.
    pub spelling: String,
}

impl Varied {
    pub fn new(name: &str, values: Vec<String>) -> Result<Self, String> {
        let is_word = name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_');
        if !is_word || !name.starts_with(|symbol: char| symbol.is_ascii_alphabetic()) {
            return Err(format!(
                "--vary: {} is no name; begin with a letter, and use letters, digits and _",
                quoted(name)
            ));
        }
        if values.is_empty() || values.iter().any(String::is_empty) {
            return Err(format!(
                "--vary {name}: a value is empty; write a,b,c or 1..9 or 0%..50%:10%"
            ));
        }
        let spelling =
            format!("{name}={}", join(values.iter().map(|value| value.replace(',', "\\,")), ","));
        Ok(Self { name: name.to_owned(), values, spelling })
    }

    /// Reads `NAME=VALUES`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let Some((name, values)) = text.split_once('=') else {
            return Err(format!(
                "--vary {} has no values; write NAME=VALUES, as in depth=1..9",
                quoted(text)
            ));
        };
        let values = match range(values) {
            Some(range) => range.map_err(|why| format!("--vary {}: {why}", quoted(text)))?,
            None => listed(values),
        };
        Ok(Self { spelling: text.to_owned(), ..Self::new(name, values)? })
    }

    pub fn placeholder(&self) -> String {
        format!("{{{}}}", self.name)
    }
}

/// Splits at each comma that has no backslash before it.
fn listed(text: &str) -> Vec<String> {
    let mut values: Vec<String> = Vec::new();
    for part in text.split(',') {
        match values.last_mut() {
            Some(last) if last.ends_with('\\') => {
                last.pop();
                *last += &format!(",{part}");
            }
            _ => values.push(part.to_owned()),
        }
    }
    values
}

/// The values of `LOW..HIGH[:STEP]`, or `None` if the text is not meant as a range.
fn range(text: &str) -> Option<Result<Vec<String>, String>> {
    let (low, rest) = text.split_once("..")?;
    let is_numeric = text.chars().all(|symbol| "0123456789.%:-".contains(symbol));
    if !is_numeric {
        return None;
    }
    let (high, step) = rest.split_once(':').map_or((rest, None), |(high, step)| (high, Some(step)));
    Some(steps(low, high, step))
}

/// Counts in whole units of the last decimal, so that no value is rounded.
fn steps(low: &str, high: &str, step: Option<&str>) -> Result<Vec<String>, String> {
    let parts = [low, high, step.unwrap_or("1")];
    let unit = if high.ends_with('%') { "%" } else { "" };
    if step.is_none() && format!("{low}{high}").contains(['.', '%']) {
        return Err("this range needs a step, as in 0%..50%:10% or 0..1:0.25".to_owned());
    }
    if parts.iter().any(|part| *part != "0" && part.ends_with('%') == unit.is_empty()) {
        return Err("give % after both ends and the step, or after none".to_owned());
    }
    let parts = parts
        .map(|part| part.trim_end_matches('%'))
        .map(|part| part.split_once('.').unwrap_or((part, "")));
    let decimals = parts.iter().map(|(_, fraction)| fraction.len()).max().unwrap_or(0);
    let units = parts.map(|(whole, fraction)| {
        format!("{whole}{fraction:0<decimals$}").parse::<i64>().ok().filter(|_| !whole.is_empty())
    });
    let [Some(low), Some(high), Some(step)] = units.map(|units| units.map(i128::from)) else {
        return Err(
            "a range has two numbers and perhaps a step, as in 1..9 or 0..1:0.25".to_owned()
        );
    };
    if step <= 0 {
        return Err("the step must be more than 0".to_owned());
    }
    if low > high {
        return Err("the range runs backwards; put the lower end first".to_owned());
    }
    let count = (high - low) / step + 1;
    if count > MOST_COMBINATIONS as i128 {
        return Err(format!(
            "it has {count} values, past the limit of {}",
            grouped(MOST_COMBINATIONS as u64)
        ));
    }
    Ok((0..count).map(|index| spelt(low + index * step, decimals) + unit).collect())
}

/// With no zeros at the end of the decimals.
fn spelt(units: i128, decimals: usize) -> String {
    let digits = format!("{:0>width$}", units.abs(), width = decimals + 1);
    let (whole, fraction) = digits.split_at(digits.len() - decimals);
    let sign = if units < 0 { "-" } else { "" };
    format!("{sign}{whole}.{}", fraction.trim_end_matches('0')).trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_exact() {
        for (text, values) in [
            ("x=9..11", "9 10 11"),
            ("x=0..0.3:0.1", "0 0.1 0.2 0.3"),
            ("x=0..25%:12.5%", "0% 12.5% 25%"),
            ("x=-1..1:0.75", "-1 -0.25 0.5"),
            ("x=1..3,1\\,3\\,4,a=b", "1..3 1,3,4 a=b"),
            ("x=../old.py", "../old.py"),
        ] {
            assert_eq!(Varied::parse(text).unwrap().values.join(" "), values);
        }
    }

    #[test]
    fn a_wrong_range_is_refused_with_its_cause() {
        for (text, cause) in [
            ("x=3..1", "backwards"),
            ("x=1..3:0", "more than 0"),
            ("x=1..", "two numbers"),
            ("x=", "empty"),
            ("x=0%..5%", "needs a step"),
            ("x=1..5%:1", "after both ends"),
            ("x=0..10000", "10001 values"),
            ("x y=1", "no name"),
            ("x", "no values"),
        ] {
            assert!(Varied::parse(text).err().unwrap().contains(cause), "{text}");
        }
    }
}
