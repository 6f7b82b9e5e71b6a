//! What one solution is about: its questions, its motions, and the symbols that it solves for.

mod contacts;
mod modes;

use alloc::vec::Vec;

use vw_algebra::Role as Rank;
use vw_core::Gather;
use vw_core::Outcome;
use vw_core::equations::Target;
use vw_core::expr::Input;
use vw_core::system::{Member, Question, Release};
use vw_language::Dimension;

use super::kinematics::{Cause, Jacobian, Motion};
use super::sheet::{Row, Sheet, Value, Vector};
use crate::notation::{Math, Role};
use crate::{Lang, Problem};

/// The kinds of question that take different steps.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Unknown loads, givens, positions and accelerations, which δW = 0 decides together.
    Balance,
    /// The force of this question, found by releasing its constraint.
    Release(usize),
    /// Ratios of virtual displacements. A model that asks nothing is shown its displacements.
    Displacements,
    Generalized,
}

impl Goal {
    pub fn of(questions: &[Question], question: usize) -> Self {
        match questions.get(question) {
            Some(Question::Release(_)) => Self::Release(question),
            Some(Question::Delta(..)) | None => Self::Displacements,
            Some(Question::Generalized(_)) => Self::Generalized,
            _ => Self::Balance,
        }
    }
}

/// A symbol that the equations are linear in.
pub struct Sought<'s> {
    pub symbol: Value<'s>,
    pub dimension: Dimension,
    pub question: Option<usize>,
}

