//! What acts in the place of a released constraint, in the sense that counts as positive.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use vw_core::Part;
use vw_core::system::{Joint, Load, Member, Release, Section, SectionForce, Sense};

use super::pose::runs;
use super::shapes::{SceneEffort, SceneRelease};
use super::sight::Sight;
use super::vector::{Xyz, perp, step, sub, times, unit};
use crate::views::part_name;

fn force(at: Xyz, direction: Xyz) -> SceneEffort {
    SceneEffort { at, side: None, direction: Some(direction), ccw: false }
}

/// Where the support of a point acts: at the point, or under it if it is the centre of a rolling wheel.
fn foothold(sight: &Sight, point: usize) -> Xyz {
    let contact = |joint: &Joint| match *joint {
        Joint::Roll { wheel, direction } if joint.support(sight.system) == Some(point) => {
            Some(step(sight.place(point), perp(sight.built_in(direction)), -sight.radius(wheel)))
        }
        _ => None,
    };
    sight.system.joints.iter().find_map(contact).unwrap_or(sight.place(point))
}

/// The pair that the two pieces exert on each other.
fn in_section(
    sight: &Sight,
    Section { body, station, after }: Section,
    kind: SectionForce,
) -> Vec<SceneEffort> {
    let place = |station: usize| sight.place(sight.system.bodies[body].points[station]);
    let from = station - usize::from(!after);
    let ahead = unit(sub(place(from + 1), place(from)));
    // `way` is 1 for the piece behind the cut, whose end faces ahead, and -1 for the other.
    let on = |way: f64| {
        let direction = match kind {
            SectionForce::Moment => None,
            SectionForce::Shear => Some(times(perp(ahead), -way)),
            SectionForce::Axial => Some(times(ahead, way)),
        };
        SceneEffort { at: place(station), side: Some(times(ahead, -way)), direction, ccw: way > 0.0 }
    };
    vec![on(1.0), on(-1.0)]
}

pub fn release(sight: &Sight, release: Release, label: String) -> Option<SceneRelease> {
    let system = sight.system;
    let support = |point| {
        let joint = system.joints.iter().position(|joint| joint.support(system) == Some(point));
        joint.map_or(Part::Point(point), Part::Joint)
    };
    let (kind, part, point, efforts) = match release {
        Release::Reaction { point, direction } => (
            "support",
            support(point),
            Some(point),
            vec![force(foothold(sight, point), sight.state.vector(direction))],
        ),
        Release::ReactionCouple { point, sense } => {
            let couple =
                SceneEffort { at: sight.place(point), side: None, direction: None, ccw: sense == Sense::Ccw };
            ("support", support(point), Some(point), vec![couple])
        }
        Release::Hinge { point, body, direction } => {
            let efforts = vec![force(sight.place(point), sight.state.vector(direction))];
            ("hinge", Part::Body(body), Some(point), efforts)
        }
        Release::Section(section, kind) => {
            let point = system.bodies[section.body].points[section.station];
            ("section", Part::Body(section.body), Some(point), in_section(sight, section, kind))
        }
        Release::Tension(member) => {
            let (part, [a, b]) = match member {
                Member::Rod { body, ends } => (Part::Body(body), ends.map(|end| sight.place(end))),
                Member::Cord { joint, run } => (Part::Joint(joint), *runs(sight, joint).get(run)?),
                Member::Spring { load } => {
                    let Load::Spring { ends, .. } = system.loads[load] else { return None };
                    (Part::Load(load), ends.map(|end| sight.place(end)))
                }
            };
            ("member", part, None, vec![force(a, unit(sub(b, a))), force(b, unit(sub(a, b)))])
        }
    };
    Some(SceneRelease { label, kind, part: part_name(part), point, efforts })
}
