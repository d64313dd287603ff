//! Bots: their protocol, their failures and their processes.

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
        assert_eq!(ran.out, "");
        assert_eq!(ran.err.matches("error:").count(), 1);
        assert!(ran.err.len() < 1_500);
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

#[test]
fn a_time_out_mentions_the_threads_if_there_are_more_than_cores() {
    let cores = std::thread::available_parallelism().unwrap().get();
    for threads in [cores, cores + 1] {
        let options = format!("--games 1 --move-timeout 0.5 --threads {threads}");
        let ran = run(&format!("simulate tris --first 'BOT(hang)' {options}"));
        let ran = ran.exits(3).tells("did not answer");
        assert_eq!(ran.err.contains("--threads"), threads > cores, "{}", ran.err);
    }
}

/// Bots named `b1`, `b2` and so on, each of which adds a line to the file `starts` as it starts.
fn counted_bots(count: usize) -> String {
    let bot = |number| format!("'b{number}=BOT(count-starts)' ");
    (1..=count).map(bot).collect()
}

fn starts(desk: &Desk) -> usize {
    desk.read("starts").lines().count()
}

#[test]
fn a_tournament_keeps_its_bots_running_from_one_matchup_to_the_next() {
    let desk = Desk::new();
    desk.run(&format!("tournament nim {} --heaps 8 --games 24 --threads 8", counted_bots(10)))
        .exits(0);
    assert!(starts(&desk) <= 10 * 8, "{} starts", starts(&desk));
}

/// Lets commands be interrupted even if the tests are a script's background job, and so ignore
/// these signals. A child inherits an ignored signal, but not a caught one.
#[cfg(unix)]
pub fn stop_ignoring_interruptions() {
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    use signal_hook::consts::{SIGINT, SIGQUIT};

    for signal in [SIGINT, SIGQUIT] {
        let always = Arc::new(AtomicBool::new(true));
        signal_hook::flag::register_conditional_default(signal, always).unwrap();
    }
}

#[cfg(unix)]
mod on_unix {
    use super::*;

    /// Runs `nimtris` with these arguments, after a line for the shell.
    fn run_after(desk: &Desk, set_up: &str, line: &str) -> Ran {
        desk.shell(&format!("{set_up}; exec nimtris {}", shell_words::join(words(line))))
    }

    #[test]
    fn a_low_limit_on_open_files_changes_no_result() {
        let line = format!("tournament nim {} --heaps 8 --games 24 --format csv", counted_bots(10));
        let expected = run(&format!("{line} --threads 1")).exits(0).out;
        // The budget is a quarter of the limit. Each bot starts at most the share that it has when
        // it comes into play, and the first eight bots have 8 copies, one for each thread.
        for (limit, most_starts) in [(256, 8 * 8 + 7 + 6), (64, 8 + 8 + 5 + 4 + 3 + 3 * 2 + 2)] {
            let desk = Desk::new();
            let ran =
                run_after(&desk, &format!("ulimit -n {limit}"), &format!("{line} --threads 8"));
            assert_eq!(ran.exits(0).out, expected);
            assert!(starts(&desk) <= most_starts, "{} starts under {limit}", starts(&desk));
        }
    }

    #[test]
    fn a_few_bots_too_many_do_not_cost_a_start_for_every_matchup() {
        let desk = Desk::new();
        let line = format!("tournament nim {} --heaps 8 --games 1 --threads 1", counted_bots(18));
        // The budget is 16.
        run_after(&desk, "ulimit -n 64", &line).exits(0);
        assert!(starts(&desk) < 18 * 18 / 3, "{} starts", starts(&desk));
    }

    /// Under these limits the system refuses a process before the budget is spent.
    #[test]
    fn more_bots_than_can_run_at_once_take_turns() {
        let line = format!("tournament nim {} --heaps 8 --games 4 --format csv", counted_bots(7));
        let expected = run(&line).exits(0).out;
        for limit in [16, 24] {
            let set_up = format!("ulimit -n {limit}");
            let ran = run_after(&Desk::new(), &set_up, &format!("{line} --threads 8"));
            assert_eq!(ran.exits(0).out, expected);
        }
    }

