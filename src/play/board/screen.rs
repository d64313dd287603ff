//! The loop of the full-screen game: show the board, and act on what the person does.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::frame::{Frame, Scene, Target};
use super::input::{Action, Input};
use super::terminal::Terminal;
use crate::core::game::Move;
use crate::kits::{BoardPicture, Side};
use crate::play::phrases;
use crate::play::session::{Leaving, PlayError, Session};
use crate::text::{Language, Phrase};

/// How often the keys are looked at while the computer thinks.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Plays until the person leaves. `leave_now` ends the process, for one who leaves while a slow
/// computer is still being waited for.
pub(crate) fn run(
    session: Session,
    board: BoardPicture,
    language: Language,
    leave_now: fn(Leaving) -> !,
) -> Result<Leaving, PlayError> {
    let middle = board.rows().len() / 2 * board.columns + board.columns / 2;
    let mut screen = Screen {
        terminal: Terminal::take()?,
        input: Input::listen()?,
        session,
        language,
        cursor: board.cells[middle].number,
        typed: None,
        board,
        news: None,
        remark: None,
    };
    let leaving = screen.play(leave_now)?;
    let farewell = language.sentences(&[phrases::goodbye(), screen.session.score()]);
    screen.terminal.give_back(&farewell)?;
    Ok(leaving)
}

struct Screen<'a> {
    terminal: Terminal,
    input: Input,
    session: Session<'a>,
    language: Language,
    /// As it was last shown.
    board: BoardPicture,
    /// A cell's number.
    cursor: u32,
    /// The number that is being typed, on a board of more than nine cells.
    typed: Option<u32>,
    /// What the computer has done since the person's last move.
    news: Option<Phrase>,
    /// A hint, why a move was refused, or what was undone.
    remark: Option<Phrase>,
}

