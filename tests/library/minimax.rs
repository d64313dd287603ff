//! Game values by plain recursion. It shares no code with the library's solver, which it checks.

use std::collections::HashMap;

use nimtris::{Game, Move, Value};

#[derive(Default)]
pub struct Minimax {
    values: HashMap<u64, Value>,
}

impl Minimax {
    pub fn value<G: Game>(&mut self, position: G::Position) -> Value {
        if let Some(result) = G::ended(position) {
            return result;
        }
        if let Some(&value) = self.values.get(&G::code(position)) {
            return value;
        }
        let mut best = Value::Loss;
        for chosen in G::legal(position).iter() {
            best = best.max(self.value_of_move::<G>(position, chosen));
        }
        self.values.insert(G::code(position), best);
        best
    }

    pub fn value_of_move<G: Game>(&mut self, position: G::Position, chosen: Move) -> Value {
        match self.value::<G>(G::play(position, chosen).unwrap()) {
            Value::Win => Value::Loss,
            Value::Draw => Value::Draw,
            Value::Loss => Value::Win,
        }
    }

    pub fn best_moves<G: Game>(&mut self, position: G::Position) -> Vec<Move> {
        if G::ended(position).is_some() {
            return Vec::new();
        }
        let value = self.value::<G>(position);
        let legal = G::legal(position).iter();
        legal.filter(|&chosen| self.value_of_move::<G>(position, chosen) == value).collect()
    }
}
