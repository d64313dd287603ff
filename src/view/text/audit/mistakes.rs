//! The wrong moves that audits found, the costliest first.

use super::{label_and_mode, sampling_of};
use crate::core::exact::{Fault, Mistake};
use crate::kits::Kit;
use crate::study::audit::{CostlyMistake, Mistakes, Weighed};
use crate::text::{bold, counted, indented, paragraph, percent};
use crate::view::figures::points;
use crate::view::text::drawing::{beside, effect, some_moves};
use crate::view::text::framing::{game_and_starts, sample_caveat};

/// For each player and seat.
const MOST_SHOWN: usize = 5;

pub(crate) fn wrong_moves(kit: &dyn Kit, found: &Mistakes) -> String {
    let mut parts =
        Vec::from_iter(found.each().map(|weighed| of_one_seat(kit, weighed, &found.opponent)));
    if found.findings.iter().any(|finding| !finding.mistakes.is_empty()) {
        let marks = if kit.board(kit.largest_start()).is_some() {
            "! is a wrong move, and * a better one. "
        } else {
            ""
        };
        parts.push(paragraph(&format!(
            "{marks}A win is 1 point, and a draw a half. --format csv lists every wrong move."
        )));
    }
    parts.join("\n") + &sample_caveat(sampling_of(&found.findings))
}

fn of_one_seat(kit: &dyn Kit, weighed: Weighed, opponent: &str) -> String {
    let finding = weighed.finding;
    let title = game_and_starts(&kit.setting(kit.starts()));
    let mut text =
        paragraph(&bold(&format!("{title}: {}, moving {}", label_and_mode(finding), finding.seat)));
    // A strategy that failed has no rows, which must not read as having no mistakes.
    if finding.error.is_some() {
        text += "  The audit failed.\n";
    } else if finding.mistakes.is_empty() {
        text += "  No wrong move was found.\n";
    }
    if finding.mistakes.is_empty() {
        return text;
    }
    let costliest = weighed.costliest(kit);
    text += &indented(
        "  ",
        &format!(
            "It can go wrong in {}. Against {opponent}, that costs it {} points a game.",
            counted(finding.mistakes.len() as u64, "position"),
            points(costliest.iter().map(|one| one.cost).sum())
        ),
    );
    for one in costliest.iter().take(MOST_SHOWN) {
        let Mistake { position, better_moves, .. } = &one.mistake;
        text += "\n";
        text += &beside(kit, *position, &one.wrong_moves(), better_moves, &sentences(kit, one));
    }
    if let Some(others) = costliest.get(MOST_SHOWN..).filter(|others| !others.is_empty()) {
        let positions =
            counted(others.iter().map(|one| one.positions).sum::<u64>(), "more position");
        text += &format!(
            "\n  And {positions}, for {} points.\n",
            points(others.iter().map(|one| one.cost).sum())
        );
    }
    text
}

pub(crate) fn sentences(kit: &dyn Kit, one: &CostlyMistake) -> Vec<String> {
    let Mistake { position, wrong_moves, better_moves } = &one.mistake;
    let alike = if one.positions > 1 {
        format!(", with {}", counted(one.positions - 1, "symmetric position"))
    } else {
        String::new()
    };
    let mut sentences =
        vec![format!("{} points, in {} of games{alike}.", points(one.cost), percent(one.chance))];
    for fault in [Fault::Illegal, Fault::WinToLoss, Fault::WinToDraw, Fault::DrawToLoss] {
        let moves = Vec::from_iter(
            wrong_moves.iter().filter(|wrong| wrong.1 == fault).map(|wrong| wrong.0),
        );
        if !moves.is_empty() {
            sentences.push(format!(
                "Playing {} {}.",
                some_moves(kit, *position, &moves),
                effect(fault)
            ));
        }
    }
    sentences.push(format!("Better: {}.", some_moves(kit, *position, better_moves)));
    sentences
}
