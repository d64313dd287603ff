//! Gathers the legal moves and their numbers for each position, and judges the illegal ones.

use std::collections::BTreeMap;

use super::choice::PositionRows;
use super::entries::{Entries, Entry};
use super::games::TableGame;
use super::moves::MoveReader;
use super::number::{Number, is_minus_infinity};
use super::positions::Positions;
use super::remark::Remark;
use crate::core::any_game::Position;
use crate::core::game::Move;
use crate::kits::Spelling;
use crate::players::misreadings::{Misreading, flags_allowing};

pub(super) struct Rows<'a> {
    game: &'a dyn TableGame,
    entries: &'a Entries,
    /// By the position's code.
    pub positions: BTreeMap<u64, PositionRows<'a>>,
    /// The first illegal move that the table would play.
    first_illegal: Option<Remark>,
    /// The first illegal move that a Q-table gives a finite value, in a game that is not over.
    first_skipped: Option<Remark>,
    /// Each move that the author has not ruled out, to tell why some are illegal. Only a table that
    /// has such a move is worth this memory.
    offered: Option<Vec<(Position, Move)>>,
    pub skipped: u64,
}

impl<'a> Rows<'a> {
    pub fn gather(
        game: &'a dyn TableGame,
        entries: &'a Entries,
        positions: &Positions,
        moves: &MoveReader,
    ) -> Result<Self, Remark> {
        let rows = Self::read(game, entries, positions, moves, None)?;
        if rows.first_illegal.is_none() && rows.first_skipped.is_none() {
            return Ok(rows);
        }
        drop(rows);
        Self::read(game, entries, positions, moves, Some(Vec::new()))
    }

    fn read(
        game: &'a dyn TableGame,
        entries: &'a Entries,
        positions: &Positions,
        moves: &MoveReader,
        offered: Option<Vec<(Position, Move)>>,
    ) -> Result<Self, Remark> {
        let mut rows = Self {
            game,
            entries,
            positions: BTreeMap::new(),
            first_illegal: None,
            first_skipped: None,
            offered,
            skipped: 0,
        };
        let skips_finished_games = entries.lists_illegal_moves() || !positions.is_own_format;
        for (record, &position) in entries.records.iter().zip(&positions.read.positions) {
            let position = match position {
                Some(position) if !skips_finished_games || position.ended().is_none() => position,
                _ => {
                    rows.skipped += record.entries.len() as u64;
                    continue;
                }
            };
            for entry in entries.of(record).iter().filter(|entry| !entries.is_gap(entry)) {
                let on_its_line = |text| Remark::on_line(entry.line as usize, text);
                if let Some(chosen) = moves.read(position, entry).map_err(on_its_line)? {
                    rows.add(position, chosen, entry).map_err(on_its_line)?;
                }
            }
        }
        for of_position in rows.positions.values_mut() {
            of_position.put_in_order(game)?;
        }
        Ok(rows)
    }

    fn add(&mut self, position: Position, chosen: Move, entry: &'a Entry) -> Result<(), String> {
        let line = entry.line as usize;
        if self.game.is_implied(position, chosen) {
            self.skipped += 1;
            return Ok(());
        }
        let lists_illegal_moves = self.entries.lists_illegal_moves();
        let is_legal = position.play(chosen).is_some();
        if lists_illegal_moves && !is_legal {
            return self.skip_illegal_move(position, chosen, entry);
        }

        let number = self.entries.number(entry)?;
        // A move that the author has ruled out says nothing about how moves are numbered.
        let ruled_out = if lists_illegal_moves { Number::MinusInfinity } else { Number::ZERO };
        if number != ruled_out {
            self.note_offer(position, chosen);
            if !is_legal && self.first_illegal.is_none() {
                let why = self.game.kit().why_illegal(position, chosen);
                self.first_illegal = Some(Remark::on_line(line, why));
            }
        }
        let rows = self.positions.entry(position.code());
        rows.or_insert_with(|| PositionRows::new(self.entries, position, line)).add(chosen, entry);
        Ok(())
    }

    /// A learner keeps a value for every move of the game, legal in the position or not.
    fn skip_illegal_move(
        &mut self,
        position: Position,
        chosen: Move,
        entry: &Entry,
    ) -> Result<(), String> {
        if !self.game.is_ever_legal(position, chosen) {
            let why = self.game.kit().why_illegal(position, chosen);
            return Err(format!(
                "{why}; if moves count from 0, give --cells 0, or else remove the row"
            ));
        }
        self.skipped += 1;
        if !is_minus_infinity(self.entries.text(entry.number)) {
            self.note_offer(position, chosen);
            if self.first_skipped.is_none() {
                let why = self.game.kit().why_illegal(position, chosen);
                self.first_skipped = Some(Remark::on_line(entry.line as usize, why));
            }
        }
        Ok(())
    }

    fn note_offer(&mut self, position: Position, chosen: Move) {
        if let Some(offered) = &mut self.offered
            && position.ended().is_none()
        {
            offered.push((position, chosen));
        }
    }

    /// Refuses the table for an illegal move or, where those are kept, gives a note.
    pub fn check_illegal_moves(
        &mut self,
        keeps_illegal_moves: bool,
    ) -> Result<Option<Remark>, Remark> {
        let Some(offered) = self.offered.take() else { return Ok(None) };
        let misreading = Misreading::of(self.game.kit()).filter(|misreading| {
            offered.iter().all(|&(position, chosen)| misreading.explains(position, chosen))
        });
        if let Some(misreading) = &misreading
            && self.game.skipping_hides_misreading()
            && let Some(mut skipped) = self.first_skipped.take()
        {
            skipped.text += &format!("; {}", misreading.advice);
            return Err(skipped);
        }
        let Some(mut illegal) = self.first_illegal.take() else { return Ok(None) };
        let mut may_be_misread = true;
        if let Some(misreading) = misreading {
            illegal.text += &format!("; {}", misreading.advice);
        } else if let Some(flags) = flags_allowing(self.game.kit(), &offered) {
            illegal.text += &format!("; if the table is for other rules, its moves fit {flags}");
        } else {
            // A 0 or a -1 may be a learner's word for no move, or a position's value.
            may_be_misread = offered.iter().any(|&(position, chosen)| {
                matches!(self.game.kit().spell_move(position, chosen), Spelling::Number(..=0))
            });
        }
        // A learner's table is not accused of what may be our own misreading.
        if !keeps_illegal_moves || may_be_misread && !self.entries.has_own_header {
            return Err(illegal);
        }
        Ok(Some(illegal))
    }
}
