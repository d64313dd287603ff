//! `nimtris grade`. The tests that need only Rust grade a class of tables.

use std::collections::BTreeMap;
use std::fs;

use crate::support::*;

type Row = BTreeMap<String, String>;

/// A Nim table that takes this many from each heap.
fn table(take: impl Fn(u32) -> u32) -> String {
    let rows: String = (2..=100).map(|heap| format!("{heap},{}\n", take(heap))).collect();
    format!("position,move\n{rows}")
}

fn winning_take(heap: u32) -> u32 {
    heap + 1 - (1 << heap.ilog2())
}

fn sound_table() -> String {
    table(|heap| winning_take(heap).min(heap / 2))
}

fn weak_table() -> String {
    table(|_| 1)
}

fn sheet(desk: &Desk, name: &str) -> Vec<Row> {
    let text = desk.read(name);
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let header = reader.headers().unwrap().clone();
    let row = |cells: csv::StringRecord| {
        header.iter().zip(&cells).map(|(name, cell)| (name.to_owned(), cell.to_owned())).collect()
    };
    reader.records().map(|cells| row(cells.unwrap())).collect()
}

/// Some fields of each row of `grades/grades.csv`, as `a|b|c`.
pub fn grades(desk: &Desk, names: &str) -> Vec<String> {
    let cells = |row: &Row| names.split(' ').map(|name| &*row[name]).collect::<Vec<_>>().join("|");
    sheet(desk, "grades/grades.csv").iter().map(cells).collect()
}

/// The `nimtris` commands that a page shows.
#[cfg(unix)]
fn commands_in(page: &str) -> Vec<String> {
    let blocks = page.split("<pre>").skip(1).map(|rest| rest.split("</pre>").next().unwrap());
    let unescaped = |block: &str| block.replace("&#34;", "\"").replace("&#39;", "'");
    blocks.filter(|block| block.starts_with("nimtris ")).map(unescaped).collect()
}

fn small_class() -> Desk {
    let desk = Desk::new();
    desk.write("class/sound.csv", &sound_table());
    desk.write("class/weak.csv", &weak_table());
    desk
}

#[test]
fn sound_weak_cheating_and_unreadable_are_told_apart() {
    let desk = small_class();
    desk.write("class/cheat.csv", &table(winning_take));
    desk.write("class/essay.docx", "PK");
    desk.write("class/garbled.csv", "hello\n");
    desk.run("export nim smart --out class/random_when_lost.csv").exits(0);
    desk.run("grade nim class").exits(0).tells("[6/6]").shows("No score");
    assert_eq!(
        grades(&desk, "student verdict failure score rank"),
        [
            "cheat|illegal||30|4",
            "essay|failed|not-loaded||",
            "garbled|failed|not-loaded||",
            "random_when_lost|unbeatable||100|1",
            "sound|unbeatable||100|1",
            "weak|beatable||42|3",
        ]
    );
    // Taking 1 is right at 4, 8, 16, 32 and 64, of the 93 heaps at which the move matters.
    assert_eq!(grades(&desk, "best_move_rate")[5], (5.0 / 93.0).to_string());
}

#[test]
fn a_folder_is_one_student_and_junk_is_nobody() {
    let desk = small_class();
    desk.write("class/ada/work/policy.csv", &sound_table());
    desk.write("class/ada/tris.csv", "for the other game");
    desk.write("class/two/a.csv", &sound_table());
    desk.write("class/two/b.csv", &weak_table());
    for junk in ["__MACOSX/._a.csv", ".DS_Store", "__pycache__/a.pyc", "README.md", "ada/._a.csv"] {
        desk.write(&format!("class/{junk}"), "junk");
    }
    desk.run("grade nim class").exits(0).tells("README.md").shows("the player could be a.csv");
    assert_eq!(grades(&desk, "student score"), ["ada|100", "sound|100", "two|", "weak|42"]);
    assert!(grades(&desk, "file")[0].ends_with("policy.csv"));
}

