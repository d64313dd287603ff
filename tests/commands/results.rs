//! `simulate`, `odds` and `replay`, and the formats that all results share.

use std::collections::HashMap;

use serde_json::json;

use crate::support::*;

#[test]
fn with_no_seat_named_the_classic_pair_plays_both_ways() {
    let pairs = |line| column(&rows(line), "first second");
    assert_eq!(pairs("simulate nim --games 1"), ["smart dumb", "dumb smart"]);
    assert_eq!(pairs("odds tris"), ["weighted-product random", "random weighted-product"]);
    assert_eq!(pairs("simulate nim --games 1 --per-game"), ["smart dumb"]);
    assert_eq!(pairs("odds nim --second smart"), ["dumb smart"]);
}

#[test]
fn json_is_typed_and_csv_has_the_same_fields_but_fractions() {
    let line = "odds tris --first random";
    let expected = json!({
        "game": "tris", "first": "random", "second": "random", "heaps": null,
        "method": "exact", "samples": null, "seed": null,
        "first_win_rate": 737.0 / 1260.0, "first_win_fraction": "737/1260",
        "draw_rate": 8.0 / 63.0, "draw_fraction": "8/63",
        "second_win_rate": 121.0 / 420.0, "second_win_fraction": "121/420",
        "move": null, "mean_plies": 3203.0 / 420.0, "mean_plies_fraction": "3203/420",
        "rules": "board=3x3 line=3", "from": null,
    });
    assert_eq!(rows(line), [expected]);
    assert_eq!(
        run(&format!("{line} --format csv")).out,
        "game,first,second,heaps,method,samples,seed,first_win_rate,draw_rate,second_win_rate,\
         move,mean_plies,rules,from\n\
         tris,random,random,,exact,,,0.584920634920635,0.12698412698412698,0.28809523809523807,\
         ,7.626190476190477,board=3x3 line=3,\n"
    );
}

#[test]
fn the_semicolon_dialect_has_decimal_commas_and_leaves_text_alone() {
    let out = run("odds nim --first v1.5=dumb --heaps 4..4 --csv-dialect semicolon").out;
    assert!(out.starts_with("\u{feff}game;first;"), "{out}");
    assert!(
        out.ends_with("\nnim;v1.5;dumb;4;exact;;;0,5;0;0,5;;2,5;take=half last=loses;\n"),
        "{out}"
    );
}

#[test]
fn a_tiny_chance_is_not_written_as_zero() {
    let out = run("simulate nim --first smart --heaps 255 --games 10 --format csv").exits(0).out;
    let mut reader = csv::Reader::from_reader(out.as_bytes());
    let row: HashMap<String, String> = reader.deserialize().next().unwrap().unwrap();
    let chance: f64 = row["second_win_exact"].parse().unwrap();
    assert!((chance / 8.655_960_86e-8 - 1.0).abs() < 1e-8, "{chance}");
}

#[test]
fn every_engine_and_thread_count_gives_the_same_bytes() {
    let bytes =
        |options| run(&format!("simulate tris --games 130001 --format csv {options}")).exits(0).out;
    for options in ["--threads 7", "--engine plain --threads 2", "--engine portable"] {
        assert_eq!(bytes(options), bytes("--threads 1"));
    }
}

#[test]
fn a_row_by_heap_is_the_run_for_that_heap_alone() {
    let line = "simulate nim --first dumb --games 2500";
    let by_heap = rows(&format!("{line} --heaps 1..300,2000..2001 --by-heap"));
    assert_eq!(by_heap.len(), 302);
    for mut row in [0, 1, 14, 256, 300, 301].map(|index| by_heap[index].clone()) {
        let heap = row.as_object_mut().unwrap().remove("heap").unwrap();
        assert_eq!(row["first_win_exact"].is_null(), heap == 2001);
        assert_eq!(rows(&format!("{line} --heaps {heap}")), [row]);
    }
}

