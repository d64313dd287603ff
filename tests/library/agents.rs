//! Players that can only be asked: live games and sampling, with the documented seeds.

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use nimtris::*;

use crate::documented_stream::{Generator, hash};
use crate::support::*;

/// An agent for Nim, from a function of the marbles and the seed.
struct Asked<F>(F);

impl<F: Fn(u32, u32) -> Result<u32, AgentError> + Sync> Agent<Nim> for Asked<F> {
    fn ask(&self, heap: Heap, seed: u32) -> Result<Move, AgentError> {
        self.0(heap.marbles(), seed).map(Move::new)
    }
}

fn by_seed(marbles: u32, seed: u32) -> Result<u32, AgentError> {
    Ok(1 + seed % (marbles / 2))
}

fn against_random<'a>(agent: &'a dyn Agent<Nim>, starts: &'a Starts<Nim>) -> Match<'a, Nim> {
    Match::new(Contestant::Agent(agent), Contestant::Strategy(&Random), starts)
}

fn high_half(hash: u64) -> u32 {
    (hash >> 32) as u32
}

fn equally_likely(options: impl Iterator<Item = u64>) -> Vec<(u64, u64)> {
    options.map(|option| (option, 1)).collect()
}

/// Game `k` of [`by_seed`] against random play on heaps 10 to 100, from `docs/random-stream.md`.
fn documented_game(seed: u64, k: u64) -> (u64, Vec<u64>) {
    let starts = hash(&(10..=100).collect::<Vec<_>>());
    let mut generator = Generator::new(|half| hash(&[5, seed, starts, k, half]));
    let start = generator.choose(&equally_likely(10..=100));
    let (mut heap, mut takes) = (start, Vec::new());
    while heap > 1 {
        let ply = takes.len() as u64 + 1;
        let take = if ply % 2 == 1 {
            by_seed(heap as u32, high_half(hash(&[2, seed, starts, k, ply]))).unwrap().into()
        } else {
            generator.choose(&equally_likely(1..=heap / 2))
        };
        takes.push(take);
        heap -= take;
    }
    (start, takes)
}

#[test]
fn live_games_are_the_documented_ones() {
    let starts = heaps("10..100");
    let contest = against_random(&Asked(by_seed), &starts);
    for (seed, k) in [(1, 1), (1, 2), (0, 1_001), (u64::MAX, 1_000_000_000_123)] {
        let game = contest.replay(seed, NonZeroU64::new(k).unwrap()).unwrap();
        let takes = game.moves().iter().map(|take| take.number().into()).collect();
        assert_eq!((game.start().marbles().into(), takes), documented_game(seed, k));
    }
}

#[test]
fn every_method_of_a_match_tells_of_the_same_games_on_any_threads() {
    let starts = heaps("10..14");
    let run = Run::new(5_000).seed(3);
    for first in [Contestant::Agent(&Asked(by_seed)), Contestant::Strategy(&Smart)] {
        let second = Contestant::Strategy(&Random);
        let contest = Match::new(first, second, &starts);
        let records: Vec<_> = contest.games(&run).map(Result::unwrap).collect();
        assert_eq!(records.len(), 5_000);
        for number in [1, 2, 1_001, 5_000] {
            let game = contest.replay(3, NonZeroU64::new(number).unwrap()).unwrap();
            assert_eq!(game, records[number as usize - 1]);
        }
        for threads in [1, 3] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let tally = pool.install(|| contest.simulate(&run)).unwrap();
            for outcome in Outcome::ALL {
                let matching =
                    || (1..).zip(&records).filter(|(_, game)| game.outcome() == Some(outcome));
                assert_eq!(tally.count(outcome), matching().count() as u64);
                let found = pool.install(|| contest.find_game(&run, outcome)).unwrap();
                let found = found.as_ref().map(|(number, game)| (number.get(), game));
                assert_eq!(found, matching().next());
            }
        }
        let alone = |&start| Match::new(first, second, &Starts::one(start)).simulate(&run);
        assert!(contest.simulate_by_start(&run).eq(starts.positions().iter().map(alone)));
    }
}

#[test]
fn two_strategies_in_a_match_play_the_games_of_their_matchup() {
    let (starts, run) = (heaps("10..100"), Run::new(10_000));
    let contest = Match::new(Contestant::Strategy(&Smart), Contestant::Strategy(&Random), &starts);
    let expected = simulate(&Matchup::new(&Smart, &Random, &starts), &run);
    assert_eq!(contest.simulate(&run), expected);
    assert_eq!(simulate(&contest.matchup().unwrap(), &run), expected);
}

