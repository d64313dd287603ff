//! From keys and mouse reports to what the person means.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use super::layout::Point;
use crate::play::phrases::yes_or_no;
use crate::play::session::Leaving;

/// With no time at all, crossterm does not look for events.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

/// How often to check that the terminal is still there. crossterm would wait on a dead one for ever.
const HANG_UP_CHECK: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(super) enum Action {
    Press(Point),
    Release(Point),
    /// A cell's number, or part of one.
    Digit(u32),
    /// Takes back a digit.
    Erase,
    Step {
        down: isize,
        right: isize,
    },
    Confirm,
    Hint,
    Undo,
    Answer(bool),
    Leave(Leaving),
    Resize,
}

pub(super) struct Input {
    typed_ahead: VecDeque<Action>,
}

impl Input {
    /// Call before the first frame is drawn: a resize is noticed only from the first look on.
    pub fn listen() -> io::Result<Self> {
        event::poll(SHORTEST_WAIT)?;
        Ok(Self { typed_ahead: VecDeque::new() })
    }

    /// Waits for the next event. `None` if it means nothing.
    pub fn next(&mut self) -> io::Result<Option<Action>> {
        if let Some(action) = self.typed_ahead.pop_front() {
            return Ok(Some(action));
        }
        while !event::poll(HANG_UP_CHECK)? {
            if !io::stdin().is_terminal() {
                return Ok(Some(Action::Leave(Leaving::Interrupted)));
            }
        }
        event::read().map(meaning)
    }

    /// Looks ahead, without waiting, for a resize or a key that leaves. The rest is kept for later.
    pub fn urgent(&mut self) -> io::Result<Option<Action>> {
        while event::poll(SHORTEST_WAIT)? {
            match meaning(event::read()?) {
                Some(action @ (Action::Leave(_) | Action::Resize)) => return Ok(Some(action)),
                Some(action) => self.typed_ahead.push_back(action),
                None => {}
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
        Event::Resize(..) => Some(Action::Resize),
        _ => None,
    }
}

fn meaning_of_key(key: KeyEvent) -> Option<Action> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let action = match key.code {
        KeyCode::Char('c') if control => Action::Leave(Leaving::Interrupted),
        KeyCode::Char('d') if control => Action::Leave(Leaving::Politely),
        KeyCode::Char('q' | 'Q') | KeyCode::Esc => Action::Leave(Leaving::Politely),
        KeyCode::Up => Action::Step { down: -1, right: 0 },
        KeyCode::Down => Action::Step { down: 1, right: 0 },
        KeyCode::Left => Action::Step { down: 0, right: -1 },
        KeyCode::Right => Action::Step { down: 0, right: 1 },
        KeyCode::Enter | KeyCode::Char(' ') => Action::Confirm,
        KeyCode::Char('?') => Action::Hint,
        KeyCode::Char('u' | 'U') => Action::Undo,
        KeyCode::Backspace | KeyCode::Delete => Action::Erase,
        KeyCode::Char(digit @ '0'..='9') => Action::Digit(digit.to_digit(10)?),
        KeyCode::Char(letter) => Action::Answer(yes_or_no(&letter.to_lowercase().to_string())?),
        _ => return None,
    };
    Some(action)
}
