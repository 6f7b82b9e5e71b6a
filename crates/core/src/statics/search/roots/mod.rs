//! All the zeros of a few functions of a few variables.
//!
//! The functions are sampled on a grid. Wherever the differences to the neighbours point to a zero
//! close by, the Gauss-Newton method polishes it. That also finds zeros with no change of sign.
//! A closed loop has [further starts](super::folds).

mod scan;

use alloc::vec;
use alloc::vec::Vec;

use super::folds::Nearby;
use super::trial::{Mark, Residual};
use super::{Axis, Search};
use crate::Gather;
use crate::linear::dense::{self, Modes};
use crate::linear::{add, dot, larger, largest, minus, times};

/// A residual below this fraction of its size is zero.
const ZERO: f64 = 1e-9;

impl Residual {
    #[inline(never)]
    fn norm(&self) -> f64 {
        libm::sqrt(dot(&self.values, &self.values))
    }

    #[inline(never)]
    fn is_zero(&self) -> bool {
        let floor = ZERO * self.size;
        largest(&self.values) <= floor && self.norm() <= floor
    }
}

pub(super) struct Root {
    pub at: Vec<f64>,
    pub mark: Mark,
    /// Within this distance, another zero is the same one.
    pub blur: f64,
    /// Whether it stands for a connected family of zeros, of which it is the nearest to the centre.
    pub continuum: bool,
    /// Whether it is on a fold, where there is no residual, and only the mark shows the pose.
    pub folded: bool,
}

pub(super) fn find(search: &mut Search) -> Vec<Root> {
    let (axes, hasty) = (&search.axes.clone(), search.hasty);
    let mut finder = Finder { field: search, axes, roots: Vec::new(), zooms: if hasty { 0 } else { 12 } };
    finder.try_from(axes.iter().map(|axis| axis.centre).gather());
    if hasty && (axes.len() > 1 || !finder.roots.is_empty()) {
        return finder.roots;
    }
    // A ramble meets the folds from more sides than a grid, of which, with three axes, a loop reaches too little.
    let rambles = finder.field.looped && axes.iter().all(|axis| axis.bounds.is_some());
    if rambles {
        finder.ramble();
    }
    if !rambles || axes.len() == 2 {
        finder.scan(&axes.iter().map(|axis| axis.grid(axes.len(), hasty)).gather::<Vec<_>>(), 0);
    }
    // A lone coordinate's dead centres are at the ends of its travel.
    for end in finder.field.travel {
        if end.is_finite() && finder.field.can_fold() {
            let reached = finder.field.head_for(end);
            finder.try_near(&[reached]);
        }
    }
    // Between two zeros that share a cell there may be a third, as just past a buckling load.
    for first in 0..finder.roots.len() {
        for second in 0..first {
            let (a, b) = (&finder.roots[first], &finder.roots[second]);
            if finder.apart(&a.at, &b.at) < 0.5 {
                let middle: Vec<f64> = a.at.iter().zip(&b.at).map(|(a, b)| (a + b) / 2.0).gather();
                let (mark, single) = (a.mark.clone(), !a.continuum && !b.continuum);
                finder.field.recall(&mark);
                finder.try_from(middle.clone());
                // In the narrow valley of a stiff spring, more may crowd round them.
                if axes.len() == 2 && single && !finder.field.start.frame.spring_lengths.is_empty() {
                    finder.field.recall(&mark);
                    finder.zoom(&middle, &[0, 1].map(|axis| 0.26 * axes[axis].unit_at(middle[axis])), 3);
                }
            }
        }
    }
    finder.roots
}

struct Finder<'a, 'm> {
    field: &'a mut Search<'m>,
    axes: &'a [Axis],
    roots: Vec<Root>,
    /// How many more times a part of the grid may be refined.
    zooms: usize,
}

impl Finder<'_, '_> {
    #[inline(never)]
    fn apart(&self, a: &[f64], b: &[f64]) -> f64 {
        (0..a.len())
            .fold(0.0, |top, axis| larger(top, (a[axis] - b[axis]) / self.axes[axis].unit_at(a[axis])))
    }

    /// `at`, moved by `fraction` of a `step` that is in units.
    #[inline(never)]
    fn moved(&self, at: &[f64], fraction: f64, step: &[f64]) -> Vec<f64> {
        let mut moved = at.to_vec();
        for (axis, at) in moved.iter_mut().enumerate() {
            *at += fraction * step[axis] * self.axes[axis].unit_at(*at);
        }
        moved
    }

    /// The derivatives by one unit of each axis.
    fn slopes(&mut self, at: &[f64], here: &Residual) -> Option<Vec<Vec<f64>>> {
        let mut slopes = Vec::new();
        for axis in 0..at.len() {
            slopes.push([1e-6, -1e-6].into_iter().find_map(|step| {
                let mut beside = at.to_vec();
                beside[axis] += step * self.axes[axis].unit_at(at[axis]);
                Some(times(1.0 / step, &minus(&self.field.sample(&beside)?.values, &here.values)))
            })?);
        }
        Some(slopes)
    }

