//! What learners call their columns and fields.

/// In each list, an earlier name is preferred to a later one.
pub(super) const POSITION: &[&str] = &[
    "state",
    "board",
    "position",
    "boardstate",
    "gamestate",
    "statekey",
    "statestr",
    "boardkey",
    "currentstate",
    "states",
    "heap",
    "heaps",
    "piles",
    "marbles",
    "sticks",
    "stones",
    "matches",
    "remaining",
    "observation",
    "obs",
    "key",
    "s",
    "stato",
    "posizione",
];
pub(super) const MOVE: &[&str] = &[
    "move",
    "action",
    "bestmove",
    "bestaction",
    "optimalmove",
    "optimalaction",
    "nextmove",
    "bestmoves",
    "take",
    "taken",
    "remove",
    "cell",
    "a",
    "mossa",
    "azione",
];
pub(super) const MOVE_PAIRS: &[(&str, &str)] = &[
    ("row", "col"),
    ("row", "column"),
    ("actionrow", "actioncol"),
    ("moverow", "movecol"),
    ("x", "y"),
    ("pile", "amount"),
    ("pile", "count"),
    ("pile", "take"),
    ("heap", "amount"),
];
pub(super) const VALUE: &[&str] = &[
    "q",
    "qvalue",
    "qvalues",
    "qval",
    "qvals",
    "qsa",
    "qtable",
    "actionvalue",
    "actionvalues",
    "value",
    "values",
    "valore",
];
pub(super) const WEIGHT: &[&str] =
    &["weight", "weights", "probability", "probabilities", "probs", "beads"];
/// These may hold moves, values or weights.
pub(super) const CONTENTS: &[&str] = &["actions", "moves", "policy"];

/// `Q-Value` and `# q_value` both become `qvalue`.
fn simplified(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The names of some columns or fields, in their order.
pub(super) struct Names(Vec<String>);

impl Names {
    pub fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self(names.map(simplified).collect())
    }

    pub fn find(&self, wanted: &[&str]) -> Option<usize> {
        wanted.iter().find_map(|wanted| self.0.iter().position(|name| name == wanted))
    }

    /// So that it is not found again in another role.
    pub fn forget(&mut self, index: usize) {
        if let Some(name) = self.0.get_mut(index) {
            name.clear();
        }
    }

    pub fn is_forgotten(&self, index: usize) -> bool {
        self.0[index].is_empty()
    }

    /// The move, and its second half if it is a pair.
    pub fn find_move(&self) -> Option<(usize, Option<usize>)> {
        for (first, second) in MOVE_PAIRS {
            if let (Some(first), Some(second)) = (self.find(&[first]), self.find(&[second])) {
                return Some((first, Some(second)));
            }
        }
        Some((self.find(MOVE)?, None))
    }

    pub fn find_numbers(&self) -> Option<(usize, NumberKind)> {
        match self.find(VALUE) {
            Some(index) => Some((index, NumberKind::Value)),
            None => Some((self.find(WEIGHT)?, NumberKind::Weight)),
        }
    }
}

/// What the number beside a move means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum NumberKind {
    /// The move is chosen in proportion to the number.
    #[strum(to_string = "weights")]
    Weight,
    /// The move with the highest number is chosen, as in a Q-table.
    #[strum(to_string = "values")]
    Value,
    /// Each position has one number, and the move that leads to the highest is chosen.
    #[strum(to_string = "afterstates")]
    Afterstate,
}
