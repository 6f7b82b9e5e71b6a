//! A model's text, read and assembled as far as it can be.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::{Fault, Mechanism};
use vw_language::{Error, Model, canonical, read};

use crate::Problem;

pub struct Document {
    source: String,
    pub(crate) errors: Vec<Error>,
    /// A model that could be read, but not set up.
    pub(crate) fault: Option<(Model, Fault)>,
    pub problem: Option<Problem>,
}

impl Document {
    pub fn new(source: String) -> Self {
        let (model, errors) = read(&source);
        let mut document = Self { source, errors, fault: None, problem: None };
        if let Some(model) = model {
            match Mechanism::new(model.system.clone()) {
                Ok(mechanism) => document.problem = Some(Problem::new(model, mechanism)),
                Err(fault) => document.fault = Some((model, fault)),
            }
        }
        document
    }

    /// Goes back to the model as it is written.
    pub fn reset(&mut self) {
        *self = Self::new(core::mem::take(&mut self.source));
    }

    /// Adds a question, such as `reaction B up`, in place of the one added before. Returns its
    /// name, or that of the model's own question if it has the same one; or none if it cannot be
    /// asked of this model.
    pub fn ask(&mut self, question: &str) -> Option<String> {
        let problem = self.problem.as_mut()?;
        let words: Vec<&str> = question.split_whitespace().gather();
        let same = |text: &str| text.split_whitespace().eq(words.iter().copied());
        if let Some(asked) = problem.model.questions.iter().find(|asked| same(&asked.text)) {
            return Some(asked.quantity.name.clone());
        }
        let own = &problem.model.questions[..problem.own_questions];
        let names =
            own.iter().map(|asked| &asked.quantity).chain(&problem.model.givens).chain(&problem.model.coords);
        let taken: Vec<String> = names.map(|quantity| canonical(&quantity.name)).gather();
        let usual = usual_name(&words)?;
        let numbered = (2..).map(|number: u32| [&usual[..], &number.to_string()].concat());
        let name =
            core::iter::once(usual.clone()).chain(numbered).find(|name| !taken.contains(&canonical(name)))?;

        let model = read(&[&self.source, "\nfind ", &name, " = ", &words.join(" ")].concat()).0?;
        let mechanism = problem.mechanism.with_system(model.system.clone()).ok()?;
        (model.questions.len() > own.len()).then(|| {
            problem.replace(model, mechanism);
            name
        })
    }
}

/// The name that a book would give to the force that these words ask for.
fn usual_name(words: &[&str]) -> Option<String> {
    let parts = match *words {
        ["reaction", point, "ccw" | "cw"] | ["moment", _, point, ..] => ["M_", point, ""],
        ["reaction" | "hinge", point, .., "left" | "right" | "horizontal"] => ["X_", point, ""],
        ["hinge", point, .., "up" | "down" | "vertical"] => ["Y_", point, ""],
        ["reaction" | "hinge", point, ..] => ["R_", point, ""],
        ["tension", from, to] => ["N_", from, to],
        ["shear", _, point, ..] => ["V_", point, ""],
        ["axial", _, point, ..] => ["N_", point, ""],
        [_, ..] => ["X", "", ""],
        [] => return None,
    };
    Some(parts.concat())
}
