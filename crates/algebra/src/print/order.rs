//! The customary order of terms and of factors.

use alloc::{vec, vec::Vec};

use super::{Decimal, Form, Printer};
use crate::expr::{Role, Symbol};

impl Printer<'_> {
    /// Load by load as they were declared, then a + h, l - 0.3 and 1 - cos θ, with a positive term first.
    pub(super) fn arrange_sum(&self, terms: Vec<Form>) -> Form {
        let flat =
            terms.into_iter().flat_map(|term| if let Form::Sum(inner) = term { inner } else { vec![term] });
        let mut terms: Vec<Form> = flat.collect();
        // Fifths among lengths come from decimals, and beside a decimal 1/4 is written 0.25.
        let is_decimal = |term: &Form| {
            let fifth = |form: &Form| matches!(form, Form::Quotient(_, below) if **below == Form::whole(5));
            contains(term, |form| matches!(form, Form::Number(own) if own.places > 0))
                || (contains(term, fifth) && self.symbols(term, Role::Load).is_empty())
        };
        if terms.iter().any(is_decimal) {
            terms.iter_mut().for_each(|term| self.use_decimal(term));
        }
        let mut terms = sorted(terms, &|term| {
            let first =
                |role| self.symbols(term, role).iter().map(|symbol| symbol.0).min().unwrap_or(usize::MAX);
            let mut elaborate = 0;
            term.walk(&mut |form| {
                elaborate += usize::from(match form {
                    Form::Quotient(_, below) => !matches!(**below, Form::Number(_)),
                    _ => matches!(form, Form::Function(..) | Form::Root(_)),
                })
            });
            [first(Role::Variation), first(Role::Load), elaborate, first(Role::Parameter)]
        });
        let positive = terms.iter().position(|term| !matches!(term, Form::Negative(_)));
        terms[..=positive.unwrap_or(0)].rotate_right(1);
        Form::Sum(terms)
    }

    fn use_decimal(&self, term: &mut Form) {
        let (above, below) = match term {
            Form::Negative(inner) => return self.use_decimal(inner),
            Form::Quotient(above, below) => (&**above, &**below),
            _ => return,
        };
        let mut factors =
            if let Form::Product(factors) = above { factors.clone() } else { vec![above.clone()] };
        if !matches!(factors[0], Form::Number(_)) {
            factors.insert(0, Form::whole(1));
        }
        if let (Form::Number(above), Form::Number(below)) = (&mut factors[0], below)
            && above.places + below.places == 0
            && let Some(decimal) = Decimal::from_fraction(above.digits, below.digits)
        {
            *above = decimal;
            *term = self.arrange_product(factors);
        }
    }

    /// As in 2 √3 π P l (a + b) √(a² + h²) sin θ (1 - cos θ) δθ.
    pub(super) fn arrange_product(&self, factors: Vec<Form>) -> Form {
        let mut factors = sorted(factors, &|factor| {
            let base = if let Form::Power(base, _) = factor { base } else { factor };
            let has = |role| !self.symbols(base, role).is_empty();
            let function = contains(base, |form| matches!(form, Form::Function(..)));
            let constant = !contains(base, |form| matches!(form, Form::Symbol(_)));
            let (rank, place) = match base {
                Form::Number(_) => (0, 0),
                _ if has(Role::Variation) => (10, 0),
                Form::Pi => (2, 0),
                _ if constant && !function => (1, 0),
                Form::Symbol(_) if has(Role::Gravity) => (4, 1),
                Form::Symbol(symbol) => (if has(Role::Load) { 3 } else { 5 }, symbol.0),
                Form::Sum(_) if has(Role::Load) && !has(Role::Parameter) => (4, 0),
                Form::Function(function, _) => (8, *function as usize),
                _ if function => (9, usize::from(matches!(base, Form::Root(_)))),
                _ => (6, usize::from(matches!(base, Form::Root(_)))),
            };
            [rank, place, 0, 0]
        });
        match factors.len() {
            0 => Form::whole(1),
            1 => factors.remove(0),
            _ => Form::Product(factors),
        }
    }

    pub(super) fn symbols(&self, form: &Form, role: Role) -> Vec<Symbol> {
        let mut symbols = Vec::new();
        form.walk(&mut |inner| match inner {
            Form::Symbol(own) if self.algebra.role(*own) == role && !symbols.contains(own) => {
                symbols.push(*own)
            }
            _ => {}
        });
        symbols
    }
}

fn contains(form: &Form, wanted: fn(&Form) -> bool) -> bool {
    let mut found = false;
    form.walk(&mut |inner| found |= wanted(inner));
    found
}

/// A stable sort by insertion: the lists are short, and the library's sort is several kilobytes.
fn sorted(forms: Vec<Form>, key: &dyn Fn(&Form) -> [usize; 4]) -> Vec<Form> {
    let (mut keys, mut sorted) = (Vec::new(), Vec::new());
    for form in forms {
        let key = key(&form);
        let place = keys.partition_point(|&other| other <= key);
        keys.insert(place, key);
        sorted.insert(place, form);
    }
    sorted
}
