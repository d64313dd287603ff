//! The standings, as the terminal shows them.

use std::path::Path;

use super::class::{Class, WIDEST_NAME};
use super::grades::Grade;
use super::results_folder::{FEEDBACK, GRADES, INDEX, ROSTER};
use crate::players::shown;
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, clipped, counted, paragraph, percent_to, squeezed};

impl Class<'_> {
    /// `out` is the folder of the results.
    pub fn summary(&self, out: &Path) -> String {
        let (scored, unscored): (Vec<_>, Vec<_>) =
            self.standings().into_iter().partition(|grade| grade.rank.is_some());
        let mut text = String::new();
        if !scored.is_empty() {
            text += &format!("{}\n", standings(&scored));
        }
        if !unscored.is_empty() {
            text += &format!("{}\n", bold("No score"));
            let mut grid = Grid::new([left("student"), left("why; the roster says more")]);
            grid.wrap_last_column_only();
            for grade in &unscored {
                grid.row([squeezed(&grade.student, WIDEST_NAME), why_no_score(grade)]);
            }
            text += &grid.to_string();
            text += "\n";
        }
        let to_review = self.grades.iter().filter(|grade| grade.review().is_some()).count();
        if to_review > 0 {
            text += &paragraph(&format!(
                "Please look at {}: the column review in {GRADES} says why.",
                counted(to_review as u64, "submission")
            ));
        }
        text += &paragraph(&format!(
            "Wrote {GRADES}, {ROSTER}, {INDEX} and {} in {FEEDBACK}/.",
            counted(self.grades.len() as u64, "page")
        ));
        text += &format!("Open {}\n", shown(&out.join(INDEX)));
        if !unscored.is_empty() {
            text += &paragraph(&format!(
                "To say how a submission is to be read, correct its row in {}, and grade again with \
                 --roster and the same rules.",
                shown(&out.join(ROSTER))
            ));
        }
        text
    }
}

fn standings(grades: &[&Grade]) -> Grid {
    let headings =
        [right("rank"), left("student"), right("score"), left("verdict"), right("best moves")];
    let mut grid = Grid::new(headings);
    for grade in grades {
        grid.row([
            grade.rank.unwrap_or_default().to_string(),
            squeezed(&grade.student, WIDEST_NAME),
            grade.score().unwrap_or_default().to_string(),
            grade.verdict_in_short(),
            grade.rate().map_or("-".to_owned(), |rate| percent_to(0, rate.rate)),
        ]);
    }
    grid
}

/// The sandbox's line of the message; or its first, and the next too if the first leads up to it.
fn why_no_score(grade: &Grade) -> String {
    let Some(message) = grade.failure().map(|failure| &failure.message).or(grade.notes.first())
    else {
        return "too little of it was tried; raise --budget".to_owned();
    };
    let mut lines = message.lines().map(str::trim);
    if let Some(refusal) = lines.clone().find(|line| line.starts_with("--sandbox ")) {
        return refusal.to_owned();
    }
    let mut why = lines.next().unwrap_or("").to_owned();
    if why.ends_with(':') {
        why = format!("{why} {} …", lines.next().unwrap_or(""));
    }
    clipped(&why, 160)
}
