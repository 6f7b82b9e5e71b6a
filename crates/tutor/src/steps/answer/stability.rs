//! The potential energy, and the test of stability.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::equations::Action;
use vw_core::expr::{Input, Kinds, Node};
use vw_core::system::Load;
use vw_core::{Equilibrium, Stability};
use vw_language::Dimension;

use super::says;
use crate::notation::{Letter, Math};
use crate::steps::equation::Coefficient;
use crate::steps::kinematics::Cause;
use crate::steps::page::{Page, Phrase};
use crate::steps::setting::Setting;
use crate::steps::sheet::Value;

impl<'s> Setting<'s> {
    /// The potential energy of each load, if all are constant forces and couples, or springs.
    fn energies(&self) -> Option<Vec<(Value<'s>, Math)>> {
        let sheet = self.sheet;
        let steady =
            |node: Node| !sheet.mechanism.graph().uses(node, Kinds::PLACE | Kinds::COORD | Kinds::UNKNOWN);
        let mut energies = Vec::new();
        for effort in &sheet.mechanism.equations().efforts {
            let energy = match effort.action {
                Action::Force { at, direction }
                    if steady(effort.magnitude) && direction.into_iter().all(steady) =>
                {
                    -sheet.node(effort.magnitude, Dimension::FORCE)
                        * sheet.direction(direction).dot(sheet.position(at))
                }
                Action::Couple { angle } if steady(effort.magnitude) => {
                    -sheet.node(effort.magnitude, Dimension::MOMENT) * sheet.node(angle, Dimension::NONE)
                }
                Action::Spring { stiffness, .. } if steady(stiffness) => {
                    let coil = matches!(sheet.system.loads[effort.load], Load::Coil { .. });
                    let [force, rate] = if coil {
                        [Dimension::MOMENT; 2]
                    } else {
                        [Dimension::FORCE, Dimension::FORCE_PER_LENGTH]
                    };
                    let (force, rate) = (sheet.node(effort.magnitude, force), sheet.node(stiffness, rate));
                    let half = Math::whole(1).over(Math::whole(2));
                    let written = Math::product(vec![
                        half,
                        sheet.formula(rate)?,
                        sheet.formula(force / rate)?.squared(),
                    ]);
                    energies.push((force * force / rate / sheet.whole(2), written));
                    continue;
                }
                _ => return None,
            };
            energies.push((energy, sheet.formula(energy)?));
        }
        Some(energies)
    }

    /// The second derivatives of V by the coordinates asked for, row by row, after writing V out.
    fn write_potential(
        &self,
        page: &mut Page,
        coefficients: &[Coefficient<'s>],
    ) -> Option<Vec<(Math, Value<'s>)>> {
        let (sheet, coords) = (self.sheet, self.sought_coords());
        let energies = self.energies().filter(|_| coords.len() == coefficients.len() && coords.len() <= 2)?;
        let potential = sheet.sum(&mut energies.iter().map(|energy| energy.0));
        let symbol = |coord| sheet.symbol_of(Input::Coord(coord));
        let letter = Letter::named(sheet.free_letter(&["V", "U", "Π"]));
        let d = || Letter::upright(if coords.len() > 1 { "∂" } else { "d" });
        let by = |coord: usize| Math::letters(vec![d(), Letter::named(&sheet.model.coords[coord].name)], 1.0);
        let mut curvatures = Vec::new();
        for (index, &(_, coord)) in coords.iter().enumerate() {
            // The slope of V must be minus the generalized force, which the numeric engine has confirmed.
            let force = coefficients.iter().find(|own| own.cause == Cause::Freedom(coord))?.value;
            let slope = sheet.differentiate(potential, symbol(coord));
            (slope + force).is_zero().then_some(())?;
            for &(_, other) in &coords[index..] {
                let curvature = sheet.differentiate(slope, symbol(other));
                sheet.formula(curvature)?;
                let second = Math::letter(d(), 1.0).squared().times(Math::letter(letter.clone(), 1.0));
                let below = if other == coord { by(coord).squared() } else { by(coord).times(by(other)) };
                curvatures.push((second.over(below), curvature));
            }
        }
        page.paragraph(says::POTENTIAL, &[]);
        page.line(
            Math::letter(letter, potential.number())
                .equals(Math::sum(energies.into_iter().map(|energy| energy.1).gather())),
        );
        page.say(says::MINIMUM[coords.len() - 1], &[]);
        page.show(
            curvatures
                .iter()
                .map(|(name, value)| name.clone().worth(value.number()).equals(sheet.show(*value)))
                .gather(),
        );
        Some(curvatures)
    }

    pub(super) fn write_stability(&self, page: &mut Page, coefficients: &[Coefficient<'s>]) {
        let curvatures = self.write_potential(page, coefficients).unwrap_or_else(|| {
            page.paragraph(says::DISTURBED, &[]);
            Vec::new()
        });
        for equilibrium in &self.problem.solution().equilibria {
            let places = self.position_of(equilibrium);
            let verdict = self.lang.word(says::VERDICTS[equilibrium.stability as usize]);
            match self.test(equilibrium, &curvatures) {
                Some(test) => page.item(says::TESTED, &[places, test, verdict]),
                None => page.item(says::JUDGED, &[places, verdict]),
            }
        }
    }

    /// The signs of the second derivatives in a position, if they decide it as the numeric engine has.
    fn test(&self, equilibrium: &Equilibrium, curvatures: &[(Math, Value<'s>)]) -> Option<Phrase> {
        let (sheet, coords) = (self.sheet, self.sought_coords());
        let there = |value: Value<'s>| {
            let place = |value, &(_, coord): &(usize, usize)| {
                let symbol = sheet.symbol_of(Input::Coord(coord));
                sheet.replace(
                    value,
                    symbol,
                    self.twin(
                        symbol,
                        equilibrium.coords[coord] / sheet.factor(sheet.model.coords[coord].dimension),
                    ),
                )
            };
            coords.iter().fold(value, place).number()
        };
        let numbers: Vec<f64> = curvatures.iter().map(|curvature| there(curvature.1)).gather();
        let dimension = Dimension::MOMENT.times(sheet.model.coords[coords.first()?.1].dimension, -2);
        let first = *numbers.first()?;
        let signed =
            |math: Math, value: f64| math.then(if value > 0.0 { '>' } else { '<' }, Math::whole(0)).into();
        let shown = sheet.in_unit(first, dimension, &sheet.model.units.of(dimension));
        let mut tests = vec![(signed(curvatures[0].0.clone().worth(first).equals(shown), first), first)];
        if let [a, b, c] = numbers[..] {
            let determinant = a * c - b * b;
            tests.push((signed(Math::name("Δ", determinant), determinant), determinant));
        }
        let clear = tests
            .iter()
            .all(|test| test.1.abs() > 1e-9 * sheet.state.strength() / sheet.factor(Dimension::MOMENT));
        let verdict =
            if tests.iter().all(|test| test.1 > 0.0) { Stability::Stable } else { Stability::Unstable };
        (clear && verdict == equilibrium.stability && !equilibrium.dead_centre)
            .then(|| self.lang.clauses(tests.into_iter().map(|test| test.0).gather()))
    }
}
