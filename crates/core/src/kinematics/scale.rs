//! The sizes against which every tolerance is taken, so that none depends on units.

use alloc::vec::Vec;

use crate::Gather;
use crate::equations::Layout;
use crate::expr::Slot;
use crate::linear::{Metric, larger, largest};
use crate::system::{Shape, System};

pub(crate) struct Scale {
    /// The diagonal of a box round the figure.
    pub size: f64,
    /// The smallest body, as a fraction of `size`.
    pub grain: f64,
    /// The rounding error of a position, as a fraction of `size`.
    pub noise: f64,
    /// One unit moves a point, or a wheel's rim, by `size`.
    pub metric: Metric,
}

impl Scale {
    /// `values` are those of the system's nodes, with the columns at `places`.
    pub fn new(system: &System, layout: &Layout, places: &[f64], values: &[f64]) -> Self {
        let axes = system.axes();
        let points = &places[..system.points.len() * axes];
        let extent = |points: &mut dyn Iterator<Item = usize>| {
            let mut bounds = [[f64::INFINITY, f64::NEG_INFINITY]; 3];
            for point in points {
                for ([low, high], &at) in bounds.iter_mut().zip(&places[point * axes..][..axes]) {
                    (*low, *high) = (low.min(at), high.max(at));
                }
            }
            bounds.iter().fold(0.0, |sum, [low, high]| libm::hypot(sum, (high - low).max(0.0)))
        };
        let radius = |body: usize| match system.bodies[body].shape {
            Shape::Wheel { radius } => Some(values[radius.index()]).filter(|radius| radius.is_normal()),
            _ => None,
        };
        let span = |(index, body): (usize, &crate::system::Body)| {
            radius(index)
                .map_or_else(|| extent(&mut body.points.iter().copied()), |radius| 2.0 * radius.abs())
        };
        let bodies: Vec<f64> = system.bodies.iter().enumerate().map(span).filter(|&span| span > 0.0).gather();

        // A lone particle has no extent; its distance from the origin or its range stands in.
        let remote = largest(points);
        let lengths = system.coords.iter().filter(|coord| !coord.angle);
        let ranges = lengths.fold(0.0, |top, coord| larger(top, largest(&coord.range.unwrap_or_default())));
        let whole = extent(&mut (0..system.points.len())).max(largest(&bodies));
        let size = [whole, remote.max(ranges)].into_iter().find(|&size| size > 1e-12 * remote).unwrap_or(1.0);
        let column = |slot: &Slot| match *slot {
            Slot::Axis(..) => size,
            Slot::Turn(body) => radius(body).map_or(1.0, |radius| size / radius.abs()),
        };
        Self {
            size,
            grain: (bodies.iter().copied().fold(size, f64::min) / size).max(1e-4),
            noise: f64::EPSILON * (remote / size).max(1.0),
            metric: Metric(layout.columns.iter().map(column).gather()),
        }
    }
}
