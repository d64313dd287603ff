//! Ends a series of results at its first error.

use std::iter;

/// The results up to and including the first error. No later one is computed.
pub(crate) fn until_error<T, E>(
    mut results: impl Iterator<Item = Result<T, E>>,
) -> impl Iterator<Item = Result<T, E>> {
    let mut has_failed = false;
    iter::from_fn(move || {
        if has_failed {
            return None;
        }
        let result = results.next()?;
        has_failed = result.is_err();
        Some(result)
    })
}
