//! `smart`'s chance to lose from each heap.
//!
//! The scale is logarithmic, so that one in ten and one in thousands both show. Zero has no place
//! on such a scale, so it gets a band of its own underneath.

use std::io;

use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::core::game::Outcome;
use crate::core::games::HeapRules;
use crate::core::simulate::Interval;
use crate::report::study::Report;
use crate::study::WinRates;
use crate::text::{grouped, list, percent_to, rarity};
use crate::view::charts::drawing::{
    Area, BLUE, Drawn, GREY, INK, ORANGE, WIDTH, plain, svg, text_width,
};

const HEIGHT: u32 = 400;
const PLOT_HEIGHT: u32 = 300;
/// The room for the labels of the vertical axis, and the margin on the other side.
const LEFT: u32 = 94;
const RIGHT: u32 = 14;

/// The scale reaches down to this power of ten at least.
const FEWEST_DECADES: f64 = 4.0;

/// The height that a label needs, to stay clear of the next point and of that one's label.
const LABEL_ROOM: i32 = 16;

/// Heaps that span more than this factor get a logarithmic axis too.
const WIDE_SPAN: f64 = 20.0;

type Plot<'a> = DrawingArea<SVGBackend<'a>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

type Place = (f64, f64);

struct Point {
    heap: u32,
    exact: f64,
    played: f64,
    interval: Interval,
}

/// Where heaps and chances go on the axes. `libm` gives the same logarithms on every machine.
struct Scale {
    heaps: [f64; 2],
    decades: f64,
}

impl Scale {
    fn x(&self, heap: f64) -> f64 {
        if self.is_wide() { libm::log2(heap) } else { heap }
    }

    fn is_wide(&self) -> bool {
        self.heaps[1] > WIDE_SPAN * self.heaps[0]
    }

    fn x_range(&self) -> std::ops::Range<f64> {
        let [low, high] = self.heaps.map(|heap| self.x(heap));
        let margin = ((high - low) * 0.04).max(if self.is_wide() { 0.0 } else { 1.0 });
        low - margin..high + margin
    }

    fn heap_ticks(&self) -> Vec<u32> {
        let [low, high] = self.heaps.map(|heap| heap as u32);
        let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500];
        let step = steps.into_iter().find(|step| (high - low) / step < 6).unwrap_or(1);
        let is_tick = |heap: &u32| {
            if self.is_wide() {
                [1, 3, 10, 30, 100, 300, 1_000].contains(heap)
            } else {
                heap.is_multiple_of(step)
            }
        };
        (low..=high).filter(is_tick).collect()
    }

    fn y(&self, chance: f64) -> f64 {
        libm::log10(chance).max(-self.decades)
    }

    fn place(&self, point: &Point) -> Place {
        (self.x(point.heap.into()), self.y(point.exact))
    }
}

pub(crate) fn loss_by_heap(report: &Report, opponent: &str) -> io::Result<String> {
    let points = |opponent| -> Vec<Point> {
        let rows = report.smart_against(opponent);
        rows.into_iter().map(|(heap, row)| point(heap.state::<HeapRules>(), row)).collect()
    };
    // Both opponents get the scale that the smaller chances need, so that they can be compared.
    let smallest = points("dumb")
        .iter()
        .map(|point| point.exact)
        .filter(|&chance| chance > 0.0)
        .fold(1.0, f64::min);
    let points = points(opponent);
    let scale = Scale {
        heaps: [points[0].heap, points[points.len() - 1].heap].map(f64::from),
        decades: (0.3 - libm::log10(smallest)).ceil().max(FEWEST_DECADES),
    };

    let title = format!("Chance that smart, moving first, loses to {opponent}");
    let possible: Vec<&Point> = points.iter().filter(|point| point.exact > 0.0).collect();
    let listed =
        possible.iter().map(|point| format!("{} from heap {}", rarity(point.exact), point.heap));
    let description = match possible.len() {
        0 => "It is zero from every heap.".to_owned(),
        _ => format!("It is {}, and zero from any other heap.", list(listed, "and")),
    };
    svg((WIDTH, HEIGHT), [&title, &description], |area| {
        legend(area)?;
        let (plot, band) = area.split_vertically(PLOT_HEIGHT);
        draw_chances(&plot, &scale, &possible)?;
        draw_zeros(&band, &scale, &points)
    })
}

fn point(heap: u32, row: &WinRates) -> Point {
    let loss = Outcome::SecondWins;
    let (played, interval) = (row.tally.rate(loss), row.tally.interval(loss));
    Point { heap, exact: row.exact(loss).unwrap_or(played), played, interval }
}

fn legend(area: &Area) -> Drawn {
    area.draw(&Circle::new((LEFT as i32, 46), 7, ORANGE.filled()))?;
    area.draw_text("exact", &plain(HPos::Left), (LEFT as i32 + 14, 46))?;
    area.draw(&ErrorBar::new_vertical(LEFT as i32 + 90, 37, 46, 55, BLUE.filled(), 7))?;
    area.draw_text("played, with its 95% interval", &plain(HPos::Left), (LEFT as i32 + 102, 46))
}

