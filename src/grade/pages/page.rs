//! A page as a list of parts, in one language. The template escapes every text.

use askama::Template;

use crate::grade::results_folder::{FEEDBACK, GENERATOR};
use crate::grade::score::SOUND;
use crate::text::{Language, Phrase};
use crate::view::explorer::Explorer;
use crate::view::html::{GamePicture, PositionPicture, STYLE};

#[derive(Template)]
#[template(path = "grade/page.html")]
pub(super) struct Page {
    language: Language,
    title: String,
    /// Of the files that were written with it.
    pub fingerprints: Vec<String>,
    parts: Vec<Part>,
}

pub(super) enum Part {
    Heading(String),
    Subheading(String),
    Paragraph(String),
    /// A paragraph of less weight.
    Aside(String),
    Code(String),
    Verdict {
        class: &'static str,
        sentence: String,
        score: String,
    },
    Game(GamePicture),
    Explorer(Explorer),
    /// Each with its caption.
    Positions(Vec<(PositionPicture, String)>),
    Table {
        header: Vec<Cell>,
        rows: Vec<Vec<Cell>>,
    },
}

pub(super) struct Cell {
    text: String,
    /// Its class in the style sheet.
    class: &'static str,
    /// The student's page that it links to.
    pub page: Option<String>,
}

impl Page {
    pub fn new(language: Language, title: &Phrase) -> Self {
        Self { language, title: language.say(title), fingerprints: Vec::new(), parts: Vec::new() }
    }

    pub fn say(&self, phrase: Phrase) -> String {
        self.language.say(&phrase)
    }

    pub fn add(&mut self, part: Part) {
        self.parts.push(part);
    }

    /// Adds a part that is one text, such as `Part::Heading`.
    pub fn write(&mut self, part: fn(String) -> Part, phrase: Phrase) {
        self.add(part(self.say(phrase)));
    }
}

impl Cell {
    pub fn text(text: String) -> Self {
        Self { text, class: "label", page: None }
    }

    /// A dash stands for no number.
    pub fn number(number: Option<impl ToString>) -> Self {
        let text = number.map_or("–".to_owned(), |number| number.to_string());
        Self { text, class: "number", page: None }
    }

    /// Without a score, it is neither good nor bad.
    pub fn verdict(text: String, score: Option<u32>) -> Self {
        let class = match score {
            None => "soft",
            Some(SOUND) => "verdict clean",
            Some(_) => "verdict",
        };
        Self { text, class, page: None }
    }
}
