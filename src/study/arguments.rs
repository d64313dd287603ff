//! A study's arguments, and the request that they make for each combination of the varied values.

use super::request::{Request, Study, THREADS};
use super::status::Failure;
use super::varied::{MOST_COMBINATIONS, Varied};
use crate::core::monitor::Monitor;
use crate::core::text::safe;
use crate::kits::{game_called, rule_flags};
use crate::players::{Entry, PlayerError, command_start, split_words};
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

impl Arguments {
    /// The command that has these arguments, unless a player has no name that a command could take.
    pub fn command_line(&self) -> Option<String> {
        let has_function = self.players.iter().any(|player| matches!(player, Some(Entry::Made(_))));
        if has_function { None } else { Some(safe(&shell_words::join(self.each().concat()))) }
    }

    /// Those that hold a varied name, each with its flag.
    pub fn varied_arguments(&self) -> Vec<String> {
        let texts = self.each().into_iter().map(|words| safe(&words.join(" ")));
        texts
            .filter(|text| self.varied.iter().any(|varied| text.contains(&varied.placeholder())))
            .collect()
    }

    /// Each argument, with its flag if it has one.
    fn each(&self) -> Vec<Vec<String>> {
        let argument = |words: &[&str]| Vec::from_iter(words.iter().map(|&word| word.to_owned()));
        let mut all = vec![argument(&["nimtris", self.study.name])];
        if self.study.name != "verify" {
            all.push(argument(&[&self.game]));
        }
        for (index, player) in self.players.iter().enumerate() {
            let Some(Entry::Name(name)) = player else { continue };
            all.push(match self.study.name {
                "simulate" | "odds" | "replay" => argument(&[["--first", "--second"][index], name]),
                "verify" => argument(&["--strategy", name]),
                _ => argument(&[name]),
            });
        }
        for flag in [rule_flags(), self.study.all_flags()].concat() {
            let name = format!("--{}", flag.name);
            match self.flags.given(flag) {
                Some(_) if flag.value.is_none() => all.push(vec![name]),
                Some(text) if flag.name != THREADS.name => all.push(argument(&[&name, text])),
                _ => {}
            }
        }
        all.extend(self.varied.iter().map(|varied| argument(&["--vary", &varied.spelling])));
        all
    }

    pub(super) fn combinations(&self) -> usize {
        self.varied.iter().fold(1, |count, varied| count.saturating_mul(varied.values.len()))
    }

    /// The last name changes fastest.
    pub(super) fn values(&self, mut combination: usize) -> Vec<&str> {
        let mut values = Vec::new();
        for varied in self.varied.iter().rev() {
            values.insert(0, varied.values[combination % varied.values.len()].as_str());
            combination /= varied.values.len();
        }
        values
    }

    pub(super) fn check_names(&self) -> Result<(), String> {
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

    pub(super) fn request(
        &self,
        combination: usize,
        monitor: &dyn Monitor,
    ) -> Result<Request, Failure> {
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
    pub(super) fn naming(&self, combination: usize, failure: Failure) -> Failure {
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
