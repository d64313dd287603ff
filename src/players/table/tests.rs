use proptest::prelude::*;

use super::*;
use crate::core::any_game::{Position, Typed};
use crate::core::games::{BoardRules, HeapRules};
use crate::core::monitor::Silent;
use crate::core::strategy::Strategy as _;
use crate::kits::nim::NIM;
use crate::kits::tris::TRIS;
use crate::players::options::{PlayerOptions, Purpose};
use crate::testing::seeded;
use crate::text::{Flags, join};

fn nim_kit() -> Box<dyn Kit> {
    NIM.kit(&Flags::default(), &Silent).unwrap()
}

fn tris_kit() -> Box<dyn Kit> {
    TRIS.kit(&Flags::default(), &Silent).unwrap()
}

fn flags_of(words: &str) -> Flags {
    Flags::from_words(&shell_words::split(words).unwrap(), TABLE_FLAGS).unwrap().0
}

fn heap(marbles: u32) -> Position {
    Typed::new(HeapRules::default()).position(marbles)
}

/// Reads a table under options such as `--cells 0`.
pub(super) fn parse_with(
    kit: &dyn Kit,
    bytes: &[u8],
    options: &str,
) -> Result<Interpretation, Remark> {
    let options = PlayerOptions::read(&flags_of(options)).unwrap();
    super::parse(
        &*table_game(kit).unwrap(),
        bytes.to_vec(),
        options.loading(Purpose::Games, &Silent).of_table(),
    )
}

fn parse(kit: &dyn Kit, bytes: &[u8]) -> Result<(Policy, Vec<Remark>), Remark> {
    parse_with(kit, bytes, "").map(|read| (read.policy, read.notes))
}

/// Every row that was understood, as `position:move*weight`.
fn understood(
    kit: &dyn Kit,
    bytes: impl AsRef<[u8]>,
    positions: &[Position],
) -> Result<String, String> {
    let (table, _) = parse(kit, bytes.as_ref()).map_err(|error| error.message("t.csv"))?;
    let mut rows = Vec::new();
    for &position in positions {
        for (chosen, weight) in table.choose(position).weights() {
            rows.push(format!("{position}:{chosen}*{weight}"));
        }
    }
    Ok(join(rows, " "))
}

/// The notes on a Nim table that loads.
fn notes(text: &str) -> String {
    let (_, notes) = parse(&*nim_kit(), text.as_bytes()).unwrap();
    join(notes.into_iter().map(|note| note.message("t.csv")), "\n")
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    match nim(text) {
        Ok(meaning) => panic!("{text:?} was read as {meaning}"),
        Err(error) => assert!(error.contains(message), "{text:?}: {error}"),
    }
}

fn nim(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    understood(&*nim_kit(), bytes, &(1..=1_300).map(heap).collect::<Vec<_>>())
}

fn tris(text: &str) -> Result<String, String> {
    let game = Typed::new(BoardRules::default());
    understood(&*tris_kit(), text, &[game.position(game.rules().marks("X...O....").unwrap())])
}

const CLEAN: &str = "position,move,weight\n4,1,0.25\n4,2,0.75\n5,2,1\n";
const MEANING: &str = "4:1*1 4:2*3 5:2*1";

#[test]
fn a_table_means_the_same_however_it_was_saved() {
    for text in [
        CLEAN,
        "position;move;weight\r\n4;1;0,25\r\n4;2;0,75\r\n5;2;1\r\n",
        "position\tmove\tweight\r4\t1\t.25\r4\t2\t.75\r5\t2\t1",
        "sep=:\nposition:move:weight\n4:1:1\n4:2:3\n5:2:1\n",
        "\u{feff}Weight , MOVE,\"Position\"\n 25% , 1, \"4\"\n\n,,\n75%,2,4\n100%,2,5\n",
        "My policy, 2nd try\n\nposition,move,probability,\n4,1,\"0,25\",\n4,2,\"0,75\",\n5,2,1,\n",
        ",position,move,weight\n0,4.0,1.0,2.5e-1\n1,4.0,2.0,7.5E-01\n2,5.0,2.0,1e0\n",
        "Unnamed: 0,position,move,weight,note\n0,4,1,1,\"two\nlines\"\n1,4,2,3,\n2,5,2,9,x\n",
        "position,move,weight\n# four\n4,1,1\n4,1,1.0\n4,2,3\nposition,move,weight\n5,2,1\n5,4,0\n",
        "```csv\n,position,move,weight\n0,4,1,1\n1,4,2,3\n# 2,5,1,9\n3,5,2,1\n```\n",
        "position,move,weight\n1,1,1\n4,1,1\n4,2,3\n5,2,1\n",
    ] {
        assert_eq!(nim(text).as_deref(), Ok(MEANING), "{text:?}");
    }
}

