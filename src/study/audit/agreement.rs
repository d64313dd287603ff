//! The verdict on a program with several modes, and whether its function agrees with its game.

use std::collections::BTreeMap;

use crate::core::exact::Verdict;
use crate::study::Finding;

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

pub(crate) struct Agreement {
    /// A sentence, if the two differ.
    pub difference: Option<String>,
    pub game_counts: bool,
}

impl Agreement {
    /// From the verdict of each mode.
    pub fn of(functions: Vec<Verdict>, game: Vec<Verdict>) -> Self {
        let (has_modes, game_has_modes) = (functions.len() > 1, game.len() > 1);
        let (of_function, of_game) = (deciding_verdict(functions), deciding_verdict(game));
        // An unfinished game has shown no fault, and a mixed one has shown that it can play well.
        if of_game == of_function
            || of_game == Verdict::Unfinished
            || of_game == Verdict::Mixed && has_modes
        {
            return Self { difference: None, game_counts: false };
        }
        // The game may have chosen a weak mode for us. And it need not reach a function's fault.
        let may_be_a_mode = of_game == Verdict::Mixed || of_game == Verdict::Beatable && has_modes;
        let function_is_a_mode = game_has_modes && of_function == Verdict::Beatable;
        Self {
            difference: Some(format!(
                "Its function is {of_function}, but its game as it is played is {of_game}."
            )),
            game_counts: !may_be_a_mode && (of_game < of_function || function_is_a_mode),
        }
    }
}
