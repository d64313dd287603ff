//! Takes the terminal over, and gives it back however the game ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::PrintStyledContent;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::frame::{Frame, Point};
use crate::cleanup::{self, Undo};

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
            let entered = execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, Hide);
            io::Result::Ok((entered, restore))
        })?;
        entered.map(|()| Self { shown: None, restore })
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
            cleanup::uninterrupted(|| out.write_all(&bytes).and_then(|()| out.flush()))?;
            self.shown = Some(frame.clone());
        }
        Ok(frame)
    }

    pub fn give_back(self, farewell: &str) -> io::Result<()> {
        drop(self.restore);
        writeln!(io::stdout(), "{farewell}")
    }
}

/// Acts only once, since leaving the alternate screen again would move the cursor.
fn restore() {
    if TAKEN.swap(false, SeqCst) {
        // A terminal that has gone cannot be restored.
        let _ = execute!(io::stdout(), DisableMouseCapture, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
