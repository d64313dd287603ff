//! Tris on the whole screen, for the mouse or the keys.

mod frame;
mod input;
mod terminal;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use self::frame::{Frame, Scene, Target};
use self::input::{Action, Input};
use self::terminal::Terminal;
use super::words::Text;
use super::{Language, Leaving, PlayError, Playable, Side, Sitting};
use crate::games::{Cell, Tris};
use crate::text::squeezed;

/// How often the keys are looked at while the computer thinks.
const GLANCE: Duration = Duration::from_millis(50);

/// Plays until the person leaves. `leave_now` ends the process, for one who leaves while a slow
/// bot is still being waited for.
pub(crate) fn run(
    sitting: Sitting<Tris>,
    language: Language,
    leave_now: fn(Leaving) -> !,
) -> Result<Leaving, PlayError> {
    let mut table = Table {
        terminal: Terminal::take()?,
        input: Input::listen()?,
        sitting,
        language,
        cursor: Cell::ALL[4],
        news: Vec::new(),
        remark: None,
    };
    let leaving = table.play(leave_now)?;
    let farewell = language.sentences(&[Text::Goodbye, table.sitting.score_text()]);
    table.terminal.give_back(&farewell)?;
    Ok(leaving)
}

struct Table<'a> {
    terminal: Terminal,
    input: Input,
    sitting: Sitting<'a, Tris>,
    language: Language,
    cursor: Cell,
    /// What has happened since the person's last move.
    news: Vec<Text>,
    /// A hint, or why a move was refused.
    remark: Option<Text>,
}

impl Table<'_> {
    fn play(&mut self, leave_now: fn(Leaving) -> !) -> Result<Leaving, PlayError> {
        loop {
            let scene = self.scene();
            let round = &self.sitting.round;
            if round.result().is_none() && round.to_move() == Side::Computer {
                self.news = vec![self.wait_for_computer(&scene, leave_now)?];
                continue;
            }
            let frame = self.terminal.draw(|size| Frame::new(&scene, size))?;
            if let Some(leaving) = self.input.next()?.and_then(|it| self.act(it, &frame)) {
                return Ok(leaving);
            }
        }
    }

    /// Keeps an eye on the keys and the window, as a bot may take its time.
    fn wait_for_computer(
        &mut self,
        scene: &Scene,
        leave_now: fn(Leaving) -> !,
    ) -> Result<Text, PlayError> {
        let Self { sitting, terminal, input, .. } = self;
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            scope.spawn(move || sender.send(sitting.computers_turn()));
            loop {
                match receiver.recv_timeout(GLANCE) {
                    Ok(report) => return Ok(report?),
                    // The thread panicked, and the scope will pass that on.
                    Err(RecvTimeoutError::Disconnected) => return Ok(Text::Thinking),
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

    fn act(&mut self, action: Action, frame: &Frame) -> Option<Leaving> {
        let is_over = self.sitting.round.result().is_some();
        let is_free = |cell| self.sitting.round.position.mark(cell).is_none();
        match action {
            Action::Leave(leaving) => return Some(leaving),
            Action::Resize => self.terminal.forget_frame(),
            // A move must not be made on a board that cannot be seen.
            _ if !frame.fits => {}
            Action::Press(at) => match frame.target(at) {
                Some(Target::Cell(cell)) if !is_over && is_free(cell) => self.choose(cell),
                Some(Target::Yes) => self.next_round(),
                _ => {}
            },
            // On the release, which would otherwise reach the shell as stray characters.
            Action::Release(at) if frame.target(at) == Some(Target::No) => {
                return Some(Leaving::Politely);
            }
            Action::Answer(false) if is_over => return Some(Leaving::Politely),
            Action::Answer(true) | Action::Confirm if is_over => self.next_round(),
            Action::Release(_) | Action::Answer(_) => {}
            _ if is_over => {}
            Action::Choose(cell) => self.choose(cell),
            Action::Confirm => self.choose(self.cursor),
            Action::Step { down, right } => self.cursor = step(self.cursor, down, right),
            Action::Hint => self.remark = Some(self.sitting.hint()),
        }
        None
    }

    fn choose(&mut self, cell: Cell) {
        self.cursor = cell;
        match self.sitting.play(cell.into()) {
            Ok(_) => (self.news, self.remark) = (Vec::new(), None),
            Err(refusal) => self.remark = Some(refusal),
        }
    }

    fn next_round(&mut self) {
        self.sitting.next_round();
        (self.news, self.remark) = (Vec::new(), None);
    }

    fn scene(&mut self) -> Scene {
        let remark = self.sitting.review().or(self.remark.clone());
        let (round, language) = (&self.sitting.round, self.language);
        let (board, result) = (round.position, round.result());
        let state = match (result, round.to_move()) {
            (Some(result), next) => vec![Tris::ending(board, next), Text::Result(result)],
            (None, Side::Person) => [&self.news[..], &[Text::YourTurn]].concat(),
            (None, Side::Computer) => vec![Text::Thinking],
        };
        let computers_seat = round.seat_of(Side::Computer);
        let record = round.record();
        let computers_last = record.turns().filter(|turn| turn.seat == computers_seat).last();
        Scene {
            language,
            heading: language.sentences(&[
                Text::GameNumber(round.number),
                Tris::introduction(board, round.seat_of(Side::Person)),
                Text::ComputerPlays(squeezed(&round.computer.label, 24)),
            ]),
            score: language
                .sentences(&[self.sitting.score_text(), Text::Seed(self.sitting.seed())]),
            board,
            cursor: result.is_none().then_some(self.cursor),
            computers_last: computers_last.and_then(|turn| Cell::new(turn.chosen.number())),
            status: language.sentences(&state),
            remark: remark.map(|text| language.say(&text)).unwrap_or_default(),
        }
    }
}

/// The neighbouring cell, or the same one at the edge.
fn step(cell: Cell, down: isize, right: isize) -> Cell {
    let moved = |place: usize, by| place.saturating_add_signed(by).min(2);
    Cell::ALL[3 * moved(cell.index() / 3, down) + moved(cell.index() % 3, right)]
}
