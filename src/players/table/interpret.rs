//! From entries to a strategy, with notes on how they were read.

use super::afterstates;
use super::choice::PositionRows;
use super::entries::{Entries, Form};
use super::games::{MarkRole, Symbol, TableGame};
use super::greedy::{self, Policy};
use super::moves::MoveReader;
use super::names::NumberKind;
use super::open_rules::OpenRules;
use super::options::{TableLoading, TableOptions};
use super::positions::{self, Positions};
use super::remark::Remark;
use super::rows::Rows;
use crate::core::strategy::Table;
use crate::text::{counted, join};

/// Fewer positions may favour the opponent's wins by chance.
const FEWEST_TELLING_POSITIONS: u32 = 25;

pub(super) struct Interpretation {
    pub policy: Policy,
    pub notes: Vec<Remark>,
    /// What was not given, but found out.
    pub guessed: TableOptions,
    pub open_rules: OpenRules,
}

/// It may refuse the table or give a note. It is told, for the record with an index, the code of its
/// position if that has several moves.
type CheckRows<'a> = &'a dyn Fn(&dyn Fn(usize) -> Option<u64>) -> Result<Option<Remark>, Remark>;

pub(super) fn interpret(
    game: &dyn TableGame,
    entries: &Entries,
    loading: TableLoading,
    check_rows: CheckRows,
) -> Result<Interpretation, Remark> {
    let no_rows = || Remark::on_file("has no row with a move; add one for each position");
    if entries.records.is_empty() {
        return Err(no_rows());
    }
    let options = loading.table;
    if options.afterstates().is_some() && entries.kind != Some(NumberKind::Value) {
        return interpret_afterstates(game, entries, loading);
    }
    let positions = positions::read(game, entries, options.role)?;
    let (moves, moves_guess) = MoveReader::new(game, entries, &positions, options.cells)?;
    let mut rows = Rows::gather(game, entries, &positions, &moves)?;

    let mut notes = Vec::new();
    notes.extend(check_rows(&|record| {
        let code = positions.read.positions[record]?.code();
        if rows.positions.get(&code)?.has_several_moves() { Some(code) } else { None }
    })?);
    notes.extend(rows.check_illegal_moves(loading.keeps_illegal_moves)?);
    if rows.positions.is_empty() && rows.skipped > 0 {
        let text = format!(
            "has no row with a move that can be played: all are for {}",
            game.skipped_rows()
        );
        return Err(Remark::on_file(text));
    }
    if rows.positions.is_empty() {
        return Err(no_rows());
    }

    let (mut guessed, mut reading) = (TableOptions::default(), Vec::new());
    if let Some((role, words)) = &positions.read.guess {
        guessed.role = Some(*role);
        reading.push(words.as_str());
    }
    if let Some(guess) = &moves_guess {
        guessed.cells = guess.first;
        reading.push(&guess.words);
    }
    let kind = match entries.kind {
        _ if entries.form == Form::Moves => NumberKind::Weight,
        Some(kind) => kind,
        None => {
            let kind = guess_kind(&rows)?;
            guessed.numbers = Some(kind);
            reading.push(match kind {
                NumberKind::Value | NumberKind::Afterstate => "the highest number is played",
                NumberKind::Weight => "the numbers are probabilities",
            });
            kind
        }
    };
    if let (NumberKind::Value, Some(MarkRole::First(mark))) = (kind, guessed.role) {
        check_side(game, &rows, mark)?;
    }
    if !reading.is_empty() {
        notes.push(Remark::on_file(format!("read as: {}", join(reading, "; "))));
    }
    notes.extend(note_on_skipped(game, entries, &positions, rows.skipped));
    if loading.random_if_missing || options.unseen.is_some() {
        let listed: Vec<_> = rows.positions.values().map(|rows| rows.position).collect();
        notes.extend(game.warning_on_gaps(&listed).map(Remark::on_file));
    }

    let (policy, mut open_rules) = match kind {
        NumberKind::Value | NumberKind::Afterstate => {
            greedy::policy(game, &rows.positions, loading, &mut notes)?
        }
        NumberKind::Weight => {
            let mut table = Table::new();
            for rows in rows.positions.into_values() {
                table.insert(rows.position, rows.weighted_moves()?);
            }
            (Policy::of_table(table), OpenRules::default())
        }
    };
    // Our own format says what they are.
    if positions.is_own_format && options.afterstates().is_none() {
        open_rules = OpenRules::default();
    }
    Ok(Interpretation { policy, notes, guessed, open_rules })
}

