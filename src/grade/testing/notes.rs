//! Keeps the notes on one submission, which would be lost among the others' on the terminal.

use std::sync::Mutex;

use crate::core::monitor::{Monitor, Work};
use crate::os::cleanup::lock;

#[derive(Default)]
pub(super) struct Notes(Mutex<Vec<String>>);

impl Notes {
    /// A player's monitor must last for ever. Once its notes are taken, it is only a few bytes.
    pub fn for_ever() -> &'static Self {
        Box::leak(Box::default())
    }

    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.0))
    }
}

impl Monitor for Notes {
    fn begin(&self, _title: &str, _: Work) {}

    fn advance(&self, _amount: u64) {}

    /// How it was read has a field of its own.
    fn note(&self, text: &str) {
        let mut notes = lock(&self.0);
        if !text.contains(" is read as") && notes.iter().all(|note| note != text) {
            notes.push(text.to_owned());
        }
    }
}
