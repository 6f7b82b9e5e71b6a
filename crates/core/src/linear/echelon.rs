//! Sparse Gaussian elimination that reveals the rank.
//!
//! One factorisation answers every linear question of statics: the rank gives the degrees of
//! freedom, the null space the virtual displacements, the transposed system the constraint forces,
//! and each dependent row a state of self-stress.
//!
//! Columns are scaled by a [`Metric`] and rows to unit size, so no verdict depends on units.

use alloc::vec;
use alloc::vec::Vec;

use super::{Metric, Sparse, largest};

/// A row with less than this left waits for the rest, one of which may make a better pivot.
const THRESHOLDS: [f64; 3] = [1e-2, 1e-4, 0.0];
/// Entries of a scaled row that are only rounding error.
const DUST: f64 = 1e-15;
const NONE: usize = usize::MAX;

/// A row after elimination: the multiples of earlier steps taken from it, and what was left.
#[derive(Clone, Copy)]
struct Step {
    row: usize,
    norm: f64,
    /// The column of the pivot, or `NONE` if the row is dependent.
    column: usize,
    pivot: f64,
}

#[derive(Clone, Default)]
pub(crate) struct Echelon {
    steps: Vec<Step>,
    /// For each step, the earlier steps and their multiples.
    lower: Sparse,
    /// For each step, the remainder apart from the pivot.
    upper: Sparse,
    /// The step that eliminated each column.
    step_of: Vec<usize>,
    /// The metric, with zero for a column that is held.
    scale: Vec<f64>,
    height: usize,
    // Scratch space, kept so that a frame of a drag allocates nothing here.
    work: Vec<f64>,
    touched: Vec<usize>,
    due: Vec<u64>,
}

impl Echelon {
    pub fn new(matrix: &Sparse, order: &[usize], metric: &Metric, held: &[bool], tolerance: f64) -> Self {
        let mut echelon = Self::default();
        echelon.factor(matrix, order, metric, held, tolerance);
        echelon
    }

    /// Eliminates the rows in `order`. Columns that are `held`, or past the metric, take no part.
    pub fn factor(
        &mut self,
        matrix: &Sparse,
        order: &[usize],
        metric: &Metric,
        held: &[bool],
        tolerance: f64,
    ) {
        let width = metric.0.len();
        self.height = matrix.height();
        self.steps.clear();
        self.lower.clear();
        self.upper.clear();
        self.step_of.clear();
        self.step_of.resize(width, NONE);
        self.scale.clone_from(&metric.0);
        self.scale.iter_mut().zip(held).filter(|pair| *pair.1).for_each(|pair| *pair.0 = 0.0);
        self.work.resize(width, 0.0);
        self.due.resize(order.len() / 64 + 1, 0);

        let mut eliminate =
            |row, threshold| self.eliminate(matrix, row, matrix.norm(row, metric), tolerance, threshold);
        let mut waiting: Vec<usize> =
            order.iter().copied().filter(|&row| !eliminate(row, THRESHOLDS[0])).collect();
        for threshold in &THRESHOLDS[1..] {
            waiting.retain(|&row| !eliminate(row, *threshold));
        }
    }

    #[inline(always)]
    fn spill(&mut self, column: usize, value: f64) {
        if self.work[column] == 0.0 {
            match self.step_of[column] {
                NONE => self.touched.push(column),
                step => self.due[step / 64] |= 1 << (step % 64),
            }
        }
        self.work[column] += value;
    }

