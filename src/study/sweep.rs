//! A study's arguments, and the request that they make for each combination of the varied values.
//!
//! With nothing varied there is one combination, so a front end needs only this.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use super::request::{Request, Study, THREADS};
use super::status::Failure;
use super::varied::{MOST_COMBINATIONS, Varied};
use crate::core::error::Error;
use crate::core::monitor::{Monitor, Work};
use crate::kits::{game_called, rule_flags};
use crate::players::{
    Entry, MEMORY, MISSING, MOVE_TIMEOUT, PlayerError, SANDBOX, SCRIPT_FLAGS, SEED, Spec, Store,
    TABLE_FLAGS, command_start, split_words,
};
use crate::text::{Flags, grouped, join, quoted};

/// What the user gave. Any text in it may hold `{NAME}`.
pub(crate) struct Arguments {
    pub study: &'static Study,
    pub game: String,
    pub flags: Flags,
    /// `None` is a seat that was not named.
    pub players: Vec<Option<Entry>>,
    pub varied: Vec<Varied>,
}

/// Arguments whose every combination has been checked.
pub(crate) struct Sweep {
    pub arguments: Arguments,
    /// That of the first combination.
    pub first: Request,
    /// The players of all the combinations that have files or programs.
    pub own_players: Vec<Spec>,
    /// The notes that have been passed on.
    noted: Mutex<HashSet<String>>,
}

/// Answers one combination, given its values.
type Answer<'a> = &'a mut dyn FnMut(&[&str], &Request, &dyn Monitor) -> Result<(), Failure>;

impl Sweep {
    pub fn new(mut arguments: Arguments, monitor: &dyn Monitor) -> Result<Self, Failure> {
        arguments.check_names()?;
        let noted = Mutex::default();
        let quiet = Inner { monitor, noted: &noted };
        let first = arguments.request(0, &quiet)?;
        if arguments.flags.given(SEED).is_some_and(|seed| seed.eq_ignore_ascii_case("random")) {
            arguments.flags.set(SEED, first.setup.seed().to_string());
        }
        let mut own_players = first.setup.players.clone();
        for combination in 1..arguments.combinations() {
            let players = arguments.request(combination, &quiet)?.setup.players;
            own_players.extend(players.into_iter().filter(|spec| !spec.source.is_built_in()));
        }
        Ok(Self { arguments, first, own_players, noted })
    }

    /// Has each combination answered in turn.
    pub fn for_each(&self, monitor: &dyn Monitor, answer: Answer) -> Result<(), Failure> {
        let arguments = &self.arguments;

        monitor.begin(arguments.study.name, Work::Combinations(arguments.combinations() as u64));
        let (inner, store) = (Inner { monitor, noted: &self.noted }, Store::new());
        let loading_flags =
            [&rule_flags(), SCRIPT_FLAGS, TABLE_FLAGS, &[MISSING, MOVE_TIMEOUT, SANDBOX, MEMORY]]
                .concat();
        for combination in 0..arguments.combinations() {
            if monitor.is_cancelled() {
                return Err(PlayerError::from(Error::Cancelled).into());
            }
            let mut request = arguments.request(combination, &inner)?;
            let context = format!(
                "{} {:?}",
                request.setup.kit.about().name,
                request.setup.flags.only(&loading_flags)
            );
            request.setup.options.store = store.within(&context);
            let answered = answer(&arguments.values(combination), &request, &inner);
            answered.map_err(|failure| arguments.naming(combination, failure))?;
            monitor.advance(1);
        }
        Ok(())
    }
}

impl Arguments {
    fn combinations(&self) -> usize {
        self.varied.iter().fold(1, |count, varied| count.saturating_mul(varied.values.len()))
    }

    /// The last name changes fastest.
    fn values(&self, mut combination: usize) -> Vec<&str> {
        let mut values = Vec::new();
        for varied in self.varied.iter().rev() {
            values.insert(0, varied.values[combination % varied.values.len()].as_str());
            combination /= varied.values.len();
        }
        values
    }

