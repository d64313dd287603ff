//! Turns a bot into a table, by asking it several times in each position.

use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::{Bot, on_all_threads};
use crate::dice::sample_seed;
use crate::game::{Game, Move, Seat, Starts};
use crate::players::Written;
use crate::players::{PlayerError, Work};
use crate::strategy::{Choice, Table, Weights};
use crate::text::squeezed;

/// About how many answers are held at a time.
const ANSWERS_AT_ONCE: usize = 16_384;

/// A bot counts as slow once it has taken this long, at under [`SLOW_RATE`] answers a second.
const SLOW_TIME: Duration = Duration::from_secs(3);
const SLOW_RATE: f64 = 5_000.0;

/// How a bot is sampled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sampling {
    /// Answers per position.
    pub samples: u32,
    pub seed: u64,
}

/// The positions in which a player's choices are needed.
pub(crate) enum Scope<'a, G: Game> {
    /// All that it can reach from the starts, in these seats, against any opponent.
    Reachable(&'a Starts<G>, &'a [Seat]),
    These(&'a [G::Position]),
}

/// The positions that are still to be asked.
struct Frontier<G: Game> {
    seen: FxHashSet<u64>,
    waiting: Vec<G::Position>,
}

impl<G: Game> Frontier<G> {
    fn new(scope: Scope<G>) -> Self {
        let mut frontier = Self { seen: FxHashSet::default(), waiting: Vec::new() };
        match scope {
            Scope::These(positions) => positions.iter().for_each(|&it| frontier.add(it)),
            Scope::Reachable(starts, seats) => {
                for seat in seats {
                    let add = if *seat == Seat::First { Self::add } else { Self::add_replies };
                    starts.positions().iter().for_each(|&start| add(&mut frontier, start));
                }
            }
        }
        frontier
    }

    fn add(&mut self, position: G::Position) {
        if G::ended(position).is_none() && self.seen.insert(G::code(position)) {
            self.waiting.push(position);
        }
    }

    /// Adds wherever the opponent can go from here.
    fn add_replies(&mut self, position: G::Position) {
        if G::ended(position).is_none() {
            G::legal(position).iter().for_each(|it| self.add(G::play_unchecked(position, it)));
        }
    }
}

impl Bot {
    /// Each move weighs as much as the number of times that it was the answer.
    pub fn sample<G: Written>(
        &self,
        scope: Scope<G>,
        sampling: Sampling,
    ) -> Result<Table<G>, PlayerError> {
        let samples = sampling.samples as usize;
        let mut frontier = Frontier::new(scope);
        let mut table = Table::new();
        let mut pace = Pace { began: Instant::now(), answers: 0, may_hint: samples > 1 };
        let mut moved_illegally = false;

        let monitor = self.loading.monitor;
        for round in 1.. {
            let level = std::mem::take(&mut frontier.waiting);
            // The first position is asked alone, so that a slow bot is noticed early.
            let Some((first, rest)) = level.split_at_checked(1) else { break };
            let title = format!("{}, round {round}", squeezed(&self.label, 14));
            monitor.begin(&title, Work::Answers((level.len() * samples) as u64));
            for positions in
                [first].into_iter().chain(rest.chunks(ANSWERS_AT_ONCE.div_ceil(samples)))
            {
                let answers = self.answers::<G>(positions, sampling)?;
                for (&position, answers) in positions.iter().zip(answers.chunks(samples)) {
                    let weights = Weights::new(answers.iter().map(|&answer| (answer, 1)));
                    for answer in Choice::Weighted(&weights).moves() {
                        match G::play(position, answer) {
                            Some(next) => frontier.add_replies(next),
                            None => moved_illegally = true,
                        }
                    }
                    pace.record(answers);
                    table.insert(position, weights);
                }
                if pace.wants_hint() {
                    monitor.note(&format!(
                        "{} is slow, and so far its answers never vary; if it uses no randomness, \
                         --samples 1 is {samples} times faster",
                        self.label
                    ));
                }
            }
        }
        if moved_illegally && let Some(advice) = self.slip_advice::<G>() {
            monitor.note(&format!("{}: {advice}", self.label));
        }
        self.dismiss().map(|()| table)
    }

    /// All the samples of the first position, then of the second, and so on.
    fn answers<G: Written>(
        &self,
        positions: &[G::Position],
        Sampling { samples, seed }: Sampling,
    ) -> Result<Vec<Move>, PlayerError> {
        let samples = samples as usize;
        let answers = on_all_threads(positions.len() * samples, |index| {
            let position = positions[index / samples];
            let seed = sample_seed(seed, G::code(position), (index % samples) as u32);
            self.ask::<G>(position, seed, self.loading.illegal_moves)
                .inspect(|_| self.loading.monitor.advance(1))
        });
        answers.into_iter().collect()
    }
}

/// Notices a slow bot that is being asked the same thing again to no purpose.
struct Pace {
    began: Instant,
    answers: usize,
    may_hint: bool,
}

impl Pace {
    fn record(&mut self, answers: &[Move]) {
        self.answers += answers.len();
        self.may_hint &= answers.iter().all(|answer| *answer == answers[0]);
    }

    /// True at most once.
    fn wants_hint(&mut self) -> bool {
        let taken = self.began.elapsed();
        let slow = taken > SLOW_TIME && (self.answers as f64) < SLOW_RATE * taken.as_secs_f64();
        slow && std::mem::take(&mut self.may_hint)
    }
}
