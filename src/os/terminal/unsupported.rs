//! What stands in for a terminal on a system other than Linux.

use std::io;
use std::time::Duration;

use super::{Activity, Exit};
use crate::os::sandbox::Run;

/// It has no values, since starting one always fails.
pub(crate) enum Terminal {}

impl Terminal {
    pub fn start(_run: &Run) -> io::Result<Self> {
        Err(io::Error::other(
            "consoles can be played only on Linux, which includes WSL 2 on Windows and Docker on \
             macOS",
        ))
    }

    pub fn read(&mut self, _buffer: &mut [u8], _patience: Duration) -> usize {
        match *self {}
    }

    pub fn type_line(&mut self, _line: &str) {
        match *self {}
    }

    pub fn echoes_by_itself(&self) -> bool {
        match *self {}
    }

    pub fn activity(&mut self) -> io::Result<Activity> {
        match *self {}
    }

    pub fn exit(&self) -> Option<Exit> {
        match *self {}
    }
}
