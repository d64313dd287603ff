//! What a study's threads share with the Python thread that waits for them.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::answer::Answer;
use super::failure::Failure;
use super::position::Position;
use super::rows::Rows;
use crate::core::monitor::{Monitor, Work};
use crate::core::simulate::Run;
use crate::os::cleanup::lock;

/// As much as the main thread of the command has.
const STACK_BYTES: usize = 8 << 20;

thread_local! {
    /// The link of the study that this thread works for.
    static CURRENT: OnceCell<Arc<Link>> = const { OnceCell::new() };
}

/// From a study to the Python thread.
pub(super) enum Message {
    Ask(Question, Sender<Vec<Answer>>),
    Finished(std::thread::Result<Result<Rows, Failure>>),
}

/// What one of the user's functions is to be asked.
pub(super) struct Question {
    /// Its index in the host's list.
    pub callable: usize,
    pub label: String,
    pub positions: Vec<Position>,
    /// Python's generators get this seed before the first position.
    pub seed: u32,
    /// Whether a single move as an answer makes the other positions needless.
    pub stops_at_single_move: bool,
}

pub(super) struct Link {
    sender: Sender<Message>,
    is_cancelled: AtomicBool,
    /// The first fault of a function, which outranks the errors that follow from it.
    fault: Mutex<Option<Failure>>,
    stage: Mutex<Option<(String, Work)>>,
    done: AtomicU64,
    notes: Mutex<Vec<String>>,
}

impl Link {
    pub fn new() -> (Arc<Self>, Receiver<Message>) {
        let (sender, receiver) = channel();
        let link = Self {
            sender,
            is_cancelled: AtomicBool::new(false),
            fault: Mutex::default(),
            stage: Mutex::default(),
            done: AtomicU64::new(0),
            notes: Mutex::default(),
        };
        (Arc::new(link), receiver)
    }

    /// Only the threads of [`Link::start_threads`] have one.
    pub fn current() -> Arc<Self> {
        CURRENT.with(|link| Arc::clone(link.get().expect("a study runs on its own threads")))
    }

    /// Threads for one study, by default one for each core. They end with it, since threads that
    /// stayed would be missing from a process that Python forks later.
    pub fn start_threads(self: &Arc<Self>, threads: Option<usize>) -> Result<ThreadPool, Failure> {
        let link = Arc::clone(self);
        let mut pool = ThreadPoolBuilder::new().stack_size(STACK_BYTES).start_handler(move |_| {
            CURRENT.with(|current| _ = current.set(Arc::clone(&link)));
        });
        if let Some(threads) = threads {
            pool = pool.num_threads(threads);
        }
        pool.build().map_err(|error| {
            Failure::Input(format!("cannot start the threads ({error}); try fewer threads"))
        })
    }

    pub fn send(&self, message: Message) {
        // If the caller has left, nobody wants the message.
        let _ = self.sender.send(message);
    }

    /// Waits for the Python thread to call a function.
    pub fn ask(&self, question: Question) -> Result<Vec<Answer>, Failure> {
        let (sender, receiver) = channel();
        self.send(Message::Ask(question, sender));
        receiver.recv().map_err(|_| Failure::Cancelled)
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    /// Ends the study with this fault.
    pub fn fail(&self, fault: Failure) {
        lock(&self.fault).get_or_insert(fault);
        self.cancel();
    }

    pub fn take_fault(&self) -> Option<Failure> {
        lock(&self.fault).take()
    }

    pub fn take_notes(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.notes))
    }

    /// The title of the stage, its work, and how much of that is done.
    pub fn progress(&self) -> Option<(String, Work, u64)> {
        let (title, work) = lock(&self.stage).clone()?;
        Some((title, work, self.done.load(Relaxed)))
    }
}

/// Reports to the link of whichever study calls it. On any other thread it does nothing.
pub(super) struct LinkMonitor;

fn with_link<T>(work: impl FnOnce(&Link) -> T) -> Option<T> {
    CURRENT.with(|current| current.get().map(|link| work(link)))
}

impl Monitor for LinkMonitor {
    fn begin(&self, title: &str, work: Work) {
        with_link(|link| {
            *lock(&link.stage) = Some((title.to_owned(), work));
            link.done.store(0, Relaxed);
        });
    }

    fn advance(&self, amount: u64) {
        with_link(|link| link.done.fetch_add(amount, Relaxed));
    }

    fn note(&self, text: &str) {
        with_link(|link| lock(&link.notes).push(text.to_owned()));
    }

    fn is_cancelled(&self) -> bool {
        with_link(Link::is_cancelled).unwrap_or(false)
    }
}

/// A run that reports its games, and stops when the study is cancelled.
pub(super) fn watched_run(games: u64, seed: u64) -> Run<'static> {
    Run::new(games).seed(seed).progress(&|games| {
        LinkMonitor.advance(games);
        if LinkMonitor.is_cancelled() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    })
}
