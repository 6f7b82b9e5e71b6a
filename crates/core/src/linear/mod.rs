//! Linear algebra: sparse for the Jacobian, dense for the few degrees of freedom that it leaves.
//!
//! The loops here are kept out of line: a call costs no measurable time, and each copy is more to download.
//!
//! The innermost loops are plain ones: a build for size does not inline chains of iterators.

pub(crate) mod dense;
mod echelon;
pub(crate) mod simplex;
mod sparse;
#[cfg(test)]
mod tests;

pub(crate) use echelon::Echelon;
pub use sparse::Sparse;

use alloc::vec::Vec;

/// What is left of a row, relative to its size, below which it depends on the others.
/// It is about √ε, because a pose where links just meet is known only that well.
pub(crate) const RANK_TOLERANCE: f64 = 1e-7;

#[inline(never)]
pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let mut sum = 0.0;
    for at in 0..a.len().min(b.len()) {
        sum += a[at] * b[at];
    }
    sum
}

/// `target += factor × source`.
#[inline(never)]
pub(crate) fn add(target: &mut [f64], factor: f64, source: &[f64]) {
    for at in 0..target.len().min(source.len()) {
        target[at] += factor * source[at];
    }
}

/// Replaces the contents of `target`, and keeps its buffer.
#[inline(never)]
pub(crate) fn copy(target: &mut Vec<f64>, source: &[f64]) {
    if target.len() != source.len() {
        *target = source.to_vec();
    }
    // So few numbers are moved faster one by one than by a call out of WebAssembly.
    for (at, target) in target.iter_mut().enumerate() {
        *target = source[at];
    }
}

#[inline(never)]
pub(crate) fn times(factor: f64, source: &[f64]) -> Vec<f64> {
    source.iter().map(|value| factor * value).collect()
}

#[inline(never)]
pub(crate) fn minus(a: &[f64], b: &[f64]) -> Vec<f64> {
    let mut difference = a[..a.len().min(b.len())].to_vec();
    add(&mut difference, -1.0, b);
    difference
}

/// The larger of `top` and the magnitude of `value`. Not-a-number counts as infinite, so that no
/// test for smallness passes it.
#[inline(always)]
pub(crate) fn larger(top: f64, value: f64) -> f64 {
    match value.abs() {
        size if size <= top => top,
        size if size.is_nan() => f64::INFINITY,
        size => size,
    }
}

/// The largest magnitude.
#[inline(never)]
pub(crate) fn largest(values: &[f64]) -> f64 {
    let mut top = 0.0;
    for &value in values {
        top = larger(top, value);
    }
    top
}

/// A number between -1 and 1 that follows no pattern in `index`, and is the same on every machine.
#[inline(never)]
pub(crate) fn jitter(index: usize) -> f64 {
    let index = index as f64 + 1.0;
    2.0 * libm::fmod(index * index * 0.618_033_988_749_895, 1.0) - 1.0
}

/// The natural size of each column, which makes lengths and angles comparable in any units.
#[derive(Clone, Default)]
pub(crate) struct Metric(pub Vec<f64>);

impl Metric {
    #[inline(never)]
    pub fn dot(&self, a: &[f64], b: &[f64]) -> f64 {
        let mut sum = 0.0;
        for at in 0..a.len().min(b.len()).min(self.0.len()) {
            if a[at] != 0.0 && b[at] != 0.0 {
                sum += (a[at] / self.0[at]) * (b[at] / self.0[at]);
            }
        }
        sum
    }

    /// The largest component of a displacement.
    #[inline(never)]
    pub fn reach(&self, displacement: &[f64]) -> f64 {
        self.apart(displacement, &[])
    }

    /// The largest component of the way from `b` to `a`. Whatever is past the end of `b` is zero.
    #[inline(never)]
    pub fn apart(&self, a: &[f64], b: &[f64]) -> f64 {
        let mut top = 0.0;
        for at in 0..a.len().min(self.0.len()) {
            top = larger(top, (a[at] - if at < b.len() { b[at] } else { 0.0 }) / self.0[at]);
        }
        top
    }

    /// The largest work that one component of a force can do.
    #[inline(never)]
    pub fn strength(&self, force: &[f64]) -> f64 {
        force.iter().zip(&self.0).fold(0.0, |top, (value, scale)| larger(top, value * scale))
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
    #[inline(never)]
    pub fn orthonormal(&self, vectors: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
        let mut basis = Vec::new();
        vectors.into_iter().for_each(|vector| self.extend(&mut basis, vector));
        basis
    }

    /// Adds to an orthonormal `basis` whatever is new in `vector`.
    pub fn extend(&self, basis: &mut Vec<Vec<f64>>, mut vector: Vec<f64>) {
        let before = self.dot(&vector, &vector);
        self.reject(&mut vector, basis);
        let after = self.dot(&vector, &vector);
        if after > RANK_TOLERANCE * RANK_TOLERANCE * before {
            basis.push(times(1.0 / libm::sqrt(after), &vector));
        }
    }
}
