//! The loads and the masses.

use vw_core::system::{Arm, Load};

use super::phrases::sense;
use crate::Dimension;
use crate::cursor::Cursor;
use crate::error::{Mistake, Result};
use crate::reader::Reader;

impl Reader<'_> {
    pub(super) fn load(&mut self, keyword: &str, cursor: &mut Cursor) -> Result<()> {
        let load = match keyword {
            "force" => {
                let magnitude = self.magnitude(cursor, Dimension::FORCE)?;
                cursor.keyword("at")?;
                Load::Force { magnitude, point: self.point(cursor)?, direction: self.direction(cursor)? }
            }
            "couple" => {
                let magnitude = self.magnitude(cursor, Dimension::MOMENT)?;
                let (body, at) = if cursor.choice(&["on", "at"])? == "on" {
                    (self.body(cursor, None)?.body, None)
                } else {
                    let point = self.point(cursor)?;
                    (self.body_at(point, cursor, "couple M on A B")?, Some(point))
                };
                Load::Couple { magnitude, body, at, sense: sense(cursor)? }
            }
            "load" => {
                let first = self.magnitude(cursor, Dimension::FORCE_PER_LENGTH)?;
                let last = if cursor.eat_sign('…') {
                    self.magnitude(cursor, Dimension::FORCE_PER_LENGTH)?
                } else {
                    first
                };
                cursor.keyword("on")?;
                let (stretch, direction) = (self.two_points(cursor)?, self.direction(cursor)?);
                Load::Distributed {
                    intensity: [first, last],
                    stretch,
                    direction,
                    projected: cursor.eat("projected"),
                }
            }
            "weight" => {
                let magnitude = self.magnitude(cursor, Dimension::FORCE)?;
                if cursor.choice(&["on", "at"])? == "at" {
                    Load::Force { magnitude, point: self.point(cursor)?, direction: (-self.up()).nodes() }
                } else {
                    let Arm { body, line } = self.member(cursor)?;
                    Load::Weight {
                        magnitude,
                        body,
                        between: line.unwrap_or([self.system.bodies[body].points[0]; 2]),
                    }
                }
            }
            "spring" => {
                let ends = self.two_points(cursor)?;
                cursor.keyword("stiffness")?;
                let stiffness = self.magnitude(cursor, Dimension::FORCE_PER_LENGTH)?;
                cursor.keyword("rest")?;
                Load::Spring { ends, stiffness, rest: self.magnitude(cursor, Dimension::LENGTH)? }
            }
            "coil" => {
                let stiffness = self.magnitude(cursor, Dimension::MOMENT)?;
                cursor.keyword("on")?;
                let on = self.member(cursor)?;
                let against = if cursor.eat("against") { Some(self.member(cursor)?) } else { None };
                cursor.keyword("rest")?;
                let rest = self.expression(cursor)?;
                self.context.sizes.push(cursor.text(rest.span));
                Load::Coil { stiffness, on, against, rest: self.angle(&rest)? }
            }
            "mass" => {
                let mass = self.size(cursor, Dimension::MASS)?;
                cursor.keyword("at")?;
                Load::Mass { mass, point: self.point(cursor)? }
            }
            _ => {
                let inertia = self.size(cursor, Dimension::INERTIA)?;
                cursor.keyword("on")?;
                Load::Inertia { inertia, body: self.body(cursor, None)?.body }
            }
        };
        let statement = self.record(cursor, self.system.loads.len())?;
        self.model.loads.push(statement);
        self.system.loads.push(load);
        Ok(())
    }

    /// A body that itself has both the points named, and is not merely welded to one that has.
    fn member(&mut self, cursor: &mut Cursor) -> Result<Arm> {
        let (start, arm) = (cursor.at, self.body(cursor, None)?);
        match arm.line.filter(|&line| self.bodies_through(line).is_empty()) {
            Some(line) => Err(cursor.since(start).error(Mistake::NoBody, &[&self.names(&line)])),
            None => Ok(arm),
        }
    }
}
