//! A general constraint, printed as its author built it.

use alloc::vec;

use vw_algebra::Function;
use vw_core::expr::{Binary, Input, Kinds, Node, Op, Slot, Unary};
use vw_language::Dimension;

use crate::notation::{Letter, Math};
use crate::steps::AXES;
use crate::steps::setting::Setting;

/// The most operations that are printed, since a graph may unfold into a far larger tree.
const MAX_OPERATIONS: usize = 200;

impl Setting<'_> {
    pub(super) fn general(&self, excess: Node, one_sided: bool) -> Math {
        let (left, right) = match self.sheet.mechanism.graph().op(excess) {
            Op::Binary(Binary::Sub, left, right) => (left, right),
            _ => (excess, Node::ZERO),
        };
        let mut budget = MAX_OPERATIONS;
        let sign = if one_sided { '≤' } else { '=' };
        match (self.structure(left, &mut budget), self.structure(right, &mut budget)) {
            (Some(constant), Some(right)) if one_sided && !self.moves(left) => right.then('≥', constant),
            (Some(left), Some(right)) => left.then(sign, right),
            _ => Math::name("f", 0.0).then(sign, Math::whole(0)),
        }
    }

    fn moves(&self, node: Node) -> bool {
        self.sheet.mechanism.graph().uses(node, Kinds::PLACE | Kinds::RATE | Kinds::TIME)
    }

    fn structure(&self, node: Node, budget: &mut usize) -> Option<Math> {
        let sheet = self.sheet;
        *budget = budget.checked_sub(1)?;
        if !self.moves(node) {
            return Some(sheet.show(sheet.node(node, Dimension::NONE)));
        }
        // The model's equation is in SI.
        let metres = |name: Math| Math::number(sheet.factor(Dimension::LENGTH)).times(name);
        let centre = |wheel: usize| vec![sheet.letter(sheet.system.bodies[wheel].points[0])];
        let name = |letter: Letter| Math::letter(letter, sheet.state.value(node));
        Some(match sheet.mechanism.graph().op(node) {
            Op::Input(Input::Place(Slot::Axis(point, axis))) => metres(sheet.coordinate(point, axis.into())),
            Op::Input(Input::Place(Slot::Turn(wheel))) => name(Letter::indexed("θ", centre(wheel))),
            Op::Input(Input::Rate(Slot::Axis(point, axis))) => metres(name(Letter::indexed(
                "v",
                vec![sheet.letter(point), Letter::named(AXES[usize::from(axis)])],
            ))),
            Op::Input(Input::Rate(Slot::Turn(wheel))) => name(Letter::indexed("ω", centre(wheel))),
            Op::Input(_) | Op::Decimal(..) | Op::Pi => name(Letter::named("t")),
            Op::Unary(operation, inner) => {
                let inner = self.structure(inner, budget)?;
                let function = match operation {
                    Unary::Neg => return Some(inner.signed(true)),
                    Unary::Sqrt => return Some(inner.root()),
                    Unary::Sign => return None,
                    Unary::Sin => Function::Sin,
                    Unary::Cos => Function::Cos,
                    Unary::Tan => Function::Tan,
                    Unary::Asin => Function::Asin,
                    Unary::Acos => Function::Acos,
                    Unary::Atan => Function::Atan,
                    Unary::Exp => Function::Exp,
                    Unary::Ln => Function::Ln,
                };
                Math::call(function, inner)
            }
            Op::Binary(operation, first, second) => {
                let (a, b) = (self.structure(first, budget)?, self.structure(second, budget)?);
                match operation {
                    Binary::Add => Math::sum(vec![a, b]),
                    Binary::Sub => a.minus(b),
                    Binary::Mul if first == second => a.squared(),
                    Binary::Mul => a.times(b),
                    Binary::Div => a.over(b),
                    Binary::Pow => a.power(b),
                    Binary::Arg => Math::letter(Letter::upright("arg"), 1.0)
                        .times(Math::sum(vec![a, Math::name("i", 0.0).times(b)]))
                        .worth(sheet.state.value(node)),
                }
            }
        })
    }
}
