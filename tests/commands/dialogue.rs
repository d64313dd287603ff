//! Whole sessions through a pipe.

use crate::support::*;

fn play(options: &str, input: &[u8]) -> Ran {
    Ran::of(&mut Desk::new().command(&format!("play {options}")), input)
}

const FROM_12: &str = "nim --heaps 12 --starts human --computer exploiter";

#[test]
fn each_kind_of_bad_answer_gets_its_reason_and_the_question_again() {
    let huge = "9".repeat(5_000);
    for (answer, reason) in [
        (&b"7"[..], "Too many: you can take at most 6 marbles."),
        (huge.as_bytes(), "Too many"),
        (b"0", "Too few"),
        (b"-1", "Too few"),
        (b"three", "not a number"),
        (b"\x1b[2J", "not a number"),
        (b"", "You typed nothing"),
        (b"2.5", "A whole number is needed"),
        (b"\xff\xfe", "not readable text"),
    ] {
        let ran = play(FROM_12, &[answer, b"\n 5 \r\n"].concat()).exits(0).shows(reason);
        assert_eq!(ran.out.matches("How many do you take (1 to 6)?").count(), 2, "{reason}");
        assert!(!ran.shows("You take 5 marbles, leaving 7.").out.contains('\x1b'));
    }
}

#[test]
fn a_session_keeps_the_score_and_reviews_each_loss() {
    play(FROM_12, b"?\n5\n3\n1\nmaybe\nYES\n1\n1\n1\nNo\nunread\n")
        .exits(0)
        .shows("Heap: 12 marbles ooooo ooooo oo")
        .shows("Hint: take 5. That leaves 7, a power of two less one.")
        .shows("The computer has to take the last marble. You win!")
        .shows("Play again? (y/n) maybe Please answer yes or no.")
        .shows("You have to take the last marble. The computer wins.")
        .shows("at 12 marbles, when you took 1. Taking 5 would have left 7, and won.")
        .shows("Thanks for playing! Score: you 1, computer 1.");
    play("nim --heaps 7 --starts human --computer smart", b"?\n1\n1\nq\n")
        .shows("every move loses against best play")
        .shows("The game was lost from the start");
}

