//! A game that writes only what a kit must gets the studies.

use std::fmt;

use super::audit::AUDIT;
use super::odds::ODDS;
use super::simulate::SIMULATE;
use super::solve::SOLVE;
use super::tournament::TOURNAMENT;
use super::{Request, Rows, Status, Study};
use crate::core::any_game::{AnyGame, Position, Typed};
use crate::core::exact::Verdict;
use crate::core::game::{Decode, Move, Moves, Outcome, Rules, Starts, Value};
use crate::core::monitor::Silent;
use crate::kits::{About, Kit, PERFECT, RANDOM};
use crate::players::Entry;
use crate::text::Flags;

/// Add 1 or 2 to a total. Whoever makes it 4 wins.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Race;

impl Rules for Race {
    type State = u32;

    fn code(&self, total: u32) -> u64 {
        total.into()
    }

    fn ended(&self, total: u32) -> Option<Value> {
        if total == 4 { Some(Value::Loss) } else { None }
    }

    fn legal(&self, total: u32) -> Moves {
        Moves::range(1..=(4 - total).min(2))
    }

    fn play_unchecked(&self, total: u32, added: Move) -> u32 {
        total + added.number()
    }

    fn write(&self, total: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{total}")
    }
}

impl Decode for Race {
    fn state(&self, code: u64) -> u32 {
        code as u32
    }
}

const RACE: About = About {
    name: "race",
    aliases: &[],
    title: "Race",
    has_draws: false,
    flags: &[],
    make_kit: |_, _| Ok(Box::new(RaceKit(Starts::one(Typed::new(Race).position(0))))),
    built_ins: &[PERFECT, RANDOM],
    classic: "perfect",
    random: "random",
};

struct RaceKit(Starts<AnyGame>);

impl Kit for RaceKit {
    fn about(&self) -> &'static About {
        &RACE
    }

    fn starts(&self) -> &Starts<AnyGame> {
        &self.0
    }

    fn spell_rules(&self) -> String {
        "goal=4".to_owned()
    }

    fn check_small_from(&self, _: Position) -> Result<(), String> {
        Ok(())
    }

    fn why_illegal(&self, total: Position, added: Move) -> String {
        format!("{added} cannot be added to {total}")
    }
}

fn request(study: &Study, players: &[&str]) -> Request {
    let players = players.iter().map(|&name| Some(Entry::Name(name.to_owned()))).collect();
    let mut flags = Flags::default();
    flags.set(super::request::GAMES_TO_PLAY, "1000");
    Request::new(study, &RACE, &flags, players, &Silent).unwrap()
}

#[test]
fn it_is_solved() {
    let request = request(&SOLVE, &[]);
    let Ok(Rows::SolvedStarts(starts)) = request.answer(&Silent) else { panic!("no starts") };
    assert_eq!(starts[0].best_moves, [Move::new(1)]);
}

#[test]
fn it_has_odds_and_win_rates() {
    let odds = request(&ODDS, &["random", "perfect"]);
    let Ok(Rows::Odds(rows)) = odds.answer(&Silent) else { panic!("no odds") };
    // Random must add 1, and then may still miss the win after perfect adds 1.
    assert_eq!(rows[0].odds.chance(Outcome::FirstWins).fraction().unwrap().to_string(), "3/8");

    let games = request(&SIMULATE, &["minimax:3", "mcts:50"]);
    let Ok(Rows::WinRates(rows)) = games.answer(&Silent) else { panic!("no win rates") };
    assert_eq!(rows[0].tally.count(Outcome::FirstWins), 1000);
}

#[test]
fn it_has_audits_and_tournaments() {
    let audit = request(&AUDIT, &["perfect", "random"]);
    let Ok(Rows::Findings(findings)) = audit.answer(&Silent) else { panic!("no findings") };
    let verdicts = Vec::from_iter(findings.iter().map(|finding| finding.verdict));
    assert_eq!(
        verdicts,
        [Verdict::Unbeatable, Verdict::Unbeatable, Verdict::Beatable, Verdict::Beatable]
    );

    let tournament = request(&TOURNAMENT, &[]);
    let Ok(Rows::Matchups(played)) = tournament.answer(&Silent) else { panic!("no matchups") };
    assert_eq!(played.labels, ["perfect", "random"]);
}

#[test]
fn a_table_of_it_is_refused() {
    let audit = request(&AUDIT, &["mine.csv"]);
    assert_eq!(audit.answer(&Silent).unwrap().status(), Status::BadInput);
}
