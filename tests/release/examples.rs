//! The first release's examples, with an assertion for each line that they printed.

use nimtris::{
    Board, Choice, Error, Game, Matchup, Move, Moves, Outcome, Random, Run, Seat, Starts, Strategy,
    Tris, Value, WeightedProduct, audit, odds, simulate,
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

#[test]
fn the_example_of_a_strategy_gives_what_it_gave() -> Result<(), Error> {
    let starts = Starts::one(Board::EMPTY);
    let matchup = Matchup::new(&CentreFirst, &Random, &starts);

    let played = simulate(&matchup, &Run::new(10_000))?.interval(Outcome::FirstWins);
    assert_eq!(format!("{:.4} to {:.4}", played.low, played.high), "0.9501 to 0.9583");
    let exact = odds(&matchup)?;
    assert_eq!(exact.chance(Outcome::FirstWins).fraction().unwrap().to_string(), "241/252");

    let mut findings = Vec::new();
    for seat in Seat::BOTH {
        let found = audit(&CentreFirst, seat, &starts)?;
        let (game, ply) = (found.losing_game.unwrap(), found.mistake_ply.unwrap());
        findings.push(format!("{seat}: {} by {game}, ply {ply}", found.verdict));
    }
    assert_eq!(
        findings,
        ["first: beatable by 5 1 2 8 3 7 9 4, ply 5", "second: beatable by 1 5 6 4 3 2 9, ply 4"]
    );
    Ok(())
}

/// Move `n` takes `n × n` counters, and whoever takes the last one wins.
#[derive(Clone, Copy, Debug)]
struct SubtractASquare;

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

#[test]
fn the_example_of_a_game_gives_what_it_gave() -> Result<(), Error> {
    let starts = Starts::new(1..=40).expect("the range is not empty");
    let matchup = Matchup::new(&Greedy, &Random, &starts);

    let played = simulate(&matchup, &Run::new(10_000))?.rate(Outcome::FirstWins);
    let exact = odds(&matchup)?.chance(Outcome::FirstWins).rate();
    assert_eq!(format!("{played:.4} {exact:.4}"), "0.5370 0.5417");

    let found = audit(&Greedy, Seat::First, &starts)?;
    let game = found.losing_game.unwrap();
    assert_eq!(found.verdict.to_string(), "beatable");
    assert_eq!(game.outcome(), Some(Outcome::SecondWins));
    assert!(starts.positions().contains(&game.start()));
    Ok(())
}
