//! A distributed load, replaced by resultants rigid piece by rigid piece.
//!
//! One resultant for the whole load would do the wrong work once a hinge or a section under it opens.

use alloc::vec::Vec;

use super::builder::Builder;
use crate::expr::{Node, Unary, Vector};
use crate::system::Shape;
use crate::{Fault, Part};

/// How far from straight a sloping beam may be, for its length, if its points are typed to three digits.
pub(super) const ROUNDED: f64 = 2e-3;

/// Two points of a body that are neighbours along the stretch.
#[derive(Clone, Copy)]
struct Bearing {
    body: usize,
    ends: [usize; 2],
    /// How far along the stretch the ends are.
    reach: [f64; 2],
    /// Whether the body is drawn from one to the other.
    drawn: bool,
    /// Whether the body has both ends of the stretch.
    whole: bool,
}

impl<'g> Builder<'g> {
    pub(super) fn distributed(
        &self,
        load: usize,
        intensity: [Node; 2],
        stretch: [usize; 2],
        direction: Vector<'g>,
        projected: bool,
    ) -> Result<(), Fault> {
        let graph = self.graph;
        let (origin, whole) = (self.place(stretch[0]), self.place(stretch[1]) - self.place(stretch[0]));
        self.extent(whole.length().node, Part::Load(load))?;
        let [first, last] = intensity.map(|node| graph.term(node));
        let intensity_at = |point| match point {
            _ if point == stretch[1] => last,
            _ => {
                first
                    + (last - first)
                        * self.fixed(((self.place(point) - origin).dot(whole) / whole.square()).node)
            }
        };
        for Bearing { body, ends: [from, to], .. } in self.bearers(stretch).ok_or(Fault::Uncarried(load))? {
            self.check_effort()?;
            let span = self.place(to) - self.place(from);
            let across = span.cross(direction);
            let width = match () {
                () if !projected => self.fixed(span.length().node),
                () if self.system.space => across.length(),
                () => across.0[2] * across.0[2].apply(Unary::Sign),
            };
            let resultant = |magnitude, top, bottom| {
                let at = self.on_body(load, body, [from, to], graph.int(top) / graph.int(bottom));
                self.force(load, Some(body), magnitude, at, direction);
            };
            // As in a book: a rectangle, and a triangle that is highest where the load is.
            let (start, end) = (intensity_at(from), intensity_at(to));
            let rising =
                end.node != Node::ZERO && (start.node == Node::ZERO || self.number(end - start) >= 0.0);
            let (low, high) = if rising { (start, end) } else { (end, start) };
            if low.node != Node::ZERO {
                resultant(low * width, 1, 2);
            }
            if low.node != high.node {
                resultant((high - low) * width / graph.int(2), if rising { 2 } else { 1 }, 3);
            }
        }
        Ok(())
    }

    /// The rigid pieces that carry a stretch, from its start to its end.
    fn bearers(&self, stretch: [usize; 2]) -> Option<Vec<Bearing>> {
        let drawn = |pieces: &Vec<Bearing>| pieces.iter().all(|piece| piece.drawn);
        let exact = self.bearers_within(stretch, self.slack());
        if exact.as_ref().is_some_and(drawn) {
            return exact;
        }
        let length = (self.position(stretch[1]) - self.position(stretch[0])).norm();
        self.bearers_within(stretch, ROUNDED * length).filter(drawn).or(exact)
    }

    /// The same, with their points at most `aside` off the stretch.
    fn bearers_within(&self, stretch: [usize; 2], aside: f64) -> Option<Vec<Bearing>> {
        let candidates = self.bearings(stretch, aside);
        let length = (self.position(stretch[1]) - self.position(stretch[0])).norm();
        let mut pieces: Vec<Bearing> = Vec::new();
        let (mut point, mut reach) = (stretch[0], 0.0);
        while reach < length - self.slack() {
            let merit = |bearing: &&Bearing| {
                let beam = self.system.bodies[bearing.body].shape == Shape::Beam;
                (bearing.drawn, bearing.whole, bearing.ends[0] == point, beam)
            };
            let [first, end] = [reach - self.slack(), reach + self.slack()]
                .map(|bound| candidates.partition_point(|bearing| bearing.reach[0] < bound));
            let next = *candidates[first..end].iter().rev().max_by_key(merit)?;
            let points = &self.system.bodies[next.body].points;
            let cut = self.cuts.sections(next.body).any(|cut| points[cut.1.station] == next.ends[0]);
            match pieces.last_mut() {
                Some(last) if last.body == next.body && !cut => {
                    (last.ends[1], last.drawn) = (next.ends[1], last.drawn && next.drawn)
                }
                _ => pieces.push(next),
            }
            (point, reach) = (next.ends[1], next.reach[1]);
        }
        Some(pieces)
    }

    /// How far off a stretch a point may be typed, and still be on it.
    fn slack(&self) -> f64 {
        100.0 * self.speck
    }

    /// In order along the stretch.
    fn bearings(&self, stretch: [usize; 2], aside: f64) -> Vec<Bearing> {
        let (origin, whole) =
            (self.position(stretch[0]), self.position(stretch[1]) - self.position(stretch[0]));
        let (length, along) = (whole.norm(), whole.normalize());
        let [low, high] = [(f64::min as fn(f64, f64) -> f64, -aside), (f64::max, aside)]
            .map(|(outer, margin)| [0, 1].map(|axis| origin[axis] + outer(whole[axis], 0.0) + margin));
        let (mut bearings, mut stations) = (Vec::<Bearing>::new(), Vec::<(usize, f64)>::new());
        for (body, points) in self.system.bodies.iter().map(|body| &body.points).enumerate() {
            stations.clear();
            for (index, &point) in points.iter().enumerate() {
                let at = self.position(point);
                let [x, y, _] = at.data.0[0];
                if x < low[0] || x > high[0] || y < low[1] || y > high[1] {
                    continue;
                }
                let reach = (at - origin).dot(&along);
                if (at - origin - along * reach.max(0.0).min(length)).norm_squared() <= aside * aside {
                    stations.insert(stations.partition_point(|other| other.1 <= reach), (index, reach));
                }
            }
            let whole = stations.len() > 1
                && stretch.iter().all(|&end| stations.iter().any(|station| points[station.0] == end));
            for &(from, start) in &stations {
                let ahead = stations.partition_point(|station| station.1 <= start + 2.0 * self.slack());
                if let Some(&(to, end)) = stations.get(ahead) {
                    let (ends, drawn) = ([points[from], points[to]], from.abs_diff(to) == 1);
                    let place = bearings.partition_point(|other| other.reach[0] <= start);
                    bearings.insert(place, Bearing { body, ends, reach: [start, end], drawn, whole });
                }
            }
        }
        bearings
    }
}
