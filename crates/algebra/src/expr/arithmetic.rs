//! Sums, products and whole powers. A product only adds exponents. A sum keeps the factors that its terms
//! share, expands the others, and factors the result.

use alloc::{vec, vec::Vec};

use super::{Algebra, Base, Expr, Kind, Product};
use crate::polynomial::{Monomial, Polynomial, Term};
use crate::rational::Rational;

const MAX_EXPONENT: u32 = 256;

impl Algebra {
    pub fn add(&self, a: Expr, b: Expr) -> Expr {
        self.sum(&[a, b])
    }

    pub fn sub(&self, a: Expr, b: Expr) -> Expr {
        self.sum(&[a, self.neg(b)])
    }

    pub fn neg(&self, expr: Expr) -> Expr {
        self.mul(self.integer(-1), expr)
    }

    pub fn mul(&self, a: Expr, b: Expr) -> Expr {
        match (a, b) {
            (Expr::ONE, other) | (other, Expr::ONE) => other,
            _ => self.try_mul(a, b).into(),
        }
    }

    pub fn div(&self, a: Expr, b: Expr) -> Expr {
        self.mul(a, self.powi(b, -1))
    }

    pub fn powi(&self, base: Expr, exponent: i32) -> Expr {
        if exponent == 1 { base } else { self.try_powi(base, exponent).into() }
    }

    pub fn product(&self, factors: &[Expr]) -> Expr {
        factors.iter().fold(Expr::ONE, |product, &factor| self.mul(product, factor))
    }

    /// Faster than adding the terms one by one.
    pub fn sum(&self, terms: &[Expr]) -> Expr {
        self.try_sum(terms).into()
    }

    /// Whether two expressions are equal for all values of the symbols near the figure's.
    pub fn equal(&self, a: Expr, b: Expr) -> bool {
        self.sub(a, b).is_zero()
    }

    fn try_mul(&self, a: Expr, b: Expr) -> Option<Expr> {
        let (a, b) = (self.parts(a)?, self.parts(b)?);
        self.normalize(a.coefficient.times(b.coefficient)?, merge(&a.factors, &b.factors, |a, b| a + b))
    }

    fn try_powi(&self, base: Expr, exponent: i32) -> Option<Expr> {
        let product = self.parts(base).filter(|_| exponent.unsigned_abs() <= MAX_EXPONENT)?;
        let factors =
            product.factors.iter().map(|&(base, own)| (base, own * exponent)).filter(|factor| factor.1 != 0);
        self.normalize(product.coefficient.power(exponent)?, factors.collect())
    }

    /// Stores a product, with whole powers of roots taken out and no sum of surds in its denominator.
    fn normalize(&self, coefficient: Rational, mut factors: Vec<(Base, i32)>) -> Option<Expr> {
        if coefficient.numerator == 0 {
            return Some(Expr::ZERO);
        }
        let mut taken_out = Expr::ONE;
        for (base, exponent) in &mut factors {
            if exponent.unsigned_abs() > MAX_EXPONENT {
                return None;
            }
            match *base {
                Base::Atom(atom) if *exponent != 1 => {
                    let (radicand, whole, order) = match self.kind(atom) {
                        Kind::Root(radicand) => (radicand, exponent.div_euclid(2), 2),
                        Kind::Power(radicand, power) => {
                            let order = self.as_rational(power).filter(|power| power.numerator == 1);
                            let Some(Ok(order)) = order.map(|own| i32::try_from(own.denominator)) else {
                                continue;
                            };
                            (radicand, *exponent / order, order)
                        }
                        _ => continue,
                    };
                    taken_out = self.mul(taken_out, self.powi(radicand, whole));
                    *exponent -= whole * order;
                }
                Base::Sum(sum) if *exponent < 0 && self.is_surd(*base) => {
                    let (multiplier, norm) =
                        self.rationalize(&Polynomial::constant(1), &self.sums.get(sum))?;
                    let reciprocal = self.div(self.factor(multiplier), self.factor(norm));
                    taken_out = self.mul(taken_out, self.powi(reciprocal, -*exponent));
                    *exponent = 0;
                }
                _ => {}
            }
        }
        factors.retain(|factor| factor.1 != 0);
        Some(self.mul(self.store(Product { coefficient, factors }), taken_out))
    }

