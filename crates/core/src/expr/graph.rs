//! An arena of expressions, in which equal expressions are one node.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;

use crate::Gather;
use core::cell::RefCell;
use core::ops::BitOr;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

/// An expression in a [`Graph`]. Its operands always come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);

impl Node {
    /// The number 0, in every graph.
    pub const ZERO: Self = Self(0);
    /// The number 1, in every graph.
    pub const ONE: Self = Self(1);

    /// Where this node's value stands in a list of values.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One of the numbers that place a system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// A point, and one of its axes (0 is x).
    Axis(usize, u8),
    /// The counter-clockwise rotation of a wheel since the figure, by the wheel's body.
    Turn(usize),
}

/// A number that an expression takes from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// A given quantity.
    Given(usize),
    /// An unknown in a load.
    Unknown(usize),
    /// A generalized coordinate, as the system moves.
    Coord(usize),
    /// A generalized coordinate's value in the figure.
    Start(usize),
    /// A position, as the system moves.
    Place(Slot),
    /// The position in the figure of a point that the constraints place.
    Near(Slot),
    /// The time derivative of a position.
    Rate(Slot),
    /// The time since the figure.
    Time,
    /// The opening of a release. Its value is always zero: only its variation matters.
    Gap(usize),
}

/// A set of kinds of [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kinds(u16);

#[allow(missing_docs, reason = "each is named after its `Input`")]
impl Kinds {
    pub const NONE: Self = Self(0);
    pub const GIVEN: Self = Self(1);
    pub const UNKNOWN: Self = Self(2);
    pub const COORD: Self = Self(4);
    pub const START: Self = Self(8);
    pub const PLACE: Self = Self(16);
    pub const NEAR: Self = Self(32);
    pub const RATE: Self = Self(64);
    pub const TIME: Self = Self(128);
    pub const GAP: Self = Self(256);
    pub const ANY: Self = Self(511);
}

impl BitOr for Kinds {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Input {
    fn kind(self) -> Kinds {
        match self {
            Self::Given(_) => Kinds::GIVEN,
            Self::Unknown(_) => Kinds::UNKNOWN,
            Self::Coord(_) => Kinds::COORD,
            Self::Start(_) => Kinds::START,
            Self::Place(_) => Kinds::PLACE,
            Self::Near(_) => Kinds::NEAR,
            Self::Rate(_) => Kinds::RATE,
            Self::Time => Kinds::TIME,
            Self::Gap(_) => Kinds::GAP,
        }
    }
}

/// A function of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the usual functions")]
pub enum Unary {
    Neg,
    Sqrt,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Exp,
    Ln,
    /// 1 for zero and above, else -1.
    Sign,
}

/// A function of two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the usual operations")]
pub enum Binary {
    Add,
    Sub,
    Mul,
    Div,
    Pow,
    /// The angle of the vector (x, y): within ±π in the figure, and continuous from there on.
    Arg,
}

/// What a node computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// Exactly `digits` × 10^`exponent`, in that order.
    Decimal(i64, i32),
    /// π.
    Pi,
    /// A number from outside.
    Input(Input),
    /// A function of an earlier node.
    Unary(Unary, Node),
    /// A function of two earlier nodes.
    Binary(Binary, Node, Node),
}

impl Op {
    /// The nodes that this one is computed from.
    pub fn operands(self) -> impl Iterator<Item = Node> {
        match self {
            Self::Unary(_, a) => [Some(a), None],
            Self::Binary(_, a, b) => [Some(a), Some(b)],
            _ => [None, None],
        }
        .into_iter()
        .flatten()
    }
}

#[derive(Clone, Default)]
struct Arena {
    nodes: Vec<(Op, Kinds)>,
    lookup: HashMap<Op, Node, FxBuildHasher>,
    effort: usize,
}

/// The arena. It grows through a shared reference, so that terms can use operators.
#[derive(Clone)]
pub struct Graph(RefCell<Arena>);

impl Default for Graph {
    fn default() -> Self {
        let graph = Self(RefCell::default());
        graph.intern(Op::Decimal(0, 0));
        graph.intern(Op::Decimal(1, 0));
        graph
    }
}

impl Graph {
    /// How many nodes there are.
    #[inline(never)]
    pub fn size(&self) -> usize {
        self.0.borrow().nodes.len()
    }

