//! Turns an agent into a table, by asking it several times in each position.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::ask::Agent;
use super::frontier::Frontier;
use super::threads::share_out;
use crate::core::dice::sample_seed;
use crate::core::error::AgentError;
use crate::core::game::{Game, Move, Record, Seat, Starts};
use crate::core::strategy::{Choice, Table, Weights};

/// About how many answers are held in memory at a time.
const ANSWERS_AT_ONCE: usize = 16_384;

/// How an agent is [sampled](sample()).
///
/// ```
/// let thorough = nimtris::Sampling { samples: 1_000, seed: 1 };
/// let another = nimtris::Sampling { seed: 2, ..thorough };
/// assert_eq!(another.samples, 1_000);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampling {
    /// How many times it is asked in each position: at least once.
    pub samples: u32,
    /// The seeds of its requests are made from this one.
    pub seed: u64,
}

/// Asks an agent in every position that it can reach from the starts, in these seats, against any
/// opponent. In the table, a move weighs as much as the number of times that it was the answer.
///
/// The table is an estimate: it lacks a move that the agent happened never to give. An illegal
/// answer is kept, for an [`audit`](crate::audit()) to find.
///
/// ```
/// use nimtris::{Agent, AgentError, Sampling, Seat, Verdict, audit, sample};
/// use nimtris::{Heap, Heaps, Move, Nim};
///
/// struct TakeTwo;
///
/// impl Agent<Nim> for TakeTwo {
///     fn ask(&self, _: Heap, _: u32) -> Result<Move, AgentError> {
///         Ok(Move::new(2))
///     }
/// }
///
/// let starts = Heaps::default().starts();
/// let table = sample(&TakeTwo, &starts, &[Seat::First], Sampling { samples: 1, seed: 1 })?;
/// assert_eq!(audit(&table, Seat::First, &starts)?.verdict, Verdict::Illegal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If [`Agent::ask`] fails, or [`Agent::finish`] does at the end, or `samples` is 0.
pub fn sample<G: Game>(
    agent: &dyn Agent<G>,
    starts: &Starts<G>,
    seats: &[Seat],
    sampling: Sampling,
) -> Result<Table<G>, AgentError> {
    let sampler = Sampler { agent, sampling, may_enumerate: false, watcher: &Unwatched };
    Ok(sampler.reachable(starts, seats).map_err(|stopped| stopped.error)?.table)
}

/// What asking an agent has shown.
pub(crate) struct Answers<G: Game> {
    pub table: Table<G>,
    /// The same answers in two halves. `None` if its draws were enumerated, and the table is exact.
    pub halves: Option<Halves>,
}

/// By a position's code, for each of the table's moves there: how often it was the answer among the
/// even samples, and among the odd ones.
pub(crate) type Halves = FxHashMap<u64, Vec<[u32; 2]>>;

/// Why sampling stopped, and where.
pub(crate) struct SamplingError<G: Game> {
    pub error: AgentError,
    /// A shortest game to the position in which the agent failed, if it failed in one.
    pub game: Option<Record<G>>,
}

impl<G: Game> From<AgentError> for SamplingError<G> {
    fn from(error: AgentError) -> Self {
        Self { error, game: None }
    }
}

/// Hears how sampling is getting on.
pub(crate) trait Watcher: Sync {
    /// A round, counted from 1, asks for this many answers. They decide what the next one asks.
    fn round_begins(&self, round: u32, answers: u64);
    /// One answer has come, on any thread.
    fn answered(&self);
    /// These are all the answers for one position.
    fn position_done(&self, answers: &[Move]);
}

struct Unwatched;

impl Watcher for Unwatched {
    fn round_begins(&self, _: u32, _: u64) {}
    fn answered(&self) {}
    fn position_done(&self, _: &[Move]) {}
}

/// [`sample`] with a watcher. Each method ends with [`Agent::finish`], unless an answer failed.
pub(crate) struct Sampler<'a, G: Game> {
    pub agent: &'a dyn Agent<G>,
    pub sampling: Sampling,
    /// Whether an agent that can [enumerate](Agent::enumerate) its draws everywhere is asked for that.
    pub may_enumerate: bool,
    pub watcher: &'a dyn Watcher,
}

