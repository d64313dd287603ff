//! The Nim claim: "moving first, the strategy can lose from these heaps and from no other".

use crate::error::Error;
use crate::exact::{Chance, OddsByStart, Precision, losing_games};
use crate::game::{Outcome, Record, Seat, Starts};
use crate::games::{Heap, Heaps, Nim, Smart};
use crate::players::{Monitor, Player, PlayerError, Sampling, Scope, Work};
use crate::simulate::{Run, Simulator};
use crate::strategy::{Matchup, Random, Strategy};
use crate::text::{counted, grouped};

#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub heaps: Heaps,
    /// Those of `heaps` from which it is said to be able to lose, if any.
    pub losing: Option<Heaps>,
}

pub(crate) struct Verification {
    pub claim: Claim,
    pub label: String,
    pub sampling: Option<Sampling>,
    pub seed: u64,
    /// From each heap, against each of the two opponents.
    pub games: u64,
    pub heaps: Vec<HeapVerdict>,
}

pub(crate) struct HeapVerdict {
    pub heap: Heap,
    pub claimed_can_lose: bool,
    /// A shortest loss, from the search over every reply. This alone decides the verdict.
    pub losing_game: Option<Record<Nim>>,
    pub losses_to_dumb: u64,
    pub losses_to_smart: u64,
    /// Unknown for a bot.
    pub loss_to_dumb: Option<Chance>,
}

impl Claim {
    /// The heaps from which the classic exercise says that `smart` can lose.
    pub const CLASSIC_LOSING: &str = "15,31,63";

    /// Leaves out the losing heaps that are not among `heaps`.
    pub fn new(heaps: Heaps, losing: Option<&Heaps>) -> Self {
        let losing =
            losing.and_then(|it| Heaps::of(heaps.iter().filter(|&heap| it.contains(heap))));
        Self { heaps, losing }
    }

    pub fn classic(heaps: Heaps) -> Self {
        Self::new(heaps, Self::CLASSIC_LOSING.parse().ok().as_ref())
    }

    pub fn says_can_lose(&self, heap: Heap) -> bool {
        self.losing.as_ref().is_some_and(|losing| losing.contains(heap))
    }

    /// The claim as a sentence, without its full stop.
    pub fn about(&self, label: &str) -> String {
        let losses = match &self.losing {
            Some(losing) => format!("can lose only from {}", losing.in_words("or")),
            None => "cannot lose".to_owned(),
        };
        format!("Moving first from {}, {label} {losses}", self.marbles())
    }

    /// `10 to 100 marbles`.
    pub fn marbles(&self) -> String {
        let noun = if self.heaps.largest() == 1 { "marble" } else { "marbles" };
        format!("{} {noun}", self.heaps.in_words("or"))
    }

    pub fn verify(
        self,
        player: &Player<Nim>,
        run: Run,
        sampling: Sampling,
        monitor: &dyn Monitor,
    ) -> Result<Verification, PlayerError> {
        let starts = self.heaps.starts();
        let policy = player.policy(Scope::Reachable(&starts, &[Seat::First]), sampling)?;
        let sampling = player.is_bot().then_some(sampling);

        let all_games = run.games.saturating_mul(2 * starts.positions().len() as u64);
        monitor.begin("the claim", Work::Games(all_games));
        let heaps = self.judge(policy.strategy(), &starts, run, sampling);
        Ok(Verification {
            heaps: heaps.map_err(|error| player.explain(error))?,
            claim: self,
            label: player.label.clone(),
            sampling,
            seed: run.seed,
            games: run.games,
        })
    }

    fn judge(
        &self,
        strategy: &dyn Strategy<Nim>,
        starts: &Starts<Nim>,
        run: Run,
        sampling: Option<Sampling>,
    ) -> Result<Vec<HeapVerdict>, Error> {
        let losing_games = losing_games(strategy, starts)?;
        let against_dumb = Matchup::new(strategy, &Random, starts);
        let exact =
            sampling.is_none().then(|| OddsByStart::new(&against_dumb, Precision::Fractions));
        let exact = exact.transpose()?;
        let to_dumb = losses(&against_dumb, run)?;
        let to_smart = losses(&Matchup::new(strategy, &Smart, starts), run)?;

        let verdict = |(index, (&heap, losing_game))| HeapVerdict {
            heap,
            claimed_can_lose: self.says_can_lose(heap),
            losing_game,
            losses_to_dumb: to_dumb[index],
            losses_to_smart: to_smart[index],
            loss_to_dumb: exact
                .as_ref()
                .and_then(|odds| Some(odds.at(index)?.chance(Outcome::SecondWins).clone())),
        };
        Ok(starts.positions().iter().zip(losing_games).enumerate().map(verdict).collect())
    }
}

/// How many games the first mover loses from each start.
fn losses(matchup: &Matchup<Nim>, run: Run) -> Result<Vec<u64>, Error> {
    let tallies = Simulator::tally_by_start(matchup, run)?;
    tallies.map(|tally| Ok(tally?.count(Outcome::SecondWins))).collect()
}

impl HeapVerdict {
    pub fn can_lose(&self) -> bool {
        self.losing_game.is_some()
    }

    pub fn agrees(&self) -> bool {
        self.can_lose() == self.claimed_can_lose
    }
}

impl Verification {
    pub fn holds(&self) -> bool {
        self.heaps.iter().all(HeapVerdict::agrees)
    }

    /// The heaps whose verdicts pass the test, if any do.
    pub fn heaps_where(&self, test: impl Fn(&HeapVerdict) -> bool) -> Option<Heaps> {
        Heaps::of(self.heaps.iter().filter(|it| test(it)).map(|it| it.heap))
    }

    /// The heaps from which it can lose, or is claimed to.
    pub fn notable_heaps(&self) -> Vec<&HeapVerdict> {
        self.heaps.iter().filter(|it| it.can_lose() || it.claimed_can_lose).collect()
    }

    /// A sentence for each way in which the claim is wrong.
    pub fn objections(&self) -> Vec<String> {
        let unclaimed = self.heaps_where(|it| it.can_lose() && !it.claimed_can_lose);
        let safe = self.heaps_where(|it| !it.can_lose() && it.claimed_can_lose);
        let also = if self.claim.losing.is_some() { "also " } else { "" };
        let unclaimed =
            unclaimed.map(|it| format!("It can {also}lose from {}.", it.in_words("and")));
        let safe = safe.map(|it| format!("It cannot lose from {}.", it.in_words("or")));
        unclaimed.into_iter().chain(safe).collect()
    }

    /// A sentence on the heaps from which it cannot lose, with what the games showed there.
    pub fn safe_heaps(&self) -> Option<String> {
        let safe = || self.heaps.iter().filter(|it| !it.can_lose());
        let count = Some(safe().count() as u64).filter(|&count| count > 0)?;
        let lost: u128 = safe().map(|it| u128::from(it.losses_to_dumb + it.losses_to_smart)).sum();
        Some(format!(
            "From {} the search finds no loss, and there it lost {} of {} games.",
            counted(count, if self.heaps.len() as u64 > count { "other heap" } else { "heap" }),
            grouped(lost),
            grouped(2 * u128::from(count) * u128::from(self.games)),
        ))
    }
}
