//! The tree of one search, and the four steps of a playout: select, expand, play out, back up.

use std::iter;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::core::dice::Dice;
use crate::core::game::{Game, Move, Value};

/// An index into [`Tree::nodes`].
type NodeId = u32;

const ROOT: NodeId = 0;

/// The most nodes for which room is made beforehand. A larger tree grows as it needs.
const MOST_RESERVED: u32 = 1 << 20;

/// Logarithms are rounded to this many parts of 1, so that any library's would give the same moves.
const LOGARITHM_PARTS: f64 = 1024.0;

/// Working out an [`exploration`] takes a fifth of a playout, so all searches share this many.
const KEPT_EXPLORATIONS: usize = 4_096;

/// All the nodes are in one list, so that a playout allocates nothing.
pub(super) struct Tree<G: Game> {
    nodes: Vec<Node<G>>,
    untried: UntriedMoves,
    /// The [`exploration`] for 0 visits, for 1, and so on.
    explorations: Vec<f64>,
}

struct Node<G: Game> {
    position: G::Position,
    /// Which of its parent's legal moves leads here.
    move_index: u32,
    parent: NodeId,
    /// A node's children form a chain, from the youngest to the oldest.
    youngest_child: Option<NodeId>,
    older_sibling: Option<NodeId>,
    /// How many of its moves have no child yet.
    untried: u32,
    visits: u32,
    /// For the player who moved here: 1 for each playout won, and a half for each one drawn.
    points: f64,
    /// `points / visits` and `1 / √visits`, which are read far more often than they change.
    mean: f64,
    uncertainty: f64,
}

impl<G: Game> Node<G> {
    #[inline(always)]
    fn new(position: G::Position, move_index: u32, parent: NodeId) -> Self {
        let untried = if G::ended(position).is_some() { 0 } else { G::legal(position).len() };
        Self {
            position,
            move_index,
            parent,
            youngest_child: None,
            older_sibling: None,
            untried,
            visits: 0,
            points: 0.0,
            mean: 0.0,
            uncertainty: 0.0,
        }
    }
}

impl<G: Game> Tree<G> {
    pub fn new(root: G::Position, playouts: u32) -> Self {
        let capacity = playouts.min(MOST_RESERVED) as usize + 1;
        let mut nodes = Vec::with_capacity(capacity);
        nodes.push(Node::new(root, 0, ROOT));
        let mut explorations = Vec::with_capacity(capacity);
        explorations.push(0.0);
        Self { nodes, untried: UntriedMoves::with_capacity(capacity), explorations }
    }

    /// Plays one playout, which adds at most one node.
    #[inline(always)]
    pub fn grow(&mut self, dice: &mut Dice) {
        let mut leaf = self.select();
        if self.node(leaf).untried > 0 {
            leaf = self.expand(leaf, dice);
        }
        let value = play_out::<G>(self.node(leaf).position, dice);
        self.back_up(leaf, value);
        self.explorations.push(exploration(self.node(ROOT).visits));
    }

    /// The root's move with the most visits, then the most points, then the one tried first.
    pub fn best_move(&self) -> Move {
        let best = self.best_child(ROOT, |child| (child.visits, child.points));
        G::legal(self.node(ROOT).position).nth(self.node(best).move_index)
    }

    /// Goes down by the UCT rule, to a node that has an untried move or ends the game.
    fn select(&self) -> NodeId {
        let mut id = ROOT;
        while self.node(id).untried == 0 && self.node(id).youngest_child.is_some() {
            let exploration = self.explorations[self.node(id).visits as usize];
            id = self.best_child(id, |child| child.mean + exploration * child.uncertainty);
        }
        id
    }

    /// Adds a child for a random untried move.
    #[inline(always)]
    fn expand(&mut self, parent_id: NodeId, dice: &mut Dice) -> NodeId {
        let child_id = self.nodes.len() as NodeId;
        let parent = &mut self.nodes[parent_id as usize];
        let move_index = self.untried.draw(parent_id, parent.untried, dice);
        parent.untried -= 1;

        let chosen = G::legal(parent.position).nth(move_index);
        let mut child =
            Node::new(G::play_unchecked(parent.position, chosen), move_index, parent_id);
        child.older_sibling = parent.youngest_child.replace(child_id);
        self.nodes.push(child);
        child_id
    }

