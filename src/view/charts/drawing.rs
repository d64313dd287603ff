//! The colours, lettering and frame that all charts share.

use std::io;

use askama::Template;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::core::text::join;
use crate::text::squeezed;

// Okabe and Ito's blue and orange, which stay apart in every common kind of colour blindness.
pub(crate) const BLUE: RGBColor = RGBColor(0x00, 0x72, 0xb2);
pub(crate) const ORANGE: RGBColor = RGBColor(0xe6, 0x9f, 0x00);
pub(crate) const GREY: RGBColor = RGBColor(0xd0, 0xd4, 0xd9);
/// An even score, or the least of something.
pub(crate) const PALE: RGBColor = RGBColor(0xf0, 0xf2, 0xf4);
pub(crate) const INK: RGBColor = RGBColor(0x1c, 0x23, 0x2b);

/// Narrow enough that a phone, which shrinks a chart to about 330 pixels, keeps its text readable.
pub(crate) const WIDTH: u32 = 400;
/// For a chart that goes into a document of its own.
pub(super) const WIDE: i32 = 600;
pub(crate) const MARGIN: i32 = 10;

pub(crate) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(crate) type Drawn = Result<(), DrawingAreaErrorKind<io::Error>>;

/// Gives the drawing a title and a description, for those who cannot see it.
#[derive(Clone, Template)]
#[template(path = "view/chart.svg", escape = "html")]
pub(crate) struct Chart {
    size: (u32, u32),
    pub title: String,
    description: String,
    /// SVG with no user's text in it, over which the rest is drawn.
    pub(super) shapes: String,
    /// Plotters has escaped all the text in it.
    drawing: String,
}

/// The words over a chart, and those for a reader who cannot see it.
#[derive(Clone, Default)]
pub(crate) struct Words {
    pub title: String,
    pub subtitle: String,
    pub description: String,
}

const TITLE_LINE: i32 = 22;
pub(super) const LINE: i32 = 19;

impl Words {
    pub fn new(title: impl Into<String>, subtitle: impl Into<String>) -> Self {
        let subtitle = subtitle.into();
        Self { title: title.into(), description: subtitle.clone(), subtitle }
    }

    fn lines(&self, width: i32) -> [Vec<String>; 2] {
        let room = width - 2 * MARGIN;
        // A title's letters are larger and bolder.
        [wrapped(&self.title, room * 7 / 8), wrapped(&self.subtitle, room)]
    }

    pub(super) fn height(&self, width: i32) -> i32 {
        let [title, subtitle] = self.lines(width);
        MARGIN + TITLE_LINE * title.len() as i32 + LINE * subtitle.len() as i32
    }
}

impl Chart {
    /// `draw` gets an area of this size, under the words.
    pub fn new(
        words: Words,
        (width, height): (i32, i32),
        draw: impl FnOnce(&Area) -> Drawn,
    ) -> io::Result<Self> {
        let (top, [title, subtitle]) = (words.height(width), words.lines(width));
        let (mut drawing, size) = (String::new(), (width as u32, (top + height) as u32));
        let area = SVGBackend::with_string(&mut drawing, size).into_drawing_area();
        let draw_all = || {
            for (index, line) in (0..).zip(&title) {
                area.draw_text(
                    line,
                    &lettering(16, FontStyle::Bold, HPos::Left),
                    (MARGIN, 18 + TITLE_LINE * index),
                )?;
            }
            write_lines(&area, &subtitle, (MARGIN, top - LINE * subtitle.len() as i32))?;
            draw(&area.margin(top, 0, 0, 0))
        };
        draw_all().map_err(io::Error::other)?;
        drop(area);
        let inside = drawing.split_once('\n').map_or("", |(_, rest)| rest);
        let drawing = inside.trim_end().trim_end_matches("</svg>").trim_end().to_owned();
        Ok(Self {
            size,
            title: words.title,
            description: words.description,
            shapes: String::new(),
            drawing,
        })
    }

