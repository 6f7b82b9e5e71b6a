//! Sines and cosines, and the angles that they come from.
//!
//! The sine of a sum is expanded. That of a multiple, such as 2θ or θ/2, is an atom of its own until it
//! meets another multiple of θ in a sum, where both are written in the angle that they share.

use alloc::{vec, vec::Vec};
use core::f64::consts::PI;

use super::{Algebra, Base, Expr, Kind};
use crate::polynomial::{AtomId, Monomial, Polynomial};
use crate::rational::{Rational, times};

/// Higher multiples of an angle are taken as unrelated to it.
const MAX_MULTIPLE: i128 = 12;

/// A sine and a cosine.
type Pair = (Expr, Expr);

impl Algebra {
    pub fn sin(&self, angle: Expr) -> Expr {
        self.sin_cos(angle).0
    }

    pub fn cos(&self, angle: Expr) -> Expr {
        self.sin_cos(angle).1
    }

    pub fn tan(&self, angle: Expr) -> Expr {
        let (sin, cos) = self.sin_cos(angle);
        self.div(sin, cos)
    }

    pub fn sin_cos(&self, angle: Expr) -> (Expr, Expr) {
        let pair = self.terms(angle).and_then(|terms| {
            terms
                .iter()
                .try_fold((Expr::ZERO, Expr::ONE), |sum, &term| Some(self.turn(sum, self.of_term(term)?)))
        });
        pair.unwrap_or((Expr::UNDEFINED, Expr::UNDEFINED))
    }

    pub fn asin(&self, x: Expr) -> Expr {
        let plain = self.plain_angle(self.other_leg(x), x, libm::asin(self.value(x)));
        plain.unwrap_or_else(|| self.odd(Kind::Asin, x))
    }

    pub fn acos(&self, x: Expr) -> Expr {
        let plain = self.plain_angle(x, self.other_leg(x), libm::acos(self.value(x)));
        plain.unwrap_or_else(|| self.atom_expr(Kind::Acos(x)))
    }

    pub fn atan(&self, x: Expr) -> Expr {
        self.plain_angle(Expr::ONE, x, libm::atan(self.value(x))).unwrap_or_else(|| self.odd(Kind::Atan, x))
    }

    /// The angle of the line through (x, y), on the half turn that is nearest to `value` in the figure.
    pub fn arg(&self, x: Expr, y: Expr, value: f64) -> Expr {
        let angle = if self.value(x) == 0.0 {
            self.sub(self.half_turns(1, 2), self.atan(self.div(x, y)))
        } else {
            self.atan(self.div(y, x))
        };
        self.add(angle, self.half_turns(libm::round((value - self.value(angle)) / PI) as i128, 1))
    }

    pub(super) fn half_turns(&self, numerator: i128, denominator: i128) -> Expr {
        self.mul(self.ratio(numerator, denominator), self.pi())
    }

    fn odd(&self, function: fn(Expr) -> Kind, x: Expr) -> Expr {
        let size = self.abs(self.simplify(x));
        let angle = self.atom_expr(function(size));
        if self.value(x) < 0.0 { self.neg(angle) } else { angle }
    }

    /// The angle of (x, y), if it is a sum of multiples of symbols and a round number of degrees.
    fn plain_angle(&self, x: Expr, y: Expr, value: f64) -> Option<Expr> {
        let mut terms = Vec::new();
        let slope = if x.is_zero() { Expr::ZERO } else { self.div(y, x) };
        let symbols = self.symbols_in(slope);
        let waves = |&atom: &AtomId| matches!(self.kind(atom), Kind::Sin(_) | Kind::Cos(_));
        if !symbols.is_empty() && !self.atoms_in(slope).iter().any(waves) {
            return None;
        }
        for symbol in symbols {
            let rate = self.div(self.derivative(slope, symbol), self.add(Expr::ONE, self.powi(slope, 2)));
            terms.push(self.mul(self.number(self.as_rational(self.simplify(rate))?), self.symbol(symbol)));
        }
        let half_degrees = (value - self.value(self.sum(&terms))) * 360.0 / PI;
        let round = Some(libm::round(half_degrees)).filter(|round| (half_degrees - round).abs() < 1e-6)?;
        terms.push(self.half_turns(round as i128, 360));
        let angle = self.sum(&terms);
        let (sin, cos) = self.sin_cos(angle);
        self.equal(self.mul(x, sin), self.mul(y, cos)).then_some(angle)
    }

    /// The addition formulas.
    fn turn(&self, a: Pair, b: Pair) -> Pair {
        (self.add(self.mul(a.0, b.1), self.mul(a.1, b.0)), self.sub(self.mul(a.1, b.1), self.mul(a.0, b.0)))
    }

