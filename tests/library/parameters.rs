//! The strategies with parameters: `Noisy`, `Minimax` and `Mcts`.

use std::collections::BTreeMap;
use std::fmt;

use nimtris::*;

use crate::documented_stream::{Generator, hash, mcts_move, noisy_move};
use crate::support::*;

fn heap(marbles: u32) -> Heap {
    Heap::new(marbles).unwrap()
}

fn percent<P>(chance: u64, player: P) -> Noisy<P> {
    Noisy::new(player, chance, 100).unwrap()
}

fn weights<G: Game>(strategy: &dyn Strategy<G>, position: G::Position) -> Vec<(Move, u64)> {
    let weights = strategy.choose(position).weights();
    weights.map(|(chosen, weight)| (chosen, weight.to_u64().unwrap())).collect()
}

fn assert_same_choices<G: Game>(a: &dyn Strategy<G>, b: &dyn Strategy<G>, starts: &Starts<G>) {
    for position in open_positions(starts) {
        assert_eq!(weights(a, position), weights(b, position), "{position}");
    }
}

fn first_wins<G: Game>(a: &dyn Strategy<G>, b: &dyn Strategy<G>, starts: &Starts<G>) -> Chance {
    odds(&Matchup::new(a, b, starts)).unwrap().chance(Outcome::FirstWins).clone()
}

fn fraction(chance: &Chance) -> String {
    chance.fraction().unwrap().to_string()
}

/// Take from 1 up to `most` sticks; whoever takes the last one wins. Codes leave `most` out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sticks {
    left: u32,
    most: u32,
}

impl fmt::Display for Sticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.left.fmt(f)
    }
}

impl Game for Sticks {
    type Position = Self;

    fn code(sticks: Self) -> u64 {
        sticks.left.into()
    }
    fn ended(sticks: Self) -> Option<Value> {
        (sticks.left == 0).then_some(Value::Loss)
    }
    fn legal(sticks: Self) -> Moves {
        Moves::range(1..=sticks.left.min(sticks.most))
    }
    fn play_unchecked(sticks: Self, taken: Move) -> Self {
        Self { left: sticks.left - taken.number(), ..sticks }
    }
}

#[test]
fn noisy_strategies_have_the_reference_odds() {
    let (smart, starts) = (percent(5, Smart), heaps("10..100"));
    assert!((first_wins(&smart, &Random, &starts).rate() - 0.971077319366).abs() < 1e-12);
    assert!((first_wins(&smart, &Smart, &starts).rate() - 0.815107680934).abs() < 1e-12);
    let wins = first_wins(&percent(5, WeightedProduct), &Random, &board());
    assert_eq!(fraction(&wins), "1336543/1512000");
}

#[test]
fn no_noise_changes_nothing_and_all_noise_is_random() {
    assert_same_choices(&percent(0, Lopsided), &Lopsided, &board());
    assert_same_choices(&percent(0, Smart), &Smart, &heaps("100"));
    assert_same_choices(&percent(100, Lopsided), &Random, &board());
    assert_same_choices(&percent(100, Table::new()), &Random, &heaps("100"));
    assert_same_choices(&percent(30, Random), &Random, &board());
}

#[test]
fn noise_inside_noise_is_noise_with_a_higher_chance() {
    assert_same_choices(&percent(50, percent(20, Smart)), &percent(60, Smart), &heaps("200"));
    assert_same_choices(&percent(50, percent(20, Lopsided)), &percent(60, Lopsided), &board());
}

#[test]
fn noisy_weights_are_the_sum_of_both_parts_however_they_overlap() {
    // From heap 12 the legal moves are 1 to 6. Moves 0, 7 and 8 are illegal.
    for set in 1..1u32 << 9 {
        let numbers = (0..9).filter(|number| set >> number & 1 == 1);
        let own: Vec<_> = numbers.map(|n| (Move::new(n), u64::from(1 + n / 5))).collect();
        let total: u64 = own.iter().map(|&(_, weight)| weight).sum();
        let mut table = Table::<Nim>::new();
        table.insert(heap(12), Weights::new(own.clone()));

        let noise = (1..=6).map(|number| (Move::new(number), 7 * total));
        let intended = own.iter().map(|&(chosen, weight)| (chosen, 93 * 6 * weight));
        let expected = Choice::computed(noise.chain(intended));
        assert!(percent(7, table).choose(heap(12)).weights().eq(expected.weights()), "{own:?}");
    }
}

