//! Sparse Gaussian elimination that reveals the rank.
//!
//! One factorisation answers every linear question of statics: the rank gives the degrees of
//! freedom, the null space the virtual displacements, the transposed system the constraint forces,
//! and each dependent row a state of self-stress.
//!
//! Columns are scaled by a [`Metric`] and rows to unit size, so no verdict depends on units.

mod solve;

use alloc::vec;
use alloc::vec::Vec;

use super::{Metric, Sparse, larger};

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
    rank: usize,
    least: f64,
    /// The number of columns that are not held.
    open: usize,
    /// Whether the pivots' signs, and the rows that overtook others, make the determinant negative.
    negative: bool,
    /// The multiplications so far, over all factorisations, and how many may be made.
    /// Past that, the results mean nothing.
    pub labour: u64,
    limit: Option<u64>,
    // Scratch space, kept so that a frame of a drag allocates nothing here.
    work: Vec<f64>,
    touched: Vec<usize>,
    due: Vec<u64>,
    reduced: Vec<f64>,
}

impl Echelon {
    pub fn new(matrix: &Sparse, order: &[usize], metric: &Metric, held: &[bool], tolerance: f64) -> Self {
        let mut echelon = Self::default();
        echelon.factor(matrix, &|row| matrix.norm(row, metric), order, metric, held, tolerance);
        echelon
    }

    /// Eliminates the rows in `order`. Columns that are `held`, or past the metric, take no part.
    pub fn factor(
        &mut self,
        matrix: &Sparse,
        norm: &dyn Fn(usize) -> f64,
        order: &[usize],
        metric: &Metric,
        held: &[bool],
        tolerance: f64,
    ) {
        let width = metric.0.len();
        (self.height, self.rank, self.open, self.negative) = (matrix.height(), 0, width, false);
        self.least = 1.0;
        self.steps.clear();
        self.lower.clear();
        self.upper.clear();
        if self.work.len() != width {
            (self.work, self.scale, self.step_of) = (vec![0.0; width], vec![0.0; width], vec![NONE; width]);
        }
        for column in 0..width {
            let held = column < held.len() && held[column];
            (self.step_of[column], self.scale[column]) = (NONE, if held { 0.0 } else { metric.0[column] });
            self.open -= usize::from(held);
        }
        while self.due.len() <= order.len() / 64 {
            self.due.push(0);
        }

        let mut left;
        let mut rows = order;
        for threshold in THRESHOLDS {
            let mut waiting = Vec::new();
            for &row in rows {
                if self.is_spent() {
                    return;
                }
                if self.eliminate(matrix, row, norm(row), tolerance, threshold) {
                    self.negative ^= waiting.len() % 2 == 1;
                } else {
                    waiting.push(row);
                }
            }
            if waiting.is_empty() {
                break;
            }
            left = waiting;
            rows = &left;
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
            if column < self.scale.len() && self.scale[column] != 0.0 {
                self.spill(column, value * self.scale[column] / norm);
            }
        }
        let multiples = self.lower.entries.len();
        for word in 0..self.steps.len().div_ceil(64) {
            while self.due[word] != 0 {
                let index = 64 * word + self.due[word].trailing_zeros() as usize;
                self.due[word] &= self.due[word] - 1;
                let step = self.steps[index];
                let value = core::mem::take(&mut self.work[step.column]);
                if value.abs() > DUST {
                    let multiple = value / step.pivot;
                    self.lower.entries.push((index, multiple));
                    let span = self.upper.span(index);
                    self.labour += (span.end - span.start) as u64 + 1;
                    for at in span {
                        let (column, entry) = self.upper.entries[at];
                        self.spill(column, -multiple * entry);
                    }
                }
            }
        }

        let mut step = Step { row, norm, column: NONE, pivot: 0.0 };
        for &column in &self.touched {
            if self.work[column].abs() > larger(tolerance, step.pivot) {
                (step.column, step.pivot) = (column, self.work[column]);
            }
        }
        let settled = step.column == NONE || step.pivot.abs() >= threshold;
        for &column in &self.touched {
            let value = core::mem::take(&mut self.work[column]);
            if settled && step.column != NONE && column != step.column && value.abs() > DUST {
                self.upper.entries.push((column, value));
            }
        }
        self.touched.clear();
        if !settled {
            self.lower.entries.truncate(multiples);
            return false;
        }
        if step.column != NONE {
            self.step_of[step.column] = self.steps.len();
            self.rank += 1;
            if step.pivot.abs() < self.least {
                self.least = step.pivot.abs();
            }
            self.negative ^= step.pivot < 0.0;
        }
        self.lower.end_row();
        self.upper.end_row();
        self.steps.push(step);
        true
    }

    /// Sets a limit, so many multiplications from now.
    pub fn allow(&mut self, labour: u64) {
        self.limit = Some(self.labour + labour);
    }

    #[inline(always)]
    pub fn is_spent(&self) -> bool {
        matches!(self.limit, Some(limit) if self.labour > limit)
    }

    pub fn rank(&self) -> usize {
        self.rank
    }

    /// The dimension of the null space.
    pub fn nullity(&self) -> usize {
        self.open - self.rank
    }

    /// The smallest pivot. It shrinks with the distance to a pose where the rank falls.
    pub fn least_pivot(&self) -> f64 {
        self.least
    }

    /// The columns that no row fixes: one for each dimension of the null space.
    pub fn free_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.scale.len()).filter(|&column| self.step_of[column] == NONE && self.scale[column] != 0.0)
    }

    /// The sign of the determinant of the rows in their order, if they are independent and fix
    /// every column. It tells one assembly of a linkage from its mirror image.
    pub fn orientation(&mut self) -> Option<bool> {
        if self.rank < self.steps.len() || self.nullity() > 0 {
            return None;
        }
        let (permutation, mut negative) = (&mut self.touched, self.negative);
        for &step in &self.step_of {
            if step != NONE {
                permutation.push(step);
            }
        }
        for index in 0..permutation.len() {
            while permutation[index] != index {
                let target = permutation[index];
                permutation.swap(index, target);
                negative = !negative;
            }
        }
        permutation.clear();
        Some(negative)
    }
}
