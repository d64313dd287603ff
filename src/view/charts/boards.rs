//! Positions side by side, with wrong moves and better ones marked: the moves of a game, or a list of mistakes.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::drawing::{
    Area, BLUE, Chart, Drawn, GREY, INK, LINE, MARGIN, ORANGE, WIDE, Words, ink_on, plain,
    text_width, wrapped, write_lines,
};
use super::legend::Legend;
use crate::core::any_game::{AnyGame, Position};
use crate::core::game::{Move, Turn};
use crate::kits::{BoardPicture, Kit};
use crate::view::text::{caption, some_moves};

const CELL: i32 = 28;
const MARBLE: i32 = 8;
/// A position with more marbles is shown only as a number.
const MOST_MARBLES: u32 = 130;
/// Of a longer game, only the last moves are shown.
const MOST_TURNS: usize = 60;

pub(super) struct Panel {
    pub heading: String,
    pub position: Position,
    /// The move that is made in the position, if any.
    pub played: Option<Move>,
    pub wrong: Vec<Move>,
    pub better: Vec<Move>,
    pub remarks: Vec<String>,
}

/// `better` gives the better moves at a turn that is a mistake.
pub(super) fn game(
    kit: &dyn Kit,
    mut words: Words,
    turns: &[Turn<AnyGame>],
    better: impl Fn(&Turn<AnyGame>) -> Option<Vec<Move>>,
) -> io::Result<Chart> {
    if turns.len() > MOST_TURNS {
        words.subtitle += &format!(" These are the last {MOST_TURNS} moves.");
    }
    let mut panels = Vec::new();
    for turn in &turns[turns.len().saturating_sub(MOST_TURNS)..] {
        let heading = format!("{}. {}", turn.ply, caption(kit, turn));
        let mut panel = Panel {
            heading,
            position: turn.position,
            played: Some(turn.chosen),
            wrong: Vec::new(),
            better: Vec::new(),
            remarks: Vec::new(),
        };
        if let Some(better) = better(turn) {
            let fault =
                if turn.position.play(turn.chosen).is_some() { "A mistake." } else { "Illegal." };
            panel.remarks = vec![
                fault.to_owned(),
                format!("Better: {}.", some_moves(kit, turn.position, &better)),
            ];
            (panel.wrong, panel.better) = (vec![turn.chosen], better);
        }
        panels.push(panel);
    }
    draw(kit, words, &panels, 96)
}

/// Each panel is at least so wide.
pub(super) fn draw(
    kit: &dyn Kit,
    words: Words,
    panels: &[Panel],
    least_width: i32,
) -> io::Result<Chart> {
    let widths = panels
        .iter()
        .map(|panel| text_width(&panel.heading).max(picture_size(kit, panel.position).0));
    let width = widths.max().unwrap_or(0).max(least_width) + 16;
    let full_width = WIDE.max(width + 2 * MARGIN);
    let remarks = |panel: &Panel| {
        Vec::from_iter(panel.remarks.iter().flat_map(|remark| wrapped(remark, width - 12)))
    };
    let height_of = |panel: &Panel| {
        LINE + picture_size(kit, panel.position).1 + LINE * remarks(panel).len() as i32 + 20
    };
    let rows = || {
        panels
            .chunks(((full_width - 2 * MARGIN) / width) as usize)
            .map(|row| (row, row.iter().map(height_of).max().unwrap_or(0)))
    };

    let is_board = kit.board(kit.largest_start()).is_some();
    let keys = [
        (
            if is_board { "the move" } else { "taken" },
            GREY,
            panels.iter().any(|panel| panel.played.is_some()),
        ),
        (
            "a wrong move",
            ORANGE,
            panels
                .iter()
                .any(|panel| !panel.wrong.is_empty() && (is_board || panel.played.is_some())),
        ),
        ("a better move", BLUE, is_board && panels.iter().any(|panel| !panel.better.is_empty())),
    ];
    let keys = Vec::from_iter(keys.into_iter().filter(|key| key.2));
    let legend = Legend::new(keys.iter().map(|key| key.0), full_width);
    let height = legend.height() + rows().map(|(_, height)| height).sum::<i32>() + MARGIN;

    Chart::new(words, (full_width, height), |area| {
        legend.draw_squares(area, &Vec::from_iter(keys.iter().map(|key| key.1)))?;
        let mut top = legend.height() + 4;
        for (row, height) in rows() {
            for (column, panel) in (0..).zip(row) {
                let (left, below) = (MARGIN + column * width, top + LINE + 4);
                area.draw_text(&panel.heading, &plain(HPos::Left), (left, top + LINE / 2))?;
                match kit.board(panel.position) {
                    Some(board) => draw_board(area, &board, panel, (left, below))?,
                    None => draw_marbles(area, kit, panel, (left, below))?,
                }
                write_lines(
                    area,
                    &remarks(panel),
                    (left, below + picture_size(kit, panel.position).1 + 4),
                )?;
            }
            top += height;
        }
        Ok(())
    })
}

