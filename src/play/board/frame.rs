//! Where everything goes on the screen, and so what a click lands on.

use std::ops::Range;

use crossterm::style::{StyledContent, Stylize};
use textwrap::core::display_width;

use crate::games::{Board, Cell, Mark};
use crate::play::Language;
use crate::play::words::Text;

const CELL: Point = Point { x: 7, y: 3 };
/// Three cells and the two lines between them.
const BOARD: Point = Point { x: 3 * CELL.x + 2, y: 3 * CELL.y + 2 };
const BOARD_TOP: u16 = 3;
const SMALLEST_WINDOW: Point = Point { x: 56, y: 21 };

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub x: u16,
    pub y: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Cell(Cell),
    Yes,
    No,
}

/// What there is to show.
pub(super) struct Scene {
    pub language: Language,
    pub heading: String,
    pub score: String,
    pub board: Board,
    /// `None` once the game is over.
    pub cursor: Option<Cell>,
    pub computers_last: Option<Cell>,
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
        let say = |text| scene.language.say(&text);
        if !fits {
            frame.centre(0..size.y, &say(Text::WindowTooSmall), Stylize::stylize);
            return frame;
        }
        let below_heading = frame.centre(0..2, &scene.heading, Stylize::bold);
        frame.centre(below_heading..BOARD_TOP, &scene.score, Stylize::stylize);
        frame.board(scene);

        let top = BOARD_TOP + BOARD.y + 1;
        let below_status = frame.centre(top..top + 2, &scene.status, Stylize::bold);
        frame.centre(below_status..top + 5, &scene.remark, Stylize::stylize);
        match scene.cursor {
            Some(_) => _ = frame.centre(top + 5..top + 6, &say(Text::Keys), Stylize::dim),
            None => frame.offer(top + 5, [Text::AnotherGame, Text::Yes, Text::No].map(say)),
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

    fn board(&mut self, scene: &Scene) {
        let left = (self.size.x - BOARD.x) / 2;
        for row in 0..BOARD.y {
            let (fill, joint) =
                if row % (CELL.y + 1) == CELL.y { ("─", "┼") } else { (" ", "│") };
            let line = vec![fill.repeat(CELL.x.into()); 3].join(joint);
            self.texts.push((Point { x: left, y: BOARD_TOP + row }, line.stylize()));
        }
        for cell in Cell::ALL {
            let (row, column) = (cell.index() as u16 / 3, cell.index() as u16 % 3);
            let (x, y) = (left + column * (CELL.x + 1), BOARD_TOP + row * (CELL.y + 1));
            self.targets.push((Target::Cell(cell), x..x + CELL.x, y..y + CELL.y));
            self.texts.push((Point { x: x + 1, y: y + 1 }, face(scene, cell)));
        }
    }

    /// The question, and a button for each answer.
    fn offer(&mut self, y: u16, [question, yes, no]: [String; 3]) {
        let buttons = [(Target::Yes, format!(" {yes} ")), (Target::No, format!(" {no} "))];
        let width = |text: &str| display_width(text) as u16;
        let whole = width(&question) + buttons.iter().map(|(_, it)| 2 + width(it)).sum::<u16>();
        let mut x = (self.size.x - whole) / 2;
        self.texts.push((Point { x, y }, question.clone().bold()));
        x += width(&question) + 2;
        for (target, label) in buttons {
            self.targets.push((target, x..x + width(&label), y..y + 1));
            self.texts.push((Point { x, y }, label.clone().reverse()));
            x += width(&label) + 2;
        }
    }
}

/// A cell's middle line. Signs carry each meaning too, so that none rests on colour.
fn face(scene: &Scene, cell: Cell) -> StyledContent<String> {
    let (mark, wins) = (scene.board.mark(cell), scene.board.wins_through(cell));
    let symbol = mark.map_or(cell.to_string(), |mark| mark.to_string());
    let symbol = match () {
        () if wins => format!("*{symbol}*"),
        () if scene.computers_last == Some(cell) => format!("({symbol})"),
        () => format!(" {symbol} "),
    };
    let is_cursor = scene.cursor == Some(cell);
    let text = if is_cursor { format!("[{symbol}]") } else { format!(" {symbol} ") };
    let text = match mark {
        Some(Mark::X) => text.bold().dark_cyan(),
        Some(Mark::O) => text.bold().dark_yellow(),
        None if is_cursor => text.bold(),
        None => text.dim(),
    };
    if wins { text.reverse() } else { text }
}
