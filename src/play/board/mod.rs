//! A game with a board on the whole screen, for the mouse or the keys.

mod frame;
mod input;
mod layout;
mod screen;
mod terminal;

pub(crate) use layout::fits_usual_window;
pub(crate) use screen::run;
