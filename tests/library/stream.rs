//! The games that a seed gives are a promise. A second implementation, written from
//! `docs/random-stream.md`, holds the text to the code, and pinned tallies hold both.

use std::num::NonZeroU64;

use nimtris::*;

use crate::documented_stream::{Generator, hash};
use crate::support::*;

/// Game `k` of Nim, with the weight of each take given for the first mover and the second.
fn nim_game(seed: u64, heaps: &[u64], k: u64, weight: [fn(u64, u64) -> u64; 2]) -> (u64, Vec<u64>) {
    let mut generator = Generator::new(|half| hash(&[1, seed, hash(heaps), (k - 1) / 1000, half]));
    let starts: Vec<_> = heaps.iter().map(|&heap| (heap, 1)).collect();
    let mut play = || {
        let start = generator.choose(&starts);
        let (mut heap, mut takes) = (start, Vec::new());
        while heap > 1 {
            let weight = weight[takes.len() % 2];
            let mut options: Vec<_> =
                (1..=heap / 2).map(|take| (take, weight(heap, take))).collect();
            options.retain(|&(_, weight)| weight > 0);
            let take = generator.choose(&options);
            takes.push(take);
            heap -= take;
        }
        (start, takes)
    };
    for _earlier_in_the_block in 0..(k - 1) % 1000 {
        play();
    }
    play()
}

#[test]
fn the_documented_stream_gives_the_same_games() {
    let smart = |heap: u64, take: u64| {
        u64::from((heap + 1).is_power_of_two() || (heap - take + 1).is_power_of_two())
    };
    let lopsided = |_, take: u64| take.pow(3);
    for (text, list) in
        [("10..100", (10..=100).collect()), ("63", vec![63]), ("1,7..8", vec![1, 7, 8])]
    {
        let starts = heaps(text);
        for (seed, k) in [(1, 1), (1, 2), (0, 1_000), (7, 1_001), (u64::MAX, 1_000_000_000_123)] {
            let matchup = Matchup::new(&Smart, &Lopsided, &starts);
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
