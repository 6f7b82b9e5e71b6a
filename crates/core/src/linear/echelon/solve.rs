//! The linear problems that an elimination answers.

use alloc::vec;
use alloc::vec::Vec;

use super::{DUST, Echelon, NONE, Step};
use crate::Gather;
use crate::linear::{jitter, larger, largest};

impl Echelon {
    /// An x with `matrix × x = right`, zero in the free columns, whatever the dependent rows say.
    pub fn solve(&self, right: &[f64]) -> Vec<f64> {
        let (mut reduced, mut x) = (Vec::with_capacity(self.steps.len()), vec![0.0; self.scale.len()]);
        self.reduce(right, &mut reduced);
        self.substitute(&reduced, &mut x);
        x
    }

    /// The same without allocating. It returns the [conflict](Self::conflict).
    pub fn solve_into(&mut self, right: &[f64], x: &mut [f64]) -> f64 {
        let mut reduced = core::mem::take(&mut self.reduced);
        let conflict = self.reduce(right, &mut reduced).0;
        x.fill(0.0);
        self.substitute(&reduced, x);
        self.reduced = reduced;
        conflict
    }

    /// By how much the dependent rows contradict the others, relative to `right`.
    pub fn conflict(&self, right: &[f64]) -> f64 {
        if self.rank == self.steps.len() { 0.0 } else { self.reduce(right, &mut Vec::new()).0 }
    }

    /// Returns the conflict, and the size that it is relative to.
    fn reduce(&self, right: &[f64], reduced: &mut Vec<f64>) -> (f64, f64) {
        let (mut size, mut conflict) = (f64::MIN_POSITIVE, 0.0);
        reduced.clear();
        for step in &self.steps {
            let own = right[step.row] / step.norm;
            let value = own - self.lower.dot(reduced.len(), reduced);
            size = larger(larger(size, own), value);
            if step.column == NONE {
                conflict = larger(conflict, value);
            }
            reduced.push(value);
        }
        (conflict / size, size)
    }

    /// Completes `x`, whose free columns are set.
    fn substitute(&self, reduced: &[f64], x: &mut [f64]) {
        for index in (0..self.steps.len()).rev() {
            let Step { column, pivot, .. } = self.steps[index];
            if column != NONE {
                x[column] = (reduced.get(index).unwrap_or(&0.0) - self.upper.dot(index, x)) / pivot;
            }
        }
        let dust = 10.0 * DUST * largest(x);
        for (column, x) in x.iter_mut().enumerate() {
            *x = if x.abs() < dust { 0.0 } else { *x * self.scale[column] };
        }
    }

    /// A basis of the null space.
    pub fn null_space(&self) -> Vec<Vec<f64>> {
        let mut basis = Vec::new();
        for column in self.free_columns() {
            let mut x = vec![0.0; self.scale.len()];
            x[column] = 1.0;
            self.substitute(&[], &mut x);
            basis.push(x);
        }
        basis
    }

    /// Weights of the rows that sum to `covector` in every column but the free ones.
    pub fn combine(&self, covector: &[f64]) -> Vec<f64> {
        let mut rest: Vec<f64> =
            covector.iter().zip(&self.scale).map(|(value, scale)| value * scale).gather();
        let mut weights = vec![0.0; self.steps.len()];
        for (index, step) in self.steps.iter().enumerate().filter(|pair| pair.1.column != NONE) {
            weights[index] = rest[step.column] / step.pivot;
            self.upper.row(index).iter().for_each(|&(column, value)| rest[column] -= weights[index] * value);
        }
        self.unwind(weights)
    }

    /// For each dependent row, weights of the rows that sum to nothing.
    pub fn dependencies(&self) -> impl Iterator<Item = Vec<f64>> {
        (0..self.steps.len()).filter(|&index| self.steps[index].column == NONE).map(|index| {
            let mut weights = vec![0.0; self.steps.len()];
            weights[index] = 1.0;
            self.unwind(weights)
        })
    }

    /// For each row, whether it takes part in a dependency: in any, or in one that contradicts
    /// `right`. One irregular mixture of the dependencies shows that as well as all of them do.
    pub fn entangled(&self, right: Option<&[f64]>) -> Vec<bool> {
        let (mut weights, mut entangled) = (vec![1.0; self.steps.len()], vec![false; self.height]);
        let floor = right.map_or(0.0, |right| 1e-9 * self.reduce(right, &mut weights).1);
        for (index, step) in self.steps.iter().enumerate() {
            entangled[step.row] = step.column == NONE && weights[index].abs() > floor;
            weights[index] = if entangled[step.row] { 2.0 + jitter(index) } else { 0.0 };
        }
        let mut weights = self.unwind(weights);
        self.steps.iter().for_each(|step| weights[step.row] *= step.norm);
        let floor = 1e-9 * largest(&weights);
        entangled.iter_mut().zip(weights).for_each(|(own, weight)| *own |= weight.abs() > floor);
        entangled
    }

    /// From weights of the remainders to weights of the original rows.
    fn unwind(&self, mut weights: Vec<f64>) -> Vec<f64> {
        let mut by_row = vec![0.0; self.height];
        for (index, step) in self.steps.iter().enumerate().rev() {
            let weight = weights[index];
            // Most rows take no part in any one state of self-stress.
            if weight == 0.0 {
                continue;
            }
            self.lower
                .row(index)
                .iter()
                .for_each(|&(earlier, multiple)| weights[earlier] -= weight * multiple);
            by_row[step.row] = weight / step.norm;
        }
        by_row
    }
}
