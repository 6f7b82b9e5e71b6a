//! The same problem with new givens, round and well posed.

use alloc::vec::Vec;

use vw_core::Gather;
use vw_core::Mechanism;
use vw_language::Dimension;

use super::Dice;
use super::cases::{Case, DRAW_COST, parameters, with_parameters};
use crate::Problem;
use crate::views::round_up;

const DRAWS: usize = 40;
/// How many times larger or smaller an answer may become. Beyond that, it is near a dead centre or a cancellation.
const MOST_CHANGE: f64 = 8.0;

impl Problem {
    /// Draws new givens and a new pose from `seed`. Returns false, and changes nothing, if none would do.
    pub fn vary(&mut self, seed: u32) -> bool {
        let (before, start) = (self.present(true), parameters(&self.mechanism));
        let (mut dice, mut spread) = (Dice::new(seed), 1.0);
        for _ in 0..self.mechanism.affords(DRAWS, DRAW_COST) {
            let draw = |(index, &value): (usize, &f64)| self.draw(index, value, spread, &mut dice);
            let wanted: Vec<f64> = start.iter().enumerate().map(draw).gather();
            let mechanism = with_parameters(&self.mechanism, &wanted);
            // A given that must fit the others cannot be changed alone, and stays as it was.
            let reached = parameters(&mechanism);
            let near = |a: f64, b: f64| (a - b).abs() <= 1e-9 * a.abs();
            let round = (0..start.len()).all(|i| near(reached[i], wanted[i]) || near(reached[i], start[i]));
            let new = (0..start.len()).any(|i| !near(reached[i], start[i]));
            if round && new && self.looks_like(&mechanism) && is_fair(&Case::new(&mechanism.solve()), &before)
            {
                *self.moving() = mechanism;
                return true;
            }
            spread *= 0.96;
        }
        false
    }

    fn draw(&self, index: usize, value: f64, spread: f64, dice: &mut Dice) -> f64 {
        let (parameter, quantity) = self.parameter(index);
        let gravity = quantity.dimension == Dimension::LENGTH.times(Dimension::TIME, -2);
        // A multiple of 45° makes a sine a cosine or nothing, which would hide a mistake.
        let is_special = |angle: f64, parts: f64| libm::sin(parts * angle).abs() < 1e-6;
        if gravity || value == 0.0 || self.is_sought(index) || (parameter.angle && is_special(value, 2.0)) {
            return value;
        }
        let factor = quantity.unit.factor;
        let step = match parameter.angle && factor != 1.0 {
            true => 5.0 * factor,
            false => round_up(value.abs() / factor / 11.0) * factor,
        };
        let drawn = step * libm::round(dice.between(self.neighbourhood(index, value, spread)) / step);
        let outside = parameter.range.is_some_and(|[low, high]| drawn < low || drawn > high);
        if outside || drawn == 0.0 || (parameter.angle && is_special(drawn, 4.0)) { value } else { drawn }
    }

    /// Whether it has the same freedoms, and the points of each body the same order and much the same spacing.
    fn looks_like(&self, other: &Mechanism) -> bool {
        let run = |mechanism: &Mechanism, from: usize, to: usize| {
            let [a, b] = [from, to].map(|point| mechanism.point(&mechanism.pose().places, point));
            [0, 1, 2].map(|axis| (b[axis] - a[axis]) / mechanism.size())
        };
        let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
        let keeps = |pair: &[usize]| {
            let [old, new] = [&self.mechanism, other].map(|mechanism| run(mechanism, pair[0], pair[1]));
            dot(old, new) >= 0.0 && dot(new, new) >= 0.3 * dot(old, old)
        };
        self.model.system.bodies.iter().all(|body| body.points.windows(2).all(keeps))
            && other.state(&[]).dof() == self.mechanism.state(&[]).dof()
    }
}

/// Whether each answer is of the same sort as before, with the same sign and of a like size.
fn is_fair(case: &Case, before: &Case) -> bool {
    let alike = |(new, old): (f64, f64)| {
        new == old || old.abs() < 1e-9 || (1.0 / MOST_CHANGE..=MOST_CHANGE).contains(&(new / old))
    };
    let fair = |question| case.ends(question).into_iter().zip(before.ends(question)).all(alike);
    case.is_like(before) && (0..case.outcomes.len()).all(fair)
}
