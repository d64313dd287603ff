//! The depth-first search that finds a matchup's graph, and the limits to its size.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::nodes::{Decision, Graph, ILLEGAL, Node, NodeId};
use super::shared_links::SharedLinks;
use crate::core::error::Error;
use crate::core::game::{Countdown, Game, Outcome, Seat};
use crate::core::strategy::{Choice, Matchup};

/// The most nodes and links that a graph may have: a few hundred megabytes.
pub(crate) const SIZE_LIMIT: usize = 16_000_000;

/// The most moves that exact work goes through. Shared links are small, but count each time.
const MOVES_LIMIT: usize = 200_000_000;

/// Stands for the node of a position that has not been met. If it never is, its link goes unused.
const UNSEEN: NodeId = ILLEGAL;
/// Stands for the node of a position whose successors are still being searched.
const IN_PROGRESS: NodeId = NodeId::MAX;

type OnPosition<'w> = dyn FnMut() -> Result<(), Error> + 'w;

impl<'a, G: Game> Graph<'a, G> {
    /// Fails if a strategy can move illegally, or the graph would be larger than `limit`.
    pub fn new(matchup: &Matchup<'a, G>, limit: usize) -> Result<Self, Error> {
        Self::watched(matchup, limit, &mut || Ok(()))
    }

    /// As [`new`](Self::new), but calls `on_position` at each position met, and stops if that fails.
    pub fn watched(
        matchup: &Matchup<'a, G>,
        limit: usize,
        on_position: &mut OnPosition,
    ) -> Result<Self, Error> {
        let built = Builder::build(matchup, limit, on_position)?;
        match built.first_illegal_move {
            Some(error) => Err(error),
            None => Ok(built.graph),
        }
    }

    /// Lets illegal moves lead to [`Node::Illegal`], for an audit to find.
    pub fn with_illegal_moves(matchup: &Matchup<'a, G>) -> Result<Self, Error> {
        Builder::build(matchup, SIZE_LIMIT, &mut || Ok(()))?.graph.within_moves_limit()
    }

    /// As [`new`](Self::new), for work that goes through every move of every position.
    pub fn for_exact_work(matchup: &Matchup<'a, G>) -> Result<Self, Error> {
        Self::new(matchup, SIZE_LIMIT)?.within_moves_limit()
    }

    fn within_moves_limit(self) -> Result<Self, Error> {
        let moves: u64 = self.decisions().map(|decision| u64::from(decision.choice.len())).sum();
        if moves > MOVES_LIMIT as u64 {
            return Err(Error::TooLarge { limit: MOVES_LIMIT });
        }
        Ok(self)
    }
}

/// Keeps its own stack, since a long game would overflow the thread's.
struct Builder<'a, G: Game> {
    matchup: Matchup<'a, G>,
    limit: usize,
    graph: Graph<'a, G>,
    /// In a game that counts down, the shared links also record which positions have been met.
    shared: Option<SharedLinks>,
    /// In any other game, this does.
    ids: FxHashMap<(u64, Seat), NodeId>,
    stack: Vec<Frame<'a, G>>,
    /// How many moves have been checked to lie in their windows.
    checked_moves: u64,
    /// The weights of the choices that share links, which take memory as links of their own would.
    spans_in_windows: usize,
    first_illegal_move: Option<Error>,
}

/// A position whose successors are being searched.
struct Frame<'a, G: Game> {
    position: G::Position,
    seat: Seat,
    choice: Choice<'a>,
    /// Its part of the shared links, if it can use them.
    window: Option<Range<u32>>,
    /// Where there is no window: how many moves, from the first on, are still to be followed.
    untried: u32,
}

impl<'a, G: Game> Builder<'a, G> {
    fn build(
        matchup: &Matchup<'a, G>,
        limit: usize,
        on_position: &mut OnPosition,
    ) -> Result<Self, Error> {
        let starts = matchup.starts().positions();
        let mut builder = Self {
            matchup: *matchup,
            limit,
            graph: Graph {
                nodes: vec![Node::Illegal],
                links: Vec::new(),
                roots: Vec::new(),
                counts_down: matchup.starts().count_down(),
            },
            shared: None,
            ids: FxHashMap::default(),
            stack: Vec::new(),
            checked_moves: 0,
            spans_in_windows: 0,
            first_illegal_move: None,
        };
        if builder.graph.counts_down {
            let largest_code = G::code(starts[starts.len() - 1]);
            let size = SharedLinks::size(largest_code);
            if size > limit as u64 {
                return Err(Error::TooLarge { limit });
            }
            builder.graph.links = vec![UNSEEN; size as usize];
            builder.shared = Some(SharedLinks::new(largest_code));
        }
        builder.graph.roots.reserve(starts.len());
        for &start in starts {
            builder.visit(start, Seat::First)?;
            on_position()?;
            builder.search(on_position)?;
            let root = *builder.id(start, Seat::First)?;
            builder.graph.roots.push(root);
        }
        Ok(builder)
    }