fn interpret_afterstates(
    game: &dyn TableGame,
    entries: &Entries,
    mut loading: TableLoading,
) -> Result<Interpretation, Remark> {
    let (moves, guess) = afterstates::values_of_moves(game, entries, loading.table.role)?;
    (loading.table.role, loading.table.cells) = (None, None);
    let mut read = interpret(game, &moves, loading, &|_| Ok(None))?;
    if let Some((role, words)) = guess {
        read.guessed.role = Some(role);
        read.notes.insert(0, Remark::on_file(format!("read as: {words}")));
    }
    Ok(read)
}

/// Numbers with no name are weights if they add up to 1 in every position, and else values. Whole
/// numbers that are never negative could be either, since some learners count beads. So could
/// numbers that add up to nearly 1, as rounded chances do.
fn guess_kind(rows: &Rows) -> Result<NumberKind, Remark> {
    let all = || rows.positions.values();
    if all().any(PositionRows::has_negative_number) {
        return Ok(NumberKind::Value);
    }
    let adds_up_to_one = |rows: &PositionRows| (rows.sum() - 1.0).abs() < 0.02;
    if all().all(adds_up_to_one) {
        return Ok(NumberKind::Weight);
    }
    let may_be_rounded = |rows: &PositionRows| (rows.sum() - 1.0).abs() < 0.25;
    let could_be_weights = all().all(PositionRows::are_all_whole)
        || all().all(|rows| may_be_rounded(rows) || rows.sum() == 0.0);
    match all().find(|rows| could_be_weights && rows.has_unequal_positive_numbers()) {
        None => Ok(NumberKind::Value),
        Some(rows) => Err(Remark::on_line(
            rows.first_line,
            "the numbers may be values or weights; give --numbers values if the highest is played, \
             or --numbers weights if moves are drawn in proportion",
        )),
    }
}

/// The boards of a learner that always has the second mark also fit the usual reading, which would
/// have it pass over its wins. Its values give that away: they are highest on the other's wins.
fn check_side(game: &dyn TableGame, rows: &Rows, first: Symbol) -> Result<(), Remark> {
    let (mut own_wins, mut opponents_wins) = (0, 0);
    for rows in rows.positions.values() {
        let [best] = rows.best_moves(None)[..] else { continue };
        match game.is_opponents_win(rows.position, best) {
            Some(true) => opponents_wins += 1,
            Some(false) => own_wins += 1,
            None => {}
        }
    }
    if opponents_wins < FEWEST_TELLING_POSITIONS || opponents_wins < 4 * own_wins {
        return Ok(());
    }
    Err(Remark::on_file(format!(
        "the boards fit {first} moving first, but where both marks could win the values favour the \
         other mark's win; give --mover with that mark if the learner always has it, or else \
         --first-mark {first}"
    )))
}

fn note_on_skipped(
    game: &dyn TableGame,
    entries: &Entries,
    positions: &Positions,
    skipped: u64,
) -> Option<Remark> {
    if skipped == 0 {
        return None;
    }
    let noun = if matches!(entries.form, Form::Wide | Form::List) { "number" } else { "row" };
    let mut text = format!("skipped {} for {}", counted(skipped, noun), game.skipped_rows());
    if positions.read.impossible > 0 {
        text += &format!(
            ", and for {} that this reading rules out",
            counted(positions.read.impossible, "position")
        );
    }
    Some(Remark::on_file(text))
}
