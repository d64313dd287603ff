//! The page for the projector: the standings, and the mistakes that the class shares.

use super::page::{Cell, Page, Part};
use super::phrases;
use crate::core::any_game::AnyGame;
use crate::core::game::Solver;
use crate::grade::class::Class;
use crate::grade::grades::{Grade, Mode};
use crate::grade::mistakes::{WrongMove, shared_mistakes};
use crate::grade::results_folder::fingerprint;
use crate::text::{Language, percent_to};
use crate::view::html::PositionPicture;

/// `others` are the texts of the files that go with it.
pub(in crate::grade) fn index(class: &Class, language: Language, others: &[&str]) -> String {
    let mut page = Page::new(language, &phrases::class_title(class.kit));
    page.fingerprints = others.iter().map(|text| fingerprint(text.as_bytes())).collect();
    page.write(Part::Paragraph, phrases::class_in_numbers(&class.grades));
    page.write(Part::Aside, phrases::rules(class.kit));

    page.write(Part::Heading, phrases::standings());
    let number = |name| Cell::number(Some(page.say(name)));
    let text = |name| Cell::text(page.say(name));
    let [rank, student, score, best_moves] = phrases::standings_columns();
    let header = vec![
        number(rank),
        text(student),
        number(score),
        text(phrases::verdict()),
        number(best_moves),
    ];
    let rows = class.standings().into_iter().map(|grade| row(&page, grade)).collect();
    page.add(Part::Table { header, rows });
    page.write(Part::Aside, phrases::how_scores_are_made());

    add_shared_mistakes(&mut page, class);
    page.to_string()
}

fn row(page: &Page, grade: &Grade) -> Vec<Cell> {
    let mut student = Cell::text(grade.student.clone());
    student.page = Some(grade.page.clone());
    let verdict = phrases::short_verdict(grade.verdict(), grade.failure(), grade.modes.is_ok());
    vec![
        Cell::number(grade.rank),
        student,
        Cell::number(grade.score()),
        Cell::verdict(page.say(verdict), grade.score()),
        Cell::number(grade.rate().map(|rate| page.say(phrases::figure(percent_to(0, rate.rate))))),
    ]
}

fn add_shared_mistakes(page: &mut Page, class: &Class) {
    // A mode that is meant to play badly makes no mistakes worth showing.
    let modes: Vec<&Mode> = class.grades.iter().filter_map(Grade::deciding_mode).collect();
    let by_student: Vec<&[WrongMove]> = modes.iter().map(|mode| &mode.wrong_moves[..]).collect();
    let shared = shared_mistakes(&by_student);

    page.write(Part::Heading, phrases::shared_mistakes());
    if shared.is_empty() {
        page.write(Part::Paragraph, phrases::no_shared_mistake());
    }
    let mut solver = Solver::<AnyGame>::new();
    for mistake in shared {
        page.write(Part::Subheading, phrases::kind_of_mistake(&mistake, modes.len()));
        let mut figures = Vec::new();
        for (wrong, students) in &mistake.examples {
            let better = solver.best_moves(wrong.position);
            let picture = PositionPicture::new(class.kit, wrong.position);
            let caption = page.say(phrases::example(class.kit, wrong, *students, &better));
            figures.push((picture.with_moves(wrong.chosen, &better), caption));
        }
        page.add(Part::Positions(figures));
    }
}
