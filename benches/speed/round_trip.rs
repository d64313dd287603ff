//! What nimtris adds to a bot's move, over a bare write and read on the same pipes.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use criterion::{Criterion, SamplingMode, Throughput};

use crate::commands::nimtris;

/// With this argument the benchmark program is a bot, and as quick a one as can be.
pub const BE_THE_BOT: &str = "--be-the-bot";

/// Taking 1 each time from a heap of 11 makes a game of ten requests.
const GAMES: u64 = 2_000;
const REQUESTS: u64 = 10 * GAMES;

pub fn be_the_bot() {
    for _ in io::stdin().lines() {
        io::stdout().write_all(b"1\n").unwrap();
    }
}

pub fn bench(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("bot requests");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(REQUESTS));
    group.sample_size(50);
    group.bench_function("baseline", |bencher| bencher.iter(bare));
    group.bench_function("nimtris", |bencher| bencher.iter(through_nimtris));
}

fn program() -> String {
    std::env::current_exe().unwrap().display().to_string()
}

pub fn through_nimtris() {
    let bot = format!("bot:{}", shell_words::join([&program(), BE_THE_BOT]));
    let command = format!("simulate nim --heaps 11 --games {GAMES} --threads 1 --format csv");
    let results = nimtris(command.split(' ').chain(["--first", &bot, "--second", &bot]));
    assert!(results.contains(&format!(",{GAMES},0,0,{GAMES},")));
}

pub fn bare() {
    let mut command = Command::new(program());
    let mut bot =
        command.arg(BE_THE_BOT).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut requests, mut answers) =
        (bot.stdin.take().unwrap(), BufReader::new(bot.stdout.take().unwrap()));
    let mut answer = String::new();
    for _ in 0..REQUESTS {
        requests.write_all(b"nim 11 2891336453\n").unwrap();
        answer.clear();
        answers.read_line(&mut answer).unwrap();
        assert_eq!(answer, "1\n");
    }
    drop(requests);
    bot.wait().unwrap();
}
