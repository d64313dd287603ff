//! From a sheet's rows to a strategy.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::Remark;
use super::convention::Convention;
use super::sheet::{Measure, Row, Sheet};
use crate::game::Move;
use crate::players::IllegalMoves;
use crate::players::Written;
use crate::strategy::{Table, Weights};
use crate::text::decimal::{Decimal, MOST_DIGITS};
use crate::text::{counted, quoted};

/// The rows of one position: each move's number, and the line that gave it.
struct Group<G: Written> {
    position: G::Position,
    moves: BTreeMap<Move, (Decimal, usize)>,
}

struct Reader<'a, G: Written> {
    sheet: &'a Sheet<'a>,
    convention: Convention,
    groups: BTreeMap<u64, Group<G>>,
    first_illegal: Option<Remark>,
    /// The first illegal move of a Q-table, in a game that was not over.
    first_skipped: Option<Remark>,
    /// Whether every move so far would be legal, had the author made the game's usual slip.
    slip_fits: bool,
    skipped: u64,
}

/// The table, and any notes on it.
pub(super) fn table_of<G: Written>(
    sheet: &Sheet,
    illegal_moves: IllegalMoves,
) -> Result<(Table<G>, Vec<Remark>), Remark> {
    let mut reader = Reader::<G> {
        sheet,
        convention: Convention::of(sheet)?,
        groups: BTreeMap::new(),
        first_illegal: None,
        first_skipped: None,
        slip_fits: true,
        skipped: 0,
    };
    sheet.each_row(|row| reader.read(row).map_err(|text| Remark::on_line(row.line, text)))?;
    reader.refuse_unexplained_numbers()?;

    let advised = |it: Remark| Remark { text: format!("{}; {}", it.text, G::SLIP.advice), ..it };
    // Skipping would turn a Q-table of marbles left into another strategy, with no other sign.
    if let Some(skipped) = reader.first_skipped.take().filter(|_| G::HAS_HEAPS && reader.slip_fits)
    {
        return Err(advised(skipped));
    }
    let mut notes = Vec::new();
    if let Some(illegal) = reader.first_illegal.take() {
        let illegal = if reader.slip_fits { advised(illegal) } else { illegal };
        match illegal_moves {
            IllegalMoves::Refuse => return Err(illegal),
            IllegalMoves::Keep => notes.push(illegal),
        }
    }
    if reader.groups.is_empty() {
        return Err(Remark::on_file("has no row with a move; add one for each position"));
    }
    if reader.skipped > 0 {
        let rows = counted(reader.skipped, "row");
        notes.push(Remark::on_file(format!("skipped {rows} for {}", G::UNPLAYABLE)));
    }
    let mut table = Table::new();
    for group in reader.groups.values() {
        table.insert(group.position, group.weights(reader.measure())?);
    }
    Ok((table, notes))
}

