//! Charts, pages and the explorer, as files. What a browser makes of them is checked in `tests/python`.

use serde_json::Value;

use crate::support::{Desk, run};

#[test]
fn the_rows_choose_the_chart_and_give_the_same_bytes_again() {
    for (line, title) in [
        ("simulate nim --first noisy:{p}:smart --vary p=0%,9% --games 99", "How games end, by p"),
        ("odds nim --first smart --by-heap", "How games end, by heap"),
        ("odds tris", "How games end"),
        ("odds tris --first random --by-length", "How long games last"),
        ("tournament nim --games 9", "Standings"),
        ("solve tris", "Tris: what each move gives"),
        ("solve nim --take 1,3,4 --pattern", "Nim (take=1|3|4 last=loses): won and lost heaps"),
        ("audit tris random --seat first", "random, moving first: beatable"),
        ("replay tris --moves 1,2", "Tris: one game, move by move"),
        ("compare nim smart dumb", "Where smart (a) and dumb (b) differ"),
        ("count tris", "Positions, by ply"),
    ] {
        let chart =
            run(&format!("{line} --format svg")).shows(&format!("<title>{title}</title>")).out;
        assert_eq!(chart, run(&format!("{line} --format svg --threads 1")).out, "{line}");
    }
}

#[test]
fn a_page_has_the_table_and_a_command_that_gives_it_again() {
    let desk = Desk::new();
    desk.run("simulate nim --first 'a<b>=noisy:{p}:smart' --vary p=0%..10%:5% --games 99 --seed random --out a.html").exits(0);
    let page = desk.read("a.html");
    assert!(page.contains("<svg") && page.contains("<td>10%</td>") && !page.contains("<b>"));
    let command = page.split_once("<pre>nimtris ").unwrap().1.split_once("</pre>").unwrap().0;
    let command = command.replace("&#39;", "'").replace("&#60;", "<").replace("&#62;", ">");
    desk.run(&format!("{command} --out b.htm")).exits(0);
    assert_eq!(desk.read("b.htm"), page);
}

#[test]
fn what_cannot_be_written_is_refused_and_leaves_no_file() {
    let desk = Desk::new();
    for (line, cause) in [
        ("export nim smart --out a.svg", "nothing to draw"),
        ("odds nim --out a.png", "a chart is .svg"),
        ("odds nim --out a.PDF", "cannot write .pdf"),
        ("odds nim --out a.csv --open", "--open shows a page"),
        ("explore tris --board 3x4", "up to 20,000 positions"),
        ("explore tris --out a.csv", "the explorer is a page"),
        ("explore tris absent.csv", "absent.csv"),
    ] {
        desk.run(line).exits(2).tells(cause);
    }
    assert!(desk.listing("").is_empty());
    desk.run("odds nim --out a.png --format csv").exits(0);
}

#[test]
fn the_explorer_is_small_and_keeps_a_label_as_text() {
    let desk = Desk::new();
    desk.run("explore tris '</script><!--=noisy:5%:perfect' weighted-product random").exits(0);
    let page = desk.read("explore.html");
    assert!(page.len() < 1_000_000 && page.matches("</script>").count() == 2);
    let data = page.split_once("application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    let data: Value = serde_json::from_str(data).unwrap();
    assert_eq!(data["players"][0]["name"], "</script><!--");
    assert_eq!(data["positions"].as_array().unwrap().len(), 5_478);
}

#[test]
#[cfg(target_os = "linux")]
fn open_hands_the_page_to_the_browser() {
    let desk = Desk::new();
    desk.write("browser", "#!/bin/sh\nsleep 0.2\ncp \"$1\" copy && mv copy seen\n");
    desk.shell("chmod +x browser; BROWSER=./browser nimtris explore nim --open").exits(0);
    crate::support::wait_until("the browser has the page", || desk.path("seen").exists());
    assert_eq!(desk.read("seen"), desk.read("explore.html"));
}
