//! One game, with each move judged: a game of a run, by its number or by how it ends, or the user's own.

use std::num::NonZeroU64;

use super::Rows;
use super::experiment::{Experiment, NumberedGame, Pairing};
use super::odds::only_start;
use super::request::{GAMES_TO_PLAY, PLAYER_FLAGS, Question, Setup, Study, classic_pair};
use super::status::Failure;
use crate::core::any_game::AnyGame;
use crate::core::exact::Fault;
use crate::core::game::{Move, Outcome, Record, Solver, Turn, Value};
use crate::core::monitor::{Monitor, Work, games_progress};
use crate::core::simulate::Run;
use crate::core::text::quoted;
use crate::kits::Kit;
use crate::players::{PlayerError, Purpose, SCRIPT_FLAGS, TABLE_FLAGS};
use crate::text::count::parse_games;
use crate::text::{Flag, counted, rarity};

const GAME_NUMBER: Flag = Flag::new("game-number", "K", "The game's number, counted from 1");
const FIND: Flag = Flag::new("find", "RESULT", "The first of --games games that ends in this way")
    .one_of(&["first-wins", "draw", "second-wins"]);
const GAMES_TO_SEARCH: Flag = GAMES_TO_PLAY.with_help(
    "How many games --find looks through: 1000, 500k, 2.5M, 1e9 [default: 10M; with a bot 10k]",
);

const MOVES: Flag = Flag::new(
    "moves",
    "LIST",
    "Both players' moves in a game of your own, finished or not: '1 2 5 9'",
);

pub(crate) const REPLAY: Study = Study {
    name: "replay",
    flags: &[&[GAME_NUMBER, FIND, GAMES_TO_SEARCH, MOVES], PLAYER_FLAGS, SCRIPT_FLAGS, TABLE_FLAGS],
    usual_players: classic_pair,
    read,
};

enum WantedGame {
    Number(NonZeroU64),
    FirstWith(Outcome),
}

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    if let Some(moves) = setup.flags.given(MOVES) {
        if setup.are_named
            || [GAME_NUMBER, FIND, GAMES_TO_SEARCH].iter().any(|&flag| setup.flags.has(flag))
        {
            return Err("--moves gives the whole game, so leave out the players, --game-number, --find and --games".to_owned());
        }
        return Ok(Box::new(OwnGame(read_game(setup.kit(), moves)?)));
    }
    let number = setup.flags.read(GAME_NUMBER, parse_games)?.and_then(NonZeroU64::new);
    match (number, setup.flags.choice(FIND, &Outcome::ALL)?) {
        (Some(number), None) if setup.games.is_none() => Ok(Box::new(WantedGame::Number(number))),
        (None, Some(outcome)) => Ok(Box::new(WantedGame::FirstWith(outcome))),
        _ => Err("give either --game-number, or --find and perhaps --games, or --moves".to_owned()),
    }
}

impl Question for WantedGame {
    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let seated = setup.seated(Purpose::Games, monitor)?;
        let (kit, pair) = (setup.kit(), seated.pair());
        pair.check(kit.starts())?;

        let progress = games_progress(monitor);
        let run = Run::new(setup.games_per_matchup(pair.is_slow()))
            .seed(setup.seed())
            .progress(&progress);
        let experiment = Experiment { kit, pair, run };
        let game = match *self {
            Self::Number(number) => Ok(experiment.replay(number)?),
            Self::FirstWith(outcome) => find(experiment, outcome, monitor)?,
        };
        pair.finish()?;
        let NumberedGame { number, record } = game.map_err(Failure::NotFound)?;
        Ok(Rows::Turns(Replay::new(kit, experiment.pairing(), Some(number), record)))
    }
}

