//! The headline ratios, from short rounds in which the two sides take turns.
//!
//! A shared machine's speed drifts over seconds. Criterion times one side after the other, so the
//! drift goes into its ratios; here it falls on both sides alike.

use std::hint::black_box;
use std::time::Instant;

use nimtris::{
    Board, BoardWeightedProduct, Engine, Game, Heaps, Matchup, Random, Smart, Starts,
    WeightedProduct,
};

use crate::commands::{silently, sweep_and_singles};
use crate::engines::{
    LARGE_PILES, faintly_noisy_smart, five_by_five_line_four, noisy, piles, player, square_board,
};
use crate::{baseline, round_trip};

pub const PAIRED: &str = "--paired";

const ROUNDS: usize = 41;
const GAMES: u64 = 64_000_000;

pub fn print() {
    println!("| Ratio | Median | Middle half of the rounds |\n|---|--:|--:|");
    let (heaps, board) = (Heaps::default().starts(), Starts::one(Board::EMPTY));
    let tris = Matchup::new(&WeightedProduct, &Random, &board);
    engine("weighted-product v random", &tris, baseline::weighted_product_v_random, 750_000);
    engine(
        "smart v dumb",
        &Matchup::new(&Smart, &Random, &heaps),
        baseline::smart_v_dumb,
        6_000_000,
    );

    let (tris, nim) = (baseline::weighted_product_v_random, baseline::smart_v_dumb);
    let (noisy_product, noisy_smart) = (noisy(BoardWeightedProduct), noisy(Smart));
    let [three, four, five] = [3, 4, 5].map(square_board);
    let matchup = Matchup::new(&noisy_product, &Random, &three);
    to_baseline("noisy:5%:weighted-product v random", &matchup, GAMES / 4, tris, 250_000);
    let matchup = Matchup::new(&noisy_smart, &Random, &heaps);
    to_baseline("noisy:5%:smart v dumb", &matchup, GAMES / 16, nim, 2_000_000);
    for (name, starts) in [("4x4, random v random", &four), ("5x5, random v random", &five)] {
        to_baseline(name, &Matchup::new(&Random, &Random, starts), 256_000, tris, 200_000);
    }

    for (name, starts) in [("4x4", &four), ("5x5 with a line of 4", &five_by_five_line_four())] {
        let matchup = Matchup::new(&BoardWeightedProduct, &Random, starts);
        to_baseline(
            &format!("{name}, weighted-product v random"),
            &matchup,
            256_000,
            tris,
            200_000,
        );
    }
    to_baseline(
        "piles 9 to 19, random v random",
        &Matchup::new(&Random, &Random, &piles(&LARGE_PILES)),
        256_000,
        nim,
        1_000_000,
    );
    to_baseline(
        "noisy:0.1%:smart v dumb",
        &Matchup::new(&faintly_noisy_smart(), &Random, &heaps),
        GAMES / 8,
        nim,
        2_000_000,
    );
    let as_csv = |games| {
        silently(&format!("simulate tris --per-game --format csv --threads 1 --games {games}"))
    };
    row("tris --per-game as CSV: command to baseline", || {
        2e6 / seconds(|| as_csv(2_000_000)) / rate(1_000_000, &tris)
    });

    for games in [10, 300, 3_000, 30_000] {
        short_run(
            "weighted-product v random",
            &Matchup::new(&WeightedProduct, &Random, &board),
            games,
        );
        short_run("smart v dumb", &Matchup::new(&Smart, &Random, &heaps), games);
        short_run("4x4, random v random", &Matchup::new(&Random, &Random, &four), games);
    }

    let (sweep, singles) = sweep_and_singles();
    row("Time of a sweep to its single commands", || {
        seconds(|| silently(&sweep))
            / seconds(|| singles.iter().for_each(|single| silently(single)))
    });
    row("Time of count to odds, on 4x4", || {
        seconds(|| silently("count tris --board 4x4"))
            / seconds(|| silently("odds tris --board 4x4 --first random"))
    });

    let (bare, through_nimtris) = (round_trip::bare, round_trip::through_nimtris);
    row("A bot's requests: time through nimtris to bare", || {
        seconds(through_nimtris) / seconds(bare)
    });
}

/// `few` is about as many games as the baseline plays while the engine plays [`GAMES`].
fn engine<G: Game>(name: &str, matchup: &Matchup<G>, baseline: fn(u64) -> u64, few: u64) {
    let [one, two] = [1, 2].map(|threads| player(matchup, Engine::Auto, threads));
    to_baseline(name, matchup, GAMES, baseline, few);
    row(&format!("{name}: two threads to one"), || rate(2 * GAMES, &two) / rate(GAMES, &one));
}

/// In each round the engine plays `games`, and the baseline `few`.
fn to_baseline<G: Game>(
    name: &str,
    matchup: &Matchup<G>,
    games: u64,
    baseline: fn(u64) -> u64,
    few: u64,
) {
    let engine = player(matchup, Engine::Auto, 1);
    row(&format!("{name}: engine to baseline"), || rate(games, &engine) / rate(few, &baseline));
}

fn short_run<G: Game>(name: &str, matchup: &Matchup<G>, games: u64) {
    let [auto, plain] = [Engine::Auto, Engine::Plain].map(|engine| player(matchup, engine, 1));
    row(&format!("{name}, {games} games: auto to plain"), || {
        rate(games, &auto) / rate(games, &plain)
    });
}

fn rate(games: u64, play: &dyn Fn(u64) -> u64) -> f64 {
    games as f64 / seconds(|| play(black_box(games)))
}

fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64()
}

fn row(name: &str, ratio: impl Fn() -> f64) {
    let mut ratios: Vec<f64> = (0..ROUNDS).map(|_| ratio()).collect();
    ratios.sort_by(f64::total_cmp);
    let [low, median, high] = [1, 2, 3].map(|quarter| ratios[ROUNDS * quarter / 4]);
    println!("| {name} | {median:.2} | {low:.2} to {high:.2} |");
}