#[cfg(target_os = "linux")]
#[test]
fn names_stay_text_and_come_back_from_the_roster() {
    use std::os::unix::ffi::OsStrExt;

    let desk = Desk::new();
    for name in ["<b>x", "=cmd", "Ada", "ada", "D'Angelo, Niccolò", "red\u{1b}[31m"] {
        desk.write(&format!("class/{name}.csv"), &weak_table());
    }
    let latin_1 = std::ffi::OsStr::from_bytes(b"zo\xe8.csv");
    fs::write(desk.path("class").join(latin_1), weak_table()).unwrap();
    let ran = desk.run("grade nim class").exits(0);
    assert!(!(ran.out + &ran.err).contains('\u{1b}'));
    let expected = [
        "<b>x|42|feedback/_b_x.html",
        "'=cmd|42|feedback/=cmd.html",
        "Ada|42|feedback/Ada.html",
        "ada|42|feedback/ada-2.html",
        "D'Angelo, Niccolò|42|feedback/D'Angelo, Niccolò.html",
        "red\\u{1b}[31m|42|feedback/red_u{1b}[31m.html",
        "zo\u{fffd}|42|feedback/zo\u{fffd}.html",
    ];
    assert_eq!(grades(&desk, "student score feedback"), expected);
    assert!(
        !(desk.read("grades/index.html") + &desk.read("grades/feedback/_b_x.html")).contains("<b>")
    );

    desk.run("grade nim --roster grades/roster.csv").exits(0);
    assert_eq!(grades(&desk, "student score feedback"), expected);
}

#[test]
fn a_page_shows_the_mistake_in_either_language_and_names_nobody_else() {
    let desk = small_class();
    desk.write("class/zeno.csv", &weak_table());
    desk.run("grade nim class --heaps 5").exits(0);
    let page = desk.read("grades/feedback/weak.html");
    assert!(page.contains("chooses to take 1, leaving 4"), "{page}");
    assert!(page.contains("It is better to take 2, leaving 3"));
    assert!(page.contains("class=\"game\"") && !page.contains("zeno") && !page.contains("<a "));
    assert!(
        desk.read("grades/index.html").contains("2 of 3 programs give away a game that was won")
    );

    desk.run("grade nim class --heaps 5 --lang it").exits(0);
    let page = desk.read("grades/feedback/weak.html");
    assert!(page.contains("lang=\"it\"") && page.contains("È meglio prenderne 2, lasciandone 3"));
    assert!(desk.read("grades/index.html").contains("Classifica"));
}

#[cfg(unix)]
#[test]
fn the_command_on_a_page_finds_the_fault_under_any_rules() {
    for rules in [
        "nim",
        "nim --take 1,3,4 --last wins --heaps 5..9,21",
        "nim --take 2..2 --last wins --heaps 4",
        "nim --piles 1,2,4",
        "tris",
        "tris --board 2x4 --line 3 --from X.......",
    ] {
        let desk = Desk::new();
        desk.write("class/.keep", "");
        desk.run(&format!("export {rules} random --out \"class/D'Angelo $1.csv\"")).exits(0);
        desk.run(&format!("grade {rules} class")).exits(0);
        let command = commands_in(&desk.read("grades/feedback/D'Angelo $1.html")).remove(0);
        let rows = desk.shell(&format!("cd class && {command} --format json")).rows();
        let graded = sheet(&desk, "grades/grades.csv").remove(0);
        for name in ["verdict", "rules", "heaps", "from"] {
            assert_eq!(rows[0][name].as_str().unwrap_or(""), graded[name], "{command}");
        }
    }
}

#[test]
fn a_roster_is_read_however_a_spreadsheet_saved_it() {
    let desk = small_class();
    desk.write("class/Nicolo\u{300}.csv", &sound_table());
    desk.write("class/partial.csv", "position,move\n5,2\n");
    let rows = "Nicolò;class/Nicolò.csv;\r\n;;\r\n'=x;class\\partial.csv;Table –missing random\r\n";
    let text = format!("Class 3A;;\r\nStudent;File;Read as\r\n{rows}");
    let utf_16 = format!("\u{feff}{}", text.replace(';', "\t"));
    for bytes in [
        format!("\u{feff}sep=;\r\n{text}").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        utf_16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        fs::write(desk.path("roster.csv"), bytes).unwrap();
        desk.run("grade nim --roster roster.csv").exits(0);
        assert_eq!(
            grades(&desk, "student verdict read_as"),
            ["Nicolò|unbeatable|table", "'=x|beatable|table --missing random"]
        );
    }
}

