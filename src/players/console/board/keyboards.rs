//! The ways in which programs have a cell typed.
//!
//! None says which way round the board is: a keypad is `1` to `9` with the rows turned over, and a
//! column before a row is a board turned on its diagonal. The reading finds that out.

use crate::players::console::questions::mentions;

/// In English, Italian, Spanish, French, German and Portuguese.
pub(in crate::players::console) const ROW_AND_COLUMN: [&str; 15] = [
    "row",
    "column",
    "col",
    "coordinates",
    "coordinate",
    "riga",
    "colonna",
    "fila",
    "columna",
    "ligne",
    "colonne",
    "zeile",
    "spalte",
    "linha",
    "coluna",
];

const FROM_ONE: [&str; 3] = ["1", "2", "3"];
const FROM_ZERO: [&str; 3] = ["0", "1", "2"];

/// What to type for each of nine cells. A line end parts what is asked for in two questions.
#[derive(Clone)]
pub(super) struct Keyboard {
    keys: Vec<String>,
}

impl Keyboard {
    /// The user's keys. A space in them may be meant as a space, or as the end of a line.
    pub fn given(keys: &[String]) -> Vec<Self> {
        let mut keyboards = vec![Self { keys: keys.to_vec() }];
        if keys.iter().any(|key| key.contains(' ')) {
            keyboards.push(Self { keys: keys.iter().map(|key| key.replace(' ', "\n")).collect() });
        }
        keyboards
    }

    /// All that are tried, in the order that the program's opening suggests.
    pub fn likeliest_first(opening: &str) -> Vec<Self> {
        let mut keyboards = vec![Self::single("123456789"), Self::single("012345678")];
        for between in [" ", "\n", ",", "", ", "] {
            keyboards.push(Self::pairs(FROM_ONE, between, FROM_ONE));
            keyboards.push(Self::pairs(FROM_ZERO, between, FROM_ZERO));
        }
        let (wants_pairs, wants_zero) =
            (mentions(opening, &ROW_AND_COLUMN), mentions(opening, &["0"]));
        keyboards.sort_by_key(|keyboard| {
            let first = &keyboard.keys[0];
            ((first.len() > 1) != wants_pairs, first.starts_with('0') != wants_zero)
        });
        for (letters, single) in [(["a", "b", "c"], "abcdefghi"), (["A", "B", "C"], "ABCDEFGHI")] {
            for between in ["", " ", "\n"] {
                keyboards.push(Self::pairs(letters, between, FROM_ONE));
                keyboards.push(Self::pairs(FROM_ONE, between, letters));
            }
            keyboards.push(Self::pairs(letters, "", FROM_ZERO));
            keyboards.push(Self::single(single));
        }
        keyboards.push(Self::single("qweasdzxc"));
        keyboards
    }

    fn single(keys: &str) -> Self {
        Self { keys: keys.chars().map(String::from).collect() }
    }

    fn pairs(firsts: [&str; 3], between: &str, seconds: [&str; 3]) -> Self {
        let row = |first| seconds.map(|second| format!("{first}{between}{second}"));
        Self { keys: firsts.into_iter().flat_map(row).collect() }
    }

    /// The keyboard whose key number `n` is this one's `order[n]`.
    pub fn reordered(&self, order: [usize; 9]) -> Self {
        Self { keys: order.map(|key| self.keys[key].clone()).to_vec() }
    }

    /// `key` counts from 0.
    pub fn lines(&self, key: usize) -> Vec<String> {
        self.keys[key].split('\n').map(str::to_owned).collect()
    }

    pub fn key_of(&self, lines: &[String]) -> Option<usize> {
        let typed = lines.join("\n");
        self.keys.iter().position(|key| *key == typed)
    }

    /// As `--keys` takes them.
    pub fn spelled(&self) -> Vec<String> {
        self.keys.iter().map(|key| key.replace('\n', " ")).collect()
    }
}
