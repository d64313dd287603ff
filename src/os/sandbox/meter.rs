//! Measures each running program with all that it starts, and kills one that is past a cap.
//!
//! The kernel's own limits will not do: that on address space breaks Java and Node, and that on
//! processes counts all of the user's. So one thread reads `/proc`, some times a second.

use std::collections::BTreeSet;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::time::Duration;
use std::{fs, io, thread};

use procfs_core::process::Stat;
use procfs_core::{FromRead, Meminfo};
use rustix::process::{Pid, Resource, Rlimit, Signal, prlimit};
use walkdir::WalkDir;

use super::Sandbox;
use super::caps::{Cap, MOST_THREADS, MOST_WRITTEN};
use crate::os::cleanup::lock;
use crate::os::processes::{all_processes, processor_time, send, stat_of};

const TICK: Duration = Duration::from_millis(50);
/// Even an empty file takes this much of a disk.
const SMALLEST_FILE: u64 = 4096;

/// The thread runs for as long as this list has any.
static METERS: Mutex<Vec<Weak<Meter>>> = Mutex::new(Vec::new());

pub(super) struct Meter {
    sandbox: Sandbox,
    /// Where it may write, and how much was there at first.
    folders: Vec<PathBuf>,
    bytes_given: u64,
    /// Its variable `TMPDIR`, by which a process that has left its group is known.
    mark: Vec<u8>,
    family: Mutex<Family>,
    cap: OnceLock<Cap>,
}

#[derive(Default)]
struct Family {
    /// It is `None` before the program starts, and once it has been stopped.
    leader: Option<u32>,
    members: BTreeSet<u32>,
    /// How much of its processor time the sandbox has been told of.
    time_counted: Duration,
}

impl Family {
    /// Of the members that are still there.
    fn stats(&self) -> Vec<Stat> {
        self.members.iter().filter_map(|&id| stat_of(id)).collect()
    }
}

pub(super) fn all_memory() -> Option<u64> {
    Some(Meminfo::from_file("/proc/meminfo").ok()?.mem_total)
}

impl Meter {
    pub fn new(
        sandbox: &Sandbox,
        folders: Vec<PathBuf>,
        temporary: &Path,
    ) -> io::Result<Arc<Self>> {
        let meter = Arc::new(Self {
            sandbox: sandbox.clone(),
            bytes_given: bytes_in(&folders),
            folders,
            mark: [b"TMPDIR=", temporary.as_os_str().as_bytes()].concat(),
            family: Mutex::default(),
            cap: OnceLock::new(),
        });
        let mut meters = lock(&METERS);
        if meters.is_empty() {
            thread::Builder::new().spawn(measure_all)?;
        }
        meters.push(Arc::downgrade(&meter));
        Ok(meter)
    }

    pub fn begin(&self, leader: u32) {
        let mut family = lock(&self.family);
        family.leader = Some(leader);
        family.members.insert(leader);
        // One call can make a file of any size, so that cannot wait for the next look. A crash
        // leaves no core file.
        for (resource, most) in [(Resource::Fsize, 2 * MOST_WRITTEN.bytes), (Resource::Core, 0)] {
            let limit = Rlimit { current: Some(most), maximum: Some(most) };
            // This fails where it has ended, or has a lower limit already.
            let _ = prlimit(Pid::from_raw(leader as i32), resource, limit);
        }
    }

    /// Kills what is left of it. Its leader has been stopped, and that id may soon be another's.
    pub fn end(&self) {
        let family = std::mem::take(&mut *lock(&self.family));
        for &id in &family.members {
            if self.has_mark(id) {
                send(id, Signal::KILL);
            }
        }
    }

    /// The cap that it has gone past, if any.
    pub fn cap(&self) -> Option<Cap> {
        // It may have failed on the size of a file since the last look.
        self.check_disk(0);
        self.cap.get().copied()
    }

    pub fn processor_time(&self) -> Duration {
        lock(&self.family).stats().iter().map(processor_time).sum()
    }

    /// Whether any of its threads computes, or waits for its turn on a processor or a disk.
    pub fn is_busy(&self) -> bool {
        let members = lock(&self.family).members.clone();
        let folders = members.iter().filter_map(|id| fs::read_dir(format!("/proc/{id}/task")).ok());
        folders.flatten().flatten().any(|thread| {
            let stat = Stat::from_file(thread.path().join("stat"));
            stat.is_ok_and(|stat| matches!(stat.state, 'R' | 'D'))
        })
    }

