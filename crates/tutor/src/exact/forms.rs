//! The answers as printed formulas, each confirmed by the numeric engine.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use vw_algebra::{Algebra, DEFAULT_WORK, Expr, Form, Symbol};
use vw_core::Gather;
use vw_core::{Mechanism, Outcome, Solution};
use vw_language::Model;

use super::{Exact, symbol_values};

/// The relative change made to every symbol, to tell a formula from a coincidence.
const NUDGE: f64 = 2e-3;
const TOLERANCE: f64 = 1e-7;
/// Some 250 symbols: a longer formula tells a reader nothing.
const MAX_LENGTH: u32 = 2500;
/// A derivation that fails within this many steps, about a millisecond, is tried again in the next pose.
const MAX_RETRIED_WORK: usize = 20_000;
/// Givens that must fit each other are sorted out one by one, among this many at most.
const MAX_TRIED_SINGLY: usize = 24;

/// An answer in the givens and coordinates, whose symbols are numbered as in [`Exact`].
pub struct ClosedForm {
    /// As it is printed.
    pub form: Form,
    /// In the model language.
    pub text: String,
}

#[derive(Clone)]
enum Entry {
    Confirmed(Rc<ClosedForm>),
    /// The attempt failed, and cost too much to repeat in every pose.
    Abandoned,
    Open,
}

/// The closed forms of one system's answers. They are kept from pose to pose for as long as they give the
/// right numbers, so that a drag costs only their evaluation.
#[derive(Default)]
pub struct ClosedForms {
    entries: Vec<Entry>,
    /// The givens and coordinates of the last derivation.
    derived_at: Option<Vec<f64>>,
}

impl ClosedForms {
    /// The closed form of each answer in `solution`, where there is one.
    pub fn of(&mut self, model: &Model, solution: &Solution) -> Vec<Option<Rc<ClosedForm>>> {
        self.entries.resize(solution.outcomes.len(), Entry::Open);
        let mut here = symbol_values(solution);
        here.truncate(here.len() - solution.unknowns.len());
        let mut forms = self.valid(solution);
        let wanted = |&question: &usize| {
            let answered = matches!(solution.outcomes[question], Outcome::Value(_));
            answered && forms[question].is_none() && !matches!(self.entries[question], Entry::Abandoned)
        };
        let wanted: Vec<usize> = (0..forms.len()).filter(wanted).gather();
        let same = |last: &Vec<f64>| last.iter().zip(&here).all(|(a, b)| (a - b).abs() <= 1e-9 * a.abs());
        if !wanted.is_empty() && !self.derived_at.as_ref().is_some_and(same) {
            self.derive(model, solution, &wanted);
            self.derived_at = Some(here);
            forms = self.valid(solution);
        }
        forms
    }

    fn valid(&self, solution: &Solution) -> Vec<Option<Rc<ClosedForm>>> {
        let values = symbol_values(solution);
        let valid = |(question, entry): (usize, &Entry)| match entry {
            Entry::Confirmed(closed) if agrees(&closed.form, solution, &values, question) => {
                Some(closed.clone())
            }
            _ => None,
        };
        self.entries.iter().enumerate().map(valid).gather()
    }

