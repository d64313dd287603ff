//! Functions in Python scripts and notebooks.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::*;

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/commands/scripts");

/// A desk with the cases in its folder `scripts`.
fn desk_with_cases() -> Desk {
    Desk::with_copy(CASES, "scripts")
}

fn audit(desk: &Desk, arguments: &str) -> Ran {
    desk.run(&format!("audit {arguments} --format json"))
}

/// Each line of `expected.tsv` has the verdicts that must appear, and those that also may.
#[test]
#[ignore = "needs Python"]
fn each_kind_of_script_gets_its_right_verdict() {
    let desk = desk_with_cases();
    let cases = desk.read("scripts/expected.tsv");
    assert!(cases.lines().count() > 20);
    for case in cases.lines().skip(1) {
        let [arguments, needed, allowed, kind] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case:?} has not four fields");
        };
        let ran = audit(&desk, arguments);
        let verdicts = column(&ran.rows(), "verdict");
        let verdicts: BTreeSet<&str> = verdicts.iter().map(String::as_str).collect();
        let needed: BTreeSet<&str> = needed.split_whitespace().collect();
        let possible = needed.iter().copied().chain(allowed.split_whitespace()).collect();
        let is_right = needed.is_subset(&verdicts) && verdicts.is_subset(&possible);
        assert!(is_right && !verdicts.is_empty(), "{kind}: {verdicts:?}\n{}", ran.err);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_recorded_reading_gives_the_same_rows_again() {
    let desk = desk_with_cases();
    let found = audit(&desk, "nim scripts/answers_remainder.py").exits(0).rows();
    let read_as = fields(&found[0], "read_as");
    assert_eq!(read_as, "shrink --args heap --returns left");
    let again = audit(&desk, &format!("nim 'script:scripts/answers_remainder.py {read_as}'"));
    assert_eq!(again.exits(0).rows(), found);
}

#[test]
#[ignore = "needs Python"]
fn a_crash_is_shown_with_its_own_traceback_and_a_game() {
    let ran = desk_with_cases().run("audit tris scripts/crash_hides_loss.py --seat second");
    let ran = ran.exits(3).shows("It crashed in position").shows("A shortest game");
    let ran = ran.tells("line 6, in respond").tells("IndexError");
    assert!(!ran.err.contains("adapter"), "{}", ran.err);
}

#[test]
#[ignore = "needs Python"]
fn a_question_shows_what_each_answer_gives_and_each_works_as_shown() {
    let desk = Desk::new();
    desk.write(
        "levels.py",
        &format!(
            "{SMART}def move(heap, level):\n    return smart(heap) if level == 'hard' else 1\n"
        ),
    );
    let ran = audit(&desk, "nim levels.py --seat first").exits(3);
    assert_eq!(fields(&ran.rows()[0], "verdict failure"), "failed not-understood");
    let lines =
        Vec::from_iter(ran.err.lines().map(str::trim).skip_while(|line| !line.starts_with("--")));
    assert_eq!(lines.len(), 4, "{}", ran.err);
    for (answer, verdict) in lines.chunks(2).zip(["no-loss-found", "beatable"]) {
        assert_eq!(answer[1], format!("gives {verdict} moving first"));
        let rows = audit(&desk, &format!("nim levels.py --seat first {}", answer[0])).rows();
        assert_eq!(column(&rows, "verdict"), [verdict]);
    }
}

const SMART: &str = "import random\n\
    def smart(heap):\n    take = heap + 1 - 2 ** (heap.bit_length() - 1)\n    \
    return take if take <= heap // 2 else random.randint(1, heap // 2)\n";

/// The row of a smart function that plays at random where `is_careless` holds.
fn careless(is_careless: &str, seed: u32) -> Value {
    let desk = Desk::new();
    let function = format!(
        "def move(heap):\n    return random.randint(1, heap // 2) if {is_careless} else smart(heap)\n"
    );
    desk.write("mine.py", &format!("{SMART}{function}"));
    audit(&desk, &format!("nim mine.py --seat first --seed {seed}")).exits(1).rows().remove(0)
}

