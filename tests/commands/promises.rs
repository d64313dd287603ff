//! What a release answered is still the answer: every status, and every field of every row.
//!
//! Each folder in `tests/release` has command lines, the files that they read, and the answers.
//! To record those for a new folder, name that release's binary in `RECORD_WITH`.
//!
//! The folders `grades` and `voti` and the files `exported.*` are as the release wrote them, but
//! that in `format-1-consoles` the roster was edited and the pages removed. Never write them afresh.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Map, Value, json};

use crate::support::*;

/// Fields whose wording is not promised.
const PROSE: [&str; 4] = ["error", "evidence", "note", "rule"];

/// Fields of `bench` that depend on the clock.
const TIMES: &str = "ns_per_move ns_per_move_low ns_per_move_high slowest_ns slowest_position \
    setup_ms moves_timed batches";

/// Fields that depend on which games a console happened to play.
#[cfg(target_os = "linux")]
const CONSOLE_LUCK: &str = "start losing_game mistake_ply mistakes coverage games unread_games \
    typed transcript best_move_rate score rank";

fn csv_rows(text: &str) -> Vec<Value> {
    let delimiter = if text.starts_with('\u{feff}') { b';' } else { b',' };
    let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(text.as_bytes());
    let names = reader.headers().unwrap().clone();
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.unwrap();
        let cells = names.iter().zip(&record).map(|(name, cell)| (name.to_owned(), json!(cell)));
        rows.push(Value::Object(cells.collect::<Map<_, _>>()));
    }
    rows
}

/// The numbers in what `play` says of each game's start and of the computer's moves.
fn played_rows(text: &str) -> Vec<Value> {
    let mut rows = Vec::new();
    for line in text.lines() {
        if line.starts_with("Game ") || line.starts_with("The computer takes") {
            let words = line.split(|symbol: char| !symbol.is_ascii_digit());
            let numbers: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
            rows.push(json!({ "numbers": numbers.join(" ") }));
        }
    }
    rows
}

