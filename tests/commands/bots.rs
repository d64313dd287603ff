use crate::documented_stream::{Generator, hash};
use crate::support::*;

fn tally(bot: &str, options: &str) -> String {
    fields(&rows(&format!("simulate tris --first 'BOT({bot})' --games 300 {options}"))[0], TALLY)
}

/// A short timeout for the bot that hangs alone: on a busy machine, any bot could miss it.
fn timeout_for(bot: &str) -> &str {
    if bot.contains("hang") { "--move-timeout 0.5" } else { "--move-timeout 60" }
}

#[test]
fn a_seeded_bot_plays_the_same_games_on_any_number_of_threads() {
    assert_eq!(tally("random", "--threads 5"), tally("random", "--threads 1"));
    assert_ne!(tally("random", "--seed 2"), tally("random", "--seed 1"));

    let games = rows("simulate nim --second 'BOT(random)' --games 40 --per-game");
    let turns = rows("replay nim --second 'BOT(random)' --game-number 33");
    assert_eq!(column(&turns, "move").join(" "), games[32]["moves"]);
}

#[test]
fn untidy_noisy_and_slow_starting_bots_simply_work() {
    let expected = tally("random", "");
    for (bot, options) in [("untidy", ""), ("noisy", ""), ("slow-start", "--move-timeout 1")] {
        assert_eq!(tally(bot, options), expected, "{bot}");
    }
}

#[test]
fn results_for_a_bot_say_that_they_are_a_sample() {
    let played = &rows("simulate nim --first 'BOT(lowest)' --heaps 4")[0];
    assert_eq!(
        fields(played, "first games first_wins first_win_exact"),
        "testbot 10000 10000 null"
    );
    let odds = &rows("odds nim --first 'BOT(lowest)' --heaps 4")[0];
    assert_eq!(
        fields(odds, "method samples seed first_win_rate first_win_fraction"),
        "sampled 32 1 1.0 null"
    );
    let claim = &rows("verify --strategy 'BOT(lowest)' --heaps 4")[0];
    assert_eq!(fields(claim, "method games loss_to_dumb_exact"), "sampled 200 null");
}

#[test]
fn an_exported_bot_has_the_odds_of_its_sample() {
    let desk = Desk::new();
    desk.run("export nim 'BOT(random)' --heaps 20 --out t.csv").exits(0).tells("a sample of 32");
    let rate = |player| {
        desk.rows(&format!("odds nim --heaps 20 --second {player}"))[0]["first_win_rate"]
            .as_f64()
            .unwrap()
    };
    assert!((rate("table:t.csv") - rate("'BOT(random)'")).abs() < 1e-14);
}

#[test]
fn each_kind_of_failure_gets_status_3_and_one_full_message() {
    for (bot, what, detail) in [
        ("bot:no-such-program", "was not found", "came back: nothing"),
        ("BOT(exit)", "exited before it answered", "a bot keeps running"),
        ("BOT(crash)", "crashed", "earlier the last words"),
        ("BOT(hang)", "did not answer within 0.5 s", "flush"),
        ("BOT(text)", "not a move", r"came back: '=cmd() \u{1b}[2J'"),
        ("BOT(traceback)", "not a move", "came back: 'Traceback"),
        ("BOT(binary)", "not UTF-8", r"came back: '\xff\xfe5'"),
        ("BOT(endless)", "a line of over 4,096 bytes", "came back: '111"),
        ("BOT(twice)", "more than one line", r"came back: '1\n1'"),
        ("BOT(too-many)", "7 cannot be taken from heap 12", "sent: nim 12 "),
        ("BOT(left)", "illegal move", "look like the marbles left"),
    ] {
        let timeout = timeout_for(bot);
        let line = format!("simulate nim --heaps 12 --first 'ada={bot}' {timeout} --format csv");
        let ran = run(&line).exits(3).tells("error: bot 'ada'").tells(what).tells(detail);
        let ran = ran.tells("position: ").tells("sent: nim ");
        assert!(
            ran.out.is_empty() && ran.err.matches("error:").count() == 1 && ran.err.len() < 1_500
        );
        assert_eq!(ran.err.contains("marbles left"), bot == "BOT(left)");
    }
    run("simulate tris --first 'BOT(from-zero)'").exits(3).tells("cells counted from 0");
    run("audit tris 'BOT(from-zero)' --samples 1").exits(1).tells("add --cells 0");
    run("export nim 'BOT(too-many)'").exits(3).tells("illegal move");
}

