//! A game's options, as the user wrote them.

use crate::text::{clipped, safe};

/// Each game's kit reads its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct GameOptions {
    pub heaps: Option<String>,
    pub by_heap: bool,
    pub take: Option<String>,
    pub last: Option<String>,
    pub piles: Option<String>,
    pub board: Option<String>,
    pub line: Option<String>,
    pub from: Option<String>,
}

impl GameOptions {
    /// Each flag that was given, alone and as a message shows it.
    pub(super) fn given(&self) -> Vec<(&'static str, String)> {
        let mut given = Vec::new();
        for (flag, value) in [
            ("--heaps", &self.heaps),
            ("--take", &self.take),
            ("--last", &self.last),
            ("--piles", &self.piles),
            ("--board", &self.board),
            ("--line", &self.line),
            ("--from", &self.from),
        ] {
            if let Some(value) = value {
                given.push((flag, format!("{flag} {}", safe(&clipped(value, 40)))));
            }
        }
        if self.by_heap {
            given.push(("--by-heap", "--by-heap".to_owned()));
        }
        given
    }
}