#[test]
fn a_wrong_roster_is_refused_with_its_line_before_anything_is_written() {
    let desk = small_class();
    for (rows, complaint) in [
        ("ada,class/gone.csv,", "line 2: there is no file 'class/gone.csv'"),
        ("ada,class/weak.csv,\nada,class/sound.csv,", "line 3: 'ada' already has the file"),
        ("ada,class/weak.csv,#NAME?", "line 2: the spreadsheet took read_as for a formula"),
        ("ada,class/weak.csv,console --answers 1,2", "line 2: '2' is beyond the header's columns"),
        (
            "ada,class/weak.csv,--seat third",
            "line 2: --seat: write first or second, and not 'third'",
        ),
        ("ada,class/weak.csv,\"x\nbob,class/sound.csv,", "line 2: a quote here runs on"),
        ("", "has no row"),
    ] {
        desk.write("roster.csv", &format!("student,file,read_as\n{rows}\n"));
        desk.run("grade nim --roster roster.csv").exits(2).tells(complaint);
    }
    assert!(!desk.path("grades").exists());
}

#[test]
fn results_never_go_into_a_submission_nor_count_as_one() {
    let desk = small_class();
    desk.write("class/ada/policy.csv", &sound_table());
    desk.write("class/grades/policy.csv", &sound_table());
    desk.run("grade nim class --out class").exits(2).tells("the class's own folder");
    desk.run("grade nim class --out class/ada/new").exits(2).tells("the submission of 'ada'");
    desk.run("grade nim class --out class/grades").exits(2).tells("the submission of 'grades'");
    desk.write("roster.csv", &sound_table());
    desk.run("grade nim roster.csv --out .").exits(2).tells("the submission of 'roster'");
    assert_eq!(desk.listing("class/ada"), ["policy.csv"]);

    for out in ["class/results/today", "class/results/today", "class/other", "grades"] {
        desk.run(&format!("grade nim class --out {out}")).exits(0).tells("[4/4]");
    }
}

#[test]
fn a_second_run_keeps_the_teachers_edits_and_sets_old_pages_aside() {
    let desk = small_class();
    desk.run("grade nim class").exits(0);
    desk.run("grade nim class").exits(0);
    assert_eq!(desk.listing("grades"), ["feedback", "grades.csv", "index.html", "roster.csv"]);

    let edited = desk.read("grades/roster.csv").replace("sound,", "Ada,");
    desk.write("grades/roster.csv", &edited);
    desk.write("grades/feedback/my notes.html", "mine");
    fs::remove_file(desk.path("class/weak.csv")).unwrap();
    desk.run("grade nim class").exits(0).tells("is not used, unless --roster");
    assert_eq!(desk.read("grades/roster-edited.csv"), edited);
    assert_eq!(desk.listing("grades/feedback"), ["my notes.html", "sound.html"]);
    assert_eq!(desk.listing("grades/earlier-feedback"), ["weak.html"]);
}

#[test]
fn an_edited_page_is_kept_and_an_unedited_one_is_not() {
    let desk = small_class();
    desk.run("grade nim class").exits(0);
    for (edit, kept) in [("Well done", "weak-edited.html"), ("See me", "weak-edited-2.html")] {
        desk.write("grades/feedback/weak.html", &(desk.read("grades/feedback/weak.html") + edit));
        desk.write("class/sound.csv", &weak_table());
        desk.run("grade nim class").exits(0).tells(kept);
        assert!(desk.read(&format!("grades/earlier-feedback/{kept}")).ends_with(edit));
    }
    assert_eq!(desk.listing("grades/earlier-feedback"), ["weak-edited-2.html", "weak-edited.html"]);
    assert_eq!(desk.listing("grades/feedback"), ["sound.html", "weak.html"]);
}

#[test]
fn a_temporary_folder_that_cannot_be_written_changes_no_grade() {
    let desk = small_class();
    desk.run("grade nim class").exits(0);
    let before = desk.read("grades/grades.csv");
    let mut regrade = desk.command("grade nim class");
    for variable in ["TMPDIR", "TMP"] {
        regrade.env(variable, desk.path("class/weak.csv"));
    }
    Ran::of(&mut regrade, b"").exits(2).tells("temporary folder").tells("no student's fault");
    assert_eq!(desk.read("grades/grades.csv"), before);
}

