//! All the zeros of a few functions of a few variables.
//!
//! The functions are sampled on a grid. Wherever the differences to the neighbours point to a zero
//! close by, the Gauss-Newton method polishes it. That also finds zeros with no change of sign.

use alloc::vec;
use alloc::vec::Vec;

use crate::linear::dense::{self, Modes};
use crate::linear::{add, dot, largest, minus, times};

/// Samples along each axis, by the number of axes.
const SAMPLES: [usize; 6] = [121, 25, 13, 8, 6, 5];
/// A residual below this fraction of its size is zero.
const ZERO: f64 = 1e-9;

#[derive(Clone, Copy)]
pub(super) struct Axis {
    /// The present value.
    pub centre: f64,
    /// A change that matters.
    pub unit: f64,
    pub bounds: Option<[f64; 2]>,
    pub angle: bool,
}

impl Axis {
    /// Even samples between the bounds; without bounds, ever wider ones from the centre outwards.
    pub fn grid(&self, axes: usize) -> Vec<f64> {
        let turns =
            self.bounds.filter(|_| self.angle && axes <= 2).map_or(1.0, |[low, high]| (high - low) / 6.3);
        let count =
            (SAMPLES[axes - 1] as f64 * turns.max(1.0).min(16.0 / (axes * axes) as f64 + 1.0)) as usize;
        let reach = if axes == 1 { 8.0 } else { 4.0 };
        let sample = |fraction: f64| match self.bounds {
            Some([low, high]) => low * (1.0 - fraction) + high * fraction,
            None => self.centre + 0.25 * self.unit * libm::sinh(reach * (2.0 * fraction - 1.0)),
        };
        (0..count).map(|index| sample(index as f64 / (count - 1) as f64)).collect()
    }

    fn unit_at(&self, value: f64) -> f64 {
        if self.bounds.is_some() { self.unit } else { self.unit.max((value - self.centre).abs()) }
    }

    fn clamp(&self, value: f64) -> f64 {
        self.bounds.map_or(value, |[low, high]| value.max(low).min(high))
    }

    pub fn holds(&self, value: f64) -> bool {
        (self.clamp(value) - value).abs() <= 1e-7 * self.unit
    }
}

#[derive(Clone)]
pub(super) struct Residual {
    pub values: Vec<f64>,
    /// What the values are small against.
    pub size: f64,
}

impl Residual {
    fn norm(&self) -> f64 {
        libm::sqrt(dot(&self.values, &self.values))
    }

    fn is_zero(&self) -> bool {
        self.norm() <= ZERO * self.size
    }
}

/// Functions that are evaluated by moving continuously from the last place.
pub(super) trait Field {
    /// What is needed to go on from a place again.
    type Mark;
    fn residual(&mut self, at: &[f64]) -> Option<Residual>;
    fn mark(&self) -> Self::Mark;
    fn recall(&mut self, mark: &Self::Mark);
}

pub(super) struct Root<M> {
    pub at: Vec<f64>,
    pub mark: M,
    /// Whether it stands for a connected family of zeros, of which it is the nearest to the centre.
    pub continuum: bool,
}

pub(super) fn find<F: Field>(field: &mut F, axes: &[Axis]) -> Vec<Root<F::Mark>> {
    let mut finder = Finder { field, axes, roots: Vec::new() };
    finder.try_from(axes.iter().map(|axis| axis.centre).collect());
    finder.scan();
    // Between two zeros that share a cell there may be a third, as just past a buckling load.
    for first in 0..finder.roots.len() {
        for second in 0..first {
            let (a, b) = (&finder.roots[first], &finder.roots[second]);
            if finder.apart(&a.at, &b.at) < 0.5 {
                let middle = a.at.iter().zip(&b.at).map(|(a, b)| (a + b) / 2.0).collect();
                finder.field.recall(&a.mark);
                finder.try_from(middle);
            }
        }
    }
    finder.roots
}

struct Finder<'a, F: Field> {
    field: &'a mut F,
    axes: &'a [Axis],
    roots: Vec<Root<F::Mark>>,
}

