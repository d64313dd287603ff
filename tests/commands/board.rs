//! The Tris board in a real pseudo-terminal, read through a terminal emulator.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::*;

struct Session {
    terminal: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    emulator: Arc<Mutex<vt100::Parser>>,
    modes_before: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// The column and row of a cell's middle, in a window 80 wide.
fn middle(cell: u16) -> (u16, u16) {
    (31 + 8 * ((cell - 1) % 3), 4 + 4 * ((cell - 1) / 3))
}

impl Session {
    fn start(line: &str) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios().unwrap().local_flags);
        let mut command = CommandBuilder::new(NIMTRIS);
        command.args(words(line));
        command.env("TERM", "xterm");
        let child = pair.slave.spawn_command(command).unwrap();

        let emulator = Arc::new(Mutex::new(vt100::Parser::new(
            24.try_into().unwrap(),
            80.try_into().unwrap(),
            0,
        )));
        let (mut output, fed) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&emulator));
        std::thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                fed.lock().unwrap().process(&bytes[..length]);
            }
        });
        let keys = pair.master.take_writer().unwrap();
        Self { terminal: pair.master, keys, child, emulator, modes_before }
    }

    /// A game against a bot that takes the first free cell of `wishes`.
    fn against(wishes: &str) -> Self {
        let session =
            Self::start(&format!("play tris --lang en --computer 'BOT(prefer {wishes})'"));
        session.sees("q quit");
        session
    }

    fn against_a_bot_that_never_moves() -> Self {
        let session = Self::start("play tris --lang en --starts computer --computer 'BOT(sleep)'");
        session.sees("The computer is thinking");
        session
    }

    fn screen(&self) -> vt100::Screen {
        self.emulator.lock().unwrap().screen().clone()
    }

    fn sees(&self, text: &str) {
        wait_until(text, || unwrapped(&self.screen().contents()).contains(text));
    }

    fn board_becomes(&self, expected: &str) {
        wait_until(expected, || {
            let screen = self.screen();
            let symbol = |(x, y)| screen.cell(y, x).unwrap().contents().to_owned();
            (1..=9).map(middle).map(symbol).collect::<String>() == expected
        });
    }

    fn types(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    fn clicks(&mut self, (x, y): (u16, u16)) {
        self.types(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
    }

    fn clicks_cells(&mut self, cells: &[u16]) {
        for &cell in cells {
            self.clicks(middle(cell));
        }
    }

    fn clicks_text(&mut self, text: &str) {
        self.sees(text);
        let contents = self.screen().contents();
        let at = contents.lines().zip(0..).find_map(|(line, y)| Some((line.find(text)? as u16, y)));
        self.clicks(at.unwrap());
    }

    fn resize(&self, cols: u16, rows: u16) {
        self.emulator.lock().unwrap().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.terminal.resize(size(cols, rows)).unwrap();
    }

    fn signal(&self, name: &str) {
        assert!(send_signal(name, &self.child.process_id().unwrap().to_string()));
    }

    /// The terminal must be as it was found.
    fn ends_with(&mut self, status: u32) {
        wait_until("the end", || self.child.try_wait().unwrap().is_some());
        assert_eq!(self.child.wait().unwrap().exit_code(), status);
        wait_until("the usual screen", || !self.screen().alternate_screen());
        let screen = self.screen();
        assert!(!screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(
            format!("{:?}", self.terminal.get_termios().unwrap().local_flags),
            self.modes_before
        );
    }
}

#[test]
fn a_click_on_each_of_the_nine_cells_marks_it() {
    for cell in 1..=9 {
        let mut session = Session::against("12");
        let (x, y) = middle(cell);
        session.clicks(if cell % 2 == 0 { (x - 3, y - 1) } else { (x + 3, y + 1) });
        let reply = if cell == 1 { "2" } else { "1" };
        session.board_becomes(&"123456789".replace(&cell.to_string(), "X").replace(reply, "O"));
        session.sees("(O)");
        session.types("q");
        session.ends_with(0);
    }
}

#[test]
fn a_click_on_a_taken_cell_or_off_the_board_changes_nothing() {
    let mut session = Session::against("12");
    session.clicks_cells(&[5, 5, 1]);
    for point in [(0, 0), (79, 23), (35, 8), (31, 6), (27, 4)] {
        session.clicks(point);
    }
    session.clicks_cells(&[9]);
    session.board_becomes("OO34X678X");
}

#[test]
fn a_win_a_loss_and_a_draw_add_up_to_the_score() {
    let mut session = Session::against("1238");
    session.clicks_cells(&[4, 5, 6]);
    session.sees("You have three in a line: 4-5-6. You win!");
    session.sees("*X* │ *X* │ *X*");

    session.clicks_text("Yes (y)");
    session.clicks_cells(&[5, 9, 4]);
    session.sees("The computer wins. You threw the game away on your move 3, with cell 4.");

    session.types("y");
    session.clicks_cells(&[5, 2, 8]);
    session.sees("You win!");
    session.types("\r");
    session.clicks_cells(&[2, 5, 4, 9, 7]);
    session.sees("It is a draw.");
    session.clicks_text("No (n)");
    session.ends_with(0);
    session.sees("Score: you 2, computer 1, draws 1.");
}

#[test]
fn digits_arrows_and_the_hint_key_work() {
    let mut session = Session::against("12");
    session.types("\x1b[B\x1b[B\x1b[C\r");
    session.board_becomes("O2345678X");
    session.types("1");
    session.sees("Cell 1 is taken.");
    session.types("8?");
    session.sees("Hint: cell 7. It completes your line.");
}

#[test]
fn undo_takes_back_a_move_with_its_reply_and_a_win_with_its_point() {
    let mut session = Session::against("1238");
    session.types("u");
    session.sees("There is nothing to undo");
    session.types("456");
    session.sees("you 1,");
    session.clicks_text("Undo (u)");
    session.board_becomes("OO3XX6789");
    session.sees("you 0,");
    session.types("uu");
    session.board_becomes("123456789");
}

#[test]
fn a_window_that_is_too_small_holds_the_game_until_it_grows() {
    let mut session = Session::against("12");
    session.resize(30, 8);
    session.sees("The window is too small.");
    session.resize(1, 1);
    session.resize(80, 24);
    session.board_becomes("123456789");
    session.types("5");
    session.board_becomes("O234X6789");

    // These moves would win, but are made on a board that cannot be seen.
    session.resize(30, 8);
    session.sees("The window is too small.");
    session.types("46q");
    session.ends_with(0);
    session.sees("you 0,");
}

#[test]
fn a_window_that_shrinks_and_grows_back_in_an_instant_is_painted_again() {
    let session = Session::against("12");
    session.signal("STOP");
    session.resize(30, 8);
    session.resize(80, 24);
    session.signal("CONT");
    session.board_becomes("123456789");
}

/// While the computer thinks, the keys and the window are looked at only now and then, so both
/// events are waiting at the next look.
#[test]
fn a_key_that_comes_with_a_resize_is_not_lost() {
    let mut session = Session::against_a_bot_that_never_moves();
    session.resize(30, 8);
    session.sees("The window is too small.");
    session.resize(80, 24);
    std::thread::sleep(Duration::from_millis(10));
    session.types("q");
    session.ends_with(0);
}

#[test]
fn a_key_at_the_end_of_a_long_burst_is_not_lost() {
    let mut session = Session::against("12");
    session.types(&format!("{}5", "z".repeat(3000)));
    session.board_becomes("O234X6789");
}

/// Keypad 5, an unknown function key, a byte that is no UTF-8, a report that nobody asked for, and
/// the beginnings of a key and of a letter.
const UNREADABLE: [&[u8]; 6] = [b"\x1b[E", b"\x1bOE", b"\xff", b"\x1b[3;4R", b"\x1b[", b"\xc3"];

#[test]
fn an_unreadable_key_does_not_hold_up_the_computers_move() {
    let play = "play tris --lang en --starts computer --computer 'BOT(slow-start)'";
    let mut sessions = Vec::new();
    for bytes in UNREADABLE {
        let mut session = Session::start(play);
        session.sees("q quit");
        session.keys.write_all(bytes).unwrap();
        sessions.push(session);
    }
    for mut session in sessions {
        session.sees("(X)");
        session.signal("TERM");
        session.ends_with(130);
    }
}

#[test]
fn keypad_5_hides_neither_a_resize_nor_the_next_key() {
    let mut session = Session::against("12");
    session.types("\x1b[E");
    std::thread::sleep(Duration::from_millis(100));
    session.resize(30, 8);
    session.sees("The window is too small.");
    session.resize(80, 24);
    session.board_becomes("123456789");
    session.types("5");
    session.board_becomes("O234X6789");
}

#[test]
fn the_terminal_is_given_back_after_ctrl_c_sigterm_and_a_failed_bot() {
    let mut session = Session::against("1");
    session.types("\x03");
    session.ends_with(130);

    let mut session = Session::against("1");
    session.signal("TERM");
    session.ends_with(130);

    let mut session = Session::start("play tris --starts computer --computer 'BOT(text)'");
    session.sees("error: bot 'testbot' answered with something that is not a move");
    session.ends_with(3);
}

#[test]
fn the_game_ends_with_its_terminal_even_if_hang_ups_are_ignored() {
    let pair = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", "trap '' HUP; exec \"$0\" play tris --lang en", NIMTRIS]);
    command.env("TERM", "xterm");
    let mut child = pair.slave.spawn_command(command).unwrap();
    let output = BufReader::new(pair.master.try_clone_reader().unwrap());
    assert!(output.split(b'\x1b').any(|text| text.unwrap().ends_with(b"q quit")));
    drop(pair);
    wait_until("the end", || child.try_wait().unwrap().is_some());
}

