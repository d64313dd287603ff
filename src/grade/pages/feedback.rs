//! One student's page. It stands alone, and names nobody else.

use super::commands::{audit_command, command_line, play_command};
use super::page::{Cell, Page, Part};
use super::phrases;
use crate::core::any_game::AnyGame;
use crate::core::exact::Verdict;
use crate::core::game::Solver;
use crate::grade::class::Class;
use crate::grade::grades::{BadGame, Grade, Mode, Testing};
use crate::grade::score::SOUND;
use crate::kits::Kit;
use crate::study::audit::CostlyMistake;
use crate::text::{Language, Phrase, join, safe};
use crate::view::explorer::Explorer;
use crate::view::html::{GamePicture, PositionPicture};

/// How much of the end of a console's game is shown.
const TRANSCRIPT_LINES: usize = 80;

pub(in crate::grade) fn feedback(class: &Class, grade: &Grade, language: Language) -> String {
    let kit = class.kit;
    let mut page = Page::new(language, &Phrase::same(grade.student.clone()));
    page.write(Part::Aside, phrases::what_was_graded(kit, &safe(&grade.name)));
    let box_class = match grade.score() {
        None => "neutral",
        Some(SOUND) => "holds",
        Some(_) => "",
    };
    let sentence = page.say(phrases::verdict_sentence(grade));
    page.add(Part::Verdict { class: box_class, sentence, score: page.say(phrases::score(grade)) });

    if grade.all_modes().len() > 1 {
        add_modes(&mut page, grade.all_modes());
    }
    let mode = grade.deciding_mode();
    if let Some(mode) = mode.filter(|mode| !mode.verdict.is_sound() && !mode.costliest.is_empty()) {
        add_costliest(&mut page, kit, &mode.costliest);
    }
    if let Some(game) = mode.and_then(|mode| mode.bad_game.as_ref()) {
        add_game(&mut page, kit, game, grade.verdict());
    }
    if let Some(failure) = grade.failure() {
        page.write(Part::Heading, phrases::the_message());
        page.add(Part::Code(failure.message.clone()));
    }
    let Some(mode) = mode else {
        page.write(Part::Paragraph, phrases::what_to_do_if_unread());
        return page.to_string();
    };
    if mode.verdict.is_sound() {
        add_missed_win(&mut page, kit, mode);
    }
    if let Some(player) = &mode.explored
        && let Ok(explorer) = Explorer::new(kit, &[player], language, true)
    {
        page.write(Part::Heading, Phrase::new("Try it yourself", "Prova tu"));
        page.add(Part::Explorer(explorer));
    }
    add_what_to_type(&mut page, class, grade, mode);
    page.write(Part::Heading, phrases::how_it_was_tested());
    page.write(Part::Paragraph, phrases::basis(mode));
    if !grade.notes.is_empty() {
        page.add(Part::Code(grade.notes.join("\n")));
    }
    page.write(Part::Aside, phrases::how_scores_are_made());
    page.to_string()
}

fn add_modes(page: &mut Page, modes: &[Mode]) {
    page.write(Part::Paragraph, phrases::modes_rule());
    let header = [phrases::mode(), phrases::verdict()].map(|name| Cell::text(page.say(name)));
    let mut rows = Vec::new();
    for mode in modes {
        let verdict = page.say(phrases::short_verdict(mode.verdict, mode.failure.as_ref(), true));
        let name = mode.name.clone().unwrap_or_else(|| page.say(phrases::not_announced()));
        rows.push(vec![Cell::text(name), Cell::verdict(verdict, mode.score())]);
    }
    page.add(Part::Table { header: header.into(), rows });
}

fn add_costliest(page: &mut Page, kit: &dyn Kit, mistakes: &[CostlyMistake]) {
    page.write(Part::Heading, phrases::what_to_mend_first());
    let mut figures = Vec::new();
    for one in mistakes {
        let mut picture = PositionPicture::new(kit, one.mistake.position);
        for wrong in one.wrong_moves() {
            picture = picture.with_moves(wrong, &one.mistake.better_moves);
        }
        figures.push((picture, page.say(phrases::costly_mistake(kit, one))));
    }
    page.add(Part::Positions(figures));
}

