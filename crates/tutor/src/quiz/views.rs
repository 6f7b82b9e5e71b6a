//! What a page needs to pose a question, and to show how an answer is read.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;
use vw_core::Gather;
use vw_core::Part;
use vw_core::expr::{Input, Kinds};
use vw_core::system::{Load, Question};

use super::grade::{Demand, Grade};
use super::marker::Marker;
use super::symbols::Meaning;
use crate::Problem;
use crate::views::{Title, part_name};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Vocabulary {
    /// The givens, coordinates and abbreviations that an answer may use.
    pub known: Vec<String>,
    /// The freedom that is varied to answer the question, the others being held.
    pub freedom: usize,
}

/// A line of a concept question.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Passage {
    #[cfg_attr(feature = "typescript", tsify(type = "\"question\" | \"right\" | \"wrong\" | \"because\""))]
    pub keyword: &'static str,
    pub text: Title,
}

impl Problem {
    pub fn vocabulary(&self, question: usize) -> Vocabulary {
        let known =
            self.symbols(question, true).into_iter().filter(|own| matches!(own.meaning, Meaning::Known(_)));
        Vocabulary { known: known.map(|symbol| symbol.name).gather(), freedom: self.varied_freedom(question) }
    }

    pub fn passages(&self) -> Vec<Passage> {
        let passage = |own: &vw_language::Passage| {
            let [en, zh] = own.text.clone();
            Passage { keyword: own.keyword, text: Title { en, zh } }
        };
        self.model.passages.iter().map(passage).gather()
    }

    /// How a text would be read. It is never `wrong`, and `correct` says only that it can be marked.
    pub fn preview(&self, question: usize, text: &str, demand: Demand) -> Grade {
        let read = Marker::new(self, question, text, demand).and_then(|marker| {
            let claims = marker.reader.claims(text)?;
            let read: Vec<_> = claims.iter().map(|claim| (claim.about, claim.readings[0].clone())).gather();
            Ok(marker.with_reading(Grade::new("correct", None), &read))
        });
        read.unwrap_or_else(Grade::unreadable)
    }

    /// The load that an unknown is the size of.
    fn unknown_load(&self, question: usize) -> Option<usize> {
        let system = &self.model.system;
        let Question::Unknown(unknown) = system.questions[question] else { return None };
        system.loads.iter().position(|load| match *load {
            Load::Force { magnitude, .. } | Load::Couple { magnitude, .. } => {
                system.graph.inputs(&[magnitude], Kinds::UNKNOWN).contains(&Input::Unknown(unknown))
            }
            _ => false,
        })
    }

    pub(super) fn answer_parts(&self, question: usize) -> Vec<String> {
        let load = self.unknown_load(question).map(|load| part_name(Part::Load(load)));
        load.or_else(|| self.is_release(question).then(|| "release".into())).into_iter().gather()
    }

    /// The model's word for the sense in which an answer is positive.
    pub(super) fn positive_sense(&self, question: usize) -> &str {
        let asked = &self.model.questions[question].text;
        let text = self.unknown_load(question).map_or(asked, |load| &self.model.loads[load].text);
        if asked.starts_with("tension") || asked.starts_with("axial") {
            return "tension";
        }
        text.rsplit(' ').next().unwrap_or_default()
    }
}
