//! Formulas made of others, with the tidying that a writer does without thought.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::Function;

use super::{Math, Role, Shape};

impl Math {
    /// The same on the page, but counting as this number in a check.
    pub fn worth(self, value: f64) -> Self {
        match self.shape() {
            Shape::Name(letters, _) => Shape::Name(letters.clone(), value),
            Shape::Number(digits, _) => Shape::Number(digits.clone(), value),
            Shape::About(part, role, inner) => Shape::About(part.clone(), *role, inner.clone().worth(value)),
            _ => Shape::Symbolic(self, value),
        }
        .into()
    }

    pub fn measured(self, unit: &str) -> Self {
        Shape::Measured(self, unit.into()).into()
    }

    /// A sign stays outside, where a sum can see it.
    pub fn about(self, part: String, role: Role) -> Self {
        let (negative, size) = self.unsigned();
        if size.is_zero() { size } else { Self::from(Shape::About(part, role, size)).signed(negative) }
    }

    /// A term about a part, in which each symbol keeps its own colour.
    pub fn within(self, part: &str) -> Self {
        if matches!(self.shape(), Shape::Sum(_)) { self } else { self.about(part.into(), Role::Plain) }
    }

    /// Whether it starts with a minus sign, and what follows that.
    pub fn unsigned(self) -> (bool, Self) {
        if let Shape::Negative(inner) = self.shape() { (true, inner.clone()) } else { (false, self) }
    }

    pub fn signed(self, negative: bool) -> Self {
        match self.unsigned() {
            (own, size) if own == negative || size.is_zero() => size,
            (_, size) => Shape::Negative(size).into(),
        }
    }

    /// Without zeros, and with the terms of inner sums taken out of their brackets.
    pub fn sum(terms: Vec<Self>) -> Self {
        let mut flat = Vec::new();
        for term in &terms {
            match term.shape() {
                Shape::Sum(inner) => flat.extend_from_slice(inner),
                _ if !term.is_zero() => flat.push(term.clone()),
                _ => {}
            }
        }
        if flat.len() > 1 { Shape::Sum(flat).into() } else { flat.pop().unwrap_or(Self::whole(0)) }
    }

    pub fn minus(self, other: Self) -> Self {
        Self::sum(vec![self, other.signed(true)])
    }

    /// Without ones, and with one sign in front.
    pub fn product(factors: Vec<Self>) -> Self {
        let (mut flat, mut negative) = (Vec::new(), false);
        for (minus, factor) in factors.into_iter().map(Self::unsigned) {
            negative ^= minus;
            match factor.shape() {
                _ if factor.is_zero() => return factor,
                Shape::Product(inner) => flat.extend_from_slice(inner),
                _ if !factor.is_one() => flat.push(factor),
                _ => {}
            }
        }
        if flat.len() > 1 { Shape::Product(flat).into() } else { flat.pop().unwrap_or(Self::whole(1)) }
            .signed(negative)
    }

    pub fn times(self, other: Self) -> Self {
        Self::product(vec![self, other])
    }

    pub fn over(self, below: Self) -> Self {
        let ((up, above), (down, below)) = (self.unsigned(), below.unsigned());
        if below.is_one() { above } else { Shape::Quotient([above, below]).into() }.signed(up != down)
    }

    pub fn power(self, exponent: Self) -> Self {
        Shape::Power([self, exponent]).into()
    }

    pub fn squared(self) -> Self {
        if self.is_zero() { self } else { self.unsigned().1.power(Self::whole(2)) }
    }

    pub fn root(self) -> Self {
        Shape::Root(self).into()
    }

    pub fn call(function: Function, argument: Self) -> Self {
        Shape::Function(function, argument).into()
    }

    /// Goes on with a further side. A side that reads as the one before it is left out.
    pub fn then(self, sign: char, side: Self) -> Self {
        let mut sides =
            if let Shape::Relation(sides) = self.shape() { sides.clone() } else { vec![(' ', self)] };
        if sign != '=' || !sides.last().is_some_and(|last| last.1.reads_as(&side)) {
            sides.push((sign, side));
        }
        Shape::Relation(sides).into()
    }

    pub fn equals(self, side: Self) -> Self {
        self.then('=', side)
    }

    /// With an arrow after its last side.
    pub fn directed(self, arrow: char) -> Self {
        let Shape::Relation(sides) = self.shape() else { return self };
        let mut sides = sides.clone();
        if let Some((_, last)) = sides.last_mut() {
            *last = Shape::Directed(last.clone(), arrow).into();
        }
        Shape::Relation(sides).into()
    }
}