/// The piles, if their marbles are few enough to draw.
fn drawn_piles(kit: &dyn Kit, position: Position) -> Vec<u32> {
    let piles = kit.piles(position);
    if piles.iter().sum::<u32>() <= MOST_MARBLES { piles } else { Vec::new() }
}

/// A pile has rows of ten marbles, and a gap under it.
fn pile_height(marbles: u32) -> i32 {
    MARBLE * marbles.div_ceil(10).max(1) as i32 + 4
}

fn picture_size(kit: &dyn Kit, position: Position) -> (i32, i32) {
    match kit.board(position) {
        Some(board) => (CELL * board.columns as i32, CELL * board.rows().len() as i32),
        None => (10 * MARBLE, drawn_piles(kit, position).into_iter().map(pile_height).sum()),
    }
}

fn draw_board(area: &Area, board: &BoardPicture, panel: &Panel, (left, top): (i32, i32)) -> Drawn {
    for (index, cell) in (0..).zip(&board.cells) {
        let (x, y) = (
            left + CELL * (index % board.columns as i32),
            top + CELL * (index / board.columns as i32),
        );
        let chosen = Move::new(cell.number);
        let (is_played, is_wrong, is_better) = (
            panel.played == Some(chosen),
            panel.wrong.contains(&chosen),
            panel.better.contains(&chosen),
        );
        let colour = if is_wrong {
            ORANGE
        } else if is_better {
            BLUE
        } else if is_played {
            GREY
        } else {
            WHITE
        };
        let corners = [(x, y), (x + CELL, y + CELL)];
        area.draw(&Rectangle::new(corners, colour.filled()))?;
        area.draw(&Rectangle::new(corners, INK.mix(0.5)))?;
        let text = match cell.mark {
            Some(mark) => mark.to_string(),
            None if is_played => board.to_move.to_string(),
            None if is_wrong || is_better => cell.number.to_string(),
            None => continue,
        };
        area.draw_text(
            &text,
            &plain(HPos::Center).color(&ink_on(colour)),
            (x + CELL / 2, y + CELL / 2 + 1),
        )?;
    }
    Ok(())
}

fn draw_marbles(area: &Area, kit: &dyn Kit, panel: &Panel, (left, mut top): (i32, i32)) -> Drawn {
    let after =
        panel.played.and_then(|chosen| panel.position.play(chosen)).unwrap_or(panel.position);
    let taken = if panel.wrong.is_empty() { GREY } else { ORANGE };
    for (marbles, kept) in drawn_piles(kit, panel.position).into_iter().zip(kit.piles(after)) {
        for marble in 0..marbles as i32 {
            let middle = (left + MARBLE * (marble % 10) + 4, top + MARBLE * (marble / 10) + 4);
            area.draw(&Circle::new(
                middle,
                3,
                if marble < kept as i32 { INK } else { taken }.filled(),
            ))?;
        }
        top += pile_height(marbles);
    }
    Ok(())
}
