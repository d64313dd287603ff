//! Any game as lines of questions and answers, on a terminal or through a pipe.

mod console;

use std::io;
use std::num::IntErrorKind;

use self::console::{Answer, Console};
use super::ending::{Leaving, PlayError};
use super::phrases;
use super::session::Session;
use crate::game::{Game, Move};
use crate::kits::Side;
use crate::text::decimal::Decimal;
use crate::text::{Language, Phrase};

/// Plays until the person has had enough, or the input ends.
pub(crate) fn run<G: Game>(
    mut session: Session<G>,
    language: Language,
) -> Result<Leaving, PlayError> {
    let console = Console::new(language);
    console.say(&[session.coach().rules()])?;
    console.say(&[phrases::how_to_answer(), session.seed()])?;
    loop {
        play_round(&mut session, &console)?;
        if session.round.result().is_none() || !wants_another(&console)? {
            break;
        }
        session.next_round();
    }
    console.say(&[phrases::goodbye(), session.score()])?;
    Ok(Leaving::Politely)
}

/// Plays to the end of the game, or until the person leaves.
fn play_round<G: Game>(session: &mut Session<G>, console: &Console) -> Result<(), PlayError> {
    console.blank_line()?;
    console.say(&[session.introduction(), phrases::starts(session.round.starter)])?;
    console.say(&[session.opponent(usize::MAX)])?;

    while session.round.result().is_none() {
        let report = match session.round.to_move() {
            Side::Computer => Some(session.computers_turn()?),
            Side::Person => persons_turn(session, console)?,
        };
        let Some(report) = report else { return Ok(()) };
        console.say(&[report])?;
    }

    console.show(session.coach().show(session.position()))?;
    for phrase in [session.ending(), session.review(), Some(session.score())].into_iter().flatten()
    {
        console.say(&[phrase])?;
    }
    Ok(())
}

/// Asks until the answer is a legal move, and describes it. `None` if the person left.
fn persons_turn<G: Game>(
    session: &mut Session<G>,
    console: &Console,
) -> io::Result<Option<Phrase>> {
    let position = session.position();
    console.show(session.coach().show(position))?;
    loop {
        let remark = match console.ask(&session.coach().question(position))? {
            Answer::Quit => return Ok(None),
            Answer::Unreadable => phrases::unreadable(),
            Answer::Text(text) if text == "?" => session.hint(),
            Answer::Text(text) => match read_move(&text).and_then(|chosen| session.play(chosen)) {
                Ok(report) => return Ok(Some(report)),
                Err(refusal) => refusal,
            },
        };
        console.say(&[remark])?;
    }
}

fn read_move(text: &str) -> Result<Move, Phrase> {
    let error = match text.parse() {
        Ok(number) => return Ok(Move::offered(number)),
        Err(error) => error,
    };
    match error.kind() {
        IntErrorKind::Empty => Err(phrases::no_answer()),
        IntErrorKind::PosOverflow => Ok(Move::offered(i64::MAX)),
        IntErrorKind::NegOverflow => Ok(Move::offered(i64::MIN)),
        _ if Decimal::is_number(text) => Err(phrases::not_whole()),
        _ => Err(phrases::not_a_number()),
    }
}

fn wants_another(console: &Console) -> io::Result<bool> {
    loop {
        match console.ask(&phrases::play_again().then(" ", phrases::yes_or_no_keys()))? {
            Answer::Quit => return Ok(false),
            Answer::Unreadable => {}
            Answer::Text(text) => {
                if let Some(again) = phrases::yes_or_no(&text) {
                    return Ok(again);
                }
            }
        }
        console.say(&[phrases::answer_yes_or_no()])?;
    }
}
