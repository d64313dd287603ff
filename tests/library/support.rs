use std::collections::BTreeMap;

use nimtris::*;

pub type Named<G> = (&'static str, &'static dyn Strategy<G>);

pub const NIM: [Named<Nim>; 4] =
    [("smart", &Smart), ("dumb", &Random), ("perfect", &Perfect), ("exploiter", &Exploiter)];
pub const TRIS: [Named<Tris>; 4] = [
    ("weighted-product", &WeightedProduct),
    ("random", &Random),
    ("perfect", &Perfect),
    ("exploiter", &Exploiter),
];

pub fn heaps(text: &str) -> Starts<Nim> {
    text.parse::<Heaps>().unwrap().starts()
}

pub fn board() -> Starts<Tris> {
    Starts::one(Board::EMPTY)
}

pub fn counts(tally: Tally) -> [u64; 3] {
    Outcome::ALL.map(|outcome| tally.count(outcome))
}

/// Every position that can follow the starts, finished or not, in ascending order of code.
pub fn positions<G: Game>(starts: &Starts<G>) -> Vec<G::Position> {
    let (mut seen, mut waiting) = (BTreeMap::new(), starts.positions().to_vec());
    while let Some(position) = waiting.pop() {
        if seen.insert(G::code(position), position).is_none() && G::ended(position).is_none() {
            waiting
                .extend(G::legal(position).iter().map(|chosen| G::play(position, chosen).unwrap()));
        }
    }
    seen.into_values().collect()
}

pub fn open_positions<G: Game>(starts: &Starts<G>) -> Vec<G::Position> {
    positions(starts).into_iter().filter(|&position| G::ended(position).is_none()).collect()
}

/// A strategy for any game, in which move `n` has weight `n³`.
pub struct Lopsided;

impl<G: Game> Strategy<G> for Lopsided {
    fn choose(&self, position: G::Position) -> Choice<'_> {
        let with_weight = |chosen: Move| (chosen, u64::from(chosen.number()).pow(3));
        Choice::computed(G::legal(position).iter().map(with_weight))
    }
}

/// By how many standard errors a tally's count is off the exact chance.
pub fn deviation(tally: Tally, outcome: Outcome, chance: f64) -> f64 {
    let games = tally.games() as f64;
    let error = tally.count(outcome) as f64 - chance * games;
    if error == 0.0 { 0.0 } else { error / (games * chance * (1.0 - chance)).sqrt() }
}
