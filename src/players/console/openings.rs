//! Finds the ways through the questions that a program asks before the first move.
//!
//! Wherever it waits, we first try to play. If that shows no game, it has asked a question, and each
//! answer that it seems to offer is followed in turn. No answer is preferred, so no level is chosen
//! unseen.

use super::game::ConsoleGame;
use super::options::{HEAP_ANSWER, spell_flag};
use super::program::Program;
use super::questions::{Offer, PLAYER_NAME, mentions, offers, range_in};
use super::transcript::{Stop, Transcript, last_line, prompt};
use super::{Learned, board, heap};
use crate::core::game::Seat;

/// The most places in the dialogue that are tried, and the most choices on the way to one.
const MOST_PLACES: usize = 80;
const MOST_CHOICES: usize = 6;

const LIMIT_WORDS: [&str; 9] =
    ["max", "maximum", "most", "limit", "limite", "límite", "massimo", "máximo", "maximal"];
/// Enter at such a question would choose a level unseen.
const LEVEL_WORDS: [&str; 7] =
    ["level", "difficulty", "mode", "depth", "livello", "nivel", "niveau"];

/// A way through the questions that leads to a game which can be read.
pub(super) struct Opening<'a> {
    pub program: Program<'a>,
    pub choices: Vec<Choice>,
    pub learned: Learned,
}

/// A question that has several answers, and the one that was given.
#[derive(Clone, PartialEq)]
pub(super) struct Choice {
    pub question: Question,
    pub offer: Offer,
}

#[derive(Clone)]
pub(super) struct Question {
    /// The letters of its last line.
    prompt: String,
    pub offers: Vec<Offer>,
}

/// Numbers do not count, as those of a prompt for a move change.
impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        let words = |question: &Self| {
            Vec::from_iter(question.offers.iter().map(|offer| prompt(&offer.label)))
        };
        self.prompt == other.prompt && words(self) == words(other)
    }
}

pub(super) struct Openings<'a> {
    pub found: Vec<Opening<'a>>,
    /// As flags: the choices that lead to no game against the computer which can be read.
    pub unread: Vec<String>,
    rules: &'a ConsoleGame,
    /// Those that have led to a game, and so are no prompt for a move.
    questions: Vec<Question>,
    places: usize,
}

impl<'a> Openings<'a> {
    /// The error holds the game that best shows why there is none.
    pub fn find(rules: &'a ConsoleGame, program: &Program<'a>) -> Result<Self, Box<Transcript>> {
        let mut openings =
            Self { found: Vec::new(), unread: Vec::new(), rules, questions: Vec::new(), places: 0 };
        let Err(example) = openings.follow(program.clone(), &[], &[]) else { return Ok(openings) };
        // What we took for a question for a name may have been for a number.
        if example.answers.iter().skip(program.answers.len()).any(|answer| answer == PLAYER_NAME) {
            let mut nameless = program.clone();
            nameless.gives_a_name = false;
            openings.unread.clear();
            if openings.follow(nameless, &[], &[]).is_ok() {
                return Ok(openings);
            }
        }
        Err(example)
    }

    /// Adds the openings that begin with this program's answers, and fails if there is none. `asked` are
    /// the questions that we have answered on the way.
    fn follow(
        &mut self,
        program: Program<'a>,
        choices: &[Choice],
        asked: &[Question],
    ) -> Result<(), Box<Transcript>> {
        self.places += 1;
        let waiting = program.play(program.heap_for(0), |_| None);
        let question = Question::at_end_of(&waiting.opening[waiting.last_question_at..]);
        let mut example = Box::new(waiting.clone());
        if waiting.stop != Stop::Waiting || asked.contains(&question) {
            return Err(example);
        }
        if !self.questions.contains(&question) {
            match self.learn(&program, &waiting) {
                // What it asks again in the game was a move, as where two people play.
                Ok(learned) if asks_again(&learned, asked) => return Err(example),
                Ok(learned) => {
                    self.found.push(Opening { program, choices: choices.to_vec(), learned });
                    return Ok(());
                }
                Err(game) => example = game,
            }
        }
        let is_refusal = asked.last().is_some_and(|last| last.prompt == question.prompt)
            && question.offers.is_empty();
        if is_refusal || asked.len() == MOST_CHOICES || program.pace.is_out_of_time() {
            return Err(example);
        }
        let asked = [asked, std::slice::from_ref(&question)].concat();
        let has_led_to_a_game = if question.offers.is_empty() {
            let mut programs = self.open_answers(&program, &waiting).into_iter();
            programs
                .any(|next| self.places < MOST_PLACES && self.follow(next, choices, &asked).is_ok())
        } else {
            self.follow_each_offer(&program, &waiting, choices, &asked)
        };
        if has_led_to_a_game { Ok(()) } else { Err(example) }
    }