    fn derive(&mut self, model: &Model, solution: &Solution, wanted: &[usize]) {
        let exact = Exact::new(model, solution);
        let (algebra, roots, values) = (&exact.algebra, exact.roots(), symbol_values(solution));
        let mut candidates = Vec::new();
        for &question in wanted {
            let answer = if algebra.work_left() > 0 { exact.answer(question) } else { None };
            let form = answer.and_then(|answer| algebra.form(algebra.substitute(answer, &roots)));
            let too_long = form.as_ref().is_some_and(|form| form.length() > MAX_LENGTH);
            match form.filter(|form| !too_long && agrees(form, solution, &values, question)) {
                Some(form) => candidates.push((question, form)),
                None if too_long || algebra.work_left() < DEFAULT_WORK - MAX_RETRIED_WORK => {
                    self.entries[question] = Entry::Abandoned;
                }
                None => {}
            }
        }
        // The figure may stand at the edge of where a formula holds, so either side of it will do.
        for (nudge, searching) in [(NUDGE, false), (NUDGE, true), (-NUDGE, true)] {
            if candidates.is_empty() || (!searching && roots.is_empty()) {
                continue;
            }
            let nearby = nudged(&solution.mechanism, nudge);
            let nearby = if searching { Some(nearby.solve()) } else { at_roots(nearby, algebra, &roots) };
            let Some(nearby) = nearby else { continue };
            let values = symbol_values(&nearby);
            for (question, form) in core::mem::take(&mut candidates) {
                if agrees(&form, &nearby, &values, question) {
                    self.entries[question] =
                        Entry::Confirmed(Rc::new(ClosedForm { text: algebra.text(&form), form }));
                } else {
                    candidates.push((question, form));
                }
            }
        }
    }
}

fn agrees(form: &Form, solution: &Solution, values: &[f64], question: usize) -> bool {
    let Outcome::Value(value) = solution.outcomes[question] else { return false };
    let at = |shift: f64| form.evaluate(&|symbol| values[symbol.0] * (1.0 + shift * scatter(symbol.0)));
    // Where terms cancel, the error is measured against how much they would change the result.
    let error = (at(0.0) - value).abs();
    error.is_finite() && error <= (TOLERANCE * value.abs()).max((at(2e-9) - at(1e-9)).abs())
}

/// The mechanism with all its coordinates a little different, and all the givens that can be.
fn nudged(mechanism: &Mechanism, nudge: f64) -> Mechanism {
    let (system, count) = (mechanism.system(), mechanism.givens().len());
    let changed = |given: usize| {
        let value = mechanism.givens()[given];
        let size = match (value, system.givens[given].angle) {
            (_, true) => 1.0,
            (0.0, _) => mechanism.size(),
            _ => value,
        };
        value + nudge * scatter(given) * size
    };
    let mut nearby =
        mechanism.with_givens(&(0..count).map(changed).gather::<Vec<_>>()).unwrap_or_else(|_| {
            // Some givens must fit each other, as two gears' radii and the distance between their centres do.
            (0..count.min(MAX_TRIED_SINGLY)).fold(mechanism.clone(), |nearby, given| {
                let mut givens = nearby.givens().to_vec();
                givens[given] = changed(given);
                nearby.with_givens(&givens).unwrap_or(nearby)
            })
        });
    let shifted = |(coord, value)| value + nudge * scatter(count + coord) * mechanism.unit_of(coord);
    nearby.drive(&mechanism.pose().coords.iter().enumerate().map(shifted).gather::<Vec<_>>());
    nearby
}

/// The solution where the formulas say that equilibrium is, which spares a search for it.
fn at_roots(mut mechanism: Mechanism, algebra: &Algebra, roots: &[(Symbol, Expr)]) -> Option<Solution> {
    let before = [mechanism.givens(), &mechanism.pose().coords].concat();
    let mut values = before.clone();
    for &(symbol, root) in roots {
        let value = algebra.evaluate(root, &|own| before[own.0]);
        values[symbol.0] = value.is_finite().then_some(value)?;
    }
    let (givens, coords) = values.split_at(mechanism.givens().len());
    if givens != mechanism.givens() {
        mechanism = mechanism.with_givens(givens).ok()?;
    }
    mechanism.drive(coords).then(|| mechanism.solve_in_place())
}

/// Numbers between 0.2 and 1 in size, with no simple relation among them.
fn scatter(index: usize) -> f64 {
    let root = libm::sqrt(index as f64 * 7.0 + 2.5);
    (0.2 + 0.8 * (root - libm::floor(root))) * if index.is_multiple_of(2) { 1.0 } else { -1.0 }
}
