//! The games that a seed gives are a promise. A second implementation, written from
//! `docs/random-stream.md`, holds the text to the code, and pinned tallies hold both.

use std::num::NonZeroU64;

use nimtris::*;

use crate::support::*;

fn hash(inputs: &[u64]) -> u64 {
    let mut h = 0u64;
    for x in inputs {
        h = (h ^ x).wrapping_add(0x9e3779b97f4a7c15);
        h = (h ^ (h >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        h = (h ^ (h >> 27)).wrapping_mul(0x94d049bb133111eb);
        h ^= h >> 31;
    }
    h
}

struct Generator([u32; 4]);

impl Generator {
    fn word(&mut self) -> u32 {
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
    fn choose(&mut self, options: &[(u64, u64)]) -> u64 {
        if let [(only, _)] = options {
            return *only;
        }
        let word = u128::from(self.word());
        let total: u128 = options.iter().map(|&(_, weight)| u128::from(weight)).sum();
        let mut so_far = 0;
        let is_it = |&&(_, weight): &&(u64, u64)| {
            so_far += u128::from(weight);
            word * total < so_far << 32
        };
        options.iter().find(is_it).unwrap().0
    }
}

/// Game `k` of Nim, with the weight of each take given for the first mover and the second.
fn nim_game(seed: u64, heaps: &[u64], k: u64, weight: [fn(u64, u64) -> u64; 2]) -> (u64, Vec<u64>) {
    let [a, b] = [0, 1].map(|half| hash(&[1, seed, hash(heaps), (k - 1) / 1000, half]));
    let mut generator = Generator([a as u32, (a >> 32) as u32, b as u32, (b >> 32) as u32]);
    let play = |_| {
        let start = generator.choose(&heaps.iter().map(|&heap| (heap, 1)).collect::<Vec<_>>());
        let (mut heap, mut takes) = (start, Vec::new());
        while heap > 1 {
            let options = (1..=heap / 2).map(|take| (take, weight[takes.len() % 2](heap, take)));
            takes.push(generator.choose(&options.filter(|it| it.1 > 0).collect::<Vec<_>>()));
            heap -= takes.last().unwrap();
        }
        (start, takes)
    };
    (0..=(k - 1) % 1000).map(play).collect::<Vec<_>>().pop().unwrap()
}

#[test]
fn the_documented_stream_gives_the_same_games() {
    let smart = |heap: u64, take: u64| {
        u64::from((heap + 1).is_power_of_two() || (heap - take + 1).is_power_of_two())
    };
    let lopsided = |_, take: u64| Lopsided::weight(Move::new(take as u32));
    for (text, list) in
        [("10..100", (10..=100).collect()), ("63", vec![63]), ("1,7..8", vec![1, 7, 8])]
    {
        let starts = heaps(text);
        let second = Lopsided::new(&starts);
        for (seed, k) in [(1, 1), (1, 2), (0, 1_000), (7, 1_001), (u64::MAX, 1_000_000_000_123)] {
            let matchup = Matchup::new(&Smart, &second, &starts);
            let game = replay(&matchup, seed, NonZeroU64::new(k).unwrap()).unwrap();
            let takes = game.moves().iter().map(|take| take.number().into()).collect();
            let expected = nim_game(seed, &list, k, [smart, lopsided]);
            assert_eq!((game.start().marbles().into(), takes), expected, "{text}, {seed}, {k}");
        }
    }
}

#[test]
fn the_documented_example_is_right() {
    let text = include_str!("../../docs/random-stream.md");
    let starts = hash(&(10..=100).collect::<Vec<_>>());
    let [a, b] = [0, 1].map(|half| hash(&[1, 1, starts, 0, half]));
    for value in [starts, a, b] {
        assert!(text.contains(&format!("{value:#018x}")), "{value:#018x}");
    }
}

#[test]
fn seeds_give_the_pinned_tallies() {
    fn line<G: Game>(first: Named<G>, second: Named<G>, starts: &Starts<G>, seed: u64) -> String {
        let matchup = Matchup::new(first.1, second.1, starts);
        let counts = counts(simulate(&matchup, &Run::new(250_000).seed(seed)).unwrap());
        format!("{} v {}, seed {seed}: {counts:?}\n", first.0, second.0)
    }
    let lines = [0, 1, u64::MAX].map(|seed| {
        [
            line(NIM[0], NIM[1], &heaps("10..100"), seed),
            line(NIM[1], NIM[1], &heaps("7,1000..50000"), seed),
            line(TRIS[0], TRIS[1], &board(), seed),
            line(TRIS[1], TRIS[2], &board(), seed),
            line(TRIS[3], TRIS[0], &board(), seed),
        ]
        .concat()
    });
    assert_eq!(lines.concat(), include_str!("pinned_tallies.txt"));
}
