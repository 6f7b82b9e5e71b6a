//! Expressions, in which every joint and load is written once.
//!
//! A [`Term`] builds nodes in a [`Graph`]. The graph differentiates them, which gives the Jacobian
//! and the generalized forces, and a [`Tape`] evaluates them. Its numbers are exact decimals, so
//! the same nodes can also be read as formulas.

mod calculus;
mod graph;
mod tape;
mod term;

pub use calculus::Rewrite;
pub use graph::{Binary, Graph, Input, Kinds, Node, Op, Slot, Unary};
pub use tape::Tape;
pub use term::{Term, Vector};

/// A stored vector: x, y and z. In a plane, z is zero.
pub type Triple = [Node; 3];
