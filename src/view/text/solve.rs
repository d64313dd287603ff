//! Who wins with best play, in how many plies, and by which moves.

use super::drawing::{draw_free_cells, name_move};
use super::framing::game_and_starts;
use super::theory::nim_sum;
use crate::core::any_game::Position;
use crate::core::game::Value;
use crate::kits::Kit;
use crate::study::solve::{SolvedRow, SolvedStart, Worth};
use crate::text::grid::{Grid, Heading, left, right};
use crate::text::{bold, grouped, join, list, paragraph};

/// Up to this many starts are all listed. Of more, only [`FIRST_STARTS`] are.
const MOST_STARTS: usize = 30;
const FIRST_STARTS: usize = 10;

/// A longer list of moves is cut short.
const MOST_MOVES: usize = 12;

/// The verdict on the only start, and its board if it has one.
pub(crate) fn one_start(kit: &dyn Kit, start: &SolvedStart, by_move: bool) -> String {
    let mut text = heading(kit) + &paragraph(&verdict(kit, start));
    if start.position.ended().is_some() {
        return text;
    }
    let piles = kit.piles(start.position);
    if let Some(theory) = kit.nim_theory().filter(|_| piles.len() > 1) {
        text += &nim_sum(theory, &piles);
    } else if let Some(value) = start.worth.nim_value {
        text += &format!("Its nim-value is {}.\n", grouped(value));
    }
    let mut lists_moves = by_move;
    if let Some(board) = kit.board(start.position) {
        let mut labels = Vec::new();
        for &(chosen, worth) in &start.moves {
            labels.push((chosen, value_and_plies(worth)));
        }
        match draw_free_cells(&board, &labels) {
            Some(picture) => {
                let plies =
                    if start.worth.plies.is_some() { ", and in how many plies" } else { "" };
                text += &format!("What each free cell gives that player{plies}:\n\n");
                text += &picture;
            }
            None => lists_moves = true,
        }
    }
    if lists_moves {
        let rows: Vec<SolvedRow> = start.rows_by_move().collect();
        text += "\n";
        text += &moves(kit, &rows);
    }
    text
}

/// Of several starts, the lost ones and then a short table.
pub(crate) fn starts(kit: &dyn Kit, starts: &[SolvedStart]) -> String {
    if let [start] = starts {
        return one_start(kit, start, false);
    }
    let shown = if starts.len() <= MOST_STARTS { starts } else { &starts[..FIRST_STARTS] };
    let mut grid = Grid::new(
        [right("position")].into_iter().chain(headings(shown[0].worth)).chain([left("best moves")]),
    );
    for start in shown {
        grid.row(
            [start.position.to_string()]
                .into_iter()
                .chain(cells(start.worth))
                .chain([best_moves_in_brief(kit, start)]),
        );
    }
    let mut text = format!("{}{grid}", summary(kit, starts));
    if shown.len() < starts.len() {
        let others = grouped((starts.len() - shown.len()) as u64);
        text += &paragraph(&format!("--format csv has these rows and the other {others}."));
    }
    text
}

/// The heading, and which of several starts are lost, drawn and won.
pub(crate) fn summary(kit: &dyn Kit, starts: &[SolvedStart]) -> String {
    let with_value = |value: Value| -> Vec<Position> {
        let matching = starts.iter().filter(|start| start.worth.value == value);
        matching.map(|start| start.position).collect()
    };
    let mut clauses = Vec::new();
    for (verb, value) in [("loses", Value::Loss), ("draws", Value::Draw), ("wins", Value::Win)] {
        let positions = with_value(value);
        if positions.len() == starts.len() {
            clauses.push(format!("{verb} from all of them"));
        } else if value == Value::Win && positions.len() > 1 {
            clauses.push(format!("{verb} from the other {}", grouped(positions.len() as u64)));
        } else if !positions.is_empty() {
            let names = kit.name_starts(&positions);
            let noun =
                if names.from.is_empty() { format!("{} ", names.noun) } else { String::new() };
            clauses.push(format!("{verb} from {noun}{}", names.in_words("and")));
        }
    }
    let sentence = format!("With best play, the player to move {}.", clauses.join(", and "));
    heading(kit) + &paragraph(&sentence)
}

