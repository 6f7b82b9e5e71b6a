//! Equilibrium positions, and givens that are asked for.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::{Role, Symbol};
use vw_core::expr::Input;
use vw_core::system::Question;
use vw_core::{Equilibrium, Gather};

use super::says;
use crate::notation::Math;
use crate::steps::equation::Coefficient;
use crate::steps::page::{Page, Phrase};
use crate::steps::setting::Setting;
use crate::steps::sheet::Value;

impl<'s> Setting<'s> {
    /// The questions that ask for a coordinate or a given, each with its symbol.
    pub fn searched(&self) -> Vec<(usize, Symbol)> {
        let searched = |(index, question): (usize, &Question)| match *question {
            Question::Coord(coord) => Some((index, self.sheet.symbol_of(Input::Coord(coord)))),
            Question::Given(given) => Some((index, self.sheet.symbol_of(Input::Given(given)))),
            _ => None,
        };
        self.sheet.system.questions.iter().enumerate().filter_map(searched).gather()
    }

    /// A symbol like another, but standing at this value.
    pub(super) fn twin(&self, symbol: Symbol, value: f64) -> Value<'s> {
        let key = [symbol.0.to_string(), (value as f32).to_bits().to_string()].join("@");
        self.sheet.declare(self.sheet.name(symbol).worth(value), &key, Role::Parameter)
    }

    /// The formula for the root of `condition` = 0 that has this value.
    pub(super) fn root(&self, condition: Value<'s>, symbol: Symbol, value: f64) -> Option<Math> {
        let (sheet, twin) = (self.sheet, self.twin(symbol, value));
        let root = sheet.root(sheet.replace(condition, symbol, twin), sheet.as_symbol(twin)?);
        ((root.number() - value).abs() <= 1e-6 * value.abs() + 1e-9).then(|| sheet.formula(root)).flatten()
    }

    pub(super) fn write_positions(
        &self,
        page: &mut Page,
        coefficients: &[Coefficient<'s>],
        answered: &[usize],
    ) {
        let (sheet, equilibria) = (self.sheet, &self.problem.solution().equilibria);
        self.write_conditions(page, coefficients);
        self.write_factored(page, coefficients);
        let searched = self.searched();
        let condition = coefficients.iter().map(|own| own.value).find(|value| !value.is_zero());
        let roots = equilibria.iter().filter(|equilibrium| !equilibrium.dead_centre).count();
        match (answered, &searched[..], condition) {
            (&[question], &[(_, symbol)], Some(condition)) if equilibria.len() > 1 => {
                let Question::Coord(coord) = sheet.system.questions[question] else { return };
                if roots > 0 {
                    page.say(if roots > 1 { says::ROOTS } else { says::HENCE }, &[roots.into()]);
                }
                for equilibrium in equilibria.iter().filter(|equilibrium| !equilibrium.dead_centre) {
                    let value = equilibrium.coords[coord] / sheet.factor(sheet.model.coords[coord].dimension);
                    let formulas = self.root(condition, symbol, value).into_iter().gather();
                    self.write_chain(
                        page,
                        self.asked(question, value),
                        formulas,
                        self.in_unit(question, value),
                    );
                }
                self.write_dead_centres(page);
            }
            _ => {
                self.write_dead_centres(page);
                let exact = answered.iter().any(|&question| self.closed(question).is_some());
                page.say(
                    if !exact && roots == equilibria.len() {
                        says::NUMERICALLY
                    } else if equilibria.len() > 1 {
                        says::NEAREST
                    } else {
                        says::HENCE
                    },
                    &[],
                );
                answered.iter().for_each(|&question| self.write_result(page, question, None));
            }
        }
        if !equilibria.is_empty() {
            self.write_stability(page, coefficients);
        }
    }

    /// The equilibria that are not roots of the equations, if there are any.
    fn write_dead_centres(&self, page: &mut Page) {
        let dead = self.problem.solution().equilibria.iter().filter(|equilibrium| equilibrium.dead_centre);
        for (index, equilibrium) in dead.enumerate() {
            if index == 0 {
                page.paragraph(says::DEAD_CENTRES, &[]);
            }
            page.item(["{0}"; 2], &[self.position_of(equilibrium)]);
        }
    }

    /// The values of the coordinates that are asked for.
    pub(super) fn position_of(&self, equilibrium: &Equilibrium) -> Phrase {
        let place = |&(question, coord): &(usize, usize)| {
            let value =
                equilibrium.coords[coord] / self.sheet.factor(self.sheet.model.coords[coord].dimension);
            self.asked(question, value).equals(self.in_unit(question, value)).into()
        };
        self.lang.clauses(self.sought_coords().iter().map(place).gather())
    }

    /// The coordinates that are asked for, each with its question.
    pub(super) fn sought_coords(&self) -> Vec<(usize, usize)> {
        let mut coords = vec![];
        for (index, question) in self.sheet.system.questions.iter().enumerate() {
            coords.extend(if let Question::Coord(coord) = *question { Some((index, coord)) } else { None });
        }
        coords
    }
}