#[test]
fn the_listed_games_are_the_counted_ones_and_replay_repeats_them() {
    let players = "tris --first random --seed 9";
    let games = rows(&format!("simulate {players} --games 1200 --per-game"));
    let count = |result| games.iter().filter(|game| game["result"] == result).count();
    assert_eq!(
        fields(&rows(&format!("simulate {players} --games 1200"))[0], TALLY),
        format!("1200 {} {} {}", count("first-wins"), count("draw"), count("second-wins"))
    );
    let turns = rows(&format!("replay {players} --game-number 1100"));
    assert_eq!(column(&turns, "move").join(" "), games[1099]["moves"]);
    assert_eq!(fields(&turns[0], "game_number ply seat position"), "1100 1 first .........");

    let first_draw = games.iter().find(|game| game["result"] == "draw").unwrap();
    let found = rows(&format!("replay {players} --find draw"));
    assert_eq!(fields(&found[0], "game_number result"), fields(first_draw, "game_number result"));
}

#[test]
fn a_rare_game_is_found_late_in_a_run_or_said_to_be_missing() {
    let line = "replay nim --heaps 255 --find second-wins";
    let number: u64 =
        fields(&rows(&format!("{line} --games 1G"))[0], "game_number").parse().unwrap();
    let losses = |games| {
        fields(&rows(&format!("simulate nim --heaps 255 --games {games}"))[0], "second_wins")
    };
    assert_eq!([losses(number - 1), losses(number)], ["0", "1"]);

    run(&format!("{line} --games 1000")).exits(1).tells("1 in 11,552,732, so try more --games");
    run("replay nim --find draw --games 1e15").exits(1).tells("its exact chance is 0");
}

#[test]
fn the_trillionth_game_and_the_largest_heap_are_within_reach() {
    run("replay nim --heaps 1000000 --game-number 1e12").exits(0).shows("Game 1,000,000,000,000");
}

#[test]
fn tables_for_people_fit_80_columns_and_have_no_colour_in_a_pipe() {
    let long = "a-very-long-name-".repeat(8);
    for line in [
        "simulate nim --heaps 255".to_owned(),
        "simulate nim --heaps 250..260 --by-heap --games 100k".to_owned(),
        "simulate nim --heaps 1000000 --per-game --games 5".to_owned(),
        "odds nim --heaps 2..300 --by-heap".to_owned(),
        "verify --heaps 1..2000 --games 10".to_owned(),
        "strategies".to_owned(),
        format!(
            "tournament tris {long}1=random {long}2=perfect a=perfect b=random c=random --games 9"
        ),
        format!("audit tris {long}=random perfect"),
        format!("audit nim {long}=dumb --mistakes --heaps 12"),
        format!("replay nim --first {long}=dumb --game-number 1"),
    ] {
        let out = run(&line).out;
        assert!(!out.is_empty() && !out.contains('\x1b'), "{line}");
        assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
    }
}

#[test]
fn labels_stay_text() {
    let line = "odds nim --first '=SUM(A1)\x1b[2J=smart' --second '@x,\"y\"=dumb'";
    run(&format!("{line} --format csv")).shows(r#"nim,'=SUM(A1)\u{1b}[2J,"'@x,""y""","#);
    run(line).shows(r"=SUM(A1)\u{1b}[2J (first)");
    assert_eq!(rows(line)[0]["second"], "@x,\"y\"");
}

#[test]
fn quickly_written_games_are_those_of_the_plain_engine_and_of_a_sweep() {
    for matchup in [
        "tris --first 'a,\"b=weighted-product'",
        "tris --first noisy:5%:perfect",
        "nim --first noisy:5%:smart",
        "nim --heaps 1..3",
        "nim --piles 2,3",
    ] {
        let line = format!("simulate {matchup} --per-game --games 30100");
        let json = run(&format!("{line} --format json")).exits(0).out;
        assert_eq!(json, run(&format!("{line} --format json --engine plain")).out, "{matchup}");
        // A sweep writes every row field by field.
        let swept = run(&format!("{line} --seed {{s}} --vary s=1 --format json")).out;
        assert_eq!(json, swept.replace("\"s\": \"1\", ", ""), "{matchup}");
        let swept = run(&format!("{line} --seed {{s}} --vary s=1 --format csv")).out;
        assert!(
            run(&format!("{line} --format csv")).out.lines().eq(swept.lines().map(|row| &row[2..])),
            "{matchup}"
        );
    }
}
