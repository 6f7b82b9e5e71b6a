//! Scalars and vectors that are both a number and, when asked, a formula.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::{Operation, Sheet};

/// A quantity on a [`Sheet`].
#[derive(Clone, Copy)]
pub struct Value<'s> {
    pub(super) sheet: &'s Sheet<'s>,
    pub(super) cell: usize,
}

#[derive(Clone, Copy)]
pub struct Vector<'s>(pub [Value<'s>; 3]);

impl<'s> Value<'s> {
    /// In the present pose.
    pub fn number(self) -> f64 {
        self.sheet.cells.borrow()[self.cell].number
    }

    /// Whether it is zero in every pose, as far as the algebra can tell.
    pub fn is_zero(self) -> bool {
        self.cell == 0
    }

    /// Whether it is zero in this pose.
    pub fn vanishes(self) -> bool {
        self.number() == 0.0
    }

    /// Whether it is 1 in every pose, as far as the algebra can tell.
    pub fn is_one(self) -> bool {
        (self - self.sheet.whole(1)).is_zero()
    }

    /// 1 or -1, as in this pose. Where it passes through zero, as its formula is written.
    pub fn sign(self) -> Self {
        let written =
            || !self.is_zero() && self.sheet.formula(self).is_some_and(|formula| formula.unsigned().0);
        self.sheet.whole(if self.number() < 0.0 || (self.vanishes() && written()) { -1 } else { 1 })
    }

    pub fn abs(self) -> Self {
        self * self.sign()
    }

    pub fn sqrt(self) -> Self {
        self.sheet.combine(Operation::Root, self, self)
    }
}

impl<'s> Vector<'s> {
    pub fn is_zero(self) -> bool {
        self.0.iter().all(|part| part.is_zero())
    }

    pub fn vanishes(self) -> bool {
        self.0.iter().all(|part| part.vanishes())
    }

    pub fn numbers(self) -> [f64; 3] {
        self.0.map(Value::number)
    }

    pub fn dot(self, other: Self) -> Value<'s> {
        let ([x, y, z], [u, v, w]) = (self.0, other.0);
        x * u + y * v + z * w
    }

    /// The vector product in a plane.
    pub fn cross(self, other: Self) -> Value<'s> {
        self.perp().dot(other)
    }

    /// Turned 90° counter-clockwise in the plane.
    pub fn perp(self) -> Self {
        let [x, y, _] = self.0;
        Self([-y, x, x.sheet.whole(0)])
    }

    pub fn length(self) -> Value<'s> {
        let mut parts = self.0.into_iter().filter(|part| !part.is_zero());
        match (parts.next(), parts.next()) {
            (Some(only), None) => only.abs(),
            _ => self.dot(self).sqrt(),
        }
    }

    pub fn unit(self) -> Self {
        self / self.length()
    }

    fn zip(self, operation: Operation, other: [Value<'s>; 3]) -> Self {
        Self([0, 1, 2].map(|axis| other[axis].sheet.combine(operation, self.0[axis], other[axis])))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $operand:ty, $spread:expr) => {
        impl $name for Value<'_> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.sheet.combine(Operation::$name, self, other)
            }
        }

        impl<'s> $name<$operand> for Vector<'s> {
            type Output = Self;
            fn $method(self, other: $operand) -> Self {
                self.zip(Operation::$name, $spread(other))
            }
        }
    };
}

operator!(Add, add, Vector<'s>, |vector: Vector<'s>| vector.0);
operator!(Sub, sub, Vector<'s>, |vector: Vector<'s>| vector.0);
operator!(Mul, mul, Value<'s>, |value| [value; 3]);
operator!(Div, div, Value<'s>, |value| [value; 3]);

impl Neg for Value<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        self.sheet.whole(0) - self
    }
}

impl Neg for Vector<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.map(Neg::neg))
    }
}
