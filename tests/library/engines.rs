//! Every engine plays the same games, however the work is shared out.

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use nimtris::*;

use crate::support::*;

fn assert_engines_agree<G: Game>(matchup: &Matchup<G>, games: u64, threads: &[usize]) {
    let run = Run::new(games).seed(games);
    let plain = simulate(matchup, &run.engine(Engine::Plain)).unwrap();
    assert_eq!(plain.games(), games);
    for &threads in threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for engine in [Engine::Auto, Engine::Portable, Engine::Plain] {
            let tally = pool.install(|| simulate(matchup, &run.engine(engine))).unwrap();
            assert_eq!(tally, plain, "{engine:?}, {games} games, {threads} threads");
        }
    }
}

#[test]
fn engines_agree_on_1_2_and_7_threads_and_on_ragged_counts() {
    for games in [0, 1, 999, 1_001, 2_001, 63_999, 64_001, 200_003] {
        assert_engines_agree(&Matchup::new(&Random, &Random, &heaps("10..100")), games, &[1, 2, 7]);
        assert_engines_agree(&Matchup::new(&WeightedProduct, &Random, &board()), games, &[1, 2, 7]);
    }
}

#[test]
fn engines_agree_on_every_built_in_pair() {
    let starts = heaps("10..100");
    for first in 0..4 {
        for second in 0..4 {
            assert_engines_agree(&Matchup::new(NIM[first].1, NIM[second].1, &starts), 30_500, &[2]);
            assert_engines_agree(
                &Matchup::new(TRIS[first].1, TRIS[second].1, &board()),
                30_500,
                &[2],
            );
        }
    }
}

#[test]
fn engines_agree_on_games_without_a_choice_and_on_huge_heaps() {
    for text in ["1", "2", "3", "1..3", "16383..16385", "1..20000", "32767", "1..40000", "90000"] {
        assert_engines_agree(&Matchup::new(&Random, &Random, &heaps(text)), 200_000, &[2]);
        assert_engines_agree(&Matchup::new(&Smart, &Exploiter, &heaps(text)), 170_000, &[2]);
    }
}

#[test]
fn engines_agree_on_uneven_weights() {
    let (starts, board) = (heaps("2..300"), board());
    assert_engines_agree(&Matchup::new(&Lopsided, &Random, &starts), 30_001, &[2]);
    assert_engines_agree(&Matchup::new(&Perfect, &Lopsided, &board), 30_001, &[2]);
}

/// Gives the first third of the legal moves one weight, and the rest another.
struct TwoWeights(u64, u64);

impl<G: Game> Strategy<G> for TwoWeights {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        let legal = G::legal(position);
        let weight = |index| if index < legal.len() / 3 { self.0 } else { self.1 };
        Choice::computed(legal.iter().zip((0..).map(weight)))
    }
}

#[test]
fn engines_agree_on_spans_and_on_weights_too_small_for_any_word() {
    let starts = heaps("2..120");
    let noisy = Noisy::new(Smart, 1, 20).unwrap();
    let barely_noisy = Noisy::new(Smart, 1, u64::MAX).unwrap();
    let strategies: [&dyn Strategy<Nim>; 5] = [
        &noisy,
        &barely_noisy,
        &TwoWeights(7, 2),
        &TwoWeights(1, u64::MAX),
        &TwoWeights(1 << 40, 1),
    ];
    for strategy in strategies {
        for games in [1_001, 5_003] {
            assert_engines_agree(&Matchup::new(strategy, &Random, &starts), games, &[2]);
        }
    }
    assert_engines_agree(&Matchup::new(&noisy, &noisy, &heaps("100")), 40_001, &[2]);
}

