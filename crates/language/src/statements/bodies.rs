//! `rod`, `beam`, `plate` and `wheel`, and finding the body that a statement names.

use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::system::{Arm, Body, Shape};

use crate::cursor::Cursor;
use crate::error::{Mistake, Result};
use crate::reader::{Reader, limit};
use crate::{Dimension, MAX_POINTS};

/// How the bodies are connected.
#[derive(Default)]
pub(crate) struct Shapes {
    /// The bodies through each point.
    through: Vec<Vec<usize>>,
    /// For each body, the first of those that it is welded to.
    frames: Vec<usize>,
    /// The points of all the bodies, counted once for each.
    members: usize,
}

impl Shapes {
    pub fn through(&self, point: usize) -> &[usize] {
        self.through.get(point).map_or(&[], Vec::as_slice)
    }

    pub fn weld(&mut self, bodies: &[usize]) {
        let joined: Vec<usize> = bodies.iter().map(|&body| self.frames[body]).gather();
        self.frames.iter_mut().filter(|frame| joined.contains(frame)).for_each(|frame| *frame = joined[0]);
    }

    pub fn are_welded(&self, a: usize, b: usize) -> bool {
        self.frames[a] == self.frames[b]
    }
}

impl Reader<'_> {
    pub(super) fn body_statement(&mut self, keyword: &str, cursor: &mut Cursor) -> Result<()> {
        let mut points = alloc::vec![self.point(cursor)?];
        let shape = if keyword == "wheel" {
            if self.wheel_at(points[0]).is_some() {
                return Err(cursor.since(1).error(Mistake::SecondWheel, &[&self.names(&points)]));
            }
            cursor.keyword("radius")?;
            let radius = self.size(cursor, Dimension::LENGTH)?;
            if cursor.eat("with") {
                let brief = self.context.brief.len();
                self.more_points(cursor, &mut points, 2)?;
                self.context.brief.truncate(brief);
            }
            Shape::Wheel { radius }
        } else {
            self.more_points(cursor, &mut points, if keyword == "plate" { 3 } else { 2 })?;
            match keyword {
                "rod" if cursor.eat("length") => {
                    Shape::Rod { length: Some(self.size(cursor, Dimension::LENGTH)?) }
                }
                "rod" => Shape::Rod { length: None },
                "beam" => Shape::Beam,
                _ => Shape::Plate,
            }
        };
        let index = self.system.bodies.len();
        let statement = self.record(cursor, index)?;
        self.model.bodies.push(statement);
        self.shapes.through.resize(self.system.points.len(), Vec::new());
        points.iter().for_each(|&point| self.shapes.through[point].push(index));
        self.shapes.frames.push(index);
        self.system.bodies.push(Body { points, shape });
        Ok(())
    }

    fn more_points(&mut self, cursor: &mut Cursor, points: &mut Vec<usize>, least: usize) -> Result<()> {
        while points.len() < least
            || cursor.is_sign(0, ',')
            || (cursor.word(0).is_some() && !cursor.is("length"))
        {
            // Each point of each body has equations, so a point shared by many counts many times.
            limit(self.shapes.members, 6 * MAX_POINTS, cursor.statement(), cursor.here())?;
            self.shapes.members += 1;
            points.push(self.new_point(cursor, points)?);
        }
        Ok(())
    }

    pub(super) fn wheel_at(&self, centre: usize) -> Option<usize> {
        let is_wheel = |body: &Body| matches!(body.shape, Shape::Wheel { .. }) && body.points[0] == centre;
        self.shapes.through(centre).iter().copied().find(|&body| is_wheel(&self.system.bodies[body]))
    }

    /// A wheel, named by its centre.
    pub fn wheel(&mut self, cursor: &mut Cursor) -> Result<usize> {
        let (span, centre) = (cursor.here(), self.point(cursor)?);
        self.wheel_at(centre).ok_or_else(|| span.error(Mistake::NotWheel, &[&self.names(&[centre])]))
    }

    /// The bodies through both points, the one with the fewest points first.
    pub(super) fn bodies_through(&self, [a, b]: [usize; 2]) -> Vec<usize> {
        let mut bodies: Vec<usize> = self.shapes.through(a).to_vec();
        bodies.retain(|body| self.shapes.through(b).contains(body));
        if let Some(least) =
            (0..bodies.len()).min_by_key(|&index| self.system.bodies[bodies[index]].points.len())
        {
            bodies.swap(0, least);
        }
        bodies
    }

    /// `wheel O`, or two points of a body. If they lie on different members of a welded frame, the
    /// member is the one through `at`, or else through the first.
    pub(super) fn body(&mut self, cursor: &mut Cursor, at: Option<usize>) -> Result<Arm> {
        if cursor.eat("wheel") {
            return Ok(Arm { body: self.wheel(cursor)?, line: None });
        }
        let (start, line) = (cursor.at, self.two_points(cursor)?);
        let (span, names) = (cursor.since(start), self.names(&line));
        // Bodies that share two points move as one, so any of them will do.
        let mut bodies = self.bodies_through(line);
        if bodies.is_empty() {
            let reaches = |body: usize, point| {
                self.shapes.through(point).iter().any(|&other| self.shapes.are_welded(body, other))
            };
            bodies = self.shapes.through(at.unwrap_or(line[0])).to_vec();
            bodies.retain(|&body| line.iter().all(|&point| reaches(body, point)));
        }
        let holds = |&&body: &&usize| at.is_none_or(|at| self.shapes.through(at).contains(&body));
        let body = *bodies
            .iter()
            .find(holds)
            .or(bodies.first())
            .ok_or_else(|| span.error(Mistake::NoBody, &[&names]))?;
        Ok(Arm { body, line: Some(line) })
    }

    /// The one body, or welded frame, through a point just read. `instead` shows how to choose among several.
    pub(super) fn body_at(&self, point: usize, cursor: &Cursor, instead: &str) -> Result<usize> {
        let (span, name) = (cursor.since(cursor.at - 1), self.names(&[point]));
        match *self.shapes.through(point) {
            [] => Err(span.error(Mistake::NoBody, &[&name])),
            [first, ref others @ ..] if others.iter().all(|&other| self.shapes.are_welded(first, other)) => {
                Ok(first)
            }
            _ => Err(span.error(Mistake::SeveralBodies, &[&name, instead])),
        }
    }
}
