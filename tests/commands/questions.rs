//! Sweeps, costs, comparisons, replays, lengths, counts and Nim by theory, against reference values.

use serde_json::Value;

use crate::support::{Desk, column, fields, rows, run};

fn number(row: &Value, name: &str) -> f64 {
    row[name].as_f64().unwrap()
}

fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-11, "{found} is not {wanted}");
}

/// Of a command whose answer is no.
fn rows_of_no(line: &str) -> Vec<Value> {
    run(&format!("{line} --format json")).exits(1).rows()
}

#[test]
fn a_sweep_gives_the_rows_of_its_single_commands_with_the_last_name_fastest() {
    let swept = rows(
        "simulate {g} --first noisy:{p}:perfect --games 500 --vary g=nim,tris --vary p=0%..5%:2.5%",
    );
    assert_eq!(
        column(&swept, "g p"),
        ["nim 0%", "nim 2.5%", "nim 5%", "tris 0%", "tris 2.5%", "tris 5%"]
    );
    for mut row in swept {
        let [game, noise] =
            ["g", "p"].map(|name| row.as_object_mut().unwrap().remove(name).unwrap());
        let (game, noise) = (game.as_str().unwrap(), noise.as_str().unwrap());
        assert_eq!(
            [row],
            rows(&format!("simulate {game} --first noisy:{noise}:perfect --games 500"))[..]
        );
    }
    let odds = rows("odds nim --first noisy:{p}:smart --vary p=10%,20%");
    assert_near(number(&odds[0], "first_win_rate"), 0.943396707504);
    assert_near(number(&odds[1], "first_win_rate"), 0.888693409820);
}

#[test]
fn a_player_is_loaded_again_where_the_rules_vary_and_the_status_is_the_highest() {
    let audits = rows_of_no(
        "audit nim smart mcts:1 --take 1..3 --heaps 9 --last {end} --seat second --vary end=loses,wins",
    );
    assert_eq!(
        column(&audits, "end verdict"),
        ["loses unbeatable", "loses beatable", "wins unbeatable", "wins beatable"]
    );
    let depths = rows_of_no("audit tris minimax:{depth} --seat second --vary depth=5..6");
    assert_eq!(column(&depths, "verdict"), ["beatable", "unbeatable"]);
}

#[test]
#[cfg(unix)]
fn a_value_stays_one_word_and_a_bot_is_sampled_once() {
    let desk = Desk::new();
    desk.write("bot.sh", "echo \"$#:$1\" >> starts\nwhile read request; do echo 1; done\n");
    let line = "odds nim --heaps 9 --threads 1 --first 'bot:sh bot.sh {word}' --second {other}";
    assert_eq!(
        desk.rows(&format!(
            "{line} --vary 'word=a b; $(c),{{other}}' --vary other=smart,dumb,exploiter"
        ))
        .len(),
        6
    );
    assert_eq!(desk.read("starts"), "1:a b; $(c)\n1:{other}\n");
}

#[test]
fn a_wrong_sweep_is_refused_before_any_work() {
    let desk = Desk::new();
    for (arguments, cause) in [
        ("--heaps {h} --vary h=9..5", "backwards"),
        ("--heaps {h} --vary h=5..9:0", "more than 0"),
        ("--vary h=5..9", "h is not used"),
        ("--heaps {h} --vary h=5 --vary h=6", "given twice"),
        ("--heaps {heaps} --vary heaps=5..9", "already have a field heaps"),
        ("--heaps {a} --seed {b} --vary a=1..101 --vary b=1..100", "10,100 combinations"),
        ("--heaps {h} --vary h=5,6,many", "with h='many': --heaps"),
        ("--threads {t} --vary t=1,2", "cannot vary"),
    ] {
        desk.run(&format!("simulate nim --games 1e15 {arguments} --out rates.csv"))
            .exits(2)
            .tells(cause);
        assert!(!desk.path("rates.csv").exists());
    }
    desk.run("count nim --heaps {h} --vary h=5 --out {h}.csv").exits(2).tells("--out cannot vary");
}