/// Such runs repay a table in which a move has a slot for each unit of its weight.
#[test]
fn engines_agree_on_small_weights_in_long_runs() {
    let noisy = Noisy::new(Smart, 1, 20).unwrap();
    assert_engines_agree(&Matchup::new(&noisy, &Random, &heaps("10..100")), 70_001, &[2]);
    assert_engines_agree(&Matchup::new(&TwoWeights(7, 2), &noisy, &heaps("2..100")), 90_001, &[2]);
    let noisy = Noisy::new(WeightedProduct, 1, 20).unwrap();
    assert_engines_agree(&Matchup::new(&noisy, &Random, &board()), 200_001, &[2]);
}

#[test]
fn engines_agree_on_several_starts_of_a_large_board_of_which_one_has_ended() {
    let game = Variant::new(BoardRules::new(4, 4, 4).unwrap());
    let boards = ["................", "X....O..........", "XXXXOOO.........", "XOXOXOXOOXOXOX.."];
    let starts = game.starts(boards.map(|text| game.rules().marks(text).unwrap())).unwrap();
    assert_engines_agree(&Matchup::new(&Random, &Random, &starts), 9_001, &[2]);
}

#[test]
fn engines_agree_on_boards_too_large_to_compile() {
    for side in [4, 5] {
        let starts = Variant::new(BoardRules::new(side, side, 4).unwrap()).start(Marks::EMPTY);
        for games in [1, 2_500, 17_001] {
            assert_engines_agree(&Matchup::new(&Random, &Random, &starts), games, &[2]);
        }
        assert_engines_agree(&Matchup::new(&BoardWeightedProduct, &Random, &starts), 2_500, &[2]);
    }
}

#[test]
fn a_short_run_is_the_beginning_of_a_long_one_and_replay_gives_its_games() {
    let starts = heaps("10..100");
    let matchup = Matchup::new(&Random, &Random, &starts);
    let first_wins =
        |games| simulate(&matchup, &Run::new(games)).unwrap().count(Outcome::FirstWins);
    // The shortest runs use the plain engine, so a later block's end is crossed too.
    for number in (1..20).chain(990..1_010).chain(2_990..3_010).chain(63_995..64_005) {
        let game = replay(&matchup, 1, NonZeroU64::new(number).unwrap()).unwrap();
        let won = game.outcome() == Some(Outcome::FirstWins);
        assert_eq!(first_wins(number) - first_wins(number - 1), u64::from(won), "game {number}");
    }
}

#[test]
fn the_order_in_which_heaps_are_written_changes_no_game() {
    let tally = |text| simulate(&Matchup::new(&Random, &Random, &heaps(text)), &Run::new(9_999));
    assert_eq!(tally("10..20,31"), tally("31|15-20, 10..=16"));
}

#[test]
fn progress_hears_of_every_game_and_can_cancel() {
    let starts = board();
    let matchup = Matchup::<Tris>::new(&Random, &Random, &starts);
    let heard = AtomicU64::new(0);
    let count = |games| {
        heard.fetch_add(games, Relaxed);
        ControlFlow::Continue(())
    };
    simulate(&matchup, &Run::new(300_001).progress(&count)).unwrap();
    assert_eq!(heard.load(Relaxed), 300_001);

    let endless = Run::new(u64::MAX).progress(&|_| ControlFlow::Break(()));
    assert_eq!(simulate(&matchup, &endless), Err(Error::Cancelled));
}

#[test]
fn each_start_gets_the_tally_and_the_odds_that_it_has_alone() {
    let (starts, run) = (heaps("1..12,300"), Run::new(5_000).seed(4));
    let matchup = Matchup::new(&Lopsided, &Random, &starts);
    let tallies: Vec<_> = simulate_by_start(&matchup, &run).unwrap().collect();
    let all_odds = odds_by_start(&matchup).unwrap();
    assert_eq!((tallies.len(), all_odds.len()), (13, 13));
    for (index, &start) in starts.positions().iter().enumerate() {
        let start = Starts::<Nim>::one(start);
        let alone = Matchup::new(&Lopsided, &Random, &start);
        assert_eq!(tallies[index], simulate(&alone, &run));
        let rate = |odds: &Odds| odds.chance(Outcome::FirstWins).rate();
        assert!((rate(&all_odds[index]) - rate(&odds(&alone).unwrap())).abs() < 1e-12);
    }
}