#[test]
fn ctrl_c_does_not_wait_for_a_bot_that_is_thinking() {
    let mut session = Session::against_a_bot_that_never_moves();
    session.types("\x03");
    session.ends_with(130);
}

#[test]
fn a_long_run_shows_its_rate_and_the_time_left() {
    let mut session = Session::start("simulate nim --games 1e15");
    session.sees("games/s");
    session.sees("left");
    session.types("\x03");
    session.ends_with(130);
}

#[test]
fn a_cell_above_nine_is_chosen_by_digits_a_click_or_the_arrows() {
    let mut session = Session::start("play tris --board 5x5 --lang en --computer 'BOT(lowest)'");
    session.sees("five in a line wins");
    session.types("99\r");
    session.sees("There is no such cell");
    session.types("26\x7f1\r");
    session.sees("[ X ]│ 22");
    session.types("\x1b[C\r");
    session.clicks((39, 11));
    session.types("24\r25\r");
    session.sees("You have five in a line: 21-22-23-24-25.");
}

#[test]
fn a_board_fits_the_usual_window_or_else_is_a_dialogue() {
    for shape in ["4x6", "6x4", "2x12"] {
        Session::start(&format!("play tris --board {shape} --lang en")).sees("q quit");
    }
    Session::start("play tris --board 8x3 --lang en").sees("Which cell?");
}
