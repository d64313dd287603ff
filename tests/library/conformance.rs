//! One suite that every game must pass, and what happens to a game that breaks the trait's rules.

use nimtris::*;

use crate::subtract_a_square::SubtractASquare;
use crate::support::*;

fn conforms<G: Game>(starts: &Starts<G>) {
    rules_are_consistent(starts);
    for matchup in
        [Matchup::new(&Random, &Random, starts), Matchup::new(&Lopsided, &Random, starts)]
    {
        games_agree_with_the_odds(&matchup);
    }
    for seat in Seat::BOTH {
        random_play_is_beatable(starts, seat);
    }
}

fn rules_are_consistent<G: Game>(starts: &Starts<G>) {
    let all = positions(starts);
    for &position in &all {
        if G::ended(position).is_some() {
            assert!((0..12).all(|number| G::play(position, Move::new(number)).is_none()));
            continue;
        }
        let legal: Vec<Move> = G::legal(position).iter().collect();
        assert!(!legal.is_empty() && legal.is_sorted());
        for offered in (0..legal.last().unwrap().number() + 3).map(Move::new) {
            let next = G::play(position, offered);
            assert_eq!(next.is_some(), legal.contains(&offered), "{offered} in {position}");
            // No other position has the successor's code.
            let by_code = |next| all[all.partition_point(|&it| G::code(it) < G::code(next))];
            assert_eq!(next.map(by_code), next);
        }
    }
}

fn games_agree_with_the_odds<G: Game>(matchup: &Matchup<G>) {
    let (odds, run) = (odds(matchup).unwrap(), Run::new(100_000));
    let tally = simulate(matchup, &run).unwrap();
    assert_eq!(tally, simulate(matchup, &run.engine(Engine::Plain)).unwrap());
    let chances = Outcome::ALL.map(|outcome| odds.chance(outcome).rate());
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-15);
    for (outcome, chance) in Outcome::ALL.into_iter().zip(chances) {
        assert!(deviation(tally, outcome, chance).abs() < 4.0);
    }
}

fn random_play_is_beatable<G: Game>(starts: &Starts<G>, seat: Seat) {
    let found = audit(&Random, seat, starts).unwrap();
    assert_eq!(found.verdict, Verdict::Beatable);
    let game = found.losing_game.unwrap();
    assert_eq!(game.outcome(), Some(Outcome::of(seat, Value::Loss)));
    let turn = game.turns().nth(found.mistake_ply.unwrap() - 1).unwrap();
    let mistake = found.mistakes.iter().find(|it| it.position == turn.position).unwrap();
    assert!(!mistake.better_moves.contains(&turn.chosen));
}

#[test]
fn nim_conforms() {
    conforms(&heaps("1..60"));
}

#[test]
fn tris_conforms() {
    conforms(&board());
}

#[test]
fn subtract_a_square_conforms() {
    conforms(&Starts::<SubtractASquare>::new(0..=60).unwrap());
}

/// Two positions that lead to each other.
#[derive(Clone, Copy, Debug)]
struct Endless;

impl Game for Endless {
    type Position = bool;

    fn code(position: bool) -> u64 {
        position.into()
    }
    fn ended(_: bool) -> Option<Value> {
        None
    }
    fn legal(_: bool) -> Moves {
        Moves::range(1..=2)
    }
    fn play_unchecked(position: bool, _: Move) -> bool {
        !position
    }
}

#[test]
fn a_game_that_goes_round_in_circles_is_an_error() {
    let starts = Starts::<Endless>::one(true);
    let matchup = Matchup::new(&Random, &Random, &starts);
    assert!(matches!(odds(&matchup), Err(Error::NoProgress { .. })));
    assert!(matches!(simulate(&matchup, &Run::new(1)), Err(Error::NoProgress { .. })));
}

#[test]
fn exact_work_on_a_huge_heap_is_refused_and_not_begun() {
    let starts = heaps("100000");
    assert!(matches!(odds(&Matchup::new(&Random, &Random, &starts)), Err(Error::TooLarge { .. })));
    assert!(matches!(audit(&Smart, Seat::First, &starts), Err(Error::TooLarge { .. })));
}
