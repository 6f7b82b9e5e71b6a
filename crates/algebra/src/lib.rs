//! Exact expressions, simplified and printed as a mechanics textbook would.
//!
//! ```
//! use virtual_work_algebra::{Algebra, Role};
//!
//! // The ellipsograph: P δy + Q δx = 0, with x = l cos φ and y = l sin φ.
//! let algebra = Algebra::new();
//! let q = algebra.symbol(algebra.declare("Q", Role::Load, 100.0));
//! let l = algebra.symbol(algebra.declare("l", Role::Parameter, 0.5));
//! let phi = algebra.declare("phi", Role::Parameter, 0.5);
//! let (sin, cos) = algebra.sin_cos(algebra.symbol(phi));
//! let [dx, dy] = [cos, sin].map(|wave| algebra.derivative(algebra.mul(l, wave), phi));
//! let p = algebra.neg(algebra.div(algebra.mul(q, dx), dy));
//!
//! assert_eq!(algebra.text(&algebra.form(p).unwrap()), "Q*tan(phi)");
//! assert!((algebra.value(p) - 54.63).abs() < 0.01);
//! ```
//!
//! # Expressions
//!
//! An [`Algebra`] holds expressions, and an [`Expr`] is a handle to one. Each is a fraction times whole powers
//! of factors. A factor is an *atom*, or a polynomial in atoms. The atoms are symbols, π, sines and cosines,
//! square roots, and the opaque `asin`, `acos`, `atan`, `exp`, `ln` and other powers.
//!
//! A product only adds exponents, so denominators are never multiplied out. A sum keeps the factors that its
//! terms share, expands the rest, replaces cos² by 1 − sin² and each root's square by its radicand, and
//! factors the result. What is zero therefore comes out as [`Expr::ZERO`], and what comes out so is zero.
//! Relations that it does not know are those between opaque functions, between nested roots, and between
//! constant angles that are not multiples of 15° (other than complements and quarter turns).
//!
//! # The figure
//!
//! Every symbol has a value, that of the figure. It settles the sign of √(x²), the branch of an angle, and
//! which root of an equation [`Algebra::solve`] returns. A result holds near the figure, as far as those
//! signs stay the same.
//!
//! # Failure
//!
//! Integers have 128 bits, and work is counted ([`Algebra::allow`]). An overflow, a division by zero, a sum of
//! more than 600 terms, functions nested more than 12 deep, or the end of the work allowed gives
//! [`Expr::UNDEFINED`]. That spreads as NaN does, so a caller checks once, at the end. Nothing panics, and no
//! result is approximate.
//!
//! # Printing
//!
//! A canonical form is not what a teacher writes. [`Algebra::form`] tries collecting a sum by its loads or by
//! other atoms, multiplying denominators into it, and tangents, double angles and sums of angles, and returns
//! the shortest as a [`Form`]. [`Algebra::text`] writes that in the model language.

#![no_std]

extern crate alloc;

mod expr;
mod polynomial;
mod print;
mod rational;
mod work;

pub use expr::{Algebra, DEFAULT_WORK, Expr, Role, Symbol};
pub use print::{Decimal, Form, Function};
pub use rational::Rational;
