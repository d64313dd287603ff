//! What the Python thread does while a study runs.
//!
//! The user's functions are called here, and so see the same thread as the rest of the user's
//! code: its debugger, its Ctrl-C, and settings such as PyTorch's `no_grad`.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyException;
use pyo3::intern;
use pyo3::prelude::*;
use rayon::ThreadPoolBuilder;

use super::answer::Answer;
use super::failure::Trouble;
use super::link::{Call, Link, Message};
use super::position::PyPosition;
use super::rows::Answered;
use crate::core::monitor::Work;
use crate::study::Sweep;
use crate::text::safe;

/// How often Ctrl-C is looked for, and progress reported.
const TICK: Duration = Duration::from_millis(50);
/// How long a cancelled study gets to stop its bots. One that is still busy, as with a bot that
/// does not answer, is then left to end by itself.
const TIME_TO_STOP: Duration = Duration::from_millis(500);

/// As much as the main thread of the command has.
const STACK_BYTES: usize = 8 << 20;

struct Caller<'a, 'py> {
    /// A `nimtris._host.Host`.
    host: &'a Bound<'py, PyAny>,
    callables: Vec<Bound<'py, PyAny>>,
    link: Arc<Link>,
    receiver: Receiver<Message>,
    last_tick: Instant,
}

/// Answers a request on new threads, and serves them until it ends. They end with it, since threads
/// that stayed would be missing from a process that Python forks later.
pub(super) fn run_on_threads(
    host: &Bound<'_, PyAny>,
    sweep: Sweep,
    link: Arc<Link>,
    receiver: Receiver<Message>,
) -> PyResult<Answered> {
    let py = host.py();
    let callables = host.getattr("callables")?.extract()?;
    // To rayon, 0 means one for each core.
    let threads = sweep.first.setup.threads.unwrap_or(0);
    let pool =
        ThreadPoolBuilder::new().stack_size(STACK_BYTES).num_threads(threads).build().map_err(
            |error| {
                Trouble::Input(format!("cannot start the threads ({error}); try fewer threads"))
                    .into_exception(py)
            },
        )?;
    let study_link = Arc::clone(&link);
    pool.spawn(move || {
        let answer = || Ok(Answered::new(&sweep, &*study_link)?);
        study_link.send(Message::Finished(catch_unwind(AssertUnwindSafe(answer))));
    });

    let mut caller = Caller { host, callables, link, receiver, last_tick: Instant::now() };
    let result = match caller.serve() {
        Ok(result) => result,
        Err(exception) => {
            caller.stop_study();
            return Err(exception);
        }
    };
    if let Some(fault) = caller.link.take_fault() {
        return Err(fault.into_exception(py));
    }
    let rows = result.map_err(|failure| failure.into_exception(py))?;
    Ok(rows.with_notes(caller.link.take_notes()))
}

impl Caller<'_, '_> {
    /// The study's result, unless an exception comes first.
    fn serve(&mut self) -> PyResult<Result<Answered, Trouble>> {
        loop {
            match self.receive(TICK) {
                Some(Message::Finished(Ok(result))) => return Ok(result),
                Some(Message::Finished(Err(panic))) => resume_unwind(panic),
                Some(Message::Ask(question, reply)) => _ = reply.send(self.answer(question)?),
                None => {}
            }
            self.tick()?;
        }
    }

    /// Other Python threads run while this one sleeps.
    fn receive(&mut self, timeout: Duration) -> Option<Message> {
        let receiver = &mut self.receiver;
        self.host.py().detach(move || receiver.recv_timeout(timeout).ok())
    }

    fn tick(&mut self) -> PyResult<()> {
        if self.last_tick.elapsed() < TICK {
            return Ok(());
        }
        self.last_tick = Instant::now();
        self.host.py().check_signals()?;
        if let Some((title, work, done)) = self.link.progress() {
            let (Work::Games(total)
            | Work::Answers(total)
            | Work::Positions(total)
            | Work::Combinations(total)) = work;
            self.host.call_method1("report", (title, done.min(total), total))?;
        }
        Ok(())
    }

    fn stop_study(&mut self) {
        self.link.cancel();
        let began = Instant::now();
        while began.elapsed() < TIME_TO_STOP {
            // Dropping a question tells its thread that no answer will come.
            if let Some(Message::Finished(_)) = self.receive(TICK) {
                return;
            }
        }
    }

    fn answer(&mut self, question: Call) -> PyResult<Vec<Answer>> {
        let Call { callable, label, positions, seed, stops_at_single_move } = question;
        self.host.call_method1(intern!(self.host.py(), "seed"), (seed,))?;
        let mut answers = Vec::new();
        for position in positions {
            let answer = call(&self.callables[callable], &label, position)?;
            let is_single_move = matches!(answer, Answer::One(_));
            answers.push(answer);
            if is_single_move && stops_at_single_move {
                break;
            }
            self.tick()?;
        }
        Ok(answers)
    }
}

fn call(callable: &Bound<'_, PyAny>, label: &str, position: PyPosition) -> PyResult<Answer> {
    let py = callable.py();
    let position = Bound::new(py, position)?;
    let fault =
        |text: &str| Trouble::of_callable(label, position.get().clone(), text).into_exception(py);
    match callable.call1((&position,)).and_then(|returned| Answer::read(&returned)) {
        Ok(answer) => Ok(answer),
        Err(cause) if cause.is_instance_of::<PyException>(py) => {
            let exception = fault(&format!("raised {}", safe(&cause.to_string())));
            exception.set_cause(py, Some(cause));
            Err(exception)
        }
        // Ctrl-C and `sys.exit` are no fault of the function.
        Err(interruption) => Err(interruption),
    }
}
