//! Games and boards as text: boards side by side, a table with a row for each move, or a figure in
//! each free cell.

use crate::core::any_game::{AnyGame, Position};
use crate::core::exact::Fault;
use crate::core::game::{Move, Record, Turn};
use crate::core::text::clipped;
use crate::kits::{BoardPicture, CellPicture, Kit, Picture};
use crate::text::grid::{Grid, left, right};
use crate::text::{WIDTH, green_or_red, join, list, squeezed};

/// The most marbles of one heap that are drawn one by one.
const LONGEST_BAR: u32 = 30;
/// Piles that would take more columns than this are given only as numbers.
const WIDEST_PILES: u32 = 28;

/// `names` are the first mover's and the second's, and `mistake` is a ply to point at.
pub(super) fn draw_game(
    kit: &dyn Kit,
    game: &Record<AnyGame>,
    names: [&str; 2],
    mistake: Option<usize>,
) -> String {
    let Some(board) = kit.board(game.start()) else { return move_list(kit, game, names, mistake) };
    // A caption such as ` 12. X16` needs more room than ` 4. O5` and `mistake` do.
    let narrowest = if board.cells.len() > 9 { 8 } else { 7 };
    let width = (2 * board.columns + 1).max(narrowest);
    let panels: Vec<_> =
        game.turns().filter_map(|turn| panel(kit, &turn, mistake, width)).collect();
    join(panels.chunks(WIDTH / (width + 1)).map(side_by_side), "\n")
}

/// A few signs to stand over the picture of a move: `31 − 4`, `X in 5`.
pub(crate) fn caption(kit: &dyn Kit, turn: &Turn<AnyGame>) -> String {
    let (position, chosen) = (turn.position, kit.spell_move(turn.position, turn.chosen));
    match kit.picture(position) {
        Picture::Board(board) => format!("{} in {chosen}", board.to_move),
        Picture::Heap(_) | Picture::Piles(_) => format!("{position} − {chosen}"),
        Picture::None => format!("{position}: {chosen}"),
    }
}

/// The move as the subject of a sentence: `taking 4`, `cell 4`.
pub(super) fn name_move(kit: &dyn Kit, position: Position, chosen: Move) -> String {
    let noun = match kit.picture(position) {
        Picture::Board(_) => "cell",
        Picture::Heap(_) | Picture::Piles(_) => "taking",
        Picture::None => "the move",
    };
    format!("{noun} {}", kit.spell_move(position, chosen))
}

fn move_list(
    kit: &dyn Kit,
    game: &Record<AnyGame>,
    names: [&str; 2],
    mistake: Option<usize>,
) -> String {
    if game.moves().is_empty() {
        return String::new();
    }
    let start = kit.picture(game.start());
    let (noun, verb) = match start {
        Picture::Heap(_) => ("heap", "takes"),
        Picture::Piles(_) => ("piles", "takes"),
        Picture::Board(_) | Picture::None => ("position", "plays"),
    };
    let mut grid = Grid::new([
        right("ply"),
        left("player"),
        right(noun),
        right(verb),
        right("leaves"),
        left(""),
    ]);
    for turn in game.turns() {
        let after = turn.position.play(turn.chosen);
        let remark = match after {
            None => "<- illegal".to_owned(),
            Some(_) if mistake == Some(turn.ply) => "<- the mistake".to_owned(),
            Some(after) => marbles(&kit.picture(after), &start),
        };
        grid.row([
            turn.ply.to_string(),
            squeezed(names[turn.seat as usize], 16),
            turn.position.to_string(),
            kit.spell_move(turn.position, turn.chosen).to_string(),
            after.map_or("-".to_owned(), |position| position.to_string()),
            remark,
        ]);
    }
    grid.to_string()
}

/// For a heap, one `o` for each marble, or a bar to scale if the game began with too many. For piles,
/// `o|o..|ooooo`, with a dot for each marble that has gone since the start.
fn marbles(now: &Picture, at_start: &Picture) -> String {
    let row = |symbol: &str, count: u32| symbol.repeat(count as usize);
    match (now, at_start) {
        (&Picture::Heap(now), &Picture::Heap(at_start)) if at_start <= LONGEST_BAR => row("o", now),
        (&Picture::Heap(now), &Picture::Heap(at_start)) => {
            row("=", (now * LONGEST_BAR).div_ceil(at_start))
        }
        (Picture::Piles(now), Picture::Piles(at_start))
            if at_start.iter().map(|size| size + 1).sum::<u32>() <= WIDEST_PILES =>
        {
            let pile = |(&now, &at_start): (&u32, &u32)| row("o", now) + &row(".", at_start - now);
            join(now.iter().zip(at_start).map(pile), "|")
        }
        _ => String::new(),
    }
}

fn side_by_side(panels: &[Vec<String>]) -> String {
    let mut text = String::new();
    for row in 0..panels[0].len() {
        let line: String = panels.iter().map(|panel| format!(" {}", panel[row])).collect();
        if !line.trim().is_empty() {
            text += line.trim_end();
            text += "\n";
        }
    }
    text
}

