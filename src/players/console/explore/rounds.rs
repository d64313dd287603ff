//! Plays a console in rounds, until more games would show nothing new or the budget runs out.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::endings::Endings;
use super::ledger::{Ledger, Played, Row, RowName};
use super::mixed::has_no_seed;
use super::modes::Modes;
use crate::core::any_game::Position;
use crate::core::game::{Record, Seat};
use crate::kits::Kit;
use crate::os::cleanup::lock;
use crate::players::Transcript;
use crate::players::console::game::ConsoleGame;
use crate::players::console::{End, Learned, OtherRules, Program, ReadGame, Reader, Stop};

const LARGEST_ROUND: usize = 200;
/// Between rounds that only wait for the clock.
const REST: Duration = Duration::from_millis(300);

pub(super) struct Exploration<'a> {
    pub kit: &'a dyn Kit,
    pub rules: &'a ConsoleGame,
    pub program: &'a Program<'a>,
    pub seats: &'a [Seat],
    pub reader: Box<dyn Reader>,
    modes: Modes,
    endings: Endings,
    /// In the order of the ledger's games.
    pub transcripts: Vec<Transcript>,
    pub ledger: Ledger,
    /// How many games there were, when all were last read anew.
    read_anew_at: usize,
}

impl<'a> Exploration<'a> {
    pub fn new(
        kit: &'a dyn Kit,
        rules: &'a ConsoleGame,
        program: &'a Program,
        seats: &'a [Seat],
        Learned { reader, transcripts }: Learned,
    ) -> Self {
        let (modes, endings) = (Modes::default(), Endings::default());
        let ledger = Ledger::new(Vec::new(), false);
        Self {
            kit,
            rules,
            program,
            seats,
            reader,
            modes,
            endings,
            transcripts,
            ledger,
            read_anew_at: 0,
        }
    }

    /// Plays another round, and says whether it goes on. In the end, every game has been read by what
    /// all of them have taught.
    pub fn step(&mut self) -> bool {
        let played = self.transcripts.len();
        if played > 3 * self.read_anew_at / 2 || self.need() == Need::Nothing {
            self.read_all_anew();
            self.read_anew_at = played;
        }
        let at_once = self.program.pace.games_at_once();
        match self.need() {
            Need::Nothing => return self.read_anew_at != played,
            Need::MoreGames => self.play_round((played / 4).clamp(2 * at_once, LARGEST_ROUND)),
            Need::MoreTime => {
                std::thread::sleep(REST);
                self.play_round(at_once);
            }
        }
        true
    }

    /// The starts that we may ask for, which are none if the program draws its own.
    fn own_starts(&self) -> Vec<Position> {
        let heaps = self.program.heaps.iter().filter(|_| self.program.asks_for_heap());
        heaps.map(|&heap| self.rules.start(self.kit, heap)).collect()
    }

    fn read_all_anew(&mut self) {
        self.reader.revise(&self.transcripts);
        let read = |transcript| Some((transcript, self.read(transcript)?));
        let games = Vec::from_iter(self.transcripts.iter().filter_map(read));
        let with_seats = games.iter().map(|(transcript, game)| (game.read.seat, *transcript));
        self.modes = Modes::learn(&Vec::from_iter(with_seats));
        let starts =
            games.iter().map(|(transcript, game)| (game.record.start().code(), *transcript));
        if self.modes.follow_from_the_start(starts) {
            self.modes = Modes::default();
        }
        self.endings = Endings::learn(&games);
        let mut ledger =
            Ledger::new(self.own_starts(), has_no_seed(games.iter().map(|(_, game)| game)));
        for transcript in &self.transcripts {
            ledger.add(self.read(transcript), &transcript.stop);
        }
        self.ledger = ledger;
    }

    fn read(&self, transcript: &Transcript) -> Option<Played> {
        let read = self.reader.read(transcript)?;
        let record = Record::new(self.rules.start(self.kit, read.marbles), read.moves.clone());
        let has_replied = record.turns().any(|turn| turn.seat == read.seat && turn.ply > 1);
        let row =
            self.modes.of(transcript, has_replied).map(|mode| RowName { mode, seat: read.seat });
        let mut game = Played { read, record, row };
        if game.read.end == End::OverUnseen
            && let Some(why) = self.endings.doubt(transcript, &game)
        {
            game.read.end = End::Unread(why);
            game.read.moves.pop();
            game.record = Record::new(game.record.start(), game.read.moves.clone());
        }
        Some(game)
    }

    /// Games of one round learn from each other's moves, but not how to read.
    fn play_round(&mut self, games: usize) {
        let played = self.transcripts.len();
        let starts = self.own_starts();
        let ledger = std::mem::replace(&mut self.ledger, Ledger::new(Vec::new(), false));
        let (shared, is_cut_off) = (Mutex::new((ledger, Vec::new())), AtomicBool::new(false));
        self.program.pace.side_by_side(games, |index| {
            if is_cut_off.load(Relaxed) {
                return None;
            }
            let number = (played + index) as u64;
            let mut heap = None;
            if !starts.is_empty() {
                heap = Some(self.program.heaps[lock(&shared).0.choose_start(&starts, number)]);
            }
            let transcript = self.program.play(heap, |so_far| {
                let game = self.read(so_far).filter(|game| game.read.end == End::OurTurn)?;
                Some(self.reader.keys(lock(&shared).0.choose(&game, number)?))
            });
            // One hang costs as much time as many games.
            is_cut_off.fetch_or(transcript.stop.is_hang(), Relaxed);
            let game = self.read(&transcript);
            let (ledger, transcripts) = &mut *lock(&shared);
            ledger.add(game, &transcript.stop);
            transcripts.push(transcript);
            Some(())
        });
        let (ledger, transcripts) = &mut *lock(&shared);
        std::mem::swap(&mut self.ledger, ledger);
        self.transcripts.append(transcripts);
    }

