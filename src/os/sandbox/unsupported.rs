//! What stands in for the rules and the meter on a system other than Linux.

pub(super) mod confine {
    use std::io;
    use std::path::{Path, PathBuf};

    use crate::os::sandbox::Level;

    pub fn check_strict() -> Result<(), String> {
        Err("it needs Linux".to_owned())
    }

    pub fn confined<T>(
        _level: Level,
        _readable: &[PathBuf],
        _writable: &[&Path],
        start: impl FnOnce() -> io::Result<T>,
    ) -> io::Result<T> {
        start()
    }
}

pub(super) mod meter {
    use std::io;
    use std::path::{Path, PathBuf};
    use std::sync::Arc;
    use std::time::{Duration, Instant};

    use crate::os::sandbox::Sandbox;
    use crate::os::sandbox::caps::Cap;

    pub fn all_memory() -> Option<u64> {
        None
    }

    /// It has only the clock.
    pub struct Meter(Instant);

    impl Meter {
        pub fn new(_: &Sandbox, _: Vec<PathBuf>, _: &Path) -> io::Result<Arc<Self>> {
            Ok(Arc::new(Self(Instant::now())))
        }

        pub fn begin(&self, _leader: u32) {}

        pub fn end(&self) {}

        pub fn cap(&self) -> Option<Cap> {
            None
        }

        pub fn processor_time(&self) -> Duration {
            self.0.elapsed()
        }

        pub fn is_busy(&self) -> bool {
            false
        }
    }
}
