//! Turns a matchup's graph into one flat table that knows nothing of the game.

use std::ops::Range;

use super::narrow::Medium;
use super::search::UnevenChoices;
use super::slots::Slots;
use super::transition::Transition;
use crate::core::game::{Game, Outcome};
use crate::core::graph::{Decision, Graph, Node};
use crate::core::strategy::Weights;

/// A slot is a move; it holds what comes next once all forced moves have been followed.
pub(in crate::core::simulate) struct Compiled {
    pub(super) slots: Vec<Transition>,
    uneven: UnevenChoices,
    /// Here each choice in `uneven` has a slot that copies its likeliest move's.
    pub(super) guesses: Range<u32>,
    /// Every guess is right unless the word is this near to an end of its range.
    pub(super) margin: u32,
    /// The last slots are the starts, so that drawing the start is just the first choice.
    first_start: u32,
}

impl Compiled {
    /// The table for a run of so many games.
    pub fn new<G: Game>(graph: Graph<'_, G>, games: u64) -> Self {
        let repeats_slots = can_repeat_slots(&graph, games);
        let guesses = if repeats_slots { 0 } else { uneven_weights(&graph).count() };
        let Graph { nodes, links, roots, counts_down } = graph;
        // In a game that counts down, the links overlap already, so each becomes a slot.
        let windows = if counts_down { links.len() } else { 0 };
        // Only slots that no choice covers hold this.
        let unreached = Transition::end(Outcome::Draw);
        let mut slots = Slots::after(windows + guesses, unreached);
        let mut uneven = UnevenChoices::default();

        let mut transitions: Vec<Transition> = Vec::with_capacity(nodes.len());
        let (mut list, mut margin) = (Vec::new(), 0);
        for node in nodes {
            let Node::Decision(Decision { choice, first_link, .. }) = node else {
                transitions.push(match node {
                    Node::Ended(outcome) => Transition::end(outcome),
                    _ => unreached,
                });
                continue;
            };
            let after = |index: u32| transitions[links[(first_link + index) as usize] as usize];
            let mut first_slot = || {
                if counts_down {
                    return first_link;
                }
                list.clear();
                list.extend((0..choice.len()).map(after));
                slots.holding(&list)
            };
            let transition = match choice.uneven() {
                None if choice.len() == 1 => after(0),
                None => Transition::choose(first_slot(), choice.len()),
                Some(weights) if repeats_slots => {
                    let repeated: Vec<Transition> = weights.index_by_unit().map(after).collect();
                    Transition::choose(slots.holding(&repeated), repeated.len() as u32)
                }
                Some(weights) => {
                    let guess = windows + uneven.add(weights, first_slot());
                    let (index, words) = weights.likeliest();
                    slots.all[guess] = after(index);
                    margin = margin.max(*words.start()).max(u32::MAX - words.end());
                    Transition::guess(guess as u32, words)
                }
            };
            transitions.push(transition);
        }

        let mut slots = slots.all;
        for (slot, &node) in slots[..windows].iter_mut().zip(&links) {
            *slot = transitions[node as usize];
        }
        let first_start = slots.len() as u32;
        slots.extend(roots.iter().map(|&node| transitions[node as usize]));
        Self {
            slots,
            uneven,
            guesses: windows as u32..(windows + guesses) as u32,
            margin,
            first_start,
        }
    }

    /// The slot that a word picks in the uneven choice whose guess has this slot.
    #[inline(always)]
    pub(super) fn search(&self, guess: u32, word: u32) -> u32 {
        self.uneven.search(guess - self.guesses.start, word)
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
    for weights in uneven_weights(graph) {
        match u32::try_from(weights.total()) {
            Ok(total) if total <= Medium::MOST_CHOICES => slots += u64::from(total),
            _ => return false,
        }
    }
    slots <= games.min(Medium::SLOTS as u64)
}

fn uneven_weights<'a, G: Game>(graph: &'a Graph<'_, G>) -> impl Iterator<Item = &'a Weights> {
    graph.nodes.iter().filter_map(|node| match node {
        Node::Decision(decision) => decision.choice.uneven(),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::exact::odds;
    use crate::core::game::Seat;
    use crate::core::games::Heaps;
    use crate::core::graph::SIZE_LIMIT;
    use crate::core::strategy::{Matchup, Random};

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
        let page = include_str!("../../../../docs/architecture.md");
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
