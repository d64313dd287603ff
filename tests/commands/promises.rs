//! What a release answered is still the answer: every status, and every field of every row.
//!
//! Each folder in `tests/release` has command lines, the tables that they read, and the answers.
//! To record those for a new folder, name that release's binary in `RECORD_WITH`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Map, Value, json};

use crate::support::*;

/// Fields whose wording is not promised.
const PROSE: [&str; 3] = ["error", "evidence", "rule"];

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

/// Runs one line beside the release's tables, and gives its status and its rows.
fn answer(program: &str, folder: &Path, line: &str) -> (i32, Vec<Value>) {
    let desk = Desk::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        fs::copy(entry.path(), desk.path("").join(entry.file_name())).unwrap();
    }
    let (is_play, is_csv) = (line.starts_with("play"), line.contains("--format csv"));
    let is_csv = is_csv || line.contains("--csv-dialect");
    let mut command = Command::new(program);
    command.args(words(line)).current_dir(desk.path(""));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    if !is_play && !is_csv && !line.contains("--out") {
        command.args(["--format", "json"]);
    }
    let ran = Ran::of(&mut command, "1\n2\n3\n4\n5\n6\n7\n8\n9\ny\n".repeat(6).as_bytes());

    let rows = if is_play {
        played_rows(&ran.out)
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

/// Later releases may add fields.
fn keeps_fields(old: &Value, new: &Value) -> bool {
    old.as_object().unwrap().iter().all(|(name, value)| match new.get(name) {
        Some(now) if PROSE.contains(&name.as_str()) => now.is_null() == value.is_null(),
        Some(now) => now == value,
        None => false,
    })
}

fn assert_promises_are_kept(release: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release").join(release);
    let commands = fs::read_to_string(folder.join("commands.txt")).unwrap();
    let answers = folder.join("answers.jsonl");
    if let (Ok(program), false) = (std::env::var("RECORD_WITH"), answers.exists()) {
        let record = |line| format!("{}\n", json!(answer(&program, &folder, line)));
        fs::write(&answers, commands.lines().map(record).collect::<String>()).unwrap();
    }
    let answers = fs::read_to_string(answers).unwrap();
    assert_eq!(commands.lines().count(), answers.lines().count());

    for (line, recorded) in commands.lines().zip(answers.lines()) {
        let (old_status, old_rows): (i32, Vec<Value>) = serde_json::from_str(recorded).unwrap();
        let (status, mut rows) = answer(NIMTRIS, &folder, line);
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
    assert_promises_are_kept("format-1");
}
