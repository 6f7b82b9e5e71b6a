//! Linear programming, for the inequalities of friction and of cords.

use alloc::vec;
use alloc::vec::Vec;

use super::add;
use crate::Gather;

const TOLERANCE: f64 = 1e-10;
/// How far the inequalities may be missed, so that a load just at its limit still holds.
const SLACK: f64 = 1e-9;

/// `constant + coefficients · y`, with entries of about unit size.
#[derive(Clone)]
pub(crate) struct Affine {
    pub constant: f64,
    pub coefficients: Vec<f64>,
}

/// The greatest value of `objective` where every one of `limits` is at least zero, for y of any
/// sign. It is infinite if there is no bound, and `None` if the limits contradict each other.
pub(crate) fn maximize(objective: &Affine, limits: &[Affine]) -> Option<f64> {
    // A row gives a basic variable in terms of 1, a shortfall allowed to every limit, y⁺ and y⁻.
    let row = |affine: &Affine, shortfall: f64| -> Vec<f64> {
        let both_signs = affine.coefficients.iter().flat_map(|&value| [value, -value]);
        [affine.constant, shortfall].into_iter().chain(both_signs).gather()
    };
    let mut rows: Vec<Vec<f64>> = limits.iter().map(|limit| row(limit, 1.0)).gather();
    rows.push(row(objective, 0.0));
    let width = rows[0].len();
    let mut least_shortfall = vec![0.0; width];
    least_shortfall[SHORTFALL] = -1.0;
    rows.push(least_shortfall);

    let count = limits.len();
    let mut table = Table { rows, basic: (width..width + count).gather(), other: (0..width).gather() };
    let worst = (0..count).min_by(|&a, &b| limits[a].constant.total_cmp(&limits[b].constant));
    if let Some(worst) = worst.filter(|&worst| limits[worst].constant < 0.0) {
        table.exchange(worst, SHORTFALL);
        if table.climb(count + 1) < -SLACK {
            return None;
        }
        // If the shortfall is still basic, it must leave, or it could grow again.
        if let Some(row) = table.basic.iter().position(|&variable| variable == SHORTFALL) {
            table.rows[row][0] = 0.0;
            if let Some(column) = (1..width).find(|&column| table.rows[row][column].abs() > TOLERANCE) {
                table.exchange(row, column);
            }
        }
    }
    Some(table.climb(count))
}

/// The shortfall's variable, and at first its column.
const SHORTFALL: usize = 1;

struct Table {
    /// One for each basic variable, then the objectives.
    rows: Vec<Vec<f64>>,
    basic: Vec<usize>,
    other: Vec<usize>,
}

impl Table {
    fn exchange(&mut self, row: usize, column: usize) {
        let mut solved = core::mem::take(&mut self.rows[row]);
        let pivot = core::mem::replace(&mut solved[column], -1.0);
        solved.iter_mut().for_each(|value| *value /= -pivot);
        for other in self.rows.iter_mut().filter(|other| !other.is_empty()) {
            let factor = core::mem::take(&mut other[column]);
            add(other, factor, &solved);
        }
        self.rows[row] = solved;
        core::mem::swap(&mut self.basic[row], &mut self.other[column]);
    }

    /// Maximizes a row. Ties go to the lowest variable (Bland's rule), which cannot cycle.
    fn climb(&mut self, objective: usize) -> f64 {
        loop {
            let gains =
                |&column: &usize| self.other[column] != SHORTFALL && self.rows[objective][column] > TOLERANCE;
            let Some(column) = (1..self.other.len()).filter(gains).min_by_key(|&column| self.other[column])
            else {
                return self.rows[objective][0];
            };
            let room = |row: usize| self.rows[row][0].max(0.0) / -self.rows[row][column];
            let tightest = (0..self.basic.len())
                .filter(|&row| self.rows[row][column] < -TOLERANCE)
                .min_by(|&a, &b| room(a).total_cmp(&room(b)).then(self.basic[a].cmp(&self.basic[b])));
            match tightest {
                Some(row) => self.exchange(row, column),
                None => return f64::INFINITY,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn affine(constant: f64, coefficients: &[f64]) -> Affine {
        Affine { constant, coefficients: coefficients.to_vec() }
    }

    #[test]
    fn finds_the_corner_of_a_triangle_that_leaves_out_the_origin() {
        let triangle = [affine(-1.0, &[1.0, 0.0]), affine(-2.0, &[0.0, -1.0]), affine(6.0, &[-1.0, 1.0])];
        assert_eq!(maximize(&affine(0.0, &[1.0, 0.0]), &triangle), Some(4.0));
        assert_eq!(maximize(&affine(0.0, &[0.0, -1.0]), &triangle), Some(5.0));
    }

    #[test]
    fn tells_unbounded_from_impossible() {
        let up = affine(0.0, &[1.0]);
        assert_eq!(maximize(&up, &[affine(-1.0, &[1.0])]), Some(f64::INFINITY));
        assert_eq!(maximize(&up, &[affine(-1.0, &[1.0]), affine(0.5, &[-1.0])]), None);
        assert_eq!(maximize(&up, &[affine(-1.0, &[1.0]), affine(1.0, &[-1.0])]), Some(1.0));
    }
}
