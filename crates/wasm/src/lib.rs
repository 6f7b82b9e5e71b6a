//! The JavaScript bindings of Virtual Work, and nothing else.
//!
//! Strings and numbers come in. Typed arrays and plain objects go out.

mod quiz;

use js_sys::Float64Array;
use serde::Serialize;
use vw_tutor::{Document, Lang, Problem};
use wasm_bindgen::prelude::*;

/// Smaller and faster than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(
            &"Virtual Work has met an internal fault. Please report it, with the model.".into(),
        );
        console_error_panic_hook::hook(panic);
    }));
}

/// Always `Ok`. An export must not return a bare JavaScript value: V8 11 (Chrome 113) aborts on that in a hot loop.
fn plain(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw())
}

fn no_such(kind: &str, name: &str) -> JsError {
    JsError::new(&["The model has no ", kind, " named \"", name, "\"."].concat())
}

fn finite(numbers: &[f64]) -> Result<(), JsError> {
    if numbers.iter().all(|number| number.is_finite()) {
        Ok(())
    } else {
        Err(JsError::new("A finite number is needed."))
    }
}

fn no_figure() -> JsError {
    JsError::new("The model has no figure. solve() says why.")
}

/// A model in some pose. Numbers are SI, and angles are in radians.
///
/// A model that cannot be read or assembled has `solve()` and `outline()`; the other methods throw.
#[wasm_bindgen]
pub struct Model(Document);

impl Model {
    fn problem(&self) -> Result<&Problem, JsError> {
        self.0.problem.as_ref().ok_or_else(no_figure)
    }

    fn problem_mut(&mut self) -> Result<&mut Problem, JsError> {
        self.0.problem.as_mut().ok_or_else(no_figure)
    }

    fn question(&self, name: &str) -> Result<usize, JsError> {
        self.problem()?.question(name).ok_or_else(|| no_such("question", name))
    }

    fn any_question(&self, name: Option<String>) -> Result<Option<usize>, JsError> {
        name.map(|name| self.question(&name)).transpose()
    }

    fn freedom(&self, name: &str) -> Result<usize, JsError> {
        self.problem()?.freedom(name).ok_or_else(|| no_such("freedom", name))
    }
}

#[wasm_bindgen]
impl Model {
    /// Reads a model's text. It never throws: `solve()` has the diagnostics.
    #[wasm_bindgen(constructor)]
    pub fn new(source: String) -> Self {
        Self(Document::new(source))
    }