#[test]
fn an_extra_answer_that_comes_late_is_still_a_failure() {
    for line in [
        "audit nim 'BOT(echo)' --samples 1",
        "simulate nim --first 'BOT(echo)' --games 2",
        "simulate nim --first 'BOT(echo)' --games 2 --by-heap",
        "replay nim --first 'BOT(echo)' --game-number 1",
        "tournament nim 'BOT(echo)' --games 1",
    ] {
        run(&format!("{line} --heaps 4 --threads 1"))
            .exits(3)
            .tells("print all else to standard error");
    }
}

/// The expected values come from the hash in `docs/random-stream.md`.
#[test]
fn requests_and_matchups_have_the_documented_seeds() {
    let requests = |line: &str| {
        let desk = Desk::new();
        desk.run(&format!("{line} --seed 7 --threads 1"));
        desk.read("log")
    };
    let sample = |number| format!("nim 2 {}\n", hash(&[3, 7, 2, number]) >> 32);
    assert_eq!(requests("export nim 'BOT(log)' --heaps 2 --samples 2"), sample(0) + &sample(1));

    let starts = hash(&[2, 3]);
    let request = |game| {
        let word = Generator::new(|half| hash(&[5, 7, starts, game, half])).word();
        format!("nim {} {}\n", 2 + (word >> 31), hash(&[2, 7, starts, game, 1]) >> 32)
    };
    let expected: String = (1..=20).map(request).collect();
    assert_eq!(requests("simulate nim --first 'BOT(log)' --heaps 2..3 --games 20"), expected);

    let inputs: Vec<u64> =
        [4, 7].into_iter().chain("nim\0smart\0dumb\0".bytes().map(u64::from)).collect();
    let row = &rows("tournament nim smart dumb --games 1 --seed 7")[1];
    assert_eq!(row["seed"], (hash(&inputs) % 1_000_000_000).to_string());
}

#[cfg(unix)]
mod on_unix {
    use super::*;

    #[test]
    fn a_path_with_spaces_needs_no_quotes() {
        let desk = Desk::new();
        desk.write("my bots/run me.sh", &format!("exec '{}' lowest\n", BOT_PROGRAM.display()));
        let found = desk.rows("odds nim --heaps 4 --first 'bot:sh my bots/run me.sh'");
        assert_eq!(found[0]["first"], "run me");
        desk.run("odds nim --first 'bot:my bots/run me.sh'").exits(3).tells("is not executable");
    }

    fn assert_family_is_gone(desk: &Desk) {
        for process in desk.read("family").split_whitespace() {
            wait_until("a process to go", || !send_signal("0", process));
        }
    }

    #[test]
    fn no_bot_and_no_child_of_one_outlives_a_run() {
        for (bot, status) in [("random", 0), ("crash", 3), ("hang", 3), ("text", 3)] {
            let desk = Desk::new();
            let options = format!("--games 9 --threads 1 {}", timeout_for(bot));
            desk.run(&format!("simulate tris --first 'BOT({bot} family)' {options}")).exits(status);
            assert_family_is_gone(&desk);
        }
    }

    #[test]
    fn nor_an_interrupted_one() {
        for signal in ["INT", "TERM", "QUIT"] {
            let desk = Desk::new();
            let line = "simulate tris --first 'BOT(hang family)' --threads 1 --move-timeout 60";
            let child = desk.command(line).spawn().unwrap();
            wait_until("the bot", || {
                desk.path("family").exists() && desk.read("family").ends_with('\n')
            });
            send_signal(signal, &child.id().to_string());
            let output = child.wait_with_output().unwrap();
            assert_eq!((output.status.code(), output.stderr), (Some(130), Vec::new()));
            assert_family_is_gone(&desk);
        }
    }
}
