//! On boards that are small enough for both, ranks give the same answers as a graph, bit for bit.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use proptest::prelude::*;

use super::layers::Layers;
use super::reach::{Node, Reach};
use super::{RankedSolution, audit, exploiting_table, odds};
use crate::core::dice::hash;
use crate::core::error::Error;
use crate::core::exact::audit::{Audit, Listing};
use crate::core::exact::fold::Precision;
use crate::core::exact::odds::OddsByStart;
use crate::core::exact::progress::{Step, UNWATCHED};
use crate::core::exact::{ExploitingPlay, PerfectPlay, Solution};
use crate::core::game::{Game, Move, Moves, Place, Seat, Starts, Variant, VariantPosition};
use crate::core::games::{BoardRules, Marks};
use crate::core::strategy::{Choice, Matchup, Random, Strategy as Player};
use crate::testing::seeded;

type BoardGame = Variant<BoardRules>;
type Board = VariantPosition<BoardRules>;

/// A board of any shape, after random moves that leave up to 7 free cells or as few as they can
/// without ending the game.
fn starts() -> impl Strategy<Value = Board> {
    let board = (1..=5u32, 1..=5u32, 0..3u32, 1..=7u32, any::<u64>());
    board.prop_filter_map("too large", |(rows, columns, shorter, free, seed)| {
        let line = rows.max(columns).saturating_sub(shorter).max(1);
        let mut board =
            Variant::new(BoardRules::new(rows, columns, line).ok()?).position(Marks::EMPTY);
        while BoardGame::legal(board).len() > free {
            let moves = BoardGame::legal(board).iter();
            let next = moves.map(|chosen| BoardGame::play_unchecked(board, chosen));
            let open = next.filter(|&next| BoardGame::ended(next).is_none());
            board = open.min_by_key(|&next| hash([seed, BoardGame::code(next)]))?;
        }
        Some(board)
    })
}

/// A strategy that is drawn from a seed. One position in so many has each fault; 0 means none.
#[derive(Clone, Copy, Debug)]
struct Erratic {
    seed: u64,
    illegal_one_in: u64,
    missing_one_in: u64,
}

impl Player<BoardGame> for Erratic {
    fn choose(&self, board: Board) -> Choice<'_> {
        let draw = |purpose: u64| hash([self.seed, BoardGame::code(board), purpose]);
        if draw(100).checked_rem(self.missing_one_in) == Some(0) {
            return Choice::none();
        }
        let legal = BoardGame::legal(board);
        let mut moves = vec![legal.nth(draw(101) as u32 % legal.len())];
        moves.extend(legal.iter().filter(|chosen| draw(chosen.number().into()) % 2 == 0));
        if draw(102).checked_rem(self.illegal_one_in) == Some(0) {
            moves.extend([103, 104].map(|purpose| Move::new(draw(purpose) as u32 % 30)));
        }
        if draw(105) % 2 == 0 {
            let bits = moves.iter().fold(0, |bits, chosen| bits | 1 << chosen.number());
            return Choice::Uniform(Moves::mask(bits));
        }
        let weight = |chosen: Move| 1 + draw(200 + u64::from(chosen.number())) % 3;
        Choice::computed(moves.into_iter().map(|chosen| (chosen, weight(chosen))))
    }
}

fn players() -> impl Strategy<Value = Erratic> {
    let rarity = || prop::sample::select(vec![0, 0, 0, 10, 100]);
    (any::<u64>(), rarity(), rarity()).prop_map(|(seed, illegal_one_in, missing_one_in)| Erratic {
        seed,
        illegal_one_in,
        missing_one_in,
    })
}

fn layers(start: Board) -> Layers<BoardGame> {
    Layers::new(start).unwrap()
}

fn solved(start: Board) -> RankedSolution<BoardGame> {
    RankedSolution::new(layers(start), UNWATCHED).unwrap()
}