/// The first game with this outcome, or else why there is none.
fn find(
    experiment: Experiment,
    wanted: Outcome,
    monitor: &dyn Monitor,
) -> Result<Result<NumberedGame, String>, PlayerError> {
    let (game, run) = (experiment.kit.about(), experiment.run);
    let chance = experiment.exact().map(|odds| odds.chance(wanted).rate());
    if chance == Some(0.0) || !game.outcomes().contains(&wanted) {
        return Ok(Err(format!(
            "no game of this matchup can end in {wanted}: its exact chance is 0"
        )));
    }
    monitor.begin(game.title, Work::Games(run.games));
    Ok(experiment.find(wanted)?.ok_or_else(|| not_found(wanted, run, chance)))
}

fn not_found(wanted: Outcome, run: Run, chance: Option<f64>) -> String {
    let mut text = format!("no {wanted} in {} of seed {}; ", counted(run.games, "game"), run.seed);
    if let Some(chance) = chance {
        text += &format!("its chance is {}, so ", rarity(chance));
    }
    text + "try more --games"
}

struct OwnGame(Record<AnyGame>);

fn read_game(kit: &dyn Kit, text: &str) -> Result<Record<AnyGame>, String> {
    let start = only_start(kit, "--moves")?;
    let (mut position, mut moves) = (start, Vec::new());
    for (word, number) in text
        .split(|symbol: char| symbol == ',' || symbol.is_whitespace())
        .filter(|word| !word.is_empty())
        .zip(1..)
    {
        let refusal = |why: &str| format!("--moves: move {number}, {}, {why}", quoted(word));
        if position.ended().is_some() {
            return Err(refusal("comes after the end of the game"));
        }
        let Some(chosen) = kit.read_move(position, word) else {
            return Err(refusal(&format!(
                "is no move; one is written like {}",
                kit.spell_move(position, position.legal().nth(0))
            )));
        };
        position = position.play(chosen).ok_or_else(|| {
            refusal(&format!("is illegal: {}", kit.why_illegal(position, chosen)))
        })?;
        moves.push(chosen);
    }
    if moves.is_empty() {
        return Err("--moves has no move".to_owned());
    }
    Ok(Record::new(start, moves))
}

impl Question for OwnGame {
    fn answer<'a>(&self, setup: &'a Setup, _: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let kit = setup.kit();
        Ok(Rows::Turns(Replay::new(kit, Pairing::without_players(kit), None, self.0.clone())))
    }
}

pub(crate) struct Replay {
    pub pairing: Pairing,
    /// `None` for the user's own game.
    pub number: Option<u64>,
    pub record: Record<AnyGame>,
    pub turns: Vec<JudgedTurn>,
    /// For the player to move after the last move.
    pub last_value: Option<Value>,
}

pub(crate) struct JudgedTurn {
    pub turn: Turn<AnyGame>,
    /// Before the move, for its player. `None` where the game cannot be solved.
    pub value: Option<Value>,
    pub fault: Option<Fault>,
    /// Empty unless there is a fault.
    pub better_moves: Vec<Move>,
}

impl Replay {
    fn new(kit: &dyn Kit, pairing: Pairing, number: Option<u64>, record: Record<AnyGame>) -> Self {
        let mut solver = Solver::new();
        let (mut turns, mut best) = (Vec::new(), kit.best_play(record.start(), &mut solver));
        for turn in record.turns() {
            let next = kit.best_play(turn.position.after(turn.chosen), &mut solver);
            let mut judged =
                JudgedTurn { turn, value: None, fault: None, better_moves: Vec::new() };
            if let (Some(before), Some(after)) = (best, &next) {
                judged.value = Some(before.value);
                judged.fault = Fault::of_values(before.value, after.value.reversed());
                if judged.fault.is_some() {
                    judged.better_moves = before.moves;
                }
            }
            turns.push(judged);
            best = next;
        }
        Self { pairing, number, record, turns, last_value: best.map(|best| best.value) }
    }

    /// The last mistake, which settles what the game is worth in the end.
    pub fn deciding_turn(&self) -> Option<&JudgedTurn> {
        self.turns.iter().rfind(|turn| turn.fault.is_some())
    }
}
