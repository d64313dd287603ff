//! Tables as learners save them. A table's meaning is what `export` writes for it.

use std::collections::BTreeMap;

use crate::support::*;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// For each board, the value of each free cell, counted from 0.
type QTable = BTreeMap<String, BTreeMap<usize, f64>>;

fn mover(board: &str) -> &'static str {
    if board.matches('.').count() % 2 == 1 { "X" } else { "O" }
}

/// A Q-table for the first `plies` moves, with no ties and no zeros.
fn learn(plies: usize) -> QTable {
    let (mut table, mut boards) = (QTable::new(), vec![".........".to_owned()]);
    while let Some(board) = boards.pop() {
        let cells = board.as_bytes();
        let is_won = LINES.iter().any(|line| {
            cells[line[0]] != b'.' && line.iter().all(|&cell| cells[cell] == cells[line[0]])
        });
        if is_won || board.matches('.').count() <= 9 - plies || table.contains_key(&board) {
            continue;
        }
        let mut values = BTreeMap::new();
        for (cell, _) in board.match_indices('.') {
            values.insert(cell, ((table.len() * 31 + cell * 37) % 101) as f64 / 4.0 - 12.375);
            boards.push(format!("{}{}{}", &board[..cell], mover(&board), &board[cell + 1..]));
        }
        table.insert(board, values);
    }
    table
}

/// The board's cells as the symbols for empty, X and O, with a separator between them.
fn spelt(board: &str, symbols: [&str; 3], separator: &str) -> String {
    Vec::from_iter(board.chars().map(|cell| symbols[".XO".find(cell).unwrap()])).join(separator)
}

fn nine(values: &BTreeMap<usize, f64>, taken: &str, separator: &str) -> String {
    Vec::from_iter((0..9).map(|cell| values.get(&cell).map_or(taken.to_owned(), f64::to_string)))
        .join(separator)
}

fn best(values: &BTreeMap<usize, f64>) -> usize {
    *values.iter().max_by(|one, other| one.1.total_cmp(other.1)).unwrap().0
}

fn by_board(table: &QTable, row: impl Fn(&str, &BTreeMap<usize, f64>) -> String) -> Vec<String> {
    table.iter().map(|(board, values)| row(board, values)).collect()
}

fn by_move(table: &QTable, row: impl Fn(&str, usize, f64) -> String) -> Vec<String> {
    let mut rows = Vec::new();
    for (board, values) in table {
        rows.extend(values.iter().map(|(&cell, &value)| row(board, cell, value)));
    }
    rows
}

fn sheet(header: &str, rows: Vec<String>) -> String {
    format!("{header}{}\n", rows.join("\n"))
}

fn dict(pairs: Vec<String>) -> String {
    format!("{{{}}}", pairs.join(", "))
}

fn export(game: &str, text: &str, flags: &str) -> Ran {
    let desk = Desk::new();
    desk.write("t.txt", text);
    desk.run(&format!("export {game} {flags} table:t.txt"))
}

/// The moves that it may play, such as `4:1 4:2 5:2`.
#[track_caller]
fn moves(game: &str, text: &str, flags: &str) -> String {
    let exported = export(game, text, flags).exits(0).out;
    let rows =
        exported.lines().skip(1).map(|row| row.rsplit_once(',').unwrap().0.replace(',', ":"));
    Vec::from_iter(rows).join(" ")
}

#[track_caller]
fn assert_all_play_the_best_moves(table: &QTable, saved: &[(&str, String)]) {
    let clean = sheet(
        "position,move\n",
        by_board(table, |board, values| format!("{board},{}", best(values) + 1)),
    );
    let expected = moves("tris", &clean, "--missing random");
    for (flags, text) in saved {
        let ran = export("tris", text, &format!("--missing random {flags}"));
        let start: String = text.chars().take(200).collect();
        assert!(!ran.out.is_empty(), "{start}\n{}", ran.err);
        let found =
            ran.out.lines().skip(1).map(|row| row.rsplit_once(',').unwrap().0.replace(',', ":"));
        assert!(found.eq(expected.split(' ')), "{start}\n{}", ran.err);
    }
}

const SIGNS: [&str; 3] = ["0", "1", "-1"];
const DIGITS: [&str; 3] = ["0", "1", "2"];
const QUOTED: [&str; 3] = ["' '", "'X'", "'O'"];

