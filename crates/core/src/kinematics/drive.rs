//! Moving a mechanism by its coordinates.

use alloc::vec::Vec;

use super::Task;
use super::branch::{CROSSING, Heading};
use crate::linear::{add, copy, larger, minus};
use crate::mechanism::scatter;
use crate::{Mechanism, Part};

/// The shortest step tried, in strides. A limit of travel is approached to within it.
const SHORTEST: f64 = 1e-7;
const MAX_STEPS: usize = 20_000;

impl Mechanism {
    /// The longest step of a coordinate.
    #[inline(never)]
    pub(crate) fn stride(&self, coord: usize) -> f64 {
        if self.system().coords[coord].angle {
            return 0.1;
        }
        let gone = (self.pose.coords[coord] - self.figure().coords[coord]).abs();
        0.1 * gone.max(self.unit_of(coord) * self.frame.scale.grain)
    }

    /// Moves continuously to these coordinates, or as far towards them as the constraints allow.
    /// Returns whether it arrived. Points that were dragged off their formulas go back to them.
    pub fn drive(&mut self, target: &[f64]) -> bool {
        self.drive_by(target, 0.0)
    }

    /// The same, giving up where steps must be shorter than a `fraction` of the first, unless that is to pass a fork.
    pub(crate) fn drive_by(&mut self, target: &[f64], fraction: f64) -> bool {
        if !self.picked().is_empty() || self.pose.time != 0.0 {
            self.run_formulas();
            if self.pose.time != 0.0 || !self.is_on_formulas(&self.values) {
                self.reset();
            }
        }
        if self.pose.coords != target {
            self.back_off();
        }
        let (mut length, mut gone, mut shortest) = (1.0, 0.0, None);
        self.heading.wary = false;
        for _ in 0..MAX_STEPS.min(self.frame.allowance(self.picked().len()) as usize / 6) {
            let mut change = core::mem::take(&mut self.heading.change);
            change.clear();
            let mut distance = 0.0;
            for (coord, to) in target.iter().enumerate() {
                change.push(to - self.pose.coords[coord]);
                distance = larger(distance, change[coord] / self.stride(coord));
            }
            if distance == 0.0 || !distance.is_finite() {
                return distance == 0.0;
            }
            let taken = distance.min(length);
            let shortest = *shortest.get_or_insert((fraction * taken).max(SHORTEST));
            change.iter_mut().for_each(|change| *change *= taken / distance);
            let stepped = self.step(&change, taken);
            self.heading.change = change;
            if stepped {
                if taken == distance {
                    self.pose.coords.copy_from_slice(target);
                    return true;
                }
                (length, gone) = ((2.0 * taken).min(1.0), gone + taken);
            } else if taken > shortest || (self.heading.wary && taken > 0.05 * CROSSING) {
                length = taken / 2.0;
                // The path has turned a corner since the last step, which no longer shows the way.
                if taken < 0.1 * CROSSING {
                    self.heading.coords.clear();
                }
            } else if gone < CROSSING && self.unfold(target, distance) {
                self.arrive(None);
                (length, gone) = (0.01, 1.0);
            } else {
                break;
            }
        }
        false
    }

    /// Takes one step of `length` strides, or stays and returns false.
    fn step(&mut self, change: &[f64], length: f64) -> bool {
        self.begin_step();
        let multiple = self.heading.multiple(change);
        let follows = !self.frame.chart.order.is_empty();
        if follows && multiple.is_none() {
            self.corrector.evaluate(&self.frame.constraints, &mut self.values, &self.pose.places);
        }
        add(&mut self.pose.coords, 1.0, change);
        self.apply_formulas();
        if follows {
            self.predict(multiple);
            // Near a fork, the Jacobian shows the way only for a step that is short beside the distance to it.
            if multiple.is_none() && length > 0.1 * CROSSING && self.heading.clearance < 0.2 * length {
                self.heading.wary = true;
                return self.end_step(false);
            }
        }
        let frame = self.frame.clone();
        let (metric, Heading { before, predicted, .. }) = (&frame.scale.metric, &mut self.heading);
        copy(predicted, &self.pose.places);
        let travel = metric.apart(predicted, &before.places);
        // A formula with a pole must not be stepped over, and a large correction may change branch.
        let mut sound = (travel <= 0.25
            || travel <= 0.25 * (1.0 + metric.apart(&before.places, &frame.figure.places)).min(1e4))
            && self.correct_followers(false)
            && metric.apart(&self.pose.places, &self.heading.predicted) <= 0.3 * travel + 1e-9;
        let orientation = (sound && follows).then(|| self.corrector.echelon.orientation()).flatten();
        sound = sound && (!follows || self.heading.admits(&self.corrector.echelon, orientation, length));
        if !self.end_step(sound) {
            return false;
        }
        let Heading { coords, places, before, .. } = &mut self.heading;
        if length > 10.0 * SHORTEST {
            copy(coords, change);
            copy(places, &self.pose.places);
            add(places, -1.0, &before.places);
        }
        if follows {
            self.arrive(orientation);
        }
        true
    }

