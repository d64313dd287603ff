//! The games that have been played, sorted by seat and mode.

use std::collections::{BTreeMap, BTreeSet};

use super::tried::{Point, Tried};
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Outcome, Record, Seat, Solver, Value};
use crate::players::console::{End, ReadGame, Stop};

const GAMES_TO_SEE_A_HABIT: u32 = 3;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RowName {
    pub mode: Option<String>,
    pub seat: Seat,
}

pub(super) struct Played {
    pub read: ReadGame,
    pub record: Record<AnyGame>,
    /// `None` if the program has modes, and this game was too short to show one.
    pub row: Option<RowName>,
}

/// The games of one seat and mode. A game is known by its index in the ledger.
pub(super) struct Row {
    pub tried: Tried,
    pub games: usize,
    /// By the position's code: its moves there, and how often it made each.
    pub observed: BTreeMap<u64, (Position, BTreeMap<Move, u64>)>,
    pub unread: Vec<usize>,
    /// The shortest game of each kind.
    pub breakdown: Option<usize>,
    pub illegal: Option<usize>,
    pub loss: Option<usize>,
    /// Whether it has made a move that loses, even if we then did not win.
    pub has_erred: bool,
}

pub(super) struct Ledger {
    /// `None` for a game whose opening could not be read.
    pub games: Vec<Option<Played>>,
    pub rows: BTreeMap<RowName, Row>,
    pub unread_openings: Vec<usize>,
    /// A game in which it crashed or hung before anything could be read.
    broken_opening: Option<usize>,
    /// The latest game that showed a new seat or mode, or a larger start.
    pub latest_news: usize,
    /// Its code.
    largest_start: u64,
    /// The starts that we may ask for.
    own_starts: Vec<Position>,
    /// By a start's code: how many games from it the program played in each seat.
    seats_taken: BTreeMap<u64, [u32; 2]>,
    /// Each mode with each start from which it has opened, and the latest game that added one.
    pub openings: BTreeSet<(Option<String>, u64)>,
    pub latest_opening: usize,
    /// Whether its draws follow the order of the moves, as those of a generator with no seed do.
    counts_plies: bool,
    pub solver: Solver<AnyGame>,
}

impl Row {
    fn new(seat: Seat, starts: impl Iterator<Item = Position>, counts_plies: bool) -> Self {
        let mut tried = Tried::new(seat, counts_plies);
        for start in starts {
            tried.add_start(start);
        }
        Self {
            tried,
            games: 0,
            observed: BTreeMap::new(),
            unread: Vec::new(),
            breakdown: None,
            illegal: None,
            loss: None,
            has_erred: false,
        }
    }

    pub fn has_fault(&self) -> bool {
        self.breakdown.or(self.illegal).or(self.loss).is_some()
    }
}

impl Ledger {
    pub fn new(own_starts: Vec<Position>, counts_plies: bool) -> Self {
        Self {
            games: Vec::new(),
            rows: BTreeMap::new(),
            unread_openings: Vec::new(),
            broken_opening: None,
            latest_news: 0,
            largest_start: 0,
            own_starts,
            seats_taken: BTreeMap::new(),
            openings: BTreeSet::new(),
            latest_opening: 0,
            counts_plies,
            solver: Solver::new(),
        }
    }

    /// `stop` is how the game's transcript ends.
    pub fn add(&mut self, game: Option<Played>, stop: &Stop) {
        let index = self.games.len();
        match &game {
            Some(game) => self.enter(index, game),
            None if stop.is_breakdown() => {
                self.broken_opening = self.broken_opening.or(Some(index))
            }
            None if matches!(stop, Stop::OutOfTime | Stop::NotStarted(_)) => {}
            None => self.unread_openings.push(index),
        }
        self.games.push(game);
    }

    fn enter(&mut self, index: usize, game: &Played) {
        let Played { read, record, row } = game;
        let has_erred = self.solver.fatal_turn(record, read.seat).is_some();
        let is_unread = matches!(read.end, End::Unread(_));
        let name = match row {
            Some(name) => name.clone(),
            // What went wrong must not be lost for want of a mode.
            None if has_erred || is_unread || read.end == End::BrokeDown => {
                RowName { mode: None, seat: read.seat }
            }
            None => return,
        };
        self.note_start(record.start(), read.seat);
        let mut row = self.rows.remove(&name).unwrap_or_else(|| {
            let starts =
                self.own_starts.iter().copied().filter(|&start| !self.avoids(start, name.seat));
            Row::new(name.seat, starts, self.counts_plies)
        });
        if read.seat == Seat::First
            && !row.has_fault()
            && self.openings.insert((name.mode.clone(), record.start().code()))
        {
            self.latest_opening = index;
        }
        row.games += 1;
        row.tried.add_start(record.start());
        if row.games == 1 || record.start().code() > self.largest_start {
            self.latest_news = index;
        }
        self.largest_start = self.largest_start.max(record.start().code());
        note_moves(&mut row, game, is_unread);

        if is_unread {
            row.unread.push(index);
        } else if read.end == End::BrokeDown {
            self.keep_shorter(&mut row.breakdown, index, game);
        } else if record.last_position().is_none() {
            self.keep_shorter(&mut row.illegal, index, game);
        } else if has_erred && record.outcome() == Some(Outcome::of(read.seat, Value::Loss)) {
            self.keep_shorter(&mut row.loss, index, game);
        }
        row.has_erred |= has_erred && !is_unread;
        self.rows.insert(name, row);
    }

