//! One trial of a search: going to some values, and weighing the loads there.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use super::{OPEN, Sampler, Search};
use crate::Pose;
use crate::linear::{add, dense, dot, times};
use crate::mechanism::Frame;
use crate::system::Question;

/// A problem of a textbook's size is worth a wait, and may take so many times the usual work.
const FEW_POINTS: usize = 20;
const PATIENCE: f64 = 12.0;

pub(super) struct Residual {
    pub values: Vec<f64>,
    /// What the values are small against.
    pub size: f64,
    /// The least length of a spring.
    pub crush: f64,
    /// How far links are from being in line: 0 at a fork, and about 1 at most.
    pub clearance: f64,
}

impl Residual {
    /// There is none unless the `values` are finite. `nodes` has the value of each node.
    pub fn new(values: Vec<f64>, frame: &Frame, nodes: &[f64]) -> Option<Self> {
        let mut crush = f64::INFINITY;
        for length in &frame.spring_lengths {
            crush = crush.min(nodes[length.index()]);
        }
        dot(&values, &values).is_finite().then(|| Self {
            values,
            size: frame.strength(nodes),
            crush,
            clearance: 1.0,
        })
    }
}

impl Search<'_> {
    /// Whether too much work has been done, or may be before the next look.
    pub(super) fn is_spent(&mut self) -> bool {
        self.labour += f64::from(self.walker.frame.labour.take());
        let ahead = 100 * self.start.picked().len() + 4 * self.start.freedoms();
        let patience = if self.start.system().points.len() <= FEW_POINTS { PATIENCE } else { 1.0 };
        self.labour + ahead as f64 > patience * self.start.frame.allowance(self.start.freedoms())
    }

    /// Takes the walker to these values, or leaves it and returns false.
    pub(super) fn reach(&mut self, at: &[f64]) -> bool {
        if self.is_spent() {
            return false;
        }
        let (mut coords, mut givens) = (self.start.pose.coords.clone(), self.start.givens().to_vec());
        self.put(at, &mut coords, &mut givens);
        if givens != self.walker.givens() && !self.refigure(givens) {
            return false;
        }
        if self.walker.pose.coords == coords {
            return true;
        }
        if self.jumps() { self.walker.jump(&coords) } else { self.walk(&mut coords) }
    }

    fn refigure(&mut self, givens: Vec<f64>) -> bool {
        self.travel = OPEN;
        if givens == self.unfit {
            return false;
        }
        if self.walker.retune(&givens).is_none() {
            let Ok(walker) = self.start.refigured(&givens) else {
                (self.walker, self.unfit, self.labour) = (self.start.clone(), givens, self.labour + 60.0);
                return false;
            };
            self.walker = walker;
        }
        true
    }

    /// Whether the pose follows from the coordinates, whatever the way there.
    fn jumps(&self) -> bool {
        let frame = &self.walker.frame;
        frame.chart.order.is_empty() && frame.windings.is_empty() && frame.chart.picked.is_empty()
    }

    fn walk(&mut self, coords: &mut [f64]) -> bool {
        self.face(coords);
        let before = self.walker.pose.clone();
        // Running into the end of the travel takes long, so a lone coordinate's ends are remembered.
        let lone = match self.asked[..] {
            [(_, Question::Coord(coord))] | [(_, Question::Coord(coord)), (_, Question::Given(_)), ..] => {
                Some(coord)
            }
            _ => None,
        };
        let [low, high] = self.travel;
        let beyond = |coords: &[f64], margin: f64| {
            lone.is_some_and(|coord| coords[coord] < low - margin || coords[coord] > high + margin)
        };
        let hopeless = beyond(coords, 0.05 * self.axes[0].unit) && !beyond(&before.coords, 0.0);
        // Among several coordinates they cannot be, so they are approached less closely. On a grid of
        // three or more, most trials of a closed loop run into one, and are given up sooner still.
        let fraction = match lone {
            Some(_) => 0.0,
            None if self.scanning.is_some() && self.axes.len() > 2 => 0.3,
            None => 0.05,
        };
        if (!hopeless && self.walker.drive_by(coords, fraction)) || self.walker.jump(coords) {
            return true;
        }
        // The way may be open from the figure, or round the other side of the circle.
        if !self.looped {
            let centre = &self.start.pose.coords;
            self.each_turn(&mut |coord| {
                coords[coord] = centre[coord] + libm::remainder(coords[coord] - centre[coord], TAU);
            });
        }
        if (self.scanning.is_some() || lone.is_some() || self.varies_givens())
            && !beyond(coords, 1e-6 * self.axes[0].unit)
        {
            let base = self.scanning.as_ref().filter(|_| self.looped).unwrap_or(self.walker.figure()).clone();
            self.walker.restore(&base);
            self.face(coords);
            if self.walker.drive_by(coords, fraction) {
                return true;
            }
            // Any other coordinate must have stood still, or the way would depend on the goal.
            let still =
                |other: usize| Some(other) == lone || coords[other] == self.walker.figure().coords[other];
            if let Some(coord) = lone.filter(|_| (0..coords.len()).all(still)) {
                let end = self.walker.pose.coords[coord];
                self.travel[usize::from(coords[coord] > end)] = end;
            }
        }
        self.walker.restore(&before);
        false
    }

    /// A grid over all the ranges is sampled from the figure, and a `local` one from where the walker is.
    pub(super) fn begin_scan(&mut self, local: bool) {
        self.scanning = Some(self.mark().filter(|_| local).unwrap_or_else(|| self.start.figure().clone()));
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
        let loose =
            self.has_extras && !self.stuck && !self.varies_givens() && self.start.system().unknowns == 0;
        self.rested = loose.then(|| self.walker.relaxed()).flatten();
        let mechanism = self.here();
        let state = mechanism.state(&[]);
        let mut tangents = Vec::with_capacity(mechanism.pose.coords.len());
        for coord in 0..mechanism.pose.coords.len() {
            tangents.push(state.tangent(coord)?.0);
        }
        // A basis of the other freedoms would jump from pose to pose. Their projection does not.
        let extras = self.has_extras.then(|| state.extra_motions());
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
        let clearance = match mechanism.pose.approach {
            Some(_) => 0.0,
            None if self.looped => state.following().least_pivot(),
            None => 1.0,
        };
        Some(Residual { clearance, ..Residual::new(values, &mechanism.frame, &state.values)? })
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