/// The rows of both sheets, and then one that says which pages and kept files there are.
fn graded_rows(desk: &Desk, line: &str) -> Vec<Value> {
    let out = line.split_once("--out ").map_or("grades", |(_, out)| out);
    let has = |name: &str| desk.path(&format!("{out}/{name}")).exists();
    if !has("grades.csv") {
        return Vec::new();
    }
    let pages = |name: &str| has(name).then(|| desk.listing(&format!("{out}/{name}")));
    let mut rows = csv_rows(&desk.read(&format!("{out}/grades.csv")));
    rows.extend(csv_rows(&desk.read(&format!("{out}/roster.csv"))));
    rows.push(json!({
        "index.html": has("index.html"),
        "grades-edited.csv": has("grades-edited.csv"),
        "roster-edited.csv": has("roster-edited.csv"),
        "feedback": pages("feedback"),
        "earlier-feedback": pages("earlier-feedback"),
    }));
    rows
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// Runs one line beside the release's files, and gives its status and its rows.
fn answer(program: &str, folder: &Path, line: &str) -> (i32, Vec<Value>) {
    let desk = Desk::new();
    copy_folder(folder, &desk.path(""));
    let is_grade = line.starts_with("grade");
    let (is_play, is_csv) = (line.starts_with("play"), line.contains("--format csv"));
    let is_csv = is_csv || line.contains("--csv-dialect");
    let mut command = Command::new(program);
    command.args(words(line)).current_dir(desk.path(""));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    if !is_play && !is_grade && !is_csv && !line.contains("--out") {
        command.args(["--format", "json"]);
    }
    let ran = Ran::of(&mut command, "1\n2\n3\n4\n5\n6\n7\n8\n9\ny\n".repeat(6).as_bytes());

    let rows = if is_play {
        played_rows(&ran.out)
    } else if is_grade {
        graded_rows(&desk, line)
    } else if line.starts_with("report") {
        let names =
            ["claims", "nim_claim", "nim_by_heap", "nim_win_rates", "tris_win_rates", "audit"];
        names.iter().flat_map(|name| csv_rows(&desk.read(&format!("report/{name}.csv")))).collect()
    } else if line.starts_with("export") && line.contains("--out") {
        let name = line.rsplit(' ').next().unwrap();
        vec![json!({ "same": desk.read(name) == fs::read_to_string(folder.join(name)).unwrap() })]
    } else if ran.out.is_empty() {
        Vec::new()
    } else if is_csv {
        csv_rows(&ran.out)
    } else {
        ran.rows()
    };
    (ran.status, rows)
}

/// Keeps the names of the fields that vary from run to run, and of prose only that there is some.
fn without_unpromised(mut rows: Vec<Value>, varying: &str) -> Vec<Value> {
    for (name, value) in rows.iter_mut().flat_map(|row| row.as_object_mut().unwrap()) {
        if varying.split(' ').any(|field| field == name) {
            *value = json!("varies");
        } else if PROSE.contains(&name.as_str()) && !value.is_null() {
            *value = json!("prose");
        }
    }
    rows
}

/// A `read_as` may give its options in any order.
fn options_in(read_as: &Value) -> Option<Vec<String>> {
    let text = format!(" {}", read_as.as_str()?);
    let mut options: Vec<String> = text.split(" --").map(str::to_owned).collect();
    options.sort();
    Some(options)
}

/// Later releases may add fields.
fn keeps_fields(old: &Value, new: &Value) -> bool {
    old.as_object().unwrap().iter().all(|(name, value)| match new.get(name) {
        Some(now) if PROSE.contains(&name.as_str()) => now.is_null() == value.is_null(),
        Some(now) if name == "read_as" => options_in(now) == options_in(value),
        Some(now) => now == value,
        None => false,
    })
}

fn assert_promises_are_kept(release: &str, varying: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release").join(release);
    let commands = fs::read_to_string(folder.join("commands.txt")).unwrap();
    let answers = folder.join("answers.jsonl");
    let promised = |program: &str, line: &str| {
        let (status, rows) = answer(program, &folder, line);
        (status, without_unpromised(rows, varying))
    };
    if let (Ok(program), false) = (std::env::var("RECORD_WITH"), answers.exists()) {
        let record = |line| format!("{}\n", json!(promised(&program, line)));
        fs::write(&answers, commands.lines().map(record).collect::<String>()).unwrap();
    }
    let answers = fs::read_to_string(answers).unwrap();
    assert_eq!(commands.lines().count(), answers.lines().count());

    for (line, recorded) in commands.lines().zip(answers.lines()) {
        let (old_status, old_rows): (i32, Vec<Value>) = serde_json::from_str(recorded).unwrap();
        let (status, mut rows) = promised(NIMTRIS, line);
        if line == "strategies" {
            // More strategies may come.
            let name = |row: &Value| fields(row, "game strategy");
            rows.retain(|row| old_rows.iter().any(|old| name(old) == name(row)));
        }
        assert_eq!((status, rows.len()), (old_status, old_rows.len()), "{line}");
        for (old, new) in old_rows.iter().zip(&rows) {
            assert!(keeps_fields(old, new), "{line}\nwas {old}\nis  {new}");
        }
    }
}

#[test]
fn the_answers_of_the_first_release_stand() {
    assert_promises_are_kept("format-1", "");
}

#[test]
fn other_rules_parameters_solutions_and_benchmarks_give_what_they_gave() {
    assert_promises_are_kept("format-1-studies", TIMES);
}

#[test]
fn stored_tables_are_read_as_they_were() {
    assert_promises_are_kept("format-1-tables", "");
}

#[cfg(unix)]
#[test]
fn stored_results_are_recognised_and_their_rosters_give_the_same_grades() {
    assert_promises_are_kept("format-1-grade", "");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn scripts_and_the_adapters_options_mean_what_they_meant() {
    assert_promises_are_kept("format-1-scripts", "");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python and a terminal"]
fn consoles_and_an_edited_roster_of_every_kind_get_the_verdicts_that_they_got() {
    assert_promises_are_kept("format-1-consoles", CONSOLE_LUCK);
}
