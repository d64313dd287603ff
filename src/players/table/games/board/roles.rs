//! Finds out whose each mark on a learner's boards is. A reading fits if it makes every board one
//! that a game can come to.

use super::saved_boards::Boards;
use super::saved_marks::{ONE, X};
use crate::players::table::games::{MarkRole, PositionsError, SavedPosition};
use crate::text::{list, quoted};

impl Boards<'_> {
    pub fn roles(&self) -> [MarkRole; 4] {
        let [one, other] = self.marks;
        [MarkRole::First(one), MarkRole::First(other), MarkRole::Mover(one), MarkRole::Mover(other)]
    }

    pub fn guess(&self, saved: &[SavedPosition]) -> Result<MarkRole, PositionsError> {
        let [one, other] = self.marks;
        let usual = MarkRole::First(one);
        let fitting: Vec<_> =
            self.roles().into_iter().filter(|&role| self.misfits(role).next().is_none()).collect();
        let Some(&role) = fitting.first() else {
            let index = self.misfits(usual).next().unwrap_or(0);
            let text = format!(
                "board {} is impossible if {one} moves first, and no other reading fits every \
                 board; to use only those that fit, give --first-mark MARK if one mark always \
                 opens, or --mover MARK if one mark is always the one to move",
                shown(saved[index].text)
            );
            return Err(PositionsError::Unclear(index, text));
        };
        if role == usual && [X, ONE].contains(&one) {
            return Ok(role);
        }
        for &rival in &fitting[1..] {
            if let Some(index) = self.first_difference(role, rival) {
                let text = format!(
                    "in board {} it may be the turn of {one} or of {other}; give {}",
                    shown(saved[index].text),
                    list(fitting.iter().map(|&role| flag_and_meaning(role)), "or")
                );
                return Err(PositionsError::Unclear(index, text));
            }
        }
        Ok(role)
    }

    /// A role that was given may leave boards out, but not where that looks like a mistake.
    pub fn check(
        &self,
        role: MarkRole,
        saved: &[SavedPosition],
    ) -> Result<MarkRole, PositionsError> {
        let (MarkRole::First(mark) | MarkRole::Mover(mark)) = role;
        if !self.marks.contains(&mark) {
            let [one, other] = self.marks;
            let text = format!("the boards have the marks {one} and {other}, and not {mark}");
            return Err(PositionsError::Unclear(0, text));
        }
        let Some(index) = self.misfits(role).next() else { return Ok(role) };
        let fitting = self.roles().into_iter().filter(|&role| self.misfits(role).next().is_none());
        let fitting: Vec<_> = fitting.map(flag_and_meaning).collect();
        let mut text =
            format!("board {} does not fit {}", shown(saved[index].text), flag_and_meaning(role));
        if !fitting.is_empty() {
            text += &format!("; every board fits {}", list(fitting, "or"));
        } else if self.misfits(role).count() * 5 > self.deciding.len() * 4 {
            text += ", and few boards do";
        } else {
            return Ok(role);
        }
        Err(PositionsError::Unclear(index, text))
    }

    pub fn misfits(&self, role: MarkRole) -> impl Iterator<Item = usize> {
        self.deciding
            .iter()
            .copied()
            .filter(move |&index| self.position(&self.all[index], role).is_none())
    }

    fn first_difference(&self, role: MarkRole, rival: MarkRole) -> Option<usize> {
        self.deciding.iter().copied().find(|&index| {
            let board = &self.all[index];
            self.position(board, role) != self.position(board, rival)
        })
    }

    /// The reading, and the flag for another one that fits as well.
    pub fn in_words(&self, role: MarkRole) -> String {
        let (MarkRole::First(mark) | MarkRole::Mover(mark)) = role;
        let other = self.other_mark(mark);
        let rival = MarkRole::Mover(other);
        let words = match role {
            MarkRole::First(_) => format!("{mark} moves first and {other} second"),
            MarkRole::Mover(_) => format!("{mark} is always the one to move"),
        };
        if self.misfits(rival).next().is_none() && self.first_difference(role, rival).is_some() {
            return format!("{words} (give --mover {other} if the learner is always {other})");
        }
        words
    }
}

fn flag_and_meaning(role: MarkRole) -> String {
    match role {
        MarkRole::First(mark) => format!("--first-mark {mark} ({mark} opens every game)"),
        MarkRole::Mover(mark) => format!("--mover {mark} ({mark} is always the one to move)"),
    }
}

/// A board in the program's own spelling needs no quotes.
fn shown(text: &str) -> String {
    if text.len() <= 25 && text.chars().all(|cell| "XO.".contains(cell)) {
        text.to_owned()
    } else {
        quoted(text)
    }
}
