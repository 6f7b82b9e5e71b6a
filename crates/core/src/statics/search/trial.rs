//! One trial of a search: going to some values, and weighing the loads there.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use super::{Sampler, Search};
use crate::Pose;
use crate::linear::{add, dense, dot, times};
use crate::system::Question;

/// The most work in one search, in evaluations of a node. It takes about a second.
const MAX_LABOUR: f64 = 1.5e8;

pub(super) struct Residual {
    pub values: Vec<f64>,
    /// What the values are small against.
    pub size: f64,
}

impl Search<'_> {
    /// The work of one state: its nodes, and a basis of its motions.
    fn weight(&self) -> f64 {
        let (frame, freedoms) = (&self.start.frame, self.freedoms() as f64);
        frame.graph.size() as f64 + 100.0 + 0.5 * freedoms * freedoms * frame.layout.columns.len() as f64
    }

    /// Whether too much work has been done, or may be before the next look.
    pub(super) fn is_spent(&mut self) -> bool {
        self.labour += f64::from(self.walker.frame.labour.take());
        let ahead = 100 * self.start.picked().len() + 4 * self.freedoms();
        (self.labour + ahead as f64) * self.weight() > MAX_LABOUR
    }

    /// Takes the walker to these values, or leaves it and returns false.
    pub(super) fn reach(&mut self, at: &[f64]) -> bool {
        if self.is_spent() {
            return false;
        }
        let (mut coords, mut givens) = (self.start.pose.coords.clone(), self.start.givens().to_vec());
        self.put(at, &mut coords, &mut givens);
        if givens != self.walker.givens() && self.walker.retune(&givens).is_none() {
            let Ok(walker) = self.start.refigured(&givens) else {
                (self.walker, self.labour) = (self.start.clone(), self.labour + 60.0);
                return false;
            };
            self.walker = walker;
        }
        if self.walker.pose.coords == coords {
            return true;
        }
        if self.jumps() { self.walker.jump(&coords) } else { self.walk(&mut coords) }
    }

    /// Whether the pose follows from the coordinates, whatever the way there.
    fn jumps(&self) -> bool {
        let frame = &self.walker.frame;
        frame.chart.order.is_empty() && frame.windings.is_empty() && frame.chart.picked.is_empty()
    }

    fn walk(&mut self, coords: &mut [f64]) -> bool {
        let before = self.walker.pose.clone();
        // Running into the end of the travel takes long, so a lone coordinate's ends are remembered.
        let lone = if let [(_, Question::Coord(coord))] = self.asked[..] { Some(coord) } else { None };
        let [low, high] = self.travel;
        let beyond = |coords: &[f64], margin: f64| {
            lone.is_some_and(|coord| coords[coord] < low - margin || coords[coord] > high + margin)
        };
        let hopeless = beyond(coords, 0.05 * self.axes[0].unit) && !beyond(&before.coords, 0.0);
        if (!hopeless && self.walker.drive(coords)) || self.walker.jump(coords) {
            return true;
        }
        // The way may be open from the figure, or round the other side of the circle.
        for (axis, asked) in self.asked.iter().enumerate().filter(|pair| self.is_turn(pair.0)) {
            if let Question::Coord(coord) = asked.1 {
                let centre = self.axes[axis].centre;
                coords[coord] = centre + libm::remainder(coords[coord] - centre, TAU);
            }
        }
        if !beyond(coords, 1e-6 * self.axes[0].unit) {
            self.walker.reset();
            if self.walker.drive(coords) {
                return true;
            }
            if let Some(coord) = lone.filter(|_| coords.len() == 1) {
                let end = self.walker.pose.coords[coord];
                self.travel[usize::from(coords[coord] > end)] = end;
            }
        }
        self.walker.restore(&before);
        false
    }

    /// The same as [`Self::residual`], but it need not take the walker there.
    pub(super) fn sample(&mut self, at: &[f64]) -> Option<Residual> {
        let start = self.start;
        if start.system().unknowns == 0
            && !self.stuck
            && !self.varies_givens()
            && self.jumps()
            && !self.is_spent()
        {
            let mut coords = start.pose.coords.clone();
            self.put(at, &mut coords, &mut []);
            let residual = self.sampler.get_or_insert_with(|| Sampler::new(start)).residual(&coords);
            if residual.is_some() {
                return residual;
            }
        }
        self.residual(at)
    }

    /// The generalized forces that are left when the unknown loads do their best.
    pub(super) fn residual(&mut self, at: &[f64]) -> Option<Residual> {
        self.reach(at).then_some(())?;
        let has_extras = !self.start.picked().is_empty();
        let loose = has_extras && !self.stuck && !self.varies_givens() && self.start.system().unknowns == 0;
        self.rested = loose.then(|| self.walker.relaxed()).flatten();
        let mechanism = self.here();
        let state = mechanism.state(&[]);
        let mut tangents = Vec::with_capacity(mechanism.pose.coords.len());
        for coord in 0..mechanism.pose.coords.len() {
            tangents.push(state.tangent(coord)?.0);
        }
        // A basis of the other freedoms would jump from pose to pose. Their projection does not.
        let extras = has_extras.then(|| state.extra_motions());
        let generalized = |force: &[f64]| {
            let mut parts = Vec::new();
            for (coord, tangent) in tangents.iter().enumerate() {
                parts.push(mechanism.unit_of(coord) * dot(tangent, force));
            }
            if let Some(extras) = &extras {
                for (urge, scale) in state.urge(force, extras).iter().zip(&state.metric().0) {
                    parts.push(urge / scale);
                }
            }
            parts
        };
        let mut values = generalized(&state.forces());
        let mut helpers = state.unknown_forces();
        for rough in mechanism.equations().roughs.iter().filter(|_| self.stuck) {
            helpers.push(state.dense(&rough.slip));
        }
        helpers.retain_mut(|force| {
            *force = times(1.0 / state.metric().strength(force), &generalized(force));
            dot(force, force) > 1e-14
        });
        if !helpers.is_empty() {
            let help = dense::mix(&helpers, &dense::least_squares(&helpers, &values), values.len());
            add(&mut values, -1.0, &help);
        }
        dot(&values, &values).is_finite().then(|| Residual { values, size: state.strength() })
    }

    /// What is needed to go on from here again.
    pub(super) fn mark(&self) -> Mark {
        (!self.varies_givens() && !self.jumps()).then(|| self.walker.pose.clone())
    }

    pub(super) fn recall(&mut self, mark: &Mark) {
        if let Some(pose) = mark {
            self.walker.restore(pose);
        }
    }
}

pub(super) type Mark = Option<Pose>;
