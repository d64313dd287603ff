//! What each number means, supposing that one of them is the heap.
//!
//! The supposed heap tells what happened in every exchange. A context then gets a role if its
//! number agreed with that each time that it was printed.

use std::collections::{BTreeMap, BTreeSet};

use super::numbers::{Number, numbers_in, numbers_in_opening};
use crate::core::any_game::Typed;
use crate::core::game::Move;
use crate::core::games::HeapRules;
use crate::players::console::transcript::Transcript;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The heap at that moment.
    Heap,
    /// The same, in words that only the opening has.
    OpeningHeap,
    /// What the program took. One that never varied may be a mere part of the text.
    Take { varies: bool },
    /// What we took, and the second time what the program took.
    EitherTake,
}

pub(super) type Roles = BTreeMap<String, Role>;

/// A transcript's numbers.
pub(super) struct Numbers {
    opening: Vec<Number>,
    /// What we took, and what was printed then.
    pub exchanges: Vec<(i64, Vec<Number>)>,
    /// Whether our first move was asked for as the second was.
    opens_with_usual_prompt: bool,
}

impl Numbers {
    pub fn of(transcript: &Transcript, goal: Option<i64>) -> Self {
        let mut exchanges = Vec::new();
        for exchange in &transcript.exchanges {
            exchanges
                .push((exchange.typed[0].parse().unwrap_or(0), numbers_in(&exchange.shown, goal)));
        }
        let opens_with_usual_prompt = !exchanges.is_empty() && transcript.repeats_prompt(0);
        Self { opening: numbers_in_opening(transcript, goal), exchanges, opens_with_usual_prompt }
    }
}

/// A guess at where the program shows the heap that we are to move from.
#[derive(Clone)]
pub(super) struct Supposed {
    pub heap: String,
    /// The context of its take, where it shows the heap only as it was before that.
    pub less: Option<String>,
    /// The number that its total counts up to, if it shows that in place of a heap.
    pub goal: Option<i64>,
}

impl Supposed {
    pub fn heap_in(&self, numbers: &[Number]) -> Option<i64> {
        let last = |context: &String| numbers.iter().rfind(|number| number.context == *context);
        match &self.less {
            None => Some(last(&self.heap)?.value),
            Some(take) => Some(last(&self.heap)?.value - last(take)?.value),
        }
    }
}

/// One exchange, with the heap before our move, after it, and after the program's.
struct Step<'a> {
    numbers: &'a [Number],
    before: i64,
    left: i64,
    after: i64,
}

/// The roles, and whether a second number confirms the heap. `None` if the guess explains too
/// little.
pub(super) fn roles_if(
    supposed: &Supposed,
    game: Typed<HeapRules>,
    games: &[Numbers],
) -> Option<(Roles, bool)> {
    let steps: Vec<Step> =
        games.iter().flat_map(|numbers| steps(supposed, game, numbers)).collect();
    let mut sightings: BTreeMap<&str, Vec<(&Step, Vec<i64>)>> = BTreeMap::new();
    for step in &steps {
        for (context, values) in by_context(step.numbers) {
            sightings.entry(context).or_default().push((step, values));
        }
    }
    let mut roles = Roles::new();
    let mut confirmations = 0;
    for (context, seen) in &sightings {
        let Some(role) = role_of(seen) else { continue };
        let confirms =
            |(step, values): &&(&Step, Vec<i64>)| role != Role::Heap || values.contains(&step.left);
        confirmations += seen.iter().filter(confirms).count();
        roles.insert((*context).to_owned(), role);
    }
    if steps.len() < 3 || roles.get(&supposed.heap) != Some(&Role::Heap) {
        return None;
    }
    add_opening_heaps(supposed, game, games, &mut roles);
    Some((roles, 2 * confirmations >= steps.len()))
}

fn by_context(numbers: &[Number]) -> BTreeMap<&str, Vec<i64>> {
    let mut values: BTreeMap<&str, Vec<i64>> = BTreeMap::new();
    for number in numbers {
        values.entry(&number.context).or_default().push(number.value);
    }
    values
}

/// The exchanges of a game, for as long as the supposed heap falls as a heap must.
fn steps<'a>(supposed: &Supposed, game: Typed<HeapRules>, numbers: &'a Numbers) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    let mut heap = supposed.heap_in(&numbers.opening).filter(|_| numbers.opens_with_usual_prompt);
    for (taken, printed) in &numbers.exchanges {
        let Some(after) = supposed.heap_in(printed) else { break };
        if let Some(before) = heap {
            let left = before - taken;
            if !is_legal(game, before, *taken) || !(1..left).contains(&after) {
                break;
            }
            steps.push(Step { numbers: printed, before, left, after });
        }
        heap = Some(after);
    }
    steps
}

