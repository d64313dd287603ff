//! Something that plays, and the label that results give it.

use std::sync::Arc;

use super::bot::{Bot, Launch};
use super::error::{ErrorInGame, PlayerError};
use super::kinds::{Cancellable, OrRandom, PlayerKind, Shared, UnreadScript};
use super::known::{Knowledge, Known};
use super::options::{Loading, Purpose};
use super::parameters::{Percentage, check_depth};
use super::sampling_progress::SamplingProgress;
use super::source::Source;
use super::spec::Spec;
use super::store::Store;
use super::table;
use crate::core::agent::{Agent, Answers, Contestant, Sampler, Sampling, SamplingError};
use crate::core::any_game::{AnyGame, Position};
use crate::core::dice::hash;
use crate::core::error::{AgentError, Error};
use crate::core::exact::{UNWATCHED, against_anyone, check_moves};
use crate::core::game::{Seat, Starts};
use crate::core::monitor::Monitor;
use crate::core::strategy::{Random, Strategy};
use crate::kits::Kit;

pub(crate) struct Player<'k> {
    pub label: String,
    /// What was guessed about a script or a table, as options.
    pub read_as: Option<String>,
    /// The seats in which it can play: both, unless it is a script that was written for one.
    pub seats: Vec<Seat>,
    /// What a person should check about a script, in sentences.
    pub doubts: Vec<String>,
    kind: PlayerKind<'k>,
    /// The table that it was read from, if that may lack a row.
    table_file: Option<String>,
    /// Whether it is minimax in a game with too many positions to remember.
    searches_afresh: bool,
    /// Why it cannot be sampled, if it is an agent in a game with too many positions.
    sampling_refusal: Option<PlayerError>,
    /// For its answers, if it is an agent.
    store: Store,
    /// Who hears of long work with this player.
    pub monitor: &'k dyn Monitor,
}

impl<'k> Player<'k> {
    /// Reads a table or a script at once. A bot is started when it is first asked.
    pub fn load(kit: &'k dyn Kit, spec: &Spec, loading: Loading<'k>) -> Result<Self, PlayerError> {
        let player = Self::from_source(kit, &spec.label, &spec.source, loading)?;
        let store = loading.options.store.within(&spec.source.identity());
        Ok(Self {
            sampling_refusal: sampling_refusal(kit, &spec.label, &spec.source),
            store,
            ..player
        })
    }

    /// The same for a tournament. A script that cannot be read does not stop the others: it fails
    /// at its first move.
    pub fn load_entrant(
        kit: &'k dyn Kit,
        spec: &Spec,
        loading: Loading<'k>,
    ) -> Result<Self, PlayerError> {
        match Self::load(kit, spec, loading) {
            Err(PlayerError::Bot { label, message, kind, .. }) => {
                let mut error = AgentError::new(message);
                error.kind = kind;
                Ok(Self::of_agent(&label, Box::new(UnreadScript(error)), loading.monitor))
            }
            loaded => loaded,
        }
    }

    /// A built-in strategy, by the name that a command would take.
    pub fn named(kit: &'k dyn Kit, name: &str, loading: Loading<'k>) -> Result<Self, PlayerError> {
        let spec = Spec::parse(kit.about(), name).map_err(PlayerError::Input)?;
        Self::load(kit, &spec, loading)
    }

    /// Fails, with nothing loaded, if this is an agent in a game that is too large to sample.
    pub fn check_sampling(kit: &dyn Kit, spec: &Spec) -> Result<(), PlayerError> {
        match sampling_refusal(kit, &spec.label, &spec.source) {
            Some(refusal) => Err(refusal),
            None => Ok(()),
        }
    }

    fn of_strategy(
        label: &str,
        strategy: Box<dyn Strategy<AnyGame> + 'k>,
        monitor: &'k dyn Monitor,
    ) -> Self {
        Self::of_kind(label, PlayerKind::Strategy(strategy), monitor)
    }

    pub fn of_agent(
        label: &str,
        agent: Box<dyn Agent<AnyGame> + 'k>,
        monitor: &'k dyn Monitor,
    ) -> Self {
        Self::of_kind(label, PlayerKind::Agent(Box::new(Cancellable { agent, monitor })), monitor)
    }

    fn of_kind(label: &str, kind: PlayerKind<'k>, monitor: &'k dyn Monitor) -> Self {
        Self {
            label: label.to_owned(),
            read_as: None,
            seats: Seat::BOTH.to_vec(),
            doubts: Vec::new(),
            kind,
            table_file: None,
            searches_afresh: false,
            sampling_refusal: None,
            store: Store::default(),
            monitor,
        }
    }

