//! The verdict on a program with several modes, and whether its function agrees with its game.

use std::collections::{BTreeMap, BTreeSet};

use crate::core::any_game::Position;
use crate::core::exact::{Choices, Verdict};
use crate::core::game::Seat;
use crate::study::Finding;

const GAMES_TO_SEE_BOTH_SEATS: u64 = 20;
const SLIPS_SURE_TO_SHOW: f64 = 5.0;

/// The verdict of each mode, which is its worst in any seat.
pub(super) fn by_mode(findings: &[Finding]) -> Vec<Verdict> {
    let mut modes: BTreeMap<&Option<String>, Verdict> = BTreeMap::new();
    for finding in findings {
        let worst = modes.entry(&finding.mode).or_insert(finding.verdict);
        *worst = finding.verdict.min(*worst);
    }
    modes.into_values().collect()
}

/// A program must be legal, and not break down, in all its modes. It is then as good as the best.
pub(super) fn deciding_verdict(mut modes: Vec<Verdict>) -> Verdict {
    modes.sort();
    match modes[..] {
        [worst, ..] if worst <= Verdict::Illegal => worst,
        [.., best] => best,
        [] => Verdict::Failed,
    }
}

/// Where a program's game was seen to lead it.
pub(crate) struct Reach {
    seats: BTreeSet<Seat>,
    /// By their codes: the positions that it came to, and how often.
    visits: BTreeMap<u64, (Position, u64)>,
    games: u64,
    is_complete: bool,
}

impl Reach {
    pub fn of(of_game: &[Finding]) -> Self {
        let played = || of_game.iter().filter_map(Finding::played);
        let mut visits = BTreeMap::new();
        for (position, counts) in played().flat_map(|played| &played.observed) {
            visits.entry(position.code()).or_insert((*position, 0)).1 +=
                counts.iter().map(|(_, count)| count).sum::<u64>();
        }
        Self {
            seats: of_game.iter().map(|finding| finding.seat).collect(),
            visits,
            games: played().map(|played| played.games).sum(),
            is_complete: played()
                .all(|played| played.coverage == Some(1.0) && played.unread_games == 0),
        }
    }

    /// The seat that the game always gives the program, if there is one.
    pub fn only_seat(&self) -> Option<Seat> {
        self.seats
            .first()
            .copied()
            .filter(|_| self.seats.len() == 1 && self.games >= GAMES_TO_SEE_BOTH_SEATS)
    }

    /// Whether the game never leads to any of these positions.
    pub fn avoids(&self, mut positions: impl Iterator<Item = Position>) -> bool {
        self.is_complete && positions.all(|position| !self.visits.contains_key(&position.code()))
    }

    /// Whether a function with these choices would have made many illegal moves in the games that were
    /// played. If none was seen, the game refuses such a move and asks its function again.
    pub fn would_show_slips(&self, function: &Choices) -> bool {
        let mut expected = 0.0;
        for (code, &(position, visits)) in &self.visits {
            let chances = function.0.get(code).into_iter().flat_map(|choice| choice.chances());
            let illegal = chances.filter(|&(chosen, _)| position.play(chosen).is_none());
            expected += visits as f64 * illegal.map(|(_, chance)| chance).sum::<f64>();
        }
        expected >= SLIPS_SURE_TO_SHOW
    }
}

pub(crate) struct Agreement {
    /// A sentence, if the two differ.
    pub difference: Option<String>,
    pub game_counts: bool,
}

impl Agreement {
    /// From the verdict of each mode, and whether the game is known to escape its function's faults.
    pub fn of(functions: Vec<Verdict>, game: Vec<Verdict>, avoids_faults: bool) -> Self {
        let (has_modes, game_has_modes) = (functions.len() > 1, game.len() > 1);
        let (of_function, of_game) = (deciding_verdict(functions), deciding_verdict(game));
        // An unfinished game has shown no fault, and a mixed one has shown that it can play well.
        if of_game == of_function
            || of_game == Verdict::Unfinished
            || of_game == Verdict::Mixed && has_modes
        {
            return Self { difference: None, game_counts: false };
        }
        // The game may have chosen a weak mode for us. And it may just not have shown a rare slip.
        let may_be_a_mode = of_game == Verdict::Mixed || of_game == Verdict::Beatable && has_modes;
        let function_is_a_mode = game_has_modes && of_function == Verdict::Beatable;
        Self {
            difference: Some(format!(
                "Its function is {of_function}, but its game as it is played is {of_game}."
            )),
            game_counts: !may_be_a_mode
                && (of_game < of_function || function_is_a_mode || avoids_faults),
        }
    }
}
