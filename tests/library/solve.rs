//! Solved games, the strategies that come from them, and how long games last.

use std::collections::HashMap;

use nimtris::*;

use crate::minimax::Minimax;
use crate::subtract_a_square::SubtractASquare;
use crate::support::{Lopsided, board, heaps, open_positions, positions};

fn squares() -> Starts<SubtractASquare> {
    Starts::new(0..=120).unwrap()
}

/// The length of best play by plain recursion, over the moves that keep the value.
fn plies<G: Game>(
    position: G::Position,
    minimax: &mut Minimax,
    known: &mut HashMap<u64, u32>,
) -> u32 {
    if let Some(&length) = known.get(&G::code(position)) {
        return length;
    }
    let mut lengths = Vec::new();
    for chosen in minimax.best_moves::<G>(position) {
        lengths.push(1 + plies::<G>(G::play(position, chosen).unwrap(), minimax, known));
    }
    let hurries = minimax.value::<G>(position) == Value::Win;
    let length = if hurries { lengths.iter().min() } else { lengths.iter().max() };
    let length = length.copied().unwrap_or(0);
    known.insert(G::code(position), length);
    length
}

fn assert_agrees_with_minimax<G: Game>(starts: &Starts<G>) {
    let solution = Solution::new(starts).unwrap();
    let (mut minimax, mut known) = (Minimax::default(), HashMap::new());
    for position in positions(starts) {
        let length = plies::<G>(position, &mut minimax, &mut known);
        assert_eq!(solution.plies(position), Some(length), "in {position}");
        assert_eq!(solution.value(position), Some(minimax.value::<G>(position)));
        assert_eq!(solution.best_moves(position), Some(minimax.best_moves::<G>(position)));
    }
}

#[test]
fn a_solution_agrees_with_plain_minimax_in_every_position() {
    assert_agrees_with_minimax(&heaps("1..200"));
    assert_agrees_with_minimax(&board());
    assert_agrees_with_minimax(&squares());
}

#[test]
fn the_lost_positions_of_subtract_a_square_are_the_known_ones() {
    let solution = Solution::new(&squares()).unwrap();
    let is_lost = |&counters: &u32| solution.value(counters) == Some(Value::Loss);
    let lost: Vec<u32> = (0..=40).filter(is_lost).collect();
    assert_eq!(lost, [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39]);
}

/// Take one or two counters. With none left, the game is drawn.
#[derive(Clone, Copy, Debug)]
struct AlwaysDrawn;

impl Game for AlwaysDrawn {
    type Position = u32;

    fn code(counters: u32) -> u64 {
        counters.into()
    }
    fn ended(counters: u32) -> Option<Value> {
        (counters == 0).then_some(Value::Draw)
    }
    fn legal(counters: u32) -> Moves {
        Moves::range(1..=counters.min(2))
    }
    fn play_unchecked(counters: u32, taken: Move) -> u32 {
        counters - taken.number()
    }
}

#[test]
fn a_draw_lasts_as_long_as_it_can() {
    assert_eq!(Solution::<AlwaysDrawn>::new(&Starts::one(10)).unwrap().plies(10), Some(10));
}

/// Three positions in a ring.
#[derive(Clone, Copy, Debug)]
struct Endless;

impl Game for Endless {
    type Position = u32;

    fn code(place: u32) -> u64 {
        place.into()
    }
    fn ended(_: u32) -> Option<Value> {
        None
    }
    fn legal(_: u32) -> Moves {
        Moves::range(1..=1)
    }
    fn play_unchecked(place: u32, _: Move) -> u32 {
        (place + 1) % 3
    }
}

#[test]
fn an_endless_or_huge_game_is_an_error() {
    let endless = Starts::<Endless>::one(0);
    assert!(matches!(Solution::new(&endless), Err(Error::NoProgress { .. })));
    assert!(matches!(PerfectPlay::new(&endless), Err(Error::NoProgress { .. })));
    assert!(matches!(ExploitingPlay::new(&heaps("100000")), Err(Error::TooLarge { .. })));
}

#[test]
fn a_position_that_cannot_follow_the_starts_has_no_answer() {
    let (starts, beyond) = (heaps("10"), Heap::new(11).unwrap());
    let solution = Solution::new(&starts).unwrap();
    assert_eq!((solution.plies(beyond), solution.best_moves(beyond)), (None, None));
    assert_eq!(PerfectPlay::new(&starts).unwrap().choose(beyond).moves().count(), 0);
}

fn assert_same_choices<G: Game>(a: &dyn Strategy<G>, b: &dyn Strategy<G>, starts: &Starts<G>) {
    for position in open_positions(starts) {
        assert!(a.choose(position).weights().eq(b.choose(position).weights()), "in {position}");
    }
}

#[test]
fn perfect_play_is_perfect_in_the_built_in_games() {
    let (nim, tris) = (heaps("2000"), board());
    assert_same_choices(&PerfectPlay::new(&nim).unwrap(), &Perfect, &nim);
    assert_same_choices(&PerfectPlay::new(&tris).unwrap(), &Perfect, &tris);
}

#[test]
fn exploiting_play_is_the_exploiter_in_the_built_in_games() {
    let (nim, tris) = (heaps("2000"), board());
    assert_same_choices(&ExploitingPlay::new(&nim).unwrap(), &Exploiter, &nim);
    assert_same_choices(&ExploitingPlay::new(&tris).unwrap(), &Exploiter, &tris);
}

#[test]
fn in_a_third_game_both_are_unbeatable_and_exploiting_play_wins_more() {
    let starts = squares();
    let perfect = PerfectPlay::new(&starts).unwrap();
    let exploiter = ExploitingPlay::new(&starts).unwrap();
    for seat in Seat::BOTH {
        assert_eq!(audit(&perfect, seat, &starts).unwrap().verdict, Verdict::Unbeatable);
        assert_eq!(audit(&exploiter, seat, &starts).unwrap().verdict, Verdict::Unbeatable);
    }
    let wins = |first: &dyn Strategy<SubtractASquare>| {
        odds(&Matchup::new(first, &Random, &starts)).unwrap().chance(Outcome::FirstWins).rate()
    };
    assert!(wins(&exploiter) > wins(&perfect));
}

#[test]
fn mean_plies_are_the_reference_values() {
    let tris = odds(&Matchup::new(&Random, &Random, &board())).unwrap();
    assert_eq!(tris.mean_plies_fraction().unwrap().to_string(), "3203/420");
    let nim = odds(&Matchup::new(&Smart, &Random, &heaps("10..100"))).unwrap();
    assert!((nim.mean_plies() - 9.239142756794).abs() < 1e-12);
}

#[test]
fn mean_plies_are_the_mean_length_of_played_games() {
    let starts = squares();
    let matchup = Matchup::new(&Lopsided, &Random, &starts);
    let mut total = 0;
    for game in games(&matchup, 1).take(20_000) {
        total += game.unwrap().moves().len();
    }
    assert!((total as f64 / 20_000.0 - odds(&matchup).unwrap().mean_plies()).abs() < 0.05);
}
