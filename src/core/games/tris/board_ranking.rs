//! Numbers for the boards that can follow a start with up to 16 free cells.
//!
//! A board is told by two sets: which of the start's free cells are now *filled*, and which of
//! those, counted among themselves, are the *opener's*, who moved first from the start. In one
//! layer each set has a fixed size. So each is numbered among the sets of its size, and the two
//! numbers are the digits of the board's rank.

use std::sync::LazyLock;

use super::board_rules::BoardRules;
use super::marks::{Mark, Marks};
use crate::core::game::{MOST_RANKED_MOVES, Move, Place, Ranking, Variant, VariantPosition};

/// Every set of up to 16 things, as bits.
struct Subsets {
    /// The sets of each size, in ascending order. So those of the first `n` things come first.
    by_size: [Vec<u16>; MOST_RANKED_MOVES + 1],
    /// For each set, its index in `by_size`.
    indices: Vec<u16>,
}

static SUBSETS: LazyLock<Subsets> = LazyLock::new(|| {
    let mut subsets = Subsets { by_size: Default::default(), indices: Vec::new() };
    for set in 0..=u16::MAX {
        let of_its_size = &mut subsets.by_size[set.count_ones() as usize];
        subsets.indices.push(of_its_size.len() as u16);
        of_its_size.push(set);
    }
    subsets
});

impl Subsets {
    /// In how many ways `size` of `things` can be chosen.
    fn count(&self, things: usize, size: usize) -> usize {
        self.by_size[size].partition_point(|&set| u32::from(set) < 1 << things)
    }
}

pub(super) struct BoardRanking {
    game: Variant<BoardRules>,
    start: Marks,
    /// The free cells of the start, in ascending order.
    cells: Vec<Move>,
    /// For each layer, in how many ways the players can share one set of filled cells.
    sharings: Vec<usize>,
    layer_sizes: Vec<usize>,
    subsets: &'static Subsets,
}

impl BoardRanking {
    /// `None` if the start has too many free cells.
    pub fn new(start: VariantPosition<BoardRules>) -> Option<Self> {
        let (rules, start) = (start.rules(), start.state());
        let free = (1..=rules.cells()).filter(|&cell| start.mark(cell).is_none());
        let cells: Vec<Move> = free.map(Move::new).collect();
        if cells.len() > MOST_RANKED_MOVES {
            return None;
        }
        let subsets = &*SUBSETS;
        let (mut sharings, mut layer_sizes) = (Vec::new(), Vec::new());
        for layer in 0..=cells.len() {
            sharings.push(subsets.count(layer, layer.div_ceil(2)));
            layer_sizes.push(subsets.count(cells.len(), layer) * sharings[layer]);
        }
        let game = Variant::new(rules.clone());
        Some(Self { game, start, cells, sharings, layer_sizes, subsets })
    }

    /// The filled cells and the opener's cells of the board in this place.
    #[inline]
    fn sets(&self, Place { layer, rank }: Place) -> (u32, u32) {
        // Dividing is quicker in 32 bits.
        let (rank, sharings) = (rank as u32, self.sharings[layer] as u32);
        let filled = self.subsets.by_size[layer][(rank / sharings) as usize];
        let openers = self.subsets.by_size[layer.div_ceil(2)][(rank % sharings) as usize];
        (filled.into(), openers.into())
    }

    #[inline]
    fn rank(&self, layer: usize, filled: u32, openers: u32) -> usize {
        let index = |set: u32| usize::from(self.subsets.indices[set as usize]);
        index(filled) * self.sharings[layer] + index(openers)
    }
}

impl Ranking<VariantPosition<BoardRules>> for BoardRanking {
    fn layer_sizes(&self) -> &[usize] {
        &self.layer_sizes
    }

    fn moves_in(&self, layer: usize) -> usize {
        self.cells.len() - layer
    }

    fn position(&self, place: Place) -> VariantPosition<BoardRules> {
        let (mut filled, mut openers) = self.sets(place);
        let (mut by_either, mut by_opener) = (0, 0);
        while filled != 0 {
            let cell = self.cells[filled.trailing_zeros() as usize].number();
            by_either |= 1 << cell;
            by_opener |= (openers & 1) << cell;
            // On to the next filled cell.
            filled &= filled - 1;
            openers >>= 1;
        }
        let (opener, other) = (self.start.to_move(), self.start.to_move().other());
        let (by_opener, by_other) =
            (self.start.of(opener) | by_opener, self.start.of(other) | (by_either ^ by_opener));
        let to_move = if place.layer.is_multiple_of(2) { opener } else { other };
        self.game.position(match opener {
            Mark::X => Marks::new(by_opener, by_other, to_move),
            Mark::O => Marks::new(by_other, by_opener, to_move),
        })
    }

    fn place(&self, board: VariantPosition<BoardRules>) -> Option<Place> {
        let (marks, start) = (board.state(), self.start);
        let keeps_start =
            [Mark::X, Mark::O].iter().all(|&mark| start.of(mark) & !marks.of(mark) == 0);
        if !keeps_start || board != self.game.position(marks) {
            return None;
        }
        let (by_either, by_opener) = (marks.taken(), marks.of(start.to_move()));
        let (mut filled, mut openers, mut layer) = (0, 0, 0);
        for (index, cell) in self.cells.iter().enumerate() {
            let is_filled = by_either >> cell.number() & 1;
            filled |= is_filled << index;
            openers |= (by_opener >> cell.number() & 1) << layer;
            layer += is_filled as usize;
        }
        if openers.count_ones() as usize != layer.div_ceil(2) {
            return None;
        }
        // A line of the player to move would have ended the game earlier.
        if layer > 0 && board.rules().filled_lines(marks.of(marks.to_move())).next().is_some() {
            return None;
        }
        Some(Place { layer, rank: self.rank(layer, filled, openers) })
    }

    fn successors(&self, place: Place, ranks: &mut [usize; MOST_RANKED_MOVES]) -> usize {
        let (filled, openers) = self.sets(place);
        let is_openers_turn = u32::from(place.layer.is_multiple_of(2));
        let mut free = !filled;
        let moves = self.moves_in(place.layer);
        for (free_before, rank) in ranks[..moves].iter_mut().enumerate() {
            let cell = free.trailing_zeros();
            free &= free - 1;
            // The new mark goes in among the filled cells, and those after it move up by one.
            let filled_before = cell - free_before as u32;
            let before = openers & ((1 << filled_before) - 1);
            let openers = before | is_openers_turn << filled_before | (openers ^ before) << 1;
            *rank = self.rank(place.layer + 1, filled | 1 << cell, openers);
        }
        moves
    }
}
