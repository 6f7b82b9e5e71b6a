//! What can be released, each with the question that asks for its force.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::f64::consts::PI;

use vw_core::Part;
use vw_core::expr::Triple;
use vw_core::system::{Joint, Load, Shape, Stop};

use super::shapes::ReleaseOption;
use super::sight::Sight;
use super::variants::{Variants, same_angle};
use super::vector::{cross, heading, norm, sub, unit};
use crate::views::part_name;

const PLANE: [(&str, &str); 2] = [("x", "right"), ("y", "up")];
const SPACE: [(&str, &str); 3] =
    [("along x", "along (1, 0, 0)"), ("along y", "along (0, 1, 0)"), ("along z", "up")];

/// Of a larger model, only so many members, hinges and sections are offered.
const MAX_INNER: usize = 1_500;

struct Options<'a> {
    sight: &'a Sight<'a>,
    found: Vec<ReleaseOption>,
}

pub fn options(variants: &Variants) -> Vec<ReleaseOption> {
    let sight = variants.sight;
    let mut options = Options { sight, found: Vec::new() };
    (0..sight.system.joints.len()).for_each(|joint| options.joint(variants, joint));
    let most = options.found.len() + MAX_INNER;
    (0..sight.system.bodies.len()).for_each(|body| options.body(body, most));
    options.found
}

/// The direction square to a track and upwards, in the given that sets its slope if there is one.
fn normal(variants: &Variants, track: Triple) -> String {
    let angles = variants.vector(track).map(heading);
    for symbol in variants.symbols.iter().filter(|symbol| symbol.angle && symbol.coord.is_none()) {
        for (base, sign, factor) in [(90, '+', 1.0), (90, '-', -1.0), (180, '-', -1.0), (0, '+', 1.0)] {
            let fits = |i: usize| {
                same_angle(
                    angles[i] + PI / 2.0,
                    f64::from(base).to_radians() + factor * symbol.samples[i],
                    PI,
                )
            };
            if (0..4).all(fits) {
                return format!("angle {base} deg {sign} {}", symbol.name);
            }
        }
    }
    let half_turns = angles[0] / PI + 0.5;
    match libm::round((half_turns - libm::floor(half_turns + 1e-9)) * 180e6) as u32 {
        0 => "right".into(),
        90_000_000 => "up".into(),
        millionths => format!("angle {}.{:06} deg", millionths / 1_000_000, millionths % 1_000_000),
    }
}

