//! The balance of virtual work, and the questions that it answers.

mod balance;
mod limits;
mod search;
mod settle;
mod solve;
mod stability;

use alloc::vec::Vec;

pub(crate) use search::Rest;
pub use stability::Stability;

use crate::equations::Refusal;
use crate::{Displacement, Mechanism, Part};

/// The most coordinates and givens that one search for equilibrium can vary.
pub const MAX_SEARCHED: usize = 6;
/// The most joints with friction; half as many if the system accelerates.
pub const MAX_ROUGH: usize = 8;

/// The answers to a system's questions.
#[derive(Clone)]
pub struct Solution {
    /// One for each question.
    pub outcomes: Vec<Outcome>,
    /// Why the outcomes that are [`Outcome::Failed`] have no answer.
    pub failure: Option<Failure>,
    /// The equilibrium positions, if a coordinate was asked for.
    pub equilibria: Vec<Equilibrium>,
    /// Values of the unknowns that balance the loads, or zeros. They are not always the only ones.
    pub unknowns: Vec<f64>,
    /// If the system is let go, the acceleration of each column; else empty.
    pub accelerations: Vec<f64>,
    /// The mechanism in which the questions were answered: the one that was solved, or the
    /// nearest equilibrium if a coordinate or a given was asked for.
    pub mechanism: Mechanism,
}

/// What a question comes to.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// One finite value.
    Value(f64),
    /// Friction allows any value in these intervals, whose ends may be infinite.
    /// The first is the one nearest to the frictionless value, or to the figure.
    Ranges(Vec<[f64; 2]>),
    /// Statics leaves it open: these parts can trade forces without disturbing equilibrium.
    Indeterminate(Vec<Part>),
    /// The coordinate does not decide this displacement: something is still free to move.
    Loose,
    /// The coordinate cannot be varied in this pose, or moves nothing.
    Singular,
    /// The force asked for is not defined.
    Refused(Refusal),
    /// See [`Solution::failure`].
    Failed,
}

/// Why the loads cannot be balanced.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// The loads do work on a motion that nothing resists.
    Unbalanced {
        /// That motion, in the sense that the loads drive it.
        motion: Displacement,
        /// Whether it can go on, or is only infinitesimal.
        finite: bool,
        /// The unknowns that do no work in any virtual displacement, as at a dead centre.
        powerless: Vec<usize>,
    },
    /// Friction at these joints is too weak.
    Slips(Vec<Part>),
    /// These one-sided constraints would have to act the wrong way.
    Slack(Vec<Part>),
    /// No value of the coordinates and givens asked for gives equilibrium.
    NoPosition,
    /// More is asked for than equilibrium decides.
    Underdetermined,
    /// More than [`MAX_SEARCHED`] are searched for, or more than one with friction.
    SearchTooWide,
    /// There are more than [`MAX_ROUGH`] joints with friction.
    TooRough,
    /// The work would take too long: a search, or friction and cords among very many redundant constraints.
    TooLaborious,
}

/// An equilibrium position.
#[derive(Clone, Debug, PartialEq)]
pub struct Equilibrium {
    /// The value of every coordinate.
    pub coords: Vec<f64>,
    /// What a small disturbance does.
    pub stability: Stability,
    /// Whether the coordinates are at the end of their travel, where the generalized forces need not vanish.
    pub dead_centre: bool,
}