#[test]
fn an_agents_failure_names_its_seat_and_is_the_last_item() {
    let agent = Asked(|marbles, seed| match marbles {
        50 => Err(AgentError::new("not 50")),
        _ => by_seed(marbles, seed),
    });
    let (starts, run) = (heaps("10..100"), Run::new(10_000));
    let contest = Match::new(Contestant::Strategy(&Random), Contestant::Agent(&agent), &starts);
    let error = contest.simulate(&run).unwrap_err();
    assert!(matches!(error, Error::AgentFailed { seat: Seat::Second, .. }));
    assert_eq!(error.to_string(), "not 50");

    let number = |number| NonZeroU64::new(number).unwrap();
    let first_failure = (1..).find(|&k| contest.replay(1, number(k)).is_err()).unwrap();
    assert_eq!(contest.games(&run).count() as u64, first_failure);
    assert_eq!(contest.games(&run).last(), Some(Err(error)));
    // Heap 51 is the first from which the opponent can leave 50.
    assert_eq!(contest.simulate_by_start(&Run::new(500)).count(), (10..=51).count());
}

#[test]
fn an_agents_illegal_move_is_an_error_in_play_and_a_finding_in_a_sample() {
    let (agent, starts) = (Asked(|marbles, _| Ok(marbles)), heaps("9"));
    let error = against_random(&agent, &starts).simulate(&Run::new(1)).unwrap_err();
    assert_eq!(error.to_string(), "the first player's move 9 is illegal in position 9");

    let table = sample(&agent, &starts, &[Seat::First], Sampling { samples: 2, seed: 1 }).unwrap();
    let found = audit(&table, Seat::First, &starts).unwrap();
    assert_eq!((found.positions_with_illegal_move(), found.positions_with_bad_move()), (1, 0));
}

#[test]
fn progress_hears_of_every_game_of_a_match_and_can_cancel() {
    let starts = heaps("10..100");
    for first in [Contestant::Agent(&Asked(by_seed)), Contestant::Strategy(&Smart)] {
        let contest = Match::new(first, Contestant::Strategy(&Random), &starts);
        let heard = AtomicU64::new(0);
        let count = |games| {
            heard.fetch_add(games, Relaxed);
            ControlFlow::Continue(())
        };
        assert_eq!(contest.games(&Run::new(301).progress(&count)).count(), 301);
        assert_eq!(heard.load(Relaxed), 301);

        let cancelled = Run::new(u64::MAX).progress(&|_| ControlFlow::Break(()));
        assert_eq!(contest.games(&cancelled).collect::<Vec<_>>(), [Err(Error::Cancelled)]);
    }
}

#[test]
fn a_sample_counts_the_answers_to_the_documented_seeds() {
    let sampling = Sampling { samples: 20, seed: 7 };
    let table = sample(&Asked(by_seed), &heaps("10..30"), &Seat::BOTH, sampling).unwrap();
    for marbles in 10..=30 {
        let answers = (0..20).map(|sample| {
            let seed = high_half(hash(&[3, 7, marbles.into(), sample]));
            (Move::new(by_seed(marbles, seed).unwrap()), 1)
        });
        let row = table.choose(Heap::new(marbles).unwrap());
        assert!(row.weights().eq(Choice::computed(answers).weights()), "heap {marbles}");
    }
}

#[test]
fn a_sample_asks_only_where_the_agent_can_be_to_move() {
    let asked_in = |seats: &[Seat]| {
        let asked = Mutex::new(Vec::new());
        let take_half = Asked(|marbles, _| {
            asked.lock().unwrap().push(marbles);
            Ok(marbles / 2)
        });
        sample(&take_half, &heaps("10"), seats, Sampling { samples: 1, seed: 1 }).unwrap();
        let mut asked = asked.into_inner().unwrap();
        asked.sort_unstable();
        asked
    };
    assert_eq!(asked_in(&[Seat::First]), [3, 4, 10]);
    assert_eq!(asked_in(&[Seat::Second]), [2, 3, 4, 5, 6, 7, 8, 9]);
    assert!(asked_in(&[]).is_empty());
}

/// Answers well, and then takes it all back.
struct Untrusted;

impl Agent<Nim> for Untrusted {
    fn ask(&self, _: Heap, _: u32) -> Result<Move, AgentError> {
        Ok(Move::new(1))
    }
    fn finish(&self) -> Result<(), AgentError> {
        Err(AgentError::new("it answered twice"))
    }
}

#[test]
fn sampling_finishes_the_agent_and_live_play_does_not() {
    let starts = heaps("10");
    let sampled = sample(&Untrusted, &starts, &Seat::BOTH, Sampling { samples: 1, seed: 1 });
    assert_eq!(sampled.unwrap_err(), AgentError::new("it answered twice"));
    assert!(against_random(&Untrusted, &starts).simulate(&Run::new(10)).is_ok());
}

#[test]
fn zero_samples_are_refused() {
    let none = Sampling { samples: 0, seed: 1 };
    assert!(sample(&Asked(by_seed), &heaps("10"), &Seat::BOTH, none).is_err());
}
