//! Solves a board that is too large to list, by asking of each player whether it can force a line.
//!
//! The search takes a win, answers a threat, and tries the heaviest cells first. It stops early by the
//! theorem of Erdős and Selfridge. Give each line that is still open to the attacker the weight 2⁻ᵏ,
//! where k is the cells that it lacks. If the weights add up to less than 1 when the defender is to move,
//! the defender can spoil them all.

use super::board_rules::BoardRules;
use super::marks::Marks;
use super::symmetry::Symmetries;
use crate::core::error::Error;
use crate::core::exact::{Progress, Step, report};
use crate::core::game::{Rules, Value};

/// The most positions that one proof may visit. It is a count, so that every machine gives up alike.
pub(crate) const MOST_VISITS: u64 = 150_000_000;
const VISITS_PER_REPORT: u64 = 1 << 18;
/// The table has 2 to this power of entries, of 8 bytes each.
const TABLE_BITS: u32 = 22;
/// With more marks than this, symmetric boards are too rare to be worth looking for.
const MOST_MARKS_FOR_SYMMETRY: u32 = 10;
/// A weight of 1, in the units that weights are counted in.
const WHOLE: u64 = 1 << 25;

struct Proof<'a> {
    rules: &'a BoardRules,
    symmetries: Symmetries,
    /// Each entry is a question's key and then one bit, its answer. A newer one replaces an older.
    table: Vec<u64>,
    visits: u64,
    progress: Progress<'a>,
}

/// What one pass over the lines shows. In a set of cells, bit `n` stands for cell `n`.
struct Survey {
    /// The cells with which the attacker would complete a line, and those with which the defender would.
    completing: [u32; 2],
    /// That of the attacker's open lines.
    weight: u64,
}

/// What each legal move gives the player who makes it, in the order of the cells.
///
/// Fails with [`Error::TooLarge`] after [`MOST_VISITS`].
pub(crate) fn prove_moves(
    rules: &BoardRules,
    start: Marks,
    progress: Progress,
) -> Result<Vec<Value>, Error> {
    let mut proof = Proof {
        rules,
        symmetries: Symmetries::of(rules),
        table: vec![0; 1 << TABLE_BITS],
        visits: 0,
        progress,
    };
    report(Step::Begin(MOST_VISITS), progress)?;
    let mut values = Vec::new();
    for cell in rules.legal(start).iter() {
        let after = rules.play_unchecked(start, cell);
        let (own, other) = (after.of_last_mover(), after.of(after.to_move()));
        values.push(match rules.ended(after) {
            Some(result) => result.reversed(),
            None if proof.can_force(own, other, false)? => Value::Win,
            None if proof.can_force(other, own, true)? => Value::Loss,
            None => Value::Draw,
        });
    }
    Ok(values)
}

