//! A report on one screen.

use super::{CLASSIC, Chapter, FILES, RANDOM, Report};
use crate::game::Outcome;
use crate::output::figures::{percent, percent_if_known};
use crate::output::view::{Grid, claim, paragraph, verdict};
use crate::players::Roster;
use crate::text::{counted, grouped};

/// A screen of 24 lines, less one for the shell's prompt.
const SCREEN: usize = 23;

impl Report {
    /// `page` is where the page was written. It lists as many of the claim's heaps as fit.
    pub fn summary(&self, page: &str) -> String {
        let tables = (1..=claim::MOST_ROWS).rev().map(|rows| claim::table(&self.claim, rows));
        let mut summaries = tables.map(|table| self.summary_around(table, page));
        summaries
            .find(|summary| summary.lines().count() <= SCREEN)
            .unwrap_or_else(|| self.summary_around(String::new(), page))
    }

    fn summary_around(&self, claim_table: String, page: &str) -> String {
        let mut rates =
            Grid::new(["first v second", ">first wins", ">exact", ">draws", ">second wins"]);
        self.nim
            .classic_rows()
            .into_iter()
            .chain(self.tris.classic_rows())
            .for_each(|it| rates.row(it));

        let others = self.sayings[1..].iter().map(|saying| {
            let word = verdict(saying.holds, if saying.holds { "True:" } else { "False:" });
            paragraph(&format!("{word} {}.", saying.claim))
        });
        let own: Vec<bool> = self.nim.own_verdicts().chain(self.tris.own_verdicts()).collect();
        let own = (!own.is_empty()).then(|| {
            let beatable = own.iter().filter(|&&is_clean| !is_clean).count();
            format!("Your own strategies: {} audited, {beatable} beatable.\n", own.len())
        });
        [
            claim::headline(&self.claim),
            format!(
                "By a search over every reply; {} per heap and opponent.\n",
                counted(self.claim.games, "game")
            ),
            claim_table,
            claim::unseen_losses(&self.claim).map(|it| paragraph(&it)).unwrap_or_default(),
            format!("\n{rates}\n{}{}", others.collect::<String>(), own.unwrap_or_default()),
            format!(
                "\nPlayed {} games with seed {}.\n",
                grouped(self.games_played()),
                self.claim.seed
            ),
            format!("Wrote {} files; open {page}\n", FILES.len()),
        ]
        .concat()
    }
}

impl<G: Roster> Chapter<G> {
    /// The classic strategy against the random one, in both orders.
    fn classic_rows(&self) -> [[String; 5]; 2] {
        [(CLASSIC, RANDOM), (RANDOM, CLASSIC)].map(|(first, second)| {
            let row = self.tournament.matchup(first, second);
            let [first, second] = &row.pairing.labels;
            let [wins, draws, losses] = Outcome::ALL.map(|it| percent(row.tally.rate(it)));
            let exact = percent_if_known(row.exact(Outcome::FirstWins));
            [format!("{}: {first} v {second}", G::TITLE), wins, exact, draws, losses]
        })
    }

    /// For each of the user's players, whether it passed in both seats.
    fn own_verdicts(&self) -> impl Iterator<Item = bool> {
        self.own_findings().chunks(2).map(|seats| seats.iter().all(|it| it.is_clean()))
    }
}