#[test]
fn a_missing_tool_is_named_in_the_row() {
    let desk = Desk::new();
    desk.write("class/a.c", "int main() {}");
    desk.write("class/b.js", "");
    desk.write("class/c.java", "class C { public static void main(String[] a) {} }");
    Ran::of(desk.command("grade nim class").env("PATH", desk.path("class")), b"").exits(0);
    for (row, tool) in grades(&desk, "failure score note").iter().zip(["cc", "node", "javac"]) {
        assert!(row.starts_with(&format!("not-loaded||it needs {tool}, which is not")), "{row}");
    }
}

const NIM_FUNCTION: &str = "\
import random
def computer_move(marbles):
    take = marbles + 1 - 2 ** (marbles.bit_length() - 1)
";

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn scripts_are_graded_in_copies_and_their_pages_repeat_the_fault() {
    let desk = Desk::new();
    let function = |rest: &str| format!("{NIM_FUNCTION}    {rest}\n");
    let sound = "return take if take <= marbles // 2 else";
    desk.write("class/crash.py", &function(&format!("assert marbles != 12\n    {sound} 1")));
    desk.write(
        "class/D'Angelo B.py",
        &function(&format!("{sound} 1").replace("// 2", "// 2 and marbles != 12")),
    );
    desk.write(
        "class/no_module.py",
        "import not_there\ndef computer_move(n): return not_there.f(n)",
    );
    desk.write("class/random.py", &function(&format!("{sound} random.randint(1, marbles // 2)")));
    desk.write(
        "class/writer/nim.py",
        &function(&format!("open('log', 'w').close()\n    {sound} 1")),
    );
    desk.run("grade nim class").exits(0);
    assert_eq!(
        grades(&desk, "student verdict failure score rank"),
        [
            "crash|failed|crashed|30|4",
            "D'Angelo B|beatable||80|3",
            "no_module|failed|not-loaded||",
            "random|no-loss-found||100|1",
            "writer|no-loss-found||100|1",
        ]
    );
    assert_eq!(desk.listing("class/writer"), ["nim.py"]);

    fs::remove_file(desk.path("class/random.py")).unwrap();
    let page = desk.read("grades/feedback/D'Angelo B.html");
    let [audit, play] = &commands_in(&page)[..] else { panic!("{page}") };
    desk.shell(&format!("cd class && {audit}")).exits(1).shows("beatable");
    let moves = page.split("make these moves: ").nth(1).unwrap().split('.').next().unwrap();
    desk.shell(&format!("cd class && printf '%s\\n' {} | {play}", moves.replace(',', "")))
        .shows("You win");
    let audit = commands_in(&desk.read("grades/feedback/crash.html")).remove(0);
    desk.shell(&format!("cd class && {audit}")).exits(3).tells("AssertionError");
}

