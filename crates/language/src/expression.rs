//! Expressions.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/") signed | power }
//! signed  = { "+" | "-" } power
//! power   = atom [ "." axis ] [ "^" signed ]
//! atom    = NUMBER [ unit ] | NAME | FUNCTION "(" sum { "," sum } ")" | "(" sum { "," sum } ")"
//! unit    = UNIT [ "^" INTEGER ] { ("*" | "/") UNIT [ "^" INTEGER ] }
//! ```

use alloc::string::ToString;
use alloc::vec::Vec;

use vw_core::expr::{Binary, Input, Kinds, Node};

use crate::cursor::{Cursor, Word};
use crate::error::{Mistake, Result, Span};
use crate::functions::FUNCTIONS;
use crate::lexer::Kind;
use crate::reader::Reader;
use crate::units;
use crate::value::{Measure, Origin, Size, Value};
use crate::{Dimension, MAX_NESTING};

/// The words that can follow an expression, and so end it.
const ENDINGS: [&str; 24] = [
    "at",
    "on",
    "in",
    "to",
    "with",
    "radius",
    "length",
    "friction",
    "stiffness",
    "rest",
    "against",
    "per",
    "projected",
    "cw",
    "ccw",
    "up",
    "down",
    "left",
    "right",
    "horizontal",
    "vertical",
    "angle",
    "along",
    "wheel",
];

