//! Reads the core's nodes as exact expressions.

use vw_algebra::Expr;
use vw_core::Gather;
use vw_core::equations::Covector;
use vw_core::expr::{Binary, Input, Node, Op, Unary};

use super::Exact;
use super::elimination::Row;

impl Exact {
    /// Any node of the mechanism's graph, in this pose. Gaps, rates and the time are zero.
    pub fn lower(&self, root: Node) -> Expr {
        let graph = self.mechanism.graph();
        self.lowered.borrow_mut().resize(graph.size(), None);
        let known = |node: Node| self.lowered.borrow()[node.index()];
        if known(root).is_none() && self.algebra.work_left() > 0 {
            for node in graph.below(&[root], &|node| known(node).is_none()) {
                let expr = self.apply_op(node, &|operand| known(operand).into());
                // What failed for want of work may be asked for again with more.
                self.lowered.borrow_mut()[node.index()] = (self.algebra.work_left() > 0).then_some(expr);
            }
        }
        known(root).into()
    }

    /// The entries of a covector that are not zero.
    pub(super) fn lower_row(&self, covector: &Covector) -> Row {
        let entries = covector.iter().map(|&(column, node)| (column, self.lower(node)));
        entries.filter(|entry| !entry.1.is_zero()).gather()
    }

    fn apply_op(&self, node: Node, operand: &dyn Fn(Node) -> Expr) -> Expr {
        let algebra = &self.algebra;
        match self.mechanism.graph().op(node) {
            Op::Decimal(digits, exponent) => algebra.decimal(digits.into(), exponent),
            Op::Pi => algebra.pi(),
            Op::Input(Input::Given(given)) => algebra.symbol(self.given(given)),
            Op::Input(Input::Coord(coord)) => algebra.symbol(self.coord(coord)),
            Op::Input(Input::Unknown(unknown)) => algebra.symbol(self.unknown(unknown)),
            Op::Input(Input::Start(coord)) => self.start(coord).into(),
            Op::Input(Input::Place(slot)) => self.place(self.mechanism.layout().column(slot)),
            Op::Input(Input::Near(slot)) => self.in_figure(self.place(self.mechanism.layout().column(slot))),
            Op::Input(Input::Rate(_) | Input::Time | Input::Gap(_)) => Expr::ZERO,
            Op::Unary(function, x) => {
                let x = operand(x);
                match function {
                    Unary::Neg => algebra.neg(x),
                    Unary::Sqrt => algebra.sqrt(x),
                    Unary::Sin => algebra.sin(x),
                    Unary::Cos => algebra.cos(x),
                    Unary::Tan => algebra.tan(x),
                    Unary::Asin => algebra.asin(x),
                    Unary::Acos => algebra.acos(x),
                    Unary::Atan => algebra.atan(x),
                    Unary::Exp => algebra.exp(x),
                    Unary::Ln => algebra.ln(x),
                    Unary::Sign => x
                        .defined()
                        .map(|x| algebra.integer(if algebra.value(x) < 0.0 { -1 } else { 1 }))
                        .into(),
                }
            }
            Op::Binary(operation, a, b) => {
                let (a, b) = (operand(a), operand(b));
                match operation {
                    Binary::Add => algebra.add(a, b),
                    Binary::Sub => algebra.sub(a, b),
                    Binary::Mul => algebra.mul(a, b),
                    Binary::Div => algebra.div(a, b),
                    Binary::Pow => algebra.pow(a, b),
                    Binary::Arg => {
                        let principal = || libm::atan2(algebra.value(b) + 0.0, algebra.value(a));
                        algebra.arg(a, b, self.values.get(node.index()).copied().unwrap_or_else(principal))
                    }
                }
            }
        }
    }
}
