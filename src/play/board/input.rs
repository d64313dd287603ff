//! From keys and mouse reports to what the person means.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::frame::Point;
use crate::game::Cell;
use crate::play::Leaving;
use crate::play::words::yes_or_no;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Press(Point),
    Release(Point),
    Choose(Cell),
    Step { down: isize, right: isize },
    Confirm,
    Hint,
    Answer(bool),
    Leave(Leaving),
}

#[derive(Default)]
pub(super) struct Input {
    typed_ahead: VecDeque<Action>,
}

impl Input {
    /// Waits for the next event. `None` if it means nothing, or only that the window has changed.
    pub fn next(&mut self) -> io::Result<Option<Action>> {
        match self.typed_ahead.pop_front() {
            None => event::read().map(meaning),
            action => Ok(action),
        }
    }

    /// Looks ahead, without waiting, for a key that leaves. The others are kept for later.
    pub fn wish_to_leave(&mut self) -> io::Result<Option<Leaving>> {
        while event::poll(Duration::ZERO)? {
            match meaning(event::read()?) {
                Some(Action::Leave(leaving)) => return Ok(Some(leaving)),
                action => self.typed_ahead.extend(action),
            }
        }
        Ok(None)
    }
}

fn meaning(event: Event) -> Option<Action> {
    match event {
        Event::Key(key) if !key.is_release() => meaning_of_key(key),
        Event::Mouse(mouse) => {
            let at = Point { x: mouse.column, y: mouse.row };
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Action::Press(at)),
                MouseEventKind::Up(MouseButton::Left) => Some(Action::Release(at)),
                _ => None,
            }
        }
        _ => None,
    }
}

fn meaning_of_key(key: KeyEvent) -> Option<Action> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    Some(match key.code {
        KeyCode::Char('c') if control => Action::Leave(Leaving::Interrupted),
        KeyCode::Char('d') if control => Action::Leave(Leaving::Politely),
        KeyCode::Char('q' | 'Q') | KeyCode::Esc => Action::Leave(Leaving::Politely),
        KeyCode::Up => Action::Step { down: -1, right: 0 },
        KeyCode::Down => Action::Step { down: 1, right: 0 },
        KeyCode::Left => Action::Step { down: 0, right: -1 },
        KeyCode::Right => Action::Step { down: 0, right: 1 },
        KeyCode::Enter | KeyCode::Char(' ') => Action::Confirm,
        KeyCode::Char('?') => Action::Hint,
        KeyCode::Char(digit @ '1'..='9') => Action::Choose(Cell::new(digit.to_digit(10)?)?),
        KeyCode::Char(letter) => Action::Answer(yes_or_no(&letter.to_lowercase().to_string())?),
        _ => return None,
    })
}
