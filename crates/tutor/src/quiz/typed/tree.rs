//! One reading of a text, as it was typed: nothing is simplified.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::PI;

use vw_algebra::Function;
use vw_language::{Dimension, Unit};

#[derive(Clone, PartialEq)]
pub struct Tree {
    pub kind: Kind,
    pub parts: Vec<Tree>,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    /// Its value, and its digits.
    Number(f64, String),
    /// By its index among the problem's symbols.
    Symbol(usize),
    Pi,
    /// Its one part, times a unit.
    Measured(Unit, Dimension),
    Negative,
    Root,
    Function(Function),
    Sum,
    Product,
    Quotient,
    Power,
}

impl Tree {
    pub fn leaf(kind: Kind) -> Self {
        Self { kind, parts: Vec::new() }
    }

    pub fn whole(number: u32) -> Self {
        Self::leaf(Kind::Number(number.into(), number.to_string()))
    }

    pub fn infinity() -> Self {
        Self::leaf(Kind::Number(f64::INFINITY, "∞".into()))
    }

    pub fn of(kind: Kind, first: Self, second: Self) -> Self {
        Self { kind, parts: vec![first, second] }
    }

    pub fn under(self, kind: Kind) -> Self {
        Self { kind, parts: vec![self] }
    }

    pub fn signed(self, negative: bool) -> Self {
        if negative { self.under(Kind::Negative) } else { self }
    }

    pub fn plus(self, other: Self) -> Self {
        Self::of(Kind::Sum, self, other)
    }

    pub fn times(self, other: Self) -> Self {
        Self::of(Kind::Product, self, other)
    }

    pub fn over(self, other: Self) -> Self {
        Self::of(Kind::Quotient, self, other)
    }

    pub fn any(&self, test: &dyn Fn(&Kind) -> bool) -> bool {
        test(&self.kind) || self.parts.iter().any(|part| part.any(test))
    }

    pub fn uses(&self, test: &dyn Fn(usize) -> bool) -> bool {
        self.any(&|kind| matches!(*kind, Kind::Symbol(symbol) if test(symbol)))
    }

    /// Whether it has a unit, other than on the angle of a sine.
    pub fn has_unit(&self) -> bool {
        match self.kind {
            Kind::Measured(..) => true,
            Kind::Function(_) => false,
            _ => self.parts.iter().any(Self::has_unit),
        }
    }

    pub fn value(&self, symbols: &[f64]) -> f64 {
        let [a, b] = [0, 1].map(|index| self.parts.get(index).map_or(0.0, |part| part.value(symbols)));
        match &self.kind {
            Kind::Number(value, _) => *value,
            Kind::Symbol(symbol) => symbols.get(*symbol).copied().unwrap_or(f64::NAN),
            Kind::Pi => PI,
            Kind::Measured(unit, _) => a * unit.factor,
            Kind::Negative => -a,
            Kind::Root => libm::sqrt(a),
            Kind::Function(function) => function.apply(a),
            // An identity must come to nothing, not to its rounding error.
            Kind::Sum if (a + b).abs() < 1e-11 * a.abs() => 0.0,
            Kind::Sum => a + b,
            Kind::Product => a * b,
            Kind::Quotient => a / b,
            Kind::Power => libm::pow(a, b),
        }
    }

    /// None if it adds unlike things. `of` gives the dimension of a symbol or of a unit.
    pub fn dimension(&self, of: &dyn Fn(&Kind) -> Dimension) -> Option<Dimension> {
        let part =
            |index: usize| self.parts.get(index).map_or(Some(Dimension::NONE), |part| part.dimension(of));
        let (a, b) = (part(0)?, part(1)?);
        let is_zero = |index: usize| self.parts[index].value(&[]) == 0.0;
        let raised = |power: f64| Dimension(a.0.map(|own| libm::round(f64::from(own) * power) as i32));
        match self.kind {
            Kind::Sum if is_zero(0) => Some(b),
            Kind::Sum => (a == b || is_zero(1)).then_some(a),
            Kind::Root => Some(raised(0.5)),
            Kind::Power => Some(raised(self.parts[1].value(&[]))),
            Kind::Function(_) => (a == Dimension::NONE).then_some(a),
            Kind::Quotient => Some(a.times(b, -1)),
            Kind::Symbol(_) | Kind::Measured(..) => Some(a.times(of(&self.kind), 1)),
            _ => Some(a.times(b, 1)),
        }
    }

    /// Trades sine for cosine, and tangent for cotangent, wherever `mask` has a bit: the lowest for the first.
    pub fn swap(&mut self, mask: &mut u32) {
        if let Kind::Function(function) = &mut self.kind {
            let other = match function {
                Function::Sin => Function::Cos,
                Function::Cos => Function::Sin,
                Function::Tan => Function::Cot,
                Function::Cot => Function::Tan,
                Function::Asin => Function::Acos,
                Function::Acos => Function::Asin,
                _ => *function,
            };
            *function = if *mask & 1 == 1 { other } else { *function };
            *mask >>= 1;
        }
        self.parts.iter_mut().for_each(|part| part.swap(mask));
    }
}
