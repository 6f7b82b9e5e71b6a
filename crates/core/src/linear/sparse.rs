//! A matrix stored by rows.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Metric, larger};
use crate::Gather;

/// A sparse matrix. A joint touches only a few coordinates, however large the model.
#[derive(Clone, Default)]
pub struct Sparse {
    ends: Vec<usize>,
    pub(crate) entries: Vec<(usize, f64)>,
}

impl Sparse {
    /// How many rows there are.
    pub fn height(&self) -> usize {
        self.ends.len()
    }

    /// The columns and values of a row.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[(usize, f64)] {
        &self.entries[self.span(row)]
    }

    /// Where a row is among the entries.
    #[inline(always)]
    pub(crate) fn span(&self, row: usize) -> Range<usize> {
        (if row == 0 { 0 } else { self.ends[row - 1] })..self.ends[row]
    }

    pub(crate) fn clear(&mut self) {
        self.ends.clear();
        self.entries.clear();
    }

    /// Makes a row of the entries pushed since the last one.
    pub(crate) fn end_row(&mut self) -> usize {
        self.ends.push(self.entries.len());
        self.ends.len() - 1
    }

    /// Adds a row from its nonzero values.
    #[inline(never)]
    pub(crate) fn push_dense(&mut self, values: &[f64]) -> usize {
        self.entries.extend(values.iter().copied().enumerate().filter(|entry| entry.1 != 0.0));
        self.end_row()
    }

    /// A row times a vector. Columns past the vector's end count for nothing.
    #[inline(never)]
    pub fn dot(&self, row: usize, vector: &[f64]) -> f64 {
        let mut sum = 0.0;
        for &(column, value) in self.row(row) {
            if column < vector.len() {
                sum += value * vector[column];
            }
        }
        sum
    }

    /// The matrix times `factor` times a vector.
    #[inline(never)]
    pub(crate) fn apply(&self, factor: f64, vector: &[f64]) -> Vec<f64> {
        (0..self.height()).map(|row| factor * self.dot(row, vector)).gather()
    }

    /// The size of a row in the metric, or 1 if it is empty. Columns past the metric are left out.
    #[inline(never)]
    pub(crate) fn norm(&self, row: usize, metric: &Metric) -> f64 {
        let mut norm = 0.0;
        for &(column, value) in self.row(row) {
            if column < metric.0.len() {
                norm = larger(norm, value * metric.0[column]);
            }
        }
        if norm == 0.0 { 1.0 } else { norm }
    }

    /// Zeroes the entries past the metric that are less than the `floor` of their column, counted
    /// from there, times the size of their row.
    pub(crate) fn flush_beyond(&mut self, metric: &Metric, floor: &dyn Fn(usize) -> f64) {
        for row in 0..self.height() {
            let mut norm = None;
            for at in self.span(row) {
                let (column, value) = self.entries[at];
                if let Some(beyond) = column.checked_sub(metric.0.len())
                    && value.abs() < floor(beyond) * *norm.get_or_insert_with(|| self.norm(row, metric))
                {
                    self.entries[at].1 = 0.0;
                }
            }
        }
    }

    /// The rows in an order that sweeps across the structure, whatever order it was written in.
    /// Elimination then only ever works on the narrow front between what is done and what is not.
    pub(crate) fn sweep(&self, width: usize) -> Vec<usize> {
        let mut rows_at = vec![Vec::new(); width];
        for row in 0..self.height() {
            for &(column, _) in self.row(row).iter().filter(|entry| entry.0 < width) {
                rows_at[column].push(row);
            }
        }
        // The first search ends at a far end of each connected part. The second starts there.
        let mut order: Vec<usize> = (0..self.height()).gather();
        for _ in 0..2 {
            let (mut met, mut spread) = (vec![false; self.height()], vec![false; width]);
            let mut next = 0;
            for start in core::mem::take(&mut order).into_iter().rev() {
                if !core::mem::replace(&mut met[start], true) {
                    order.push(start);
                }
                while let Some(&row) = order.get(next) {
                    next += 1;
                    for &(column, _) in self.row(row) {
                        if column < width && !core::mem::replace(&mut spread[column], true) {
                            order.extend(
                                rows_at[column].iter().filter(|&&r| !core::mem::replace(&mut met[r], true)),
                            );
                        }
                    }
                }
            }
        }
        order
    }
}
