//! The audit of a strategy in a ranked game.

use super::layers::{START, seat_in};
use super::reach::{Node, Reach, Search};
use super::solution::RankedSolution;
use crate::core::error::Error;
use crate::core::exact::audit::{
    Audit, Fault, Listing, MissedWin, Mistake, MistakeCounts, Verdict, mistake_in,
};
use crate::core::exact::chance::Chance;
use crate::core::exact::faced::Choices;
use crate::core::exact::progress::Progress;
use crate::core::exact::search::against_anyone;
use crate::core::exact::solution::Evaluation;
use crate::core::game::{Game, Outcome, Place, Record, Seat, Starts, Value};
use crate::core::strategy::Strategy;

/// What every part of one audit needs.
struct Inspection<'a, G: Game> {
    solution: &'a RankedSolution<G>,
    reach: Reach<'a, G>,
    seat: Seat,
    progress: Progress<'a>,
}

pub(in crate::core::exact) fn audit<G: Game>(
    solution: &RankedSolution<G>,
    strategy: &dyn Strategy<G>,
    seat: Seat,
    listing: Listing,
    progress: Progress,
) -> Result<Audit<G>, Error> {
    let layers = &solution.layers;
    layers.announce(5, progress)?;
    let starts = Starts::one(layers.position(START));
    let matchup = against_anyone(strategy, seat, &starts);
    let reach = Reach::with_illegal_moves(layers, &matchup, progress)?;
    let inspection = Inspection { solution, reach, seat, progress };

    let best_play = Outcome::of(Seat::First, solution.evaluation_at(START).value);
    let is_lost = best_play == inspection.loss();
    let worst_case_loss = Chance::rounded(inspection.worst_case_loss()?);
    let (verdict, losing_game) = if inspection.reach.has_any(Node::has_illegal_move) {
        (Verdict::Illegal, inspection.shortest_game_to_illegal_move()?)
    } else if worst_case_loss.rate() > 0.0
        && let Some(game) = inspection.shortest_needless_loss()?
    {
        (Verdict::Beatable, Some(game))
    } else {
        (Verdict::Unbeatable, None)
    };
    let fatal = losing_game.as_ref().and_then(|game| inspection.fatal_mistake(game));
    let (mistake_ply, fatal_mistake) = fatal.unzip();

    let (missed_wins, missed_win) = inspection.missed_wins()?;
    let (mistakes, counts) = match listing {
        Listing::EveryMistake => {
            let mistakes = inspection.every_mistake()?;
            let counts = MistakeCounts::of(&mistakes, missed_wins);
            (mistakes, counts)
        }
        Listing::FatalMistake => {
            (Vec::from_iter(fatal_mistake), inspection.count_mistakes(missed_wins)?)
        }
    };
    let avoidable_loss = if is_lost { None } else { Some(worst_case_loss.clone()) };
    Ok(Audit {
        verdict,
        losing_game,
        mistake_ply,
        mistakes,
        worst_case_loss,
        avoidable_loss,
        counts,
        missed_win,
        choices: Choices::default(),
    })
}

