//! A claim in words, the verdict on it, and the starts that matter.

use super::framing::sample_caveat;
use crate::core::any_game::AnyGame;
use crate::core::game::Record;
use crate::kits::{Kit, StartNames};
use crate::study::verify::{StartVerdict, Verification};
use crate::text::grid::{Grid, left, right};
use crate::text::{WIDTH, counted, green_or_red, grouped, join, paragraph, rarity};

pub(crate) const MOST_ROWS: usize = 8;

const FIGURES: [&str; 4] = ["heap", "lost to dumb", "exact chance", "lost to smart"];

/// A verification, with the kit that names its starts.
#[derive(Clone, Copy)]
pub(crate) struct ClaimView<'a> {
    pub kit: &'a dyn Kit,
    pub found: &'a Verification,
}

impl ClaimView<'_> {
    pub fn in_full(self) -> String {
        let method = format!(
            "The verdict comes from a search over every reply. As evidence, it played {} from each \
             heap against dumb, and as many against smart (seed {}).",
            counted(self.found.games, "game"),
            self.found.seed
        );
        let mut closing = String::new();
        for sentence in [self.safe_starts(), self.unseen_losses()].into_iter().flatten() {
            closing += &paragraph(&sentence);
        }
        let caveat = sample_caveat(self.found.sampling);
        let parts = [self.headline(), paragraph(&method), self.table(MOST_ROWS), closing, caveat];
        join(parts.into_iter().filter(|part| !part.is_empty()), "\n")
    }

    /// The starts whose verdicts pass the test, if any do.
    pub fn starts_where(self, test: impl Fn(&StartVerdict) -> bool) -> Option<StartNames> {
        let starts = self.found.starts_where(test);
        if starts.is_empty() { None } else { Some(self.kit.name_starts(&starts)) }
    }

    /// The starts from which it is claimed to be able to lose, if any.
    pub fn claimed(self) -> Option<StartNames> {
        self.starts_where(|verdict| verdict.claimed_can_lose)
    }

    /// `10 to 100 marbles`.
    pub fn all_starts(self) -> String {
        let starts = self.kit.name_starts(self.kit.starts().positions());
        format!("{} {}", starts.in_words("or"), starts.unit)
    }

    /// The claim as a sentence, without its full stop.
    pub fn claim(self) -> String {
        let losses = match self.claimed() {
            Some(losing) => format!("can lose only from {}", losing.in_words("or")),
            None => "cannot lose".to_owned(),
        };
        let mut claim = format!("Moving first from {}", self.all_starts());
        if !self.kit.has_classic_rules() {
            claim += &format!(" ({})", self.kit.spell_rules());
        }
        format!("{claim}, {} {losses}", self.found.label)
    }

    pub fn headline(self) -> String {
        let verdict = if !self.found.holds() {
            "The claim is refuted:"
        } else if self.found.sampling.is_some() {
            "The claim holds in this sample:"
        } else {
            "The claim holds:"
        };
        let mut text = green_or_red(self.found.holds(), verdict) + "\n";
        text += &paragraph(&format!("\"{}.\"", self.claim()));
        for objection in self.objections() {
            text += &paragraph(&objection);
        }
        text
    }

    /// A sentence for each way in which the claim is wrong.
    pub fn objections(self) -> Vec<String> {
        let mut objections = Vec::new();
        if let Some(unclaimed) = self.starts_where(|start| start.can_lose() && !start.agrees()) {
            let can = if self.claimed().is_some() { "can also" } else { "can" };
            objections.push(format!("It {can} lose from {}.", unclaimed.in_words("and")));
        }
        if let Some(safe) = self.starts_where(|start| !start.can_lose() && !start.agrees()) {
            objections.push(format!("It cannot lose from {}.", safe.in_words("or")));
        }
        objections
    }

    /// The starts that break the claim, then those that it names.
    pub fn table(self, most_rows: usize) -> String {
        let mut rows = self.found.notable();
        if rows.is_empty() {
            return String::new();
        }
        rows.sort_by_key(|row| row.agrees());
        let shown = &rows[..rows.len().min(most_rows)];
        let figures = |row: &StartVerdict| {
            vec![
                format!("{}{}", if row.agrees() { "" } else { "! " }, row.start),
                grouped(row.losses_to_dumb),
                row.loss_to_dumb.as_ref().map_or("-".to_owned(), |chance| rarity(chance.rate())),
                grouped(row.losses_to_smart),
            ]
        };
        // The figures alone show how much room is left for the games.
        let mut figures_only = Grid::new(FIGURES.map(right));
        for row in shown {
            figures_only.row(figures(row));
        }
        let used = figures_only.to_string().lines().map(str::len).max().unwrap_or(0);
        let room = WIDTH.saturating_sub(used + 2);

        let mut grid =
            Grid::new(FIGURES.map(right).into_iter().chain([left("heaps of a lost game")]));
        grid.wrap_last_column_only();
        for row in shown {
            let mut cells = figures(row);
            cells.push(match &row.losing_game {
                None => "there is none".to_owned(),
                Some(game) if game.moves().is_empty() => "lost before any move".to_owned(),
                Some(game) => heap_by_heap(game, room),
            });
            grid.row(cells);
        }
        let mut text = grid.to_string();
        if rows.len() > most_rows {
            text += &format!("  and {} more; the CSV lists every heap\n", rows.len() - most_rows);
        }
        if !self.found.holds() {
            text += "  ! marks a heap that breaks the claim\n";
        }
        text
    }

    /// A sentence on the starts from which it cannot lose, with what the games showed there.
    pub fn safe_starts(self) -> Option<String> {
        let (mut count, mut lost) = (0, 0);
        for verdict in self.found.verdicts.iter().filter(|verdict| !verdict.can_lose()) {
            count += 1;
            lost += u128::from(verdict.losses_to_dumb + verdict.losses_to_smart);
        }
        if count == 0 {
            return None;
        }
        let noun = if count < self.found.verdicts.len() as u128 { "other heap" } else { "heap" };
        Some(format!(
            "From {} the search finds no loss, and there it lost {} of {} games.",
            counted(count, noun),
            grouped(lost),
            grouped(2 * count * u128::from(self.found.games)),
        ))
    }

    /// Says where the search found a loss that the games did not show.
    pub fn unseen_losses(self) -> Option<String> {
        let is_unseen = |verdict: &StartVerdict| verdict.can_lose() && verdict.losses_to_dumb == 0;
        let mut text = format!(
            "From {} the games were too few to show a loss to dumb, though one is possible",
            self.starts_where(is_unseen)?.in_words("and")
        );
        let mut unseen = self.found.verdicts.iter().filter(|verdict| is_unseen(verdict));
        let first = unseen.next()?;
        if let Some(chance) = &first.loss_to_dumb {
            let from = if unseen.next().is_some() {
                format!("from {} ", first.start)
            } else {
                String::new()
            };
            text += &format!(": {from}its chance is {}", rarity(chance.rate()));
        }
        Some(text + ".")
    }
}

/// `15>14>7>6>3>2>1`, in lines of at most `width` columns.
fn heap_by_heap(game: &Record<AnyGame>, width: usize) -> String {
    let (mut lines, mut line) = (Vec::new(), game.start().to_string());
    for after in game.turns().filter_map(|turn| turn.position.play(turn.chosen)) {
        let step = format!(">{after}");
        if line.len() + step.len() > width {
            lines.push(std::mem::take(&mut line));
        }
        line += &step;
    }
    lines.push(line);
    lines.join("\n")
}
