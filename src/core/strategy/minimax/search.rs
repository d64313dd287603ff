//! Finds whether a position is won, or lost, within a number of plies.
//!
//! A player wins if *some* move leaves the opponent lost, and loses if *every* move leaves the
//! opponent winning. So one move can settle either question, and the rest need no search. That is
//! alpha-beta pruning, for a game with three values.

use super::memo::{Answer, Memo, Question};
use crate::core::game::{Game, Value};

/// Keeps its own stack, since a deep search would overflow the thread's.
pub(super) struct Search<'a, G: Game> {
    memo: &'a Memo<G>,
    stack: Vec<Frame<G>>,
}

/// A question whose moves are being tried.
struct Frame<G: Game> {
    position: G::Position,
    question: Question,
    depth: u32,
    /// How many of its moves, from the first on, are still to be tried.
    untried: u32,
    /// The answer, if no move that is still untried overturns it.
    so_far: Answer,
}

impl<'a, G: Game> Search<'a, G> {
    pub fn new(memo: &'a Memo<G>) -> Self {
        Self { memo, stack: Vec::new() }
    }

    pub fn answer(&mut self, position: G::Position, question: Question, depth: u32) -> Answer {
        if let Some(answer) = self.known(position, question, depth) {
            return answer;
        }
        let mut frame = Frame::<G>::new(position, question, depth);
        loop {
            if frame.untried > 0 {
                let (next, question) = frame.next_question();
                match self.known(next, question, frame.depth - 1) {
                    Some(answer) => frame.take_in(answer),
                    None => {
                        let deeper = Frame::new(next, question, frame.depth - 1);
                        self.stack.push(frame);
                        frame = deeper;
                    }
                }
                continue;
            }
            let answer = frame.so_far;
            self.memo.insert(frame.position, frame.question, answer);
            let Some(parent) = self.stack.pop() else { return answer };
            frame = parent;
            frame.take_in(answer);
        }
    }

    /// The answer, if it takes no search.
    #[inline]
    fn known(&self, position: G::Position, question: Question, depth: u32) -> Option<Answer> {
        match (G::ended(position), question) {
            (Some(Value::Win), Question::Wins) | (Some(Value::Loss), Question::Loses) => {
                Some(Answer { is_yes: true, depth: 0 })
            }
            (Some(_), _) => Some(Answer { is_yes: false, depth: u32::MAX }),
            (None, _) if depth == 0 => Some(Answer { is_yes: false, depth: 0 }),
            (None, _) => self.memo.get(position, question, depth),
        }
    }
}

impl<G: Game> Frame<G> {
    fn new(position: G::Position, question: Question, depth: u32) -> Self {
        let so_far = match question {
            Question::Wins => Answer { is_yes: false, depth: u32::MAX },
            Question::Loses => Answer { is_yes: true, depth: 0 },
        };
        Self { position, question, depth, untried: G::legal(position).len(), so_far }
    }

    /// The position after the largest untried move, and what to ask about the opponent there.
    fn next_question(&self) -> (G::Position, Question) {
        let chosen = G::legal(self.position).nth(self.untried - 1);
        let question = match self.question {
            Question::Wins => Question::Loses,
            Question::Loses => Question::Wins,
        };
        (G::play_unchecked(self.position, chosen), question)
    }

    /// Takes in the answer to [`next_question`](Self::next_question).
    fn take_in(&mut self, answer: Answer) {
        self.untried -= 1;
        let depth = answer.depth.saturating_add(1);
        if answer.is_yes != self.so_far.is_yes {
            // This move wins, or escapes the loss, whatever the others do.
            self.so_far = Answer { is_yes: answer.is_yes, depth };
            self.untried = 0;
        } else if answer.is_yes {
            // A loss takes as long as the best defence.
            self.so_far.depth = self.so_far.depth.max(depth);
        } else {
            // There is no win as far as every move has been searched.
            self.so_far.depth = self.so_far.depth.min(depth);
        }
    }
}
