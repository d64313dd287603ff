//! The strategies with parameters, as a user names them.

use crate::support::*;

#[test]
fn a_default_label_is_canonical() {
    for (name, label) in [
        ("noisy:0.05:Stupido", "noisy:5%:dumb"),
        ("'Noisy: 2,50 % : NOISY:1e-3:intelligente'", "noisy:2.5%:noisy:0.1%:smart"),
        ("noisy:1:smart", "noisy:100%:smart"),
        ("noisy:0.0:MiniMax:04", "noisy:0%:minimax:4"),
        ("MCTS:1.5k", "mcts:1500"),
        ("mcts:1,000", "mcts:1000"),
        ("easy=noisy:20%:perfect", "easy"),
    ] {
        let row = &rows(&format!("simulate nim --first {name} --heaps 9 --games 1"))[0];
        assert_eq!(row["first"], label);
    }
}

#[test]
fn two_spellings_of_a_strategy_are_one_player() {
    let names = "noisy:5%:smart noisy:0.050:Intelligente mcts:10 mcts:0.01k";
    let mut players =
        column(&rows(&format!("tournament nim {names} --games 10 --standings")), "strategy");
    players.sort();
    assert_eq!(players, ["mcts:10", "noisy:5%:smart"]);
}

#[test]
fn an_export_plays_the_games_of_its_source() {
    for (game, name) in [
        ("nim", "noisy:5%:smart"),
        ("nim", "noisy:0.333333333333333333:minimax:3"),
        ("tris", "noisy:12.5%:weighted-product"),
        ("tris", "minimax:3"),
    ] {
        let desk = Desk::new();
        desk.run(&format!("export {game} {name} --out copy.csv")).exits(0);
        let tally = |first: &str| {
            column(&desk.rows(&format!("simulate {game} --first {first} --games 20k")), TALLY)
        };
        assert_eq!(tally("table:copy.csv"), tally(name), "{name}");
    }
}

#[test]
fn noise_at_either_end_is_the_strategy_inside_or_random() {
    let tally =
        |name: &str| column(&rows(&format!("simulate tris --first {name} --games 500")), TALLY);
    for name in ["weighted-product", "mcts:10"] {
        assert_eq!(tally(&format!("noisy:0:{name}")), tally(name));
        assert_eq!(tally(&format!("noisy:1:{name}")), tally("random"));
    }
}

#[test]
fn a_table_fits_inside_noise_whatever_its_name() {
    let desk = Desk::new();
    let stem = if cfg!(windows) { "rate=0.1" } else { "rate=0.1:bot:a" };
    desk.run(&format!("export nim smart --out {stem}.csv")).exits(0);
    let odds = |name: &str| desk.rows(&format!("odds nim --first {name}")).remove(0);
    let expected = odds("noisy:5%:smart")["first_win_rate"].clone();
    let noisy = format!("noisy:5%:table:{stem}.csv");
    for (name, label) in [
        (noisy.clone(), format!("noisy:5%:{stem}")),
        (format!("mine={noisy}"), "mine".to_owned()),
        (format!("noisy:5%:q={noisy}"), "noisy:5%:q".to_owned()),
    ] {
        assert_eq!(fields(&odds(&name), "first first_win_rate"), format!("{label} {expected}"));
    }
    desk.run(&format!("odds nim --first {noisy} --out {stem}.csv")).exits(2).tells("would replace");
}

#[test]
fn a_label_inside_noise_gets_a_note() {
    run("odds nim --first noisy:5%:mine=smart").exits(0).tells("is only a label here");
}

#[test]
fn the_faults_of_a_table_show_through_noise() {
    let desk = Desk::new();
    desk.write("short.csv", "position,move\n2,1\n4,1\n");
    let line = "odds nim --heaps 5 --first noisy:5%:table:short.csv";
    desk.run(line).exits(2).tells("short.csv has no row for position 5");
    desk.run(&format!("{line} --missing random")).exits(0);

    desk.write("wrong.csv", "position,move\n2,-1\n");
    let line = "audit nim noisy:50%:table:wrong.csv --heaps 2 --seat first --format json";
    assert_eq!(desk.run(line).exits(1).rows()[0]["verdict"], "illegal");
}