    fn try_sum(&self, terms: &[Expr]) -> Option<Expr> {
        let mut products = Vec::new();
        let mut last = Expr::ZERO;
        for &term in terms.iter().filter(|term| !term.is_zero()) {
            products.push(self.parts(term)?);
            last = term;
        }
        let [first, others @ ..] = &products[..] else { return Some(last) };
        if others.is_empty() {
            return Some(last);
        }
        let mut common = Product::clone(first);
        for product in others {
            common.coefficient = common.coefficient.common(product.coefficient)?;
            common.factors = merge(&common.factors, &product.factors, i32::min);
        }
        let mut total = Polynomial::default();
        for product in &products {
            let rest = self.expand(&merge(&product.factors, &common.factors, |a, b| a - b))?;
            let multiple = product.coefficient.over(common.coefficient)?.numerator;
            total = total.plus(&rest, (Monomial::ONE, multiple), &self.work)?;
        }
        let atoms = total.atoms();
        let total = self.refine_angles(total, &atoms)?;
        Some(self.times_polynomial(self.store(common), total))
    }

    /// Multiplies out the factors that have positive exponents.
    pub(crate) fn expand(&self, factors: &[(Base, i32)]) -> Option<Polynomial> {
        let mut monomial = Monomial::ONE;
        for &(base, exponent) in factors {
            if let (Base::Atom(atom), 1..) = (base, exponent) {
                monomial = monomial.times(&Monomial::power(atom, exponent as u16)?)?;
            }
        }
        let mut product = Polynomial(vec![(monomial, 1)]);
        for &(base, exponent) in factors {
            if let Base::Sum(sum) = base {
                for _ in 0..exponent {
                    product = product.times(&self.sums.get(sum), &self.work)?;
                }
            }
        }
        self.reduce(product)
    }

    /// Replaces the squares of cosines and roots, until the polynomial is linear in each.
    pub(crate) fn reduce(&self, mut polynomial: Polynomial) -> Option<Polynomial> {
        loop {
            let squared = |&(atom, exponent): &(_, u16)| exponent > 1 && self.atom(atom).square.is_some();
            let latest = polynomial.0.iter().filter_map(|term| term.0.powers().find(squared)).max();
            let Some((atom, _)) = latest else { return Some(polynomial) };
            polynomial = polynomial.replace(atom, 2, self.atom(atom).square.as_ref()?, &self.work)?;
        }
    }

    pub(crate) fn term(&self, (monomial, coefficient): Term) -> Expr {
        let mut factors: Vec<_> = monomial.powers().map(|(atom, n)| (Base::Atom(atom), n.into())).collect();
        factors.reverse();
        self.normalize(Rational::whole(coefficient), factors).into()
    }

    /// The terms of the expanded numerator, each over the denominator.
    pub(crate) fn terms(&self, expr: Expr) -> Option<Vec<Expr>> {
        let rest = self.select(expr, &|_, exponent| exponent < 0);
        let product = self.parts(expr)?;
        let rest = self.mul(rest, self.number(product.coefficient));
        Some(self.expand(&product.factors)?.0.iter().map(|&term| self.mul(rest, self.term(term))).collect())
    }

    pub(crate) fn without(&self, expr: Expr, base: Base) -> Expr {
        let coefficient = self.parts(expr).map(|product| self.number(product.coefficient));
        self.mul(coefficient.into(), self.select(expr, &|own, _| own != base))
    }

    /// The product of some of an expression's factors.
    pub(crate) fn select(&self, expr: Expr, keep: &dyn Fn(Base, i32) -> bool) -> Expr {
        let Some(product) = self.parts(expr) else { return expr };
        let factors =
            product.factors.iter().copied().filter(|&(base, exponent)| keep(base, exponent)).collect();
        self.store(Product { coefficient: Rational::ONE, factors })
    }
}

/// Combines the exponents of two lists of factors. An absent factor has exponent 0.
fn merge(mut a: &[(Base, i32)], mut b: &[(Base, i32)], combine: fn(i32, i32) -> i32) -> Vec<(Base, i32)> {
    let mut merged = Vec::with_capacity(a.len() + b.len());
    loop {
        let base = match (a.first(), b.first()) {
            (Some(a), Some(b)) => a.0.min(b.0),
            (Some(only), None) | (None, Some(only)) => only.0,
            (None, None) => return merged,
        };
        let take = |list: &mut &[(Base, i32)]| match **list {
            [(first, exponent), ..] if first == base => {
                *list = &list[1..];
                exponent
            }
            _ => 0,
        };
        let exponent = combine(take(&mut a), take(&mut b));
        if exponent != 0 {
            merged.push((base, exponent));
        }
    }
}
