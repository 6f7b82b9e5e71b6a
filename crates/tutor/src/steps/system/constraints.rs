//! The constraints, each with its equation.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::Part;
use vw_core::system::{Joint, Shape, Stop};
use vw_language::Dimension;

use super::says;
use crate::notation::{Letter, Math, Role};
use crate::steps::kinematics::naming;
use crate::steps::page::{Page, Phrase};
use crate::steps::setting::Setting;
use crate::steps::sheet::Vector;
use crate::views::part_name;

/// With more rods than this, one sentence stands for their equations.
const LISTED_RODS: usize = 3;

impl<'s> Setting<'s> {
    pub(super) fn body(&self, body: usize) -> Phrase {
        let own = &self.sheet.system.bodies[body];
        let points = naming(own.shape, &own.points, &|point| self.sheet.place(point));
        let letters = points.iter().map(|&point| self.sheet.letter(point)).gather();
        let name = Math::letters(letters, 0.0).about(part_name(Part::Body(body)), Role::Plain).into();
        if points.len() == 1 { self.lang.phrase(crate::steps::wording::WHEEL, &[name]) } else { name }
    }

    pub fn stop(&self, stop: Stop) -> Phrase {
        match stop {
            Stop::Point(point) => self.sheet.points(&[point]).into(),
            Stop::Wheel { wheel, .. } => self.body(wheel),
        }
    }

    /// A point's coordinate by name, or its value if the point is fixed.
    fn coordinate(&self, point: usize, axis: usize) -> Math {
        let fixed = |joint: &Joint| matches!(*joint, Joint::Pin { point: own } | Joint::Clamp { point: own, .. } if own == point);
        match self.sheet.system.joints.iter().any(fixed) {
            true => self.sheet.length(self.sheet.place(point).0[axis]),
            false => self.sheet.coordinate(point, axis),
        }
    }

    fn difference(&self, [from, to]: [usize; 2], axis: usize) -> Math {
        let [from, to] = [from, to].map(|point| self.coordinate(point, axis));
        if to.is_zero() { from.signed(true) } else { to.minus(from) }
    }

    /// (x_B − x_A)² + (y_B − y_A)², and the square of that distance.
    fn distance(&self, ends: [usize; 2], sign: char) -> Math {
        let sheet = self.sheet;
        let length = (sheet.place(ends[1]) - sheet.place(ends[0])).length();
        let square = if sheet.is_simple(length) {
            sheet.length(length).squared()
        } else {
            sheet.show(length * length)
        };
        Math::sum((0..sheet.system.axes()).map(|axis| self.difference(ends, axis).squared()).gather())
            .then(sign, square)
    }

    /// The fixed line that a point keeps to.
    fn track(&self, point: usize, direction: Vector<'s>) -> Vec<Math> {
        let (sheet, place) = (self.sheet, self.sheet.place(point));
        let across: Vec<usize> =
            (0..sheet.system.axes()).filter(|&axis| direction.0[axis].is_zero()).gather();
        if !across.is_empty() || sheet.system.space {
            return across
                .into_iter()
                .map(|axis| {
                    sheet.coordinate(point, axis).equals(sheet.measured(place.0[axis], Dimension::LENGTH))
                })
                .gather();
        }
        let slope = direction.0[1] / direction.0[0];
        let line = Math::sum(vec![
            sheet.scaled(slope, sheet.coordinate(point, 0)),
            sheet.show(place.0[1] - slope * place.0[0]),
        ]);
        vec![sheet.coordinate(point, 1).equals(line)]
    }