    /// Returns false if the row has to wait.
    fn eliminate(&mut self, matrix: &Sparse, row: usize, norm: f64, tolerance: f64, threshold: f64) -> bool {
        for &(column, value) in matrix.row(row) {
            if let Some(&scale) = self.scale.get(column).filter(|&&scale| scale != 0.0) {
                self.spill(column, value * scale / norm);
            }
        }
        let multiples = self.lower.entries.len();
        for word in 0..=self.steps.len() / 64 {
            while self.due[word] != 0 {
                let index = 64 * word + self.due[word].trailing_zeros() as usize;
                self.due[word] &= self.due[word] - 1;
                let step = self.steps[index];
                let value = core::mem::take(&mut self.work[step.column]);
                if value.abs() > DUST {
                    self.lower.entries.push((index, value / step.pivot));
                    for at in 0..self.upper.row(index).len() {
                        let (column, entry) = self.upper.row(index)[at];
                        self.spill(column, -value / step.pivot * entry);
                    }
                }
            }
        }

        let mut step = Step { row, norm, column: NONE, pivot: 0.0 };
        for &column in &self.touched {
            if self.work[column].abs() > step.pivot.abs().max(tolerance) {
                (step.column, step.pivot) = (column, self.work[column]);
            }
        }
        let settled = step.column == NONE || step.pivot.abs() >= threshold;
        for column in self.touched.drain(..) {
            let value = core::mem::take(&mut self.work[column]);
            if settled && step.column != NONE && column != step.column && value.abs() > DUST {
                self.upper.entries.push((column, value));
            }
        }
        if !settled {
            self.lower.entries.truncate(multiples);
            return false;
        }
        if step.column != NONE {
            self.step_of[step.column] = self.steps.len();
        }
        self.lower.end_row();
        self.upper.end_row();
        self.steps.push(step);
        true
    }

    pub fn rank(&self) -> usize {
        self.steps.iter().filter(|step| step.column != NONE).count()
    }

    /// The columns that no row fixes: one for each dimension of the null space.
    pub fn free_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.scale.len()).filter(|&column| self.step_of[column] == NONE && self.scale[column] != 0.0)
    }

    /// The sign of the determinant, if the rows are independent and fix every column.
    /// It tells one assembly of a linkage from its mirror image.
    pub fn orientation(&self) -> Option<bool> {
        if self.rank() < self.steps.len() || self.free_columns().next().is_some() {
            return None;
        }
        let mut rows = vec![NONE; self.height];
        self.steps.iter().enumerate().for_each(|(index, step)| rows[step.row] = index);
        let negative = self.steps.iter().filter(|step| step.pivot < 0.0).count() % 2 == 1;
        Some(negative ^ is_odd(rows) ^ is_odd(self.step_of.clone()))
    }

    /// An x with `matrix × x = right`, zero in the free columns; and by how much the dependent rows
    /// contradict it, relative to `right`.
    pub fn solve(&self, right: &[f64]) -> (Vec<f64>, f64) {
        let (reduced, conflict) = self.reduce(right);
        (self.substitute(&reduced, None), conflict)
    }

    fn reduce(&self, right: &[f64]) -> (Vec<f64>, f64) {
        let mut reduced = Vec::with_capacity(self.steps.len());
        let (mut size, mut conflict) = (f64::MIN_POSITIVE, 0.0);
        for (index, step) in self.steps.iter().enumerate() {
            let own = right[step.row] / step.norm;
            let value = own - self.lower.dot(index, &reduced);
            size = largest([size, own, value]);
            if step.column == NONE {
                conflict = largest([conflict, value]);
            }
            reduced.push(value);
        }
        (reduced, conflict / size)
    }

    fn substitute(&self, reduced: &[f64], free: Option<usize>) -> Vec<f64> {
        let mut x = vec![0.0; self.scale.len()];
        if let Some(column) = free {
            x[column] = 1.0;
        }
        for (index, step) in self.steps.iter().enumerate().rev().filter(|pair| pair.1.column != NONE) {
            x[step.column] = (reduced.get(index).unwrap_or(&0.0) - self.upper.dot(index, &x)) / step.pivot;
        }
        let dust = 10.0 * DUST * largest(x.iter().copied());
        x.iter_mut()
            .zip(&self.scale)
            .for_each(|(x, scale)| *x = if x.abs() < dust { 0.0 } else { *x * scale });
        x
    }

    /// A basis of the null space.
    pub fn null_space(&self) -> Vec<Vec<f64>> {
        self.free_columns().map(|column| self.substitute(&[], Some(column))).collect()
    }

    /// Weights of the rows that sum to `covector` in every column but the free ones.
    pub fn combine(&self, covector: &[f64]) -> Vec<f64> {
        let mut rest: Vec<f64> =
            covector.iter().zip(&self.scale).map(|(value, scale)| value * scale).collect();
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

/// The parity of the permutation that is left when the `NONE`s are dropped.
fn is_odd(mut permutation: Vec<usize>) -> bool {
    permutation.retain(|&target| target != NONE);
    let mut odd = false;
    for index in 0..permutation.len() {
        while permutation[index] != index {
            let target = permutation[index];
            permutation.swap(index, target);
            odd = !odd;
        }
    }
    odd
}
