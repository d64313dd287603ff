//! Whole commands, start-up included.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use criterion::{Criterion, SamplingMode, Throughput};

/// Runs the program, which must succeed, and gives its output.
pub fn nimtris<'a>(arguments: impl IntoIterator<Item = &'a str>) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_nimtris")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Runs the program, which must succeed, and throws its output away.
pub fn silently(line: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nimtris"));
    assert!(
        command
            .args(line.split(' '))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap()
            .success(),
        "{line}"
    );
}

/// A sweep, and the commands that it stands for.
pub fn sweep_and_singles() -> (String, Vec<String>) {
    let line = "odds tris --first noisy:{p}%:perfect --second weighted-product --format csv";
    (
        format!("{line} --vary p=1..5"),
        (1..=5).map(|noise| line.replace("{p}", &noise.to_string())).collect(),
    )
}

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("command");
    group.sampling_mode(SamplingMode::Flat);
    for command in [
        "simulate nim --games 1000 --first dumb",
        "simulate tris --games 1000 --first random",
        "simulate tris --games 1000 --first exploiter --second perfect",
        "odds nim --first dumb --heaps 10..1000",
        "solve tris --board 5x5 --line 4 --by-move",
    ] {
        group.bench_function(command, |bencher| bencher.iter(|| nimtris(command.split(' '))));
    }
    group.finish();

    let mut group = criterion.benchmark_group("per game");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(500_000));
    group.bench_function("tris as CSV", |bencher| {
        bencher.iter(|| silently("simulate tris --per-game --format csv --games 500k"))
    });
    group.finish();

    let mut group = criterion.benchmark_group("by heap");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(91 * 1_000_000));
    let command = "simulate nim --first smart --by-heap --threads 1";
    group.bench_function("smart v dumb", |bencher| bencher.iter(|| nimtris(command.split(' '))));
    group.finish();

    tables(criterion, tempfile::tempdir().unwrap().path());
}

/// Reading a full Tris table, and Nim tables with as many rows and ten times as many; and playing
/// a table with uneven weights.
fn tables(criterion: &mut Criterion, folder: &Path) {
    let save = |name: &str, text: &str| {
        fs::write(folder.join(name), text).unwrap();
        format!("table:{}", folder.join(name).display())
    };
    let mut group = criterion.benchmark_group("table rows");
    group.sampling_mode(SamplingMode::Flat);
    for (name, game, export) in [
        ("tris, full", "tris", "random"),
        ("nim, as large", "nim", "dumb --heaps 254"),
        ("nim, ten times as large", "nim", "dumb --heaps 804"),
    ] {
        let text = nimtris(["export", game].into_iter().chain(export.split(' ')));
        let table = save("table.csv", &text);
        group.throughput(Throughput::Elements(text.lines().count() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| nimtris(["replay", game, "--game-number", "1", "--first", &table]));
        });
    }
    group.finish();

    let uneven = nimtris(["export", "tris", "random"]).replace(",5,1\n", ",5,3\n");
    let table = save("uneven.csv", &uneven);
    let mut group = criterion.benchmark_group("tris pairs");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(10_000_000));
    group.bench_function("uneven table v random", |bencher| {
        bencher.iter(|| nimtris(["simulate", "tris", "--threads", "1", "--first", &table]));
    });
}
