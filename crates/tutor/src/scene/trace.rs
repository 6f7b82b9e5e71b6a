//! Follows the curves on which a `constraint` holds, by stepping along the tangent and correcting.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::RefCell;

use vw_core::Gather;
use vw_core::expr::{Input, Kinds, Node, Op, Slot, Tape};

use super::sight::Sight;
use super::vector::{Xyz, axis, cross, distance, dot, norm, step, sub, times, unit};

/// A function of place. A curve is where two of them are zero.
pub type Field<'a> = &'a dyn Fn(Xyz) -> f64;

/// An expression as a function of where `point` is, with every other point held.
pub fn field(sight: &Sight, excess: Node, point: usize) -> impl Fn(Xyz) -> f64 + use<> {
    let graph = &sight.system.graph;
    let own = |node| match graph.op(node) {
        Op::Input(Input::Place(Slot::Axis(at, axis))) if at == point => Some((node, usize::from(axis))),
        _ => None,
    };
    let inputs: Vec<(Node, usize)> = graph.below(&[excess], &|_| true).into_iter().filter_map(own).gather();
    let values: Vec<f64> =
        graph.nodes().take(excess.index() + 1).map(|node| sight.state.value(node)).gather();
    let (tape, values) = (Tape::new(graph, &[excess], Kinds::PLACE), RefCell::new(values));
    move |at| {
        let values = &mut *values.borrow_mut();
        inputs.iter().for_each(|&(node, axis)| values[node.index()] = at[axis]);
        tape.run(values);
        values[excess.index()]
    }
}

/// The plane through `through`, square to `normal`.
pub fn plane(through: Xyz, normal: Xyz) -> impl Fn(Xyz) -> f64 {
    move |at| dot(sub(at, through), normal)
}

/// A traced curve.
#[derive(Default)]
pub struct Curve {
    pub line: Vec<Xyz>,
    pub closed: bool,
}

/// Traces within a box.
#[derive(Clone, Copy)]
pub struct Tracer {
    pub bounds: [Xyz; 2],
    /// A place and a direction: the trace keeps to that side of it. No direction sets no limit.
    pub fence: [Xyz; 2],
    /// The extent of the figure, which sets the steps and the tolerances.
    pub size: f64,
}

const MAX_STEPS: usize = 300;
/// The cosine of the greatest bend from one step to the next.
const STRAIGHT: f64 = 0.994;

impl Tracer {
    pub fn gradient(&self, field: Field, at: Xyz) -> Xyz {
        let h = 1e-6 * self.size;
        [0, 1, 2].map(|i| (field(step(at, axis(i), h)) - field(step(at, axis(i), -h))) / (2.0 * h))
    }

    /// The nearest place on the curve, by Newton's method.
    fn settle(&self, fields: [Field; 2], mut at: Xyz) -> Option<Xyz> {
        for _ in 0..8 {
            let [a, b] = fields.map(|field| self.gradient(field, at));
            let along = cross(a, b);
            let change = step(times(cross(b, along), fields[0](at)), cross(along, a), fields[1](at));
            let change = times(change, 1.0 / dot(along, along));
            at = sub(at, change);
            if norm(change) < 1e-7 * self.size {
                return Some(at);
            }
        }
        None
    }

    /// It has the side on which the first field is positive to its right, seen from the second's.
    fn tangent(&self, fields: [Field; 2], at: Xyz) -> Xyz {
        unit(cross(self.gradient(fields[1], at), self.gradient(fields[0], at)))
    }

    /// The share of the way from `from` to `to` that is inside the box.
    fn share_inside(&self, from: Xyz, to: Xyz) -> f64 {
        let [lo, hi] = self.bounds;
        let share = |i: usize| match to[i].max(lo[i]).min(hi[i]) {
            stop if (stop - to[i]).abs() <= 1e-9 * self.size => 1.0,
            stop => ((stop - from[i]) / (to[i] - from[i])).max(0.0),
        };
        let [start, end] = [from, to].map(plane(self.fence[0], self.fence[1]));
        (0..3).map(share).fold(if end < 0.0 { (start / (start - end)).max(0.0) } else { 1.0 }, f64::min)
    }

    fn march(&self, fields: [Field; 2], start: Xyz, way: f64) -> Curve {
        let (mut line, longest) = (vec![start], self.size / 16.0);
        let (mut at, mut stride) = (start, longest);
        for _ in 0..MAX_STEPS {
            let tangent = self.tangent(fields, at);
            let next = self.settle(fields, step(at, tangent, way * stride));
            let Some(next) = next.filter(|&next| dot(self.tangent(fields, next), tangent) > STRAIGHT) else {
                stride /= 2.0;
                continue;
            };
            let share = self.share_inside(at, next);
            let closed = line.len() > 8 && distance(at, start) < 1.05 * distance(at, next);
            line.push(if closed { start } else { step(at, sub(next, at), share) });
            if closed || share < 1.0 {
                return Curve { line, closed };
            }
            (at, stride) = (next, longest.min(stride * 1.3));
        }
        Curve { line, closed: false }
    }

    /// The curve that passes near `near`, from edge to edge of the box or all the way round.
    pub fn trace(&self, fields: [Field; 2], near: Xyz) -> Curve {
        let Some(start) = self.settle(fields, near) else { return Curve::default() };
        let ahead = self.march(fields, start, 1.0);
        if ahead.closed {
            return ahead;
        }
        let mut line = self.march(fields, start, -1.0).line;
        line.reverse();
        line.extend(&ahead.line[1..]);
        Curve { line, closed: false }
    }
}