    /// The report for the present pose, with its messages in English or, for a `zh` tag, Chinese.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn solve(&self, lang: Option<String>) -> Result<JsValue, JsError> {
        plain(&self.0.report(Lang::from_tag(&lang.unwrap_or_default())))
    }

    /// What can be set or asked. Undefined if the model has no figure.
    #[wasm_bindgen(unchecked_return_type = "Outline | undefined")]
    pub fn outline(&self) -> Result<JsValue, JsError> {
        self.0.problem.as_ref().map_or(Ok(JsValue::UNDEFINED), |problem| plain(&problem.outline()))
    }

    /// Moves a freedom or a given towards a value, on the same branch, and returns the value that
    /// it reached. For an unknown load or a released force, tries the value in place of the answer.
    pub fn set(&mut self, name: &str, value: f64) -> Result<f64, JsError> {
        finite(&[value])?;
        self.problem_mut()?.set(name, value).ok_or_else(|| no_such("given, freedom or unknown", name))
    }

    /// Forgets the value tried for an unknown load or a released force.
    pub fn unset(&mut self, name: &str) -> Result<(), JsError> {
        self.problem_mut().map(|problem| problem.unset(name))
    }

    /// Moves so that the point with this index comes as near to a place as it can.
    pub fn drag(&mut self, point: usize, x: f64, y: f64, z: Option<f64>) -> Result<(), JsError> {
        let target = [x, y, z.unwrap_or(0.0)];
        finite(&target)?;
        self.problem_mut().map(|problem| problem.drag(point, target))
    }

    /// Goes back to the model as it is written.
    pub fn reset(&mut self) {
        self.0.reset();
    }

    /// x, y (, z) of each point, in the order declared.
    pub fn positions(&self) -> Result<Float64Array, JsError> {
        Ok(Float64Array::new_from_slice(self.problem()?.positions()))
    }

    /// The constraint Jacobian here. It throws past ten million entries.
    #[wasm_bindgen(unchecked_return_type = "Jacobian")]
    pub fn jacobian(&self) -> Result<JsValue, JsError> {
        let jacobian = self.problem()?.jacobian();
        plain(&jacobian.ok_or_else(|| JsError::new("The Jacobian is too large to write out."))?)
    }

    /// Each point's δr and each load's δW, for one δq for each freedom. With the name of a released
    /// force, `dq[0]` is how far the release opens, in the direction of that force.
    #[wasm_bindgen(js_name = virtualWork, unchecked_return_type = "VirtualWork")]
    pub fn virtual_work(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] dq: &[f64],
        question: Option<String>,
    ) -> Result<JsValue, JsError> {
        finite(dq)?;
        plain(&self.problem()?.virtual_work(dq, self.any_question(question)?))
    }

    /// What to draw at the present pose. `dq` and `question` are those of `virtualWork()`, and
    /// give the instantaneous centres and the released force.
    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] dq: &[f64],
        question: Option<String>,
    ) -> Result<JsValue, JsError> {
        finite(dq)?;
        plain(&self.problem()?.scene(dq, self.any_question(question)?))
    }

    /// What to draw that holds for every pose, until a given changes.
    #[wasm_bindgen(unchecked_return_type = "Survey")]
    pub fn survey(&self) -> Result<JsValue, JsError> {
        plain(&self.problem()?.survey())
    }

    /// The worked solution of a question, by default the first, and of those solved with it.
    /// `method` is `geometric`, `analytical` or `one-at-a-time`; one that does not suit gives way.
    #[wasm_bindgen(unchecked_return_type = "Steps")]
    pub fn steps(
        &self,
        lang: Option<String>,
        method: Option<String>,
        question: Option<String>,
    ) -> Result<JsValue, JsError> {
        let (lang, question) = (Lang::from_tag(&lang.unwrap_or_default()), self.any_question(question)?);
        plain(&self.problem()?.steps(lang, &method.unwrap_or_default(), question))
    }

    /// The closed form of an answer in all three notations, unless it has none or is a plain number.
    #[wasm_bindgen(unchecked_return_type = "Span | null")]
    pub fn formula(&self, question: &str) -> Result<JsValue, JsError> {
        plain(&self.problem()?.formula(self.question(question)?))
    }

    /// Adds a question, such as `reaction B up`, in place of the one added before, and returns its
    /// name. Undefined if it cannot be asked of this model.
    pub fn ask(&mut self, question: &str) -> Option<String> {
        self.0.ask(question)
    }

    /// An answer over a freedom's range. With friction a sample has both ends of the answer's range.
    #[wasm_bindgen(unchecked_return_type = "[number, number | null, (number | null)?][]")]
    pub fn curve(&self, question: &str, freedom: &str) -> Result<JsValue, JsError> {
        plain(&self.problem()?.curve(self.question(question)?, self.freedom(freedom)?))
    }

    /// The potential energy over a freedom's range, taken as zero in the present pose.
    #[wasm_bindgen(unchecked_return_type = "[number, number | null][]")]
    pub fn potential(&self, freedom: &str) -> Result<JsValue, JsError> {
        plain(&self.problem()?.potential(self.freedom(freedom)?))
    }

    /// The influence line of a released force: a polyline for each rigid piece.
    #[wasm_bindgen(unchecked_return_type = "Ordinate[][]")]
    pub fn influence(&self, question: &str) -> Result<JsValue, JsError> {
        plain(&self.problem()?.influence(self.question(question)?))
    }

    /// Lets the system go from rest. `advance()` then moves it.
    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) -> Result<(), JsError> {
        self.problem_mut().map(Problem::let_go)
    }

    /// Moves on in time. False once the motion has ended: at the end of a coordinate's range, as a
    /// cord goes slack, or because the model was moved by other means.
    pub fn advance(&mut self, seconds: f64) -> Result<bool, JsError> {
        finite(&[seconds])?;
        Ok(self.problem_mut()?.advance(seconds))
    }

    /// The velocities that go with `positions()`, while the system is let go.
    pub fn velocities(&self) -> Result<Option<Float64Array>, JsError> {
        Ok(self.problem()?.velocities().map(Float64Array::new_from_slice))
    }
}