    /// A zero near `at`, and the directions in which the residual has no slope there.
    /// If it must be `new`, there is none once the way leads to one that is known.
    fn polish(&mut self, mut at: Vec<f64>, new: bool) -> Option<(Vec<f64>, Vec<Vec<f64>>)> {
        let flat =
            |modes: Modes| modes.0.into_iter().filter(|mode| mode.0 < 1e-9).map(|mode| mode.1).gather();
        let mut here = self.field.residual(&at)?;
        for _ in 0..60 {
            let known = |root: &Root| !root.continuum && self.apart(&root.at, &at) < root.blur;
            if new && self.roots.iter().any(known) {
                break;
            }
            let size = here.size.max(here.norm()).max(f64::MIN_POSITIVE);
            let mut slopes = self.slopes(&at, &here)?;
            let size = slopes.iter().fold(size, |top, slope| larger(top, largest(slope)));
            slopes.iter_mut().flatten().for_each(|slope| *slope /= size);
            let modes = Modes::of_columns(&slopes);

            // At a zero, a direction with no slope to speak of is left alone: it may be a continuum.
            let floor = if here.is_zero() { 1e-15 } else { 1e-14 * modes.largest() };
            let step_from = |residual: &Residual| {
                let pull = dense::products(&slopes, &times(-1.0 / size, &residual.values));
                modes.solve(&pull, &|value| if value > floor { value } else { f64::INFINITY })
            };
            let step = step_from(&here);
            let length = largest(&step);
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
                let there = if strayed { None } else { self.field.residual(&trial) }?;
                // A stiff spring makes a narrow, curved valley. There the residual grows on a good step,
                // while the step that is left to go still shrinks.
                let nearer = at.len() > 1
                    && !here.is_zero()
                    && largest(&step_from(&there)) < (1.0 - 0.5 * fraction) * length;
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
        self.axes.iter().zip(at).map(|(axis, &at)| axis.clamp(at)).gather()
    }

    fn try_from(&mut self, start: Vec<f64>) {
        let Some((mut at, flat)) = self.polish(start, true) else { return };
        let continuum = flat.iter().any(|mode| self.runs_on(&at, mode));
        if continuum {
            at = self.slide_home(at, flat.clone());
        } else {
            at = self.rounded(at, if flat.is_empty() { 1e-11 } else { 5e-3 });
        }
        // A multiple zero is located only roughly.
        let blur = if continuum {
            0.05
        } else if flat.is_empty() {
            1e-6
        } else {
            5e-3
        };
        let inside = self.axes.iter().zip(&at).all(|(axis, &at)| axis.holds(at));
        if inside && self.roots.iter().all(|root| self.apart(&root.at, &at) > blur) {
            let at = self.clamped(&at);
            if self.field.residual(&at).is_some() {
                self.roots.push(Root { at, mark: self.field.mark(), blur, continuum, folded: false });
            }
        }
    }

    /// Seeks a zero along the constraints, from the last trial, whose values were `from`.
    fn try_near(&mut self, from: &[f64]) {
        let Some(Nearby { at, pose, folded, continuum }) = self.field.rest_nearby(from) else { return };
        let inside = self.axes.iter().zip(&at).all(|(axis, &at)| axis.holds(at));
        if !inside || self.is_known(&at) || !(folded || self.field.walk_to(&pose)) {
            return;
        }
        let known = self.roots.len();
        if !folded {
            self.try_from(at.clone());
        }
        // Close to a fold the generalized forces are too steep to be polished, and the pose is the better guide.
        if self.roots.len() == known && (folded || !continuum) {
            self.roots.push(Root { at, mark: Some(pose), blur: 1e-6, continuum, folded });
        }
    }

    #[inline(never)]
    fn is_known(&self, at: &[f64]) -> bool {
        self.roots.iter().any(|root| self.apart(&root.at, at) < root.blur)
    }

    /// Whether there are zeros all along `mode` from `at`.
    fn runs_on(&mut self, at: &[f64], mode: &[f64]) -> bool {
        [1.0, -1.0].into_iter().any(|sense| {
            [0.04, 0.1].into_iter().all(|length| {
                let start = self.moved(at, sense * length, mode);
                self.polish(start.clone(), false)
                    .is_some_and(|found| self.apart(&found.0, &start) < 0.2 * length)
            })
        })
    }

    /// Follows a continuum to where it is nearest to the centre.
    fn slide_home(&mut self, mut at: Vec<f64>, mut flat: Vec<Vec<f64>>) -> Vec<f64> {
        let home = |axes: &[Axis], at: &[f64]| -> Vec<f64> {
            axes.iter().zip(at).map(|(axis, &at)| (axis.clamp(axis.centre) - at) / axis.unit_at(at)).gather()
        };
        let mut fraction = 1.0;
        for _ in 0..30 {
            let way = home(self.axes, &at);
            let mut step = vec![0.0; at.len()];
            flat.iter().for_each(|mode| add(&mut step, fraction * dot(mode, &way), mode));
            if largest(&step) < 1e-9 {
                break;
            }
            let found = self.polish(self.moved(&at, 1.0, &step), false);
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
        let trial: Vec<f64> = self.axes.iter().zip(&at).map(round).gather();
        if trial == at {
            return at;
        }
        match self.field.residual(&at).zip(self.field.residual(&trial)) {
            Some((old, new)) if new.norm() <= old.norm().max(1e-14 * new.size) => trial,
            _ => at,
        }
    }
}
