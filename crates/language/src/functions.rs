//! The functions of the language.

use vw_core::expr::{Input, Kinds, Slot, Unary};

use crate::Dimension;
use crate::cursor::Cursor;
use crate::error::{Mistake, Result, Span};
use crate::reader::Reader;
use crate::value::{Measure, Origin, Size, Value};

pub(crate) const FUNCTIONS: [&str; 24] = [
    "sin", "cos", "tan", "cot", "sec", "csc", "tg", "ctg", "asin", "acos", "atan", "arcsin", "arccos",
    "arctan", "sqrt", "exp", "ln", "polar", "unit", "perp", "len", "arg", "rate", "turn",
];

const PURE: Measure = Measure::Known(Dimension::NONE);

impl Reader<'_> {
    /// The cursor is at the opening bracket.
    pub fn call(&mut self, function: &'static str, name: Span, cursor: &mut Cursor) -> Result<Value> {
        if matches!(function, "rate" | "turn") && !self.context.constraint {
            return Err(name.error(Mistake::ConstraintOnly, &[function]));
        }
        cursor.sign('(')?;
        let value = if function == "turn" {
            let turn = self.graph.input(Input::Place(Slot::Turn(self.wheel(cursor)?)));
            Value::scalar(turn.node, PURE, Origin::Angle, name)
        } else {
            let argument = self.expression(cursor)?;
            if function == "polar" { self.polar(argument, cursor)? } else { self.apply(function, argument)? }
        };
        cursor.sign(')')?;
        Ok(Value { span: name.to(cursor.since(cursor.at - 1)), ..value })
    }

    fn polar(&mut self, radius: Value, cursor: &mut Cursor) -> Result<Value> {
        cursor.sign(',')?;
        let angle = self.expression(cursor)?;
        let nodes = (self.graph.term(self.angle(&angle)?).direction()
            * self.graph.term(self.scalar(&radius)?))
        .nodes();
        Ok(Value { nodes, size: Size::Flat, origin: Origin::Other, ..radius })
    }

    fn apply(&mut self, function: &str, argument: Value) -> Result<Value> {
        let graph = self.graph;
        let number = |term: vw_core::expr::Term, measure, origin| {
            Value::scalar(term.node, measure, origin, argument.span)
        };
        Ok(match function {
            "sin" | "cos" | "tan" | "tg" | "cot" | "ctg" | "sec" | "csc" => {
                let angle = graph.term(self.angle(&argument)?);
                let of = |function| angle.apply(function);
                let term = match function {
                    "sin" => of(Unary::Sin),
                    "cos" => of(Unary::Cos),
                    "tan" | "tg" => of(Unary::Tan),
                    "sec" => graph.int(1) / of(Unary::Cos),
                    "csc" => graph.int(1) / of(Unary::Sin),
                    _ => of(Unary::Cos) / of(Unary::Sin),
                };
                number(term, PURE, Origin::Other)
            }
            "sqrt" => {
                let origin = if matches!(argument.origin, Origin::Bare { named: false, .. }) {
                    argument.origin
                } else {
                    Origin::Other
                };
                let root = graph.term(self.scalar(&argument)?).apply(Unary::Sqrt);
                number(root, self.raise(argument.measure, 0.5, argument.span), origin)
            }
            "unit" => Value {
                nodes: graph.vector(self.vector(&argument)?).unit().nodes(),
                measure: PURE,
                ..argument
            },
            "len" => number(graph.vector(self.vector(&argument)?).length(), argument.measure, Origin::Other),
            "perp" | "arg" if argument.size == Size::Space => {
                return Err(argument.span.error(Mistake::PlaneOnly, &[function]));
            }
            "perp" => Value { nodes: graph.vector(self.vector(&argument)?).perp().nodes(), ..argument },
            "arg" => number(graph.vector(self.vector(&argument)?).arg(), PURE, Origin::Angle),
            "rate" if argument.nodes.iter().any(|&node| graph.uses(node, Kinds::RATE)) => {
                return Err(argument.span.error(Mistake::NonlinearRates, &[]));
            }
            "rate" if argument.nodes.iter().any(|&node| graph.uses(node, Kinds::COORD)) => {
                return Err(argument.span.error(Mistake::ConstraintWithoutPoints, &[]));
            }
            "rate" => {
                let measure = self.inference.product(argument.measure, Measure::Known(Dimension::TIME), -1);
                Value {
                    nodes: argument.nodes.map(|node| graph.rate(node)),
                    measure,
                    origin: Origin::Other,
                    ..argument
                }
            }
            _ => {
                let (function, origin) = match function {
                    "asin" | "arcsin" => (Unary::Asin, Origin::Angle),
                    "acos" | "arccos" => (Unary::Acos, Origin::Angle),
                    "atan" | "arctan" => (Unary::Atan, Origin::Angle),
                    "exp" => (Unary::Exp, Origin::Other),
                    _ => (Unary::Ln, Origin::Other),
                };
                number(graph.term(self.quantity(&argument, Dimension::NONE)?).apply(function), PURE, origin)
            }
        })
    }
}
