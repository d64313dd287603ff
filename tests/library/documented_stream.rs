//! The hash, the generator and a choice, written from `docs/random-stream.md` alone.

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