/// All that an audit says, but for its list of mistakes.
fn summary(found: &Audit<BoardGame>) -> String {
    let counts = (found.positions_with_bad_move(), found.positions_with_illegal_move());
    let game = (&found.losing_game, found.mistake_ply, found.fatal_mistake());
    format!("{:?}", (found.verdict, game, counts, &found.worst_case_loss, &found.avoidable_loss))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn odds_and_their_errors_are_those_of_the_graph(
        start in starts(), first in players(), second in players(),
    ) {
        let starts = Starts::one(start);
        let matchup = Matchup::new(&first, &second, &starts);
        let expected = OddsByStart::new(&matchup, Precision::Floats, UNWATCHED);
        let expected = expected.map(|found| found.overall());
        prop_assert_eq!(odds(&layers(start), &matchup, UNWATCHED), expected);
    }

    #[test]
    fn odds_by_first_move_are_those_of_the_graph(start in starts(), second in players()) {
        let starts = Starts::one(start);
        let matchup = Matchup::new(&Random, &second, &starts);
        let expected = crate::core::exact::odds::odds_in_graph(&matchup, start, Precision::Floats);
        prop_assert_eq!(super::odds_by_first_move(&layers(start), &matchup, UNWATCHED), expected);
    }

    #[test]
    fn audits_are_those_of_the_graph(start in starts(), player in players()) {
        let solution = solved(start);
        for seat in Seat::BOTH {
            let expected = Audit::in_graph(&player, seat, &Starts::one(start), Precision::Floats, Listing::EveryMistake);
            let listed = audit(&solution, &player, seat, Listing::EveryMistake, UNWATCHED);
            prop_assert_eq!(format!("{listed:?}"), format!("{expected:?}"));
            let counted = audit(&solution, &player, seat, Listing::FatalMistake, UNWATCHED);
            prop_assert_eq!(counted.as_ref().map(summary), expected.as_ref().map(summary));
        }
    }

    #[test]
    fn solutions_and_their_strategies_are_those_of_the_graph(start in starts()) {
        let (starts, solution) = (Starts::<BoardGame>::one(start), solved(start));
        let expected = Solution::new(&starts).unwrap();
        let perfect = (solution.perfect_table(UNWATCHED), PerfectPlay::new(&starts));
        let exploiter = (exploiting_table(&solution, UNWATCHED), ExploitingPlay::new(&starts));
        let pairs: [(&dyn Player<BoardGame>, &dyn Player<BoardGame>); 2] = [
            (&perfect.0.unwrap(), &perfect.1.unwrap()),
            (&exploiter.0.unwrap(), &exploiter.1.unwrap()),
        ];
        // Every board with a place, reachable or not, and one that may come before the start.
        let mut boards = vec![Variant::new(start.rules().clone()).position(Marks::EMPTY)];
        for layer in 0..solution.layers.count() {
            let ranks = 0..solution.layers.size(layer);
            boards.extend(ranks.map(|rank| solution.layers.position(Place { layer, rank })));
        }
        for board in boards {
            prop_assert_eq!(solution.evaluation(board), expected.evaluation(board));
            for (by_rank, by_code) in pairs {
                prop_assert!(by_rank.choose(board).weights().eq(by_code.choose(board).weights()));
            }
        }
    }
}

fn empty_board(rows: u32, columns: u32) -> Board {
    Variant::new(BoardRules::new(rows, columns, 3).unwrap()).position(Marks::EMPTY)
}

#[test]
fn only_boards_of_13_to_16_free_cells_are_worked_by_rank() {
    for cells in 3..=25 {
        let layers = Layers::<BoardGame>::if_large(&Starts::one(empty_board(1, cells)));
        assert_eq!(layers.is_some(), (13..=16).contains(&cells));
    }
}

#[test]
fn the_progress_adds_up_to_what_was_announced_and_can_cancel() {
    let start = empty_board(3, 3);
    let starts = Starts::one(start);
    let matchup = Matchup::new(&Random, &Random, &starts);
    let left = AtomicU64::new(0);
    let count = |step| {
        match step {
            Step::Begin(positions) => left.fetch_add(positions, Relaxed),
            Step::Done(positions) => left.fetch_sub(positions, Relaxed),
        };
        ControlFlow::Continue(())
    };
    odds(&layers(start), &matchup, &count).unwrap();
    audit(&solved(start), &Random, Seat::First, Listing::FatalMistake, &count).unwrap();
    assert_eq!(left.load(Relaxed), 0);

    let cancel = |step| match step {
        Step::Begin(_) => ControlFlow::Continue(()),
        Step::Done(_) => ControlFlow::Break(()),
    };
    assert_eq!(odds(&layers(start), &matchup, &cancel), Err(Error::Cancelled));
}

#[test]
#[ignore = "takes some seconds"]
fn four_by_four_has_the_reference_numbers_of_positions() {
    for (line, expected) in [(3, 6_036_001), (4, 9_722_011)] {
        let start = Variant::new(BoardRules::new(4, 4, line).unwrap()).position(Marks::EMPTY);
        let (layers, starts) = (layers(start), Starts::one(start));
        let reach =
            Reach::new(&layers, &Matchup::new(&Random, &Random, &starts), UNWATCHED).unwrap();
        let mut reached = 0;
        for layer in 0..layers.count() {
            let nodes = (0..layers.size(layer)).map(|rank| reach.node(Place { layer, rank }));
            reached += nodes.filter(|&node| node != Node::Unreached).count();
        }
        assert_eq!(reached, expected);
    }
}
