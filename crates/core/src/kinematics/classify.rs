//! The classes of the constraints, and whether a system can really move.

use alloc::vec::Vec;

use crate::Gather;
use crate::equations::Condition;
use crate::expr::{Input, Kinds};
use crate::labour::MAX_ELIMINATION;
use crate::linear::{Echelon, Metric, RANK_TOLERANCE, Sparse, add, dense, jitter, minus, times};
use crate::{MAX_FREEDOMS, Mechanism, Part, State};

/// The most motions on whose pairs a constraint is tested for integrability.
const MAX_TWISTED: usize = 8;

/// The four distinctions, for one body or joint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    /// The body or joint.
    pub part: Part,
    /// It limits positions, and is not stated for velocities.
    pub geometric: bool,
    /// Time does not appear in it.
    pub steady: bool,
    /// It can be integrated, alone or together with the other constraints.
    pub holonomic: bool,
    /// It holds both ways.
    pub bilateral: bool,
}

/// How far a system can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mobility {
    /// It has no virtual displacement.
    Rigid,
    /// It has one, but no finite motion starts that way: three hinges in a line.
    Instantaneous,
    /// It is a mechanism.
    Finite,
}

impl Mechanism {
    /// The class of each body and joint that has equations.
    pub fn classes(&self) -> Vec<Class> {
        let holonomic = self.integrable_rows();
        let mut classes: Vec<Class> = Vec::new();
        for (row, holonomic) in self.equations().rows.iter().zip(holonomic) {
            // A prescribed speed has time in it once it is integrated.
            let driven = holonomic && row.condition == Condition::Rate && self.in_figure(row.residual) != 0.0;
            let geometric = !matches!(row.condition, Condition::NoSlip | Condition::Rate);
            match classes.last_mut() {
                Some(class) if class.part == row.source => class.geometric &= geometric,
                _ => classes.push(Class {
                    part: row.source,
                    geometric,
                    steady: !driven && !self.graph().uses(row.residual, Kinds::TIME),
                    holonomic,
                    bilateral: !row.one_sided,
                }),
            }
        }
        classes
    }

    /// Frobenius's test: forms ω integrate together if dω(u, v) = 0 for all u and v that they all
    /// allow. A row that fails is set aside, which allows more, and the rest are tested again.
    fn integrable_rows(&self) -> Vec<bool> {
        let on_rates = &self.frame.constraints.on_rates;
        let mut integrable = alloc::vec![true; on_rates.len()];
        if !on_rates.contains(&true) {
            return integrable;
        }
        // The figure may be a special pose, in which dω vanishes by chance.
        let samples: Vec<Self> = (1..=3).map(|seed| self.wander(seed)).gather();
        while samples.iter().any(|sample| sample.set_aside_twisted(&mut integrable)) {}
        integrable
    }

    /// Some other pose and time that the constraints on positions allow.
    fn wander(&self, seed: usize) -> Self {
        let mut moved = self.clone();
        let scale = &self.frame.scale;
        for (column, place) in moved.pose.places.iter_mut().enumerate() {
            *place += 0.1 * scale.grain * scale.metric.0[column] * jitter(seed * 1000 + column);
        }
        [0.13 * seed as f64, 0.0]
            .into_iter()
            .find_map(|later| {
                let mut trial = moved.clone();
                trial.pose.time += later;
                trial.corrector.echelon.allow(MAX_ELIMINATION);
                trial.project(&[], true).then_some(trial)
            })
            .unwrap_or_else(|| self.clone())
    }

    /// Takes out of the `kept` rows those on rates that fail the test. Returns whether there were any.
    fn set_aside_twisted(&self, kept: &mut [bool]) -> bool {
        let constraints = &self.frame.constraints;
        let forms = self.state(&[]).forms();
        let metric = Metric([&self.frame.scale.metric.0[..], &[1.0]].concat());
        let order: Vec<usize> = constraints.order.iter().copied().filter(|&row| kept[row]).gather();
        let mut allowed = Echelon::new(&forms, &order, &metric, &[], RANK_TOLERANCE).null_space();
        // A form that vanishes on a few irregular mixtures of the motions vanishes on them all.
        if allowed.len() > MAX_TWISTED {
            let count = allowed.len();
            let mixture = |own: usize| {
                let weights: Vec<f64> = (own * count..(own + 1) * count).map(jitter).gather();
                dense::mix(&allowed, &weights, metric.0.len())
            };
            allowed = (0..MAX_TWISTED).map(mixture).gather();
        }
        let allowed = metric.orthonormal(allowed);
        let step = 1e-5 * self.frame.scale.grain;
        let along = |direction: &Vec<f64>| {
            [step, -step].map(|step| {
                let mut moved = self.clone();
                add(&mut moved.pose.places, step, direction);
                moved.pose.time += step * direction[direction.len() - 1];
                moved.state(&[]).forms()
            })
        };
        let nearby: Vec<[Sparse; 2]> = allowed.iter().map(along).gather();
        let mut found = false;
        for &row in order.iter().filter(|&&row| constraints.on_rates[row]) {
            let change =
                |u: usize, v: usize| nearby[u][0].dot(row, &allowed[v]) - nearby[u][1].dot(row, &allowed[v]);
            let floor = 1e-7 * 2.0 * step * forms.norm(row, &metric) / self.frame.scale.grain;
            kept[row] =
                !(0..allowed.len()).any(|u| (0..u).any(|v| (change(u, v) - change(v, u)).abs() > floor));
            found |= !kept[row];
        }
        found
    }
}

impl State<'_> {
    /// The constraints as differential forms, with a last column for time.
    fn forms(&self) -> Sparse {
        let by_time = self.slopes(Input::Time);
        let mut forms = Sparse::default();
        for (index, row) in self.mechanism.equations().rows.iter().enumerate() {
            forms.entries.extend(self.jacobian.row(index).iter().filter(|entry| entry.0 < self.width()));
            let at_rest = if row.condition == Condition::Rate { &self.values } else { &by_time };
            forms.entries.push((self.width(), at_rest[row.residual.index()]));
            forms.end_row();
        }
        forms
    }

    /// How far the system can move from here.
    pub fn mobility(&self) -> Mobility {
        if self.dof() > MAX_FREEDOMS {
            return Mobility::Finite;
        }
        let motions = self.echelon().null_space();
        let weights: Vec<f64> = (0..motions.len()).map(jitter).gather();
        let mixed = dense::mix(&motions, &weights, self.width());
        match () {
            () if motions.is_empty() => Mobility::Rigid,
            () if motions.iter().take(8).chain([&mixed]).any(|motion| self.is_finite(motion)) => {
                Mobility::Finite
            }
            () => Mobility::Instantaneous,
        }
    }

    /// Whether a finite motion starts along, or close to, a virtual displacement. With hundreds of
    /// freedoms that takes too long to try, and it is taken to.
    pub(crate) fn is_finite(&self, motion: &[f64]) -> bool {
        let (mechanism, metric) = (self.mechanism, self.metric());
        self.redundant() == 0
            || [0.02, -0.02].into_iter().any(|length| {
                let step = times(length * mechanism.frame.scale.grain / metric.reach(motion), motion);
                let mut trial = mechanism.clone();
                add(&mut trial.pose.places, 1.0, &step);
                trial.corrector.echelon.allow(2 * MAX_ELIMINATION);
                let met = trial.project(&[], true);
                let gone = metric.dot(&minus(&trial.pose.places, &mechanism.pose.places), &step);
                trial.corrector.echelon.is_spent() || (met && gone > 0.1 * metric.dot(&step, &step))
            })
    }
}
