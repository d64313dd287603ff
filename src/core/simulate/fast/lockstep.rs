//! The kernel of the fast engine. It knows no game, only a table of choices.
//!
//! Each lane plays one block of games, back to back, and all lanes take one real choice per step.
//! The slot that ends a game leads straight to the first choice of the next, so no lane waits for
//! another and the loop has no branch that depends on a game.

use super::layout::Layout;
use super::transition::ending_code;
use crate::core::dice::{BLOCK, Lanes, Stream};
use crate::core::error::Error;
use crate::core::game::Outcome;
use crate::core::simulate::progress::Progress;
use crate::core::simulate::run::Engine;
use crate::core::simulate::tally::Tally;

/// Enough independent look-ups to hide their latency.
pub(super) const LANES: usize = 64;

/// The lanes that one AVX2 instruction handles.
const VECTOR: usize = 8;

/// Steps between two checks of whether every lane has finished.
const STRIDE: usize = 32;

/// A lane's counts in one word, so that one vector addition updates eight lanes: first wins in
/// the lowest 10 bits, second wins in the next 10, and above them the games still to play,
/// negated. The sign bit thus says whether the lane still counts.
#[derive(Clone, Copy)]
struct Counters(i32);

const FIELD: u32 = 10;
const _: () = assert!(BLOCK < 1 << FIELD);

impl Counters {
    fn to_play(games: u64) -> Self {
        Self(-((games as i32) << (2 * FIELD)))
    }

    /// Counts a game if one has ended, until the lane has played its share.
    #[inline(always)]
    fn count(&mut self, ending: u32) {
        // Bit `ending` of each field says whether that field grows.
        const GROWS: u32 = 1 << ending_code(Outcome::FirstWins)
            | 1 << ending_code(Outcome::SecondWins) << FIELD
            | 0b1110 << (2 * FIELD);
        const UNITS: u32 = 1 | 1 << FIELD | 1 << (2 * FIELD);
        let counting = self.0 >> 31;
        self.0 = self.0.wrapping_add((GROWS >> ending & UNITS) as i32 & counting);
    }

    fn games_left(self) -> u64 {
        (self.0 >> (2 * FIELD)).unsigned_abs().into()
    }

    fn tally(self, games: u64) -> Tally {
        let field = |index: u32| (self.0 as u64) >> (index * FIELD) & ((1 << FIELD) - 1);
        Tally::of(Outcome::FirstWins, field(0))
            + Tally::of(Outcome::SecondWins, field(1))
            + Tally::of(Outcome::Draw, games - field(0) - field(1))
    }
}

/// Keeps vector loads within one cache line.
#[repr(align(64))]
struct Aligned<T>([T; LANES]);

/// Where every lane is in its games.
struct State {
    dice: Lanes<LANES>,
    counters: Aligned<Counters>,
    slots: Aligned<u32>,
    /// The words that picked the slots, if the layout guesses.
    words: Aligned<u32>,
}

/// Plays up to `LANES × BLOCK` games, from the start of `first_block` on.
pub(super) fn walk<T: Layout>(
    layout: &T,
    engine: Engine,
    stream: Stream,
    first_block: u64,
    games: u64,
    progress: &mut Progress,
) -> Result<Tally, Error> {
    let share = |lane: usize| games.saturating_sub(lane as u64 * BLOCK).min(BLOCK);
    let mut dice = stream.lanes::<LANES>(first_block);
    let counters = Aligned(std::array::from_fn(|lane| Counters::to_play(share(lane))));
    let words = Aligned(std::array::from_fn(|lane| dice.word(lane)));
    let slots = Aligned(words.0.map(|word| layout.pick(layout.first_choice(), word)));
    let mut state = State { dice, counters, slots, words };

    // Some lane still counts if any sign bit is set. Unlike `any`, the fold has no branch.
    while state.counters.0.iter().fold(0, |signs, lane| signs | lane.0) < 0 {
        if engine == Engine::Portable {
            stride(layout, &mut state);
        } else {
            fastest_stride(layout, &mut state);
        }
        let games_left = state.counters.0.iter().map(|lane| lane.games_left());
        progress.step(|| games - games_left.sum::<u64>())?;
    }
    let mut tally = Tally::default();
    for lane in 0..LANES {
        tally = tally + state.counters.0[lane].tally(share(lane));
    }
    Ok(tally)
}

/// Takes [`STRIDE`] steps. It is apart from [`walk`], whose calls would push its constants out of
/// the registers.
#[inline(always)]
fn stride<T: Layout>(layout: &T, state: &mut State) {
    let State { dice, counters, slots, words } = state;
    for _ in 0..STRIDE {
        layout.correct(&mut slots.0, &words.0);
        for base in (0..LANES / VECTOR).map(|vector| vector * VECTOR) {
            // Scalar look-ups first, so that the rest of the step is pure vector arithmetic.
            let (mut low, mut high) = ([0; VECTOR], [0; VECTOR]);
            for i in 0..VECTOR {
                (low[i], high[i]) = layout.follow(slots.0[base + i]);
            }
            for i in 0..VECTOR {
                let transition = T::join((low[i], high[i]));
                counters.0[base + i].count(T::ending(transition));
                let word = dice.word(base + i);
                slots.0[base + i] = layout.pick(transition, word);
                if T::GUESSES {
                    words.0[base + i] = word;
                }
            }
        }
    }
}

/// [`stride`], compiled a second time for AVX2 and chosen for the CPU at run time.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn fastest_stride<T: Layout>(layout: &T, state: &mut State) {
    stride(layout, state);
}
