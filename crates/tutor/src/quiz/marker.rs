//! Tries the readings of a text against an answer, by value.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::{OnceCell, RefCell};
use core::f64::consts::TAU;

use vw_core::system::Question;
use vw_core::{Gather, Mechanism};
use vw_language::Dimension;

use super::Demand;
use super::cases::{Case, Solver, VARIED, parameters};
use super::claims::{About, Claim, Reader};
use super::glossary::Glossary;
use super::symbols::Meaning;
use super::typed::{Kind, Query, Tree, letters};
use crate::Problem;
use crate::steps::{factor, working_units};

/// Ends included, in spite of rounding.
const TOLERANCE: f64 = 0.005 * (1.0 + 1e-9);

pub(super) struct Marker<'p> {
    pub problem: &'p Problem,
    pub question: usize,
    pub demand: Demand<'p>,
    pub reader: Reader,
    ratio: Option<Tree>,
    pub present: Case,
    /// From hasty searches for equilibrium, and from thorough ones.
    cases: [OnceCell<Vec<Case>>; 2],
    /// For each answer that has been supposed, the worked solution's names with their values.
    pub glossaries: RefCell<Vec<(Option<f64>, Glossary)>>,
}

/// The answer that a student would have, in a case, by some way of working.
pub(super) type Working<'w> = &'w dyn Fn(&Case) -> Option<f64>;

impl<'p> Marker<'p> {
    pub fn new(problem: &'p Problem, question: usize, text: &str, demand: Demand<'p>) -> Result<Self, Query> {
        let (asked, solved) = (&problem.model.questions[question], !matches!(demand, Demand::Ratio(_)));
        let present = problem.present(solved);
        let mut reader = Reader {
            symbols: problem.symbols(question, solved),
            answer: solved.then_some(question),
            dimension: asked.quantity.dimension,
            sense: problem.positive_sense(question).into(),
            ranged: solved && present.value(question).is_none(),
        };
        // Virtual displacements are dear to evaluate, and most texts have none.
        if solved && !letters(text, false).iter().any(|&letter| "δΔdD".contains(letter)) {
            reader.symbols.retain(|symbol| !symbol.is_virtual());
        }
        if demand == Demand::Equation {
            problem.add_glossary(&mut reader.symbols, question);
        }
        let mut ratio = None;
        if let Demand::Ratio(text) = demand {
            let tree = reader.trees(&letters(text, false), false)?.swap_remove(0);
            let of = |kind: &Kind| match *kind {
                Kind::Symbol(symbol) => reader.symbols[symbol].dimension,
                _ => Dimension::NONE,
            };
            (reader.dimension, ratio) = (tree.dimension(&of).unwrap_or_default(), Some(tree));
        } else if present.ends(question).is_empty() {
            return Err(Query::new("no-answer"));
        }
        Ok(Self {
            problem,
            question,
            demand,
            reader,
            ratio,
            present,
            cases: Default::default(),
            glossaries: RefCell::default(),
        })
    }

    pub fn values(&self, case: &Case) -> Vec<f64> {
        self.problem.values(&self.reader.symbols, self.question, case)
    }

    /// The right answer, unless it is a range.
    pub fn truth(&self, case: &Case) -> Option<f64> {
        match &self.ratio {
            Some(ratio) => Some(ratio.value(&self.values(case)).abs()).filter(|value| value.is_finite()),
            None => case.value(self.question),
        }
    }

    /// Only those on the same side of every turning point as the present one: where the engine's own
    /// formula holds, and where the displacements that a ratio compares keep their senses.
    pub fn cases(&self, thorough: bool) -> &[Case] {
        self.cases[usize::from(thorough)].get_or_init(|| {
            let closed = self.reader.answer.and_then(|question| self.problem.closed_forms().swap_remove(question));
            let solve: Solver = if thorough { Mechanism::solve } else { Mechanism::solve_nearby };
            let now = self.values(&self.present);
            self.problem.cases(self.ratio.is_none().then_some(solve), &|case| match (&closed, &self.ratio) {
                (Some(closed), _) => {
                    let known = parameters(&case.mechanism);
                    let own = closed.form.evaluate(&|symbol| known.get(symbol.0).copied().unwrap_or(f64::NAN));
                    self.truth(case).is_some_and(|truth| (own - truth).abs() <= 0.1 * self.tolerance(truth))
                }
                (_, Some(ratio)) => {
                    let symbols = &self.reader.symbols;
                    let turned = |(index, value): (usize, f64)| {
                        matches!(symbols[index].meaning, Meaning::Shift(point, _)
                            if value * now[index] < -1e-18 && ratio.uses(&|own| symbols[own].meaning == Meaning::Travel(point)))
                    };
                    !self.values(case).into_iter().enumerate().any(turned)
                }
                _ => true,
            })
        })
    }

    /// The size of the unit that the answer is shown in.
    pub fn unit(&self) -> f64 {
        if self.ratio.is_some() {
            1.0
        } else {
            self.problem.model.questions[self.question].quantity.unit.factor
        }
    }

    /// For an answer of zero it is absolute: a part of the unit, or of the givens like it if they are smaller.
    pub fn tolerance(&self, truth: f64) -> f64 {
        let like = self.problem.model.givens.iter().zip(self.problem.mechanism.givens());
        let like = like.filter(|pair| pair.0.dimension == self.reader.dimension && *pair.1 != 0.0);
        let scale = like.fold(self.unit(), |least, pair| least.min(pair.1.abs()));
        TOLERANCE * if truth.abs() < 1e-7 * scale { scale } else { truth.abs() }
    }

