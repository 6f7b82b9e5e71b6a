//! The balance of virtual work, term by term.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;
use vw_core::Gather;
use vw_core::equations::{Action, Effort};
use vw_core::expr::Node;
use vw_core::system::{Load, Question};
use vw_core::{Part, State};

use super::displacement::{PieceDisplacement, PointDisplacement};
use super::{Displacement, part_name};
use crate::Problem;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct VirtualWork {
    pub points: Vec<PointDisplacement>,
    pub pieces: Vec<PieceDisplacement>,
    /// The loads in order, with the inertial forces if the system accelerates; then a released force.
    pub loads: Vec<LoadWork>,
    pub sum: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LoadWork {
    /// Its size as the model writes it (`2 P`), or a few words (`spring D B`).
    pub name: String,
    pub part: String,
    pub work: f64,
    /// A distributed load has one for each resultant.
    pub terms: Vec<WorkTerm>,
}

/// The work of a force, of a couple, or of a tension on the change of its length.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WorkTerm {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[f64; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub force: Option<[f64; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub displacement: Option<[f64; 3]>,
    /// In the sense that the load names, as is `rotation`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moment: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotation: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tension: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stretch: Option<f64>,
    pub work: f64,
}

impl Problem {
    /// Whether a question is answered by releasing a constraint.
    pub fn is_release(&self, question: usize) -> bool {
        matches!(self.model.system.questions[question], Question::Release(_))
    }

    /// The work for these variations of the freedoms; or, with a `released` question, for the
    /// opening of its gap by the first of them. A structure has no freedom, so its first release is meant.
    pub fn virtual_work(&self, variations: &[f64], released: Option<usize>) -> VirtualWork {
        let first = || {
            (0..self.model.questions.len())
                .find(|&question| self.freedom_count() == 0 && self.is_release(question))
        };
        let released = released.filter(|&question| self.is_release(question)).or_else(first);
        let state = self.state();
        let basis =
            released.map_or_else(|| state.basis(), |question| state.opening(question).into_iter().gather());
        let motion = vw_core::Displacement::mix(&basis, variations, self.mechanism.layout().columns.len());
        let changes = state.variations(&motion);

        let mut loads: Vec<LoadWork> = Vec::new();
        let mut add = |name: &dyn Fn() -> String, part: String, term: WorkTerm| match loads.last_mut() {
            Some(last) if last.part == part => {
                last.work += term.work;
                last.terms.push(term);
            }
            _ => loads.push(LoadWork { name: name(), part, work: term.work, terms: alloc::vec![term] }),
        };
        let equations = self.mechanism.equations();
        for effort in &equations.efforts {
            let term = WorkTerm {
                work: state.apply(&effort.covector, &motion),
                ..self.term(effort, &state, &changes)
            };
            add(&|| self.load_name(effort.load), part_name(Part::Load(effort.load)), term);
        }
        if self.model.system.accelerates() {
            let acceleration = vw_core::Displacement(self.solution().accelerations.clone());
            for inertia in &equations.inertias {
                let force = -state.value(inertia.amount) * state.apply(&inertia.gradient, &acceleration);
                let term =
                    WorkTerm { work: force * state.apply(&inertia.gradient, &motion), ..WorkTerm::default() };
                add(&|| self.load_name(inertia.load), part_name(Part::Load(inertia.load)), term);
            }
        }
        if let Some((question, force)) = released.and_then(|question| Some((question, self.shown(question)?)))
        {
            let gap = motion.0.get(self.mechanism.layout().columns.len() + question).unwrap_or(&0.0);
            let term = WorkTerm { work: force * gap, ..WorkTerm::default() };
            add(&|| self.model.questions[question].quantity.name.clone(), "release".into(), term);
        }

        let (sum, gross) =
            loads.iter().fold((0.0, 0.0), |(sum, gross), load| (sum + load.work, gross + load.work.abs()));
        let Displacement { points, pieces } = self.displacement(&state, &motion, released);
        VirtualWork { points, pieces, loads, sum: if f64::abs(sum) < 1e-12 * gross { 0.0 } else { sum } }
    }

    fn term(&self, effort: &Effort, state: &State, changes: &[f64]) -> WorkTerm {
        let (size, change) = (state.value(effort.magnitude), |node: Node| changes[node.index()]);
        let blank = WorkTerm::default();
        match effort.action {
            Action::Force { at, direction } => WorkTerm {
                at: Some(state.vector(at)),
                force: Some(state.vector(direction).map(|part| size * part)),
                displacement: Some(at.map(change)),
                ..blank
            },
            Action::Couple { angle } => {
                WorkTerm { moment: Some(size), rotation: Some(change(angle)), ..blank }
            }
            Action::Spring { length, .. } if effort.body.is_some() => {
                WorkTerm { moment: Some(-size), rotation: Some(change(length)), ..blank }
            }
            Action::Spring { length, .. } => {
                WorkTerm { tension: Some(size), stretch: Some(change(length)), ..blank }
            }
        }
    }

    pub(crate) fn load_name(&self, load: usize) -> String {
        let statement = &self.model.loads[load];
        match self.model.system.loads[load] {
            Load::Force { .. } | Load::Couple { .. } | Load::Weight { .. } => statement.sizes[0].clone(),
            Load::Distributed { .. } => statement.sizes.join(" … "),
            _ => statement.brief.clone(),
        }
    }
}
