//! The search in a closed loop with several coordinates.
//!
//! Where two links come into line, the poses fold over: the coordinates can go no further, and the generalized
//! forces grow without bound. Along the constraints nothing happens there, so that is how a zero is approached.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use super::Search;
use super::trial::Mark;
use crate::Mechanism;
use crate::linear::{jitter, minus};
use crate::system::Question;

impl Search<'_> {
    /// Whether every freedom of a closed loop is sought under known loads, and whole turns change nothing.
    pub(super) fn is_loop(&self) -> bool {
        let start = self.start;
        let (frame, system) = (&*start.frame, start.system());
        let plain = self.axes.len() > 1
            && self.axes.len() == start.freedoms()
            && !self.varies_givens()
            && system.unknowns == 0
            && !frame.chart.order.is_empty()
            && frame.windings.is_empty()
            && frame.layout.columns.len() == system.points.len() * system.axes();
        plain && {
            let mut turned = start.clone();
            // No formula that repeats only after several turns will fit all of these.
            self.each_turn(&mut |coord| turned.pose.coords[coord] += TAU * (1 + 60 * coord) as f64);
            turned.apply_formulas();
            let (metric, state) = (&frame.scale.metric, start.state(&[]));
            let change = minus(&turned.state(&[]).forces(), &state.forces());
            metric.apart(&turned.pose.places, &start.pose.places) < 1e-9
                && metric.strength(&change) <= 1e-9 * state.strength()
        }
    }

    /// Counts the walker's turns anew, so that its way to `coords` is the short one round.
    pub(super) fn face(&mut self, coords: &[f64]) {
        let mut own = core::mem::take(&mut self.walker.pose.coords);
        if self.looped {
            self.each_turn(&mut |coord| own[coord] += TAU * libm::round((coords[coord] - own[coord]) / TAU));
        }
        self.walker.pose.coords = own;
    }

    /// Takes the walker some way in a direction that follows no pattern in `leg`, or up to a fold.
    pub(super) fn stroll(&mut self, leg: usize) -> Mark {
        let (mut coords, before) = (self.walker.pose.coords.clone(), self.walker.pose.clone());
        for (index, (asked, axis)) in self.asked.iter().zip(&self.axes).enumerate() {
            if let (Question::Coord(coord), Some([low, high])) = (asked.1, axis.bounds) {
                let goal = coords[coord] + 0.3 * (high - low) * jitter(leg * coords.len() + index);
                coords[coord] = if self.is_turn(index) { goal } else { axis.clamp(goal) };
            }
        }
        self.walker.drive_by(&coords, 0.3);
        if self.walker.is_at_fork() {
            self.walker.restore(&before);
        }
        self.mark()
    }

    /// The values at an equilibrium that is close to the walker, and on the same side of every fold.
    pub(super) fn rest_nearby(&mut self) -> Option<Vec<f64>> {
        let Mechanism { mut pose, .. } = self.walker.equilibrium_nearby()?;
        let before = self.walker.pose.clone();
        if !self.walker.drive(&pose.coords)
            || self.walker.is_at_fork()
            || self.start.frame.scale.metric.apart(&self.walker.pose.places, &pose.places) > 1e-4
        {
            self.walker.restore(&before);
            return None;
        }
        self.approach = None;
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