    /// Those in the seats that were asked for.
    pub fn rows(&self) -> impl Iterator<Item = (&RowName, &Row)> {
        self.ledger.rows.iter().filter(|(name, _)| self.seats.contains(&name.seat))
    }

    pub fn other_rules(&self) -> Option<OtherRules> {
        let games: Vec<&ReadGame> =
            self.ledger.games.iter().flatten().map(|game| &game.read).collect();
        self.reader.other_rules(&games)
    }

    /// Those whose opening was read.
    pub fn games(&self) -> impl Iterator<Item = (&Transcript, &Played)> {
        let with_transcripts = self.transcripts.iter().zip(&self.ledger.games);
        with_transcripts.filter_map(|(transcript, game)| Some((transcript, game.as_ref()?)))
    }
}

/// The most text that is kept, over all games.
const MOST_TEXT: usize = 64_000_000;

/// So many games show most seats and modes.
const FEWEST_GAMES: usize = 40;

/// New opening moves are waited for during so many games for each that is known, and for so long.
const QUIET_GAMES_PER_OPENING: usize = 6;
const TIME_FOR_OPENINGS: Duration = Duration::from_secs(15);

/// A slow program with a fault in every row is left after this long.
const ENOUGH_WITH_FAULTS: Duration = Duration::from_secs(20);

/// A program that is seeded by the clock draws anew only once a second. It takes this long to notice
/// that, and this long to see enough of its draws to clear it.
const TIME_TO_NOTICE_CLOCK: Duration = Duration::from_secs(3);
const TIME_TO_CLEAR: Duration = Duration::from_secs(8);

#[derive(PartialEq, Eq)]
pub(super) enum Need {
    MoreGames,
    /// Games in later seconds.
    MoreTime,
    Nothing,
}

impl Exploration<'_> {
    pub(super) fn need(&self) -> Need {
        if self.cannot_go_on() {
            return Need::Nothing;
        }
        if !self.rows().all(|(name, _)| self.ledger.is_settled(name)) {
            return Need::MoreGames;
        }
        let (played, elapsed) = (self.transcripts.len(), self.program.pace.elapsed());
        if self.rows().any(|(_, row)| !row.has_fault()) {
            if played < self.ledger.latest_news + FEWEST_GAMES {
                return Need::MoreGames;
            }
            // A fault may show only as an opening move, from a start that the program seldom draws.
            let quiet_games = QUIET_GAMES_PER_OPENING * self.ledger.openings.len();
            if played < self.ledger.latest_opening + quiet_games && elapsed < TIME_FOR_OPENINGS {
                return Need::MoreGames;
            }
            if elapsed < TIME_TO_CLEAR {
                return Need::MoreTime;
            }
        } else if played < FEWEST_GAMES && elapsed < ENOUGH_WITH_FAULTS {
            return Need::MoreGames;
        }
        if self.kit.starts().count_down() { self.need_for_hidden_modes() } else { Need::Nothing }
    }

    fn cannot_go_on(&self) -> bool {
        let text: usize = self.transcripts.iter().map(Transcript::size).sum();
        let hangs_in_opening = |game: &Transcript| game.exchanges.is_empty() && game.stop.is_hang();
        let hangs_in_play = self
            .games()
            .any(|(transcript, game)| game.read.end == End::BrokeDown && transcript.stop.is_hang());
        let latest_stop = self.transcripts.last().map(|game| &game.stop);
        self.program.pace.is_out_of_time()
            || text > MOST_TEXT
            || hangs_in_play
            || self.transcripts.iter().any(hangs_in_opening)
            || matches!(latest_stop, Some(Stop::NotStarted(_)))
            || (self.transcripts.len() >= FEWEST_GAMES && self.is_misread())
    }

    /// Whether the games so far would end in a refusal.
    fn is_misread(&self) -> bool {
        self.ledger.is_mostly_unread()
            || self.other_rules().is_some_and(|signs| signs.forbids_verdict)
    }

    fn need_for_hidden_modes(&self) -> Need {
        let mut beatable_modes = BTreeSet::new();
        for (name, row) in self.rows() {
            if row.loss.is_some() && row.breakdown.or(row.illegal).is_none() {
                beatable_modes.insert(&name.mode);
            }
        }
        let is_undecided = beatable_modes.iter().any(|mode| !self.gathering(mode).is_decided());
        if is_undecided && !self.is_seeded_by_clock() {
            Need::MoreGames
        } else if is_undecided || self.program.pace.elapsed() < TIME_TO_NOTICE_CLOCK {
            Need::MoreTime
        } else {
            Need::Nothing
        }
    }
}
