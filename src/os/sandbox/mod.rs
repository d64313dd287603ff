//! Runs other people's programs. Every script, console and compiler starts here.
//!
//! A [`Sandbox`] holds what the user chose. It turns a command into a [`Contained`] program, and
//! each start of that is a [`Run`]. A run has
//!
//! - a [`private`] folder, with a copy of the program's files;
//! - rules that the kernel enforces, on what it may write and what is [`readable`];
//! - a meter, which stops it at its [`caps`];
//! - a guardian, which stops it if we are killed.
//!
//! The last three need Linux.

mod caps;
#[cfg(target_os = "linux")]
mod confine;
mod contained;

#[cfg(target_os = "linux")]
mod meter;
mod private;
mod readable;
#[cfg(not(target_os = "linux"))]
mod unsupported;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

pub(crate) use caps::{Cap, Size, half_the_memory};
pub(crate) use contained::{Contained, Files, Run};
#[cfg(not(target_os = "linux"))]
use unsupported::confine;
#[cfg(not(target_os = "linux"))]
use unsupported::meter;

use super::limits;
use crate::text::safe;

/// With less room than this on the temporary disk, a program may have failed for want of it.
const LEAST_ROOM: Size = Size::mebibytes(16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Strict,
    Writes,
    Off,
}

#[derive(Clone)]
pub(crate) struct Sandbox {
    level: Level,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    memory: Size,
    /// What stays unreadable under `strict`, even if it lies in one of the system's folders.
    secrets: Vec<PathBuf>,
    /// Our own copy of a student's work, if that is what the programs come from.
    submission: Option<PathBuf>,
    /// The first fault of the machine. Every clone shares it.
    fault: Arc<OnceLock<String>>,
    /// In microseconds.
    time_used: Arc<AtomicU64>,
}

impl Sandbox {
    pub fn new(level: Level, memory: Size) -> Self {
        let own = [std::env::current_dir().ok(), std::env::home_dir(), Some(std::env::temp_dir())];
        let (secrets, submission) = (Vec::new(), None);
        let (fault, time_used) = Default::default();
        let mut sandbox = Self { level, memory, secrets, submission, fault, time_used };
        for folder in own.iter().flatten() {
            sandbox.keep_secret(folder);
        }
        sandbox
    }

    /// Fails, with a [fault](Self::fault), if this system cannot enforce the level.
    fn check(&self) -> Result<(), String> {
        static STRICT: LazyLock<Result<(), String>> = LazyLock::new(confine::check_strict);

        if self.level == Level::Strict
            && let Err(lack) = &*STRICT
        {
            let message = format!(
                "--sandbox strict cannot be enforced here: {lack}; if you trust the programs, give \
                 --sandbox off"
            );
            return Err(self.fault.get_or_init(|| message).clone());
        }
        Ok(())
    }

    pub fn keep_secret(&mut self, path: &Path) {
        self.secrets.extend(super::real_path(path));
    }

    /// For the programs in this copy of a student's work. Their time is counted afresh.
    pub fn for_submission(&self, copy: &Path) -> Self {
        Self { submission: Some(copy.to_owned()), time_used: Arc::default(), ..self.clone() }
    }

    /// How long its programs have computed, or slept when they owed an answer. Unlike the clock,
    /// this does not run on while the machine is busy with other work.
    pub fn time_used(&self) -> Duration {
        Duration::from_micros(self.time_used.load(Relaxed))
    }

    fn count_time(&self, time: Duration) {
        self.time_used.fetch_add(time.as_micros() as u64, Relaxed);
    }

    /// The message of a program that stopped, with a line added if it shows a refusal of ours.
    pub fn explain_refusal(&self, message: &str) -> Option<String> {
        let shows = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
        let is_denied = shows(&["Permission denied", "EACCES", "AccessDeniedException"]);
        let what = match self.level {
            Level::Writes if is_denied => {
                "to write outside its private folder, or to a file that is too large to copy there"
            }
            Level::Strict if shows(&["name resolution", "UnknownHostException", "EAI_AGAIN"]) => {
                "the network"
            }
            Level::Strict if is_denied => "the network, or a file that is not its own",
            Level::Strict if shows(&["Operation not permitted", "EPERM"]) => {
                "to signal or control another process"
            }
            _ => return None,
        };
        Some(format!(
            "{message}\n  --sandbox {} refused it {what}; if you trust it, give --sandbox off",
            self.level
        ))
    }

    /// What has gone wrong with the machine. After that, no program's failure can be called its own.
    pub fn fault(&self) -> Option<&str> {
        self.fault.get().map(String::as_str)
    }

    /// Keeps the error as a [fault](Self::fault), if it says that the machine has run out of
    /// something.
    pub fn notice(&self, error: &io::Error) {
        if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) {
            self.cannot_write(error);
        } else if limits::is_shortage(error) {
            self.fault.get_or_init(|| format!("the system has no room for a program: {error}"));
        }
    }

    /// Keeps a failure to write in the temporary folder as a [fault](Self::fault), and says it.
    pub fn cannot_write(&self, cause: &dyn std::fmt::Display) -> String {
        let folder = safe(&std::env::temp_dir().display().to_string());
        let message = format!(
            "cannot write in the temporary folder {folder}: {cause}; make room there, or set \
             TMPDIR to another"
        );
        self.fault.get_or_init(|| message.clone());
        message
    }

    fn check_room(&self, folder: &Path) {
        if limits::room_on_disk(folder).is_some_and(|bytes| bytes < LEAST_ROOM.bytes) {
            self.cannot_write(&format!("its disk has less than {LEAST_ROOM} free"));
        }
    }
}
