//! The flags of the rules, in every command.

use crate::support::*;

const VARIANTS: [(&str, &str); 6] = [
    ("nim --take 1..3 --last wins --heaps 20..22", "take=1..3 last=wins"),
    ("nim --take 4,1,3 --heaps 21", "take=1|3|4 last=loses"),
    ("nim --take 2,100 --heaps 150", "take=2|100 last=loses"),
    ("nim --piles 1,3,70", "take=any last=loses"),
    ("tris --board 2x4 --line 3", "board=2x4 line=3"),
    ("tris --board 4x4 --from XOXO/OXO./X.../....", "board=4x4 line=4"),
];

#[test]
fn todays_rules_give_todays_games_however_they_are_spelt() {
    for (game, flags) in
        [("nim", "--take HALF --last loses"), ("tris", "--board 3×3 --line 3 --from ---------")]
    {
        for command in ["simulate", "tournament"] {
            let line = format!("{command} {game} --games 3000");
            assert_eq!(rows(&format!("{line} {flags}")), rows(&line));
        }
    }
    let tally = |take| rows(&format!("simulate nim --games 3000 --take {take}"));
    assert_eq!(tally("3,1,2"), tally("1-3"));
}

#[test]
fn every_result_names_its_rules() {
    for (game, rules) in VARIANTS {
        for (command, options) in [
            ("simulate", "--games 9"),
            ("simulate", "--games 9 --per-game"),
            ("odds", ""),
            ("solve", ""),
            ("replay", "--game-number 3"),
            ("audit", "random"),
            ("audit", "random --mistakes"),
            ("tournament", "--games 9"),
            ("tournament", "--games 9 --standings"),
        ] {
            let line = format!("{command} {game} {options}");
            assert_eq!(run(&format!("{line} --format json")).rows()[0]["rules"], rules, "{line}");
            let text = run(&line).out;
            assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
        }
    }
    assert_eq!(rows("odds tris --from x---o----")[0]["from"], "X...O....");
    assert_eq!(rows("odds nim --piles 1+3+5")[0]["heaps"], "1+3+5");
}

#[test]
fn an_export_plays_the_games_of_its_source_under_any_rules() {
    let desk = Desk::new();
    for (game, _) in VARIANTS {
        for strategy in ["perfect", "exploiter", "random"] {
            desk.run(&format!("export {game} {strategy} --out t.csv")).exits(0);
            let play = |name| desk.rows(&format!("simulate {game} --second a={name} --games 2500"));
            let played = play(strategy);
            assert!(!played[0]["draw_exact"].is_null());
            assert_eq!(play("table:t.csv"), played, "{game} {strategy}");
        }
    }
}

#[test]
fn moves_on_piles_are_spelt_with_letters_even_if_illegal() {
    let desk = Desk::new();
    desk.write("t.csv", "position,move\n2+1,A 1\n2+1,b3\n2+1,z1\n");
    let line = "audit nim table:t.csv --piles 2,1 --seat first --missing random";
    let found = desk.run(&format!("{line} --mistakes --format json")).exits(1).rows();
    let mut wrong = column(&found, "position move fault better_moves");
    wrong.sort();
    assert_eq!(wrong, ["2+1 a1 win-to-loss a2", "2+1 b3 illegal a2", "2+1 z1 illegal a2"]);
    desk.run("odds nim --piles 2,1 --first table:t.csv")
        .exits(2)
        .tells("line 3: 3 cannot be taken from pile b of 2+1; the rules allow only 1");
    run("replay nim --piles 2,1 --game-number 1").shows("1 smart 2+1 a2 0+1 ..|o");
}

#[test]
fn a_claim_under_other_rules_must_be_stated() {
    run("verify --take 1..3").exits(2).tells("give --losing");
    let line = "verify --take 1..3 --last wins --heaps 1..12 --games 10";
    run(&format!("{line} --losing 4,8,12")).exits(0).shows("(take=1..3 last=wins)");
    run(&format!("{line} --losing 4,8")).exits(1).shows("It can also lose from 12.");
    run("verify --piles 1,3,5,7 --losing 1+3+5+7 --games 10").exits(0);
    run("verify --piles 1,3,5,7 --losing none --games 10").exits(1);
}

#[test]
fn a_game_too_large_to_solve_is_still_played() {
    for game in ["tris --board 5x5 --line 4", "nim --piles 100,200,300 --first dumb"] {
        let row = &rows(&format!("simulate {game} --games 200"))[0];
        assert_eq!(fields(row, "games first_win_exact"), "200 null");
    }
    let ran = run("tournament tris --board 5x5 --games 20 --standings --format json").exits(0);
    assert_eq!(ran.tells("perfect and exploiter will not play").rows().len(), 2);
    let text = run("replay tris --board 5x5 --game-number 1").exits(0).out;
    assert!(text.lines().all(|line| line.len() <= 80), "{text}");
}