#[test]
fn mistakes_have_their_chance_and_cost() {
    let cost = |rows: &[Value]| rows.iter().map(|row| number(row, "cost")).sum::<f64>();
    assert_near(
        cost(&rows_of_no("audit tris weighted-product --mistakes --seat first")),
        1124.0 / 2835.0,
    );
    let line = "audit tris weighted-product --mistakes --seat second";
    let second = rows_of_no(line);
    assert_near(cost(&second), 493.0 / 945.0);
    let row = second.iter().find(|row| fields(row, "position move") == "X........ 2").unwrap();
    assert_near(number(row, "chance"), 1.0 / 72.0);
    assert_near(number(row, "cost"), 1.0 / 144.0);
    // The four corner openings together cost 7/36.
    run(line).shows(
        "a game. X ! ! 0.1944 points, in 38.889% of games, with 3 symmetric positions. ! * !",
    );

    let against = rows_of_no(&format!("{line} --against priority:centre"));
    let after = |position: &str| {
        Vec::from_iter(against.iter().filter(|row| row["position"] == position).cloned())
    };
    assert_eq!((cost(&after("X........")), cost(&after("....X...."))), (0.0, 0.25));
    run("audit tris random --against perfect").exits(2).tells("goes with --mistakes");
}

#[test]
fn no_result_replaces_the_file_of_an_opponent_or_of_a_later_combination() {
    let desk = Desk::new();
    desk.run("export nim smart --out b.csv").exits(0);
    for line in
        ["audit nim dumb --mistakes --against b.csv", "odds nim --first {s} --vary s=dumb,b.csv"]
    {
        desk.run(&format!("{line} --out b.csv")).exits(2).tells("would replace it");
    }
}

#[test]
fn missed_wins_are_counted_and_change_no_verdict() {
    let found = rows_of_no("audit tris perfect random weighted-product");
    assert_eq!(column(&found, "missed_wins"), ["508", "148", "1340", "772", "0", "0"]);
    run("audit tris perfect --seat second")
        .exits(0)
        .shows("In 148 positions it may pass over a win in one move");
}

#[test]
fn compare_says_where_two_strategies_differ_and_which_is_better() {
    let found = column(
        &rows_of_no("compare tris weighted-product priority:win,block,centre,corner"),
        "seat better",
    );
    let count = |wanted: &str| found.iter().filter(|row| row.starts_with(wanted)).count();
    assert_eq!(
        ["first", "first a", "first b", "second", "second a", "second b"].map(count),
        [49, 0, 12, 85, 2, 17]
    );
    let found = rows_of_no("compare nim noisy:50%:smart smart --heaps 4 --seat first");
    assert_eq!(
        column(&found, "position a_moves b_moves a_error better"),
        ["4 1=0.75 2=0.25 1 0.25 b"]
    );
    run("compare nim smart perfect").exits(0).shows("They play alike");
}

#[test]
fn sampled_players_differ_only_beyond_chance() {
    run("compare nim 'BOT(random)' dumb --heaps 30").exits(0).shows("no more than chance");
    run("compare nim 'BOT(random)' mcts:1 --heaps 30").exits(0);
    run("compare nim 'BOT(lowest)' dumb --heaps 30").exits(1);
}

#[test]
fn a_replay_judges_each_move() {
    let turns = rows("replay tris --moves '1, 2 5'");
    assert_eq!(
        column(&turns, "value fault better_moves result"),
        ["draw null null null", "draw draw-to-loss 5 null", "win null null null"]
    );
    run("replay nim --piles 3,5,7,100,1000 --moves 'e1 e1'")
        .exits(0)
        .shows("At ply 1 (first), taking e1 turns a won position into a lost one. Better: e899.");
    let large = rows("replay tris --board 5x5 --moves '1 2'");
    assert_eq!(column(&large, "value"), ["null", "null"]);
    for (arguments, cause) in [
        ("tris --moves '1 2 1'", "move 3, '1', is illegal: cell 1 is taken"),
        ("tris --moves '1 4 2 5 3 6'", "move 6, '6', comes after the end"),
        ("tris --moves '1 x'", "move 2, 'x', is no move"),
        ("tris --moves 1 --first perfect", "leave out the players"),
        ("nim --moves 1", "needs one start"),
    ] {
        run(&format!("replay {arguments}")).exits(2).tells(cause);
    }
}