#[test]
fn a_sheet_plays_the_same_however_a_learner_saved_it() {
    let q = &learn(5);
    let long =
        |header, row: &dyn Fn(&str, usize, f64) -> String| ("", sheet(header, by_move(q, row)));
    let wide = |header, row: &dyn Fn(&str, &BTreeMap<usize, f64>) -> String| {
        ("", sheet(header, by_board(q, row)))
    };
    let grid = |board: &str| {
        let rows =
            [0, 3, 6].map(|start| spelt(&board[start..start + 3], [" 0.", " 1.", "-1."], " "));
        format!("\"[[{}]]\"", rows.join("]\n ["))
    };
    let pairs = Vec::from_iter((0..9).map(|cell| format!(",\"({}, {})\"", cell / 3, cell % 3)))
        .concat()
        + "\n";
    assert_all_play_the_best_moves(
        q,
        &[
            long("position,move,q\n", &|b, c, v| format!("{b},{c},{v}")),
            long("position,move,q_value\n", &|b, c, v| format!("{b},{},{v}", c + 1)),
            long("# position,move,q\n", &|b, c, v| format!("{b},{},{v}", c + 1)),
            long("State,Action,Q-Value\n", &|b, c, v| {
                format!("\"({})\",{c},{v}", spelt(b, QUOTED, ", "))
            }),
            long("My agent\n\nstate;action;q\n", &|b, c, v| {
                format!("{};{c};{}", spelt(b, DIGITS, ""), v.to_string().replace('.', ","))
            }),
            long("state,action,q\n", &|b, c, v| {
                format!("{},\"({}, {})\",np.float64({v})", grid(b), c / 3, c % 3)
            }),
            long("board,row,col,value\n", &|b, c, v| {
                format!("{},{},{},{v}", spelt(b, SIGNS, ""), c / 3 + 1, c % 3 + 1)
            }),
            long("board,x,y,value\n", &|b, c, v| format!("{b},{},{},{v}", c % 3, c / 3)),
            long("", &|b, c, v| format!("{}\t{c}\t{v}", spelt(b, ["-", "x", "o"], ""))),
            long("", &|b, c, v| {
                format!("\"(({}), {c})\",{v}", spelt(b, ["None", "'X'", "'O'"], ", "))
            }),
            long("", &|b, c, v| {
                format!(
                    "{} {c}.000e+00 {v:e}",
                    spelt(b, ["0.000e+00", "1.000e+00", "2.000e+00"], " ")
                )
            }),
            wide("state,q0,q1,q2,q3,q4,q5,q6,q7,q8\n", &|b, v| {
                format!("\"{}\",{}", spelt(b, SIGNS, ","), nine(v, "-99", ","))
            }),
            wide("key,1,2,3,4,5,6,7,8,9\n", &|b, v| {
                format!("{},{}", spelt(b, ["2", "1", "0"], ""), nine(v, "nan", ","))
            }),
            wide("", &|b, v| format!("\"[{}]\",{}", spelt(b, DIGITS, ", "), nine(v, "0", ","))),
            wide("", &|b, v| format!("{},{}", spelt(b, SIGNS, ","), nine(v, "", ","))),
            wide(&pairs, &|b, v| format!("{},{}", b.replace('.', " "), nine(v, "", ","))),
            wide(",state,q_values\n", &|b, v| format!("7,{b},[{}]", nine(v, "-inf", " "))),
            wide("a,b,c,d,e,f,g,h,i,best_move\n", &|b, v| {
                format!("{},{}", spelt(b, ["b", "x", "o"], ","), best(v))
            }),
            wide("", &|b, v| format!("{b},{}", best(v))),
            wide("", &|b, v| {
                v.iter().fold(format!("{b},"), |row, (c, v)| format!("{row}{c},{v},"))
            }),
        ],
    );
}

