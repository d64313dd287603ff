//! A file for each command. Each checks its arguments, then its output, and only then starts work.

pub(super) mod adapter;
pub(super) mod audit;
pub(super) mod bench;
pub(super) mod export;
pub(super) mod grade;
pub(super) mod manual;
pub(super) mod odds;
pub(super) mod play;
pub(super) mod replay;
pub(super) mod report;
pub(super) mod simulate;
pub(super) mod solve;
pub(super) mod strategies;
pub(super) mod tournament;
pub(super) mod verify;
