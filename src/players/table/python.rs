//! Refusals that end in the few lines of Python that save a table in a form that can be read.
//!
//! A pickle can run any code as it is loaded, so only its owner should load it.

use super::cell::NamedCell;
use super::entries::Convention;
use super::games::TableGame;
use super::remark::Remark;
use crate::text::quoted;

/// Whatever `table` is, this writes it as JSON.
const SAVE: &str = "\
def plain(x): return {str(k): plain(v) for k, v in x.items()} if isinstance(x, dict) else x
json.dump(plain(table), open(\"converted.json\", \"w\"), default=lambda x: x.tolist())";

/// Rewrites the keys of a JSON file, or the first column of a CSV file.
const UNPACK_KEYS: &str = r#"if source.endswith(".json"):
    table = {str(position(int(n))): row for n, row in json.load(open(source)).items()}
    json.dump(table, open("converted.json", "w"))
else:
    rows = [[position(int(r[0])), *r[1:]] if r and r[0].isdigit() else r for r in csv.reader(open(source))]
    csv.writer(open("converted.csv", "w", newline="")).writerows(rows)"#;

/// Refuses the files of `pickle`, `numpy.save` and `numpy.savez`.
pub(super) fn refuse_binary(game: &dyn TableGame, bytes: &[u8]) -> Result<(), Remark> {
    let first_bytes = &bytes[..bytes.len().min(256)];
    let has = |part: &[u8]| first_bytes.windows(part.len()).any(|window| window == part);
    let is_old_pickle = [&b"(dp"[..], b"(lp", b"ccollections\n", b"}q"]
        .iter()
        .any(|start| bytes.starts_with(start));
    if is_old_pickle || matches!(bytes, [0x80, 2..=5, ..]) {
        let python = format!("table = pickle.load(open(source, \"rb\"))\n{SAVE}");
        let text = "is a pickle, which is never opened here since it can run code; if you trust it, \
                    save it as JSON with this Python";
        return Err(Remark::on_file(text).with_python("json, pickle", &python));
    }
    if bytes.starts_with(b"\x93NUMPY") && has(b"'|O'") {
        let python = format!("table = numpy.load(source, allow_pickle=True).item()\n{SAVE}");
        let text = "is a NumPy file with a pickle inside, which is never opened here since it can \
                    run code; if you trust it, save it as JSON with this Python";
        return Err(Remark::on_file(text).with_python("json, numpy", &python));
    }
    if bytes.starts_with(b"\x93NUMPY") {
        return Err(rows_without_positions(game, "numpy.load(source)"));
    }
    if bytes.starts_with(b"PK\x03\x04") && has(b".npy") {
        return Err(rows_without_positions(game, "next(iter(numpy.load(source).values()))"));
    }
    Ok(())
}

/// For a matrix in which a row's number stands for its position. `load` is Python that reads it.
pub(super) fn rows_without_positions(game: &dyn TableGame, load: &str) -> Remark {
    let python = format!(
        "{}\nrows = numpy.array({load})\n\
         table = {{position(n): row for n, row in enumerate(rows.reshape(-1, rows.shape[-1]))}}\n{SAVE}",
        unpacking(game)
    );
    let text = "holds rows of numbers, as a NumPy array does, and does not say which position each \
                is for; check this Python against your own, and save the table as JSON with it";
    Remark::on_file(text).with_python("json, numpy", &python)
}

/// Why a text is no position. If it is a number, the learner has packed the position into it.
pub(super) fn unreadable_position(game: &dyn TableGame, text: &str, line: usize) -> Remark {
    let digits = text.trim().trim_start_matches('-');
    if game.position_parts() > 1
        && !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_digit())
    {
        let python = format!("{}\n{UNPACK_KEYS}", unpacking(game));
        let text = format!(
            "{} looks like a position packed into an integer, and only its learner knows how; \
             check this Python against your own, and convert the table with it",
            quoted(text)
        );
        return Remark::on_line(line, text).with_python("csv, json, numpy", &python);
    }
    let cell = NamedCell { raw: text, name: "position", convention: Convention::Shown('.') };
    match game.read_position(&cell) {
        Err(why) => Remark::on_line(line, why),
        Ok(_) => Remark::on_line(
            line,
            format!(
                "{} has other marks than the positions before it; keep to one spelling",
                quoted(text)
            ),
        ),
    }
}

fn unpacking(game: &dyn TableGame) -> String {
    format!("def position(number): return {}", game.python_to_unpack())
}

pub(super) fn values_of_positions(position: &str, line: usize) -> Remark {
    let text = format!(
        "{} has one number and no move, so the table values positions; if its player moves to the \
         position with the highest, give --numbers afterstates, and else write its choice as a \
         function and give its script",
        quoted(position)
    );
    Remark::on_line(line, text)
}
