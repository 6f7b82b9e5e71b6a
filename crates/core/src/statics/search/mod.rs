//! The search for coordinates and givens that give equilibrium.

mod friction;

use alloc::vec::Vec;
use core::f64::consts::{PI, TAU};

use super::roots::{self, Axis, Field, Residual, Root};
use super::{Equilibrium, Failure, MAX_SEARCHED, Outcome, Solution, Stability};
use crate::linear::{add, dense, dot, times};
use crate::system::{Parameter, Question};
use crate::{Mechanism, Pose};

/// An equilibrium that a search has found.
#[derive(Clone)]
pub(crate) struct Rest {
    /// The value on each axis.
    at: Vec<f64>,
    pose: Pose,
    givens: Vec<f64>,
    continuum: bool,
    /// If a coordinate was asked for.
    stability: Option<Stability>,
}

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
        if rough {
            return self.rough(solution);
        }
        let frame = self.start.frame.clone();
        let rests = match frame.rests.get() {
            Some(rests) if self.is_exhaustive() => rests.clone(),
            _ => self.rests()?,
        };
        if self.is_exhaustive() && rests.iter().all(|rest| !rest.continuum) {
            frame.rests.get_or_init(|| rests.clone());
        }

        let mut nearest = &rests[0];
        for rest in &rests {
            if let Some(stability) = rest.stability {
                let mut coords = rest.pose.coords.clone();
                self.put(&rest.at, &mut coords, &mut []);
                let place = solution.equilibria.partition_point(|other| other.coords < coords);
                solution.equilibria.insert(place, Equilibrium { coords, stability });
            }
            if self.distance(&rest.at) < self.distance(&nearest.at) - 1e-9 {
                nearest = rest;
            }
        }
        if self.varies_givens() {
            solution.mechanism = self.start.refigured(&nearest.givens).map_err(|_| Failure::NoPosition)?;
        }
        solution.mechanism.restore(&nearest.pose);
        for (asked, &value) in self.asked.iter().zip(&nearest.at) {
            solution.outcomes[asked.0] = Outcome::Value(value);
        }
        Ok(())
    }

    /// Whether the search covers every pose, and so finds the same wherever it starts.
    fn is_exhaustive(&self) -> bool {
        let Mechanism { frame, pose, .. } = self.start;
        let whole =
            self.axes.len() == pose.coords.len() && self.axes.iter().all(|axis| axis.bounds.is_some());
        let placed = frame.chart.picked.is_empty() && frame.system.points.iter().all(|point| !point.near);
        whole && placed && pose.time == 0.0 && !self.varies_givens()
    }

    /// The equilibria, of which there is at least one.
    fn rests(&mut self) -> Result<Vec<Rest>, Failure> {
        let axes = self.axes.clone();
        let (mut failure, mut rests) = (Failure::NoPosition, Vec::new());
        let positions = self.asked.iter().any(|asked| matches!(asked.1, Question::Coord(_)));
        for Root { mut at, mark, continuum } in roots::find(self, &axes) {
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
                Ok(()) => rests.push(Rest {
                    stability: positions.then(|| mechanism.stability(continuum)),
                    pose: mechanism.pose.clone(),
                    givens: mechanism.givens().to_vec(),
                    at,
                    continuum,
                }),
            }
        }
        if rests.is_empty() { Err(failure) } else { Ok(rests) }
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
