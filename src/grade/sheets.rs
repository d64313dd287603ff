//! `grades.csv` and `roster.csv`.

use std::io;

use super::class::Class;
use super::grades::{Grade, Testing};
use super::results_folder::FEEDBACK;
use super::submissions::Method;
use crate::players::shown;
use crate::text::{clipped, join};
use crate::view::{Columns, Dialect, Field};

/// A spreadsheet shows little more in a cell. The student's page has the whole message.
const LONGEST_NOTE: usize = 1_000;

pub(super) fn grades(class: &Class, dialect: Dialect) -> io::Result<String> {
    let setting = class.kit.setting(class.kit.starts());
    let mut columns = Columns::<Grade>::new();
    columns.add_text("student", |grade| &grade.student);
    columns.add("file", |grade| Field::text(shown(&grade.file)));
    columns.add("read_as", |grade| grade.deciding_mode().map(|mode| Field::text(&mode.method)));
    columns.add("verdict", |grade| Field::text(grade.verdict()));
    columns.add("failure", |grade| grade.failure().map(|failure| Field::text(failure.kind)));
    columns.add("best_move_rate", |grade| grade.rate().map(|rate| rate.rate));
    columns.add("score", |grade| grade.score());
    columns.add("rank", |grade| grade.rank);
    columns.add("mode", |grade| grade.deciding_mode()?.name.as_ref().map(Field::text));
    columns.add("seats", |grade| {
        grade.deciding_mode().map(|mode| Field::text(join(&mode.seats, " ")))
    });
    columns.add("samples", |grade| match grade.deciding_mode()?.testing {
        Testing::Function { samples, .. } => samples,
        _ => None,
    });
    columns.add("coverage", |grade| grade.deciding_mode()?.coverage());
    columns.add("feedback", |grade| Field::text(format!("{FEEDBACK}/{}", grade.page)));
    columns.add("note", |grade| Field::text(note(grade)));
    columns.add_constant("game", setting.game.name);
    columns.add_constant("rules", Field::text(&setting.rules));
    columns.add_constant("heaps", Field::text(&setting.starts.field));
    columns.add_constant("from", Field::text(&setting.starts.from));
    columns.add_constant("seed", Field::text(class.setup.seed()));
    columns.add("review", |grade| grade.review().map(Field::text));
    columns.csv(&class.grades, dialect)
}

pub(super) fn roster(class: &Class, dialect: Dialect) -> io::Result<String> {
    let mut rows = Vec::new();
    for grade in &class.grades {
        rows.extend(grade.methods.iter().map(|method| (grade, method)));
    }
    let mut columns = Columns::<(&Grade, &Method)>::new();
    columns.add_text("student", |(grade, _)| &grade.student);
    columns.add("file", |(grade, _)| Field::text(shown(&grade.file)));
    columns.add("read_as", |(_, method)| Field::text(method));
    columns.add("folder", |(grade, _)| grade.folder.as_deref().map(shown).map(Field::text));
    columns.add("note", |(grade, _)| Field::text(note(grade)));
    columns.csv(&rows, dialect)
}

/// What the teacher should know, on one line.
fn note(grade: &Grade) -> String {
    let texts = grade.failure().map(|failure| &failure.message).into_iter().chain(&grade.notes);
    let lines = texts.flat_map(|text| text.lines()).filter(|line| !line.trim().is_empty());
    clipped(&join(lines.map(str::trim), " / "), LONGEST_NOTE)
}