#[test]
fn a_bot_fits_inside_noise() {
    let audit = |name: &str| {
        let line = format!("audit nim '{name}' --heaps 4 --seat first --format json");
        fields(&run(&line).rows()[0], "verdict method")
    };
    assert_eq!(audit("BOT(lowest)"), "no-loss-found sampled");
    assert_eq!(audit("noisy:50%:BOT(lowest)"), "beatable sampled");
}

#[test]
fn a_report_names_a_noisy_table_without_its_folder() {
    let desk = Desk::new();
    desk.write("private/q.csv", "position,move\n2,1\n");
    let player = "--nim noisy:5%:table:private/q.csv --missing random";
    desk.run(&format!("report {player} --games 100 --out report"));
    let page = desk.read("report/index.html");
    assert!(page.contains("noisy:5%:table:q.csv") && !page.contains("private"));
}

#[test]
fn noise_works_in_the_largest_heap() {
    let row = &rows("simulate nim --first noisy:5%:smart --heaps 1000000 --games 1000")[0];
    assert!(row["first_wins"].as_u64().unwrap() > 900);
}

#[test]
fn mcts_plays_the_same_games_on_any_threads() {
    let line = "simulate tris --first mcts:30 --second noisy:5%:mcts:100 --games 300 --seed 5";
    for threads in [1, 3] {
        assert_eq!(
            column(&rows(&format!("{line} --threads {threads}")), TALLY),
            ["300 112 150 38"]
        );
    }
}

#[test]
fn mcts_is_sampled_for_exact_work_and_not_called_a_bot() {
    let ran = run("audit nim mcts:20 --heaps 20").exits(1).shows("a sample of 32 answers");
    assert!(!ran.out.contains("bot"), "{}", ran.out);
}

#[test]
fn the_list_explains_each_strategy_with_a_parameter() {
    let listed = column(&rows("strategies"), "game strategy");
    let shown = run("strategies").exits(0).out;
    for name in ["noisy:P:STRATEGY", "minimax:D", "mcts:N"] {
        assert!(
            listed.contains(&format!("nim {name}")) && listed.contains(&format!("tris {name}"))
        );
        assert!(shown.contains(name));
    }
}

#[test]
fn every_command_that_takes_a_strategy_tells_of_scripts_and_tables() {
    for command in ["simulate", "odds", "replay", "tournament", "bench", "export", "play", "verify"]
    {
        run(&format!("{command} -h")).exits(0).shows("FILE.py").shows("FILE.csv");
    }
    run("strategies")
        .exits(0)
        .shows("FILE.py:FUNCTION")
        .shows("FILE.json")
        .shows("console:COMMAND");
}

#[test]
fn a_table_is_named_by_its_file_alone_behind_a_label_and_noise() {
    let desk = Desk::new();
    desk.run("export nim smart --heaps 9 --out 'q=1 a.CSV'").exits(0);
    let rate = |name: &str| {
        let row = &desk.rows(&format!("odds nim --heaps 9 --first '{name}'"))[0];
        fields(row, "first first_win_fraction")
    };
    assert_eq!(rate("q=1 a.CSV"), rate("q=1 a=smart"));
    assert_eq!(rate("me=noisy:0.1:q=1 a.CSV"), rate("me=noisy:10%:smart"));
    assert!(rate("noisy:0.1:q=1 a.CSV").starts_with("noisy:10%:q=1 a "));
}

#[test]
fn a_workbook_is_refused_with_advice_to_save_it_as_csv() {
    let desk = Desk::new();
    desk.write("mine.xlsx", "PK\x03\x04\0\0xl/workbook.xml");
    desk.run("odds nim --first mine.xlsx").exits(2).tells("save the table as CSV");
}
