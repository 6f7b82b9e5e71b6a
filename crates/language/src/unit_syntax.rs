//! Units within an expression, and telling them from names and from the start of a range.

use alloc::vec::Vec;

use vw_core::expr::{Binary, Node};

use crate::cursor::{Cursor, Word};
use crate::error::{Mistake, Result};
use crate::lexer::Kind;
use crate::reader::Reader;
use crate::scope::Role;
use crate::units::{self, Definition};
use crate::value::{Measure, Origin, Value};
use crate::{Dimension, Unit};

impl Reader<'_> {
    /// Whether the word `ahead` is a unit, given whether it comes straight after a number.
    pub fn is_unit(&mut self, cursor: &Cursor, ahead: usize, after_number: bool) -> bool {
        let Some((word, (unit, ..))) = cursor.word(ahead).and_then(|word| Some((word, definition(word)?)))
        else {
            return false;
        };
        if unit == "in" && self.context.before_range {
            let opens_value = cursor.peek(ahead + 1).is_some_and(|token| match &token.kind {
                Kind::Word(text, _) => !text.eq_ignore_ascii_case("in"),
                Kind::Sign(sign) => matches!(sign, '(' | '-' | '+'),
                _ => true,
            });
            let rest = &cursor.rest()[ahead + 1..];
            let range_later = rest.iter().position(|token| token.kind == Kind::Sign('…'));
            return !(opens_value && range_later.is_some());
        }
        match self.scope.get(word).map(|binding| binding.role) {
            None => true,
            Some(_) if word.text != unit => false,
            // A point is meant only where a vector could be.
            Some(Role::Point(_)) => {
                let places = cursor.statement() == "point" || self.context.constraint;
                after_number && !cursor.is_sign(ahead + 1, '.') && (!places || unit != "N")
            }
            Some(_) if after_number && !self.context.declaring => {
                self.context.hidden = Some((word.span, unit));
                false
            }
            Some(_) => {
                // As in `let W = 2 m g`.
                if after_number && cursor.word(ahead + 1).is_some_and(|next| self.scope.get(next).is_some()) {
                    self.report(word.span.error(Mistake::HiddenName, &[unit]));
                }
                after_number
            }
        }
    }

    pub fn unit(&mut self, cursor: &mut Cursor) -> Result<Value> {
        let (graph, start) = (self.graph, cursor.at);
        let (mut size, mut dimension) = (graph.int(1), Dimension::NONE);
        let mut factors: Vec<(Definition, i32)> = Vec::new();
        let mut sign = 1;
        while let Some(unit) = cursor.word(0).and_then(definition) {
            cursor.at += 1;
            let power = sign * unit_power(cursor);
            let own = if unit.1 == 0 { graph.pi() / graph.int(180) } else { graph.decimal(unit.1, unit.2) };
            let own = if own.node == Node::ONE {
                own
            } else {
                own.combine(Binary::Pow, graph.int(power.abs().into()))
            };
            size = if power < 0 { size / own } else { size * own };
            dimension = dimension.times(unit.3, power);
            factors.push((unit, 12 * power));

            let Some(next) = cursor.word(1).filter(|&next| definition(next).is_some()) else { break };
            // With spaces, as in `kN / m`, it is still a unit unless the word is also a name.
            let joined = cursor.rest()[..2].iter().all(|token| token.joined) && !cursor.is_sign(2, '.');
            let free = self.scope.get(next).is_none();
            // `kN.m` and `lb-ft` can mean nothing else.
            let linked = joined && free && (cursor.is_sign(0, '.') || cursor.is_sign(0, '-'));
            if !(linked || ((joined || free) && (cursor.is_sign(0, '*') || cursor.is_sign(0, '/')))) {
                break;
            }
            sign = if cursor.is_sign(0, '/') { -1 } else { 1 };
            cursor.at += 1;
        }
        self.model.units.note(&factors, dimension);
        self.context.unit = Some((Unit::product(&factors), factors.len()));
        let origin =
            if matches!(factors[..], [((.., Dimension::NONE), 12)]) { Origin::Angle } else { Origin::Other };
        Ok(Value::scalar(size.node, Measure::Known(dimension), origin, cursor.since(start)))
    }
}

/// Units of more than one letter may be capitalised, as `KN` often is: nothing else is meant.
fn definition(word: Word) -> Option<Definition> {
    let folded = || units::words().find(|unit| unit.len() > 1 && unit.eq_ignore_ascii_case(word.text));
    units::definition(word.text).or_else(|| units::definition(folded()?))
}

/// The `^2` or `^-1` after a unit, or 1.
fn unit_power(cursor: &mut Cursor) -> i32 {
    let minus = usize::from(cursor.is_sign(1, '-'));
    match cursor.peek(1 + minus).map(|token| &token.kind) {
        Some(&Kind::Number(power @ -99..=99, 0)) if cursor.is_sign(0, '^') => {
            cursor.at += 2 + minus;
            if minus == 1 { -power as i32 } else { power as i32 }
        }
        _ => 1,
    }
}
