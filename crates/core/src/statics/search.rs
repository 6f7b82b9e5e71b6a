//! The search for coordinates and givens that give equilibrium.

use alloc::vec::Vec;
use core::f64::consts::{PI, TAU};

use super::limits::merge;
use super::roots::{self, Axis, Field, Residual, Root};
use super::{Equilibrium, Failure, MAX_SEARCHED, Outcome, Solution};
use crate::linear::{add, dense, dot, times};
use crate::system::{Parameter, Question};
use crate::{Mechanism, Pose};

pub(super) struct Search<'m> {
    start: &'m Mechanism,
    /// The questions that ask for a coordinate or a given, by index, and an axis for each.
    asked: Vec<(usize, Question)>,
    axes: Vec<Axis>,
    /// Goes from each trial to the next, so as to stay on one branch.
    walker: Mechanism,
    /// The walker with its loose parts at rest, where that differs.
    rested: Option<Mechanism>,
    /// Whether the rough joints are taken to hold, whatever it needs. If not, they are taken as smooth.
    stuck: bool,
}

impl<'m> Search<'m> {
    pub fn new(start: &'m Mechanism) -> Option<Self> {
        let system = start.system();
        let (mut asked, mut axes) = (Vec::new(), Vec::new());
        for (index, &question) in system.questions.iter().enumerate() {
            let (centre, Parameter { range, angle, .. }) = match question {
                Question::Coord(coord) => (start.pose.coords[coord], system.coords[coord]),
                Question::Given(given) => (start.givens()[given], system.givens[given]),
                _ => continue,
            };
            let (bounds, unit) = match question {
                Question::Coord(coord) => (range.or(angle.then_some([-PI, PI])), start.unit_of(coord)),
                _ if angle => (Some([centre - PI, centre + PI]), 1.0),
                _ => (None, if centre == 0.0 { start.size() } else { centre.abs() }),
            };
            asked.push((index, question));
            axes.push(Axis { centre, unit, bounds, angle });
        }
        (!asked.is_empty()).then(|| Self {
            start,
            asked,
            axes,
            walker: start.clone(),
            rested: None,
            stuck: false,
        })
    }

    /// Fills in the outcomes of the questions searched for, and the mechanism for the others.
    pub fn run(mut self, solution: &mut Solution) -> Result<(), Failure> {
        let rough = !self.start.equations().roughs.is_empty();
        if self.axes.len() > if rough { 1 } else { MAX_SEARCHED } {
            return Err(Failure::SearchTooWide);
        }
        // Each freedom gives one equation. With fewer than are sought, every trial would be a root.
        let equations = self.start.pose.coords.len() + self.start.picked().len();
        if !rough && self.varies_givens() && self.axes.len() > equations {
            return Err(Failure::Underdetermined);
        }
        let axes = self.axes.clone();
        let mut roots = roots::find(&mut self, &axes);
        if rough {
            // A freedom that no friction resists, such as a pendulum's on a rough slider, rests only at single places.
            if self.start.state(&[]).dof() > 1 {
                (self.stuck, self.walker) = (true, self.start.clone());
                roots.extend(roots::find(&mut self, &axes));
            }
            return self.rough(&roots, solution);
        }
        let (mut failure, mut nearest) = (Failure::NoPosition, f64::INFINITY);
        let positions = self.asked.iter().any(|asked| matches!(asked.1, Question::Coord(_)));
        for Root { mut at, mark, continuum } in roots {
            self.recall(&mark);
            if self.repeats_a_turn(&at) || self.residual(&at).is_none() {
                continue;
            }
            // Where a spring shrinks to nothing, the search can only come very close to zero.
            at.iter_mut()
                .zip(&axes)
                .filter(|(at, axis)| at.abs() < 1e-15 * axis.unit)
                .for_each(|pair| *pair.0 = 0.0);
            let mechanism = self.here();
            match mechanism.balances() {
                Err(slack @ Failure::Slack(_)) => failure = slack,
                Err(_) => {}
                Ok(()) if continuum && (self.varies_givens() || self.has_working_unknowns()) => {
                    return Err(Failure::Underdetermined);
                }
                Ok(()) => {
                    if positions {
                        let mut coords = mechanism.pose.coords.clone();
                        self.put(&at, &mut coords, &mut []);
                        let stability = mechanism.stability(continuum);
                        let place = solution.equilibria.partition_point(|other| other.coords < coords);
                        solution.equilibria.insert(place, Equilibrium { coords, stability });
                    }
                    if self.distance(&at) < nearest - 1e-9 {
                        nearest = self.distance(&at);
                        solution.mechanism = mechanism.clone();
                        self.asked
                            .iter()
                            .zip(at)
                            .for_each(|(asked, at)| solution.outcomes[asked.0] = Outcome::Value(at));
                    }
                }
            }
        }
        if nearest.is_finite() { Ok(()) } else { Err(failure) }
    }

