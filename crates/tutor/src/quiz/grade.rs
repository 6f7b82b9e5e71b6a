//! Marks a typed answer.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::f64::consts::TAU;

use serde::Serialize;
use vw_core::system::Question;
use vw_language::Dimension;

use super::cases::{Case, parameters};
use super::claims::{About, Claim, Reader};
use super::symbols::Meaning;
use super::typed::{Kind, Query, Tree, letters};
use crate::Problem;

/// Ends included, in spite of rounding.
const TOLERANCE: f64 = 0.005 * (1.0 + 1e-9);

/// What a question asks the student to type.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand<'t> {
    /// The answer, in any form.
    Any,
    Formula,
    Number,
    /// The equation of virtual work.
    Equation,
    /// The size of this ratio of virtual displacements, such as `δr_B/δr_A`.
    Ratio(&'t str),
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Grade {
    #[cfg_attr(feature = "typescript", tsify(type = "\"correct\" | \"wrong\" | \"unreadable\""))]
    pub verdict: &'static str,
    /// What would explain a wrong answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake: Option<&'static str>,
    /// Why the text is unreadable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
    /// The piece of the text, or the load, that the reason or the mistake is about.
    pub detail: String,
    /// Where the mistake is in the figure.
    pub parts: Vec<String>,
    /// How the text was read: as MathML, in which it is escaped, and as plain text.
    pub mathml: String,
    pub text: String,
}

impl Grade {
    pub(super) fn new(verdict: &'static str, mistake: Option<&'static str>) -> Self {
        let (detail, mathml, text) = Default::default();
        Self { verdict, mistake, reason: None, detail, parts: Vec::new(), mathml, text }
    }

    pub(super) fn unreadable(Query(reason, detail): Query) -> Self {
        Self { reason: Some(reason), detail, ..Self::new("unreadable", None) }
    }
}

pub(super) struct Marker<'p> {
    pub problem: &'p Problem,
    pub question: usize,
    pub demand: Demand<'p>,
    pub reader: Reader,
    ratio: Option<Tree>,
    pub present: Case,
    cases: OnceCell<Vec<Case>>,
}

/// The answer that a student would have, in a case, by some way of working.
pub(super) type Working<'w> = &'w dyn Fn(&Case) -> Option<f64>;

