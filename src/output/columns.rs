//! The fields of every result, as `docs/results.md` lists them. Their names are a promise.

use dashu_int::UBig;

use super::field::{Columns, Field};
use crate::exact::{Audit, Fault, Mistake};
use crate::game::{Move, Outcome, Record, Turn};
use crate::games::Heaps;
use crate::kits::Notation;
use crate::players::{BuiltInRow, Sampling};
use crate::study::{
    Finding, HeapVerdict, PairOdds, Pairing, Saying, Standing, Verification, WinRates,
};
use crate::text::join;

/// Whether a result has a row for each matchup, or for each matchup and heap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Per {
    Matchup,
    Heap,
}

/// A game of a run, and its number.
pub(crate) type NumberedGame<G> = (u64, Record<G>);
pub(crate) type WrongMove<'a, G> = (&'a Finding<G>, &'a Mistake<G>, Move, Fault);
pub(crate) type TableRow<G> = (<G as crate::game::Game>::Position, Move, UBig);

const OUTCOMES: [(&str, Outcome); 3] = [
    ("first_win", Outcome::FirstWins),
    ("draw", Outcome::Draw),
    ("second_win", Outcome::SecondWins),
];

fn with_pairing<'a, T>(
    columns: Columns<'a, T>,
    per: Per,
    of: impl Fn(&T) -> &Pairing + Copy + 'a,
) -> Columns<'a, T> {
    let columns = columns
        .with("game", move |row| of(row).game)
        .with("first", move |row| Field::text(&of(row).labels[0]))
        .with("second", move |row| Field::text(&of(row).labels[1]))
        .with("heaps", move |row| Field::heaps(&of(row).heaps));
    match per {
        Per::Matchup => columns,
        Per::Heap => columns.with("heap", move |row| of(row).heaps.as_ref().map(Heaps::largest)),
    }
}

/// The same columns, for the rows of a single run.
fn of_run<'a, T>(pairing: &'a Pairing, seed: u64) -> Columns<'a, T> {
    let shared = with_pairing(Columns::new(), Per::Matchup, |it: &Pairing| it).0.into_iter();
    let columns =
        shared.fold(Columns::new(), |all, (name, get)| all.with(name, move |_| get(pairing)));
    columns.with("seed", move |_| Field::text(seed))
}

fn with_method<'a, T>(
    columns: Columns<'a, T>,
    of: impl Fn(&T) -> Option<Sampling> + Copy + 'a,
) -> Columns<'a, T> {
    columns
        .with("method", move |row| of(row).map_or("exact", |_| "sampled"))
        .with("samples", move |row| of(row).map(|it| it.samples))
}

fn with_sampling<'a, T>(
    columns: Columns<'a, T>,
    of: impl Fn(&T) -> Option<Sampling> + Copy + 'a,
) -> Columns<'a, T> {
    with_method(columns, of).with("seed", move |row| of(row).map(|it| Field::text(it.seed)))
}

/// A heap is a number, and a board is text.
fn position<G: Notation>(position: G::Position) -> Field {
    G::heap(position).map_or_else(|| Field::text(position), |heap| heap.marbles().into())
}

pub(crate) fn win_rates(per: Per) -> Columns<'static, WinRates> {
    let mut columns = with_pairing(Columns::new(), per, |row: &WinRates| &row.pairing)
        .with("seed", |row| Field::text(row.seed))
        .with("games", |row| row.tally.games());
    for (name, outcome) in OUTCOMES {
        columns = columns.with(format!("{name}s"), move |row| row.tally.count(outcome));
    }
    OUTCOMES.into_iter().fold(columns, |columns, (name, outcome)| {
        columns
            .with(format!("{name}_rate"), move |row| row.tally.rate(outcome))
            .with(format!("{name}_low"), move |row| row.tally.interval(outcome).low)
            .with(format!("{name}_high"), move |row| row.tally.interval(outcome).high)
            .with(format!("{name}_exact"), move |row| row.exact(outcome))
    })
}

pub(crate) fn games<G: Notation>(pairing: &Pairing, seed: u64) -> Columns<'_, NumberedGame<G>> {
    of_run::<NumberedGame<G>>(pairing, seed)
        .with("game_number", |(number, _)| *number)
        .with("start", |(_, game)| position::<G>(game.start()))
        .with("moves", |(_, game)| Field::text(game))
        .with("result", |(_, game)| game.outcome().map(Field::text))
}

pub(crate) fn turns<'a, G: Notation>(
    pairing: &'a Pairing,
    seed: u64,
    (number, game): &NumberedGame<G>,
) -> Columns<'a, Turn<G>> {
    let (number, outcome) = (*number, game.outcome());
    of_run::<Turn<G>>(pairing, seed)
        .with("game_number", move |_| number)
        .with("ply", |turn| turn.ply as u64)
        .with("seat", |turn| Field::text(turn.seat))
        .with("position", |turn| position::<G>(turn.position))
        .with("move", |turn| turn.chosen)
        .with("result", move |_| outcome.map(Field::text))
}

