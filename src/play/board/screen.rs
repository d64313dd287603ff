//! The loop of the full-screen game: show the board, and act on what the person does.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::frame::{Frame, Scene, Target};
use super::input::{Action, Input};
use super::terminal::Terminal;
use crate::game::{Game, Move};
use crate::kits::{BoardPicture, Side};
use crate::play::ending::{Leaving, PlayError};
use crate::play::phrases;
use crate::play::session::Session;
use crate::text::{Language, Phrase};

/// How often the keys are looked at while the computer thinks.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Plays until the person leaves. `leave_now` ends the process, for one who leaves while a slow
/// bot is still being waited for.
pub(crate) fn run<G: Game>(
    session: Session<G>,
    board: BoardPicture,
    language: Language,
    leave_now: fn(Leaving) -> !,
) -> Result<Leaving, PlayError> {
    let mut screen = Screen {
        terminal: Terminal::take()?,
        input: Input::listen()?,
        session,
        language,
        cursor: board.cells[board.cells.len() / 2].number,
        board,
        news: None,
        remark: None,
    };
    let leaving = screen.play(leave_now)?;
    let farewell = language.sentences(&[phrases::goodbye(), screen.session.score()]);
    screen.terminal.give_back(&farewell)?;
    Ok(leaving)
}

struct Screen<'a, G: Game> {
    terminal: Terminal,
    input: Input,
    session: Session<'a, G>,
    language: Language,
    /// As it was last shown.
    board: BoardPicture,
    /// A cell's number.
    cursor: u32,
    /// What the computer has done since the person's last move.
    news: Option<Phrase>,
    /// A hint, or why a move was refused.
    remark: Option<Phrase>,
}

impl<G: Game> Screen<'_, G> {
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

    /// Keeps an eye on the keys and the window, as a bot may take its time.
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
                    && G::legal(self.session.position()).contains(Move::new(cell))
                {
                    self.choose(cell);
                }
            }
            Action::Choose(cell) => self.choose(cell),
            Action::Confirm => self.choose(self.cursor),
            Action::Step { down, right } => self.step(down, right),
            Action::Hint => self.remark = Some(self.session.hint()),
            _ => {}
        }
    }

    fn act_after_game(&mut self, action: Action, frame: &Frame) -> Option<Leaving> {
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

    fn choose(&mut self, cell: u32) {
        self.cursor = cell;
        match self.session.play(Move::new(cell)) {
            Ok(_) => (self.news, self.remark) = (None, None),
            Err(refusal) => self.remark = Some(refusal),
        }
    }

    /// Moves the cursor to a neighbouring cell, unless it is at the edge.
    fn step(&mut self, down: isize, right: isize) {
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
        let remark = self.session.review().or(self.remark.clone());
        let (session, language) = (&self.session, self.language);
        let round = &session.round;
        let computers_seat = round.seat_of(Side::Computer);
        let record = round.game.record();
        let computers_last = record.turns().filter(|turn| turn.seat == computers_seat).last();
        Scene {
            language,
            heading: language.sentences(&[session.introduction(), session.opponent(24)]),
            score: language.sentences(&[session.score(), session.seed()]),
            board: self.board.clone(),
            cursor: round.result().is_none().then_some(self.cursor),
            computers_last: computers_last.map(|turn| turn.chosen.number()),
            status: language.say(&self.status()),
            remark: remark.map(|remark| language.say(&remark)).unwrap_or_default(),
        }
    }

    fn status(&self) -> Phrase {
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
