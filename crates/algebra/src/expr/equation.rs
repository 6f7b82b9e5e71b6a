//! Solves an equation for one symbol, where a book would: the figure says which root is meant.

use alloc::vec::Vec;
use core::f64::consts::PI;

use super::{Algebra, Expr, Kind, Symbol};
use crate::polynomial::{AtomId, Monomial, Polynomial};

/// How nearly a formula must give the figure's value to be the root that is meant.
const SAME_ROOT: f64 = 1e-6;
/// How often roots are squared away, and functions undone, for one equation.
const MAX_DEPTH: u32 = 4;

impl Algebra {
    /// The root of `expr = 0` that `symbol` is at in the figure, in the other symbols.
    ///
    /// It solves for the symbol, or for its sine, cosine or tangent, an equation that is linear, quadratic or
    /// a pure power, and `a sin + b cos = c`. It squares roots away first.
    pub fn solve(&self, expr: Expr, symbol: Symbol) -> Option<Expr> {
        self.solve_within(self.simplify(expr), symbol, MAX_DEPTH).or_else(|| self.obvious_root(expr, symbol))
    }

    /// Zero or a whole number of degrees, as in c θ = P l sin θ, which no rearranging would find.
    fn obvious_root(&self, expr: Expr, symbol: Symbol) -> Option<Expr> {
        let degrees = self.value(self.symbol(symbol)).to_degrees();
        let whole = Some(libm::round(degrees)).filter(|whole| (degrees - whole).abs() < SAME_ROOT)?;
        let root = self.half_turns(whole as i128, 180);
        (self.depends_on(expr, symbol) && self.substitute(expr, &[(symbol, root)]).is_zero()).then_some(root)
    }

    fn solve_within(&self, expr: Expr, symbol: Symbol, depth: u32) -> Option<Expr> {
        let depth = depth.checked_sub(1)?;
        let above = self.parts(self.select(expr, &|_, exponent| exponent > 0))?;
        above.factors.iter().find_map(|&(base, _)| {
            let polynomial = self.polynomial(base);
            let mut atoms = polynomial.atoms();
            atoms.retain(|&atom| self.atom(atom).symbols.contains(&symbol));
            if let Some(&root) = atoms.iter().rfind(|&&atom| matches!(self.kind(atom), Kind::Root(_))) {
                let squared = self.reduce(polynomial.times(&polynomial.conjugate(root), &self.work)?)?;
                return self.solve_within(self.factor(squared), symbol, depth);
            }
            let (inner, value) = match atoms[..] {
                [atom] => self.undo(atom, self.solve_for_atom(&polynomial, atom)?)?,
                [sine, cosine] if self.wave(cosine)?.0 == sine => self.solve_for_angle(&polynomial, sine)?,
                _ => return None,
            };
            if inner == self.symbol(symbol) {
                return Some(value);
            }
            self.solve_within(self.sub(inner, value), symbol, depth)
        })
    }

    /// From an atom's value: its argument, and the value of that.
    fn undo(&self, atom: AtomId, value: Expr) -> Option<(Expr, Expr)> {
        Some(match self.kind(atom) {
            Kind::Symbol(symbol) => (self.symbol(symbol), value),
            Kind::Sin(angle) => (angle, self.on_branch(angle, Expr::ZERO, self.asin(value))?),
            Kind::Cos(angle) => (angle, self.on_branch(angle, Expr::ZERO, self.acos(value))?),
            Kind::Atan(x) => (x, self.tan(value)),
            Kind::Asin(x) => (x, self.sin(value)),
            Kind::Acos(x) => (x, self.cos(value)),
            Kind::Exp(x) => (x, self.ln(value)),
            Kind::Ln(x) => (x, self.exp(value)),
            _ => return None,
        })
    }

    fn solve_for_atom(&self, polynomial: &Polynomial, atom: AtomId) -> Option<Expr> {
        let coefficients: Vec<_> =
            polynomial.coefficients(atom).into_iter().map(|own| self.factor(own)).collect();
        self.polynomial_root(&coefficients, self.atom(atom).value)
    }

