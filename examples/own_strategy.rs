//! A Tris strategy written against the library, then measured and audited.
//!
//! Run it with `cargo run --release --example own_strategy`.

use nimtris::{
    Board, Choice, Error, Game, Matchup, Move, Outcome, Random, Run, Seat, Starts, Strategy, Tris,
    WeightedProduct, audit, odds, simulate,
};

const CENTRE: Move = Move::new(5);

/// Win, else block, else the centre, else any free cell.
struct CentreFirst;

impl Strategy<Tris> for CentreFirst {
    fn choose(&self, board: Board) -> Choice<'_> {
        let usual = WeightedProduct.choose(board);
        let is_forced = usual.clone().moves().count() == 1;
        if !is_forced && Tris::legal(board).contains(CENTRE) { Choice::only(CENTRE) } else { usual }
    }
}

fn main() -> Result<(), Error> {
    let starts = Starts::one(Board::EMPTY);
    let matchup = Matchup::new(&CentreFirst, &Random, &starts);

    let played = simulate(&matchup, &Run::new(10_000_000))?.interval(Outcome::FirstWins);
    println!("It beats random in {:.4} to {:.4} of games.", played.low, played.high);
    if let Some(fraction) = odds(&matchup)?.chance(Outcome::FirstWins).fraction() {
        println!("The exact chance is {fraction}.");
    }

    for seat in Seat::BOTH {
        let found = audit(&CentreFirst, seat, &starts)?;
        println!("Moving {seat}, it is {}.", found.verdict);
        if let (Some(game), Some(ply)) = (found.losing_game, found.mistake_ply) {
            println!("  It can lose the game {game}, by a mistake at ply {ply}.");
        }
    }
    Ok(())
}
