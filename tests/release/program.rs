//! A user's program, written against the first release. It must build and pass unedited.

mod examples;

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::sync::Arc;

use nimtris::{
    Audit, Board, Cell, Chance, Choice, Engine, Error, Exploiter, Fault, Fraction, Game, Heap,
    Heaps, Interval, Mark, Matchup, Mistake, Move, Moves, Nim, Odds, Outcome, ParseBoardError,
    ParseHeapsError, Perfect, Random, Record, Run, Seat, Smart, Starts, Strategy, Tally, Tris,
    Turn, Value, Verdict, WeightedProduct, Weights, audit, odds, replay, simulate,
};

/// A third game: take one, two or three sticks, and whoever takes the last one wins.
#[derive(Clone, Copy, Debug)]
struct Sticks;

impl Game for Sticks {
    type Position = u32;

    const COUNTS_DOWN: bool = true;

    fn code(sticks: u32) -> u64 {
        sticks.into()
    }
    fn ended(sticks: u32) -> Option<Value> {
        (sticks == 0).then_some(Value::Loss)
    }
    fn legal(sticks: u32) -> Moves {
        Moves::range(1..=sticks.min(3))
    }
    fn play_unchecked(sticks: u32, taken: Move) -> u32 {
        sticks - taken.number()
    }
}

/// A strategy for any game, in which move `n` has weight `n`.
struct Rising;

impl<G: Game> Strategy<G> for Rising {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        Choice::computed(G::legal(position).iter().map(|legal| (legal, legal.number().into())))
    }
}

/// Lends out weights that it keeps.
struct Keeper(Weights);

impl Strategy<Sticks> for Keeper {
    fn choose(&self, sticks: u32) -> Choice<'_> {
        match sticks {
            1 => Choice::only(Move::new(1)),
            2 => Choice::Uniform(Moves::mask(0b110)),
            3 => Choice::Computed(Arc::new(self.0.clone())),
            _ => Choice::Weighted(&self.0),
        }
    }
}

fn summary<G: Game>(matchup: &Matchup<'_, G>) -> Result<String, Error> {
    let progress = |_games: u64| ControlFlow::Continue(());
    let run: Run<'_> = Run::new(5_000).seed(3).engine(Engine::Auto).progress(&progress);
    let tally: Tally = simulate(matchup, &run)?;
    assert_eq!(tally + Tally::default(), simulate(matchup, &run.engine(Engine::Plain))?);
    let Interval { low, high } = tally.interval(Outcome::FirstWins);
    assert!(Interval { low, high }.contains(tally.rate(Outcome::FirstWins)));

    let exact: Odds = odds(matchup)?;
    let chance: &Chance = exact.chance(Outcome::FirstWins);
    let fraction: &Fraction = chance.fraction().unwrap();
    let game: Record<G> = replay(matchup, 3, NonZeroU64::new(1_234).unwrap())?;
    let last: Turn<G> = game.turns().last().unwrap();
    Ok(format!(
        "{} of {}; {fraction}; from {}: {game}, {}, ply {} by {}",
        tally.count(Outcome::FirstWins),
        tally.games(),
        game.start(),
        game.outcome().unwrap(),
        last.ply,
        last.seat,
    ))
}

#[test]
fn a_generic_strategy_and_a_third_game_give_what_they_gave() -> Result<(), Error> {
    let sticks = Starts::<Sticks>::new(5..=7).unwrap();
    let keeper = Keeper(Weights::new([(Move::new(1), 1), (Move::new(3), 2)]));
    let boxed: Box<dyn Strategy<Sticks>> = Box::new(&keeper);
    let heaps = Starts::<Nim>::one(Heap::new(7).unwrap());
    let board = Starts::one(Board::EMPTY);
    let summaries = [
        summary(&Matchup::new(&Rising, &boxed, &sticks))?,
        summary(&Matchup::new(&Smart, &Rising, &heaps))?,
        summary(&Matchup::<Nim>::new(&Exploiter, &Perfect, &heaps))?,
        summary(&Matchup::new(&WeightedProduct, &Random, &board))?,
        summary(&Matchup::<Tris>::new(&Exploiter, &Perfect, &board))?,
    ];
    assert_eq!(summaries.join("\n"), include_str!("format-1/program.txt").trim_end());
    Ok(())
}

#[test]
fn an_audit_has_the_fields_that_it_had() -> Result<(), Error> {
    let found: Audit<Sticks> = audit(&Rising, Seat::First, &Starts::one(2))?;
    assert_eq!((found.verdict, found.mistake_ply), (Verdict::Beatable, Some(1)));
    assert_eq!(found.losing_game.unwrap().moves(), [Move::new(1), Move::new(1)]);
    let Mistake { position, wrong_moves, better_moves, .. } = &found.mistakes[0];
    assert_eq!((*position, better_moves[0]), (2, Move::new(2)));
    assert_eq!(wrong_moves[..], [(Move::new(1), Fault::WinToLoss)]);
    assert_eq!(found.worst_case_loss.rate(), 1.0 / 3.0);
    assert_eq!(found.avoidable_loss, Some(found.worst_case_loss));

    let too_many = Keeper(Weights::new([(Move::new(9), 1)]));
    match odds(&Matchup::new(&too_many, &Random, &Starts::one(4))) {
        Err(Error::IllegalMove { seat, position, attempt, .. }) => {
            assert_eq!((seat, position.as_str(), attempt.number()), (Seat::First, "4", 9));
        }
        other => panic!("{other:?}"),
    }
    Ok(())
}

#[test]
fn positions_are_read_and_written_as_they_were() -> Result<(), ParseBoardError> {
    let heaps: Result<Heaps, ParseHeapsError> = "1..1,500|7".parse();
    let heaps = heaps.unwrap();
    assert_eq!(heaps.iter().map(Heap::marbles).collect::<Vec<_>>(), [1, 7, 500]);
    assert!(heaps.contains(Heap::new(7).unwrap()) && heaps != Heaps::default());
    assert_eq!(heaps.starts().positions().len(), 3);

    let board: Board = "x---o----".parse()?;
    let centre = Cell::new(5).unwrap();
    assert_eq!((board.mark(centre), board.to_move().other()), (Some(Mark::O), Mark::O));
    assert_eq!((Cell::ALL[4], Cell::LINES[1][1].number()), (centre, 5));
    assert_eq!((Tris::play(board, centre.into()), Tris::code(board)), (None, 8_193));
    assert_eq!(Strategy::<Tris>::choose(&Perfect, board).moves().count(), 7);
    assert!(Moves::one(Move::new(1)).contains(Move::new(1)) && Moves::mask(0).is_empty());
    assert_eq!(Outcome::of(Seat::BOTH[0].other(), Value::Win.reversed()), Outcome::ALL[0]);
    Ok(())
}

/// These name no game, so they build only while each of the two strategies plays just one.
#[test]
fn the_game_is_inferred_from_a_strategy_that_plays_only_one() {
    assert_eq!(Smart.choose(Heap::new(12).unwrap()).moves().next(), Some(Move::new(5)));
    assert_eq!(WeightedProduct.choose(Board::EMPTY).moves().count(), 9);
}
