//! Step 2, the active forces: the loads, a released constraint's force, friction and inertia.

mod inertia;
mod loads;
mod release;

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::Role as Rank;
use vw_core::Gather;
use vw_core::Part;
use vw_core::system::Load;
use vw_language::Dimension;

use super::kinematics::{Cause, Lever, Linkage, Motion};
use super::page::{Page, Phrase};
use super::setting::Setting;
use super::sheet::{CONSTANT, Row, Sheet, Value, Vector};
use super::wording::forces as says;
use crate::notation::{Format, Letter, Math, Role};
use crate::views::part_name;

/// A force, a couple, or a pair of them.
pub struct Force<'s> {
    pub part: String,
    pub role: Role,
    /// Its size as the equation of virtual work names it: P, or F for a spring.
    pub named: Value<'s>,
    /// Its size written out.
    pub size: Value<'s>,
    /// The same, as a linear function of the sought symbols.
    pub linear: Row<'s>,
    /// The work of a unit of it.
    pub levers: Vec<Lever<'s>>,
    /// Whether it is one of the numeric engine's efforts.
    pub applied: bool,
    /// Where and how it acts.
    pub story: Phrase,
    /// The formulas that define it.
    pub definitions: Vec<Math>,
}

impl<'s> Force<'s> {
    /// A force whose size is a sought symbol.
    fn sought(
        setting: &Setting<'s>,
        index: usize,
        part: String,
        levers: Vec<Lever<'s>>,
        story: Phrase,
    ) -> Self {
        let (size, linear) = (setting.sought[index].symbol, vec![(index, setting.sheet.whole(1))]);
        Self {
            part,
            role: Role::Reaction,
            named: size,
            size,
            linear,
            levers,
            applied: false,
            story,
            definitions: Vec::new(),
        }
    }

    /// Takes a spring's force the way that it acts here, so that its size is positive. Returns the sign that this took.
    fn turn_as_it_acts(&mut self) -> Value<'s> {
        let sign = self.size.sign();
        self.size = self.size * sign;
        self.linear = self.linear.iter().map(|&(column, share)| (column, share * sign)).gather();
        sign
    }

    pub fn name(&self, sheet: &Sheet) -> Math {
        sheet.show(self.named).about(self.part.clone(), self.role)
    }
}

/// Gives a force of this size a symbol of its own.
fn christen<'s>(sheet: &'s Sheet<'s>, name: &str, size: Value<'s>, part: &str) -> (Value<'s>, Math) {
    let name = Math::name(&sheet.free_name(name.into()), size.number()).about(part.into(), Role::Force);
    (sheet.declare(name.clone(), &name.write(Format::Text), Rank::Load), name)
}

/// `_1`, `_2` for the loads of one kind, or nothing if there is but one.
fn ordinal(sheet: &Sheet, load: usize, alike: &dyn Fn(&Load) -> bool) -> String {
    let count = |loads: &[Load]| loads.iter().filter(|load| alike(load)).count();
    if count(&sheet.system.loads) > 1 {
        count(&sheet.system.loads[..=load]).to_string()
    } else {
        String::new()
    }
}

/// The letter for a spring's length.
pub fn spring_length(sheet: &Sheet, load: usize) -> Letter {
    let number = ordinal(sheet, load, &|load| matches!(load, Load::Spring { .. }));
    Letter::named(&[sheet.free_letter(&["s", "λ", "ξ"]), &number].concat())
}

impl<'s> Setting<'s> {
    /// All the active forces. Where one acts between a link's points, the link gains a spot.
    pub fn forces(&self, linkage: &mut Linkage<'s>) -> Vec<Force<'s>> {
        let mut forces = self.loads(linkage);
        forces.extend(self.released_force(linkage));
        for contact in &self.contacts {
            let under =
                linkage.sleeves.iter().find(|sleeve| sleeve.0 == contact.joint).map(|sleeve| sleeve.1);
            for ((index, direction), wording) in
                contact.forces.into_iter().zip([says::NORMAL, says::FRICTION])
            {
                let levers = [
                    Some(Lever::Pull(contact.point, direction)),
                    under.map(|under| Lever::Pull(under, -direction)),
                ];
                let details = [
                    self.sheet.show(self.sought[index].symbol).into(),
                    linkage.spot_name(contact.point),
                    self.direction(direction),
                ];
                let (part, story) =
                    (part_name(Part::Joint(contact.joint)), self.lang.phrase(wording, &details));
                forces.push(Force::sought(self, index, part, levers.into_iter().flatten().gather(), story));
            }
        }
        forces.extend(self.inertial_forces(linkage));
        forces
    }

    /// "downward", or "at 30° to the x axis".
    pub fn direction(&self, direction: Vector<'s>) -> Phrase {
        let (sheet, numbers) = (self.sheet, direction.numbers());
        let mut axes = (0..3).filter(|&axis| numbers[axis] != 0.0);
        match (axes.next(), axes.next(), sheet.system.space) {
            (Some(axis), None, true) if axis < 2 => {
                let name = Math::name(super::AXES[axis], 1.0).signed(numbers[axis] < 0.0);
                self.lang.phrase(says::ALONG_AXIS, &[name.into()])
            }
            (Some(axis), None, _) => {
                self.lang.word(says::CARDINAL[2 * axis.min(1) + usize::from(numbers[axis] < 0.0)])
            }
            (.., true) => self.lang.word(says::AS_DRAWN),
            _ => {
                let slope = sheet.in_unit(
                    libm::atan(numbers[1] / numbers[0]).abs(),
                    Dimension::NONE,
                    &sheet.model.units.angle(),
                );
                let quadrant = usize::from(numbers[0] < 0.0) + 2 * usize::from(numbers[1] < 0.0);
                self.lang.phrase(says::OBLIQUE, &[self.lang.word(says::QUADRANTS[quadrant]), slope.into()])
            }
        }
    }

    pub fn sense(&self, turn: f64) -> Phrase {
        self.lang.word(says::SENSES[usize::from(turn < 0.0)])
    }

    pub fn write_forces(&self, page: &mut Page, forces: &[Force<'s>]) {
        if forces.is_empty() {
            return page.say(says::NONE, &[]);
        }
        let has = |kind: &dyn Fn(&Load) -> bool| self.sheet.system.loads.iter().any(kind);
        page.say(if self.contacts.is_empty() { says::IDEAL } else { says::ROUGH }, &[]);
        if has(&|load| matches!(load, Load::Distributed { .. })) {
            page.say(says::BODY_BY_BODY, &[]);
        }
        if !self.modes.is_empty() {
            let rate = |(motion, index): &(Motion, usize)| {
                let sought = self.sought.get(*index)?;
                let name = self.sheet.show(sought.symbol).into();
                Some(match (motion.cause, sought.question) {
                    (Cause::Freedom(freedom), None) if self.modes.iter().all(|mode| mode.1 != CONSTANT) => {
                        self.lang.phrase(says::RATE_OF, &[name, self.freedom_name(freedom).into()])
                    }
                    _ => name,
                })
            };
            let rates = self.modes.iter().filter_map(rate).gather();
            page.say(says::FROM_REST, &[self.lang.series(rates)]);
        }
        if self.modes.iter().any(|mode| mode.1 == CONSTANT) {
            page.say(says::IMPOSED, &[]);
        }
        page.say(says::THEY_ARE, &[]);
        for force in forces {
            page.write("item", force.story.clone());
            page.show(force.definitions.clone());
        }
    }
}
