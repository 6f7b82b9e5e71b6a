//! Friction at its two limits.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::Outcome;
use vw_core::system::Question;

use super::says;
use crate::notation::Math;
use crate::steps::equation::Coefficient;
use crate::steps::page::{Page, Phrase};
use crate::steps::setting::Setting;
use crate::steps::sheet::{CONSTANT, Row, Value};

/// With more rough joints than this, the ways of slipping are not gone through.
const MAX_CONTACTS: usize = 4;

/// A way in which all the rough joints slip at once.
struct Limit<'s> {
    /// For each contact, friction over the normal force.
    ratios: Vec<Value<'s>>,
    /// The sought symbols there.
    values: Vec<Value<'s>>,
    formula: Option<Math>,
}

impl<'s> Setting<'s> {
    pub(super) fn write_limits(&self, page: &mut Page, coefficients: &[Coefficient<'s>], answered: &[usize]) {
        self.write_conditions(page, coefficients);
        let rows: Vec<Row> = coefficients.iter().map(|own| own.linear.clone()).gather();
        for &question in answered {
            if let Some(sum) = self.contact_force.as_ref().map(|row| self.spelled(row)) {
                page.say(says::CONTACT_FORCE, &[self.asked(question, sum.value()).equals(sum).into()]);
            }
            let factor = self.sheet.factor(self.sheet.model.questions[question].quantity.dimension);
            let ranges = match &self.problem.solution().outcomes[question] {
                Outcome::Ranges(ranges) => ranges,
                _ => {
                    self.write_definite(page, &rows, question);
                    continue;
                }
            };
            if ranges.iter().flatten().all(|end| !end.is_finite()) {
                page.paragraph(says::ANY_VALUE, &[self.asked(question, 0.0).into()]);
                continue;
            }
            if !self.contacts.is_empty() {
                page.paragraph(says::LIMITS, &[]);
            }
            let mut bounds = Vec::new();
            for value in ranges.iter().flatten().filter(|end| end.is_finite()).map(|end| end / factor) {
                let Some(limit) = self.limit(&rows, question, value) else { continue };
                page.item(says::LIMIT, &[self.slipping(&limit, says::ABOUT_TO_SLIP)]);
                bounds.extend(limit.formula.clone().filter(|formula| !formula.is_numeral()));
                let sides = limit
                    .formula
                    .into_iter()
                    .filter(|formula| !formula.is_numeral())
                    .chain([self.in_unit(question, value)]);
                page.line(sides.fold(self.asked(question, value), Math::equals));
            }
            page.say(says::RANGE, &[]);
            if let ([low, high], [_]) = (&bounds[..], &ranges[..]) {
                page.line(low.clone().then('≤', self.asked(question, low.value())).then('≤', high.clone()));
            }
            let range = |range: &[f64; 2]| {
                let [low, high] =
                    range.map(|end| end.is_finite().then(|| self.in_unit(question, end / factor)));
                let name = self.asked(question, low.as_ref().or(high.as_ref()).map_or(0.0, Math::value));
                match (low, high) {
                    (Some(low), Some(high)) => low.then('≤', name).then('≤', high),
                    (Some(low), None) => name.then('≥', low),
                    (None, Some(high)) => name.then('≤', high),
                    (None, None) => name.clone().equals(name),
                }
            };
            page.results(ranges.iter().map(range).gather());
            if !self.searches() && ranges.iter().flatten().any(|end| !end.is_finite()) {
                page.say(says::SELF_LOCKING, &[]);
            }
        }
    }

    /// One value: friction has no part in it, or the system slides, or it sticks.
    fn write_definite(&self, page: &mut Page, rows: &[Row<'s>], question: usize) {
        let Some(value) = self.answer(question) else { return };
        let limit = self.limit(rows, question, value).filter(|_| !self.modes.is_empty());
        match &limit {
            Some(limit) => page.say(says::SLIDING, &[self.slipping(limit, says::SLIPS)]),
            None if self.sheet.system.accelerates()
                && self.accelerations().iter().all(|own| own.1 == 0.0) =>
            {
                page.say(says::STICKS, &[])
            }
            None => page.say(says::HENCE, &[]),
        }
        // At rest, the accelerations are zero and friction is whatever it must be.
        let still = self
            .modes
            .iter()
            .filter(|mode| mode.1 != CONSTANT)
            .map(|mode| vec![(mode.1, self.sheet.whole(1))]);
        let plain = || {
            self.sheet
                .formula(self.found(&self.solved(still.chain(rows.iter().cloned()).gather()).0, question)?)
        };
        let formulas = limit.map_or_else(plain, |limit| limit.formula).into_iter().gather();
        self.write_chain(page, self.asked(question, value), formulas, self.in_unit(question, value));
    }

    /// The accelerations that are asked for, with their answers.
    fn accelerations(&self) -> Vec<(usize, f64)> {
        let questions = self
            .sheet
            .system
            .questions
            .iter()
            .enumerate()
            .filter(|own| matches!(own.1, Question::Acceleration(_)));
        questions.filter_map(|(index, _)| Some((index, self.answer(index)?))).gather()
    }

    /// A question's answer, from the values of the sought symbols.
    fn found(&self, values: &[Value<'s>], question: usize) -> Option<Value<'s>> {
        Some(self.sheet.apply(&self.asked_row(question)?, values))
    }

    /// The way of slipping in which a question has this value.
    fn limit(&self, rows: &[Row<'s>], question: usize, value: f64) -> Option<Limit<'s>> {
        let sheet = self.sheet;
        let symbol = self.searched().into_iter().find(|own| own.0 == question).map(|own| own.1);
        (0..1_usize << self.contacts.len().min(MAX_CONTACTS))
            .filter(|_| (1..=MAX_CONTACTS).contains(&self.contacts.len()))
            .find_map(|signs| {
                let ratio = |(index, contact): (usize, &crate::steps::setting::Contact<'s>)| {
                    if signs >> index & 1 == 0 { contact.coefficient } else { -contact.coefficient }
                };
                let ratios: Vec<Value> = self.contacts.iter().enumerate().map(ratio).gather();
                let laws = self.contacts.iter().zip(&ratios).map(|(contact, &ratio)| {
                    vec![(contact.forces[0].0, ratio), (contact.forces[1].0, sheet.whole(-1))]
                });
                let (mut values, leftover) = self.solved(laws.chain(rows.iter().cloned()).gather());
                let moves_so = |(own, answer): (usize, f64)| {
                    self.found(&values, own)
                        .is_some_and(|found| (found.number() - answer).abs() <= 1e-6 * answer.abs())
                };
                self.accelerations().into_iter().all(moves_so).then_some(())?;
                let formula = match symbol {
                    Some(symbol) => {
                        let at = |own, value| sheet.replace(own, symbol, self.twin(symbol, value));
                        // A formula that was got by squaring fits the other way of slipping too.
                        let vanishes = |&condition: &Value<'s>| {
                            let beside = at(condition, 1.001 * value + 1e-6).number();
                            beside.is_nan() || at(condition, value).number().abs() <= 0.1 * beside.abs()
                        };
                        values.iter_mut().for_each(|own| *own = at(*own, value));
                        let mut conditions = leftover.into_iter().filter(vanishes);
                        Some(conditions.find_map(|condition| self.root(condition, symbol, value))?)
                    }
                    None => sheet.formula(
                        self.found(&values, question)
                            .filter(|own| (own.number() - value).abs() <= 1e-6 * value.abs() + 1e-12)?,
                    ),
                };
                Some(Limit { ratios, values, formula })
            })
    }

    /// "B is about to slip to the left, and F_B = μ N_B".
    fn slipping(&self, limit: &Limit<'s>, wording: crate::messages::Wording) -> Phrase {
        let sheet = self.sheet;
        let one = |(contact, &ratio): (&crate::steps::setting::Contact<'s>, &Value<'s>)| {
            let [(normal, _), (friction, along)] = contact.forces;
            let name = |index: usize, value: f64| sheet.show(self.sought[index].symbol).worth(value);
            let law = name(friction, ratio.number()).equals(sheet.show(ratio).times(name(normal, 1.0)));
            let against = -along * ratio.sign() * limit.values[normal].sign();
            self.lang.phrase(
                wording,
                &[sheet.points(&[contact.point]).into(), self.direction(against), law.into()],
            )
        };
        self.lang.clauses(self.contacts.iter().zip(&limit.ratios).map(one).gather())
    }
}
