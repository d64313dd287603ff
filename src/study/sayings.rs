//! Three things that are commonly said of these strategies, each with a computed verdict.

use super::{Claim, Finding, Verification, WinRates};
use crate::game::Outcome;
use crate::games::{Heap, Heaps, Tris};
use crate::text::{counted, grouped, join, list};

pub(crate) struct Saying {
    pub claim: String,
    pub holds: bool,
    pub evidence: String,
}

impl Saying {
    /// The Nim claim.
    pub fn smart_rarely_loses(found: &Verification) -> Self {
        let search = match found.heaps_where(|it| it.can_lose()) {
            _ if !found.holds() => "refutes it".to_owned(),
            Some(heaps) => format!("finds a loss from {}", heaps.in_words("and")),
            None => "finds no loss".to_owned(),
        };
        let mut evidence = vec![format!("A search over every reply {search}.")];
        evidence.extend(found.objections());
        evidence.extend(found.safe_heaps());
        Self {
            claim: found.claim.about(&found.label),
            holds: found.holds(),
            evidence: evidence.join(" "),
        }
    }

    /// Decided by the exact chances in `rows`, which are `smart` against itself from each heap.
    pub fn the_rule_beats_smart(claim: &Claim, rows: &[(Heap, &WinRates)]) -> Self {
        let is_certain = |row: &WinRates| row.exact(Outcome::SecondWins) == Some(0.0);
        let holds = rows.iter().all(|(heap, row)| is_certain(row) != claim.says_can_lose(*heap));

        let describe = |certain: bool, verb: &str| {
            let these = || rows.iter().filter(move |(_, row)| is_certain(row) == certain);
            let heaps = Heaps::of(these().map(|(heap, _)| *heap))?;
            let sum = |count: fn(&WinRates) -> u64| -> u128 {
                these().map(|(_, row)| u128::from(count(row))).sum()
            };
            let won = grouped(sum(|row| row.tally.count(Outcome::FirstWins)));
            let games = counted(sum(|row| row.tally.games()), "game");
            let heaps = heaps.in_words("and");
            Some(format!("From {heaps} the first mover {verb}, and won {won} of {games}."))
        };
        let evidence = [describe(true, "is certain to win"), describe(false, "cannot force a win")];
        let but = claim.losing.as_ref().map(|heaps| format!(" but {}", heaps.in_words("and")));
        Self {
            claim: format!(
                "Starting from {}, a first mover who knows the rule beats smart from every heap{}",
                claim.marbles(),
                but.unwrap_or_default()
            ),
            holds,
            evidence: join(evidence.into_iter().flatten(), " "),
        }
    }

    /// Decided by `findings`, which are the audits of `weighted-product`.
    pub fn win_block_random_is_best(findings: &[Finding<Tris>]) -> Self {
        let audits = || findings.iter().filter_map(|it| Some((it.seat, it.audit.as_ref().ok()?)));
        let mistakes: usize = audits().map(|(_, audit)| audit.mistakes.len()).sum();
        let mut evidence = format!(
            "That is weighted-product, and it can play a worse move in {}.",
            counted(mistakes as u64, "position")
        );

        let losses = audits().filter_map(|(seat, audit)| {
            Some((seat, audit.losing_game.as_ref()?, audit.fatal_mistake()?))
        });
        if let Some((seat, game, (turn, mistake))) = losses.min_by_key(|it| it.1.moves().len()) {
            evidence += &format!(
                " Moving {seat}, it can answer the board {} with cell {} where only {} would do, and lose the \
                 game {game}.",
                turn.position,
                turn.chosen,
                list(&mistake.better_moves, "or"),
            );
        }
        Self {
            claim: "In Tris, 'win, else block, else random' always plays the best move".to_owned(),
            holds: mistakes == 0,
            evidence,
        }
    }
}
