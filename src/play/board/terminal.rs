//! Takes the terminal over, and gives it back however the game ends.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::PrintStyledContent;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::frame::Frame;
use super::layout::Point;
use crate::os::cleanup::{self, Undo};

static TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Terminal {
    shown: Option<Frame>,
    restore: Undo,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        // A panic's message is printed before anything is dropped, and would vanish with the screen.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let (entered, restore) = cleanup::with_undo(|| {
            terminal::enable_raw_mode()?;
            TAKEN.store(true, SeqCst);
            io::Result::Ok((set_up(), restore))
        })?;
        entered?;
        Ok(Self { shown: None, restore })
    }

    /// Lays a frame out for the window's size, and paints it unless it is already there.
    pub fn draw(&mut self, lay_out: impl FnOnce(Point) -> Frame) -> io::Result<Frame> {
        let (x, y) = terminal::size()?;
        let frame = lay_out(Point { x, y });
        if self.shown.as_ref() != Some(&frame) {
            let mut bytes = Vec::new();
            queue!(bytes, Clear(ClearType::All))?;
            for (at, text) in &frame.texts {
                queue!(bytes, MoveTo(at.x, at.y), PrintStyledContent(text.clone()))?;
            }
            let mut out = io::stdout();
            cleanup::uninterrupted(|| {
                out.write_all(&bytes)?;
                out.flush()
            })?;
            self.shown = Some(frame.clone());
        }
        Ok(frame)
    }

    /// A resize may have cut text off, even if the window is back at the size that it had.
    pub fn forget_frame(&mut self) {
        self.shown = None;
    }

    pub fn give_back(self, farewell: &str) -> io::Result<()> {
        drop(self.restore);
        writeln!(io::stdout(), "{farewell}")
    }
}

fn set_up() -> io::Result<()> {
    #[cfg(unix)]
    never_block_on_keys()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, Hide)
}

/// After bytes that it cannot parse, such as keypad 5 sends, crossterm reads again without asking
/// whether there is more. This makes that read return at once. Leaving raw mode undoes it.
#[cfg(unix)]
fn never_block_on_keys() -> io::Result<()> {
    use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    let mut modes = tcgetattr(io::stdin())?;
    modes.special_codes[SpecialCodeIndex::VMIN] = 0;
    modes.special_codes[SpecialCodeIndex::VTIME] = 0;
    tcsetattr(io::stdin(), OptionalActions::Now, &modes)?;
    Ok(())
}

/// Acts only once, since leaving the alternate screen again would move the cursor.
fn restore() {
    if TAKEN.swap(false, SeqCst) {
        // A terminal that has gone cannot be restored.
        let _ = execute!(io::stdout(), DisableMouseCapture, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        if std::env::var_os("PANIC_ON_THE_BOARD").is_some() {
            let _terminal = Terminal::take().unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || {
            let modes = pair.master.get_termios().unwrap();
            (modes.local_flags, modes.control_chars)
        };
        let before = modes();
        let mut again = CommandBuilder::new(std::env::current_exe().unwrap());
        again.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        again.env("PANIC_ON_THE_BOARD", "1");
        let mut child = pair.slave.spawn_command(again).unwrap();
        drop(pair.slave);

        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());
        let (_, on_usual_screen) = output.split_once("\x1b[?1049l").unwrap();
        assert!(on_usual_screen.contains("on purpose"));
        assert_eq!(modes(), before);
    }
}
