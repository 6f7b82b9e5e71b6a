//! Chooses how to print an expression: the shortest of the forms that a person might write.
//!
//! An expression is a product. The search varies how each sum in it is split into terms (`splits`), and how
//! much of the rest is multiplied into the longest sum. `product` and `order` lay out what is chosen.

mod form;
mod order;
mod product;
mod splits;
mod text;
mod waves;

use alloc::{boxed::Box, rc::Rc, vec, vec::Vec};

pub use form::{Decimal, Form, Function};

use crate::expr::{Algebra, Base, Expr, Kind, Role, extend_set};

/// The least and the most steps for the search for one form. Printing does not count as the algebra's work.
const SEARCH: [usize; 2] = [8_000, 80_000];
/// The steps that all searches together may take beyond their least, so that a long list is not slow.
pub(crate) const SEARCH_RESERVE: usize = 250_000;
/// The steps for writing an expression out just as it is.
const PLAIN: usize = 200_000;
/// Sums nested deeper than this are written term by term.
const MAX_DEPTH: u32 = 3;
/// In the units of [`Form::length`]: what a term gains by having a load of its own, and what naming a load
/// again costs.
const OWN_LOAD: u32 = 3;
const REPEATED_LOAD: u32 = 6;

impl Algebra {
    /// The expression as a book would print it, or `None` if it is undefined.
    pub fn form(&self, expr: Expr) -> Option<Form> {
        let budget = (SEARCH[0] + self.search_reserve.left()).min(SEARCH[1]);
        let left = self.work.replace(budget);
        let mut printer = Printer::new(self);
        let mut shortest = None;
        let mut variants = vec![expr];
        extend_set(&mut variants, &[self.simplify(expr)]);
        for variant in variants {
            let form = printer.best(variant, 0);
            printer.keep_shorter(&mut shortest, form);
        }
        self.search_reserve.spend((budget - self.work.left()).saturating_sub(SEARCH[0]));
        // A search that was cut short may have missed the obvious.
        for depth in [MAX_DEPTH - 1, MAX_DEPTH] {
            if self.work.left() == 0 || shortest.is_none() {
                self.work.replace(if depth < MAX_DEPTH { budget } else { PLAIN });
                printer.keep_shorter(&mut shortest, Printer::new(self).best(expr, depth));
            }
        }
        self.work.replace(left);
        shortest.map(|shortest| shortest.1)
    }
}

/// A way of writing one sum as several terms.
type Split = Vec<Expr>;

struct Printer<'a> {
    algebra: &'a Algebra,
    /// What has been printed, as it was best (`None`) or as the terms of a sum.
    printed: Vec<(Expr, Option<Base>, Form)>,
    splits: Vec<(Base, Rc<Vec<Split>>)>,
}

impl<'a> Printer<'a> {
    fn new(algebra: &'a Algebra) -> Self {
        Printer { algebra, printed: Vec::new(), splits: Vec::new() }
    }

    fn best(&mut self, expr: Expr, depth: u32) -> Option<Form> {
        if let Some(form) = self.recall(expr, None) {
            return Some(form);
        }
        let mut variants = vec![expr];
        if depth < MAX_DEPTH {
            let paired = self.pair_conjugates(expr);
            extend_set(&mut variants, &[paired, self.contract(expr), self.contract(paired)]);
        }
        let mut shortest = None;
        for variant in variants {
            let form = self.product(variant, None, depth);
            self.keep_shorter(&mut shortest, form);
            let Some(sum) = self.longest_sum(variant).filter(|_| depth + 1 < MAX_DEPTH) else { continue };
            let rest = self.algebra.without(variant, sum);
            for inner in self.multipliers(rest, sum) {
                let form = self.product(variant, Some((sum, inner)), depth);
                self.keep_shorter(&mut shortest, form);
            }
            let form = self.sum(sum, rest, depth);
            self.keep_shorter(&mut shortest, form);
        }
        self.remember(expr, None, shortest?.1)
    }

    /// `multiplier × sum`, with the multiplier taken into each term.
    fn sum(&mut self, sum: Base, multiplier: Expr, depth: u32) -> Option<Form> {
        if let Some(form) = self.recall(multiplier, Some(sum)) {
            return Some(form);
        }
        let mut shortest = None;
        for split in self.splits(sum, depth).iter() {
            let terms = split.iter().map(|&term| self.best(self.algebra.mul(multiplier, term), depth + 1));
            let form = terms.collect::<Option<_>>().map(|terms| self.arrange_sum(terms));
            self.keep_shorter(&mut shortest, form);
        }
        self.remember(multiplier, Some(sum), shortest?.1)
    }

