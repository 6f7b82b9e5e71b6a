//! Step 1, the system: its constraints, its degrees of freedom, and what is released.

mod constraints;
mod general;

use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::system::{Joint, Member, Release, SectionForce, Shape};

use super::page::{Page, Phrase};
use super::setting::{Goal, Setting};
use super::wording::system as says;
use crate::notation::Math;

impl Setting<'_> {
    pub fn write_system(&self, page: &mut Page) {
        page.say(says::WHOLE, &[]);
        self.write_constraints(page);
        self.write_classes(page);
        self.write_count(page);
        self.write_coordinates(page);
        self.write_position(page);
        self.write_released(page);
    }

    fn write_classes(&self, page: &mut Page) {
        let classes = self.sheet.mechanism.classes();
        let usual =
            |class: &&vw_core::Class| class.geometric && class.steady && class.holonomic && class.bilateral;
        match classes.iter().filter(usual).count() {
            0 => {}
            count if count == classes.len() => page.paragraph(says::ALL_USUAL, &[]),
            _ => page.paragraph(says::OTHERS_USUAL, &[]),
        }
        if classes.iter().any(|class| !class.bilateral) {
            page.say(says::TAUT, &[]);
        }
        if classes.iter().any(|class| !class.steady) {
            page.say(says::FROZEN, &[]);
        }
    }

    /// Counted by points where all the bodies are plain rods, as the chapter does; else by bodies.
    fn write_count(&self, page: &mut Page) {
        let (system, state) = (self.sheet.system, self.sheet.state);
        let (axes, dof) = (system.axes(), state.dof());
        let by_points = system.space
            || system
                .bodies
                .iter()
                .all(|body| body.points.len() == 2 && !matches!(body.shape, Shape::Wheel { .. }));
        let pinned = |point: usize| {
            system.joints.iter().any(|joint| matches!(*joint, Joint::Pin { point: own } if own == point))
        };
        let free = |point: &usize| {
            !pinned(*point) && (by_points || system.bodies.iter().all(|body| !body.points.contains(point)))
        };
        let (points, bodies) =
            ((0..system.points.len()).filter(free).count(), if by_points { 0 } else { system.bodies.len() });
        let total = 3 * bodies + axes * points;
        let times = |each: usize, count: usize| {
            if count == 1 { Math::whole(each) } else { Math::whole(each).times(Math::whole(count)) }
        };
        let equations = Math::whole(total.saturating_sub(dof));
        let count = Math::sum([times(3, bodies), times(axes, points), equations.signed(true)].into());
        let name = Math::name(self.sheet.free_letter(&["k", "n", "f"]), dof as f64);
        let counted = |count: usize, wording: [crate::messages::Wording; 2]| {
            (count > 0).then(|| self.lang.phrase(wording[usize::from(count > 1)], &[count.into()]))
        };
        let things = self.lang.series(
            [counted(bodies, says::BODIES), counted(points, says::POINTS)].into_iter().flatten().gather(),
        );
        if total > 0 {
            page.paragraph(says::COUNT, &[things, total.into(), total.saturating_sub(dof).into()]);
            page.line(name.equals(count).equals(Math::whole(dof)));
        }
        if state.redundant() > 0 {
            page.say(says::REDUNDANT[usize::from(state.redundant() > 1)], &[state.redundant().into()]);
        }
    }

    fn write_coordinates(&self, page: &mut Page) {
        let (problem, sheet) = (self.problem, self.sheet);
        if sheet.state.dof() == 0 {
            return page.say(says::STRUCTURE, &[]);
        }
        if sheet.mechanism.classes().iter().any(|class| !class.holonomic) {
            return page.say(says::NONHOLONOMIC, &[]);
        }
        let names = |idle: bool| -> Vec<Phrase> {
            (0..problem.freedom_count())
                .filter(|own| self.idle.contains(own) == idle)
                .map(|own| self.freedom_name(own).into())
                .gather()
        };
        let (active, idle) = (names(false), names(true));
        if matches!(self.goal, Goal::Release(_)) && sheet.model.coords.is_empty() && self.contacts.is_empty()
        {
            return;
        }
        if !idle.is_empty() {
            page.say(says::IDLE, &[self.lang.series(idle)]);
        }
        if !active.is_empty() {
            page.say(says::COORDINATES[usize::from(active.len() > 1)], &[self.lang.series(active)]);
        }
    }

    /// Says so if the steps are worked in the position of equilibrium, and not in the one on the screen.
    fn write_position(&self, page: &mut Page) {
        let place = |(question, symbol): (usize, _)| {
            let (name, asked) = (self.sheet.name(symbol), &self.sheet.model.questions[question].quantity);
            name.clone().equals(self.sheet.in_unit(name.value(), asked.dimension, &asked.unit)).into()
        };
        let (here, shown) = (self.sheet.mechanism, self.problem.mechanism());
        if here.pose().coords != shown.pose().coords || here.givens() != shown.givens() {
            page.say(
                says::AT_EQUILIBRIUM,
                &[self.lang.clauses(self.searched().into_iter().map(place).gather())],
            );
        }
    }

    fn write_released(&self, page: &mut Page) {
        let Some((question, release)) = self.release() else { return };
        let sheet = self.sheet;
        let (name, point) = (self.asked(question, 0.0).into(), |point| Phrase::from(sheet.points(&[point])));
        let (wording, detail) = match release {
            Release::Reaction { point: at, direction } => {
                let fixed = |joint: &Joint| matches!(*joint, Joint::Pin { point } | Joint::Clamp { point, .. } if point == at);
                let roller = |joint: &Joint| match *joint {
                    Joint::Track { point, direction: track, .. } => {
                        point == at && sheet.direction(track).dot(sheet.direction(direction)).vanishes()
                    }
                    _ => false,
                };
                let whole = sheet.system.joints.iter().any(roller) && !sheet.system.joints.iter().any(fixed);
                let details = [name, point(at), self.direction(sheet.direction(direction))];
                page.paragraph(if whole { says::REMOVE_SUPPORT } else { says::LOOSEN_SUPPORT }, &details);
                return page.say(says::ONE_MORE, &[]);
            }
            Release::ReactionCouple { point: at, .. } => (says::UNCLAMP, point(at)),
            Release::Tension(Member::Rod { ends, .. }) => (says::REMOVE_ROD, sheet.points(&ends).into()),
            Release::Tension(Member::Cord { joint, run }) => {
                let Joint::Cord { path } = &sheet.system.joints[joint] else { return };
                (
                    says::CUT_CORD,
                    self.lang.series(path[run..run + 2].iter().map(|&stop| self.stop(stop)).gather()),
                )
            }
            Release::Tension(Member::Spring { .. }) => return,
            Release::Hinge { point: at, body, .. } => {
                page.paragraph(says::UNHOOK, &[name, point(at), self.body(body)]);
                return page.say(says::ONE_MORE, &[]);
            }
            Release::Section(section, force) => {
                let points = &sheet.system.bodies[section.body].points;
                let towards = points[if section.after { section.station + 1 } else { section.station - 1 }];
                let place = self.lang.phrase(says::BESIDE, &[point(points[section.station]), point(towards)]);
                let wording = match force {
                    SectionForce::Moment => says::INSERT_HINGE,
                    SectionForce::Shear => says::INSERT_SHEAR_SLIDE,
                    SectionForce::Axial => says::INSERT_AXIAL_SLIDE,
                };
                (wording, place)
            }
        };
        page.paragraph(wording, &[name, detail]);
        page.say(says::ONE_MORE, &[]);
    }
}
