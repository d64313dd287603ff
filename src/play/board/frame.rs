//! Where everything goes on the screen, and so what a click lands on.

use std::ops::Range;

use crossterm::style::{StyledContent, Stylize};
use textwrap::core::display_width;

use crate::games::Mark;
use crate::kits::{BoardPicture, CellPicture};
use crate::play::phrases;
use crate::text::Language;

const CELL: Point = Point { x: 7, y: 3 };
const BOARD_TOP: u16 = 3;
const SMALLEST_WINDOW: Point = Point { x: 56, y: 21 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub x: u16,
    pub y: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Cell(u32),
    Yes,
    No,
}

/// What there is to show.
pub(super) struct Scene {
    pub language: Language,
    pub heading: String,
    pub score: String,
    pub board: BoardPicture,
    /// `None` once the game is over.
    pub cursor: Option<u32>,
    pub computers_last: Option<u32>,
    pub status: String,
    pub remark: String,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Frame {
    size: Point,
    pub fits: bool,
    pub texts: Vec<(Point, StyledContent<String>)>,
    /// Each with its columns and rows.
    targets: Vec<(Target, Range<u16>, Range<u16>)>,
}

impl Frame {
    pub fn new(scene: &Scene, size: Point) -> Self {
        let fits = size.x >= SMALLEST_WINDOW.x && size.y >= SMALLEST_WINDOW.y;
        let mut frame = Self { size, fits, texts: Vec::new(), targets: Vec::new() };
        let say = |phrase| scene.language.say(&phrase);
        if !fits {
            frame.centre(0..size.y, &say(phrases::window_too_small()), Stylize::stylize);
            return frame;
        }
        let below_heading = frame.centre(0..2, &scene.heading, Stylize::bold);
        frame.centre(below_heading..BOARD_TOP, &scene.score, Stylize::stylize);
        let board = board_size(&scene.board);
        frame.board(scene, board);

        let top = BOARD_TOP + board.y + 1;
        let below_status = frame.centre(top..top + 2, &scene.status, Stylize::bold);
        frame.centre(below_status..top + 5, &scene.remark, Stylize::stylize);
        if scene.cursor.is_some() {
            frame.centre(top + 5..top + 6, &say(phrases::keys()), Stylize::dim);
        } else {
            frame.offer_another_game(top + 5, scene.language);
        }
        frame
    }

    pub fn target(&self, at: Point) -> Option<Target> {
        let hit = self.targets.iter().find(|(_, xs, ys)| xs.contains(&at.x) && ys.contains(&at.y));
        hit.map(|(target, ..)| *target)
    }

    /// Wraps the text into as many of the rows as it needs, and gives the first row that is left.
    fn centre(
        &mut self,
        rows: Range<u16>,
        text: &str,
        style: fn(String) -> StyledContent<String>,
    ) -> u16 {
        let mut next = rows.start;
        for (y, line) in rows.zip(textwrap::wrap(text, usize::from(self.size.x.max(1)))) {
            let x = self.size.x.saturating_sub(display_width(&line) as u16) / 2;
            self.texts.push((Point { x, y }, style(line.into_owned())));
            next = y + 1;
        }
        next
    }

    fn board(&mut self, scene: &Scene, size: Point) {
        let (left, columns) = ((self.size.x - size.x) / 2, scene.board.columns);
        for y in 0..size.y {
            let is_between_rows = y % (CELL.y + 1) == CELL.y;
            let (fill, joint) = if is_between_rows { ("─", "┼") } else { (" ", "│") };
            let line = vec![fill.repeat(CELL.x.into()); columns].join(joint);
            self.texts.push((Point { x: left, y: BOARD_TOP + y }, line.stylize()));
        }
        for (index, cell) in scene.board.cells.iter().enumerate() {
            let (row, column) = ((index / columns) as u16, (index % columns) as u16);
            let (x, y) = (left + column * (CELL.x + 1), BOARD_TOP + row * (CELL.y + 1));
            self.targets.push((Target::Cell(cell.number), x..x + CELL.x, y..y + CELL.y));
            self.texts.push((Point { x: x + 1, y: y + 1 }, face(scene, cell)));
        }
    }

    /// Asks whether to play again, with a button for each answer.
    fn offer_another_game(&mut self, y: u16, language: Language) {
        let width = |text: &str| display_width(text) as u16;
        let question = language.say(&phrases::play_again());
        let (yes, no) = (language.say(&phrases::yes_button()), language.say(&phrases::no_button()));
        let mut x = (self.size.x - width(&format!("{question}  {yes}  {no}"))) / 2;
        self.texts.push((Point { x, y }, question.clone().bold()));
        x += width(&question) + 2;
        for (target, label) in [(Target::Yes, yes), (Target::No, no)] {
            self.targets.push((target, x..x + width(&label), y..y + 1));
            self.texts.push((Point { x, y }, label.clone().reverse()));
            x += width(&label) + 2;
        }
    }
}

/// The cells, and the lines between them.
fn board_size(board: &BoardPicture) -> Point {
    let (rows, columns) = (board.rows().len() as u16, board.columns as u16);
    Point { x: columns * (CELL.x + 1) - 1, y: rows * (CELL.y + 1) - 1 }
}

/// A cell's middle line. Signs carry each meaning too, so that none rests on colour.
fn face(scene: &Scene, cell: &CellPicture) -> StyledContent<String> {
    let symbol = cell.mark_or_number();
    let symbol = if cell.is_winning {
        format!("*{symbol}*")
    } else if scene.computers_last == Some(cell.number) {
        format!("({symbol})")
    } else {
        format!(" {symbol} ")
    };
    let is_cursor = scene.cursor == Some(cell.number);
    let text = if is_cursor { format!("[{symbol}]") } else { format!(" {symbol} ") };
    let text = match cell.mark {
        Some(Mark::X) => text.bold().dark_cyan(),
        Some(Mark::O) => text.bold().dark_yellow(),
        None if is_cursor => text.bold(),
        None => text.dim(),
    };
    if cell.is_winning { text.reverse() } else { text }
}