#[test]
fn json_plays_the_same_however_a_learner_saved_it() {
    let q = &learn(5);
    let keyed = |pair: &dyn Fn(&str, usize, f64) -> String| ("", dict(by_move(q, pair)));
    let boards =
        |pair: &dyn Fn(&str, &BTreeMap<usize, f64>) -> String| ("", dict(by_board(q, pair)));
    let named = |values: &BTreeMap<usize, f64>| {
        dict(values.iter().map(|(cell, value)| format!("\"{cell}\": {value}")).collect())
    };
    let records = by_move(q, |b, c, v| {
        format!(r#"{{"state": [{}], "action": {c}, "q": {v}}}"#, spelt(b, SIGNS, ","))
    });
    let lists =
        boards(&|b, v| format!("\"({})\": [{}]", spelt(b, SIGNS, ", "), nine(v, "0", ", "))).1;
    assert_all_play_the_best_moves(
        q,
        &[
            boards(&|b, v| format!("\"{}\": {}", b.replace('.', "-"), named(v))),
            boards(&|b, v| {
                format!("\"{}\": [{}]", spelt(b, SIGNS, ""), nine(v, "-Infinity", ", "))
            }),
            boards(&|b, v| format!("\"{b}|{}\": [{}]", mover(b), nine(v, "null", ", "))),
            boards(&|b, v| format!("\" {}\": [0, {}]", b.replace('.', " "), nine(v, "0", ", "))),
            boards(&|b, v| format!("\"{b}\": {:?}", Vec::from_iter(v.values()))),
            boards(&|b, v| {
                format!(
                    "({}): array([{}], dtype=float32)",
                    spelt(b, QUOTED, ", "),
                    nine(v, "0.", ", ")
                )
            }),
            boards(&|b, v| format!("\"{b}\": {}", best(v))),
            boards(&|b, v| format!("\"{b}\": [{}, {}]", best(v) / 3, best(v) % 3)),
            boards(&|b, v| format!("\"{b}\": {{\"move\": {}, \"score\": 0}}", best(v) + 1)),
            keyed(&|b, c, v| format!("\"(({}), {c})\": {v}", spelt(b, DIGITS, ", "))),
            keyed(&|b, c, v| {
                format!("\"('{}', ({}, {}))\": {v}", b.replace('.', " "), c / 3, c % 3)
            }),
            keyed(&|b, c, v| format!("\"{}|{}-{c}\": {v}", b.replace('.', " "), mover(b))),
            keyed(&|b, c, v| format!("\"('[{}]', {c})\": {v}", spelt(b, ["0.", "1.", "-1."], " "))),
            boards(&|b, v| {
                let cells = spelt(b, [" ", "X", "0"], "");
                format!("\"{}|{}|{}\": {}", &cells[..3], &cells[3..6], &cells[6..], named(v))
            }),
            keyed(&|b, c, v| format!("\"{}_{c}\": {v}", b.replace('.', "_"))),
            keyed(&|b, c, v| {
                format!(
                    "(({}), np.int64({c})): np.float64({v})",
                    spelt(b, ["np.int8(0)", "np.int8(1)", "np.int8(-1)"], ", ")
                )
            }),
            ("", format!("[{}]", records.join(",\n"))),
            ("", records.join("\n")),
            ("", format!(r#"{{"epsilon": 0.1, "rewards": [1, 0, -1], "q_table": {lists}}}"#)),
            ("", format!("defaultdict(<class 'list'>, {lists})")),
            ("", lists),
        ],
    );
}

#[test]
fn marks_that_fit_two_readings_are_refused_until_a_flag_decides() {
    let q = &learn(5);
    let saved = |symbols: &dyn Fn(&str) -> [&'static str; 3]| {
        sheet("", by_board(q, |b, v| format!("{},{}", spelt(b, symbols(b), ""), nine(v, "0", ","))))
    };
    let one_moves = saved(&|board| if mover(board) == "X" { DIGITS } else { ["0", "2", "1"] });
    let o_opens = saved(&|_| ["-", "O", "X"]);
    export("tris", &one_moves, "").exits(2).tells("--mover 1").tells("--first-mark 2");
    export("tris", &one_moves, "--mover 2").exits(2).tells("does not fit --mover 2");
    export("tris", &one_moves, "--mover X").exits(2).tells("the marks 1 and 2, and not X");
    export("tris", &o_opens, "").exits(2).tells("--first-mark O");
    let minus_one_moves =
        saved(&|board| if mover(board) == "O" { SIGNS } else { ["0", "-1", "1"] });
    export("tris", &minus_one_moves, "").tells("give --mover -1 if");
    assert_all_play_the_best_moves(
        q,
        &[("--mover 1", one_moves), ("--first-mark o", o_opens), ("--mover -1", minus_one_moves)],
    );
}

#[test]
fn impossible_boards_are_skipped_if_they_were_never_trained() {
    let q = &learn(3);
    let saved =
        sheet("", by_board(q, |b, v| format!("{},{}", spelt(b, DIGITS, ""), nine(v, "0", ","))));
    let untrained = saved.clone() + "110100000,0,0,0,0,0,0,0,0,0\n200000000,0,0,0,0,0,0,0,0,0\n";
    let trained = saved + "110100000,0,0,1,0,0,0,0,0,0\n";
    export("tris", &trained, "").exits(2).tells("'110100000' is impossible").tells("--first-mark");
    assert_all_play_the_best_moves(q, &[("", untrained), ("--first-mark 1", trained)]);
}

#[test]
fn a_learner_that_always_has_the_second_mark_is_not_judged_as_the_first() {
    let mut q = learn(7);
    for (board, values) in &mut q {
        for (&cell, value) in values.iter_mut() {
            let is_own = |&other: &usize| other == cell || &board[other..=other] == mover(board);
            if LINES.iter().any(|line| line.iter().all(is_own)) {
                *value += 100.0;
            }
        }
    }
    let saved = |symbols: &dyn Fn(&str) -> [&'static str; 3]| {
        sheet(
            "",
            by_board(&q, |b, v| format!("{},{}", spelt(b, symbols(b), ""), nine(v, "0", ","))),
        )
    };
    let two_moves = saved(&|board| if mover(board) == "O" { DIGITS } else { ["0", "2", "1"] });
    export("tris", &two_moves, "--missing random").exits(2).tells("give --mover");
    assert_all_play_the_best_moves(&q, &[("--mover 2", two_moves), ("", saved(&|_| DIGITS))]);
}

#[test]
fn untrained_rows_still_show_who_opened() {
    let text = r#"{"('     O   ', 0)": 0.0, "('X    O   ', 1)": 0.5}"#;
    export("tris", text, "").exits(2).tells("--first-mark O");
}

#[test]
fn a_table_without_mirror_images_gets_a_warning_when_its_gaps_are_filled() {
    let whole = learn(6);
    let is_least = |board: &str| {
        let turned =
            |board: &str, order: [usize; 9]| order.map(|cell| &board[cell..=cell]).concat();
        let mut image = board.to_owned();
        (0..4).all(|_| {
            image = turned(&image, [6, 3, 0, 7, 4, 1, 8, 5, 2]);
            *board <= *image && *board <= *turned(&image, [2, 1, 0, 5, 4, 3, 8, 7, 6])
        })
    };
    let mut reduced = whole.clone();
    reduced.retain(|board, _| is_least(board));
    let notes = |table| {
        let rows = by_move(table, |b, c, v| format!("{b},{c},{v}"));
        export("tris", &sheet("state,action,q\n", rows), "--missing random").exits(0).err
    };
    assert!(notes(&reduced).contains("mirror image"));
    assert!(!notes(&whole).contains("mirror image"));
}

#[test]
fn a_numbering_that_legality_leaves_open_is_asked_for() {
    let (game, text) = ("tris --from XOXOX...O --missing random", "state,action\nXOXOX...O,6\n");
    export(game, text, "").exits(2).tells("give --cells 0 or --cells 1");
    assert!(moves(game, text, "--cells 0").starts_with("XOXOX...O:7 "));
    assert!(moves(game, text, "--cells 1").starts_with("XOXOX...O:6 "));
    // The program's own format counts from 1.
    assert!(moves(game, "position,move\nXOXOX...O,6\n", "").starts_with("XOXOX...O:6 "));
}

#[test]
fn a_slip_in_a_learners_policy_is_a_finding_but_another_numbering_is_none() {
    let policy = by_board(&learn(9), |board, values| format!("{board},{}", best(values)));
    let desk = Desk::new();
    desk.write("t.csv", &sheet("position,move\n", policy.clone()));
    let line = "audit tris table:t.csv --seat second --format json";
    assert_eq!(desk.run(line).tells("cells count from 0").rows()[0]["verdict"], "beatable");
    let slipped = policy
        .into_iter()
        .map(|row| if row.starts_with("....X....") { "....X....,4".to_owned() } else { row });
    desk.write("t.csv", &sheet("state,action\n", slipped.collect()));
    assert_eq!(desk.run(line).rows()[0]["verdict"], "illegal");
}

#[test]
fn a_table_for_one_heap_plays_the_same_however_it_was_saved() {
    let game = "nim --take 1..3 --heaps 4";
    for text in [
        "state,action,q_value\n2,1,1\n2,2,-1\n3,1,-1\n3,2,1\n4,1,-1\n4,3,0.5\n0,1,0\n-1,1,0\n",
        "sticks,action,q\n2,0,1\n2,1,-1\n3,0,-1\n3,1,1\n4,0,-1\n4,2,0.5\n",
        "heap,take 1,take 2,take 3\n2,1,-1,0\n3,-1,1,-1\n4,-1,-1,0.5\n",
        ",0,1,2\n0,0,0,0\n2,1,-1,0\n3,-1,1,-1\n4,-1,-1,0.5\n",
        "2,1,-1,0\n3,-1,1,-1\n4,-1,-1,0.5\n",
        "take 3,take 2,take 1,heap\n0,-1,1,2\n-1,1,-1,3\n0.5,-1,-1,4\n",
        ",0,1,2\n0,2,1,1\n1,2,2,-1\n2,3,2,1\n3,4,3,0.5\n",
        "// saved today\n```json\n{\"2\": 1, \"3\": 2, \"4\": 3}\n```\n",
        "heap,take\n2,1\n3,2\n4,3\n",
        r#"{"2": [1, -1, 0], "3": [-1, 1, -1], "4": [-1, -1, 0.5]}"#,
        r#"{"2": [0, 1, -1, 0], "3": [0, -1, 1, -1], "4": [0, -1, -1, 0.5]}"#,
        r#"{"2": {"1": 1, "2": -1}, "3": {"1": -1, "2": 1}, "4": {"3": 0.5}}"#,
        r#"{"(2, 1)": 1, "(3, 1)": -1, "(3, 2)": 1, "(4, 3)": 0.5}"#,
        r#"{"1": null, "2": 1, "3": 2, "4": 3}"#,
    ] {
        assert_eq!(moves(game, text, ""), "2:1 3:2 4:3", "{text}");
    }
    // Here a 0 stands for a lost position, and the other moves count from 1.
    export("nim --take 1..3 --heaps 5", r#"{"2": 1, "3": 2, "4": 3, "5": 0}"#, "")
        .exits(2)
        .tells("0 cannot be taken");
    let left = r#"{"4": {"2": 0.1, "3": 0.9}, "3": {"2": 1}}"#;
    export("nim --heaps 4", left, "").exits(2).tells("look like the marbles left");
}

#[test]
fn values_of_heaps_are_not_accused_as_illegal_moves() {
    let desk = Desk::new();
    desk.write("t.json", r#"{"2": 1, "3": -1, "4": 1}"#);
    let found = desk.run("audit nim table:t.json --heaps 4 --format json").exits(2).rows();
    assert_eq!(column(&found, "verdict"), ["failed", "failed"]);
}

#[test]
fn a_learners_column_that_chooses_nothing_is_ignored_beside_the_usual_header() {
    let desk = Desk::new();
    desk.write("t.csv", "position,move,q_value\n2,1,1\n3,2,0.5\n");
    let found = desk.run("audit nim table:t.csv --heaps 3 --seat first --format json").rows();
    assert_eq!(found[0]["verdict"], "illegal");
}

#[test]
fn a_table_for_piles_plays_the_same_however_it_was_saved() {
    for text in [
        r#"{"((1, 2), (1, 2))": 0.5, "((1, 2), (0, 1))": -1, "((0, 2), (1, 1))": 1, "((1, 1), (0, 1))": 1}"#,
        r#"{"1,2": {"2,2": 0.5, "1,1": -1}, "0,2": {"2,1": 1}, "1,1": {"1,1": 1}}"#,
        r#"{"12": [1, 2], "02": [1, 1], "11": [0, 1]}"#,
        "state,action,q\n[1 2],\"(1, 2)\",0.5\n[1 2],\"(0, 1)\",-1\n[0 2],\"(1, 1)\",1\n[1 1],\"(0, 1)\",1\n",
        "left,right,pile,amount\n1,2,1,2\n0,2,1,1\n1,1,0,1\n",
        "state,action\n1+2,b2\n0+2,b1\n1+1,a1\n",
    ] {
        assert_eq!(moves("nim --piles 1,2", text, ""), "1+2:b2 0+2:b1 1+1:a1", "{text}");
    }
}

#[test]
fn ties_go_as_the_flag_says_and_get_a_note_without_it() {
    let (game, text) = (
        "nim --heaps 6",
        "position,move,q\n2,1,0\n3,1,0\n4,1,1\n4,2,0\n5,1,0\n5,2,1\n6,3,1\n6,2,1.0\n6,1,0\n",
    );
    assert!(moves(game, text, "").ends_with("5:2 6:2 6:3"));
    assert!(moves(game, text, "--ties first").ends_with("5:2 6:2"));
    assert!(moves(game, text, "--ties last").ends_with("5:2 6:3"));
    export(game, text, "").tells("tie in 6").tells("--ties first");
    assert_eq!(export(game, text, "--ties uniform").err, "");
    assert_eq!(export("nim --heaps 5", text, "").err, "", "heap 6 cannot be reached");
    export(game, text, "--ties best").exits(2).tells("uniform, first, last");
}

#[test]
fn unseen_gives_a_value_to_every_legal_move_without_a_row() {
    let (game, text) = ("nim --heaps 6", "state,action,q\n6,1,-0.1\n");
    export(game, text, "--missing random").tells("--unseen");
    assert!(moves(game, text, "--missing random").ends_with("5:2 6:1"));
    assert!(moves(game, text, "--unseen 0").ends_with("5:1 5:2 6:2 6:3"));
    assert!(moves(game, text, "--unseen -0.1").ends_with("6:1 6:2 6:3"));
    assert!(moves(game, text, "--unseen -inf").ends_with("5:2 6:1"));
    assert_eq!(moves(game, text, "--unseen 0 --ties last"), "2:1 3:1 4:2 5:2 6:3");
    assert!(moves(game, text, "--unseen 0 --ties last --missing random").ends_with("5:1 5:2 6:3"));
    export(game, text, "--unseen nan").exits(2).tells("write a number");
}

#[test]
fn numbers_without_a_name_are_weights_only_if_they_add_up_to_one() {
    let game = "nim --heaps 4 --missing random";
    let weights = |text, flags| export(game, text, flags).exits(0).out;
    assert!(weights(r#"{"4": {"1": 0.25, "2": 0.75}}"#, "").ends_with("4,1,1\n4,2,3\n"));
    assert!(weights(r#"{"4": {"1": 0.25, "2": 0.5}}"#, "").ends_with("3,1,1\n4,2,1\n"));
    let beads = r#"{"4": {"1": 2, "2": 5}}"#;
    export(game, beads, "").exits(2).tells("--numbers weights");
    assert!(weights(beads, "--numbers weights").ends_with("4,1,2\n4,2,5\n"));
    assert!(weights(beads, "--numbers values").ends_with("3,1,1\n4,2,1\n"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let deep = "[".repeat(100_000);
    for (text, cause) in [
        (r#"{"X...O....": 0.5, "X........": 0.25}"#, "values positions"),
        (r#"{"6561": [0, 0, 0, 0, 1, 0, 0, 0, 0]}"#, "packed into an integer"),
        ("state,action,q\n6561,4,0.5\n", "numpy.base_repr"),
        ("0.1,0,0,0,0,0,0,0,0.5\n0.2,0,0,0,0,0,0,0,0.5\n", "does not say which position"),
        (r#"{"X...O....": [1, 2.5, 3]}"#, "has 3 numbers"),
        (
            "{\"X...O....\": {\"1\": 0.5},\n\"X........\": {\"1\":",
            "line 2: a bracket is never closed",
        ),
        (r#"{"X...O....": {"1": 0.5}, ".........": 4}"#, "another shape"),
        ("X...O....,0,1\n.........,1,1\n", "name them in a header"),
        ("state,action,q\nX...O....,1,(0.5)\n", "'(0.5)' is not a finite number"),
        (&deep, "limit of 32 levels"),
    ] {
        export("tris", text, "").exits(2).tells(cause);
    }
}

#[test]
fn pickles_and_arrays_are_refused_with_the_python_that_converts_them() {
    let desk = Desk::new();
    for (bytes, python) in [
        (&b"\x80\x04\x95\x02\0\0\0\0\0\0\0}\x94."[..], "pickle.load(open(source"),
        (b"(dp0\n.", "pickle.load(open(source"),
        (b"\x93NUMPY\x01\0v\0{'descr': '<f8'}", "numpy.base_repr(number, 3).zfill(9)"),
        (b"\x93NUMPY\x01\0v\0{'descr': '|O'}", "allow_pickle=True"),
    ] {
        std::fs::write(desk.path("q.bin"), bytes).unwrap();
        desk.run("odds tris --first table:q.bin")
            .exits(2)
            .tells("source = \"q.bin\"")
            .tells(python);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_python_in_a_refusal_converts_a_pickle() {
    let desk = Desk::new();
    let python = |code: &str| {
        let mut command = std::process::Command::new("python3");
        assert!(command.args(["-c", code]).current_dir(desk.path(".")).status().unwrap().success());
    };
    python(
        "import pickle; pickle.dump({(2,): {1: 0.5}, (3,): {1: -1, 2: 0.5}}, open('q.bin', 'wb'))",
    );
    let refusal = desk.run("export nim --take 1..3 --heaps 3 table:q.bin").exits(2).err;
    python(refusal.split_once("\n\n").unwrap().1);
    let exported = desk.run("export nim --take 1..3 --heaps 3 table:converted.json").exits(0).out;
    assert_eq!(exported, "position,move,weight\n2,1,1\n3,2,1\n");
}

#[test]
fn an_audit_asks_for_the_rule_that_decides_its_verdict_and_each_answer_works() {
    let desk = Desk::new();
    desk.write("tied.json", include_str!("scripts/tied.json"));
    desk.write(
        "unseen.json",
        r#"{"6": {"1": -0.5}, "4": {"3": 1}, "3": {"2": 1}, "2": {"1": 1}, "5": {"1": 0}}"#,
    );
    for (file, lines) in [("tied.json", 3), ("unseen.json", 6)] {
        let audit = format!("audit nim {file} --take 1..3 --heaps 6 --seat first --format json");
        let ran = desk.run(&audit).exits(2).tells("depends on a rule");
        let offers = Vec::from_iter(ran.err.lines().filter(|line| line.starts_with("  --")));
        assert_eq!(offers.len(), lines, "{}", ran.err);
        for offer in offers {
            let (options, verdict) = offer.split_once(": ").unwrap();
            let rows = desk.run(&format!("{audit} {options}")).rows();
            assert_eq!(fields(&rows[0], "verdict") + " moving first", verdict);
        }
    }
    // From 4 no tie can be reached.
    desk.run("audit nim tied.json --take 1..3 --heaps 4 --seat first").exits(0);
}

#[test]
fn values_of_positions_are_played_by_moving_to_the_highest() {
    let desk = Desk::new();
    // X can win at once in 3, and its table holds that finished board too.
    desk.write("v.json", r#"{"XXXOO....": 1, "XX.OOX...": 0.5, "XX.OO.X..": 0.2}"#);
    desk.run("export tris v.json --from XX.OO....").exits(2).tells("--numbers afterstates");
    let line = "odds tris --first v.json --from XX.OO.... --numbers afterstates";
    assert_eq!(fields(&desk.rows(line)[0], "first_win_fraction mean_plies_fraction"), "1 1");

    desk.write("v.csv", "state,value\n0,1\n1,0\n2,0\n3,0\n4,1\n");
    let line =
        "export nim v.csv --take 1..3 --last wins --heaps 5 --numbers afterstates --ties first";
    assert_eq!(column(&desk.rows(line), "position move"), ["1 1", "2 2", "3 3", "4 1", "5 1"]);
}

#[test]
fn a_frame_that_is_saved_by_columns_reads_as_by_rows() {
    let desk = Desk::new();
    for frame in [
        r#"{"1": {"2": 1.0, "3": 0.0, "4": 0.5}, "2": {"2": -1.0, "3": 1.0, "4": -0.5}}"#,
        r#"{"state": {"0": 2, "1": 3, "2": 4}, "action": {"0": 1, "1": 2, "2": 1}}"#,
        r#"{"state": [2, 3, 4], "action": [1, 2, 1]}"#,
    ] {
        desk.write("q.json", frame);
        let rows = desk.rows("export nim q.json --take 1..2 --heaps 4");
        assert_eq!(column(&rows, "position move"), ["2 1", "3 2", "4 1"], "{frame}");
    }
}
