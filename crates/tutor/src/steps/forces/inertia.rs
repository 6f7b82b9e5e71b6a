//! The inertial forces of a system let go from rest.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::Part;
use vw_core::system::Load;
use vw_language::Dimension;

use super::{Force, christen, says};
use crate::notation::{Format, Math, Role};
use crate::steps::AXES;
use crate::steps::kinematics::{Lever, Linkage};
use crate::steps::page::Phrase;
use crate::steps::setting::Setting;
use crate::steps::sheet::{Row, Value};
use crate::views::part_name;

impl<'s> Setting<'s> {
    pub(super) fn inertial_forces(&self, linkage: &Linkage<'s>) -> Vec<Force<'s>> {
        let sheet = self.sheet;
        if self.modes.is_empty() {
            return Vec::new();
        }
        let modes = Linkage::new(sheet, self.modes.iter().map(|mode| mode.0.clone()).gather());
        let mut forces = Vec::new();
        for (load, own) in sheet.system.loads.iter().enumerate() {
            let mut add = |name: &str,
                           amount: Value<'s>,
                           measure: Lever<'s>,
                           lever: Option<Lever<'s>>,
                           story: &dyn Fn(Phrase) -> Phrase| {
                let rates = self
                    .modes
                    .iter()
                    .enumerate()
                    .map(|(index, mode)| (mode.1, modes.apply(&[measure], index)));
                let rates: Row = rates.filter(|rate| !rate.1.is_zero()).gather();
                if rates.is_empty() || amount.is_zero() {
                    return;
                }
                let symbols = self.symbols();
                let (acceleration, part) = (sheet.apply(&rates, &symbols), part_name(Part::Load(load)));
                let size = amount * acceleration;
                let (named, name) = christen(sheet, name, size, &part);
                let spelled = sheet.show(amount).times(sheet.show(acceleration));
                let short = sheet.formula(size).filter(|short| short.length() + 2 < spelled.length());
                forces.push(Force {
                    part,
                    role: Role::Force,
                    named,
                    size,
                    linear: rates.iter().map(|&(index, rate)| (index, amount * rate)).gather(),
                    levers: lever.into_iter().gather(),
                    applied: false,
                    story: story(name.clone().into()),
                    definitions: vec![short.into_iter().fold(name.equals(spelled), Math::equals)],
                });
            };
            match *own {
                Load::Mass { mass, point } => {
                    // A point that only one mode moves has one direction; any other is taken by components.
                    let mut moving = modes.spots[point].moves.iter().filter(|shift| !shift.is_zero());
                    let heading = moving
                        .next()
                        .filter(|shift| moving.next().is_none() && !shift.vanishes())
                        .map(|shift| shift.unit());
                    let count = (0..3)
                        .filter(|&axis| modes.spots[point].moves.iter().any(|shift| !shift.0[axis].is_zero()))
                        .count();
                    for (axis, letter) in AXES.into_iter().enumerate().take(if heading.is_some() {
                        1
                    } else {
                        sheet.system.axes()
                    }) {
                        let first = modes.spots[point]
                            .moves
                            .iter()
                            .map(|shift| shift.0[axis])
                            .find(|part| !part.is_zero());
                        let along =
                            heading.unwrap_or(sheet.axis(axis) * first.unwrap_or(sheet.whole(1)).sign());
                        let suffix = if heading.is_some() || count < 2 { "" } else { letter };
                        let name = ["F_I", &sheet.model.points[point].name, suffix].concat();
                        let story = |name| {
                            self.lang.phrase(
                                says::INERTIAL_FORCE,
                                &[name, linkage.spot_name(point), self.direction(-along)],
                            )
                        };
                        add(
                            &name,
                            sheet.node(mass, Dimension::MASS),
                            Lever::Pull(point, along),
                            Some(Lever::Pull(point, -along)),
                            &story,
                        );
                    }
                }
                Load::Inertia { inertia, body } => {
                    let (Some(whole), Some(link)) =
                        (modes.links_of(body).next(), linkage.links_of(body).next())
                    else {
                        continue;
                    };
                    let sense = modes.links[whole]
                        .turns
                        .iter()
                        .find(|turn| !turn.is_zero())
                        .map_or(sheet.whole(1), |turn| turn.sign());
                    let letters = Math::letters(modes.links[whole].ends.clone(), 0.0)
                        .write(Format::Text)
                        .replace('_', "");
                    let story = |name| {
                        self.lang.phrase(
                            says::INERTIAL_COUPLE,
                            &[name, linkage.link_name(link, self.lang), self.sense(-sense.number())],
                        )
                    };
                    let inertia = sheet.node(inertia, Dimension::INERTIA);
                    add(
                        &["M_I", &letters].concat(),
                        inertia,
                        Lever::Turn(whole, sense),
                        Some(Lever::Turn(link, -sense)),
                        &story,
                    );
                }
                _ => {}
            }
        }
        forces
    }
}