    fn check_names(&self) -> Result<(), String> {
        let mut texts = [vec![self.game.clone()], self.flags.words()].concat();
        for player in &self.players {
            if let Some(Entry::Name(name)) = player {
                texts.push(name.clone());
            }
        }
        for (index, varied) in self.varied.iter().enumerate() {
            let (name, placeholder) = (&varied.name, varied.placeholder());
            if self.varied[..index].iter().any(|earlier| earlier.name == *name) {
                return Err(format!("--vary {name} is given twice"));
            }
            if !texts.iter().any(|text| text.contains(&placeholder)) {
                return Err(format!("--vary {name} is not used; put {placeholder} in an argument"));
            }
            if self.flags.given(THREADS).is_some_and(|text| text.contains(&placeholder)) {
                return Err("--threads cannot vary, and changes no result".to_owned());
            }
        }
        if self.combinations() > MOST_COMBINATIONS {
            let (count, limit) =
                (grouped(self.combinations() as u64), grouped(MOST_COMBINATIONS as u64));
            return Err(format!("--vary gives {count} combinations, past the limit of {limit}"));
        }
        Ok(())
    }

    fn request(&self, combination: usize, monitor: &dyn Monitor) -> Result<Request, Failure> {
        let values = self.values(combination);
        let mut flags = self.flags.clone();
        for text in flags.texts_mut() {
            *text = self.filled(text, &values);
        }
        let mut players = self.players.clone();
        for player in &mut players {
            if let Some(Entry::Name(name)) = player {
                *name = self.filled_player(name, &values);
            }
        }
        let game = game_called(&self.filled(&self.game, &values)).map_err(Failure::Usage);
        let request =
            game.and_then(|game| Request::new(self.study, game, &flags, players, monitor));
        request.map_err(|failure| self.naming(combination, failure))
    }

    /// A value that itself looks like `{NAME}` stays as it is.
    fn filled(&self, text: &str, values: &[&str]) -> String {
        let mut filled = String::new();
        for part in text.split_inclusive('}') {
            let value_for = |(varied, value): (&Varied, &&str)| {
                Some(format!("{}{value}", part.strip_suffix(&varied.placeholder())?))
            };
            filled += self.varied.iter().zip(values).find_map(value_for).as_deref().unwrap_or(part);
        }
        filled
    }

    /// A command is split into words before the values go in, so that a value stays within its word.
    fn filled_player(&self, name: &str, values: &[&str]) -> String {
        let (head, command) = name.split_at(command_start(name).unwrap_or(name.len()));
        match split_words(command) {
            Ok(words) if self.filled(command, values) != command => {
                self.filled(head, values)
                    + &shell_words::join(words.iter().map(|word| self.filled(word, values)))
            }
            _ => self.filled(head, values) + command,
        }
    }

    /// Says in which combination something went wrong.
    fn naming(&self, combination: usize, failure: Failure) -> Failure {
        let pairs = self.varied.iter().zip(self.values(combination));
        let pairs =
            join(pairs.map(|(varied, value)| format!("{}={}", varied.name, quoted(value))), ", ");
        let named =
            |why: String| if pairs.is_empty() { why } else { format!("with {pairs}: {why}") };
        match failure {
            Failure::Usage(why) => Failure::Usage(named(why)),
            Failure::Player(PlayerError::Input(why)) => PlayerError::Input(named(why)).into(),
            Failure::Player(PlayerError::Bot { label, message, kind, question }) => {
                PlayerError::Bot { label, message: named(message), kind, question }.into()
            }
            other => other,
        }
    }
}

/// For the work of one combination: it shows no progress of its own, and gives no note twice.
struct Inner<'a> {
    monitor: &'a dyn Monitor,
    noted: &'a Mutex<HashSet<String>>,
}

impl Inner<'_> {
    fn is_new(&self, text: &str) -> bool {
        self.noted.lock().unwrap_or_else(PoisonError::into_inner).insert(text.to_owned())
    }
}

impl Monitor for Inner<'_> {
    fn begin(&self, _title: &str, _: Work) {}

    fn advance(&self, _amount: u64) {}

    fn note(&self, text: &str) {
        if self.is_new(text) {
            self.monitor.note(text);
        }
    }

    fn player_failed(&self, error: &str) {
        if self.is_new(error) {
            self.monitor.player_failed(error);
        }
    }

    fn is_cancelled(&self) -> bool {
        self.monitor.is_cancelled()
    }
}
