//! The seeded random stream, as `docs/random-stream.md` specifies it.
//!
//! The games that a seed gives are a promise to users: nothing here may change its output.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

/// The games that share one generator, each starting where the one before stopped.
pub(crate) const BLOCK: u64 = 1_000;

/// The first input of each hash, which keeps the uses of one seed unrelated.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Block = 1,
    Request = 2,
    Sample = 3,
    Matchup = 4,
    LiveGame = 5,
    Noise = 6,
    Mcts = 7,
}

/// Folds each input into the hash with one step of SplitMix64.
pub(crate) fn hash(inputs: impl IntoIterator<Item = u64>) -> u64 {
    let mut hash = 0u64;
    for input in inputs {
        hash = (hash ^ input).wrapping_add(0x9e37_79b9_7f4a_7c15);
        hash = (hash ^ (hash >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        hash = (hash ^ (hash >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        hash ^= hash >> 31;
    }
    hash
}

/// Maps a random word to one of `choices` equal parts of its range.
#[inline(always)]
pub(crate) fn scale(word: u32, choices: u32) -> u32 {
    ((u64::from(word) * u64::from(choices)) >> 32) as u32
}

/// The seed of an agent's request for one sample of a position.
pub(crate) fn sample_seed(seed: u64, position_code: u64, sample: u32) -> u32 {
    (hash([Purpose::Sample as u64, seed, position_code, sample.into()]) >> 32) as u32
}

/// A generator's state, from the hashes of its halves 0 and 1. They come from different inputs to
/// a bijection, so they are never both zero.
fn state_from(half: impl Fn(u64) -> u64) -> [u32; 4] {
    let (a, b) = (half(0), half(1));
    [a as u32, (a >> 32) as u32, b as u32, (b >> 32) as u32]
}

/// All the randomness of one run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stream {
    pub seed: u64,
    /// The hash of the starting positions.
    pub starts: u64,
}

impl Stream {
    fn state(self, purpose: Purpose, number: u64) -> [u32; 4] {
        state_from(|half| hash([purpose as u64, self.seed, self.starts, number, half]))
    }

    /// The generator of one block.
    pub fn dice(self, block: u64) -> Dice {
        Dice::new(self.state(Purpose::Block, block))
    }

    /// A game with an agent or a person in it has a generator of its own, so that no game has to
    /// wait for the one before.
    pub fn live_dice(self, game_number: u64) -> Dice {
        Dice::new(self.state(Purpose::LiveGame, game_number))
    }

    /// The generators of `N` blocks in a row.
    pub fn lanes<const N: usize>(self, first_block: u64) -> Lanes<N> {
        let state = |lane| self.state(Purpose::Block, first_block + lane as u64);
        let states: [_; N] = std::array::from_fn(state);
        Lanes(std::array::from_fn(|word| states.map(|state| state[word])))
    }

    /// The seed of an agent's request during play.
    pub fn request_seed(self, game_number: u64, ply: u64) -> u32 {
        let purpose = Purpose::Request as u64;
        (hash([purpose, self.seed, self.starts, game_number, ply]) >> 32) as u32
    }
}

/// The generator of one block, one live game or one request.
pub(crate) struct Dice(Xoshiro128PlusPlus);

impl Dice {
    fn new(state: [u32; 4]) -> Self {
        let mut bytes = [0; 16];
        bytes.copy_from_slice(state.map(u32::to_le_bytes).as_flattened());
        Self(Xoshiro128PlusPlus::from_seed(bytes))
    }

    /// The generator with which one of our own agents answers a request.
    pub fn for_request(purpose: Purpose, seed: u32) -> Self {
        Self::new(state_from(|half| hash([purpose as u64, seed.into(), half])))
    }

    #[inline]
    pub fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// An index below `choices`. Where there is only one, no word is used.
    #[inline]
    pub fn index(&mut self, choices: u32) -> u32 {
        if choices < 2 { 0 } else { scale(self.word(), choices) }
    }
}

/// `N` xoshiro128++ generators, stored word by word so that a loop over the lanes vectorises.
#[repr(align(64))]
pub struct Lanes<const N: usize>([[u32; N]; 4]);

impl<const N: usize> Lanes<N> {
    #[inline(always)]
    pub fn word(&mut self, lane: usize) -> u32 {
        let [a, b, c, d] = &mut self.0;
        let (a, b, c, d) = (&mut a[lane], &mut b[lane], &mut c[lane], &mut d[lane]);
        let word = a.wrapping_add(*d).rotate_left(7).wrapping_add(*a);
        let shifted = *b << 9;
        *c ^= *a;
        *d ^= *b;
        *b ^= *c;
        *a ^= *d;
        *c ^= shifted;
        *d = d.rotate_left(11);
        word
    }

    /// Turns each lane's number of choices into an index below it. Where there are fewer than two, the
    /// lane's generator stays as it was.
    #[inline(always)]
    pub fn choose(&mut self, choices: &mut [u32; N]) {
        // The masks have a loop of their own. Next to the stores they would turn those into masked
        // stores, which are very slow on some CPUs.
        let mut is_real = [0; N];
        for lane in 0..N {
            is_real[lane] = u32::from(choices[lane] > 1).wrapping_neg();
        }
        for lane in 0..N {
            let before = [self.0[0][lane], self.0[1][lane], self.0[2][lane], self.0[3][lane]];
            choices[lane] = scale(self.word(lane), choices[lane]);
            for (state, before) in self.0.iter_mut().zip(before) {
                state[lane] = state[lane] & is_real[lane] | before & !is_real[lane];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lane_gives_the_words_of_rands_scalar_generator() {
        let stream = Stream { seed: 7, starts: 9 };
        let mut lanes = stream.lanes::<8>(40);
        for lane in 0..8 {
            let mut dice = stream.dice(40 + lane as u64);
            for _ in 0..100 {
                assert_eq!(lanes.word(lane), dice.word());
            }
        }
    }
}
