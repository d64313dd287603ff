//! The kit of Nim with several piles. A position is `1+3+5+7`, and a move is a pile's letter and an
//! amount: `b3`.
//!
//! The rules number only the legal moves. So that an illegal one can still be shown as it was
//! written, it gets a negative number that holds its pile and its amount.

use std::sync::OnceLock;

use super::NIM;
use super::amounts::{in_words, unseen_ending};
use crate::core::any_game::{AnyGame, Position, Typed};
use crate::core::game::{Habit, Move, Starts};
use crate::core::games::{HeapRules, Last, PileRules, Take, Theory};
use crate::core::strategy::{Choice, Strategy};
use crate::core::text::{grouped, quoted};
use crate::kits::about::About;
use crate::kits::best_play::BestPlay;
use crate::kits::kit::Kit;
use crate::kits::picture::Picture;
use crate::kits::setting::{Spelling, StartNames};

/// The limits of exact work: the positions, and those times the moves of the start.
const MOST_EXACT_POSITIONS: u64 = 150_000;

const MOST_EXACT_MOVES: u64 = 12_000_000;

pub(crate) struct PilesKit {
    pub game: Typed<PileRules>,
    starts: Starts<AnyGame>,
    theory: OnceLock<Theory>,
}

impl PilesKit {
    /// `text` is the value of `--piles`.
    pub fn new(take: Take, last: Last, text: &str) -> Result<Self, String> {
        let sizes = read_sizes(text).map_err(|why| format!("--piles: {why}"))?;
        if sizes.contains(&0) {
            return Err(format!(
                "--piles: {} has an empty pile; each starts with at least 1 marble",
                quoted(text)
            ));
        }
        let refusal = |error| format!("--piles: {error}");
        let rules = PileRules::new(take, last, sizes.len()).map_err(refusal)?;
        let game = Typed::new(rules);
        Ok(Self::starting_at(game.position(rules.piles(&sizes).map_err(refusal)?)))
    }

    pub fn starting_at(piles: Position) -> Self {
        Self { game: piles.typed(), starts: Starts::one(piles), theory: OnceLock::new() }
    }
}

impl Kit for PilesKit {
    fn about(&self) -> &'static About {
        &NIM
    }

    fn starts(&self) -> &Starts<AnyGame> {
        &self.starts
    }

    fn spell_rules(&self) -> String {
        self.game.rules().to_string()
    }

    fn check_small_from(&self, piles: Position) -> Result<(), String> {
        let mut positions: u64 = 1;
        for size in piles.rules::<PileRules>().sizes(piles.state::<PileRules>()) {
            positions = positions.saturating_mul(u64::from(size) + 1);
        }
        let moves = piles.legal().len();
        let limit = MOST_EXACT_POSITIONS.min(MOST_EXACT_MOVES / u64::from(moves.max(1)));
        if positions <= limit {
            return Ok(());
        }
        Err(format!(
            "piles {piles} have up to {} positions, past the limit of {} for listing them; solve \
             answers by theory, and simulate, replay and tournament play them",
            grouped(positions),
            grouped(limit)
        ))
    }

    fn has_classic_rules(&self) -> bool {
        false
    }

    fn name_starts(&self, starts: &[Position]) -> StartNames {
        let parts: Vec<String> = starts.iter().map(ToString::to_string).collect();
        let field = parts.join("|");
        StartNames { field, parts, noun: "piles", unit: "marbles", ..StartNames::default() }
    }

    fn why_illegal(&self, piles: Position, offered: Move) -> String {
        if piles.ended().is_some() {
            return format!("the game is over in {piles}, so no move is due");
        }
        let taken = PileMove::of(piles, offered);
        let (pile, amount) = (letter(taken.pile), taken.amount);
        let Some(size) = taken.pile_size(piles) else {
            return format!("there is no pile {pile} in {piles}; the first pile is a");
        };
        let allowed = in_words(piles.rules::<PileRules>().take().from_heap(size));
        format!("{amount} cannot be taken from pile {pile} of {piles}; the rules allow {allowed}")
    }

    fn spell_move(&self, piles: Position, offered: Move) -> Spelling {
        let PileMove { pile, amount } = PileMove::of(piles, offered);
        Spelling::Text(format!("{}{amount}", letter(pile)))
    }

    fn read_move(&self, piles: Position, text: &str) -> Option<Move> {
        Some(PileMove::read(text)?.as_move(piles))
    }

    fn read_position(&self, text: &str) -> Result<Position, String> {
        read_piles(self.game, text)
    }

    fn canonical(&self, piles: Position) -> u64 {
        let mut sizes = sizes(piles);
        sizes.sort_unstable();
        self.game.position(self.game.rules().piles(&sizes).expect("each size still fits")).code()
    }

    fn by_theory(&self, piles: Position) -> Option<BestPlay> {
        Some(BestPlay::of_winning_moves(piles, winning_moves(self.nim_theory()?, piles)))
    }

    fn nim_theory(&self) -> Option<&Theory> {
        let rules = HeapRules::new(self.game.rules().take(), self.game.rules().last());
        let largest = || sizes(self.starts.positions()[0]).into_iter().max().unwrap_or(0);
        Some(self.theory.get_or_init(|| Theory::new(rules, largest())))
    }

    fn picture(&self, piles: Position) -> Picture {
        Picture::Piles(sizes(piles))
    }

    fn unseen_ending(&self, end: Position) -> Option<&'static str> {
        let rules = self.game.rules();
        Some(unseen_ending(rules.take(), rules.last(), sizes(end).iter().sum()))
    }

    fn coach(&self) -> Option<&dyn crate::kits::Coach> {
        Some(self)
    }
}