#[test]
#[ignore = "needs Python"]
fn a_script_must_be_legal_in_all_its_modes_and_is_scored_by_its_best() {
    let desk = Desk::new();
    let smart = NIM_FUNCTION.replace("computer_move", "smart_move")
        + "    return min(take, marbles // 2)\n";
    let with_stupid = |take| format!("{smart}def stupid_move(marbles):\n    return {take}\n");
    desk.write("class/cheat.py", &with_stupid("max(1, marbles // 2 + (marbles % 13 == 0))"));
    desk.write("class/functions.py", &with_stupid("random.randint(1, marbles // 2)"));
    let parameter = NIM_FUNCTION.replace("(marbles)", "(marbles, smart)");
    desk.write(
        "class/parameter.py",
        &(parameter + "    return min(take, marbles // 2) if smart else 1\n"),
    );
    let expected =
        ["illegal|30|stupid_move", "no-loss-found|100|smart_move", "no-loss-found|100|heap, True"];
    for source in ["class", "--roster grades/roster.csv"] {
        desk.run(&format!("grade nim {source}")).exits(0);
        assert_eq!(grades(&desk, "verdict score mode"), expected);
        assert_eq!(sheet(&desk, "grades/roster.csv").len(), 6);
    }

    desk.write("wild.py", &with_stupid("random.randint(1, marbles)"));
    desk.run("grade nim wild.py").exits(0);
    assert!(["illegal", "failed"].contains(&&*grades(&desk, "verdict")[0]));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python and a C compiler"]
fn a_program_with_no_function_is_played_through_its_console() {
    let desk = Desk::new();
    desk.write("class/broken.c", "int main() { oops }");
    desk.write(
        "class/cheat/main.c",
        r#"#include <stdio.h>
        int reply(int heap);
        int main(void) {
            int heap = 20, take;
            printf("Marbles: %d\n", heap);
            while (heap > 1) {
                printf("How many? ");
                if (scanf("%d", &take) != 1) return 0;
                printf("Marbles: %d\n", heap -= take);
                if (heap == 1) break;
                take = reply(heap);
                printf("I take %d.\nMarbles: %d\n", take, heap -= take);
            }
        }"#,
    );
    desk.write("class/cheat/reply.c", "int reply(int heap) { return heap == 7 ? 4 : 1; }");
    let inline = "\
heap = 20
print('Marbles:', heap)
while heap > 1:
    heap -= int(input('How many? '))
    print('Marbles:', heap)
    if heap > 1:
        heap -= 1
        print('I take 1.')
        print('Marbles:', heap)
";
    desk.write("class/inline.py", inline);
    // It always leaves 1, 3, 7 or 15, and never says how many it took.
    let silent_cheat = "\
heap = 20
while heap > 1:
    heap -= int(input(f'{heap} marbles. How many? '))
    if heap > 1:
        heap = max(size for size in (1, 3, 7, 15) if size < heap)
";
    desk.write("class/silent_cheat.py", silent_cheat);
    desk.run("grade nim class").exits(0);
    assert!(["", "30"].contains(&&*grades(&desk, "score")[3]));
    assert_eq!(
        grades(&desk, "verdict failure read_as")[..3],
        ["failed|not-loaded|", "illegal||console", "beatable||console"]
    );
    assert!(desk.read("grades/feedback/broken.html").contains("oops"));
    assert!(desk.read("grades/feedback/cheat.html").contains("main.c reply.c -lm\n./program"));
    assert_eq!(desk.listing("class/cheat"), ["main.c", "reply.c"]);
}

/// A student's row must show one of the words that `expected.tsv` has for it.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python, Java, Node and a C compiler"]
fn each_kind_of_submission_gets_its_right_grade() {
    let desk =
        Desk::with_copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/commands/classes"), "classes");
    let (mut graded, mut wrong) = ("", Vec::new());
    let cases = desk.read("classes/expected.tsv");
    let mut cases: Vec<Vec<&str>> =
        cases.lines().skip(1).map(|case| case.split('\t').collect()).collect();
    cases.sort();
    assert!(cases.len() > 20);
    for case in cases {
        let [arguments, student, right, kind] = case[..] else { panic!("{case:?}") };
        if arguments != graded {
            desk.run(&format!("grade {arguments}")).exits(0);
            graded = arguments;
        }
        let rows = sheet(&desk, "grades/grades.csv");
        let row = rows.iter().find(|row| row["student"] == student).expect(student);
        let is_shown = |word: &str| match word {
            "none" => row["score"].is_empty(),
            "review" => !row["review"].is_empty(),
            _ => ["score", "verdict", "failure"].iter().any(|&field| row[field] == word),
        };
        if !right.split(' ').any(is_shown) {
            wrong.push(format!("{kind}: {row:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_fields_are_the_documented_ones() {
    let desk = small_class();
    desk.run("grade nim class").exits(0);
    let page = include_str!("../../docs/grade.md");
    let table = page.split("| Field of `grades.csv` |").nth(1).unwrap().split("##").next().unwrap();
    let first_cells = table.lines().filter_map(|line| line.strip_prefix("| `")?.split('|').next());
    let names =
        first_cells.flat_map(|cell| cell.split(',')).map(|name| name.trim_matches([' ', '`']));
    let mut documented: Vec<&str> = names.collect();
    documented.sort();
    assert_eq!(documented, sheet(&desk, "grades/grades.csv")[0].keys().collect::<Vec<_>>());
}
