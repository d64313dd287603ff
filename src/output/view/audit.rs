//! What audits found.

use super::remarks::{WORST_CASE_ERRS_HIGH, sample_caveat};
use super::titles::game_and_starts;
use crate::agent::Sampling;
use crate::exact::{Audit, Fault, Verdict};
use crate::game::{Game, Seat};
use crate::kits::Kit;
use crate::output::figures::{chance, percent_or_rough};
use crate::study::Finding;
use crate::text::grid::{Grid, left, right};
use crate::text::{counted, green_or_red, grouped, indented, list, paragraph, squeezed};

/// Each finding in full, then all of them in a table if there are several players.
pub(crate) fn findings<G: Game>(kit: &dyn Kit<G>, findings: &[Finding<G>]) -> String {
    let mut parts: Vec<String> = findings.iter().map(|finding| in_full(kit, finding)).collect();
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

fn in_full<G: Game>(kit: &dyn Kit<G>, finding: &Finding<G>) -> String {
    let Finding { label, seat, sampling, .. } = finding;
    let title = game_and_starts(&kit.setting(kit.starts()));
    let verdict = green_or_red(finding.is_clean(), &finding.verdict());
    let mut text = paragraph(&format!("{title}: {label}, moving {seat}: {verdict}"));
    let audit = match &finding.audit {
        Ok(audit) => audit,
        Err(error) => {
            return text + &indented("  ", error.to_string().lines().next().unwrap_or(""));
        }
    };
    text += &indented("  ", &overview(audit, *sampling));
    if let Some(game) = &audit.losing_game {
        let kind = if game.outcome().is_some() { "losing game" } else { "game to an illegal move" };
        text += &indented("  ", &format!("A shortest {kind}: {}", kit.spell_game(game)));
        let names = if *seat == Seat::First { [label, "opponent"] } else { ["opponent", label] };
        text += &format!("\n{}\n", kit.draw_game(game, names, audit.mistake_ply));
    }
    if let Some(lesson) = lesson(kit, audit) {
        text += &indented("  ", &lesson);
    }
    text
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
        return format!("It can lose only from starts that are already lost: {worst} at worst.");
    }
    match &audit.avoidable_loss {
        Some(avoidable) if *avoidable != audit.worst_case_loss => format!(
            "The best opponent beats it in {worst} of games, and in {} of those that were not \
             lost from the start.",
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
        right("worst-case loss"),
    ]);
    for finding in findings {
        let mut cells =
            vec![squeezed(&finding.label, 19), finding.seat.to_string(), finding.verdict()];
        if let Ok(audit) = &finding.audit {
            cells.push(grouped(audit.positions_with_bad_move()));
            cells.push(grouped(audit.positions_with_illegal_move()));
            cells.push(percent_or_rough(3, audit.worst_case_loss.rate(), finding.sampling));
        }
        grid.row(cells);
    }
    grid.to_string()
}
