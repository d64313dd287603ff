//! Programs that are played through a terminal.
