//! A third game in one file, which gets simulation, exact odds and an audit from the library.
//!
//! In subtract-a-square, each player takes 1, 4, 9, 16, … counters, and whoever takes the last
//! one wins. Run it with `cargo run --release --example subtract_a_square`.

use nimtris::{
    Choice, Error, Game, Matchup, Move, Moves, Outcome, Random, Run, Seat, Starts, Strategy, Value,
    audit, odds, simulate,
};

/// The rules. Move `n` takes `n × n` counters.
#[derive(Clone, Copy, Debug)]
pub struct SubtractASquare;

impl Game for SubtractASquare {
    type Position = u32;

    fn code(counters: u32) -> u64 {
        counters.into()
    }

    fn ended(counters: u32) -> Option<Value> {
        (counters == 0).then_some(Value::Loss)
    }

    fn legal(counters: u32) -> Moves {
        Moves::range(1..=counters.isqrt())
    }

    fn play_unchecked(counters: u32, side: Move) -> u32 {
        counters - side.number().pow(2)
    }
}

/// Takes the largest square that fits.
struct Greedy;

impl Strategy<SubtractASquare> for Greedy {
    fn choose(&self, counters: u32) -> Choice<'_> {
        Choice::only(Move::new(counters.isqrt()))
    }
}

fn main() -> Result<(), Error> {
    let starts = Starts::new(1..=40).expect("the range is not empty");
    let matchup = Matchup::new(&Greedy, &Random, &starts);

    let played = simulate(&matchup, &Run::new(1_000_000))?.rate(Outcome::FirstWins);
    let exact = odds(&matchup)?.chance(Outcome::FirstWins).rate();
    println!(
        "Greedy beats random in {played:.4} of a million games; its exact chance is {exact:.4}."
    );

    let found = audit(&Greedy, Seat::First, &starts)?;
    println!("Against any opponent it is {}.", found.verdict);
    if let Some(game) = found.losing_game {
        println!("From {} it can lose by the squares of {game}.", game.start());
    }
    Ok(())
}