pub(super) fn is_legal(game: Typed<HeapRules>, heap: i64, taken: i64) -> bool {
    let Ok(heap) = u32::try_from(heap) else { return false };
    game.position(heap).play(Move::offered(taken)).is_some()
}

fn role_of(seen: &[(&Step, Vec<i64>)]) -> Option<Role> {
    let always =
        |holds: fn(&Step, &[i64]) -> bool| seen.iter().all(|(step, values)| holds(step, values));
    if always(|step, values| {
        values.iter().all(|v| [step.before, step.left, step.after].contains(v))
    }) {
        return Some(Role::Heap);
    }
    if always(|step, values| values.iter().all(|&value| value == step.left - step.after)) {
        let varies = seen.iter().any(|(_, values)| values[0] != seen[0].1[0]);
        return Some(Role::Take { varies });
    }
    always(|step, values| values == [step.before - step.left, step.left - step.after])
        .then_some(Role::EitherTake)
}

/// Finds the contexts that give the heap in the opening alone: `We begin with 57`.
fn add_opening_heaps(
    supposed: &Supposed,
    game: Typed<HeapRules>,
    games: &[Numbers],
    roles: &mut Roles,
) {
    let shows_takes = roles.values().any(|&role| role != Role::Heap);
    let mut sightings: BTreeMap<&str, Vec<(i64, i64, &Numbers)>> = BTreeMap::new();
    for numbers in games {
        let Some(ours) = heap_at_first_move(supposed, numbers, roles) else { continue };
        for (context, values) in by_context(&numbers.opening) {
            sightings.entry(context).or_default().push((values[0], ours, numbers));
        }
    }
    for (context, seen) in sightings {
        let varies = BTreeSet::from_iter(seen.iter().map(|&(value, ..)| value)).len() > 1;
        let is_start = |&(value, ours, numbers): &(i64, i64, &Numbers)| {
            let taken = value - ours;
            let printed = || numbers.opening.iter().filter(|number| number.value == taken);
            let is_told = printed().any(|number| is_take(roles.get(&number.context)));
            let is_likely = if shows_takes { printed().next().is_some() } else { varies };
            taken == 0 || (taken > 0 && is_told) || (is_legal(game, value, taken) && is_likely)
        };
        if !roles.contains_key(context) && seen.iter().all(is_start) {
            roles.insert(context.to_owned(), Role::OpeningHeap);
        }
    }
}

/// The heap from which we moved first in every game, if no opening has a number with a role.
pub(super) fn unshown_start(supposed: &Supposed, games: &[Numbers], roles: &Roles) -> Option<i64> {
    let (mut starts, mut first_takes) = (BTreeSet::new(), BTreeSet::new());
    for numbers in games {
        let has_role = |number: &Number| {
            roles.get(&number.context).is_some_and(|&role| role != Role::Take { varies: false })
        };
        if numbers.opening.iter().any(has_role) {
            return None;
        }
        if let Some(start) = heap_at_first_move(supposed, numbers, roles) {
            starts.insert(start);
            first_takes.insert(numbers.exchanges[0].0);
        }
    }
    // If our first line had only answered a question, different lines would give different heaps.
    starts.first().copied().filter(|_| starts.len() == 1 && first_takes.len() > 1)
}

fn is_take(role: Option<&Role>) -> bool {
    matches!(role, Some(Role::Take { .. } | Role::EitherTake))
}

/// The heap that we first moved from, worked out backwards from what followed.
fn heap_at_first_move(supposed: &Supposed, numbers: &Numbers, roles: &Roles) -> Option<i64> {
    let (taken, printed) = numbers.exchanges.first()?;
    let after = supposed.heap_in(printed).filter(|&after| after > 0)?;
    if let Some(take) = printed.iter().rfind(|number| is_take(roles.get(&number.context))) {
        return Some(after + take.value + taken);
    }
    let is_left =
        |number: &&Number| roles.get(&number.context) == Some(&Role::Heap) && number.value > after;
    match printed.iter().rfind(is_left) {
        Some(left) => Some(left.value + taken),
        None => supposed.heap_in(&numbers.opening),
    }
}