#[test]
fn find_game_gives_the_first_such_game_even_in_a_late_batch() {
    let starts = heaps("127");
    let matchup = Matchup::new(&Smart, &Random, &starts);
    let is_loss =
        |game: Result<Record<Nim>, Error>| game.unwrap().outcome() == Some(Outcome::SecondWins);
    for seed in 1..=3 {
        let first_loss = games(&matchup, seed).position(is_loss).unwrap() as u64 + 1;
        let find = |games| find_game(&matchup, &Run::new(games).seed(seed), Outcome::SecondWins);
        let (number, game) = find(10_000_000).unwrap().unwrap();
        assert_eq!((number.get(), Ok(game)), (first_loss, replay(&matchup, seed, number)));
        assert_eq!(find(first_loss - 1), Ok(None));
    }
}

#[test]
fn the_endless_games_stop_at_an_error() {
    let (starts, empty) = (heaps("10..20"), Table::default());
    let matchup = Matchup::new(&empty, &Random, &starts);
    let all: Vec<_> = games(&matchup, 1).take(2).collect();
    assert!(matches!(all[..], [Err(Error::NoMove { .. })]));
    assert!(simulate_by_start(&matchup, &Run::new(1)).is_err());
    assert_eq!(simulate_by_start(&matchup, &Run::new(1).engine(Engine::Plain)).unwrap().count(), 1);
}

#[test]
fn rounds_on_any_board_are_the_plain_engines_games() {
    let priorities = ["win", "block", "win,block"].map(|rules| rules.parse::<Priority>().unwrap());
    let players: [&dyn Strategy<Variant<BoardRules>>; 5] =
        [&Random, &BoardWeightedProduct, &priorities[0], &priorities[1], &priorities[2]];
    let boards = [
        (4, 4, 4),
        (5, 5, 4),
        (4, 6, 3),
        (12, 2, 2),
        (2, 9, 2),
        (25, 1, 3),
        (1, 25, 4),
        (8, 3, 3),
        (4, 5, 1),
    ];
    for (index, (rows, columns, line)) in boards.into_iter().enumerate() {
        let game = Variant::new(BoardRules::new(rows, columns, line).unwrap());
        let after_x =
            game.rules().marks(&format!("{:.<1$}", "..X", (rows * columns) as usize)).unwrap();
        for (seat, first) in players.into_iter().enumerate() {
            let starts =
                game.start(if seat % 2 == 0 || line == 1 { Marks::EMPTY } else { after_x });
            assert_engines_agree(
                &Matchup::new(first, players[(index + seat) % 5], &starts),
                16_321,
                &[2],
            );
        }
    }
}

#[test]
fn rounds_on_piles_are_the_plain_engines_games() {
    for take in ["any", "half", "1..3", "2..5", "1,3,4"] {
        for last in [Last::Loses, Last::Wins] {
            let rules = PileRules::new(take.parse().unwrap(), last, 6).unwrap();
            let starts = Variant::new(rules).start(rules.piles(&[9, 1, 13, 15, 0, 19]).unwrap());
            assert_engines_agree(&Matchup::new(&Random, &Random, &starts), 65_001, &[2]);
        }
    }
}

#[test]
fn engines_agree_under_faint_noise() {
    let starts = heaps("10..100");
    for (noise, among) in [(1, 1_000), (1, 101), (1, 1_000_000)] {
        let noisy = Noisy::new(Smart, noise, among).unwrap();
        assert_engines_agree(&Matchup::new(&noisy, &Random, &starts), 70_001, &[2]);
        assert_engines_agree(&Matchup::new(&noisy, &noisy, &starts), 66_001, &[2]);
    }
}