    /// Moves the followers to about where they belong: on along the last step, or else by the
    /// Jacobian, which the corrector holds for the pose before.
    fn predict(&mut self, multiple: Option<f64>) {
        let frame = &*self.frame;
        if let Some(multiple) = multiple {
            for (column, place) in self.pose.places.iter_mut().enumerate() {
                if !frame.chart.driven[column] {
                    *place += multiple * self.heading.places[column];
                }
            }
        } else {
            let shift = minus(&self.pose.places, &self.heading.before.places);
            add(&mut self.pose.places, 1.0, self.corrector.first_order(frame.following(false), &shift));
            let orientation = self.corrector.echelon.orientation();
            self.heading.note(&self.corrector.echelon, orientation);
        }
    }

    /// Goes straight to these coordinates, whatever lies between. Only formulas can do that.
    pub(crate) fn jump(&mut self, target: &[f64]) -> bool {
        self.begin_step();
        self.pose.coords.copy_from_slice(target);
        self.apply_formulas();
        let sound = self.frame.chart.order.is_empty() && self.correct_followers(false);
        self.wind(sound, f64::INFINITY)
    }

    /// Takes the coordinates of a mechanism with the same points, and its other freedoms too.
    pub(crate) fn follow(&mut self, other: &Self) {
        self.drive(&other.pose.coords);
        self.begin_step();
        self.pose.places.clone_from(&other.pose.places);
        (self.pose.time, self.pose.approach) = (other.pose.time, None);
        self.heading.forget();
        self.wind(true, f64::INFINITY);
    }

    pub(crate) fn begin_step(&mut self) {
        self.heading.before.copy(&self.pose);
        self.frame.count(if self.frame.chart.order.is_empty() { 1 } else { 4 });
        self.values[self.frame.time.index()] = self.pose.time;
        self.corrector.begin(&self.frame.constraints, &mut self.values, &self.pose.places);
    }

    /// Keeps the step if it is `sound` and turns nothing too far to follow; else takes it back.
    pub(crate) fn end_step(&mut self, sound: bool) -> bool {
        let sound = sound && self.keeps_runs() && self.keeps_springs();
        self.wind(sound, 1.0)
    }

    /// Whether every spring still has a length, and so a direction to pull in.
    fn keeps_springs(&mut self) -> bool {
        let frame = &*self.frame;
        frame.spring_tape.run(&mut self.values);
        frame.spring_lengths.iter().all(|length| self.values[length.index()] > 0.0)
    }

    /// How far the step in hand has gone, in the metric.
    pub(super) fn travel(&self) -> f64 {
        self.frame.scale.metric.apart(&self.pose.places, &self.heading.before.places)
    }

    /// Whether every run of a cord outlasts the step in hand. A weight stops short of its pulley.
    fn keeps_runs(&self) -> bool {
        self.equations().runs.iter().all(|run| {
            self.values[run.length.index()]
                > (2.0 * self.size() * self.travel()).max(0.02 * self.in_figure(run.length))
        })
    }

    pub(crate) fn wind(&mut self, mut sound: bool, most: f64) -> bool {
        let frame = &*self.frame;
        self.corrector.abandon();
        if sound && !frame.windings.is_empty() {
            scatter(&mut self.values, &frame.windings, &self.heading.before.windings);
            frame.load_pose(&mut self.values, &self.pose);
            frame.winding_tape.run(&mut self.values);
            for (winding, node) in self.pose.windings.iter_mut().zip(&frame.windings) {
                // The angle of a vector that passes through zero jumps, however short the step.
                let jump = (self.values[node.index()] - *winding).abs();
                sound &= jump <= most
                    || frame.scale.metric.apart(&self.pose.places, &self.heading.before.places) < 1e-5;
                *winding = self.values[node.index()];
            }
        }
        if !sound {
            self.pose.copy(&self.heading.before);
            self.load_windings();
        }
        sound
    }

    pub(crate) fn run_formulas(&mut self) {
        scatter(&mut self.values, &self.frame.chart.inputs, &self.pose.coords);
        self.frame.chart.formula_tape.run(&mut self.values);
    }

    pub(crate) fn apply_formulas(&mut self) {
        self.run_formulas();
        for &(column, node) in &self.frame.chart.formulas {
            self.pose.places[column] = self.values[node.index()];
        }
    }

    /// Whether every point that has a formula is where `values` say that it should be.
    pub(crate) fn is_on_formulas(&self, values: &[f64]) -> bool {
        let near =
            |node: crate::expr::Node, place: &f64| (values[node.index()] - place).abs() <= 1e-9 * self.size();
        self.layout()
            .formulas
            .iter()
            .zip(&self.pose.places)
            .all(|(node, place)| node.is_none_or(|node| near(node, place)))
    }

    pub(crate) fn correct_followers(&mut self, persistent: bool) -> bool {
        self.corrector.correct(self.frame.following(persistent), &mut self.values, &mut self.pose.places)
    }

    /// The bodies and joints whose equations do not hold.
    pub(crate) fn unmet(&mut self) -> Vec<Part> {
        let frame = &*self.frame;
        self.corrector.evaluate(&frame.constraints, &mut self.values, &self.pose.places);
        frame.sources(&mut self.corrector.unmet(&frame.constraints, &frame.scale).into_iter())
    }
}

impl crate::mechanism::Frame {
    fn following(&self, persistent: bool) -> Task<'_> {
        let Self { constraints, scale, chart, .. } = self;
        Task { constraints, scale, order: &chart.order, held: &chart.driven, persistent }
    }
}
