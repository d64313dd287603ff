use std::collections::HashMap;
use std::sync::LazyLock;

use crate::support::*;

type Row = HashMap<String, String>;

/// The files of one report, for the tests that only read it.
static REPORT: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    let desk = Desk::new();
    desk.run("report --games 2000").exits(0);
    let with_text = |name: String| (name.clone(), desk.read(&format!("reports/{name}")));
    desk.listing("reports").into_iter().map(with_text).collect()
});

fn csv_rows(text: &str) -> Vec<Row> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// A field of the only row that has these values.
fn number(rows: &[Row], wanted: &[(&str, &str)], field: &str) -> f64 {
    let is_wanted = |row: &&Row| wanted.iter().all(|&(name, value)| row[name] == value);
    let found: Vec<&Row> = rows.iter().filter(is_wanted).collect();
    assert_eq!(found.len(), 1, "{wanted:?}");
    found[0][field].parse().unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-11, "{found} is not {expected}");
}

fn assert_fits_one_screen(summary: &str) {
    assert!(
        summary.lines().count() < 24 && summary.lines().all(|line| line.len() <= 80),
        "{summary}"
    );
}

#[test]
fn the_files_are_those_of_the_single_commands_and_others_are_left_alone() {
    let desk = Desk::new();
    desk.write("reports/notes.txt", "mine");
    let summary = desk.run("report --games 500 --seed 5").exits(0).shows("The claim holds").out;
    assert_fits_one_screen(&summary);
    assert!(
        summary.starts_with("Three claims about Nim") && summary.contains(" 15>14>7>6>3>2>1\n")
    );
    assert!(unwrapped(&summary).contains("46.7% moving first and 92.7% second"));
    assert_eq!(desk.read("reports/notes.txt"), "mine");
    assert_eq!(desk.listing("reports").len(), 29);

    for (name, command) in [
        ("nim_win_rates", "tournament nim"),
        ("tris_win_rates", "tournament tris"),
        ("nim_standings", "tournament nim --standings"),
        ("tris_standings", "tournament tris --standings"),
        ("nim_claim", "verify"),
    ] {
        let alone = desk.run(&format!("{command} --games 500 --seed 5 --format csv")).out;
        assert_eq!(desk.read(&format!("reports/{name}.csv")), alone);
    }
    assert_eq!(desk.read("reports/nim_by_heap.csv").lines().count(), 1 + 4 * 91);
    assert_eq!(desk.read("reports/audit.csv").lines().count(), 1 + 2 * (3 + 4));
}

#[test]
fn three_more_rules_or_six_plies_make_tris_unbeatable() {
    let rows = csv_rows(&REPORT["tris_mending.csv"]);
    let mended = "priority:win,block,block-fork,centre,corner";
    for (strategy, first, second) in [
        ("priority:win,block", 7.0 / 15.0, 89.0 / 96.0),
        (mended, 0.0, 0.0),
        ("minimax:1", 58.0 / 63.0, 191.0 / 192.0),
        ("minimax:2", 7.0 / 15.0, 89.0 / 96.0),
        ("minimax:5", 4.0 / 21.0, 7.0 / 8.0),
        ("minimax:6", 0.0, 0.0),
    ] {
        for (seat, loss) in [("first", first), ("second", second)] {
            let wanted = [("strategy", strategy), ("seat", seat)];
            assert_close(number(&rows, &wanted, "worst_case_loss_rate"), loss);
        }
    }
    assert_eq!(rows.len(), 2 * (4 + 6));
    assert!(REPORT["index.html"].contains("all 156 ways to put up to 3 more rules"));
    assert!(
        REPORT["tris_mending_by_rules.svg"].contains("win, block: 46.7% and 92.7%; + block-fork")
    );
    assert!(REPORT["tris_mending_by_depth.svg"].contains("depth 5: 19.0% and 87.5%"));
}

