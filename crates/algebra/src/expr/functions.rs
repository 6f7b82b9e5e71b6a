//! Roots, powers, exponentials and logarithms.

use super::{Algebra, Base, Expr, Kind};
use crate::polynomial::{Monomial, Polynomial};
use crate::rational::exact_root;

/// Numbers under a root are searched for prime factors up to this.
const MAX_PRIME: i128 = 1000;

impl Algebra {
    /// The positive root. A square factor comes out with the sign that it has in the figure.
    pub fn sqrt(&self, expr: Expr) -> Expr {
        let Some(product) = self.parts(expr).filter(|_| !expr.is_zero()) else { return expr };
        let (above, below) = (product.coefficient.numerator, product.coefficient.denominator);
        let mut root = self.div(self.integer_root(above.abs()), self.integer_root(below));
        let value = |base| self.value(self.base(base));
        let flips =
            product.factors.iter().filter(|&&(base, exponent)| exponent % 2 != 0 && value(base) < 0.0);
        let mut negative = (above < 0) != (flips.count() % 2 == 1);
        for &(base, exponent) in &product.factors {
            // A factor that vanishes in the figure has no sign there, and takes the one that is needed.
            let takes_sign = negative && exponent % 2 != 0 && value(base) == 0.0;
            negative &= !takes_sign;
            let sign = if takes_sign || value(base) < 0.0 { -1 } else { 1 };
            let size = self.mul(self.integer(sign), self.base(base));
            root = self.mul(root, self.powi(size, exponent.div_euclid(2)));
            if exponent % 2 != 0 {
                let simple = self.half_angle_root(size).or_else(|| self.denest(base, sign));
                root = self.mul(root, simple.unwrap_or_else(|| self.root_atom(size).into()));
            }
        }
        if negative { Expr::UNDEFINED } else { root }
    }

    /// The expression or its negative, whichever is positive in the figure.
    pub fn abs(&self, expr: Expr) -> Expr {
        if self.value(expr) < 0.0 { self.neg(expr) } else { expr }
    }

    pub fn pow(&self, base: Expr, exponent: Expr) -> Expr {
        let small =
            self.as_rational(exponent).and_then(|n| Some((i32::try_from(n.numerator).ok()?, n.denominator)));
        match small {
            Some((whole, 1)) => self.powi(base, whole),
            Some((halves, 2)) => self.powi(self.sqrt(base), halves),
            Some((1.., _)) if base.is_zero() => base,
            _ if base == Expr::ONE && exponent.defined().is_some() => base,
            Some((parts, order)) => self.powi(self.atom_expr(Kind::Power(base, self.ratio(1, order))), parts),
            None => self.atom_expr(Kind::Power(base, exponent)),
        }
    }

    pub fn exp(&self, expr: Expr) -> Expr {
        match self.as_atom(expr) {
            Some(Kind::Ln(inner)) => inner,
            _ if expr.is_zero() => Expr::ONE,
            _ => self.atom_expr(Kind::Exp(expr)),
        }
    }

    pub fn ln(&self, expr: Expr) -> Expr {
        match self.as_atom(expr) {
            Some(Kind::Exp(inner)) => inner,
            _ if expr == Expr::ONE => Expr::ZERO,
            _ if expr.is_zero() => Expr::UNDEFINED,
            _ => self.atom_expr(Kind::Ln(expr)),
        }
    }

    pub(crate) fn as_atom(&self, expr: Expr) -> Option<Kind> {
        let product = self.parts(expr)?;
        match product.factors[..] {
            [(Base::Atom(atom), 1)] if product.coefficient.integer() == Some(1) => Some(self.kind(atom)),
            _ => None,
        }
    }

    /// √(1 - x²).
    pub(super) fn other_leg(&self, x: Expr) -> Expr {
        self.sqrt(self.sub(Expr::ONE, self.powi(x, 2)))
    }

    /// Each prime has its own root, so that √2 √3 and √6 are one expression.
    fn integer_root(&self, mut number: i128) -> Expr {
        let mut root = Expr::ONE;
        let mut prime = 2;
        while exact_root(number).is_none() {
            while number % prime != 0 {
                prime = if prime < MAX_PRIME && prime * prime < number { prime + 1 } else { number };
            }
            root = self.mul(root, self.root_atom(self.integer(prime)).into());
            number /= prime;
        }
        self.mul(root, exact_root(number).map(|whole| self.integer(whole)).into())
    }

    fn root_atom(&self, radicand: Expr) -> Option<Expr> {
        let atom = self.find_atom(Kind::Root(radicand)).or_else(|| {
            let product = self.parts(radicand)?;
            let scale = (Monomial::ONE, product.coefficient.integer()?);
            let square = Polynomial::default().plus(&self.expand(&product.factors)?, scale, &self.work)?;
            self.new_atom(Kind::Root(radicand), Some(square))
        });
        Some(self.base(Base::Atom(atom?)))
    }

    /// √(a ± b) = √((a + c)/2) ± √((a - c)/2), where b is a surd and c = √(a² - b²) is whole.
    fn denest(&self, base: Base, sign: i128) -> Option<Expr> {
        let [surd, (rest, whole)] = self.polynomial(base).0[..] else { return None };
        if !rest.is_one() || whole * sign < 0 || !self.is_surd(base) {
            return None;
        }
        let (a, b) = (self.integer(whole * sign), self.term((surd.0, surd.1 * sign)));
        let norm = self.as_rational(self.sub(self.powi(a, 2), self.powi(b, 2)))?;
        let c = self.integer(exact_root(norm.integer()?)?);
        let [first, second] =
            [self.add(a, c), self.sub(a, c)].map(|x| self.sqrt(self.mul(self.ratio(1, 2), x)));
        Some(self.add(first, self.mul(self.integer(surd.1.signum() * sign), second)))
    }
}