#[test]
fn every_usual_encoding_is_read() {
    let text = format!("Strategia di Niccolò\n{CLEAN}");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
    ] {
        assert_eq!(nim(bytes).as_deref(), Ok(MEANING));
    }
}

#[test]
fn utf_16_without_a_byte_order_mark_is_refused_by_name() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = CLEAN.encode_utf16().flat_map(order).collect();
        let message = nim(bytes).unwrap_err();
        assert!(message.contains("UTF-16 without a byte-order mark"), "{message}");
    }
}

#[test]
fn boards_are_read_in_every_usual_spelling() {
    for board in ["x---o----", "X___O____", " X...O.... ", "X   O    ", "X…O….", "'X...O...."] {
        assert_eq!(tris(&format!("position,move\n{board},9\n")).as_deref(), Ok("X...O....:9*1"));
    }
}

#[test]
fn a_mark_before_three_digits_follows_the_rest_of_the_file() {
    for (rows, meaning) in [
        ("position,move,weight\n4,1,1.500\n4,2,3\n", "4:1*1 4:2*2"),
        ("position;move;weight\n4;1;1,500\n4;2;3\n", "4:1*1 4:2*2"),
        ("position;move;weight\n4;1;1.500\n4;2;0,5\n", "4:1*3000 4:2*1"),
        ("position;move;weight\n1.200;1;0,5\n", "1200:1*1"),
    ] {
        assert_eq!(nim(rows).as_deref(), Ok(meaning));
    }
}

#[test]
fn a_q_table_plays_its_highest_values_and_skips_what_cannot_be_played() {
    let rows = "position,move,q\nX...O....,1,9\nX...O....,5,-inf\nX...O....,2,-0.5\n\
                X...O....,3,-1e-1\nX...O....,9,-0.10\nXXXOO....,6,0\n";
    assert_eq!(tris(rows).as_deref(), Ok("X...O....:3*1 X...O....:9*1"));
    let (_, notes) = parse(&*tris_kit(), rows.as_bytes()).unwrap();
    assert_eq!(notes[0].text, "skipped 3 rows for taken cells or finished games");
    assert_eq!(nim("position,move,value\n0,1,0\n4,1,0\n4,2,-1\n4,3,5\n").as_deref(), Ok("4:1*1"));
}

