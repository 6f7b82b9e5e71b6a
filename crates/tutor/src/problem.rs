//! A model that is set up, in the hands of a student.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::{OnceCell, RefCell};

use vw_core::system::Question;
use vw_core::{Mechanism, Motion, Outcome, Progress, Solution, State};
use vw_language::{Model, Quantity, canonical};

use crate::exact::{ClosedForm, ClosedForms};
use crate::steps::Workings;

pub struct Problem {
    pub model: Model,
    pub(crate) mechanism: Mechanism,
    /// How many of the questions are the text's. One more may have been added.
    pub(crate) own_questions: usize,
    /// For each question, a value that the student is trying in place of the answer.
    trials: Vec<Option<f64>>,
    pub(crate) solution: OnceCell<Solution>,
    closed_forms: RefCell<ClosedForms>,
    /// A question, and the names in its worked solution. They are needed for every key typed.
    pub(crate) glossed: RefCell<Option<(usize, Vec<String>)>>,
    pub(crate) workings: RefCell<Workings>,
    motion: Option<Motion>,
}

impl Problem {
    pub(crate) fn new(model: Model, mechanism: Mechanism) -> Self {
        let own_questions = model.questions.len();
        Self {
            model,
            mechanism,
            own_questions,
            trials: vec![None; own_questions],
            solution: OnceCell::new(),
            closed_forms: RefCell::default(),
            glossed: RefCell::default(),
            workings: RefCell::default(),
            motion: None,
        }
    }

    /// Takes a model that differs only in the added question.
    pub(crate) fn replace(&mut self, model: Model, mechanism: Mechanism) {
        self.trials.truncate(self.own_questions);
        self.trials.resize(model.questions.len(), None);
        self.model = model;
        self.closed_forms.take();
        self.workings.take();
        *self.moving() = mechanism;
    }

    /// The mechanism in its present pose.
    pub fn mechanism(&self) -> &Mechanism {
        &self.mechanism
    }

    pub(crate) fn moving(&mut self) -> &mut Mechanism {
        self.glossed.take();
        self.solution.take();
        self.motion = None;
        &mut self.mechanism
    }

