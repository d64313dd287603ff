//! The depth-first walk that finds a matchup's graph.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::line::Lines;
use super::{Fork, Graph, ILLEGAL, Node, NodeId};
use crate::error::Error;
use crate::game::{Game, Outcome, Seat};
use crate::strategy::{Choice, Matchup};

/// Stands for the node of a position that has not been met. If it never is, its link goes unused.
const UNSEEN: NodeId = ILLEGAL;
/// Stands for the node of a position whose successors are still being walked.
const IN_PROGRESS: NodeId = NodeId::MAX;

/// The graph, and the first illegal move that was met on the way.
pub(super) fn explore<'a, G: Game>(
    matchup: &Matchup<'a, G>,
    limit: usize,
) -> Result<(Graph<'a, G>, Option<Error>), Error> {
    let starts = matchup.starts().positions();
    let top = starts.last().filter(|_| G::COUNTS_DOWN).map(|&start| G::code(start));
    let shared_links = top.map_or(0, Lines::size);
    if shared_links > limit as u64 {
        return Err(Error::TooLarge { limit });
    }
    let mut walk = Walk {
        matchup: *matchup,
        limit,
        graph: Graph {
            nodes: vec![Node::Illegal],
            links: vec![UNSEEN; shared_links as usize],
            roots: Vec::with_capacity(starts.len()),
        },
        lines: top.map(Lines::new),
        ids: FxHashMap::default(),
        stack: Vec::new(),
        illegal: None,
    };
    for &start in starts {
        walk.visit(start, Seat::First)?;
        walk.run()?;
        let root = *walk.id(start, Seat::First)?;
        walk.graph.roots.push(root);
    }
    Ok((walk.graph, walk.illegal))
}

/// Keeps its own stack, since a long game would overflow the thread's.
struct Walk<'a, G: Game> {
    matchup: Matchup<'a, G>,
    limit: usize,
    graph: Graph<'a, G>,
    /// In a game that counts down, the lines also record which positions have been met.
    lines: Option<Lines>,
    /// In any other game, this does.
    ids: FxHashMap<(u64, Seat), NodeId>,
    stack: Vec<Frame<'a, G>>,
    illegal: Option<Error>,
}

struct Frame<'a, G: Game> {
    position: G::Position,
    seat: Seat,
    choice: Choice<'a>,
    window: Option<Range<u32>>,
    /// Where there is no window: how many moves, from the first on, are still to be followed.
    untried: u32,
}

impl<'a, G: Game> Walk<'a, G> {
    /// Follows the largest move first, so that a game that counts down has its nodes in about
    /// ascending order, which keeps the running sums of exact work short.
    fn run(&mut self) -> Result<(), Error> {
        while let Some(mut frame) = self.stack.pop() {
            let index = match (&frame.window, &mut self.lines) {
                (Some(window), Some(lines)) => {
                    lines.last_unvisited(window).map(|slot| slot - window.start)
                }
                _ if frame.untried == 0 => None,
                _ => {
                    frame.untried -= 1;
                    Some(frame.untried)
                }
            };
            let Some(index) = index else {
                self.close(frame)?;
                continue;
            };
            let next = G::play(frame.position, frame.choice.nth(index));
            let seat = frame.seat.other();
            if let (Some(window), Some(lines), Some(next)) = (&frame.window, &self.lines, next)
                && lines.slot(G::code(next), seat) != Some(window.start + index)
            {
                return Err(Error::NoProgress { position: frame.position.to_string() });
            }
            self.stack.push(frame);
            next.map_or(Ok(()), |next| self.visit(next, seat))?;
        }
        Ok(())
    }

    fn visit(&mut self, position: G::Position, seat: Seat) -> Result<(), Error> {
        let id = self.id(position, seat)?;
        match *id {
            UNSEEN => *id = IN_PROGRESS,
            IN_PROGRESS => return Err(Error::NoProgress { position: position.to_string() }),
            _ => return Ok(()),
        }
        if self.graph.nodes.len() + self.graph.links.len() + self.stack.len() > self.limit {
            return Err(Error::TooLarge { limit: self.limit });
        }
        if let Some(value) = G::ended(position) {
            return self.add(position, seat, Node::Ended(Outcome::of(seat, value)));
        }
        let choice = self.matchup.choose(seat, position);
        if choice.len() == 0 {
            return Err(Error::NoMove { seat, position: position.to_string() });
        }
        let window = self.lines.as_ref().and_then(|it| it.window::<G>(position, seat, &choice));
        self.stack.push(Frame { position, seat, untried: choice.len(), choice, window });
        Ok(())
    }

    /// Adds the node of a position whose successors all have theirs.
    fn close(&mut self, frame: Frame<'a, G>) -> Result<(), Error> {
        let Frame { position, seat, choice, window, .. } = frame;
        let first_link = window.as_ref().map_or(self.graph.links.len() as u32, |it| it.start);
        if window.is_none() {
            for attempt in choice.clone().moves() {
                let link = match G::play(position, attempt) {
                    Some(next) => *self.id(next, seat.other())?,
                    None => {
                        let position = position.to_string();
                        self.illegal.get_or_insert(Error::IllegalMove { seat, position, attempt });
                        ILLEGAL
                    }
                };
                self.graph.links.push(link);
            }
        }
        self.add(position, seat, Node::Open(Fork { position, seat, choice, first_link }))
    }

    fn add(&mut self, position: G::Position, seat: Seat, node: Node<'a, G>) -> Result<(), Error> {
        *self.id(position, seat)? = self.graph.nodes.len() as NodeId;
        self.graph.nodes.push(node);
        if let Some(lines) = &mut self.lines
            && let Some(slot) = lines.slot(G::code(position), seat)
        {
            lines.mark_visited(slot);
        }
        Ok(())
    }

    /// Where the position's node is recorded; [`UNSEEN`] until it has been met.
    fn id(&mut self, position: G::Position, seat: Seat) -> Result<&mut NodeId, Error> {
        let code = G::code(position);
        match self.lines.as_ref().map(|lines| lines.slot(code, seat)) {
            None => Ok(self.ids.entry((code, seat)).or_insert(UNSEEN)),
            Some(Some(slot)) => Ok(&mut self.graph.links[slot as usize]),
            Some(None) => Err(Error::NoProgress { position: position.to_string() }),
        }
    }
}
