//! Every position that a matchup can reach, with each strategy asked once per position.
//!
//! The fast engine is compiled from this graph, and exact work sums and searches over it.

mod build;
mod nodes;
mod shared_links;

pub(crate) use build::SIZE_LIMIT;
pub(crate) use nodes::{Decision, Graph, Node, NodeId};