impl<G: Written> Reader<'_, G> {
    fn measure(&self) -> Option<Measure> {
        self.sheet.measure.map(|(_, measure)| measure)
    }

    fn read(&mut self, row: &Row) -> Result<(), String> {
        let is_q_table = self.measure() == Some(Measure::Value);
        let column = self.sheet.position;
        let position = G::read_position(row.position(column), || self.whole(row, column));
        // A learner's Nim games go on to a heap of 0.
        let is_over = match position {
            Ok(position) => G::ended(position).is_some(),
            Err(_) => G::HAS_HEAPS && self.whole(row, column) == Ok(0),
        };
        if is_q_table && is_over {
            self.skipped += 1;
            return Ok(());
        }
        let position = position?;
        let chosen = Move::offered(self.whole(row, self.sheet.chosen)?);
        let legal = G::play(position, chosen).is_some();

        let is_playable = G::ended(position).is_none();
        let fits_slip = !is_playable || G::SLIP.explains(position, chosen);

        // A learner keeps a value for every move, legal or not.
        if !legal && (is_q_table && G::is_move(chosen) || G::goes_without_saying(position, chosen))
        {
            self.skipped += 1;
            self.slip_fits &= fits_slip;
            if is_playable && self.first_skipped.is_none() {
                self.first_skipped =
                    Some(Remark::on_line(row.line, G::why_illegal(position, chosen)));
            }
            return Ok(());
        }
        if !legal && is_q_table {
            let why = G::why_illegal(position, chosen);
            return Err(format!(
                "{why}; if moves count from 0, add 1 to each, or else remove the row"
            ));
        }
        let number = self.number(row)?;
        if is_q_table || number.digits != IBig::ZERO {
            self.slip_fits &= fits_slip;
            if !legal && self.first_illegal.is_none() {
                self.first_illegal =
                    Some(Remark::on_line(row.line, G::why_illegal(position, chosen)));
            }
        }
        self.add(position, chosen, number, row.line)
    }

    fn whole(&self, row: &Row, column: usize) -> Result<i64, String> {
        let (name, text) = (&self.sheet.names[column], row.cell(column));
        if text.is_empty() {
            return Err(format!("the {name} is empty; fill it in, or remove the row"));
        }
        let number = Decimal::is_number(text).then(|| self.convention.parse(text)).transpose();
        let number = number.map_err(|why| format!("the {name} {why}"))?;
        number.and_then(|number| number.whole()).ok_or_else(|| {
            format!("the {name} {} is not a whole number of up to 18 digits", quoted(text))
        })
    }

    fn number(&self, row: &Row) -> Result<Decimal, String> {
        let Some((column, measure)) = self.sheet.measure else { return Ok(Decimal::ONE) };
        let (name, text) = (&self.sheet.names[column], row.cell(column));
        if text.is_empty() {
            return Err(format!("the {name} is empty; write a number, or remove the row"));
        }
        let number = self.convention.parse(text).map_err(|why| format!("the {name} {why}"))?;
        if measure == Measure::Weight && number.digits < IBig::ZERO {
            return Err(format!(
                "the {name} {} is negative; write 0 for never, or name the column value if the \
                 highest number should win",
                quoted(text)
            ));
        }
        Ok(number)
    }

    fn add(
        &mut self,
        position: G::Position,
        chosen: Move,
        number: Decimal,
        line: usize,
    ) -> Result<(), String> {
        let group = self.groups.entry(G::code(position));
        let group = group.or_insert_with(|| Group { position, moves: BTreeMap::new() });
        match group.moves.entry(chosen) {
            Entry::Vacant(entry) => _ = entry.insert((number, line)),
            Entry::Occupied(entry) if entry.get().0 == number => {}
            Entry::Occupied(entry) => {
                return Err(format!(
                    "this row contradicts line {}, which gives move {chosen} in position \
                     {position} another number; keep one of them",
                    entry.get().1
                ));
            }
        }
        Ok(())
    }

    /// With several moves for a position, numbers in an unknown column may be meant to choose.
    fn refuse_unexplained_numbers(&self) -> Result<(), Remark> {
        if self.measure().is_some() || self.groups.values().all(|group| group.moves.len() == 1) {
            return Ok(());
        }
        let others: Vec<usize> = self.sheet.other_columns().collect();
        self.sheet.each_row(|row| {
            let mut present = others.iter().take_while(|&&column| column < row.width());
            match present.find(|&&column| Decimal::is_number(row.cell(column))) {
                None => Ok(()),
                Some(&column) => Err(Remark::on_line(
                    row.line,
                    format!(
                        "column {} holds numbers, such as {}, and some positions have several \
                         rows; name it weight (a weighted choice) or value (the highest wins), or \
                         remove it",
                        quoted(&self.sheet.names[column]),
                        quoted(row.cell(column))
                    ),
                )),
            }
        })
    }
}

impl<G: Written> Group<G> {
    fn weights(&self, measure: Option<Measure>) -> Result<Weights, Remark> {
        let unit = self.moves.values().map(|(number, _)| number.exponent).min().unwrap_or(0);
        let numbers: Vec<IBig> = self.moves.values().map(|(it, _)| it.in_units_of(unit)).collect();
        let highest = numbers.iter().max().cloned().unwrap_or_default();
        if measure == Some(Measure::Weight) {
            self.check_weights(&highest)?;
        }
        let weight = |number: IBig| match measure {
            Some(Measure::Value) => UBig::from(u8::from(number == highest)),
            _ => number.unsigned_abs(),
        };
        let weights = self.moves.keys().copied().zip(numbers.into_iter().map(weight));
        Ok(Weights::from_sorted(weights.collect()))
    }

    /// `highest` is in the unit that makes all the weights whole, which is how `export` writes them.
    fn check_weights(&self, highest: &IBig) -> Result<(), Remark> {
        let position = self.position;
        let fault = if *highest == IBig::ZERO {
            format!("every weight for position {position} is zero; give one move more")
        } else if highest.to_string().len() > MOST_DIGITS {
            format!(
                "the weights for position {position} span over {MOST_DIGITS} digits; round them"
            )
        } else {
            return Ok(());
        };
        Err(Remark { line: self.moves.values().map(|(_, line)| *line).min(), text: fault })
    }
}