#[test]
fn what_is_wrong_is_refused_with_its_line_and_value() {
    let long_line = format!("position,move\n4,1{}", " ".repeat(70_000));
    let long_number = format!("position,move,weight\n4,1,0.{}", "1".repeat(1_000));
    for (text, message) in [
        ("", "t.csv: is empty"),
        ("position,move\n", "t.csv: has no row"),
        ("\nwho,what\nme,1\n", "line 2: 'who,what' lacks the columns position and move"),
        ("position,move\r\n\r\n4,1\r\n\r\n6,4\r\n", "line 5: 4 cannot be taken from heap 6"),
        ("position,move\n6,3\n9,7\n", "look like the marbles left"),
        ("position,move\n0,1\n", "line 2: 0 is not a heap"),
        ("position,move\n4,1.5\n", "line 2: the move '1.5' is not a whole number"),
        ("position,move\n4\n", "line 2: the move is empty"),
        ("position,move,weight\n4,1,-1\n", "line 2: the weight '-1' is negative"),
        ("position,move,weight\n4,1,NaN\n", "line 2: the weight 'NaN' is not a finite"),
        ("position,move,value\n4,1,inf\n", "line 2: the value 'inf' is not a finite"),
        ("position,move,weight\n4,1,1e999\n", "line 2: the weight '1e999' is past the limit"),
        (
            "position,move,weight\n5,1,1\n4,1,0\n4,2,0\n",
            "line 3: every weight for position 4 is zero",
        ),
        ("position,move,weight\n4,1,1\n4,1,2\n", "line 3: this row contradicts line 2"),
        ("position,move,weight\n4,1,0,5\n", "line 2: '5' is beyond the header's 3 columns"),
        ("position;move;weight\n4;1;1.500\n", "line 2: the weight '1.500' is ambiguous"),
        ("position,move,weight,q\n4,1,1,1\n", "line 1: there is both a 'weight' and a 'q'"),
        ("position,move,score\n4,1,3\n4,2,5\n", "line 2: column 'score' holds numbers"),
        ("position,move,note\n4,1,\"a\n5,2,b\n", "line 2: a quote here runs on"),
        ("position,move,note\n4,1,\"\n4,2,\"\n", "line 2: a quote here runs on"),
        ("position,move\n# so,\"bad\n4,2\n", "line 2: a quote here runs on"),
        (",position,move\n#3,4,2\n", "line 2: '#3' may be data or a comment"),
        ("position,move,weight\n4,1,1\nposition,move,q\n", "line 3: this header differs"),
        ("position,move,Unnamed: 2\n4,1,1\n4,2,0\n", "line 2: column 'unnamed: 2' holds numbers"),
        ("position,move,q\n4,3,1\n4,2,-1\n", "look like the marbles left"),
        (
            "position,move,q\n6,0,0\n",
            "line 2: 0 cannot be taken from heap 6; the rules allow 1 to 3; if moves count from 0",
        ),
        ("position,move\nten,1\n", "line 2: the position 'ten' is not a whole number"),
        ("position,move\n\x1b[2J,1\n", r"'\u{1b}[2J'"),
        ("PK\x03\x04\0\0", "is not a text file"),
        (&long_line, "line 2: the line is past the limit"),
        (&long_number, "is past the limit of 1000 digits"),
    ] {
        assert_refused(text, message);
    }
    for (row, message) in [
        ("X...O....,5", "line 2: cell 5 is taken in X...O....; the free cells are 2 3 4 6 7 8 9"),
        ("XX.......,5", "line 2: board XX....... is impossible"),
        ("X...O...,9", "line 2: 'X...O...' is not a board"),
    ] {
        let error = tris(&format!("position,move\n{row}\n")).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn fractions_are_exact() {
    assert_eq!(nim("position,move,weight\n4,1,1/3\n4,2,2 / 3\n").unwrap(), "4:1*1 4:2*2");
    assert_eq!(nim("position,move,weight\n4,1,1/3\n4,2,0.5\n4,1,2/6\n").unwrap(), "4:1*2 4:2*3");
    assert_eq!(nim("position,move,q\n4,1,-1/3\n4,2,-0.33333333333333333333\n").unwrap(), "4:2*1");
    for (weight, message) in [
        ("1/0", "the weight '1/0' divides by zero"),
        ("-1/3", "the weight '-1/3' is negative"),
        ("1/3/2026", "is not a finite number"),
        ("1/3%", "is not a finite number"),
        ("1 1/2", "is not a finite"),
    ] {
        assert_refused(&format!("position,move,weight\n4,1,{weight}\n"), message);
    }
}

#[test]
fn fractions_with_a_huge_common_denominator_are_refused() {
    let rows = join((1..=50_000).map(|taken| format!("100000,{taken},1/{taken}")), "\n");
    assert_refused(&format!("position,move,weight\n{rows}"), "span over 1000 digits");
}

#[test]
fn minus_infinity_is_the_best_value_only_if_there_is_no_other() {
    for spelling in ["-inf", "-Inf", "-Infinity", "−∞"] {
        let text = format!("position,move,q\n4,1,{spelling}\n4,2,-1e400\n4,3,{spelling}\n");
        assert_eq!(nim(text).unwrap(), "4:2*1");
    }
    let lost = "position,move,q\n7,1,-inf\n7,3,-inf\n";
    assert_eq!(nim(lost).unwrap(), "7:1*1 7:3*1");
    assert!(notes(lost).contains("line 2: every value is -inf in 1 position, such as 7"));

    assert_refused("position,move,weight\n4,1,-inf\n", "'-inf' is negative; write 0 for never");
    assert_refused("position,move,weight\n4,1,inf\n", "'inf' is not a finite number");
    assert_refused("position,move,q\n4,1,nan\n", "'nan' is not a finite number");
}

#[test]
fn minus_infinity_does_not_hide_a_table_of_marbles_left() {
    let text = "position,move,q\n4,1,-inf\n4,2,0.1\n4,3,0.9\n4,4,-inf\n";
    assert_refused(text, "look like the marbles left");
}

#[test]
fn a_markdown_table_is_read() {
    for text in [
        "| position | move | weight |\n|---|:-:|--:|\n| 4 | 1 | 1/4 |\n| 4 | 2 | 3/4 |\n|5|2|1|\n",
        "position | move | weight\n--- | --- | ---\n4 | 1 | 1\n4 | 2 | 3\n5 | 2 | 1\n",
        "## Mine\n\n|| **Position** | `move` | note | weight |\n|-|-|-|-|-|\n\
         | 0 | `4` | 1 | a \\| b | 0,25 |\n| 1 | `4` | **2** | \" | 0,75 |\n| 2 | 5 | 2 | \" | 1 |\n",
    ] {
        assert_eq!(nim(text).as_deref(), Ok(MEANING), "{text:?}");
    }
    for board in ["`X...O....`", "`X   O    `", "x---o----"] {
        let text = format!("| position | move |\n|---------|---|\n| {board} | 9 |\n");
        assert_eq!(tris(&text).unwrap(), "X...O....:9*1");
    }
    assert_refused("|position|move|\n|-|-|\n|4|1|\nDone.\n", "line 4: 'Done.' is not a row");
}

#[test]
fn a_quoted_cell_may_follow_a_space_and_hold_line_ends_and_delimiters() {
    for text in [
        "position, move, weight\n4, 1, \"0,25\"\n4, 2, \"0,75\" \n5, 2, 1\n",
        "position,move,weight,note\n4,1,1,\"rare,\nbut good, at 3, 7\"\n4,2,3\n5,2,1\n",
        "position, move, note, weight\n4, 1, \"a \"\"b\"\"\nc, d\", 1\n4, 2, , 3\n5, 2, , 1\n",
        "note,position,move,weight\n\"one, two\nthree, four\",4,1,1\n,4,2,3\n,5,2,1\n",
        "position,move,\"my\nnote\",weight\n4,1,,1\n4,2,,3\n5,2,,1\n",
        "position, move, weight, note\n4, 1, 1, \"\n4, 2, 3, \"\n5, 2, 1, \"open\n",
    ] {
        assert_eq!(nim(text).as_deref(), Ok(MEANING), "{text:?}");
    }
    assert_refused("position,move,note\n4,1,\"a\nb, c\"\n6,4\n", "line 4: 4 cannot be taken");
}

#[test]
fn stray_quotes_that_swallow_rows_are_refused() {
    for text in [
        "position,move,note\n4,1,\"a\n5,2,b\n6,3,c\"\n",
        "position,move,note\n4,1,\"a\n5,2,\"b\"\n",
        "note,position,move\n\",4,1\n\",5,2\n",
        "position,note,move\n4,\"a,1\n5,b\",2\n",
    ] {
        assert_refused(text, "line 2: a quote here runs on");
    }
}

#[test]
fn numbers_of_any_spelling_in_an_unknown_column_are_refused() {
    for (first, second) in [
        ("9/10", "1/10"),
        ("9/10", ""),
        ("tensor(0.9)", "tensor(0.1)"),
        ("\"tensor([-0.9], device='cuda:0')\"", "nan"),
        ("np.float64(0.9)", "np.float64(1e-05)"),
        ("\"Fraction(9, 10)\"", "\"Fraction(1, 10)\""),
        ("[0.9]", "[0.1]"),
        ("-inf", "nan"),
        ("True", "False"),
        ("90 pct", "10 pct"),
        ("9 in 10", "1 in 10"),
        ("p=0.9", "~0.1"),
        ("¾", "¼"),
        ("0.9", "rarely"),
    ] {
        let text = format!("position,move,prob\n4,1,{first}\n5,2,always\n4,2,{second}\n");
        assert_refused(&text, "line 2: column 'prob' holds numbers");
    }
    assert_refused(",position,move\n0.9,4,1\n0.1,4,2\n", "line 2: column 1 holds numbers");
}

#[test]
fn an_unknown_column_that_cannot_choose_is_ignored_in_silence() {
    for text in [
        "position,move,prob\n4,1,1/2\n4,2,1/2\n5,2,1/1\n",
        "position,move,note\n4,1,leaves 3\n4,2,2nd best\n5,2,True\n",
        "position,move,note\n4,1,good\n4,2,nan\n5,2,\n",
        ",position,move\n7,4,1\n3,4,2\n9,5,2\n",
    ] {
        assert_eq!(nim(text).unwrap(), "4:1*1 4:2*1 5:2*1", "{text:?}");
        assert_eq!(notes(text), "", "{text:?}");
    }
}

#[test]
fn text_that_might_choose_is_ignored_with_a_note() {
    for (name, first, second) in [
        ("prob", "high", "low"),
        ("prob", "9/10", "the rest"),
        ("saved", "2026-01-05", "2026-01-06"),
        ("cell", "\"(0, 1)\"", "\"(0,2)\""),
        ("note", "9/10", "1/10"),
    ] {
        let text = format!("position,move,{name}\n4,1,{first}\n4,2,{second}\n");
        assert_eq!(nim(&text).unwrap(), "4:1*1 4:2*1");
        assert!(notes(&text).contains(&format!("column '{name}' is ignored")), "{text:?}");
    }
}

#[test]
fn a_decimal_comma_that_spills_into_an_ignored_column_is_refused() {
    for (text, number) in [
        ("position,move,weight,note\n4,1,0,9\n4,2,1\n", "0,9"),
        ("position,move,weight,note\n4,1,0,9\n4,2,0.1,rare\n", "0,9"),
        ("position,move,weight,note\n4,1,0,9\n4,2,0,1\n5,2,1,0\n", "0,9"),
        ("position,move,weight,source\n4,1,12,5%\n4,2,1,book\n", "12,5%"),
        ("position,move,q,note\n4,1,-1,5\n4,2,-1,\n", "-1,5"),
        ("position,move,value,,note\n4,1,2,5e-1\n4,2,2,,x\n", "2,5e-1"),
        ("position,move,weight,Unnamed: 3\n4,1,1,000\n4,2,3,\n", "1,000"),
        ("weight,position,move,note\n0,9,4,1\n1,4,2\n", "0,9"),
    ] {
        assert_refused(text, &format!("line 2: '{number}' looks like one"));
    }
    assert_refused("position,move,weight,\n4,1,0,9\n", "line 2: '9' is beyond the header's");
}

#[test]
fn a_column_of_numbers_beside_the_weights_is_ignored() {
    for text in [
        "position,move,weight,visits\n4,1,1,9\n4,2,3,12\n5,2,1,NA\n",
        "position,move,weight,visits\n4,1,0.25,9\n4,2,0.75,\n5,2,1,4\n",
        "position,move,weight,note\n4,1,1.0,9\n4,2,3,\n5,2,1,\n",
        "position,move,weight,note\n4,1,1,\"9\"\n4,2,3,\n5,2,1,\n",
        "weight,position,move,note\n1,4,1,7\n3,4,2,good\n1,5,2,\n",
        "position;move;weight;note\n4;1;1;9\n4;2;3;\n5;2;1;\n",
    ] {
        assert_eq!(nim(text).as_deref(), Ok(MEANING), "{text:?}");
        assert_eq!(notes(text), "", "{text:?}");
    }
    for doubtful in [
        "position,move,weight,note\n4,1,1,9\n4,2,3,12\n5,2,1,4\n",
        "position,move,weight,visits\n4,1,1,9\n4,2,3,12\n5,2,1,\n",
    ] {
        assert_eq!(nim(doubtful).as_deref(), Ok(MEANING));
        assert!(notes(doubtful).contains("line 2: '1,9' is read as two cells"));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_scale_and_the_spelling_of_weights_change_nothing(
        a in 1..1_000_000u32,
        b in 1..1_000_000u32,
        power in -300..300i32,
    ) {
        let plain = nim(format!("position,move,weight\n4,1,{a}\n4,2,{b}\n")).unwrap();
        let scaled = nim(format!("position;move;weight\n4;2;{b}0E{}\n4;1;{a},0e{power}\n", power - 1));
        prop_assert_eq!(scaled, Ok(plain));
    }

    #[test]
    fn a_damaged_file_gives_only_legal_moves_or_one_safe_line(
        edits in prop::collection::vec((0..CLEAN.len(), prop_oneof![any::<u8>(), prop::sample::select(&b"\",;.\n\re-09/| `"[..])]), 1..5),
    ) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for (index, byte) in edits {
            bytes[index] = byte;
        }
        match parse(&*nim_kit(), &bytes) {
            Err(remark) => prop_assert_eq!(safe(&remark.text), remark.text),
            Ok((table, _)) => for heap in (1..100).map(heap) {
                prop_assert!(table.choose(heap).moves().all(|taken| heap.play(taken).is_some()));
            },
        }
    }

    #[test]
    fn a_damaged_learners_file_gives_only_legal_moves_or_a_safe_message(
        text in prop::sample::select(&LEARNERS[..]),
        edits in prop::collection::vec((0..200usize, prop::sample::select(&b"\"',;:.\n\\e-0129XO/|()[]{}< \xe8\x1b"[..])), 1..4),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (index, byte) in edits {
            bytes[index % text.len()] = byte;
        }
        assert_legal_or_safe(&*tris_kit(), &bytes);
        assert_legal_or_safe(&*nim_kit(), &bytes);
    }
}

const LEARNERS: [&str; 7] = [
    r#"{"(0, 0, 0, 0, 1, 0, 0, 0, 0)": [1, 2.5, 3, 4, null, 6, 7, 8, -9]}"#,
    r#"{"('X   O    ', (0, 2))": 0.5, "('X   O    ', (2, 2))": -1}"#,
    r#"[{"state": "X...O....", "action": 8, "q": 1}]"#,
    r#"{"q": {"4": {"1": 0.5, "2": -1}, "5": {"2": np.float64(1)}}}"#,
    "state,q0,q1,q2,q3,q4,q5,q6,q7,q8\n\"[1 0 0 0 -1 0 0 0 0]\",0,1,2,3,0,5,6,7,-8\n",
    "1,0,0,0,2,0,0,0,0,8,0.5\n1,0,0,0,2,0,0,0,0,1,0.25\n",
    ",state,q_values\n0,X...O....,[0 1 2 3 0 5 6 7 8.5]\n",
];

fn assert_legal_or_safe(kit: &dyn Kit, bytes: &[u8]) {
    match parse(kit, bytes) {
        Err(remark) => assert_eq!(safe(&remark.text), remark.text),
        Ok((table, _)) => {
            for position in kit.table_positions() {
                assert!(
                    table.choose(position).moves().all(|chosen| position.play(chosen).is_some())
                );
            }
        }
    }
}

#[test]
fn what_was_guessed_can_be_given_as_options_and_reads_the_same() {
    let kit = tris_kit();
    let guessed = parse_with(&*kit, LEARNERS[0].as_bytes(), "").unwrap();
    let words = guessed.guessed.to_string();
    assert_eq!(words, "--first-mark 1 --cells 0 --numbers values");
    let told = parse_with(&*kit, LEARNERS[0].as_bytes(), &words).unwrap();
    for board in kit.table_positions() {
        assert!(told.policy.choose(board).moves().eq(guessed.policy.choose(board).moves()));
    }
    assert_eq!(
        parse_with(&*nim_kit(), CLEAN.as_bytes(), "").unwrap().guessed,
        TableOptions::default()
    );
}

#[test]
fn options_are_read_back_from_their_words() {
    let read = |words| TableOptions::read(&flags_of(words)).map(|options| options.to_string());
    let words = "--unseen=-inf --ties First --mover -1";
    assert_eq!(read(words).unwrap(), "--mover -1 --ties first --unseen -inf");
    assert!(read("--cells 2").unwrap_err().contains("write 0 or 1"));
}
