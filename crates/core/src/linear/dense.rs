//! Small dense problems, in as many unknowns as there are degrees of freedom.

use alloc::vec::Vec;

use nalgebra::{DMatrix, SymmetricEigen};

use super::{add, dot, larger, largest};
use crate::Gather;

/// A symmetric matrix as its eigenvalues with their unit vectors.
pub(crate) struct Modes(pub Vec<(f64, Vec<f64>)>);

impl Modes {
    /// The modes of the symmetric part of a matrix. There are none if an entry is not finite.
    pub fn new(size: usize, entry: &dyn Fn(usize, usize) -> f64) -> Self {
        if size == 1 && entry(0, 0).is_finite() {
            return Self(alloc::vec![(entry(0, 0), alloc::vec![1.0])]);
        }
        let matrix = DMatrix::from_fn(size, size, |i, j| (entry(i, j) + entry(j, i)) / 2.0);
        let usable = size > 0 && largest(matrix.as_slice()).is_finite();
        let eigen = usable.then(|| SymmetricEigen::try_new(matrix, f64::EPSILON, 100 * size)).flatten();
        Self(eigen.map_or(Vec::new(), |eigen| {
            eigen
                .eigenvalues
                .iter()
                .copied()
                .zip(eigen.eigenvectors.as_slice().chunks(size).map(Vec::from))
                .gather()
        }))
    }

    /// The modes of AᵀA, for the matrix A with these columns.
    pub fn of_columns(columns: &[Vec<f64>]) -> Self {
        Self::new(columns.len(), &|i, j| dot(&columns[i], &columns[j]))
    }

    #[inline(never)]
    pub fn largest(&self) -> f64 {
        self.0.iter().fold(0.0, |top, mode| larger(top, mode.0))
    }

    /// Solves for `right`, with each eigenvalue replaced by `divisor` of it. An infinite divisor
    /// leaves a mode out.
    #[inline(never)]
    pub fn solve(&self, right: &[f64], divisor: &dyn Fn(f64) -> f64) -> Vec<f64> {
        let mut solution = alloc::vec![0.0; right.len()];
        for (value, vector) in &self.0 {
            add(&mut solution, dot(vector, right) / divisor(*value), vector);
        }
        solution
    }

    /// The shortest solution for `right`, without the modes that are only rounding error.
    pub fn shortest(&self, right: &[f64]) -> Vec<f64> {
        let floor = 1e-14 * self.largest();
        self.solve(right, &|value| if value > floor { value } else { f64::INFINITY })
    }
}

/// The smallest weights with which `columns` come nearest to `target`.
#[inline(never)]
pub(crate) fn least_squares(columns: &[Vec<f64>], target: &[f64]) -> Vec<f64> {
    Modes::of_columns(columns).shortest(&products(columns, target))
}

/// The scalar product of each of `columns` with `vector`.
#[inline(never)]
pub(crate) fn products(columns: &[Vec<f64>], vector: &[f64]) -> Vec<f64> {
    columns.iter().map(|column| dot(column, vector)).gather()
}

/// Σ weight × column, of the given length.
#[inline(never)]
pub(crate) fn mix(columns: &[Vec<f64>], weights: &[f64], length: usize) -> Vec<f64> {
    let mut sum = alloc::vec![0.0; length];
    columns.iter().zip(weights).for_each(|(column, &weight)| add(&mut sum, weight, column));
    sum
}
