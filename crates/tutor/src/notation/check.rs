//! Whether a formula, as it is printed, is true of the numbers in its leaves.

use alloc::string::String;
use alloc::vec;

use vw_algebra::Function;

use super::{Math, Shape};

/// Two sides agree if they differ by less than this share of their largest terms.
const TOLERANCE: f64 = 1e-6;

impl Math {
    pub fn value(&self) -> f64 {
        self.weigh().0
    }

    pub fn gives(&self, value: f64) -> bool {
        let sides = vec![(' ', self.clone()), ('=', Self::digits(String::new(), value))];
        Self::from(Shape::Relation(sides)).holds()
    }

    /// Whether each side of a relation stands to the next as its sign says. Anything else claims nothing.
    pub fn holds(&self) -> bool {
        let Shape::Relation(sides) = self.shape() else { return true };
        sides.array_windows().all(|[before, after]| {
            let ((left, left_size), (right, right_size)) = (before.1.weigh(), after.1.weigh());
            let slack = TOLERANCE * (left_size + right_size) + 1e-14;
            slack.is_finite()
                && match after.0 {
                    '=' => (left - right).abs() <= slack,
                    '≤' => left <= right + slack,
                    '≥' => left + slack >= right,
                    '<' => left < right,
                    _ => left > right,
                }
        })
    }

    /// The value, and the size that it would have if nothing cancelled.
    fn weigh(&self) -> (f64, f64) {
        let alone = |value: f64| (value, value.abs());
        match self.shape() {
            Shape::Name(_, value) | Shape::Number(_, value) => alone(*value),
            Shape::Symbolic(_, value) => alone(*value),
            Shape::Measured(inner, _) | Shape::Directed(inner, _) | Shape::About(_, _, inner) => {
                inner.weigh()
            }
            Shape::Negative(inner) => {
                let (value, size) = inner.weigh();
                (-value, size)
            }
            Shape::Sum(terms) => {
                terms.iter().map(Self::weigh).fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1))
            }
            Shape::Product(all) => {
                all.iter().map(Self::weigh).fold((1.0, 1.0), |a, b| (a.0 * b.0, a.1 * b.1))
            }
            Shape::Quotient(parts) => {
                let ((above, size), below) = (parts[0].weigh(), parts[1].value());
                (above / below, size / below.abs())
            }
            Shape::Power(parts) => alone(libm::pow(parts[0].value(), parts[1].value())),
            Shape::Root(inner) => alone(libm::sqrt(inner.value())),
            Shape::Function(function, inner) => {
                let (value, angle) = (function.apply(inner.value()), inner.weigh().1);
                // The sine of a rounded angle is not quite zero.
                let wave = matches!(function, Function::Sin | Function::Cos | Function::Tan | Function::Cot);
                (value, value.abs() + if wave { 1e-3 * angle } else { 0.0 })
            }
            Shape::Relation(sides) => sides[0].1.weigh(),
        }
    }
}
