//! The search in a closed loop, whose links can come into line.
//!
//! Where two links come into line, the poses fold over: the coordinates can go no further, and the generalized
//! forces grow without bound. Along the constraints nothing happens there, so that is how a zero is approached.
//! An equilibrium may lie on the fold itself, as when a rocker has fallen as far as its coupler lets it.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use super::Search;
use crate::linear::{Echelon, dot, jitter, minus};
use crate::system::Question;
use crate::{Mechanism, Pose};

/// An equilibrium that was approached along the constraints.
pub(super) struct Nearby {
    pub at: Vec<f64>,
    pub pose: Pose,
    /// Whether it is on a fold, or too close to one for the generalized forces to show it.
    pub folded: bool,
    pub continuum: bool,
}

impl Search<'_> {
    /// Whether every coordinate of a closed loop is sought under known loads.
    #[inline(never)]
    pub(super) fn can_fold(&self) -> bool {
        let start = self.start;
        self.axes.len() == start.pose.coords.len()
            && !self.varies_givens()
            && start.system().unknowns == 0
            && !start.frame.chart.order.is_empty()
    }

    /// Whether those coordinates are several, and all its freedoms, and whole turns change nothing.
    pub(super) fn is_loop(&self) -> bool {
        let start = self.start;
        let (frame, system) = (&*start.frame, start.system());
        let mut looped = self.can_fold()
            && self.axes.len() > 1
            && start.picked().is_empty()
            && frame.windings.is_empty()
            && frame.layout.columns.len() == system.points.len() * system.axes();
        self.each_turn(&mut |coord| looped = looped && start.repeats_in(coord));
        looped
    }

    /// Counts the walker's turns anew, so that its way to `coords` is the short one round.
    pub(super) fn face(&mut self, coords: &[f64]) {
        if self.looped {
            self.walker.back_off();
            let mut pose = core::mem::take(&mut self.walker.pose);
            let own = &mut pose.coords;
            self.each_turn(&mut |coord| own[coord] += TAU * libm::round((coords[coord] - own[coord]) / TAU));
            if pose.approach.take().is_some() {
                pose.approach = Some(pose.clone().into());
            }
            self.walker.pose = pose;
        }
    }

    /// Takes the walker some way in a direction that follows no pattern in `leg`, or up to a fold.
    /// Returns the values there.
    pub(super) fn stroll(&mut self, leg: usize) -> Vec<f64> {
        let mut coords = self.walker.pose.coords.clone();
        for (index, (asked, axis)) in self.asked.iter().zip(&self.axes).enumerate() {
            if let (Question::Coord(coord), Some([low, high])) = (asked.1, axis.bounds) {
                let goal = coords[coord] + 0.3 * (high - low) * jitter(leg * coords.len() + index);
                coords[coord] = if self.is_turn(index) { goal } else { axis.clamp(goal) };
            }
        }
        self.walker.drive_by(&coords, 0.3);
        let mut at = Vec::new();
        for asked in &self.asked {
            if let Question::Coord(coord) = asked.1 {
                at.push(self.walker.pose.coords[coord]);
            }
        }
        at
    }

    /// Takes the only coordinate from the figure towards a value, and returns the one that it gets to.
    pub(super) fn head_for(&mut self, value: f64) -> f64 {
        self.walker.restore(self.start.figure());
        self.walker.drive(&[value]);
        self.rested = None;
        self.walker.pose.coords[0]
    }

    /// An equilibrium that is close to the last trial, whose values were `from`.
    pub(super) fn rest_nearby(&self, from: &[f64]) -> Option<Nearby> {
        let here = self.here();
        let (mut mechanism, slack) = here.equilibrium_nearby()?;
        let mut at = from.to_vec();
        for (axis, asked) in self.asked.iter().enumerate() {
            if let Question::Coord(coord) = asked.1 {
                at[axis] += mechanism.pose.coords[coord] - here.pose.coords[coord];
                if self.looped && self.is_turn(axis) {
                    at[axis] = libm::remainder(at[axis], TAU);
                }
            }
        }
        let (folded, extras) = (mechanism.is_on_fold(), here.picked().len());
        mechanism.pose.approach =
            Some(here.pose.approach.clone().unwrap_or_else(|| here.pose.clone().into()));
        Some(Nearby { at, pose: mechanism.pose, folded, continuum: slack > extras })
    }

    /// Takes the walker to a pose, unless that is on the other side of a fold.
    pub(super) fn walk_to(&mut self, pose: &Pose) -> bool {
        let before = self.walker.pose.clone();
        let arrived = self.walker.drive(&pose.coords)
            && self.start.frame.scale.metric.apart(&self.walker.pose.places, &pose.places) <= 1e-4;
        if !arrived {
            self.walker.restore(&before);
        }
        arrived
    }
}

impl Mechanism {
    /// Whether a whole turn of a coordinate leaves the formulas and the loads as they were.
    fn repeats_in(&self, coord: usize) -> bool {
        let (mut turned, state) = (self.clone(), self.state(&[]));
        turned.pose.coords[coord] += TAU;
        turned.apply_formulas();
        let change = minus(&turned.state(&[]).forces(), &state.forces());
        state.metric().apart(&turned.pose.places, &self.pose.places) < 1e-9
            && state.metric().strength(&change) <= 1e-9 * state.strength()
    }

    /// Whether this pose is a rounding error off a fork, where the loads work on one of the branches.
    /// Its tangent then lies anywhere between theirs, so a balance in it means nothing.
    pub(super) fn is_between_branches(&self) -> bool {
        if self.frame.chart.order.is_empty() || self.system().unknowns > 0 {
            return false;
        }
        let state = self.state(&[]);
        let (metric, forces) = (state.metric(), state.forces());
        let works =
            |motion: &Vec<f64>| dot(&forces, motion).abs() > 1e-4 * state.strength() * metric.reach(motion);
        let echelon = Echelon::new(&state.jacobian, &self.frame.constraints.order, metric, &[], 3e-5);
        echelon.null_space().iter().any(works)
    }
}
