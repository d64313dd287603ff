//! The running copies of one bot: lends them to threads, and starts and stops them as the pool says.

use std::io;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::failure::{BotFailure, Cause};
use super::launch::Launch;
use super::pool::{BotId, Pool, Step};
use super::process::{Process, Request, Stopped};
use crate::os::cleanup::lock;
use crate::os::limits;

static POOL: Mutex<Pool> = Mutex::new(Pool::new());

static EVICTION_ENDED: Condvar = Condvar::new();

static NEXT_ID: AtomicU64 = AtomicU64::new(0);

pub(super) struct Copies {
    bot: BotId,
    pub launch: Launch,
    /// For the variable `NIMTRIS_RULES`.
    rules: String,
    move_timeout: Duration,
}

/// Why a request got no answer.
pub(super) enum NoAnswer {
    Failed(BotFailure),
    /// A copy was found to have failed when it was evicted. That has nothing to do with this
    /// request, and is the outcome of every request until the copies are stopped.
    FailedEarlier(BotFailure),
    /// The system has no room for even one process, which is no fault of the bot's.
    NoRoom(io::Error),
}

impl Copies {
    pub fn new(launch: Launch, rules: String, move_timeout: Duration) -> Self {
        Self { bot: BotId(NEXT_ID.fetch_add(1, Relaxed)), launch, rules, move_timeout }
    }

    /// A copy that fails, or whose answer fails the check, is killed and never asked again.
    pub fn ask<T>(
        &self,
        request: &Request,
        read: impl FnOnce(&str) -> Option<T>,
        check: impl FnOnce(T) -> Result<T, Cause>,
    ) -> Result<T, NoAnswer> {
        let (mut process, slot) = self.take_or_start()?;
        match process.ask(request, read).and_then(check) {
            Ok(answer) => {
                slot.keep_idle(process);
                Ok(answer)
            }
            Err(cause) => Err(NoAnswer::Failed(process.fail(cause))),
        }
    }

    fn take_or_start(&self) -> Result<(Process, Slot), NoAnswer> {
        loop {
            let (idle, slot) = self.wait_for_slot()?;
            if let Some(process) = idle {
                return Ok((process, slot));
            }
            let error = match Process::start(&self.launch, &self.rules, self.move_timeout) {
                Ok(process) => return Ok((process, slot)),
                Err(error) => error,
            };
            if !limits::is_shortage(&error) {
                return Err(NoAnswer::Failed(BotFailure::cannot_start(error)));
            }
            drop(slot);
            if !change_pool(Pool::lower_budget) {
                return Err(NoAnswer::NoRoom(error));
            }
        }
    }

    /// A slot, with the idle copy that is in it. An empty one is for a new copy.
    fn wait_for_slot(&self) -> Result<(Option<Process>, Slot), NoAnswer> {
        let mut pool = lock(&POOL);
        pool.record_request(self.bot);
        let (idle, evicted) = loop {
            if let Some(failure) = pool.account(self.bot).failure.clone() {
                pool.wake_waiters();
                return Err(NoAnswer::FailedEarlier(failure));
            }
            match pool.next_step(self.bot) {
                Step::TakeIdle => break (pool.account(self.bot).idle.pop(), None),
                Step::Start => break (None, None),
                Step::EvictAndStart(other) => {
                    break (None, Some(Eviction::begin(&mut pool, other)));
                }
                Step::Wait => pool = self.wait(pool),
            }
        };
        if idle.is_none() {
            pool.account(self.bot).copies += 1;
        }
        pool.wake_waiters();
        drop(pool);

        let slot = Slot(self.bot);
        if let Some(eviction) = evicted {
            eviction.finish();
        }
        Ok((idle, slot))
    }

    fn wait<'a>(&self, mut pool: MutexGuard<'a, Pool>) -> MutexGuard<'a, Pool> {
        let wake_up = Arc::clone(&pool.account(self.bot).wake_up);
        pool.waiting += 1;
        pool.account(self.bot).waiting += 1;
        pool = wake_up.wait(pool).unwrap_or_else(PoisonError::into_inner);
        pool.account(self.bot).waiting -= 1;
        pool.waiting -= 1;
        pool
    }

    /// Stops the idle copies. The result covers those that were evicted too.
    pub fn stop(&self) -> Stopped {
        let mut pool = lock(&POOL);
        if !pool.is_in_play(self.bot) {
            return Ok(Vec::new());
        }
        let idle = std::mem::take(&mut pool.account(self.bot).idle);
        drop(pool);

        let count = idle.len();
        let stopped = Process::stop_all(idle);

        let mut pool = lock(&POOL);
        while pool.account(self.bot).being_evicted > 0 {
            pool = EVICTION_ENDED.wait(pool).unwrap_or_else(PoisonError::into_inner);
        }
        let account = pool.account(self.bot);
        account.copies -= count;
        account.record(stopped);
        let result = match account.failure.take() {
            Some(failure) => Err(failure),
            None => Ok(std::mem::take(&mut account.remarks)),
        };
        pool.close_account(self.bot);
        pool.wake_waiters();
        result
    }
}

impl Drop for Copies {
    /// A bot that is still running here was cut short, and gave no result to doubt.
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

fn change_pool<T>(change: impl FnOnce(&mut Pool) -> T) -> T {
    let mut pool = lock(&POOL);
    let result = change(&mut pool);
    pool.wake_waiters();
    result
}

/// One process's place in the budget, held by a thread. Dropping it frees the place, so that not
/// even a panic leaves other threads waiting for ever.
struct Slot(BotId);

impl Slot {
    fn keep_idle(self, process: Process) {
        change_pool(|pool| pool.account(self.0).idle.push(process));
        // The idle copy keeps the place.
        std::mem::forget(self);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        change_pool(|pool| pool.account(self.0).copies -= 1);
    }
}

/// An idle copy that has lost its place to another bot, and is still to be stopped.
struct Eviction {
    owner: BotId,
    process: Option<Process>,
}

impl Eviction {
    fn begin(pool: &mut Pool, owner: BotId) -> Self {
        let account = pool.account(owner);
        account.copies -= 1;
        account.being_evicted += 1;
        Self { owner, process: account.idle.pop() }
    }

    /// Whatever comes to light is charged to the copy's own bot.
    fn finish(self) {
        let stopped = Process::stop_all(Vec::from_iter(self.process));
        change_pool(|pool| {
            let account = pool.account(self.owner);
            account.being_evicted -= 1;
            account.record(stopped);
        });
        EVICTION_ENDED.notify_all();
    }
}
