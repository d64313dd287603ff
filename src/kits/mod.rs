//! What the layers above need to know of a game, besides its rules.
//!
//! Each game has a folder here, and a line in the [`registry`]. Everything above works through a
//! [`Kit`], and is written once for all games.

mod about;
#[cfg(feature = "cli")]
mod coach;
mod console_game;
mod kit;
mod nim;
mod notation;
mod options;
mod pictures;
mod registry;
mod setting;
mod solved;
mod table_reading;
mod tris;

pub(crate) use about::{About, BuiltIn};
#[cfg(feature = "cli")]
pub(crate) use coach::Coach;
#[cfg(feature = "cli")]
pub(crate) use coach::Side;
pub(crate) use console_game::{ConsoleGame, ConsoleHeap};
pub(crate) use kit::{Job, Kit};
pub(crate) use nim::{HeapGame, HeapKit};
pub(crate) use notation::{Misreading, Notation, Spelling};
pub(crate) use options::GameOptions;
pub(crate) use pictures::{BoardPicture, CellPicture, Pictures};
#[cfg(feature = "python")]
pub(crate) use registry::NoJob;
pub(crate) use registry::{all_games, with_kit};
pub(crate) use setting::{Setting, StartNames};
pub(crate) use table_reading::{
    Fit, MarkRole, MoveNumbers, MoveOrder, MoveShape, Numbering, PositionsError, PositionsRead,
    SavedPosition, Symbol, TableCell, TableReading, parts_of, whole_parts,
};
pub(crate) use tris::{BoardGame, TrisKit};