    fn longest_sum(&self, expr: Expr) -> Option<Base> {
        let product = self.algebra.parts(expr)?;
        let sums = product.factors.iter().filter(|factor| matches!(factor, (Base::Sum(_), 1)));
        sums.map(|factor| factor.0)
            .max_by_key(|&sum| (self.has_load(sum), self.algebra.polynomial(sum).len()))
    }

    /// The parts of `rest` that might cancel inside a sum, as in (W + G/2) cot φ and P (cot φ - μ).
    fn multipliers(&self, rest: Expr, sum: Base) -> Vec<Expr> {
        let algebra = self.algebra;
        let Some(coefficient) = algebra.parts(rest).map(|product| product.coefficient) else {
            return Vec::new();
        };
        let atoms = algebra.polynomial(sum).atoms();
        let sine = |atom| algebra.wave(atom).map_or(atom, |wave| wave.0);
        let in_sum =
            |base| matches!(base, Base::Atom(own) if atoms.iter().any(|&atom| sine(atom) == sine(own)));
        let under_root = |base| atoms.iter().any(|&atom| self.radicand(Base::Atom(atom)) == Some(base));
        // A root in the denominator is held as the root over its radicand.
        let below = algebra.select(rest, &|_, exponent| exponent < 0);
        let root_below =
            |base| self.radicand(base).is_some_and(|radicand| self.exponent(below, radicand) < 0);
        let all_below = algebra.mul(below, algebra.select(rest, &|base, _| root_below(base)));
        let related = algebra.select(all_below, &|base, _| in_sum(base) || under_root(base));
        let fraction = algebra.ratio(1, coefficient.denominator);
        let surds = algebra.select(rest, &|base, _| matches!(base, Base::Atom(_)) && algebra.is_surd(base));
        let number = algebra.mul(algebra.abs(algebra.number(coefficient)), surds);
        let mut multipliers = vec![Expr::ONE];
        extend_set(&mut multipliers, &[fraction, number, related, algebra.mul(related, fraction)]);
        extend_set(&mut multipliers, &[algebra.mul(all_below, fraction)]);
        for &atom in atoms.iter().filter(|&&atom| algebra.atom(atom).surd) {
            extend_set(&mut multipliers, &[algebra.powi(algebra.base(Base::Atom(atom)), -1)]);
        }
        multipliers.split_off(1)
    }

    fn keep_shorter(&self, shortest: &mut Option<(u32, Form)>, candidate: Option<Form>) {
        let Some(form) = candidate else { return };
        let repeated = self.repeated_loads(&form);
        let mut length = form.length() + REPEATED_LOAD * repeated;
        self.algebra.work.spend(length as usize / 8);
        if let Form::Sum(terms) = &form
            && repeated == 0
            && terms.iter().all(|term| self.symbols(term, Role::Load).len() == 1)
        {
            length -= OWN_LOAD * terms.len() as u32;
        }
        if shortest.as_ref().is_none_or(|shortest| length < shortest.0) {
            *shortest = Some((length, form));
        }
    }

    /// How often a load is named again on the same side of the line.
    fn repeated_loads(&self, form: &Form) -> u32 {
        match form {
            Form::Negative(inner) => self.repeated_loads(inner),
            Form::Quotient(above, below) => self.repeated_loads(above) + self.repeated_loads(below),
            _ => {
                let mut mentions = 0;
                form.walk(&mut |inner| {
                    mentions += u32::from(
                        matches!(inner, Form::Symbol(own) if self.algebra.role(*own) == Role::Load),
                    );
                });
                mentions - self.symbols(form, Role::Load).len() as u32
            }
        }
    }

    fn recall(&self, expr: Expr, sum: Option<Base>) -> Option<Form> {
        self.algebra.work.spend(1 + self.printed.len() / 32)?;
        self.printed.iter().find(|own| own.0 == expr && own.1 == sum).map(|own| own.2.clone())
    }

    fn remember(&mut self, expr: Expr, sum: Option<Base>, form: Form) -> Option<Form> {
        self.printed.push((expr, sum, form.clone()));
        Some(form)
    }

    fn has_load(&self, base: Base) -> bool {
        let symbols = self.algebra.symbols_in(self.algebra.base(base));
        symbols.iter().any(|&symbol| self.algebra.role(symbol) == Role::Load)
    }

    /// For a root: the factor under it, unless that is a number.
    fn radicand(&self, base: Base) -> Option<Base> {
        let Base::Atom(atom) = base else { return None };
        let Kind::Root(radicand) = self.algebra.kind(atom) else { return None };
        self.algebra.parts(radicand)?.factors.first().map(|factor| factor.0)
    }

    fn exponent(&self, expr: Expr, base: Base) -> i32 {
        let product = self.algebra.parts(expr);
        product
            .and_then(|own| own.factors.iter().find(|factor| factor.0 == base).map(|factor| factor.1))
            .unwrap_or(0)
    }
}

fn negative(form: Form) -> Form {
    Form::Negative(Box::new(form))
}
