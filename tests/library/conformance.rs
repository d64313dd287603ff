//! One suite that every game must pass, and what happens to a game that breaks the trait's rules.

use std::collections::BTreeMap;

use nimtris::*;

use crate::minimax::Minimax;
use crate::subtract_a_square::SubtractASquare;
use crate::support::*;

pub fn conforms<G: Game>(starts: &Starts<G>) {
    rules_are_consistent(starts);
    the_solver_agrees_with_minimax(starts);
    for matchup in
        [Matchup::new(&Random, &Random, starts), Matchup::new(&Lopsided, &Random, starts)]
    {
        games_agree_with_the_odds(&matchup);
    }
    for seat in Seat::BOTH {
        random_play_is_beatable(starts, seat);
        an_audit_lists_every_mistake_of_random_play(starts, seat);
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
            let by_code = |next| all[all.partition_point(|&other| G::code(other) < G::code(next))];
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
    let game = found.losing_game.as_ref().unwrap();
    assert_eq!(game.outcome(), Some(Outcome::of(seat, Value::Loss)));
    let turn = game.turns().nth(found.mistake_ply.unwrap() - 1).unwrap();
    let (fatal_turn, mistake) = found.fatal_mistake().unwrap();
    assert_eq!((fatal_turn.ply, turn.seat, mistake.position), (turn.ply, seat, turn.position));

    let mut minimax = Minimax::default();
    assert_ne!(minimax.value::<G>(turn.position), Value::Loss);
    assert_eq!(minimax.value_of_move::<G>(turn.position, turn.chosen), Value::Loss);
    assert_eq!(mistake.better_moves, minimax.best_moves::<G>(turn.position));
}

/// Finished positions included.
fn the_solver_agrees_with_minimax<G: Game>(starts: &Starts<G>) {
    let (mut solver, mut minimax) = (Solver::<G>::default(), Minimax::default());
    for position in positions(starts).into_iter().rev() {
        assert_eq!(solver.value(position), minimax.value::<G>(position), "{position}");
        assert_eq!(solver.best_moves(position), minimax.best_moves::<G>(position), "{position}");
    }
}

/// The positions in which a seat can be to move, in ascending order of code.
fn turns_of<G: Game>(seat: Seat, starts: &Starts<G>) -> Vec<G::Position> {
    let mut seen = BTreeMap::new();
    let mut waiting: Vec<_> =
        starts.positions().iter().map(|&start| (Seat::First, start)).collect();
    while let Some((to_move, position)) = waiting.pop() {
        if G::ended(position).is_none()
            && seen.insert((to_move, G::code(position)), position).is_none()
        {
            for chosen in G::legal(position).iter() {
                waiting.push((to_move.other(), G::play(position, chosen).unwrap()));
            }
        }
    }
    seen.retain(|&(to_move, _), _| to_move == seat);
    seen.into_values().collect()
}

fn an_audit_lists_every_mistake_of_random_play<G: Game>(starts: &Starts<G>, seat: Seat) {
    let mut minimax = Minimax::default();
    let mut expected = Vec::new();
    for position in turns_of(seat, starts) {
        let mut wrong_moves = Vec::new();
        for chosen in G::legal(position).iter() {
            match (minimax.value::<G>(position), minimax.value_of_move::<G>(position, chosen)) {
                (Value::Win, Value::Draw) => wrong_moves.push((chosen, Fault::WinToDraw)),
                (Value::Win, Value::Loss) => wrong_moves.push((chosen, Fault::WinToLoss)),
                (Value::Draw, Value::Loss) => wrong_moves.push((chosen, Fault::DrawToLoss)),
                _ => {}
            }
        }
        if !wrong_moves.is_empty() {
            expected.push((position, wrong_moves, minimax.best_moves::<G>(position)));
        }
    }
    let found = audit(&Random, seat, starts).unwrap();
    assert_eq!(found.positions_with_bad_move(), expected.len() as u64);
    assert_eq!(found.mistakes.len(), expected.len());
    for (mistake, expected) in found.mistakes.into_iter().zip(expected) {
        assert_eq!((mistake.position, mistake.wrong_moves, mistake.better_moves), expected);
    }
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
