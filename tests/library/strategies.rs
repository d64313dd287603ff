use std::hint::black_box;

use dashu_ratio::RBig;
use nimtris::*;

use crate::support::*;

fn moves<G: Game>(strategy: &dyn Strategy<G>, position: G::Position) -> Vec<u32> {
    strategy.choose(position).moves().map(Move::number).collect()
}

fn plays_legally_without_allocating<G: Game>(strategies: [Named<G>; 4], starts: &Starts<G>) {
    let positions = open_positions(starts);
    for (name, strategy) in strategies {
        for &position in &positions {
            let offered: Vec<Move> = strategy.choose(position).moves().collect();
            let is_legal = |&chosen: &Move| G::play(position, chosen).is_some();
            assert!(!offered.is_empty() && offered.iter().all(is_legal), "{name} in {position}");
        }
        let ask_all = || {
            for &position in &positions {
                black_box(strategy.choose(position));
            }
        };
        assert_eq!(allocation_counter::measure(ask_all).count_total, 0, "{name}");
    }
}

#[test]
fn every_built_in_move_is_legal_and_is_found_without_allocating() {
    plays_legally_without_allocating(NIM, &heaps("600"));
    plays_legally_without_allocating(TRIS, &board());
}

#[test]
fn smart_leaves_a_power_of_two_less_one_or_else_moves_at_random() {
    let takes = |marbles| moves::<Nim>(&Smart, Heap::new(marbles).unwrap());
    assert_eq!([takes(2), takes(37), takes(62), takes(64)], [[1], [6], [31], [1]]);
    assert_eq!(takes(15), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(takes(u32::MAX - 1), [u32::MAX / 2]);
}

#[test]
fn weighted_product_wins_else_blocks_in_scan_order() {
    let cells = |board: &str| moves::<Tris>(&WeightedProduct, board.parse().unwrap());
    assert_eq!(cells("OO.XX...."), [6], "a win comes before a block");
    assert_eq!(cells("XX..O...."), [3], "it blocks as O too");
    assert_eq!(cells("XX.XO..OO"), [3], "a row comes before a column");
    assert_eq!(cells("X...O...."), [2, 3, 4, 6, 7, 8, 9]);
}

#[test]
fn perfect_and_exploiter_make_no_mistake() {
    for seat in Seat::BOTH {
        for &(_, strategy) in &TRIS[2..] {
            let found = audit(strategy, seat, &board()).unwrap();
            assert!(found.mistakes.is_empty() && found.worst_case_loss.rate() == 0.0);
        }
        for &(_, strategy) in &NIM[2..] {
            let found = audit(strategy, seat, &heaps("1..200")).unwrap();
            assert!(found.mistakes.is_empty() && found.verdict == Verdict::Unbeatable);
        }
    }
}

/// Works the strategy out from its definition, in exact fractions.
#[test]
fn the_nim_exploiter_picks_the_sound_moves_that_beat_dumb_most_often() {
    // The exploiter's chance to win, by heap, on its own turn and on dumb's.
    let (mut own_turn, mut dumbs_turn) = (vec![RBig::ZERO; 2], vec![RBig::ONE; 2]);
    for marbles in 2..=520 {
        let (heap, left) = (Heap::new(marbles).unwrap(), |take: u32| (marbles - take) as usize);
        let sound = moves::<Nim>(&Perfect, heap);
        let best = sound.iter().map(|&take| &dumbs_turn[left(take)]).max().unwrap().clone();
        let chosen: Vec<u32> =
            sound.into_iter().filter(|&take| dumbs_turn[left(take)] == best).collect();
        assert_eq!(moves::<Nim>(&Exploiter, heap), chosen, "heap {heap}");

        let mut replies = RBig::ZERO;
        for take in 1..=marbles / 2 {
            replies += &own_turn[left(take)];
        }
        dumbs_turn.push(replies / RBig::from(marbles / 2));
        own_turn.push(best);
    }
}

/// Takes more than half from a heap of 9, and has no move from 20.
struct Faulty;

impl Strategy<Nim> for Faulty {
    fn choose(&self, heap: Heap) -> Choice<'_> {
        match heap.marbles() {
            9 => Choice::only(Move::new(5)),
            20 => Choice::Uniform(Moves::mask(0)),
            _ => Smart.choose(heap),
        }
    }
}

#[test]
fn an_illegal_move_is_an_error_in_play_and_a_finding_in_an_audit() {
    let starts = heaps("9..12");
    let matchup = Matchup::new(&Faulty, &Random, &starts);
    let message = "the first player's move 5 is illegal in position 9";
    assert_eq!(odds(&matchup).unwrap_err().to_string(), message);
    for engine in [Engine::Auto, Engine::Plain] {
        let error = simulate(&matchup, &Run::new(100).engine(engine)).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
    let found = audit(&Faulty, Seat::First, &starts).unwrap();
    assert_eq!((found.verdict, found.mistake_ply), (Verdict::Illegal, Some(1)));
    assert_eq!(found.mistakes[0].wrong_moves, [(Move::new(5), Fault::Illegal)]);
    assert_eq!(found.worst_case_loss.rate(), 0.25);
}

#[test]
fn a_position_without_a_move_is_an_error() {
    let error = audit(&Faulty, Seat::Second, &heaps("21")).unwrap_err();
    assert_eq!(error.to_string(), "the second player has no move for position 20");
}

#[test]
fn a_table_keeps_the_latest_row_in_lowest_terms() {
    let heap = Heap::new(10).unwrap();
    let mut table = Table::<Nim>::new();
    let mut row_of = |weights: &[(u32, u64)]| {
        let weights = weights.iter().map(|&(take, weight)| (Move::new(take), weight));
        table.insert(heap, Weights::new(weights));
        let row = table.choose(heap).weights();
        row.map(|(take, weight)| format!("{take}:{weight}")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(row_of(&[(3, 6), (1, 4), (2, 0)]), "1:2 3:3");
    assert_eq!(row_of(&[(1, 7), (100, 7)]), "1:1 100:1");
    assert_eq!(row_of(&[(1, u64::MAX), (1, 1), (2, 1)]), "1:18446744073709551616 2:1");
    assert_eq!(row_of(&[(1, 0)]), "");
}

#[test]
fn a_strategy_is_beatable_just_when_it_can_move_into_a_loss() {
    // Each of these errs at one heap alone, which some starts lead to only by the opponent's mistake.
    for weak_heap in 2..=16 {
        let mut table = Table::<Nim>::new();
        for marbles in 2..=16 {
            let heap = Heap::new(marbles).unwrap();
            let choice = if marbles == weak_heap {
                Choice::Uniform(Nim::legal(heap))
            } else {
                Strategy::<Nim>::choose(&Smart, heap)
            };
            table.insert(heap, Weights::new(choice.moves().map(|chosen| (chosen, 1))));
        }
        for (start, seat) in (2..=16).flat_map(|start| Seat::BOTH.map(|seat| (start, seat))) {
            let found = audit(&table, seat, &Starts::one(Heap::new(start).unwrap())).unwrap();
            assert_eq!(found.verdict == Verdict::Beatable, !found.mistakes.is_empty());
            if let Some(game) = &found.losing_game {
                assert_eq!(game.outcome(), Some(Outcome::of(seat, Value::Loss)));
                assert_eq!(found.fatal_mistake().unwrap().0.position.marbles(), weak_heap);
            }
        }
    }
}
