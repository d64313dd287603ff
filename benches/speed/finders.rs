//! How long each strategy takes to find its moves, over the positions of real games.

use std::hint::black_box;
use std::num::NonZeroU64;

use criterion::{Criterion, Throughput};
use nimtris::{
    Board, Exploiter, Game, Heaps, Matchup, Nim, Perfect, Random, Smart, Starts, Strategy, Tris,
    WeightedProduct, replay,
};

/// Too many positions for a branch predictor to learn by heart.
const GAMES: u64 = 10_000;

pub fn bench(criterion: &mut Criterion) {
    let heaps = positions(&Heaps::default().starts());
    finder::<Nim>(criterion, "nim smart", &Smart, &heaps);
    finder::<Nim>(criterion, "nim dumb", &Random, &heaps);
    finder::<Nim>(criterion, "nim perfect", &Perfect, &heaps);
    finder::<Nim>(criterion, "nim exploiter", &Exploiter, &heaps);

    let boards = positions(&Starts::<Tris>::one(Board::EMPTY));
    finder::<Tris>(criterion, "tris weighted-product", &WeightedProduct, &boards);
    finder::<Tris>(criterion, "tris random", &Random, &boards);
    finder::<Tris>(criterion, "tris perfect", &Perfect, &boards);
    finder::<Tris>(criterion, "tris exploiter", &Exploiter, &boards);
}

fn positions<G: Game>(starts: &Starts<G>) -> Vec<G::Position> {
    let matchup = Matchup::new(&Random, &Random, starts);
    let mut positions = Vec::new();
    for seed in 0..GAMES {
        let game = replay(&matchup, seed, NonZeroU64::MIN).unwrap();
        positions.extend(game.turns().map(|turn| turn.position));
    }
    positions
}

fn finder<G: Game>(
    criterion: &mut Criterion,
    name: &str,
    strategy: &impl Strategy<G>,
    positions: &[G::Position],
) {
    for &position in positions {
        assert!(
            strategy.choose(position).moves().all(|chosen| G::play(position, chosen).is_some())
        );
    }
    let mut group = criterion.benchmark_group("finder");
    group.throughput(Throughput::Elements(positions.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            for &position in positions {
                black_box(strategy.choose(black_box(position)));
            }
        });
    });
}
