//! Ctrl-C and its kin end the program at once, with everything put back as it was.

use std::io::{IsTerminal, stderr};

use super::exit::Status;
use super::progress::PROGRESS;

fn interrupt() -> ! {
    PROGRESS.clear();
    if stderr().is_terminal() {
        // Keeps the shell's prompt off the line of a question or of the terminal's own `^C`.
        PROGRESS.say("");
    }
    Status::Interrupted.exit_now()
}

/// If the handlers cannot be set, a signal simply keeps its usual effect.
#[cfg(unix)]
pub(super) fn clean_up_on_signal() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    let hang_up = (!is_under_nohup()).then_some(SIGHUP);
    // Catching SIGXFSZ turns a file that is too large into an ordinary failed write.
    let caught = [SIGINT, SIGTERM, SIGQUIT, SIGXFSZ].into_iter().chain(hang_up);
    if let Ok(mut signals) = Signals::new(caught) {
        std::thread::spawn(move || {
            if signals.forever().any(|signal| signal != SIGXFSZ) {
                interrupt();
            }
        });
    }
}

/// Linux says whether hang-ups are ignored. Elsewhere the sign is that no output is a terminal.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal_hook::consts::SIGHUP - 1) & 1 == 1,
        None => !std::io::stdout().is_terminal() && !stderr().is_terminal(),
    }
}

#[cfg(windows)]
pub(super) fn clean_up_on_signal() {
    let _ = ctrlc::set_handler(|| interrupt());
}
