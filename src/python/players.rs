//! From names and functions to players.

use std::cell::Cell;
use std::sync::{Arc, Once};

use super::callable::Callable;
use super::failure::Failure;
use super::link::{Link, LinkMonitor};
use super::options::{Entry, Options};
use crate::core::agent::{Agent, Frontier};
use crate::core::error::AgentError;
use crate::core::game::{Game, Move, Seat};
use crate::core::monitor::Silent;
use crate::kits::Kit;
use crate::players::{
    IllegalMoves, Loading, Player, PlayerError, Seated, Spec, parse_players, usual_seats,
};
use crate::text::{clipped, grouped, safe};

/// Where only games are wanted, a function that can reach more positions than this plays live.
/// That asks it less often than a table would.
const MOST_POSITIONS_FOR_GAMES: usize = 200_000;
/// The most for exact work, in a game that is too large to go through position by position.
const MOST_POSITIONS_IN_A_LARGE_GAME: usize = 2_000_000;

/// A strategy with its final label. Nothing has been read, started or called.
pub(super) enum Entrant {
    Named(Spec),
    Callable { index: usize, label: String, is_deterministic: bool },
}

/// What the players are wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Games,
    Odds,
    /// Odds after each move with which the first player could be made to open.
    OddsByMove,
    Audit,
}

pub(super) struct Loader<'k, G: Game> {
    kit: &'k dyn Kit<G>,
    purpose: Purpose,
    loading: Loading,
    seed: u64,
    has_live_callable: Cell<bool>,
}

impl<'k, G: Game> Loader<'k, G> {
    pub fn new(
        kit: &'k dyn Kit<G>,
        purpose: Purpose,
        options: &Options,
        seed: u64,
    ) -> Result<Self, Failure> {
        let illegal_moves =
            if purpose == Purpose::Audit { IllegalMoves::Keep } else { IllegalMoves::Refuse };
        let loading = options.loading(illegal_moves)?;
        Ok(Self { kit, purpose, loading, seed, has_live_callable: Cell::new(false) })
    }

    /// A strategy that is given twice is listed once, and each gets a label of its own.
    pub fn entrants(&self, entries: &[Entry]) -> Result<Vec<Entrant>, Failure> {
        let game = self.kit.about();
        let mut names = Vec::new();
        for entry in entries {
            if let Entry::Name(name) = entry {
                names.push(name);
            }
        }
        let specs = parse_players(game, &names, &LinkMonitor)?;
        let mut labels: Vec<String> = specs.iter().map(|spec| spec.label.clone()).collect();

        let (mut specs, mut specs_seen) = (specs.into_iter(), Vec::new());
        let mut entrants = Vec::new();
        for (place, entry) in entries.iter().enumerate() {
            match entry {
                _ if entries[..place].contains(entry) => {}
                Entry::Name(name) => {
                    // Two names may be spellings of one strategy.
                    let alone = parse_players(game, &[name], &Silent)?;
                    if !specs_seen.contains(&alone) {
                        specs_seen.push(alone);
                        entrants.extend(specs.next().map(Entrant::Named));
                    }
                }
                &Entry::Callable(index, ref label, is_deterministic) => {
                    let label = unused_label(&safe(&clipped(label, 255)), &labels);
                    labels.push(label.clone());
                    entrants.push(Entrant::Callable { index, label, is_deterministic });
                }
            }
        }
        Ok(entrants)
    }