    fn from_source(
        kit: &'k dyn Kit,
        label: &str,
        source: &Source,
        loading: Loading<'k>,
    ) -> Result<Self, PlayerError> {
        let strategy = |strategy| Self::of_strategy(label, strategy, loading.monitor);
        let agent = |agent| Self::of_agent(label, agent, loading.monitor);
        let bot = |launch| agent(Box::new(Bot::new(kit, label, launch, loading)));
        let start = kit.largest_start();
        let store = loading.options.store.within(&source.identity());

        match source {
            Source::BuiltIn(name) => {
                let made =
                    store.get("strategy", || kit.built_in(name)).map_err(PlayerError::Input)?;
                Ok(strategy(Box::new(Shared(made, |made| &**made))))
            }
            &Source::Minimax { depth } => {
                let searches_afresh = kit.check_small().is_err();
                if searches_afresh {
                    check_depth(start, depth).map_err(PlayerError::Input)?;
                }
                Ok(Self { searches_afresh, ..strategy(start.minimax(depth)) })
            }
            &Source::Mcts { playouts } => Ok(agent(start.mcts(playouts))),
            Source::Noisy { chance, inner } => {
                Ok(Self::from_source(kit, label, inner, loading)?.with_noise(*chance))
            }
            Source::Table(path) => {
                let file = store.get(
                    &format!("table for {:?} {}", loading.seats, loading.keeps_illegal_moves()),
                    || {
                        if loading.purpose == Purpose::Audit {
                            table::read_if_settled(kit, path, loading.of_table(), loading.seats)
                        } else {
                            table::read(kit, path, loading.of_table())
                        }
                    },
                );
                let file = file.map_err(PlayerError::Input)?;
                for note in &file.notes {
                    loading.monitor.note(note);
                }
                let policy = Shared(Arc::clone(&file), |file| &file.table);
                let player = if loading.options.random_if_missing {
                    strategy(Box::new(OrRandom(policy)))
                } else {
                    Self { table_file: Some(file.name.clone()), ..strategy(Box::new(policy)) }
                };
                Ok(Self { read_as: file.read_as.clone(), ..player })
            }
            Source::Bot(command) => Ok(bot(Launch::Bot(command.clone()))),
            Source::Script(script) => {
                let reading = Arc::unwrap_or_clone(
                    store.get("reading", || script.read(kit, label, loading))?,
                );
                Ok(Self {
                    read_as: Some(reading.read_as),
                    seats: reading.seats,
                    doubts: reading.doubts,
                    ..bot(reading.launch)
                })
            }
            Source::Function(function) => Ok(match function.load(kit, label, loading)? {
                PlayerKind::Strategy(table) => strategy(table),
                PlayerKind::Agent(asked) => agent(asked),
            }),
            Source::Submission(_) => Err(PlayerError::Input(format!(
                "{label} is a folder, an archive or a source file, which only audit and grade take, \
                 with no noisy: in front; here, name a script, a table or bot:COMMAND"
            ))),
            Source::Console { .. } => Err(PlayerError::Input(format!(
                "{label} is a console, which plays whole games of its own and cannot be asked for a \
                 move; only audit and grade take one, with no noisy: in front"
            ))),
        }
    }

    fn with_noise(self, chance: Percentage) -> Self {
        if chance.is_certain() {
            // The player inside would never be asked, so even an agent needs no sampling.
            let kind = PlayerKind::Strategy(Box::new(Random));
            return Self { kind, table_file: None, searches_afresh: false, ..self };
        }
        let kind = match self.kind {
            PlayerKind::Strategy(strategy) => {
                PlayerKind::Strategy(Box::new(chance.noisy(strategy)))
            }
            PlayerKind::Agent(agent) => PlayerKind::Agent(Box::new(chance.noisy(agent))),
        };
        Self { kind, ..self }
    }

