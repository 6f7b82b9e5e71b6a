//! The names that an answer may use, and their values.

use alloc::string::String;
use alloc::vec::Vec;

use vw_core::Displacement;
use vw_core::Gather;
use vw_core::equations::Action;
use vw_core::expr::{Input, Node};
use vw_core::system::{Load, Question, Release, SectionForce};
use vw_language::Dimension;

use super::cases::Case;
use super::typed::key;
use crate::Problem;

/// Of a larger model, only so many points and bodies have their displacements named.
const MAX_MOVING: usize = 120;

pub(super) struct Symbol {
    pub name: String,
    pub key: String,
    pub dimension: Dimension,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    /// A given, a coordinate or an abbreviation.
    Known(Node),
    /// What a question asks for.
    Answer(usize),
    /// A name that the worked solution brings in.
    Glossed,
    /// δq of a coordinate.
    Coord(usize),
    /// δx, δy or δz of a point, with its sign.
    Shift(usize, usize),
    /// The rest are sizes, as a figure shows them: δr of a point, δθ of a body, the stretch of a
    /// spring by its effort, and the opening of the release.
    Travel(usize),
    Turn(usize),
    Stretch(usize),
    Opening,
}

impl Symbol {
    pub fn new(name: String, dimension: Dimension, meaning: Meaning) -> Self {
        Self { key: key(&name), name, dimension, meaning }
    }

    pub fn is_virtual(&self) -> bool {
        match self.meaning {
            Meaning::Known(_) | Meaning::Answer(_) => false,
            Meaning::Glossed => self.name.starts_with('δ'),
            _ => true,
        }
    }
}

impl Problem {
    /// One name may have several meanings, as δθ may: the right one counts.
    /// With `solved`, what the questions ask for has a name too.
    pub(super) fn symbols(&self, question: usize, solved: bool) -> Vec<Symbol> {
        let (model, system) = (&self.model, &self.model.system);
        let mut symbols: Vec<Symbol> = Vec::new();
        let mut add = |name: &[&str], dimension, meaning| {
            symbols.push(Symbol::new(name.concat(), dimension, meaning));
        };
        let mut asked_for = Vec::new();
        for (index, asked) in model.questions.iter().enumerate().filter(|_| solved) {
            add(&[&asked.quantity.name], asked.quantity.dimension, Meaning::Answer(index));
            asked_for.push(&asked.quantity.name);
        }
        for (quantities, coords) in [(&model.givens, false), (&model.coords, true)] {
            for (index, own) in
                quantities.iter().enumerate().filter(|pair| !asked_for.contains(&&pair.1.name))
            {
                let input = if coords { Input::Coord(index) } else { Input::Given(index) };
                add(&[&own.name], own.dimension, Meaning::Known(system.graph.input(input).node));
            }
        }
        for own in &model.abbreviations {
            add(&[&own.name], own.dimension, Meaning::Known(own.node));
        }

        let (length, angle) = (Dimension::LENGTH, Dimension::NONE);
        for (index, coord) in model.coords.iter().enumerate() {
            add(&["δ", &coord.name], coord.dimension, Meaning::Coord(index));
        }
        let name = |point: usize| &model.points[point].name[..];
        for point in 0..model.points.len().min(MAX_MOVING) {
            for letter in ["δr_", "δs_", "δ_"] {
                add(&[letter, name(point)], length, Meaning::Travel(point));
            }
            for (axis, letter) in ["δx_", "δy_", "δz_"].into_iter().enumerate().take(system.axes()) {
                add(&[letter, name(point)], length, Meaning::Shift(point, axis));
            }
        }
        let turning = matches!(
            system.questions[question],
            Question::Release(Release::ReactionCouple { .. } | Release::Section(_, SectionForce::Moment))
        );
        if self.is_release(question) {
            for letter in if turning { ["δθ", "δφ"] } else { ["δs", "δl"] } {
                add(&[letter], if turning { angle } else { length }, Meaning::Opening);
            }
        }
        for (index, body) in system.bodies.iter().enumerate().take(MAX_MOVING) {
            let (first, last) = (name(body.points[0]), name(body.points[body.points.len() - 1]));
            let turned = |load: &Load| matches!(*load, Load::Couple { body, .. } if body == index);
            for letter in ["δθ", "δφ"] {
                add(
                    &[letter, "_", first, if first == last { "" } else { last }],
                    angle,
                    Meaning::Turn(index),
                );
                add(&[letter, "_", last, first], angle, Meaning::Turn(index));
                if system.loads.iter().any(turned) {
                    add(&[letter], angle, Meaning::Turn(index));
                }
            }
        }
        for (index, effort) in self.mechanism.equations().efforts.iter().enumerate() {
            if let Load::Spring { ends: [from, to], .. } = system.loads[effort.load] {
                for letters in [&["δl_", name(from), name(to)][..], &["δl"], &["δs"]] {
                    add(letters, length, Meaning::Stretch(index));
                }
            }
        }
        symbols
    }

    /// The freedom that is varied to answer a question, the others being held.
    pub(super) fn varied_freedom(&self, question: usize) -> usize {
        match self.model.system.questions[question] {
            Question::Coord(coord) | Question::Delta(_, coord) | Question::Generalized(coord) => coord,
            Question::Unknown(unknown) => {
                let mut unit = alloc::vec![0.0; unknown + 1];
                let idle = self.mechanism.state(&unit);
                unit[unknown] = 1.0;
                let loaded = self.mechanism.state(&unit);
                let works = |motion: &Displacement| (loaded.work(motion) - idle.work(motion)).abs() > 1e-9;
                idle.basis().iter().position(works).unwrap_or(0)
            }
            _ => 0,
        }
    }

    /// Each symbol's value in a case, for the virtual displacement that answers `question`.
    pub(super) fn values(&self, symbols: &[Symbol], question: usize, case: &Case) -> Vec<f64> {
        let mechanism = &case.mechanism;
        let state = mechanism.state(&[]);
        let released = self.is_release(question);
        let freedom = symbols.iter().any(Symbol::is_virtual).then(|| self.varied_freedom(question));
        let motion = freedom.and_then(|freedom| {
            if released { state.opening(question) } else { state.basis().into_iter().nth(freedom) }
        });
        let motion = Displacement::mix(motion.as_slice(), &[1.0], mechanism.layout().columns.len());
        let moved = self.displacement(&state, &motion, None);
        let value = |symbol: &Symbol| match symbol.meaning {
            Meaning::Known(node) => state.value(node),
            Meaning::Answer(index) => case.value(index).unwrap_or(f64::NAN),
            Meaning::Coord(coord) => f64::from(!released && Some(coord) == freedom),
            Meaning::Shift(point, axis) => moved.points[point].displacement[axis],
            Meaning::Travel(point) => {
                libm::sqrt(moved.points[point].displacement.iter().map(|part| part * part).sum())
            }
            Meaning::Turn(body) => moved.pieces[body].rotation.abs(),
            Meaning::Stretch(effort) => match mechanism.equations().efforts[effort].action {
                Action::Spring { length, .. } => state.variations(&motion)[length.index()].abs(),
                _ => 0.0,
            },
            Meaning::Opening => 1.0,
            Meaning::Glossed => f64::NAN,
        };
        symbols.iter().map(value).gather()
    }
}
