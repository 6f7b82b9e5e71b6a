//! Linear algebra: sparse for the Jacobian, dense for the few degrees of freedom that it leaves.

pub(crate) mod dense;
mod echelon;
pub(crate) mod simplex;
mod sparse;

pub(crate) use echelon::Echelon;
pub use sparse::Sparse;

use alloc::vec::Vec;

/// What is left of a row, relative to its size, below which it depends on the others.
/// It is about √ε, because a pose where links just meet is known only that well.
pub(crate) const RANK_TOLERANCE: f64 = 1e-7;

pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// `target += factor × source`.
pub(crate) fn add(target: &mut [f64], factor: f64, source: &[f64]) {
    target.iter_mut().zip(source).for_each(|(target, source)| *target += factor * source);
}

pub(crate) fn times(factor: f64, source: &[f64]) -> Vec<f64> {
    source.iter().map(|value| factor * value).collect()
}

pub(crate) fn minus(a: &[f64], b: &[f64]) -> Vec<f64> {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

/// The largest magnitude. Not-a-number counts as infinite, so that no test for smallness passes it.
pub(crate) fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, |top, value| match value.abs() {
        size if size <= top => top,
        size if size.is_nan() => f64::INFINITY,
        size => size,
    })
}

/// The natural size of each column, which makes lengths and angles comparable in any units.
#[derive(Clone, Default)]
pub(crate) struct Metric(pub Vec<f64>);

impl Metric {
    pub fn dot(&self, a: &[f64], b: &[f64]) -> f64 {
        a.iter().zip(b).zip(&self.0).map(|((a, b), scale)| (a / scale) * (b / scale)).sum()
    }

    /// The largest component of a displacement.
    pub fn reach(&self, displacement: &[f64]) -> f64 {
        largest(displacement.iter().zip(&self.0).map(|(value, scale)| value / scale))
    }

    /// The largest work that one component of a force can do.
    pub fn strength(&self, force: &[f64]) -> f64 {
        largest(force.iter().zip(&self.0).map(|(value, scale)| value * scale))
    }

    /// Takes out of `vector` its part along an orthonormal `basis`.
    pub fn reject(&self, vector: &mut [f64], basis: &[Vec<f64>]) {
        for direction in basis {
            let along = self.dot(vector, direction);
            if along != 0.0 {
                add(vector, -along, direction);
            }
        }
    }

    /// An orthonormal basis of what `vectors` span.
    pub fn orthonormal(&self, vectors: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
        let mut basis: Vec<Vec<f64>> = Vec::new();
        for mut vector in vectors {
            let before = self.dot(&vector, &vector);
            self.reject(&mut vector, &basis);
            let after = self.dot(&vector, &vector);
            if after > RANK_TOLERANCE * RANK_TOLERANCE * before {
                basis.push(times(1.0 / libm::sqrt(after), &vector));
            }
        }
        basis
    }
}
