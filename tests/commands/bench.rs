//! No test here asserts a time, since the machine may be busy.

use std::collections::HashMap;

use serde_json::Value;

use crate::support::*;

#[track_caller]
fn assert_close(row: &Value, field: &str, expected: f64) {
    let found = row[field].as_f64().unwrap();
    assert!((found - expected).abs() < 1e-9, "{field} should be {expected} in {row}");
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

fn is_lost(heap: u32) -> bool {
    (heap + 1).is_power_of_two()
}

/// The heaps up to 20 with a winning move and another. Each has only one winning move.
fn heaps_with_a_bad_move() -> impl Iterator<Item = u32> {
    (4..=20).filter(|&heap| !is_lost(heap))
}

/// Smart's chance to beat dumb from a heap.
fn smart_wins(heap: u32, smart_moves: bool) -> f64 {
    if heap == 1 {
        return if smart_moves { 0.0 } else { 1.0 };
    }
    if smart_moves && !is_lost(heap) {
        return 1.0;
    }
    mean((1..=heap / 2).map(|take| smart_wins(heap - take, !smart_moves)))
}

#[test]
fn strength_in_nim_is_what_the_winning_rule_gives() {
    let rows = rows("bench nim dumb noisy:10%:smart smart --heaps 14..20");
    assert_eq!(
        column(&rows, "strategy best_move_method best_move_positions score_method score_games"),
        ["dumb", "noisy:10%:smart", "smart"].map(|name| format!("{name} exact 15 exact null"))
    );
    let by_luck = mean(heaps_with_a_bad_move().map(|heap| 1.0 / f64::from(heap / 2)));
    assert_close(&rows[0], "best_move_rate", by_luck);
    assert_close(&rows[1], "best_move_rate", 0.9 + 0.1 * by_luck);
    assert_close(&rows[2], "best_move_rate", 1.0);
    assert_close(&rows[0], "score_v_random", 0.5);
    let both_seats = |heap| (smart_wins(heap, true) + smart_wins(heap, false)) / 2.0;
    assert_close(&rows[2], "score_v_random", mean((14..=20).map(both_seats)));
}

/// Solves Tris from the two players' cells, and notes the share of best moves on each board.
fn solve_tris(mover: u16, other: u16, shares: &mut HashMap<(u16, u16), f64>) -> i8 {
    const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    if LINES.iter().any(|line| line & !other == 0) {
        return -1;
    }
    let free = (0..9).map(|cell| 1 << cell).filter(|cell| (mover | other) & cell == 0);
    let values: Vec<i8> = free.map(|cell| -solve_tris(other, mover | cell, shares)).collect();
    let Some(&best) = values.iter().max() else { return 0 };
    shares.insert((mover, other), mean(values.iter().map(|&value| f64::from(value == best))));
    best
}

#[test]
fn best_moves_in_tris_are_counted_on_every_board_that_has_a_bad_move() {
    let mut shares = HashMap::new();
    solve_tris(0, 0, &mut shares);
    shares.retain(|_, share| *share < 1.0);
    let rows = rows("bench tris random minimax:9");
    assert_eq!(rows[0]["best_move_positions"], shares.len());
    assert_close(&rows[0], "best_move_rate", mean(shares.into_values()));
    assert_close(&rows[1], "best_move_rate", 1.0);
}

#[test]
fn a_bot_is_sampled_and_played_and_its_time_includes_the_pipe() {
    let line = "bench nim 'BOT(lowest)' --heaps 20";
    let row = &rows(&format!("{line} --samples 2"))[0];
    assert_eq!(
        fields(row, "includes_pipe best_move_method best_move_answers score_method"),
        "true sampled 30 played"
    );
    let one_is_best = heaps_with_a_bad_move().map(|heap| f64::from(is_lost(heap - 1)));
    assert_close(row, "best_move_rate", mean(one_is_best));
    assert!(row["score_games"].as_u64().unwrap().is_multiple_of(2));
    run(line).exits(0).shows("includes the pipe").shows("What the figures rest on");
}

#[test]
fn a_row_has_the_documented_fields_and_names_its_rules() {
    let row = &rows("bench tris random --board 3x4 --from X....O.X..O. --seed 7")[0];
    assert_eq!(fields(row, "game rules from seed"), "tris board=3x4 line=3 X....O.X..O. 7");
    let page = include_str!("../../docs/bench.md");
    for name in row.as_object().unwrap().keys() {
        assert!(page.contains(&format!("`{name}`")), "{name} is not in docs/bench.md");
    }
}

#[test]
fn a_game_that_cannot_be_solved_has_a_played_score_and_no_best_moves() {
    let row = &rows("bench nim smart --heaps 5000")[0];
    assert_eq!(fields(row, "best_move_rate best_move_method score_method"), "null null played");
    assert!(row["score_v_random"].as_f64().unwrap() > 0.9);
}

#[test]
fn with_none_named_those_that_can_play_are_timed_in_80_columns() {
    let ran = run("bench tris --board 5x5 --line 3").exits(0).tells("leaving out perfect");
    assert!(ran.out.lines().all(|line| line.chars().count() <= 80), "{}", ran.out);
    ran.shows("weighted-product").shows("minimax:4").shows("mcts:1000");
}

#[test]
fn a_broken_player_gets_one_error_and_the_others_are_still_timed() {
    let desk = Desk::new();
    desk.write("short.csv", "position,move\n2,1\n");
    for (player, status) in [("'BOT(crash)'", 3), ("table:short.csv", 2), ("table:none.csv", 2)] {
        let line = format!("bench nim broken={player} smart --heaps 10 --format json");
        let ran = desk.run(&line).exits(status);
        assert_eq!(ran.err.matches("error:").count(), 1, "{}", ran.err);
        let rows = ran.rows();
        assert_eq!(column(&rows, "strategy"), ["broken", "smart"]);
        assert!(rows[0]["error"].is_string() && rows[0]["ns_per_move"].is_null());
        assert!(rows[1]["error"].is_null() && rows[1]["ns_per_move"].is_number());
    }
}

#[test]
fn games_without_a_move_are_refused() {
    run("bench nim --heaps 1").exits(2).tells("no move to time");
}