    #[test]
    fn a_bot_is_not_blamed_when_there_is_no_room_for_any_process() {
        let ran = run_after(&Desk::new(), "ulimit -n 8", "simulate nim --first 'BOT(random)'");
        let ran = ran.exits(2).tells("the system has no room").tells("ulimit -n");
        assert!(!ran.err.contains("chmod") && !ran.err.contains("testbot"), "{}", ran.err);
    }

    #[test]
    fn a_move_left_over_in_an_evicted_copy_is_charged_to_its_own_bot() {
        let bots = format!("{} 'ada=BOT(last-word)'", counted_bots(7));
        let line = format!("tournament nim {bots} --heaps 8 --games 2 --threads 2");
        let ran = run_after(&Desk::new(), "ulimit -n 24", &line);
        let ran = ran.exits(3).tells("bot 'ada' gave more answers than it had requests");
        assert_eq!(ran.err.matches("bot '").count(), 1, "{}", ran.err);
    }

    #[test]
    fn a_bot_that_ends_while_its_child_lives_has_not_timed_out() {
        for (script, what) in [
            ("sleep 600 & read a; exit 7", "crashed (exit status: 7)"),
            ("exec 3<&0; sleep 600 <&3 & read a; exit 7", "crashed (exit status: 7)"),
            ("sleep 600 & read a; kill -KILL $$", "crashed (signal: 9"),
            ("sleep 600 & read a; exit 0", "exited before it answered"),
        ] {
            let desk = Desk::new();
            desk.write("mine.sh", script);
            desk.run("simulate nim --first 'bot:sh mine.sh'").exits(3).tells(what);
        }
    }

    /// A script that exits at once, and leaves the test bot to answer.
    fn write_launcher(desk: &Desk, wrapper: &str, mode: &str) {
        let script = format!("exec 3<&0; {wrapper} '{}' {mode} <&3 &", BOT_PROGRAM.display());
        desk.write("launcher.sh", &script);
    }

    #[test]
    fn a_launcher_may_exit_and_leave_its_child_to_answer() {
        let desk = Desk::new();
        write_launcher(&desk, "", "slow-start");
        let played = desk.rows("simulate tris --first 'bot:sh launcher.sh' --games 300");
        assert_eq!(fields(&played[0], TALLY), tally("random", ""));

        write_launcher(&desk, "", "hang");
        desk.run("simulate tris --first 'bot:sh launcher.sh' --games 1 --move-timeout 0.5")
            .exits(3)
            .tells("exited, and the child that it left did not answer within 0.5 s");
    }

    /// One game is still waiting for the launcher's child when the other finds the second bot
    /// crashed. Were that child killed too, the launcher would be blamed.
    #[cfg(target_os = "linux")]
    #[test]
    fn killing_one_bot_spares_the_child_of_another_bots_launcher() {
        for wrapper in ["", "setsid"] {
            let desk = Desk::new();
            desk.write("slow.sh", "mkdir first && sleep 1; while read a; do echo 1; done");
            desk.write("launcher.sh", &format!("exec 3<&0; {wrapper} sh slow.sh <&3 &"));
            desk.write("crash.sh", "sleep 600 & read a; exit 7");
            let players = "--first 'bot:sh launcher.sh' --second 'bot:sh crash.sh'";
            desk.run(&format!("simulate nim {players} --heaps 9 --games 2 --threads 2"))
                .exits(3)
                .tells("bot 'crash' crashed");
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_crash_is_seen_even_if_the_signal_for_a_childs_end_was_ignored() {
        let line = shell_words::join(words("simulate nim --first 'BOT(crash)'"));
        let ran = Desk::new().shell(&format!("env --ignore-signal=CHLD nimtris {line}"));
        ran.exits(3).tells("crashed (exit status: 7)");
    }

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
    fn no_bot_and_no_child_of_one_outlives_an_interrupted_run() {
        stop_ignoring_interruptions();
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
