//! What it cost time to find out about a player, kept from one combination of a sweep to the next.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

/// So many things are kept. The one that was used longest ago makes room.
const MOST_KEPT: usize = 32;

type Kept = Vec<(String, Arc<dyn Any + Send + Sync>)>;

/// The default one keeps nothing.
#[derive(Clone, Default)]
pub(crate) struct Store {
    kept: Option<Arc<Mutex<Kept>>>,
    /// All that a thing depends on, besides its own key.
    context: String,
}

impl Store {
    pub fn new() -> Self {
        Self { kept: Some(Arc::default()), context: String::new() }
    }

    /// The same store, for things that also depend on this.
    pub fn within(&self, context: &str) -> Self {
        Self { kept: self.kept.clone(), context: format!("{}{context:?}", self.context) }
    }

    /// What was made under this key before, or else what `make` makes.
    pub(super) fn get<T: Any + Send + Sync, E>(
        &self,
        key: &str,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        let Some(kept) = &self.kept else { return make().map(Arc::new) };
        let lock = || kept.lock().unwrap_or_else(PoisonError::into_inner);
        let key = format!("{}{key}", self.context);
        let known = lock().extract_if(.., |(known, _)| *known == key).next();
        let thing = match known.and_then(|(_, thing)| thing.downcast().ok()) {
            Some(thing) => thing,
            None => Arc::new(make()?),
        };
        let mut kept = lock();
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        kept.push((key, thing.clone()));
        Ok(thing)
    }
}
