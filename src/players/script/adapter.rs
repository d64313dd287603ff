//! The adapter's source, which the program carries within it.

/// The whole adapter, as one Python file.
pub(crate) fn adapter_source() -> String {
    include_str!("../../../python/nimtris/adapter.py").to_owned()
}