    pub(super) fn write_constraints(&self, page: &mut Page) {
        let (sheet, system, lang) = (self.sheet, self.sheet.system, self.lang);
        let is_rod = |body: &usize| {
            system.bodies[*body].points.len() == 2 && matches!(system.bodies[*body].shape, Shape::Rod { .. })
        };
        let bodies = || 0..system.bodies.len();
        if bodies().all(|body| is_rod(&body)) && system.bodies.len() <= LISTED_RODS {
            for (body, own) in system.bodies.iter().enumerate() {
                page.item(
                    says::ROD,
                    &[self.body(body), self.distance([own.points[0], own.points[1]], '=').into()],
                );
            }
        } else if system.bodies.iter().any(|body| !matches!(body.shape, Shape::Wheel { .. })) {
            let wording = if bodies().all(|body| is_rod(&body)) {
                says::RODS
            } else {
                says::RIGID[usize::from(system.bodies.len() > 1)]
            };
            let is_wheel = |body: &usize| matches!(system.bodies[*body].shape, Shape::Wheel { .. });
            let wheels_last = bodies().filter(|body| !is_wheel(body)).chain(bodies().filter(is_wheel));
            page.item(wording, &[lang.series(wheels_last.map(|body| self.body(body)).gather())]);
        }
        let welded = |point: usize| {
            system.joints.iter().any(|joint| matches!(*joint, Joint::Weld { point: own, .. } if own == point))
        };
        let is_hinge = |point: &usize| {
            system.bodies.iter().filter(|body| body.points.contains(point)).count() > 1 && !welded(*point)
        };
        let hinges: Vec<Phrase> =
            (0..system.points.len()).filter(is_hinge).map(|point| sheet.points(&[point]).into()).gather();
        if !hinges.is_empty() {
            page.item(says::HINGES[usize::from(hinges.len() > 1)], &[lang.series(hinges)]);
        }
        let classes = sheet.mechanism.classes();
        for joint in 0..system.joints.len() {
            let mut row = vec![self.constraint(joint)];
            if let Some(class) = classes.iter().find(|class| class.part == Part::Joint(joint)) {
                let kinds = [class.geometric, class.steady, class.holonomic, class.bilateral];
                let words = kinds
                    .iter()
                    .zip(says::CLASSES)
                    .map(|(&usual, words)| lang.word(words[usize::from(!usual)]));
                if kinds.contains(&false) {
                    row.push(lang.phrase(says::CLASSED, &[lang.series(words.gather())]));
                }
            }
            page.write("item", Phrase::Row(row));
        }
    }

    fn constraint(&self, joint: usize) -> Phrase {
        let (sheet, lang) = (self.sheet, self.lang);
        let part = || part_name(Part::Joint(joint));
        let at =
            |point: usize| Phrase::from(Math::letter(sheet.letter(point), 0.0).about(part(), Role::Plain));
        let listed = |equations: Vec<Math>| lang.clauses(equations.into_iter().map(Phrase::from).gather());
        let fixed = |point: usize| {
            let along = |axis| {
                sheet
                    .coordinate(point, axis)
                    .equals(sheet.measured(sheet.place(point).0[axis], Dimension::LENGTH))
            };
            listed((0..sheet.system.axes()).map(along).gather())
        };
        let (wording, details) = match sheet.system.joints[joint] {
            Joint::Pin { point } => (says::PIN, vec![at(point), fixed(point)]),
            Joint::Clamp { point, body } => (says::CLAMP, vec![at(point), self.body(body), fixed(point)]),
            Joint::Track { point, direction, roller, friction } => {
                let wording = if roller {
                    says::ROLLER
                } else if friction.is_some() {
                    says::ROUGH_SLIDER
                } else {
                    says::SLIDER
                };
                (wording, vec![at(point), listed(self.track(point, sheet.direction(direction)))])
            }
            Joint::Guide { body, points, direction } => (
                says::GUIDE,
                vec![self.body(body), listed(self.track(points[0], sheet.direction(direction)))],
            ),
            Joint::Sleeve { point, line, .. } => {
                let product = |axis: usize| {
                    self.difference([line[0], point], axis).times(self.difference(line, 1 - axis))
                };
                (
                    says::SLEEVE,
                    vec![at(point), sheet.points(&line).into(), product(0).then('=', product(1)).into()],
                )
            }
            Joint::Weld { point, .. } => (says::WELD, vec![at(point)]),
            Joint::Cord { ref path } => match path[..] {
                [Stop::Point(from), Stop::Point(to)] => (
                    says::STRAIGHT_CORD,
                    vec![sheet.points(&[from, to]).into(), self.distance([from, to], '≤').into()],
                ),
                _ => (says::CORD, vec![lang.series(path.iter().map(|&stop| self.stop(stop)).gather())]),
            },
            Joint::Roll { wheel, direction } => {
                let (point, body) = (sheet.system.bodies[wheel].points[0], &sheet.system.bodies[wheel]);
                let radius = if let Shape::Wheel { radius } = body.shape {
                    sheet.node(radius, Dimension::LENGTH)
                } else {
                    sheet.whole(1)
                };
                let speed = Math::letter(Letter::indexed("v", vec![sheet.letter(point)]), radius.number());
                let mut equations = self.track(point, sheet.direction(direction));
                equations.push(speed.equals(sheet.show(radius).times(Math::name("omega", 1.0))));
                (says::ROLL, vec![self.body(wheel), listed(equations)])
            }
            Joint::Mesh { wheels } => (says::MESH, wheels.map(|wheel| self.body(wheel)).to_vec()),
            Joint::General { excess, one_sided } => {
                (says::GENERAL, vec![self.general(excess, one_sided).into()])
            }
        };
        lang.phrase(wording, &details)
    }
}
