//! A report on one screen.

use super::chapter::Chapter;
use super::study::Report;
use crate::game::{Game, Outcome};
use crate::output::figures::{percent, percent_if_known};
use crate::output::view::claim::MOST_ROWS;
use crate::study::Finding;
use crate::text::grid::{Grid, left, right};
use crate::text::{counted, green_or_red, grouped, paragraph};

/// A screen of 24 lines, less one for the shell's prompt.
const SCREEN: usize = 23;

/// How many of the user's own players there are, and how they did.
#[derive(Default)]
struct OwnPlayers {
    audited: usize,
    beatable: usize,
    failed: usize,
}

impl Report<'_> {
    /// It lists as many of the claim's heaps as fit. `written` says where the files are.
    pub fn summary(&self, written: &str) -> String {
        let view = self.claim_view();
        let games = counted(self.claim.games, "game");
        let top = view.headline()
            + &format!("By a search over every reply; {games} per heap and opponent.\n");
        let bottom = self.below_the_heaps() + written;
        for rows in (1..=MOST_ROWS).rev() {
            let summary = format!("{top}{}{bottom}", view.table(rows));
            if summary.lines().count() <= SCREEN {
                return summary;
            }
        }
        top + &bottom
    }

    fn below_the_heaps(&self) -> String {
        let mut text = String::new();
        if let Some(unseen) = self.claim_view().unseen_losses() {
            text += &paragraph(&unseen);
        }

        let mut rates = Grid::new([
            left("first v second"),
            right("first wins"),
            right("exact"),
            right("draws"),
            right("second wins"),
        ]);
        add_classic_rows(&mut rates, &self.nim);
        add_classic_rows(&mut rates, &self.tris);
        text += &format!("\n{rates}\n");

        for tested in [self.the_rule_beats_smart(), self.win_block_random_is_best()] {
            let word = green_or_red(tested.holds, if tested.holds { "True:" } else { "False:" });
            text += &paragraph(&format!("{word} {}.", tested.claim));
        }
        let mut own = OwnPlayers::default();
        own.count(&self.nim);
        own.count(&self.tris);
        text += &own.sentence();
        let games = grouped(self.games_played());
        text + &format!("\nPlayed {games} games with seed {}.\n", self.claim.seed)
    }
}

/// The classic strategy against the random one, in both orders.
fn add_classic_rows<G: Game>(grid: &mut Grid, chapter: &Chapter<G>) {
    let game = chapter.kit.about();
    for (first, second) in [(game.classic, game.random), (game.random, game.classic)] {
        if let Some(row) = chapter.matchup(first, second) {
            let [wins, draws, losses] =
                Outcome::ALL.map(|outcome| percent(row.tally.rate(outcome)));
            let exact = percent_if_known(row.exact(Outcome::FirstWins));
            grid.row([format!("{}: {first} v {second}", game.title), wins, exact, draws, losses]);
        }
    }
}

impl OwnPlayers {
    fn count<G: Game>(&mut self, chapter: &Chapter<G>) {
        for findings in chapter.own_findings() {
            if findings.iter().any(|finding| finding.audit.is_err()) {
                self.failed += 1;
                continue;
            }
            self.audited += 1;
            if !findings.iter().all(Finding::is_clean) {
                self.beatable += 1;
            }
        }
    }

    fn sentence(&self) -> String {
        let Self { audited, beatable, failed } = self;
        if audited + failed == 0 {
            return String::new();
        }
        let mut text = format!("Your own strategies: {audited} audited, {beatable} beatable");
        if *failed > 0 {
            text += &format!("; {failed} failed, and played no counted game");
        }
        paragraph(&(text + "."))
    }
}