pub(crate) fn standings<G: Notation>(heaps: &Option<Heaps>, seed: u64) -> Columns<'_, Standing> {
    Columns::<Standing>::new()
        .with("game", |_| G::NAME)
        .with("strategy", |row| Field::text(&row.label))
        .with("games", Standing::games)
        .with("wins", |row| row.wins)
        .with("draws", |row| row.draws)
        .with("losses", |row| row.losses)
        .with("score", Standing::score)
        .with("score_low", |row| row.interval().map(|it| it.low))
        .with("score_high", |row| row.interval().map(|it| it.high))
        .with("heaps", |_| Field::heaps(heaps))
        .with("seed", move |_| Field::text(seed))
}

pub(crate) fn odds(per: Per) -> Columns<'static, PairOdds> {
    let columns = with_pairing(Columns::new(), per, |row: &PairOdds| &row.pairing);
    let columns = with_sampling(columns, |row| row.sampling);
    OUTCOMES.into_iter().fold(columns, |columns, (name, outcome)| {
        columns
            .with(format!("{name}_rate"), move |row| row.odds.chance(outcome).rate())
            .with(format!("{name}_fraction"), move |row| {
                Field::fraction(Some(row.odds.chance(outcome)))
            })
    })
}

pub(crate) fn heap_verdicts(found: &Verification) -> Columns<'_, HeapVerdict> {
    Columns::<HeapVerdict>::new()
        .with("strategy", |_| Field::text(&found.label))
        .with("heap", |row| row.heap.marbles())
        .with("claimed_can_lose", |row| row.claimed_can_lose)
        .with("can_lose", HeapVerdict::can_lose)
        .with("agrees", HeapVerdict::agrees)
        .then(|columns| with_method(columns, |_| found.sampling))
        .with("seed", |_| Field::text(found.seed))
        .with("games", |_| found.games)
        .with("losses_to_dumb", |row| row.losses_to_dumb)
        .with("losses_to_smart", |row| row.losses_to_smart)
        .with("loss_to_dumb_exact", |row| row.loss_to_dumb.as_ref().map(|it| it.rate()))
        .with("loss_to_dumb_fraction", |row| Field::fraction(row.loss_to_dumb.as_ref()))
        .with("losing_game", |row| row.losing_game.as_ref().map(Field::text))
}

pub(crate) fn findings<G: Notation>() -> Columns<'static, Finding<G>> {
    fn audited<G: Notation, F: Into<Field>>(
        get: fn(&Audit<G>) -> F,
    ) -> impl Fn(&Finding<G>) -> Field {
        move |row| row.audit.as_ref().ok().map(get).into()
    }
    Columns::<Finding<G>>::new()
        .with("game", |_| G::NAME)
        .with("strategy", |row| Field::text(&row.label))
        .with("heaps", |row| Field::heaps(&row.heaps))
        .with("seat", |row| Field::text(row.seat))
        .then(|columns| with_sampling(columns, |row| row.sampling))
        .with("verdict", |row| Field::text(row.verdict()))
        .with("start", audited(|it| Some(position::<G>(it.losing_game.as_ref()?.start()))))
        .with("losing_game", audited(|it| it.losing_game.as_ref().map(Field::text)))
        .with("mistake_ply", audited(|it| it.mistake_ply.map(|ply| ply as u64)))
        .with("mistakes", audited(Audit::positions_with_bad_move))
        .with("illegal_moves", audited(Audit::positions_with_illegal_move))
        .with("worst_case_loss_rate", audited(|it| it.worst_case_loss.rate()))
        .with("worst_case_loss_fraction", audited(|it| Field::fraction(Some(&it.worst_case_loss))))
        .with("avoidable_loss_rate", audited(|it| Some(it.avoidable_loss.as_ref()?.rate())))
        .with("error", |row| {
            let error = row.audit.as_ref().err()?.to_string();
            Some(Field::text(join(error.lines().map(|it| join(it.split_whitespace(), " ")), " | ")))
        })
}

pub(crate) fn wrong_moves<'a, G: Notation>() -> Columns<'a, WrongMove<'a, G>> {
    Columns::<WrongMove<G>>::new()
        .with("game", |_| G::NAME)
        .with("strategy", |(finding, ..)| Field::text(&finding.label))
        .with("seat", |(finding, ..)| Field::text(finding.seat))
        .with("position", |(_, mistake, ..)| position::<G>(mistake.position))
        .with("move", |(_, _, chosen, _)| *chosen)
        .with("fault", |(.., fault)| Field::text(fault))
        .with("better_moves", |(_, mistake, ..)| Field::text(join(&mistake.better_moves, " ")))
        .then(|columns| with_sampling(columns, |(finding, ..)| finding.sampling))
}

pub(crate) fn table_rows<G: Notation>() -> Columns<'static, TableRow<G>> {
    Columns::<TableRow<G>>::new()
        .with("position", |(at, ..)| position::<G>(*at))
        .with("move", |(_, chosen, _)| *chosen)
        .with("weight", |(.., weight)| Field::Whole(weight.clone().into()))
}

pub(crate) fn sayings() -> Columns<'static, Saying> {
    Columns::<Saying>::new()
        .with("claim", |row| Field::text(&row.claim))
        .with("holds", |row| row.holds)
        .with("evidence", |row| Field::text(&row.evidence))
}

pub(crate) fn built_ins() -> Columns<'static, BuiltInRow> {
    Columns::<BuiltInRow>::new()
        .with("game", |row| row.game)
        .with("strategy", |row| row.name)
        .with("aliases", |row| Field::text(row.aliases.join(" ")))
        .with("rule", |row| row.rule)
}
