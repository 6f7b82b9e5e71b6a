//! The last lines: a name, its closed form and its number; or why there is none.

use crate::notation::{Math, Shape};
use crate::steps::page::{Page, Phrase};
use crate::steps::setting::Setting;
use crate::steps::sheet::quantities;
use crate::steps::wording::answers as says;
use alloc::vec;
use alloc::vec::Vec;
use vw_algebra::Function;
use vw_core::Gather;
use vw_core::Outcome;

const MAX_CONSTANTS: usize = 4;

impl<'s> Setting<'s> {
    /// The report's closed form, if it also reads right in the sheet's units.
    pub(super) fn closed(&self, question: usize) -> Option<Math> {
        let math = self.sheet.written(&self.problem.closed_forms()[question].as_ref()?.form);
        // A long run of sines and roots of fixed angles says less than its decimal.
        let mut constants = 0;
        math.walk(&mut |inner| {
            constants += usize::from(
                matches!(inner.shape(), Shape::Function(_, own) | Shape::Root(own) if own.is_numeral()),
            )
        });
        (constants <= MAX_CONSTANTS).then_some(())?;
        math.gives(self.answer(question)?).then_some(math)
    }

    /// A number of the sheet, in the unit of a question.
    pub(super) fn in_unit(&self, question: usize, value: f64) -> Math {
        let quantity = &self.sheet.model.questions[question].quantity;
        self.sheet.in_unit(value, quantity.dimension, &quantity.unit)
    }

    /// Name = `own` = closed form = number.
    pub(super) fn write_result(&self, page: &mut Page, question: usize, own: Option<Math>) {
        let Some(value) = self.answer(question) else { return };
        let closed =
            self.closed(question).filter(|closed| own.as_ref().is_none_or(|own| !own.is_like(closed)));
        self.write_chain(
            page,
            self.asked(question, value),
            own.into_iter().chain(closed).gather(),
            self.in_unit(question, value),
        );
    }

    /// An angle is given by its tangent, as a book gives it.
    pub(super) fn write_chain(&self, page: &mut Page, name: Math, mut formulas: Vec<Math>, number: Math) {
        formulas.retain(|formula| !formula.is_numeral() && formula.gives(number.value()));
        if let [formula] = &formulas[..]
            && let Shape::Function(inverse @ (Function::Atan | Function::Asin | Function::Acos), inner) =
                formula.shape()
        {
            let function = match inverse {
                Function::Atan => Function::Tan,
                Function::Asin => Function::Sin,
                _ => Function::Cos,
            };
            return page.results(vec![
                Math::call(function, name.clone()).equals(inner.clone()),
                name.equals(number),
            ]);
        }
        page.results(vec![formulas.into_iter().fold(name, Math::equals).equals(number)]);
    }

    /// The numbers that were put in.
    pub(super) fn write_givens(&self, page: &mut Page) {
        let sheet = self.sheet;
        let searched = self.searched();
        let shown = &page.displayed;
        let mut values: Vec<Phrase> = Vec::new();
        for (quantity, &symbol) in quantities(sheet.model)
            .zip(&sheet.memory.symbols)
            .take(sheet.model.givens.len() + sheet.model.coords.len())
        {
            let name = sheet.name(symbol);
            if searched.iter().all(|own| own.1 != symbol)
                && shown.iter().any(|formula| formula.mentions(&name))
            {
                values.push(
                    name.clone()
                        .equals(sheet.in_unit(name.value(), quantity.dimension, &quantity.unit))
                        .into(),
                );
            }
        }
        if !values.is_empty() {
            page.note(says::GIVENS, &[self.lang.clauses(values)]);
        }
    }

    /// Why a question has no answer, in the words of the report.
    pub(super) fn write_diagnosis(&self, page: &mut Page) {
        let (solution, model) = (self.problem.solution(), self.sheet.model);
        let open: Vec<usize> =
            self.questions.iter().copied().filter(|&question| !self.is_answered(question)).gather();
        if open.is_empty() {
            return;
        }
        let failed = open.iter().any(|&question| solution.outcomes[question] == Outcome::Failed);
        let diagnostics = self.problem.diagnostics(self.sheet.state.mobility(), self.lang);
        for (index, diagnostic) in diagnostics.into_iter().enumerate() {
            let at = |&question: &usize| {
                let span = model.questions[question].quantity.span;
                (span.line, span.column) == (diagnostic.line, diagnostic.column)
            };
            if (failed && index == 0) || open.iter().any(at) {
                page.write("paragraph", Phrase::Words(diagnostic.message));
            }
        }
    }
}
