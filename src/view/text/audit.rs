//! What audits found.

use super::console;
use super::remarks::{WORST_CASE_ERRS_HIGH, sample_caveat};
use super::titles::game_and_starts;
use crate::core::agent::Sampling;
use crate::core::error::FailureKind;
use crate::core::exact::{Audit, Fault, Mistake, Verdict};
use crate::core::game::{Game, Record, Seat, Turn};
use crate::kits::Kit;
use crate::players::PlayerError;
use crate::study::{AuditRow, Audited, Finding};
use crate::text::grid::{Grid, left, right};
use crate::text::{counted, green_or_red, grouped, indented, list, paragraph, squeezed};
use crate::view::figures::{chance, percent_or_rough};

/// Each finding in full, then all of them in a table if there are several players.
pub(crate) fn findings<G: Game>(kit: &dyn Kit<G>, players: &[Audited<G>]) -> String {
    let mut parts = Vec::new();
    for player in players {
        match player {
            Audited::Console(findings) => parts.extend(console::findings(kit, findings)),
            Audited::Strategy(findings) => {
                for seats in findings.chunk_by(is_same_failure) {
                    parts.push(match &seats[0].audit {
                        Ok(audit) => in_full(kit, &seats[0], audit),
                        Err(error) => failure(kit, seats, error),
                    });
                }
            }
        }
    }
    let rows: Vec<AuditRow<G>> = players.iter().flat_map(Audited::rows).collect();
    if players.len() > 1 {
        parts.push(summary(&rows));
    }
    if let Some(sampling) = sampling_of(&rows) {
        let mut caveat = sample_caveat(Some(sampling));
        if rows.iter().filter_map(|row| row.strategy()).any(has_sampled_loss) {
            caveat += &paragraph(WORST_CASE_ERRS_HIGH);
        }
        parts.push(caveat);
    }
    parts.join("\n")
}

/// How the agents were sampled, if any was audited.
pub(super) fn sampling_of<G: Game>(rows: &[AuditRow<G>]) -> Option<Sampling> {
    rows.iter().filter(|row| row.audit().is_some()).find_map(|row| row.sampling())
}

/// A row's seat, with its mode if it has one.
pub(super) fn seat_and_mode<G: Game>(row: AuditRow<G>) -> String {
    match row.console().and_then(|finding| finding.mode.as_ref()) {
        Some(mode) => format!("{}, {}", row.seat(), squeezed(mode, 9)),
        None => row.seat().to_string(),
    }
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
        text += &drawn(kit, AuditRow::Strategy(finding), game, audit.mistake_ply);
    }
    if let Some(lesson) = lesson(kit, audit) {
        text += &indented("  ", &lesson);
    }
    text
}

pub(super) fn drawn<G: Game>(
    kit: &dyn Kit<G>,
    finding: AuditRow<G>,
    game: &Record<G>,
    mistake_ply: Option<usize>,
) -> String {
    let names = match finding.seat() {
        Seat::First => [finding.label(), "opponent"],
        Seat::Second => ["opponent", finding.label()],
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
            return text + &drawn(kit, AuditRow::Strategy(finding), game, None);
        }
    }
    text + &indented("  ", &format!("{what}, so its play was not judged. The error says why."))
}

/// How often it can lose, and in how many positions it can go wrong.
pub(crate) fn overview<G: Game>(audit: &Audit<G>, sampling: Option<Sampling>) -> String {
    let losses = losses(audit, sampling);
    match faults((audit.positions_with_bad_move(), audit.positions_with_illegal_move())) {
        Some(faults) => format!("{losses} It can {faults}."),
        None => losses,
    }
}

/// What it can do wrong, given in how many positions it can move badly and illegally.
pub(super) fn faults((bad, illegal): (u64, u64)) -> Option<String> {
    let mut faults = Vec::new();
    for (fault, positions) in [("move illegally", illegal), ("make a mistake", bad)] {
        if positions > 0 {
            faults.push(format!("{fault} in {}", counted(positions, "position")));
        }
    }
    (!faults.is_empty()).then(|| list(faults, "and"))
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
        avoidable
            if audit.verdict == Verdict::Beatable
                && avoidable.as_ref().is_none_or(|loss| loss.rate() == 0.0) =>
        {
            format!(
                "It loses only from starts that are already lost, which make up its worst case, \
             {worst}. But there it can lose even after the opponent has handed it the game."
            )
        }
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
    lesson_of(kit, turn, mistake)
}

pub(super) fn lesson_of<G: Game>(
    kit: &dyn Kit<G>,
    turn: Turn<G>,
    mistake: &Mistake<G>,
) -> Option<String> {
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

fn summary<G: Game>(rows: &[AuditRow<G>]) -> String {
    let mut grid = Grid::new([
        left("strategy"),
        left("seat"),
        left("verdict"),
        right("mistakes"),
        right("illegal"),
        right("avoidable loss"),
    ]);
    for &row in rows {
        let mut cells = vec![squeezed(row.label(), 19), seat_and_mode(row), row.verdict()];
        if let Some((bad, illegal)) = row.mistake_counts() {
            cells.extend([grouped(bad), grouped(illegal)]);
        }
        if let Some(avoidable) = row.audit().and_then(|audit| audit.avoidable_loss.as_ref()) {
            cells.push(percent_or_rough(3, avoidable.rate(), row.sampling()));
        }
        grid.row(cells);
    }
    grid.to_string()
}
