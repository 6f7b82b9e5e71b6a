//! The phrases that statements share: a point, a direction, a sense, a size.

use alloc::string::String;

use vw_core::expr::{Node, Triple, Vector};
use vw_core::system::Sense;

use crate::cursor::Cursor;
use crate::error::{Mistake, Result};
use crate::reader::{Reader, limit};
use crate::scope::Role;
use crate::{Dimension, MAX_PARTS, Statement};

const DIRECTIONS: [&str; 8] = ["up", "down", "left", "right", "horizontal", "vertical", "angle", "along"];
const SENSES: [&str; 2] = ["ccw", "cw"];

pub(super) fn sense(cursor: &mut Cursor) -> Result<Sense> {
    Ok(if cursor.choice(&SENSES)? == "ccw" { Sense::Ccw } else { Sense::Cw })
}

pub(super) fn is_sense(cursor: &Cursor) -> bool {
    SENSES.iter().any(|sense| cursor.is(sense))
}

impl<'g> Reader<'g> {
    pub(super) fn up(&self) -> Vector<'g> {
        self.graph.ints(if self.system.space { [0, 0, 1] } else { [0, 1, 0] })
    }

    pub fn point(&mut self, cursor: &mut Cursor) -> Result<usize> {
        let word = cursor.name()?;
        match self.scope.get(word).map(|binding| binding.role) {
            Some(Role::Point(point)) => {
                self.context.brief.extend([" ", &self.model.points[point].name]);
                Ok(point)
            }
            Some(_) => Err(word.span.error(Mistake::NotPoint, &[word.text])),
            None if DIRECTIONS.iter().chain(&SENSES).any(|keyword| word.text == *keyword) => {
                Err(word.span.error(Mistake::ExpectedName, &[cursor.form]))
            }
            None => Err(match self.scope.missing(word, &mut core::iter::empty()) {
                error if error.mistake == Mistake::Undeclared => {
                    word.span.error(Mistake::NotPoint, &[word.text])
                }
                error => error,
            }),
        }
    }

    pub(super) fn is_point(&self, cursor: &Cursor, ahead: usize) -> bool {
        let binding = cursor.word(ahead).and_then(|word| self.scope.get(word));
        binding.is_some_and(|binding| matches!(binding.role, Role::Point(_)))
    }

    /// A point that is none of the `others`.
    pub(super) fn new_point(&mut self, cursor: &mut Cursor, others: &[usize]) -> Result<usize> {
        cursor.eat_sign(',');
        let (span, point) = (cursor.here(), self.point(cursor)?);
        if others.contains(&point) {
            Err(span.error(Mistake::RepeatedPoint, &[&self.model.points[point].name]))
        } else {
            Ok(point)
        }
    }

    pub(super) fn two_points(&mut self, cursor: &mut Cursor) -> Result<[usize; 2]> {
        let first = self.point(cursor)?;
        Ok([first, self.new_point(cursor, &[first])?])
    }

    pub(super) fn names(&self, points: &[usize]) -> String {
        points
            .iter()
            .map(|&point| &self.model.points[point].name[..])
            .collect::<alloc::vec::Vec<_>>()
            .join(" ")
    }

    /// A unit vector.
    pub(super) fn direction(&mut self, cursor: &mut Cursor) -> Result<Triple> {
        let (graph, span) = (self.graph, cursor.here());
        let up = self.up();
        let direction = match cursor.choice(&DIRECTIONS)? {
            "up" | "vertical" => up,
            "down" => -up,
            "right" | "horizontal" => graph.ints([1, 0, 0]),
            "left" => -graph.ints([1, 0, 0]),
            "angle" => {
                self.plane_only("angle", span)?;
                let angle = self.expression(cursor)?;
                graph.term(self.angle(&angle)?).direction()
            }
            _ => {
                let vector = self.expression(cursor)?;
                graph.vector(self.model_vector(&vector)?).unit()
            }
        };
        self.known(&direction.nodes(), span.to(cursor.since(cursor.at - 1)))?;
        Ok(direction.nodes())
    }

    /// A size of a load, which may have unknowns. Its text is kept for the figure's labels.
    pub(super) fn magnitude(&mut self, cursor: &mut Cursor, dimension: Dimension) -> Result<Node> {
        let start = cursor.at;
        let value = self.expression(cursor)?;
        self.context.sizes.push(cursor.text(value.span));
        // `100 N` with a name N may well have the right dimension, and still not be what was meant.
        if let Some((span, unit)) = self.context.hidden.filter(|_| cursor.at - start == 2) {
            self.report(span.error(Mistake::HiddenUnit, &[unit]));
        }
        let node = self.quantity(&value, dimension);
        self.context.hidden = None;
        node
    }

    /// A size that has to be known.
    pub(super) fn size(&mut self, cursor: &mut Cursor, dimension: Dimension) -> Result<Node> {
        let (start, node) = (cursor.at, self.magnitude(cursor, dimension)?);
        self.known(&[node], cursor.since(start)).map(|()| node)
    }

    /// The record of the statement just read, which is one more after `count` of its sort.
    pub(super) fn record(&mut self, cursor: &Cursor, count: usize) -> Result<Statement> {
        let span = cursor.since(0);
        cursor.end()?;
        limit(count, MAX_PARTS, cursor.statement(), span)?;
        let (brief, sizes) =
            (core::mem::take(&mut self.context.brief), core::mem::take(&mut self.context.sizes));
        Ok(Statement { span, text: cursor.text(span), brief, sizes })
    }
}
