//! Functions in Python scripts and notebooks.

use std::collections::BTreeSet;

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
fn a_refusal_is_a_failed_row_that_names_a_way_out() {
    let ran = audit(&desk_with_cases(), "nim scripts/only_a_helper.py").exits(3);
    assert_eq!(fields(&ran.rows()[0], "verdict failure"), "failed not-understood");
    ran.tells("console:python3 only_a_helper.py");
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
