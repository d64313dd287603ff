//! Tests a script's function.
//!
//! It is sampled once in each position that it can reach, then twice, four times and so on, for as
//! long as that is cheap. Each round is just what `audit --samples N` would ask.

use std::time::{Duration, Instant};

use super::answers::Remembering;
use super::audits::audit_seats;
use super::rate::RateSum;
use super::trial::Trial;
use crate::core::agent::{Agent, Contestant, Sampler, Sampling};
use crate::core::dice::sample_seed;
use crate::core::error::{Error, FailureKind};
use crate::core::exact::Verdict;
use crate::core::game::{Game, Seat};
use crate::grade::grades::{BadGame, Basis, Failure, Mode, Rate};
use crate::grade::submissions::{Method, Way};
use crate::players::Player;

/// A round is left out if it would take the requests past this many for each of `--samples`. A
/// function with no fault so far gets more, since a rare one must not slip through.
const REQUESTS_IF_SOUND: u64 = 1_000;
const REQUESTS_IF_FAULTY: u64 = 150;

/// A function whose answers never vary gets no round after one that took this long.
const SLOW_ROUND: Duration = Duration::from_secs(2);

/// A sound function's rate changes no score, so it gets only this long.
const LONGEST_RATING_IF_SOUND: Duration = Duration::from_secs(5);
/// Each failure costs a new process, so rating stops after this many crashes, or fewer hangs.
const MOST_CRASHES: u32 = 12;
const CRASHES_FOR_A_HANG: u32 = 4;

impl<G: Game> Trial<'_, G> {
    pub fn as_function(&self) -> Result<Mode<G>, Failure> {
        let (words, budget_option) = self.method.split_off_budget();
        let options = self.tester.settings.console.clone().with_words(&budget_option);
        let budget = options.map_err(Failure::not_loaded)?.budget;
        let file = self.path().display().to_string();
        let name = format!("script:{}", shell_words::join([&file].into_iter().chain(&words)));
        let player = self.load(&name, self.loading())?;
        let Contestant::Agent(agent) = player.contestant() else {
            unreachable!("a script can only be asked");
        };
        let read_as = player.read_as.as_deref().unwrap_or("");
        let words = [shell_words::split(read_as).unwrap_or(words), budget_option].concat();
        // A function may be written for one seat alone.
        let seat = self.method.seat.or((player.seats.len() == 1).then(|| player.seats[0]));
        let method = Method { way: Some(Way::Script), words, seat, ..self.method.clone() };

        let deadline = Instant::now() + budget;
        let remembering = Remembering::new(agent, deadline);
        let mut mode = self.sample_in_rounds(&player, &remembering, &method, deadline)?;
        if mode.verdict == Verdict::Unfinished {
            self.note(format!(
                "too little of it was tried in {} s; raise --budget",
                budget.as_secs_f64()
            ));
        } else {
            mode.rate = self.rate(&remembering, mode.verdict);
        }
        player.finish()?;
        Ok(mode)
    }

    fn sample_in_rounds(
        &self,
        player: &Player<G>,
        agent: &Remembering<G>,
        method: &Method,
        deadline: Instant,
    ) -> Result<Mode<G>, Failure> {
        let (starts, most) = (self.tester.kit.starts(), self.tester.settings.sampling);
        let mut mode =
            Mode::new(Verdict::Unfinished, method, Basis::Samples { samples: 0, is_steady: true });
        let mut samples = 1;
        loop {
            let began = Instant::now();
            let sampler = Sampler { agent, sampling: Sampling { samples, ..most }, watcher: agent };
            let sampled = sampler.reachable(starts, &method.seats());
            let is_steady = agent.is_steady();
            let basis = Basis::Samples { samples, is_steady };
            let table = match sampled {
                Ok(table) => table,
                Err(_) if agent.ran_out_of_time() => return Ok(mode),
                Err(stopped) => {
                    let error = Error::AgentFailed { seat: Seat::First, error: stopped.error };
                    let failure = Failure::from(player.explain(error));
                    if !failure.is_a_finding() {
                        return Err(failure);
                    }
                    let bad_game = stopped.game.map(|record| BadGame {
                        seat: record.seat_to_move(),
                        record,
                        mistake: None,
                    });
                    let failure = Some(failure);
                    return Ok(Mode {
                        failure,
                        bad_game,
                        ..Mode::new(Verdict::Failed, method, basis)
                    });
                }
            };
            mode = audit_seats(&table, starts, method, basis)
                .map_err(|error| player.explain(error))?;
            mode.verdict = mode.verdict.min(Verdict::NoLossFound);

            let each = if mode.verdict.is_sound() { REQUESTS_IF_SOUND } else { REQUESTS_IF_FAULTY };
            let is_costly = 2 * agent.requests() > each * u64::from(most.samples);
            let is_slow = began.elapsed() > SLOW_ROUND;
            let would_be_late = Instant::now() + 2 * began.elapsed() > deadline;
            let is_enough = is_costly || is_steady && is_slow || would_be_late;
            // It takes two samples to see whether answers vary.
            if samples == most.samples || samples >= 2 && is_enough {
                return Ok(mode);
            }
            samples = most.samples.min(2 * samples);
        }
    }

    /// It is asked once in each test position in which it has not been asked yet. They are in a
    /// seeded order, so those before the last failure allowed are a fair sample.
    fn rate(&self, agent: &Remembering<G>, verdict: Verdict) -> Option<Rate> {
        let (began, seed) = (Instant::now(), self.tester.settings.sampling.seed);
        let (mut sum, mut crashes) = (RateSum::default(), 0);
        if verdict == Verdict::Failed {
            agent.restart();
        }
        for test in self.tester.test_positions() {
            let is_late = verdict.is_sound() && began.elapsed() > LONGEST_RATING_IF_SOUND;
            let mut answers = agent.answers_in(test.position);
            if answers.is_empty() && !is_late {
                match agent.ask(test.position, sample_seed(seed, G::code(test.position), 0)) {
                    Ok(answer) => answers.push((answer, 1)),
                    Err(_) if agent.ran_out_of_time() => {}
                    Err(error) => {
                        sum.add_failure();
                        let has_hung = error.kind == FailureKind::TimedOut;
                        crashes += if has_hung { CRASHES_FOR_A_HANG } else { 1 };
                        if crashes >= MOST_CRASHES {
                            break;
                        }
                        agent.restart();
                    }
                }
            }
            if !answers.is_empty() {
                sum.add_answers(test, &answers);
            }
        }
        sum.rate(!agent.is_steady())
    }
}
