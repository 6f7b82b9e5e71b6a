//! Reads what a student types.
//!
//! A model has one grammar and one meaning. An answer has habits: `ql²/2h`, `Qtgφ`, `\frac{Q}{2}`,
//! `37.5千牛`. So [`letters`] first makes one of the characters that stand for the same thing, and
//! the [`parser`] then returns every natural reading of them, the likeliest first.

mod letters;
mod numbers;
mod parser;
mod tree;
mod units;
mod words;

pub(super) use letters::{letters, trimmed};
pub(super) use parser::readings;
pub(super) use tree::{Kind, Tree};
pub(super) use words::{key, spelled};

use alloc::string::String;

/// Why a text cannot be marked, as a code for the page to word, and the piece of it at fault.
#[derive(Clone)]
pub(super) struct Query(pub &'static str, pub String);

impl Query {
    pub fn new(code: &'static str) -> Self {
        Self(code, String::new())
    }
}
