//! A model that has been read: its system, and the names and places in the text of all its parts.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;

use vw_core::Part;
use vw_core::expr::{Node, Triple};
use vw_core::system::System;

use crate::{Dimension, Span, Unit, Units};

/// A system, with what its text adds. Each list runs parallel to the system's list of that name.
#[derive(Clone, Default)]
#[allow(missing_docs, reason = "named above")]
pub struct Model {
    pub system: Rc<System>,
    /// In English, and in Chinese.
    pub title: [Option<String>; 2],
    /// The problem in words, likewise.
    pub statement: [Option<String>; 2],
    pub topics: Vec<String>,
    /// From 1 to 3.
    pub difficulty: Option<u8>,
    pub units: Units,
    pub givens: Vec<Quantity>,
    pub coords: Vec<Quantity>,
    pub unknowns: Vec<Quantity>,
    pub points: Vec<Named>,
    pub bodies: Vec<Statement>,
    pub joints: Vec<Statement>,
    pub loads: Vec<Statement>,
    pub questions: Vec<Asked>,
    /// Points whose letters go on a chosen side, or with no side are left out.
    pub labels: Vec<(usize, Option<Triple>)>,
    pub abbreviations: Vec<Abbreviation>,
    /// The lines of its concept questions, in order.
    pub passages: Vec<Passage>,
}

/// A `let` that stands for a number made of other names.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "named after what they hold")]
pub struct Abbreviation {
    pub name: String,
    pub node: Node,
    pub dimension: Dimension,
}

/// A line of a concept question.
#[derive(Clone, Debug)]
pub struct Passage {
    /// `question`, `right`, `wrong` or `because`.
    pub keyword: &'static str,
    /// In English, and in Chinese.
    pub text: [Option<String>; 2],
}

/// A point.
#[derive(Clone, Debug)]
pub struct Named {
    /// As the model first spells it.
    pub name: String,
    /// Its statement.
    pub span: Span,
}

/// A given, a coordinate or an unknown.
#[derive(Clone, Debug)]
pub struct Quantity {
    /// As the model first spells it.
    pub name: String,
    /// Where it is declared.
    pub span: Span,
    /// What it measures.
    pub dimension: Dimension,
    /// The unit that it was written in, or else the model's.
    pub unit: Unit,
}

/// A body, joint or load.
#[derive(Clone, Debug)]
pub struct Statement {
    /// Where it stands.
    pub span: Span,
    /// Its text.
    pub text: String,
    /// A few words that tell it from the others: `pin A`, `rod A B`, `spring D B`.
    pub brief: String,
    /// The text of its sizes, in order: a magnitude, the ends of a load's intensity, a stiffness
    /// and a rest, a radius, a length, a coefficient of friction.
    pub sizes: Vec<String>,
}

/// A question.
#[derive(Clone, Debug)]
pub struct Asked {
    /// The answer's name, dimension and unit, and the place of the name.
    pub quantity: Quantity,
    /// What follows the `=`, if anything: `reaction B up`.
    pub text: String,
}

impl Model {
    /// The statement of a body, joint or load.
    pub fn statement(&self, part: Part) -> Option<&Statement> {
        match part {
            Part::Point(_) => None,
            Part::Body(body) => self.bodies.get(body),
            Part::Joint(joint) => self.joints.get(joint),
            Part::Load(load) => self.loads.get(load),
        }
    }

    /// A few words for a part, and where it is declared.
    pub fn describe(&self, part: Part) -> (&str, Span) {
        let point = if let Part::Point(point) = part { self.points.get(point) } else { None };
        let statement = self.statement(part).map(|statement| (&statement.brief[..], statement.span));
        point.map(|point| (&point.name[..], point.span)).or(statement).unwrap_or_default()
    }
}
