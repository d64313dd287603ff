//! What audits found.

use super::remarks::{WORST_CASE_ERRS_HIGH, sample_caveat};
use super::titles::game_and_starts;
use crate::agent::Sampling;
use crate::error::FailureKind;
use crate::exact::{Audit, Fault, Verdict};
use crate::game::{Game, Record, Seat};
use crate::kits::Kit;
use crate::output::figures::{chance, percent_or_rough};
use crate::players::PlayerError;
use crate::study::Finding;
use crate::text::grid::{Grid, left, right};
use crate::text::{counted, green_or_red, grouped, indented, list, paragraph, squeezed};

/// Each finding in full, then all of them in a table if there are several players.
pub(crate) fn findings<G: Game>(kit: &dyn Kit<G>, findings: &[Finding<G>]) -> String {
    let mut parts = Vec::new();
    for seats in findings.chunk_by(is_same_failure) {
        parts.push(match &seats[0].audit {
            Ok(audit) => in_full(kit, &seats[0], audit),
            Err(error) => failure(kit, seats, error),
        });
    }
    if findings.iter().any(|finding| finding.label != findings[0].label) {
        parts.push(summary(findings));
    }
    if let Some(sampling) = sampling_of(findings) {
        let mut caveat = sample_caveat(Some(sampling));
        if findings.iter().any(has_sampled_loss) {
            caveat += &paragraph(WORST_CASE_ERRS_HIGH);
        }
        parts.push(caveat);
    }
    parts.join("\n")
}

/// How the agents were sampled, if any was audited.
pub(super) fn sampling_of<G: Game>(findings: &[Finding<G>]) -> Option<Sampling> {
    findings.iter().filter(|finding| finding.audit.is_ok()).find_map(|finding| finding.sampling)
}

/// Whether a worst case is shown that rests on a sample.
pub(crate) fn has_sampled_loss<G: Game>(finding: &Finding<G>) -> bool {
    finding.sampling.is_some() && finding.audit.is_ok() && !finding.is_clean()
}

fn in_full<G: Game>(kit: &dyn Kit<G>, finding: &Finding<G>, audit: &Audit<G>) -> String {
    let Finding { label, seat, sampling, .. } = finding;
    let title = game_and_starts(&kit.setting(kit.starts()));
    let verdict = green_or_red(finding.is_clean(), &finding.verdict());
    let mut text = paragraph(&format!("{title}: {label}, moving {seat}: {verdict}"));
    text += &indented("  ", &overview(audit, *sampling));
    if let Some(game) = &audit.losing_game {
        let kind = if game.outcome().is_some() { "losing game" } else { "game to an illegal move" };
        text += &indented("  ", &format!("A shortest {kind}: {}", kit.spell_game(game)));
        text += &drawn(kit, finding, game, audit.mistake_ply);
    }
    if let Some(lesson) = lesson(kit, audit) {
        text += &indented("  ", &lesson);
    }
    text
}

fn drawn<G: Game>(
    kit: &dyn Kit<G>,
    finding: &Finding<G>,
    game: &Record<G>,
    mistake_ply: Option<usize>,
) -> String {
    let names = match finding.seat {
        Seat::First => [&finding.label, "opponent"],
        Seat::Second => ["opponent", &finding.label],
    };
    format!("\n{}\n", kit.draw_game(game, names, mistake_ply))
}

fn is_same_failure<G: Game>(one: &Finding<G>, other: &Finding<G>) -> bool {
    one.label == other.label && one.error().is_some() && one.error() == other.error()
}