    /// With friction, equilibrium holds over intervals, whose ends are found by bisection.
    fn rough(&mut self, smooth: &[Root<Pose>], solution: &mut Solution) -> Result<(), Failure> {
        let axis = self.axes[0];
        let mut values: Vec<f64> = axis.grid(1);
        // An interval narrower than the grid lies round a frictionless equilibrium.
        for value in
            smooth.iter().map(|root| root.at[0]).chain([axis.centre]).filter(|&value| axis.holds(value))
        {
            values.insert(values.partition_point(|&other| other < value), value);
        }
        self.walker = self.start.clone();
        let holding: Vec<bool> = values.iter().map(|&value| self.holds(value)).collect();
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
        let ranges = merge(intervals, 0.0, axis.centre);
        let [low, high] = *ranges.first().ok_or(Failure::NoPosition)?;
        self.holds(axis.centre.max(low).min(high));
        solution.mechanism = self.walker.clone();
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
        for _ in 0..45 {
            let middle = (inside + outside) / 2.0;
            *(if self.holds(middle) { &mut inside } else { &mut outside }) = middle;
        }
        if inside.abs() < 1e-8 * self.axes[0].unit && self.holds(0.0) { 0.0 } else { inside }
    }

    fn varies_givens(&self) -> bool {
        self.asked.iter().any(|asked| matches!(asked.1, Question::Given(_)))
    }

    fn has_working_unknowns(&self) -> bool {
        let state = self.here().state(&[]);
        let tangents = state.unit_tangents();
        state.unknown_forces().iter().any(|force| {
            tangents.iter().any(|tangent| dot(force, tangent).abs() > 1e-7 * state.metric().strength(force))
        })
    }

    /// Whether an axis is an angle coordinate that has no range of its own.
    fn is_turn(&self, axis: usize) -> bool {
        let coords = &self.start.system().coords;
        matches!(self.asked[axis].1, Question::Coord(coord) if coords[coord].angle && coords[coord].range.is_none())
    }

    /// The default range has 180°, and leaves out -180°.
    fn repeats_a_turn(&self, at: &[f64]) -> bool {
        (0..at.len()).any(|axis| self.is_turn(axis) && at[axis] < 1e-7 - PI)
    }

    /// From the present values. A given's range does not limit the search, but is preferred.
    fn distance(&self, at: &[f64]) -> f64 {
        let apart = |(index, axis): (usize, &Axis)| {
            let offset = (at[index] - axis.centre) / axis.unit;
            let offset = if self.is_turn(index) { libm::remainder(offset, TAU) } else { offset };
            let outside = match self.asked[index].1 {
                Question::Given(given) => self.start.system().givens[given]
                    .range
                    .is_some_and(|[low, high]| at[index] < low || at[index] > high),
                _ => false,
            };
            offset * offset + if outside { 1e6 } else { 0.0 }
        };
        self.axes.iter().enumerate().map(apart).sum()
    }

