//! A bot for the tests, which build it with `rustc`. Its first argument says how it behaves.

use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

fn sleep_for_long() {
    thread::sleep(Duration::from_secs(600));
}

fn legal_moves(game: &str, position: &str) -> Vec<usize> {
    match game {
        "nim" => (1..=position.parse::<usize>().unwrap() / 2).collect(),
        _ => position.match_indices('.').map(|(index, _)| index + 1).collect(),
    }
}

/// Starts a child, and another that leaves the process group, and writes down all three ids.
#[expect(clippy::zombie_processes, reason = "leaving them behind is the point")]
fn start_family() {
    let mut sleeper = Command::new(env::current_exe().unwrap());
    let child = sleeper.arg("sleep").spawn().unwrap();
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut sleeper, 0);
    let orphan = sleeper.spawn().unwrap();
    fs::write("family", format!("{} {} {}\n", process::id(), child.id(), orphan.id())).unwrap();
}

fn append_line(file: &str, line: &str) {
    let mut file = fs::File::options().create(true).append(true).open(file).unwrap();
    file.write_all(format!("{line}\n").as_bytes()).unwrap();
}

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let (mode, option) = (arguments[1].as_str(), arguments.get(2).map_or("", String::as_str));
    match mode {
        "sleep" => return sleep_for_long(),
        "slow-start" => thread::sleep(Duration::from_millis(1_500)),
        "exit" => return,
        "count-starts" => append_line("starts", "started"),
        _ if option == "family" => start_family(),
        _ => {}
    }
    for (count, request) in io::stdin().lines().enumerate() {
        let request = request.unwrap();
        let words: Vec<&str> = request.split(' ').collect();
        let seed: usize = words.last().unwrap().parse::<u32>().unwrap() as usize;
        let legal = legal_moves(words[0], words[1]);
        let random = legal[seed % legal.len()];
        let say = |bytes: &[u8]| io::stdout().write_all(bytes).unwrap();
        match mode {
            "lowest" => println!("{}", legal[0]),
            "prefer" => {
                let mut wishes = option.bytes().map(|digit| usize::from(digit - b'0'));
                println!("{}", wishes.find(|cell| legal.contains(cell)).unwrap_or(legal[0]));
            }
            "untidy" => say(format!("  {random}.0 \r\n\r\n").as_bytes()),
            "noisy" if count == 0 => {
                eprintln!("{}", "chatter\n".repeat(500_000));
                println!("{random}");
            }
            "crash" if count == 2 => {
                eprintln!("{}the last words", "earlier\n".repeat(5_000));
                process::exit(7);
            }
            "hang" if count == 1 => {
                // A large process takes a while to die, and its children are orphaned only then.
                let _ballast = std::hint::black_box(vec![1u8; 100 << 20]);
                sleep_for_long();
            }
            "text" => println!("=cmd() \x1b[2J"),
            "traceback" => say(b"Traceback (most recent call last):\n  File \"mine.py\"\n"),
            "binary" => say(b"\xff\xfe5\n"),
            "endless" => loop {
                say(&[b'1'; 1_000]);
            },
            "twice" => say(b"1\n1\n"),
            "echo" if count == 0 => {
                println!("1");
                thread::sleep(Duration::from_millis(50));
                println!("1");
            }
            "echo" => {
                thread::sleep(Duration::from_millis(50));
                println!("1");
            }
            "log" => {
                append_line("log", &request);
                println!("{}", legal[0]);
            }
            "crash-at" if words[1] == option => process::exit(7),
            "crash-at" => println!("{}", legal[0]),
            "too-many" if words[1] == "12" => println!("7"),
            "left" => println!("{}", words[1].parse::<usize>().unwrap() - random),
            "from-zero" => println!("{}", random - 1),
            _ => println!("{random}"),
        }
    }
    if mode == "last-word" {
        println!("1");
    }
}
