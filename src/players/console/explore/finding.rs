//! What playing a console has shown, in one seat and one mode.

use crate::core::exact::{Fault, Mistake, Verdict, positions_with};
use crate::core::game::{Game, Move, Record, Seat, Turn};
use crate::players::{PlayerError, Transcript};

/// Moves in ascending order, each with how often it was made.
type MoveCounts = Vec<(Move, u64)>;

pub(crate) struct ConsoleFinding<G: Game> {
    pub label: String,
    pub seat: Seat,
    /// The words by which it announced a mode.
    pub mode: Option<String>,
    pub verdict: Verdict,
    /// The share of what can be tried that was tried. `None` if it was not understood.
    pub coverage: Option<f64>,
    pub games: u64,
    pub unread_games: u64,
    /// Why one of those could not be read.
    pub why_unread: Option<&'static str>,
    /// A sign that it plays by other rules.
    pub doubt: Option<String>,
    /// What was guessed, as options.
    pub read_as: Option<String>,
    /// Why it failed, if it did.
    pub error: Option<PlayerError>,
    /// The losing or illegal game, or the moves up to a crash or a hang.
    pub game: Option<Record<G>>,
    pub mistake_ply: Option<usize>,
    /// Of that game, or else of one that could not be read.
    pub transcript: Option<Transcript>,
    /// In ascending order of the positions' codes, as is `observed`.
    pub mistakes: Vec<Mistake<G>>,
    /// Its moves in each position.
    pub observed: Vec<(G::Position, MoveCounts)>,
}

impl<G: Game> ConsoleFinding<G> {
    /// The findings where no game was read. Without an error, the budget ran out first.
    pub(super) fn unjudged(
        label: &str,
        seats: &[Seat],
        error: Option<PlayerError>,
        transcript: Option<Transcript>,
    ) -> Vec<Self> {
        let finding = |&seat| Self {
            label: label.to_owned(),
            seat,
            mode: None,
            verdict: if error.is_some() { Verdict::Failed } else { Verdict::Unfinished },
            coverage: error.is_none().then_some(0.0),
            games: 0,
            unread_games: 0,
            why_unread: None,
            doubt: None,
            read_as: None,
            error: error.clone(),
            game: None,
            mistake_ply: None,
            transcript: transcript.clone(),
            mistakes: Vec::new(),
            observed: Vec::new(),
        };
        seats.iter().map(finding).collect()
    }

    pub fn is_clean(&self) -> bool {
        self.verdict == Verdict::NoLossFound
    }

    /// In how many positions it made a bad move, and in how many an illegal one.
    pub fn mistake_counts(&self) -> (u64, u64) {
        let bad = positions_with(&self.mistakes, |fault| fault != Fault::Illegal);
        (bad, positions_with(&self.mistakes, |fault| fault == Fault::Illegal))
    }

    /// The turn of the game at which it went wrong, and what it should have done there.
    pub fn fatal_mistake(&self) -> Option<(Turn<G>, &Mistake<G>)> {
        let turn = self.game.as_ref()?.turns().nth(self.mistake_ply? - 1)?;
        let mistake = self.mistakes.iter().find(|mistake| mistake.position == turn.position)?;
        Some((turn, mistake))
    }
}