    /// Counts a playout in every node from the leaf up. `value` is for the leaf's player to move.
    fn back_up(&mut self, leaf: NodeId, value: Value) {
        let mut points = match value {
            Value::Loss => 1.0,
            Value::Draw => 0.5,
            Value::Win => 0.0,
        };
        let mut id = leaf;
        while id != ROOT {
            let node = &mut self.nodes[id as usize];
            node.visits += 1;
            node.points += points;
            node.mean = node.points / f64::from(node.visits);
            node.uncertainty = 1.0 / f64::from(node.visits).sqrt();
            (id, points) = (node.parent, 1.0 - points);
        }
        self.nodes[ROOT as usize].visits += 1;
    }

    /// The child with the highest score, and of equals the oldest. There must be a child.
    fn best_child<S: PartialOrd>(&self, parent: NodeId, score: impl Fn(&Node<G>) -> S) -> NodeId {
        let youngest = self.node(parent).youngest_child;
        let mut children = iter::successors(youngest, |&child| self.node(child).older_sibling);
        let mut best = children.next().expect("a playout has given this node a child");
        let mut best_score = score(self.node(best));
        for child in children {
            let child_score = score(self.node(child));
            if child_score >= best_score {
                (best, best_score) = (child, child_score);
            }
        }
        best
    }

    fn node(&self, id: NodeId) -> &Node<G> {
        &self.nodes[id as usize]
    }
}

/// Plays at random to the end, and gives the result for the player to move in `start`.
#[inline(always)]
fn play_out<G: Game>(start: G::Position, dice: &mut Dice) -> Value {
    let (mut position, mut is_own_turn) = (start, true);
    loop {
        if let Some(value) = G::ended(position) {
            return if is_own_turn { value } else { value.reversed() };
        }
        let legal = G::legal(position);
        position = G::play_unchecked(position, legal.nth(dice.index(legal.len())));
        is_own_turn = !is_own_turn;
    }
}

/// `√(2 ln visits)`: how much a node with so many visits favours the children that have had few.
fn exploration(visits: u32) -> f64 {
    static FIRST_FEW: LazyLock<[f64; KEPT_EXPLORATIONS]> =
        LazyLock::new(|| std::array::from_fn(|visits| computed_exploration(visits as u32)));
    match FIRST_FEW.get(visits as usize) {
        Some(&kept) => kept,
        None => computed_exploration(visits),
    }
}

fn computed_exploration(visits: u32) -> f64 {
    let parts = libm::log(f64::from(visits)) * LOGARITHM_PARTS;
    let logarithm = f64::from((parts + 0.5) as u32) / LOGARITHM_PARTS;
    (2.0 * logarithm).sqrt()
}

/// For every node of a tree, a list of the indexes of its untried moves.
///
/// A list begins as 0, 1, 2, … and may have half a million places, of which a search draws only a
/// few. So only the places that have changed are kept.
pub(super) struct UntriedMoves {
    /// From a node and a place in its list to the index that is now there.
    changed: FxHashMap<(u32, u32), u32>,
}

impl UntriedMoves {
    pub fn with_capacity(draws: usize) -> Self {
        Self { changed: FxHashMap::with_capacity_and_hasher(draws, Default::default()) }
    }

    /// Draws from a node's list, which has `len` places left. The last index fills the gap.
    #[inline]
    pub fn draw(&mut self, node: u32, len: u32, dice: &mut Dice) -> u32 {
        let (place, last_place) = (dice.index(len), len - 1);
        let last = self.changed.get(&(node, last_place)).copied().unwrap_or(last_place);
        self.changed.insert((node, place), last).unwrap_or(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The specification leans on this, as it does not say how to compute a logarithm.
    #[test]
    fn no_logarithm_is_so_near_a_half_part_that_its_last_digits_matter() {
        for part in 0.. {
            let halfway = (f64::from(part) + 0.5) / LOGARITHM_PARTS;
            let nearest_visits = libm::exp(halfway).round();
            if nearest_visits > 1e9 {
                break;
            }
            let last_digit = halfway * f64::EPSILON;
            assert!((libm::log(nearest_visits) - halfway).abs() > 4.0 * last_digit, "{part}");
        }
    }
}
