//! The forces at the rough joints.

use super::{Contact, Goal, Setting};
use crate::notation::{Math, Role};
use crate::steps::kinematics::Motion;
use crate::steps::sheet::Row;
use crate::views::part_name;
use vw_algebra::Role as Rank;
use vw_core::Gather;
use vw_core::Part;
use vw_core::equations::Condition;
use vw_core::system::{Joint, Question, Release};
use vw_language::Dimension;

impl<'s> Setting<'s> {
    pub(super) fn contact_force(&self) -> Option<Row<'s>> {
        let Goal::Release(question) = self.goal else { return None };
        let Question::Release(Release::Reaction { point, direction }) = self.sheet.system.questions[question]
        else {
            return None;
        };
        let contact = self.contacts.iter().find(|contact| contact.point == point)?;
        let shares =
            contact.forces.iter().map(|force| (force.0, force.1.dot(self.sheet.direction(direction))));
        Some(shares.filter(|share| !share.1.is_zero()).gather())
    }

    /// Adds the forces at a rough joint, and returns the motion in which its normal force works.
    pub(super) fn add_contact(&mut self, index: usize) -> Option<Motion<'s>> {
        let (sheet, equations) = (self.sheet, self.sheet.mechanism.equations());
        let rough = &equations.roughs[index];
        let Condition::OnLine(point) = equations.rows[rough.row].condition else { return None };
        let along = match sheet.system.joints[rough.joint] {
            Joint::Track { direction, .. } => sheet.direction(direction),
            Joint::Sleeve { line: [from, to], .. } => (sheet.place(to) - sheet.place(from)).unit(),
            _ => return None,
        };
        let mut lift = self.jacobian.lift(index);
        let mut normal = along.perp();
        // The normal force is drawn the way that it acts without friction, and the joint is lifted that way.
        if let Some(lift) = lift.as_mut().filter(|lift| sheet.state.work(&lift.numeric(sheet)) > 0.0) {
            lift.columns.iter_mut().for_each(|column| *column = -*column);
            normal = -normal;
        }
        let forces = [("N_", normal, 1.0), ("F_", along, 0.3)].map(|(letter, direction, share)| {
            let name = Math::name(
                &sheet.free_name([letter, &sheet.model.points[point].name].concat()),
                share * self.some_force(),
            );
            let name = name.about(part_name(Part::Joint(rough.joint)), Role::Reaction);
            (self.seek(name, Rank::Load, Dimension::FORCE, None), direction)
        });
        let coefficient = sheet.node(rough.coefficient, Dimension::NONE);
        self.contacts.push(Contact { joint: rough.joint, point, coefficient, forces });
        lift
    }
}
