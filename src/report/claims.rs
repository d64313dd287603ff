//! Three things that are commonly said of these strategies, each with a computed verdict.

use super::study::Report;
use crate::core::game::Outcome;
use crate::study::verify::StartVerdict;
use crate::study::{Finding, WinRates};
use crate::text::{counted, grouped, list};
use crate::view::{Columns, Field};

pub(super) struct TestedClaim {
    /// What the claim is about.
    pub question: &'static str,
    pub claim: String,
    pub holds: bool,
    pub evidence: String,
    /// A game that refutes it, in words. The page draws the game instead.
    example: Option<String>,
}

impl TestedClaim {
    pub fn columns() -> Columns<'static, Self> {
        let mut columns = Columns::<Self>::new();
        columns.add_text("claim", |row| &row.claim);
        columns.add("holds", |row| row.holds);
        columns.add("evidence", |row| match &row.example {
            Some(example) => Field::text(format!("{} {example}", row.evidence)),
            None => Field::text(&row.evidence),
        });
        columns
    }
}

impl Report<'_> {
    pub(super) fn claims(&self) -> [TestedClaim; 3] {
        [self.smart_rarely_loses(), self.the_rule_beats_smart(), self.win_block_random_is_best()]
    }

    /// Decided by the search of `verify`.
    fn smart_rarely_loses(&self) -> TestedClaim {
        let (view, holds) = (self.claim_view(), self.claim.holds());
        let search = match view.starts_where(StartVerdict::can_lose) {
            _ if !holds => "refutes it".to_owned(),
            Some(heaps) => format!("finds a loss from {}", heaps.in_words("and")),
            None => "finds no loss".to_owned(),
        };
        let mut evidence = vec![format!("A search over every reply {search}.")];
        evidence.extend(view.objections());
        evidence.extend(view.safe_starts());
        TestedClaim {
            question: "Nim: can smart lose at all?",
            claim: view.claim(),
            holds,
            evidence: evidence.join(" "),
            example: None,
        }
    }

    /// Decided by the exact chances of `smart` against itself from each heap.
    pub(super) fn the_rule_beats_smart(&self) -> TestedClaim {
        let rows = self.smart_against(&self.claim.label);
        let is_certain = |row: &WinRates| row.exact(Outcome::SecondWins) == Some(0.0);
        let mut heaps = rows.iter().zip(&self.claim.verdicts);
        let holds = heaps.all(|((_, row), verdict)| is_certain(row) != verdict.claimed_can_lose);

        let mut evidence = Vec::new();
        for (certain, verb) in [(true, "is certain to win"), (false, "cannot force a win")] {
            let (mut heaps, mut won, mut games) = (Vec::new(), 0, 0);
            for (heap, row) in rows.iter().filter(|(_, row)| is_certain(row) == certain) {
                heaps.push(*heap);
                won += u128::from(row.tally.count(Outcome::FirstWins));
                games += u128::from(row.tally.games());
            }
            if !heaps.is_empty() {
                evidence.push(format!(
                    "From {} the first mover {verb}, and won {} of {}.",
                    self.nim.kit.name_starts(&heaps).in_words("and"),
                    grouped(won),
                    counted(games, "game")
                ));
            }
        }
        let mut claim = format!(
            "Starting from {}, a first mover who knows the rule beats smart from every heap",
            self.claim_view().all_starts()
        );
        if let Some(losing) = self.claim_view().claimed() {
            claim += &format!(" but {}", losing.in_words("and"));
        }
        let question = "Nim: can you beat smart?";
        TestedClaim { question, claim, holds, evidence: evidence.join(" "), example: None }
    }

    /// Decided by the audits of `weighted-product`.
    pub(super) fn win_block_random_is_best(&self) -> TestedClaim {
        let mistakes: u64 = self
            .tris
            .classic_findings()
            .filter_map(|finding| Some(finding.counts?.with_bad_move))
            .sum();
        TestedClaim {
            question: "Tris: is weighted-product perfect?",
            claim: "In Tris, 'win, else block, else random' always plays the best move".to_owned(),
            holds: mistakes == 0,
            evidence: format!(
                "That is weighted-product, and it can play a worse move in {}.",
                counted(mistakes, "position")
            ),
            example: self.shortest_tris_loss().and_then(loss_in_words),
        }
    }

    /// The finding on `weighted-product` in the seat where it can lose soonest.
    pub(super) fn shortest_tris_loss(&self) -> Option<&Finding> {
        let with_plies = self
            .tris
            .classic_findings()
            .filter_map(|finding| Some((finding, finding.losing_game()?.moves().len())));
        with_plies.min_by_key(|&(_, plies)| plies).map(|(finding, _)| finding)
    }
}

fn loss_in_words(finding: &Finding) -> Option<String> {
    let (game, (turn, mistake)) = (finding.losing_game()?, finding.fatal_mistake()?);
    Some(format!(
        "Moving {}, it can answer the board {} with cell {} where only {} would do, and lose the \
         game {game}.",
        turn.seat,
        turn.position,
        turn.chosen,
        list(&mistake.better_moves, "or"),
    ))
}