    fn search(&mut self, on_position: &mut OnPosition) -> Result<(), Error> {
        while let Some(mut frame) = self.stack.pop() {
            let Some(index) = self.next_move(&mut frame) else {
                self.add_decision(frame)?;
                continue;
            };
            let next = G::play(frame.position, frame.choice.nth(index));
            let seat = frame.seat.other();
            self.stack.push(frame);
            if let Some(next) = next {
                self.visit(next, seat)?;
                on_position()?;
            }
        }
        Ok(())
    }

    /// The index of the next move to follow, if any is left.
    ///
    /// The largest move comes first, so that a game that counts down has its nodes in about
    /// ascending order, which keeps the running sums of exact work short.
    fn next_move(&mut self, frame: &mut Frame<'a, G>) -> Option<u32> {
        if let (Some(window), Some(shared)) = (&frame.window, &mut self.shared) {
            return Some(shared.last_unvisited(window)? - window.start);
        }
        if frame.untried == 0 {
            return None;
        }
        frame.untried -= 1;
        Some(frame.untried)
    }

    fn visit(&mut self, position: G::Position, seat: Seat) -> Result<(), Error> {
        let id = self.id(position, seat)?;
        match *id {
            UNSEEN => *id = IN_PROGRESS,
            IN_PROGRESS => return Err(Error::NoProgress { position: position.to_string() }),
            _ => return Ok(()),
        }
        let size = self.graph.nodes.len() + self.graph.links.len() + self.stack.len();
        if size + self.spans_in_windows > self.limit {
            return Err(Error::TooLarge { limit: self.limit });
        }
        if let Some(value) = G::ended(position) {
            return self.add(position, seat, Node::Ended(Outcome::of(seat, value)));
        }
        let choice = self.matchup.choose(seat, position);
        if choice.len() == 0 {
            return Err(Error::NoMove { seat, position: position.to_string() });
        }
        let window = match &self.shared {
            Some(shared) => shared.window::<G>(position, seat, &choice),
            None => None,
        };
        if window.is_some() {
            self.spans_in_windows += choice.stored_spans();
        }
        if window.is_some() && G::countdown(position) == Countdown::Promised {
            self.count_checked_moves(choice.len())?;
        }
        self.stack.push(Frame { position, seat, untried: choice.len(), choice, window });
        Ok(())
    }

    /// Checking takes no memory, so it has a limit of its own: the same share of [`MOVES_LIMIT`]
    /// as this graph's limit is of [`SIZE_LIMIT`].
    fn count_checked_moves(&mut self, moves: u32) -> Result<(), Error> {
        let limit = self.limit as u64 * MOVES_LIMIT as u64 / SIZE_LIMIT as u64;
        self.checked_moves += u64::from(moves);
        if self.checked_moves > limit {
            return Err(Error::TooLarge { limit: limit as usize });
        }
        Ok(())
    }

    /// Adds the node of a position whose successors all have theirs.
    fn add_decision(&mut self, frame: Frame<'a, G>) -> Result<(), Error> {
        let Frame { position, seat, choice, window, .. } = frame;
        let first_link = match window {
            Some(window) => window.start,
            None => self.add_links(position, seat, &choice)?,
        };
        self.add(position, seat, Node::Decision(Decision { position, seat, choice, first_link }))
    }

    /// Gives a choice links of its own, and returns the index of the first.
    fn add_links(
        &mut self,
        position: G::Position,
        seat: Seat,
        choice: &Choice,
    ) -> Result<u32, Error> {
        let first_link = self.graph.links.len() as u32;
        for attempt in choice.clone().moves() {
            let successor = match G::play(position, attempt) {
                Some(next) => *self.id(next, seat.other())?,
                None => ILLEGAL,
            };
            if successor == ILLEGAL && self.first_illegal_move.is_none() {
                let position = position.to_string();
                self.first_illegal_move = Some(Error::IllegalMove { seat, position, attempt });
            }
            self.graph.links.push(successor);
        }
        Ok(first_link)
    }

    fn add(&mut self, position: G::Position, seat: Seat, node: Node<'a, G>) -> Result<(), Error> {
        *self.id(position, seat)? = self.graph.nodes.len() as NodeId;
        self.graph.nodes.push(node);
        if let Some(shared) = &mut self.shared
            && let Some(link) = shared.link_to(G::code(position), seat)
        {
            shared.mark_visited(link);
        }
        Ok(())
    }

    /// Where the position's node is recorded; [`UNSEEN`] until it has been met.
    fn id(&mut self, position: G::Position, seat: Seat) -> Result<&mut NodeId, Error> {
        let code = G::code(position);
        let Some(shared) = &self.shared else {
            return Ok(self.ids.entry((code, seat)).or_insert(UNSEEN));
        };
        match shared.link_to(code, seat) {
            Some(link) => Ok(&mut self.graph.links[link as usize]),
            None => Err(Error::NoProgress { position: position.to_string() }),
        }
    }
}