impl<F: Field> Finder<'_, F> {
    fn apart(&self, a: &[f64], b: &[f64]) -> f64 {
        largest(self.axes.iter().zip(a.iter().zip(b)).map(|(axis, (a, b))| (a - b) / axis.unit_at(*a)))
    }

    /// `at`, moved by `fraction` of a `step` that is in units.
    fn moved(&self, at: &[f64], fraction: f64, step: &[f64]) -> Vec<f64> {
        self.axes
            .iter()
            .zip(at.iter().zip(step))
            .map(|(axis, (at, step))| at + fraction * step * axis.unit_at(*at))
            .collect()
    }

    fn scan(&mut self) {
        let grids: Vec<Vec<f64>> = self.axes.iter().map(|axis| axis.grid(self.axes.len())).collect();
        let mut strides = vec![1];
        grids.iter().for_each(|grid| strides.push(strides[strides.len() - 1] * grid.len()));
        let digit = |index: usize, axis: usize| index / strides[axis] % grids[axis].len();
        let place =
            |index| (0..grids.len()).map(|axis| grids[axis][digit(index, axis)]).collect::<Vec<f64>>();

        let total = strides[grids.len()];
        let mut samples: Vec<Option<(Residual, F::Mark)>> = (0..total).map(|_| None).collect();
        for count in 0..total {
            // Back and forth, so that each sample is next to the last.
            let turned = |axis: usize| match count / strides[axis + 1] % 2 {
                0 => digit(count, axis),
                _ => grids[axis].len() - 1 - digit(count, axis),
            };
            let index: usize = (0..grids.len()).map(|axis| turned(axis) * strides[axis]).sum();
            samples[index] = self.field.residual(&place(index)).map(|residual| (residual, self.field.mark()));
        }

        for (index, sample) in samples.iter().enumerate() {
            let Some((here, mark)) = sample else { continue };
            let (mut slopes, mut cells, mut at_edge) = (Vec::new(), Vec::new(), false);
            // Whether each function changes sign between here and a neighbour.
            let mut flips = vec![false; here.values.len()];
            for (axis, grid) in grids.iter().enumerate() {
                let own = digit(index, axis);
                let (below, above) = (own.saturating_sub(1), (own + 1).min(grid.len() - 1));
                let values = |other: usize| {
                    let sample = samples[index + other * strides[axis] - own * strides[axis]].as_ref();
                    sample.map(|sample| &sample.0.values)
                };
                // A zero may hide between the last sample and the end of the mechanism's travel.
                at_edge |= values(below).is_none() || values(above).is_none();
                at_edge |= self.axes[axis].bounds.is_none() && above - below == 1 && grids.len() == 1;
                for beside in [below, above].into_iter().filter_map(values) {
                    flips
                        .iter_mut()
                        .zip(beside.iter().zip(&here.values))
                        .for_each(|(flips, (a, b))| *flips |= a * b < 0.0);
                }
                let difference =
                    minus(values(above).unwrap_or(&here.values), values(below).unwrap_or(&here.values));
                slopes.push(times(1.0 / (above - below) as f64, &difference));
                cells.push((grid[above] - grid[below]) / (above - below) as f64);
            }
            // No step of a cell or so could cancel a residual that is larger than all the slopes.
            let within_reach =
                here.norm() <= 1.5 * slopes.iter().map(|slope| libm::sqrt(dot(slope, slope))).sum::<f64>();
            let crossed = grids.len() <= 2 && flips.iter().all(|&flips| flips);
            if !(within_reach || crossed || at_edge || here.is_zero()) {
                continue;
            }
            let (at, step) = (place(index), dense::least_squares(&slopes, &here.values));
            let known = |root: &Root<_>| {
                (0..at.len()).all(|axis| ((at[axis] - root.at[axis]) / cells[axis] - step[axis]).abs() < 0.4)
            };
            let promising = at_edge || here.is_zero() || largest(step.iter().copied()) <= 1.2 || crossed;
            if promising && !(grids.len() > 1 && self.roots.iter().any(known)) {
                self.field.recall(mark);
                self.try_from(at);
            }
        }
    }

    /// The derivatives by one unit of each axis.
    fn slopes(&mut self, at: &[f64], here: &Residual) -> Option<Vec<Vec<f64>>> {
        let slope = |axis| {
            let direction: Vec<f64> = (0..at.len()).map(|other| f64::from(other == axis)).collect();
            [1e-6, -1e-6].into_iter().find_map(|step| {
                let there = self.field.residual(&self.moved(at, step, &direction))?;
                Some(times(1.0 / step, &minus(&there.values, &here.values)))
            })
        };
        (0..at.len()).map(slope).collect()
    }

    /// A zero near `at`, and the directions in which the residual has no slope there.
    fn polish(&mut self, mut at: Vec<f64>) -> Option<(Vec<f64>, Vec<Vec<f64>>)> {
        let flat =
            |modes: Modes| modes.0.into_iter().filter(|mode| mode.0 < 1e-9).map(|mode| mode.1).collect();
        let mut here = self.field.residual(&at)?;
        for _ in 0..60 {
            let size = here.size.max(here.norm()).max(f64::MIN_POSITIVE);
            let mut slopes = self.slopes(&at, &here)?;
            let size = largest(slopes.iter().flatten().copied()).max(size);
            slopes.iter_mut().flatten().for_each(|slope| *slope /= size);
            let modes = Modes::of_columns(&slopes);

            // At a zero, a direction with no slope to speak of is left alone: it may be a continuum.
            let floor = if here.is_zero() { 1e-15 } else { 1e-14 * modes.largest() };
            let step_from = |residual: &Residual| {
                let pull = dense::products(&slopes, &times(-1.0 / size, &residual.values));
                modes.solve(&pull, &|value| if value > floor { value } else { f64::INFINITY })
            };
            let step = step_from(&here);
            let length = largest(step.iter().copied());
            let longest = if self.axes.iter().any(|axis| axis.bounds.is_some()) { 0.3 } else { 4.0 };
            let fractions = if length < 1e-15 {
                &[][..]
            } else if here.is_zero() {
                &[1.0]
            } else {
                &[1.0, 0.3, 0.1, 0.01][..]
            };
            let better = fractions.iter().find_map(|fraction| {
                let fraction = fraction * (longest / length).min(1.0);
                let trial = self.moved(&at, fraction, &step);
                let strayed = self.apart(&trial, &self.clamped(&trial)) > 0.3;
                let there = self.field.residual(&trial).filter(|_| !strayed)?;
                // A stiff spring makes a narrow, curved valley. There the residual grows on a good step,
                // while the step that is left to go still shrinks.
                let nearer = at.len() > 1
                    && !here.is_zero()
                    && largest(step_from(&there)) < (1.0 - 0.5 * fraction) * length;
                (nearer || there.norm() < here.norm()).then_some((trial, there))
            });
            match better {
                Some(better) if length > 1e-13 || !better.1.is_zero() => (at, here) = better,
                Some(better) => return Some((better.0, flat(modes))),
                // A long step still to go means that the residual only fades with distance.
                None => return (here.is_zero() && length < 1e-2).then(|| (at, flat(modes))),
            }
        }
        None
    }

    fn clamped(&self, at: &[f64]) -> Vec<f64> {
        self.axes.iter().zip(at).map(|(axis, &at)| axis.clamp(at)).collect()
    }

    fn try_from(&mut self, start: Vec<f64>) {
        let Some((mut at, flat)) = self.polish(start) else { return };
        let continuum = flat.iter().any(|mode| self.runs_on(&at, mode));
        if continuum {
            at = self.slide_home(at, flat.clone());
        } else {
            at = self.rounded(at, if flat.is_empty() { 1e-11 } else { 5e-3 });
        }
        // A multiple zero is located only roughly.
        let same = if continuum {
            0.05
        } else if flat.is_empty() {
            1e-6
        } else {
            5e-3
        };
        let inside = self.axes.iter().zip(&at).all(|(axis, &at)| axis.holds(at));
        if inside && self.roots.iter().all(|root| self.apart(&root.at, &at) > same) {
            let at = self.clamped(&at);
            if self.field.residual(&at).is_some() {
                self.roots.push(Root { at, mark: self.field.mark(), continuum });
            }
        }
    }

    /// Whether there are zeros all along `mode` from `at`.
    fn runs_on(&mut self, at: &[f64], mode: &[f64]) -> bool {
        [1.0, -1.0].into_iter().any(|sense| {
            [0.04, 0.1].into_iter().all(|length| {
                let start = self.moved(at, sense * length, mode);
                self.polish(start.clone()).is_some_and(|found| self.apart(&found.0, &start) < 0.2 * length)
            })
        })
    }

    /// Follows a continuum to where it is nearest to the centre.
    fn slide_home(&mut self, mut at: Vec<f64>, mut flat: Vec<Vec<f64>>) -> Vec<f64> {
        let home = |axes: &[Axis], at: &[f64]| -> Vec<f64> {
            axes.iter().zip(at).map(|(axis, &at)| (axis.clamp(axis.centre) - at) / axis.unit_at(at)).collect()
        };
        let mut fraction = 1.0;
        for _ in 0..30 {
            let way = home(self.axes, &at);
            let mut step = vec![0.0; at.len()];
            flat.iter().for_each(|mode| add(&mut step, fraction * dot(mode, &way), mode));
            if largest(step.iter().copied()) < 1e-9 {
                break;
            }
            let found = self.polish(self.moved(&at, 1.0, &step));
            let nearer = |found: &(Vec<f64>, _)| {
                let left = home(self.axes, &found.0);
                dot(&left, &left) < dot(&way, &way)
            };
            match found.filter(nearer) {
                Some(found) => (at, flat) = found,
                None => fraction /= 2.0,
            }
        }
        at
    }

    /// Zero, or a whole number of degrees, in place of a value within `tolerance` that is no better.
    fn rounded(&mut self, at: Vec<f64>, tolerance: f64) -> Vec<f64> {
        let round = |(axis, &value): (&Axis, &f64)| {
            let round = if axis.angle { libm::round(value.to_degrees()).to_radians() + 0.0 } else { 0.0 };
            if (round - value).abs() <= tolerance * axis.unit { round } else { value }
        };
        let trial: Vec<f64> = self.axes.iter().zip(&at).map(round).collect();
        if trial == at {
            return at;
        }
        match self.field.residual(&at).zip(self.field.residual(&trial)) {
            Some((old, new)) if new.norm() <= old.norm().max(1e-14 * new.size) => trial,
            _ => at,
        }
    }
}
