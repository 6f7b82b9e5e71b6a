//! The bodies, joints and loads at the present pose.

use alloc::vec::Vec;
use core::f64::consts::TAU;

use vw_core::Gather;
use vw_core::system::{Joint, Load, Sense, Shape, Stop};

use super::guises::involved;
use super::shapes::{SceneBody, SceneJoint, SceneLoad, SceneWrap};
use super::sight::Sight;
use super::vector::{Xyz, heading, sub};

pub fn body(sight: &Sight, index: usize) -> SceneBody {
    let body = &sight.system.bodies[index];
    let kind = match body.shape {
        Shape::Rod { .. } => "rod",
        Shape::Beam => "beam",
        Shape::Plate => "plate",
        Shape::Wheel { .. } => "wheel",
    };
    SceneBody { kind, points: body.points.clone(), radius: sight.radius(index), turn: sight.turn(index) }
}

/// The ends of the straight runs of a cord.
pub fn runs(sight: &Sight, joint: usize) -> Vec<[Xyz; 2]> {
    let runs = sight.mechanism.equations().runs.iter().filter(|run| run.joint == joint);
    runs.map(|run| run.ends.map(|end| sight.state.vector(end))).gather()
}

fn cord(sight: &Sight, joint: usize, path: &[Stop]) -> SceneJoint {
    let runs = runs(sight, joint);
    let (mut ends, mut wraps) = (Vec::new(), Vec::new());
    for (index, stop) in path.iter().enumerate() {
        match *stop {
            Stop::Point(point) => ends.push(point),
            Stop::Wheel { wheel, sense, radius } => {
                let centre = sight.place(sight.system.bodies[wheel].points[0]);
                let angle =
                    |run: Option<&[Xyz; 2]>, end: usize| run.map(|run| heading(sub(run[end], centre)));
                let way = if sense == Sense::Ccw { 1.0 } else { -1.0 };
                // A cord that ends on its wheel is drawn wound nearly once round.
                let (on, off) = (angle(runs.get(index.wrapping_sub(1)), 1), angle(runs.get(index), 0));
                let from = on.unwrap_or(off.unwrap_or(0.0) + way * 0.01);
                let turns = way * (off.unwrap_or(from - way * 0.01) - from) / TAU;
                let sweep = way * TAU * (turns - libm::floor(turns + 1e-9));
                wraps.push(SceneWrap { body: wheel, radius: sight.mechanism.in_figure(radius), from, sweep });
            }
        }
    }
    SceneJoint::Cord { ends, runs, wraps }
}

pub fn joint(sight: &Sight, index: usize) -> SceneJoint {
    let friction = || sight.letters.friction(index);
    match sight.system.joints[index] {
        Joint::Pin { point } => SceneJoint::Pin { point },
        Joint::Track { point, direction, roller: true, .. } => {
            SceneJoint::Roller { point, along: sight.built_in(direction) }
        }
        Joint::Track { point, direction, .. } => {
            SceneJoint::Slider { point, along: sight.built_in(direction), friction: friction() }
        }
        Joint::Clamp { point, body } => SceneJoint::Clamp { point, body },
        Joint::Guide { body, points, direction } => {
            SceneJoint::Guide { point: points[0], body, along: sight.built_in(direction) }
        }
        Joint::Sleeve { point, line, body, .. } => {
            SceneJoint::Sleeve { point, line, carried: body.is_some(), friction: friction() }
        }
        Joint::Weld { point, ref bodies } => SceneJoint::Weld { point, bodies: bodies.clone() },
        Joint::Cord { ref path } => cord(sight, index, path),
        Joint::Roll { wheel, direction } => {
            SceneJoint::Roll { body: wheel, along: sight.built_in(direction) }
        }
        Joint::Mesh { wheels } => SceneJoint::Mesh { bodies: wheels },
        Joint::General { excess, .. } => {
            let points = involved(sight, excess).0;
            let normals = points.iter().map(|&point| sight.normal(index, point)).gather();
            SceneJoint::General { points, normals }
        }
    }
}

pub fn load(sight: &Sight, index: usize) -> SceneLoad {
    let [label, last] = sight.letters.load(index);
    let state = &sight.state;
    match sight.system.loads[index] {
        Load::Force { point, direction, .. } => {
            SceneLoad::Force { points: [point; 2], direction: state.vector(direction), label }
        }
        Load::Weight { between, .. } => {
            let direction = if sight.system.space { [0.0, 0.0, -1.0] } else { [0.0, -1.0, 0.0] };
            SceneLoad::Force { points: between, direction, label }
        }
        Load::Couple { body, at, sense, .. } => {
            SceneLoad::Couple { body, point: at, ccw: sense == Sense::Ccw, label }
        }
        Load::Distributed { intensity, stretch, direction, projected } => SceneLoad::Spread {
            points: stretch,
            direction: state.vector(direction),
            intensities: intensity.map(|node| state.value(node)),
            projected,
            labels: [label, last],
        },
        Load::Spring { ends, .. } => SceneLoad::Spring { points: ends, label },
        Load::Coil { on, against, .. } => {
            let point = sight.system.coil_point(on, against);
            SceneLoad::Coil { point, body: on.body, against: against.map(|arm| arm.body), label }
        }
        Load::Mass { point, .. } => SceneLoad::Mass { point, label },
        Load::Inertia { body, .. } => SceneLoad::Inertia { body, label },
    }
}
