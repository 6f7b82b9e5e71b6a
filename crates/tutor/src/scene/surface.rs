//! A grid of places on a surface, traced as a family of plane sections.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use vw_core::Gather;

use super::trace::{Field, Tracer, plane};
use super::vector::{Xyz, axis, corners, distance, dot, perp, step, sub, times, unit};

const MERIDIANS: u32 = 48;
/// The cells along a meridian, and along each side of a grid.
const CELLS: usize = 16;

/// Places that divide a line into [`CELLS`] equal lengths; none if it has no length.
fn divided(line: &[Xyz]) -> Vec<Xyz> {
    let lengths = || line.windows(2).map(|pair| (pair, distance(pair[0], pair[1])));
    let total: f64 = lengths().map(|piece| piece.1).sum();
    let at = |cell: usize| {
        let mut left = total * (cell as f64 / CELLS as f64).min(1.0 - 1e-9);
        lengths().find_map(|(pair, length)| {
            left -= length;
            (left < 0.0).then(|| step(pair[1], sub(pair[1], pair[0]), left / length))
        })
    };
    (0..=CELLS).filter_map(at).gather()
}

/// Meridians if the surface closes round an upright axis, as a bowl or a dome does; or else parallel slices.
pub fn grid(tracer: &Tracer, surface: Field, through: Xyz) -> Vec<Vec<Xyz>> {
    let cut = |tracer: &Tracer, at, normal| tracer.trace([surface, &plane(at, normal)], at);
    let opened = |axes: [usize; 2]| {
        let mut wide = *tracer;
        for axis in axes {
            wide.bounds[0][axis] = tracer.bounds[0][axis] - 2.0 * tracer.size;
            wide.bounds[1][axis] = tracer.bounds[1][axis] + 2.0 * tracer.size;
        }
        wide
    };
    let (round, normal) = (opened([0, 1]), unit(tracer.gradient(surface, through)));
    // At the very bottom of a bowl the level line is a point, so start a little way up the side.
    let side = divided(&cut(&round, through, axis(usize::from(normal[0].abs() >= normal[1].abs()))).line);
    let start = side.get(CELLS / 4).filter(|_| normal[2].abs() > 0.98).unwrap_or(&through);
    let level = cut(&round, *start, axis(2));

    let mut rows: Vec<Vec<Xyz>> = if level.closed {
        let [lo, hi] = corners(&mut level.line.iter().copied());
        let centre = times(step(lo, hi, 1.0), 0.5);
        let meridian = |index: u32| {
            let (sin, cos) = libm::sincos(TAU * f64::from(index) / f64::from(MERIDIANS));
            let out = [cos, sin, 0.0];
            let lean = |at: &Xyz| dot(unit(sub(*at, centre)), out);
            let seed = level.line.iter().max_by(|a, b| lean(a).total_cmp(&lean(b))).unwrap_or(start);
            let half = Tracer { fence: [centre, out], ..round };
            divided(&half.trace([surface, &plane(centre, perp(out))], *seed).line)
        };
        (0..=MERIDIANS).map(meridian).gather()
    } else {
        let steep = (0..3).max_by(|&a, &b| normal[a].abs().total_cmp(&normal[b].abs())).unwrap_or(2);
        let tall = opened([steep; 2]);
        let seeds = divided(&cut(&tall, through, axis((steep + 1) % 3)).line);
        seeds.iter().map(|&seed| divided(&cut(&tall, seed, axis((steep + 2) % 3)).line)).gather()
    };
    rows.retain(|row| row.len() == CELLS + 1);
    rows
}
