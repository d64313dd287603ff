//! The docs say what the program does. With `UPDATE_DOCS=1`, the output in them is made afresh.

use std::fs;
use std::path::Path;

use crate::support::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(name)).unwrap()
}

/// Runs each `$ ` line of the page's console blocks in one folder, and compares the output.
#[cfg(unix)]
fn assert_output_is_real(name: &str) {
    let desk = Desk::new();
    desk.shell(&format!("cp -R '{ROOT}/examples' .")).exits(0);
    let (written, mut real, mut in_block) = (page(name), String::new(), false);
    for line in written.split_inclusive('\n') {
        in_block &= !line.starts_with("```");
        match line.strip_prefix("$ ") {
            Some(command) if in_block => {
                real += line;
                let shown = desk.shell(&format!("exec 2>&1; {command}")).out;
                // This note comes only on a busy machine.
                real.extend(
                    shown.split_inclusive('\n').filter(|line| !line.contains(" is slow, ")),
                );
            }
            _ if in_block => {}
            _ => real += line,
        }
        in_block |= line.starts_with("```console");
    }
    assert!(written.contains("```console\n$ "));
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(Path::new(ROOT).join(name), &real).unwrap();
    }
    assert!(page(name) == real, "{name} should read:\n{real}");
}

#[cfg(unix)]
#[test]
fn the_output_in_the_readme_is_real() {
    assert_output_is_real("README.md");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python and a C compiler"]
fn the_tutorial_runs_as_written() {
    assert_output_is_real("docs/your-own-strategy.md");
    assert_output_is_real("docs/bots.md");
    assert_output_is_real("docs/grade.md");
    assert_output_is_real("docs/scripts.md");
}

#[cfg(unix)]
#[test]
fn the_examples_of_strategies_are_real() {
    assert_output_is_real("docs/strategies.md");
}

#[cfg(unix)]
#[test]
fn the_examples_of_what_if_are_real() {
    assert_output_is_real("docs/what-if.md");
    assert_output_is_real("docs/questions.md");
}

#[cfg(unix)]
#[test]
fn the_examples_of_rules_are_real() {
    assert_output_is_real("docs/rules.md");
}

/// A strategy that is the same in both games, and has a parameter, has one line, for `any` game.
#[test]
fn every_strategy_is_documented_with_its_rule() {
    let strategies = rows("strategies");
    let (mut own, mut general) = (Vec::new(), Vec::new());
    for strategy in &strategies {
        let [game, name, rule] = ["game", "strategy", "rule"].map(|field| fields(strategy, field));
        let aliases = strategy["aliases"].as_str().unwrap_or("").replace(' ', ", ");
        let line = |game: &str| format!("| {game} | `{name}` | {aliases} | {rule} |");
        let games = strategies.iter().filter(|other| other["strategy"] == name).count();
        if games == 1 || !name.contains(':') {
            own.push(line(&game));
        } else if !general.contains(&line("any")) {
            general.push(line("any"));
        }
    }
    let table = format!("|---|---|---|---|\n{}\n\n", [own, general].concat().join("\n"));
    assert!(page("docs/strategies.md").contains(&table), "the table should read:\n{table}");
}

/// The fields in the page are a promise, so none may go missing from the program either.
#[test]
fn the_documented_fields_are_the_real_ones() {
    let text = page("docs/results.md");
    for (name, line) in [
        ("simulate", "simulate nim --games 1"),
        ("tournament", "tournament nim --games 1"),
        ("simulate --per-game", "simulate nim --games 1 --per-game"),
        ("tournament --standings", "tournament nim --games 1 --standings"),
        ("odds", "odds nim"),
        ("solve", "solve nim"),
        ("odds --by-length", "odds nim --by-length"),
        ("solve --pattern", "solve nim --pattern"),
        ("count", "count tris"),
        ("compare", "compare nim smart dumb"),
        ("verify", "verify --games 1"),
        ("replay", "replay nim --game-number 1"),
        ("audit", "audit nim dumb"),
        ("audit --mistakes", "audit nim dumb --mistakes"),
        ("export", "export nim smart"),
        ("strategies", "strategies"),
    ] {
        let cells = text
            .lines()
            .map(|line| line.split('|').collect::<Vec<_>>())
            .filter(|row| row.len() == 5);
        let listed =
            cells.filter(|row| row[1].contains(&format!("`{name}`"))).map(|row| row[3]).next();
        let mut documented: Vec<&str> =
            listed.unwrap().trim().trim_matches('`').split(' ').collect();
        documented.sort();
        let row = run(&format!("{line} --format json")).rows().remove(0);
        assert_eq!(documented, row.as_object().unwrap().keys().collect::<Vec<_>>(), "{name}");
    }
}
