//! A short way to the residual, for the many samples of a grid.
//!
//! Where formulas place every point and every load is known, the generalized forces are the loads
//! times the formulas' slopes. No Jacobian is needed.

use alloc::vec::Vec;

use super::trial::Residual;
use crate::Mechanism;
use crate::expr::{Kinds, Tape};
use crate::mechanism::scatter;

pub(super) struct Sampler {
    mechanism: Mechanism,
    tape: Tape,
    /// How far each row may be missed.
    slack: Vec<f64>,
    forces: Vec<f64>,
}

impl Sampler {
    pub fn new(mechanism: &Mechanism) -> Self {
        let (frame, state) = (&*mechanism.frame, mechanism.state(&[]));
        let (mut roots, mut slack) = (frame.spring_lengths.clone(), Vec::new());
        for (index, row) in frame.equations.rows.iter().enumerate() {
            roots.push(row.residual);
            slack.push(1e-12 * state.jacobian.norm(index, state.metric()));
        }
        for covector in
            frame.equations.efforts.iter().map(|effort| &effort.covector).chain(&frame.chart.slopes)
        {
            covector.iter().for_each(|entry| roots.push(entry.1));
        }
        let tape = Tape::new(&frame.graph, &roots, Kinds::PLACE | Kinds::COORD);
        Self { mechanism: mechanism.clone(), tape, slack, forces: state.zeros() }
    }

    /// There is none unless the constraints plainly hold.
    pub fn residual(&mut self, coords: &[f64]) -> Option<Residual> {
        let mechanism = &mut self.mechanism;
        mechanism.pose.coords.copy_from_slice(coords);
        mechanism.apply_formulas();
        let (frame, values) = (&*mechanism.frame, &mut mechanism.values);
        scatter(values, &frame.constraints.inputs, &mechanism.pose.places);
        self.tape.run(values);
        frame.count(1);
        for (index, row) in frame.equations.rows.iter().enumerate() {
            (values[row.residual.index()].abs() <= self.slack[index]).then_some(())?;
        }
        self.forces.fill(0.0);
        frame.add_efforts(&mut self.forces, values);
        let mut sums = coords.to_vec();
        for (coord, sum) in sums.iter_mut().enumerate() {
            *sum = 0.0;
            for &(column, slope) in &frame.chart.slopes[coord] {
                *sum += self.forces[column] * mechanism.values[slope.index()];
            }
            *sum *= mechanism.unit_of(coord);
        }
        Residual::new(sums, frame, &mechanism.values)
    }
}