    pub fn contestant(&self) -> Contestant<'_, AnyGame> {
        match &self.kind {
            PlayerKind::Strategy(strategy) => Contestant::Strategy(&**strategy),
            PlayerKind::Agent(agent) => Contestant::Agent(&**agent),
        }
    }

    /// Those of the wanted seats in which it can play. If there is none, they are tried all the same.
    pub fn seats_among(&self, wanted: &[Seat]) -> Vec<Seat> {
        let mut seats = wanted.to_vec();
        seats.retain(|seat| self.seats.contains(seat));
        if seats.is_empty() { wanted.to_vec() } else { seats }
    }

    /// Whether it can only be asked, so that its games are slow and exact work rests on a sample.
    pub fn is_agent(&self) -> bool {
        matches!(self.kind, PlayerKind::Agent(_))
    }

    /// How exact work samples it, if it is an agent.
    pub fn sampling_if_agent(&self, sampling: Sampling) -> Option<Sampling> {
        if self.is_agent() { Some(sampling) } else { None }
    }

    /// Whether its moves take so long that a run should have fewer games than usual.
    pub fn is_slow(&self) -> bool {
        self.is_agent() || self.searches_afresh
    }

    pub(super) fn may_lack_moves(&self) -> bool {
        self.table_file.is_some()
    }

    /// Its choices wherever any opponent can lead it in these seats. An agent is asked for them.
    pub fn strategy_from(
        &self,
        starts: &Starts<AnyGame>,
        seats: &[Seat],
        sampling: Sampling,
    ) -> Result<Known<'_>, ErrorInGame> {
        let key = format!("answers for {seats:?} from {}", starts.stream(0).starts);
        self.own_or_asked(&key, sampling, |sampler| sampler.reachable(starts, seats))
    }

    /// The same, but an agent is sampled even if its draws could be enumerated.
    pub fn sample_from(
        &self,
        starts: &Starts<AnyGame>,
        seats: &[Seat],
        sampling: Sampling,
    ) -> Result<Known<'_>, ErrorInGame> {
        let key = format!("sample for {seats:?} from {}", starts.stream(0).starts);
        self.own_or_asked(&key, sampling, |sampler| {
            Sampler { may_enumerate: false, ..sampler }.reachable(starts, seats)
        })
    }

    /// Its choices in these positions. An agent is asked for them.
    pub fn strategy_in(
        &self,
        positions: &[Position],
        sampling: Sampling,
    ) -> Result<Known<'_>, ErrorInGame> {
        let key = format!("answers in {}", hash(positions.iter().map(|position| position.code())));
        self.own_or_asked(&key, sampling, |sampler| sampler.these(positions))
    }

    /// The same player as a strategy: an agent is replaced by a sample of its answers, in both
    /// seats.
    pub fn sampled(
        &self,
        starts: &Starts<AnyGame>,
        sampling: Sampling,
    ) -> Result<Player<'_>, PlayerError> {
        let strategy = self.sample_from(starts, &Seat::BOTH, sampling)?.strategy;
        Ok(Player {
            label: self.label.clone(),
            read_as: self.read_as.clone(),
            seats: self.seats.clone(),
            doubts: self.doubts.clone(),
            kind: PlayerKind::Strategy(strategy),
            table_file: self.table_file.clone(),
            searches_afresh: self.searches_afresh,
            sampling_refusal: None,
            store: Store::default(),
            monitor: self.monitor,
        })
    }

    fn own_or_asked(
        &self,
        key: &str,
        sampling: Sampling,
        ask: impl FnOnce(Sampler<AnyGame>) -> Result<Answers<AnyGame>, SamplingError<AnyGame>>,
    ) -> Result<Known<'_>, ErrorInGame> {
        match &self.kind {
            PlayerKind::Strategy(strategy) => Ok(Known {
                strategy: Box::new(strategy),
                knowledge: Knowledge::Exact,
                halves: None,
            }),
            PlayerKind::Agent(agent) => {
                if let Some(refusal) = &self.sampling_refusal {
                    return Err(ErrorInGame { error: refusal.clone(), game: None });
                }
                let watcher = &SamplingProgress::new(&self.label, self.monitor);
                let sampler = Sampler { agent: &**agent, sampling, may_enumerate: true, watcher };
                match self.store.get(&format!("{key} {sampling:?}"), || ask(sampler)) {
                    Ok(answers) => Ok(Known::of_answers(answers, sampling)),
                    Err(SamplingError { error, game }) => {
                        Err(ErrorInGame { error: self.failure(error), game })
                    }
                }
            }
        }
    }

    /// Fails if a table lacks a position that any opponent can lead it to.
    pub fn check_against_anyone(
        &self,
        seat: Seat,
        starts: &Starts<AnyGame>,
    ) -> Result<(), PlayerError> {
        if let PlayerKind::Strategy(strategy) = &self.kind
            && self.may_lack_moves()
        {
            let matchup = against_anyone(strategy, seat, starts);
            check_moves(&matchup, UNWATCHED).map_err(|error| self.explain(error))?;
        }
        Ok(())
    }

    /// Stops a bot, and checks that it gave one answer for each request. Call it before any
    /// result of its games is final.
    pub fn finish(&self) -> Result<(), PlayerError> {
        match &self.kind {
            PlayerKind::Strategy(_) => Ok(()),
            PlayerKind::Agent(agent) => agent.finish().map_err(|error| self.failure(error)),
        }
    }

    /// Puts an error of this player's in the user's terms.
    pub fn explain(&self, error: Error) -> PlayerError {
        match (error, &self.table_file) {
            (Error::NoMove { position, .. }, Some(file)) => PlayerError::Input(format!(
                "{file} has no row for position {position}, which can be reached; add one, or \
                 give --missing random"
            )),
            (Error::AgentFailed { error, .. }, _) => self.failure(error),
            (error, _) => error.into(),
        }
    }

    fn failure(&self, error: AgentError) -> PlayerError {
        if error.is_of_the_system {
            return PlayerError::Input(error.to_string());
        }
        PlayerError::of_program(&self.label, error.kind, error.to_string())
    }
}

/// Why this player cannot be sampled, if it is an agent in a game with too many positions.
fn sampling_refusal(kit: &dyn Kit, label: &str, source: &Source) -> Option<PlayerError> {
    match source {
        Source::Mcts { .. } | Source::Bot(_) | Source::Script(_) => {
            let reason = kit.check_small().err()?;
            Some(PlayerError::Input(format!("{label} would have to be sampled, but {reason}")))
        }
        Source::Noisy { chance, inner } if !chance.is_certain() => {
            sampling_refusal(kit, label, inner)
        }
        _ => None,
    }
}
