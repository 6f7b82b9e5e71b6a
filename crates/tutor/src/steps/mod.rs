//! The worked solution, derived for any model in the chapter's five steps.
//!
//! | step | module |
//! |---|---|
//! | 1. The system | `system` |
//! | 2. The active forces | `forces` |
//! | 3. The virtual displacements | `geometric` or `analytical`, over `kinematics` |
//! | 4. The equation of virtual work | `equation` |
//! | 5. The solution | `answer` |
//!
//! A `setting` says what is asked, and through which motions. All is worked out on a `sheet`, in
//! numbers and in symbols at once, and written on a `page`, which admits a formula only if it is
//! true of the numbers. The sentences are in `wording`.

mod analytical;
mod answer;
mod equation;
mod forces;
mod geometric;
mod kinematics;
mod outline;
mod page;
mod setting;
mod sheet;
mod system;
mod wording;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::Solution;
use vw_language::{Model, canonical};

pub use page::{Block, Span, Step, Steps};
pub(crate) use sheet::{factor, working_units};

use crate::notation::Math;
use crate::{Lang, Problem};
use outline::Method;
use page::Page;
use setting::{Goal, Setting};
use sheet::{Memory, Sheet, quantities};

const AXES: [&str; 3] = ["x", "y", "z"];
/// A model with more points or more freedoms than this gets its answer without the working.
const MAX_POINTS: usize = 120;
const MAX_FREEDOMS: usize = 16;

/// The algebra of the solution last written, with the goal and method that it is for.
#[derive(Default)]
pub(crate) struct Workings(Option<(Goal, Option<Method>, Memory)>);

/// The name of a part of the figure that is not one of the model's statements: `coord:0`.
fn part(kind: &str, index: usize) -> String {
    [kind, &index.to_string()].concat()
}

/// The letters that an instantaneous centre may have, in the text and in the figure.
pub(crate) const CENTRE_LETTERS: [&str; 3] = ["P", "I", "Z"];

/// The first of these letters with which none of the model's names begins.
pub(crate) fn free_letter(model: &Model, letters: &[&'static str]) -> &'static str {
    let asked = model.questions.iter().map(|asked| &asked.quantity);
    let names: Vec<&str> = quantities(model)
        .chain(asked)
        .map(|own| &own.name[..])
        .chain(model.points.iter().map(|own| &own.name[..]))
        .gather();
    let is_used = |letter: &str| {
        let letter = canonical(letter);
        names.iter().any(|name| {
            canonical(name).split(|own: char| own == '_' || own.is_ascii_digit()).next() == Some(&letter)
        })
    };
    letters.iter().copied().find(|letter| !is_used(letter)).unwrap_or(letters[letters.len() - 1])
}

impl Problem {
    /// The worked solution of a question, and of those that are solved with it; by default, of the first.
    /// A method that does not suit the question gives way to one that does.
    pub fn steps(&self, lang: Lang, method: &str, question: Option<usize>) -> Steps {
        let goal = Goal::of(&self.model.system.questions, question.unwrap_or(0));
        let (method, solution) = (Method::named(method), self.worked_at(goal));
        let kept = self
            .workings
            .take()
            .0
            .filter(|kept| (kept.0, kept.1) == (goal, method) && kept.2.resume(&solution));
        let write = |memory: Memory| {
            let (steps, stale) = self.write_steps(lang, method, goal, &solution, &memory);
            self.workings.replace(Workings(Some((goal, method, memory))));
            (steps, stale)
        };
        // Formulas from another pose may hold no longer, since a root or an angle has changed its sign.
        let again = kept.map(|kept| write(kept.2)).filter(|written| !written.1);
        again.unwrap_or_else(|| write(Memory::new(&self.model, &solution))).0
    }

    fn is_too_large(&self) -> bool {
        self.model.points.len() > MAX_POINTS || self.freedom_count() > MAX_FREEDOMS
    }

    /// The closed form of an answer, without its name.
    pub fn formula(&self, question: usize) -> Option<Span> {
        let names: Vec<_> = quantities(&self.model).gather();
        let closed = self.closed_forms().swap_remove(question)?;
        let math = Math::from_form(&closed.form, &|symbol| Math::name(&names[symbol.0].name, 0.0));
        (!math.is_numeral()).then(|| Span::of(&math, true))
    }

    /// The pose and the values of the unknowns in which the steps are worked.
    fn worked_at(&self, goal: Goal) -> Solution {
        let mut solution = self.solution().clone();
        // Formulas hold in any pose, so a position is sought from the one on the screen.
        if goal == Goal::Balance && self.model.system.points.iter().all(|point| !point.near) {
            solution.mechanism = self.mechanism.clone();
        }
        // An unknown that is zero would hide its terms from the checks.
        if goal == Goal::Balance {
            solution.unknowns.iter_mut().filter(|value| **value == 0.0).for_each(|value| *value = 1.0);
        }
        solution
    }

    /// Also returns whether the memory has gone stale.
    fn write_steps(
        &self,
        lang: Lang,
        method: Option<Method>,
        goal: Goal,
        solution: &Solution,
        memory: &Memory,
    ) -> (Steps, bool) {
        let state = solution.mechanism.state(&solution.unknowns);
        let sheet = Sheet::new(&self.model, &state, &solution.unknowns, memory);
        let setting = Setting::new(self, &sheet, lang, goal);
        let mut page = Page::new(lang);
        let methods = setting.methods();
        let method = method
            .filter(|method| methods.contains(method))
            .or_else(|| methods.iter().copied().find(|own| method.is_none() || *own != Method::Geometric));
        let method = method.unwrap_or(Method::Analytical);
        setting.write(&mut page, method);
        let steps = Steps {
            questions: setting
                .questions
                .iter()
                .map(|&question| self.model.questions[question].quantity.name.clone())
                .gather(),
            method: method.name(),
            methods: methods.into_iter().map(Method::name).gather(),
            steps: page.steps,
            withheld: page.withheld,
            names: page.names,
        };
        (steps, sheet.stale.get())
    }
}
