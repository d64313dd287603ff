//! The worst case of each attempt to mend a strategy: a row of two bars, one for each seat.

use std::io;

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::core::game::Seat;
use crate::report::mending::{Attempt, Mending};
use crate::text::join;
use crate::view::charts::drawing::{
    Area, Drawn, GREY, MARGIN, ORANGE, WIDTH, percent_in_chart, plain, svg,
};

const HEAD: i32 = 84;
const ROW: i32 = 30;
const BAR: i32 = 136;
/// Where the first seat's bars begin, and the second's.
const BAR_LEFT: [i32; 2] = [108, 254];

pub(in crate::report) fn mending_by_rules(mending: &Mending) -> io::Result<String> {
    worst_cases("Tris: adding rules, one at a time", &mending.by_rules)
}

pub(in crate::report) fn mending_by_depth(mending: &Mending) -> io::Result<String> {
    worst_cases("Tris: minimax, looking further ahead", &mending.by_depth)
}

fn worst_cases(title: &str, attempts: &[Attempt]) -> io::Result<String> {
    let in_words = |attempt: &Attempt| {
        let losses = attempt.worst_case_losses().into_iter().map(percent_in_chart);
        format!("{}: {}", attempt.name, join(losses, " and "))
    };
    let description = format!(
        "The chance to lose to the best opponent, moving first and second. {}.",
        join(attempts.iter().map(in_words), "; ")
    );
    let height = HEAD + ROW * attempts.len() as i32 + MARGIN;
    svg((WIDTH, height as u32), [title, &description], |area| {
        area.draw_text("Chance to lose to the best opponent", &plain(HPos::Left), (MARGIN, 42))?;
        for (seat, left) in Seat::BOTH.into_iter().zip(BAR_LEFT) {
            area.draw_text(&format!("moving {seat}"), &plain(HPos::Left), (left, HEAD - 12))?;
        }
        for (row, attempt) in attempts.iter().enumerate() {
            let top = HEAD + ROW * row as i32;
            area.draw_text(&attempt.name, &plain(HPos::Left), (MARGIN, top + ROW / 2))?;
            for (loss, left) in attempt.worst_case_losses().into_iter().zip(BAR_LEFT) {
                bar(area, (left, top), loss)?;
            }
        }
        Ok(())
    })
}

fn bar(area: &Area, (left, top): (i32, i32), loss: f64) -> Drawn {
    let up_to = |length: i32| [(left, top + 3), (left + length, top + ROW - 3)];
    area.draw(&Rectangle::new(up_to(BAR), GREY.mix(0.35).filled()))?;
    area.draw(&Rectangle::new(up_to((loss * f64::from(BAR)).round() as i32), ORANGE.filled()))?;
    let figure = if loss == 0.0 { "never".to_owned() } else { percent_in_chart(loss) };
    area.draw_text(&figure, &plain(HPos::Left), (left + 6, top + ROW / 2))
}
