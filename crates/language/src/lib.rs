//! Reads the text of a Virtual Work model into a [`System`](vw_core::system::System).
//!
//! The lexer cuts each line into tokens. Each statement is then parsed, checked for dimensions and
//! lowered into the core's graph in one go. Errors are data: their wording, in either language,
//! belongs to the tutor.

#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod checks;
mod cursor;
mod error;
mod expression;
mod functions;
mod lexer;
mod model;
mod reader;
mod scope;
mod statements;
mod unit_syntax;
mod units;
mod value;

pub use error::{Error, Mistake, Span};
pub use lexer::{GREEK, canonical, plain, superscript};
pub use model::{Abbreviation, Asked, Model, Named, Passage, Quantity, Statement};
pub use reader::read;
pub use units::{Dimension, Unit, Units};

/// The longest text, in bytes.
pub const MAX_TEXT: usize = 1_000_000;
/// The most points.
pub const MAX_POINTS: usize = 5_000;
/// The most bodies, joints and loads, of each.
pub const MAX_PARTS: usize = 10_000;
/// The most questions.
pub const MAX_QUESTIONS: usize = 2_000;
/// The most unknown loads.
pub const MAX_UNKNOWNS: usize = 200;
/// The most for the sections asked about, each counted once for every point of its beam.
pub const MAX_SECTION_POINTS: usize = 20_000;
/// The deepest nesting of an expression.
pub const MAX_NESTING: usize = 200;
