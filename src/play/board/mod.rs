//! A game with a board on the whole screen, for the mouse or the keys.

mod frame;
mod input;
mod screen;
mod terminal;

pub(crate) use screen::run;