#[test]
fn noise_hides_neither_an_illegal_move_nor_a_missing_one() {
    let mut table = Table::<Nim>::new();
    let found = audit(&percent(99, &table), Seat::First, &heaps("2"));
    assert!(matches!(found, Err(Error::NoMove { .. })));

    table.insert(heap(2), Weights::new([(Move::new(2), 1)]));
    let found = audit(&percent(99, &table), Seat::First, &heaps("2")).unwrap();
    assert_eq!(found.verdict, Verdict::Illegal);
}

#[test]
fn a_noisy_choice_takes_no_more_memory_in_a_large_heap() {
    let noisy = percent(5, Smart);
    let bytes = |marbles| {
        let choose = || drop(Strategy::<Nim>::choose(&noisy, heap(marbles)));
        allocation_counter::measure(choose).bytes_total
    };
    assert_eq!(bytes(1_000_000), bytes(100));
}

#[test]
fn a_noisy_move_in_a_large_heap_is_the_documented_one() {
    let (noisy, starts) = (percent(50, Smart), heaps("100000"));
    // Smart leaves 65,535, and half of the weight is spread over all 50,000 moves.
    let weight = |take| if take == 100_000 - 65_535 { 50_001 } else { 1 };
    let options: Vec<_> = (1..=50_000).map(|take| (take, weight(take))).collect();
    for seed in 0..50 {
        let game = games(&Matchup::new(&noisy, &Random, &starts), seed).next().unwrap().unwrap();
        let mut generator = Generator::new(|half| hash(&[1, seed, hash(&[100_000]), 0, half]));
        assert_eq!(u64::from(game.moves()[0].number()), generator.choose(&options));
    }
}

#[test]
fn both_engines_play_the_same_games() {
    fn check<G: Game>(first: &dyn Strategy<G>, second: &dyn Strategy<G>, starts: &Starts<G>) {
        let (matchup, run) = (Matchup::new(first, second, starts), Run::new(20_000).seed(3));
        let plain = simulate(&matchup, &run.engine(Engine::Plain)).unwrap();
        assert_eq!(simulate(&matchup, &run).unwrap(), plain);
    }
    let third = Noisy::new(Smart, u64::MAX / 3 + 1, u64::MAX).unwrap();
    check(&third, &percent(10, Minimax::new(3)), &heaps("10..100"));
    check(&percent(5, WeightedProduct), &Minimax::new(2), &board());
}

#[test]
fn minimax_has_the_reference_odds() {
    for (depth, wins, worst_cases) in [
        (1, "659/810", ["58/63", "191/192"]),
        (2, "506/567", ["7/15", "89/96"]),
        (5, "19421/20160", ["4/21", "7/8"]),
        (6, "75257/77760", ["0", "0"]),
    ] {
        let minimax = Minimax::new(depth);
        assert_eq!(fraction(&first_wins(&minimax, &Random, &board())), wins);
        let worst = |seat| fraction(&audit(&minimax, seat, &board()).unwrap().worst_case_loss);
        assert_eq!(Seat::BOTH.map(worst), worst_cases);
    }
}

#[test]
fn minimax_at_full_depth_is_perfect_and_at_none_is_random() {
    assert_same_choices(&Minimax::new(9), &Perfect, &board());
    assert_same_choices(&Minimax::new(u32::MAX), &Perfect, &heaps("600"));
    assert_same_choices(&Minimax::new(0), &Random, &board());
}

/// Minimax as a textbook has it, with no pruning.
fn value_at_depth<G: Game>(
    position: G::Position,
    depth: u32,
    known: &mut BTreeMap<(u64, u32), Value>,
) -> Value {
    if let Some(value) = G::ended(position) {
        return value;
    }
    if depth == 0 {
        return Value::Draw;
    }
    if let Some(&value) = known.get(&(G::code(position), depth)) {
        return value;
    }
    let successors = G::legal(position).iter().map(|chosen| G::play_unchecked(position, chosen));
    let best = successors.map(|next| value_at_depth::<G>(next, depth - 1, known).reversed()).max();
    *known.entry((G::code(position), depth)).or_insert(best.unwrap())
}

