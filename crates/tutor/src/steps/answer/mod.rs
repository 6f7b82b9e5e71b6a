//! Step 5, the solution: the coefficients vanish; the closed form; then the numbers.

mod friction;
mod position;
mod result;
mod stability;

use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::Symbol;
use vw_core::Failure;
use vw_core::Gather;
use vw_core::system::{Question, Release, SectionForce};

use super::equation::{Coefficient, zero};
use super::kinematics::Cause;
use super::page::{Page, Phrase};
use super::setting::{Goal, Setting};
use super::sheet::{Row, Value, solve};
use super::wording::answers as says;
use crate::notation::Math;

impl<'s> Setting<'s> {
    /// `ratios` are the deltas asked for, as the steps have expressed them.
    pub fn write_answer(
        &self,
        page: &mut Page,
        coefficients: &[Coefficient<'s>],
        ratios: Vec<(usize, Math)>,
    ) {
        let answered: Vec<usize> =
            self.questions.iter().copied().filter(|&question| self.is_answered(question)).gather();
        match self.goal {
            _ if answered.is_empty() => {
                self.write_conditions(page, coefficients);
                if !coefficients.is_empty()
                    && matches!(self.problem.solution().failure, Some(Failure::Unbalanced { .. }))
                {
                    page.say(says::CANNOT, &[]);
                }
            }
            Goal::Displacements | Goal::Generalized => {
                page.say(if self.goal == Goal::Generalized { says::GENERALIZED } else { says::RATIOS }, &[]);
                for &question in &answered {
                    let Some(Question::Generalized(coord) | Question::Delta(_, coord)) =
                        self.sheet.system.questions.get(question)
                    else {
                        continue;
                    };
                    let own = coefficients
                        .iter()
                        .find(|own| own.cause == Cause::Freedom(*coord))
                        .map(|own| own.written.clone());
                    let ratio = ratios.iter().find(|ratio| ratio.0 == question).map(|ratio| ratio.1.clone());
                    self.write_result(
                        page,
                        question,
                        ratio.or(own.filter(|_| self.closed(question).is_none())),
                    );
                }
            }
            _ if !self.sheet.mechanism.equations().roughs.is_empty() => {
                self.write_limits(page, coefficients, &answered)
            }
            Goal::Release(question) => self.write_release(page, coefficients, question),
            Goal::Balance if self.searches() => self.write_positions(page, coefficients, &answered),
            Goal::Balance => self.write_unknowns(page, coefficients, &answered),
        }
        if !answered.is_empty() {
            self.write_givens(page);
        }
        self.write_diagnosis(page);
    }

    /// Whether a coordinate or a given is asked for.
    pub fn searches(&self) -> bool {
        self.sheet
            .system
            .questions
            .iter()
            .any(|question| matches!(question, Question::Coord(_) | Question::Given(_)))
    }

    /// "δφ is arbitrary, so its coefficient vanishes."
    fn write_conditions(&self, page: &mut Page, coefficients: &[Coefficient<'s>]) {
        match coefficients {
            [] => return,
            [only] => page.say(says::ARBITRARY, &[only.freedom.clone().into()]),
            _ => page.say(says::INDEPENDENT, &[]),
        }
        coefficients.iter().for_each(|own| page.line(own.vanishing()));
        if coefficients.iter().any(|own| {
            own.linear.is_empty() && own.terms.iter().all(|term| self.sheet.formula(term.1).is_some())
        }) {
            page.say(says::IDENTITY, &[]);
        }
    }

    /// The sought symbols that make these rows vanish, and what is left of the rows not needed.
    fn solved(&self, rows: Vec<Row<'s>>) -> (Vec<Value<'s>>, Vec<Value<'s>>) {
        solve(self.sheet, vec![rows], &vec![None; self.sought.len()])
    }

    /// A sought symbol from the one equation that it is in: minus the other terms, over its own ratio.
    fn isolated(&self, coefficient: &Coefficient<'s>, index: usize) -> Option<Math> {
        let (sheet, symbol) = (self.sheet, self.sought[index].symbol);
        let share =
            coefficient.linear.iter().find(|entry| entry.0 == index).filter(|entry| !entry.1.vanishes())?.1;
        let (own, others): (Vec<_>, Vec<_>) =
            coefficient.terms.iter().partition(|term| (term.0 - symbol).is_zero());
        let ratio = sheet.sum(&mut own.iter().map(|term: &&(Value, Value)| term.1));
        if !(ratio - share).is_zero() {
            return None;
        }
        let whole = -sheet.sum(&mut others.iter().map(|term| term.0 * term.1)) / share;
        let rounded = others.iter().any(|term| sheet.is_rounded(term.1 / share));
        let termwise = || Math::sum(others.iter().map(|term| self.product(term.0, -term.1 / share)).gather());
        Some(sheet.formula(whole).filter(|_| !rounded).unwrap_or_else(termwise))
    }

    fn write_unknowns(&self, page: &mut Page, coefficients: &[Coefficient<'s>], answered: &[usize]) {
        let values = self.solved(coefficients.iter().map(|own| own.linear.clone()).gather()).0;
        let leads_to = |&question: &usize| {
            let own = self.asked_row(question).map_or(0.0, |row| self.sheet.apply(&row, &values).number());
            self.answer(question).is_some_and(|answer| (own - answer).abs() <= 1e-6 * answer.abs() + 1e-9)
        };
        if !answered.iter().all(leads_to) {
            page.withheld += usize::from(!coefficients.is_empty());
            return answered.iter().for_each(|&question| self.write_result(page, question, None));
        }
        self.write_conditions(page, coefficients);
        if coefficients.len() > 1 && !self.modes.is_empty() {
            self.write_factored(page, coefficients);
        }
        page.say(says::HENCE, &[]);
        for (sought, &value) in self.sought.iter().zip(&values).filter(|own| own.0.question.is_none()) {
            let (sheet, name) = (self.sheet, self.sheet.show(sought.symbol));
            let number =
                sheet.in_unit(value.number(), sought.dimension, &sheet.model.units.of(sought.dimension));
            page.line(
                sheet
                    .formula(value)
                    .into_iter()
                    .fold(name.worth(value.number()), Math::equals)
                    .equals(number),
            );
        }
        for &question in answered {
            let index = self.sought.iter().position(|sought| sought.question == Some(question));
            let own = match (index, coefficients) {
                (None, _) => self.acceleration(question).map(|row| self.spelled(&row)),
                _ if self.closed(question).is_some() => None,
                (Some(index), [only]) => self.isolated(only, index),
                (Some(index), _) => self.sheet.formula(values[index]),
            };
            self.write_result(page, question, own);
        }
    }

    /// A linear function of the sought symbols, term by term.
    fn spelled(&self, row: &Row<'s>) -> Math {
        let term = |&(index, share): &(usize, Value<'s>)| {
            self.product(self.sought.get(index).map_or(self.sheet.whole(1), |own| own.symbol), share)
        };
        Math::sum(row.iter().map(term).gather())
    }

    /// A question's answer as a linear function of the sought symbols.
    fn asked_row(&self, question: usize) -> Option<Row<'s>> {
        let index = self.sought.iter().position(|sought| sought.question == Some(question));
        index
            .map(|index| vec![(index, self.sheet.whole(1))])
            .or_else(|| self.acceleration(question))
            .or_else(|| self.contact_force.clone())
    }

    fn write_release(&self, page: &mut Page, coefficients: &[Coefficient<'s>], question: usize) {
        let sheet = self.sheet;
        self.write_conditions(page, coefficients);
        let (own, whole) = match (self.spring(), coefficients.last()) {
            (Some(load), _) => {
                page.say(says::SPRING_FORCE, &[]);
                let effort = sheet.mechanism.equations().efforts.iter().find(|effort| effort.load == load);
                let size = effort.map_or(sheet.whole(0), |effort| {
                    sheet.node(effort.magnitude, vw_language::Dimension::FORCE)
                });
                (sheet.formula(size), size)
            }
            (None, Some(last)) => (self.isolated(last, self.sought.len() - 1), last.value),
            (None, None) => (None, sheet.whole(0)),
        };
        let earlier = self.earlier(whole, question);
        match earlier.is_empty() {
            true if self.spring().is_none() => page.say(says::HENCE, &[]),
            true => {}
            false => page.say(says::WITH_EARLIER, &[self.lang.clauses(earlier.clone())]),
        }
        // The equation must lead to the engine's answer.
        page.withheld += usize::from(
            own.as_ref().zip(self.answer(question)).is_some_and(|(own, answer)| !own.gives(answer)),
        );
        self.write_result(
            page,
            question,
            own.filter(|_| !earlier.is_empty() || self.closed(question).is_none()),
        );
        if self.answer(question).is_some_and(|value| value < 0.0) {
            let pulls = matches!(
                sheet.system.questions[question],
                Question::Release(Release::Tension(_) | Release::Section(_, SectionForce::Axial))
            );
            page.say(if pulls { says::COMPRESSED } else { says::REVERSED }, &[]);
        }
    }

    /// What a value depends on that the balance of the unreleased system has decided.
    fn earlier(&self, value: Value<'s>, question: usize) -> Vec<Phrase> {
        let sheet = self.sheet;
        let depends = |symbol: Option<Symbol>| {
            symbol.is_some_and(|symbol| sheet.formula(value).is_none() || sheet.depends_on(value, symbol))
        };
        let mut found = Vec::new();
        for sought in self
            .sought
            .iter()
            .filter(|own| own.question != Some(question) && depends(sheet.as_symbol(own.symbol)))
        {
            let unit = sheet.model.units.of(sought.dimension);
            let number = sought.question.and_then(|own| self.answer(own)).unwrap_or(sought.symbol.number());
            let sides = sought.question.and_then(|own| self.closed(own)).into_iter().chain([sheet.in_unit(
                number,
                sought.dimension,
                &unit,
            )]);
            found.push(sides.fold(sheet.show(sought.symbol).worth(number), Math::equals).into());
        }
        for (own, _) in self.searched().into_iter().filter(|own| depends(Some(own.1))) {
            found.extend(
                self.answer(own).map(|value| self.asked(own, value).equals(self.in_unit(own, value)).into()),
            );
        }
        found
    }

    /// A coefficient gathered and factored, where that shows more than its terms do.
    fn write_factored(&self, page: &mut Page, coefficients: &[Coefficient<'s>]) {
        let shorter = |own: &Coefficient<'s>| {
            self.sheet
                .formula(own.value)
                .filter(|formula| !formula.is_numeral() && formula.length() + 2 < own.written.length())
        };
        if coefficients.iter().any(|own| shorter(own).is_some()) {
            page.say(says::THAT_IS, &[]);
            for own in coefficients {
                page.line(
                    self.sheet
                        .formula(own.value)
                        .unwrap_or(own.written.clone())
                        .equals(zero(own.value.number())),
                );
            }
        }
    }
}
