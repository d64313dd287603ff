//! The kit of Nim with one heap. A position is its marbles, and a move is the marbles taken.

use std::sync::OnceLock;

use super::NIM;
use super::amounts::{in_words, unseen_ending};
use super::heaps::name_heaps;
use crate::core::any_game::{AnyGame, OwnedStrategy, Position, Typed};
use crate::core::exact::ExploitingPlay;
use crate::core::game::{Habit, Move, Starts};
use crate::core::games::{Exploiter, Heap, HeapRules, HeapSmart, Heaps, Nim, Smart, Theory};
use crate::core::strategy::{Choice, Strategy};
use crate::core::text::{grouped, quoted};
use crate::kits::about::About;
use crate::kits::best_play::BestPlay;
use crate::kits::kit::Kit;
use crate::kits::picture::Picture;
use crate::kits::setting::{Spelling, StartNames};

/// The largest heap for exact work, whose time grows with the square of the heap.
pub(crate) const LARGEST_EXACT_HEAP: u32 = 2_000;

pub(crate) struct HeapKit {
    pub game: Typed<HeapRules>,
    starts: Starts<AnyGame>,
    theory: OnceLock<Theory>,
}

impl HeapKit {
    pub fn new(rules: HeapRules, heaps: &Heaps) -> Self {
        let game = Typed::new(rules);
        let positions = heaps.iter().map(|heap| game.position(heap.marbles()));
        Self { game, starts: Starts::from_sorted(positions.collect()), theory: OnceLock::new() }
    }
}

impl Kit for HeapKit {
    fn about(&self) -> &'static About {
        &NIM
    }

    fn starts(&self) -> &Starts<AnyGame> {
        &self.starts
    }

    fn spell_rules(&self) -> String {
        self.game.rules().to_string()
    }

    fn check_small_from(&self, heap: Position) -> Result<(), String> {
        if heap.state::<HeapRules>() <= LARGEST_EXACT_HEAP {
            return Ok(());
        }
        Err(format!(
            "heap {heap} is past this command's limit of {} marbles; simulate, solve, replay \
             and tournament go up to {}",
            grouped(LARGEST_EXACT_HEAP),
            grouped(Heaps::LARGEST)
        ))
    }

    fn why_illegal(&self, heap: Position, taken: Move) -> String {
        let allowed = in_words(heap.legal());
        format!("{taken} cannot be taken from heap {heap}; the rules allow {allowed}")
    }

    fn has_classic_rules(&self) -> bool {
        *self.game.rules() == HeapRules::default()
    }

    fn name_starts(&self, starts: &[Position]) -> StartNames {
        let heaps =
            Heaps::new(starts.iter().filter_map(|heap| Heap::new(heap.state::<HeapRules>())));
        heaps.as_ref().map(name_heaps).unwrap_or_default()
    }

    fn spell_position(&self, heap: Position) -> Spelling {
        Spelling::Number(heap.state::<HeapRules>().into())
    }

    fn read_position(&self, text: &str) -> Result<Position, String> {
        match text.trim().parse() {
            Ok(marbles) if marbles <= Heaps::LARGEST => Ok(self.game.position(marbles)),
            _ => Err(format!(
                "{} is not a heap of 0 to {} marbles",
                quoted(text),
                grouped(Heaps::LARGEST)
            )),
        }
    }

    fn by_theory(&self, heap: Position) -> Option<BestPlay> {
        let winning = self.nim_theory()?.winning_moves(&[heap.state::<HeapRules>()]);
        Some(BestPlay::of_winning_moves(
            heap,
            winning.into_iter().map(|(_, amount)| Move::new(amount)).collect(),
        ))
    }

    fn nim_theory(&self) -> Option<&Theory> {
        let largest = <dyn Kit>::largest_start(self).state::<HeapRules>();
        Some(self.theory.get_or_init(|| Theory::new(*self.game.rules(), largest)))
    }

    fn picture(&self, heap: Position) -> Picture {
        Picture::Heap(heap.state::<HeapRules>())
    }

    fn unseen_ending(&self, end: Position) -> Option<&'static str> {
        let HeapRules { take, last } = *self.game.rules();
        Some(unseen_ending(take, last, end.state::<HeapRules>()))
    }

    fn coach(&self) -> Option<&dyn crate::kits::Coach> {
        Some(self)
    }
}

/// Perfect play with heaps of any size.
pub(super) fn smart(game: Typed<HeapRules>, largest: Position) -> OwnedStrategy {
    if *game.rules() == HeapRules::default() {
        return Box::new(Classic(Smart));
    }
    game.strategy(HeapSmart::new(game.variant(), largest.state::<HeapRules>()))
}

/// It answers for every heap up to the largest, as an exported table must.
pub(super) fn exploiter(kit: &dyn Kit) -> Result<OwnedStrategy, String> {
    if kit.has_classic_rules() {
        return Ok(Box::new(Classic(Exploiter)));
    }
    if kit.check_small().is_err() {
        return Err(format!(
            "under these rules exploiter is limited to {} marbles; smart has no such limit",
            grouped(LARGEST_EXACT_HEAP)
        ));
    }
    let largest = kit.largest_start();
    let every_heap = (1..=largest.code()).map(|marbles| largest.with_code(marbles));
    let exploiter = ExploitingPlay::new(&Starts::from_sorted(every_heap.collect()));
    Ok(Box::new(exploiter.map_err(|error| error.to_string())?))
}

/// A strategy that is written for the classic rules alone.
struct Classic<S>(S);

impl<S: Strategy<Nim>> Strategy<AnyGame> for Classic<S> {
    fn choose(&self, position: Position) -> Choice<'_> {
        match Heap::new(position.code() as u32) {
            Some(heap) => self.0.choose(heap),
            None => Choice::none(),
        }
    }

    fn habit(&self) -> Habit {
        self.0.habit()
    }
}
