//! How long each strategy takes to find its moves, over the positions of real games.
//!
//! It times what `nimtris bench` times: the same types, through `dyn`, on the same positions.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Bencher, Criterion, SamplingMode, Throughput};
use nimtris::{
    Agent, BoardRules, BoardWeightedProduct, Choice, Exploiter, ExploitingPlay, Game, Heap,
    HeapRules, HeapSmart, Last, Marks, Matchup, Mcts, Minimax, Nim, Noisy, PerfectPlay, PileRules,
    Priority, Random, Smart, Starts, Strategy, Take, Variant, VariantPosition, games,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro128PlusPlus;
use rand::seq::SliceRandom;

/// Too many positions for a branch predictor to learn by heart.
const GAMES: usize = 10_000;
/// The command's default.
const SEED: u64 = 1;
/// A search is timed on only this many of the positions.
const SEARCHES: usize = 500;

pub fn bench(criterion: &mut Criterion) {
    classic_nim(criterion);
    other_nim(criterion);
    classic_tris(criterion);
    larger_boards(criterion);
}

fn classic_nim(criterion: &mut Criterion) {
    let starts = Variant::new(HeapRules::default()).starts(10..=100).unwrap();
    let mut finders = Finders::new(criterion, "nim", &starts);
    finders.strategy("smart", &Classic(Smart));
    finders.strategy("dumb", &Random);
    finders.strategy("exploiter", &Classic(Exploiter));
    finders.strategy("noisy:5%:smart", &noisy(Classic(Smart)));
    finders.minimax(4);
    finders.mcts(100);
}

fn other_nim(criterion: &mut Criterion) {
    let game = Variant::new(HeapRules::new(Take::list([1, 3, 4]).unwrap(), Last::Wins));
    let starts = game.starts(10..=100).unwrap();
    Finders::new(criterion, "nim --take 1,3,4 --last wins", &starts)
        .strategy("smart", &HeapSmart::new(game, 100));

    let rules = PileRules::new(Take::ANY, Last::Loses, 4).unwrap();
    let starts = Variant::new(rules).start(rules.piles(&[1, 3, 5, 7]).unwrap());
    let mut finders = Finders::new(criterion, "nim --piles 1,3,5,7", &starts);
    finders.strategy("dumb", &Random);
    finders.strategy("smart", &PerfectPlay::new(&starts).unwrap());
}

fn classic_tris(criterion: &mut Criterion) {
    let starts = empty_board(3, 3);
    let mut finders = Finders::new(criterion, "tris", &starts);
    finders.strategy("weighted-product", &BoardWeightedProduct);
    finders.strategy("random", &Random);
    finders.strategy("perfect", &PerfectPlay::new(&starts).unwrap());
    finders.strategy("exploiter", &ExploitingPlay::new(&starts).unwrap());
    finders.strategy("noisy:5%:weighted-product", &noisy(BoardWeightedProduct));
    finders.strategy("priority:win,block,fork", &win_block_fork());
    finders.minimax(2);
    finders.minimax(4);
    finders.mcts(100);
    finders.mcts(1_000);
}

fn larger_boards(criterion: &mut Criterion) {
    let starts = empty_board(3, 4);
    Finders::new(criterion, "tris --board 3x4", &starts)
        .strategy("perfect", &PerfectPlay::new(&starts).unwrap());

    for side in [4, 5] {
        let game = format!("tris --board {side}x{side}");
        let mut finders = Finders::new(criterion, &game, &empty_board(side, side));
        finders.strategy("weighted-product", &BoardWeightedProduct);
        finders.strategy("priority:win,block,fork", &win_block_fork());
        finders.minimax(2);
        finders.mcts(100);
    }
}

fn empty_board(rows: u32, columns: u32) -> Starts<Variant<BoardRules>> {
    Variant::new(BoardRules::new(rows, columns, rows.min(columns)).unwrap()).start(Marks::EMPTY)
}

fn win_block_fork() -> Priority {
    "win,block,fork".parse().unwrap()
}

/// With 5% of noise. The command, too, has the strategy inside in a box.
fn noisy<G: Game>(inner: impl Strategy<G> + 'static) -> Noisy<Box<dyn Strategy<G>>> {
    Noisy::new(Box::new(inner) as Box<dyn Strategy<G>>, 1, 20).unwrap()
}

/// A strategy for the classic rules of Nim, as the command plays it.
struct Classic<S>(S);

impl<S: Strategy<Nim>> Strategy<Variant<HeapRules>> for Classic<S> {
    fn choose(&self, position: VariantPosition<HeapRules>) -> Choice<'_> {
        self.0.choose(Heap::new(position.state()).unwrap())
    }
}

