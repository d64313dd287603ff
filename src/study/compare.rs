//! Where two players differ, and which of them plays better there.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};

use rustc_hash::FxHashMap;

use super::Rows;
use super::request::{PLAYER_FLAGS, Question, SEAT, Setup, Study};
use super::status::Failure;
use crate::core::any_game::{AnyGame, Position};
use crate::core::exact::chances_to_face;
use crate::core::game::{Move, Seat, Solver};
use crate::core::monitor::Monitor;
use crate::core::strategy::{Choice, Random, Strategy};
use crate::kits::Kit;
use crate::players::{
    Knowledge, Known, Loading, Player, PlayerError, Purpose, SAMPLES, SCRIPT_FLAGS, TABLE_FLAGS,
};
use crate::text::Flag;

const ONE_SEAT: Flag = SEAT.with_help("Compare them only in this seat [default: both]");

pub(crate) const COMPARE: Study = Study {
    name: "compare",
    flags: &[&[ONE_SEAT], PLAYER_FLAGS, SCRIPT_FLAGS, TABLE_FLAGS, &[SAMPLES]],
    usual_players: |_| Vec::new(),
    read,
};

/// About the most that it may happen, in one seat, that the samples of equal players are said to differ.
const FALSE_ALARM: f64 = 0.001;
/// Exact chances that differ by less than this differ only by rounding.
const ROUNDING: f64 = 1e-12;

pub(crate) struct Comparison {
    pub labels: [String; 2],
    pub knowledge: Knowledge,
    /// For each seat, how many positions both can face.
    pub shared: Vec<(Seat, u64)>,
    /// By seat, and then by the position's code.
    pub differences: Vec<Difference>,
}

pub(crate) struct Difference {
    pub seat: Seat,
    pub position: Position,
    /// Each player's moves, with their chances.
    pub moves: [Vec<(Move, f64)>; 2],
    /// Each player's chance of a mistake.
    pub errors: [f64; 2],
    /// The index of the player who errs less.
    pub better: Option<usize>,
    pub best_moves: Vec<Move>,
    /// The chance that a game against a random opponent comes here, as a mean over the two.
    pub reach: f64,
}

impl Comparison {
    /// Those in which one player is better come first, by how much and how often that tells. Of symmetric
    /// ones, only the first is kept.
    pub fn by_weight(&self, kit: &dyn Kit) -> Vec<&Difference> {
        let weight = |one: &Difference| {
            (one.better.is_some(), (one.errors[0] - one.errors[1]).abs() * one.reach, one.reach)
        };
        let mut differences = Vec::from_iter(&self.differences);
        differences.sort_by(|a, b| weight(b).partial_cmp(&weight(a)).unwrap_or(Ordering::Equal));
        let mut seen = HashSet::new();
        differences.retain(|one| seen.insert((one.seat, kit.canonical(one.position))));
        differences
    }
}

struct Comparing;

fn read(setup: &Setup, _: &dyn Monitor) -> Result<Box<dyn Question>, String> {
    setup.kit().check_small()?;
    if !(1..=2).contains(&setup.players.len()) {
        return Err("compare takes two strategies".to_owned());
    }
    Ok(Box::new(Comparing))
}

impl Question for Comparing {
    fn answer<'a>(&self, setup: &'a Setup, monitor: &'a dyn Monitor) -> Result<Rows<'a>, Failure> {
        let loading =
            Loading { seats: &setup.seats, ..setup.options.loading(Purpose::Audit, monitor) };
        // A player that was named twice is listed once.
        let a = Player::load(setup.kit(), &setup.players[0], loading)?;
        let b = Player::load(setup.kit(), &setup.players[setup.players.len() - 1], loading)?;
        let labels = [a.label.clone(), b.label.clone()];
        let mut comparison = Comparison {
            labels,
            knowledge: Knowledge::Exact,
            shared: Vec::new(),
            differences: Vec::new(),
        };
        for seat in b.seats_among(&a.seats_among(&setup.seats)) {
            let sides = [Side::of(&a, seat, setup)?, Side::of(&b, seat, setup)?];
            comparison.add(&sides, seat, setup.kit(), monitor);
        }
        Ok(Rows::Differences(comparison))
    }
}

/// One of the two players, in one seat.
struct Side<'a> {
    known: Known<'a>,
    /// By the code of each position that it can face: the chance of that against a random opponent.
    reach: FxHashMap<u64, f64>,
}

