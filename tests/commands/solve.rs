//! `solve`, `odds --by-move`, and the mean length of a game.

use crate::support::*;

const SOLVED: &str = "position move value plies best_moves";

#[test]
fn solve_has_a_row_for_each_start() {
    assert_eq!(
        column(&rows("solve nim --heaps 1,2,7,20"), SOLVED),
        ["1 null loss 0 null", "2 null win 1 1", "7 null loss 4 1 2 3", "20 null win 7 5"]
    );
    assert_eq!(column(&rows("solve tris"), SOLVED), ["......... null draw 9 1 2 3 4 5 6 7 8 9"]);
}

#[test]
fn a_move_has_its_own_value_and_plies_and_the_best_moves_of_its_position() {
    assert_eq!(
        column(&rows("solve nim --heaps 1,4,5 --by-move"), SOLVED),
        ["4 1 win 3 1", "4 2 loss 2 1", "5 1 loss 4 2", "5 2 win 3 2"]
    );
}

#[test]
fn solve_says_who_wins_and_leads_with_the_lost_starts() {
    run("solve nim").exits(0).shows("loses from heaps 15, 31 and 63, and wins from the other 88.");
    run("solve nim --heaps 4..6").shows("wins from all of them.");
    run("solve nim --heaps 20").shows("wins in 7 plies. Only taking 5 keeps the win.");
    run("solve nim --heaps 2").shows("wins in 1 ply.");
    run("solve nim --heaps 15").shows("loses in 6 plies.");
    run("solve tris")
        .shows("Every move keeps the draw.")
        .shows("draw in 9 | draw in 9 | draw in 9");
}

#[test]
fn solve_gives_the_reference_values_under_other_rules() {
    let best = |rules: &str| fields(&rows(&format!("solve nim {rules}"))[0], "value best_moves");
    assert_eq!(best("--piles 3,4,5 --last wins"), "win a2");
    assert_eq!(best("--piles 3,4,5 --take 1..3"), "win a3 b2 c2");
    run("solve nim --take 1,3,4 --last wins --heaps 1..24")
        .shows("loses from heaps 2, 7, 9, 14, 16, 21 and 23,");
    run("solve tris --board 3x4").shows("the player to move, X, wins in 7 plies");
}

#[test]
fn a_board_shows_its_marks_and_the_value_of_each_free_cell() {
    run("solve tris --from X...O...X")
        .shows("the player to move, O, draws in 6 plies")
        .shows("X | draw in 6 | loss in 4");
}

#[test]
fn a_finished_start_has_no_moves() {
    run("solve nim --heaps 1").exits(0).shows("already over: a loss for the player to move");
    run("solve nim --heaps 1 --by-move").exits(0).shows("already over");
    run("solve nim --take 2,3 --heaps 1").exits(0).shows("already over: a win");
    assert!(rows("solve nim --heaps 1 --by-move").is_empty());
    assert_eq!(rows("odds nim --heaps 1")[0]["mean_plies_fraction"], "0");
    run("odds nim --heaps 1 --by-move").exits(2).tells("already over");
}

#[test]
fn large_boards_are_proved_with_no_length() {
    for board in ["4x5 --line 4", "5x5 --line 4", "4x6 --line 4", "5x5 --line 5"] {
        let mut moves =
            column(&rows(&format!("solve tris --board {board} --by-move")), "value plies");
        moves.dedup();
        assert_eq!(moves, ["draw null"], "{board}");
    }
    assert_eq!(column(&rows("solve tris --board 5x5 --line 3"), "value plies"), ["win null"]);
}

#[test]
fn odds_have_the_mean_length_of_a_game() {
    let line = "odds tris --first random";
    assert_eq!(column(&rows(line), "move mean_plies_fraction"), ["null 3203/420"]);
    run(line).shows("A game lasts 7.626 plies on average (3203/420).");
}

#[test]
fn the_centre_is_the_best_opening_for_weighted_product() {
    let line = "odds tris --first weighted-product --by-move";
    let (corner, side, centre) = ("457/504", "8761/10080", "241/252");
    assert_eq!(
        column(&rows(line), "first_win_fraction"),
        [corner, side, corner, side, centre, side, corner, side, corner]
    );
    run(line).shows("86.9% | 95.6% | 86.9%");
}

#[test]
fn a_forced_first_move_counts_as_a_ply_in_each_matchup() {
    assert_eq!(
        column(&rows("odds nim --heaps 4 --by-move"), "first move first_win_rate mean_plies"),
        ["smart 1 1.0 3.0", "smart 2 0.0 2.0", "dumb 1 1.0 3.0", "dumb 2 0.0 2.0"]
    );
}

#[test]
fn odds_by_move_need_one_start() {
    run("odds nim --by-move").exits(2).tells("give one, such as --heaps 100");
    run("odds nim --heaps 9 --by-move --by-heap")
        .exits(2)
        .tells("give only one of --by-heap and --by-move");
}

#[test]
fn a_bot_is_sampled_after_first_moves_that_it_would_never_make() {
    let desk = Desk::new();
    desk.run("export nim 'BOT(lowest)' --heaps 12 --out lowest.csv").exits(0);
    let by_move = |players: &str| desk.rows(&format!("odds nim --heaps 12 --by-move {players}"));
    let sampled = by_move("--first 'BOT(lowest)' --second 'BOT(lowest)'");
    let exact = by_move("--first table:lowest.csv --second table:lowest.csv");
    let figures = "move first_win_rate mean_plies";
    assert_eq!(column(&sampled, figures), column(&exact, figures));
    assert_eq!(fields(&sampled[5], "move method mean_plies_fraction"), "6 sampled null");
}

#[test]
fn the_text_fits_80_columns() {
    for line in [
        "solve nim --heaps 1..2000",
        "solve nim --heaps 1..100 --by-move",
        "solve tris --by-move",
        "solve tris --board 1x9 --line 3",
        "solve nim --piles 9,9,9,9 --last wins --by-move",
        "odds tris --by-move",
        "odds tris --board 1x10 --line 3 --by-move",
        "odds nim --heaps 255 --by-move",
    ] {
        let out = run(line).exits(0).out;
        assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
    }
}

/// The smallest board that is too large for fractions.
const LARGE: &str = "tris --board 1x13 --line 3";

#[test]
fn a_large_board_is_solved_and_gets_rates_with_a_note_for_the_fractions() {
    assert_eq!(column(&rows(&format!("solve {LARGE}")), "value"), ["draw"]);
    let by_move = run(&format!("odds {LARGE} --first random --by-move --format json"));
    let by_move = by_move.exits(0).tells("only the rates are given").rows();
    assert_eq!(column(&by_move, "draw_fraction"), ["null"; 13]);
    let found = run(&format!("audit {LARGE} random --seat second")).exits(1);
    found.tells("only the rates are given").shows("A shortest losing game").shows("Better:");
}

#[test]
fn perfect_plays_on_a_large_board_where_simulate_gives_no_exact_chance() {
    let played = rows(&format!("simulate {LARGE} --first perfect --games 100 --threads 1"));
    assert_eq!(column(&played, "second_wins first_win_exact"), ["0 null"]);
}
