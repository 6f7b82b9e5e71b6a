//! The search with friction.

use alloc::vec::Vec;

use super::{Search, roots};
use crate::Gather;
use crate::statics::limits::merge;
use crate::{Failure, Outcome, Solution};

impl Search<'_> {
    /// With friction, equilibrium holds over intervals, whose ends are found by bisection.
    pub(super) fn rough(&mut self, solution: &mut Solution) -> Result<(), Failure> {
        let axis = self.axes[0];
        let mut smooth = roots::find(self);
        // A freedom that no friction resists, such as a pendulum's on a rough slider, rests only at single places.
        if self.start.state(&[]).dof() > 1 {
            (self.stuck, self.walker) = (true, self.start.clone());
            smooth.extend(roots::find(self));
        }
        let mut values: Vec<f64> = axis.grid(1, self.hasty);
        let mut add = |value: f64| {
            if axis.holds(value) {
                values.insert(values.partition_point(|&other| other < value), value);
            }
        };
        // An interval narrower than the grid lies round a frictionless equilibrium, or just short of it on a fold.
        for root in &smooth {
            let aside = if root.folded { 1e-6 * axis.unit } else { 0.0 };
            add(root.at[0] - aside);
            add(root.at[0] + aside);
        }
        add(axis.centre);
        self.walker = self.start.clone();
        let holding: Vec<bool> = values.iter().map(|&value| self.holds(value)).gather();
        let mut intervals = Vec::new();
        let mut first = 0;
        for run in holding.chunk_by(|a, b| a == b) {
            let last = first + run.len() - 1;
            if run[0] {
                let mut end = |inside: usize, outside: Option<&f64>, beyond: f64| match outside {
                    Some(&outside) => self.boundary(values[inside], outside),
                    None if axis.bounds.is_some() => values[inside],
                    None => beyond,
                };
                let low = end(first, first.checked_sub(1).map(|before| &values[before]), f64::NEG_INFINITY);
                intervals.push([low, end(last, values.get(last + 1), f64::INFINITY)]);
            }
            first = last + 1;
        }
        if self.is_spent() {
            return Err(Failure::TooLaborious);
        }
        let ranges = merge(intervals, 0.0, axis.centre);
        let [low, high] = *ranges.first().ok_or(Failure::NoPosition)?;
        let nearest = axis.centre.max(low).min(high);
        self.reach(&[nearest]);
        self.arrive(solution, &[nearest], &self.walker.pose.clone())?;
        let single = high - low < 1e-6 * axis.unit
            && ranges.iter().all(|range| range[1] - range[0] < 1e-6 * axis.unit);
        solution.outcomes[self.asked[0].0] =
            if single { Outcome::Value((low + high) / 2.0) } else { Outcome::Ranges(ranges) };
        Ok(())
    }

    fn holds(&mut self, value: f64) -> bool {
        self.reach(&[value]) && self.walker.balances().is_ok()
    }

    fn boundary(&mut self, mut inside: f64, mut outside: f64) -> f64 {
        for _ in 0..if self.hasty { 26 } else { 45 } {
            let middle = (inside + outside) / 2.0;
            *(if self.holds(middle) { &mut inside } else { &mut outside }) = middle;
        }
        if inside.abs() < 1e-8 * self.axes[0].unit && self.holds(0.0) { 0.0 } else { inside }
    }
}
