//! The seeds that the program makes, as `docs/random-stream.md` specifies them.

use crate::core::dice::{Purpose, hash};

/// They stay below this, so that a spreadsheet keeps every digit.
const SHORT_SEEDS: u64 = 1_000_000_000;

/// Another seed each time.
pub(crate) fn random_seed() -> u64 {
    rand::random_range(0..SHORT_SEEDS)
}

/// The seed of one matchup of a tournament, from the game's and the players' names.
pub(super) fn matchup_seed(seed: u64, names: [&str; 3]) -> u64 {
    let mut inputs = vec![Purpose::Matchup as u64, seed];
    for name in names {
        inputs.extend(name.bytes().map(u64::from));
        inputs.push(0);
    }
    hash(inputs) % SHORT_SEEDS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matchup_seeds_tell_where_one_name_ends() {
        assert_ne!(matchup_seed(1, ["nim", "ab", "c"]), matchup_seed(1, ["nim", "a", "bc"]));
    }
}
