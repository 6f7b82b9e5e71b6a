//! Cancelling factors that only sin² + cos² = 1, or the square of a root, brings to light.

use super::{Algebra, Base, Expr, Symbol};
use crate::polynomial::Polynomial;

/// Each cosine or root that is cleared from a divisor may square its length.
const MAX_CONJUGATED_TERMS: usize = 12;

impl Algebra {
    /// The same expression, with what its numerator and denominator still share cancelled. Sums do most of
    /// this as they go, and [`Algebra::form`] does it all.
    pub fn simplify(&self, expr: Expr) -> Expr {
        let refined = self.in_common_angles(expr).defined().unwrap_or(expr);
        let mut simple = self.cancel(refined).unwrap_or(refined);
        if let Some(inverse) = self.cancel(self.powi(simple, -1)) {
            simple = self.powi(inverse, -1).defined().unwrap_or(simple);
        }
        let surds = self.select(simple, &|base, _| self.is_surd(base));
        let gathered = self.parts(surds).and_then(|surds| self.expand(&surds.factors));
        let rest = self.select(simple, &|base, _| !self.is_surd(base));
        let coefficient = self.parts(simple).map(|product| self.number(product.coefficient));
        let gathered = gathered.map(|surds| self.product(&[coefficient.into(), rest, self.factor(surds)]));
        gathered.and_then(Expr::defined).unwrap_or(simple)
    }

    fn in_common_angles(&self, expr: Expr) -> Expr {
        let atoms = self.atoms_in(expr);
        self.map_factors(expr, &|base| {
            let own = self.polynomial(base);
            match self.refine_angles(Polynomial::clone(&own), &atoms) {
                Some(refined) if refined != *own => self.factor(refined),
                _ => self.base(base),
            }
        })
    }

    /// Divides the expanded numerator by the sums of the denominator. `None` if none of them goes into it.
    fn cancel(&self, expr: Expr) -> Option<Expr> {
        let product = self.parts(expr)?;
        product.factors.iter().find(|factor| matches!(factor, (Base::Sum(_), ..0)))?;
        let rest = self.mul(self.number(product.coefficient), self.select(expr, &|_, exponent| exponent < 0));
        let (left, quotient) = self.divide_out(rest, self.expand(&product.factors)?);
        (left != rest).then(|| self.mul(left, self.factor(quotient)))?.defined()
    }

    pub(super) fn times_polynomial(&self, expr: Expr, polynomial: Polynomial) -> Expr {
        let (rest, quotient) =
            if polynomial.len() > 1 { self.divide_out(expr, polynomial) } else { (expr, polynomial) };
        self.mul(rest, self.factor(quotient))
    }

    /// Moves to `expr` those factors of a polynomial that cancel sums in its denominator.
    fn divide_out(&self, mut expr: Expr, mut polynomial: Polynomial) -> (Expr, Polynomial) {
        for &(base, exponent) in self.parts(expr).iter().flat_map(|product| &product.factors) {
            let Base::Sum(sum) = base else { continue };
            for _ in exponent..0 {
                let Some((quotient, scale)) = self.divide(&polynomial, &self.sums.get(sum)) else { break };
                (expr, polynomial) = (self.product(&[expr, self.base(base), scale]), quotient);
            }
        }
        (expr, polynomial)
    }

    /// The quotient of two reduced polynomials, as a polynomial times a number.
    pub(super) fn divide(&self, dividend: &Polynomial, divisor: &Polynomial) -> Option<(Polynomial, Expr)> {
        if let Some(quotient) = dividend.over(divisor, &self.work) {
            return Some((quotient, Expr::ONE));
        }
        let atoms = divisor.atoms();
        let bound = |atom| self.atom(atom).square.is_some();
        if divisor.len() > MAX_CONJUGATED_TERMS || !atoms.iter().any(|&atom| bound(atom)) {
            return None;
        }
        // A symbol that the dividend lacks, even under its roots, rules the divisor out.
        let present = dividend.atoms();
        let occurs = |symbol: &Symbol| present.iter().any(|&atom| self.atom(atom).symbols.contains(symbol));
        if !atoms.iter().all(|&atom| self.atom(atom).symbols.iter().all(occurs)) {
            return None;
        }
        let (dividend, norm) = self.rationalize(dividend, divisor)?;
        let ((monomial, content), norm) = norm.primitive();
        // What has a number for its norm divides everything, and so is no factor.
        if norm.len() == 1 && monomial.is_one() {
            return None;
        }
        let norm = Polynomial::default().plus(&norm, (monomial, 1), &self.work)?;
        Some((dividend.over(&norm, &self.work)?, self.ratio(1, content)))
    }

    /// Multiplies both parts of a fraction by conjugates, until its denominator has no cosine and no root.
    pub(super) fn rationalize(
        &self,
        above: &Polynomial,
        below: &Polynomial,
    ) -> Option<(Polynomial, Polynomial)> {
        let (mut above, mut below) = (above.clone(), below.clone());
        while let Some(atom) = below.atoms().into_iter().rfind(|&atom| self.atom(atom).square.is_some()) {
            let conjugate = below.conjugate(atom);
            below = self.reduce(below.times(&conjugate, &self.work)?)?;
            above = self.reduce(above.times(&conjugate, &self.work)?)?;
        }
        (!below.is_zero()).then_some((above, below))
    }
}