    /// A program may pick its seat by the heap. A start that it never takes in a seat is none of that seat's.
    fn note_start(&mut self, start: Position, seat: Seat) {
        self.seats_taken.entry(start.code()).or_default()[seat as usize] += 1;
        if self.avoids(start, seat.other()) {
            for (_, row) in self.rows.iter_mut().filter(|(name, _)| name.seat != seat) {
                row.tried.remove_start(start);
            }
        }
    }

    fn avoids(&self, start: Position, seat: Seat) -> bool {
        let taken = self.seats_taken.get(&start.code()).copied().unwrap_or_default();
        taken[seat as usize] == 0 && taken[seat.other() as usize] >= GAMES_TO_SEE_A_HABIT
    }

    /// A game from a start that was not already lost for the program is the better example.
    fn keep_shorter(&mut self, kept: &mut Option<usize>, index: usize, game: &Played) {
        let mut rank = |game: &Played| {
            let start = Outcome::of(Seat::First, self.solver.value(game.record.start()));
            (start == Outcome::of(game.read.seat, Value::Loss), game.record.moves().len())
        };
        let earlier = kept.and_then(|earlier| self.games[earlier].as_ref());
        if earlier.is_none_or(|earlier| rank(game) < rank(earlier)) {
            *kept = Some(index);
        }
    }

    pub fn other_seat(&self, name: &RowName) -> Option<&Tried> {
        let other = RowName { mode: name.mode.clone(), seat: name.seat.other() };
        self.rows.get(&other).map(|row| &row.tried)
    }

    pub fn coverage(&self, name: &RowName) -> f64 {
        self.rows[name].tried.coverage(self.other_seat(name))
    }

    /// Whether more games could not change the row's verdict, as far as can be seen.
    pub fn is_settled(&self, name: &RowName) -> bool {
        let row = &self.rows[name];
        // With no chance to help us, only one order of moves may lead to a worse fault than a loss.
        if self.counts_plies && row.loss.is_some() && row.breakdown.or(row.illegal).is_none() {
            return row.tried.is_exhausted(self.other_seat(name));
        }
        row.has_fault()
            || self.broken_opening_of(name).is_some()
            || (!row.has_erred && row.tried.is_exhausted(self.other_seat(name)))
    }

    /// A breakdown before our first move belongs to the first seat, if the program ever takes that.
    pub fn broken_opening_of(&self, name: &RowName) -> Option<usize> {
        let takes_first_seat = self.rows.keys().any(|other| other.seat == Seat::First);
        self.broken_opening.filter(|_| name.seat == Seat::First || !takes_first_seat)
    }

    pub fn unread_example(&self) -> Option<usize> {
        let in_rows = self.rows.values().flat_map(|row| &row.unread);
        in_rows.chain(&self.unread_openings).next().copied()
    }

    /// Then the few games that were read may have been read so by chance.
    pub fn is_mostly_unread(&self) -> bool {
        let in_rows: usize = self.rows.values().map(|row| row.unread.len()).sum();
        let is_whole =
            |game: &&Played| matches!(game.read.end, End::Over | End::OverUnseen | End::BrokeDown);
        let whole = self.games.iter().flatten().filter(is_whole).count();
        in_rows + self.unread_openings.len() > 2 * whole + 2
    }
}

/// Of a game that could not be read, only what we attempted is kept.
fn note_moves(row: &mut Row, game: &Played, is_unread: bool) {
    let mut point = Some(Point::start(game.record.start()));
    for turn in game.record.turns() {
        let Some(before) = point else { return };
        if turn.seat == game.read.seat {
            row.tried.attempt(before);
        }
        if turn.seat == game.read.seat && !is_unread {
            row.tried.add_reply(before, Some(turn.chosen));
            let entry = row.observed.entry(turn.position.code());
            let (_, counts) = entry.or_insert_with(|| (turn.position, BTreeMap::new()));
            *counts.entry(turn.chosen).or_default() += 1;
        }
        point = before.after(turn.chosen);
    }
    if let Some(left) = point
        && game.record.seat_to_move() == game.read.seat
        && game.read.end != End::CutShort
    {
        row.tried.attempt(left);
        if game.read.end == End::Over {
            row.tried.add_reply(left, None);
        }
    }
}
