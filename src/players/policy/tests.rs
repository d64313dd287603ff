use proptest::prelude::*;

use super::*;
use crate::games::{Heap, Nim, Tris};
use crate::strategy::Strategy as _;
use crate::testing::seeded;
use crate::text::join;

/// Every row that was understood, as `position:move*weight`.
fn understood<G: Written>(
    bytes: impl AsRef<[u8]>,
    positions: &[G::Position],
) -> Result<String, String> {
    let (table, _) =
        parse::<G>(bytes.as_ref(), IllegalMoves::Refuse).map_err(|it| it.about("t.csv"))?;
    let rows = positions.iter().flat_map(|&at| {
        table.choose(at).weighted().map(move |(chosen, weight)| format!("{at}:{chosen}*{weight}"))
    });
    Ok(join(rows, " "))
}

fn nim(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    understood::<Nim>(bytes, &(1..=1_300).filter_map(Heap::new).collect::<Vec<_>>())
}

fn tris(text: &str) -> Result<String, String> {
    understood::<Tris>(text, &["X...O....".parse().unwrap()])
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
        utf16(&text, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
    ] {
        assert_eq!(nim(bytes).as_deref(), Ok(MEANING));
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
    let (_, notes) = parse::<Tris>(rows.as_bytes(), IllegalMoves::Refuse).unwrap();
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
        ("\nheap,take\n4,1\n", "line 2: 'heap,take' lacks the columns position and move"),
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
        let error = nim(text).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
    for (row, message) in [
        ("X...O....,5", "line 2: cell 5 is taken in X...O....; the free cells are 2 3 4 6 7 8 9"),
        ("XX.......,5", "line 2: board XX....... is impossible"),
        ("X...O...,9", "line 2: 'X...O...' is not a board"),
        (".........,0", "look like cells counted from 0"),
    ] {
        let error = tris(&format!("position,move\n{row}\n")).unwrap_err();
        assert!(error.contains(message), "{error}");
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
        edits in prop::collection::vec((0..CLEAN.len(), prop_oneof![any::<u8>(), prop::sample::select(&b"\",;.\n\re-09"[..])]), 1..5),
    ) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        match parse::<Nim>(&bytes, IllegalMoves::Refuse) {
            Err(remark) => prop_assert_eq!(safe(&remark.text), remark.text),
            Ok((table, _)) => for heap in (1..100).filter_map(Heap::new) {
                prop_assert!(table.choose(heap).moves().all(|it| Nim::play(heap, it).is_some()));
            },
        }
    }
}
