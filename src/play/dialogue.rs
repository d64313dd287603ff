//! Either game as lines of questions and answers, on a terminal or through a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::words::{Language, Text, yes_or_no};
use super::{Leaving, PlayError, Playable, Side, Sitting};
use crate::game::Move;
use crate::output::view::paragraph;
use crate::text::decimal::Decimal;
use crate::text::{clipped, safe};

/// The rest of a longer line is passed over.
const LONGEST_ANSWER: u64 = 1_024;

/// Plays until the person has had enough, or the input ends.
pub(crate) fn run<G: Playable>(
    mut sitting: Sitting<G>,
    language: Language,
) -> Result<Leaving, PlayError> {
    let talk = Talk { language, echo: !io::stdin().is_terminal() };
    talk.say(&[G::RULES])?;
    talk.say(&[Text::TypeForHelp, Text::Seed(sitting.seed())])?;
    while play_round(&mut sitting, &talk)?.is_some() && talk.play_again()? {
        sitting.next_round();
    }
    talk.say(&[Text::Goodbye, sitting.score_text()])?;
    Ok(Leaving::Politely)
}

/// `None` if the person left in the middle.
fn play_round<G: Playable>(sitting: &mut Sitting<G>, talk: &Talk) -> Result<Option<()>, PlayError> {
    let round = &sitting.round;
    writeln!(io::stdout())?;
    talk.say(&[
        Text::GameNumber(round.number),
        G::introduction(round.position, round.seat_of(Side::Person)),
        Text::Starts(round.starter),
    ])?;
    talk.say(&[Text::ComputerPlays(round.computer.label.clone())])?;

    let result = loop {
        let report = match (sitting.round.result(), sitting.round.to_move()) {
            (Some(result), _) => break result,
            (None, Side::Computer) => Some(sitting.computers_turn()?),
            (None, Side::Person) => persons_turn(sitting, talk)?,
        };
        let Some(report) = report else { return Ok(None) };
        talk.say(&[report])?;
    };

    let end = sitting.round.position;
    if !G::HAS_HEAPS {
        talk.show(&G::show(end))?;
    }
    talk.say(&[G::ending(end, sitting.round.to_move()), Text::Result(result)])?;
    if let Some(review) = sitting.review() {
        talk.say(&[review])?;
    }
    Ok(Some(talk.say(&[sitting.score_text()])?))
}

/// Asks until the answer is a legal move, and describes it. `None` if the person left.
fn persons_turn<G: Playable>(sitting: &mut Sitting<G>, talk: &Talk) -> io::Result<Option<Text>> {
    let position = sitting.round.position;
    talk.show(&G::show(position))?;
    while let Some(answer) = talk.ask(&G::question(position))? {
        let played = match answer.as_deref() {
            None => Err(Text::Unreadable),
            Some("?") => Err(sitting.hint()),
            Some(answer) => read_move(answer).and_then(|chosen| sitting.play(chosen)),
        };
        match played {
            Ok(report) => return Ok(Some(report)),
            Err(remark) => talk.say(&[remark])?,
        }
    }
    Ok(None)
}

fn read_move(answer: &str) -> Result<Move, Text> {
    use std::num::IntErrorKind::{Empty, NegOverflow, PosOverflow};

    answer.parse().map(Move::offered).or_else(|error| match error.kind() {
        Empty => Err(Text::NoAnswer),
        PosOverflow => Ok(Move::offered(i64::MAX)),
        NegOverflow => Ok(Move::offered(i64::MIN)),
        _ if Decimal::is_number(answer) => Err(Text::NotWhole),
        _ => Err(Text::NotANumber),
    })
}

/// A trimmed line in lower case, or `None` if it is not text.
type Answer = Option<String>;

struct Talk {
    language: Language,
    /// Whether to repeat each answer, as a terminal would have.
    echo: bool,
}

impl Talk {
    fn say(&self, sentences: &[Text]) -> io::Result<()> {
        write!(io::stdout(), "{}", paragraph(&self.language.sentences(sentences)))
    }

    fn show(&self, position: &Text) -> io::Result<()> {
        writeln!(io::stdout(), "\n{}", self.language.say(position))
    }

    fn play_again(&self) -> io::Result<bool> {
        while let Some(answer) = self.ask(&Text::PlayAgain)? {
            match answer.as_deref().and_then(yes_or_no) {
                Some(again) => return Ok(again),
                None => self.say(&[Text::YesOrNo])?,
            }
        }
        Ok(false)
    }

    /// `None` if the person quits, or the input ends or fails.
    fn ask(&self, question: &Text) -> io::Result<Option<Answer>> {
        let mut out = io::stdout();
        write!(out, "{} ", self.language.say(question))?;
        out.flush()?;
        let line = &read_line().unwrap_or_default();
        if line.is_empty() {
            return writeln!(out).map(|()| None);
        }
        if self.echo {
            writeln!(out, "{}", safe(&clipped(String::from_utf8_lossy(line).trim(), 20)))?;
        }
        let text = str::from_utf8(line).ok().map(|it| it.trim_start_matches('\u{feff}'));
        let answer = text.map(|it| it.trim().to_lowercase());
        let quits = matches!(answer.as_deref(), Some("q" | "quit" | "exit" | "esci"));
        Ok((!quits).then_some(answer))
    }
}

fn read_line() -> io::Result<Vec<u8>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    (&mut input).take(LONGEST_ANSWER).read_until(b'\n', &mut line)?;
    if line.len() as u64 == LONGEST_ANSWER && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(line)
}
