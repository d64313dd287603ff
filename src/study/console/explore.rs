//! Plays a console in rounds, until more games would show nothing new or the budget runs out.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::endings::Endings;
use super::ledger::{Ledger, Played, Row, RowName};
use super::mixed::{Errors, errors_in, gathering, is_seeded_by_clock};
use super::modes::Modes;
use crate::game::{Game, Record, Seat, Solver};
use crate::kits::{ConsoleGame, Kit};
use crate::players::Transcript;
use crate::players::console::{End, Learned, OtherRules, Program, ReadGame, Reader, Stop};
use crate::system::cleanup::lock;

const LARGEST_ROUND: usize = 200;
/// The most text that is kept, over all games.
const MOST_TEXT: usize = 64_000_000;

/// So many games show most seats and modes.
const FEWEST_GAMES: usize = 40;
/// Telling `mixed` from `beatable` takes at least the one, and is given up after the other.
const FEWEST_FOR_MIXED: usize = 120;
const MOST_FOR_MIXED: usize = 1_000;
/// The same, in seconds, for a program that is seeded by the clock and so has one mode a second.
const SECONDS_FOR_MIXED: usize = 50;
/// The score of [`gathering`] from which errors count as gathered, and below which as scattered.
const GATHERED: f64 = 4.0;
const SCATTERED: f64 = 1.5;

/// A slow program with a fault in every row is left after this long.
const ENOUGH_WITH_FAULTS: Duration = Duration::from_secs(20);
/// It takes this long to notice seeding by the clock, and this long to see most of its draws.
const TIME_TO_NOTICE_CLOCK: Duration = Duration::from_secs(3);
const TIME_TO_CLEAR: Duration = Duration::from_secs(8);
/// Between rounds that only wait for the clock.
const REST: Duration = Duration::from_millis(300);

pub(super) struct Exploration<'a, G: Game> {
    kit: &'a dyn Kit<G>,
    pub rules: &'a ConsoleGame,
    pub program: &'a Program<'a>,
    pub seats: &'a [Seat],
    pub reader: Box<dyn Reader>,
    modes: Modes,
    endings: Endings,
    /// In the order of the ledger's games.
    pub transcripts: Vec<Transcript>,
    pub ledger: Ledger<G>,
}

#[derive(PartialEq, Eq)]
enum Need {
    MoreGames,
    /// Games in later seconds.
    MoreTime,
    Nothing,
}

impl<'a, G: Game> Exploration<'a, G> {
    pub fn new(
        kit: &'a dyn Kit<G>,
        rules: &'a ConsoleGame,
        program: &'a Program,
        seats: &'a [Seat],
        Learned { reader, transcripts }: Learned,
    ) -> Self {
        let (modes, endings) = (Modes::default(), Endings::default());
        let ledger = Ledger::new(Vec::new());
        Self { kit, rules, program, seats, reader, modes, endings, transcripts, ledger }
    }

    /// In the end, every game has been read by what all of them have taught.
    pub fn run(&mut self) {
        let mut read_anew_at = 0;
        loop {
            let played = self.transcripts.len();
            let mut need = if played > 3 * read_anew_at / 2 { Need::Nothing } else { self.need() };
            if need == Need::Nothing {
                self.read_all_anew();
                read_anew_at = played;
                need = self.need();
            }
            let at_once = self.program.games_at_once();
            match need {
                Need::Nothing => return,
                Need::MoreGames => self.play_round((played / 4).clamp(2 * at_once, LARGEST_ROUND)),
                Need::MoreTime => {
                    std::thread::sleep(REST);
                    self.play_round(at_once);
                }
            }
        }
    }

