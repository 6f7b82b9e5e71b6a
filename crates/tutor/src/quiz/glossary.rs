//! The names that the worked solution brings in: a spring's force, a resultant, the rotation of a piece.
//! A student who has taken a hint may well write the equation with them.

use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::system::Question;
use vw_language::Dimension;

use super::cases::Case;
use super::marker::Marker;
use super::symbols::{Meaning, Symbol};
use crate::{Lang, Problem};

pub(super) type Glossary = Vec<(Symbol, f64)>;

impl Problem {
    fn glossary(&self, question: usize) -> Glossary {
        let (names, freedom) =
            (self.steps(Lang::En, "geometric", Some(question)).names, self.varied_freedom(question));
        let own = names.into_iter().filter(|named| named.0.is_none_or(|own| own == freedom));
        own.map(|named| (Symbol::new(named.1, Dimension::NONE, Meaning::Glossed), named.2)).gather()
    }

    /// Adds the names that are new, and those that may mean something else there, as δs and δθ_AB may.
    pub(super) fn add_glossary(&self, symbols: &mut Vec<Symbol>, question: usize) {
        let names = match self.glossed.take() {
            Some((own, names)) if own == question => names,
            _ => self.glossary(question).into_iter().map(|own| own.0.name).gather(),
        };
        for name in &names {
            let own = Symbol::new(name.clone(), Dimension::NONE, Meaning::Glossed);
            let settles = |symbol: &Symbol| {
                !matches!(symbol.meaning, Meaning::Turn(_) | Meaning::Stretch(_) | Meaning::Opening)
                    && symbol.key == own.key
            };
            if !symbols.iter().any(settles) {
                symbols.push(own);
            }
        }
        self.glossed.replace(Some((question, names)));
    }

    /// The glossary as it would be in a case, from working the case out.
    fn glossary_in(&self, question: usize, case: &Case) -> Glossary {
        let mut solution = self.solution().clone();
        let (supposed, actual) = (case.value(question), self.present(true).value(question));
        match (self.model.system.questions[question], supposed.zip(actual)) {
            (Question::Unknown(unknown), Some((value, _))) => solution.unknowns[unknown] = value,
            (Question::Acceleration(_), Some((value, actual))) => {
                solution.accelerations.iter_mut().for_each(|own| *own *= value / actual);
            }
            _ => {}
        }
        (solution.mechanism, solution.outcomes) = (case.mechanism.clone(), case.outcomes.clone());
        let mut problem = Self::new(self.model.clone(), case.mechanism.clone());
        problem.solution = solution.into();
        problem.glossary(question)
    }
}

impl Marker<'_> {
    /// Fills in the glossary's part of `values`, which are in the working units. The case is the
    /// present one, but for its answer.
    pub(super) fn gloss(&self, case: &Case, values: &mut [f64]) {
        let (symbols, answer) = (&self.reader.symbols, case.value(self.question));
        let known = &mut *self.glossaries.borrow_mut();
        let index = known.iter().position(|own| own.0 == answer).unwrap_or_else(|| {
            known.push((answer, self.problem.glossary_in(self.question, case)));
            known.len() - 1
        });
        let theirs =
            |symbol: &Symbol| known[index].1.iter().find(|own| own.0.key == symbol.key).map(|own| own.1);

        // Its virtual displacement is ours but for a factor.
        let shared = symbols.iter().zip(&*values).find_map(|(symbol, ours)| {
            let travels = matches!(symbol.meaning, Meaning::Travel(_)) && *ours > 1e-9;
            Some(ours / theirs(symbol).filter(|_| travels)?)
        });
        for (symbol, value) in symbols.iter().zip(values).filter(|pair| pair.0.meaning == Meaning::Glossed) {
            *value = theirs(symbol).unwrap_or(0.0) * shared.filter(|_| symbol.is_virtual()).unwrap_or(1.0);
        }
    }
}
