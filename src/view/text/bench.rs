//! Each strategy's cost beside its strength.

use super::framing::game_and_starts;
use crate::kits::Kit;
use crate::study::bench::{BenchRow, Measured, StrategyKind};
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, counted, grouped, list, paragraph, percent_to, squeezed};

const LABEL_WIDTH: usize = 23;
/// What the second table's figures leave for a label and a position together.
const LABEL_AND_POSITION_WIDTH: usize = 43;

const LEGEND: &str = "Best moves: its chance to keep the game's value, where a move can give that \
                      away. Score: against random in both seats; a draw is half a win.";

/// A strategy's label and its figures.
pub(crate) type Timed<'a> = (&'a str, &'a Measured);

pub(crate) fn bench(kit: &dyn Kit, rows: &[BenchRow], seed: u64) -> String {
    let title = game_and_starts(&kit.setting(kit.starts()));
    let mut text = paragraph(&bold(&format!("{title}: time and strength, seed {seed}")));
    let timed = fastest_first(rows);
    if !timed.is_empty() {
        text += &format!("\n{}{}", cost_and_strength(&timed), paragraph(LEGEND));
        text += &format!("\n{}", spread_of_times(&timed));
        text += &sample_sizes(&timed);
    }
    let remarks = remarks(rows);
    if !remarks.is_empty() {
        text += &format!("\n{}", paragraph(&remarks));
    }
    text
}

/// The strategies that did not fail.
pub(crate) fn fastest_first(rows: &[BenchRow]) -> Vec<Timed<'_>> {
    let mut timed = Vec::new();
    for row in rows {
        if let Some(figures) = row.figures() {
            timed.push((row.label.as_str(), figures));
        }
    }
    timed.sort_by(|(_, a), (_, b)| a.time.median.value.total_cmp(&b.time.median.value));
    timed
}

fn cost_and_strength(timed: &[Timed]) -> Grid {
    let mut grid = Grid::new([
        left("strategy"),
        right("a move"),
        right("x fastest"),
        right("set-up"),
        right("best moves"),
        right("score"),
    ]);
    let fastest = timed[0].1.time.median.value;
    for (label, figures) in timed {
        grid.row([
            squeezed(label, LABEL_WIDTH),
            time(figures.time.median.value),
            three_digits(figures.time.median.value / fastest),
            time(figures.setup.as_nanos() as f64),
            best_moves(figures),
            score(figures),
        ]);
    }
    grid
}

fn spread_of_times(timed: &[Timed]) -> Grid {
    let mut grid =
        Grid::new([left("strategy"), right("95% interval"), right("slowest"), left("in position")]);
    let position = |figures: &Measured| squeezed(&figures.time.slowest_position.to_string(), 29);
    let widest = timed.iter().map(|(_, figures)| position(figures).len()).max().unwrap_or(0);
    let label_width = LABEL_AND_POSITION_WIDTH.saturating_sub(widest).min(LABEL_WIDTH);
    for (label, figures) in timed {
        let interval = match figures.time.median.interval {
            Some(interval) => format!("{} to {}", time(interval.low), time(interval.high)),
            None => "too few moves".to_owned(),
        };
        let slowest = time(figures.time.slowest_ns);
        grid.row([squeezed(label, label_width), interval, slowest, position(figures)]);
    }
    grid
}

/// What the figures rest on, for each strategy that has an estimate or was timed in few moves.
fn sample_sizes(timed: &[Timed]) -> String {
    let mut grid = Grid::new([
        left("strategy"),
        right("moves timed"),
        right("best moves in"),
        right("score in"),
    ]);
    let mut is_needed = false;
    for (label, figures) in timed {
        let positions = match figures.best_moves {
            Some(found) if found.is_exact => "exact".to_owned(),
            Some(found) => counted(found.positions, "position"),
            None => "-".to_owned(),
        };
        let games = match figures.score {
            Some(score) => score.games.map_or("exact".to_owned(), |games| counted(games, "game")),
            None => "-".to_owned(),
        };
        let is_exact = figures.score.is_some_and(|score| score.games.is_none())
            && figures.best_moves.is_none_or(|found| found.is_exact);
        if !is_exact || figures.time.median.interval.is_none() {
            is_needed = true;
            let moves = grouped(figures.time.moves);
            grid.row([squeezed(label, LABEL_WIDTH), moves, positions, games]);
        }
    }
    if !is_needed {
        return String::new();
    }
    format!("\nWhat the figures rest on; ~ marks an estimate\n{grid}")
}

/// What a reader must know to compare these rows.
pub(crate) fn remarks(rows: &[BenchRow]) -> String {
    let timed = fastest_first(rows);
    let mut remarks = Vec::new();
    if timed.iter().any(|(_, figures)| figures.kind == StrategyKind::Minimax) {
        remarks.push("Each move of minimax is timed with nothing remembered.".to_owned());
    }
    if timed.iter().any(|(_, figures)| figures.kind == StrategyKind::Bot) {
        remarks.push(
            "A bot's time includes the pipe to it and back, and its set-up includes its first \
             answer."
                .to_owned(),
        );
    }
    if timed.iter().any(|(_, figures)| figures.score.is_none()) {
        remarks.push(
            "A strategy with no score was too slow to play both seats in time; simulate will \
             wait for it."
                .to_owned(),
        );
    }
    if timed.iter().any(|(_, figures)| figures.score.is_some() && figures.best_moves.is_none()) {
        remarks.push(
            "Best moves are unknown, as this game is too large to solve or has no bad move."
                .to_owned(),
        );
    }
    let failed: Vec<&String> =
        rows.iter().filter(|row| row.measured.is_err()).map(|row| &row.label).collect();
    if !failed.is_empty() {
        remarks.push(format!("Left out, having failed: {}.", list(failed, "and")));
    }
    remarks.join(" ")
}

pub(crate) fn best_moves(figures: &Measured) -> String {
    match figures.best_moves {
        Some(found) => rate(found.rate, found.is_exact),
        None => "-".to_owned(),
    }
}

pub(crate) fn score(figures: &Measured) -> String {
    match figures.score {
        Some(score) => rate(score.mean, score.games.is_none()),
        None => "-".to_owned(),
    }
}

fn rate(rate: f64, is_exact: bool) -> String {
    if is_exact { percent_to(1, rate) } else { format!("~{:.1}%", 100.0 * rate) }
}

/// `4.21 ns`, `310 µs`, `1.50 s`.
pub(crate) fn time(nanoseconds: f64) -> String {
    for (size, unit) in [(1e9, "s"), (1e6, "ms"), (1e3, "µs")] {
        // What would round to 1,000 of a smaller unit takes this one.
        if nanoseconds >= 0.9995 * size {
            return format!("{} {unit}", three_digits(nanoseconds / size));
        }
    }
    format!("{} ns", three_digits(nanoseconds))
}

/// `1.50`, `15.0`, `150`, `15,000`.
fn three_digits(number: f64) -> String {
    if number < 9.995 {
        return format!("{number:.2}");
    }
    if number < 99.95 {
        return format!("{number:.1}");
    }
    let whole = number.round() as u64;
    let step = 10u64.pow(whole.ilog10() - 2);
    grouped((whole + step / 2) / step * step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_and_ratios_have_three_digits() {
        assert_eq!([4.214, 999.7, 310_400.0].map(time), ["4.21 ns", "1.00 µs", "310 µs"]);
        assert_eq!([99.96, 15_449.0].map(three_digits), ["100", "15,400"]);
    }
}
