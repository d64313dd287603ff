//! The explorer: a game and its players as data, and a script that shows them.
//!
//! Every value, move and chance is worked out here. The script only looks them up.

mod phrases;
mod player;

use std::collections::HashMap;

use askama::Template;
use serde_json::{Value as Json, json};

pub(crate) use self::player::ExploredPlayer;
use super::html::STYLE;
use super::text::framing::game_and_rules;
use crate::core::any_game::{AnyGame, Position};
use crate::core::exact::{Evaluation, Solution};
use crate::core::game::{Move, Starts};
use crate::core::text::grouped;
use crate::kits::Kit;
use crate::text::Language;

const SCRIPT: &str = include_str!("../../../templates/view/explorer.js");

const MOST_POSITIONS: usize = 20_000;
const MOST_MOVES: u64 = 250_000;

/// It goes into a page that includes [`STYLE`], as `{{ explorer|safe }}`.
#[derive(Template)]
#[template(path = "view/explorer.html")]
pub(crate) struct Explorer {
    /// JSON with no `<` in it, so that no text can end its script element.
    data: String,
}

#[derive(Template)]
#[template(path = "view/explorer_page.html")]
struct ExplorerPage {
    language: Language,
    title: String,
    /// Or why there is none.
    explorer: Result<Explorer, String>,
}

/// Every position that the explorer would hold, finished ones too. Fails if there are too many.
pub(crate) fn explored_positions(kit: &dyn Kit) -> Result<Vec<Position>, String> {
    let refusal = || {
        let (positions, moves) = (grouped(MOST_POSITIONS as u64), grouped(MOST_MOVES));
        format!(
            "these rules are too large for a page, which holds up to {positions} positions and {moves} moves; take smaller heaps, or start later in the game with --from"
        )
    };
    kit.check_small().map_err(|_| refusal())?;
    let mut positions = kit.table_positions();
    if positions.iter().map(|position| u64::from(position.legal().len())).sum::<u64>() > MOST_MOVES
    {
        return Err(refusal());
    }
    let after = Vec::from_iter(
        positions
            .iter()
            .flat_map(|position| position.legal().iter().map(|chosen| position.after(chosen))),
    );
    positions.extend(after.into_iter().chain(kit.starts().positions().iter().copied()));
    positions.sort_unstable_by_key(|position| position.code());
    positions.dedup();
    if positions.len() > MOST_POSITIONS { Err(refusal()) } else { Ok(positions) }
}

/// Lists that many positions share, each kept once.
#[derive(Default)]
struct Lists {
    all: Vec<Json>,
    indexes: HashMap<String, usize>,
}

impl Lists {
    fn index_of(&mut self, list: Json) -> usize {
        *self.indexes.entry(list.to_string()).or_insert_with(|| {
            self.all.push(list);
            self.all.len() - 1
        })
    }
}

impl Explorer {
    /// With `opens_at_loss`, it begins at the first player's losing game, unless a link says otherwise.
    pub fn new(
        kit: &dyn Kit,
        players: &[&ExploredPlayer],
        language: Language,
        opens_at_loss: bool,
    ) -> Result<Self, String> {
        let positions = explored_positions(kit)?;
        let everywhere = Starts::new(positions.iter().copied()).expect("there is a start");
        let solution = Solution::<AnyGame>::new(&everywhere).map_err(|error| error.to_string())?;
        let index_of = |position: Position| {
            positions.binary_search_by_key(&position.code(), |known| known.code()).ok()
        };
        let worth =
            |evaluation: Evaluation| json!([evaluation.value.to_string(), evaluation.plies]);

        let (mut lists, mut rows) = (Lists::default(), Vec::new());
        for &position in &positions {
            let moves = legal_moves(position);
            let evaluation = solution.evaluation(position).expect("every position is solved");
            let winning = kit
                .board(position)
                .into_iter()
                .flat_map(|board| board.cells)
                .filter(|cell| cell.is_winning);
            rows.push(json!([
                position.to_string(),
                lists.index_of(worth(evaluation)),
                lists.index_of(worth(evaluation.one_ply_earlier())),
                lists.index_of(
                    kit.spell_moves(position, &moves).iter().map(ToString::to_string).collect()
                ),
                Vec::from_iter(moves.iter().map(|&chosen| index_of(position.after(chosen)))),
                lists.index_of(winning.map(|cell| cell.number).collect()),
            ]));
        }
        let players =
            Vec::from_iter(players.iter().map(|player| player.data(kit, &positions, &mut lists)));
        let start = kit.largest_start();
        let data = json!({
            "columns": kit.board(start).map_or(0, |board| board.columns),
            "start": index_of(start),
            "startsAnywhere": start.counts_down(),
            "opensAtLoss": opens_at_loss,
            "positions": rows,
            "players": players,
            "lists": lists.all,
            "language": language.code(),
            "words": phrases::words(language),
        });
        Ok(Self { data: data.to_string().replace('<', "\\u003c") })
    }
}

/// None, once the game is over.
fn legal_moves(position: Position) -> Vec<Move> {
    if position.ended().is_some() { Vec::new() } else { position.legal().iter().collect() }
}

/// A page that holds the explorer alone, or says why it cannot.
pub(crate) fn explorer_page(
    kit: &dyn Kit,
    players: &[ExploredPlayer],
    language: Language,
) -> String {
    let explorer = Explorer::new(kit, &Vec::from_iter(players), language, false);
    let title = game_and_rules(&kit.setting(kit.starts()));
    format!("{}\n", ExplorerPage { language, title, explorer })
}