    /// The starts that we may ask for, which are none if the program draws its own.
    fn own_starts(&self) -> &'a [G::Position] {
        if self.program.options.asks_for_heap() { self.kit.starts().positions() } else { &[] }
    }

    fn read_all_anew(&mut self) {
        self.reader.revise(&self.transcripts);
        let read = |transcript| Some((transcript, self.read(transcript)?));
        let games = Vec::from_iter(self.transcripts.iter().filter_map(read));
        let with_seats = games.iter().map(|(transcript, game)| (game.read.seat, *transcript));
        self.modes = Modes::learn(&Vec::from_iter(with_seats));
        self.endings = Endings::learn(&games);
        let mut ledger = Ledger::new(self.own_starts().to_vec());
        for transcript in &self.transcripts {
            ledger.add(self.read(transcript), &transcript.stop);
        }
        self.ledger = ledger;
    }

    fn read(&self, transcript: &Transcript) -> Option<Played<G>> {
        let read = self.reader.read(transcript)?;
        let record = Record::new(self.kit.console_start(read.marbles), read.moves.clone());
        let has_replied = record.turns().any(|turn| turn.seat == read.seat && turn.ply > 1);
        let row =
            self.modes.of(transcript, has_replied).map(|mode| RowName { mode, seat: read.seat });
        let mut game = Played { read, record, row };
        if game.read.end == End::OverUnseen
            && let Some(why) = self.endings.doubt(transcript, &game)
        {
            game.read.end = End::Unread(why);
        }
        Some(game)
    }

    /// Games of one round learn from each other's moves, but not how to read.
    fn play_round(&mut self, games: usize) {
        let played = self.transcripts.len();
        let ledger = std::mem::replace(&mut self.ledger, Ledger::new(Vec::new()));
        let (shared, is_cut_off) = (Mutex::new((ledger, Vec::new())), AtomicBool::new(false));
        self.program.side_by_side(games, |index| {
            if is_cut_off.load(Relaxed) {
                return None;
            }
            let number = (played + index) as u64;
            let mut heap = None;
            if let ConsoleGame::Heap(rules) = self.rules
                && self.program.options.asks_for_heap()
            {
                heap = Some(rules.heaps[lock(&shared).0.choose_start(self.own_starts(), number)]);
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
    pub fn rows(&self) -> impl Iterator<Item = (&RowName, &Row<G>)> {
        self.ledger.rows.iter().filter(|(name, _)| self.seats.contains(&name.seat))
    }

    pub fn other_rules(&self) -> Option<OtherRules> {
        let games: Vec<&ReadGame> =
            self.ledger.games.iter().flatten().map(|game| &game.read).collect();
        self.reader.other_rules(&games)
    }

    fn need(&self) -> Need {
        let (played, elapsed) = (self.transcripts.len(), self.program.elapsed());
        let text: usize = self.transcripts.iter().map(Transcript::size).sum();
        let hangs_at_once = |game: &Transcript| game.exchanges.is_empty() && game.stop.is_hang();
        let has_hung = self.transcripts.iter().any(hangs_at_once)
            || self.games().any(|(transcript, game)| {
                game.read.end == End::BrokeDown && transcript.stop.is_hang()
            });
        let cannot_start = matches!(self.transcripts[played - 1].stop, Stop::NotStarted(_));
        let is_hopeless = played >= FEWEST_GAMES && self.ledger.is_mostly_unread();
        if self.program.is_out_of_time()
            || text > MOST_TEXT
            || has_hung
            || cannot_start
            || is_hopeless
        {
            return Need::Nothing;
        }
        if !self.rows().all(|(name, _)| self.ledger.is_settled(name)) {
            return Need::MoreGames;
        }
        let has_clean_row = self.rows().any(|(_, row)| !row.has_fault());
        let is_enough_with_faults = !has_clean_row && elapsed >= ENOUGH_WITH_FAULTS;
        let quiet_since = if has_clean_row { self.ledger.latest_news } else { 0 };
        if played < quiet_since + FEWEST_GAMES && !is_enough_with_faults {
            return Need::MoreGames;
        }
        if has_clean_row && elapsed < TIME_TO_CLEAR {
            return Need::MoreTime;
        }
        if G::COUNTS_DOWN { self.need_for_nim() } else { Need::Nothing }
    }

    /// What it takes to see all of Nim's modes, announced or not.
    fn need_for_nim(&self) -> Need {
        if self.program.elapsed() < TIME_TO_NOTICE_CLOCK
            && self.transcripts.len() >= FEWEST_FOR_MIXED
        {
            return Need::MoreTime;
        }
        let beaten = self
            .rows()
            .filter(|(_, row)| row.loss.is_some() && row.breakdown.or(row.illegal).is_none());
        let modes = BTreeSet::from_iter(beaten.map(|(name, _)| &name.mode));
        let by_clock = self.is_seeded_by_clock();
        let is_undecided = |mode: &&Option<String>| {
            let groups = self.errors(mode, by_clock);
            let score = gathering(&groups);
            let has_enough = if by_clock {
                groups.len() >= SECONDS_FOR_MIXED
            } else {
                groups.len() >= MOST_FOR_MIXED
                    || (groups.len() >= FEWEST_FOR_MIXED && score < SCATTERED)
            };
            // A margin, since the last look must not be a lucky one.
            !has_enough && score < GATHERED + 1.0
        };
        let is_young = self.program.elapsed() < TIME_TO_NOTICE_CLOCK;
        if !is_young && !modes.iter().any(is_undecided) {
            return Need::Nothing;
        }
        if by_clock { Need::MoreTime } else { Need::MoreGames }
    }

    fn games(&self) -> impl Iterator<Item = (&Transcript, &Played<G>)> {
        let with_transcripts = self.transcripts.iter().zip(&self.ledger.games);
        with_transcripts.filter_map(|(transcript, game)| Some((transcript, game.as_ref()?)))
    }

    fn is_seeded_by_clock(&self) -> bool {
        is_seeded_by_clock(
            self.games().map(|(text, game)| (text.second, game.read.seat, &game.record)),
        )
    }

    /// The errors in one mode's games, which are grouped by their second or else stand alone.
    fn errors(&self, mode: &Option<String>, by_second: bool) -> Vec<Vec<Errors>> {
        let mut solver = Solver::new();
        let mut groups: BTreeMap<u64, Vec<Errors>> = BTreeMap::new();
        for (index, (transcript, game)) in self.games().enumerate() {
            let is_in_mode = game.row.as_ref().is_some_and(|name| name.mode == *mode);
            if is_in_mode && !matches!(game.read.end, End::Unread(_)) {
                let group = if by_second { transcript.second } else { index as u64 };
                let errors = errors_in(&game.record, game.read.seat, &mut solver);
                groups.entry(group).or_default().push(errors);
            }
        }
        groups.into_values().collect()
    }

    pub fn is_mixed(&self, mode: &Option<String>) -> bool {
        G::COUNTS_DOWN && gathering(&self.errors(mode, self.is_seeded_by_clock())) >= GATHERED
    }
}