/// A joint with friction.
pub struct Contact<'s> {
    pub joint: usize,
    pub point: usize,
    pub coefficient: Value<'s>,
    /// The normal force and then friction: the index of each among the sought, and its direction.
    pub forces: [(usize, Vector<'s>); 2],
}

pub struct Setting<'s> {
    pub problem: &'s Problem,
    pub sheet: &'s Sheet<'s>,
    pub lang: Lang,
    pub goal: Goal,
    pub questions: Vec<usize>,
    pub jacobian: Jacobian<'s>,
    /// The motions that the solution goes through.
    pub motions: Vec<Motion<'s>>,
    /// The freedoms left out, because no force works on them.
    pub idle: Vec<usize>,
    /// First the model's unknowns.
    pub sought: Vec<Sought<'s>>,
    /// The system's acceleration: motions, each with the sought symbol that is its weight, or with
    /// [`CONSTANT`] for what moving constraints impose.
    pub modes: Vec<(Motion<'s>, usize)>,
    pub contacts: Vec<Contact<'s>>,
    /// If the reaction asked for is that of a rough joint: its shares of the forces there.
    pub contact_force: Option<Row<'s>>,
}

impl<'s> Setting<'s> {
    pub fn new(problem: &'s Problem, sheet: &'s Sheet<'s>, lang: Lang, goal: Goal) -> Self {
        let all = &sheet.system.questions;
        let unknown = |unknown: usize| Sought {
            symbol: sheet.symbol(sheet.symbol_of(Input::Unknown(unknown))),
            dimension: sheet.model.unknowns[unknown].dimension,
            question: all
                .iter()
                .position(|&question| matches!(question, Question::Unknown(own) if own == unknown)),
        };
        let mut setting = Self {
            problem,
            sheet,
            lang,
            goal,
            questions: (0..all.len()).filter(|&question| Goal::of(all, question) == goal).gather(),
            jacobian: Jacobian::empty(sheet),
            motions: Vec::new(),
            idle: Vec::new(),
            sought: (0..sheet.system.unknowns).map(unknown).gather(),
            modes: Vec::new(),
            contacts: Vec::new(),
            contact_force: None,
        };
        if !problem.is_too_large() {
            setting.jacobian = Jacobian::new(sheet);
            setting.choose_motions();
        }
        setting
    }

    /// The answer to a question, in the sheet's units, if it is one number.
    pub fn answer(&self, question: usize) -> Option<f64> {
        let Outcome::Value(value) = self.problem.solution().outcomes[question] else { return None };
        Some(value / self.sheet.factor(self.sheet.model.questions[question].quantity.dimension))
    }

    pub fn is_answered(&self, question: usize) -> bool {
        matches!(self.problem.solution().outcomes[question], Outcome::Value(_) | Outcome::Ranges(_))
    }

    /// The release that the steps make. A spring's force needs none.
    pub fn release(&self) -> Option<(usize, Release)> {
        let Goal::Release(question) = self.goal else { return None };
        let Question::Release(release) = self.sheet.system.questions[question] else { return None };
        self.motions
            .iter()
            .any(|motion| motion.cause == Cause::Release(question))
            .then_some((question, release))
    }

    /// The spring whose force is asked for.
    pub fn spring(&self) -> Option<usize> {
        let Goal::Release(question) = self.goal else { return None };
        let Question::Release(Release::Tension(Member::Spring { load })) =
            self.sheet.system.questions[question]
        else {
            return None;
        };
        Some(load)
    }

    /// A question's name, worth `value`.
    pub fn asked(&self, question: usize, value: f64) -> Math {
        let name = Math::name(&self.sheet.model.questions[question].quantity.name, value);
        match self.sheet.system.questions[question] {
            Question::Release(_) => name.about("release".into(), Role::Reaction),
            Question::Unknown(unknown) => {
                self.sheet.name(self.sheet.symbol_of(Input::Unknown(unknown))).worth(value)
            }
            _ => name,
        }
    }

    fn seek(&mut self, name: Math, rank: Rank, dimension: Dimension, question: Option<usize>) -> usize {
        let key = name.write(crate::notation::Format::Text);
        self.sought.push(Sought { symbol: self.sheet.declare(name, &key, rank), dimension, question });
        self.sought.len() - 1
    }

    fn choose_motions(&mut self) {
        let (sheet, mut basis) = (self.sheet, self.jacobian.basis());
        // A spring of no length has no direction, and no work can be written.
        if self.goal != Goal::Displacements && sheet.state.forces().iter().any(|force| !force.is_finite()) {
            return;
        }
        // The motion that is left at a dead centre is no variation of the coordinates.
        let equilibria = &self.problem.solution().equilibria;
        if self.goal == Goal::Balance
            && sheet.mechanism.is_in_line()
            && equilibria.iter().any(|equilibrium| equilibrium.dead_centre)
        {
            return;
        }
        if matches!(self.goal, Goal::Displacements | Goal::Generalized) {
            let asks = |coord: Option<usize>, question: &usize| match sheet.system.questions[*question] {
                Question::Delta(_, own) | Question::Generalized(own) => coord == Some(own),
                _ => false,
            };
            basis.retain(|motion| {
                self.questions.is_empty() || self.questions.iter().any(|own| asks(motion.coord(sheet), own))
            });
            self.motions = basis;
            return;
        }
        basis.retain(|motion| {
            let idle = self.is_idle(motion);
            self.idle.extend(if let (true, Cause::Freedom(freedom)) = (idle, motion.cause) {
                Some(freedom)
            } else {
                None
            });
            !idle
        });
        let answered = self.questions.iter().any(|&question| self.is_answered(question));
        if answered && sheet.system.accelerates() && self.find_modes(&basis).is_none() {
            return;
        }
        let lifts: Vec<Motion> = (0..sheet.mechanism.equations().roughs.len())
            .filter_map(|rough| self.add_contact(rough))
            .gather();
        self.contact_force = self.contact_force();
        let opening = match self.goal {
            _ if self.contact_force.is_some() => None,
            Goal::Release(question) if answered && self.spring().is_none() => {
                self.jacobian.opening(question).map(|own| (question, own))
            }
            _ => None,
        };
        let own_balance = self.goal == Goal::Balance
            || !self.contacts.is_empty()
            || self.problem.solution().failure.is_some();
        if own_balance {
            self.motions = [basis, lifts].concat();
        }
        if let Some((question, opening)) = opening {
            let name = self.asked(
                question,
                self.answer(question).filter(|&value| value != 0.0).unwrap_or(self.some_force()),
            );
            self.seek(name, Rank::Load, sheet.model.questions[question].quantity.dimension, Some(question));
            self.motions.push(opening);
        }
    }

    /// A force of the size of the loads, for a symbol whose value is not yet known.
    fn some_force(&self) -> f64 {
        let strength =
            self.sheet.state.strength() / self.sheet.mechanism.size() / self.sheet.factor(Dimension::FORCE);
        if strength > 0.0 { 0.37 * strength } else { 1.0 }
    }

    fn is_idle(&self, motion: &Motion<'s>) -> bool {
        let (sheet, equations) = (self.sheet, self.sheet.mechanism.equations());
        let spares =
            |covector| sheet.apply(&sheet.covector(covector, Dimension::LENGTH), &motion.columns).is_zero();
        let acceleration = vw_core::Displacement(self.problem.solution().accelerations.clone());
        let largest = acceleration.0.iter().fold(0.0, |largest, own| own.abs().max(largest));
        let rests = |covector| sheet.state.apply(covector, &acceleration).abs() <= 1e-9 * largest;
        let works =
            |covector| !sheet.apply(&sheet.covector(covector, Dimension::MOMENT), &motion.columns).is_zero();
        !equations.efforts.iter().any(|effort| works(&effort.covector))
            && equations.roughs.iter().all(|rough| spares(&rough.slip))
            && equations.inertias.iter().all(|inertia| rests(&inertia.gradient) || spares(&inertia.gradient))
    }

    pub fn symbols(&self) -> Vec<Value<'s>> {
        self.sought.iter().map(|sought| sought.symbol).gather()
    }

    /// The displacement or rotation that a question asks about.
    pub fn measure(&self, question: usize) -> Option<Row<'s>> {
        let Target::Measure(covector) = &self.sheet.mechanism.equations().targets[question] else {
            return None;
        };
        Some(self.sheet.covector(covector, Dimension::LENGTH))
    }
}
