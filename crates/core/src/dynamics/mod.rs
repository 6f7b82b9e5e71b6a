//! The general equation of dynamics: Σ (F - m a) · δr = 0.

mod motion;

use alloc::vec;
use alloc::vec::Vec;

pub use motion::{Motion, Progress};

use crate::Gather;
use crate::equations::Condition;
use crate::expr::{Input, Kinds, Node, Tape};
use crate::linear::dense::{self, Modes};
use crate::linear::{add, dot, larger, minus};
use crate::mechanism::scatter;
use crate::{Mechanism, State};

/// The constraints on velocities and accelerations: J v + drift = 0 and J a + bend = 0.
pub(crate) struct Rates {
    inputs: Vec<Node>,
    drifts: Vec<Node>,
    bends: Vec<Node>,
    tape: Tape,
    values: Vec<f64>,
}

impl Rates {
    /// Steady constraints on positions ask nothing of a system at rest.
    pub fn is_needed_at_rest(mechanism: &Mechanism) -> bool {
        let driven = Kinds::TIME | Kinds::RATE;
        mechanism.equations().rows.iter().any(|row| mechanism.graph().uses(row.residual, driven))
    }

    pub fn new(mechanism: &Mechanism) -> Self {
        let graph = mechanism.graph().clone();
        let rows = &mechanism.equations().rows;
        let on_velocities =
            |condition, residual| if condition == Condition::Rate { residual } else { graph.rate(residual) };
        let drifts: Vec<Node> = rows.iter().map(|row| on_velocities(row.condition, row.residual)).gather();
        let bends: Vec<Node> = drifts.iter().map(|&drift| graph.rate(drift)).gather();
        let inputs =
            mechanism.layout().columns.iter().map(|&slot| graph.input(Input::Rate(slot)).node).gather();
        let tape =
            Tape::new(&graph, &[&drifts[..], &bends].concat(), Kinds::PLACE | Kinds::RATE | Kinds::TIME);
        let mut values = mechanism.frame.figure_values.clone();
        graph.evaluate(&mut values, &|_| 0.0);
        Self { inputs, drifts, bends, tape, values }
    }

    /// Some x with J x + the `bends`, or else the drifts, at this velocity = 0.
    fn solve(&mut self, state: &State, velocity: &[f64], bends: bool) -> Vec<f64> {
        self.values[..state.values.len()].copy_from_slice(&state.values);
        scatter(&mut self.values, &self.inputs, velocity);
        self.tape.run(&mut self.values);
        let nodes = if bends { &self.bends } else { &self.drifts };
        state.echelon().solve(&nodes.iter().map(|node| -self.values[node.index()]).gather::<Vec<_>>())
    }

    /// `velocity`, changed by the least impulse that makes it fit the constraints.
    fn fit(&mut self, state: &State, masses: &Masses, velocity: &[f64]) -> Vec<f64> {
        let mut fitted =
            masses.respond(state, &self.solve(state, velocity, false), &vec![0.0; velocity.len()]);
        add(&mut fitted, 1.0, velocity);
        fitted
    }

    /// An acceleration that the constraints allow when the system is let go. Moving constraints
    /// give it the least velocity that they can.
    pub fn forced_from_rest(&mut self, state: &State) -> Vec<f64> {
        let velocity = self.fit(state, &Masses::new(state, 1.0), &vec![0.0; state.width()]);
        self.solve(state, &velocity, true)
    }
}

impl State<'_> {
    /// The inertial force -M a, by columns and gaps.
    pub(crate) fn inertial_force(&self, acceleration: &[f64]) -> Vec<f64> {
        let mut force = self.zeros();
        for inertia in &self.mechanism.equations().inertias {
            let shares = || {
                inertia
                    .gradient
                    .iter()
                    .map(|&(column, node)| self.value(node) * acceleration.get(column).unwrap_or(&0.0))
            };
            let own: f64 = shares().sum();
            if own.abs() > 1e-13 * shares().fold(0.0, larger) {
                for &(column, node) in &inertia.gradient {
                    force[column] -= self.value(inertia.amount) * own * self.value(node);
                }
            }
        }
        force
    }
}

/// The mass matrix on the virtual displacements.
struct Masses {
    motions: Vec<Vec<f64>>,
    modes: Modes,
    /// A mass given to every column alike, so that no freedom is without.
    spread: f64,
}

impl Masses {
    /// `nominal` is the mass, in the metric, of a system that has none of its own.
    fn new(state: &State, nominal: f64) -> Self {
        let motions = state.metric().orthonormal(state.echelon().null_space());
        let forces: Vec<Vec<f64>> = motions.iter().map(|motion| state.inertial_force(motion)).gather();
        let modes = Modes::new(motions.len(), &|i, j| -dot(&motions[i], &forces[j]));
        let weighty =
            state.mechanism.equations().inertias.iter().any(|inertia| state.value(inertia.amount) > 0.0);
        let spread = if weighty && modes.largest() > 0.0 { 1e-10 * modes.largest() } else { nominal };
        Self { motions, modes, spread }
    }

    /// The force -M a, with the spread mass.
    fn resistance(&self, state: &State, acceleration: &[f64]) -> Vec<f64> {
        let spread =
            acceleration.iter().zip(&state.metric().0).map(|(a, scale)| self.spread * a / (scale * scale));
        minus(&state.inertial_force(acceleration), &spread.gather::<Vec<_>>())
    }

    /// The acceleration under `force`, given a `forced` one that the constraints allow.
    fn respond(&self, state: &State, forced: &[f64], force: &[f64]) -> Vec<f64> {
        let mut net = self.resistance(state, forced);
        add(&mut net, 1.0, force);
        let weights =
            self.modes.solve(&dense::products(&self.motions, &net), &|mass| mass.max(0.0) + self.spread);
        let mut acceleration = dense::mix(&self.motions, &weights, forced.len());
        add(&mut acceleration, 1.0, forced);
        acceleration
    }
}
