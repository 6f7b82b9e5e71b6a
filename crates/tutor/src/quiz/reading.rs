//! Shows how a text was read.

use alloc::vec;
use alloc::vec::Vec;

use super::claims::About;
use super::grade::Grade;
use super::marker::Marker;
use super::typed::{Kind, Tree};
use crate::notation::{Format, Letter, Math};

impl Marker<'_> {
    /// `read` has one reading of each claim.
    pub fn with_reading(&self, grade: Grade, read: &[(About, Tree)]) -> Grade {
        let mut sides = Vec::new();
        for (about, tree) in read {
            let first = sides.is_empty();
            let mut add = |sign, side| sides.push((if sides.is_empty() { ' ' } else { sign }, side));
            match *about {
                About::Value => add('=', self.math(tree)),
                About::End(end) if end % 2 == 1 => {
                    add('≤', Math::name(&self.problem.model.questions[self.question].quantity.name, 0.0));
                    add('≤', self.math(tree));
                }
                About::End(_) => add(';', self.math(tree)),
                About::Equation => {
                    if first {
                        add('=', self.math(&tree.parts[0]));
                    }
                    add('=', self.math(&tree.parts[1].parts[0]));
                }
            }
        }
        let math = Math::Relation(sides);
        Grade { mathml: math.mathml(true), text: math.write(Format::Text), ..grade }
    }

    fn math(&self, tree: &Tree) -> Math {
        let part = |index: usize| self.math(&tree.parts[index]);
        // Sums and products grow to the left, and are laid flat again.
        let chain = || match (part(0), tree.parts[0].kind == tree.kind) {
            (Math::Sum(mut all) | Math::Product(mut all), true) => {
                all.push(part(1));
                all
            }
            (first, _) => vec![first, part(1)],
        };
        match &tree.kind {
            Kind::Number(value, digits) => Math::Number(digits.clone(), *value),
            Kind::Symbol(symbol) => {
                let symbol = &self.reader.symbols[*symbol];
                match symbol
                    .name
                    .strip_prefix('δ')
                    .filter(|rest| symbol.is_virtual() && !rest.starts_with('_'))
                {
                    Some(rest) => Math::Name(vec![Letter::upright("δ"), Letter::named(rest)], 0.0),
                    None => Math::name(&symbol.name, 0.0),
                }
            }
            Kind::Pi => Math::Name(vec![Letter::upright("π")], 0.0),
            Kind::Measured(unit, _) => {
                let size = part(0);
                let loose = matches!(size, Math::Sum(_));
                Math::Measured(
                    if loose { Math::Product(vec![size]) } else { size }.into(),
                    unit.symbol.clone(),
                )
            }
            Kind::Negative => Math::Negative(part(0).into()),
            Kind::Root => Math::Root(part(0).into()),
            Kind::Function(function) => Math::Function(*function, part(0).into()),
            Kind::Sum => Math::Sum(chain()),
            Kind::Product => Math::Product(chain()),
            Kind::Quotient => Math::Quotient([part(0), part(1)].into()),
            Kind::Power => part(0).power(part(1)),
        }
    }
}
