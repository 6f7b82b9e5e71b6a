//! Marks a student's answers, and draws new givens for a problem.
//!
//! What is [`typed`] is read in every way that it could be meant. Each reading is a claim about the
//! answer, in the problem's [`symbols`], and is tried by value in several [`cases`]: the problem as it
//! stands, and with other givens. So no closed form is needed. A claim that fails is tried against
//! what the usual [`mistakes`] would give. The wording of all this belongs to the page.

mod arrows;
mod cases;
mod claims;
mod dice;
mod glossary;
mod grade;
mod marker;
mod mistakes;
mod reading;
mod symbols;
mod typed;
mod variants;
mod views;

pub use arrows::ArrowsGrade;
pub use dice::Dice;
pub use grade::{Demand, Grade};
pub use views::{Passage, Vocabulary};
