//! Tiles in rows, each coloured by a game value: the cells of a board, a list of moves, or a strip of heaps.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::drawing::{
    BLUE, Chart, GREY, INK, MARGIN, ORANGE, WIDE, Words, ink_on, lettering, plain, text_width,
};
use super::legend::Legend;
use crate::core::game::Value;

const KEYS: [(Value, &str, RGBColor); 3] =
    [(Value::Win, "wins", BLUE), (Value::Draw, "draws", GREY), (Value::Loss, "loses", ORANGE)];
const GAP: i32 = 4;

pub(super) struct Tile {
    pub name: String,
    /// A second line, or nothing.
    pub remark: String,
    /// `None` for a cell that is taken.
    pub value: Option<Value>,
    pub is_framed: bool,
}

/// The legend says that `subject` wins or loses. With no `columns`, there are as many as fit.
pub(super) fn tiles(
    words: Words,
    subject: &str,
    tiles: &[Tile],
    columns: Option<usize>,
) -> io::Result<Chart> {
    let widest = tiles
        .iter()
        .map(|tile| text_width(&tile.name).max(text_width(&tile.remark)))
        .max()
        .unwrap_or(0);
    let has_remarks = tiles.iter().any(|tile| !tile.remark.is_empty());
    let (width, height) = match columns {
        Some(_) => ((widest + 16).max(64), 64),
        None => ((widest + 12).max(28), if has_remarks { 48 } else { 30 }),
    };
    let fit = (WIDE - 2 * MARGIN) / width;
    let columns =
        columns.map_or(if fit > 5 { fit / 5 * 5 } else { fit.max(1) }, |columns| columns as i32);
    let full_width = WIDE.max(2 * MARGIN + columns * width);

    let keys = Vec::from_iter(
        KEYS.iter().filter(|(value, ..)| tiles.iter().any(|tile| tile.value == Some(*value))),
    );
    let names = Vec::from_iter(keys.iter().map(|(_, verb, _)| format!("{subject} {verb}")));
    let legend = Legend::new(names.iter().map(String::as_str), full_width);
    let rows = tiles.len().div_ceil(columns as usize) as i32;
    Chart::new(words, (full_width, legend.height() + rows * height + MARGIN), |area| {
        legend.draw_squares(area, &Vec::from_iter(keys.iter().map(|key| key.2)))?;
        for (index, tile) in (0..).zip(tiles) {
            let (left, top) =
                (MARGIN + width * (index % columns), legend.height() + height * (index / columns));
            let corners = [(left, top), (left + width - GAP, top + height - GAP)];
            let colour =
                KEYS.iter().find(|key| tile.value == Some(key.0)).map_or(WHITE, |key| key.2);
            area.draw(&Rectangle::new(corners, colour.filled()))?;
            area.draw(&Rectangle::new(
                corners,
                if tile.is_framed { INK.stroke_width(3) } else { GREY.stroke_width(1) },
            ))?;
            let (x, y, ink) = (left + (width - GAP) / 2, top + (height - GAP) / 2, ink_on(colour));
            let size = if tile.value.is_none() { 28 } else { 14 };
            let lift = if tile.remark.is_empty() { 0 } else { 9 };
            area.draw_text(
                &tile.name,
                &lettering(size, FontStyle::Bold, HPos::Center).color(&ink),
                (x, y - lift),
            )?;
            if !tile.remark.is_empty() {
                area.draw_text(&tile.remark, &plain(HPos::Center).color(&ink), (x, y + lift))?;
            }
        }
        Ok(())
    })
}
