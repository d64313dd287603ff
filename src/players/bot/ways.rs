//! The adapter's answers when a function's draws are enumerated.
//!
//! A request names one *way* for the draws to fall, in place of a seed. The answer is the move, the
//! chance of that way, and the name of the next one or `end`: `6 1/18 way.0.3`. It is `unknown` if the
//! draws cannot be followed.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::{Gcd, UnsignedAbs};
use dashu_ratio::RBig;

use crate::core::game::Move;
use crate::core::strategy::Weights;

pub(super) const FIRST_WAY: &str = "way";

pub(super) struct Way {
    pub chosen: Move,
    pub chance: RBig,
    pub next: Option<String>,
}

/// `None` if the text is no such answer, and `Some(None)` if it is `unknown`.
pub(super) fn read_way(
    text: &str,
    read_move: impl Fn(&str) -> Option<Move>,
) -> Option<Option<Way>> {
    match Vec::from_iter(text.split(' '))[..] {
        ["unknown"] => Some(None),
        [chosen, chance, next] => Some(Some(Way {
            chosen: read_move(chosen)?,
            chance: chance.parse().ok()?,
            next: if next == "end" { None } else { Some(next.to_owned()) },
        })),
        _ => None,
    }
}

/// The chance of each move, over the ways so far.
#[derive(Default)]
pub(super) struct Chances(BTreeMap<Move, RBig>);

impl Chances {
    pub fn add(&mut self, chosen: Move, chance: RBig) {
        *self.0.entry(chosen).or_default() += chance;
    }

    /// `None` unless they add up to 1, as they do if the function drew alike each time.
    pub fn into_weights(self) -> Option<Weights> {
        let (mut total, mut denominator) = (RBig::ZERO, UBig::ONE);
        for chance in self.0.values() {
            total += chance;
            denominator *= chance.denominator() / (&denominator).gcd(chance.denominator());
        }
        let whole = |(chosen, chance): (Move, RBig)| {
            (chosen, chance.numerator().unsigned_abs() * (&denominator / chance.denominator()))
        };
        if total == RBig::ONE {
            Some(Weights::from_sorted(self.0.into_iter().map(whole)))
        } else {
            None
        }
    }
}