fn draw_chances(area: &Area, scale: &Scale, points: &[&Point]) -> Drawn {
    let mut builder = ChartBuilder::on(area);
    builder.margin_top(96).margin_bottom(8).margin_left(LEFT).margin_right(RIGHT);
    let chart = builder.build_cartesian_2d(scale.x_range(), -scale.decades..0.0)?;
    let (plot, xs) = (chart.plotting_area(), scale.x_range());

    for decade in (0..=scale.decades as u32).step_by((scale.decades as usize).div_ceil(7)) {
        let y = -f64::from(decade);
        plot.draw(&PathElement::new([(xs.start, y), (xs.end, y)], GREY))?;
        let label = match decade {
            0 => "always".to_owned(),
            1..=5 => format!("1 in {}", grouped(10u32.pow(decade))),
            _ => format!("1 in 1e{decade}"),
        };
        plot.draw(
            &(EmptyElement::at((xs.start, y)) + Text::new(label, (-8, 0), plain(HPos::Right))),
        )?;
    }
    for point in points {
        let at = scale.place(point);
        plot.draw(&Circle::new(at, 7, ORANGE.filled()))?;
        let [low, played, high] =
            [point.interval.low, point.played, point.interval.high].map(|chance| scale.y(chance));
        if point.played > 0.0 {
            plot.draw(&ErrorBar::new_vertical(at.0, low, played, high, BLUE.filled(), 7))?;
        } else {
            // No loss was seen, so the dot is in the band, and the interval runs down to it.
            plot.draw(&PathElement::new([(at.0, low), (at.0, high)], BLUE))?;
        }
    }
    // The labels come last, so that no interval strikes one through.
    for (index, point) in points.iter().enumerate() {
        let next = points.get(index + 1).map(|next| scale.place(next));
        // On a logarithmic axis the heaps are close together, so their labels take turns.
        let is_raised = scale.is_wide() && index % 2 == 1;
        label(plot, scale.place(point), next, point, is_raised)?;
    }
    Ok(())
}

/// Names a point: above it in the top line, and elsewhere on the side that has room.
fn label(plot: &Plot, at: Place, next: Option<Place>, point: &Point, is_raised: bool) -> Drawn {
    let origin = EmptyElement::at(at);
    if point.exact == 1.0 {
        let above = if is_raised { -32 } else { -18 };
        return plot
            .draw(&(origin + Text::new(point.heap.to_string(), (0, above), plain(HPos::Center))));
    }
    let text = format!("{}: {}", point.heap, short(point.exact));
    let width = text_width(&text);
    let (x, y) = plot.map_coordinate(&at);
    let has_room = x + 12 + width < WIDTH as i32;
    let (side, align) = if has_room { (1, HPos::Left) } else { (-1, HPos::Right) };
    let lift = next.map_or(0, |next| (plot.map_coordinate(&next).1 - y - LABEL_ROOM).min(0));
    // The backing keeps a line from striking the text through.
    let corners = [(10 * side, lift - 7), ((12 + width) * side, lift + 7)];
    let backing = Rectangle::new(corners, WHITE.filled());
    plot.draw(&(origin + backing + Text::new(text, (12 * side, lift), plain(align))))
}

fn short(chance: f64) -> String {
    if chance > 0.01 { percent_to(1, chance) } else { rarity(chance) }
}

fn draw_zeros(area: &Area, scale: &Scale, points: &[Point]) -> Drawn {
    let mut builder = ChartBuilder::on(area);
    builder.margin_top(14).margin_bottom(58).margin_left(LEFT).margin_right(RIGHT);
    let chart = builder.build_cartesian_2d(scale.x_range(), -1.0..1.0)?;
    let (band, xs) = (chart.plotting_area(), scale.x_range());
    band.fill(&GREY.mix(0.4))?;
    band.draw(
        &(EmptyElement::at((xs.start, 0.0)) + Text::new("never", (-8, 0), plain(HPos::Right))),
    )?;

    let at = |heap: u32, y: f64| (scale.x(heap.into()), y);
    for point in points.iter().filter(|point| point.exact == 0.0) {
        band.draw(&Circle::new(at(point.heap, 0.0), 3, ORANGE.filled()))?;
    }
    for point in points.iter().filter(|point| point.played == 0.0) {
        band.draw(&Circle::new(
            at(point.heap, 0.0),
            if point.exact > 0.0 { 3 } else { 1 },
            BLUE.filled(),
        ))?;
    }
    for heap in scale.heap_ticks() {
        let tick = EmptyElement::at(at(heap, -1.0))
            + PathElement::new([(0, 0), (0, 5)], INK)
            + Text::new(heap.to_string(), (0, 17), plain(HPos::Center));
        band.draw(&tick)?;
    }
    let middle = (LEFT + WIDTH - RIGHT) as i32 / 2;
    area.draw_text(
        "starting heap",
        &plain(HPos::Center),
        (middle, (HEIGHT - PLOT_HEIGHT) as i32 - 16),
    )
}
