//! What would make the classic Tris strategy unbeatable: more rules, or looking further ahead.

use rayon::prelude::*;

use super::plan::Plan;
use crate::core::any_game::AnyGame;
use crate::core::error::Error;
use crate::core::exact::{Chance, Search, against_anyone};
use crate::core::game::{Seat, Starts};
use crate::core::games::{Priority, PriorityRule};
use crate::core::graph::Graph;
use crate::players::PlayerError;
use crate::study::Finding;
use crate::study::audit::audit_player;
use crate::text::join;

/// The rules that `weighted-product` follows.
const CLASSIC_RULES: [PriorityRule; 2] = [PriorityRule::Win, PriorityRule::Block];

/// No game of Tris has more plies.
const DEEPEST_SEARCH: u32 = 9;

pub(super) struct Mending {
    /// The fewest rules that, put after the classic ones, make an unbeatable list.
    pub added_rules: Vec<PriorityRule>,
    /// How many lists were searched, which is all those up to that length.
    pub lists_searched: u64,
    /// How many of them are unbeatable.
    pub unbeatable_lists: u64,
    /// The classic rules, and then one more at each step.
    pub by_rules: Vec<Attempt>,
    /// Minimax from depth 1, up to the first depth that is unbeatable.
    pub by_depth: Vec<Attempt>,
}

/// One strategy on the way to an unbeatable one.
pub(super) struct Attempt {
    /// What sets it apart from the attempt before: `+ centre`, `depth 2`.
    pub name: String,
    /// For the first seat, and the second.
    pub findings: Vec<Finding>,
}

impl Mending {
    pub fn study(plan: &Plan) -> Result<Self, PlayerError> {
        let mut lists = vec![CLASSIC_RULES.to_vec()];
        let (mut unbeatable, mut lists_searched) = (Vec::new(), 0);
        while unbeatable.is_empty() && !lists.is_empty() {
            lists = with_one_more_rule(&lists);
            lists_searched += lists.len() as u64;
            unbeatable = unbeatable_among(&lists, plan.tris.starts())?;
        }
        let Some(shortest) = unbeatable.first() else {
            return Err(PlayerError::Input("no list of rules is unbeatable".to_owned()));
        };

        let mut by_rules = Vec::new();
        for length in CLASSIC_RULES.len()..=shortest.len() {
            let rules = &shortest[..length];
            let name = if length == CLASSIC_RULES.len() {
                join(rules, ", ")
            } else {
                format!("+ {}", rules[length - 1])
            };
            by_rules.push(Attempt::audit(plan, name, &format!("priority:{}", join(rules, ",")))?);
        }
        let mut by_depth = Vec::new();
        for depth in 1..=DEEPEST_SEARCH {
            let name = format!("depth {depth}");
            by_depth.push(Attempt::audit(plan, name, &format!("minimax:{depth}"))?);
            if by_depth.last().is_some_and(Attempt::is_unbeatable) {
                break;
            }
        }
        Ok(Self {
            added_rules: shortest[CLASSIC_RULES.len()..].to_vec(),
            lists_searched,
            unbeatable_lists: unbeatable.len() as u64,
            by_rules,
            by_depth,
        })
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        self.by_rules.iter().chain(&self.by_depth).flat_map(|attempt| &attempt.findings)
    }

    /// The name by which a command takes the unbeatable list.
    pub fn mended_strategy(&self) -> String {
        format!("priority:{}", join(CLASSIC_RULES.iter().chain(&self.added_rules), ","))
    }

    /// The least depth at which minimax is unbeatable.
    pub fn depth_needed(&self) -> usize {
        self.by_depth.len()
    }
}

impl Attempt {
    fn audit(plan: &Plan, name: String, strategy: &str) -> Result<Self, PlayerError> {
        let player = plan.load(plan.tris, strategy)?;
        let findings = audit_player(&player, plan.tris.starts(), &Seat::BOTH, plan.sampling);
        if let Some(error) = Finding::first_error(&findings) {
            return Err(error.clone());
        }
        Ok(Self { name, findings })
    }

    fn is_unbeatable(&self) -> bool {
        self.findings.iter().all(|finding| finding.verdict.is_sound())
    }

    /// In each seat.
    pub fn worst_case_losses(&self) -> Vec<f64> {
        self.findings
            .iter()
            .flat_map(|finding| &finding.worst_case_loss)
            .map(Chance::rate)
            .collect()
    }
}

/// Each list with each rule that it lacks at its end.
fn with_one_more_rule(lists: &[Vec<PriorityRule>]) -> Vec<Vec<PriorityRule>> {
    let mut longer = Vec::new();
    for list in lists {
        for &rule in PriorityRule::ALL {
            if !list.contains(&rule) {
                longer.push([list.as_slice(), &[rule]].concat());
            }
        }
    }
    longer
}

/// They keep their order, on any number of threads.
fn unbeatable_among(
    lists: &[Vec<PriorityRule>],
    starts: &Starts<AnyGame>,
) -> Result<Vec<Vec<PriorityRule>>, Error> {
    let verdicts: Vec<_> = lists.par_iter().map(|list| can_lose(list, starts)).collect();
    let mut unbeatable = Vec::new();
    for (list, can_lose) in lists.iter().zip(verdicts) {
        if !can_lose? {
            unbeatable.push(list.clone());
        }
    }
    Ok(unbeatable)
}

/// Only the search for a loss, which is a small part of an audit's work.
fn can_lose(rules: &[PriorityRule], starts: &Starts<AnyGame>) -> Result<bool, Error> {
    let strategy = starts.positions()[0].typed().strategy(Priority::new(rules.iter().copied()));
    // Most lists lose moving second, so that seat is tried first.
    for seat in [Seat::Second, Seat::First] {
        let graph = Graph::for_exact_work(&against_anyone(&strategy, seat, starts))?;
        let roots = starts.positions().iter().copied().zip(graph.roots.iter().copied());
        if Search::for_loss(&graph, seat).shortest(roots).is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}
