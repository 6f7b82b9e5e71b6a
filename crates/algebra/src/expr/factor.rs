//! Factoring, by the few methods that a person would try. A factor that is missed costs brevity, never
//! correctness.

use alloc::vec::Vec;

use super::{Algebra, Base, Expr, Kind};
use crate::polynomial::{AtomId, Monomial, Polynomial};
use crate::rational::{exact_root, gcd};

/// Longer polynomials are not worth a discriminant, or a search among the known factors.
const MAX_SEARCHED_TERMS: usize = 40;
const KNOWN_FACTORS_TRIED: u32 = 64;

impl Algebra {
    /// A reduced polynomial as a product.
    pub(crate) fn factor(&self, polynomial: Polynomial) -> Expr {
        let (content, rest) = polynomial.primitive();
        let content = self.term(content);
        if rest.len() < 2 {
            return content;
        }
        let whole = self.whole_sum(rest);
        let Base::Sum(index) = whole else { return Expr::UNDEFINED };
        let known = self.factored.borrow()[index as usize];
        let factored = known.unwrap_or_else(|| {
            // Marking it first stops any cycle between two factorizations of one sum.
            let unsplit = self.base(whole);
            self.factored.borrow_mut()[index as usize] = unsplit.defined();
            let factored = self.split(index).and_then(Expr::defined).unwrap_or(unsplit);
            self.factored.borrow_mut()[index as usize] = self.work.spend(1).and(factored.defined());
            factored
        });
        self.mul(content, factored)
    }

    fn split(&self, index: u32) -> Option<Expr> {
        let sum = self.sums.get(index);
        let atoms = sum.atoms();
        if let Some(product) = atoms.iter().find_map(|&atom| self.split_square(&sum, atom)) {
            return Some(product);
        }
        // Every factor either divides each coefficient of this atom's powers, or contains the atom.
        let difficulty = |&atom: &AtomId| {
            let bound = matches!(self.kind(atom), Kind::Sin(_) | Kind::Cos(_) | Kind::Root(_));
            (self.atom(atom).surd, bound, sum.degree(atom))
        };
        let atom = atoms.iter().copied().min_by_key(difficulty)?;
        let coefficients = sum.coefficients(atom);
        let shortest = coefficients.iter().filter(|own| !own.is_zero()).min_by_key(|own| own.len())?;
        if shortest.len() > 1
            && let Some(product) = self.split_by(&sum, self.factor(shortest.clone()))
        {
            return Some(product);
        }
        if coefficients.len() == 2 || sum.len() > MAX_SEARCHED_TERMS {
            return None;
        }
        if let Some(root) = sum.root(&self.work) {
            return Some(self.powi(self.factor(root), 2));
        }
        let quadratic = self.quadratic_factor(atom, &coefficients);
        quadratic.and_then(|factor| self.split_by(&sum, factor)).or_else(|| self.split_by_known(index))
    }

    /// Takes out a cosine or a root whose square is hidden in the sum, as cos² is in 1 - sin².
    fn split_square(&self, sum: &Polynomial, atom: AtomId) -> Option<Expr> {
        let atom = if let Kind::Sin(_) = self.kind(atom) { atom + 1 } else { atom };
        let own = self.atom(atom);
        let square = own.square.as_ref().filter(|_| !own.surd)?;
        let coefficients = sum.coefficients(atom);
        let quotient = coefficients[0].over(square, &self.work)?;
        let linear = coefficients.get(1).cloned().unwrap_or_default();
        let rest = linear.plus(&quotient, (Monomial::power(atom, 1)?, 1), &self.work)?;
        Some(self.mul(self.base(Base::Atom(atom)), self.factor(rest)))
    }

    /// Splits off one of the sums that are factors of `candidates`.
    fn split_by(&self, sum: &Polynomial, candidates: Expr) -> Option<Expr> {
        self.parts(candidates)?.factors.iter().find_map(|&(base, _)| {
            let divisor = self.polynomial(base);
            if divisor.len() < 2 || *divisor == *sum {
                return None;
            }
            let (quotient, scale) = self.divide(sum, &divisor)?;
            Some(self.product(&[self.base(base), scale, self.factor(quotient)]))
        })
    }

    fn split_by_known(&self, index: u32) -> Option<Expr> {
        let sum = self.sums.get(index);
        (0..index.min(KNOWN_FACTORS_TRIED)).find_map(|known| {
            let quotient = sum.over(&self.sums.get(known), &self.work)?;
            Some(self.mul(self.factor(Polynomial::clone(&self.sums.get(known))), self.factor(quotient)))
        })
    }

    /// A multiple of a factor of a x² + b x + c, where x is a power of the atom and the discriminant a square.
    fn quadratic_factor(&self, atom: AtomId, coefficients: &[Polynomial]) -> Option<Expr> {
        let degree = coefficients.len() - 1;
        let present: Vec<_> = (0..=degree).filter(|&power| !coefficients[power].is_zero()).collect();
        let step = present.iter().fold(degree as i128, |step, &power| gcd(step, power as i128)) as usize;
        if degree % 2 == 1 || step < degree / 2 {
            return None;
        }
        let (a, b, c) = (&coefficients[degree], &coefficients[degree / 2], &coefficients[0]);
        let work = &self.work;
        let discriminant = b.times(b, work)?.plus(&a.times(c, work)?, (Monomial::ONE, -4), work)?;
        let discriminant = self.parts(self.factor(self.reduce(discriminant)?))?;
        let halve = |&(base, exponent): &(Base, i32)| (exponent % 2 == 0).then_some((base, exponent / 2));
        let root = self.expand(&discriminant.factors.iter().map(halve).collect::<Option<Vec<_>>>()?)?;
        let scale = exact_root(discriminant.coefficient.integer()?)?;
        let linear = b.plus(a, (Monomial::power(atom, degree as u16 / 2)?, 2), work)?;
        Some(self.factor(linear.plus(&root, (Monomial::ONE, scale), work)?))
    }
}
