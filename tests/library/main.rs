//! The library, through its public API.

mod agents;
mod conformance;
mod countdown;
mod documented_stream;
mod engines;
mod large_boards;
mod minimax;
mod parameters;
mod randomness;
mod reference;
mod rooms;
mod rules;
mod solve;
mod strategies;
mod stream;
#[expect(dead_code, reason = "only the example's game is used")]
#[path = "../../examples/subtract_a_square.rs"]
mod subtract_a_square;
mod support;
