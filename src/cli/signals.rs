//! Ctrl-C and its kin end the program at once, with everything put back as it was.

use std::io::{IsTerminal, stderr};

use super::progress::PROGRESS;
use crate::study::Status;

/// Ends the process from any thread, leaving nothing behind.
pub(super) fn exit_now(status: Status) -> ! {
    crate::os::cleanup::before_exit();
    std::process::exit(status as i32)
}

fn interrupt() -> ! {
    PROGRESS.clear();
    if stderr().is_terminal() {
        // Keeps the shell's prompt off the line of a question or of the terminal's own `^C`.
        PROGRESS.say("");
    }
    exit_now(Status::Interrupted)
}

/// Call it once, before any work. If a handler cannot be set, its signal keeps its usual effect.
///
/// A signal that was ignored when the program started stays ignored. That is how `nohup` shields
/// a command from a hang-up, and how a script shields its background jobs from Ctrl-C.
pub(super) fn clean_up_on_signal() {
    crate::os::adopt_orphans();
    #[cfg(unix)]
    unix::catch_signals();
    // This does nothing if Ctrl-C is ignored, which only Linux would tell beforehand.
    #[cfg(not(target_os = "linux"))]
    let _ = ctrlc::try_set_handler(|| interrupt());
}

#[cfg(unix)]
mod unix {
    use std::ffi::c_int;
    use std::io::{IsTerminal, stderr, stdout};

    use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    const INTERRUPTIONS: [c_int; 4] = [SIGINT, SIGTERM, SIGQUIT, SIGHUP];

    pub fn catch_signals() {
        let ignored = ignored_signals();
        let mut caught = INTERRUPTIONS.to_vec();
        caught.retain(|signal| !ignored.contains(signal));
        if cfg!(not(target_os = "linux")) {
            // There, `ctrlc` catches it.
            caught.retain(|&signal| signal != SIGINT);
        }
        // Catching this turns a file that is too large into an ordinary failed write.
        caught.push(SIGXFSZ);
        // While this is ignored, the system throws away the exit status of a bot.
        if ignored.contains(&SIGCHLD) {
            caught.push(SIGCHLD);
        }

        let Ok(mut signals) = Signals::new(caught) else { return };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                if INTERRUPTIONS.contains(&signal) {
                    super::interrupt();
                }
            }
        });
    }

    /// Linux lists them. Elsewhere, having no terminal for any output is the sign of `nohup`.
    fn ignored_signals() -> Vec<c_int> {
        if let Some(mask) = ignored_mask() {
            (1..=64).filter(|signal| mask & (1 << (signal - 1)) != 0).collect()
        } else if stdout().is_terminal() || stderr().is_terminal() {
            Vec::new()
        } else {
            vec![SIGHUP]
        }
    }

    /// The lowest bit stands for signal 1.
    #[cfg(target_os = "linux")]
    fn ignored_mask() -> Option<u64> {
        use procfs_core::FromRead;
        use procfs_core::process::Status;

        Some(Status::from_file("/proc/self/status").ok()?.sigign)
    }

    #[cfg(not(target_os = "linux"))]
    fn ignored_mask() -> Option<u64> {
        None
    }
}
