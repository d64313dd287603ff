//! The processes that a program on a terminal has started, as `/proc` lists them.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use rustix::process::{
    Pid, Signal, WaitOptions, {self},
};

/// The unit in which `/proc` counts processor time.
const TICK: Duration = Duration::from_millis(10);

/// The fields that we need of `/proc/ID/stat`.
pub(super) struct Stat {
    /// `R` for running, `S` for sleeping, `D` for waiting on a disk, `Z` for ended.
    pub state: char,
    parent: u32,
    session: u32,
    /// With those of the children that it has waited for.
    processor_ticks: u32,
    start_tick: u64,
}

impl Stat {
    /// `folder` is that of a process or a thread.
    pub fn read(folder: &Path) -> Option<Self> {
        let line = fs::read(folder.join("stat")).ok()?;
        let line = String::from_utf8_lossy(&line);
        // The line is `id (name) state parent ...`, and the name may hold anything.
        let fields: Vec<&str> = line.rsplit_once(')')?.1.split_whitespace().collect();
        let ticks = fields.get(11..15)?.iter().filter_map(|field| field.parse::<u32>().ok());
        Some(Self {
            state: fields[0].chars().next()?,
            parent: fields[1].parse().ok()?,
            session: fields[3].parse().ok()?,
            processor_ticks: ticks.fold(0, u32::saturating_add),
            start_tick: fields.get(19)?.parse().ok()?,
        })
    }

    fn of(id: u32) -> Option<Self> {
        Self::read(Path::new(&format!("/proc/{id}")))
    }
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
            if Stat::of(id).is_some_and(|stat| stat.session == self.leader) {
                self.others.push(id);
            } else {
                self.strangers.insert(id);
            }
        }
        self.others.clone()
    }

    /// Of the leader, and the others as last found.
    pub fn processor_time(&self) -> Duration {
        let members = self.others.iter().chain([&self.leader]);
        members.filter_map(|&id| Stat::of(id)).map(|stat| TICK * stat.processor_ticks).sum()
    }
}

fn all_processes() -> impl Iterator<Item = u32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// Kills the leader, all in its session or on its terminal, and their descendants. Then it collects
/// the leader.
pub(super) fn kill_family(leader: u32, terminal: &Path) {
    let Some(leader_id) = Pid::from_raw(leader as i32) else { return };
    // Each is paused before any is killed, so that none starts another or loses its parent unseen.
    let _ = process::kill_process_group(leader_id, Signal::STOP);
    let began = Stat::of(leader).map_or(u64::MAX, |stat| stat.start_tick);
    let mut family = BTreeSet::from([leader]);
    loop {
        let known = family.len();
        for id in all_processes() {
            let Some(stat) = Stat::of(id) else { continue };
            let belongs = stat.session == leader
                || family.contains(&stat.parent)
                || (stat.start_tick >= began && is_on_terminal(id, terminal));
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

fn send(id: u32, signal: Signal) {
    if let Some(id) = Pid::from_raw(id as i32) {
        // This fails only where the process has already gone.
        let _ = process::kill_process(id, signal);
    }
}
