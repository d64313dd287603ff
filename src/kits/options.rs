//! A game's options, as the user wrote them.

use crate::text::{clipped, safe};

/// Each game's kit reads its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct GameOptions {
    pub heaps: Option<String>,
    pub by_heap: bool,
}

impl GameOptions {
    /// Each flag that was given, alone and as a message shows it.
    pub(super) fn given(&self) -> Vec<(&'static str, String)> {
        let mut given = Vec::new();
        if let Some(heaps) = &self.heaps {
            given.push(("--heaps", format!("--heaps {}", safe(&clipped(heaps, 40)))));
        }
        if self.by_heap {
            given.push(("--by-heap", "--by-heap".to_owned()));
        }
        given
    }
}
