//! Diagnostics: from the typed errors of each phase to a code, a place and a sentence.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;
use vw_core::Gather;
use vw_core::equations::{Condition, Refusal};
use vw_core::expr::Slot;
use vw_core::system::{Joint, Question};
use vw_core::{Failure, Fault, MAX_FREEDOMS, MAX_ROUGH, MAX_SEARCHED, Mobility, Outcome, Part};
use vw_language::{Mistake, Model, Span};

use super::{Displacement, part_name};
use crate::messages::{Wording, mechanics as says, reading};
use crate::{Document, Lang, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    Syntax,
    UnknownName,
    Dimension,
    CannotAssemble,
    CoordinateMismatch,
    Indeterminate,
    NoEquilibrium,
    SlackCord,
    TooLarge,
    InstantaneouslyMovable,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagnostic {
    pub code: Code,
    #[cfg_attr(feature = "typescript", tsify(type = "\"error\" | \"warning\""))]
    pub severity: &'static str,
    pub line: u32,
    /// From 1, in characters.
    pub column: u32,
    pub length: u32,
    /// Plain text. Words of the model language stand between backticks.
    pub message: String,
    /// The parts concerned, such as the redundant constraints.
    pub parts: Vec<String>,
    /// The free motion on which the loads do work.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub motion: Option<Displacement>,
}

fn error(code: Code, Span { line, column, length }: Span, message: String, parts: &[Part]) -> Diagnostic {
    let parts = parts.iter().copied().map(part_name).gather();
    Diagnostic { code, severity: "error", line, column, length, message, parts, motion: None }
}

fn warning(code: Code, span: Span, message: String) -> Diagnostic {
    Diagnostic { severity: "warning", ..error(code, span, message, &[]) }
}

fn listed(model: &Model, parts: &[Part], lang: Lang) -> String {
    lang.list(&parts.iter().map(|&part| model.describe(part).0).gather::<Vec<_>>())
}

impl Document {
    /// What is wrong with the text, or with its figure.
    pub(super) fn diagnostics(&self, lang: Lang) -> Vec<Diagnostic> {
        let read = self.errors.iter().map(|mistake| {
            let details: Vec<&str> = mistake.details.iter().map(String::as_str).gather();
            let (code, wording) = (reading::code(mistake.mistake), reading::wording(mistake.mistake));
            let message = match (mistake.mistake, &details[..]) {
                (Mistake::Expected, [form, choices @ ..]) => {
                    lang.say(wording, &[form, &lang.choices(choices)])
                }
                _ => lang.say(wording, &details),
            };
            if mistake.mistake.is_warning() {
                warning(code, mistake.span, message)
            } else {
                error(code, mistake.span, message, &[])
            }
        });
        read.chain(self.fault.as_ref().map(|(model, fault)| diagnose(model, fault, lang))).gather()
    }
}

fn diagnose(model: &Model, fault: &Fault, lang: Lang) -> Diagnostic {
    let about = |code, wording, part| {
        let (brief, span) = model.describe(part);
        error(code, span, lang.say(wording, &[brief]), &[part])
    };
    match *fault {
        Fault::Undefined(part) => about(Code::CannotAssemble, says::UNDEFINED, part),
        Fault::NoExtent(part) => about(Code::CannotAssemble, says::NO_EXTENT, part),
        Fault::Apart(joint) => about(Code::CannotAssemble, says::APART, Part::Joint(joint)),
        Fault::NoTangent(joint) => about(Code::CannotAssemble, says::NO_TANGENT, Part::Joint(joint)),
        Fault::Uncarried(load) => about(Code::Syntax, says::UNCARRIED, Part::Load(load)),
        Fault::Nonlinear(load) => about(Code::Syntax, says::NONLINEAR, Part::Load(load)),
        Fault::Negative(part) => about(Code::Syntax, says::NEGATIVE, part),
        Fault::Unmet(ref parts) => {
            let guessed = model.system.points.iter().any(|point| point.near);
            let message = lang.say(
                if guessed { says::CANNOT_MEET } else { says::CONTRADICTS },
                &[&listed(model, parts, lang)],
            );
            error(Code::CannotAssemble, model.describe(parts[parts.len() - 1]).1, message, parts)
        }
        Fault::Mismatch(coord, part) => {
            let (brief, span) = model.describe(part);
            let message =
                lang.say(says::MISMATCH, &[&model.coords[coord].name, brief, &span.line.to_string()]);
            error(Code::CoordinateMismatch, span, message, &[part])
        }
        Fault::Dependent(coord) => {
            let coord = &model.coords[coord];
            error(Code::CoordinateMismatch, coord.span, lang.say(says::DEPENDENT, &[&coord.name]), &[])
        }
        Fault::TooLaborious => {
            error(Code::TooLarge, model.points[0].span, lang.say(says::TOO_LABORIOUS, &[]), &[])
        }
        Fault::TooManyFreedoms => error(
            Code::TooLarge,
            model.points[0].span,
            lang.say(says::TOO_MANY_FREEDOMS, &[&MAX_FREEDOMS.to_string()]),
            &[],
        ),
    }
}

impl Problem {
    /// Why questions have no answer in the present pose.
    pub(crate) fn diagnostics(&self, mobility: Mobility, lang: Lang) -> Vec<Diagnostic> {
        let (model, solution) = (&self.model, self.solution());
        let mut found: Vec<Diagnostic> =
            solution.failure.iter().map(|failure| self.failure(failure, lang)).gather();
        let unbalanced = found.iter().any(|diagnostic| diagnostic.code == Code::NoEquilibrium);
        let mut determinate = None;
        for (asked, outcome) in model.questions.iter().map(|asked| &asked.quantity).zip(&solution.outcomes) {
            let (code, wording, parts): (_, Wording, &[Part]) = match outcome {
                Outcome::Indeterminate(parts) => (Code::Indeterminate, indeterminacy(parts), parts),
                Outcome::Loose => (Code::Indeterminate, says::LOOSE, &[]),
                Outcome::Singular => (Code::Indeterminate, says::SINGULAR, &[]),
                Outcome::Refused(Refusal::NoSupport) => (Code::Syntax, says::NO_SUPPORT, &[]),
                Outcome::Refused(Refusal::NotTwoForce) => (Code::Syntax, says::NOT_TWO_FORCE, &[]),
                Outcome::Refused(Refusal::Unplaced(load)) => {
                    let message =
                        lang.say(says::UNPLACED, &[&asked.name, model.describe(Part::Load(*load)).0]);
                    found.push(error(Code::Syntax, asked.span, message, &[Part::Load(*load)]));
                    continue;
                }
                _ => continue,
            };
            let named: Vec<Part> = parts
                .iter()
                .copied()
                .filter(|part| wording != says::TOO_MANY_UNKNOWNS || matches!(part, Part::Load(_)))
                .gather();
            let mut message = lang.say(wording, &[&asked.name, &listed(model, &named, lang)]);
            if wording == says::INDETERMINATE {
                message.push_str(determinate.get_or_insert_with(|| self.still_found(lang)));
            }
            if !(unbalanced && code == Code::Indeterminate) {
                found.push(error(code, asked.span, message, parts));
            }
        }
        if mobility == Mobility::Instantaneous && !unbalanced {
            let span = model.joints.last().map_or(model.points[0].span, |joint| joint.span);
            found.push(warning(Code::InstantaneouslyMovable, span, lang.say(says::INSTANTANEOUS, &[])));
        }
        for (index, coord) in model.coords.iter().enumerate() {
            let sought = model
                .system
                .questions
                .iter()
                .any(|&question| matches!(question, Question::Coord(own) if own == index));
            if !self.mechanism.is_moved_by(index) && !sought {
                found.push(warning(
                    Code::CoordinateMismatch,
                    coord.span,
                    lang.say(says::IDLE_COORD, &[&coord.name]),
                ));
            }
        }
        found
    }

    fn failure(&self, failure: &Failure, lang: Lang) -> Diagnostic {
        let (model, solution) = (&self.model, self.solution());
        let failed = model.questions.iter().zip(&solution.outcomes).find(|pair| *pair.1 == Outcome::Failed);
        let span = failed
            .map(|pair| pair.0)
            .or(model.questions.first())
            .map(|asked| asked.quantity.span)
            .unwrap_or_default();
        let searched = model
            .questions
            .iter()
            .filter(|asked| asked.text.is_empty())
            .map(|asked| &asked.quantity.name[..]);
        let searched = lang.list(&searched.gather::<Vec<_>>());
        let (code, wording, detail, parts): (_, _, _, &[Part]) = match failure {
            Failure::Unbalanced { motion, finite, powerless } => {
                let wording = match () {
                    () if !finite => says::MOVES_A_LITTLE,
                    () if model.system.accelerates() => says::MOVES_WITHOUT_MASS,
                    () if !powerless.is_empty() => says::DEAD_CENTRE,
                    () => says::MOVES,
                };
                let idle: Vec<&str> =
                    powerless.iter().map(|&unknown| &model.unknowns[unknown].name[..]).gather();
                let message = lang.say(wording, &[&self.headings(&motion.0, lang), &lang.list(&idle)]);
                let motion = Some(self.displacement(&solution.mechanism.state(&[]), motion, None));
                return Diagnostic { motion, ..error(Code::NoEquilibrium, span, message, &[]) };
            }
            Failure::Slips(parts) => (Code::NoEquilibrium, says::SLIPS, listed(model, parts, lang), parts),
            Failure::Slack(parts) => (Code::SlackCord, says::SLACK, listed(model, parts, lang), parts),
            Failure::NoPosition => (Code::NoEquilibrium, says::NO_POSITION, searched, &[]),
            Failure::Underdetermined => (Code::Indeterminate, says::UNDERDETERMINED, searched, &[]),
            Failure::SearchTooWide => (Code::TooLarge, says::SEARCH_TOO_WIDE, MAX_SEARCHED.to_string(), &[]),
            Failure::TooLaborious => (Code::TooLarge, says::TOO_LABORIOUS, String::new(), &[]),
            Failure::TooRough => (Code::TooLarge, says::TOO_ROUGH, MAX_ROUGH.to_string(), &[]),
        };
        let span = parts.first().map_or(span, |&part| model.describe(part).1);
        error(code, span, lang.say(wording, &[&detail]), parts)
    }

    /// A motion in words, by the first few points and wheels that move most.
    fn headings(&self, motion: &[f64], lang: Lang) -> String {
        let (mechanism, system) = (&self.mechanism, &self.model.system);
        let moves = (0..system.points.len()).filter_map(|point| {
            let [x, y, z] = mechanism.point(motion, point);
            let (up, size) = (if system.space { z } else { y }, libm::sqrt(x * x + y * y + z * z));
            let heading = match () {
                () if x.abs() > 0.99 * size && !system.space => usize::from(x < 0.0),
                () if up.abs() > 0.99 * size => 2 + usize::from(up < 0.0),
                () => 4 + usize::from(up.abs() < 0.1 * size),
            };
            (size > 0.3 * mechanism.size()).then_some((heading, point))
        });
        let turns = mechanism.layout().columns.iter().zip(motion).filter_map(|(slot, turn)| match *slot {
            Slot::Turn(wheel) if turn.abs() > 0.1 => Some((6, system.bodies[wheel].points[0])),
            _ => None,
        });
        let words = |(heading, point): (usize, usize)| {
            lang.say(says::HEADINGS[heading], &[&self.model.points[point].name])
        };
        moves.chain(turns).take(3).map(words).gather::<Vec<_>>().join(lang.pick([", ", "，"]))
    }

    /// A sentence on the reactions and member forces that no self-stress touches, if there are any.
    fn still_found(&self, lang: Lang) -> String {
        let (model, mechanism) = (&self.model, &self.solution().mechanism);
        let name = |point: usize| &model.points[point].name[..];
        let up = model.system.axes() as u8 - 1;
        let rows = mechanism.equations().rows.iter().zip(mechanism.state(&[]).redundant_rows());
        let question = |(row, redundant): (&vw_core::equations::Row, bool)| {
            let support = if let Part::Joint(joint) = row.source {
                model.system.joints[joint].support(&model.system)
            } else {
                None
            };
            let words = match (row.condition, support, row.source) {
                _ if redundant => return None,
                (Condition::Fixed(point, 0), ..) => ["reaction ", name(point), " right", ""],
                (Condition::Fixed(point, axis), ..) if axis == up => ["reaction ", name(point), " up", ""],
                (Condition::Rotation(_), Some(point), _) => ["reaction ", name(point), " ccw", ""],
                (Condition::OnLine(_), Some(point), Part::Joint(joint))
                    if !model.system.space && !matches!(model.system.joints[joint], Joint::Roll { .. }) =>
                {
                    ["reaction ", name(point), "", ""]
                }
                (Condition::Distance(from, to), _, Part::Body(body))
                    if model.bodies[body].brief.starts_with("rod")
                        && model.system.bodies[body].points.len() == 2 =>
                {
                    ["tension ", name(from), " ", name(to)]
                }
                _ => return None,
            };
            Some(words.concat())
        };
        let questions: Vec<String> = rows.filter_map(question).gather();
        let questions: Vec<&str> = questions.iter().map(String::as_str).gather();
        if questions.is_empty() {
            String::new()
        } else {
            lang.say(says::STILL_FOUND, &[&lang.list(&questions)])
        }
    }
}

fn indeterminacy(parts: &[Part]) -> Wording {
    match () {
        () if parts.is_empty() => says::NOT_ONE_VALUE,
        () if parts.iter().any(|part| matches!(part, Part::Load(_))) => says::TOO_MANY_UNKNOWNS,
        () => says::INDETERMINATE,
    }
}