impl Proof<'_> {
    /// Whether the attacker can get a line before the defender does. Neither has one yet.
    fn can_force(
        &mut self,
        attacker: u32,
        defender: u32,
        attacker_moves: bool,
    ) -> Result<bool, Error> {
        self.count_visit()?;
        let Survey { completing, weight } = self.survey(attacker, defender);
        let (own, threats) = if attacker_moves {
            (completing[0], completing[1])
        } else {
            (completing[1], completing[0])
        };
        if own != 0 {
            return Ok(attacker_moves);
        }
        // The attacker's move can at most double the weight.
        if weight << u32::from(attacker_moves) < WHOLE {
            return Ok(false);
        }
        if threats.count_ones() > 1 {
            return Ok(!attacker_moves);
        }
        if threats != 0 {
            return self.after(attacker, defender, attacker_moves, threats);
        }

        let key = self.key(attacker, defender, attacker_moves);
        let entry = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - TABLE_BITS)) as usize;
        if self.table[entry] >> 1 == key {
            return Ok(self.table[entry] & 1 == 1);
        }
        // The mover gets its way if any one move gives it that.
        let mut answer = !attacker_moves;
        let mut weights = self.cell_weights(attacker, defender);
        while let Some(cell) = take_heaviest(&mut weights) {
            if self.after(attacker, defender, attacker_moves, 1 << cell)? == attacker_moves {
                answer = attacker_moves;
                break;
            }
        }
        self.table[entry] = key << 1 | u64::from(answer);
        Ok(answer)
    }

    /// The same question, once the mover has taken a cell that completes no line.
    fn after(
        &mut self,
        attacker: u32,
        defender: u32,
        attacker_moves: bool,
        cell: u32,
    ) -> Result<bool, Error> {
        if attacker_moves {
            self.can_force(attacker | cell, defender, false)
        } else {
            self.can_force(attacker, defender | cell, true)
        }
    }

    fn count_visit(&mut self) -> Result<(), Error> {
        self.visits += 1;
        if self.visits > MOST_VISITS {
            return Err(Error::TooLarge { limit: MOST_VISITS as usize });
        }
        if self.visits.is_multiple_of(VISITS_PER_REPORT) {
            report(Step::Done(VISITS_PER_REPORT), self.progress)
        } else {
            Ok(())
        }
    }

    fn survey(&self, attacker: u32, defender: u32) -> Survey {
        let mut survey = Survey { completing: [0; 2], weight: 0 };
        for line in self.rules.lines() {
            let (lacks, defender_lacks) = (line & !attacker, line & !defender);
            survey.weight += if line & defender == 0 { WHOLE >> lacks.count_ones() } else { 0 };
            survey.completing[0] |= if lacks & lacks.wrapping_sub(1) == 0 { lacks } else { 0 };
            survey.completing[1] |= if defender_lacks & defender_lacks.wrapping_sub(1) == 0 {
                defender_lacks
            } else {
                0
            };
        }
        survey.completing = survey.completing.map(|cells| cells & !(attacker | defender));
        survey
    }

    /// For each free cell, the weight of the attacker's open lines through it, and a little for each of
    /// the defender's. A cell in no open line gets 0: taking it is like passing, which never helps.
    fn cell_weights(&self, attacker: u32, defender: u32) -> [u64; 26] {
        let mut weights = [0; 26];
        for line in self.rules.lines() {
            let (mut cells, weight) = match (line & attacker == 0, line & defender == 0) {
                (_, true) => (line & !attacker, WHOLE >> (line & !attacker).count_ones()),
                (true, false) => {
                    (line & !defender, (WHOLE >> (line & !defender).count_ones() >> 2).max(1))
                }
                (false, false) => continue,
            };
            while cells != 0 {
                weights[cells.trailing_zeros() as usize] += weight;
                // Clears the lowest bit that is set.
                cells &= cells - 1;
            }
        }
        weights
    }

    /// A number for the question that is never 0, and is the same for symmetric boards with few marks.
    fn key(&self, attacker: u32, defender: u32, attacker_moves: bool) -> u64 {
        let mut code = u64::from(attacker >> 1) | u64::from(defender >> 1) << self.rules.cells();
        if code.count_ones() <= MOST_MARKS_FOR_SYMMETRY {
            code = self.symmetries.canonical(code);
        }
        (code << 1 | u64::from(attacker_moves)) + 1
    }
}

fn take_heaviest(weights: &mut [u64; 26]) -> Option<usize> {
    let (cell, weight) = weights.iter_mut().enumerate().max_by_key(|(_, weight)| **weight)?;
    if std::mem::take(weight) > 0 { Some(cell) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::dice::Stream;
    use crate::core::exact::UNWATCHED;
    use crate::core::game::{Solver, Variant};

    #[test]
    fn it_agrees_with_the_full_search_on_random_positions() {
        let mut dice = Stream { seed: 1, starts: 0 }.dice(0);
        for (rows, columns, line) in [
            (3, 3, 3),
            (3, 4, 3),
            (4, 4, 3),
            (4, 4, 4),
            (2, 6, 3),
            (1, 9, 2),
            (5, 5, 4),
            (4, 6, 4),
            (2, 2, 1),
        ] {
            let game = Variant::new(BoardRules::new(rows, columns, line).unwrap());
            let (rules, mut solver) = (game.rules(), Solver::<Variant<BoardRules>>::new());
            for _ in 0..12 {
                let mut marks = Marks::EMPTY;
                while rules.ended(marks).is_none() {
                    let legal = rules.legal(marks);
                    if (4..=10).contains(&legal.len()) {
                        let searched = legal
                            .iter()
                            .map(|cell| solver.value_of_move(game.position(marks), cell));
                        assert_eq!(
                            prove_moves(rules, marks, UNWATCHED).unwrap(),
                            Vec::from_iter(searched),
                            "{}",
                            game.position(marks)
                        );
                    }
                    marks = rules.play_unchecked(marks, legal.nth(dice.index(legal.len())));
                }
            }
        }
    }
}