#[test]
fn odds_by_length() {
    let found = rows("odds tris --first weighted-product --by-length");
    assert_eq!(
        column(&found, "plies first_win_fraction draw_fraction second_win_fraction"),
        ["5 10/21 0 0", "7 613/1890 0 0", "8 0 0 11/840", "9 431/4536 37/405 0"]
    );
    // Uneven weights, and a board that is worked out by rank.
    for matchup in [
        "nim --first noisy:5%:smart",
        "tris --board 4x4 --from X...O....X...... --first noisy:5%:weighted-product",
    ] {
        let (lengths, all) =
            (rows(&format!("odds {matchup} --by-length")), rows(&format!("odds {matchup}")));
        assert_near(
            lengths.iter().map(|row| number(row, "first_win_rate")).sum(),
            number(&all[0], "first_win_rate"),
        );
    }
}

#[test]
fn counts_of_positions_and_games() {
    let tris = rows("count tris");
    assert_eq!(column(&tris, "positions").join(" "), "1 9 72 252 756 1260 1520 1140 390 78");
    assert_eq!(column(&tris, "distinct").join(" "), "1 3 12 38 108 174 204 153 57 15");
    assert_eq!(tris[9]["draws"], "46080");
    for (game, totals) in [
        ("tris", "5,478, or 765 if symmetric ones count once. Games: 255,168."),
        (
            "tris --board 3x4",
            "111,973, or 28,275 if symmetric ones count once. Games: 151,188,768.",
        ),
        ("nim --heaps 15", "Games: 2,605."),
        ("nim --heaps 100", "Games: 100,361,220,703,408,430,148,554,030,100."),
        ("nim --piles 1,1,1 --last wins", "8, or 4 if symmetric ones count once. Games: 6."),
        // Nobody can have a line of 13, so every order of the cells is a game: 13!.
        ("tris --board 1x13 --line 13", "Games: 6,227,020,800."),
    ] {
        run(&format!("count {game}")).exits(0).shows(totals);
    }
}

#[test]
fn theory_solves_and_plays_piles_too_large_to_list() {
    for (piles, solved) in [
        ("3,5,7,100,1000", "win null e899 null"),
        ("100,200,301 --take 1,3,4 --last wins", "win null a3 b4 c1 c3 2"),
        (
            "101,200,300,401 --take 1..3 --last wins",
            "loss null a1 a2 a3 b1 b2 b3 c1 c2 c3 d1 d2 d3 0",
        ),
        ("101,200,300,401 --take 1..3", "win null a1 b3 c3 d1 null"),
    ] {
        assert_eq!(
            column(
                &rows(&format!("solve nim --piles {piles}")),
                "value plies best_moves nim_value"
            ),
            [solved]
        );
    }
    let heaps = rows("solve nim --heaps 20,524287");
    assert_eq!(column(&heaps, "value plies"), ["win 7", "loss null"]);
    assert_eq!(
        rows("simulate nim --piles 3,5,7,100,1000 --first smart --second perfect --games 200")[0]["first_wins"],
        200
    );
}

#[test]
fn patterns_have_their_proved_periods() {
    let found = rows(
        r"solve nim --take {t} --last wins --pattern --vary 't=1..3,1\,3\,4,2|4|7,2|5|7,4|9|12,half'",
    );
    assert_eq!(
        column(&found, "pattern_start period"),
        ["0 4", "0 7", "8 3", "0 22", "18 21", "null null"]
    );
    assert_eq!(column(&found[..3], "lost_heaps"), ["4", "2|7", "1|6|9"]);
    let values = rows("solve nim --last wins --heaps 1..20");
    assert_eq!(column(&values, "nim_value").join(" "), "1 0 1 2 0 3 1 4 2 5 0 6 3 7 1 8 4 9 2 10");
    run("solve tris --pattern").exits(2).tells("is for Nim");
}
