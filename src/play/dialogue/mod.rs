//! Any game as lines of questions and answers, on a terminal or through a pipe.

mod console;

use std::io;

use self::console::{Answer, Console};
use super::phrases;
use super::session::{Leaving, PlayError, Session};
use crate::kits::Side;
use crate::text::{Language, Phrase};

/// Plays until the person has had enough, or the input ends.
pub(crate) fn run(mut session: Session, language: Language) -> Result<Leaving, PlayError> {
    let console = Console::new(language);
    console.say(&[session.coach().rules()])?;
    console.say(&[phrases::how_to_answer(), session.seed()])?;
    introduce_round(&session, &console)?;
    loop {
        play_round(&mut session, &console)?;
        if session.round.result().is_none() || !plays_on(&mut session, &console)? {
            break;
        }
    }
    console.say(&[phrases::goodbye(), session.score()])?;
    Ok(Leaving::Politely)
}

fn introduce_round(session: &Session, console: &Console) -> io::Result<()> {
    console.blank_line()?;
    console.say(&[session.introduction(), phrases::starts(session.round.starter)])?;
    console.say(&[session.opponent(usize::MAX)])
}

/// Plays to the end of the game, or until the person leaves.
fn play_round(session: &mut Session, console: &Console) -> Result<(), PlayError> {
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

/// Asks until the person moves or takes a move back, and describes that. `None` if the person left.
fn persons_turn(session: &mut Session, console: &Console) -> io::Result<Option<Phrase>> {
    let (coach, position) = (session.coach(), session.position());
    console.show(coach.show(position))?;
    loop {
        let done = match console.ask(&coach.question(position))? {
            Answer::Quit => return Ok(None),
            Answer::Unreadable => Err(phrases::unreadable()),
            Answer::Undo => session.undo(),
            Answer::Text(text) if text == "?" => Err(session.hint()),
            Answer::Text(text) => {
                coach.read_typed_move(position, &text).and_then(|chosen| session.play(chosen))
            }
        };
        match done {
            Ok(report) => return Ok(Some(report)),
            Err(remark) => console.say(&[remark])?,
        }
    }
}

/// After a game, begins the next one or goes back into this one. `false` if the person leaves.
fn plays_on(session: &mut Session, console: &Console) -> io::Result<bool> {
    let question = phrases::play_again().then(" ", phrases::yes_or_no_keys());
    loop {
        let remark = match console.ask(&question)? {
            Answer::Quit => return Ok(false),
            Answer::Unreadable => phrases::answer_yes_or_no(),
            Answer::Undo => match session.undo() {
                Ok(report) => {
                    console.say(&[report, session.score()])?;
                    return Ok(true);
                }
                Err(refusal) => refusal,
            },
            Answer::Text(text) => match phrases::yes_or_no(&text) {
                Some(true) => {
                    session.next_round();
                    introduce_round(session, console)?;
                    return Ok(true);
                }
                Some(false) => return Ok(false),
                None => phrases::answer_yes_or_no(),
            },
        };
        console.say(&[remark])?;
    }
}
