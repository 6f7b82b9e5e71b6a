//! Picks the places from which a zero is sought: on a grid, or along a ramble.

use alloc::vec;
use alloc::vec::Vec;

use super::{Finder, Mark, Residual, Root};
use crate::Gather;
use crate::linear::{dense, dot, largest};

/// A zero found later than this in a ramble does not prolong it.
const MAX_LEGS: usize = 500;

impl Finder<'_, '_> {
    /// Samples every combination of the values in `grids`, which have been refined `depth` times.
    pub(super) fn scan(&mut self, grids: &[Vec<f64>], depth: usize) {
        let (count, mut strides) = (grids.len(), vec![1]);
        grids.iter().for_each(|grid| strides.push(strides[strides.len() - 1] * grid.len()));
        let digit = |index: usize, axis: usize| index / strides[axis] % grids[axis].len();
        let mut at = vec![0.0; count];

        let mut samples: Vec<Option<(Residual, Mark)>> = Vec::new();
        samples.resize_with(strides[count], || None);
        self.field.begin_scan(depth > 0);
        for turn in 0..samples.len() {
            let mut index = 0;
            for (axis, grid) in grids.iter().enumerate() {
                // Back and forth, so that each sample is next to the last.
                let own = digit(turn, axis);
                let own = if turn / strides[axis + 1] % 2 == 0 { own } else { grid.len() - 1 - own };
                (at[axis], index) = (grid[own], index + own * strides[axis]);
            }
            samples[index] = self.field.sample(&at).map(|residual| (residual, self.field.mark()));
        }
        self.field.scanning = None;

        let tightest = samples.iter().flatten().fold(f64::INFINITY, |least, own| least.min(own.0.crush));
        let (mut slopes, mut cells, mut flips) = (vec![Vec::new(); count], vec![0.0; count], Vec::new());
        for (index, sample) in samples.iter().enumerate() {
            let Some((here, mark)) = sample else { continue };
            // From a fork, the way along either branch is as open as along the other.
            if here.clearance == 0.0 && !here.is_zero() {
                continue;
            }
            let (mut at_edge, mut steepness) = (false, 0.0);
            // The least and the greatest crush among the neighbours.
            let (mut least, mut most) = (f64::INFINITY, 0.0_f64);
            // Whether each function changes sign between here and a neighbour.
            flips.clear();
            flips.resize(here.values.len(), false);
            for (axis, grid) in grids.iter().enumerate() {
                let (own, slope) = (digit(index, axis), &mut slopes[axis]);
                let (below, above) = (own.saturating_sub(1), (own + 1).min(grid.len() - 1));
                let mut beside = |other: usize| {
                    let sample = &samples[index + other * strides[axis] - own * strides[axis]];
                    // A zero may hide just short of the end of the travel, or of a fork, where a sample says nothing.
                    at_edge |= sample.as_ref().is_none_or(|sample| sample.0.clearance == 0.0);
                    let there = sample.as_ref().map_or(here, |sample| &sample.0);
                    (least, most) = (least.min(there.crush), most.max(there.crush));
                    &there.values
                };
                let (low, high) = (beside(below), beside(above));
                at_edge |= self.axes[axis].bounds.is_none() && above - below == 1 && count == 1 && depth == 0;
                let width = (above - below) as f64;
                slope.clear();
                for (function, value) in here.values.iter().enumerate() {
                    flips[function] |= value * low[function] < 0.0 || value * high[function] < 0.0;
                    slope.push((high[function] - low[function]) / width);
                }
                steepness += dot(slope, slope);
                (at[axis], cells[axis]) = (grid[own], (grid[above] - grid[below]) / width);
            }
            // The pull of a spring that is almost crushed to a point swings round within one cell.
            if here.crush <= (if depth == 0 { least } else { tightest })
                && here.crush < 0.6 * most
                && depth < 3
                && count <= 3
            {
                self.field.recall(mark);
                self.zoom(&at, &cells, depth + 1);
            }
            if (at_edge || here.clearance < 0.15) && !here.is_zero() && self.field.can_fold() {
                at_edge &= !self.field.looped;
                self.field.recall(mark);
                if self.field.residual(&at).is_some() {
                    self.try_near(&at);
                }
            }
            let certain = at_edge || here.is_zero() || (count <= 2 && !flips.contains(&false));
            // No step of a cell or so could cancel a residual that is larger than all the slopes.
            // The first test is the weaker, and spares most samples the square roots.
            let sum = || slopes.iter().map(|slope| libm::sqrt(dot(slope, slope))).sum::<f64>();
            let square = dot(&here.values, &here.values);
            if !certain && (square > 2.25 * count as f64 * steepness || here.norm() > 1.5 * sum()) {
                continue;
            }
            let step = dense::least_squares(&slopes, &here.values);
            let known = |root: &Root| {
                (0..count).all(|axis| ((at[axis] - root.at[axis]) / cells[axis] - step[axis]).abs() < 0.4)
            };
            if (certain || largest(&step) <= 1.2) && !(count > 1 && self.roots.iter().any(known)) {
                self.field.recall(mark);
                self.try_from(at.clone());
            }
        }
    }

    /// Seeks a zero from one pose after another of a ramble, until no new one has come up for long.
    pub(super) fn ramble(&mut self) {
        let (mut leg, mut last) = (0, 0);
        while leg < 2 * last + 15 * self.axes.len() * self.axes.len() && !self.field.is_spent() {
            let (at, mark, known) = (self.field.stroll(leg), self.field.mark(), self.roots.len());
            self.try_near(&at);
            self.field.recall(&mark);
            leg += 1;
            // A family of zeros can be met anew without end.
            if self.roots[known..].iter().any(|root| !root.continuum) {
                last = leg.min(MAX_LEGS);
            }
        }
    }

    /// Scans a finer grid, which reaches nearly two `cells` each way.
    pub(super) fn zoom(&mut self, at: &[f64], cells: &[f64], depth: usize) {
        if self.zooms > 0 {
            self.zooms -= 1;
            let steps = if at.len() < 3 { 6 } else { 4 };
            let finer = |axis: usize| {
                let value = |step| at[axis] + cells[axis] * 1.7 * f64::from(step) / f64::from(steps);
                (-steps..=steps).map(|step| self.axes[axis].clamp(value(step))).gather()
            };
            self.scan(&(0..at.len()).map(finer).gather::<Vec<_>>(), depth);
        }
    }
}
