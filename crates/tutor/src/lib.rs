//! What a student sees of a model: its report, its figure and its worked solution, in English and
//! Chinese.
//!
//! A [`Document`] is a model's text with whatever is wrong with it. If it could be read and
//! assembled it has a [`Problem`], which can be moved, and of which all the rest are [`views`].

#![cfg_attr(not(feature = "typescript"), no_std)]

extern crate alloc;

mod document;
pub mod exact;
mod freedoms;
mod messages;
mod notation;
mod number;
mod problem;
pub mod quiz;
pub mod scene;
pub mod steps;
pub mod views;

pub use document::Document;
pub use messages::Lang;
pub use problem::Problem;
