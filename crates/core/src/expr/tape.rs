//! Numeric evaluation.
//!
//! A difference that is pure rounding error becomes an exact zero, and so does cos 90°. Ranks are
//! taken on rows scaled to unit size, where such an error would pass for a real entry.

use alloc::vec::Vec;
use core::f64::consts::{PI, TAU};

use super::{Binary, Graph, Input, Kinds, Node, Op, Unary};

const ROUNDING: f64 = 2e-15;

#[inline(always)]
fn flush(value: f64, size: f64) -> f64 {
    if value.abs() < ROUNDING * size.abs() { 0.0 } else { value }
}

pub(super) fn unary(function: Unary, a: f64) -> f64 {
    match function {
        Unary::Neg => 0.0 - a,
        Unary::Sqrt => libm::sqrt(a),
        Unary::Sin => flush(libm::sin(a), a),
        Unary::Cos => flush(libm::cos(a), a),
        Unary::Tan => unary(Unary::Sin, a) / unary(Unary::Cos, a),
        Unary::Asin => libm::asin(a),
        Unary::Acos => libm::acos(a),
        Unary::Atan => libm::atan(a),
        Unary::Exp => libm::exp(a),
        Unary::Ln => libm::log(a),
        Unary::Sign if a < 0.0 => -1.0,
        Unary::Sign => 1.0,
    }
}

/// `last` is the node's previous value, from which an angle is kept continuous.
fn binary(operation: Binary, a: f64, b: f64, last: f64) -> f64 {
    match operation {
        Binary::Add => flush(a + b, a),
        Binary::Sub => flush(a - b, a),
        Binary::Mul => a * b,
        Binary::Div => a / b,
        Binary::Pow if b == 2.0 => a * a,
        Binary::Pow => libm::pow(a, b),
        Binary::Arg => {
            // Adding zero turns -0 into 0, so that "left" is π and never -π.
            let angle = libm::atan2(b + 0.0, a);
            if last.is_finite() { angle + TAU * libm::round((last - angle) / TAU) } else { angle }
        }
    }
}

fn decimal(digits: i64, exponent: i32) -> f64 {
    // Powers of ten up to 10^22 are exact, so one division rounds 0.1 correctly.
    let power = libm::pow(10.0, exponent.abs().into());
    if exponent < 0 { digits as f64 / power } else { digits as f64 * power }
}

impl Graph {
    /// Appends to `values` those of the nodes that it does not have yet.
    pub fn evaluate(&self, values: &mut Vec<f64>, input: &dyn Fn(Input) -> f64) {
        for node in self.nodes_from(values.len()) {
            values.push(match self.op(node) {
                Op::Decimal(digits, exponent) => decimal(digits, exponent),
                Op::Pi => PI,
                Op::Input(which) => input(which),
                Op::Unary(function, a) => unary(function, values[a.index()]),
                Op::Binary(operation, a, b) => {
                    binary(operation, values[a.index()], values[b.index()], f64::NAN)
                }
            });
        }
    }
}

/// The commonest operations stand apart, so that each takes one jump.
#[derive(Clone, Copy)]
enum Step {
    Add,
    Sub,
    Mul,
    Neg,
    Unary(Unary),
    Binary(Binary),
}

/// The steps that bring some nodes up to date after some inputs have changed.
#[derive(Clone, Default)]
pub struct Tape(Vec<(Step, [Node; 3])>);

impl Tape {
    /// The tape for `roots`, when inputs of the `changing` kinds change.
    pub fn new(graph: &Graph, roots: &[Node], changing: Kinds) -> Self {
        Self::over(graph, &mut graph.below(roots, &|node| graph.uses(node, changing)).into_iter())
    }

    /// The tape for the whole graph.
    pub fn whole(graph: &Graph, changing: Kinds) -> Self {
        Self::over(graph, &mut graph.nodes().filter(|&node| graph.uses(node, changing)))
    }

    fn over(graph: &Graph, nodes: &mut dyn Iterator<Item = Node>) -> Self {
        let mut steps = Vec::new();
        for node in nodes {
            steps.push(match graph.op(node) {
                Op::Unary(Unary::Neg, a) => (Step::Neg, [node, a, a]),
                Op::Unary(function, a) => (Step::Unary(function), [node, a, a]),
                Op::Binary(Binary::Add, a, b) => (Step::Add, [node, a, b]),
                Op::Binary(Binary::Sub, a, b) => (Step::Sub, [node, a, b]),
                Op::Binary(Binary::Mul, a, b) => (Step::Mul, [node, a, b]),
                Op::Binary(operation, a, b) => (Step::Binary(operation), [node, a, b]),
                _ => continue,
            });
        }
        Self(steps)
    }

    /// Updates `values`, in which the inputs have been set.
    pub fn run(&self, values: &mut [f64]) {
        for &(step, [node, a, b]) in &self.0 {
            let (a, b) = (values[a.index()], values[b.index()]);
            let own = &mut values[node.index()];
            *own = match step {
                Step::Add => flush(a + b, a),
                Step::Sub => flush(a - b, a),
                Step::Mul => a * b,
                Step::Neg => 0.0 - a,
                Step::Unary(function) => unary(function, a),
                Step::Binary(operation) => binary(operation, a, b, *own),
            };
        }
    }
}