    fn is_turning(&self) -> bool {
        let system = &self.problem.model.system;
        self.ratio.is_none()
            && matches!(system.questions[self.question], Question::Coord(coord) if system.coords[coord].angle)
    }

    /// What each reading comes to in a case. Its plain numbers may be in SI, in the units of the worked
    /// solution, or in the model's own: so it has a value for each.
    pub fn evaluate(&self, readings: &[&Tree], case: &Case) -> Vec<[f64; 3]> {
        let (model, symbols) = (&self.problem.model, &self.reader.symbols);
        let in_si =
            if readings.iter().any(|tree| tree.uses(&|_| true)) { self.values(case) } else { Vec::new() };
        let written = [Dimension::LENGTH, Dimension::FORCE].map(|dimension| model.units.of(dimension).factor);
        let mut results = vec![[0.0; 3]; readings.len()];
        for (system, units) in
            [[1.0; 2], working_units(model).map(|unit| unit.factor), written].into_iter().enumerate()
        {
            let mut values = in_si.clone();
            values
                .iter_mut()
                .zip(symbols)
                .for_each(|(value, symbol)| *value /= factor(units, symbol.dimension));
            if system == 1 && readings.iter().any(|tree| self.reader.is_glossed(tree)) {
                self.gloss(case, &mut values);
            }
            for (result, tree) in results.iter_mut().zip(readings) {
                let settled = system > 0 && (tree.has_unit() || !tree.uses(&|_| true));
                result[system] = if settled {
                    result[0]
                } else {
                    tree.value(&values) * factor(units, self.reader.dimension)
                };
            }
        }
        results
    }

    /// What the readings come to, were the answer by `tolerance` less and more than `answer`.
    pub fn straddle(
        &self,
        readings: &[&Tree],
        case: &Case,
        answer: f64,
        tolerance: f64,
    ) -> [Vec<[f64; 3]>; 2] {
        [-tolerance, tolerance]
            .map(|off| self.evaluate(readings, &case.supposing(self.question, answer + off)))
    }

    /// Keeps the readings that give `answer` in a case.
    fn sift(&self, readings: &mut Vec<&Tree>, about: About, case: &Case, answer: f64, tolerance: f64) {
        let is_near = |own: f64| {
            let miss = own - answer;
            let turns = if self.is_turning() { libm::round(miss / TAU).clamp(-1.0, 1.0) } else { 0.0 };
            own == answer || (answer.is_finite() && (miss - TAU * turns).abs() <= tolerance)
        };
        let holds: Vec<bool> = if about == About::Equation {
            // An equation must put the answer within the tolerance: its two sides change places there.
            let [below, above] = self.straddle(readings, case, answer, tolerance);
            let crosses = |low: f64, high: f64| low * high <= 0.0 && low != high;
            below.iter().zip(above).map(|(low, high)| (0..3).any(|own| crosses(low[own], high[own]))).gather()
        } else {
            self.evaluate(readings, case).into_iter().map(|values| values.into_iter().any(is_near)).gather()
        };
        let mut holds = holds.into_iter();
        readings.retain(|_| holds.next() == Some(true));
    }

    /// The first reading that gives what `working` does: now, and if it is `general` in every case.
    pub fn fitting<'t>(&self, claim: &'t Claim, working: Working, general: bool) -> Option<&'t Tree> {
        let mut readings: Vec<&Tree> = claim.readings.iter().gather();
        let answer =
            readings.first().and_then(|_| working(&self.present)).filter(|answer| !answer.is_nan())?;
        // An equation is tried by going to the answer, and one that is many turns away proves nothing.
        let remote = |truth: f64| (answer - truth).abs() > 2.0 * TAU;
        if claim.about == About::Equation
            && self.is_turning()
            && self.truth(&self.present).is_some_and(remote)
        {
            return None;
        }
        let tolerance = self.tolerance(answer);
        self.sift(&mut readings, claim.about, &self.present, answer, tolerance);
        let settled =
            |tree: &&Tree| !general || self.demand == Demand::Equation || !self.reader.is_general(tree);
        if readings.is_empty() || readings.iter().any(settled) {
            return readings.into_iter().find(settled);
        }
        let holding = |cases: &[Case]| {
            let mut readings = readings.clone();
            for case in &cases[1..] {
                let Some(answer) = readings.first().and_then(|_| working(case)) else { continue };
                // Where terms happen to cancel, a rounded coefficient is given the room that it has now.
                self.sift(&mut readings, claim.about, case, answer, self.tolerance(answer).max(tolerance));
            }
            readings.first().copied()
        };
        // A hasty search may have strayed to another equilibrium, so it is never the ground for a refusal.
        let hasty = self.cases(false);
        let searched = (0..parameters(&self.present.mechanism).len()).any(|own| self.problem.is_sought(own));
        match holding(hasty) {
            found if !searched || (found.is_some() && hasty.len() > VARIED) => found,
            _ => holding(self.cases(true)),
        }
    }

    /// What a claim should come to in a case.
    pub fn due(&self, about: About, case: &Case) -> Option<f64> {
        match about {
            About::End(end) => case.ends(self.question).get(end).copied(),
            _ => self.truth(case),
        }
    }
}
