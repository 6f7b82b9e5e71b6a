//! The equation of virtual work in one pose.
//!
//! An unknown load enters it exactly as a constraint force does: as an unknown multiple of a
//! covector. So do friction and inertial forces. All become further rows under the Jacobian, and
//! equilibrium is F + Σ μ row = 0. Every answer is linear in the multipliers μ. It is determinate
//! just when some displacement of the released system isolates it.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::Failure;
use crate::Gather;
use crate::dynamics::Rates;
use crate::equations::Covector;
use crate::expr::{Input, Kinds};
use crate::linear::{Echelon, RANK_TOLERANCE, Sparse, add, dense, dot, larger, largest, times};
use crate::{Displacement, MAX_FREEDOMS, Part, State};

/// Work below this fraction of the loads' own counts as none.
pub(super) const BALANCED: f64 = 1e-8;

/// `constant` + Σ weight × multiplier, with a weight for each row.
#[derive(Clone)]
pub(super) struct Quantity {
    pub constant: f64,
    pub weights: Vec<f64>,
}

impl Quantity {
    #[inline(never)]
    pub fn times(&self, factor: f64) -> Self {
        Self { constant: factor * self.constant, weights: times(factor, &self.weights) }
    }

    #[inline(never)]
    pub fn plus(mut self, factor: f64, other: &Self) -> Self {
        self.constant += factor * other.constant;
        add(&mut self.weights, factor, &other.weights);
        self
    }
}

pub(super) struct Balance<'s> {
    pub state: &'s State<'s>,
    pub matrix: Sparse,
    pub echelon: Echelon,
    /// The size of the loads, as work.
    pub strength: f64,
    pub unknown_rows: Range<usize>,
    pub friction_rows: Range<usize>,
    /// The same rows without friction, if there is any.
    smooth: Option<Echelon>,
    norms: Vec<f64>,
    /// For each question, the rows in which its gap appears, with its entries there.
    holds: Vec<Vec<(usize, f64)>>,
    known: Vec<f64>,
    multipliers: Vec<f64>,
    /// The acceleration is `forced` + Σ μ `modes`, for the rows between the unknowns and friction.
    forced: Vec<f64>,
    modes: Vec<Vec<f64>>,
}

impl<'s> Balance<'s> {
    /// `state` must have its unknowns at zero.
    pub fn new(state: &'s State<'s>) -> Result<Self, Failure> {
        let (metric, mechanism) = (state.metric(), state.mechanism);
        let (mut matrix, mut known) = (state.with_unknowns(), state.forces());
        let unknown_rows = state.jacobian.height()..matrix.height();
        let mut append = |rows: &mut dyn Iterator<Item = Vec<f64>>| {
            let first = matrix.height();
            first..rows.fold(first, |_, row| matrix.push_dense(&row) + 1)
        };
        let (mut forced, mut modes) = (vec![0.0; state.width()], Vec::new());
        if mechanism.system().accelerates() {
            modes = state.echelon().null_space();
            append(&mut modes.iter().map(|mode| state.inertial_force(mode)));
            if Rates::is_needed_at_rest(mechanism) {
                forced = Rates::new(mechanism).forced_from_rest(state);
                add(&mut known, 1.0, &state.inertial_force(&forced));
            }
        }
        let friction_rows =
            append(&mut mechanism.equations().roughs.iter().map(|rough| state.dense(&rough.slip)));

        let echelon = state.factor(&matrix, &[]);
        // A singular pose may have far more motions than the figure.
        if echelon.nullity() > MAX_FREEDOMS {
            return Err(Failure::TooLaborious);
        }
        let strength = state.strength().max(metric.strength(&known));
        let free = echelon.null_space();
        if free.iter().any(|motion| dot(motion, &known).abs() > BALANCED * strength * metric.reach(motion)) {
            let motion = state.urge(&known, &metric.orthonormal(free));
            let motions = state.echelon().null_space();
            let idle = |row| motions.iter().all(|motion| is_idle(state, &matrix, row, motion));
            return Err(Failure::Unbalanced {
                finite: state.is_finite(&motion),
                motion: Displacement(times(1.0 / metric.reach(&motion), &motion)),
                powerless: unknown_rows
                    .clone()
                    .filter(|&row| idle(row))
                    .map(|row| row - unknown_rows.start)
                    .gather(),
            });
        }
        let smooth = (!friction_rows.is_empty())
            .then(|| state.factor_without(&matrix, &[], &|row| friction_rows.contains(&row)));
        let mut holds = vec![Vec::new(); known.len() - state.width()];
        for row in 0..matrix.height() {
            for &(column, value) in matrix.row(row).iter().filter(|entry| entry.0 >= state.width()) {
                holds[column - state.width()].push((row, value));
            }
        }
        Ok(Self {
            holds,
            multipliers: times(-1.0, &echelon.combine(&known)),
            norms: (0..matrix.height()).map(|row| matrix.norm(row, metric)).gather(),
            strength: if strength > 0.0 { strength } else { 1.0 },
            state,
            matrix,
            echelon,
            unknown_rows,
            friction_rows,
            smooth,
            known,
            forced,
            modes,
        })
    }

    /// Whether the multiplier of a row is above zero, and not by rounding error, in one state that balances.
    pub fn is_positive(&self, row: usize) -> bool {
        self.multipliers[row] * self.norms[row] > 1e-9 * self.strength
    }

