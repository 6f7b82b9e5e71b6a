//! What a model has that can be set or asked.

use alloc::string::String;
use alloc::vec::Vec;
use core::f64::consts::FRAC_PI_2;

use serde::Serialize;
use vw_core::Gather;
use vw_core::system::{Question, Release, SectionForce};
use vw_language::{Dimension, Quantity};

use crate::{Problem, freedoms};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outline {
    pub title: Title,
    /// The problem in words. It is plain text, in which `$…$` marks symbols: `$P_1 = 2 F$`.
    pub statement: Title,
    pub topics: Vec<String>,
    /// From 1 to 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<u8>,
    pub space: bool,
    /// Whether any joint has friction, which takes up work that the loads leave unbalanced.
    pub rough: bool,
    /// The extent of the figure.
    pub size: f64,
    pub points: Vec<String>,
    pub givens: Vec<Variable>,
    /// The coordinates, then those that the engine picks for any other degrees of freedom.
    pub freedoms: Vec<Variable>,
    /// The unknown loads, each at the value tried for it, or else at its answer, or else at zero.
    pub unknowns: Vec<Variable>,
    pub questions: Vec<QuestionOutline>,
    /// The model's unit of work.
    pub work: Unit,
    /// The model's unit of length.
    pub length: Unit,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Title {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub en: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zh: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Variable {
    pub name: String,
    pub value: f64,
    /// The model's range, or else a fair one for a slider.
    pub range: [f64; 2],
    pub unit: Unit,
}

/// A value in SI is `factor` times the value in this unit.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Unit {
    pub symbol: String,
    pub factor: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct QuestionOutline {
    pub name: String,
    pub kind: QuestionKind,
    /// What follows its `=`, if anything.
    pub text: String,
    pub line: u32,
    pub unit: Unit,
    /// Whether it is answered by releasing a constraint.
    pub released: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum QuestionKind {
    Unknown,
    Given,
    Coord,
    Reaction,
    Tension,
    Hinge,
    Moment,
    Shear,
    Axial,
    Delta,
    Generalized,
    Acceleration,
}

fn unit(unit: &vw_language::Unit) -> Unit {
    Unit { symbol: unit.symbol.clone(), factor: unit.factor }
}

fn variable(quantity: &Quantity, value: f64, range: [f64; 2]) -> Variable {
    Variable { name: quantity.name.clone(), value, range, unit: unit(&quantity.unit) }
}

fn kind(question: Question) -> QuestionKind {
    match question {
        Question::Unknown(_) => QuestionKind::Unknown,
        Question::Given(_) => QuestionKind::Given,
        Question::Coord(_) => QuestionKind::Coord,
        Question::Release(Release::Reaction { .. } | Release::ReactionCouple { .. }) => {
            QuestionKind::Reaction
        }
        Question::Release(Release::Tension(_)) => QuestionKind::Tension,
        Question::Release(Release::Hinge { .. }) => QuestionKind::Hinge,
        Question::Release(Release::Section(_, SectionForce::Moment)) => QuestionKind::Moment,
        Question::Release(Release::Section(_, SectionForce::Shear)) => QuestionKind::Shear,
        Question::Release(Release::Section(_, SectionForce::Axial)) => QuestionKind::Axial,
        Question::Delta(..) => QuestionKind::Delta,
        Question::Generalized(_) => QuestionKind::Generalized,
        Question::Acceleration(_) => QuestionKind::Acceleration,
    }
}

impl Problem {
    pub fn outline(&self) -> Outline {
        let (model, mechanism) = (&self.model, &self.mechanism);
        let both = |[en, zh]: [Option<String>; 2]| Title { en, zh };
        let given =
            |(index, quantity)| variable(quantity, mechanism.givens()[index], self.given_range(index));
        let freedom = |index| {
            variable(
                &self.freedom_quantity(index),
                freedoms::value(mechanism, index),
                self.freedom_range(index),
            )
        };
        let values = self.unknowns();
        let unknown = |(index, quantity): (usize, &Quantity)| {
            let reach = round_up(2.0 * self.solution().unknowns[index].abs() / quantity.unit.factor)
                * quantity.unit.factor;
            variable(quantity, values[index], [-reach, reach])
        };
        let question = |(index, asked): (usize, &vw_language::Asked)| QuestionOutline {
            name: asked.quantity.name.clone(),
            kind: kind(model.system.questions[index]),
            text: asked.text.clone(),
            line: asked.quantity.span.line,
            unit: unit(&asked.quantity.unit),
            released: self.is_release(index),
        };
        Outline {
            title: both(model.title.clone()),
            statement: both(model.statement.clone()),
            topics: model.topics.clone(),
            difficulty: model.difficulty,
            space: model.system.space,
            rough: !mechanism.equations().roughs.is_empty(),
            size: mechanism.size(),
            points: model.points.iter().map(|point| point.name.clone()).gather(),
            givens: model.givens.iter().enumerate().map(given).gather(),
            freedoms: (0..self.freedom_count()).map(freedom).gather(),
            unknowns: model.unknowns.iter().enumerate().map(unknown).gather(),
            questions: model.questions.iter().enumerate().map(question).gather(),
            work: unit(&model.units.of(Dimension::MOMENT)),
            length: unit(&model.units.of(Dimension::LENGTH)),
        }
    }

    /// Lengths stay clear of zero, where a figure collapses. Loads may go down to it.
    fn given_range(&self, given: usize) -> [f64; 2] {
        let (parameter, quantity) = (self.model.system.givens[given], &self.model.givens[given]);
        let value = parameter.value;
        let ends = match () {
            () if parameter.angle => {
                [0.0, FRAC_PI_2.copysign(value) * (libm::floor(value.abs() / FRAC_PI_2) + 1.0)]
            }
            () if value == 0.0 && quantity.dimension == Dimension::LENGTH => {
                [-0.5, 0.5].map(|part| part * self.mechanism.size())
            }
            () if value == 0.0 => [-10.0, 10.0].map(|count| count * quantity.unit.factor),
            () if quantity.dimension == Dimension::LENGTH => [value / 2.0, 2.0 * value],
            () => [0.0, 2.0 * value],
        };
        parameter.range.unwrap_or([ends[0].min(ends[1]), ends[0].max(ends[1])])
    }
}

/// The next of 1, 2, 5, 10, 20 and so on; 1 for zero.
pub(crate) fn round_up(value: f64) -> f64 {
    let power = if value.is_normal() { libm::pow(10.0, libm::floor(libm::log10(value))) } else { 1.0 };
    [1.0, 2.0, 5.0].into_iter().map(|step| step * power).find(|&round| round >= value).unwrap_or(10.0 * power)
}
