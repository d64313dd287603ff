//! Games a second: the engines beside the baseline and the floor, every built-in pair, and heaps
//! of every size. Compiling the matchup is part of what is timed.

use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use nimtris::{
    Board, BoardRules, BoardWeightedProduct, Engine, Exploiter, Game, Heaps, Last, Marks, Matchup,
    Nim, Noisy, Outcome, Perfect, PileRules, Random, Run, Smart, Starts, Strategy, Take, Tris,
    Variant, WeightedProduct, odds, simulate,
};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{baseline, floor};

const MANY: u64 = 256_000_000;
const FEW: u64 = 1_024_000;

pub fn bench(criterion: &mut Criterion) {
    let (heaps, board) = (Heaps::default().starts(), Starts::one(Board::EMPTY));
    let tris = baseline::weighted_product_v_random;
    classic::<Tris>(
        criterion,
        "weighted-product v random",
        [&WeightedProduct, &Random],
        &board,
        tris,
    );
    classic::<Nim>(criterion, "smart v dumb", [&Smart, &Random], &heaps, baseline::smart_v_dumb);

    let nim: [(_, &dyn Strategy<Nim>); 3] =
        [("smart", &Smart), ("dumb", &Random), ("exploiter", &Exploiter)];
    every_pair(criterion, "nim pairs", &nim, &heaps);
    let tris: [(_, &dyn Strategy<Tris>); 4] = [
        ("weighted-product", &WeightedProduct),
        ("random", &Random),
        ("perfect", &Perfect),
        ("exploiter", &Exploiter),
    ];
    every_pair(criterion, "tris pairs", &tris, &board);

    other_rules(criterion);

    let mut group = criterion.benchmark_group("heaps");
    for largest in [100, 1_000, 10_000, 100_000, 1_000_000] {
        let starts = format!("10..{largest}").parse::<Heaps>().unwrap().starts();
        let matchup = Matchup::new(&Smart, &Random, &starts);
        for (name, engine, games) in
            [("auto", Engine::Auto, 10_000_000), ("plain", Engine::Plain, FEW)]
        {
            let name = format!("10..{largest} {name}");
            time(&mut group, &name, games, player(&matchup, engine, 1));
        }
    }
}

/// The empty square board with this side, on which a whole row wins.
pub fn square_board(side: u32) -> Starts<Variant<BoardRules>> {
    Variant::new(BoardRules::new(side, side, side).unwrap()).start(Marks::EMPTY)
}

/// The empty 5 × 5 board, on which four in a line win.
pub fn five_by_five_line_four() -> Starts<Variant<BoardRules>> {
    Variant::new(BoardRules::new(5, 5, 4).unwrap()).start(Marks::EMPTY)
}

pub fn piles(sizes: &[u32]) -> Starts<Variant<PileRules>> {
    let rules = PileRules::new(Take::ANY, Last::Loses, sizes.len()).unwrap();
    Variant::new(rules).start(rules.piles(sizes).unwrap())
}

pub const LARGE_PILES: [u32; 6] = [9, 11, 13, 15, 17, 19];

pub fn faintly_noisy_smart() -> Noisy<Smart> {
    Noisy::new(Smart, 1, 1_000).unwrap()
}

/// The strategy with 5% noise.
pub fn noisy<S>(strategy: S) -> Noisy<S> {
    Noisy::new(strategy, 5, 100).unwrap()
}

fn other_rules(criterion: &mut Criterion) {
    let group = &mut criterion.benchmark_group("against random");

    let (heaps, many) = (Heaps::default().starts(), MANY / 16);
    against_random(
        group,
        "noisy weighted-product",
        &noisy(BoardWeightedProduct),
        &square_board(3),
        many,
    );
    against_random(group, "noisy smart", &noisy(Smart), &heaps, many);
    against_random(group, "piles 1,3,5,7", &Random, &piles(&[1, 3, 5, 7]), many);
    against_random(group, "faintly noisy smart", &faintly_noisy_smart(), &heaps, many);
    against_random(group, "piles 9 to 19", &Random, &piles(&LARGE_PILES), FEW / 4);
    against_random(group, "weighted-product 4x4", &BoardWeightedProduct, &square_board(4), FEW / 4);
    against_random(
        group,
        "weighted-product 5x5 line 4",
        &BoardWeightedProduct,
        &five_by_five_line_four(),
        FEW / 4,
    );
    against_random(group, "board 4x4", &Random, &square_board(4), FEW / 4);
    against_random(group, "board 5x5", &Random, &square_board(5), FEW / 4);
}

