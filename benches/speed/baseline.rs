//! The two classic matchups as a good Rust programmer would first write them, with no library.
//!
//! Each function returns how many games the first mover won.

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const X: u8 = 5;
const O: u8 = 3;
const EMPTY: u8 = 1;

pub fn weighted_product_v_random(games: u64) -> u64 {
    let mut rng = SmallRng::seed_from_u64(1);
    (0..games).filter(|_| x_wins(&mut rng)).count() as u64
}

fn x_wins(rng: &mut SmallRng) -> bool {
    let mut board = [EMPTY; 9];
    for ply in 0..9 {
        let (mark, planned) = match ply % 2 {
            0 => (X, gap(&board, X * X).or_else(|| gap(&board, O * O))),
            _ => (O, None),
        };
        let cell = planned.unwrap_or_else(|| random_cell(&board, rng));
        board[cell] = mark;
        if ply >= 4 && LINES.iter().any(|line| line.iter().all(|&cell| board[cell] == mark)) {
            return mark == X;
        }
    }
    false
}

fn gap(board: &[u8; 9], product: u8) -> Option<usize> {
    let line = LINES.iter().find(|[a, b, c]| board[*a] * board[*b] * board[*c] == product)?;
    line.iter().copied().find(|&cell| board[cell] == EMPTY)
}

fn random_cell(board: &[u8; 9], rng: &mut SmallRng) -> usize {
    let (mut free, mut count) = ([0; 9], 0);
    for (cell, &mark) in board.iter().enumerate() {
        if mark == EMPTY {
            free[count] = cell;
            count += 1;
        }
    }
    free[rng.random_range(0..count)]
}

pub fn smart_v_dumb(games: u64) -> u64 {
    let mut rng = SmallRng::seed_from_u64(1);
    (0..games).filter(|_| smart_wins(&mut rng)).count() as u64
}

fn smart_wins(rng: &mut SmallRng) -> bool {
    let mut heap: u32 = rng.random_range(10..=100);
    loop {
        let target = (1 << (heap + 1).ilog2()) - 1;
        heap = if target < heap { target } else { heap - rng.random_range(1..=heap / 2) };
        if heap == 1 {
            return true;
        }
        heap -= rng.random_range(1..=heap / 2);
        if heap == 1 {
            return false;
        }
    }
}