impl Screen<'_> {
    fn play(&mut self, leave_now: fn(Leaving) -> !) -> Result<Leaving, PlayError> {
        loop {
            let scene = self.scene();
            let round = &self.session.round;
            if round.result().is_none() && round.to_move() == Side::Computer {
                self.news = Some(self.wait_for_computer(&scene, leave_now)?);
                continue;
            }
            let frame = self.terminal.draw(|size| Frame::new(&scene, size))?;
            if let Some(action) = self.input.next()?
                && let Some(leaving) = self.act(action, &frame)
            {
                return Ok(leaving);
            }
        }
    }

    /// Keeps an eye on the keys and the window, as the computer may take its time.
    fn wait_for_computer(
        &mut self,
        scene: &Scene,
        leave_now: fn(Leaving) -> !,
    ) -> Result<Phrase, PlayError> {
        let Self { session, terminal, input, .. } = self;
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            scope.spawn(move || sender.send(session.computers_turn()));
            loop {
                match receiver.recv_timeout(POLL_INTERVAL) {
                    Ok(report) => return Ok(report?),
                    // The thread panicked, and the scope will pass that on.
                    Err(RecvTimeoutError::Disconnected) => return Ok(phrases::thinking()),
                    Err(RecvTimeoutError::Timeout) => {}
                }
                while let Some(action) = input.urgent()? {
                    match action {
                        Action::Leave(leaving) => leave_now(leaving),
                        _ => terminal.forget_frame(),
                    }
                }
                terminal.draw(|size| Frame::new(scene, size))?;
            }
        })
    }

    /// Gives how the person left, if that is what the action does.
    fn act(&mut self, action: Action, frame: &Frame) -> Option<Leaving> {
        match action {
            Action::Leave(leaving) => return Some(leaving),
            Action::Resize => self.terminal.forget_frame(),
            // A move must not be made on a board that cannot be seen.
            _ if !frame.fits => {}
            _ if self.session.round.result().is_some() => {
                return self.act_after_game(action, frame);
            }
            _ => self.act_in_game(action, frame),
        }
        None
    }

    fn act_in_game(&mut self, action: Action, frame: &Frame) {
        match action {
            Action::Press(at) => {
                if let Some(Target::Cell(cell)) = frame.target(at)
                    && self.session.position().legal().contains(Move::new(cell))
                {
                    self.choose(cell);
                }
            }
            Action::Digit(digit) => self.type_digit(digit),
            Action::Erase => self.erase_digit(),
            Action::Confirm => self.choose(self.typed.unwrap_or(self.cursor)),
            Action::Undo => self.undo(),
            Action::Step { down, right } => self.step(down, right),
            Action::Hint => self.remark = Some(self.session.hint()),
            _ => {}
        }
    }

    fn act_after_game(&mut self, action: Action, frame: &Frame) -> Option<Leaving> {
        let clicks_undo =
            matches!(action, Action::Press(at) if frame.target(at) == Some(Target::Undo));
        if clicks_undo || matches!(action, Action::Undo) {
            self.undo();
            return None;
        }
        let wants_another = match action {
            Action::Answer(yes) => yes,
            Action::Confirm => true,
            Action::Press(at) if frame.target(at) == Some(Target::Yes) => true,
            // On the release, which would otherwise reach the shell as stray characters.
            Action::Release(at) if frame.target(at) == Some(Target::No) => false,
            _ => return None,
        };
        if !wants_another {
            return Some(Leaving::Politely);
        }
        self.session.next_round();
        (self.news, self.remark) = (None, None);
        None
    }

    fn undo(&mut self) {
        self.typed = None;
        match self.session.undo() {
            Ok(report) => (self.news, self.remark) = (None, Some(report)),
            Err(refusal) => self.remark = Some(refusal),
        }
    }

    /// Up to nine cells, a digit is a move. On a larger board it is added to the number typed so
    /// far, and a third digit begins a new number.
    fn type_digit(&mut self, digit: u32) {
        let number = match self.typed {
            Some(tens @ 1..=9) => 10 * tens + digit,
            _ => digit,
        };
        if number == 0 {
            return;
        }
        if self.board.cells.len() <= 9 {
            self.choose(number);
        } else {
            self.typed = Some(number);
            self.point_at(number);
        }
    }

    fn erase_digit(&mut self) {
        match self.typed {
            Some(number @ 10..) => {
                self.typed = Some(number / 10);
                self.point_at(number / 10);
            }
            _ => self.typed = None,
        }
    }

    /// Moves the cursor to the cell, if the board has it.
    fn point_at(&mut self, cell: u32) {
        if cell as usize <= self.board.cells.len() {
            self.cursor = cell;
        }
    }

    fn choose(&mut self, cell: u32) {
        self.typed = None;
        self.point_at(cell);
        match self.session.play(Move::new(cell)) {
            Ok(_) => (self.news, self.remark) = (None, None),
            Err(refusal) => self.remark = Some(refusal),
        }
    }

    /// Moves the cursor to a neighbouring cell, unless it is at the edge.
    fn step(&mut self, down: isize, right: isize) {
        self.typed = None;
        let (rows, columns) = (self.board.rows().len(), self.board.columns);
        let index = self.cursor as usize - 1;
        let row = (index / columns).saturating_add_signed(down).min(rows - 1);
        let column = (index % columns).saturating_add_signed(right).min(columns - 1);
        self.cursor = self.board.cells[row * columns + column].number;
    }

    fn scene(&mut self) -> Scene {
        if let Some(board) = self.session.kit().board(self.session.position()) {
            self.board = board;
        }
        let remark = self.remark();
        let (session, language) = (&self.session, self.language);
        let round = &session.round;
        let computers_last = round.turns_of(Side::Computer).pop();
        Scene {
            language,
            heading: language.sentences(&[session.introduction(), session.opponent(24)]),
            score: language.sentences(&[session.score(), session.seed()]),
            board: self.board.clone(),
            cursor: if round.result().is_none() { Some(self.cursor) } else { None },
            computers_last: computers_last.map(|turn| turn.chosen.number()),
            status: language.say(&self.status()),
            remark: remark.map(|remark| language.say(&remark)).unwrap_or_default(),
        }
    }

    fn remark(&mut self) -> Option<Phrase> {
        if self.remark.is_some() {
            self.remark.clone()
        } else if self.session.round.result().is_some() {
            self.session.review()
        } else {
            self.session.coach().unusual_rules()
        }
    }

    fn status(&self) -> Phrase {
        if let Some(number) = self.typed {
            return phrases::typed_cell(number);
        }
        if let Some(ending) = self.session.ending() {
            return ending;
        }
        match (self.session.round.to_move(), self.news.clone()) {
            (Side::Computer, _) => phrases::thinking(),
            (Side::Person, Some(news)) => news.then(" ", phrases::your_turn()),
            (Side::Person, None) => phrases::your_turn(),
        }
    }
}