    /// The answers for the present pose.
    pub fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| self.mechanism.solve())
    }

    /// For each question, the formula for its answer, if there is one.
    pub fn closed_forms(&self) -> Vec<Option<Rc<ClosedForm>>> {
        self.closed_forms.borrow_mut().of(&self.model, self.solution())
    }

    /// The index of the question with this name.
    pub fn question(&self, name: &str) -> Option<usize> {
        index_of(&mut self.model.questions.iter().map(|asked| &asked.quantity), name)
    }

    /// The value that a question has on the screen: the student's trial, else its one answer.
    pub fn shown(&self, question: usize) -> Option<f64> {
        self.trials[question].or_else(|| match self.solution().outcomes[question] {
            Outcome::Value(value) => Some(value),
            Outcome::Ranges(_) => self.frictionless(question),
            _ => None,
        })
    }

    fn frictionless(&self, question: usize) -> Option<f64> {
        let (Question::Unknown(unknown), solution) = (self.model.system.questions[question], self.solution())
        else {
            return None;
        };
        let Outcome::Ranges(ranges) = &solution.outcomes[question] else { return None };
        Some(solution.unknowns[unknown].max(ranges[0][0]).min(ranges[0][1]))
    }

    /// The unknown loads as they are shown. One that has no value is zero.
    pub fn unknowns(&self) -> Vec<f64> {
        let mut unknowns = vec![0.0; self.model.unknowns.len()];
        for (index, question) in self.model.system.questions.iter().enumerate() {
            if let Question::Unknown(unknown) = *question {
                unknowns[unknown] = self.shown(index).unwrap_or(0.0);
            }
        }
        unknowns
    }

    /// The Jacobian and the loads in the present pose, with the unknowns as they are shown.
    pub fn state(&self) -> State<'_> {
        self.mechanism.state(&self.unknowns())
    }

    /// Sets a freedom or a given, going as far as the constraints allow; or tries a value for an
    /// unknown or released force. Returns the value reached, or none if there is no such name.
    pub fn set(&mut self, name: &str, value: f64) -> Option<f64> {
        if let Some(freedom) = self.freedom(name) {
            return Some(crate::freedoms::set(self.moving(), freedom, value));
        }
        if let Some(given) = index_of(&mut self.model.givens.iter(), name) {
            return Some(set_given(self.moving(), given, value));
        }
        let question = self.question(name)?;
        matches!(self.model.system.questions[question], Question::Unknown(_) | Question::Release(_)).then(
            || {
                (self.trials[question], self.motion) = (Some(value), None);
                value
            },
        )
    }

    /// Forgets a trial value.
    pub fn unset(&mut self, name: &str) {
        if let Some(question) = self.question(name) {
            (self.trials[question], self.motion) = (None, None);
        }
    }

    /// Moves so that a point comes as near to `target` as it can.
    pub fn drag(&mut self, point: usize, target: [f64; 3]) {
        if point < self.model.points.len() {
            self.moving().drag(point, target);
        }
    }

    /// Lets the system go from rest, under the loads as they are shown.
    pub fn let_go(&mut self) {
        self.motion = Some(Motion::new(&self.mechanism, &self.unknowns()));
    }

    /// Moves on in time. Returns false once the motion has ended: at the end of a coordinate's
    /// range, as a cord goes slack, or because the system was moved by other means.
    pub fn advance(&mut self, seconds: f64) -> bool {
        /// How often the ranges are looked at, in seconds.
        const TICK: f64 = 0.005;
        let Some(mut motion) = self.motion.take() else { return false };
        let mechanism = self.moving();
        let coords = &mechanism.system().coords;
        let (count, bounded) = (coords.len(), coords.iter().any(|coord| coord.range.is_some()));
        let ticks = if bounded { libm::ceil(seconds / TICK).clamp(1.0, 1e4) } else { 1.0 };
        for _ in 0..ticks as usize {
            let before = mechanism.pose().clone();
            if motion.advance(mechanism, seconds / ticks) != Progress::Moving {
                return false;
            }
            if (0..count).any(|coord| {
                mechanism.excess(coord, mechanism.pose()) > mechanism.excess(coord, &before) + 1e-12
            }) {
                mechanism.restore(&before);
                return false;
            }
        }
        self.motion = Some(motion);
        true
    }

    /// The velocity of each point, as x, y (, z), while the system is let go.
    pub fn velocities(&self) -> Option<&[f64]> {
        self.motion.as_ref().map(|motion| &motion.velocity()[..self.positions().len()])
    }

    /// The x, y (, z) of each point.
    pub fn positions(&self) -> &[f64] {
        &self.mechanism.pose().places[..self.model.points.len() * self.model.system.axes()]
    }
}

/// Changes a given as far towards `target` as the constraints allow, and returns its value there.
pub(crate) fn set_given(mechanism: &mut Mechanism, given: usize, target: f64) -> f64 {
    let mut givens = mechanism.givens().to_vec();
    // Points that the constraints place keep their branch only over short steps.
    let steps = if mechanism.system().points.iter().any(|point| point.near) { 8.0 } else { 1.0 };
    let (mut stride, mut retreats) = ((target - givens[given]).abs() / steps, 0);
    while mechanism.givens()[given] != target && retreats < 12 {
        let (from, left) = (mechanism.givens()[given], target - mechanism.givens()[given]);
        let next = from + stride.copysign(left);
        givens[given] = if left.abs() < 1.001 * stride || next == from { target } else { next };
        match mechanism.with_givens(&givens) {
            Ok(changed) => *mechanism = changed,
            Err(_) => (stride, retreats) = (stride / 2.0, retreats + 1),
        }
    }
    mechanism.givens()[given]
}

/// The quantity with this name, in either spelling of a Greek letter.
pub(crate) fn index_of(quantities: &mut dyn Iterator<Item = &Quantity>, name: &str) -> Option<usize> {
    let mut key = None;
    let mut same = |own: &str| {
        own == name
            || (!(own.is_ascii() && name.is_ascii())
                && canonical(own) == *key.get_or_insert_with(|| canonical(name)))
    };
    quantities.enumerate().find(|pair| same(&pair.1.name)).map(|pair| pair.0)
}
