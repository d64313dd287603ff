//! Keeps count of the running bots, and finds children of theirs that left the process group.
//!
//! On Linux the program adopts such a child once its parent has gone, so any child that is not a
//! bot, and was not there before the first bot, is a stray.

use std::collections::BTreeSet;
use std::io;
use std::sync::{LazyLock, Mutex};

use process_wrap::std::ChildWrapper;

use crate::system::cleanup::lock;

static BOTS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// Children that the shell left to this process, as `> >(tee log)` can.
static INHERITED: LazyLock<Vec<u32>> = LazyLock::new(|| {
    system::adopt_orphans();
    system::children()
});

pub(super) fn start_bot(
    spawn: impl FnOnce() -> io::Result<Box<dyn ChildWrapper>>,
) -> io::Result<Box<dyn ChildWrapper>> {
    LazyLock::force(&INHERITED);
    let mut bots = lock(&BOTS);
    spawn().inspect(|child| _ = bots.insert(child.id()))
}

pub(super) fn bots_running() -> usize {
    lock(&BOTS).len()
}

/// Strays cannot be told apart by owner, so they are stopped with the last bot.
pub(super) fn bot_stopped(id: u32) {
    lock(&BOTS).remove(&id);
    if bots_running() == 0 {
        stop_all();
    }
}

/// Goes round until none is left, since killing a stray orphans its own children.
pub(super) fn stop_all() {
    let bots = lock(&BOTS);
    let is_stray = |id: &u32| !bots.contains(id) && !INHERITED.contains(id);
    while system::children().into_iter().filter(is_stray).filter(|&id| system::kill(id)).count() > 0
    {
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    pub fn adopt_orphans() {
        // Without this, only strays go unstopped.
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub fn children() -> Vec<u32> {
        let is_child = |id: &u32| parent_of(*id) == Some(std::process::id());
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        entries.filter_map(|it| it.file_name().to_str()?.parse().ok()).filter(is_child).collect()
    }

    /// The second field after the name, which is in brackets and may hold anything.
    fn parent_of(id: u32) -> Option<u32> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        stat.rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()
    }

    /// Whether the child was killed and has gone.
    pub fn kill(id: u32) -> bool {
        Pid::from_raw(id as i32).is_some_and(|pid| {
            process::kill_process(pid, Signal::KILL).is_ok()
                && process::waitpid(Some(pid), WaitOptions::empty()).is_ok()
        })
    }
}

/// On Windows no child can leave its job. Other systems have no way to adopt one.
#[cfg(not(target_os = "linux"))]
mod system {
    pub fn adopt_orphans() {}

    pub fn children() -> Vec<u32> {
        Vec::new()
    }

    pub fn kill(_: u32) -> bool {
        false
    }
}
