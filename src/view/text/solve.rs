//! Who wins with best play, in how many plies, and by which moves.

use super::cells::draw_free_cells;
use super::titles::game_and_starts;
use crate::core::exact::Evaluation;
use crate::core::game::{Game, Value};
use crate::core::games::Mark;
use crate::kits::Kit;
use crate::study::{SolvedRow, SolvedStart};
use crate::text::grid::{Grid, left, right};
use crate::text::{bold, grouped, join, list, paragraph};

/// Up to this many starts are all listed. Of more, only [`FIRST_STARTS`] are.
const MOST_STARTS: usize = 30;
const FIRST_STARTS: usize = 10;

/// A longer list of moves is cut short.
const MOST_MOVES: usize = 12;

/// The verdict on the only start, and its board if it has one.
pub(crate) fn one_start<G: Game>(
    kit: &dyn Kit<G>,
    start: &SolvedStart<G>,
    by_move: bool,
) -> String {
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
        let rows: Vec<SolvedRow<G>> = start.rows_by_move().collect();
        text += "\n";
        text += &moves(kit, &rows);
    }
    text
}

/// The lost starts, and then a short table.
pub(crate) fn several_starts<G: Game>(kit: &dyn Kit<G>, starts: &[SolvedStart<G>]) -> String {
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
pub(crate) fn summary<G: Game>(kit: &dyn Kit<G>, starts: &[SolvedStart<G>]) -> String {
    let with_value = |value: Value| -> Vec<G::Position> {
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
            clauses.push(format!("{verb} from {} {}", names.noun, names.in_words("and")));
        }
    }
    let sentence = format!("With best play, the player to move {}.", clauses.join(", and "));
    heading(kit) + &paragraph(&sentence)
}

/// A table of moves, with what each gives the player who makes it.
pub(crate) fn moves<G: Game>(kit: &dyn Kit<G>, rows: &[SolvedRow<G>]) -> String {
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

fn heading<G: Game>(kit: &dyn Kit<G>) -> String {
    paragraph(&bold(&game_and_starts(&kit.setting(kit.starts()))))
}

fn verdict<G: Game>(kit: &dyn Kit<G>, start: &SolvedStart<G>) -> String {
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
    let player = match mark_to_move(kit, start) {
        Some(mark) => format!("the player to move, {mark},"),
        None => "the player to move".to_owned(),
    };
    format!("With best play, {player} {verb} in {length}. {moves}")
}

/// The mark that a move puts on the board, in a game that has one.
fn mark_to_move<G: Game>(kit: &dyn Kit<G>, start: &SolvedStart<G>) -> Option<Mark> {
    let &(chosen, _) = start.moves.first()?;
    let after = kit.board(G::play_unchecked(start.position, chosen))?;
    after.cells.iter().find(|cell| cell.number == chosen.number())?.mark
}

fn which_moves_keep<G: Game>(result: &str, kit: &dyn Kit<G>, start: &SolvedStart<G>) -> String {
    if let &[only] = &start.best_moves[..] {
        return format!("Only {} keeps the {result}.", kit.name_move(start.position, only));
    }
    if start.best_moves.len() == start.moves.len() {
        return format!("Every move keeps the {result}.");
    }
    format!("The moves that keep the {result} are {}.", list(first_best_moves(kit, start), "and"))
}

fn best_moves_in_brief<G: Game>(kit: &dyn Kit<G>, start: &SolvedStart<G>) -> String {
    if start.moves.is_empty() {
        "the game is over".to_owned()
    } else if start.evaluation.value == Value::Loss {
        "every move loses".to_owned()
    } else {
        join(first_best_moves(kit, start), ", ")
    }
}

/// The best moves, with `7 more` in place of the end of a long list.
fn first_best_moves<G: Game>(kit: &dyn Kit<G>, start: &SolvedStart<G>) -> Vec<String> {
    let mut names = Vec::new();
    for &chosen in start.best_moves.iter().take(MOST_MOVES) {
        names.push(kit.spell_move(start.position, chosen).to_string());
    }
    if start.best_moves.len() > MOST_MOVES {
        names.push(format!("{} more", start.best_moves.len() - MOST_MOVES));
    }
    names
}
