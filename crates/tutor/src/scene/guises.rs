//! Recognises what each `constraint` is, from the curve on which it holds.

use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::expr::{Input, Kinds, Node, Slot};
use vw_core::system::Joint;

use super::shapes::{Guise, SurveyPose};
use super::sight::Sight;
use super::surface::grid;
use super::trace::{Tracer, field, plane};
use super::vector::{ORIGIN, Xyz, axis, corners, cross, distance, dot, norm, perp, step, sub, times, unit};

/// The points, and the wheels, that an expression uses.
pub fn involved(sight: &Sight, excess: Node) -> (Vec<usize>, Vec<usize>) {
    let (mut points, mut wheels) = (Vec::new(), Vec::new());
    // What a condition on velocities restrains is the points whose rates it uses.
    let kinds = if sight.system.graph.uses(excess, Kinds::RATE) { Kinds::RATE } else { Kinds::PLACE };
    for input in sight.system.graph.inputs(&[excess], kinds) {
        let (Input::Place(slot) | Input::Rate(slot)) = input else { continue };
        let (list, index) = match slot {
            Slot::Axis(point, _) => (&mut points, point),
            Slot::Turn(body) => (&mut wheels, body),
        };
        if !list.contains(&index) {
            list.push(index);
        }
    }
    (points, wheels)
}

pub fn guises(sight: &Sight, poses: &[SurveyPose]) -> Vec<Guise> {
    let [lo, hi] = corners(&mut poses.iter().flat_map(|pose| pose.points.iter().copied()));
    let size = [distance(lo, hi), norm(lo), 1.0].into_iter().find(|&size| size > 0.0).unwrap_or(1.0);
    let mut guises = Vec::new();
    for (joint, kind) in sight.system.joints.iter().enumerate() {
        let &Joint::General { excess, one_sided } = kind else { continue };
        let (points, wheels) = involved(sight, excess);
        let rates = sight.system.graph.uses(excess, Kinds::RATE);
        let guise = match (&points[..], &wheels[..]) {
            (&[point], []) if rates => Some(Guise::Skate { joint, point }),
            (&[point], []) => {
                let tracer = Tracer { bounds: bounds(sight, poses, size), fence: [ORIGIN; 2], size };
                Some(locus(sight, &tracer, &guises, (joint, excess, one_sided), point))
            }
            (&[point], &[body]) => screw(sight, joint, point, body),
            (_, []) if !rates && !sight.system.space => disc(sight, joint, excess, &points, size),
            _ => None,
        };
        let hubs = wheels.iter().map(|&wheel| sight.system.bodies[wheel].points[0]);
        guises.push(
            guise
                .unwrap_or_else(|| Guise::Tie { joint, points: points.iter().copied().chain(hubs).gather() }),
        );
    }
    guises
}

/// The one point that a joint keeps on a curve or surface.
pub fn bead(sight: &Sight, joint: &Joint) -> Option<(usize, Node)> {
    let &Joint::General { excess, .. } = joint else { return None };
    let (points, wheels) = involved(sight, excess);
    (points.len() == 1 && wheels.is_empty() && !sight.system.graph.uses(excess, Kinds::RATE))
        .then(|| (points[0], excess))
}

/// A little more than the box that the beads move in, or than the whole figure if they hardly move.
fn bounds(sight: &Sight, poses: &[SurveyPose], size: f64) -> [Xyz; 2] {
    let beads: Vec<usize> =
        sight.system.joints.iter().filter_map(|joint| Some(bead(sight, joint)?.0)).gather();
    let [lo, hi] = corners(&mut poses.iter().flat_map(|pose| beads.iter().map(|&point| pose.points[point])));
    let margin = size * if distance(lo, hi) < 0.2 * size { 0.25 } else { 0.06 };
    [step(lo, [1.0; 3], -margin), step(hi, [1.0; 3], margin)]
}

fn locus(sight: &Sight, tracer: &Tracer, earlier: &[Guise], own: (usize, Node, bool), point: usize) -> Guise {
    let (joint, excess, solid) = own;
    let (at, surface) = (sight.place(point), field(sight, excess, point));
    let moving = sight.system.graph.uses(excess, Kinds::TIME);
    let others = sight.system.joints.iter().enumerate().filter(|&(index, _)| index != joint);
    let second = others.filter_map(|(_, other)| bead(sight, other)).find(|other| other.0 == point);
    let mut line = match second {
        _ if !sight.system.space => tracer.trace([&surface, &plane(ORIGIN, axis(2))], at).line,
        Some((_, other)) => tracer.trace([&surface, &field(sight, other, point)], at).line,
        None => return Guise::Surface { joint, point, grid: grid(tracer, &surface, at) },
    };
    let slope = norm(tracer.gradient(&surface, at));
    let on_it = |place: &Xyz| surface(*place).abs() < 1e-3 * slope * tracer.size;
    let passes = |place: &Xyz| distance(*place, at) < tracer.size / 16.0;
    let centre = centre(&line, tracer.size);
    let drawn = |guise: &Guise| matches!(guise, Guise::Curve { line, .. } if line.iter().any(passes) && line.iter().all(on_it));
    if earlier.iter().any(drawn) {
        line.clear();
    }
    Guise::Curve { joint, point, line, solid, moving, centre }
}

/// The centre of a line that is an arc of a circle.
fn centre(line: &[Xyz], size: f64) -> Option<Xyz> {
    // The ends are cut off along a chord, and so lie slightly off the curve.
    let inner = line.get(1..line.len().checked_sub(1)?).filter(|inner| inner.len() > 3)?;
    let (a, u, v) =
        (inner[0], sub(inner[inner.len() / 3], inner[0]), sub(inner[2 * inner.len() / 3], inner[0]));
    let normal = cross(u, v);
    let offset = cross(sub(times(v, dot(u, u)), times(u, dot(v, v))), normal);
    let centre = step(a, offset, 0.5 / dot(normal, normal));
    let radius = distance(a, centre);
    (radius < 20.0 * size && inner.iter().all(|&at| (distance(at, centre) - radius).abs() < 1e-4 * size))
        .then_some(centre)
}

fn screw(sight: &Sight, joint: usize, point: usize, body: usize) -> Option<Guise> {
    let spindle = sub(sight.place(sight.system.bodies[body].points[0]), sight.place(point));
    let normal = sight.normal(joint, point);
    (norm(cross(unit(spindle), normal)) < 1e-6 && norm(spindle) > sight.radius(body))
        .then_some(Guise::Screw { joint, point, body })
}

/// A point whose locus, with the others held, runs parallel to the line through two others on one body.
fn disc(sight: &Sight, joint: usize, excess: Node, points: &[usize], size: f64) -> Option<Guise> {
    let &[a, b, c] = points else { return None };
    [[a, b, c], [b, c, a], [c, a, b]].into_iter().find_map(|[point, from, to]| {
        let bodies = &sight.system.bodies;
        bodies.iter().find(|body| {
            [from, to].iter().all(|end| body.points.contains(end)) && !body.points.contains(&point)
        })?;
        let (at, along) = (sight.place(point), unit(sub(sight.place(to), sight.place(from))));
        let excess = field(sight, excess, point);
        let across = excess(step(at, perp(along), 0.1 * size)).abs();
        let radius = dot(sub(at, sight.place(from)), perp(along)).abs();
        [-0.1, 0.2]
            .iter()
            .all(|share| excess(step(at, along, share * size)).abs() < 1e-6 * across)
            .then_some(Guise::Disc { joint, point, radius })
    })
}