#[test]
fn pruning_and_remembering_change_no_move_of_minimax() {
    fn check<G: Game>(starts: &Starts<G>) {
        let (mut known, mut positions) = (BTreeMap::new(), open_positions(starts));
        for depth in 1..=12 {
            // The order of the questions decides what it remembers.
            positions.reverse();
            let minimax = Minimax::<G>::new(depth);
            for &position in &positions {
                let best = value_at_depth::<G>(position, depth, &mut known);
                let expected = G::legal(position).iter().filter(|&chosen| {
                    let next = G::play_unchecked(position, chosen);
                    value_at_depth::<G>(next, depth - 1, &mut known).reversed() == best
                });
                assert!(minimax.choose(position).moves().eq(expected), "{position}, {depth}");
            }
        }
    }
    check(&board());
    check(&heaps("150"));
    check(&Starts::<Sticks>::one(Sticks { left: 40, most: 3 }));
}

#[test]
fn a_deep_search_neither_overflows_the_stack_nor_mixes_up_rules() {
    let minimax = Minimax::<Sticks>::new(100_000);
    for most in [3, 4, 3] {
        let winning = Move::new(100_001 % (most + 1));
        assert_eq!(weights(&minimax, Sticks { left: 100_001, most }), [(winning, 1)]);
        assert_eq!(weights(&minimax, Sticks { left: 7, most }), [(Move::new(7 % (most + 1)), 1)]);
    }
}

#[test]
fn mcts_makes_the_documented_moves() {
    fn check<G: Game>(positions: impl Iterator<Item = G::Position>, budgets: &[u32]) {
        for (position, seed) in positions.zip(0..) {
            for &playouts in budgets {
                let answer = Agent::<G>::ask(&Mcts::new(playouts), position, seed).unwrap();
                assert_eq!(answer, mcts_move::<G>(position, seed, playouts), "{position}");
            }
        }
    }
    check::<Tris>(open_positions(&board()).into_iter().step_by(17), &[1, 2, 9, 30, 300]);
    check::<Tris>([Board::EMPTY; 5].into_iter(), &[5_000]);
    check::<Nim>((2..150).map(heap), &[1, 20, 200]);
    check::<Nim>([heap(1_000_000)].into_iter(), &[5]);
}

#[test]
fn a_noisy_agent_makes_the_documented_moves() {
    for (outer, inner) in [(0, 0), (5, 0), (40, 50), (100, 0)] {
        let agent = percent(outer, percent(inner, Mcts::new(20)));
        for seed in 0..200 {
            let search = |seed| mcts_move::<Tris>(Board::EMPTY, seed, 20);
            let inside = |seed| noisy_move::<Tris>(Board::EMPTY, seed, inner, search);
            let expected = noisy_move::<Tris>(Board::EMPTY, seed, outer, inside);
            assert_eq!(Agent::<Tris>::ask(&agent, Board::EMPTY, seed), Ok(expected));
        }
    }
}

#[test]
fn mcts_gets_strong_with_playouts() {
    let losses = [5, 50, 5_000].map(|playouts| {
        let (mcts, starts) = (Mcts::new(playouts), board());
        let games = Match::new(Contestant::Strategy(&Perfect), Contestant::Agent(&mcts), &starts);
        games.simulate(&Run::new(100)).unwrap().count(Outcome::FirstWins)
    });
    assert!(losses[0] > 50 && losses[1] < losses[0] && losses[2] == 0, "{losses:?}");
}

#[test]
fn mcts_allocates_nothing_for_a_playout_or_a_legal_move() {
    let allocations = |playouts, marbles| {
        let ask = || drop(Agent::<Nim>::ask(&Mcts::new(playouts), heap(marbles), 1));
        allocation_counter::measure(ask)
    };
    assert_eq!(allocations(2_000, 100).count_total, allocations(10, 100).count_total);
    assert_eq!(allocations(50, 1_000_000).bytes_total, allocations(50, 100).bytes_total);
}

#[test]
fn mcts_fails_with_no_playouts_or_no_move() {
    assert!(Agent::<Nim>::ask(&Mcts::new(0), heap(10), 1).is_err());
    assert!(Agent::<Nim>::ask(&Mcts::new(10), heap(1), 1).is_err());
}
