//! The colours, lettering and frame that all charts share.

use std::io;

use askama::Template;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::text::squeezed;

// Okabe and Ito's blue and orange, which stay apart in every common kind of colour blindness.
pub(super) const BLUE: RGBColor = RGBColor(0x00, 0x72, 0xb2);
pub(super) const ORANGE: RGBColor = RGBColor(0xe6, 0x9f, 0x00);
pub(super) const GREY: RGBColor = RGBColor(0xd0, 0xd4, 0xd9);
pub(super) const INK: RGBColor = RGBColor(0x1c, 0x23, 0x2b);

/// Narrow enough that a phone, which shrinks a chart to about 330 pixels, keeps its text readable.
pub(super) const WIDTH: u32 = 400;
pub(super) const MARGIN: i32 = 10;

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(super) type Drawn = Result<(), DrawingAreaErrorKind<io::Error>>;

/// Gives the drawing a title and a description, for those who cannot see it.
#[derive(Template)]
#[template(path = "report/chart.svg", escape = "html")]
struct Chart<'a> {
    size: (u32, u32),
    title: &'a str,
    description: &'a str,
    shapes: &'a str,
    /// Plotters has escaped all the text in it.
    drawing: &'a str,
}

/// A chart under its title.
pub(super) fn svg(
    size: (u32, u32),
    title_and_description: [&str; 2],
    draw: impl FnOnce(&Area) -> Drawn,
) -> io::Result<String> {
    svg_over("", size, title_and_description, draw)
}

/// The same, drawn over `shapes`, which is SVG with no user's text in it.
pub(super) fn svg_over(
    shapes: &str,
    size: (u32, u32),
    [title, description]: [&str; 2],
    draw: impl FnOnce(&Area) -> Drawn,
) -> io::Result<String> {
    let mut drawing = String::new();
    let area = SVGBackend::with_string(&mut drawing, size).into_drawing_area();
    let heading = lettering(16, FontStyle::Bold, HPos::Left);
    area.draw_text(title, &heading, (MARGIN, 18)).map_err(io::Error::other)?;
    draw(&area).map_err(io::Error::other)?;
    drop(area);
    let inside = drawing.split_once('\n').map_or("", |(_, rest)| rest);
    let drawing = inside.trim_end().trim_end_matches("</svg>").trim_end();
    Chart { size, title, description, shapes, drawing }.render().map_err(io::Error::other)
}

/// Text of this many pixels, centred on its line.
fn lettering(pixels: u32, weight: FontStyle, align: HPos) -> TextStyle<'static> {
    // Plotters divides every font size by this.
    const SHRINKAGE: f64 = 1.24;
    let font = FontDesc::new(FontFamily::SansSerif, f64::from(pixels) * SHRINKAGE, weight);
    font.color(&INK).pos(Pos::new(align, VPos::Center))
}

pub(super) fn plain(align: HPos) -> TextStyle<'static> {
    lettering(14, FontStyle::Normal, align)
}

/// About how many pixels [`plain`] text takes. The font is the reader's, so this errs wide.
pub(super) fn text_width(text: &str) -> i32 {
    let width = |symbol: char| match symbol {
        'f' | 'i' | 'j' | 'l' | 'r' | 't' | ' ' | ',' | '-' | '.' | ':' => 5,
        'm' | 'w' | '%' | '&' => 12,
        'M' | 'W' | '@' => 14,
        'A'..='Z' => 11,
        _ if symbol.is_ascii() => 8,
        _ => 14,
    };
    text.chars().map(width).sum()
}

/// As much of a label's two ends as fits in so many pixels.
pub(super) fn fitted(label: &str, pixels: i32) -> String {
    let mut columns = pixels as usize / 5;
    while columns > 1 && text_width(&squeezed(label, columns)) > pixels {
        columns -= 1;
    }
    squeezed(label, columns)
}

/// A rate in percent, with no sign and always with so many decimals, so that the figures of a
/// chart can be compared. Only never and always are written as 0 and 100.
pub(super) fn percent_figure(decimals: usize, rate: f64) -> String {
    let (percent, step) = (100.0 * rate, 1.0 / f64::from(10u32.pow(decimals as u32)));
    if percent > 0.0 && percent <= step / 2.0 {
        format!("<{step:.decimals$}")
    } else if percent < 100.0 && percent >= 100.0 - step / 2.0 {
        format!(">{:.decimals$}", 100.0 - step)
    } else {
        format!("{percent:.decimals$}")
    }
}

/// `46.7%`, as charts and the sentences beside them give a rate.
pub(in crate::report) fn percent_in_chart(rate: f64) -> String {
    percent_figure(1, rate) + "%"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_have_equal_decimals_and_never_round_to_a_certainty() {
        let rates = [0.0, 0.0004, 0.967, 0.9989, 0.99944, 0.9996, 1.0];
        let tenths = ["0.0", "<0.1", "96.7", "99.9", "99.9", ">99.9", "100.0"];
        assert_eq!(rates.map(|rate| percent_figure(1, rate)), tenths);
        let wholes = ["0", "<1", "97", ">99", ">99", ">99", "100"];
        assert_eq!(rates.map(|rate| percent_figure(0, rate)), wholes);
    }
}