fn winning_moves(theory: &Theory, piles: Position) -> Vec<Move> {
    let moves = theory.winning_moves(&sizes(piles)).into_iter();
    moves.map(|(pile, amount)| PileMove { pile, amount }.as_move(piles)).collect()
}

/// Perfect play with piles of any size.
pub(super) struct PilesSmart(pub Theory);

impl Strategy<AnyGame> for PilesSmart {
    fn choose(&self, piles: Position) -> Choice<'_> {
        let winning = winning_moves(&self.0, piles);
        if winning.is_empty() { Choice::Uniform(piles.legal()) } else { Choice::among(&winning) }
    }

    fn habit(&self) -> Habit {
        Habit::Legal
    }
}

pub(super) fn sizes(position: Position) -> Vec<u32> {
    position.rules::<PileRules>().sizes(position.state::<PileRules>()).collect()
}

pub(crate) fn read_piles(game: Typed<PileRules>, text: &str) -> Result<Position, String> {
    match game.rules().piles(&read_sizes(text)?) {
        Ok(piles) => Ok(game.position(piles)),
        Err(error) => Err(format!("in {}, {error}", quoted(text))),
    }
}

/// Reads `1+3+5+7` or `1,3,5,7`.
fn read_sizes(text: &str) -> Result<Vec<u32>, String> {
    let sizes: Result<_, _> = text.split(['+', ',']).map(|size| size.trim().parse()).collect();
    sizes.map_err(|_| format!("{} is not a list of piles; write 1,3,5,7 or 1+3+5+7", quoted(text)))
}

/// A move as people think of it, legal or not.
#[derive(Clone, Copy)]
pub(crate) struct PileMove {
    /// Counted from 0.
    pub pile: usize,
    pub amount: u32,
}

/// `a` for the first pile, and so on.
pub(super) fn letter(pile: usize) -> char {
    char::from(b'a' + pile as u8)
}

impl PileMove {
    /// Reads `b3`, `B3` or `b 3`.
    pub fn read(text: &str) -> Option<Self> {
        let (letter, amount) = text.trim().split_at_checked(1)?;
        let letter = letter.as_bytes()[0].to_ascii_lowercase();
        let amount = amount.trim_start();
        if !letter.is_ascii_lowercase() || amount.starts_with('+') {
            return None;
        }
        Some(Self { pile: usize::from(letter - b'a'), amount: amount.parse().ok()? })
    }

    pub fn of(piles: Position, offered: Move) -> Self {
        if let Some((pile, amount)) =
            piles.rules::<PileRules>().meaning(piles.state::<PileRules>(), offered)
        {
            return Self { pile, amount };
        }
        let packed = offered.as_offered().unsigned_abs().saturating_sub(1);
        Self { pile: (packed >> u32::BITS) as usize, amount: packed as u32 }
    }

    pub fn as_move(self, piles: Position) -> Move {
        let packed = (self.pile as i64) << u32::BITS | i64::from(self.amount);
        let legal =
            piles.rules::<PileRules>().taking(piles.state::<PileRules>(), self.pile, self.amount);
        legal.unwrap_or(Move::offered(-1 - packed))
    }

    /// The size of its pile, if there is such a pile.
    pub fn pile_size(self, piles: Position) -> Option<u32> {
        sizes(piles).get(self.pile).copied()
    }
}