    fn here(&self) -> &Mechanism {
        self.rested.as_ref().unwrap_or(&self.walker)
    }

    fn put(&self, at: &[f64], coords: &mut [f64], givens: &mut [f64]) {
        for (asked, &value) in self.asked.iter().zip(at) {
            match asked.1 {
                Question::Coord(coord) => coords[coord] = value,
                Question::Given(given) if given < givens.len() => givens[given] = value,
                _ => {}
            }
        }
    }

    /// Takes the walker to these values, or leaves it and returns false.
    fn reach(&mut self, at: &[f64]) -> bool {
        let (mut coords, mut givens) = (self.start.pose.coords.clone(), self.start.givens().to_vec());
        self.put(at, &mut coords, &mut givens);
        if givens != self.walker.givens() {
            match self.start.refigured(&givens) {
                Ok(walker) => self.walker = walker,
                Err(_) => return false,
            }
        }
        if self.walker.pose.coords == coords {
            return true;
        }
        let frame = self.walker.frame.clone();
        if frame.chart.order.is_empty() && frame.windings.is_empty() && frame.chart.picked.is_empty() {
            return self.walker.jump(&coords);
        }
        let before = self.walker.pose.clone();
        if self.walker.drive(&coords) || self.walker.jump(&coords) {
            return true;
        }
        // The way may be open from the figure, or round the other side of the circle.
        for (axis, asked) in self.asked.iter().enumerate().filter(|pair| self.is_turn(pair.0)) {
            if let Question::Coord(coord) = asked.1 {
                coords[coord] =
                    self.axes[axis].centre + libm::remainder(at[axis] - self.axes[axis].centre, TAU);
            }
        }
        self.walker.reset();
        let arrived = self.walker.drive(&coords);
        if !arrived {
            self.walker.restore(&before);
        }
        arrived
    }
}

impl Field for Search<'_> {
    type Mark = Pose;

    /// The generalized forces that are left when the unknown loads do their best.
    fn residual(&mut self, at: &[f64]) -> Option<Residual> {
        self.reach(at).then_some(())?;
        let has_extras = !self.start.picked().is_empty();
        let loose = has_extras && !self.stuck && !self.varies_givens() && self.start.system().unknowns == 0;
        self.rested = loose.then(|| self.walker.relaxed()).flatten();
        let mechanism = self.here();
        let state = mechanism.state(&[]);
        let tangent = |coord| Some(times(mechanism.unit_of(coord), &state.tangent(coord)?.0));
        let tangents = (0..mechanism.pose.coords.len()).map(tangent).collect::<Option<Vec<_>>>()?;
        // A basis of the other freedoms would jump from pose to pose. Their projection does not.
        let extras = has_extras.then(|| state.extra_motions());
        let generalized = |force: &[f64]| {
            let mut parts = dense::products(&tangents, force);
            if let Some(extras) = &extras {
                parts.extend(
                    state.urge(force, extras).iter().zip(&state.metric().0).map(|(urge, scale)| urge / scale),
                );
            }
            parts
        };
        let mut values = generalized(&state.forces());
        let mut helpers = Vec::new();
        let slips =
            mechanism.equations().roughs.iter().filter(|_| self.stuck).map(|rough| state.dense(&rough.slip));
        for force in state.unknown_forces().into_iter().chain(slips) {
            let helper = times(1.0 / state.metric().strength(&force), &generalized(&force));
            if dot(&helper, &helper) > 1e-14 {
                helpers.push(helper);
            }
        }
        let help = dense::mix(&helpers, &dense::least_squares(&helpers, &values), values.len());
        add(&mut values, -1.0, &help);
        dot(&values, &values).is_finite().then(|| Residual { values, size: state.strength() })
    }

    fn mark(&self) -> Pose {
        self.walker.pose.clone()
    }

    fn recall(&mut self, mark: &Pose) {
        if !self.varies_givens() {
            self.walker.restore(mark);
        }
    }
}
