//! What a game's classic strategy loses when some of its moves are random.

use super::plan::Plan;
use crate::core::game::Outcome;
use crate::core::monitor::{Monitor, Work};
use crate::kits::{About, Kit};
use crate::players::{Pair, PlayerError};
use crate::study::WinRates;
use crate::study::tournament::seeded_experiment;

/// The shares of random moves that are tried, in percent.
const NOISE_LEVELS: [u32; 12] = [0, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

pub(super) struct Blunders {
    pub game: &'static About,
    /// Against the random strategy, and then against the classic one with no noise.
    pub curves: Vec<Curve>,
}

/// The noisy strategy moves first against one opponent.
pub(super) struct Curve {
    pub opponent: &'static str,
    /// From no noise upwards.
    pub levels: Vec<NoiseLevel>,
}

pub(super) struct NoiseLevel {
    pub percent: u32,
    pub rates: WinRates,
}

impl Blunders {
    pub fn study<'a>(
        plan: &Plan<'a>,
        kit: &'a dyn Kit,
        monitor: &dyn Monitor,
    ) -> Result<Self, PlayerError> {
        let game = kit.about();
        let games = plan.per_noise_level.games.saturating_mul(2 * NOISE_LEVELS.len() as u64);
        monitor.begin(&format!("{}, with noise", game.title), Work::Games(games));

        let mut curves = Vec::new();
        for name in [game.random, game.classic] {
            let opponent = plan.load(kit, name)?;
            let mut levels = Vec::new();
            for percent in NOISE_LEVELS {
                let noisy = plan.load(kit, &format!("noisy:{percent}%:{}", game.classic))?;
                let pair = Pair { first: &noisy, second: &opponent };
                let experiment = seeded_experiment(kit, pair, plan.per_noise_level);
                levels.push(NoiseLevel { percent, rates: experiment.win_rates()? });
            }
            curves.push(Curve { opponent: name, levels });
        }
        Ok(Self { game, curves })
    }

    pub fn levels(&self) -> impl Iterator<Item = &NoiseLevel> {
        self.curves.iter().flat_map(|curve| &curve.levels)
    }
}

impl NoiseLevel {
    pub fn noise(&self) -> f64 {
        f64::from(self.percent) / 100.0
    }

    pub fn played_wins(&self) -> f64 {
        self.rates.tally.rate(Outcome::FirstWins)
    }

    /// A report's games are small, so the exact chance is always known.
    pub fn exact_wins(&self) -> f64 {
        self.rates.exact(Outcome::FirstWins).unwrap_or(self.played_wins())
    }
}
