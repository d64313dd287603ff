//! The processes that a program has started, as `/proc` lists them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use procfs_core::FromRead;
use procfs_core::process::Stat;
use rustix::process::{self, Pid, Signal, WaitOptions};

/// The unit in which `/proc` counts processor time.
const MILLISECONDS_PER_TICK: u64 = 10;

pub(super) fn all_processes() -> impl Iterator<Item = u32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// It is `None` if the process has gone.
pub(super) fn stat_of(id: u32) -> Option<Stat> {
    Stat::from_file(format!("/proc/{id}/stat")).ok()
}

/// With that of the children that it has waited for.
pub(super) fn processor_time(stat: &Stat) -> Duration {
    let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
    Duration::from_millis(ticks * MILLISECONDS_PER_TICK)
}

pub(super) fn children_of(parent: u32) -> Vec<u32> {
    let is_child = |&id: &u32| stat_of(id).is_some_and(|stat| stat.ppid as u32 == parent);
    all_processes().filter(is_child).collect()
}

/// The processes in one leader's session.
pub(super) struct Family {
    leader: u32,
    others: Vec<u32>,
    /// Those known not to belong, which need not be read again.
    strangers: BTreeSet<u32>,
}

impl Family {
    pub fn new(leader: u32) -> Self {
        Self { leader, others: Vec::new(), strangers: BTreeSet::from([leader]) }
    }

    /// Looks for all but the leader.
    pub fn others(&mut self) -> Vec<u32> {
        self.others.clear();
        for id in all_processes() {
            if self.strangers.contains(&id) {
                continue;
            }
            if stat_of(id).is_some_and(|stat| stat.session as u32 == self.leader) {
                self.others.push(id);
            } else {
                self.strangers.insert(id);
            }
        }
        self.others.clone()
    }
}

/// Kills the leader, all in its session or on its terminal, and their descendants. Then it collects
/// the leader.
pub(super) fn kill_family(leader: u32, terminal: &Path) {
    let Some(leader_id) = Pid::from_raw(leader as i32) else { return };
    // Each is paused before any is killed, so that none starts another or loses its parent unseen.
    let _ = process::kill_process_group(leader_id, Signal::STOP);
    let began = stat_of(leader).map_or(u64::MAX, |stat| stat.starttime);
    let mut family = BTreeSet::from([leader]);
    loop {
        let known = family.len();
        for id in all_processes() {
            let Some(stat) = stat_of(id) else { continue };
            let belongs = stat.session as u32 == leader
                || family.contains(&(stat.ppid as u32))
                || (stat.starttime >= began && is_on_terminal(id, terminal));
            if belongs && family.insert(id) {
                send(id, Signal::STOP);
            }
        }
        if family.len() == known {
            break;
        }
    }
    for &id in &family {
        send(id, Signal::KILL);
    }
    let _ = rustix::io::retry_on_intr(|| process::waitpid(Some(leader_id), WaitOptions::empty()));
}

fn is_on_terminal(id: u32, terminal: &Path) -> bool {
    let is_terminal = |stream| {
        fs::read_link(format!("/proc/{id}/fd/{stream}")).is_ok_and(|file| file == terminal)
    };
    id != std::process::id() && (0..3).any(is_terminal)
}

pub(super) fn send(id: u32, signal: Signal) {
    if let Some(id) = Pid::from_raw(id as i32) {
        // This fails only where the process has already gone.
        let _ = process::kill_process(id, signal);
    }
}