impl Problem {
    pub fn grade(&self, question: usize, text: &str, demand: Demand) -> Grade {
        Marker::new(self, question, text, demand)
            .and_then(|marker| marker.mark(text))
            .unwrap_or_else(Grade::unreadable)
    }
}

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
        Ok(Self { problem, question, demand, reader, ratio, present, cases: OnceCell::new() })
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
    fn cases(&self) -> &[Case] {
        self.cases.get_or_init(|| {
            let closed = self.reader.answer.and_then(|question| self.problem.closed_forms().swap_remove(question));
            let now = self.values(&self.present);
            self.problem.cases(self.ratio.is_none(), &|case| match (&closed, &self.ratio) {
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
    fn unit(&self) -> f64 {
        if self.ratio.is_some() {
            1.0
        } else {
            self.problem.model.questions[self.question].quantity.unit.factor
        }
    }

    /// For an answer of zero it is absolute: a part of the unit, or of the givens like it if they are smaller.
    fn tolerance(&self, truth: f64) -> f64 {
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

    /// Keeps the readings that give `answer` in a case.
    fn sift(&self, readings: &mut Vec<&Tree>, about: About, case: &Case, answer: f64, tolerance: f64) {
        if about != About::Equation {
            let symbolic = readings.iter().any(|tree| tree.uses(&|_| true));
            let values = if symbolic { self.values(case) } else { Vec::new() };
            return readings.retain(|tree| {
                let own = tree.value(&values);
                let miss = own - answer;
                let turns = if self.is_turning() { libm::round(miss / TAU).clamp(-1.0, 1.0) } else { 0.0 };
                own == answer || (answer.is_finite() && (miss - TAU * turns).abs() <= tolerance)
            });
        }
        // An equation must put the answer within the tolerance: its two sides change places there.
        let [below, above] =
            [-1.0, 1.0].map(|side| self.values(&case.supposing(self.question, answer + side * tolerance)));
        readings.retain(|tree| {
            let (low, high) = (tree.value(&below), tree.value(&above));
            low * high <= 0.0 && low != high
        });
    }

    /// The first reading that gives what `working` does: now, and if it is `general` in every case.
    pub fn fitting<'t>(&self, claim: &'t Claim, working: Working, general: bool) -> Option<&'t Tree> {
        let mut readings: Vec<&Tree> = claim.readings.iter().collect();
        let answer = working(&self.present).filter(|answer| !answer.is_nan())?;
        let tolerance = self.tolerance(answer);
        self.sift(&mut readings, claim.about, &self.present, answer, tolerance);
        let settled =
            |tree: &&Tree| !general || self.demand == Demand::Equation || !self.reader.is_general(tree);
        if readings.is_empty() || readings.iter().any(settled) {
            return readings.into_iter().find(settled);
        }
        for case in &self.cases()[1..] {
            // Where terms happen to cancel, a rounded coefficient is given the room that it has now.
            let Some(answer) = working(case) else { continue };
            self.sift(&mut readings, claim.about, case, answer, self.tolerance(answer).max(tolerance));
        }
        readings.first().copied()
    }

    /// What a claim should come to in a case.
    pub fn due(&self, about: About, case: &Case) -> Option<f64> {
        match about {
            About::End(end) => case.ends(self.question).get(end).copied(),
            _ => self.truth(case),
        }
    }

    /// Whether a unit that is typed fits the answer. In a formula it may also only remark on the answer's.
    pub fn has_sound_unit(&self, tree: &Tree, about: About) -> bool {
        let is_also_name = |kind: &Kind| {
            matches!(kind, Kind::Measured(unit, _)
                if self.reader.symbols.iter().any(|own| own.name.eq_ignore_ascii_case(&unit.symbol)))
        };
        !tree.has_unit()
            || self.problem.model.units.is_pure()
            || self.reader.is_homogeneous(tree, about, &|dimension| dimension)
            || match tree.kind {
                Kind::Measured(_, dimension) => {
                    dimension == self.reader.dimension && !tree.parts[0].has_unit()
                }
                _ => (self.reader.is_general(tree) || about == About::Equation) && !tree.any(&is_also_name),
            }
    }

    /// Refuses what is not of the form demanded. It looks at no value that the student gave.
    pub fn admit(&self, claims: &mut [Claim]) -> Result<(), Query> {
        let reader = &self.reader;
        let some = |test: &dyn Fn(&Tree) -> bool| claims.iter().any(|claim| test(&claim.readings[0]));
        let finite = |tree: &Tree| !tree.value(&[]).is_infinite();
        let varies = || {
            let (cases, now) = (self.cases(), self.present.ends(self.question));
            let differs = |(a, b): (f64, &f64)| (a - b).abs() > self.tolerance(*b);
            cases.iter().any(|case| case.ends(self.question).into_iter().zip(&now).any(differs))
        };
        let bare = |tree: &Tree| !tree.has_unit() && !reader.is_general(tree) && tree.value(&[]) != 0.0;
        let reason = match self.demand {
            Demand::Equation if !some(&|tree| reader.is_virtual(tree)) => "not-an-equation",
            Demand::Formula | Demand::Number if some(&|tree| reader.is_virtual(tree)) => "unsolved",
            Demand::Formula if !some(&|tree| reader.is_general(tree)) && varies() => "not-a-formula",
            Demand::Number if !some(&|tree| !reader.is_general(tree) && finite(tree)) => "not-a-number",
            Demand::Number if claims.iter().any(|claim| claim.about == About::Equation) => "unsolved",
            Demand::Number
                if reader.dimension != Dimension::NONE
                    && !self.problem.model.units.is_pure()
                    && !some(&|tree| finite(tree) && !bare(tree) && !reader.is_general(tree)) =>
            {
                "no-unit"
            }
            _ => return Ok(()),
        };
        Err(Query::new(reason))
    }

    fn mark(&self, text: &str) -> Result<Grade, Query> {
        let mut claims = self.reader.claims(text)?;
        self.admit(&mut claims)?;
        let ends = if self.reader.ranged { self.present.ends(self.question).len() } else { claims.len() };
        let mut grade = Grade::new("correct", None);
        if ends != claims.len() {
            grade = Grade::new("wrong", Some("range"));
        }
        let mut read = Vec::new();
        for claim in &claims {
            let mut sound = Claim { about: claim.about, readings: claim.readings.clone() };
            sound.readings.retain(|tree| self.has_sound_unit(tree, claim.about));
            let right = self.fitting(&sound, &|case| self.due(claim.about, case), true);
            read.push((claim.about, right.unwrap_or(&claim.readings[0]).clone()));
            if right.is_none() && grade.verdict == "correct" {
                grade = self.excuse(&sound)?.unwrap_or_else(|| self.diagnose(&sound));
            }
        }
        Ok(self.with_reading(grade, &read))
    }

    /// An answer may be right though it is not the engine's: another equilibrium, or a number in the model's unit.
    fn excuse(&self, claim: &Claim) -> Result<Option<Grade>, Query> {
        let in_unit = |case: &Case| Some(self.due(claim.about, case)? / self.unit());
        // Loads that are put in as numbers are in the model's units.
        if self.demand == Demand::Equation
            && self.fitting(claim, &in_unit, false).is_some_and(|tree| !self.reader.is_general(tree))
        {
            return Ok(Some(Grade::new("correct", None)));
        }
        let mut plain = Claim { about: claim.about, readings: vec![] };
        plain.readings.extend(claim.readings.iter().filter(|tree| !tree.uses(&|_| true)).cloned());
        if let (Question::Coord(coord), None) =
            (self.problem.model.system.questions[self.question], &self.ratio)
        {
            let is = |own: &vw_core::Equilibrium| {
                self.fitting(&plain, &|_| Some(own.coords[coord]), false).is_some()
            };
            if self.present.equilibria.iter().any(is) {
                return match self.demand {
                    Demand::Any => Ok(Some(Grade::new("correct", None))),
                    _ => Err(Query::new("other-equilibrium")),
                };
            }
        }
        plain.readings.retain(|tree| !tree.has_unit());
        match self.fitting(&plain, &in_unit, false) {
            Some(_) => Err(Query::new("no-unit")),
            None => Ok(None),
        }
    }
}
