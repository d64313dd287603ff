use crate::support::*;

#[test]
fn an_exported_table_plays_the_games_of_its_source() {
    let desk = Desk::new();
    for (game, strategy) in
        [("nim", "smart"), ("nim", "dumb"), ("tris", "weighted-product"), ("tris", "exploiter")]
    {
        desk.run(&format!("export {game} {strategy} --out {strategy}.csv --csv-dialect semicolon"))
            .exits(0);
        let play =
            |name: &str| desk.rows(&format!("simulate {game} --second mine={name} --games 70001"));
        assert_eq!(play(&format!("table:{strategy}.csv")), play(strategy));
    }
}

#[test]
fn decimal_weights_are_exact_and_survive_an_export() {
    let desk = Desk::new();
    desk.write("t.csv", "position,move,weight\n2,1,1\n3,1,1\n4,1,0.1\n4,2,0.2\n");
    let options = "nim --first table:t.csv --heaps 4";
    assert_eq!(desk.rows(&format!("odds {options}"))[0]["first_win_fraction"], "1/3");
    let exported = desk.run("export nim table:t.csv --heaps 4").exits(0).out;
    assert_eq!(exported, "position,move,weight\n2,1,1\n3,1,1\n4,1,1\n4,2,2\n");
    let play = |engine| desk.rows(&format!("simulate {options} --games 9999 --engine {engine}"));
    assert_eq!(play("auto"), play("plain"));
}

#[test]
fn a_missing_row_is_an_error_even_if_no_game_comes_to_it() {
    let desk = Desk::new();
    desk.write("t.csv", "position,move\n.........,5\n");
    for command in [
        "simulate tris --games 1 --engine plain --first table:t.csv",
        "replay tris --game-number 1 --first table:t.csv",
        "odds tris --first table:t.csv",
        "tournament tris table:t.csv random --games 1",
        "export tris table:t.csv",
        "play tris --computer table:t.csv",
    ] {
        desk.run(command)
            .exits(2)
            .tells("t.csv has no row for position ")
            .tells("--missing random");
        desk.run(&format!("{command} --missing random")).exits(0);
    }
}

#[test]
fn labels_that_clash_are_numbered() {
    let desk = Desk::new();
    for name in ["a/q.csv", "b/q.csv", "smart.csv"] {
        desk.write(name, "position,move\n2,1\n");
    }
    let line = "audit nim table:smart.csv table:a/q.csv table:b/q.csv smart table:a/q.csv";
    let found = desk
        .run(&format!("{line} --heaps 2 --seat first --format json"))
        .tells("table:b/q.csv is shown as q-2");
    assert_eq!(column(&found.rows(), "strategy"), ["smart-2", "q", "q-2", "smart"]);
}

/// Weights with no pattern, so that exact fractions grow long.
fn uneven_weight(heap: usize, take: usize) -> usize {
    (heap * 7919 + take * 104_729) % 999_983 + 1
}

/// The chance that the uneven table, moving first, beats a random player. It shares no code with
/// the program.
fn uneven_win_rate(start: usize) -> f64 {
    // The table's chance at each heap, by who is to move. Whoever faces one marble loses.
    let mut table_to_move = vec![0.0; start + 1];
    let mut random_to_move = vec![0.0; start + 1];
    random_to_move[1] = 1.0;
    for heap in 2..=start {
        let most = heap / 2;
        let total: usize = (1..=most).map(|take| uneven_weight(heap, take)).sum();
        for take in 1..=most {
            let share = uneven_weight(heap, take) as f64 / total as f64;
            table_to_move[heap] += share * random_to_move[heap - take];
            random_to_move[heap] += table_to_move[heap - take] / most as f64;
        }
    }
    table_to_move[start]
}

#[test]
fn fractions_that_grow_too_long_give_way_to_rates() {
    let mut rows = String::new();
    for heap in 2..=500 {
        for take in 1..=heap / 2 {
            rows += &format!("{heap},{take},{}\n", uneven_weight(heap, take));
        }
    }
    let desk = Desk::new();
    desk.write("dense.csv", &format!("position,move,weight\n{rows}"));
    let ran = desk
        .run("odds nim --first table:dense.csv --heaps 500 --format json")
        .tells("only the rates");
    let found = &ran.exits(0).rows()[0];
    assert!(found["first_win_fraction"].is_null());
    let (rate, expected) = (found["first_win_rate"].as_f64().unwrap(), uneven_win_rate(500));
    assert!((rate - expected).abs() < 1e-12, "{rate} is not {expected}");
    desk.run("verify --games 1 --strategy table:dense.csv --heaps 500").tells("only the rates");
}

#[test]
fn an_audit_says_so_too_when_it_drops_its_fractions() {
    // Smart with a tiny chance to take 1, which an opponent waits for until the very end.
    let mut rows = String::from("position,move,weight\n");
    for heap in 2..=1_000u32 {
        let winning = heap + 1 - (1 << heap.ilog2());
        rows += &format!("{heap},1,1\n");
        if (2..=heap / 2).contains(&winning) {
            rows += &format!("{heap},{winning},{}{heap}\n", "7".repeat(900));
        }
    }
    let desk = Desk::new();
    desk.write("t.csv", &rows);
    let ran = desk.run("audit nim table:t.csv --heaps 1000 --seat first --format json");
    assert!(ran.exits(1).tells("only the rates").rows()[0]["worst_case_loss_fraction"].is_null());
}

#[test]
fn fractions_in_a_markdown_table_give_exact_odds() {
    let desk = Desk::new();
    desk.write(
        "t.md",
        "| position | move | weight |\n|---|---|---|\n|2|1|1|\n|3|1|1|\n|4|1|1/7|\n|4|2|6/7|\n",
    );
    assert_eq!(desk.rows("odds nim --first table:t.md --heaps 4")[0]["first_win_fraction"], "1/7");
}

#[test]
fn an_ignored_column_never_decides_the_strategy_unseen() {
    let desk = Desk::new();
    let line = "odds nim --first table:t.csv --heaps 4";
    desk.write("t.csv", "position,move,prob\n2,1,1/1\n3,1,1/1\n4,1,9/10\n4,2,1/10\n");
    desk.run(line).exits(2).tells("t.csv line 4: column 'prob' holds numbers");
    desk.write("t.csv", "position,move,prob\n2,1,\n3,1,\n4,1,high\n4,2,low\n");
    desk.run(line).exits(0).tells("column 'prob' is ignored");
    desk.write("t.csv", "position,move,weight,note\n2,1,1\n3,1,1\n4,1,0,9\n4,2,1\n");
    desk.run(line).exits(2).tells("t.csv line 4: '0,9' looks like one weight");
}

#[test]
fn a_chance_too_small_for_a_float_is_still_possible() {
    let desk = Desk::new();
    desk.write("t.csv", "position,move,weight\n2,1,1\n3,1,1\n4,1,1\n4,2,1e-400\n");
    desk.run("export nim table:t.csv --heaps 4 --out again.csv").exits(0);
    for command in ["simulate nim --games 1", "odds nim"] {
        let row = desk.rows(&format!("{command} --heaps 4 --first table:again.csv"));
        let exact = row[0].get("second_win_exact").unwrap_or(&row[0]["second_win_rate"]);
        assert!(exact.as_f64().unwrap() > 0.0);
    }
    desk.run("replay nim --heaps 4 --first table:t.csv --find second-wins --games 9")
        .exits(1)
        .tells("try more");
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    run("odds nim --first table:/dev/zero").exits(2).tells("past the limit of 64 MiB");
}