#[cfg(unix)]
#[test]
fn a_bot_is_told_the_rules_and_may_answer_with_a_pile() {
    let desk = Desk::new();
    desk.write("a.sh", "echo \"$NIMTRIS_RULES\" > told; while read line; do echo $1; done\n");
    let line = "replay nim --piles 2,1 --last wins --game-number 1 --second smart";
    assert_eq!(desk.rows(&format!("{line} --first 'bot:sh a.sh b1'"))[0]["move"], "b1");
    assert_eq!(desk.read("told"), "take=any last=wins\n");
    desk.run(&format!("{line} --first 'bot:sh a.sh 1'")).exits(3).tells("such as b3");
}

#[cfg(unix)]
#[test]
fn illegal_moves_that_fit_other_rules_are_answered_with_their_flags() {
    let desk = Desk::new();
    desk.write("three.sh", "while read game heap seed; do echo $((heap < 4 ? 1 : 3)); done\n");
    desk.run("simulate nim --first 'bot:sh three.sh'").exits(3).tells("fit --take 1..3");
    desk.run("audit nim 'bot:sh three.sh' --samples 1").exits(1).tells("fit --take 1..3");
    desk.run("simulate nim --first 'bot:sh three.sh' --take 1..3 --games 5").exits(0);
    desk.run("export nim smart --take 1..4 --last wins --out t.csv").exits(0);
    desk.run("odds nim --first table:t.csv").exits(2).tells("--take 1..4 (with --last wins");
}

#[test]
fn bad_rules_get_status_2_and_their_cause() {
    for (line, message) in [
        ("odds tris --take 1..3", "--take 1..3 is for Nim"),
        ("odds nim --board 4x4", "--board 4x4 is for Tris"),
        ("odds nim --heaps 9 --piles 1,2", "give only one of them"),
        ("odds nim --piles 1,2 --by-heap", "--by-heap needs --heaps"),
        ("odds nim --take 3", "write 1..3"),
        ("odds nim --take ''", "is not a set of amounts"),
        ("odds nim --take 1,,3", "is not a set of amounts"),
        ("odds nim --take 0..3", "0 is no amount"),
        ("odds nim --take 3..1", "reversed"),
        ("odds nim --take 1..1,500", "write '1..1500'"),
        ("odds nim --take 1..300,500", "limit of 256 amounts"),
        ("odds nim --last draws", "loses, wins"),
        ("odds nim --piles 1,0", "an empty pile"),
        ("odds nim --piles 1,-2", "not a list of piles"),
        ("simulate nim --piles 1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", "the limit is 1 to 16"),
        ("simulate nim --piles 1,1,1,1,1,1,1,256", "limit of 255 marbles"),
        ("odds nim --piles 100,200,300", "6,110,601 positions, past the limit"),
        (
            "simulate nim --piles 100,200,300 --first exploiter",
            "exploiter must solve the game first",
        ),
        ("simulate nim --take any --heaps 5000 --first exploiter", "limited to 2,000"),
        ("odds tris --board 4", "not rows by columns"),
        ("odds tris --board 0x3", "the limit is 1 to 25"),
        ("simulate tris --board 6x5", "has 30 cells"),
        ("odds tris --line 4", "does not fit a board of 3x3"),
        ("odds tris --line 0", "does not fit"),
        ("odds tris --from XX.......", "is impossible"),
        ("odds tris --from XXXOO....", "already over"),
        ("odds tris --from X...............", "give --board"),
        ("audit tris random --board 5x5", "or simulate"),
        ("count tris --board 3x6", "18 free cells is past the limit of 16"),
        ("export tris random --board 4x4", "past the limit of 12"),
        ("audit tris random --board 4x4 --mistakes", "too large for --mistakes"),
        ("audit tris random noisy:5%:mcts:10 --board 4x4", "would have to be sampled"),
        ("odds tris --board 4x4 --second mcts:10", "would have to be sampled"),
        ("tournament tris --board 4x4 random mcts:10 --sampled", "too large for --sampled"),
        ("export tris random --board 5x5", "past the limit"),
        ("odds tris --first priority:win,blok", "'blok' is not a rule"),
        ("odds tris --board 2x4 --first priority:centre", "for the 3x3 board"),
        ("odds nim --first priority:win", "it plays Tris"),
        ("report --take 1..3", "--take"),
    ] {
        assert_eq!(run(line).exits(2).tells(message).out, "");
    }
}
