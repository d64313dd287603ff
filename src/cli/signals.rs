//! Ctrl-C and its kin end the program at once, with everything put back as it was.

use super::exit::Status;
use super::progress::PROGRESS;

fn interrupt() -> ! {
    PROGRESS.clear();
    Status::Interrupted.exit_now()
}

/// If the handlers cannot be set, a signal simply keeps its usual effect.
#[cfg(unix)]
pub(super) fn clean_up_on_signal() {
    use std::io::{IsTerminal, stderr, stdin, stdout};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    // `nohup` takes the terminal from all three streams, and must go on ignoring a hang-up.
    let has_terminal = stdin().is_terminal() || stdout().is_terminal() || stderr().is_terminal();
    let hang_up = has_terminal.then_some(SIGHUP);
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

#[cfg(windows)]
pub(super) fn clean_up_on_signal() {
    let _ = ctrlc::set_handler(|| interrupt());
}
