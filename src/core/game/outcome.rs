//! The two seats, and how a game can end.

/// Who moves first and who second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Seat {
    /// The player who makes the first move.
    First,
    /// The player who answers it.
    Second,
}

impl Seat {
    /// Both seats, in the order in which they move.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent's seat.
    #[inline]
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    /// The player who moved first won.
    FirstWins,
    /// Nobody won.
    Draw,
    /// The player who moved second won.
    SecondWins,
}

impl Outcome {
    /// The three outcomes, in the order in which results list them.
    pub const ALL: [Self; 3] = [Self::FirstWins, Self::Draw, Self::SecondWins];

    /// The outcome in which `seat` gets `value`.
    #[inline]
    pub fn of(seat: Seat, value: Value) -> Self {
        match (seat, value) {
            (_, Value::Draw) => Self::Draw,
            (Seat::First, Value::Win) | (Seat::Second, Value::Loss) => Self::FirstWins,
            (Seat::First, Value::Loss) | (Seat::Second, Value::Win) => Self::SecondWins,
        }
    }
}

/// A result as one player sees it, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Value {
    /// The player loses.
    Loss,
    /// Nobody wins.
    Draw,
    /// The player wins.
    Win,
}

impl Value {
    /// The same result as the opponent sees it.
    #[must_use]
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}
