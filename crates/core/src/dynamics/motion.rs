//! Motion in time, from rest.

use alloc::vec;
use alloc::vec::Vec;

use super::{Masses, Rates};
use crate::linear::{add, dot, times};
use crate::{Mechanism, Part, Pose, State};

/// The error allowed in one step, as a fraction of the smallest body.
const TOLERANCE: f64 = 1e-8;
/// The most steps in one call, and for each second of it, so that a very stiff system stops instead of hanging.
const MAX_STEPS: f64 = 20_000.0;
/// The longest step, in seconds. Friction is held constant over a step, so it needs a short one.
const LONGEST: [f64; 2] = [0.05, 0.002];

/// How a motion is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It goes on.
    Moving,
    /// This one-sided constraint is about to let go. What follows would need impacts.
    Slack(Part),
    /// It cannot be followed further: it has reached a singular pose, a load drives a part that
    /// has no mass, or the system is too large.
    Stuck,
}

/// A mechanism that has been let go. One without masses is given equal ones, sized so that its
/// loads move it in about a second.
pub struct Motion {
    rates: Rates,
    unknowns: Vec<f64>,
    nominal: f64,
    velocity: Vec<f64>,
    /// The friction force at each rough joint.
    friction: Vec<f64>,
    step: f64,
}

impl Motion {
    /// Lets `mechanism` go, with these values for its unknown loads.
    pub fn new(mechanism: &Mechanism, unknowns: &[f64]) -> Self {
        let state = mechanism.state(unknowns);
        let nominal = Some(0.25 * state.strength()).filter(|mass| mass.is_normal()).unwrap_or(1.0);
        let mut rates = Rates::new(mechanism);
        let mut velocity = vec![0.0; state.width()];
        if Rates::is_needed_at_rest(mechanism) {
            velocity = rates.fit(&state, &Masses::new(&state, nominal), &velocity);
        }
        let friction = vec![0.0; mechanism.equations().roughs.len()];
        Self { rates, unknowns: unknowns.to_vec(), nominal, velocity, friction, step: 1e-3 }
    }

    /// The velocity of each column.
    pub fn velocity(&self) -> &[f64] {
        &self.velocity
    }

    /// Moves the mechanism that was let go on by some seconds.
    pub fn advance(&mut self, mechanism: &mut Mechanism, seconds: f64) -> Progress {
        let end = mechanism.pose.time + seconds;
        let frame = mechanism.frame.clone();
        for _ in 0..mechanism.affords((MAX_STEPS * seconds.clamp(0.015, 1.0)) as usize, 30) {
            let left = end - mechanism.pose.time;
            if left.is_nan() || left < 1e-12 {
                return Progress::Moving;
            }
            let step = self.step.min(left).min(LONGEST[usize::from(!self.friction.is_empty())]);
            if let Some(part) = self.contacts(&mechanism.state(&self.unknowns), step) {
                return Progress::Slack(part);
            }
            // One step against two half steps gives the error.
            let (start, velocity) = (mechanism.pose.clone(), self.velocity.clone());
            let whole =
                self.runge_kutta(mechanism, &velocity, step).map(|end| (mechanism.pose.places.clone(), end));
            mechanism.restore(&start);
            let halves = self.runge_kutta(mechanism, &velocity, step / 2.0);
            let halves = halves.and_then(|middle| self.runge_kutta(mechanism, &middle, step / 2.0));
            let reach = |a: &[f64], b: &[f64]| frame.scale.metric.apart(a, b);
            let error = whole.as_ref().zip(halves.as_ref()).map_or(f64::INFINITY, |(whole, halves)| {
                reach(&whole.0, &mechanism.pose.places).max(step * reach(&whole.1, halves))
            });
            let margin = TOLERANCE * frame.scale.grain / error;
            match halves.filter(|_| margin >= 1.0) {
                Some(velocity) => self.velocity = velocity,
                None if step < 1e-9 => {
                    mechanism.restore(&start);
                    break;
                }
                None => mechanism.restore(&start),
            }
            if step < left || margin < 1.0 {
                self.step = step * (0.8 * libm::pow(margin, 0.2)).clamp(0.2, 2.0);
            }
        }
        Progress::Stuck
    }

