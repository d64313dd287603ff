//! How a console is played.

use std::time::Duration;

use crate::players::ConsoleOptions;
use crate::players::console::{USUAL_BUDGET, parse_answers, parse_budget, parse_keys};

const HEADING: &str = "Consoles";

/// Under another name, so that clap takes the list for one value.
type List = Vec<String>;

#[derive(clap::Args)]
pub(crate) struct ConsoleArgs {
    /// What to type at its opening questions, in order. The word heap stands for a size from
    /// --heaps, and an empty answer presses Enter
    #[arg(long, value_name = "A,B,...", value_parser = parse_answers, allow_hyphen_values = true)]
    #[arg(help_heading = HEADING)]
    answers: Option<List>,
    /// Tris: what to type for each cell in reading order, where trial cannot find it
    #[arg(long, value_name = "K1,...,K9", value_parser = parse_keys, allow_hyphen_values = true)]
    #[arg(help_heading = HEADING)]
    keys: Option<List>,
    /// The most time for one program
    #[arg(long, value_name = "SECONDS", default_value = USUAL_BUDGET, value_parser = parse_budget)]
    #[arg(allow_hyphen_values = true, help_heading = HEADING)]
    budget: Duration,
}

impl ConsoleArgs {
    pub fn options(&self, move_timeout: Duration) -> ConsoleOptions {
        let (answers, keys) = (self.answers.clone(), self.keys.clone());
        ConsoleOptions { answers, keys, budget: self.budget, move_timeout }
    }
}
