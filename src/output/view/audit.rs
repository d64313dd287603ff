//! What audits found.

use super::{Grid, Picture, game_title, indented, paragraph, sample_caveat, verdict};
use crate::exact::{Audit, Fault, Verdict};
use crate::game::{Game, Seat};
use crate::kits::Notation;
use crate::output::columns::WrongMove;
use crate::output::figures::{chance, percent};
use crate::study::Finding;
use crate::text::{counted, grouped, join, list, squeezed};

/// Each finding in full, then all of them in a table if there are several players.
pub(crate) fn findings<G: Picture>(findings: &[Finding<G>]) -> String {
    let mut parts: Vec<String> = findings.iter().map(finding).collect();
    if findings.iter().any(|it| it.label != findings[0].label) {
        parts.push(summary(findings));
    }
    parts.extend(Some(caveat(findings)).filter(|it| !it.is_empty()));
    parts.join("\n")
}

fn finding<G: Picture>(finding: &Finding<G>) -> String {
    let Finding { label, seat, .. } = finding;
    let title = game_title::<G>(finding.heaps.as_ref());
    let word = verdict(finding.is_clean(), &finding.verdict());
    let mut text = paragraph(&format!("{title}: {label}, moving {seat}: {word}"));
    let audit = match &finding.audit {
        Ok(audit) => audit,
        Err(error) => {
            return text + &indented("  ", error.to_string().lines().next().unwrap_or(""));
        }
    };
    text += &indented("  ", &overview(audit));
    if let Some(game) = &audit.losing_game {
        let ending =
            if game.outcome().is_some() { "losing game" } else { "game to an illegal move" };
        text += &indented("  ", &format!("A shortest {ending}: {game}"));
        let names = if *seat == Seat::First { [label, "opponent"] } else { ["opponent", label] };
        text += &format!("\n{}\n", G::picture(game, names, audit.mistake_ply));
    }
    text + &lesson(audit).map(|lesson| indented("  ", &lesson)).unwrap_or_default()
}

/// How often it can lose, and in how many positions it can go wrong.
pub(crate) fn overview<G: Game>(audit: &Audit<G>) -> String {
    let worst = chance(&audit.worst_case_loss);
    let losses = match (audit.verdict, &audit.avoidable_loss) {
        _ if audit.worst_case_loss.rate() == 0.0 => "No reply leads to a loss.".to_owned(),
        (Verdict::Unbeatable, _) => {
            format!("It can lose only from starts that are already lost: {worst} at worst.")
        }
        (_, Some(avoidable)) if *avoidable != audit.worst_case_loss => format!(
            "The best opponent beats it in {worst} of games, and in {} of those that were not \
             lost from the start.",
            percent(avoidable.rate())
        ),
        _ => format!("The best opponent beats it in {worst} of games."),
    };
    let faults = [
        ("move illegally", audit.positions_with_illegal_move()),
        ("make a mistake", audit.positions_with_bad_move()),
    ];
    let faults = faults.into_iter().filter(|(_, positions)| *positions > 0);
    match list(
        faults.map(|(what, count)| format!("{what} in {}", counted(count, "position"))),
        "and",
    ) {
        none if none.is_empty() => losses,
        faults => format!("{losses} It can {faults}."),
    }
}

/// The move of the losing game that went wrong, and the better ones.
pub(crate) fn lesson<G: Notation>(audit: &Audit<G>) -> Option<String> {
    let (turn, mistake) = audit.fatal_mistake()?;
    let (_, fault) = mistake.wrong_moves.iter().find(|(wrong, _)| *wrong == turn.chosen)?;
    let (ply, chosen) = (turn.ply, turn.chosen);
    let was = match fault {
        Fault::Illegal => {
            return Some(format!("At ply {ply}, {}.", G::why_illegal(turn.position, chosen)));
        }
        Fault::DrawToLoss => "drawn",
        Fault::WinToDraw | Fault::WinToLoss => "won",
    };
    let verb = if G::HAS_HEAPS { "taking" } else { "cell" };
    Some(format!(
        "At ply {ply}, {verb} {chosen} turns a {was} position into a lost one. Better: {}.",
        list(&mistake.better_moves, "or")
    ))
}

fn summary<G: Game>(findings: &[Finding<G>]) -> String {
    let mut grid =
        Grid::new(["strategy", "seat", "verdict", ">mistakes", ">illegal", ">worst-case loss"]);
    for finding in findings {
        let figures = finding.audit.as_ref().ok().map(|audit| {
            let counts = [audit.positions_with_bad_move(), audit.positions_with_illegal_move()];
            counts.map(grouped).into_iter().chain([percent(audit.worst_case_loss.rate())])
        });
        let names = [squeezed(&finding.label, 19), finding.seat.to_string(), finding.verdict()];
        grid.row(names.into_iter().chain(figures.into_iter().flatten()));
    }
    grid.to_string()
}

/// A strategy that failed has no rows, which must not read as having no mistakes.
pub(crate) fn wrong_moves<G: Game>(rows: &[WrongMove<G>], findings: &[Finding<G>]) -> String {
    let failed = findings.iter().filter(|it| it.audit.is_err());
    let failed: Vec<_> = failed.map(|it| format!("{} moving {}", it.label, it.seat)).collect();
    let text = match rows {
        [] if failed.is_empty() => "No wrong move was found.\n".to_owned(),
        [] => String::new(),
        rows => wrong_move_grid(rows),
    };
    let failed =
        (!failed.is_empty()).then(|| format!("The audit failed for {}.", list(failed, "and")));
    text + &failed.map(|it| paragraph(&it)).unwrap_or_default() + &caveat(findings)
}

fn wrong_move_grid<G: Game>(rows: &[WrongMove<G>]) -> String {
    let mut grid = Grid::new(["strategy", "seat", ">position", ">move", "fault", "better moves"]);
    for (finding, mistake, chosen, fault) in rows {
        let better = match &mistake.better_moves[..] {
            // In a lost position, every legal move is as good as any other.
            [first, .., last] if mistake.better_moves.len() > 9 => format!("{first} to {last}"),
            moves => join(moves, " "),
        };
        grid.row([
            squeezed(&finding.label, 19),
            finding.seat.to_string(),
            mistake.position.to_string(),
            chosen.to_string(),
            fault.to_string(),
            better,
        ]);
    }
    grid.to_string()
}

fn caveat<G: Game>(findings: &[Finding<G>]) -> String {
    sample_caveat(findings.iter().filter(|it| it.audit.is_ok()).find_map(|it| it.sampling))
}