    fn follow_each_offer(
        &mut self,
        program: &Program<'a>,
        waiting: &Transcript,
        choices: &[Choice],
        asked: &[Question],
    ) -> bool {
        let question = &asked[asked.len() - 1];
        let (mut has_led_to_a_game, mut unread) = (false, Vec::new());
        for offer in &question.offers {
            let next = answering(program, waiting, &offer.answer);
            let flag = spell_flag("--answers", &next.answers);
            let choice = Choice { question: question.clone(), offer: offer.clone() };
            if self.places >= MOST_PLACES {
                unread.push(flag);
                continue;
            }
            match self.follow(next, &[choices, &[choice]].concat(), asked) {
                Ok(()) => {
                    has_led_to_a_game = true;
                    self.questions.push(question.clone());
                }
                // It was the choice to quit.
                Err(game) if game.stop == Stop::Exited && game.exchanges.is_empty() => {}
                Err(_) => unread.push(flag),
            }
        }
        if has_led_to_a_game {
            self.unread.extend(unread);
        }
        has_led_to_a_game
    }

    /// At a question that offers nothing: the heap, the limit of the rules, or Enter.
    fn open_answers(&self, program: &Program<'a>, waiting: &Transcript) -> Vec<Program<'a>> {
        let (line, mut programs) = (last_line(&waiting.opening), Vec::new());
        if let ConsoleGame::Heap(rules) = self.rules {
            if !program.asks_for_heap() {
                let mut next = answering(program, waiting, HEAP_ANSWER);
                if let Some(range) =
                    range_in(line).filter(|range| *range.start() < rules.largest_heap)
                {
                    next.heaps.retain(|heap| range.contains(heap));
                    if next.heaps.is_empty() {
                        next.heaps = range.filter(|&heap| heap > 1).take(100).collect();
                    }
                    next.heaps.retain(|&heap| heap <= rules.largest_heap);
                }
                programs.push(next);
            }
            let most = |heap| rules.game.rules().take.from_heap(heap).iter().next_back();
            if let Some(limit) = most(rules.largest_heap)
                && most(rules.largest_heap / 2) == Some(limit)
                && mentions(line, &LIMIT_WORDS)
            {
                programs.push(answering(program, waiting, &limit.to_string()));
            }
        }
        if !mentions(line, &LEVEL_WORDS) && !line.contains(|symbol: char| symbol.is_ascii_digit()) {
            programs.push(answering(program, waiting, ""));
        }
        programs
    }

    /// Plays until the dialogue of a game is understood.
    fn learn(&self, program: &Program, waiting: &Transcript) -> Result<Learned, Box<Transcript>> {
        let ConsoleGame::Heap(rules) = self.rules else { return board::learn(program, waiting) };
        let learned = heap::learn(rules, program)?;
        // Where it was our guess that it asks for the heap, each game must begin with what we typed.
        let begins_as_typed = |game: &Transcript| {
            learned.reader.read(game).is_some_and(|read| {
                let start = rules.game.position(read.marbles);
                let opens_legally =
                    read.seat == Seat::Second || start.play(read.moves[0]).is_some();
                Some(read.marbles) == game.heap && opens_legally
            })
        };
        let is_guessed = program.asks_for_heap() && !program.options.asks_for_heap();
        if is_guessed && !learned.transcripts.iter().all(begins_as_typed) {
            return Err(Box::new(waiting.clone()));
        }
        Ok(learned)
    }
}

impl Question {
    fn at_end_of(text: &str) -> Self {
        let asks_for_a_cell = mentions(last_line(text), &board::ROW_AND_COLUMN);
        Self {
            prompt: prompt(text),
            offers: if asks_for_a_cell { Vec::new() } else { offers(text) },
        }
    }

    /// Whether it offers X and O.
    pub fn is_for_the_mark(&self) -> bool {
        let offers_mark = |mark| {
            self.offers
                .iter()
                .any(|offer| mentions(&offer.answer, &[mark]) || mentions(&offer.label, &[mark]))
        };
        self.offers.len() == 2 && offers_mark("x") && (offers_mark("o") || offers_mark("0"))
    }
}

/// The program with one more answer, which follows those of this game.
fn answering<'a>(program: &Program<'a>, waiting: &Transcript, answer: &str) -> Program<'a> {
    let mut next = program.clone();
    next.answers = [program.answers_in(waiting), vec![answer.to_owned()]].concat();
    next
}

fn asks_again(learned: &Learned, asked: &[Question]) -> bool {
    let is_asked = |question: Question| !question.offers.is_empty() && asked.contains(&question);
    learned.transcripts.iter().all(|game| {
        game.exchanges.iter().take(2).any(|exchange| is_asked(Question::at_end_of(&exchange.shown)))
    })
}
