//! The sparse elimination against dense factorisations, on the Jacobians of seeded random frameworks.

use alloc::vec;
use alloc::vec::Vec;

use nalgebra::{DMatrix, DVector};

use super::{Echelon, Metric, RANK_TOLERANCE, Sparse, jitter};

/// Bars and supports on a small lattice, where they are often in line, parallel or redundant.
fn framework(seed: usize) -> DMatrix<f64> {
    let mut state = seed as u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let (axes, points) = (2 + seed % 2, 3 + below(if seed.is_multiple_of(5) { 20 } else { 5 }));
    let places: Vec<f64> = (0..axes * points).map(|_| below(7) as f64).collect();
    let rows = if seed.is_multiple_of(3) { places.len() } else { 1 + below(2 * places.len()) };
    let mut matrix = DMatrix::zeros(rows, places.len());
    for row in 0..rows {
        // Every point gets its turn, so that many frameworks come out rigid.
        let from = row % points;
        let (to, grounded) = ((from + 1 + below(points - 1)) % points, below(3) == 0);
        for axis in 0..axes {
            let end = if grounded { below(7) as f64 } else { places[axes * to + axis] };
            let run = end - places[axes * from + axis];
            matrix[(row, axes * from + axis)] -= run;
            matrix[(row, axes * to + axis)] += if grounded { 0.0 } else { run };
        }
    }
    matrix
}

fn eliminated(dense: &DMatrix<f64>, swept: bool) -> Echelon {
    let mut sparse = Sparse::default();
    for row in dense.row_iter() {
        sparse.push_dense(row.transpose().as_slice());
    }
    let order = if swept { sparse.sweep(dense.ncols()) } else { (0..dense.nrows()).collect() };
    Echelon::new(&sparse, &order, &Metric(vec![7.0; dense.ncols()]), &[], RANK_TOLERANCE)
}

fn rank(dense: &DMatrix<f64>) -> usize {
    if dense.is_empty() { 0 } else { dense.rank(1e-9) }
}

fn pattern(length: usize) -> DVector<f64> {
    DVector::from_fn(length, |index, _| jitter(index))
}

#[test]
fn the_rank_and_both_null_spaces_are_those_of_the_singular_values() {
    let mut kinds = [0; 4];
    for seed in 0..300 {
        let dense = framework(seed);
        let (echelon, expected) = (eliminated(&dense, true), rank(&dense));
        assert_eq!(echelon.rank(), expected, "seed {seed}");
        let stresses: Vec<Vec<f64>> = echelon.dependencies().collect();
        for (matrix, basis) in [(dense.clone(), echelon.null_space()), (dense.transpose(), stresses)] {
            let basis = DMatrix::from_vec(matrix.ncols(), basis.len(), basis.concat());
            assert_eq!(rank(&basis), matrix.ncols() - expected, "seed {seed}");
            assert!((matrix * &basis).norm() <= 1e-10 * basis.norm(), "seed {seed}");
        }
        kinds[usize::from(expected < dense.nrows()) + 2 * usize::from(expected < dense.ncols())] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 0), "determinate, redundant, movable, both: {kinds:?}");
}

#[test]
fn displacements_and_forces_satisfy_the_dense_equations() {
    for seed in 0..300 {
        let dense = framework(seed);
        let echelon = eliminated(&dense, true);
        let (stretch, load) = (&dense * pattern(dense.ncols()), dense.transpose() * pattern(dense.nrows()));
        let motion = DVector::from_vec(echelon.solve(stretch.as_slice()));
        let forces = DVector::from_vec(echelon.combine(load.as_slice()));
        assert!((&dense * motion - &stretch).norm() < 1e-9, "seed {seed}");
        assert!((dense.transpose() * forces - load).norm() < 1e-9, "seed {seed}");
        assert!(echelon.conflict(stretch.as_slice()) < RANK_TOLERANCE, "seed {seed}");
    }
}

#[test]
fn a_row_is_entangled_just_when_the_rank_survives_its_loss() {
    for seed in 1..40 {
        let dense = framework(seed);
        let whole = rank(&dense);
        let spare = |row| rank(&dense.clone().remove_row(row)) == whole;
        let expected: Vec<bool> = (0..dense.nrows()).map(spare).collect();
        assert_eq!(eliminated(&dense, true).entangled(None), expected, "seed {seed}");
    }
}

#[test]
fn the_orientation_is_the_sign_of_the_determinant() {
    let mut compared = 0;
    for seed in (0..600).step_by(3) {
        // A slight blur leaves rows that nearly depend on others, and so have to wait for their turn.
        let dense =
            framework(seed).map_with_location(|i, j, value| value * (1.0 + 1e-3 * jitter(99 * i + j)));
        if dense.rank(1e-5) == dense.nrows() {
            let negative = dense.determinant() < 0.0;
            assert_eq!(eliminated(&dense, false).orientation(), Some(negative), "seed {seed}");
            compared += 1;
        }
    }
    assert!(compared > 10);
}