    /// Takes the process into its family, if it belongs there.
    fn claims(&self, id: u32, stat: &Stat) -> bool {
        let mut family = lock(&self.family);
        // The next run may have the same folder, and so the same mark.
        if family.leader.is_none() {
            return false;
        }
        let belongs = family.leader == Some(stat.pgrp as u32)
            || family.members.contains(&(stat.ppid as u32))
            || self.has_mark(id);
        if belongs {
            family.members.insert(id);
        }
        belongs
    }

    fn has_mark(&self, id: u32) -> bool {
        let variables = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        variables.split(|&byte| byte == 0).any(|variable| variable == self.mark)
    }

    fn measure(&self, alive: &BTreeSet<u32>) {
        let mut family = lock(&self.family);
        let leader = family.leader;
        family.members.retain(|&id| alive.contains(&id) || Some(id) == leader);
        let members = family.members.clone();

        let stats = family.stats();
        let time: Duration = stats.iter().map(processor_time).sum();
        self.sandbox.count_time(time.saturating_sub(family.time_counted));
        family.time_counted = family.time_counted.max(time);

        if stats.iter().map(|stat| stat.num_threads as u64).sum::<u64>() > MOST_THREADS {
            self.cap.get_or_init(|| Cap::Threads);
        }
        // The quick sum counts a page once for each process that shares it.
        let (most, page) = (self.sandbox.memory, rustix::param::page_size() as u64);
        if stats.iter().map(|stat| stat.rss * page).sum::<u64>() > most.bytes
            && members.iter().map(|&id| share_of_memory(id)).sum::<u64>() > most.bytes
        {
            self.cap.get_or_init(|| Cap::Memory(most));
        }
        self.check_disk(members.iter().map(|&id| bytes_in_unnamed_files(id)).sum());

        if self.cap.get().is_some() {
            // All are paused first, so that none starts another.
            for signal in [Signal::STOP, Signal::KILL] {
                if let Some(group) = leader.and_then(|id| Pid::from_raw(id as i32)) {
                    let _ = rustix::process::kill_process_group(group, signal);
                }
                members.iter().for_each(|&id| send(id, signal));
            }
        }
    }

    fn check_disk(&self, unnamed_bytes: u64) {
        if bytes_in(&self.folders) + unnamed_bytes > self.bytes_given + MOST_WRITTEN.bytes {
            self.cap.get_or_init(|| Cap::Disk);
        }
    }
}

fn measure_all() {
    // The processes whose family is known, or which have none.
    let mut sorted = BTreeSet::new();
    loop {
        thread::sleep(TICK);
        let meters: Vec<Arc<Meter>> = {
            let mut meters = lock(&METERS);
            meters.retain(|meter| meter.strong_count() > 0);
            if meters.is_empty() {
                return;
            }
            meters.iter().filter_map(Weak::upgrade).collect()
        };
        let alive: BTreeSet<u32> = all_processes().collect();
        // A process may belong to a program whose leader is not yet known.
        let is_starting = meters.iter().any(|meter| lock(&meter.family).leader.is_none());
        sorted.retain(|id| alive.contains(id));
        for &id in &alive {
            if !sorted.contains(&id)
                && let Some(stat) = stat_of(id)
            {
                let is_claimed = meters.iter().any(|meter| meter.claims(id, &stat));
                if is_claimed || !is_starting {
                    sorted.insert(id);
                }
            }
        }
        for meter in meters {
            meter.measure(&alive);
        }
    }
}

/// In bytes. A page that processes share is divided among them.
fn share_of_memory(id: u32) -> u64 {
    let totals = fs::read_to_string(format!("/proc/{id}/smaps_rollup")).unwrap_or_default();
    let kibibytes = totals.lines().find_map(|line| line.strip_prefix("Pss:")?.strip_suffix("kB"));
    kibibytes.and_then(|text| text.trim().parse::<u64>().ok()).unwrap_or(0) * 1024
}

fn bytes_in(folders: &[PathBuf]) -> u64 {
    let entries = folders.iter().flat_map(WalkDir::new).flatten();
    entries
        .filter_map(|entry| entry.metadata().ok())
        .map(|file| file.len().max(SMALLEST_FILE))
        .sum()
}

/// Those that it has open, and that are in no folder.
fn bytes_in_unnamed_files(id: u32) -> u64 {
    let open = fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten();
    let files = open.filter_map(|entry| fs::metadata(entry.path()).ok());
    files.filter(|file| file.is_file() && file.nlink() == 0).map(|file| file.len()).sum()
}
