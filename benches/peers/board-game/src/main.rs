//! Plays random against random Tris with the `board-game` crate and prints the counts as JSON.

use std::process::ExitCode;

use board_game::board::{Board, Outcome, Player};
use board_game::games::ttt::TTTBoard;
use board_game::util::coord::Coord3;
use rand::rngs::SmallRng;
use rand::{RngCore, SeedableRng};

/// The crate's own way to play at random, which works for all its games.
fn usual(rng: &mut SmallRng) -> TTTBoard {
    let mut board = TTTBoard::default();
    while let Ok(cell) = board.random_available_move(rng) {
        board.play(cell).expect("the move is available");
    }
    board
}

/// Draws from a list of the free cells, which spares the crate two scans of the board a move.
fn tuned(rng: &mut SmallRng) -> TTTBoard {
    let mut board = TTTBoard::default();
    let mut free = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    for left in (1..=free.len()).rev() {
        // Cheaper than `gen_range`, and each chance is within 2^-32 of uniform.
        let index = ((u64::from(rng.next_u32()) * left as u64) >> 32) as usize;
        board.play(Coord3::from_index(free[index])).expect("the cell is free");
        free[index] = free[left - 1];
        if board.is_done() {
            break;
        }
    }
    board
}

fn count(games: u64, play: impl Fn(&mut SmallRng) -> TTTBoard) -> [u64; 3] {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut counts = [0; 3];
    for _ in 0..games {
        counts[match play(&mut rng).outcome().expect("the game is over") {
            Outcome::WonBy(Player::A) => 0,
            Outcome::Draw => 1,
            Outcome::WonBy(Player::B) => 2,
        }] += 1;
    }
    counts
}

fn main() -> ExitCode {
    let mut args = std::env::args().skip(1);
    let (route, games) = (args.next(), args.next().and_then(|games| games.parse().ok()));
    let [first, draws, second] = match (route.as_deref(), games) {
        (Some("usual"), Some(games)) => count(games, usual),
        (Some("tuned"), Some(games)) => count(games, tuned),
        _ => {
            eprintln!("usage: time-board-game usual|tuned GAMES");
            return ExitCode::from(2);
        }
    };
    let games = first + draws + second;
    println!(
        r#"[{{"games":{games},"first_wins":{first},"draws":{draws},"second_wins":{second}}}]"#
    );
    ExitCode::SUCCESS
}
