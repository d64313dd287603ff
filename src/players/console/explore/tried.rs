//! What we have left to the program so far, and what there is still to leave it.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::core::any_game::Position;
use crate::core::game::{Move, Seat};

/// A point in a game. In Nim it is the heap. In Tris it is the moves in their order, since a
/// program that reacts to our last move may err after one order only.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub position: Position,
    key: u64,
    plies: u64,
}

impl Point {
    pub fn start(position: Position) -> Self {
        Self { position, key: position.code(), plies: 0 }
    }

    /// `None` if the move is illegal.
    pub fn after(self, chosen: Move) -> Option<Self> {
        let position = self.position.play(chosen)?;
        // Cells are the digits 1 to 9.
        let key = if self.position.counts_down() {
            position.code()
        } else {
            10 * self.key + u64::from(chosen.number())
        };
        Some(Self { position, key, plies: self.plies + 1 })
    }

    fn successors(self) -> impl Iterator<Item = Self> {
        self.position.legal().iter().filter_map(move |chosen| self.after(chosen))
    }

    /// At most how many tries it stands for, with those that can follow it.
    fn weight(self) -> u64 {
        if self.position.counts_down() || self.position.ended().is_some() {
            return 1;
        }
        let free = u64::from(self.position.legal().len());
        // One of the free cells is the program's, and we then choose among the rest.
        (1 + free % 2..free).step_by(2).fold(1, |below, choices| 1 + choices * below)
    }
}

/// Of one seat and mode.
pub(super) struct Tried {
    seat: Seat,
    /// Whether a heap is another point after another number of plies.
    counts_plies: bool,
    starts: BTreeMap<u64, Point>,
    /// The points that we have left it, even where its answer could not be read.
    attempted: FxHashSet<u64>,
    /// Its answers at the points where they could. There are none where our move ended the game.
    replies: FxHashMap<u64, BTreeSet<Move>>,
}

impl Tried {
    pub fn new(seat: Seat, counts_plies: bool) -> Self {
        Self {
            seat,
            counts_plies,
            starts: BTreeMap::new(),
            attempted: FxHashSet::default(),
            replies: FxHashMap::default(),
        }
    }

    pub fn add_start(&mut self, position: Position) {
        self.starts.insert(position.code(), Point::start(position));
    }

    pub fn remove_start(&mut self, position: Position) {
        self.starts.remove(&position.code());
    }

    fn key(&self, point: Point) -> u64 {
        if self.counts_plies { point.key + (point.plies << 32) } else { point.key }
    }

    pub fn attempt(&mut self, left: Point) {
        self.attempted.insert(self.key(left));
    }

    pub fn add_reply(&mut self, left: Point, reply: Option<Move>) {
        self.replies.entry(self.key(left)).or_default().extend(reply);
    }

    pub fn is_attempted(&self, left: Point) -> bool {
        self.attempted.contains(&self.key(left))
    }

    /// The points that we can leave it first, in a game from this start.
    pub fn first_points(&self, start: Point) -> Vec<Point> {
        if self.seat == Seat::First { vec![start] } else { start.successors().collect() }
    }

    /// The points that we can leave it next, after the answers that it has given at `left`.
    fn next_points(&self, left: Point) -> impl Iterator<Item = Point> {
        let replies = self.replies.get(&self.key(left)).into_iter().flatten();
        replies.filter_map(move |&reply| left.after(reply)).flat_map(Point::successors)
    }

    /// Whether this point, or one that can follow it, has not been attempted. `closed` remembers
    /// those of which that is not so.
    pub fn is_open(&self, left: Point, closed: &mut FxHashSet<u64>) -> bool {
        if closed.contains(&self.key(left)) {
            return false;
        }
        if !self.is_attempted(left) || self.next_points(left).any(|next| self.is_open(next, closed))
        {
            return true;
        }
        closed.insert(self.key(left));
        false
    }

    /// Every point that we can leave it, given the starts and the answers seen.
    fn reachable(&self) -> Vec<Point> {
        let mut seen = FxHashSet::default();
        let firsts = self.starts.values().flat_map(|&start| self.first_points(start));
        let mut points: Vec<Point> = firsts.filter(|&point| seen.insert(self.key(point))).collect();
        let mut done = 0;
        while let Some(&left) = points.get(done) {
            points.extend(self.next_points(left).filter(|&point| seen.insert(self.key(point))));
            done += 1;
        }
        points
    }

    /// The share of the reachable points at which its answer was read. A heap counts also if that
    /// was in the other seat, since some can be reached only by rare luck in this one.
    pub fn coverage(&self, other_seat: Option<&Self>) -> f64 {
        let (mut read, mut all) = (0, 0);
        for point in self.reachable() {
            if [self]
                .into_iter()
                .chain(other_seat)
                .any(|tried| tried.replies.contains_key(&self.key(point)))
            {
                (read, all) = (read + 1, all + 1);
            } else {
                all += point.weight();
            }
        }
        read as f64 / all.max(1) as f64
    }

    /// Whether every reachable point has been attempted, in either seat.
    pub fn is_exhausted(&self, other_seat: Option<&Self>) -> bool {
        let is_attempted = |point| {
            self.is_attempted(point) || other_seat.is_some_and(|other| other.is_attempted(point))
        };
        self.reachable().into_iter().all(is_attempted)
    }
}