    /// Every node, operands first.
    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        self.nodes_from(0)
    }

    pub(super) fn nodes_from(&self, first: usize) -> impl Iterator<Item = Node> + use<> {
        (first as u32..self.size() as u32).map(Node)
    }

    /// What `node` computes.
    #[inline(never)]
    pub fn op(&self, node: Node) -> Op {
        self.0.borrow().nodes[node.index()].0
    }

    /// Whether `node` depends on an input of one of these kinds.
    #[inline(never)]
    pub fn uses(&self, node: Node, kinds: Kinds) -> bool {
        self.0.borrow().nodes[node.index()].1.0 & kinds.0 != 0
    }

    /// The inputs of these kinds on which the roots depend.
    pub fn inputs(&self, roots: &[Node], kinds: Kinds) -> Vec<Input> {
        let input = |node| if let Op::Input(input) = self.op(node) { Some(input) } else { None };
        self.below(roots, &|node| self.uses(node, kinds)).into_iter().filter_map(input).gather()
    }

    /// The roots and all beneath them, operands first, as far as `enter` allows.
    /// It does not recurse, since a model may chain thousands of points.
    pub fn below(&self, roots: &[Node], enter: &dyn Fn(Node) -> bool) -> Vec<Node> {
        let (mut found, mut pending, mut last) = (Vec::new(), BinaryHeap::new(), None);
        let visit = |pending: &mut BinaryHeap<Node>, node| {
            if enter(node) {
                pending.push(node);
            }
        };
        roots.iter().for_each(|&root| visit(&mut pending, root));
        // The latest comes off first, so that all the ways to a node arrive together.
        while let Some(node) = pending.pop() {
            if last.replace(node) != Some(node) {
                found.push(node);
                match self.op(node) {
                    Op::Unary(_, a) => visit(&mut pending, a),
                    Op::Binary(_, a, b) => {
                        visit(&mut pending, a);
                        visit(&mut pending, b);
                    }
                    _ => {}
                }
            }
        }
        self.0.borrow_mut().effort += found.len();
        found.reverse();
        found
    }

    /// How many nodes have been asked for or visited so far: a measure of the time spent on formulas.
    #[inline(never)]
    pub(crate) fn effort(&self) -> usize {
        self.0.borrow().effort
    }

    /// The node for `op`. Identities of 0 and 1 are applied, which keeps derivatives sparse.
    pub fn push(&self, op: Op) -> Node {
        use Binary::{Add, Div, Mul, Pow, Sub};
        const ZERO: Node = Node::ZERO;
        const ONE: Node = Node::ONE;
        match op {
            Op::Decimal(0, _) | Op::Binary(Mul, ZERO, _) | Op::Binary(Mul, _, ZERO) => ZERO,
            Op::Decimal(digits, exponent) if digits % 10 == 0 => {
                self.push(Op::Decimal(digits / 10, exponent + 1))
            }
            Op::Binary(Add, ZERO, a) | Op::Binary(Add | Sub, a, ZERO) => a,
            Op::Binary(Mul, ONE, a) | Op::Binary(Mul | Div | Pow, a, ONE) => a,
            Op::Binary(Sub, ZERO, a) => self.push(Op::Unary(Unary::Neg, a)),
            Op::Binary(Sub, a, b) if a == b => ZERO,
            Op::Binary(Div, ZERO, b) if b != ZERO => ZERO,
            Op::Unary(Unary::Neg | Unary::Sqrt | Unary::Sin, ZERO) => ZERO,
            Op::Unary(Unary::Sqrt, ONE) | Op::Unary(Unary::Cos, ZERO) => ONE,
            Op::Unary(Unary::Neg, a) => match self.op(a) {
                Op::Unary(Unary::Neg, inner) => inner,
                _ => self.intern(op),
            },
            _ => self.intern(op),
        }
    }

    fn intern(&self, op: Op) -> Node {
        let Arena { nodes, lookup, effort } = &mut *self.0.borrow_mut();
        *effort += 1;
        *lookup.entry(op).or_insert_with(|| {
            let own = if let Op::Input(input) = op { input.kind() } else { Kinds::NONE };
            nodes.push((op, op.operands().fold(own, |kinds, node| kinds | nodes[node.index()].1)));
            Node(nodes.len() as u32 - 1)
        })
    }
}
