//! Finds the nth set bit of a mask with no loop, since a CPU cannot predict a random loop's end.

use std::hint::select_unpredictable;

/// The bits that one look-up covers. Twice as many hold the cells of a 4 × 4 board.
const WIDTH: u32 = 9;

/// For each number of that width, the places of its set bits.
static PLACES: [[u8; 16]; 1 << WIDTH] = {
    let mut places = [[0; 16]; 1 << WIDTH];
    let mut number = 0;
    while number < places.len() {
        let (mut bits, mut index) = (number, 0);
        while bits != 0 {
            places[number][index] = bits.trailing_zeros() as u8;
            bits &= bits - 1;
            index += 1;
        }
        number += 1;
    }
    places
};

/// The place of the set bit that has `index` set bits below it. There must be one.
#[inline(always)]
pub(super) fn nth_bit(bits: u64, index: u32) -> u32 {
    // A binary search, which leaves out the steps that a short mask does not need.
    let mut search = Search { bits, place: 0, index };
    if bits >> (2 * WIDTH) != 0 {
        if bits >> (4 * WIDTH) != 0 {
            search.narrow_to(4 * WIDTH);
        }
        search.narrow_to(2 * WIDTH);
    }
    search.narrow_to(WIDTH);
    let places = &PLACES[search.bits as usize % PLACES.len()];
    search.place + u32::from(places[search.index as usize % places.len()])
}

/// What is left of a mask once its lowest `place` bits have been passed, and the index within that.
struct Search {
    bits: u64,
    place: u32,
    index: u32,
}

impl Search {
    /// Passes the lowest `width` bits, unless the wanted one is among them.
    #[inline(always)]
    fn narrow_to(&mut self, width: u32) {
        let among_lowest = (self.bits & ((1 << width) - 1)).count_ones();
        let (rest, is_among_them) = self.index.overflowing_sub(among_lowest);
        let passed = select_unpredictable(is_among_them, 0, width);
        self.index = select_unpredictable(is_among_them, self.index, rest);
        self.bits >>= passed;
        self.place += passed;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::dice::hash;

    #[test]
    fn it_finds_the_bits_that_a_loop_finds() {
        let dense = (0..500).map(|number| hash([number]));
        let sparse = (0..500).map(|number| hash([number]) & hash([number, 1]) & hash([number, 2]));
        let short = (0..500).map(|number| hash([number]) >> (number % 64));
        for bits in dense.chain(sparse).chain(short).chain([1, 1 << 63, u64::MAX]) {
            let places = (0..64).filter(|place| bits >> place & 1 == 1);
            for (index, place) in (0..).zip(places) {
                assert_eq!(nth_bit(bits, index), place, "{bits:b}");
            }
        }
    }
}