/// A failure, once for all the seats that it ended. Its message has gone to standard error.
fn failure<G: Game>(kit: &dyn Kit<G>, seats: &[Finding<G>], error: &PlayerError) -> String {
    let title = game_and_starts(&kit.setting(kit.starts()));
    let seat = if let [only] = seats { format!(", moving {}", only.seat) } else { String::new() };
    let verdict = green_or_red(false, "failed");
    let mut text = paragraph(&format!("{title}: {}{seat}: {verdict}", seats[0].label));
    let what = match error.failure() {
        FailureKind::NotLoaded => "It could not be loaded",
        FailureKind::NotUnderstood => "It was not understood",
        FailureKind::Crashed => "It crashed",
        FailureKind::TimedOut => "It ran out of time",
    };
    for finding in seats {
        if let Some(game) = &finding.failure_game
            && let Some(position) = game.last_position()
        {
            let mut sentence = format!("{what} in position {position}, moving {}", finding.seat);
            if game.moves().is_empty() {
                return text + &indented("  ", &(sentence + ", before any move."));
            }
            sentence += &format!(". A shortest game that leads there: {}", kit.spell_game(game));
            text += &indented("  ", &sentence);
            return text + &drawn(kit, finding, game, None);
        }
    }
    text + &indented("  ", &format!("{what}, so its play was not judged. The error says why."))
}

/// How often it can lose, and in how many positions it can go wrong.
pub(crate) fn overview<G: Game>(audit: &Audit<G>, sampling: Option<Sampling>) -> String {
    let mut faults = Vec::new();
    for (fault, positions) in [
        ("move illegally", audit.positions_with_illegal_move()),
        ("make a mistake", audit.positions_with_bad_move()),
    ] {
        if positions > 0 {
            faults.push(format!("{fault} in {}", counted(positions, "position")));
        }
    }
    let losses = losses(audit, sampling);
    if faults.is_empty() { losses } else { format!("{losses} It can {}.", list(faults, "and")) }
}

fn losses<G: Game>(audit: &Audit<G>, sampling: Option<Sampling>) -> String {
    if audit.worst_case_loss.rate() == 0.0 {
        return "No reply leads to a loss.".to_owned();
    }
    let worst = chance(&audit.worst_case_loss, sampling);
    if audit.verdict == Verdict::Unbeatable {
        return format!(
            "It loses no game that it need not lose. Starts that are already lost make up its \
             worst case, {worst}."
        );
    }
    match &audit.avoidable_loss {
        Some(avoidable) if *avoidable != audit.worst_case_loss => format!(
            "The best opponent beats it in {} of the games that it need not lose. With the starts \
             that are already lost, that is {worst}.",
            percent_or_rough(3, avoidable.rate(), sampling)
        ),
        _ => format!("The best opponent beats it in {worst} of games."),
    }
}

/// The move of the losing game that went wrong, and the better ones.
pub(crate) fn lesson<G: Game>(kit: &dyn Kit<G>, audit: &Audit<G>) -> Option<String> {
    let (turn, mistake) = audit.fatal_mistake()?;
    let (_, fault) = mistake.wrong_moves.iter().find(|(wrong, _)| *wrong == turn.chosen)?;
    let was = match fault {
        Fault::Illegal => {
            let why = kit.why_illegal(turn.position, turn.chosen);
            return Some(format!("At ply {}, {why}.", turn.ply));
        }
        Fault::DrawToLoss => "drawn",
        Fault::WinToDraw | Fault::WinToLoss => "won",
    };
    Some(format!(
        "At ply {}, {} turns a {was} position into a lost one. Better: {}.",
        turn.ply,
        kit.name_move(turn.position, turn.chosen),
        list(kit.spell_moves(turn.position, &mistake.better_moves), "or")
    ))
}

fn summary<G: Game>(findings: &[Finding<G>]) -> String {
    let mut grid = Grid::new([
        left("strategy"),
        left("seat"),
        left("verdict"),
        right("mistakes"),
        right("illegal"),
        right("avoidable loss"),
    ]);
    for finding in findings {
        let mut cells =
            vec![squeezed(&finding.label, 19), finding.seat.to_string(), finding.verdict()];
        if let Ok(audit) = &finding.audit {
            cells.push(grouped(audit.positions_with_bad_move()));
            cells.push(grouped(audit.positions_with_illegal_move()));
            if let Some(avoidable) = &audit.avoidable_loss {
                cells.push(percent_or_rough(3, avoidable.rate(), finding.sampling));
            }
        }
        grid.row(cells);
    }
    grid.to_string()
}