impl<G: Game> Sampler<'_, G> {
    /// Asks in all that the agent can reach from the starts, in these seats, against any opponent.
    pub fn reachable(
        &self,
        starts: &Starts<G>,
        seats: &[Seat],
    ) -> Result<Answers<G>, SamplingError<G>> {
        self.explore(|frontier| {
            for seat in seats {
                for &start in starts.positions() {
                    match seat {
                        Seat::First => frontier.add(start),
                        Seat::Second => frontier.add_replies(start),
                    }
                }
            }
        })
    }

    /// Asks in these positions, and in all that the agent can reach by moving in them.
    pub fn these(&self, positions: &[G::Position]) -> Result<Answers<G>, SamplingError<G>> {
        self.explore(|frontier| positions.iter().for_each(|&position| frontier.add(position)))
    }

    fn explore(&self, begin: impl Fn(&mut Frontier<G>)) -> Result<Answers<G>, SamplingError<G>> {
        let new_frontier = || {
            let mut frontier = Frontier::new();
            begin(&mut frontier);
            frontier
        };
        let exact = if self.may_enumerate { self.enumerate(new_frontier())? } else { None };
        let answers = match exact {
            Some(table) => Answers { table, halves: None },
            None => self.sample(new_frontier())?,
        };
        self.agent.finish()?;
        Ok(answers)
    }

    /// `None` as soon as the draws of one position cannot be followed.
    fn enumerate(&self, mut frontier: Frontier<G>) -> Result<Option<Table<G>>, SamplingError<G>> {
        let mut table = Table::new();
        for round in 1.. {
            let positions = frontier.next_round();
            if positions.is_empty() {
                break;
            }
            self.watcher.round_begins(round, positions.len() as u64);
            // Most agents cannot, so the first position is asked alone.
            let (first, rest) = positions.split_at(1);
            for group in [first, rest] {
                // An error of `None` says that it cannot.
                let all = share_out(group.len(), self.agent.needs_order(), |index| {
                    let weights = self.agent.enumerate(group[index]).map_err(Some)?;
                    self.watcher.answered();
                    weights.ok_or(None)
                });
                for (&position, weights) in group.iter().zip(all) {
                    match weights {
                        Ok(weights) => add_row(position, weights, &mut table, &mut frontier),
                        Err(None) => return Ok(None),
                        Err(Some(error)) => {
                            let game = Some(frontier.game_to(position));
                            return Err(SamplingError { error, game });
                        }
                    }
                }
            }
        }
        Ok(Some(table))
    }

    fn sample(&self, mut frontier: Frontier<G>) -> Result<Answers<G>, SamplingError<G>> {
        let samples = self.sampling.samples as usize;
        if samples == 0 {
            return Err(AgentError::new("0 samples give no move; ask for at least 1").into());
        }
        let (mut table, mut halves) = (Table::new(), Halves::default());
        for round in 1.. {
            let positions = frontier.next_round();
            if positions.is_empty() {
                break;
            }
            self.watcher.round_begins(round, positions.len() as u64 * samples as u64);
            // The first position is asked alone, so that the watcher notices a slow agent early.
            let (first, rest) = positions.split_at(1);
            for group in [first].into_iter().chain(rest.chunks(ANSWERS_AT_ONCE.div_ceil(samples))) {
                let all_answers = self.answers(group).map_err(|(position, error)| {
                    SamplingError { error, game: Some(frontier.game_to(position)) }
                })?;
                for (&position, answers) in group.iter().zip(all_answers.chunks(samples)) {
                    self.watcher.position_done(answers);
                    halves.insert(G::code(position), counts_by_half(answers));
                    let weights = Weights::new(answers.iter().map(|&answer| (answer, 1)));
                    add_row(position, weights, &mut table, &mut frontier);
                }
            }
        }
        Ok(Answers { table, halves: Some(halves) })
    }

    /// All the samples of the first position, then of the second, and so on. An error comes with
    /// its position.
    fn answers(&self, positions: &[G::Position]) -> Result<Vec<Move>, (G::Position, AgentError)> {
        let samples = self.sampling.samples as usize;
        let answers = share_out(positions.len() * samples, self.agent.needs_order(), |index| {
            let position = positions[index / samples];
            let seed = sample_seed(self.sampling.seed, G::code(position), (index % samples) as u32);
            let answer = self.agent.ask(position, seed).map_err(|error| (position, error))?;
            self.watcher.answered();
            Ok(answer)
        });
        answers.into_iter().collect()
    }
}

/// Puts the position in the table, and where its moves can lead in the frontier.
fn add_row<G: Game>(
    position: G::Position,
    weights: Weights,
    table: &mut Table<G>,
    frontier: &mut Frontier<G>,
) {
    for answer in Choice::Weighted(&weights).moves() {
        frontier.add_replies_to(position, answer);
    }
    table.insert(position, weights);
}

/// For each move among the answers, in ascending order.
fn counts_by_half(answers: &[Move]) -> Vec<[u32; 2]> {
    let mut counts: BTreeMap<Move, [u32; 2]> = BTreeMap::new();
    for (index, &answer) in answers.iter().enumerate() {
        counts.entry(answer).or_default()[index % 2] += 1;
    }
    counts.into_values().collect()
}