impl Options<'_> {
    fn name(&self, point: usize) -> &str {
        self.sight.letters.point(point)
    }

    fn add(&mut self, part: &str, point: Option<usize>, force: &'static str, question: String) {
        self.found.push(ReleaseOption { part: part.into(), point, force, side: None, question });
    }

    fn components(&self) -> &'static [(&'static str, &'static str)] {
        if self.sight.system.space { &SPACE } else { &PLANE }
    }

    fn joint(&mut self, variants: &Variants, index: usize) {
        let (system, part) = (self.sight.system, part_name(Part::Joint(index)));
        let joint = &system.joints[index];
        if let Joint::Cord { path } = joint {
            let [from, to] = [path[0], path[1]].map(|stop| match stop {
                Stop::Point(point) => point,
                Stop::Wheel { wheel, .. } => system.bodies[wheel].points[0],
            });
            return self.add(
                &part,
                None,
                "tension",
                format!("tension {} {}", self.name(from), self.name(to)),
            );
        }
        let Some(point) = joint.support(system) else { return };
        let (components, reaction) = (self.components(), format!("reaction {}", self.name(point)));
        let mut add =
            |force, direction: &str| self.add(&part, Some(point), force, format!("{reaction} {direction}"));
        match *joint {
            Joint::Track { direction, .. } | Joint::Guide { direction, .. } if !system.space => {
                add("normal", &normal(variants, direction));
            }
            _ => components.iter().for_each(|&(force, direction)| add(force, direction)),
        }
        if matches!(joint, Joint::Clamp { .. } | Joint::Guide { .. }) {
            add("couple", "ccw");
        }
    }

    /// Whether a couple acts on the body at this point, so that its bending moment jumps there.
    fn is_twisted(&self, body: usize, point: Option<usize>) -> bool {
        let here = |at: usize| point.is_none_or(|point| point == at);
        let by_load = |load: &Load| match *load {
            Load::Couple { body: on, at, .. } => on == body && at.is_none_or(here),
            Load::Coil { on, against, .. } => on.body == body || against.is_some_and(|arm| arm.body == body),
            _ => false,
        };
        let by_joint = |joint: &Joint| match *joint {
            Joint::Clamp { point, body: on } | Joint::Guide { body: on, points: [point, _], .. } => {
                on == body && here(point)
            }
            Joint::Weld { point, ref bodies } => bodies.contains(&body) && here(point),
            _ => false,
        };
        self.sight.system.loads.iter().any(by_load) || self.sight.system.joints.iter().any(by_joint)
    }

    fn is_two_force(&self, body: usize) -> bool {
        let system = self.sight.system;
        let carries = |effort: &vw_core::equations::Effort| effort.body == Some(body);
        let slid_on = |joint: &Joint| matches!(*joint, Joint::Sleeve { body: on, .. } if on == Some(body));
        system.bodies[body].points.len() == 2
            && !matches!(system.bodies[body].shape, Shape::Wheel { .. })
            && !self.is_twisted(body, None)
            && !self.sight.mechanism.equations().efforts.iter().any(carries)
            && !system.joints.iter().any(slid_on)
    }

    fn body(&mut self, index: usize, most: usize) {
        if self.found.len() >= most {
            return;
        }
        let (system, part) = (self.sight.system, part_name(Part::Body(index)));
        let points = &system.bodies[index].points;
        let (first, last) = (points[0], points[points.len() - 1]);
        let ends = format!("{} {}", self.name(first), self.name(last));
        let beam = system.bodies[index].shape == Shape::Beam;
        if self.is_two_force(index) && !beam {
            return self.add(&part, None, "tension", format!("tension {ends}"));
        }
        let wheel = matches!(system.bodies[index].shape, Shape::Wheel { .. });
        let ends = if wheel { format!("wheel {}", self.name(first)) } else { ends };
        for (station, &point) in points.iter().enumerate() {
            if self.found.len() >= most {
                return;
            }
            let shared = system.bodies.iter().filter(|body| body.points.contains(&point)).count() > 1;
            let welded = system
                .joints
                .iter()
                .any(|joint| matches!(*joint, Joint::Weld { point: at, .. } if at == point));
            let offered =
                |option: &ReleaseOption| option.point == Some(point) && option.question.starts_with("hinge");
            if shared && !welded && !self.found.iter().any(offered) {
                for &(force, direction) in self.components() {
                    self.add(
                        &part,
                        Some(point),
                        force,
                        format!("hinge {} on {ends} {direction}", self.name(point)),
                    );
                }
            }
            let sides = [station > 0, station + 1 < points.len()];
            if beam && !system.space && (sides == [true; 2] || welded) {
                self.sections(index, station, sides, &ends);
            }
        }
    }

    /// The section forces beside a point, on those of its two `sides` where the beam goes on.
    fn sections(&mut self, body: usize, station: usize, sides: [bool; 2], ends: &str) {
        let point = self.sight.system.bodies[body].points[station];
        let (sight, system) = (self.sight, self.sight.system);
        let run = |ends: &[usize; 2]| unit(sub(sight.place(ends[1]), sight.place(ends[0])));
        let lines = sight.lines();
        let frame = lines.iter().take(MAX_INNER).any(|line| norm(cross(run(line), run(&lines[0]))) > 1e-6);
        let slanted = |load: &Load| matches!(*load, Load::Force { direction, .. } if norm(cross(sight.state.vector(direction), run(&lines[0]))) < 0.999);
        let axial = frame || system.loads.iter().take(MAX_INNER).any(slanted);
        for (after, side) in
            [(false, "before"), (true, "after")].into_iter().filter(|side| sides[usize::from(side.0)])
        {
            let points = &system.bodies[body].points;
            let beside = points[if after { station + 1 } else { station - 1 }];
            let moment = !after || !sides[0] || self.is_twisted(body, Some(point));
            for force in [("moment", moment), ("shear", true), ("axial", axial)]
                .into_iter()
                .filter(|it| it.1)
                .map(|it| it.0)
            {
                let question = format!("{force} {side} {} on {ends}", self.name(point));
                let part = part_name(Part::Body(body));
                self.found.push(ReleaseOption {
                    part,
                    point: Some(point),
                    force,
                    side: Some(run(&[point, beside])),
                    question,
                });
            }
        }
    }
}
