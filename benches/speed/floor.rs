//! The least that an engine of this kind must do: for each real choice, one random word and one
//! look-up. Here no look-up waits for another, no word is scaled, and no game is counted.

use std::num::NonZeroU64;

use nimtris::{Game, Matchup, Starts, Strategy, replay};

const LANES: usize = 64;
const VECTOR: usize = 8;

/// Small enough for the fastest cache.
pub type Table = [u32; 256];

#[repr(align(64))]
struct State {
    generators: [[u32; LANES]; 4],
    words: [u32; LANES],
}

/// The mean number of choices with two moves or more in a game, the start included.
pub fn choices_per_game<G: Game>(seats: [&dyn Strategy<G>; 2], starts: &Starts<G>) -> f64 {
    const GAMES: u64 = 5_000;
    let matchup = Matchup::new(seats[0], seats[1], starts);
    let mut choices = if starts.positions().len() > 1 { GAMES } else { 0 };
    for seed in 0..GAMES {
        for turn in replay(&matchup, seed, NonZeroU64::MIN).unwrap().turns() {
            if seats[turn.seat as usize].choose(turn.position).moves().count() > 1 {
                choices += 1;
            }
        }
    }
    choices as f64 / GAMES as f64
}

/// The sum of as many entries as there are `choices`, each picked by a word of xoshiro128++.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
pub fn look_up(table: &Table, choices: u64) -> u32 {
    let seeds =
        |word: u32| std::array::from_fn(|lane| (lane as u32 * 4 + word).wrapping_mul(0x9e37_79b9));
    let mut state = State { generators: [1, 2, 3, 4].map(seeds), words: [0; LANES] };
    let mut sums = [0u32; VECTOR];
    for _ in 0..choices / LANES as u64 {
        let State { generators: [a, b, c, d], words } = std::hint::black_box(&mut state);
        for base in (0..LANES / VECTOR).map(|vector| vector * VECTOR) {
            for (i, sum) in sums.iter_mut().enumerate() {
                *sum = sum.wrapping_add(table[usize::from(words[base + i] as u8)]);
            }
        }
        for i in 0..LANES {
            words[i] = a[i].wrapping_add(d[i]).rotate_left(7).wrapping_add(a[i]);
            let shifted = b[i] << 9;
            (c[i], d[i]) = (c[i] ^ a[i], d[i] ^ b[i]);
            (b[i], a[i]) = (b[i] ^ c[i], a[i] ^ d[i]);
            (c[i], d[i]) = (c[i] ^ shifted, d[i].rotate_left(11));
        }
    }
    sums.into_iter().fold(0, u32::wrapping_add)
}
