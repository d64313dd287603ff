//! Finds and kills orphans: processes that a child of ours started, and that outlived it.
//!
//! Killing a process group misses a process that has left the group. On Linux this program can
//! adopt it when its parent ends, and then finds it among its own children. On Windows no process
//! can leave its group, and other systems have no way to adopt one.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::cleanup::lock;

/// The running process groups: the id of each leader, and the name of its input pipe.
type Groups = BTreeMap<u32, Option<PathBuf>>;

static GROUPS: Mutex<Groups> = Mutex::new(BTreeMap::new());

/// The children that were there when adoption began, as a shell's `> >(tee log)` can be. Until
/// this is set, no orphan is looked for.
static EARLIER_CHILDREN: OnceLock<Vec<u32>> = OnceLock::new();

/// Children that serve no one group, and are no orphans.
static SPARED: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// From now on, takes any new child that is no `ProcessGroup` for an orphan, and kills it.
///
/// Only a front end that owns the whole process may call this. Inside Python, for example, such a
/// child would be the user's own.
pub(crate) fn adopt_orphans() {
    EARLIER_CHILDREN.get_or_init(|| {
        os::become_subreaper();
        os::children()
    });
}

/// Starts the leader of a group. The lock keeps it from being taken for an orphan meanwhile.
pub(super) fn start_group(command: &mut CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
    let mut groups = lock(&GROUPS);
    let mut leader = command.spawn()?;
    groups.insert(leader.id(), leader.stdin().as_ref().and_then(os::pipe_name));
    Ok(leader)
}

/// The same for a program on a terminal, which leads a session. `start` gives its id.
#[cfg(target_os = "linux")]
pub(super) fn start_session(start: impl FnOnce() -> io::Result<u32>) -> io::Result<u32> {
    let mut groups = lock(&GROUPS);
    let leader = start()?;
    groups.insert(leader, None);
    Ok(leader)
}

/// Starts a child that is left alone until [`stop_sparing`] is called.
#[cfg(target_os = "linux")]
pub(super) fn start_spared(command: &mut std::process::Command) -> io::Result<std::process::Child> {
    let _groups = lock(&GROUPS);
    let child = command.spawn()?;
    lock(&SPARED).push(child.id());
    Ok(child)
}

#[cfg(target_os = "linux")]
pub(super) fn stop_sparing(child: u32) {
    lock(&SPARED).retain(|&id| id != child);
}

/// An orphan may be serving any of the groups, so the orphans go with the last of them.
pub(super) fn group_stopped(leader: u32) {
    let mut groups = lock(&GROUPS);
    groups.remove(&leader);
    if groups.is_empty() {
        kill_orphans(|_| false);
    }
}

/// Kills every orphan that may be this group's, which is any that is not known to be another's.
pub(super) fn kill_orphans_of(leader: u32) {
    let groups = lock(&GROUPS);
    kill_orphans(|child| groups.contains_key(&child) || serves_another(child, leader, &groups));
}

/// Whether the child is in another leader's group, or reads its input. A launcher script leaves
/// such a child behind to do its work.
fn serves_another(child: u32, leader: u32, groups: &Groups) -> bool {
    let (group, input) = (os::group_of(child), os::input_of(child));
    groups.iter().any(|(&other, other_input)| {
        other != leader && (group == Some(other) || (input.is_some() && input == *other_input))
    })
}

/// Goes round until none is left, since killing an orphan makes orphans of its own children.
fn kill_orphans(is_spared: impl Fn(u32) -> bool) {
    let Some(earlier_children) = EARLIER_CHILDREN.get() else { return };
    loop {
        let mut killed_any = false;
        for child in os::children() {
            let is_ours = earlier_children.contains(&child) || lock(&SPARED).contains(&child);
            if !is_ours && !is_spared(child) {
                killed_any |= os::kill_and_wait(child);
            }
        }
        if !killed_any {
            return;
        }
    }
}

#[cfg(target_os = "linux")]
mod os {
    use std::fs;
    use std::os::fd::AsRawFd;
    use std::path::PathBuf;
    use std::process::ChildStdin;

    use rustix::io::Errno;
    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

    use crate::os::processes::children_of;

    pub fn become_subreaper() {
        // If this fails, orphans go to another parent, and all else still works.
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub fn children() -> Vec<u32> {
        if has_children() { children_of(std::process::id()) } else { Vec::new() }
    }

    /// Saves most commands from reading about every process on the machine.
    fn has_children() -> bool {
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(process::waitid(WaitId::All, only_look), Err(Errno::CHILD))
    }

    pub fn group_of(id: u32) -> Option<u32> {
        let group = process::getpgid(Some(Pid::from_raw(id as i32)?)).ok()?;
        Some(group.as_raw_pid() as u32)
    }

    /// A name such as `pipe:[4711]`, which is the same at both ends.
    pub fn pipe_name(pipe: &ChildStdin) -> Option<PathBuf> {
        fs::read_link(format!("/proc/self/fd/{}", pipe.as_raw_fd())).ok()
    }

    pub fn input_of(id: u32) -> Option<PathBuf> {
        fs::read_link(format!("/proc/{id}/fd/0")).ok()
    }

    /// Whether the child was killed and has gone.
    pub fn kill_and_wait(id: u32) -> bool {
        let Some(child) = Pid::from_raw(id as i32) else { return false };
        if process::kill_process(child, Signal::KILL).is_err() {
            return false;
        }
        process::waitpid(Some(child), WaitOptions::empty()).is_ok()
    }
}

#[cfg(not(target_os = "linux"))]
mod os {
    use std::path::PathBuf;
    use std::process::ChildStdin;

    pub fn become_subreaper() {}

    pub fn children() -> Vec<u32> {
        Vec::new()
    }

    pub fn group_of(_id: u32) -> Option<u32> {
        None
    }

    pub fn pipe_name(_pipe: &ChildStdin) -> Option<PathBuf> {
        None
    }

    pub fn input_of(_id: u32) -> Option<PathBuf> {
        None
    }

    pub fn kill_and_wait(_id: u32) -> bool {
        false
    }
}
