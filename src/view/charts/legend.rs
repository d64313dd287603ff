//! What each colour or mark of a chart stands for.

use plotters::prelude::*;

use super::drawing::{Area, Drawn, INK, LINE, MARGIN, text_width, wrapped, write_lines};

/// The room for a key's sign.
const SIGN: i32 = 22;

/// Each key's corner, and the lines of its name.
pub(super) struct Legend(Vec<((i32, i32), Vec<String>)>);

impl Legend {
    /// The keys stand side by side, as far as they fit.
    pub fn new<'a>(names: impl Iterator<Item = &'a str>, width: i32) -> Self {
        let (mut keys, mut left, mut top, mut bottom) = (Vec::new(), MARGIN, 4, 4);
        for name in names {
            let lines = wrapped(name, width - 2 * MARGIN - SIGN);
            let room = SIGN + text_width(name);
            if left > MARGIN && left + room > width - MARGIN {
                (left, top) = (MARGIN, bottom);
            }
            bottom = top + LINE * lines.len() as i32;
            keys.push(((left, top), lines));
            left += room + 16;
        }
        Self(keys)
    }

    pub fn height(&self) -> i32 {
        self.0.last().map_or(0, |((_, top), lines)| top + LINE * lines.len() as i32 + 6)
    }

    /// `draw_sign` is given a key's index, and the middle of its sign.
    pub fn draw(&self, area: &Area, draw_sign: impl Fn(usize, (i32, i32)) -> Drawn) -> Drawn {
        for (index, ((left, top), lines)) in self.0.iter().enumerate() {
            draw_sign(index, (left + 8, top + LINE / 2))?;
            write_lines(area, lines, (left + SIGN, *top))?;
        }
        Ok(())
    }

    /// With a square of its colour for each key.
    pub fn draw_squares(&self, area: &Area, colours: &[RGBColor]) -> Drawn {
        self.draw(area, |index, (x, y)| {
            let corners = [(x - 7, y - 7), (x + 7, y + 7)];
            area.draw(&Rectangle::new(corners, colours[index].filled()))?;
            area.draw(&Rectangle::new(corners, INK.mix(0.4)))
        })
    }
}
