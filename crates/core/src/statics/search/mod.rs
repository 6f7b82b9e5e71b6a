//! The search for coordinates and givens that give equilibrium.

mod axis;
mod folds;
mod friction;
mod roots;
mod sampler;
mod trial;

use alloc::vec::Vec;
use core::f64::consts::{PI, TAU};

use self::axis::Axis;
use self::roots::Root;
use self::sampler::Sampler;
use super::{Equilibrium, Failure, MAX_SEARCHED, Outcome, Solution, Stability};
use crate::linear::dot;
use crate::system::{Parameter, Question};
use crate::{Mechanism, Pose};

const OPEN: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

/// An equilibrium that a search has found.
#[derive(Clone)]
pub(crate) struct Rest {
    /// The value on each axis.
    at: Vec<f64>,
    pose: Pose,
    continuum: bool,
    folded: bool,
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
    /// Whether there are freedoms beyond the coordinates, other than one that only a fork in the figure gives.
    has_extras: bool,
    /// Whether the rough joints are taken to hold, whatever it needs. If not, they are taken as smooth.
    stuck: bool,
    sampler: Option<Sampler>,
    /// Whether the first equilibrium will do.
    hasty: bool,
    /// How far a lone coordinate has been found to go from the figure, with the walker's givens.
    travel: [f64; 2],
    /// While a grid is being sampled, the pose to set out from if a sample cannot be reached from the last.
    scanning: Option<Pose>,
    /// See [`Self::is_loop`].
    looped: bool,
    /// The givens that were last found not to fit.
    unfit: Vec<f64>,
    /// The work done, in evaluations of the whole graph.
    labour: f64,
}