    /// The root with the given value, from the coefficients of the powers 0, 1, 2...
    fn polynomial_root(&self, coefficients: &[Expr], value: f64) -> Option<Expr> {
        let degree = coefficients.iter().rposition(|coefficient| !coefficient.is_zero())?;
        let (c, a) = (coefficients[0], coefficients[degree]);
        let (middle, spread) = if degree == 1 {
            (self.neg(self.div(c, a)), Expr::ZERO)
        } else if coefficients.get(1..degree)?.iter().all(|coefficient| coefficient.is_zero()) {
            (Expr::ZERO, self.pow(self.abs(self.div(c, a)), self.ratio(1, degree as i128)))
        } else if degree == 2 {
            let middle = self.product(&[self.ratio(-1, 2), coefficients[1], self.powi(a, -1)]);
            (middle, self.sqrt(self.sub(self.powi(middle, 2), self.div(c, a))))
        } else {
            return None;
        };
        let roots = [self.add(middle, spread), self.sub(middle, spread)];
        let slack = if roots[0].is_zero() { SAME_ROOT } else { SAME_ROOT * value.abs() + 1e-12 };
        roots.into_iter().find(|&root| (self.value(root) - value).abs() <= slack)
    }

    /// For a polynomial in both the sine and the cosine of one angle: the angle, and its value.
    fn solve_for_angle(&self, polynomial: &Polynomial, sine: AtomId) -> Option<(Expr, Expr)> {
        let angle = self.wave(sine)?.1;
        if let Some(tangent) = self.solve_for_tangent(polynomial, sine) {
            return Some((angle, self.on_branch(angle, Expr::ZERO, self.atan(tangent))?));
        }
        let in_cosine = polynomial.replace(sine, 2, &self.sine_squared(sine)?, &self.work)?;
        if in_cosine.degree(sine) == 0 {
            return self.undo(sine + 1, self.solve_for_atom(&in_cosine, sine + 1)?);
        }
        // a sin θ + b cos θ + c = 0 is r sin(θ + atan(b/a)) + c = 0.
        let [rest, b] = &polynomial.coefficients(sine + 1)[..] else { return None };
        let [c, a] = &rest.coefficients(sine)[..] else { return None };
        let [a, b, c] = [a, Some(b).filter(|b| b.degree(sine) == 0)?, c].map(|own| self.factor(own.clone()));
        let r = self.sqrt(self.add(self.powi(a, 2), self.powi(b, 2)));
        let phase = self.neg(self.atan(self.div(b, a)));
        Some((angle, self.on_branch(angle, phase, self.asin(self.abs(self.div(c, r))))?))
    }

    /// Where the degrees of all terms in the sine and cosine differ by even numbers, factors of sin² + cos²
    /// make them equal, and the equation is one in the tangent.
    fn solve_for_tangent(&self, polynomial: &Polynomial, sine: AtomId) -> Option<Expr> {
        let degree = |monomial: &Monomial| monomial.degree(sine) + monomial.degree(sine + 1);
        let highest = polynomial.0.iter().map(|term| degree(&term.0)).max()?;
        let secant_squared =
            Polynomial::power(sine, 2)?.plus(&Polynomial::constant(1), (Monomial::ONE, 1), &self.work)?;
        // From here on the sine's atom stands for the tangent.
        let mut in_tangent = Polynomial::default();
        for (monomial, coefficient) in &polynomial.0 {
            let missing = Some(highest - degree(monomial)).filter(|missing| missing % 2 == 0)?;
            let padding = (0..missing / 2)
                .try_fold(Polynomial::constant(1), |p, _| p.times(&secant_squared, &self.work));
            in_tangent =
                in_tangent.plus(&padding?, (monomial.without(sine + 1), *coefficient), &self.work)?;
        }
        let coefficients: Vec<_> =
            in_tangent.coefficients(sine).into_iter().map(|own| self.factor(own)).collect();
        self.polynomial_root(&coefficients, self.atom(sine).value / self.atom(sine + 1).value)
    }

    /// 1 - cos², for the sine's atom.
    pub(crate) fn sine_squared(&self, sine: AtomId) -> Option<Polynomial> {
        Polynomial::constant(1).plus(&Polynomial::power(sine + 1, 2)?, (Monomial::ONE, -1), &self.work)
    }

    /// `phase ± principal + k π`, whichever is the value of `angle` in the figure.
    fn on_branch(&self, angle: Expr, phase: Expr, principal: Expr) -> Option<Expr> {
        [principal, self.neg(principal)].into_iter().find_map(|signed| {
            let half_turns = (self.value(angle) - self.value(phase) - self.value(signed)) / PI;
            let whole =
                Some(libm::round(half_turns)).filter(|whole| (half_turns - whole).abs() < SAME_ROOT)?;
            self.sum(&[phase, signed, self.half_turns(whole as i128, 1)]).defined()
        })
    }
}
