//! Nim: its names, flags and strategies. It has one kit for a single heap, and one for several piles.

mod amounts;
mod coach;
mod heap;
mod heaps;
mod piles;

pub(crate) use heap::{HeapKit, LARGEST_EXACT_HEAP};
pub(crate) use piles::{PileMove, PilesKit, read_piles};

use self::heaps::{read_heaps, refuse_range_cut_by_comma};
use self::piles::PilesSmart;
use super::about::{About, BuiltIn, EXPLOITER, PERFECT, RANDOM};
use super::kit::Kit;
use crate::core::any_game::{OwnedStrategy, Position};
use crate::core::games::{HeapRules, Heaps, Last, PileRules, Take};
use crate::core::monitor::Monitor;
use crate::text::{Flag, Flags};

const HEADING: &str = "Rules of Nim";

pub(crate) const HEAPS: Flag = Flag::new(
    "heaps",
    "H",
    "The starting heaps, of which each game draws one: 15, 10..100 or 15,31,63 [default: 10..100]",
)
.under(HEADING);
pub(crate) const TAKE: Flag = Flag::new(
    "take",
    "AMOUNTS",
    "The amounts that may be taken: half, any, 1..3 or 1,3,4 [default: half; with --piles, any]",
)
.under(HEADING);
pub(crate) const LAST: Flag = Flag::new("last", "WHAT", "What becomes of whoever moves last")
    .one_of(&["loses", "wins"])
    .default("loses")
    .under(HEADING);
const PILES: Flag = Flag::new(
    "piles",
    "SIZES",
    "Several piles at once, such as 1,3,5,7, in place of --heaps. The move b3 takes 3 from the second",
)
.under(HEADING)
.rare();

pub(crate) const NIM: About = About {
    name: "nim",
    aliases: &[],
    title: "Nim",
    has_draws: false,
    flags: &[HEAPS, TAKE, LAST, PILES],
    make_kit,
    classic: "smart",
    random: "dumb",
    built_ins: &[
        BuiltIn {
            name: "smart",
            aliases: &["intelligente"],
            rule: "Leave 1, 3, 7, 15, 31, 63 or another power of two less one. If the heap already \
                   is such a number, take a random legal amount, once. Under other rules, play as \
                   perfect.",
            is_listed: true,
            parameter: None,
            make: smart,
        },
        BuiltIn { name: "dumb", aliases: &["random", "stupido"], ..RANDOM },
        BuiltIn {
            rule: "Any move that keeps the position's game value. In Nim this is smart.",
            is_listed: false,
            make: smart,
            ..PERFECT
        },
        BuiltIn {
            rule: "As smart, but from a lost heap take 1, which gives a random opponent the most \
                   ways to go wrong. Under other rules, those of perfect's moves with the highest \
                   exact chance of then beating a random opponent.",
            make: exploiter,
            ..EXPLOITER
        },
    ],
};

fn make_kit(flags: &Flags, monitor: &dyn Monitor) -> Result<Box<dyn Kit>, String> {
    if let Some(text) = flags.given(TAKE) {
        refuse_range_cut_by_comma("--take", text)?;
    }
    let take = flags.read(TAKE, str::parse::<Take>)?;
    let last = flags.choice(LAST, &[Last::Loses, Last::Wins])?.unwrap_or_default();

    if let Some(piles) = flags.given(PILES) {
        if flags.has(HEAPS) {
            return Err(
                "--heaps draws one heap for each game, and --piles plays several at once; \
                        give only one of them"
                    .to_owned(),
            );
        }
        return Ok(Box::new(PilesKit::new(take.unwrap_or(Take::ANY), last, piles)?));
    }
    let heaps = match flags.given(HEAPS) {
        Some(text) => read_heaps("--heaps", text, monitor)?,
        None => Heaps::default(),
    };
    Ok(Box::new(HeapKit::new(HeapRules::new(take.unwrap_or(Take::HALF), last), &heaps)))
}

/// Reads the value of a flag that names some starts of a kit of Nim.
pub(crate) fn read_starts(
    kit: &dyn Kit,
    flag: &str,
    text: &str,
    monitor: &dyn Monitor,
) -> Result<Vec<Position>, String> {
    let start = kit.largest_start();
    if let Some(game) = start.game::<PileRules>() {
        return Ok(vec![read_piles(game, text).map_err(|why| format!("{flag}: {why}"))?]);
    }
    let heaps = read_heaps(flag, text, monitor)?;
    Ok(heaps.iter().map(|heap| start.with_code(heap.marbles().into())).collect())
}

fn smart(kit: &dyn Kit, _: &str) -> Result<OwnedStrategy, String> {
    match kit.largest_start().game::<HeapRules>() {
        Some(game) => Ok(heap::smart(game, kit.largest_start())),
        None => Ok(Box::new(PilesSmart(kit.nim_theory().expect("this is Nim").clone()))),
    }
}

fn exploiter(kit: &dyn Kit, name: &str) -> Result<OwnedStrategy, String> {
    match kit.largest_start().game::<HeapRules>() {
        Some(_) => heap::exploiter(kit),
        None => (EXPLOITER.make)(kit, name),
    }
}