/// The benchmarks of one game. Each is named by the arguments of `nimtris bench` that time it.
struct Finders<'a, G: Game> {
    criterion: &'a mut Criterion,
    game: &'a str,
    positions: Vec<G::Position>,
}

impl<'a, G: Game> Finders<'a, G> {
    /// Makes the list that `src/study/bench/game_positions.rs` makes.
    fn new(criterion: &'a mut Criterion, game: &'a str, starts: &Starts<G>) -> Self {
        let mut positions = Vec::new();
        for played in games(&Matchup::new(&Random, &Random, starts), SEED).take(GAMES) {
            positions.extend(played.unwrap().turns().map(|turn| turn.position));
        }
        positions.shuffle(&mut Xoshiro128PlusPlus::seed_from_u64(SEED));
        Self { criterion, game, positions }
    }

    fn strategy(&mut self, name: &str, strategy: &dyn Strategy<G>) {
        // The compiler must not see which strategy it is, as it cannot in the command.
        let strategy = black_box(strategy);
        for &position in &self.positions[..SEARCHES] {
            assert_legal::<G>(position, strategy.choose(position));
        }
        self.add(name, self.positions.len(), |bencher, positions| {
            bencher.iter(|| {
                for &position in positions {
                    black_box(strategy.choose(black_box(position)));
                }
            });
        });
    }

    /// Every move gets a new copy, off the clock, so that no search is a look-up.
    fn minimax(&mut self, depth: u32) {
        assert_legal::<G>(self.positions[0], Minimax::<G>::new(depth).choose(self.positions[0]));
        let time_move = |&position: &G::Position| {
            let copy = Minimax::<G>::new(depth);
            let strategy: &dyn Strategy<G> = black_box(&copy);
            let start = Instant::now();
            black_box(strategy.choose(black_box(position)));
            start.elapsed()
        };
        self.add(&format!("minimax:{depth}"), SEARCHES, |bencher, positions| {
            let time_round = |_| positions.iter().map(time_move).sum::<Duration>();
            bencher.iter_custom(|rounds| (0..rounds).map(time_round).sum());
        });
    }

    fn mcts(&mut self, playouts: u32) {
        let mcts = Mcts::new(playouts);
        let agent: &dyn Agent<G> = black_box(&mcts);
        let first = self.positions[0];
        assert_legal::<G>(first, Choice::only(agent.ask(first, 0).unwrap()));
        self.add(&format!("mcts:{playouts}"), SEARCHES, |bencher, positions| {
            bencher.iter(|| {
                for (seed, &position) in (0..).zip(positions) {
                    black_box(agent.ask(black_box(position), seed).unwrap());
                }
            });
        });
    }

    /// Adds a benchmark that makes a move in each of the first `moves` positions.
    fn add(&mut self, name: &str, moves: usize, time: impl Fn(&mut Bencher, &[G::Position])) {
        let positions = &self.positions[..moves];
        let mut group = self.criterion.benchmark_group("finder");
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(moves as u64));
        group.bench_function(format!("{} {name}", self.game), |bencher| time(bencher, positions));
    }
}

fn assert_legal<G: Game>(position: G::Position, choice: Choice) {
    let moves: Vec<_> = choice.moves().collect();
    assert!(!moves.is_empty() && moves.iter().all(|&chosen| G::play(position, chosen).is_some()));
}
