//! The hash, the generator, a choice, noise and the tree search, written from
//! `docs/random-stream.md` alone.

use nimtris::{Game, Move, Value};

pub fn hash(inputs: &[u64]) -> u64 {
    let mut h = 0u64;
    for x in inputs {
        h = (h ^ x).wrapping_add(0x9e3779b97f4a7c15);
        h = (h ^ (h >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        h = (h ^ (h >> 27)).wrapping_mul(0x94d049bb133111eb);
        h ^= h >> 31;
    }
    h
}

pub struct Generator([u32; 4]);

impl Generator {
    pub fn new(half: impl Fn(u64) -> u64) -> Self {
        let (a, b) = (half(0), half(1));
        Self([a as u32, (a >> 32) as u32, b as u32, (b >> 32) as u32])
    }

    pub fn word(&mut self) -> u32 {
        let s = &mut self.0;
        let word = s[0].wrapping_add(s[3]).rotate_left(7).wrapping_add(s[0]);
        let t = s[1] << 9;
        s[2] ^= s[0];
        s[3] ^= s[1];
        s[1] ^= s[2];
        s[0] ^= s[3];
        s[2] ^= t;
        s[3] = s[3].rotate_left(11);
        word
    }

    /// Each option comes with its weight.
    pub fn choose(&mut self, options: &[(u64, u64)]) -> u64 {
        if let [(only, _)] = options {
            return *only;
        }
        let word = u128::from(self.word());
        let total: u128 = options.iter().map(|&(_, weight)| u128::from(weight)).sum();
        let mut so_far = 0;
        for &(option, weight) in options {
            so_far += u128::from(weight);
            if word * total < so_far << 32 {
                return option;
            }
        }
        unreachable!("the last option takes every word that is left")
    }
}

/// The generator of one request to noise (6) or to the tree search (7).
fn request_generator(purpose: u64, seed: u32) -> Generator {
    Generator::new(|half| hash(&[purpose, seed.into(), half]))
}

fn any_place(generator: &mut Generator, places: usize) -> usize {
    let options: Vec<_> = (0..places as u64).map(|place| (place, 1)).collect();
    generator.choose(&options) as usize
}

fn any_move<G: Game>(generator: &mut Generator, position: G::Position) -> Move {
    let legal: Vec<Move> = G::legal(position).iter().collect();
    legal[any_place(generator, legal.len())]
}

/// The answer of noise with a chance of `percent`, around a player that `inner` asks with a seed.
pub fn noisy_move<G: Game>(
    position: G::Position,
    seed: u32,
    percent: u64,
    inner: impl Fn(u32) -> Move,
) -> Move {
    if percent == 0 {
        return inner(seed);
    }
    let mut generator = request_generator(6, seed);
    if u64::from(generator.word()) * 100 < percent << 32 {
        return any_move::<G>(&mut generator, position);
    }
    inner(generator.word())
}

struct Node<G: Game> {
    position: G::Position,
    untried: Vec<Move>,
    children: Vec<(Move, Node<G>)>,
    visits: f64,
    points: f64,
}

impl<G: Game> Node<G> {
    fn new(position: G::Position) -> Self {
        let is_over = G::ended(position).is_some();
        let untried = if is_over { Vec::new() } else { G::legal(position).iter().collect() };
        Self { position, untried, children: Vec::new(), visits: 0.0, points: 0.0 }
    }

    /// The index of the first child with the highest score.
    fn first_best<S: PartialOrd>(&self, score: impl Fn(&Self) -> S) -> usize {
        let mut best = 0;
        for (index, (_, child)) in self.children.iter().enumerate() {
            if score(child) > score(&self.children[best].1) {
                best = index;
            }
        }
        best
    }

    /// One playout through this node. It gives the result for the player to move here.
    fn playout(&mut self, generator: &mut Generator) -> Value {
        let value = if !self.untried.is_empty() {
            let place = any_place(generator, self.untried.len());
            let chosen = self.untried.swap_remove(place);
            let mut child = Self::new(G::play(self.position, chosen).unwrap());
            let value = play_out::<G>(generator, child.position);
            child.back_up(value);
            self.children.push((chosen, child));
            value.reversed()
        } else if !self.children.is_empty() {
            let l = (self.visits.ln() * 1024.0).round() / 1024.0;
            let best = self.first_best(|child| {
                child.points / child.visits + (2.0 * l).sqrt() * (1.0 / child.visits.sqrt())
            });
            self.children[best].1.playout(generator).reversed()
        } else {
            play_out::<G>(generator, self.position)
        };
        self.back_up(value);
        value
    }

    fn back_up(&mut self, for_the_player_to_move: Value) {
        self.visits += 1.0;
        self.points += match for_the_player_to_move.reversed() {
            Value::Win => 1.0,
            Value::Draw => 0.5,
            Value::Loss => 0.0,
        };
    }
}

fn play_out<G: Game>(generator: &mut Generator, position: G::Position) -> Value {
    if let Some(value) = G::ended(position) {
        return value;
    }
    let next = G::play(position, any_move::<G>(generator, position)).unwrap();
    play_out::<G>(generator, next).reversed()
}

pub fn mcts_move<G: Game>(position: G::Position, seed: u32, playouts: u32) -> Move {
    let mut root = Node::<G>::new(position);
    if let [only] = root.untried[..] {
        return only;
    }
    let mut generator = request_generator(7, seed);
    for _ in 0..playouts {
        root.playout(&mut generator);
    }
    root.children[root.first_best(|child| (child.visits, child.points))].0
}
