//! Scalars and vectors with operators, so that an equation reads as it does in a book.
//!
//! They are used in hundreds of places and never in a frame, so the larger ones are kept out of line.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::{Binary, Graph, Input, Node, Op, Slot, Triple, Unary};

/// A node together with its graph.
#[derive(Clone, Copy)]
pub struct Term<'g> {
    pub(super) graph: &'g Graph,
    /// The node, to store.
    pub node: Node,
}

/// Three terms: x, y and z.
#[derive(Clone, Copy)]
pub struct Vector<'g>(pub [Term<'g>; 3]);

impl Graph {
    /// A stored node, to compute with.
    pub fn term(&self, node: Node) -> Term<'_> {
        Term { graph: self, node }
    }

    /// A stored vector, to compute with.
    #[inline(never)]
    pub fn vector(&self, nodes: Triple) -> Vector<'_> {
        Vector(nodes.map(|node| self.term(node)))
    }

    /// Exactly `digits` × 10^`exponent`.
    #[inline(never)]
    pub fn decimal(&self, digits: i64, exponent: i32) -> Term<'_> {
        self.term(self.push(Op::Decimal(digits, exponent)))
    }

    /// A whole number.
    #[inline(never)]
    pub fn int(&self, value: i64) -> Term<'_> {
        self.decimal(value, 0)
    }

    /// π.
    pub fn pi(&self) -> Term<'_> {
        self.term(self.push(Op::Pi))
    }

    /// A number from outside.
    #[inline(never)]
    pub fn input(&self, input: Input) -> Term<'_> {
        self.term(self.push(Op::Input(input)))
    }

    /// A vector of whole numbers, such as the direction of an axis.
    #[inline(never)]
    pub fn ints(&self, components: [i64; 3]) -> Vector<'_> {
        Vector(components.map(|value| self.int(value)))
    }

    /// The position of a point as the system moves, with 2 or 3 `axes`.
    #[inline(never)]
    pub fn place(&self, point: usize, axes: usize) -> Vector<'_> {
        let along = |axis: u8| {
            if usize::from(axis) < axes {
                self.input(Input::Place(Slot::Axis(point, axis)))
            } else {
                self.int(0)
            }
        };
        Vector([0, 1, 2].map(along))
    }
}

impl<'g> Term<'g> {
    /// `function(self)`.
    #[inline(never)]
    pub fn apply(self, function: Unary) -> Self {
        self.graph.term(self.graph.push(Op::Unary(function, self.node)))
    }

    /// `operation(self, other)`.
    #[inline(never)]
    pub fn combine(self, operation: Binary, other: Self) -> Self {
        self.graph.term(self.graph.push(Op::Binary(operation, self.node, other.node)))
    }

    /// The vector (self, y) in the plane.
    #[inline(never)]
    pub fn and(self, y: Self) -> Vector<'g> {
        Vector([self, y, self.graph.int(0)])
    }

    /// The unit vector at this angle from the x axis.
    #[inline(never)]
    pub fn direction(self) -> Vector<'g> {
        self.apply(Unary::Cos).and(self.apply(Unary::Sin))
    }
}

impl<'g> Vector<'g> {
    /// The nodes, to store.
    pub fn nodes(self) -> Triple {
        self.0.map(|term| term.node)
    }

    /// The scalar product.
    #[inline(never)]
    pub fn dot(self, other: Self) -> Term<'g> {
        let ([x, y, z], [u, v, w]) = (self.0, other.0);
        x * u + y * v + z * w
    }

    /// The vector product. In a plane, only its z component is left.
    #[inline(never)]
    pub fn cross(self, other: Self) -> Self {
        let ([x, y, z], [u, v, w]) = (self.0, other.0);
        Self([y * w - z * v, z * u - x * w, x * v - y * u])
    }

    /// The square of the length.
    pub fn square(self) -> Term<'g> {
        self.dot(self)
    }

    /// The length.
    #[inline(never)]
    pub fn length(self) -> Term<'g> {
        self.square().apply(Unary::Sqrt)
    }

    /// The same direction, with length 1.
    #[inline(never)]
    pub fn unit(self) -> Self {
        self / self.length()
    }

    /// Turned 90° counter-clockwise about z.
    #[inline(never)]
    pub fn perp(self) -> Self {
        let [x, y, z] = self.0;
        Self([-y, x, z])
    }

    /// The angle from the x axis.
    pub fn arg(self) -> Term<'g> {
        self.0[0].combine(Binary::Arg, self.0[1])
    }

    #[inline(never)]
    fn zip(self, operation: Binary, other: [Term<'g>; 3]) -> Self {
        Self([0, 1, 2].map(|axis| self.0[axis].combine(operation, other[axis])))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $operand:ty, $spread:expr) => {
        impl $name for Term<'_> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.combine(Binary::$name, other)
            }
        }

        impl<'g> $name<$operand> for Vector<'g> {
            type Output = Self;
            fn $method(self, other: $operand) -> Self {
                self.zip(Binary::$name, $spread(other))
            }
        }
    };
}

operator!(Add, add, Vector<'g>, |vector: Vector<'g>| vector.0);
operator!(Sub, sub, Vector<'g>, |vector: Vector<'g>| vector.0);
operator!(Mul, mul, Term<'g>, |term| [term; 3]);
operator!(Div, div, Term<'g>, |term| [term; 3]);

impl Neg for Term<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        self.apply(Unary::Neg)
    }
}

impl Neg for Vector<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.map(Neg::neg))
    }
}
