//! The value of an expression: its nodes, its dimension, and whether it would do as an angle.

use alloc::vec::Vec;

use vw_core::expr::{Node, Triple};

use crate::{Dimension, Span};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Size {
    Scalar,
    /// A vector in the xy plane, which fits a plane model and one in space alike.
    Flat,
    Plane,
    Space,
}

/// A dimension, as far as it is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Measure {
    /// That of zero.
    Any,
    Known(Dimension),
    /// A dimension times a power of one that is still to be inferred, that of an unknown.
    Open(Dimension, usize, i32),
}

/// Where a number without dimension came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Zero,
    /// Numbers without a unit, first at this place. As an angle it could be degrees or radians.
    /// It is `named` if it came through a name.
    Bare {
        at: Span,
        named: bool,
    },
    Angle,
    /// A ratio, or anything else that can only mean radians.
    Other,
}

impl Origin {
    pub fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Self::Zero, origin) | (origin, Self::Zero) => origin,
            (Self::Other, _) | (_, Self::Other) => Self::Other,
            (bare @ Self::Bare { .. }, _) | (_, bare) => bare,
        }
    }

    pub fn times(self, other: Self, divides: bool) -> Self {
        match (self, other) {
            // In a model of pure numbers, x/r is a ratio like any other.
            (Self::Bare { named: true, .. }, Self::Bare { named: true, .. }) => Self::Other,
            (origin, Self::Bare { named: false, .. }) => origin,
            (origin @ (Self::Angle | Self::Zero), Self::Bare { .. }) => origin,
            (Self::Bare { .. }, origin) if !divides => origin,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Value {
    /// A scalar has only the first.
    pub nodes: Triple,
    pub size: Size,
    pub measure: Measure,
    pub origin: Origin,
    pub span: Span,
}

impl Value {
    pub fn scalar(node: Node, measure: Measure, origin: Origin, span: Span) -> Self {
        Self { nodes: [node, Node::ZERO, Node::ZERO], size: Size::Scalar, measure, origin, span }
    }
}

/// The dimensions that are inferred from use: those of unknowns, and of givens written as `0`.
#[derive(Default)]
pub(crate) struct Inference(Vec<Option<Dimension>>);

impl Inference {
    pub fn open(&mut self) -> Measure {
        self.0.push(None);
        Measure::Open(Dimension::NONE, self.0.len() - 1, 1)
    }

    pub fn resolve(&self, measure: Measure) -> Measure {
        match measure {
            Measure::Open(known, which, power) => {
                self.0[which].map_or(measure, |found| Measure::Known(known.times(found, power)))
            }
            _ => measure,
        }
    }

    /// `a` × `b`^`sign`.
    pub fn product(&self, a: Measure, b: Measure, sign: i32) -> Measure {
        match (self.resolve(a), self.resolve(b)) {
            (Measure::Known(a), Measure::Known(b)) => Measure::Known(a.times(b, sign)),
            (Measure::Open(a, which, power), Measure::Known(b)) => {
                Measure::Open(a.times(b, sign), which, power)
            }
            (Measure::Known(a), Measure::Open(b, which, power)) => {
                Measure::Open(a.times(b, sign), which, sign * power)
            }
            _ => Measure::Any,
        }
    }

    /// The dimension of two things that must have the same; or else the two that they have.
    pub fn unify(&mut self, a: Measure, b: Measure) -> Result<Measure, [Dimension; 2]> {
        match (self.resolve(a), self.resolve(b)) {
            (Measure::Known(a), Measure::Known(b)) if a != b => Err([a, b]),
            (Measure::Open(own, which, power), Measure::Known(whole))
            | (Measure::Known(whole), Measure::Open(own, which, power)) => {
                self.0[which] = Some(Dimension::NONE.times(whole.times(own, -1), power));
                Ok(Measure::Known(whole))
            }
            (Measure::Any, measure) | (measure, _) => Ok(measure),
        }
    }
}
