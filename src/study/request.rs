//! One question, fully read and checked. No file of a player has been read, and no program started.

use super::Rows;
use super::status::Failure;
use crate::core::game::Seat;
use crate::core::monitor::Monitor;
use crate::kits::nim::HEAPS;
use crate::kits::{About, Kit};
use crate::players::{
    Entry, MEMORY, MISSING, MOVE_TIMEOUT, Player, PlayerError, PlayerOptions, Purpose, SANDBOX,
    SEED, Seated, Spec, parse_players,
};
use crate::text::count::{parse_games, parse_up_to};
use crate::text::{Flag, Flags};

pub(crate) const THREADS: Flag =
    Flag::new("threads", "T", "Threads to use, which changes no result [default: all cores]")
        .rare();
pub(crate) const GAMES_TO_PLAY: Flag = Flag::new(
    "games",
    "N",
    "Games per matchup, or per heap where each heap has a row: 1000, 500k, 2.5M, 1e9 [default: \
     10M, or 1M per heap; with a bot or a slow search 10k, or 200 per heap]",
);
pub(crate) const SEAT: Flag =
    Flag::new("seat", "SEAT", "Audit only this seat [default: both]").one_of(&["first", "second"]);
pub(super) const BY_HEAP: Flag =
    Flag::switch("by-heap", "Give a row for each starting heap").rare();

/// The flags that go with any player.
pub(crate) const PLAYER_FLAGS: &[Flag] = &[SEED, THREADS, MISSING, MOVE_TIMEOUT, SANDBOX, MEMORY];

const MOST_THREADS: u64 = 1_024;

/// One kind of question. It is a command, and a function of the Python package.
pub(crate) struct Study {
    pub name: &'static str,
    /// In groups. Those of the rules are not among them.
    pub flags: &'static [&'static [Flag]],
    /// Who plays where nobody is named.
    pub usual_players: fn(&About) -> Vec<String>,
    pub read: ReadQuestion,
}

/// Reads a study's own flags, and checks all that can be checked before any work.
type ReadQuestion = fn(&Setup, &dyn Monitor) -> Result<Box<dyn Question>, String>;

/// What a study was asked, besides its [`Setup`].
pub(crate) trait Question: Send + Sync {
    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure>;

    /// A player that one of its flags names.
    fn opponent(&self) -> Option<&Spec> {
        None
    }

    /// A result of the kind that it gives, with no row. A study that takes `--vary` has one, so that its
    /// fields are known before any work.
    fn no_rows(&self, _setup: &Setup) -> Option<Rows<'static>> {
        None
    }
}

pub(crate) struct Request {
    pub setup: Setup,
    pub question: Box<dyn Question>,
}

/// What all questions share: a game, its players, and how they are treated.
pub(crate) struct Setup {
    pub kit: Box<dyn Kit>,
    /// One that was named twice is listed once.
    pub players: Vec<Spec>,
    /// Whether the user named any of them.
    pub are_named: bool,
    pub options: PlayerOptions,
    /// The seats to audit.
    pub seats: Vec<Seat>,
    pub games: Option<u64>,
    pub threads: Option<usize>,
    /// As they were given, but a random seed has been drawn.
    pub flags: Flags,
}

impl Study {
    pub fn all_flags(&self) -> Vec<Flag> {
        self.flags.concat()
    }
}

impl Request {
    /// Among the players, `None` is a seat that was not named.
    pub fn new(
        study: &Study,
        game: &About,
        flags: &Flags,
        players: Vec<Option<Entry>>,
        monitor: &dyn Monitor,
    ) -> Result<Self, Failure> {
        let are_named = players.iter().any(Option::is_some);
        let entries = if are_named {
            let or_random =
                |entry: Option<Entry>| entry.unwrap_or(Entry::Name(game.random.to_owned()));
            players.into_iter().map(or_random).collect()
        } else {
            (study.usual_players)(game).into_iter().map(Entry::Name).collect()
        };
        let setup = Setup { are_named, ..Setup::new(game, flags, entries, monitor)? };
        let question = (study.read)(&setup, monitor)?;
        Ok(Self { setup, question })
    }

    /// Those that have files or programs.
    pub(super) fn own_players(&self) -> Vec<Spec> {
        let all = self.setup.players.iter().chain(self.question.opponent());
        all.filter(|spec| !spec.source.is_built_in()).cloned().collect()
    }

    /// Does the work, on rayon's current threads. Long lists of rows are made as they are read.
    pub fn answer<'a>(&'a self, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        self.question.answer(&self.setup, monitor)
    }
}

impl Setup {
    pub fn new(
        game: &About,
        flags: &Flags,
        players: Vec<Entry>,
        monitor: &dyn Monitor,
    ) -> Result<Self, Failure> {
        let options = PlayerOptions::read(flags)?;
        let mut flags = flags.clone();
        flags.set(SEED, options.sampling.seed.to_string());
        Ok(Self {
            games: flags.read(GAMES_TO_PLAY, parse_games)?,
            threads: flags
                .read(THREADS, |text| parse_up_to(MOST_THREADS, text))?
                .map(|threads| threads as usize),
            seats: flags.choice(SEAT, &Seat::BOTH)?.map_or(Seat::BOTH.to_vec(), |seat| vec![seat]),
            kit: game.kit(&flags, monitor)?,
            players: parse_players(game, players, monitor)?,
            are_named: true,
            options,
            flags,
        })
    }

    pub fn kit(&self) -> &dyn Kit {
        &*self.kit
    }

    pub fn seed(&self) -> u64 {
        self.options.sampling.seed
    }

    /// Games are slow if a slow player plays, or each gets a row.
    pub fn games_per_matchup(&self, are_slow: bool) -> u64 {
        self.games.unwrap_or(if are_slow { 10_000 } else { 10_000_000 })
    }

    pub fn games_per_start(&self, are_slow: bool) -> u64 {
        self.games.unwrap_or(if are_slow { 200 } else { 1_000_000 })
    }

    /// Whether `--by-heap` is given. It fails in a game that has no heaps.
    pub(super) fn is_by_heap(&self) -> Result<bool, String> {
        let game = self.kit.about();
        if !self.flags.has(BY_HEAP) {
            Ok(false)
        } else if self.kit.starts().count_down() {
            Ok(true)
        } else if game.has_flag(HEAPS) {
            Err("--by-heap needs --heaps; with --piles there is only one start".to_owned())
        } else {
            Err(format!("--by-heap is for Nim; leave it out for {}", game.title))
        }
    }

    /// Loads the players of a study that has two seats.
    pub(super) fn seated<'a>(
        &'a self,
        purpose: Purpose,
        monitor: &'a dyn Monitor,
    ) -> Result<Seated<'a>, PlayerError> {
        let mut players = Vec::new();
        for (spec, own_seat) in self.players.iter().zip([&[Seat::First], &[Seat::Second]]) {
            let mut loading = self.options.loading(purpose, monitor);
            if self.players.len() == 2 {
                loading.seats = own_seat;
            }
            players.push(Player::load(self.kit(), spec, loading)?);
        }
        Ok(Seated { players, both_orders: !self.are_named })
    }
}

/// The game's classic strategy, and the random one.
pub(super) fn classic_pair(game: &About) -> Vec<String> {
    vec![game.classic.to_owned(), game.random.to_owned()]
}
