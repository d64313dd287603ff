//! Signs that a program plays Nim by other rules than it is being judged by.

use std::collections::BTreeSet;

use crate::core::any_game::{AnyGame, Typed};
use crate::core::game::{Move, Record, Solver, Turn, Value};
use crate::core::games::{HeapRules, Last};
use crate::players::console::game::ConsoleHeap;
use crate::players::console::reader::{End, OtherRules, ReadGame};

/// How many times something must be seen to count as a habit.
const OFTEN: usize = 3;
const SMALL_LIMIT: u32 = 5;

pub(super) fn other_rules(rules: &ConsoleHeap, games: &[&ReadGame]) -> Option<OtherRules> {
    let (mut theirs, mut accepted, mut refused) = (Vec::new(), Vec::new(), Vec::new());
    for game in games {
        let record = Record::<AnyGame>::new(rules.game.position(game.marbles), game.moves.clone());
        let is_broken_off = matches!(game.end, End::Unread(_) | End::BrokeDown);
        for turn in record.turns() {
            let is_last = turn.ply == game.moves.len();
            if turn.seat == game.seat {
                theirs.extend((!is_last || game.end != End::OverUnseen).then_some(turn));
            } else if !is_last {
                accepted.push(turn.chosen.number());
            } else if is_broken_off {
                refused.push(turn.chosen.number());
            }
        }
    }
    refuses_large_amounts(&accepted, &refused)
        .or_else(|| keeps_to_a_limit(rules, &theirs))
        .or_else(|| plays_for_other_ending(rules, &theirs))
}

fn refuses_large_amounts(accepted: &[u32], refused: &[u32]) -> Option<OtherRules> {
    let most = *accepted.iter().max()?;
    let too_large = refused.iter().filter(|&&amount| amount > most).count();
    (too_large >= OFTEN && 2 * too_large > refused.len()).then(|| OtherRules {
        advice: format!(
            "it never let us take more than {most}; if that is its rule, give --take 1..{most}"
        ),
        forbids_verdict: true,
    })
}

/// A program that checks nothing lets us take half, while it keeps to a limit of its own.
fn keeps_to_a_limit(rules: &ConsoleHeap, theirs: &[Turn<AnyGame>]) -> Option<OtherRules> {
    let is_illegal = |turn: &Turn<AnyGame>| turn.position.play(turn.chosen).is_none();
    if rules.is_take_stated || !theirs.iter().any(is_illegal) {
        return None;
    }
    let most = theirs.iter().map(|turn| turn.chosen.number()).max()?;
    let at_limit = theirs.iter().filter(|turn| turn.chosen.number() == most);
    let heaps_at_limit =
        BTreeSet::from_iter(at_limit.map(|turn| turn.position.state::<HeapRules>()));
    let could_take_more =
        theirs.iter().filter(|turn| turn.position.state::<HeapRules>() / 2 > most).count();
    // Sound play by the rule of half takes a large amount from two heaps, such as 31 from 62 and 94.
    let is_limit = heaps_at_limit.len() >= if most <= SMALL_LIMIT { 2 } else { OFTEN };
    (most > 1 && is_limit && could_take_more >= OFTEN).then(|| OtherRules {
        advice: format!(
            "it never takes more than {most}, but at times more than half of the heap; give its \
             rule, as --take 1..{most} or --take half"
        ),
        forbids_verdict: true,
    })
}

/// Under the wrong `--last`, a sound program seems to err at almost every move.
fn plays_for_other_ending(rules: &ConsoleHeap, theirs: &[Turn<AnyGame>]) -> Option<OtherRules> {
    let HeapRules { take, last } = *rules.game.rules();
    let other = if last == Last::Loses { Last::Wins } else { Last::Loses };
    let moves = BTreeSet::from_iter(
        theirs.iter().map(|turn| (turn.position.state::<HeapRules>(), turn.chosen)),
    );
    let (_, errors) = won_and_thrown_away(rules.game, &moves);
    let (won, other_errors) = won_and_thrown_away(Typed::new(HeapRules::new(take, other)), &moves);
    (errors >= OFTEN && won >= OFTEN && other_errors == 0).then(|| OtherRules {
        advice: format!(
            "it plays perfectly if whoever moves last {other}; give its rule, as --last {other} or \
             --last {last}"
        ),
        forbids_verdict: !rules.is_last_stated,
    })
}

/// How many of the moves were made from a won heap, and how many of those left a won heap to us.
fn won_and_thrown_away(game: Typed<HeapRules>, moves: &BTreeSet<(u32, Move)>) -> (usize, usize) {
    let mut solver = Solver::<AnyGame>::new();
    let (mut won, mut thrown_away) = (0, 0);
    for &(heap, taken) in moves {
        let position = game.position(heap);
        if let Some(next) = position.play(taken)
            && solver.value(position) == Value::Win
        {
            won += 1;
            thrown_away += usize::from(solver.value(next) == Value::Win);
        }
    }
    (won, thrown_away)
}