    /// One classical Runge-Kutta step. It moves the mechanism, and returns the new velocity.
    fn runge_kutta(&mut self, mechanism: &mut Mechanism, velocity: &[f64], step: f64) -> Option<Vec<f64>> {
        let start = mechanism.pose.clone();
        let zero = vec![0.0; velocity.len()];
        let (mut speed, mut acceleration) = (zero.clone(), zero.clone());
        let (mut travel, mut end) = (zero, velocity.to_vec());
        for (offset, weight) in [(0.0, 1.0), (0.5, 2.0), (0.5, 2.0), (1.0, 1.0)] {
            place(mechanism, &start, &times(offset * step, &speed), offset * step)?;
            speed = velocity.to_vec();
            add(&mut speed, offset * step, &acceleration);
            let state = mechanism.state(&self.unknowns);
            let forced = self.rates.solve(&state, &speed, true);
            acceleration = Masses::new(&state, self.nominal).respond(&state, &forced, &self.force(&state));
            add(&mut travel, weight * step / 6.0, &speed);
            add(&mut end, weight * step / 6.0, &acceleration);
        }
        place(mechanism, &start, &travel, step)?;
        let state = mechanism.state(&self.unknowns);
        Some(self.rates.fit(&state, &Masses::new(&state, self.nominal), &end))
    }

    fn force(&self, state: &State) -> Vec<f64> {
        let mut force = state.forces();
        for (rough, &friction) in state.mechanism.equations().roughs.iter().zip(&self.friction) {
            add(&mut force, friction, &state.dense(&rough.slip));
        }
        force
    }

    /// Sets each friction force to what would stop its joint within `step`, as far as the normal
    /// force allows. Returns a one-sided constraint that would have to act the wrong way.
    fn contacts(&mut self, state: &State, step: f64) -> Option<Part> {
        let equations = state.mechanism.equations();
        if equations.roughs.is_empty() && !equations.rows.iter().any(|row| row.one_sided) {
            return None;
        }
        let (masses, forced) =
            (Masses::new(state, self.nominal), self.rates.solve(state, &self.velocity, true));
        let respond = |motion: &Self| {
            let mut force = motion.force(state);
            let acceleration = masses.respond(state, &forced, &force);
            add(&mut force, 1.0, &masses.resistance(state, &acceleration));
            (acceleration, times(-1.0, &state.echelon().combine(&force)))
        };
        for (index, rough) in equations.roughs.iter().enumerate().cycle().take(8 * equations.roughs.len()) {
            let (slip, (acceleration, multipliers)) = (state.dense(&rough.slip), respond(self));
            let give = dot(&slip, &masses.respond(state, &vec![0.0; forced.len()], &slip));
            let most =
                (state.value(rough.coefficient) * state.value(rough.leverage) * multipliers[rough.row]).abs();
            let stop =
                self.friction[index] - (dot(&slip, &self.velocity) / step + dot(&slip, &acceleration)) / give;
            self.friction[index] = if give > 0.0 { stop.max(-most).min(most) } else { 0.0 };
        }
        let (multipliers, strength) = (respond(self).1, state.strength());
        let pushes = |&row: &usize| {
            equations.rows[row].one_sided
                && multipliers[row] * state.jacobian.norm(row, state.metric()) > 1e-7 * strength
        };
        (0..equations.rows.len()).find(pushes).map(|row| equations.rows[row].source)
    }
}

/// Puts the mechanism on its constraints, near `start` + `travel`, some `seconds` after `start`.
fn place(mechanism: &mut Mechanism, start: &Pose, travel: &[f64], seconds: f64) -> Option<()> {
    mechanism.restore(start);
    mechanism.begin_step();
    // The velocities already keep the constraints on rates.
    mechanism.corrector.abandon();
    add(&mut mechanism.pose.places, 1.0, travel);
    mechanism.pose.time += seconds;
    let sound = mechanism.project(&[], false);
    mechanism.end_step(sound).then_some(())
}