impl Reader<'_> {
    pub fn expression(&mut self, cursor: &mut Cursor) -> Result<Value> {
        let start = cursor.at;
        let mut sum = self.product(cursor)?;
        while let Some(sign) = ['+', '-'].into_iter().find(|&sign| cursor.eat_sign(sign)) {
            let other = self.product(cursor)?;
            sum = self.add(sum, other, if sign == '+' { Binary::Add } else { Binary::Sub })?;
        }
        Ok(Value { span: cursor.since(start), ..sum })
    }

    pub fn add(&mut self, a: Value, b: Value, operation: Binary) -> Result<Value> {
        let size = match (a.size, b.size) {
            (a, b) if a == b => a,
            (Size::Scalar, _) => return Err(b.span.error(Mistake::NeedScalar, &[])),
            (_, Size::Scalar) => return Err(b.span.error(Mistake::NeedVector, &[])),
            (Size::Flat, size) | (size, Size::Flat) => size,
            _ => return Err(b.span.error(Mistake::MixedSpace, &[])),
        };
        let component = |axis: usize| {
            self.graph.term(a.nodes[axis]).combine(operation, self.graph.term(b.nodes[axis])).node
        };
        let nodes = [0, 1, 2].map(component);
        Ok(Value {
            nodes,
            size,
            measure: self.agree(&b, &a),
            origin: a.origin.plus(b.origin),
            span: a.span.to(b.span),
        })
    }

    fn product(&mut self, cursor: &mut Cursor) -> Result<Value> {
        let mut product = self.signed(cursor, false)?;
        loop {
            let (divides, start) = (cursor.eat_sign('/'), cursor.at);
            let factor = if divides || cursor.eat_sign('*') {
                self.signed(cursor, false)?
            } else if !product.nodes.iter().any(|&node| self.graph.uses(node, Kinds::ANY))
                && self.is_unit(cursor, 0, false)
            {
                // As in `sqrt(3) m` and `5 N m`.
                self.unit(cursor)?
            } else if self.continues(cursor) {
                self.signed(cursor, false)?
            } else {
                return Ok(product);
            };
            let unit =
                cursor.last_word().filter(|_| divides && cursor.is_number(start) && cursor.at == start + 2);
            let origin = unit.and_then(|unit| self.fraction_of_unit(&product, &factor, unit));
            product = self.multiply(product, factor, divides)?;
            product.origin = origin.unwrap_or(product.origin);
        }
    }

    /// `1/2 m` divides by `2 m`, which is seldom meant. `pi/6 rad` is the same angle either way.
    fn fraction_of_unit(&mut self, top: &Value, bottom: &Value, unit: Word) -> Option<Origin> {
        match top.origin {
            Origin::Angle | Origin::Bare { named: false, .. } if unit.text == "rad" => Some(Origin::Angle),
            Origin::Bare { named: false, .. } => {
                self.report(top.span.to(bottom.span).error(Mistake::DividedUnit, &[unit.text]));
                (bottom.origin == Origin::Angle).then_some(top.origin)
            }
            _ => None,
        }
    }

    /// Whether a further factor stands here.
    fn continues(&self, cursor: &Cursor) -> bool {
        match cursor.word(0) {
            // `At` may be a name, but `at` ends the expression even if it is one too.
            Some(word) if self.scope.get(word).is_some() => !ENDINGS.contains(&word.text),
            Some(_) => !ENDINGS.iter().any(|ending| cursor.is(ending)),
            // Two numbers in a row are a slip, or thousands set apart: not a product.
            None => {
                cursor.is_sign(0, '(') || (cursor.is_number(cursor.at) && !cursor.is_number(cursor.at - 1))
            }
        }
    }

    fn multiply(&mut self, a: Value, b: Value, divides: bool) -> Result<Value> {
        let (vector, scalar) = if a.size == Size::Scalar && !divides { (b, a) } else { (a, b) };
        let (graph, factor) = (self.graph, self.graph.term(self.scalar(&scalar)?));
        let scaled = |node| match () {
            () if divides => graph.term(node) / factor,
            () if a.size == Size::Scalar => factor * graph.term(node),
            () => graph.term(node) * factor,
        };
        let count = if vector.size == Size::Scalar { 1 } else { 3 };
        Ok(Value {
            nodes: [0, 1, 2]
                .map(|axis| if axis < count { scaled(vector.nodes[axis]).node } else { Node::ZERO }),
            size: vector.size,
            measure: self.inference.product(a.measure, b.measure, if divides { -1 } else { 1 }),
            origin: a.origin.times(b.origin, divides),
            span: a.span.to(b.span),
        })
    }

    /// A number that is an `exponent` takes no unit.
    fn signed(&mut self, cursor: &mut Cursor, exponent: bool) -> Result<Value> {
        if self.context.depth > MAX_NESTING {
            return Err(cursor.here().error(Mistake::TooDeep, &[&MAX_NESTING.to_string()]));
        }
        let (start, mut negative) = (cursor.at, false);
        while let Some(sign) = ['+', '-'].into_iter().find(|&sign| cursor.eat_sign(sign)) {
            negative ^= sign == '-';
        }
        self.context.depth += 1;
        let mut value = self.atom(cursor, exponent)?;
        if cursor.eat_sign('.') {
            let axes = if value.size == Size::Plane { 2 } else { 3 };
            let axis = cursor.choice(&["x", "y", "z"][..axes])?;
            let node = self.vector(&value)?[usize::from(axis.as_bytes()[0] - b'x')];
            value = Value::scalar(node, value.measure, Origin::Other, value.span);
        }
        if cursor.eat_sign('^') {
            let power = self.signed(cursor, true)?;
            value = self.power(value, power)?;
        }
        self.context.depth -= 1;
        let nodes = if negative { (-self.graph.vector(value.nodes)).nodes() } else { value.nodes };
        Ok(Value { nodes, span: cursor.since(start), ..value })
    }

    fn power(&mut self, base: Value, exponent: Value) -> Result<Value> {
        let power = self.quantity(&exponent, Dimension::NONE)?;
        let node = self.graph.term(self.scalar(&base)?).combine(Binary::Pow, self.graph.term(power)).node;
        let constant =
            if self.graph.uses(power, Kinds::ANY) { f64::NAN } else { self.constant(power, exponent.span)? };
        let origin = if matches!(base.origin, Origin::Bare { named: false, .. }) {
            base.origin
        } else {
            Origin::Other
        };
        Ok(Value::scalar(node, self.raise(base.measure, constant, exponent.span), origin, base.span))
    }

    pub fn raise(&mut self, measure: Measure, power: f64, span: Span) -> Measure {
        match self.inference.resolve(measure) {
            Measure::Known(Dimension::NONE) => measure,
            Measure::Known(Dimension(powers)) => {
                let raised = powers.map(|own| f64::from(own) * power);
                if raised.iter().all(|&raised| (raised - libm::round(raised)).abs() < 1e-9) {
                    return Measure::Known(Dimension(raised.map(|raised| libm::round(raised) as i32)));
                }
                self.mismatches.push(*span.error(Mistake::Exponent, &[]));
                Measure::Any
            }
            _ => Measure::Any,
        }
    }

    fn atom(&mut self, cursor: &mut Cursor, exponent: bool) -> Result<Value> {
        let span = cursor.here();
        match cursor.peek(0).map(|token| &token.kind) {
            Some(&Kind::Number(digits, power)) => {
                cursor.at += 1;
                let node = self.graph.decimal(digits, power).node;
                let number = match digits {
                    0 => Value::scalar(node, Measure::Any, Origin::Zero, span),
                    _ => Value::scalar(
                        node,
                        Measure::Known(Dimension::NONE),
                        Origin::Bare { at: span, named: false },
                        span,
                    ),
                };
                if exponent || !self.is_unit(cursor, 0, true) {
                    return Ok(number);
                }
                let unit = self.unit(cursor)?;
                Ok(Value {
                    measure: unit.measure,
                    origin: unit.origin,
                    ..self.multiply(number, unit, false)?
                })
            }
            Some(Kind::Sign('(')) => {
                let items = self.arguments(cursor)?;
                self.tuple(&items, span.to(cursor.since(cursor.at - 1)))
            }
            _ => match cursor.word(0) {
                Some(word) if self.scope.get(word).is_some() || self.continues(cursor) => {
                    cursor.at += 1;
                    self.name(word, cursor)
                }
                _ => Err(span.error(Mistake::ExpectedValue, &[cursor.form])),
            },
        }
    }

    fn arguments(&mut self, cursor: &mut Cursor) -> Result<Vec<Value>> {
        cursor.sign('(')?;
        let mut items = alloc::vec![self.expression(cursor)?];
        while items.len() < 3 && cursor.eat_sign(',') {
            items.push(self.expression(cursor)?);
        }
        cursor.sign(')')?;
        Ok(items)
    }

    fn tuple(&mut self, items: &[Value], span: Span) -> Result<Value> {
        if let [only] = items {
            return Ok(Value { span, ..*only });
        }
        let size = if items.len() == 2 { Size::Plane } else { Size::Space };
        let mut vector = Value { size, ..items[0] };
        for (axis, item) in items.iter().enumerate() {
            vector.nodes[axis] = self.scalar(item)?;
            vector.measure = self.agree(item, &vector);
        }
        Ok(Value { span, origin: Origin::Other, ..vector })
    }

    fn name(&mut self, word: Word, cursor: &mut Cursor) -> Result<Value> {
        if let Some(binding) = self.scope.get(word) {
            return Ok(Value { span: word.span, ..binding.value });
        }
        if word.key.eq_ignore_ascii_case("pi") {
            return Ok(Value::scalar(
                self.graph.pi().node,
                Measure::Known(Dimension::NONE),
                Origin::Angle,
                word.span,
            ));
        }
        if word.key == "t" && self.context.constraint {
            let time = self.graph.input(Input::Time).node;
            return Ok(Value::scalar(time, Measure::Known(Dimension::TIME), Origin::Other, word.span));
        }
        match FUNCTIONS.into_iter().find(|function| word.text.eq_ignore_ascii_case(function)) {
            Some(function) if cursor.is_sign(0, '(') => self.call(function, word.span, cursor),
            Some(function) => Err(word.span.error(Mistake::NoBrackets, &[function])),
            None => {
                if let Some(product) = units::run_together(word.text)
                    .filter(|_| cursor.at > 1 && cursor.is_number(cursor.at - 2))
                {
                    return Err(word.span.error(Mistake::UndeclaredLike, &[word.text, &product]));
                }
                let units =
                    units::words().filter(|unit| *unit != word.key && (unit.len() > 1 || cursor.at > 1));
                Err(self.scope.missing(word, &mut FUNCTIONS.into_iter().chain(units)))
            }
        }
    }
}
