//! What a study's threads share with the Python thread that waits for them.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use super::answer::Answer;
use super::failure::Trouble;
use super::position::PyPosition;
use super::rows::Answered;
use crate::core::monitor::{Monitor, Work};
use crate::os::cleanup::lock;

/// From a study to the Python thread.
pub(super) enum Message {
    Ask(Call, Sender<Vec<Answer>>),
    Finished(std::thread::Result<Result<Answered, Trouble>>),
}

/// What one of the user's functions is to be called with.
pub(super) struct Call {
    /// Its index in the host's list.
    pub callable: usize,
    pub label: String,
    pub positions: Vec<PyPosition>,
    /// Python's generators get this seed before the first position.
    pub seed: u32,
    /// Whether a single move as an answer makes the other positions needless.
    pub stops_at_single_move: bool,
}

pub(super) struct Link {
    sender: Sender<Message>,
    is_cancelled: AtomicBool,
    /// The first fault of a function, which outranks the errors that follow from it.
    fault: Mutex<Option<Trouble>>,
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

    pub fn send(&self, message: Message) {
        // If the caller has left, nobody wants the message.
        let _ = self.sender.send(message);
    }

    /// Waits for the Python thread to call a function.
    pub fn ask(&self, question: Call) -> Result<Vec<Answer>, Trouble> {
        let (sender, receiver) = channel();
        self.send(Message::Ask(question, sender));
        receiver.recv().map_err(|_| Trouble::Cancelled)
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Ends the study with this fault.
    pub fn fail(&self, fault: Trouble) {
        lock(&self.fault).get_or_insert(fault);
        self.cancel();
    }

    pub fn take_fault(&self) -> Option<Trouble> {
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

impl Monitor for Link {
    fn begin(&self, title: &str, work: Work) {
        *lock(&self.stage) = Some((title.to_owned(), work));
        self.done.store(0, Relaxed);
    }

    fn advance(&self, amount: u64) {
        self.done.fetch_add(amount, Relaxed);
    }

    fn note(&self, text: &str) {
        lock(&self.notes).push(text.to_owned());
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}
