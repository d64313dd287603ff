//! The three claims, with the games that decide them drawn.

use askama::Template;

use super::audits::losing_game;
use crate::core::game::Seat;
use crate::report::claims::TestedClaim;
use crate::report::study::Report;
use crate::study::verify::StartVerdict;
use crate::text::{counted, grouped, list, rarity};
use crate::view::html::{GamePicture, PositionPicture};

#[derive(Template)]
#[template(path = "report/claims.html")]
pub(super) struct ClaimsSection<'a> {
    claims: [TestedClaim; 3],
    games_per_heap: String,
    heaps: Vec<&'a StartVerdict>,
    unseen_losses: Option<String>,
    /// Each heap from which `smart` can lose, and how.
    nim_losses: Vec<(String, GamePicture)>,
    tris_loss: Option<TrisLoss>,
}

struct TrisLoss {
    seat: Seat,
    board: PositionPicture,
    wrong: String,
    better: String,
    game: Option<GamePicture>,
}

impl<'a> ClaimsSection<'a> {
    pub fn new(report: &'a Report) -> Self {
        let heaps = report.claim.notable();
        let mut nim_losses = Vec::new();
        for row in &heaps {
            if let Some(game) = row.losing_game.as_ref().filter(|game| !game.moves().is_empty()) {
                let players = [report.claim.label.as_str(), "opponent"];
                nim_losses
                    .push((row.start.to_string(), GamePicture::new(report.nim.kit, game, players)));
            }
        }
        Self {
            claims: report.claims(),
            games_per_heap: counted(report.claim.games, "game"),
            heaps,
            unseen_losses: report.claim_view().unseen_losses(),
            nim_losses,
            tris_loss: tris_loss(report),
        }
    }

    fn count(&self, number: &u64) -> String {
        grouped(*number)
    }

    fn chance_to_lose(&self, row: &StartVerdict) -> String {
        row.loss_to_dumb.as_ref().map(|chance| rarity(chance.rate())).unwrap_or_default()
    }
}

fn tris_loss(report: &Report) -> Option<TrisLoss> {
    let (kit, finding) = (report.tris.kit, report.shortest_tris_loss()?);
    let (turn, mistake) = finding.fatal_mistake()?;
    Some(TrisLoss {
        seat: turn.seat,
        board: PositionPicture::new(kit, turn.position)
            .with_moves(turn.chosen, &mistake.better_moves),
        wrong: turn.chosen.to_string(),
        better: list(&mistake.better_moves, "or"),
        game: losing_game(kit, finding),
    })
}
