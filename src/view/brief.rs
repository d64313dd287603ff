//! The few fields of each kind of row that people look at, when many rows are shown together.

use super::columns::Field;
use super::figures::points;
use crate::core::text::safe;
use crate::text::{grouped, percent};

pub(crate) struct Brief {
    /// The fields that say what a row is about.
    pub keys: &'static [&'static str],
    /// What was found, each with its heading.
    pub figures: &'static [(&'static str, &'static str)],
    /// The field that a chart of such rows shows, and what it calls that.
    pub measure: Option<(&'static str, &'static str)>,
}

const MATCHUP: &[&str] =
    &["game", "rules", "heaps", "from", "first", "second", "heap", "move", "plies"];
const PLAYER: &[&str] = &["game", "rules", "heaps", "from", "strategy", "mode", "seat"];

pub(super) const WIN_RATES: Brief = Brief {
    measure: Some(("first_win_rate", "the first player's wins")),
    keys: MATCHUP,
    figures: &[
        ("first_win_rate", "first wins"),
        ("first_win_exact", "exactly"),
        ("draw_rate", "draws"),
        ("second_win_rate", "second wins"),
    ],
};
pub(super) const ODDS: Brief = Brief {
    measure: Some(("first_win_rate", "the first player's wins")),
    keys: MATCHUP,
    figures: &[
        ("first_win_rate", "first wins"),
        ("draw_rate", "draws"),
        ("second_win_rate", "second wins"),
        ("mean_plies", "mean plies"),
    ],
};
pub(super) const GAMES: Brief = Brief {
    measure: None,
    keys: &["game", "rules", "first", "second", "game_number"],
    figures: &[("start", "start"), ("result", "result"), ("moves", "moves")],
};
pub(super) const TURNS: Brief = Brief {
    measure: None,
    keys: &["game", "rules", "first", "second", "game_number", "ply", "seat"],
    figures: &[
        ("position", "position"),
        ("move", "move"),
        ("value", "value before"),
        ("fault", "fault"),
        ("better_moves", "better moves"),
    ],
};
pub(super) const SOLVED: Brief = Brief {
    measure: Some(("value", "result of best play for the player to move")),
    keys: &["game", "rules", "position", "move"],
    figures: &[
        ("value", "value"),
        ("plies", "plies"),
        ("nim_value", "nim-value"),
        ("best_moves", "best moves"),
    ],
};
pub(super) const PATTERN: Brief = Brief {
    measure: Some(("period", "period of the nim-values")),
    keys: &["game", "rules"],
    figures: &[("pattern_start", "starts at"), ("period", "period"), ("pattern", "pattern")],
};
pub(super) const COUNTS: Brief = Brief {
    measure: Some(("positions", "positions")),
    keys: &["game", "rules", "ply"],
    figures: &[
        ("positions", "positions"),
        ("distinct", "distinct"),
        ("first_wins", "first wins"),
        ("draws", "draws"),
        ("second_wins", "second wins"),
    ],
};
pub(super) const CLAIM: Brief = Brief {
    measure: None,
    keys: &["strategy", "rules", "heap"],
    figures: &[
        ("claimed_can_lose", "claimed"),
        ("can_lose", "can lose"),
        ("loss_to_dumb_exact", "loses to dumb"),
        ("losing_game", "losing game"),
    ],
};
pub(super) const FINDINGS: Brief = Brief {
    measure: Some(("worst_case_loss_rate", "worst-case loss")),
    keys: PLAYER,
    figures: &[
        ("verdict", "verdict"),
        ("mistakes", "mistakes"),
        ("missed_wins", "missed wins"),
        ("worst_case_loss_rate", "worst-case loss"),
        ("failure", "failure"),
    ],
};
pub(super) const WRONG_MOVES: Brief = Brief {
    measure: None,
    keys: &["game", "rules", "strategy", "mode", "seat", "position", "move"],
    figures: &[
        ("fault", "fault"),
        ("better_moves", "better moves"),
        ("chance", "chance"),
        ("cost", "cost"),
    ],
};
pub(super) const DIFFERENCES: Brief = Brief {
    measure: None,
    keys: &["game", "rules", "seat", "position"],
    figures: &[
        ("a_moves", "a plays"),
        ("b_moves", "b plays"),
        ("a_error", "a errs"),
        ("b_error", "b errs"),
        ("better", "better"),
    ],
};
pub(super) const STANDINGS: Brief = Brief {
    measure: Some(("score", "score")),
    keys: PLAYER,
    figures: &[("rank", "rank"), ("score", "score"), ("score_exact", "exactly")],
};
pub(super) const BENCH: Brief = Brief {
    measure: Some(("score_v_random", "score against random")),
    keys: PLAYER,
    figures: &[
        ("ns_per_move", "ns per move"),
        ("best_move_rate", "best moves"),
        ("score_v_random", "score v random"),
        ("error", "error"),
    ],
};
pub(super) const TABLE: Brief =
    Brief { measure: None, keys: &["position", "move"], figures: &[("weight", "weight")] };
pub(super) const BUILT_INS: Brief = Brief {
    measure: None,
    keys: &["game", "strategy"],
    figures: &[("aliases", "aliases"), ("rule", "rule")],
};

/// Whether the field with this name holds a share of 1.
pub(super) fn is_share(name: &str) -> bool {
    ["_rate", "_exact", "_error"].iter().any(|ending| name.ends_with(ending))
        || name.starts_with("score")
        || name == "chance"
}

/// A field as people read it.
pub(super) fn shown(name: &str, field: &Field) -> String {
    match field {
        Field::Empty => String::new(),
        Field::Text(text) => safe(text),
        Field::Whole(digits) | Field::Large(digits) => {
            digits.parse::<u64>().map_or_else(|_| digits.clone(), grouped)
        }
        Field::Rate(rate) if is_share(name) => percent(*rate),
        Field::Rate(cost) if name == "cost" => points(*cost),
        Field::Rate(number) => format!("{number:.3}"),
        Field::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
    }
}
