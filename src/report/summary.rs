//! A report on one screen.

use super::chapter::Chapter;
use super::study::Report;
use crate::core::game::Outcome;
use crate::study::Finding;
use crate::text::grid::{Grid, left, right};
use crate::text::{counted, green_or_red, grouped, list, paragraph, percent, squeezed};
use crate::view::figures::{percent_if_known, percent_or_rough};
use crate::view::text::claim::MOST_ROWS;

/// A screen of 24 lines, less one for the shell's prompt.
const SCREEN: usize = 23;

const INTRODUCTION: &str = "Three claims about Nim (take up to half of a heap; the last marble \
    loses) and Tris (tic-tac-toe). Smart knows Nim's winning rule, and dumb plays at random.";

/// How many of the user's own players there are, and how they did.
#[derive(Default)]
struct OwnPlayers {
    audited: usize,
    beatable: usize,
    failed: usize,
    /// A sentence on the best of them in each game.
    leaders: Vec<String>,
}

impl Report<'_> {
    /// To fit, it first gives up its blank lines, and then the claim's heaps, from the last.
    /// `written` says where the files are.
    pub fn summary(&self, written: &str) -> String {
        let games = grouped(self.games_played());
        let mut opening = paragraph(INTRODUCTION);
        let mut closing = format!("Played {games} games with seed {}.\n{written}", self.claim.seed);
        // The user's own strategies come first, and leave no room for the built-in ones' rates.
        match self.own_players() {
            Some(own) => opening = format!("{own}\n{opening}"),
            None => closing = self.rates() + &closing,
        }
        let with = |heaps: usize, gap: &str| {
            [opening.as_str(), &self.claims_in_short(heaps), &closing].join(gap)
        };

        let mut summary = with(MOST_ROWS, "\n");
        for heaps in (0..=MOST_ROWS).rev() {
            if summary.lines().count() > SCREEN {
                summary = with(heaps, "");
            }
        }
        summary
    }

    fn own_players(&self) -> Option<String> {
        let mut own = OwnPlayers::default();
        own.count(&self.nim);
        own.count(&self.tris);
        own.sentences()
    }

    /// With a table of at most so many heaps.
    fn claims_in_short(&self, heaps: usize) -> String {
        let view = self.claim_view();
        let mut text = view.headline();
        if heaps > 0 {
            let games = counted(self.claim.games, "game");
            text += &format!("By a search over every reply; {games} per heap and opponent.\n");
            text += &view.table(heaps);
            if let Some(unseen) = view.unseen_losses() {
                text += &paragraph(&unseen);
            }
        }
        for tested in [self.the_rule_beats_smart(), self.win_block_random_is_best()] {
            let word = green_or_red(tested.holds, if tested.holds { "True:" } else { "False:" });
            text += &paragraph(&format!("{word} {}.", tested.claim));
        }
        text + &paragraph(&format!(
            "Its avoidable loss to the best opponent is {}. To mend it, add the rules {}, or look \
             {} plies ahead.",
            avoidable_losses(&self.tris, self.tris.kit.about().classic),
            list(&self.mending.added_rules, "and"),
            self.mending.depth_needed()
        ))
    }

    fn rates(&self) -> String {
        let mut rates = Grid::new([
            left("first v second"),
            right("first wins"),
            right("exact"),
            right("draws"),
            right("second wins"),
        ]);
        add_classic_rows(&mut rates, &self.nim);
        add_classic_rows(&mut rates, &self.tris);
        rates.to_string()
    }
}

/// `46.7% moving first and 92.7% second`. A seat in which every start is lost has none.
fn avoidable_losses(chapter: &Chapter, label: &str) -> String {
    let mut losses = Vec::new();
    for finding in chapter.findings_on(label) {
        if let Some(loss) = &finding.avoidable_loss {
            let rate = percent_or_rough(1, loss.rate(), finding.sampling());
            let moving = if losses.is_empty() { "moving " } else { "" };
            losses.push(format!("{rate} {moving}{}", finding.seat));
        }
    }
    let is_sampled = chapter.findings_on(label).any(|finding| finding.sampling().is_some());
    list(losses, "and") + if is_sampled { ", in a sample of its moves" } else { "" }
}

/// The classic strategy against the random one, in both orders.
fn add_classic_rows(grid: &mut Grid, chapter: &Chapter) {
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
    fn count(&mut self, chapter: &Chapter) {
        for findings in chapter.own_findings() {
            if Finding::first_error(findings).is_some() {
                self.failed += 1;
                continue;
            }
            self.audited += 1;
            if !findings.iter().all(|finding| finding.verdict.is_sound()) {
                self.beatable += 1;
            }
        }
        if let Some(best) = chapter.own_first().into_iter().find(|row| chapter.is_own(&row.label)) {
            let mut name = squeezed(&best.label, 19);
            if chapter.own_findings().count() > 1 {
                name = format!("your best, {name},");
            }
            self.leaders.push(format!(
                "In {}, {name} ranks {} of {}, with an avoidable loss of {}.",
                chapter.kit.about().title,
                best.rank,
                chapter.standings.len(),
                avoidable_losses(chapter, &best.label)
            ));
        }
    }

    fn sentences(&self) -> Option<String> {
        let Self { audited, beatable, failed, leaders } = self;
        if audited + failed == 0 {
            return None;
        }
        let mut text = format!("Your own strategies: {audited} audited, {beatable} beatable");
        if *failed > 0 {
            text += &format!("; {failed} failed, and played no counted game");
        }
        Some(paragraph(format!("{text}. {}", leaders.join(" ")).trim_end()))
    }
}
