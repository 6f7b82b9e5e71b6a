//! Motion along the constraints.
//!
//! A system is assembled once, and then only ever moved in small steps that Newton's method
//! corrects. That keeps it on its assembly branch and its angles continuous.

mod assembly;
mod branch;
mod chart;
mod classify;
mod corrector;
mod drag;
mod drive;
mod freedoms;
mod scale;

pub(crate) use assembly::assemble;
pub(crate) use branch::Heading;
pub(crate) use chart::Chart;
pub use classify::{Class, Mobility};
pub(crate) use corrector::{Constraints, Corrector, Task};
pub(crate) use scale::Scale;