    fn of_term(&self, angle: Expr) -> Option<Pair> {
        let multiple = self.parts(angle)?.coefficient;
        if multiple.numerator == 0 {
            return Some((Expr::ZERO, Expr::ONE));
        } else if multiple.numerator < 0 {
            return self.of_term(self.neg(angle)).map(|(sin, cos)| (self.neg(sin), cos));
        }
        let once = match (self.as_atom(self.select(angle, &|_, _| true)), multiple.integer()) {
            (Some(Kind::Pi), _) => return self.of_constant(multiple),
            (Some(Kind::Asin(x)), Some(..=MAX_MULTIPLE)) => (x, self.other_leg(x)),
            (Some(Kind::Acos(x)), Some(..=MAX_MULTIPLE)) => (self.other_leg(x), x),
            (Some(Kind::Atan(x)), Some(..=MAX_MULTIPLE)) => {
                let cos = self.powi(self.sqrt(self.add(Expr::ONE, self.powi(x, 2))), -1);
                (self.mul(x, cos), cos)
            }
            _ => return self.atom_pair(angle),
        };
        Some((1..multiple.numerator).fold(once, |sum, _| self.turn(sum, once)))
    }

    /// For a positive multiple of pi.
    fn of_constant(&self, multiple: Rational) -> Option<Pair> {
        let (twice, quarter) = (times(multiple.numerator, 2)?, multiple.denominator);
        // The angle is `acute / quarter` of a right angle beyond a whole number of them.
        let acute = twice % quarter;
        let root = |n| self.sqrt(self.ratio(n, 4));
        let mut pair = match Rational::new(times(acute, 6)?, quarter)?.integer() {
            Some(0) => (Expr::ZERO, Expr::ONE),
            Some(steps @ 2..=4) => (root(steps - 1), root(5 - steps)),
            Some(steps) => self.turn((root(2), root(2)), (self.ratio(steps - 3, 4), root(3))),
            None => {
                let complement = self.half_turns(quarter - acute, times(quarter, 2)?);
                match self.find_atom(Kind::Sin(complement)) {
                    Some(_) => self.atom_pair(complement).map(|(sin, cos)| (cos, sin))?,
                    None => self.atom_pair(self.half_turns(acute, 2 * quarter))?,
                }
            }
        };
        for _ in 0..twice / quarter % 4 {
            pair = (pair.1, self.neg(pair.0));
        }
        Some(pair)
    }

    fn atom_pair(&self, angle: Expr) -> Option<Pair> {
        let sine = self.sine_atom(angle)?;
        Some((self.base(Base::Atom(sine)), self.base(Base::Atom(sine + 1))))
    }

    /// The atom for the sine of an angle, just as it is given.
    pub(crate) fn sine_atom(&self, angle: Expr) -> Option<AtomId> {
        self.find_atom(Kind::Sin(angle)).or_else(|| {
            let sine = self.new_atom(Kind::Sin(angle), None)?;
            let square = Polynomial(vec![(Monomial::power(sine, 2)?, -1), (Monomial::ONE, 1)]);
            self.new_atom(Kind::Cos(angle), Some(square)).and(Some(sine))
        })
    }

    /// For a sine or a cosine: the sine's atom, and the angle.
    pub(crate) fn wave(&self, atom: AtomId) -> Option<(AtomId, Expr)> {
        match self.kind(atom) {
            Kind::Sin(angle) => Some((atom, angle)),
            Kind::Cos(angle) => Some((atom - 1, angle)),
            _ => None,
        }
    }

    /// Writes each sine and cosine in the greatest angle that it shares with those among `peers`.
    pub(super) fn refine_angles(&self, mut polynomial: Polynomial, peers: &[AtomId]) -> Option<Polynomial> {
        let waves: Vec<_> = peers.iter().filter_map(|&atom| self.wave(atom)).collect();
        for &(sine, angle) in &waves {
            let own = self.parts(angle)?;
            let mut shared = own.coefficient;
            for &(_, other) in &waves {
                let other = self.parts(other)?;
                if other.factors == own.factors {
                    shared = shared.common(other.coefficient)?;
                }
            }
            let multiple = own.coefficient.over(shared)?.numerator;
            // A constant angle stays as it was written.
            if !(2..=MAX_MULTIPLE).contains(&multiple) || self.atom(sine).symbols.is_empty() {
                continue;
            }
            let fine = self.sine_atom(self.div(angle, self.integer(multiple)))?;
            let (s, c, work) = (Monomial::power(fine, 1)?, Polynomial::power(fine + 1, 1)?, &self.work);
            let (mut sin, mut cos) = (Polynomial::default(), Polynomial::constant(1));
            for _ in 0..multiple {
                (sin, cos) = (
                    sin.times(&c, work)?.plus(&cos, (s, 1), work)?,
                    cos.times(&c, work)?.plus(&sin, (s, -1), work)?,
                );
            }
            polynomial =
                self.reduce(polynomial.replace(sine, 1, &sin, work)?.replace(sine + 1, 1, &cos, work)?)?;
        }
        Some(polynomial)
    }

    /// √(1 - cos θ) = √2 |sin(θ/2)|, and √(1 + cos θ) = √2 |cos(θ/2)|.
    pub(super) fn half_angle_root(&self, radicand: Expr) -> Option<Expr> {
        let [atom] = self.atoms_in(radicand)[..] else { return None };
        let Kind::Cos(angle) = self.kind(atom) else { return None };
        let sign = self.as_rational(self.div(self.sub(radicand, Expr::ONE), self.base(Base::Atom(atom))))?;
        let sign = sign.integer().filter(|sign| sign.abs() == 1)?;
        let (sin, cos) = self.sin_cos(self.mul(self.ratio(1, 2), angle));
        Some(self.mul(self.sqrt(self.integer(2)), self.abs(if sign < 0 { sin } else { cos })))
    }
}