    /// One picture, with each of these under the one before. There must be at least one.
    pub fn stacked(charts: &[Self]) -> String {
        if let [only] = charts {
            return only.to_string();
        }
        let (mut drawing, mut size) = (String::new(), (0, 0));
        for chart in charts {
            drawing += &format!("<g transform=\"translate(0 {})\">\n{chart}\n</g>\n", size.1);
            size = (size.0.max(chart.size.0), size.1 + chart.size.1 + MARGIN as u32);
        }
        let description = join(charts.iter().map(|chart| &chart.title), "; ");
        Self { size, title: charts[0].title.clone(), description, shapes: String::new(), drawing }
            .to_string()
    }
}

/// A chart whose title has one line. `draw` gets the whole picture, the title's room too.
pub(crate) fn svg(
    (width, height): (u32, u32),
    [title, description]: [&str; 2],
    draw: impl FnOnce(&Area) -> Drawn,
) -> io::Result<String> {
    let words = Words { description: description.to_owned(), ..Words::default() };
    let chart = Chart::new(words, (width as i32, height as i32 - MARGIN), |area| {
        let whole = area.margin(-MARGIN, 0, 0, 0);
        whole.draw_text(title, &lettering(16, FontStyle::Bold, HPos::Left), (MARGIN, 18))?;
        draw(&whole)
    })?;
    Ok(Chart { title: title.to_owned(), ..chart }.to_string())
}

/// The lines that a text needs in so many pixels. A word that is too long is broken.
pub(super) fn wrapped(text: &str, pixels: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if text_width(line) + text_width(word) + text_width(" ") <= pixels => {
                *line += &format!(" {word}")
            }
            _ => {
                let mut line = String::new();
                for symbol in word.chars() {
                    if text_width(&format!("{line}{symbol}")) > pixels {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(symbol);
                }
                lines.push(line);
            }
        }
    }
    lines
}

pub(super) fn write_lines(area: &Area, lines: &[String], (left, top): (i32, i32)) -> Drawn {
    for (index, line) in (0..).zip(lines) {
        area.draw_text(line, &plain(HPos::Left), (left, top + LINE * index + LINE / 2))?;
    }
    Ok(())
}

/// White on a dark colour, and black on a light one.
pub(super) fn ink_on(RGBColor(red, green, blue): RGBColor) -> RGBColor {
    let brightness = 0.3 * f64::from(red) + 0.6 * f64::from(green) + 0.1 * f64::from(blue);
    if brightness < 120.0 { WHITE } else { INK }
}

/// Text of this many pixels, centred on its line.
pub(super) fn lettering(pixels: u32, weight: FontStyle, align: HPos) -> TextStyle<'static> {
    // Plotters divides every font size by this.
    const SHRINKAGE: f64 = 1.24;
    let font = FontDesc::new(FontFamily::SansSerif, f64::from(pixels) * SHRINKAGE, weight);
    font.color(&INK).pos(Pos::new(align, VPos::Center))
}

pub(crate) fn plain(align: HPos) -> TextStyle<'static> {
    lettering(14, FontStyle::Normal, align)
}

/// About how many pixels [`plain`] text takes. The font is the reader's, so this errs wide.
pub(crate) fn text_width(text: &str) -> i32 {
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
pub(crate) fn fitted(label: &str, pixels: i32) -> String {
    let mut columns = pixels as usize / 5;
    while columns > 1 && text_width(&squeezed(label, columns)) > pixels {
        columns -= 1;
    }
    squeezed(label, columns)
}

/// A rate in percent, with no sign and always with so many decimals, so that the figures of a
/// chart can be compared. Only never and always are written as 0 and 100.
pub(crate) fn percent_figure(decimals: usize, rate: f64) -> String {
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
pub(crate) fn percent_in_chart(rate: f64) -> String {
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
