//! A system's acceleration from rest, in terms of a few symbols.

use super::{Goal, Setting};
use crate::notation::Math;
use crate::steps::kinematics::{Cause, Motion};
use crate::steps::sheet::{CONSTANT, Row, Value, solve};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use vw_algebra::Role as Rank;
use vw_core::Gather;
use vw_core::expr::{Kinds, Slot};
use vw_core::system::Question;
use vw_language::Dimension;

impl<'s> Setting<'s> {
    /// From rest, the accelerations are a virtual displacement: a weighted sum of the basis.
    pub(super) fn find_modes(&mut self, basis: &[Motion<'s>]) -> Option<()> {
        let sheet = self.sheet;
        let steady = sheet
            .mechanism
            .equations()
            .rows
            .iter()
            .all(|row| !sheet.mechanism.graph().uses(row.residual, Kinds::TIME));
        let forced = if steady { Vec::new() } else { sheet.memory.exact.forced_acceleration()? };
        let mut forced: Vec<Value> = forced.into_iter().map(|own| sheet.expression(own)).gather();
        let free = |(column, own): (usize, &f64)| {
            sheet.bare(own - forced.get(column).map_or(0.0, |own| own.number()))
        };
        let actual: Vec<Value> = self.problem.solution().accelerations.iter().enumerate().map(free).gather();
        let row = |covector: &Row<'s>| -> Row<'s> {
            let shares = basis.iter().map(|motion| sheet.apply(covector, &motion.columns)).enumerate();
            let known = covector.iter().filter_map(|entry| Some(entry.1 * *actual.get(entry.0)?));
            shares.chain([(CONSTANT, -sheet.sum(&mut { known }))]).gather()
        };
        let masses = sheet.mechanism.equations().inertias.iter();
        let masses =
            masses.map(|inertia| row(&sheet.covector(&inertia.gradient, Dimension::LENGTH))).gather();
        let columns = (0..actual.len()).map(|column| row(&vec![(column, sheet.whole(1))])).gather();
        let weights = solve(sheet, vec![masses, columns], &vec![None; basis.len()]).0;
        for (motion, weight) in basis.iter().zip(weights) {
            // An acceleration that is asked for serves as the weight, if it is this motion's alone.
            let asked = (0..sheet.system.questions.len()).find_map(|question| {
                let shares = row(&self
                    .measure(question)
                    .filter(|_| matches!(sheet.system.questions[question], Question::Acceleration(_)))?);
                let mut moved = basis.iter().zip(&shares).filter(|own| !own.1.1.is_zero());
                let (own, share) = moved.next().filter(|_| moved.next().is_none())?;
                (own.cause == motion.cause && !share.1.vanishes()).then_some((question, share.1))
            });
            let Cause::Freedom(freedom) = motion.cause else { continue };
            let scale = asked.map_or(sheet.whole(1), |asked| asked.1);
            let imposed = asked
                .filter(|_| !steady)
                .and_then(|asked| self.measure(asked.0))
                .map_or(sheet.whole(0), |measure| sheet.apply(&measure, &forced));
            forced
                .iter_mut()
                .zip(&motion.columns)
                .for_each(|(own, &column)| *own = *own - imposed * column / scale);
            // While it is sought, a weight that is zero would hide its terms from the checks.
            let value = Some((weight * scale + imposed).number())
                .filter(|&value| value != 0.0 || self.goal != Goal::Balance)
                .unwrap_or(1.0);
            let (name, dimension) = match asked {
                Some((question, _)) => {
                    (self.asked(question, value), sheet.model.questions[question].quantity.dimension)
                }
                None => {
                    let dimension =
                        self.problem.freedom_quantity(freedom).dimension.times(Dimension::TIME, -2);
                    (Math::name(&sheet.free_name(self.acceleration_name(freedom)), value), dimension)
                }
            };
            let index = self.seek(name, Rank::Gravity, dimension, asked.map(|asked| asked.0));
            let columns = motion.columns.iter().map(|&column| column / scale).gather();
            self.modes.push((Motion { cause: motion.cause, columns }, index));
        }
        if !steady {
            self.modes.push((Motion { cause: Cause::Freedom(CONSTANT), columns: forced }, CONSTANT));
        }
        Some(())
    }

    pub(super) fn acceleration_name(&self, freedom: usize) -> String {
        let (model, mechanism) = (self.sheet.model, self.sheet.mechanism);
        let Some(picked) = freedom.checked_sub(model.coords.len()) else {
            return [
                if model.system.coords[freedom].angle { "α_" } else { "a_" },
                &model.coords[freedom].name,
            ]
            .concat();
        };
        match mechanism.layout().columns[mechanism.picked()[picked]] {
            Slot::Axis(point, axis) => {
                ["a_", &model.points[point].name, crate::steps::AXES[usize::from(axis)]].concat()
            }
            Slot::Turn(wheel) => ["α_", &model.points[model.system.bodies[wheel].points[0]].name].concat(),
        }
    }

    /// A measure's acceleration, as a linear function of the sought symbols.
    pub fn acceleration(&self, question: usize) -> Option<Row<'s>> {
        let measure = self.measure(question)?;
        Some(self.modes.iter().map(|mode| (mode.1, self.sheet.apply(&measure, &mode.0.columns))).gather())
    }
}