impl<'a> Side<'a> {
    fn of(player: &'a Player, seat: Seat, setup: &Setup) -> Result<Self, PlayerError> {
        let starts = setup.kit.starts();
        let known = player.strategy_from(starts, &[seat], setup.options.sampling)?;
        let reach = chances_to_face(&known, &Random, seat, starts)
            .map_err(|error| player.explain(error))?;
        Ok(Self { known, reach })
    }
}

impl Comparison {
    fn add(&mut self, sides: &[Side; 2], seat: Seat, kit: &dyn Kit, monitor: &dyn Monitor) {
        let mut codes = Vec::from_iter(
            sides[0].reach.keys().copied().filter(|code| sides[1].reach.contains_key(code)),
        );
        codes.sort_unstable();
        let positions =
            Vec::from_iter(codes.into_iter().map(|code| kit.largest_start().with_code(code)));
        self.shared.push((seat, positions.len() as u64));
        self.knowledge = self.knowledge.and(sides[0].known.knowledge).and(sides[1].known.knowledge);

        let tests: f64 = positions.iter().map(|position| f64::from(position.legal().len())).sum();
        let samples =
            sides.each_ref().map(|side| Some(f64::from(side.known.knowledge.sampling()?.samples)));
        let test = Test { samples, threshold: (2.0 * tests.max(1.0) / FALSE_ALARM).ln() };
        if !test.tells_apart([0.0, 1.0]) {
            monitor.note("with so few --samples, no difference can be told from chance");
        }

        let mut solver = Solver::<AnyGame>::new();
        for position in positions {
            let choices = sides.each_ref().map(|side| side.known.choose(position));
            if !test.choices_differ(&choices) {
                continue;
            }
            let best_moves = solver.best_moves(position);
            let moves = choices.each_ref().map(|choice| Vec::from_iter(choice.chances()));
            let errors = moves.each_ref().map(|moves| chance_of_none_of(&best_moves, moves));
            let better = if test.tells_apart(errors) {
                Some(usize::from(errors[1] < errors[0]))
            } else {
                None
            };
            let reach = sides.iter().map(|side| side.reach[&position.code()] / 2.0).sum();
            self.differences.push(Difference {
                seat,
                position,
                moves,
                errors,
                better,
                best_moves,
                reach,
            });
        }
    }
}

fn chance_of_none_of(best: &[Move], moves: &[(Move, f64)]) -> f64 {
    let (mut wrong, mut all) = (0.0, 0.0);
    for (chosen, chance) in moves {
        all += chance;
        if best.binary_search(chosen).is_err() {
            wrong += chance;
        }
    }
    wrong / all
}

/// A likelihood-ratio test of whether two chances differ.
struct Test {
    /// How many answers each player's chances rest on, unless they are exact.
    samples: [Option<f64>; 2],
    threshold: f64,
}

impl Test {
    fn choices_differ(&self, choices: &[Choice; 2]) -> bool {
        if self.samples == [None, None] {
            return choices[0].clone().weights().ne(choices[1].clone().weights());
        }
        let mut by_move: BTreeMap<Move, [f64; 2]> = BTreeMap::new();
        for (side, choice) in choices.iter().enumerate() {
            for (chosen, chance) in choice.chances() {
                by_move.entry(chosen).or_default()[side] = chance;
            }
        }
        by_move.into_values().any(|chances| self.tells_apart(chances))
    }

    fn tells_apart(&self, [a, b]: [f64; 2]) -> bool {
        let evidence = match self.samples {
            _ if (a - b).abs() < ROUNDING => return false,
            [None, None] => return true,
            [Some(count), None] => count * divergence(a, b),
            [None, Some(count)] => count * divergence(b, a),
            [Some(count), Some(_)] => {
                count * (divergence(a, (a + b) / 2.0) + divergence(b, (a + b) / 2.0))
            }
        };
        evidence > self.threshold
    }
}

/// The Kullback-Leibler divergence of a share that was seen from the chance that was expected.
fn divergence(seen: f64, expected: f64) -> f64 {
    let term = |seen: f64, expected: f64| {
        if seen > 0.0 { seen * (seen / expected.max(0.0)).ln() } else { 0.0 }
    };
    term(seen, expected) + term(1.0 - seen, 1.0 - expected)
}
