//! Tests a script's function.
//!
//! Its draws are enumerated if they can be. Otherwise it is audited with one sample in each position,
//! then two, four and so on up to `--samples`, so that a function which is too slow for its budget still
//! has a verdict. Each round is just what `audit --samples N` would ask, and no request is made twice.

use std::time::Duration;

use super::answers::Remembering;
use super::rate::RateSum;
use super::trial::Trial;
use crate::core::agent::{Agent, Contestant, Sampling};
use crate::core::dice::sample_seed;
use crate::core::error::FailureKind;
use crate::core::exact::Verdict;
use crate::core::monitor::Silent;
use crate::core::strategy::Choice;
use crate::grade::grades::{Mode, Testing};
use crate::grade::score::Rate;
use crate::grade::submissions::{Method, Way};
use crate::players::console::BUDGET;
use crate::players::{AnswerKind, Player, Problem, Script, Source};
use crate::study::audit::audit_player;
use crate::study::{Finding, Request, Setup};
use crate::text::Flags;

/// A sound function's rate changes no score, so it gets only this long.
const LONGEST_RATING_IF_SOUND: Duration = Duration::from_secs(5);
/// Each failure costs a new process, so rating stops after this many crashes, or fewer hangs.
const MOST_CRASHES: u32 = 12;
const CRASHES_FOR_A_HANG: u32 = 4;

impl Trial<'_> {
    /// A mode for each of its functions or levels, if it has several.
    pub fn as_functions(&self) -> Result<Vec<Mode>, Problem> {
        let (own, words) = self.method.split(&[BUDGET]).map_err(Problem::not_loaded)?;
        let script = Script { file: self.path(), words };
        let Request { setup, .. } = self.request(Source::Script(script), &own)?;
        let error = match self.load(&setup) {
            Ok(player) => return Ok(vec![self.mode_of_function(&setup, &player, &own)?]),
            Err(error) => error,
        };
        // An audit asks which level is meant. A grade takes them all.
        let Some(question) =
            error.question().filter(|question| question.kind != AnswerKind::Readings)
        else {
            return Err(error.into());
        };
        let mut modes = Vec::new();
        for answer in &question.answers {
            if self.method.words.starts_with(&answer.words) {
                return Err(error.clone().into());
            }
            let words = [answer.words.clone(), self.method.words.clone()].concat();
            let trial = Trial { method: Method { words, ..self.method.clone() }, ..*self };
            modes.extend(trial.alone(trial.as_functions())?);
        }
        Ok(modes)
    }

    fn mode_of_function(
        &self,
        setup: &Setup,
        player: &Player,
        own: &Flags,
    ) -> Result<Mode, Problem> {
        for doubt in &player.doubts {
            self.doubt(doubt.clone());
        }
        let Contestant::Agent(agent) = player.contestant() else {
            unreachable!("a script can only be asked");
        };

        let words = player.read_as.as_ref().and_then(|text| shell_words::split(text).ok());
        let words = [words.unwrap_or(self.method.adapter_words()), own.words()].concat();
        // A function may be written for one seat alone.
        let only_seat =
            if let [seat] = player.seats_among(&setup.seats)[..] { Some(seat) } else { None };
        let method = self.method_as(Way::Script, words).in_seat(only_seat);

        let budget = setup.options.console.budget;
        let remembering = Remembering::new(agent, &setup.options.sandbox, budget);
        let mut mode = audit_in_rounds(setup, &remembering, &method)?;
        if mode.verdict == Verdict::Unfinished {
            self.note(format!(
                "too little of it was tried in {} s; raise --budget",
                budget.as_secs_f64()
            ));
        } else {
            let is_enumerated = matches!(mode.testing, Testing::Function { samples: None, .. });
            mode.rate = self.rate(&remembering, mode.verdict, is_enumerated);
        }
        player.finish()?;
        Ok(mode)
    }

    /// It is asked once in each test position in which it has not been asked yet. They are in a
    /// seeded order, so those before the last failure allowed are a fair sample.
    fn rate(&self, agent: &Remembering, verdict: Verdict, is_enumerated: bool) -> Option<Rate> {
        let (at_first, seed) = (agent.time_left(), self.tester.setup.seed());
        let (mut sum, mut crashes) = (RateSum::default(), 0);
        if verdict == Verdict::Failed {
            agent.restart();
        }
        for test in self.tester.test_positions() {
            let is_late =
                verdict.is_sound() && at_first - agent.time_left() > LONGEST_RATING_IF_SOUND;
            let mut answers = agent.answers_in(test.position);
            if answers.is_empty() && !is_late {
                let exact = if is_enumerated { agent.enumerate(test.position) } else { Ok(None) };
                if let Ok(Some(weights)) = &exact {
                    sum.add_choice(test, &Choice::Weighted(weights));
                    continue;
                }
                let seed = sample_seed(seed, test.position.code(), 0);
                match exact.and_then(|_| agent.ask(test.position, seed)) {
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
        self.doubt_the_rules(verdict, &sum);
        sum.rate(!agent.is_steady())
    }
}

/// The last round that was finished in time.
fn audit_in_rounds(setup: &Setup, agent: &Remembering, method: &Method) -> Result<Mode, Problem> {
    let player = Player::of_agent(&setup.players[0].label, Box::new(agent), &Silent);
    let most = setup.options.sampling;
    let mut mode = Mode::new(
        Verdict::Unfinished,
        method,
        Testing::Function { samples: Some(0), is_steady: true },
    );
    let mut samples = 1;
    loop {
        let at_first = agent.time_left();
        let findings = audit_player(
            &player,
            setup.kit.starts(),
            &method.seats(),
            Sampling { samples, ..most },
        );
        if agent.ran_out_of_time() {
            return Ok(mode);
        }
        if let Some(error) = Finding::first_error(&findings)
            && !error.failure().is_a_fault()
        {
            return Err(error.clone().into());
        }

        let taken = findings[0].sampling().map(|sampling| sampling.samples);
        let testing = Testing::Function { samples: taken, is_steady: agent.is_steady() };
        mode = Mode::of_findings(setup.kit(), &findings, method, testing);
        // It takes two samples to see whether answers vary.
        let would_be_late = samples >= 2 && 2 * (at_first - agent.time_left()) > agent.time_left();
        if taken.is_none_or(|taken| taken == most.samples)
            || mode.verdict == Verdict::Failed
            || would_be_late
        {
            return Ok(mode);
        }
        samples = most.samples.min(2 * samples);
    }
}