#[test]
fn noise_leads_from_the_classic_strategy_to_the_random_one() {
    let rows =
        [&REPORT["nim_blunders.csv"], &REPORT["tris_blunders.csv"]].map(|text| csv_rows(text));
    let rows = rows.concat();
    for (second, noise, wins) in [
        ("dumb", "0.05", 0.971077319366),
        ("smart", "0", 88.0 / 91.0),
        ("smart", "0.05", 0.815107680934),
        ("random", "0", 20311.0 / 22680.0),
        ("random", "0.05", 1336543.0 / 1512000.0),
        ("random", "1", 737.0 / 1260.0),
    ] {
        assert_close(
            number(&rows, &[("second", second), ("noise", noise)], "first_win_exact"),
            wins,
        );
    }
    assert_eq!(rows.len(), 2 * 2 * 12);
    for row in &rows {
        let [played, exact] =
            ["first_win_rate", "first_win_exact"].map(|name| row[name].parse::<f64>().unwrap());
        assert!(row["games"] == "2000" && (played - exact).abs() < 0.05, "{row:?}");
    }
    let tournament = run("tournament nim noisy:5%:smart dumb --games 2000 --format csv").out;
    assert!(REPORT["nim_blunders.csv"].contains(tournament.lines().nth(2).unwrap()));
    assert!(REPORT["index.html"].contains("from 96.7% to 81.5% against smart"));
}

#[test]
fn weighted_product_opens_best_in_the_centre() {
    let rows = csv_rows(&REPORT["tris_openings.csv"]);
    for (cell, wins) in [("1", 457.0 / 504.0), ("2", 8761.0 / 10080.0), ("5", 241.0 / 252.0)] {
        let wanted = [("first", "weighted-product"), ("move", cell)];
        assert_close(number(&rows, &wanted, "first_win_rate"), wins);
    }
    assert!(REPORT["tris_openings.svg"].contains("weighted-product does best in cell 5: 95.6%"));
    assert!(REPORT["tris_openings.svg"].contains("exploiter does best in cell 1, 3, 7 or 9"));
}

#[test]
fn each_pair_has_its_mean_length() {
    for (game, first, second, plies, pairs) in [
        ("nim", "smart", "dumb", 9.239142756794, 3 * 3),
        ("tris", "random", "random", 3203.0 / 420.0, 4 * 4),
    ] {
        let rows = csv_rows(&REPORT[&format!("{game}_lengths.csv")]);
        assert_close(number(&rows, &[("first", first), ("second", second)], "mean_plies"), plies);
        assert_eq!(rows.len(), pairs);
        let chart = &REPORT[&format!("{game}_lengths.svg")];
        assert!(chart.contains(&format!("{first} v {second}: {plies:.1}")));
    }
}

#[test]
fn a_heat_map_has_the_first_movers_score() {
    for row in csv_rows(&REPORT["tris_win_rates.csv"]) {
        let [wins, draws] =
            ["first_win_rate", "draw_rate"].map(|name| row[name].parse::<f64>().unwrap());
        let cell =
            format!("{} v {}: {:.1}", row["first"], row["second"], 100.0 * (wins + draws / 2.0));
        assert!(REPORT["tris_win_rates.svg"].contains(&cell), "{cell}");
    }
}

