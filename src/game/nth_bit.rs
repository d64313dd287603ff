//! Finds the nth set bit of a mask with no loop, since a CPU cannot predict a random loop's end.

/// A 1 in each byte. Multiplying by it gives each byte the sum of the bytes up to it.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = 0x80 * EACH_BYTE;

/// For each byte, the places of its set bits.
static PLACES: [[u8; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut bits, mut index) = (byte, 0);
        while bits != 0 {
            places[byte][index] = bits.trailing_zeros() as u8;
            bits &= bits - 1;
            index += 1;
        }
        byte += 1;
    }
    places
};

/// The place of the set bit that has `index` set bits below it. There must be one.
#[inline(always)]
pub(super) fn nth_bit(bits: u64, index: u32) -> u32 {
    // Counts the set bits of each pair, then of each four, then of each byte.
    let pairs = bits - (bits >> 1 & (0x55 * EACH_BYTE));
    let fours = (pairs & (0x33 * EACH_BYTE)) + (pairs >> 2 & (0x33 * EACH_BYTE));
    let bytes = (fours + (fours >> 4)) & (0x0f * EACH_BYTE);
    let running_totals = bytes.wrapping_mul(EACH_BYTE);

    // This sum sets the high bit of each byte whose running total is above the index.
    let is_above = (running_totals + u64::from(0x7f - index) * EACH_BYTE) & HIGH_BITS;
    let shift = is_above.trailing_zeros() & 0b11_1000;
    let bits_before = (running_totals << 8 >> shift) as u32 & 0xff;
    let byte = (bits >> shift) as u8;
    shift + u32::from(PLACES[usize::from(byte)][(index - bits_before) as usize % 8])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::hash;

    #[test]
    fn it_finds_the_bits_that_a_loop_finds() {
        let dense = (0..500).map(|number| hash([number]));
        let sparse = (0..500).map(|number| hash([number]) & hash([number, 1]) & hash([number, 2]));
        for bits in dense.chain(sparse).chain([1, 1 << 63, u64::MAX]) {
            let places = (0..64).filter(|place| bits >> place & 1 == 1);
            for (index, place) in (0..).zip(places) {
                assert_eq!(nth_bit(bits, index), place, "{bits:b}");
            }
        }
    }
}
