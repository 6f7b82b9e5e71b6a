//! The report: the answers, or why there are none.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;
use vw_core::Gather;
use vw_core::system::Question;
use vw_core::{Mobility, Outcome, Stability, State};

use super::{ByName, Diagnostic, part_name};
use crate::{Document, Lang, Problem, number};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Report {
    /// The number of independent virtual displacements; null if the model has no figure.
    pub dof: Option<usize>,
    /// The number of constraint equations beyond their rank.
    pub redundant: Option<usize>,
    #[cfg_attr(feature = "typescript", tsify(type = "\"rigid\" | \"instantaneous\" | \"finite\" | null"))]
    pub mobility: Option<&'static str>,
    pub constraints: Vec<Constraint>,
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Answer>"))]
    pub answers: ByName<Answer>,
    pub equilibria: Vec<Equilibrium>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The class of a statement that constrains.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Constraint {
    pub line: u32,
    pub part: String,
    pub geometric: bool,
    pub steady: bool,
    pub holonomic: bool,
    pub bilateral: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Answer {
    /// Left out if friction allows more than one value.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    /// With friction, the values that give equilibrium; null where there is no bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<[Option<f64>; 2]>,
    /// All the ranges, if they are several. `range` is then the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranges: Option<Vec<[Option<f64>; 2]>>,
    /// The closed form.
    pub expr: Option<String>,
    /// The value or range, rounded, in the model's units.
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Equilibrium {
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    pub coords: ByName<f64>,
    #[cfg_attr(feature = "typescript", tsify(type = "\"stable\" | \"unstable\" | \"neutral\""))]
    pub stability: &'static str,
}

impl Document {
    pub fn report(&self, lang: Lang) -> Report {
        let mut report = Report {
            dof: None,
            redundant: None,
            mobility: None,
            constraints: Vec::new(),
            answers: ByName(Vec::new()),
            equilibria: Vec::new(),
            diagnostics: self.diagnostics(lang),
        };
        if let Some(problem) = &self.problem {
            problem.fill(&mut report, &problem.mechanism.state(&[]), lang);
        }
        report
    }
}

impl Problem {
    fn fill(&self, report: &mut Report, state: &State, lang: Lang) {
        let mobility = state.mobility();
        (report.dof, report.redundant) = (Some(state.dof()), Some(state.redundant()));
        report.mobility = Some(match mobility {
            Mobility::Rigid => "rigid",
            Mobility::Instantaneous => "instantaneous",
            Mobility::Finite => "finite",
        });
        for class in self.mechanism.classes() {
            let vw_core::Class { part, geometric, steady, holonomic, bilateral } = class;
            let line = self.model.describe(part).1.line;
            let place = report.constraints.partition_point(|other| other.line <= line);
            report.constraints.insert(
                place,
                Constraint { line, part: part_name(part), geometric, steady, holonomic, bilateral },
            );
        }
        let names = self.model.questions.iter().map(|asked| asked.quantity.name.clone());
        for (question, (name, closed)) in names.zip(self.closed_forms()).enumerate() {
            let expr = closed.map(|closed| closed.text.clone());
            report.answers.0.extend(self.answer(question).map(|answer| (name, Answer { expr, ..answer })));
        }
        for equilibrium in &self.solution().equilibria {
            let asked = |coord| {
                self.model
                    .system
                    .questions
                    .iter()
                    .any(|&question| matches!(question, Question::Coord(own) if own == coord))
            };
            let coords =
                self.model.coords.iter().zip(&equilibrium.coords).enumerate().filter(|pair| asked(pair.0));
            report.equilibria.push(Equilibrium {
                coords: ByName(coords.map(|(_, (coord, &value))| (coord.name.clone(), value)).gather()),
                stability: match equilibrium.stability {
                    Stability::Stable => "stable",
                    Stability::Unstable => "unstable",
                    Stability::Neutral => "neutral",
                },
            });
        }
        report.diagnostics.extend(self.diagnostics(mobility, lang));
    }

    fn answer(&self, question: usize) -> Option<Answer> {
        let unit = &self.model.questions[question].quantity.unit;
        let bounded = |range: &[f64; 2]| range.map(|end| end.is_finite().then_some(end));
        match self.solution().outcomes[question] {
            Outcome::Value(value) => {
                let rough = !self.mechanism.equations().roughs.is_empty();
                let range = rough.then_some([Some(value); 2]);
                Some(Answer {
                    value: Some(value),
                    range,
                    ranges: None,
                    expr: None,
                    text: number::quantity(value, unit),
                })
            }
            Outcome::Ranges(ref ranges) => Some(Answer {
                value: None,
                range: Some(bounded(ranges.first()?)),
                ranges: (ranges.len() > 1).then(|| ranges.iter().map(bounded).gather()),
                expr: None,
                text: ranges.iter().map(|&range| number::interval(range, unit)).gather::<Vec<_>>().join("; "),
            }),
            _ => None,
        }
    }
}