#[test]
fn the_page_draws_its_games_and_shows_no_loss_beside_unbeatable() {
    let page = &REPORT["index.html"];
    assert!(!page.contains("XOX......") && !page.contains("1 31 1 15"));
    assert!(page.contains(r#"<span class="wrong">4</span><span class="better">5</span>"#));
    assert!(page.contains(&format!("{}{}</div>", "<i></i>".repeat(31), "<s></s>".repeat(31))));
    let unbeatable: Vec<&str> =
        page.lines().filter(|line| line.contains(r#"clean">unb"#)).collect();
    assert_eq!(unbeatable.len(), 2 * 4);
    assert!(unbeatable.iter().all(|row| row.matches('%').count() == 1 && row.contains(">0%<")));
}

#[test]
fn the_guide_names_every_file_and_its_own_fields() {
    let guide = include_str!("../../docs/report.md");
    for name in REPORT.keys() {
        let for_either_game = name.replace("nim_", "GAME_").replace("tris_", "GAME_");
        assert!(guide.contains(name) || guide.contains(&for_either_game), "{name}");
    }
    let header = REPORT["nim_lengths.csv"].lines().next().unwrap();
    assert!(guide.contains(&format!("`{}`", header.replace(',', " "))));
}

#[test]
fn thirty_own_strategies_come_first_on_a_small_page() {
    let desk = Desk::new();
    let own: String =
        (1..=30).map(|noise| format!(" --nim own{noise}=noisy:{noise}%:smart")).collect();
    let ran = desk.run(&format!("report --games 10 --heaps 10..14{own}")).exits(0);
    assert_fits_one_screen(&ran.out);
    assert!(unwrapped(&ran.out).contains("In Nim, your best, own1, ranks 3 of 33"));

    let page = desk.read("reports/index.html");
    assert!(page.len() < 250_000 && page.matches("<svg").count() == 11, "{}", page.len());
    let in_order = [">own1<", ">own30<", r#""label">smart<"#, r#"id="audits""#, r#"id="claims""#];
    assert!(in_order.map(|text| page.find(text).unwrap()).is_sorted());
    assert_eq!(desk.read("reports/nim_lengths.csv").lines().count(), 1 + 33 * 33);
}

/// The other pairs play a thousand times as many games as an agent's do.
#[test]
fn an_agent_is_ranked_as_in_a_tournament_and_its_games_are_counted_for_length() {
    let desk = Desk::new();
    let summary = desk.run("report --heaps 4 --nim mcts:1").exits(0).out;
    assert!(unwrapped(&summary).contains("moving first, in a sample of its moves."), "{summary}");
    let alone =
        desk.run("tournament nim smart dumb exploiter mcts:1 --heaps 4 --standings --format csv");
    assert_eq!(desk.read("reports/nim_standings.csv"), alone.out);

    let rates = csv_rows(&desk.read("reports/nim_win_rates.csv"));
    assert_eq!(number(&rates, &[("first", "smart"), ("second", "dumb")], "games"), 1e7);
    // Smart takes one marble from 4, and the other two moves are forced.
    let lengths = csv_rows(&desk.read("reports/nim_lengths.csv"));
    let wanted =
        [("first", "smart"), ("second", "mcts:1"), ("method", "played"), ("games", "1000")];
    assert_eq!(number(&lengths, &wanted, "mean_plies"), 3.0);
}

fn verdicts(desk: &Desk) -> Vec<String> {
    let claims = csv::Reader::from_path(desk.path("reports/claims.csv")).unwrap().into_records();
    claims.map(|row| row.unwrap()[1].to_owned()).collect()
}

#[test]
fn the_three_verdicts_are_computed() {
    let desk = Desk::new();
    desk.run("report --games 10").exits(0);
    assert_eq!(verdicts(&desk), ["true", "true", "false"]);
    assert!(desk.read("reports/claims.csv").contains("lose the game 1 2 3 4 5 9 7"));

    desk.run("report --games 10 --heaps 10..127").exits(1).shows("It can also lose from 127.");
    assert_eq!(verdicts(&desk), ["false", "false", "false"]);
}

#[test]
fn any_heaps_give_a_whole_page_and_a_summary_on_one_screen() {
    for (heaps, status) in [("1", 1), ("20", 0), ("63", 0), ("1..2000", 1), ("1999..2000", 0)] {
        let desk = Desk::new();
        let ran = desk.run(&format!("report --games 1 --heaps {heaps}")).exits(status);
        assert_fits_one_screen(&ran.out);
        let page = desk.read("reports/index.html");
        assert!(page.matches("<svg").count() == 11 && !page.contains("NaN"), "{heaps}");
    }
}

#[test]
fn own_strategies_join_in_with_their_labels_as_text_and_without_their_paths() {
    let desk = Desk::new();
    desk.run("export tris perfect --out mine.csv").exits(0);
    let table = format!("--tris '<script>&\"=table:{}'", desk.path("mine.csv").display());
    let line = format!("report --games 20 --samples 2 {table} --ties first --nim 'BOT(random)'");
    desk.run(&format!("{line} --threads 1")).exits(0).shows("2 audited, 1 beatable");
    desk.run(&format!("{line} --threads 3 --out again")).exits(0);

    let folders = [desk.path(""), BOT_PROGRAM.parent().unwrap().to_owned()];
    for name in desk.listing("reports") {
        let text = desk.read(&format!("reports/{name}"));
        assert_eq!(text, desk.read(&format!("again/{name}")), "{name}");
        let own_scripts = if name.ends_with("explorer.html") { 2 } else { 0 };
        assert!(name.ends_with(".csv") || text.matches("<script").count() == own_scripts, "{name}");
        assert!(folders.iter().all(|folder| !text.contains(folder.to_str().unwrap())), "{name}");
    }
    assert_eq!(desk.read("reports/tris_win_rates.csv").lines().count(), 1 + 5 * 5);
    assert!(desk.read("reports/tris_win_rates.svg").contains("&lt;script&gt;"));
    assert!(
        desk.read("reports/audit.csv").contains("nim,testbot,10..100,first,sampled,2,1,beatable")
    );
    assert!(desk.read("reports/index.html").contains("=table:mine.csv"));
    assert!(desk.read("reports/index.html").contains(" --samples 2 --ties first</pre>"));
}

#[test]
fn a_bot_that_fails_is_marked_and_the_rest_of_the_report_is_whole() {
    let desk = Desk::new();
    let line = "report --games 20 --samples 2 --heaps 10..20";
    desk.run(&format!("{line} --out without")).exits(0);
    let ran =
        desk.run(&format!("{line} --nim 'ada=BOT(too-many)' --tris 'bob=BOT(crash)'")).exits(3);
    assert_eq!(ran.err.matches("error: bot").count(), 2);
    ran.shows("The claim holds").shows("2 failed");
    for name in ["nim_win_rates.csv", "tris_win_rates.csv", "claims.csv"] {
        assert_eq!(desk.read(&format!("reports/{name}")), desk.read(&format!("without/{name}")));
    }
    assert_eq!(desk.read("reports/audit.csv").matches(",failed,").count(), 4);
    assert_eq!(desk.read("reports/index.html").matches(">failed<").count(), 4);
}

#[test]
fn a_report_never_replaces_a_strategy_that_it_is_about() {
    let desk = Desk::new();
    let table = "position,move\n2,1\n";
    desk.write("d/audit.csv", table);
    for player in ["--nim table:d/audit.csv", "--tris 'bot:sh --rows=d/../d/audit.csv'"] {
        desk.run(&format!("report --heaps 2 {player} --out d")).exits(2).tells("would replace it");
    }
    assert_eq!((desk.listing("d").len(), desk.read("d/audit.csv").as_str()), (1, table));
}

#[test]
fn bench_adds_its_files_and_a_later_report_does_not_link_to_them() {
    let desk = Desk::new();
    let line = "report --games 10 --heaps 10..20";
    desk.run(&format!("{line} --out plain")).exits(0);
    desk.run(&format!("{line} --bench")).exits(0).shows("Wrote 31 files");
    for name in desk.listing("plain") {
        let is_same = desk.read(&format!("plain/{name}")) == desk.read(&format!("reports/{name}"));
        assert_eq!(is_same, name != "index.html", "{name}");
    }
    let times = desk.read("reports/move_times.csv");
    assert!(times.contains("\nnim,smart,") && times.contains("\ntris,mcts:1000,"));
    assert!(desk.read("reports/tris_move_times.svg").contains("minimax:4"));
    let page = desk.read("reports/index.html");
    assert!(page.matches("<svg").count() == 13 && page.contains("href=\"move_times.csv\""));
    assert!(!page.contains("the same files, byte for byte"));

    desk.run(line).exits(0);
    assert_eq!(desk.read("reports/index.html"), desk.read("plain/index.html"));
}

#[test]
fn bench_never_replaces_a_table_with_the_name_of_one_of_its_files() {
    let desk = Desk::new();
    let table = "position,move\n2,1\n";
    desk.write("d/move_times.csv", table);
    let line = "report --games 1 --heaps 2 --nim table:d/move_times.csv --out d";
    desk.run(&format!("{line} --bench")).exits(2).tells("would replace it");
    desk.run(line).exits(0);
    assert_eq!(desk.read("d/move_times.csv"), table);
}
