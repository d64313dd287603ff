//! One game's audits, with the user's own strategies first.

use askama::Template;

use crate::core::game::Seat;
use crate::kits::Kit;
use crate::report::chapter::Chapter;
use crate::study::Finding;
use crate::text::grouped;
use crate::view::figures::percent_or_rough;
use crate::view::html::GamePicture;
use crate::view::text::audit::{has_sampled_loss, lesson};
use crate::view::text::framing::{WORST_CASE_ERRS_LOW, game_and_starts};

#[derive(Template)]
#[template(path = "report/audits.html")]
pub(super) struct AuditsSection {
    title: String,
    game: &'static str,
    players: Vec<AuditedPlayer>,
    caveat: Option<&'static str>,
}

struct AuditedPlayer {
    label: String,
    /// Its place among the explorer's players.
    number: usize,
    seats: Vec<SeatRow>,
}

/// A player that failed has only its seat and verdict.
#[derive(Default)]
struct SeatRow {
    seat: String,
    verdict: String,
    is_clean: bool,
    method: String,
    avoidable_loss: String,
    mistakes: String,
    lesson: String,
    losing_game: Option<GamePicture>,
}

impl AuditsSection {
    pub fn new(chapter: &Chapter) -> Self {
        let mut by_player: Vec<_> = chapter.findings_by_player().enumerate().collect();
        by_player.sort_by_key(|(_, findings)| !chapter.is_own(&findings[0].label));
        let audited = |(number, findings): (usize, &[Finding])| AuditedPlayer {
            number,
            label: findings[0].label.clone(),
            seats: findings.iter().map(|finding| SeatRow::new(chapter.kit, finding)).collect(),
        };
        let needs_caveat = chapter.findings.iter().any(has_sampled_loss);
        Self {
            game: chapter.kit.about().name,
            title: game_and_starts(&chapter.tournament.setting),
            players: by_player.into_iter().map(audited).collect(),
            caveat: if needs_caveat { Some(WORST_CASE_ERRS_LOW) } else { None },
        }
    }
}

impl AuditedPlayer {
    fn can_lose(&self) -> bool {
        self.seats.iter().any(|row| row.losing_game.is_some())
    }
}

impl SeatRow {
    fn new(kit: &dyn Kit, finding: &Finding) -> Self {
        let mut row = Self {
            seat: finding.seat.to_string(),
            verdict: finding.verdict.to_string(),
            is_clean: finding.verdict.is_sound(),
            ..Self::default()
        };
        let Some(counts) = finding.counts else { return row };
        if let Some(sampling) = finding.sampling() {
            row.method = format!("sample of {} per position", sampling.samples);
        }
        row.avoidable_loss = match &finding.avoidable_loss {
            Some(loss) => percent_or_rough(3, loss.rate(), finding.sampling()),
            None => "every start is lost".to_owned(),
        };
        row.mistakes = grouped(counts.with_bad_move);
        row.lesson = lesson(kit, finding).unwrap_or_default();
        row.losing_game = losing_game(kit, finding);
        row
    }
}

pub(super) fn losing_game(kit: &dyn Kit, finding: &Finding) -> Option<GamePicture> {
    let players = match finding.seat {
        Seat::First => ["strategy", "opponent"],
        Seat::Second => ["opponent", "strategy"],
    };
    let picture = GamePicture::new(kit, finding.losing_game()?, players);
    Some(picture.with_note(finding.mistake_ply, "mistake"))
}