    pub fn load_named(&self, spec: &Spec) -> Result<Player<'k, G>, PlayerError> {
        Player::load(self.kit, spec, self.loading).map(cancellable)
    }

    /// See [`Player::load_entrant`].
    pub fn load_for_tournament(&self, entrant: &Entrant) -> Result<Player<'k, G>, Failure> {
        match entrant {
            Entrant::Named(spec) => {
                Ok(cancellable(Player::load_entrant(self.kit, spec, self.loading)?))
            }
            Entrant::Callable { .. } => self.load(entrant, &Seat::BOTH),
        }
    }

    /// A function is asked only about the seats that it will take.
    pub fn load(&self, entrant: &Entrant, seats: &[Seat]) -> Result<Player<'k, G>, Failure> {
        let (index, label, is_deterministic) = match entrant {
            Entrant::Named(spec) => return Ok(self.load_named(spec)?),
            &Entrant::Callable { index, ref label, is_deterministic } => {
                (index, label, is_deterministic)
            }
        };
        let callable = Callable {
            kit: self.kit,
            link: Link::current(),
            index,
            label: label.clone(),
            is_deterministic,
            illegal_moves: self.loading.illegal_moves,
            advice_given: Once::new(),
        };
        let most_positions = match (self.purpose, self.kit.check_small()) {
            (Purpose::Games, Ok(())) => MOST_POSITIONS_FOR_GAMES,
            (Purpose::Games, Err(_)) => 0,
            (_, Ok(())) => usize::MAX,
            (_, Err(_)) => MOST_POSITIONS_IN_A_LARGE_GAME,
        };
        if most_positions > 0
            && let Some(table) =
                callable.tabulate(&self.first_turns(seats), most_positions, self.seed)?
        {
            return Ok(Player::of_strategy(label, table, self.loading));
        }
        if self.purpose != Purpose::Games && self.kit.check_small().is_err() {
            return Err(Failure::Input(format!(
                "this game is too large to sample '{label}', or to ask it in over {} positions; \
                 if its moves never vary, wrap it in nimtris.deterministic, and else simulate",
                grouped(MOST_POSITIONS_IN_A_LARGE_GAME as u64)
            )));
        }
        self.has_live_callable.set(true);
        Ok(Player::of_agent(label, callable, self.loading))
    }

    /// Fills the two seats as the command does.
    pub fn seat(&self, named: &[Option<Entry>]) -> Result<Seated<'k, G>, Failure> {
        let both_orders = named.iter().all(Option::is_none);
        let mut entries = Vec::new();
        for (seat, usual) in usual_seats(self.kit.about(), both_orders).into_iter().enumerate() {
            let entry = named.get(seat).cloned().flatten();
            entries.push(entry.unwrap_or_else(|| Entry::Name(usual.to_owned())));
        }
        let entrants = self.entrants(&entries)?;
        let mut players = Vec::new();
        for (entrant, seat) in entrants.iter().zip(Seat::BOTH) {
            let seats: &[Seat] = if entrants.len() == 1 { &Seat::BOTH } else { &[seat] };
            players.push(self.load(entrant, seats)?);
        }
        Ok(Seated { players, both_orders })
    }

    /// Runs work with the players that were loaded. A function that plays live is asked from one
    /// thread, and so always in the same order: it may have a generator of its own.
    pub fn in_order<T: Send>(
        &self,
        work: impl FnOnce() -> Result<T, Failure> + Send,
    ) -> Result<T, Failure> {
        if self.has_live_callable.get() {
            return Link::current().start_threads(Some(1))?.install(work);
        }
        work()
    }

    /// The positions in which a player in these seats makes its first choice.
    fn first_turns(&self, seats: &[Seat]) -> Vec<G::Position> {
        let mut frontier = Frontier::<G>::new();
        for seat in seats {
            for &start in self.kit.starts().positions() {
                match seat {
                    Seat::First if self.purpose == Purpose::OddsByMove => {
                        for forced in G::legal(start).iter() {
                            frontier.add_replies(G::play_unchecked(start, forced));
                        }
                    }
                    Seat::First => frontier.add(start),
                    Seat::Second => frontier.add_replies(start),
                }
            }
        }
        frontier.next_round()
    }
}

/// The label itself, or else the first of `label-2`, `label-3`, … that nobody has.
fn unused_label(label: &str, taken: &[String]) -> String {
    let (mut candidate, mut number) = (label.to_owned(), 1);
    while taken.contains(&candidate) {
        number += 1;
        candidate = format!("{label}-{number}");
    }
    candidate
}

fn cancellable<G: Game>(player: Player<'_, G>) -> Player<'_, G> {
    player.wrap_agent(|agent| Cancellable { agent, link: Link::current() })
}

/// An agent that is asked no more once its study is cancelled.
struct Cancellable<A> {
    agent: A,
    link: Arc<Link>,
}

impl<G: Game, A: Agent<G>> Agent<G> for Cancellable<A> {
    fn ask(&self, position: G::Position, seed: u32) -> Result<Move, AgentError> {
        if self.link.is_cancelled() {
            return Err(AgentError::of_the_system("the study was cancelled".to_owned()));
        }
        self.agent.ask(position, seed)
    }

    fn finish(&self) -> Result<(), AgentError> {
        self.agent.finish()
    }
}
