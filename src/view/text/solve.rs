//! Who wins with best play, in how many plies, and by which moves.

use super::drawing::{draw_free_cells, name_move};
use super::framing::game_and_starts;
use crate::core::any_game::Position;
use crate::core::exact::Evaluation;
use crate::core::game::Value;
use crate::kits::Kit;
use crate::study::solve::{SolvedRow, SolvedStart};
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, grouped, join, list, paragraph};

/// Up to this many starts are all listed. Of more, only [`FIRST_STARTS`] are.
const MOST_STARTS: usize = 30;
const FIRST_STARTS: usize = 10;

/// A longer list of moves is cut short.
const MOST_MOVES: usize = 12;

/// The verdict on the only start, and its board if it has one.
pub(crate) fn one_start(kit: &dyn Kit, start: &SolvedStart, by_move: bool) -> String {
    let mut text = heading(kit) + &paragraph(&verdict(kit, start));
    if start.moves.is_empty() {
        return text;
    }
    let mut lists_moves = by_move;
    if let Some(board) = kit.board(start.position) {
        let mut labels = Vec::new();
        for &(chosen, Evaluation { value, plies }) in &start.moves {
            labels.push((chosen, format!("{value} in {plies}")));
        }
        match draw_free_cells(&board, &labels) {
            Some(picture) => {
                text += "What each free cell gives that player, and in how many plies:\n\n";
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
    let mut grid =
        Grid::new([right("position"), left("value"), right("plies"), left("best moves")]);
    for start in shown {
        grid.row([
            kit.spell_position(start.position).to_string(),
            start.evaluation.value.to_string(),
            start.evaluation.plies.to_string(),
            best_moves_in_brief(kit, start),
        ]);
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
        let matching = starts.iter().filter(|start| start.evaluation.value == value);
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
    let mut grid = Grid::new([right("position"), right("move"), left("value"), right("plies")]);
    for row in rows {
        let Some(chosen) = row.chosen else { continue };
        grid.row([
            kit.spell_position(row.start.position).to_string(),
            kit.spell_move(row.start.position, chosen).to_string(),
            row.evaluation.value.to_string(),
            row.evaluation.plies.to_string(),
        ]);
    }
    grid.to_string()
}

fn heading(kit: &dyn Kit) -> String {
    paragraph(&bold(&game_and_starts(&kit.setting(kit.starts()))))
}

fn verdict(kit: &dyn Kit, start: &SolvedStart) -> String {
    let Evaluation { value, plies } = start.evaluation;
    if start.moves.is_empty() {
        return format!("The game is already over: a {value} for the player to move.");
    }
    let length = if plies == 1 { "1 ply".to_owned() } else { format!("{} plies", grouped(plies)) };
    let (verb, moves) = match value {
        Value::Win => ("wins", which_moves_keep("win", kit, start)),
        Value::Draw => ("draws", which_moves_keep("draw", kit, start)),
        Value::Loss => ("loses", "No move saves it.".to_owned()),
    };
    let player = match kit.board(start.position) {
        Some(board) => format!("the player to move, {},", board.to_move),
        None => "the player to move".to_owned(),
    };
    format!("With best play, {player} {verb} in {length}. {moves}")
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
    if start.moves.is_empty() {
        "the game is over".to_owned()
    } else if start.evaluation.value == Value::Loss {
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
