//! The same problem with other numbers, in which a formula has to hold too.

use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::FRAC_PI_2;

use vw_core::Gather;
use vw_core::system::{Parameter, Question};
use vw_core::{Equilibrium, Mechanism, Outcome, Solution};
use vw_language::Quantity;

use super::Dice;
use crate::Problem;
use crate::problem::set_given;

/// How many cases there are besides the present one, and how many draws may go to finding them.
pub(super) const VARIED: usize = 5;
const DRAWS: usize = 12;
/// The [cost](Mechanism::affords) of setting a problem up and solving it.
pub(super) const DRAW_COST: usize = 200;

pub(super) type Solver = fn(&Mechanism) -> Solution;

#[derive(Clone)]
pub(super) struct Case {
    /// At the equilibrium, if that was asked for.
    pub mechanism: Mechanism,
    pub outcomes: Vec<Outcome>,
    pub equilibria: Vec<Equilibrium>,
}

impl Case {
    pub fn new(solution: &Solution) -> Self {
        let Solution { mechanism, outcomes, equilibria, .. } = solution.clone();
        Self { mechanism, outcomes, equilibria }
    }

    pub fn unsolved(mechanism: &Mechanism) -> Self {
        Self { mechanism: mechanism.clone(), outcomes: Vec::new(), equilibria: Vec::new() }
    }

    pub fn value(&self, question: usize) -> Option<f64> {
        if let Some(&Outcome::Value(value)) = self.outcomes.get(question) { Some(value) } else { None }
    }

    /// The low and the high end of each range of an answer. One value is both; no answer has none.
    pub fn ends(&self, question: usize) -> Vec<f64> {
        match self.outcomes.get(question) {
            Some(&Outcome::Value(value)) => vec![value; 2],
            Some(Outcome::Ranges(ranges)) => ranges.as_flattened().to_vec(),
            _ => Vec::new(),
        }
    }

    /// This case, were the answer to a question another.
    pub fn supposing(&self, question: usize, value: f64) -> Self {
        let mut case = self.clone();
        case.outcomes[question] = Outcome::Value(value);
        match self.mechanism.system().questions[question] {
            Question::Coord(coord) => set(&mut case.mechanism, self.mechanism.givens().len() + coord, value),
            Question::Given(given) => set(&mut case.mechanism, given, value),
            _ => {}
        }
        case
    }

    /// Whether each question has the same sort of answer as in another case.
    pub fn is_like(&self, other: &Self) -> bool {
        let alike = |question| {
            let (own, others) = (self.ends(question), other.ends(question));
            own.len() == others.len() && own.iter().zip(others).all(|(a, b)| a.is_finite() == b.is_finite())
        };
        // A hasty search lists no equilibria.
        [0, other.equilibria.len()].contains(&self.equilibria.len()) && (0..self.outcomes.len()).all(alike)
    }
}

/// The parameters of a mechanism are its givens, then its coordinates.
pub(super) fn parameters(mechanism: &Mechanism) -> Vec<f64> {
    [mechanism.givens(), &mechanism.pose().coords].concat()
}

/// Moves one parameter as far towards a value as it goes.
pub(super) fn set(mechanism: &mut Mechanism, parameter: usize, value: f64) {
    match parameter.checked_sub(mechanism.givens().len()) {
        Some(coord) => drop(crate::freedoms::set(mechanism, coord, value)),
        None => drop(set_given(mechanism, parameter, value)),
    }
}

/// The mechanism with its parameters as near to these as they go.
pub(super) fn with_parameters(mechanism: &Mechanism, values: &[f64]) -> Mechanism {
    let at_once = mechanism.system().points.iter().all(|point| !point.near);
    let changed = at_once.then(|| mechanism.with_givens(&values[..mechanism.givens().len()]).ok()).flatten();
    let mut changed = changed.unwrap_or_else(|| mechanism.clone());
    values.iter().enumerate().for_each(|(parameter, &value)| set(&mut changed, parameter, value));
    changed
}

impl Problem {
    pub(super) fn parameter(&self, index: usize) -> (Parameter, &Quantity) {
        let model = &self.model;
        match index.checked_sub(model.givens.len()) {
            Some(coord) => (model.system.coords[coord], &model.coords[coord]),
            None => (model.system.givens[index], &model.givens[index]),
        }
    }

    pub(super) fn is_sought(&self, parameter: usize) -> bool {
        self.model.system.questions.iter().any(|&question| match question {
            Question::Given(given) => given == parameter,
            Question::Coord(coord) => self.model.givens.len() + coord == parameter,
            _ => false,
        })
    }

    /// The values that a parameter may take in place of `value`, for a `spread` of up to 1.
    /// An angle keeps to its quadrant and a length to its sign, since a formula may hold only there.
    pub(super) fn neighbourhood(&self, index: usize, value: f64, spread: f64) -> [f64; 2] {
        let (parameter, quantity) = self.parameter(index);
        let ends = if parameter.angle {
            let start = FRAC_PI_2 * libm::floor(value / FRAC_PI_2 + 1e-9);
            [start + 0.17, start + FRAC_PI_2 - 0.17]
        } else if value == 0.0 {
            let load = quantity.dimension.has_mass();
            [0.0, if load { quantity.unit.factor } else { 0.2 * self.mechanism.size() }]
        } else if quantity.dimension.has_mass() {
            [0.45 * value, 2.1 * value]
        } else {
            [0.65 * value, 1.45 * value]
        };
        let [low, high] = parameter.range.unwrap_or([f64::MIN, f64::MAX]);
        ends.map(|end| (value + spread * (end - value)).max(low).min(high))
    }

    /// The present case, then others that pass `keep`. They are solved as given, or else only posed.
    pub(super) fn cases(&self, solve: Option<Solver>, keep: &dyn Fn(&Case) -> bool) -> Vec<Case> {
        let solved = solve.is_some();
        let mut cases = vec![self.present(solved)];
        let (start, mut dice) = (parameters(&cases[0].mechanism), Dice::new(1));
        let mut spread = 1.0;
        for _ in 0..self.mechanism.affords(DRAWS, DRAW_COST).max(2) {
            let draw = |(index, &value): (usize, &f64)| match solved && self.is_sought(index) {
                true => value,
                false => dice.between(self.neighbourhood(index, value, spread)),
            };
            let values: Vec<f64> = start.iter().enumerate().map(draw).gather();
            let mechanism = with_parameters(&cases[0].mechanism, &values);
            let case =
                solve.map_or_else(|| Case::unsolved(&mechanism), |solve| Case::new(&solve(&mechanism)));
            if case.is_like(&cases[0]) && keep(&case) {
                cases.push(case);
            } else {
                spread *= 0.8;
            }
            if cases.len() > VARIED {
                break;
            }
        }
        cases
    }

    pub(super) fn present(&self, solved: bool) -> Case {
        if solved { Case::new(self.solution()) } else { Case::unsolved(&self.mechanism) }
    }
}
