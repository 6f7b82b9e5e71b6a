//! Marks a typed answer.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use serde::Serialize;
use vw_core::system::Question;
use vw_language::Dimension;

use super::cases::Case;
use super::claims::{About, Claim};
use super::marker::Marker;
use super::typed::{Kind, Query, Tree};
use crate::Problem;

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

impl Problem {
    pub fn grade(&self, question: usize, text: &str, demand: Demand) -> Grade {
        Marker::new(self, question, text, demand)
            .and_then(|marker| marker.mark(text))
            .unwrap_or_else(Grade::unreadable)
    }
}

impl Marker<'_> {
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
            let (cases, now) = (self.cases(false), self.present.ends(self.question));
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
        // On the way to a number, values may be put in a few at a time.
        let general = self.demand == Demand::Formula
            || claims.len() < 2
            || claims
                .last()
                .is_some_and(|last| last.about != About::Value || self.reader.is_general(&last.readings[0]));
        for claim in &claims {
            let mut sound = Claim { about: claim.about, readings: claim.readings.clone() };
            sound.readings.retain(|tree| self.has_sound_unit(tree, claim.about));
            let right = self.fitting(&sound, &|case| self.due(claim.about, case), general);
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
        let mut plain = Claim { about: claim.about, readings: vec![] };
        plain.readings.extend(claim.readings.iter().filter(|tree| !tree.uses(&|_| true)).cloned());
        if let (Question::Coord(coord), Some(_)) =
            (self.problem.model.system.questions[self.question], self.reader.answer)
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
