//! The stiffness of a pose, which decides stability.

use alloc::vec::Vec;

use crate::Gather;
use crate::Mechanism;
use crate::linear::dense::{self, Modes};
use crate::linear::{add, dot, minus, times};

/// What a small disturbance of an equilibrium does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stability {
    /// The loads push back, whichever way it goes: the potential energy has a strict minimum.
    Stable,
    /// In some direction they push on.
    Unstable,
    /// The positions beside it are in equilibrium too.
    Neutral,
}

/// The loads on a mechanism, as it is displaced along some orthonormal `motions`.
struct Probe<'a> {
    mechanism: &'a Mechanism,
    unknowns: &'a [f64],
    motions: Vec<Vec<f64>>,
}

impl Probe<'_> {
    /// The generalized force on each motion, after a displacement by `weights` of them.
    fn forces(&self, weights: &[f64]) -> Option<Vec<f64>> {
        let mut moved = self.mechanism.clone();
        moved.shift(&self.motion(weights), &[]).then_some(())?;
        let state = moved.state(self.unknowns);
        let allowed = state.metric().orthonormal(state.echelon().null_space());
        let urge = state.urge(&state.forces(), &allowed);
        Some(self.motions.iter().map(|motion| state.metric().dot(motion, &urge)).gather())
    }

    /// The force that drives a `push` on, once the modes stiffer than `soft` have given to it.
    fn force_along(&self, push: &[f64], modes: &Modes, soft: f64) -> Option<f64> {
        let mut weights = push.to_vec();
        for _ in 0..4 {
            let give = modes
                .solve(&self.forces(&weights)?, &|value| if value > soft { value } else { f64::INFINITY });
            add(&mut weights, 1.0, &give);
        }
        Some(dot(&self.forces(&weights)?, push) / libm::sqrt(dot(push, push)))
    }

    fn motion(&self, weights: &[f64]) -> Vec<f64> {
        dense::mix(&self.motions, weights, self.mechanism.pose.places.len())
    }

    /// Minus the derivative of the forces: the Hessian of the potential energy, where there is one.
    fn stiffness(&self) -> Modes {
        let step = 1e-4 * self.mechanism.frame.scale.grain;
        let count = self.motions.len();
        let column = |index| {
            let at = |step| {
                self.forces(&(0..count).map(|i| if i == index { step } else { 0.0 }).gather::<Vec<_>>())
            };
            // A motion that cannot start adds no stiffness of either sign.
            at(-step)
                .zip(at(step))
                .map_or(alloc::vec![0.0; count], |(a, b)| times(0.5 / step, &minus(&a, &b)))
        };
        let columns: Vec<Vec<f64>> = (0..count).map(column).gather();
        Modes::new(count, &|i, j| columns[j][i])
    }
}

impl Mechanism {
    /// The stability of this equilibrium. `continuum` tells that it is one of a connected family.
    /// A freedom on which the loads never work, such as an idle pulley, does not count.
    pub(super) fn stability(&self, continuum: bool) -> Stability {
        // No probe can start from a fork. The stiffness of the branch is much the same just beside it.
        if let Some(beside) = self.beside_fork() {
            return beside.stability(continuum);
        }
        let unknowns = &if self.system().unknowns > 0 { self.balancing_unknowns() } else { Vec::new() };
        let state = self.state(unknowns);
        let mut tangents = state.unit_tangents();
        tangents.retain(|tangent| state.metric().reach(tangent) > 1e-6);
        let mut motions = state.metric().orthonormal([tangents, state.extra_motions()].concat());
        // At a pole of the coordinates, many of their values are one pose, and their tangents lack a direction.
        let moving = (0..self.pose.coords.len()).filter(|&coord| self.is_moved_by(coord)).count();
        let at_pole = motions.len() < moving + self.picked().len();
        if at_pole {
            motions = state.metric().orthonormal(state.echelon().null_space());
        }
        // On a fold they lack one too, but a family there was found among the poses.
        let continuum = continuum && (!at_pole || self.is_in_line());
        let probe = Probe { mechanism: self, unknowns, motions };
        let (grain, modes) = (self.frame.scale.grain, probe.stiffness());
        let soft = 1e-6 * state.strength() / grain + 1e-9 * modes.largest();
        // With no stiffness to second order, as at a buckling load, a finite push decides.
        // Modes are combined only if all are coordinates: a book ignores the slight coupling to a
        // collar that keeps a spring level.
        let coupled = self.picked().is_empty();
        let stiff = if coupled { soft } else { f64::INFINITY };
        let gives_way = |way: &Vec<f64>| {
            probe
                .force_along(&times(0.03 * grain, way), &modes, stiff)
                .is_some_and(|force| force > 1e-9 * state.strength())
        };
        match () {
            () if modes.0.iter().any(|mode| mode.0 < -soft) => Stability::Unstable,
            () if continuum => Stability::Neutral,
            () if soft_ways(&modes, soft, if coupled { 4 } else { 0 }).iter().any(gives_way) => {
                Stability::Unstable
            }
            () => Stability::Stable,
        }
    }
}

/// Each mode that is no stiffer than `soft`, both ways; and the ways between each two of the first `mixed`.
fn soft_ways(modes: &Modes, soft: f64, mixed: usize) -> Vec<Vec<f64>> {
    let modes: Vec<&Vec<f64>> = modes.0.iter().filter(|mode| mode.0 <= soft).map(|mode| &mode.1).gather();
    let mut ways = Vec::new();
    for (index, mode) in modes.iter().enumerate() {
        ways.extend([times(1.0, mode), times(-1.0, mode)]);
        for other in modes[..index].iter().filter(|_| index < mixed) {
            ways.extend((1..16).map(|sixteenth| {
                let (sin, cos) = libm::sincos(f64::from(sixteenth) * core::f64::consts::FRAC_PI_8);
                minus(&times(cos, mode), &times(sin, other))
            }));
        }
    }
    ways
}
