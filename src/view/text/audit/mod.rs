//! What audits found.

use super::drawing::{draw_game, effect, name_move};
use super::framing::{WORST_CASE_ERRS_LOW, game_and_starts, sample_caveat};
use crate::core::agent::Sampling;
use crate::core::error::FailureKind;
use crate::core::exact::{Chance, Fault, MissedWin, Verdict};
use crate::core::game::Seat;
use crate::core::text::quoted;
use crate::kits::Kit;
use crate::players::PlayerError;
use crate::study::Finding;
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, counted, green_or_red, grouped, indented, list, paragraph, squeezed};
use crate::view::figures::{chance, percent_or_rough};

/// Each finding in full, then all of them in a table if there are several players.
pub(crate) fn findings(kit: &dyn Kit, findings: &[Finding]) -> String {
    let mut parts = Vec::new();
    for of_player in Finding::by_player(findings) {
        if of_player[0].played().is_some() {
            parts.extend(console::findings(kit, of_player));
            continue;
        }
        for seats in of_player.chunk_by(|a, b| a.error.is_some() && a.error == b.error) {
            parts.push(match &seats[0].error {
                None => in_full(kit, &seats[0]),
                Some(error) => failure(kit, seats, error),
            });
        }
    }
    if Finding::by_player(findings).count() > 1 {
        parts.push(summary(findings));
    }
    if let Some(sampling) = sampling_of(findings) {
        let mut caveat = sample_caveat(Some(sampling));
        if findings.iter().any(has_sampled_loss) {
            caveat += &paragraph(WORST_CASE_ERRS_LOW);
        }
        parts.push(caveat);
    }
    parts.join("\n")
}

/// How the agents were sampled, if any was audited.
fn sampling_of(findings: &[Finding]) -> Option<Sampling> {
    findings.iter().filter(|finding| finding.error.is_none()).find_map(Finding::sampling)
}

/// A finding's seat, with its mode if it has one.
fn seat_and_mode(finding: &Finding) -> String {
    match &finding.mode {
        Some(mode) => format!("{}, {}", finding.seat, squeezed(mode, 9)),
        None => finding.seat.to_string(),
    }
}

pub(crate) fn label_and_mode(finding: &Finding) -> String {
    match &finding.mode {
        Some(mode) => format!("{} in mode {}", finding.label, quoted(mode)),
        None => finding.label.clone(),
    }
}

/// Whether a worst case is shown that rests on a sample.
pub(crate) fn has_sampled_loss(finding: &Finding) -> bool {
    finding.sampling().is_some_and(|sampling| sampling.samples > 1)
        && finding.error.is_none()
        && !finding.verdict.is_sound()
}

fn in_full(kit: &dyn Kit, finding: &Finding) -> String {
    let (label, seat) = (label_and_mode(finding), finding.seat);
    let title = game_and_starts(&kit.setting(kit.starts()));
    let mut text = paragraph(&format!("{title}: {label}, moving {seat}: {}", verdict(finding)));
    text += &indented("  ", &(losses(finding) + &faults(finding)));
    text += &missed_wins(kit, finding);
    if let Some(game) = &finding.game {
        let kind = if game.outcome().is_some() { "losing game" } else { "game to an illegal move" };
        text += &indented("  ", &format!("A shortest {kind}: {}", kit.spell_game(game)));
    }
    text + &game_and_lesson(kit, finding)
}

/// A line with an example, or nothing if it takes every win at once.
fn missed_wins(kit: &dyn Kit, finding: &Finding) -> String {
    let (Some(counts), Some(MissedWin { position, chosen, winning })) =
        (finding.counts, finding.missed_win)
    else {
        return String::new();
    };
    let sentence = format!(
        "In {} it may pass over a win in one move: in {position} it may play {}, where {} wins.",
        counted(counts.with_missed_win, "position"),
        kit.spell_move(position, chosen),
        kit.spell_move(position, winning)
    );
    indented("  ", &sentence)
}

fn verdict(finding: &Finding) -> String {
    match finding.verdict {
        Verdict::Unfinished => bold("unfinished"),
        verdict => green_or_red(verdict.is_sound(), &verdict.to_string()),
    }
}

/// The finding's game as a picture, and what went wrong in it. It is empty if there is no game.
fn game_and_lesson(kit: &dyn Kit, finding: &Finding) -> String {
    let Some(game) = &finding.game else { return String::new() };
    let names = match finding.seat {
        Seat::First => [&finding.label, "opponent"],
        Seat::Second => ["opponent", &finding.label],
    };
    let picture = format!("\n{}\n", draw_game(kit, game, names, finding.mistake_ply));
    match lesson(kit, finding) {
        Some(lesson) => picture + &indented("  ", &lesson),
        None => picture,
    }
}