impl<G: Game> Inspection<'_, G> {
    fn loss(&self) -> Outcome {
        Outcome::of(self.seat, Value::Loss)
    }

    fn worst_case_loss(&self) -> Result<f64, Error> {
        let (reach, loss) = (&self.reach, self.loss());
        let chance_at = |place: Place, next: &[[f64; 1]]| match reach.node(place) {
            Node::Decision(decision) if seat_in(place.layer) == self.seat => {
                reach.means(place, decision, next)
            }
            Node::Decision(decision) => {
                let replies = reach.successors(place, decision);
                [replies.ranks().iter().map(|&rank| next[rank][0]).fold(0.0, f64::max)]
            }
            Node::Ended(outcome) if outcome == loss => [1.0],
            _ => [0.0],
        };
        let [chance] = reach.layers.work_back_to(0, self.progress, chance_at)?[0];
        Ok(chance)
    }

    /// A shortest lost game in which it had a position that was not lost.
    fn shortest_needless_loss(&self) -> Result<Option<Record<G>>, Error> {
        let loss = Node::Ended(self.loss());
        let to_loss = Search::new(&self.reach, |node| node == loss, self.progress)?;
        let is_not_lost = |place: Place| {
            let value = self.solution.evaluation_at(place).value;
            Outcome::of(seat_in(place.layer), value) != self.loss()
        };

        let (mut moves, mut place) = (Vec::new(), START);
        if !is_not_lost(START) {
            self.reach.layers.announce(1, self.progress)?;
            let search = to_loss.through(is_not_lost, self.progress)?;
            let Some(waypoint) = search.descend(START, is_not_lost, &mut moves) else {
                return Ok(None);
            };
            place = waypoint;
        }
        let end = to_loss.descend(place, |_| false, &mut moves);
        Ok(end.map(|_| Record::new(self.reach.layers.position(START), moves)))
    }

    fn shortest_game_to_illegal_move(&self) -> Result<Option<Record<G>>, Error> {
        let search = Search::new(&self.reach, Node::has_illegal_move, self.progress)?;
        let mut moves = Vec::new();
        let Some(place) = search.descend(START, |_| false, &mut moves) else { return Ok(None) };
        moves.extend(self.reach.illegal_move(place));
        Ok(Some(Record::new(self.reach.layers.position(START), moves)))
    }

    /// The last ply at which it moved illegally or into a loss, and the mistake that it made there.
    fn fatal_mistake(&self, game: &Record<G>) -> Option<(usize, Mistake<G>)> {
        let mut last_fatal = None;
        for turn in game.turns().filter(|turn| turn.seat == self.seat) {
            let place = self.reach.layers.place(turn.position)?;
            let Some(mistake) = self.mistake_at(place) else { continue };
            let is_fatal = |&(wrong, fault): &_| wrong == turn.chosen && fault != Fault::WinToDraw;
            if mistake.wrong_moves.iter().any(is_fatal) {
                last_fatal = Some((turn.ply, mistake));
            }
        }
        last_fatal
    }

    /// Whether it can make a legal move here that lowers its game value.
    fn has_bad_move(&self, place: Place) -> bool {
        match self.reach.node(place) {
            Node::Decision(decision) if seat_in(place.layer) == self.seat => {
                !decision.legal_moves.is_within(self.solution.best_moves_at(place))
            }
            _ => false,
        }
    }

    fn mistake_at(&self, place: Place) -> Option<Mistake<G>> {
        if !self.has_bad_move(place) && !self.reach.node(place).has_illegal_move() {
            return None;
        }
        let value_of =
            |position| self.solution.evaluation(position).expect("the game is solved").value;
        mistake_in(self.reach.layers.position(place), &self.reach.choice(place), value_of)
    }

    fn misses_a_win(&self, place: Place) -> bool {
        let Node::Decision(decision) = self.reach.node(place) else { return false };
        let wins_at_once = Evaluation { value: Value::Win, plies: 1 };
        if seat_in(place.layer) != self.seat || self.solution.evaluation_at(place) != wins_at_once {
            return false;
        }
        let is_won = |&rank: &usize| {
            self.reach.node(Place { layer: place.layer + 1, rank })
                == Node::Ended(Outcome::of(self.seat, Value::Win))
        };
        decision.has_illegal_move
            || !self.reach.successors(place, decision).ranks().iter().all(is_won)
    }

    /// How many there are, and the one with the lowest code.
    fn missed_wins(&self) -> Result<(u64, Option<MissedWin<G>>), Error> {
        let layers = self.reach.layers;
        let (mut count, mut lowest) = (0, Vec::new());
        for layer in 0..layers.count() {
            let misses = layers.map(layer, self.progress, |place| self.misses_a_win(place))?;
            let places =
                (0..misses.len()).filter(|&rank| misses[rank]).map(|rank| Place { layer, rank });
            lowest.extend(
                places
                    .inspect(|_| count += 1)
                    .map(|place| (G::code(layers.position(place)), place))
                    .min_by_key(|&(code, _)| code),
            );
        }
        let example = lowest.into_iter().min_by_key(|&(code, _)| code);
        Ok((
            count,
            example.and_then(|(_, place)| {
                MissedWin::among(layers.position(place), self.reach.choice(place).moves())
            }),
        ))
    }

    fn count_mistakes(&self, with_missed_win: u64) -> Result<MistakeCounts, Error> {
        let layers = self.reach.layers;
        let mut counts = MistakeCounts { with_missed_win, ..MistakeCounts::default() };
        for layer in 0..layers.count() {
            let are_bad = layers.map(layer, self.progress, |place| self.has_bad_move(place))?;
            for (rank, is_bad) in are_bad.into_iter().enumerate() {
                let is_illegal = self.reach.node(Place { layer, rank }).has_illegal_move();
                counts.with_bad_move += u64::from(is_bad);
                counts.with_illegal_move += u64::from(is_illegal);
            }
        }
        Ok(counts)
    }

    /// In ascending order of code.
    fn every_mistake(&self) -> Result<Vec<Mistake<G>>, Error> {
        let layers = self.reach.layers;
        let mut mistakes = Vec::new();
        for layer in 0..layers.count() {
            // A box keeps the many places without a mistake small.
            let boxed = |place| self.mistake_at(place).map(Box::new);
            for mistake in layers.map(layer, self.progress, boxed)?.into_iter().flatten() {
                mistakes.push(*mistake);
            }
        }
        mistakes.sort_unstable_by_key(|mistake| G::code(mistake.position));
        Ok(mistakes)
    }
}
