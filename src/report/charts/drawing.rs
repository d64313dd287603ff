//! The colours, lettering and frame that all charts share.

use std::io;

use askama::Template;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

// Okabe and Ito's blue and orange, which stay apart in every common kind of colour blindness.
pub(super) const BLUE: RGBColor = RGBColor(0x00, 0x72, 0xb2);
pub(super) const ORANGE: RGBColor = RGBColor(0xe6, 0x9f, 0x00);
pub(super) const GREY: RGBColor = RGBColor(0xd0, 0xd4, 0xd9);
pub(super) const INK: RGBColor = RGBColor(0x1c, 0x23, 0x2b);

/// Narrow enough to stay legible on a phone, where the page puts one chart under another.
pub(super) const WIDTH: u32 = 520;

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(super) type Drawn = Result<(), DrawingAreaErrorKind<io::Error>>;

/// Gives the drawing a title and a description, for those who cannot see it.
#[derive(Template)]
#[template(path = "chart.svg", config = "src/report/askama.toml", escape = "html")]
struct Chart<'a> {
    size: (u32, u32),
    title: &'a str,
    description: &'a str,
    /// Plotters has escaped all the text in it.
    drawing: &'a str,
}

pub(super) fn svg(
    size: (u32, u32),
    [title, description]: [&str; 2],
    draw: impl FnOnce(&Area) -> Drawn,
) -> io::Result<String> {
    let mut drawing = String::new();
    let area = SVGBackend::with_string(&mut drawing, size).into_drawing_area();
    area.fill(&WHITE).and_then(|()| draw(&area)).map_err(io::Error::other)?;
    drop(area);
    let inside = drawing.split_once('\n').map_or("", |(_, rest)| rest);
    let drawing = inside.trim_end().trim_end_matches("</svg>").trim_end();
    Chart { size, title, description, drawing }.render().map_err(io::Error::other)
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

pub(super) fn heading() -> TextStyle<'static> {
    lettering(16, FontStyle::Bold, HPos::Left)
}
