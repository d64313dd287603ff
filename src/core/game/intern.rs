//! Keeps one copy of a value for as long as the program runs.

use std::any::{Any, TypeId};
use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

/// For each type `T`, a `HashSet<&'static T>`.
static KEPT: Mutex<BTreeMap<TypeId, Box<dyn Any + Send>>> = Mutex::new(BTreeMap::new());

/// Equal values get the same reference, so asking again and again takes no more memory.
pub(crate) fn intern<T: Eq + Hash + Sync + 'static>(value: T) -> &'static T {
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let set = kept.entry(TypeId::of::<T>()).or_insert_with(|| Box::new(HashSet::<&T>::new()));
    let set: &mut HashSet<&'static T> = set.downcast_mut().expect("the key is the set's type");
    if let Some(&known) = set.get(&value) {
        return known;
    }
    let new = Box::leak(Box::new(value));
    set.insert(new);
    new
}
