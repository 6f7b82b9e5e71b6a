//! The ways of writing a sum as terms, each of which is factored in its turn.

use alloc::{rc::Rc, vec, vec::Vec};

use super::{MAX_DEPTH, Printer, Split};
use crate::expr::{Base, Expr, Kind, Role};
use crate::polynomial::{AtomId, Monomial, Polynomial};

/// Longer sums are not collected by each of their atoms in turn.
const MAX_COLLECTED_TERMS: usize = 14;
/// In sums this short, terms are gathered even if all that they may share is a denominator.
const MAX_SHORT_TERMS: usize = 4;

impl Printer<'_> {
    pub(super) fn splits(&mut self, sum: Base, depth: u32) -> Rc<Vec<Split>> {
        let algebra = self.algebra;
        let polynomial = algebra.polynomial(sum);
        let mut splits = vec![self.term_by_term(&polynomial)];
        if depth >= MAX_DEPTH {
            return Rc::new(splits);
        } else if let Some(known) = self.splits.iter().find(|known| known.0 == sum) {
            return known.1.clone();
        }
        let mut add = |split: Option<Split>| {
            splits.extend(split.filter(|split| split.len() > 1 && !splits.contains(split)));
        };
        let is =
            |role| move |atom| matches!(algebra.kind(atom), Kind::Symbol(own) if algebra.role(own) == role);
        add(self.collect(&polynomial, &is(Role::Variation)));
        add(self.collect(&polynomial, &is(Role::Load)));
        add(self.collect(&polynomial, &|atom| algebra.wave(atom).is_none()));
        add(self.collect(&polynomial, &|atom| algebra.wave(atom).is_some()));
        add(self.collect(&polynomial, &|atom| !algebra.atom(atom).surd));
        if polynomial.len() <= MAX_COLLECTED_TERMS {
            for own in polynomial.atoms() {
                let split = self.collect(&polynomial, &|atom| atom == own);
                let short = polynomial.len() <= MAX_SHORT_TERMS;
                add(split.filter(|split| short || split.iter().any(|&group| self.gains(group))));
                add(self.in_cosine(&polynomial, own));
            }
            add(self.waves(&polynomial).map(|waves| {
                self.term_by_term(&waves.0).iter().map(|&term| algebra.mul(term, waves.1)).collect()
            }));
        }
        let splits = Rc::new(splits);
        self.splits.push((sum, splits.clone()));
        splits
    }

    /// Whether gathering some terms has achieved anything: they have factors, or may contract.
    fn gains(&self, group: Expr) -> bool {
        let algebra = self.algebra;
        match algebra.parts(group).as_ref().map(|product| &product.factors[..]) {
            Some([(Base::Sum(_), 1)]) => {
                algebra.atoms_in(group).iter().any(|&atom| algebra.wave(atom).is_some())
            }
            Some([.., (Base::Sum(_), _)]) => true,
            _ => false,
        }
    }

    fn term_by_term(&self, polynomial: &Polynomial) -> Split {
        polynomial.0.iter().rev().map(|&term| self.algebra.term(term)).collect()
    }

    /// Gathers the terms that have the same powers of the chosen atoms.
    fn collect(&self, polynomial: &Polynomial, chosen: &dyn Fn(AtomId) -> bool) -> Option<Split> {
        let mut groups: Vec<(Monomial, Polynomial)> = Vec::new();
        for &term in polynomial.0.iter().rev() {
            let key = term.0.lowered(&|atom, exponent| if chosen(atom) { exponent } else { 0 });
            match groups.iter_mut().find(|group| group.0 == key) {
                Some(group) => group.1.0.insert(0, term),
                None => groups.push((key, Polynomial(vec![term]))),
            }
        }
        (1 < groups.len() && groups.len() < polynomial.len())
            .then(|| groups.into_iter().map(|group| self.algebra.factor(group.1)).collect())
    }

    /// Term by term with cos² in place of sin², which turns 2 - sin² into 1 + cos².
    fn in_cosine(&self, polynomial: &Polynomial, sine: AtomId) -> Option<Split> {
        let algebra = self.algebra;
        if !matches!(algebra.kind(sine), Kind::Sin(_)) || polynomial.degree(sine) < 2 {
            return None;
        }
        Some(self.term_by_term(&polynomial.replace(sine, 2, &algebra.sine_squared(sine)?, &algebra.work)?))
    }

    /// Multiplies out pairs of factors whose product is no longer than either, as (a - b)(a + b).
    pub(super) fn pair_conjugates(&self, expr: Expr) -> Expr {
        let algebra = self.algebra;
        let Some(product) = algebra.parts(expr) else { return expr };
        let sums: Vec<_> = product.factors.iter().filter(|factor| matches!(factor.0, Base::Sum(_))).collect();
        let pair = |&(a, first): &(Base, i32), &(b, second): &(Base, i32)| {
            let shortest = algebra.polynomial(a).len().min(algebra.polynomial(b).len());
            // The radicand of a root stays as the root has it.
            let rooted =
                product.factors.iter().any(|factor| [Some(a), Some(b)].contains(&self.radicand(factor.0)));
            if first != second || rooted {
                return None;
            }
            let (content, both) = algebra.expand(&[(a, 1), (b, 1)])?.primitive();
            (2..=shortest + 1).contains(&both.len()).then(|| {
                let whole = algebra.mul(algebra.term(content), algebra.base(algebra.whole_sum(both)));
                algebra.mul(algebra.without(algebra.without(expr, a), b), algebra.powi(whole, first))
            })
        };
        let paired = (0..sums.len()).find_map(|i| sums[..i].iter().find_map(|other| pair(sums[i], other)));
        paired.map_or(expr, |paired| self.pair_conjugates(paired))
    }
}
