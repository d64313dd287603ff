//! One verdict from the audits of a strategy in its seats.

use crate::core::error::Error;
use crate::core::exact::{Audit, Auditor, Listing, Precision, UNWATCHED};
use crate::core::game::{Game, Seat, Starts};
use crate::core::strategy::Strategy;
use crate::grade::grades::{BadGame, Basis, Mode};
use crate::grade::mistakes::wrong_moves;
use crate::grade::submissions::Method;

/// A mode with no rate yet. Of equally bad games, it shows the shorter.
pub(super) fn audit_seats<G: Game>(
    strategy: &dyn Strategy<G>,
    starts: &Starts<G>,
    method: &Method,
    basis: Basis,
) -> Result<Mode<G>, Error> {
    let mut auditor = Auditor::new(starts, Precision::Floats, Listing::FatalMistake);
    let mut audits = Vec::new();
    for seat in method.seats() {
        audits.push((seat, auditor.audit(strategy, seat, UNWATCHED)?));
    }
    let badness = |(_, audit): &&(Seat, Audit<G>)| {
        let plies = audit.losing_game.as_ref().map(|game| game.moves().len());
        (audit.verdict, plies)
    };
    let (seat, worst) = audits.iter().min_by_key(badness).expect("there is always a seat");
    let mistake = worst.fatal_mistake().map(|(turn, mistake)| (turn, mistake.better_moves.clone()));
    Ok(Mode {
        bad_game: worst.losing_game.clone().map(|record| BadGame { record, seat: *seat, mistake }),
        wrong_moves: wrong_moves(audits.iter().flat_map(|(_, audit)| &audit.mistakes)),
        ..Mode::new(worst.verdict, method, basis)
    })
}
