//! Values in floating point.

use alloc::vec::Vec;

use super::{Algebra, Base, Expr, Kind, Symbol};
use crate::polynomial::AtomId;

/// A sum this much smaller than its terms is rounding error, and counts as zero.
const CANCELLED: f64 = 1e-11;

impl Kind {
    pub(super) fn apply(self, symbol: &dyn Fn(Symbol) -> f64, value: &dyn Fn(Expr) -> f64) -> f64 {
        // The sine of a rounded pi is not quite zero.
        let wave = |wave: f64, angle: f64| if wave.abs() < CANCELLED * angle.abs() { 0.0 } else { wave };
        let [x, y] = self.arguments().map(value);
        match self {
            Kind::Symbol(own) => symbol(own),
            Kind::Pi => core::f64::consts::PI,
            Kind::Sin(_) => wave(libm::sin(x), x),
            Kind::Cos(_) => wave(libm::cos(x), x),
            Kind::Root(_) => libm::sqrt(x),
            Kind::Asin(_) => libm::asin(x),
            Kind::Acos(_) => libm::acos(x),
            Kind::Atan(_) => libm::atan(x),
            Kind::Exp(_) => libm::exp(x),
            Kind::Ln(_) => libm::log(x),
            Kind::Power(..) => libm::pow(x, y),
        }
    }
}

impl Algebra {
    /// The value in the figure: exactly 0 where terms cancel to within rounding, and not finite where the
    /// expression is undefined.
    pub fn value(&self, expr: Expr) -> f64 {
        self.value_from(expr, &|atom| self.atoms.borrow()[usize::from(atom)].value)
    }

    /// The value where the symbols take other values. Signs that came from the figure are kept.
    pub fn evaluate(&self, expr: Expr, symbol: &dyn Fn(Symbol) -> f64) -> f64 {
        let needed = self.symbols_in(expr);
        let mut values: Vec<f64> = Vec::new();
        for atom in self.atoms.borrow().iter() {
            let value = if atom.symbols.iter().all(|own| needed.contains(own)) {
                atom.kind
                    .apply(symbol, &|argument| self.value_from(argument, &|atom| values[usize::from(atom)]))
            } else {
                f64::NAN
            };
            values.push(value);
        }
        self.value_from(expr, &|atom| values[usize::from(atom)])
    }

    fn value_from(&self, expr: Expr, atom: &dyn Fn(AtomId) -> f64) -> f64 {
        let Some(product) = self.parts(expr) else { return f64::NAN };
        let mut value = product.coefficient.value();
        for &(base, exponent) in &product.factors {
            let base = match base {
                Base::Atom(own) => atom(own),
                Base::Sum(sum) => {
                    let (mut total, mut size) = (0.0, 0.0);
                    for (monomial, coefficient) in &self.sums.get(sum).0 {
                        let powers =
                            monomial.powers().map(|(own, exponent)| power(atom(own), exponent.into()));
                        let term = *coefficient as f64 * powers.product::<f64>();
                        (total, size) = (total + term, size + term.abs());
                    }
                    if total.abs() < CANCELLED * size { 0.0 } else { total }
                }
            };
            value *= power(base, exponent);
        }
        value
    }
}

fn power(base: f64, exponent: i32) -> f64 {
    if exponent == 1 { base } else { libm::pow(base, exponent.into()) }
}
