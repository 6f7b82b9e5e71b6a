//! Everything geometric or mechanical that a drawing needs.
//!
//! A [`Scene`] is the system at one pose, and is cheap. A [`Survey`] is what holds for every pose:
//! the range of motion, what each `constraint` looks like, what each symbol measures, and what can
//! be released. All but the hints for labels is found from the numbers.

mod angles;
mod centres;
mod guises;
mod lengths;
mod lettering;
mod options;
mod pose;
mod range;
mod release;
mod shapes;
mod sight;
mod surface;
mod trace;
mod variants;
mod vector;

use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::expr::Triple;
use vw_core::system::{Joint, Load, Question};

use crate::Problem;
use crate::steps::{CENTRE_LETTERS, free_letter};
use lettering::Lettering;
pub use shapes::*;
use sight::Sight;
use variants::Variants;

impl Problem {
    fn sight(&self) -> Sight<'_> {
        // Solving for the unknowns is dear. Only a distributed load's height and a normal reaction's sense need them.
        let system = &self.model.system;
        let needed = system.loads.iter().any(|load| matches!(load, Load::Distributed { .. }))
            || system.joints.iter().any(|joint| matches!(joint, Joint::General { .. }));
        let unknowns = if needed && system.unknowns > 0 { self.unknowns() } else { Vec::new() };
        Sight::new(self.mechanism(), Lettering(&self.model), &unknowns)
    }

    /// The system as it stands, with the force of the `released` question, and the instantaneous
    /// centres of the virtual displacement `dq`, which may be empty.
    pub fn scene(&self, dq: &[f64], released: Option<usize>) -> Scene {
        let sight = self.sight();
        let system = sight.system;
        let release = released.and_then(|index| match system.questions[index] {
            Question::Release(it) => {
                release::release(&sight, it, self.model.questions[index].quantity.name.clone())
            }
            _ => None,
        });
        let pieces =
            if dq.is_empty() || system.space { Vec::new() } else { self.virtual_work(dq, released).pieces };
        let least = 1e-9 * pieces.iter().fold(0.0, |most: f64, piece| most.max(piece.rotation.abs()));
        Scene {
            points: (0..system.points.len()).map(|point| sight.place(point)).gather(),
            bodies: (0..system.bodies.len()).map(|body| pose::body(&sight, body)).gather(),
            joints: (0..system.joints.len()).map(|joint| pose::joint(&sight, joint)).gather(),
            loads: (0..system.loads.len()).map(|load| pose::load(&sight, load)).gather(),
            release,
            centres: pieces
                .iter()
                .filter_map(|piece| centres::centre(piece, sight.mechanism.size(), least))
                .gather(),
        }
    }

    /// What holds for every pose, with the givens as they are.
    pub fn survey(&self) -> Survey {
        let sight = self.sight();
        let (variants, poses) = (Variants::new(&sight), range::poses(self));
        let moves = |point: usize| {
            let away = |pose: &SurveyPose| vector::distance(pose.points[point], sight.place(point));
            poses.iter().any(|pose| away(pose) > 1e-4 * variants.size)
        };
        let lengths = lengths::lengths(&variants);
        let heights = lengths.iter().any(|length| matches!(length.of, Extent::Length { axis: Some(1), .. }));
        let mut measures = angles::angles(&variants, !heights && self.freedom_count() == 0);
        measures.extend(lengths);
        let hint = |&(point, side): &(usize, Option<Triple>)| LabelHint {
            point,
            side: side.map(|side| sight.built_in(side)),
        };
        Survey {
            moves: (0..sight.system.points.len()).map(moves).gather(),
            guises: guises::guises(&sight, &poses),
            releases: options::options(&variants),
            labels: self.model.labels.iter().map(hint).gather(),
            centre: free_letter(&self.model, &CENTRE_LETTERS),
            measures,
            poses,
        }
    }
}