#[test]
#[ignore = "needs Python"]
fn enumerated_draws_give_the_exact_chances() {
    let exact = run("audit nim noisy:5%:smart --seat first --format json").rows().remove(0);
    assert!((exact["avoidable_loss_rate"].as_f64().unwrap() - 0.165187906402).abs() < 1e-12);
    for draw in [
        "random.random() < 0.05",
        "random.uniform(0, 100) > 95",
        "random.choices([1, 0], [1, 19])[0]",
        "int(random.random() * 5) == 2 and random.random() < 0.25",
    ] {
        let row = careless(draw, 1);
        assert_eq!(fields(&row, "method samples"), "enumerated null", "{draw}");
        assert_eq!(row["worst_case_loss_fraction"], exact["worst_case_loss_fraction"], "{draw}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_sampled_worst_case_does_not_err_high() {
    let mut mean = 0.0;
    for seed in 1..=12 {
        let row = careless("random.random() ** 2 < 0.0025", seed);
        assert_eq!(row["method"], "sampled");
        mean += row["avoidable_loss_rate"].as_f64().unwrap() / 12.0;
    }
    // That is two standard errors either way. An opponent who exploits the sample gets 0.28.
    assert!((0.13..0.20).contains(&mean), "{mean}, where the truth is 0.165");
}

#[test]
#[ignore = "needs Python"]
fn each_function_that_is_a_mode_gets_its_own_rows_whatever_its_name() {
    let desk = Desk::new();
    desk.write(
        "mine.py",
        &format!("{SMART}def zorro(heap):\n    return random.randint(1, heap)\n"),
    );
    let rows = audit(&desk, "nim mine.py --seat first").exits(1).rows();
    assert_eq!(column(&rows, "mode verdict"), ["smart no-loss-found", "zorro illegal"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn the_verdict_is_that_of_the_game_as_it_is_played() {
    let desk = Desk::with_copy(&CASES.replace("scripts", "classes"), "classes");
    for program in ["consoles/never_called.py", "consoles/bad_call.py"] {
        let ran = audit(&desk, &format!("nim classes/{program} --budget 300")).exits(1);
        assert!(column(&ran.rows(), "method").iter().all(|method| method == "played"));
        ran.tells("Its function is no-loss-found, but its game as it is played is");
    }

    // It takes 0 from a lost heap, but its game never gives it one.
    desk.write("opens.py", "def move(n):\n    return n % 4\nn = 21\nwhile n:\n    k = move(n)\n    n -= k\n    \
        print('I take', k, 'and leave', n)\n    if n:\n        n -= int(input('You take? '))\nprint('I win')\n");
    let rows = audit(&desk, "nim opens.py --take 1..3 --last wins --budget 300").exits(0).rows();
    assert_eq!(column(&rows, "seat verdict method"), ["first no-loss-found played"]);
}

#[test]
#[ignore = "needs Python"]
fn a_variable_called_opponent_does_not_settle_whose_mark_is_passed() {
    let desk = Desk::new();
    desk.write("mine.py", "def pick(board, player):\n    free = [i for i in range(9) if board[i] == ' ']\n    \
        return free[0] if board[4] == player else free[-1]\nboard = [' '] * 9\nopponent = 'O'\n\
        if __name__ == '__main__':\n    board[0] = 'X'\n    board[pick(board, opponent)] = opponent\n");
    audit(&desk, "tris mine.py").exits(3).tells("Its moves depend on player");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn a_move_that_the_game_refuses_and_draws_again_is_no_illegal_move() {
    let desk = Desk::new();
    desk.write(
        "again.py",
        "import random
def computer_move(board):
    return random.randrange(9)
board, lines = [' '] * 9, '012 345 678 036 147 258 048 246'.split()
for mark in 'XOXOXOXOX':
    while True:
        cell = int(input('Your cell (1-9)? ')) - 1 if mark == 'X' else computer_move(board)
        if board[cell] == ' ':
            break
    board[cell] = mark
    print(*('|'.join(board[row:row + 3]) for row in (0, 3, 6)), '', sep='\\n')
    if any(all(board[int(cell)] == mark for cell in line) for line in lines):
        print(mark, 'wins')
        break
",
    );
    let rows = audit(&desk, "tris again.py --budget 300").exits(1).rows();
    assert_eq!(column(&rows, "verdict method"), ["beatable played"]);
}

#[test]
#[ignore = "needs Python"]
fn a_folder_and_a_zip_are_audited_as_grade_takes_them() {
    let desk = Desk::with_copy(&CASES.replace("scripts", "classes"), "classes");
    for path in ["habits/zipped.zip", "habits/with_venv"] {
        let rows = audit(&desk, &format!("nim classes/{path}")).exits(0).rows();
        assert_eq!(column(&rows, "verdict"), ["no-loss-found"; 2]);
    }
    desk.run("simulate nim --first classes/habits/zipped.zip")
        .exits(2)
        .tells("only audit and grade take");
}

#[test]
#[ignore = "needs Python"]
fn the_printed_adapter_is_one_file_that_plays_as_a_bot() {
    let desk = desk_with_cases();
    desk.run("adapter --out saved.py").exits(0);
    let bot = "'bot:python3 saved.py scripts/pasted_spaces.py grab'";
    let ran = audit(&desk, &format!("nim {bot} --samples 1")).exits(0);
    assert_eq!(column(&ran.rows(), "verdict"), ["no-loss-found", "no-loss-found"]);
    ran.tells("guessed --args heap --returns taken");
}

#[test]
fn a_python_that_does_not_start_is_named() {
    let desk = Desk::new();
    desk.write("mine.py", "def move(heap): return 1");
    let mut command = desk.command("simulate nim --first mine.py");
    let ran = Ran::of(command.env("NIMTRIS_PYTHON", "no-such-python"), b"");
    ran.exits(2).tells("NIMTRIS_PYTHON is 'no-such-python'");
}

#[test]
fn a_missing_script_is_named() {
    run("simulate nim --first mine.py").exits(2).tells("cannot read the script 'mine.py'");
}
