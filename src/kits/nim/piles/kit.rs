//! The piles' start, limits and strategies.

use crate::core::game::{Game, Starts, Variant, VariantPosition};
use crate::core::games::{Last, PileRules, Take};
use crate::core::monitor::Monitor;
use crate::core::strategy::{Random, Strategy};
use crate::kits::nim::about::ABOUT;
use crate::kits::solved::Solved;
use crate::kits::{About, Kit, StartNames};
use crate::text::{grouped, quoted};

pub(super) type PilesGame = Variant<PileRules>;
pub(super) type PilesPosition = VariantPosition<PileRules>;

/// The limits of exact work: the positions, and those times the moves of the start.
const MOST_EXACT_POSITIONS: u64 = 150_000;
const MOST_EXACT_MOVES: u64 = 12_000_000;

pub(in crate::kits::nim) struct PilesKit {
    pub(super) game: PilesGame,
    starts: Starts<PilesGame>,
    solved: Solved<PilesGame>,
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
        let game = Variant::new(rules);
        let starts = game.start(rules.piles(&sizes).map_err(refusal)?);
        Ok(Self { game, starts, solved: Solved::new() })
    }

    pub(super) fn read_piles(&self, text: &str) -> Result<PilesPosition, String> {
        match self.game.rules().piles(&read_sizes(text)?) {
            Ok(piles) => Ok(self.game.position(piles)),
            Err(error) => Err(format!("in {}, {error}", quoted(text))),
        }
    }
}

/// Reads `1+3+5+7` or `1,3,5,7`.
fn read_sizes(text: &str) -> Result<Vec<u32>, String> {
    let sizes: Result<_, _> = text.split(['+', ',']).map(|size| size.trim().parse()).collect();
    sizes.map_err(|_| format!("{} is not a list of piles; write 1,3,5,7 or 1+3+5+7", quoted(text)))
}

impl Kit<PilesGame> for PilesKit {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn spell_rules(&self) -> String {
        self.game.rules().to_string()
    }

    fn has_classic_rules(&self) -> bool {
        false
    }

    fn starts(&self) -> &Starts<PilesGame> {
        &self.starts
    }

    fn name_starts(&self, starts: &[PilesPosition]) -> StartNames {
        let parts: Vec<String> = starts.iter().map(ToString::to_string).collect();
        let field = parts.join("|");
        StartNames { field, parts, noun: "piles", unit: "marbles", ..StartNames::default() }
    }

    fn read_starts(
        &self,
        flag: &str,
        text: &str,
        _: &dyn Monitor,
    ) -> Result<Vec<PilesPosition>, String> {
        Ok(vec![self.read_piles(text).map_err(|why| format!("{flag}: {why}"))?])
    }

    fn check_small_from(&self, piles: PilesPosition) -> Result<(), String> {
        let mut positions: u64 = 1;
        for size in piles.rules().sizes(piles.state()) {
            positions = positions.saturating_mul(u64::from(size) + 1);
        }
        let moves = PilesGame::legal(piles).len();
        let limit = MOST_EXACT_POSITIONS.min(MOST_EXACT_MOVES / u64::from(moves.max(1)));
        if positions <= limit {
            return Ok(());
        }
        Err(format!(
            "piles {piles} have up to {} positions, past the limit of {} for exact work; simulate, \
             replay and tournament play them with dumb, minimax, mcts or a bot",
            grouped(positions),
            grouped(limit)
        ))
    }

    fn built_in(&self, name: &str) -> Result<Box<dyn Strategy<PilesGame>>, String> {
        match name {
            "dumb" => Ok(Box::new(Random)),
            "smart" | "perfect" => self.solved.perfect(self, name),
            "exploiter" => self.solved.exploiter(self),
            _ => Err(format!("Nim has no strategy called {name}")),
        }
    }

    #[cfg(feature = "cli")]
    fn coach(&self) -> &dyn crate::kits::Coach<PilesGame> {
        self
    }
}