/// A failure, once for all the seats that it ended. Its message has gone to standard error.
fn failure(kit: &dyn Kit, seats: &[Finding], error: &PlayerError) -> String {
    let title = game_and_starts(&kit.setting(kit.starts()));
    let seat = if let [only] = seats { format!(", moving {}", only.seat) } else { String::new() };
    let verdict = verdict(&seats[0]);
    let mut text = paragraph(&format!("{title}: {}{seat}: {verdict}", label_and_mode(&seats[0])));
    let what = match error.failure() {
        FailureKind::NotLoaded => "It could not be loaded",
        FailureKind::NotUnderstood => "It was not understood",
        FailureKind::Blocked => "It was blocked",
        FailureKind::Crashed => "It crashed",
        FailureKind::TimedOut => "It ran out of time",
    };
    for finding in seats {
        if let Some(game) = &finding.game
            && let Some(position) = game.last_position()
        {
            let mut sentence = format!("{what} in position {position}, moving {}", finding.seat);
            if game.moves().is_empty() {
                return text + &indented("  ", &(sentence + ", before any move."));
            }
            sentence += &format!(". A shortest game that leads there: {}", kit.spell_game(game));
            text += &indented("  ", &sentence);
            return text + &game_and_lesson(kit, finding);
        }
    }
    text + &indented("  ", &format!("{what}, so its play was not judged. The error says why."))
}

/// A sentence on what it can do wrong, with a space in front. It is empty if there is nothing.
fn faults(finding: &Finding) -> String {
    let counts = finding.counts.unwrap_or_default();
    let mut faults = Vec::new();
    for (fault, positions) in
        [("move illegally", counts.with_illegal_move), ("make a mistake", counts.with_bad_move)]
    {
        if positions > 0 {
            faults.push(format!("{fault} in {}", counted(positions, "position")));
        }
    }
    if faults.is_empty() { String::new() } else { format!(" It can {}.", list(faults, "and")) }
}

fn losses(finding: &Finding) -> String {
    let is_nil = |loss: &Option<Chance>| loss.as_ref().is_some_and(|loss| loss.rate() == 0.0);
    if has_sampled_loss(finding)
        && (is_nil(&finding.worst_case_loss) || is_nil(&finding.avoidable_loss))
    {
        return "It can go wrong, but too seldom for this sample to say how often.".to_owned();
    }
    let Some(worst_case) = finding.worst_case_loss.as_ref().filter(|loss| loss.rate() > 0.0) else {
        return "No reply leads to a loss.".to_owned();
    };
    let worst = chance(worst_case, finding.sampling());
    let avoidable = finding.avoidable_loss.as_ref();

    if finding.verdict.is_sound() {
        format!(
            "It loses no game that it need not lose. Starts that are already lost make up its \
             worst case, {worst}."
        )
    } else if finding.verdict == Verdict::Beatable
        && avoidable.is_none_or(|loss| loss.rate() == 0.0)
    {
        format!(
            "Starts that are already lost make up its worst case, {worst}. But from those it can \
             lose even after the opponent has handed it the game."
        )
    } else if let Some(avoidable) = avoidable
        && avoidable != worst_case
    {
        format!(
            "The best opponent beats it in {} of the games that it need not lose. With the starts \
             that are already lost, that is {worst}.",
            percent_or_rough(3, avoidable.rate(), finding.sampling())
        )
    } else {
        format!("The best opponent beats it in {worst} of games.")
    }
}

/// The move of the losing game that went wrong, and the better ones.
pub(crate) fn lesson(kit: &dyn Kit, finding: &Finding) -> Option<String> {
    let (turn, mistake) = finding.fatal_mistake()?;
    let (_, fault) = mistake.wrong_moves.iter().find(|(wrong, _)| *wrong == turn.chosen)?;
    if *fault == Fault::Illegal {
        return Some(format!(
            "At ply {}, {}.",
            turn.ply,
            kit.why_illegal(turn.position, turn.chosen)
        ));
    }
    Some(format!(
        "At ply {}, {} {}. Better: {}.",
        turn.ply,
        name_move(kit, turn.position, turn.chosen),
        effect(*fault),
        list(kit.spell_moves(turn.position, &mistake.better_moves), "or")
    ))
}

fn summary(findings: &[Finding]) -> String {
    let mut grid = Grid::new([
        left("strategy"),
        left("seat"),
        left("verdict"),
        right("mistakes"),
        right("illegal"),
        right("avoidable loss"),
    ]);
    for row in findings {
        let mut cells = vec![squeezed(&row.label, 19), seat_and_mode(row), row.verdict.to_string()];
        if let Some(counts) = row.counts {
            cells.extend([grouped(counts.with_bad_move), grouped(counts.with_illegal_move)]);
        }
        if let Some(avoidable) = &row.avoidable_loss {
            cells.push(percent_or_rough(3, avoidable.rate(), row.sampling()));
        }
        grid.row(cells);
    }
    grid.to_string()
}

mod console;
pub(crate) mod mistakes;
