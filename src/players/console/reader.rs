//! Finds the moves of a game in its transcript.

use super::transcript::{Stop, Transcript};
use crate::core::game::{Game, Move, Seat, Value};

/// One program's way of showing a game and of taking moves.
pub(crate) trait Reader: Send + Sync {
    /// `None` if it cannot even tell how the game began.
    fn read(&self, transcript: &Transcript) -> Option<ReadGame>;

    /// The lines to type for a move.
    fn keys(&self, chosen: Move) -> Vec<String>;

    /// Corrects itself by all the games so far.
    fn revise(&mut self, _transcripts: &[Transcript]) {}

    /// What was guessed, as options.
    fn read_as(&self) -> Option<String> {
        None
    }

    /// Signs that the program plays by other rules than those given.
    fn other_rules(&self, _games: &[&ReadGame]) -> Option<OtherRules> {
        None
    }
}

pub(crate) struct OtherRules {
    /// What was seen, and which flag would fit it.
    pub advice: String,
    /// Whether a verdict under the given rules could be unjust.
    pub forbids_verdict: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadGame {
    /// The heap at the start, in Nim.
    pub marbles: u32,
    /// The program's seat.
    pub seat: Seat,
    /// Both players' moves. The last may be an illegal one of the program's.
    pub moves: Vec<Move>,
    pub end: End,
}

/// Why a [`ReadGame`] has no more moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    OurTurn,
    /// The rules say so, or the program moved illegally.
    Over,
    /// The program ended the game without showing its move, and is credited with the one that wins
    /// or draws.
    OverUnseen,
    /// It crashed or hung.
    BrokeDown,
    /// The output cannot be followed, for this reason.
    Unread(&'static str),
    /// By us: the budget ran out, or a guess was no legal move.
    CutShort,
}

/// What the program's output says of its answer to our move.
pub(super) enum Reply {
    Moved(Move),
    NotShown,
    /// None is shown, and a new game has begun.
    NextGame,
    /// With the reason.
    Unclear(&'static str),
}

/// Follows a game from its start, where the program may have made the `opening` move.
///
/// `our_move` reads what was typed. `reply` is given an exchange's index, and the positions before
/// and after our move.
pub(super) fn follow<G: Game>(
    transcript: &Transcript,
    start: G::Position,
    opening: Option<Move>,
    our_move: impl Fn(&[String]) -> Option<Move>,
    reply: impl Fn(usize, G::Position, G::Position) -> Reply,
) -> (Vec<Move>, End) {
    let mut moves = Vec::from_iter(opening);
    let Some(mut position) = opening.map_or(Some(start), |chosen| G::play(start, chosen)) else {
        return (moves, End::Over);
    };
    let mut stop = if transcript.exchanges.is_empty() { &transcript.stop } else { &Stop::Waiting };
    for (index, exchange) in transcript.exchanges.iter().enumerate() {
        if G::ended(position).is_some() {
            break;
        }
        let Some(ours) = our_move(&exchange.typed) else { return (moves, End::CutShort) };
        let Some(left) = G::play(position, ours) else { return (moves, End::CutShort) };
        moves.push(ours);
        stop = transcript.stop_after(index);
        match reply(index, position, left) {
            Reply::Unclear(why) => return (moves, cut_off_by(stop).unwrap_or(End::Unread(why))),
            _ if G::ended(left).is_some() => position = left,
            Reply::Moved(theirs) => {
                moves.push(theirs);
                let Some(next) = G::play(left, theirs) else { return (moves, End::Over) };
                position = next;
            }
            unseen @ (Reply::NotShown | Reply::NextGame) => {
                if let Some(end) = cut_off_by(stop) {
                    return (moves, end);
                }
                let has_ended = matches!(unseen, Reply::NextGame)
                    || *stop == Stop::Exited
                    || !transcript.repeats_prompt(index);
                let Some(last) = finishing_move::<G>(left).filter(|_| has_ended) else {
                    return (moves, End::Unread("no answer to our last move could be seen"));
                };
                moves.push(last);
                return (moves, End::OverUnseen);
            }
        }
    }
    (moves, end_at::<G>(position, stop))
}

/// How a game stands when all of its moves have been read.
fn end_at<G: Game>(position: G::Position, stop: &Stop) -> End {
    if G::ended(position).is_some() {
        // Sleeping on after the game is a way to keep a window open.
        let has_broken_down = stop.is_breakdown() && *stop != Stop::Sleeping;
        return if has_broken_down { End::BrokeDown } else { End::Over };
    }
    match cut_off_by(stop) {
        Some(end) => end,
        None if *stop == Stop::Exited => End::Unread("it quit while the game was still open"),
        None => End::OurTurn,
    }
}

fn cut_off_by(stop: &Stop) -> Option<End> {
    match stop {
        Stop::Waiting | Stop::Exited => None,
        Stop::OutOfTime | Stop::NotStarted(_) => Some(End::CutShort),
        _ => Some(End::BrokeDown),
    }
}

/// A move that ends the game at once, and does not lose it.
fn finishing_move<G: Game>(position: G::Position) -> Option<Move> {
    G::legal(position).iter().find(|&chosen| {
        G::ended(G::play_unchecked(position, chosen)).is_some_and(|value| value != Value::Win)
    })
}
