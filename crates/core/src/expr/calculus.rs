//! Substitution and differentiation.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Add, Div, Mul, Neg, Sub};

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::{Binary, Graph, Input, Kinds, Node, Op, Term, Unary, tape};
use crate::Gather;

/// What the rules of differentiation need, so that they serve formulas and numbers alike.
trait Scalar:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> + Neg<Output = Self>
{
    fn int(self, value: i8) -> Self;
    fn apply(self, function: Unary) -> Self;
    fn pow(self, exponent: Self) -> Self;
}

impl Scalar for Term<'_> {
    fn int(self, value: i8) -> Self {
        self.graph.int(value.into())
    }
    fn apply(self, function: Unary) -> Self {
        Term::apply(self, function)
    }
    fn pow(self, exponent: Self) -> Self {
        self.combine(Binary::Pow, exponent)
    }
}

impl Scalar for f64 {
    fn int(self, value: i8) -> Self {
        value.into()
    }
    fn apply(self, function: Unary) -> Self {
        tape::unary(function, self)
    }
    fn pow(self, exponent: Self) -> Self {
        libm::pow(self, exponent)
    }
}

/// `seed` times the derivative of `node` by its operand number `which`.
fn chain<S: Scalar>(op: Op, node: Node, which: usize, seed: S, of: &dyn Fn(Node) -> S) -> S {
    let (own, one) = (of(node), seed.int(1));
    match op {
        Op::Unary(function, a) => {
            let a = of(a);
            match function {
                Unary::Neg => -seed,
                Unary::Sqrt => seed / (own + own),
                Unary::Sin => seed * a.apply(Unary::Cos),
                Unary::Cos => -seed * a.apply(Unary::Sin),
                Unary::Tan => seed * (one + own * own),
                Unary::Asin => seed / (one - a * a).apply(Unary::Sqrt),
                Unary::Acos => -seed / (one - a * a).apply(Unary::Sqrt),
                Unary::Atan => seed / (one + a * a),
                Unary::Exp => seed * own,
                Unary::Ln => seed / a,
                Unary::Sign => seed.int(0),
            }
        }
        Op::Binary(operation, a, b) => {
            let (a, b) = (of(a), of(b));
            match (operation, which) {
                (Binary::Add, _) | (Binary::Sub, 0) => seed,
                (Binary::Sub, _) => -seed,
                (Binary::Mul, 0) => seed * b,
                (Binary::Mul, _) => seed * a,
                (Binary::Div, 0) => seed / b,
                (Binary::Div, _) => -seed * own / b,
                (Binary::Pow, 0) => seed * b * a.pow(b - one),
                (Binary::Pow, _) => seed * own * a.apply(Unary::Ln),
                (Binary::Arg, 0) => -seed * b / (a * a + b * b),
                (Binary::Arg, _) => seed * a / (a * a + b * b),
            }
        }
        _ => seed.int(0),
    }
}

/// A substitution or a derivative that remembers its results, so that many expressions with shared
/// parts cost no more than their graph. Use each one for one purpose only.
pub struct Rewrite {
    kinds: Kinds,
    done: HashMap<Node, Node, FxBuildHasher>,
}

impl Rewrite {
    /// A rewrite that concerns inputs of these kinds.
    pub fn new(kinds: Kinds) -> Self {
        Self { kinds, done: HashMap::default() }
    }

    fn pending(&self, graph: &Graph, root: Node) -> Vec<Node> {
        graph.below(&[root], &|node| graph.uses(node, self.kinds) && !self.done.contains_key(&node))
    }

    fn result(&self, node: Node) -> Option<Node> {
        self.done.get(&node).copied()
    }

    /// `root` with each input replaced.
    pub fn substitute(&mut self, graph: &Graph, root: Node, replace: &dyn Fn(Input) -> Node) -> Node {
        for node in self.pending(graph, root) {
            let new = |operand| self.result(operand).unwrap_or(operand);
            let result = match graph.op(node) {
                Op::Input(input) => replace(input),
                Op::Unary(function, a) => graph.push(Op::Unary(function, new(a))),
                Op::Binary(operation, a, b) => graph.push(Op::Binary(operation, new(a), new(b))),
                _ => node,
            };
            self.done.insert(node, result);
        }
        self.result(root).unwrap_or(root)
    }

    /// The derivative of `root`, given that of each input.
    pub fn derive(&mut self, graph: &Graph, root: Node, rate: &dyn Fn(Input) -> Node) -> Node {
        for node in self.pending(graph, root) {
            let op = graph.op(node);
            let mut sum = graph.term(if let Op::Input(input) = op { rate(input) } else { Node::ZERO });
            for (which, operand) in op.operands().enumerate() {
                if let Some(seed) = self.result(operand).filter(|&seed| seed != Node::ZERO) {
                    sum = sum + chain(op, node, which, graph.term(seed), &|node| graph.term(node));
                }
            }
            self.done.insert(node, sum.node);
        }
        self.result(root).unwrap_or(Node::ZERO)
    }
}

impl Graph {
    /// The time derivative of `root`, without the terms in the accelerations.
    pub fn rate(&self, root: Node) -> Node {
        Rewrite::new(Kinds::PLACE | Kinds::TIME).derive(self, root, &|input| match input {
            Input::Place(slot) => self.input(Input::Rate(slot)).node,
            _ => Node::ONE,
        })
    }

    /// Σ weight × gradient of measure, over `(measure, weight)` pairs, by inputs of these kinds.
    /// With forces as the weights of their positions, this is the virtual work as a covector.
    pub fn pull_back(&self, pairs: &[(Node, Node)], kinds: Kinds) -> Vec<(Input, Node)> {
        let roots: Vec<Node> = pairs.iter().map(|pair| pair.0).gather();
        let nodes = self.below(&roots, &|node| self.uses(node, kinds));
        let mut weights = vec![self.int(0); nodes.len()];
        for &(measure, weight) in pairs {
            if let Ok(at) = nodes.binary_search(&measure) {
                weights[at] = weights[at] + self.term(weight);
            }
        }
        let mut gradient = Vec::new();
        for (at, &node) in nodes.iter().enumerate().rev() {
            let (op, weight) = (self.op(node), weights[at]);
            if weight.node == Node::ZERO {
                continue;
            }
            if let Op::Input(input) = op {
                gradient.push((input, weight.node));
            }
            for (which, operand) in op.operands().enumerate() {
                if let Ok(below) = nodes.binary_search(&operand) {
                    weights[below] = weights[below] + chain(op, node, which, weight, &|node| self.term(node));
                }
            }
        }
        gradient.reverse();
        gradient
    }

    /// The variation of every node, from the nodes' `values` and the variations of the inputs.
    pub fn variations(&self, values: &[f64], variation: &dyn Fn(Input) -> f64) -> Vec<f64> {
        let mut changes: Vec<f64> = Vec::with_capacity(values.len());
        for node in self.nodes().take(values.len()) {
            let op = self.op(node);
            let mut sum = if let Op::Input(input) = op { variation(input) } else { 0.0 };
            for (which, operand) in op.operands().enumerate() {
                if changes[operand.index()] != 0.0 {
                    sum += chain(op, node, which, changes[operand.index()], &|node| values[node.index()]);
                }
            }
            changes.push(sum);
        }
        changes
    }
}