fn add_game(page: &mut Page, kit: &dyn Kit, game: &BadGame, verdict: Verdict) {
    page.write(Part::Heading, phrases::the_game(verdict));
    page.write(Part::Paragraph, phrases::who_begins(kit, game));
    let mut names = [phrases::program(), phrases::opponent()].map(|name| page.say(name));
    names.rotate_left(game.seat as usize);
    let picture = GamePicture::new(kit, &game.record, [&names[0], &names[1]]);
    let ply = game.mistake.as_ref().map(|(turn, _)| turn.ply);
    page.add(Part::Game(picture.with_note(ply, &page.say(phrases::mistake_note()))));

    if let Some((turn, better)) = &game.mistake {
        page.write(Part::Heading, phrases::the_mistake());
        let picture = PositionPicture::new(kit, turn.position).with_moves(turn.chosen, better);
        let caption = page.say(phrases::mistake(kit, turn, better));
        page.add(Part::Positions(vec![(picture, caption)]));
    } else if let Some(position) = game.record.last_position() {
        let caption = page.say(phrases::breaks_down_here());
        page.add(Part::Positions(vec![(PositionPicture::new(kit, position), caption)]));
    }
}

/// A player that never loses may still draw a game that it could win.
fn add_missed_win(page: &mut Page, kit: &dyn Kit, mode: &Mode) {
    let simplest = mode.wrong_moves.iter().min_by_key(|wrong| wrong.position.legal().len());
    if let Some(wrong) = simplest {
        page.write(Part::Heading, phrases::room_to_improve());
        let better = Solver::<AnyGame>::new().best_moves(wrong.position);
        let picture = PositionPicture::new(kit, wrong.position).with_moves(wrong.chosen, &better);
        let caption = page.say(phrases::missed_win(kit, wrong, &better));
        page.add(Part::Positions(vec![(picture, caption)]));
    }
}

fn add_what_to_type(page: &mut Page, class: &Class, grade: &Grade, mode: &Mode) {
    let kit = class.kit;
    page.write(Part::Heading, phrases::see_it(mode.verdict));
    if let Testing::Console { recipe, transcript, .. } = &mode.testing {
        if let Some(name) = &recipe.save_as {
            page.write(Part::Paragraph, phrases::save_as(&safe(name)));
        }
        let mut commands = vec![&recipe.compile, &recipe.run];
        commands.retain(|words| !words.is_empty());
        page.write(Part::Paragraph, phrases::start_it());
        page.add(Part::Code(join(commands.into_iter().map(|words| command_line(words)), "\n")));
        if let Some(transcript) = transcript {
            if !transcript.typed.is_empty() {
                page.write(Part::Paragraph, phrases::type_these_lines());
                let lines = transcript.typed.iter().map(|line| format!("{} ↵", safe(line)));
                page.add(Part::Code(join(lines, "   ")));
            }
            // The message of a crash already ends with the screen.
            if mode.failure.is_none() {
                page.write(Part::Paragraph, phrases::the_screen());
                page.add(Part::Code(transcript.closing_lines(TRANSCRIPT_LINES).join("\n")));
            }
        }
    }
    page.write(Part::Paragraph, phrases::audit_it(mode));
    page.add(Part::Code(audit_command(class, grade, mode)));

    if let (Testing::Function { is_steady: true, samples: None | Some(2..) }, Some(game)) =
        (&mode.testing, &mode.bad_game)
        && kit.coach().is_some_and(|coach| coach.check_playable().is_ok())
    {
        let own_turns = game.record.turns().filter(|turn| turn.seat != game.seat);
        let moves: Vec<_> =
            own_turns.map(|turn| kit.spell_move(turn.position, turn.chosen)).collect();
        page.write(Part::Paragraph, phrases::play_it(&moves));
        page.add(Part::Code(play_command(kit, grade, mode, game)));
    }
}
