//! What playing a console has shown.

use super::{faults, game_and_lesson, label_and_mode, verdict};
use crate::core::exact::Verdict;
use crate::kits::Kit;
use crate::players::Transcript;
use crate::players::console::GamesPlayed;
use crate::study::Finding;
use crate::text::{counted, indented, join, paragraph, quoted};
use crate::view::text::framing::game_and_rules;

/// A longer transcript is shown by its end. The field `transcript` has all of it.
const MOST_LINES: usize = 60;

const CAVEAT: &str = "A console is judged by the games that were played. They can show a fault, \
                      but cannot prove that there is none.";

/// The findings on one console.
pub(super) fn findings(kit: &dyn Kit, findings: &[Finding]) -> Vec<String> {
    let mut parts = Vec::new();
    for finding in findings {
        parts.push(match finding.played() {
            Some(played) if played.games > 0 => in_full(kit, finding, played),
            _ => unjudged(kit, finding),
        });
    }
    parts.dedup();
    let Some(first) = findings[0].played().filter(|played| played.games > 0) else { return parts };

    let mut notes = Vec::new();
    let mut all_flags =
        Vec::from_iter(findings.iter().filter_map(|finding| finding.read_as.as_ref()));
    all_flags.dedup();
    if !all_flags.is_empty() {
        notes.push(format!("It was played as with {}.", join(all_flags, "; ")));
    }
    notes.extend(first.doubt.as_ref().map(|doubt| format!("Check the rules: {doubt}.")));
    if findings.iter().any(|finding| finding.game.is_none()) {
        notes.push(CAVEAT.to_owned());
    }
    if !notes.is_empty() {
        parts.push(paragraph(&notes.join(" ")));
    }
    parts
}

fn title(kit: &dyn Kit, finding: &Finding, detail: &str) -> String {
    let game = game_and_rules(&kit.setting(kit.starts()));
    paragraph(&format!("{game}: {}{detail}: {}", label_and_mode(finding), verdict(finding)))
}

fn unjudged(kit: &dyn Kit, finding: &Finding) -> String {
    let why = match finding.error {
        Some(_) => "No game could be followed, so its play was not judged. The error says why.",
        None => "The time ran out before its dialogue was understood. Give a larger --budget.",
    };
    title(kit, finding, "") + &indented("  ", why)
}

fn in_full(kit: &dyn Kit, finding: &Finding, played: &GamesPlayed) -> String {
    let detail = format!(", moving {}", finding.seat);
    let mut text = title(kit, finding, &detail) + &indented("  ", &overview(finding, played));
    if let Some(game) = &finding.game {
        let kind = match (finding.verdict, game.last_position()) {
            (Verdict::Failed, Some(end)) => format!("It broke down in position {end}, after"),
            (Verdict::Illegal, _) => "A game to an illegal move".to_owned(),
            _ => "A losing game".to_owned(),
        };
        text += &indented("  ", &format!("{kind}: {}", kit.spell_game(game)));
    }
    text += &game_and_lesson(kit, finding);
    if let Some(transcript) = &played.transcript {
        text += &screen(transcript);
    }
    text
}

/// How far the games got, and what they showed.
fn overview(finding: &Finding, played: &GamesPlayed) -> String {
    // Rounded down, so that 100% means all.
    let percent = (100.0 * played.coverage.unwrap_or(0.0)).floor();
    let mut text =
        format!("{} covered {percent}% of what can be tried.", counted(played.games, "game"));
    text += &faults(finding);
    if finding.verdict == Verdict::Mixed {
        text += " At the same heaps it errs in some games and not in others, and its errors gather \
                 in whole games: it seems to draw a mode that it does not announce.";
    }
    if let Some(why) = played.why_unread {
        text += &format!(" {} could not be read: {why}.", counted(played.unread_games, "game"));
    } else if finding.verdict == Verdict::Unfinished {
        text += " No loss was found so far; a larger --budget goes further.";
    }
    text
}

fn screen(transcript: &Transcript) -> String {
    let typed = transcript
        .typed
        .iter()
        .map(|line| if line.is_empty() { "Enter".to_owned() } else { quoted(line) });
    let mut text = String::new();
    if !transcript.typed.is_empty() {
        text += &indented("  ", &format!("We typed {}.", join(typed, ", ")));
    }
    let lines = transcript.closing_lines(MOST_LINES);
    text += if lines.len() < MOST_LINES { "  Its screen:\n" } else { "  The end of its screen:\n" };
    for line in lines {
        text += &format!("    {line}\n");
    }
    text
}
