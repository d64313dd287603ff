//! One heap's starts, limits and strategies.

use crate::core::exact::ExploitingPlay;
use crate::core::game::{Game, Starts, Variant, VariantPosition};
use crate::core::games::{Exploiter, Heap, HeapRules, HeapSmart, Heaps, Nim, Smart};
use crate::core::monitor::Monitor;
use crate::core::strategy::{Choice, Random, Strategy};
use crate::kits::nim::about::ABOUT;
use crate::kits::nim::heaps::{name_heaps, read_heaps};
use crate::kits::{About, ConsoleGame, ConsoleHeap, Kit, StartNames};
use crate::text::grouped;

pub(crate) type HeapGame = Variant<HeapRules>;
pub(super) type HeapPosition = VariantPosition<HeapRules>;

/// The largest heap for exact work, whose time grows with the square of the heap.
const LARGEST_EXACT_HEAP: u32 = 2_000;

pub(crate) struct HeapKit {
    pub(super) game: HeapGame,
    starts: Starts<HeapGame>,
    /// Whether the user gave `--take`, and `--last`.
    pub is_take_stated: bool,
    pub is_last_stated: bool,
}

/// A strategy that is written for the classic rules alone.
struct Classic<S>(S);

impl<S: Strategy<Nim>> Strategy<HeapGame> for Classic<S> {
    fn choose(&self, position: HeapPosition) -> Choice<'_> {
        match Heap::new(position.state()) {
            Some(heap) => self.0.choose(heap),
            None => Choice::none(),
        }
    }
}

impl HeapKit {
    pub fn new(rules: HeapRules, heaps: &Heaps) -> Self {
        let game = Variant::new(rules);
        let positions = heaps.iter().map(|heap| game.position(heap.marbles()));
        let starts = Starts::from_sorted(positions.collect());
        Self { game, starts, is_take_stated: false, is_last_stated: false }
    }

    fn largest_heap(&self) -> u32 {
        self.largest_start().state()
    }

    /// It answers for every heap up to the largest, as an exported table must.
    fn exploiter(&self) -> Result<ExploitingPlay<HeapGame>, String> {
        if self.check_small().is_err() {
            return Err(format!(
                "under these rules exploiter is limited to {} marbles; smart has no such limit",
                grouped(LARGEST_EXACT_HEAP)
            ));
        }
        let every_heap = (1..=self.largest_heap()).map(|heap| self.game.position(heap));
        let starts = Starts::from_sorted(every_heap.collect());
        ExploitingPlay::new(&starts).map_err(|error| error.to_string())
    }
}

impl Kit<HeapGame> for HeapKit {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn spell_rules(&self) -> String {
        self.game.rules().to_string()
    }

    fn has_classic_rules(&self) -> bool {
        *self.game.rules() == HeapRules::default()
    }

    fn starts(&self) -> &Starts<HeapGame> {
        &self.starts
    }

    fn name_starts(&self, starts: &[HeapPosition]) -> StartNames {
        let heaps = Heaps::new(starts.iter().filter_map(|heap| Heap::new(heap.state())));
        heaps.as_ref().map(name_heaps).unwrap_or_default()
    }

    fn read_starts(
        &self,
        flag: &str,
        text: &str,
        monitor: &dyn Monitor,
    ) -> Result<Vec<HeapPosition>, String> {
        let heaps = read_heaps(flag, text, monitor)?;
        Ok(heaps.iter().map(|heap| self.game.position(heap.marbles())).collect())
    }

    fn check_small_from(&self, heap: HeapPosition) -> Result<(), String> {
        if heap.state() <= LARGEST_EXACT_HEAP {
            return Ok(());
        }
        Err(format!(
            "heap {heap} is past this command's limit of {} marbles; simulate, replay and \
             tournament go up to {}",
            grouped(LARGEST_EXACT_HEAP),
            grouped(Heaps::LARGEST)
        ))
    }

    /// Every heap up to the largest, so that a table serves smaller starts too.
    fn table_positions(&self) -> Vec<HeapPosition> {
        let heaps = (1..=self.largest_heap()).map(|heap| self.game.position(heap));
        heaps.filter(|&heap| HeapGame::ended(heap).is_none()).collect()
    }

    fn built_in(&self, name: &str) -> Result<Box<dyn Strategy<HeapGame>>, String> {
        Ok(match name {
            "dumb" => Box::new(Random),
            "smart" | "perfect" if self.has_classic_rules() => Box::new(Classic(Smart)),
            "smart" | "perfect" => Box::new(HeapSmart::new(self.game, self.largest_heap())),
            "exploiter" if self.has_classic_rules() => Box::new(Classic(Exploiter)),
            "exploiter" => Box::new(self.exploiter()?),
            _ => return Err(format!("Nim has no strategy called {name}")),
        })
    }

    fn console_game(&self) -> Result<ConsoleGame, String> {
        self.check_small()?;
        Ok(ConsoleGame::Heap(ConsoleHeap {
            game: self.game,
            heaps: self.starts.positions().iter().map(|heap| heap.state()).collect(),
            largest_heap: LARGEST_EXACT_HEAP,
            is_take_stated: self.is_take_stated,
            is_last_stated: self.is_last_stated,
        }))
    }

    fn console_start(&self, marbles: u32) -> HeapPosition {
        self.game.position(marbles)
    }

    #[cfg(feature = "cli")]
    fn coach(&self) -> &dyn crate::kits::Coach<HeapGame> {
        self
    }
}
