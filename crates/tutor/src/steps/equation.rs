//! Step 4, the equation of virtual work: first in the displacements, then in the δq's.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::expr::Input;
use vw_language::Dimension;

use super::forces::Force;
use super::kinematics::{Cause, Lever, Quantity, Variations};
use super::page::{Page, Phrase};
use super::setting::{Goal, Setting};
use super::sheet::{Row, Value};
use super::wording::answers as says;
use crate::notation::{Letter, Math, Role};

/// The coefficient of one δq in the virtual work.
pub struct Coefficient<'s> {
    pub cause: Cause,
    pub freedom: Math,
    /// Term by term, with every force written out.
    pub written: Math,
    pub value: Value<'s>,
    /// As a linear function of the sought symbols.
    pub linear: Row<'s>,
    /// Each force's size, and the work of a unit of it.
    pub terms: Vec<(Value<'s>, Value<'s>)>,
}

impl Coefficient<'_> {
    /// It vanishes. That is so only at the solution, so the zero stands for the work found here.
    pub fn vanishing(&self) -> Math {
        self.written.clone().equals(zero(self.value.number()))
    }
}

/// The zero of an equation, which is checked against the work that the numbers give.
pub fn zero(work: f64) -> Math {
    Math::whole(0).worth(work)
}

impl<'s> Setting<'s> {
    /// A force times a ratio, in one formula if there is one.
    pub fn product(&self, size: Value<'s>, ratio: Value<'s>) -> Math {
        let sheet = self.sheet;
        let exact = || sheet.formula(size * ratio).filter(|_| !sheet.is_rounded(ratio));
        exact().unwrap_or_else(|| sheet.show(ratio).times(sheet.show(size)))
    }

    pub fn write_equation(
        &self,
        page: &mut Page,
        variations: &Variations<'s>,
        forces: &[Force<'s>],
    ) -> Vec<Coefficient<'s>> {
        let (sheet, linkage) = (self.sheet, &variations.linkage);
        let (mut terms, mut idle, mut arms) = (Vec::new(), Vec::<Phrase>::new(), false);
        let mut forces: Vec<&Force> = forces.iter().filter(|force| !force.size.is_zero()).gather();
        // The force that is asked for leads.
        if let Some(released) = forces.iter().position(|force| force.part == "release") {
            forces[..=released].rotate_right(1);
        }
        for force in &forces {
            // A pair is written as its two forces, as it is drawn.
            let works =
                (0..linkage.motions.len()).any(|motion| !linkage.apply(&force.levers, motion).is_zero());
            let resolved: Vec<_> = force
                .levers
                .iter()
                .filter(|_| works)
                .flat_map(|lever| variations.resolve(core::slice::from_ref(lever), false))
                .gather();
            if resolved.is_empty() {
                let name = force.name(sheet);
                let shared = name.is_numeral()
                    || forces.iter().filter(|other| other.name(sheet).reads_as(&name)).count() > 1;
                idle.push(match force.levers[..] {
                    [Lever::Pull(spot, _)] if shared => self.lang.phrase(
                        says::FORCE_AT,
                        &[sheet.measured(force.named, Dimension::FORCE).into(), linkage.spot_name(spot)],
                    ),
                    _ => name.into(),
                });
            }
            let pulls = force.levers.iter().any(|lever| matches!(lever, Lever::Pull(..)));
            arms |= pulls && resolved.iter().any(|term| matches!(term.1, Quantity::Turn(_)));
            terms.extend(
                resolved
                    .into_iter()
                    .map(|(weight, quantity)| self.term(force, weight, variations.name(quantity))),
            );
        }
        let (mut work, mut collected, mut coefficients) = (0.0, Vec::new(), Vec::new());
        for (index, (motion, freedom)) in linkage.motions.iter().zip(&variations.freedoms).enumerate() {
            let ratios = forces.iter().map(|&force| (force, linkage.apply(&force.levers, index)));
            let ratios: Vec<_> = ratios.filter(|own| !own.1.is_zero()).gather();
            let sum = |size: &dyn Fn(&Force<'s>) -> Value<'s>| {
                Math::sum(
                    ratios
                        .iter()
                        .map(|&(force, ratio)| self.product(size(force), ratio).within(&force.part))
                        .gather(),
                )
            };
            let others: f64 = ratios
                .iter()
                .filter(|own| !own.0.applied)
                .map(|own| own.0.size.number() * own.1.number())
                .sum();
            work += (sheet.state.work(&motion.numeric(sheet)) / sheet.factor(Dimension::MOMENT) + others)
                * freedom.value();
            collected.push(sum(&|force| force.named).times(freedom.clone()));
            let mut linear = Row::new();
            ratios.iter().for_each(|&(force, ratio)| sheet.accumulate(&mut linear, ratio, &force.linear));
            coefficients.push(Coefficient {
                cause: motion.cause,
                freedom: freedom.clone(),
                written: sum(&|force| force.size),
                value: sheet.sum(&mut ratios.iter().map(|&(force, ratio)| force.size * ratio)),
                linear,
                terms: ratios.iter().map(|&(force, ratio)| (force.size, ratio)).gather(),
            });
        }

        let generalized = self.goal == Goal::Generalized;
        let total = Math::differential("δ", Letter::named("W"), work);
        let equation = |sum: Math| {
            if generalized || sum.is_zero() { total.clone().equals(sum) } else { sum.equals(zero(work)) }
        };
        if !idle.is_empty() {
            page.say(says::NO_WORK[usize::from(idle.len() > 1)], &[self.lang.series(idle)]);
        }
        if arms {
            page.say(says::BY_MOMENTS, &[]);
        }
        page.say(
            if generalized {
                says::WORK
            } else if self.modes.is_empty() {
                says::PRINCIPLE
            } else {
                says::DYNAMICS
            },
            &[],
        );
        let (first, second) = (Math::sum(terms), Math::sum(collected));
        let same = first.reads_as(&second);
        page.line(equation(first));
        if !same {
            page.say(says::SUBSTITUTED, &[]);
            page.line(equation(second));
        }
        coefficients
    }

    /// F δr cos α, or F a δθ.
    fn term(&self, force: &Force<'s>, weight: Value<'s>, variation: Math) -> Math {
        let (name, (negative, size)) = (force.name(self.sheet), self.sheet.show(weight).unsigned());
        let is_number = self.sheet.is_constant(weight) && !self.sheet.is_constant(force.named);
        Math::product(if size.is_function() && self.is_geometric(&variation) {
            vec![name, variation, size]
        } else if is_number && name.is_name() {
            vec![size, name, variation]
        } else {
            vec![name, size, variation]
        })
        .signed(negative)
    }

    fn is_geometric(&self, variation: &Math) -> bool {
        variation.write(crate::notation::Format::Text).starts_with("δr")
    }

    /// The name of a coordinate.
    pub fn coord_name(&self, coord: usize) -> Math {
        self.sheet.name(self.sheet.symbol_of(Input::Coord(coord)))
    }

    /// The name of a freedom: a coordinate, or x_A.
    pub fn freedom_name(&self, freedom: usize) -> Math {
        match freedom < self.sheet.model.coords.len() {
            true => self.coord_name(freedom),
            false => {
                Math::name(&self.problem.freedom_quantity(freedom).name, 0.0).about("".into(), Role::Plain)
            }
        }
    }
}
