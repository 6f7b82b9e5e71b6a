//! Rigidity: 2n - 3 equations for n points in a plane.
//!
//! Two points keep their distance, and every other point is a fixed combination of them. That is
//! linear, and unlike more distances it stays independent when the points are in line.

use super::Condition;
use super::builder::Builder;
use crate::expr::{Node, Term, Vector};
use crate::system::Shape;
use crate::{Fault, Part};

impl<'g> Builder<'g> {
    /// The two points that span a body: its ends, unless those are close together.
    pub(super) fn base(&self, body: usize) -> [usize; 2] {
        if let Some(base) = self.bases[body].get() {
            return base;
        }
        let points = &self.system.bodies[body].points;
        let (first, last) = (points[0], points[points.len() - 1]);
        let square = |point| (self.position(point) - self.position(first)).norm_squared();
        let farthest = self.greatest(body, &square);
        let base = [first, if square(last) >= 0.01 * square(farthest) { last } else { farthest }];
        self.bases[body].set(Some(base));
        base
    }

    fn greatest(&self, body: usize, measure: &dyn Fn(usize) -> f64) -> usize {
        let points = &self.system.bodies[body].points;
        points
            .iter()
            .fold(points[0], |best, &point| if measure(point) > measure(best) { point } else { best })
    }

    fn span(&self, body: usize, from: usize, to: usize) -> Vector<'g> {
        self.frame(body, to) - self.frame(body, from)
    }

    fn distance_row(&self, body: usize, from: usize, to: usize) {
        let square = self.span(body, from, to).square();
        self.premise(self.fixed(square.node));
        self.row(Part::Body(body), Condition::Distance(from, to), self.change(square));
    }

    pub(super) fn length_row(&self, body: usize, length: Node) -> Result<[usize; 2], Fault> {
        let points = &self.system.bodies[body].points;
        let (from, to) = (points[0], points[points.len() - 1]);
        let length = self.extent(length, Part::Body(body))?;
        self.row(
            Part::Body(body),
            Condition::Distance(from, to),
            self.span(body, from, to).square() - length * length,
        );
        Ok([from, to])
    }

    /// Holds each point, except those that span the body, at the offset that `carry` makes of its own.
    fn carry(&self, body: usize, spanning: &[usize], carry: &dyn Fn(Vector<'g>) -> Vector<'g>) {
        for &point in self.system.bodies[body].points.iter().filter(|point| !spanning.contains(point)) {
            let offset = self.span(body, spanning[0], point);
            self.rows(Part::Body(body), &|axis| Condition::Carried(point, axis), offset - carry(offset));
        }
    }

    pub(super) fn body(&self, body: usize) -> Result<(), Fault> {
        let [from, to] = match self.system.bodies[body].shape {
            Shape::Wheel { radius } => return self.wheel(body, radius),
            Shape::Rod { length: Some(length) } => self.length_row(body, length)?,
            _ => {
                let [from, to] = self.base(body);
                self.distance_row(body, from, to);
                [from, to]
            }
        };
        let (origin, line) = (self.position(from), self.position(to) - self.position(from));
        if line.norm() <= self.speck {
            return Err(Fault::NoExtent(Part::Body(body)));
        }
        let u = self.span(body, from, to);
        let share = |top: Term<'g>, bottom: Term<'g>| self.fixed(top.node) / self.fixed(bottom.node);
        let along = |offset: Vector<'g>, axis: Vector<'g>| axis * share(offset.dot(axis), axis.square());
        if !self.system.space {
            self.carry(body, &[from, to], &|offset| along(offset, u) + along(offset, u.perp()));
            return Ok(());
        }

        let aside = |point| (self.position(point) - origin).cross(&line).norm() / line.norm();
        let third = self.greatest(body, &aside);
        if aside(third) <= self.speck {
            self.carry(body, &[from, to], &|offset| along(offset, u));
            return Ok(());
        }
        self.distance_row(body, from, third);
        self.distance_row(body, to, third);
        let normal = u.cross(self.span(body, from, third));
        self.carry(body, &[from, to, third], &|offset| {
            along(offset, u) + along(offset, normal) + along(offset, normal.cross(u))
        });
        Ok(())
    }

    fn wheel(&self, body: usize, radius: Node) -> Result<(), Fault> {
        self.extent(radius, Part::Body(body))?;
        self.carry(body, &self.system.bodies[body].points[..1], &|offset| {
            let (arm, [cos, sin, _]) = (self.fixed_vector(offset), self.angle(body, None).direction().0);
            arm * cos + arm.perp() * sin
        });
        Ok(())
    }
}
