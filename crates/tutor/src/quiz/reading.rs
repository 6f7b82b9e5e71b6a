//! Shows how a text was read.

use alloc::vec;
use alloc::vec::Vec;

use super::claims::About;
use super::grade::Grade;
use super::marker::Marker;
use super::typed::{Kind, Tree};
use crate::notation::{Format, Letter, Math, Shape};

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
        let math = Math::from(Shape::Relation(sides));
        Grade { mathml: math.mathml(true), text: math.write(Format::Text), ..grade }
    }

    fn math(&self, tree: &Tree) -> Math {
        let part = |index: usize| self.math(&tree.parts[index]);
        // Sums and products grow to the left, and are laid flat again.
        let chain = || {
            let first = part(0);
            let mut all = match first.shape() {
                Shape::Sum(all) | Shape::Product(all) if tree.parts[0].kind == tree.kind => all.clone(),
                _ => vec![first],
            };
            all.push(part(1));
            all
        };
        match &tree.kind {
            Kind::Number(value, digits) => Math::digits(digits.clone(), *value),
            Kind::Symbol(symbol) => {
                let symbol = &self.reader.symbols[*symbol];
                match symbol
                    .name
                    .strip_prefix('δ')
                    .filter(|rest| symbol.is_virtual() && !rest.starts_with('_'))
                {
                    Some(rest) => Math::differential("δ", Letter::named(rest), 0.0),
                    None => Math::name(&symbol.name, 0.0),
                }
            }
            Kind::Pi => Math::pi(),
            Kind::Measured(unit, _) => {
                let size = part(0);
                let loose = matches!(size.shape(), Shape::Sum(_));
                if loose { Shape::Product(vec![size]).into() } else { size }.measured(&unit.symbol)
            }
            Kind::Negative => Shape::Negative(part(0)).into(),
            Kind::Root => part(0).root(),
            Kind::Function(function) => Math::call(*function, part(0)),
            Kind::Sum => Shape::Sum(chain()).into(),
            Kind::Product => Shape::Product(chain()).into(),
            Kind::Quotient => Shape::Quotient([part(0), part(1)]).into(),
            Kind::Power => part(0).power(part(1)),
        }
    }
}