    /// The multiplier of a row.
    #[inline(never)]
    pub fn multiplier(&self, row: usize) -> Quantity {
        let mut weights = vec![0.0; self.matrix.height()];
        weights[row] = 1.0;
        Quantity { constant: 0.0, weights }
    }

    /// The force that keeps a question's gap shut: minus the work of all else as it opens.
    pub fn released(&self, question: usize) -> Quantity {
        let gap = self.state.width() + question;
        let mut weights = vec![0.0; self.matrix.height()];
        for &(row, weight) in &self.holds[question] {
            weights[row] = -weight;
        }
        let idle = (self.known[gap] * self.state.mechanism.gap_unit(question)).abs() < 1e-13 * self.strength;
        Quantity { constant: if idle { 0.0 } else { -self.known[gap] }, weights }
    }

    pub fn acceleration(&self, measure: &Covector) -> Quantity {
        let measure = self.state.dense(measure);
        let size = self.state.metric().strength(&measure);
        let mut weights = vec![0.0; self.matrix.height()];
        for (weight, mode) in weights[self.unknown_rows.end..].iter_mut().zip(&self.modes) {
            let along = dot(&measure, mode);
            *weight = if along.abs() > 1e-13 * size * self.state.metric().reach(mode) { along } else { 0.0 };
        }
        Quantity { constant: dot(&measure, &self.forced), weights }
    }

    /// The acceleration of each column, in one state that balances.
    /// `settle` gives each mode's share, since friction decides which state that is.
    pub fn accelerations(&self, settle: &dyn Fn(&Quantity) -> f64) -> Vec<f64> {
        let rows = self.unknown_rows.end..self.friction_rows.start;
        let shares: Vec<f64> = rows.map(|row| settle(&self.multiplier(row))).gather();
        let mut sum = dense::mix(&self.modes, &shares, self.forced.len());
        add(&mut sum, 1.0, &self.forced);
        sum
    }

    /// A quantity's weight for a unit-sized row.
    #[inline(never)]
    pub fn share(&self, quantity: &Quantity, row: usize) -> f64 {
        quantity.weights[row] / self.norms[row]
    }

    /// The size that a quantity may be expected to have under these loads.
    #[inline(never)]
    pub fn unit(&self, quantity: &Quantity) -> f64 {
        let mut share = 0.0;
        for (row, &weight) in quantity.weights.iter().enumerate() {
            if weight != 0.0 {
                share = larger(share, self.share(quantity, row));
            }
        }
        (self.strength * share).max(quantity.constant.abs()).max(f64::MIN_POSITIVE)
    }

    /// A quantity in one state that balances, with as little friction as the elimination found.
    #[inline(never)]
    pub fn value(&self, quantity: &Quantity) -> f64 {
        let value = quantity.constant + dot(&quantity.weights, &self.multipliers);
        if value.abs() < 1e-13 * self.unit(quantity) { 0.0 } else { value }
    }

    /// Whether a quantity is the same in every state that balances.
    pub fn is_fixed(&self, quantity: &Quantity) -> bool {
        self.echelon.conflict(&quantity.weights) <= RANK_TOLERANCE
    }

    /// The parts whose forces leave an unfixed quantity open even when the friction forces are known.
    pub fn openings(&self, quantity: &Quantity) -> Option<Vec<Part>> {
        let echelon = self.smooth.as_ref().unwrap_or(&self.echelon);
        if self.smooth.is_some() && echelon.conflict(&quantity.weights) <= RANK_TOLERANCE {
            return None;
        }
        let (rows, mechanism) = (echelon.entangled(Some(&quantity.weights)), self.state.mechanism);
        let mut parts = mechanism.frame.sources(&mut (0..self.unknown_rows.start).filter(|&row| rows[row]));
        let involved = |input| matches!(input, Input::Unknown(k) if rows[self.unknown_rows.start + k]);
        for effort in &mechanism.equations().efforts {
            let graph = mechanism.graph();
            if graph.uses(effort.magnitude, Kinds::UNKNOWN)
                && graph.inputs(&[effort.magnitude], Kinds::UNKNOWN).into_iter().any(involved)
            {
                parts.push(Part::Load(effort.load));
            }
        }
        parts.dedup();
        Some(parts)
    }

    /// The states of self-stress: weights of unit-sized rows, the largest being 1.
    pub fn stresses(&self) -> Vec<Vec<(usize, f64)>> {
        let mut stresses = Vec::new();
        for mut weights in self.echelon.dependencies() {
            weights.iter_mut().zip(&self.norms).for_each(|(weight, norm)| *weight *= norm);
            let top = largest(&weights);
            let entries = weights.iter().map(|weight| weight / top).enumerate();
            stresses.push(entries.filter(|entry| entry.1.abs() > 1e-9).gather());
        }
        stresses
    }

    /// How much a state of self-stress changes a quantity.
    pub fn effect(&self, quantity: &Quantity, stress: &[(usize, f64)]) -> f64 {
        stress.iter().map(|&(row, weight)| weight * self.share(quantity, row)).sum()
    }
}

fn is_idle(state: &State, matrix: &Sparse, row: usize, motion: &[f64]) -> bool {
    let metric = state.metric();
    matrix.dot(row, motion).abs() <= 10.0 * RANK_TOLERANCE * matrix.norm(row, metric) * metric.reach(motion)
}
