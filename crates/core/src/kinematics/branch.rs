//! Keeping to one assembly of a linkage, where joints come into line.
//!
//! That happens at a fold, where the travel ends and the mirror assembly begins, and at a fork, where two
//! branches cross. A pose's clearance, the least pivot of its followers' Jacobian, shows either coming.

use alloc::rc::Rc;
use alloc::vec::Vec;

use crate::linear::{Echelon, add, dot, minus, times};
use crate::{Mechanism, Pose};

/// The step, in strides, within which the assembly's orientation may change. Then two branches
/// really cross, as in a flat parallelogram, and do not merely come close.
pub(super) const CROSSING: f64 = 1e-3;
/// The clearance below which joints count as in line. Much nearer, no step could lead away with certainty.
const IN_LINE: f64 = 3e-3;

/// The way a mechanism was going, which carries it straight through a crossing of branches.
#[derive(Clone, Default)]
pub(crate) struct Heading {
    pub(super) coords: Vec<f64>,
    pub(super) places: Vec<f64>,
    orientation: Option<bool>,
    /// The highest rank ever met, and how far the pose is from losing it.
    rank: usize,
    pub(super) clearance: f64,
    /// Whether a step has been refused for passing or nearing a fork of branches.
    pub(super) wary: bool,
    /// The pose before the step in hand.
    pub(super) before: Pose,
    // Scratch space, kept so that a frame allocates nothing here.
    pub(super) change: Vec<f64>,
    pub(super) predicted: Vec<f64>,
}

impl Heading {
    pub fn forget(&mut self) {
        self.coords.clear();
        self.orientation = None;
    }

    fn clearance_of(&self, echelon: &Echelon) -> f64 {
        if echelon.rank() < self.rank { 0.0 } else { echelon.least_pivot() }
    }

    /// Notes a pose that has been reached, from its factored Jacobian.
    pub fn note(&mut self, echelon: &Echelon, orientation: Option<bool>) {
        (self.clearance, self.rank) = (self.clearance_of(echelon), self.rank.max(echelon.rank()));
        self.orientation = orientation.or(self.orientation);
    }

    /// Whether a step of `length` strides, to a pose with this factored Jacobian, has surely kept its branch.
    pub fn admits(&mut self, echelon: &Echelon, orientation: Option<bool>, length: f64) -> bool {
        let flipped = orientation.zip(self.orientation).is_some_and(|(new, old)| new != old);
        // Just past a fork, the other branch is as near to the prediction as this one, and has the old orientation.
        let clearance = self.clearance_of(echelon);
        let hasty = clearance < 0.5 * self.clearance && clearance < 0.03 * length;
        let sure = length <= CROSSING || !(flipped || hasty);
        self.wary |= !sure;
        sure
    }

    /// What multiple of the last step this `change` of coordinates is, if it is one.
    pub fn multiple(&self, change: &[f64]) -> Option<f64> {
        let ratio = dot(change, &self.coords) / dot(&self.coords, &self.coords);
        let mut parallel = ratio.abs() < 1e3;
        for (new, old) in change.iter().zip(&self.coords) {
            parallel &= (new - ratio * old).abs() <= 1e-3 * new.abs();
        }
        parallel.then_some(ratio)
    }
}

fn is_singular(echelon: &Echelon, nullity: usize) -> bool {
    echelon.nullity() > nullity || echelon.least_pivot() < IN_LINE
}

impl Mechanism {
    /// Whether branches cross here, so that the constraints allow a motion too many.
    fn is_at_fork(&self) -> bool {
        is_singular(self.state(&[]).echelon(), self.freedoms())
    }

    /// If this pose is at a fork, one that is just clear of it.
    pub(crate) fn beside_fork(&self) -> Option<Self> {
        // A figure that is drawn at a fork counts the motion too many as a freedom, which is lost beside it.
        let forked = !self.frame.chart.order.is_empty() && self.is_at_fork();
        if !forked && self.picked().is_empty() {
            return None;
        }
        let (mut beside, mut coords) = (self.clone(), self.pose.coords.clone());
        for step in [0.01, 0.04] {
            for (coord, value) in coords.iter_mut().enumerate() {
                *value += step * self.unit_of(coord) / (coord + 1) as f64;
            }
            if beside.drive(&coords) && !beside.is_at_fork() {
                return (forked || beside.state(&[]).dof() < self.state(&[]).dof()).then_some(beside);
            }
        }
        None
    }

    /// Whether the coordinates can go no further, though the constraints are regular.
    pub(crate) fn is_on_fold(&self) -> bool {
        is_singular(self.state(&[]).following(), self.picked().len()) && !self.is_at_fork()
    }

    /// Whether a motion has brought joints into line.
    pub fn is_in_line(&self) -> bool {
        self.pose.approach.is_some()
    }

    /// If joints are in line, returns to the pose from which they came into line.
    pub(crate) fn back_off(&mut self) {
        if let Some(approach) = self.pose.approach.take() {
            self.restore(&approach);
            self.pose.approach = Some(approach);
        }
    }

    /// Notes the pose that a step has reached, and where it came from if joints have come into line.
    pub(super) fn arrive(&mut self, orientation: Option<bool>) {
        let was_clear = self.heading.clearance >= IN_LINE;
        self.heading.note(&self.corrector.echelon, orientation);
        if self.heading.clearance >= IN_LINE {
            self.pose.approach = None;
        } else if was_clear {
            self.pose.approach = Some(Rc::new(Pose { approach: None, ..self.heading.before.clone() }));
        }
    }

    /// Leaves a pose with joints in line, where the followers move too fast for any short step. They
    /// keep to the side that they are on; if they are on neither, they are pushed to one.
    pub(super) fn unfold(&mut self, target: &[f64], distance: f64) -> bool {
        let (change, frame, side) =
            (minus(target, &self.pose.coords), self.frame.clone(), self.heading.orientation);
        let metric = &frame.scale.metric;
        let loose = self.state(&[]).loose_followers();
        let push = |motion: &Vec<f64>| {
            [0.05, -0.05].map(|push| times(push * frame.scale.grain / metric.reach(motion), motion))
        };
        let pushes = loose.iter().take(4).flat_map(push).chain([Vec::new()]);
        !frame.chart.order.is_empty()
            && pushes.into_iter().any(|push| {
                self.begin_step();
                add(
                    &mut self.pose.coords,
                    (if push.is_empty() { 0.01 } else { 0.1 } / distance).min(1.0),
                    &change,
                );
                self.apply_formulas();
                add(&mut self.pose.places, 1.0, &push);
                let sound = self.correct_followers(true)
                    && self.travel() < 0.25
                    && (!push.is_empty()
                        || side.is_none_or(|side| self.corrector.echelon.orientation() != Some(!side)));
                self.heading.forget();
                self.end_step(sound)
            })
    }
}
