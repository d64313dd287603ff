//! Exact odds and audits.

use criterion::{Criterion, SamplingMode};
use nimtris::{
    Board, Heaps, Matchup, Outcome, Random, Seat, Starts, Tris, Verdict, WeightedProduct, audit,
    odds,
};

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("exact");
    group.sampling_mode(SamplingMode::Flat);

    let board = Starts::<Tris>::one(Board::EMPTY);
    group.bench_function("odds, tris random v random", |bencher| {
        let matchup = Matchup::new(&Random, &Random, &board);
        assert_eq!(odds(&matchup).unwrap().chance(Outcome::Draw).rate(), 8.0 / 63.0);
        bencher.iter(|| odds(&matchup));
    });
    group.bench_function("audit, tris weighted-product", |bencher| {
        let run = || audit(&WeightedProduct, Seat::First, &board).unwrap();
        assert_eq!(run().verdict, Verdict::Beatable);
        bencher.iter(run);
    });
    for heaps in ["10..100", "10..1000", "10..2000"] {
        group.bench_function(format!("odds, nim dumb v dumb {heaps}"), |bencher| {
            let starts = heaps.parse::<Heaps>().unwrap().starts();
            let matchup = Matchup::new(&Random, &Random, &starts);
            assert!(odds(&matchup).unwrap().chance(Outcome::FirstWins).fraction().is_some());
            bencher.iter(|| odds(&matchup));
        });
    }
}
