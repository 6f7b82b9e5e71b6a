//! The search in a closed loop, whose links can come into line.
//!
//! Where two links come into line, the poses fold over: the coordinates can go no further, and the generalized
//! forces grow without bound. Along the constraints nothing happens there, so that is how a zero is approached.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use super::Search;
use super::trial::Mark;
use crate::Mechanism;
use crate::linear::{Echelon, dot, jitter, minus};
use crate::system::Question;

impl Search<'_> {
    /// Whether every freedom of a closed loop is sought under known loads, and whole turns change nothing.
    pub(super) fn is_loop(&self) -> bool {
        let start = self.start;
        let (frame, system) = (&*start.frame, start.system());
        let mut looped = self.axes.len() > 1
            && self.axes.len() == start.freedoms()
            && !self.varies_givens()
            && system.unknowns == 0
            && !frame.chart.order.is_empty()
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
    pub(super) fn stroll(&mut self, leg: usize) -> Mark {
        let mut coords = self.walker.pose.coords.clone();
        for (index, (asked, axis)) in self.asked.iter().zip(&self.axes).enumerate() {
            if let (Question::Coord(coord), Some([low, high])) = (asked.1, axis.bounds) {
                let goal = coords[coord] + 0.3 * (high - low) * jitter(leg * coords.len() + index);
                coords[coord] = if self.is_turn(index) { goal } else { axis.clamp(goal) };
            }
        }
        self.walker.drive_by(&coords, 0.3);
        self.mark()
    }

    /// The values at an equilibrium that is close to the walker, and on the same side of every fold.
    pub(super) fn rest_nearby(&mut self) -> Option<Vec<f64>> {
        let Mechanism { mut pose, .. } = self.walker.equilibrium_nearby()?;
        let before = self.walker.pose.clone();
        if !self.walker.drive(&pose.coords)
            || self.start.frame.scale.metric.apart(&self.walker.pose.places, &pose.places) > 1e-4
        {
            self.walker.restore(&before);
            return None;
        }
        self.each_turn(&mut |coord| pose.coords[coord] = libm::remainder(pose.coords[coord], TAU));
        let mut at = Vec::new();
        for asked in &self.asked {
            if let Question::Coord(coord) = asked.1 {
                at.push(pose.coords[coord]);
            }
        }
        Some(at)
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
