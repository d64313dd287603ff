//! Decides how many copies of each bot run, and which copy a thread gets.
//!
//! All the bots share one budget of processes. A bot's *share* is the budget divided by the number
//! of bots in play, and at least 1. A thread that has a request does the first of these that it can:
//!
//! 1. It takes an idle copy of its bot.
//! 2. If the bot has less than its share, it starts a copy. When the budget is spent, it first
//!    *evicts* (stops) an idle copy of another bot.
//! 3. It waits.
//!
//! Shares only shrink as bots come into play, so an evicted copy is not started again unless there
//! are more bots than the budget. A thread holds a copy for one request and waits for nothing else
//! meanwhile, so there is no deadlock.
//!
//! This file keeps the accounts. Starting and stopping are slow, and `copies.rs` does them with
//! the pool unlocked.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Condvar};

use super::failure::BotFailure;
use super::process::{Process, Stopped};
use crate::os::limits;

/// Enough for a class's bots to stay running, and few enough to fit in memory.
const USUAL_BUDGET: usize = 128;

/// A process has three pipes. The fourth file leaves a quarter of the limit for all else.
const FILES_PER_PROCESS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BotId(pub u64);

pub(super) struct Pool {
    /// A bot is in play from its first request until it is dismissed.
    bots: BTreeMap<BotId, Account>,
    budget: usize,
    /// Counts the requests, to tell in what order the bots were last asked.
    clock: u64,
    /// How many threads are waiting, for all the bots together.
    pub waiting: usize,
}

/// One bot's part of the pool.
#[derive(Default)]
pub(super) struct Account {
    /// How many copies count against the budget: starting, busy, idle or being dismissed.
    pub copies: usize,
    pub idle: Vec<Process>,
    /// How many copies other bots' threads are stopping now.
    pub being_evicted: usize,
    /// How many threads are waiting for a copy.
    pub waiting: usize,
    pub wake_up: Arc<Condvar>,
    last_asked: u64,
    /// What the adapter remarked on in a copy that has been stopped.
    pub remarks: Vec<String>,
    /// What came to light when a copy was stopped.
    pub failure: Option<BotFailure>,
}

/// What a thread that has a request should do.
#[derive(PartialEq, Eq)]
pub(super) enum Step {
    TakeIdle,
    Start,
    EvictAndStart(BotId),
    Wait,
}

impl Pool {
    pub const fn new() -> Self {
        Self { bots: BTreeMap::new(), budget: 0, clock: 0, waiting: 0 }
    }

    /// Brings the bot into play if it is not yet.
    pub fn account(&mut self, bot: BotId) -> &mut Account {
        if self.bots.is_empty() {
            // On a large machine, both bots of a matchup still get a copy for each core.
            let wanted = USUAL_BUDGET.max(2 * limits::cores());
            self.budget = wanted.min(limits::open_files() / FILES_PER_PROCESS).max(1);
        }
        self.bots.entry(bot).or_default()
    }

    pub fn is_in_play(&self, bot: BotId) -> bool {
        self.bots.contains_key(&bot)
    }

    pub fn record_request(&mut self, bot: BotId) {
        self.clock += 1;
        self.account(bot).last_asked = self.clock;
    }

    /// Takes the bot out of play, unless some thread is still using it.
    pub fn close_account(&mut self, bot: BotId) {
        let account = self.account(bot);
        if account.copies == 0 && account.being_evicted == 0 && account.waiting == 0 {
            self.bots.remove(&bot);
        }
    }

    pub fn next_step(&self, bot: BotId) -> Step {
        let account = &self.bots[&bot];
        if !account.idle.is_empty() {
            return Step::TakeIdle;
        }
        if account.copies >= self.share() {
            return Step::Wait;
        }
        if self.running() < self.budget {
            return Step::Start;
        }
        match self.bot_to_evict() {
            Some(other) => Step::EvictAndStart(other),
            None => Step::Wait,
        }
    }

    fn share(&self) -> usize {
        (self.budget / self.bots.len()).max(1)
    }

    fn running(&self) -> usize {
        self.bots.values().map(|account| account.copies).sum()
    }

    /// Chooses among the bots that have more than their share, or among all if none has.
    ///
    /// The two that were asked last may still be playing. Of the rest, a tournament goes round in
    /// order, so the one that was asked last is the one that will be needed last.
    fn bot_to_evict(&self) -> Option<BotId> {
        let share = self.share();
        let any_has_more = self.bots.values().any(|account| account.copies > share);
        let mut candidates = Vec::new();
        for (&bot, account) in &self.bots {
            if !account.idle.is_empty() && (account.copies > share || !any_has_more) {
                candidates.push(bot);
            }
        }
        candidates.sort_by_key(|bot| Reverse(self.bots[bot].last_asked));
        candidates.get(2).or(candidates.last()).copied()
    }

    /// The system had no room for another process, so those that are running must do. Returns
    /// false if it has no room for even one.
    pub fn lower_budget(&mut self) -> bool {
        let running = self.running();
        if running == 0 && self.budget == 1 {
            return false;
        }
        self.budget = running.clamp(1, self.budget);
        true
    }

    /// Wakes one waiting thread of each bot that can go on. Call it after every change.
    pub fn wake_waiters(&self) {
        if self.waiting == 0 {
            return;
        }
        for (&bot, account) in &self.bots {
            if account.waiting > 0
                && (account.failure.is_some() || self.next_step(bot) != Step::Wait)
            {
                account.wake_up.notify_one();
            }
        }
    }
}

impl Account {
    /// Keeps the first failure and the first remarks until the bot is dismissed.
    pub fn record(&mut self, stopped: Stopped) {
        match stopped {
            Ok(remarks) if self.remarks.is_empty() => self.remarks = remarks,
            Err(failure) if self.failure.is_none() => self.failure = Some(failure),
            _ => {}
        }
    }
}
