//! Where everything goes on the screen, and so what a click lands on.

use std::ops::Range;

use crossterm::style::{StyledContent, Stylize};
use textwrap::core::display_width;

use super::layout::{Layout, Point, ROWS_ABOVE, ROWS_BELOW};
use crate::core::games::Mark;
use crate::kits::{BoardPicture, CellPicture};
use crate::play::phrases;
use crate::text::Language;

/// The columns of a cell's [`face`].
const FACE_WIDTH: u16 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Cell(u32),
    Yes,
    No,
    Undo,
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
        let layout = Layout::new(&scene.board, size);
        let fits = layout.fits(size);
        let mut frame = Self { size, fits, texts: Vec::new(), targets: Vec::new() };
        let say = |phrase| scene.language.say(&phrase);
        if !fits {
            frame.centre(0..size.y, &say(phrases::window_too_small()), Stylize::stylize);
            return frame;
        }
        let below_heading = frame.centre(0..2, &scene.heading, Stylize::bold);
        frame.centre(below_heading..ROWS_ABOVE, &scene.score, Stylize::stylize);
        frame.board(scene, layout);

        let below_board = ROWS_ABOVE + layout.board.y;
        let (top, last_row) = (below_board + 1, below_board + ROWS_BELOW - 1);
        let below_status = frame.centre(top..top + 2, &scene.status, Stylize::bold);
        let below_remark = if scene.cursor.is_some() {
            frame.list_keys(last_row, scene)
        } else {
            frame.offer_another_game(last_row, scene.language);
            last_row
        };
        frame.centre(below_status..below_remark, &scene.remark, Stylize::stylize);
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

    fn board(&mut self, scene: &Scene, layout: Layout) {
        let Layout { cell: size, board } = layout;
        let (left, columns) = ((self.size.x - board.x) / 2, scene.board.columns);
        for y in 0..board.y {
            let is_between_rows = y % (size.y + 1) == size.y;
            let (fill, joint) = if is_between_rows { ("─", "┼") } else { (" ", "│") };
            let line = vec![fill.repeat(size.x.into()); columns].join(joint);
            self.texts.push((Point { x: left, y: ROWS_ABOVE + y }, line.stylize()));
        }
        for (index, cell) in scene.board.cells.iter().enumerate() {
            let (row, column) = ((index / columns) as u16, (index % columns) as u16);
            let (x, y) = (left + column * (size.x + 1), ROWS_ABOVE + row * (size.y + 1));
            self.targets.push((Target::Cell(cell.number), x..x + size.x, y..y + size.y));
            let middle = Point { x: x + (size.x - FACE_WIDTH) / 2, y: y + size.y / 2 };
            self.texts.push((middle, face(scene, cell)));
        }
    }

    /// Lists the keys in row `y`, and in the row above if they need two. Gives the first row used.
    fn list_keys(&mut self, y: u16, scene: &Scene) -> u16 {
        let to_move = scene.language.say(&phrases::keys_to_move(scene.board.cells.len()));
        let others = scene.language.say(&phrases::other_keys());
        let all = format!("{to_move}  {others}");
        if display_width(&all) <= usize::from(self.size.x) {
            self.centre(y..y + 1, &all, Stylize::dim);
            return y;
        }
        self.centre(y - 1..y, &to_move, Stylize::dim);
        self.centre(y..y + 1, &others, Stylize::dim);
        y - 1
    }

    /// Asks whether to play again, with a button for each answer.
    fn offer_another_game(&mut self, y: u16, language: Language) {
        let width = |text: &str| display_width(text) as u16;
        let question = language.say(&phrases::play_again());
        let (yes, no) = (language.say(&phrases::yes_button()), language.say(&phrases::no_button()));
        let undo = language.say(&phrases::undo_button());
        let mut x =
            self.size.x.saturating_sub(width(&format!("{question}  {yes}  {no}  {undo}"))) / 2;
        self.texts.push((Point { x, y }, question.clone().bold()));
        x += width(&question) + 2;
        for (target, label) in [(Target::Yes, yes), (Target::No, no), (Target::Undo, undo)] {
            self.targets.push((target, x..x + width(&label), y..y + 1));
            self.texts.push((Point { x, y }, label.clone().reverse()));
            x += width(&label) + 2;
        }
    }
}

/// A cell's middle line. Signs carry each meaning too, so that none rests on colour.
fn face(scene: &Scene, cell: &CellPicture) -> StyledContent<String> {
    let symbol = cell.mark_or_number();
    let symbol = if cell.is_winning {
        format!("*{symbol}*")
    } else if scene.computers_last == Some(cell.number) {
        format!("({symbol})")
    } else {
        format!("{symbol:>2} ")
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
