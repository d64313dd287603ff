use crate::support::*;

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
    assert_eq!(desk.read("reports/notes.txt"), "mine");
    assert_eq!(desk.listing("reports").len(), 12);

    for (name, command) in [
        ("nim_win_rates", "tournament nim"),
        ("tris_win_rates", "tournament tris"),
        ("nim_claim", "verify"),
    ] {
        let alone = desk.run(&format!("{command} --games 500 --seed 5 --format csv")).out;
        assert_eq!(desk.read(&format!("reports/{name}.csv")), alone);
    }
    assert_eq!(desk.read("reports/nim_by_heap.csv").lines().count(), 1 + 4 * 91);
    assert_eq!(desk.read("reports/audit.csv").lines().count(), 1 + 2 * (3 + 4));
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
        assert!(page.matches("<svg").count() == 9 && !page.contains("NaN"), "{heaps}");
    }
}

#[test]
fn own_strategies_join_in_with_their_labels_as_text_and_without_their_paths() {
    let desk = Desk::new();
    desk.run("export tris perfect --out mine.csv").exits(0);
    let table = format!("--tris '<script>&\"=table:{}'", desk.path("mine.csv").display());
    let line = format!("report --games 20 --samples 2 {table} --nim 'BOT(random)'");
    desk.run(&format!("{line} --threads 1")).exits(0).shows("2 audited, 1 beatable");
    desk.run(&format!("{line} --threads 3 --out again")).exits(0);

    let folders = [desk.path(""), BOT_PROGRAM.parent().unwrap().to_owned()];
    for name in desk.listing("reports") {
        let text = desk.read(&format!("reports/{name}"));
        assert_eq!(text, desk.read(&format!("again/{name}")), "{name}");
        assert!(name.ends_with(".csv") || !text.contains("<script"), "{name}");
        assert!(folders.iter().all(|folder| !text.contains(folder.to_str().unwrap())), "{name}");
    }
    assert_eq!(desk.read("reports/tris_win_rates.csv").lines().count(), 1 + 5 * 5);
    assert!(desk.read("reports/tris_win_rates.svg").contains("&lt;script&gt;"));
    assert!(
        desk.read("reports/audit.csv").contains("nim,testbot,10..100,first,sampled,2,1,beatable")
    );
    assert!(desk.read("reports/index.html").contains("=table:mine.csv"));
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
    desk.run(&format!("{line} --bench")).exits(0).shows("Wrote 14 files");
    for name in desk.listing("plain") {
        let is_same = desk.read(&format!("plain/{name}")) == desk.read(&format!("reports/{name}"));
        assert_eq!(is_same, name != "index.html", "{name}");
    }
    let times = desk.read("reports/move_times.csv");
    assert!(times.contains("\nnim,smart,") && times.contains("\ntris,mcts:1000,"));
    assert!(desk.read("reports/tris_move_times.svg").contains("minimax:4"));
    let page = desk.read("reports/index.html");
    assert!(page.matches("<svg").count() == 11 && page.contains("href=\"move_times.csv\""));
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
