//! From Tris's flags to its kit.

use super::kit::TrisKit;
use crate::core::game::Rules;
use crate::core::games::{BoardRules, Marks};
use crate::core::monitor::Monitor;
use crate::kits::kit::Job;
use crate::kits::options::GameOptions;
use crate::text::quoted;

pub(crate) fn run_job<J: Job>(
    options: &GameOptions,
    _: &dyn Monitor,
    job: J,
) -> Result<J::Output, String> {
    let (rows, columns) = read_shape(options.board.as_deref().unwrap_or("3x3"))?;
    let line = match &options.line {
        Some(text) => read_line(text)?,
        None => rows.min(columns),
    };
    let rules = BoardRules::new(rows, columns, line).map_err(|error| error.to_string())?;
    let start = match &options.from {
        Some(text) => read_start(&rules, text).map_err(|why| format!("--from: {why}"))?,
        None => Marks::EMPTY,
    };
    Ok(job.run(&TrisKit::new(rules, start)))
}

fn read_shape(text: &str) -> Result<(u32, u32), String> {
    if let Some((rows, columns)) = text.split_once(['x', 'X', '×', '*'])
        && let (Ok(rows), Ok(columns)) = (rows.trim().parse(), columns.trim().parse())
    {
        return Ok((rows, columns));
    }
    Err(format!("--board: {} is not rows by columns; write 3x4 or 4x4", quoted(text)))
}

fn read_line(text: &str) -> Result<u32, String> {
    let refusal = |_| format!("--line: {} is not a number of cells; write 3 or 4", quoted(text));
    text.trim().parse().map_err(refusal)
}

/// The rows may have `/` or `|` between them.
fn read_start(rules: &BoardRules, text: &str) -> Result<Marks, String> {
    let marks = super::notation::read_marks(rules, &text.replace(['/', '|'], ""))?;
    if rules.ended(marks).is_some() {
        return Err(format!("the game is already over in {}", quoted(text)));
    }
    Ok(marks)
}