/// The lines of one move: a caption, the board after it, and a word if it went wrong.
fn panel(
    kit: &dyn Kit,
    turn: &Turn<AnyGame>,
    mistake: Option<usize>,
    width: usize,
) -> Option<Vec<String>> {
    let after = turn.position.play(turn.chosen);
    let caption = format!(" {}. {}{}", turn.ply, kit.board(turn.position)?.to_move, turn.chosen);
    let mut lines = vec![format!("{:width$}", clipped(&caption, width))];
    for row in kit.board(after.unwrap_or(turn.position))?.rows() {
        lines.push(format!("{:width$}", row_with_brackets(row, turn.chosen)));
    }
    let warning = |word: &str| green_or_red(false, word) + &" ".repeat(width - word.len());
    lines.push(match after {
        None => warning("illegal"),
        Some(_) if mistake == Some(turn.ply) => warning("mistake"),
        Some(_) => " ".repeat(width),
    });
    Some(lines)
}

/// ` X[O]. `, with the newest mark in brackets.
fn row_with_brackets(row: &[CellPicture], newest: Move) -> String {
    let mut text = String::new();
    let mut after_last_cell = ' ';
    for cell in row {
        let is_newest = Move::new(cell.number) == newest;
        text.push(if is_newest { '[' } else { after_last_cell });
        text += &cell.symbol();
        after_last_cell = if is_newest { ']' } else { ' ' };
    }
    text.push(after_last_cell);
    text
}

/// The columns that a board may fill, its indent included.
const WIDEST: usize = 79;

/// Draws each move's label in its cell, or gives `None` if the board would be too wide.
pub(super) fn draw_free_cells(board: &BoardPicture, labels: &[(Move, String)]) -> Option<String> {
    let mut cells = Vec::new();
    for cell in &board.cells {
        match labels.iter().find(|(chosen, _)| chosen.number() == cell.number) {
            Some((_, label)) => cells.push(label.clone()),
            None => cells.push(cell.symbol()),
        }
    }
    let width = cells.iter().map(|cell| cell.chars().count()).max()?;
    let rule = format!("  {}\n", vec!["-".repeat(width + 2); board.columns].join("+"));
    if rule.trim_end().len() > WIDEST {
        return None;
    }

    let mut lines = Vec::new();
    for row in cells.chunks(board.columns) {
        let line = join(row.iter().map(|cell| format!(" {cell:^width$} ")), "|");
        lines.push(format!("  {}\n", line.trim_end()));
    }
    Some(lines.join(&rule))
}

/// More moves than this are not all listed.
const MOST_MOVES: usize = 9;

/// `1, 3 or 7`.
pub(crate) fn some_moves(kit: &dyn Kit, position: Position, moves: &[Move]) -> String {
    if moves.len() > MOST_MOVES && position.legal().iter().eq(moves.iter().copied()) {
        return "any move".to_owned();
    }
    let mut names = Vec::from_iter(
        moves.iter().take(MOST_MOVES).map(|&chosen| kit.spell_move(position, chosen).to_string()),
    );
    if moves.len() > MOST_MOVES {
        names.push(format!("{} more", moves.len() - MOST_MOVES));
    }
    list(names, "or")
}

/// A position with some sentences beside it. On a board, `!` is a wrong cell and `*` a better one.
pub(super) fn beside(
    kit: &dyn Kit,
    position: Position,
    wrong: &[Move],
    better: &[Move],
    sentences: &[String],
) -> String {
    let symbol = |cell: &CellPicture| match Move::new(cell.number) {
        chosen if better.contains(&chosen) => "*".to_owned(),
        chosen if wrong.contains(&chosen) && cell.mark.is_none() => "!".to_owned(),
        _ => cell.symbol(),
    };
    let picture = match kit.picture(position) {
        Picture::Board(board) => {
            board.rows().map(|row| join(row.iter().map(symbol), " ")).collect()
        }
        Picture::Heap(marbles) => vec![format!("heap {marbles:<4}")],
        Picture::Piles(_) | Picture::None => vec![position.to_string()],
    };
    let width = picture[0].len();
    let room = WIDTH.saturating_sub(width + 5).max(20);
    let lines =
        Vec::from_iter(sentences.iter().flat_map(|sentence| textwrap::wrap(sentence, room)));
    let mut text = String::new();
    for index in 0..picture.len().max(lines.len()) {
        let (left, right) = (
            picture.get(index).map_or("", String::as_str),
            lines.get(index).map_or("", |line| line),
        );
        text += format!("  {left:width$}   {right}").trim_end();
        text += "\n";
    }
    text
}

/// What a wrong move does: `turns a won position into a drawn one`.
pub(crate) fn effect(fault: Fault) -> &'static str {
    match fault {
        Fault::Illegal => "is illegal",
        Fault::WinToDraw => "turns a won position into a drawn one",
        Fault::WinToLoss => "turns a won position into a lost one",
        Fault::DrawToLoss => "turns a drawn position into a lost one",
    }
}