/// Some of these games are too large for quick exact odds, so the plain engine checks the answer.
fn against_random<G: Game>(
    group: &mut BenchmarkGroup<WallTime>,
    name: &str,
    first: &dyn Strategy<G>,
    starts: &Starts<G>,
    games: u64,
) {
    let matchup = Matchup::new(first, &Random, starts);
    let play = player(&matchup, Engine::Auto, 1);
    assert_eq!(play(50_000), player(&matchup, Engine::Plain, 1)(50_000));
    time(group, name, games, play);
}

fn classic<G: Game>(
    criterion: &mut Criterion,
    group: &str,
    seats: [&dyn Strategy<G>; 2],
    starts: &Starts<G>,
    baseline: fn(u64) -> u64,
) {
    let mut group = criterion.benchmark_group(group);
    // The classic pairs are timed for longer, so that a busy moment moves them less.
    group.measurement_time(Duration::from_secs(12));
    let matchup = Matchup::new(seats[0], seats[1], starts);
    check(&matchup, baseline);
    time(&mut group, "baseline", FEW, baseline);
    for (name, engine, threads, games) in [
        ("plain", Engine::Plain, 1, FEW),
        ("portable", Engine::Portable, 1, MANY / 4),
        ("auto", Engine::Auto, 1, MANY),
        ("auto, two threads", Engine::Auto, 2, MANY),
    ] {
        let play = player(&matchup, engine, threads);
        check(&matchup, &play);
        time(&mut group, name, games, play);
    }

    let (table, choices) = ([1; 256], floor::choices_per_game(seats, starts));
    assert_eq!(floor::look_up(&table, 6_400), 6_400);
    let look_up = |games| floor::look_up(black_box(&table), (games as f64 * choices) as u64).into();
    time(&mut group, "floor", MANY, look_up);
}

fn every_pair<G: Game>(
    criterion: &mut Criterion,
    group: &str,
    strategies: &[(&str, &dyn Strategy<G>)],
    starts: &Starts<G>,
) {
    let mut group = criterion.benchmark_group(group);
    for (first_name, first) in strategies {
        for (second_name, second) in strategies {
            let matchup = Matchup::new(*first, *second, starts);
            let play = player(&matchup, Engine::Auto, 1);
            check(&matchup, &play);
            time(&mut group, &format!("{first_name} v {second_name}"), MANY / 8, play);
        }
    }
}

/// Plays a number of games, and gives the first mover's wins.
pub fn player<G: Game>(
    matchup: &Matchup<G>,
    engine: Engine,
    threads: usize,
) -> impl Fn(u64) -> u64 {
    let pool: ThreadPool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    move |games| {
        let tally = pool.install(|| simulate(matchup, &Run::new(games).engine(engine)));
        tally.unwrap().count(Outcome::FirstWins)
    }
}

/// The wins must be within five standard errors of the exact odds.
fn check<G: Game>(matchup: &Matchup<G>, play: impl Fn(u64) -> u64) {
    let (exact, games) = (odds(matchup).unwrap().chance(Outcome::FirstWins).rate(), FEW as f64);
    let error = (play(FEW) as f64 - exact * games).abs();
    assert!(error <= 5.0 * (games * exact * (1.0 - exact)).sqrt());
}

fn time(group: &mut BenchmarkGroup<WallTime>, name: &str, games: u64, play: impl Fn(u64) -> u64) {
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(games));
    group.bench_function(name, |bencher| bencher.iter(|| play(black_box(games))));
}
