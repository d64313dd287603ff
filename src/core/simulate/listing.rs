//! The games of a run, written down many at a time with no allocation for each.

use super::forecast::graph_if_it_pays;
use super::plain::Games;
use super::run::Run;
use crate::core::dice::{BLOCK, Dice, Stream};
use crate::core::error::Error;
use crate::core::game::{Game, Move, Outcome, Record};
use crate::core::graph::{Graph, Node};
use crate::core::strategy::{Choice, Matchup};

/// Some consecutive games.
pub(crate) struct GameList<G: Game> {
    /// How many games of the run come before these.
    pub earlier: u64,
    games: Vec<Listed<G>>,
    /// Those of all the games, one after another.
    moves: Vec<Move>,
}

struct Listed<G: Game> {
    start: G::Position,
    outcome: Outcome,
    moves: std::ops::Range<usize>,
}

impl<G: Game> GameList<G> {
    pub fn new() -> Self {
        Self { earlier: 0, games: Vec::new(), moves: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// The start, the moves and the outcome of the game with this index.
    #[inline]
    pub fn game(&self, index: usize) -> (G::Position, &[Move], Outcome) {
        let Listed { start, outcome, moves } = &self.games[index];
        (*start, &self.moves[moves.clone()], *outcome)
    }

    /// Makes room for the games that come next.
    pub fn clear(&mut self) {
        self.earlier += self.games.len() as u64;
        self.games.clear();
        self.moves.clear();
    }

    pub fn push(&mut self, game: &Record<G>) {
        let first = self.moves.len();
        self.moves.extend(game.moves());
        let outcome = game.outcome().expect("a game is played to its end");
        self.games.push(Listed { start: game.start(), outcome, moves: first..self.moves.len() });
    }
}

/// Adds so many more games to a list.
pub(crate) type Lister<'a, G> = Box<dyn FnMut(&mut GameList<G>, u64) -> Result<(), Error> + 'a>;

/// It walks the matchup's graph where that is worth building, and else asks the strategies.
pub(crate) fn lister<'a, G: Game>(
    matchup: &Matchup<'a, G>,
    run: &Run,
) -> Result<Lister<'a, G>, Error> {
    let Some(graph) = graph_if_it_pays(matchup, run, run.games)? else {
        let mut games = Games::from_block(matchup, run.seed, 0);
        return Ok(Box::new(move |list, count| {
            (0..count).try_for_each(|_| games.record().map(|game| list.push(&game)))
        }));
    };
    let (starts, stream) = (matchup.starts().positions(), matchup.starts().stream(run.seed));
    let mut walker = Walker::new(graph, stream);
    Ok(Box::new(move |list, count| {
        (0..count).for_each(|_| walker.add_game(starts, list));
        Ok(())
    }))
}

struct Walker<'a, G: Game> {
    graph: Graph<'a, G>,
    /// What the walk needs of each node, in little memory.
    stops: Vec<Stop>,
    /// The move of each link, unless nodes share their links.
    moves: Vec<Move>,
    stream: Stream,
    dice: Dice,
    played: u64,
}

#[derive(Clone, Copy)]
enum Stop {
    End(Outcome),
    /// An even choice among so many links, whose moves are listed.
    Even {
        first_link: u32,
        count: u32,
    },
    /// Any other choice. The graph has it.
    Other,
}

impl<'a, G: Game> Walker<'a, G> {
    fn new(graph: Graph<'a, G>, stream: Stream) -> Self {
        let mut moves = vec![Move::new(0); if graph.counts_down { 0 } else { graph.links.len() }];
        let mut stops = Vec::new();
        for node in &graph.nodes {
            stops.push(match node {
                Node::Ended(outcome) => Stop::End(*outcome),
                Node::Decision(decision)
                    if !graph.counts_down && decision.choice.uneven().is_none() =>
                {
                    for (link, chosen) in decision.links().zip(decision.choice.clone().moves()) {
                        moves[link] = chosen;
                    }
                    Stop::Even { first_link: decision.first_link, count: decision.choice.len() }
                }
                _ => Stop::Other,
            });
        }
        Self { graph, stops, moves, stream, dice: stream.dice(0), played: 0 }
    }

    fn add_game(&mut self, starts: &[G::Position], list: &mut GameList<G>) {
        if self.played.is_multiple_of(BLOCK) {
            self.dice = self.stream.dice(self.played / BLOCK);
        }
        self.played += 1;
        let (start, first_move) = (self.dice.index(starts.len() as u32) as usize, list.moves.len());
        let mut node = self.graph.roots[start] as usize;
        let outcome = loop {
            let (link, chosen) = match self.stops[node] {
                Stop::End(outcome) => break outcome,
                Stop::Even { first_link, count } => {
                    let link = first_link + self.dice.index(count);
                    (link, self.moves[link as usize])
                }
                Stop::Other => {
                    let Node::Decision(decision) = &self.graph.nodes[node] else {
                        unreachable!("every move is legal")
                    };
                    let index = draw_index(&decision.choice, &mut self.dice);
                    (decision.first_link + index, decision.choice.nth(index))
                }
            };
            list.moves.push(chosen);
            node = self.graph.links[link as usize] as usize;
        };
        list.games.push(Listed {
            start: starts[start],
            outcome,
            moves: first_move..list.moves.len(),
        });
    }
}

#[inline]
fn draw_index(choice: &Choice, dice: &mut Dice) -> u32 {
    match choice.uneven() {
        Some(weights) => weights.index_for(dice.word()),
        None => dice.index(choice.len()),
    }
}