#[test]
fn italian_has_its_plurals_and_every_way_to_say_yes() {
    let ran = play(
        "nim --heaps 2 --starts human --computer smart --lang it",
        "2\n1\ns\n1\nSÌ\n1\nsi\n1\ny\n1\nn\n".as_bytes(),
    );
    ran.shows("Il computer gioca in modo intelligente. Mucchio: 2 biglie")
        .shows("al massimo 1 biglia.")
        .shows("Hai preso 1 biglia: ne resta 1.")
        .shows("Vuoi giocare ancora?")
        .shows("Grazie per aver giocato! Punteggio: tu 5, computer 0.");
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language_unless_one_is_given() {
    let italian = |line| Ran::of(Desk::new().command(line).env("LC_ALL", "it_IT.UTF-8"), b"");
    italian("play nim").shows("biglie");
    italian("play nim --lang en").shows("marbles");

    let asks_for_italian = |locale| {
        Ran::of(Desk::new().command("play nim").env("LANGUAGE", "it").env("LC_ALL", locale), b"")
    };
    asks_for_italian("en_GB.UTF-8").shows("biglie");
    asks_for_italian("C").shows("marbles");
}

#[test]
fn each_game_is_drawn_afresh_and_a_seed_fixes_the_session() {
    let input = "1\ny\n".repeat(400);
    let session = play("nim --seed 5", input.as_bytes());
    assert_eq!(session.out, play("nim --seed 5", input.as_bytes()).out);
    let heaps: std::collections::BTreeSet<u32> = session
        .out
        .split("The heap has ")
        .skip(1)
        .map(|rest| rest.split(' ').next().unwrap().parse().unwrap())
        .collect();
    assert!(heaps.len() > 10 && heaps.iter().all(|heap| (10..=100).contains(heap)));
    session
        .shows("Seed 5.")
        .shows("You start.")
        .shows("The computer starts.")
        .shows("plays smart.")
        .shows("plays dumb.");
}

#[test]
fn tris_without_a_terminal_is_a_dialogue() {
    play("tris --computer 'BOT(lowest)'", b"5\n5\n10\n9\n?\n4\nn\n")
        .exits(0)
        .shows("You are X. You start.")
        .shows("Cell 5 is taken.")
        .shows("There is no such cell")
        .shows("Hint: cell 3. It makes two threats at once")
        .shows("The computer has three in a line: 1-2-3.")
        .shows("on your move 3, with cell 4. Better was cell 3.");
    play("tris --computer 'BOT(text)'", b"5\n").exits(3).tells("not a move");
}

#[test]
fn undo_goes_back_to_the_start_and_into_a_finished_game() {
    play(FROM_12, b"u\n5\n3\n1\nUNDO\nannulla\nu\nu\nq\n")
        .exits(0)
        .shows("u There is nothing to undo")
        .shows("You win! Score: you 1, computer 0.")
        .shows("Your last move is taken back. Score: you 0, computer 0.")
        .shows("the computer's reply are taken back. Heap: 12 marbles")
        .shows("Thanks for playing! Score: you 0, computer 0.");
}

#[test]
fn after_an_undo_the_seed_gives_what_it_would_have_given_without_those_moves() {
    for seed in 1..=4 {
        let options = format!("nim --heaps 900..999 --computer dumb --seed {seed}");
        let straight = play(&options, b"1\n1\n1\n1\n").out;
        let winding = play(&options, b"1\n2\n3\nu\nu\n1\n1\n1\n").out;
        let (_, after_undo) = winding.rsplit_once("taken back.").unwrap();
        assert!(after_undo.contains("The computer takes") && straight.ends_with(after_undo));
    }
}

#[test]
fn one_heap_is_explained_and_coached_by_its_own_rules() {
    let against = "--starts human --computer perfect";
    let ran =
        play(&format!("nim --take 1,3,4 --last wins --heaps 10 {against}"), b"2\n?\n4\n1\nq\n")
            .shows("take 1, 3 or 4 marbles. Whoever takes the last marble wins.")
            .shows("The rules do not allow 2: you can take 1, 3 or 4.")
            .shows("Hint: take 1 or 3.")
            .shows("The computer took the last marble. The computer wins.")
            .shows("at 10 marbles, when you took 4. Taking 1 or 3 would have won.");
    assert!(!ran.out.contains("power of two"));
    play(&format!("nim --take 1..3 --heaps 12 {against}"), b"?\n")
        .shows("Hint: take 3. That leaves 9, one more than a multiple of 4.");
    play(&format!("nim --take 2..3 --heaps 4 {against}"), b"1\n3\n")
        .shows("Too few: you must take at least 2 marbles.")
        .shows(
            "The computer has no move, since a move takes at least 2 marbles. The computer wins.",
        );
}

#[test]
fn a_move_among_piles_is_a_letter_and_an_amount() {
    let options = "nim --piles 2,5 --last wins --starts human --computer perfect";
    play(options, b"3\nd1\na3\n?\nB 5\nq\n")
        .exits(0)
        .shows("Piles: a 2 oo b 5 ooooo")
        .shows("Write a pile's letter")
        .shows("There is no pile d")
        .shows("at most 2 marbles.")
        .shows("Hint: b3. That makes the nim-sum 0")
        .shows("You take 5 marbles from pile b, leaving none.")
        .shows("at 2+5, with b5. You would have won with b3.");
}

#[test]
fn from_a_position_the_starter_has_the_mark_that_is_due() {
    play("tris --from X........", b"").shows("You are O. You start.");
    play("tris --from .XXXOOXOO", b"1\n").shows("You have three in a line: 1-2-3 and 1-4-7.");
}

#[test]
fn a_board_too_large_to_solve_gets_only_the_advice_that_is_certain() {
    play("tris --board 5x5 --line 3 --computer 'BOT(lowest)'", b"?\n25\n11\n?\n19\nq\n")
        .exits(0)
        .shows("No hint yet: the position is too large to solve")
        .shows("Hint: cell 3. After any other move the computer can win at once.")
        .shows("On your move 3 you could have stopped that: cell 3. The position is too large");
}

#[test]
fn hints_become_exact_once_few_enough_cells_are_free() {
    play("tris --board 4x4 --from XXOOOOXXXXOO....", b"?\n").shows("each of them leads to a draw");
}

#[test]
fn a_heap_too_large_to_draw_is_refused() {
    play("nim --heaps 2001", b"").exits(2);
    play("nim --piles 1500,1500", b"").exits(2).tells("2,000 marbles in all");
}