/// A table of moves, with what each gives the player who makes it.
pub(crate) fn moves(kit: &dyn Kit, rows: &[SolvedRow]) -> String {
    let Some(first) = rows.first() else { return String::new() };
    let mut grid =
        Grid::new([right("position"), right("move")].into_iter().chain(headings(first.worth)));
    for row in rows {
        let Some(chosen) = row.chosen else { continue };
        let position = row.start.position;
        grid.row(
            [position.to_string(), kit.spell_move(position, chosen).to_string()]
                .into_iter()
                .chain(cells(row.worth)),
        );
    }
    grid.to_string()
}

fn headings(worth: Worth) -> impl Iterator<Item = Heading> {
    [left("value"), right("plies")].into_iter().chain(worth.nim_value.map(|_| right("nim-value")))
}

fn cells(worth: Worth) -> impl Iterator<Item = String> {
    let plies = worth.plies.map_or("-".to_owned(), |plies| plies.to_string());
    [worth.value.to_string(), plies].into_iter().chain(worth.nim_value.map(grouped))
}

/// `win in 5`, or `win`.
pub(crate) fn value_and_plies(Worth { value, plies, .. }: Worth) -> String {
    plies.map_or(value.to_string(), |plies| format!("{value} in {plies}"))
}

fn heading(kit: &dyn Kit) -> String {
    paragraph(&bold(&game_and_starts(&kit.setting(kit.starts()))))
}

pub(crate) fn verdict(kit: &dyn Kit, start: &SolvedStart) -> String {
    let Worth { value, plies, .. } = start.worth;
    if start.position.ended().is_some() {
        return format!("The game is already over: a {value} for the player to move.");
    }
    let length = match plies {
        Some(1) => " in 1 ply".to_owned(),
        Some(plies) => format!(" in {} plies", grouped(plies)),
        None => String::new(),
    };
    let (verb, moves) = match value {
        Value::Win => ("wins", which_moves_keep("win", kit, start)),
        Value::Draw => ("draws", which_moves_keep("draw", kit, start)),
        Value::Loss => ("loses", "No move saves it.".to_owned()),
    };
    let player = match kit.board(start.position) {
        Some(board) => format!("the player to move, {},", board.to_move),
        None => "the player to move".to_owned(),
    };
    format!("With best play, {player} {verb}{length}. {moves}")
}

fn which_moves_keep(result: &str, kit: &dyn Kit, start: &SolvedStart) -> String {
    if let &[only] = &start.best_moves[..] {
        return format!("Only {} keeps the {result}.", name_move(kit, start.position, only));
    }
    if start.best_moves.len() == start.moves.len() {
        return format!("Every move keeps the {result}.");
    }
    format!("The moves that keep the {result} are {}.", list(first_best_moves(kit, start), "and"))
}

fn best_moves_in_brief(kit: &dyn Kit, start: &SolvedStart) -> String {
    if start.position.ended().is_some() {
        "the game is over".to_owned()
    } else if start.worth.value == Value::Loss {
        "every move loses".to_owned()
    } else {
        join(first_best_moves(kit, start), ", ")
    }
}

/// The best moves, with `7 more` in place of the end of a long list.
fn first_best_moves(kit: &dyn Kit, start: &SolvedStart) -> Vec<String> {
    let mut names = Vec::new();
    for &chosen in start.best_moves.iter().take(MOST_MOVES) {
        names.push(kit.spell_move(start.position, chosen).to_string());
    }
    if start.best_moves.len() > MOST_MOVES {
        names.push(format!("{} more", start.best_moves.len() - MOST_MOVES));
    }
    names
}
