//! The theory of Nim as a textbook shows it: the pattern of lost heaps, and the exclusive or of piles.

use crate::core::games::{Last, Pattern, Period, Theory};
use crate::core::text::grouped;
use crate::study::pattern::{HEAPS_SHOWN, HeapPattern};
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, list, paragraph};

/// A longer list of heaps is cut short.
const MOST_LISTED: usize = 12;
const HEAPS_PER_LINE: usize = 20;

/// Which heaps are lost, in a sentence.
pub(crate) fn in_words(found: &HeapPattern) -> String {
    let words = match (found.pattern, found.rules.last) {
        (Pattern::Periodic(period), _) => {
            return periodic(period, &found.lost_heaps().unwrap_or_default());
        }
        (Pattern::Identity, Last::Wins) => "No heap is lost, since it can be taken whole.",
        (Pattern::Identity, Last::Loses) => "Only a heap of 1 is lost.",
        (Pattern::Halving, Last::Wins) => "The lost heaps are 3 × 2^k − 1: 2, 5, 11, 23 and so on.",
        (Pattern::Halving, Last::Loses) => "The lost heaps are 2^k − 1: 1, 3, 7, 15 and so on.",
    };
    words.to_owned()
}

fn periodic(Period { start, length }: Period, lost: &[u32]) -> String {
    let (early, repeating) = lost.split_at(lost.partition_point(|&heap| heap < start));
    let mut remainders = Vec::from_iter(repeating.iter().map(|heap| heap % length));
    remainders.sort_unstable();
    let rule = format!(
        "is lost if it leaves {} when divided by {}",
        some_of(&remainders, "or"),
        grouped(length)
    );
    if start <= 1 {
        return format!("A heap {rule}.");
    }
    let before = if early.is_empty() {
        "none is lost".to_owned()
    } else {
        format!("the lost ones are {}", some_of(early, "and"))
    };
    format!("From {start} on, a heap {rule}. Before that, {before}.")
}

fn some_of(numbers: &[u32], last: &str) -> String {
    let mut parts = Vec::from_iter(numbers.iter().take(MOST_LISTED).map(u32::to_string));
    if numbers.len() > MOST_LISTED {
        parts.push(format!("{} more", grouped((numbers.len() - MOST_LISTED) as u64)));
    }
    list(parts, last)
}

pub(crate) fn pattern(found: &HeapPattern) -> String {
    let values = match found.pattern {
        Pattern::Identity => "A heap's nim-value is its size.".to_owned(),
        Pattern::Halving => {
            "From 4 on, heap 2n has the nim-value n, and heap 2n + 1 has that of heap n.".to_owned()
        }
        Pattern::Periodic(Period { start, length }) => {
            format!(
                "The nim-values repeat with period {} from heap {}, and that is proved.",
                grouped(length),
                grouped(start)
            )
        }
    };
    let lost = u32::from(found.rules.last == Last::Loses);
    let mut text = paragraph(&bold(&format!("Nim ({})", found.rules)));
    text += &paragraph(&in_words(found));
    text += &paragraph(&format!("{values} The lost heaps are those of value {lost}."));
    for heaps in Vec::from_iter(0..=HEAPS_SHOWN).chunks(HEAPS_PER_LINE) {
        let line = |name: &str, cell: &dyn Fn(u32) -> String| {
            let cells = String::from_iter(heaps.iter().map(|&heap| format!("{:>3}", cell(heap))));
            format!("  {name:9}{cells}").trim_end().to_owned() + "\n"
        };
        text += "\n";
        text += &line("heap", &|heap| heap.to_string());
        text += &line("nim-value", &|heap| found.theory.values.of(heap).to_string());
        text +=
            &line("lost", &|heap| if found.theory.is_lost(&[heap]) { "x" } else { "" }.to_owned());
    }
    text
}

/// The piles' nim-values in binary, their exclusive or, and what follows from it.
pub(super) fn nim_sum(theory: &Theory, piles: &[u32]) -> String {
    let sum = theory.nim_sum(piles.iter().copied());
    let values = Vec::from_iter(piles.iter().map(|&pile| theory.values.of(pile)));
    let digits = values.iter().map(|value| format!("{value:b}").len()).max().unwrap_or(1);
    let mut grid =
        Grid::new([left("pile"), right("marbles"), right("nim-value"), right("in binary")]);
    for ((letter, &pile), &value) in ('a'..).zip(piles).zip(&values) {
        grid.row([letter.to_string(), grouped(pile), grouped(value), format!("{value:0digits$b}")]);
    }
    grid.row(["exclusive or".to_owned(), String::new(), grouped(sum), format!("{sum:0digits$b}")]);
    let rule = match theory.last {
        Last::Wins => "Piles are lost when the exclusive or is 0, so a winning move makes it 0.",
        Last::Loses => {
            "Piles are lost when the exclusive or is 0, unless no value is above 1: then they are lost when it is 1. A winning move leaves lost piles."
        }
    };
    format!("\n{grid}\n{}", paragraph(rule))
}
