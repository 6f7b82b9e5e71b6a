//! Names the mistake behind a wrong answer, by working the problem wrongly in the usual ways.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::{FRAC_PI_2, PI, TAU};

use vw_core::Gather;
use vw_core::equations::Action;
use vw_core::expr::Node;
use vw_core::system::Load;
use vw_core::{Mechanism, Part};
use vw_language::Dimension;

use super::cases::{Case, parameters, set, with_parameters};
use super::claims::{About, Claim};
use super::grade::{Demand, Grade};
use super::marker::{Marker, Working};
use super::typed::{Kind, Tree};
use crate::views::part_name;

/// Each costs a solution of the problem, so no more are tried.
const MAX_SUSPECTS: usize = 16;
/// Fewer still are tried in a large model, since a hint is not worth a long wait.
const SUSPECT_COST: usize = 2_000;

fn named(mistake: &'static str, parts: Vec<String>, detail: &str) -> Grade {
    Grade { parts, detail: detail.into(), ..Grade::new("wrong", Some(mistake)) }
}

impl Marker<'_> {
    /// `claim` has only the readings whose units fit.
    pub fn diagnose(&self, claim: &Claim) -> Grade {
        let is_equation = claim.about == About::Equation;
        let mistake = match () {
            () if self.fitting(claim, &|case| self.due(claim.about, case), false).is_some() => "only-here",
            () if self.has_wrong_dimension(claim) => "dimension",
            () if is_equation && self.solutions(claim).readings.is_empty() => "idle-equation",
            () => {
                // Each trial of the worked solution's names would work it out anew, so their values stand in.
                let [plain, glossed] = [false, true].map(|glossed| {
                    let mut readings = claim.readings.clone();
                    readings.retain(|tree| self.reader.is_glossed(tree) == glossed);
                    Claim { about: claim.about, readings }
                });
                return self.rework(&plain, &self.solutions(&glossed));
            }
        };
        Grade::new("wrong", Some(mistake))
    }

    /// `values` are further readings of the claim, as plain numbers.
    fn rework(&self, claim: &Claim, values: &Claim) -> Grade {
        let due = |case: &Case| self.due(claim.about, case);
        let gives = |working: Working| {
            let now = working(&self.present);
            let working = |case: &Case| if core::ptr::eq(case, &self.present) { now } else { working(case) };
            [claim, values].iter().any(|claim| self.fitting(claim, &working, true).is_some())
        };
        let scaled = |factor: f64| gives(&|case| Some(factor * due(case)?));
        let (problem, model) = (self.problem, &self.problem.model);
        let plain = |mistake| named(mistake, Vec::new(), "");
        let is_ratio = matches!(self.demand, Demand::Ratio(_));
        let suspects = problem.mechanism.affords(MAX_SUSPECTS, SUSPECT_COST);
        let loads = 0..if is_ratio { 0 } else { model.loads.len().min(suspects) };
        let of_load =
            |mistake, load| named(mistake, vec![part_name(Part::Load(load))], &problem.load_name(load));
        let with_load = |load: usize, factor: i64| {
            gives(&|case| due(&self.solved(&with_load_times(&case.mechanism, load, factor)?)))
        };
        let count = parameters(&problem.mechanism).len();
        let mut angles = (0..count).filter(|&index| problem.parameter(index).0.angle).take(suspects);
        let with_angle = |index: usize, change: &dyn Fn(f64) -> f64| {
            gives(&|case| {
                let (mut mechanism, angle) =
                    (case.mechanism.clone(), change(parameters(&case.mechanism)[index]));
                if problem.is_sought(index) && !is_ratio {
                    return due(case)
                        .map(change)
                        .filter(|_| due(case) == Some(parameters(&mechanism)[index]));
                }
                set(&mut mechanism, index, angle);
                due(&self.solved(&mechanism))
            })
        };
        let of_angle = |mistake, index: usize| {
            let coord = index.checked_sub(model.givens.len());
            let parts = coord.map(|coord| alloc::format!("coord:{coord}")).into_iter().gather();
            named(mistake, parts, &problem.parameter(index).1.name)
        };

        if scaled(-1.0) {
            return named("sign", problem.answer_parts(self.question), "");
        }
        if let Some(load) = loads.clone().find(|&load| with_load(load, 0)) {
            return of_load("omitted-load", load);
        }
        if let Some(angle) = angles.clone().find(|&angle| with_angle(angle, &|own| FRAC_PI_2 - own)) {
            return of_angle("sin-cos", angle);
        }
        if (1..16).any(|mask| self.fitting(&swapped(claim, mask), &due, true).is_some()) {
            return angles.next().map_or_else(|| plain("sin-cos"), |angle| of_angle("sin-cos", angle));
        }
        if let Some(load) = loads.clone().find(|&load| with_load(load, -1)) {
            return of_load("load-sign", load);
        }
        if let Some(load) = loads.clone().find(|&load| gives(&|case| self.with_one_resultant(case, load))) {
            return of_load("one-resultant", load);
        }
        // With one load against another, the ratio of their displacements is the answer over that load.
        let like = |&index: &usize| problem.parameter(index).1.dimension == self.reader.dimension;
        let inverted = |load: Option<usize>| {
            gives(&|case| {
                let load = load.map_or(1.0, |load| case.mechanism.givens()[load]);
                Some(load * load / due(case)?)
            })
        };
        if inverted(None) || (0..model.givens.len()).filter(like).map(Some).any(inverted) {
            return plain("inverted-ratio");
        }
        if scaled(180.0 / PI) || scaled(PI / 180.0) {
            return plain("degrees");
        }
        if let Some(angle) =
            angles.find(|&angle| with_angle(angle, &|own| libm::remainder(own.to_degrees(), TAU)))
        {
            return of_angle("degrees", angle);
        }
        if [1e-6, 1e-3, 1e-2, 1e2, 1e3, 1e6].into_iter().any(scaled) {
            return plain("unit");
        }
        let near = |step: i32| step != 0 && scaled(1.0 + 0.008 * f64::from(step));
        Grade::new("wrong", (-2..=2).any(near).then_some("rounding"))
    }

    fn solved(&self, mechanism: &Mechanism) -> Case {
        match self.demand {
            Demand::Ratio(_) => Case::unsolved(mechanism),
            _ => Case::new(&mechanism.solve_nearby()),
        }
    }

    /// Where the model writes a length or a load as a number, so may the formula. Then that does not count.
    fn has_wrong_dimension(&self, claim: &Claim) -> bool {
        let problem = self.problem;
        if problem.model.units.is_pure() || claim.readings.iter().any(|tree| !self.reader.is_general(tree)) {
            return false;
        }
        let counts = [0, 1].map(|base| {
            let grown = |value: f64, dimension: Dimension| value * libm::pow(1.01, dimension.0[base].into());
            let mut values = parameters(&self.present.mechanism);
            for (index, value) in values.iter_mut().enumerate() {
                *value = grown(*value, problem.parameter(index).1.dimension);
            }
            let case = self.solved(&with_parameters(&self.present.mechanism, &values));
            let named =
                (0..values.len()).any(|index| problem.parameter(index).1.dimension == Dimension::LENGTH);
            let both = self.due(claim.about, &case).zip(self.due(claim.about, &self.present));
            (named || base == 1)
                && both.is_some_and(|(new, old)| {
                    (new - grown(old, self.reader.dimension)).abs() <= 1e-6 * new.abs()
                })
        });
        let counted = |Dimension([length, mass, time]): Dimension| {
            Dimension(if counts == [true; 2] {
                [length, mass, time]
            } else {
                [0, mass * i32::from(counts[1]), 0]
            })
        };
        let sound = |tree: &Tree| {
            self.reader.is_homogeneous(tree, claim.about, &counted)
                || (tree.has_unit() && self.reader.is_homogeneous(&tree.parts[0], claim.about, &counted))
        };
        !claim.readings.iter().any(sound)
    }

    /// The answers that an equation's readings give, taking them to be linear. One like 0 = 0 gives none.
    fn solutions(&self, claim: &Claim) -> Claim {
        if claim.readings.is_empty() {
            return Claim { about: About::Value, readings: Vec::new() };
        }
        let answer = self.truth(&self.present).unwrap_or(0.0);
        let (readings, step): (Vec<&Tree>, _) = (claim.readings.iter().gather(), self.tolerance(answer));
        let [below, above] = self.straddle(&readings, &self.present, answer, step);
        let root = |low: f64, high: f64| answer + step * (low + high) / (low - high);
        let roots = below.iter().zip(above).map(|(low, high)| root(low[1], high[1]));
        let numbers =
            roots.filter(|root| root.is_finite()).map(|root| Tree::leaf(Kind::Number(root, String::new())));
        Claim { about: About::Value, readings: numbers.gather() }
    }

    /// The answer, were a distributed load replaced by one resultant though the pieces under it move apart.
    fn with_one_resultant(&self, case: &Case, load: usize) -> Option<f64> {
        let Load::Distributed { .. } = case.mechanism.system().loads[load] else { return None };
        let state = case.mechanism.state(&[]);
        let motion = state.opening(self.question).filter(|_| self.problem.is_release(self.question))?;
        let (mut total, mut centre, mut along, mut work) = (0.0, [0.0; 2], [0.0; 3], 0.0);
        let efforts = || case.mechanism.equations().efforts.iter().filter(|effort| effort.load == load);
        for effort in efforts() {
            let Action::Force { at, direction } = effort.action else { continue };
            let (size, at) = (state.value(effort.magnitude), state.vector(at));
            (total, along) = (total + size, state.vector(direction));
            centre = [0, 1].map(|axis| centre[axis] + size * at[axis]);
            work += state.apply(&effort.covector, &motion);
        }
        let [x, y] = centre.map(|moment| moment / total);
        let pieces = self.problem.displacement(&state, &motion, Some(self.question)).pieces;
        let under = |ends: &[[f64; 3]]| {
            (ends[0][0] - x) * (ends[1][0] - x) + (ends[0][1] - y) * (ends[1][1] - y) <= 1e-9
        };
        let piece = pieces.iter().find(|piece| {
            efforts().any(|effort| effort.body == Some(piece.body)) && piece.at.windows(2).any(under)
        })?;
        let (at, moved) = (piece.at[0], piece.displacements[0]);
        let shift = along[0] * (moved[0] - piece.rotation * (y - at[1]))
            + along[1] * (moved[1] + piece.rotation * (x - at[0]));
        Some(case.value(self.question)? + work - total * shift)
    }
}

fn swapped(claim: &Claim, mask: u32) -> Claim {
    let mut readings = claim.readings.clone();
    readings.iter_mut().for_each(|tree| tree.swap(&mut { mask }));
    Claim { about: claim.about, readings }
}

/// The same mechanism with one load left out, or reversed.
fn with_load_times(mechanism: &Mechanism, load: usize, factor: i64) -> Option<Mechanism> {
    let mut system = mechanism.system().clone();
    let sizes: &mut [Node] = match &mut system.loads[load] {
        Load::Distributed { intensity, .. } => intensity,
        Load::Force { magnitude: size, .. }
        | Load::Couple { magnitude: size, .. }
        | Load::Weight { magnitude: size, .. }
        | Load::Spring { stiffness: size, .. }
        | Load::Coil { stiffness: size, .. }
        | Load::Mass { mass: size, .. }
        | Load::Inertia { inertia: size, .. } => core::slice::from_mut(size),
    };
    for size in sizes {
        *size = (system.graph.term(*size) * system.graph.int(factor)).node;
    }
    mechanism.with_system(Rc::new(system)).ok()
}
