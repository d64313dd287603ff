//! Turns a matchup's graph into one flat table that knows nothing of the game.

use super::narrow::Medium;
use super::search::UnevenChoices;
use super::transition::Transition;
use crate::game::{Game, Outcome};
use crate::graph::{Decision, Graph, Node};

/// A slot is a move; it holds what comes next once all forced moves have been followed.
pub(in crate::simulate) struct Compiled {
    pub(super) slots: Vec<Transition>,
    pub(super) uneven: UnevenChoices,
    /// After the graph's links, each choice in `uneven` has a slot that copies its likeliest move's.
    first_guess: u32,
    /// The last slots are the starts, so that drawing the start is just the first choice.
    first_start: u32,
}

impl Compiled {
    /// The table for a run of so many games.
    pub fn new<G: Game>(graph: Graph<'_, G>, games: u64) -> Self {
        let repeats_slots = can_repeat_slots(&graph, games);
        let Graph { nodes, mut links, roots } = graph;
        let first_guess = links.len() as u32;
        let mut uneven = UnevenChoices::default();
        let mut transitions: Vec<Transition> = Vec::with_capacity(nodes.len());
        for node in nodes {
            transitions.push(match node {
                // Only slots that no choice covers lead here.
                Node::Illegal => Transition::end(Outcome::Draw),
                Node::Ended(outcome) => Transition::end(outcome),
                Node::Decision(Decision { choice, first_link, .. }) => {
                    if let Some(weights) = choice.uneven()
                        && repeats_slots
                    {
                        let first = links.len() as u32;
                        for index in weights.index_by_unit() {
                            links.push(links[(first_link + index) as usize]);
                        }
                        Transition::choose(first, links.len() as u32 - first)
                    } else if let Some(weights) = choice.uneven() {
                        uneven.add(weights, first_link);
                        let (index, words) = weights.likeliest();
                        links.push(links[(first_link + index) as usize]);
                        Transition::guess(links.len() as u32 - 1, words)
                    } else if choice.len() == 1 {
                        transitions[links[first_link as usize] as usize]
                    } else {
                        Transition::choose(first_link, choice.len())
                    }
                }
            });
        }
        let slots = links.iter().chain(&roots).map(|&node| transitions[node as usize]).collect();
        Self { slots, uneven, first_guess, first_start: links.len() as u32 }
    }

    /// The slot that a word picks in the uneven choice whose guess has this slot.
    #[inline(always)]
    pub(super) fn search(&self, guess: u32, word: u32) -> u32 {
        self.uneven.search(guess - self.first_guess, word)
    }

    /// The first choice of games that begin at one start, or at any of them.
    pub(super) fn first_choice(&self, start: Option<usize>) -> Transition {
        let (first, count) = match start {
            Some(index) => (self.first_start + index as u32, 1),
            None => (self.first_start, self.slots.len() as u32 - self.first_start),
        };
        let after_start = self.slots[first as usize];
        if count == 1 && after_start.ending() == 0 {
            // A single start is no real choice, and uses no word.
            return after_start;
        }
        // With one start and no real choice at all, every game is the same and takes one step.
        Transition::choose(first, count)
    }
}

/// Whether each uneven choice can become an even one, in which a move has a slot for each unit of
/// its weight. A word then picks the same move with no search, but the table grows.
fn can_repeat_slots<G: Game>(graph: &Graph<'_, G>, games: u64) -> bool {
    let mut slots = (graph.links.len() + graph.roots.len()) as u64;
    for node in &graph.nodes {
        if let Node::Decision(decision) = node
            && let Some(weights) = decision.choice.uneven()
        {
            match u32::try_from(weights.total()) {
                Ok(total) if total <= Medium::MOST_CHOICES => slots += u64::from(total),
                _ => return false,
            }
        }
    }
    slots <= games.min(Medium::SLOTS as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exact::odds;
    use crate::game::Seat;
    use crate::games::Heaps;
    use crate::graph::SIZE_LIMIT;
    use crate::strategy::{Matchup, Random};

    fn in_words(transition: Transition) -> String {
        for outcome in Outcome::ALL {
            if transition.ending() == Transition::end(outcome).ending() {
                return format!("end: {outcome}");
            }
        }
        let (first, count) = (transition.first(), transition.count());
        format!("choose among slots {first} to {}", first + count - 1)
    }

    #[test]
    fn the_documented_table_is_the_compiled_one() {
        let page = include_str!("../../../docs/architecture.md");
        let starts = "6".parse::<Heaps>().unwrap().starts();
        let build = || Graph::new(&Matchup::new(&Random, &Random, &starts), SIZE_LIMIT).unwrap();
        let (graph, compiled) = (build(), Compiled::new(build(), 1));

        let nodes: Vec<_> = graph.links.iter().chain(&graph.roots).collect();
        let mut table = String::from("| Slot | Heap | To move | Transition |\n|--:|--:|---|---|\n");
        for (slot, &transition) in compiled.slots.iter().enumerate() {
            let (marbles, seat) = match &graph.nodes[*nodes[slot] as usize] {
                Node::Illegal => continue,
                Node::Ended(Outcome::FirstWins) => (1, Seat::Second),
                Node::Ended(_) => (1, Seat::First),
                Node::Decision(decision) => (decision.position.marbles(), decision.seat),
            };
            table += &format!("| {slot} | {marbles} | {seat} | {} |\n", in_words(transition));
        }
        assert!(page.contains(&format!("\n{table}\n")), "the page should show\n{table}");

        let odds = odds(&Matchup::new(&Random, &Random, &starts)).unwrap();
        assert!(
            page.contains(&format!("= {}.", odds.chance(Outcome::FirstWins).fraction().unwrap()))
        );
    }
}
