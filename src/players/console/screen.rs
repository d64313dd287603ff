//! From the bytes that a program sends to its terminal to plain text.
//!
//! Nothing is ever erased: where the program clears the screen or moves the cursor to another row,
//! the text goes on in a new line.

const TAB_WIDTH: usize = 8;

#[derive(Default)]
pub(super) struct Screen {
    parser: vte::Parser,
    printed: Printed,
}

#[derive(Default)]
struct Printed {
    text: String,
    column: usize,
    /// Whether the cursor went back to the start of a line that has text.
    has_returned: bool,
}

impl Screen {
    pub fn show(&mut self, bytes: &[u8]) {
        self.parser.advance(&mut self.printed, bytes);
    }

    /// The text since this was last called.
    pub fn take_text(&mut self) -> String {
        std::mem::take(&mut self.printed).text
    }
}

impl Printed {
    fn new_line(&mut self) {
        self.text.push('\n');
        (self.column, self.has_returned) = (0, false);
    }
}

impl vte::Perform for Printed {
    fn print(&mut self, symbol: char) {
        if self.has_returned {
            self.new_line();
        }
        self.text.push(symbol);
        self.column += 1;
    }

    fn execute(&mut self, control: u8) {
        match control {
            b'\n' | b'\x0c' => self.new_line(),
            b'\r' => self.has_returned = self.column > 0,
            b'\t' => {
                for _ in self.column % TAB_WIDTH..TAB_WIDTH {
                    self.print(' ');
                }
            }
            b'\x08' if self.column > 0 => {
                self.text.pop();
                self.column -= 1;
            }
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, _: &vte::Params, _: &[u8], _: bool, action: char) {
        let moves_to_another_row = matches!(action, 'A' | 'B' | 'E' | 'F' | 'H' | 'd' | 'f');
        if moves_to_another_row {
            self.has_returned = self.column > 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_and_titles_vanish_and_a_cleared_screen_is_a_new_line() {
        let mut screen = Screen::default();
        screen.show(b"\x1b]0;title\x07\x1b[31mX\x1b[0m|\xc3");
        screen.show(b"\xa8\r\nold\x1b[H\x1b[2Jnew\tx\xff");
        assert_eq!(screen.take_text(), "X|è\nold\nnew     x\u{fffd}");
    }
}
