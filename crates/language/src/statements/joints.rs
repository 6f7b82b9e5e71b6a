//! The constraints.

use alloc::vec::Vec;

use vw_core::expr::{Binary, Kinds, Node};
use vw_core::system::{Joint, Shape, Stop};

use super::phrases::{is_sense, sense};
use crate::Dimension;
use crate::cursor::Cursor;
use crate::error::{Mistake, Result};
use crate::reader::Reader;
use crate::value::Origin;

impl Reader<'_> {
    pub(super) fn joint(&mut self, keyword: &str, cursor: &mut Cursor) -> Result<()> {
        let graph = self.graph;
        let rough = (0..cursor.rest().len())
            .filter_map(|ahead| cursor.word(ahead))
            .find(|word| word.text == "friction");
        if let Some(word) = rough.filter(|_| !matches!(keyword, "slider" | "sleeve" | "constraint")) {
            return Err(word.span.error(Mistake::Smooth, &[keyword]));
        }
        let joint = match keyword {
            "pin" => Joint::Pin { point: self.point(cursor)? },
            "roller" | "slider" => {
                let (point, roller) = (self.point(cursor)?, keyword == "roller");
                let plain = roller && cursor.peek(0).is_none();
                let direction = if plain { graph.ints([1, 0, 0]).nodes() } else { self.direction(cursor)? };
                Joint::Track {
                    point,
                    direction,
                    roller,
                    friction: if roller { None } else { self.friction(cursor)? },
                }
            }
            "clamp" if cursor.eat("wheel") => {
                let body = self.wheel(cursor)?;
                Joint::Clamp { point: self.system.bodies[body].points[0], body }
            }
            "clamp" => {
                let point = self.point(cursor)?;
                let name = self.names(&[point]);
                let instead =
                    [if self.wheel_at(point).is_some() { "clamp wheel " } else { "weld " }, &name].concat();
                Joint::Clamp { point, body: self.body_at(point, cursor, &instead)? }
            }
            "guide" => {
                let arm = self.body(cursor, None)?;
                let points =
                    arm.line.ok_or_else(|| cursor.since(1).error(Mistake::ExpectedName, &[cursor.form]))?;
                let own = || (graph.place(points[1], 2) - graph.place(points[0], 2)).unit().nodes();
                let direction = if cursor.peek(0).is_none() { own() } else { self.direction(cursor)? };
                Joint::Guide { body: arm.body, points, direction }
            }
            "sleeve" => {
                let point = self.point(cursor)?;
                cursor.keyword("on")?;
                let brief = self.context.brief.len();
                let first = self.new_point(cursor, &[point])?;
                let line = [first, self.new_point(cursor, &[point, first])?];
                self.context.brief.truncate(brief);
                let body = self.bodies_through(line).first().copied();
                Joint::Sleeve { point, line, body, friction: self.friction(cursor)? }
            }
            "weld" => {
                let point = self.point(cursor)?;
                let bodies = self.shapes.through(point).to_vec();
                if bodies.len() < 2 {
                    return Err(cursor.since(1).error(Mistake::NothingToWeld, &[&self.names(&[point])]));
                }
                self.shapes.weld(&bodies);
                Joint::Weld { point, bodies }
            }
            "cord" => Joint::Cord { path: self.path(cursor)? },
            "roll" => Joint::Roll { wheel: self.wheel(cursor)?, direction: self.direction(cursor)? },
            "mesh" => Joint::Mesh { wheels: [self.wheel(cursor)?, self.wheel(cursor)?] },
            _ => self.general(cursor)?,
        };
        let statement = self.record(cursor, self.system.joints.len())?;
        self.model.joints.push(statement);
        self.system.joints.push(joint);
        Ok(())
    }

    fn friction(&mut self, cursor: &mut Cursor) -> Result<Option<Node>> {
        if !cursor.eat("friction") {
            return Ok(None);
        }
        self.plane_only("friction", cursor.since(cursor.at - 1))?;
        self.size(cursor, Dimension::NONE).map(Some)
    }

    fn path(&mut self, cursor: &mut Cursor) -> Result<Vec<Stop>> {
        let start = self.point(cursor)?;
        let mut path = alloc::vec![Stop::Point(start)];
        while is_sense(cursor) {
            let (sense, wheel) = (sense(cursor)?, self.wheel(cursor)?);
            let radius = match self.system.bodies[wheel].shape {
                Shape::Wheel { radius } if !cursor.eat("radius") => radius,
                _ => self.size(cursor, Dimension::LENGTH)?,
            };
            path.push(Stop::Wheel { wheel, sense, radius });
        }
        // With no end, it is wound on its last wheel.
        if cursor.eat("to") || cursor.peek(0).is_some() || path.len() == 1 {
            let others = if path.len() == 1 { &[start][..] } else { &[] };
            path.push(Stop::Point(self.new_point(cursor, others)?));
        }
        Ok(path)
    }

    fn general(&mut self, cursor: &mut Cursor) -> Result<Joint> {
        self.context.constraint = true;
        let left = self.expression(cursor)?;
        let relation = ['=', '≤', '≥'].into_iter().find(|&sign| cursor.eat_sign(sign));
        let relation = relation.ok_or_else(|| cursor.expected(&["=", "<=", ">="]))?;
        let right = self.expression(cursor)?;
        let (graph, span) = (self.graph, left.span.to(right.span));
        self.scalar(&left)?;
        // `arg(A) = 30` is as doubtful as `sin(30)`.
        if let (Origin::Angle, Origin::Bare { at, .. }) | (Origin::Bare { at, .. }, Origin::Angle) =
            (left.origin, right.origin)
        {
            return Err(at.error(Mistake::BareAngle, &[]));
        }
        let difference = graph.term(self.add(left, right, Binary::Sub)?.nodes[0]);
        let excess = if relation == '≥' { -difference } else { difference }.node;
        self.known(&[excess], span)?;
        if graph.uses(excess, Kinds::COORD) || !graph.uses(excess, Kinds::PLACE | Kinds::RATE) {
            return Err(span.error(Mistake::ConstraintWithoutPoints, &[]));
        }
        if graph
            .pull_back(&[(excess, Node::ONE)], Kinds::RATE)
            .iter()
            .any(|slope| graph.uses(slope.1, Kinds::RATE))
        {
            return Err(span.error(Mistake::NonlinearRates, &[]));
        }
        self.context.brief = cursor.text(span);
        Ok(Joint::General { excess, one_sided: relation != '=' })
    }
}