impl<'m> Search<'m> {
    pub fn new(start: &'m Mechanism, hasty: bool) -> Option<Self> {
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
            // The first axes change fastest in a scan, and a change of givens is dear.
            let place = asked.partition_point(|other: &(_, _)| {
                matches!(other.1, Question::Coord(_)) || matches!(question, Question::Given(_))
            });
            asked.insert(place, (index, question));
            axes.insert(place, Axis { centre, unit, bounds, angle });
        }
        if asked.is_empty() {
            return None;
        }
        // A figure at a fork is on no branch, and its pose is known only roughly.
        let beside = start.beside_fork();
        Some(Self {
            start,
            asked,
            axes,
            rested: None,
            has_extras: !start.picked().is_empty()
                && beside.as_ref().is_none_or(|beside| beside.state(&[]).dof() > system.coords.len()),
            walker: beside.unwrap_or_else(|| start.clone()),
            stuck: false,
            sampler: None,
            hasty,
            travel: OPEN,
            scanning: None,
            looped: false,
            unfit: Vec::new(),
            labour: 0.0,
        })
    }

    /// Fills in the outcomes of the questions searched for, and the mechanism for the others.
    pub fn run(mut self, solution: &mut Solution) -> Result<(), Failure> {
        self.start.frame.labour.take();
        let rough = !self.start.equations().roughs.is_empty();
        if self.axes.len() > if rough { 1 } else { MAX_SEARCHED } {
            return Err(Failure::SearchTooWide);
        }
        // Each freedom gives one equation. With fewer than are sought, every trial would be a root.
        if !rough && self.varies_givens() && self.axes.len() > self.start.freedoms() {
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
                solution
                    .equilibria
                    .insert(place, Equilibrium { coords, stability, dead_centre: rest.folded });
            }
            if self.distance(&rest.at) < self.distance(&nearest.at) - 1e-9 {
                nearest = rest;
            }
        }
        self.arrive(solution, &nearest.at, &nearest.pose)?;
        for (asked, &value) in self.asked.iter().zip(&nearest.at) {
            solution.outcomes[asked.0] = Outcome::Value(value);
        }
        Ok(())
    }

    /// Takes the solution to these values. Givens get equations written for them, since the walker's
    /// may have been written for others.
    fn arrive(&mut self, solution: &mut Solution, at: &[f64], pose: &Pose) -> Result<(), Failure> {
        if self.varies_givens() {
            let (mut coords, mut givens) = (pose.coords.clone(), self.start.givens().to_vec());
            self.put(at, &mut coords, &mut givens);
            (self.walker, self.labour) =
                (self.start.refigured(&givens).map_err(|_| Failure::NoPosition)?, 0.0);
            self.travel = OPEN;
            self.reach(at).then_some(()).ok_or(Failure::NoPosition)?;
            solution.mechanism = self.walker.clone();
        } else {
            solution.mechanism.restore(pose);
        }
        Ok(())
    }

    /// Whether the search covers every pose, and so finds the same wherever it starts.
    fn is_exhaustive(&self) -> bool {
        let Mechanism { frame, pose, .. } = self.start;
        let whole =
            self.axes.len() == pose.coords.len() && self.axes.iter().all(|axis| axis.bounds.is_some());
        let placed = frame.chart.picked.is_empty() && frame.system.points.iter().all(|point| !point.near);
        whole && placed && !self.hasty && pose.time == 0.0 && !self.varies_givens()
    }

    /// The equilibria, of which there is at least one.
    fn rests(&mut self) -> Result<Vec<Rest>, Failure> {
        let axes = self.axes.clone();
        self.looped = self.is_loop();
        let (mut failure, mut rests) = (Failure::NoPosition, Vec::new());
        let positions = !self.hasty && self.asked.iter().any(|asked| matches!(asked.1, Question::Coord(_)));
        for Root { mut at, mark, continuum, folded, .. } in roots::find(self) {
            self.recall(&mark);
            self.rested = None;
            if self.repeats_a_turn(&at) || (!folded && self.residual(&at).is_none()) {
                continue;
            }
            // Where a spring shrinks to nothing, the search can only come very close to zero.
            at.iter_mut()
                .zip(&axes)
                .filter(|(at, axis)| at.abs() < 1e-15 * axis.unit)
                .for_each(|pair| *pair.0 = 0.0);
            let mechanism = self.here();
            match mechanism.balances() {
                Ok(()) if mechanism.is_between_branches() => {}
                Err(slack @ Failure::Slack(_)) => failure = slack,
                Err(_) => {}
                Ok(()) if continuum && (self.varies_givens() || self.has_working_unknowns()) => {
                    return Err(Failure::Underdetermined);
                }
                Ok(()) => {
                    let stability = positions.then(|| mechanism.stability(continuum));
                    self.list(
                        Rest { at, pose: mechanism.pose.clone(), continuum, folded, stability },
                        &mut rests,
                    );
                }
            }
        }
        if self.is_spent() {
            return Err(Failure::TooLaborious);
        }
        if rests.is_empty() { Err(failure) } else { Ok(rests) }
    }

    /// A family along a fold is met in many places, of which the nearest stands for it.
    fn list(&self, rest: Rest, rests: &mut Vec<Rest>) {
        let family = |own: &Rest| own.folded && own.continuum && own.stability == rest.stability;
        match rests.iter_mut().find(|other| family(other) && family(&rest)) {
            None => rests.push(rest),
            Some(other) if self.distance(&rest.at) < self.distance(&other.at) => *other = rest,
            Some(_) => {}
        }
    }

    #[inline(never)]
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
    #[inline(never)]
    fn is_turn(&self, axis: usize) -> bool {
        let coords = &self.start.system().coords;
        matches!(self.asked[axis].1, Question::Coord(coord) if coords[coord].angle && coords[coord].range.is_none())
    }

    /// Visits the coordinate of each axis that [is a turn](Self::is_turn).
    fn each_turn(&self, visit: &mut dyn FnMut(usize)) {
        for (axis, asked) in self.asked.iter().enumerate() {
            if let (Question::Coord(coord), true) = (asked.1, self.is_turn(axis)) {
                visit(coord);
            }
        }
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

    #[inline(never)]
    fn put(&self, at: &[f64], coords: &mut [f64], givens: &mut [f64]) {
        for (asked, &value) in self.asked.iter().zip(at) {
            match asked.1 {
                Question::Coord(coord) => coords[coord] = value,
                Question::Given(given) if given < givens.len() => givens[given] = value,
                _ => {}
            }
        }
    }
}
