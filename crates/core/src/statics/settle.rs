//! Brings a mechanism to equilibrium by Newton's method along its constraints.

use alloc::vec::Vec;
use core::cell::Cell;

use crate::linear::dense::{self, Modes};
use crate::linear::{add, largest, times};
use crate::{Gather, Mechanism, State};

/// The loads in one pose, as they act on the motions that some held columns leave.
struct Imbalance<'m> {
    state: State<'m>,
    /// Orthonormal, with a force for each.
    motions: Vec<Vec<f64>>,
    forces: Vec<f64>,
    /// The constraint forces that carry the rest, by row.
    carried: Vec<f64>,
}

impl<'m> Imbalance<'m> {
    fn new(mechanism: &'m Mechanism, held: &[bool]) -> Self {
        let state = mechanism.state(&[]);
        let echelon = state.factor(&state.jacobian, held);
        let (motions, mut loads) = (state.metric().orthonormal(echelon.null_space()), state.forces());
        let forces = dense::products(&motions, &loads);
        for (column, urge) in dense::mix(&motions, &forces, state.width()).into_iter().enumerate() {
            let scale = state.metric().0[column];
            loads[column] -= urge / (scale * scale);
        }
        Self { carried: echelon.combine(&loads), state, motions, forces }
    }

    /// Newton's step, with each stiffness replaced by `divisor` of it.
    fn step(&self, divisor: &dyn Fn(f64) -> f64) -> Vec<f64> {
        let mechanism = self.state.mechanism;
        let (mut moved, length) = (mechanism.clone(), 1e-6 * mechanism.frame.scale.grain);
        // With the constraint forces kept as they are, a displaced pose need not be put back on the constraints.
        let mut column = |motion: &Vec<f64>| {
            moved.pose.copy(&mechanism.pose);
            add(&mut moved.pose.places, length, motion);
            let state = moved.state(&[]);
            let mut left = state.forces();
            for (row, carried) in self.carried.iter().enumerate() {
                state.jacobian.row(row).iter().for_each(|&(column, slope)| left[column] -= carried * slope);
            }
            let mut change = dense::products(&self.motions, &left);
            add(&mut change, -1.0, &self.forces);
            times(-1.0 / length, &change)
        };
        let columns: Vec<Vec<f64>> = self.motions.iter().map(&mut column).gather();
        let stiffness = Modes::new(columns.len(), &|i, j| columns[j][i]);
        dense::mix(&self.motions, &stiffness.solve(&self.forces, divisor), self.state.width())
    }
}

impl Mechanism {
    /// This mechanism in an equilibrium close by, stable or not, and how many of its motions meet no stiffness there.
    pub(super) fn equilibrium_nearby(&self) -> Option<(Self, usize)> {
        let mut mechanism = self.clone();
        for left in (0..14).rev() {
            let imbalance = Imbalance::new(&mechanism, &[]);
            let (floor, slack) = (1e-4 * imbalance.state.strength(), Cell::new(0));
            let step = imbalance.step(&|value| {
                slack.set(slack.get() + usize::from(value.abs() <= floor));
                if value.abs() > floor { value } else { f64::INFINITY }
            });
            mechanism.venture(&step, &[])?;
            // A multiple zero is approached only slowly.
            if self.grains(&step) < if left > 0 { 1e-6 } else { 1e-2 } {
                return Some((mechanism, slack.get()));
            }
        }
        None
    }

    /// This mechanism with its coordinates held and its other freedoms come to rest, if the loads
    /// move those and they do come to rest.
    pub(super) fn relaxed(&self) -> Option<Self> {
        let held = &self.frame.chart.witnesses;
        let (mut mechanism, mut falling) = (self.clone(), 0);
        for round in 0..60 {
            let imbalance = Imbalance::new(&mechanism, held);
            let strength = imbalance.state.strength();
            if largest(&imbalance.forces) <= 1e-12 * strength {
                return (round > 0).then_some(mechanism);
            }
            // Taking each stiffness as positive leads downhill, to a stable rest.
            let step = imbalance.step(&|value| value.abs() + 1e-6 * strength);
            // Where step after step meets no stiffness at all, a part is falling freely.
            falling = if self.grains(&step) > 3e3 { falling + 1 } else { 0 };
            (falling < 5).then_some(())?;
            mechanism.venture(&step, held)?;
        }
        None
    }

    /// The length of a motion, by the smallest body.
    fn grains(&self, motion: &[f64]) -> f64 {
        self.frame.scale.metric.reach(motion) / self.frame.scale.grain
    }

    /// Takes as much of a step as is safe, if it can take any.
    fn venture(&mut self, step: &[f64], held: &[bool]) -> Option<()> {
        let longest = (0.3 / self.grains(step)).min(1.0);
        [1.0, 0.25, 0.05].iter().any(|part| self.shift(&times(part * longest, step), held)).then_some(())
    }
}
