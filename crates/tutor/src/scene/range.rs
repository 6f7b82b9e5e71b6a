//! Samples the range of motion, by moving a copy of the mechanism along each of its freedoms.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::Mechanism;

use super::shapes::SurveyPose;
use crate::{Problem, freedoms};

/// Only the first few freedoms are swept, and those of a large model in few steps.
const MAX_SWEPT: usize = 6;
const LARGE: usize = 60;

fn sample(mechanism: &Mechanism, declared: bool) -> SurveyPose {
    let place = |point| mechanism.point(&mechanism.pose().places, point);
    SurveyPose { points: (0..mechanism.system().points.len()).map(place).gather(), declared }
}

/// The present pose, and others to both ends of each freedom.
pub fn poses(problem: &Problem) -> Vec<SurveyPose> {
    let (mechanism, coords) = (problem.mechanism(), &problem.model.system.coords);
    let steps = if problem.model.points.len() > LARGE { 2 } else { 8 };
    let mut poses = vec![sample(mechanism, true)];
    for freedom in 0..mechanism.affords(problem.freedom_count().min(MAX_SWEPT), 4_000) {
        let declared = coords.get(freedom).is_some_and(|coord| coord.range.is_some());
        let start = freedoms::value(mechanism, freedom);
        for end in problem.freedom_range(freedom) {
            let mut moved = mechanism.clone();
            for step in 1..=steps {
                let target = start + (end - start) * f64::from(step) / f64::from(steps);
                let missed = (freedoms::set(&mut moved, freedom, target) - target).abs();
                poses.push(sample(&moved, declared));
                if missed > 0.01 * (end - start).abs() {
                    break;
                }
            }
        }
    }
    // Two coordinates reach farthest when both are at an end.
    if let [first, second] = coords[..]
        && let (Some(first), Some(second)) = (first.range, second.range)
    {
        for corner in first.into_iter().flat_map(|a| second.map(|b| [a, b])) {
            let mut moved = mechanism.clone();
            moved.drive(&corner);
            poses.push(sample(&moved, true));
        }
    }
    poses
}
