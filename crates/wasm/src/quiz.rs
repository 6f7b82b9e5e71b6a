//! The bindings for quizzes.

use vw_tutor::quiz::{self, Demand};
use wasm_bindgen::prelude::*;

use crate::{Model, finite, plain};

fn demand(form: &Option<String>) -> Demand<'_> {
    match form.as_deref() {
        None => Demand::Any,
        Some("formula") => Demand::Formula,
        Some("number") => Demand::Number,
        Some("equation") => Demand::Equation,
        Some(ratio) => Demand::Ratio(ratio),
    }
}

#[wasm_bindgen]
impl Model {
    /// Marks what a student typed for a question: a formula, a number with its unit, a range or an
    /// equation. `form` demands a `"formula"`, a `"number"` or the `"equation"` of virtual work; or it
    /// is a ratio such as `"δr_B/δr_A"`, which is then what is asked for.
    #[wasm_bindgen(unchecked_return_type = "Grade")]
    pub fn grade(&self, question: &str, text: &str, form: Option<String>) -> Result<JsValue, JsError> {
        plain(&self.problem()?.grade(self.question(question)?, text, demand(&form)))
    }

    /// How `grade()` would read a text. Its verdict says only whether it is `unreadable`.
    #[wasm_bindgen(unchecked_return_type = "Grade")]
    pub fn preview(&self, question: &str, text: &str, form: Option<String>) -> Result<JsValue, JsError> {
        plain(&self.problem()?.preview(self.question(question)?, text, demand(&form)))
    }

    /// Marks arrows, x and y for each of `points`, as a virtual displacement: of the released
    /// system, with the name of a released force.
    #[wasm_bindgen(js_name = gradeArrows, unchecked_return_type = "ArrowsGrade")]
    pub fn grade_arrows(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] points: &[usize],
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] arrows: &[f64],
        question: Option<String>,
    ) -> Result<JsValue, JsError> {
        finite(arrows)?;
        let grade = self.problem()?.grade_arrows(points, arrows, self.any_question(question)?);
        plain(&grade.ok_or_else(|| JsError::new("Each point of the model needs an x and a y."))?)
    }

    /// The symbols that an answer to a question may use.
    #[wasm_bindgen(unchecked_return_type = "Vocabulary")]
    pub fn vocabulary(&self, question: &str) -> Result<JsValue, JsError> {
        plain(&self.problem()?.vocabulary(self.question(question)?))
    }

    /// The lines of the model's concept questions.
    #[wasm_bindgen(unchecked_return_type = "Passage[]")]
    pub fn passages(&self) -> Result<JsValue, JsError> {
        plain(&self.problem()?.passages())
    }

    /// Draws round, well-posed givens and a pose near the present ones. The same seed gives the same
    /// everywhere. False if there is nothing that can be changed.
    pub fn vary(&mut self, seed: u32) -> Result<bool, JsError> {
        Ok(self.problem_mut()?.vary(seed))
    }
}

/// `count` numbers from 0 up to 1, which a seed fixes.
#[wasm_bindgen]
pub fn draws(seed: u32, count: u16) -> Vec<f64> {
    let mut dice = quiz::Dice::new(seed);
    (0..count).map(|_| dice.fraction()).collect()
}
