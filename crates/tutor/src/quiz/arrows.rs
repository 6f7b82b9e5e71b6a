//! Marks arrows that a student has drawn for a virtual displacement. Their scale and sign are free.

use alloc::vec::Vec;

use serde::Serialize;
use vw_core::Gather;

use crate::Problem;

/// How far an arrow's tip may be from where it should, as a part of the longest arrow.
const TOLERANCE: f64 = 0.14;
/// The sine of the angle by which an arrow may miss a direction that its point is held to.
const ASKEW: f64 = 0.2;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ArrowsGrade {
    /// Left out if the arrows are right. `direction`: the point cannot move that way at all.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "\"no-motion\" | \"direction\" | \"proportion\""))]
    pub mistake: Option<&'static str>,
    /// The point whose arrow is most at fault.
    pub point: usize,
    /// The virtual displacement that comes nearest to the arrows, in the same form.
    pub nearest: Vec<f64>,
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The part of `arrows` that the `motions` span.
fn projection(motions: &mut dyn Iterator<Item = &[f64]>, arrows: &[f64], least: f64) -> Vec<f64> {
    let mut axes: Vec<Vec<f64>> = Vec::new();
    let along = |axes: &[Vec<f64>], vector: &[f64]| -> Vec<f64> {
        let part = |index| axes.iter().map(|axis| axis[index] * dot(axis, vector) / dot(axis, axis)).sum();
        (0..vector.len()).map(part).gather()
    };
    for motion in motions {
        let rest: Vec<f64> = motion.iter().zip(along(&axes, motion)).map(|(own, old)| own - old).gather();
        if dot(&rest, &rest) > least {
            axes.push(rest);
        }
    }
    along(&axes, arrows)
}

impl Problem {
    /// `arrows` has the x and y of each of `points`. With a `released` question, its gap may open.
    pub fn grade_arrows(
        &self,
        points: &[usize],
        arrows: &[f64],
        released: Option<usize>,
    ) -> Option<ArrowsGrade> {
        if arrows.len() != 2 * points.len() || points.iter().any(|&point| point >= self.model.points.len()) {
            return None;
        }
        let state = self.state();
        let mut basis = state.null_space();
        basis.extend(released.filter(|&own| self.is_release(own)).and_then(|own| state.opening(own)));
        let at_points = |motion: &vw_core::Displacement| {
            let size = libm::sqrt(dot(&motion.0, &motion.0));
            let own = |index: usize| self.mechanism.point(&motion.0, points[index / 2])[index % 2] / size;
            (0..arrows.len()).map(own).gather()
        };
        let motions: Vec<Vec<f64>> = basis.iter().map(at_points).gather();
        let nearest = projection(&mut motions.iter().map(Vec::as_slice), arrows, 1e-14);

        let gap = |a: &[f64], b: &[f64]| libm::hypot(a[0] - b[0], a[1] - b[1]);
        let longest = arrows.chunks(2).fold(0.0, |most: f64, arrow| most.max(gap(arrow, &[0.0; 2])));
        let (mut mistake, mut point, mut worst) = (None, 0, TOLERANCE * longest);
        for (index, arrow) in arrows.chunks(2).enumerate() {
            let own = projection(&mut motions.iter().map(|motion| &motion[2 * index..][..2]), arrow, 1e-14);
            if gap(arrow, &own) > (ASKEW * gap(arrow, &[0.0; 2])).max(0.5 * TOLERANCE * longest) {
                (mistake, point) = (Some("direction"), points[index]);
                break;
            }
            let miss = gap(arrow, &nearest[2 * index..]);
            if miss > worst {
                (mistake, point, worst) = (Some("proportion"), points[index], miss);
            }
        }
        Some(ArrowsGrade { mistake: if longest > 0.0 { mistake } else { Some("no-motion") }, point, nearest })
    }
}
