//! A virtual displacement, point by point and piece by piece.

use alloc::string::String;
use alloc::vec::Vec;

use serde::Serialize;
use vw_core::Gather;
use vw_core::State;
use vw_core::equations::Target;
use vw_core::expr::Slot;
use vw_core::system::Shape;

use crate::Problem;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Displacement {
    pub points: Vec<PointDisplacement>,
    /// One for each body, or two for a beam that is cut.
    pub pieces: Vec<PieceDisplacement>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PointDisplacement {
    pub name: String,
    pub displacement: [f64; 3],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PieceDisplacement {
    pub body: usize,
    pub points: Vec<usize>,
    pub at: Vec<[f64; 3]>,
    /// Those of the piece's own material, which parts from a point where a release opens.
    pub displacements: Vec<[f64; 3]>,
    /// Counter-clockwise. In space, about z.
    pub rotation: f64,
}

impl Problem {
    /// `released` is the question whose gap the displacement opens, if any.
    pub fn displacement(
        &self,
        state: &State,
        motion: &vw_core::Displacement,
        released: Option<usize>,
    ) -> Displacement {
        let mechanism = state.mechanism;
        let cut = match released.map(|question| &mechanism.equations().targets[question]) {
            Some(Target::Gap(pieces)) => &pieces[..],
            _ => &[],
        };
        let variations = if cut.is_empty() { Vec::new() } else { state.variations(motion) };
        let piece = |body: usize, moved: &mut dyn Iterator<Item = (usize, [f64; 3])>| {
            let (points, displacements): (Vec<usize>, Vec<[f64; 3]>) = moved.unzip();
            let at: Vec<[f64; 3]> =
                points.iter().map(|&point| mechanism.point(&mechanism.pose().places, point)).gather();
            let rotation = match self.model.system.bodies[body].shape {
                Shape::Wheel { .. } => motion.0[mechanism.layout().column(Slot::Turn(body))],
                _ => rotation(&at, &displacements),
            };
            PieceDisplacement { body, points, at, displacements, rotation }
        };
        let mut pieces = Vec::new();
        for (index, body) in self.model.system.bodies.iter().enumerate() {
            if cut.first().is_none_or(|piece| piece.body != index) {
                pieces.push(piece(
                    index,
                    &mut body.points.iter().map(|&point| (point, mechanism.point(&motion.0, point))),
                ));
                continue;
            }
            for part in cut {
                let mut moved =
                    part.points.iter().map(|(point, at)| (*point, at.map(|node| variations[node.index()])));
                pieces.push(piece(index, &mut moved));
            }
        }
        let point = |(index, point): (usize, &vw_language::Named)| PointDisplacement {
            name: point.name.clone(),
            displacement: mechanism.point(&motion.0, index),
        };
        Displacement { points: self.model.points.iter().enumerate().map(point).gather(), pieces }
    }
}

/// The rotation of rigidly joined points: Σ r × δr / Σ r², about the first.
fn rotation(at: &[[f64; 3]], moved: &[[f64; 3]]) -> f64 {
    let (mut moment, mut spread) = (0.0, f64::MIN_POSITIVE);
    for (place, motion) in at.iter().zip(moved) {
        let [(x, dx), (y, dy)] =
            [0, 1].map(|axis| (place[axis] - at[0][axis], motion[axis] - moved[0][axis]));
        (moment, spread) = (moment + x * dy - y * dx, spread + x * x + y * y);
    }
    moment / spread
}
