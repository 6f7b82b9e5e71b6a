//! Moving a mechanism along any of its freedoms, with or without a coordinate.

use alloc::vec;
use alloc::vec::Vec;

use super::Task;
use super::branch::CROSSING;
use crate::Gather;
use crate::linear::{add, dense, dot, largest, minus, times};
use crate::{Mechanism, State};

impl Mechanism {
    /// Moves so that `point` comes as near to `target` as the constraints and the coordinates'
    /// ranges allow, going there continuously.
    pub fn drag(&mut self, point: usize, target: [f64; 3]) {
        let axes = self.system().axes();
        self.pursue(point * axes, &target[..axes]);
    }

    /// The same for the columns from `first` on, such as one that is [picked](Self::picked).
    pub fn pursue(&mut self, first: usize, target: &[f64]) {
        let before = self.miss(first, target);
        self.descend(first, target);
        let left = self.miss(first, target);
        let stalled = dot(&left, &left) > (1.0 - 1e-4) * dot(&before, &before) && dot(&left, &left) > 1e-12;
        if stalled && self.affords(1, 200) > 0 && self.nudge(first, target) {
            self.descend(first, target);
        }
    }

    /// From the columns to their target, in the metric.
    #[inline(never)]
    fn miss(&self, first: usize, target: &[f64]) -> Vec<f64> {
        times(1.0 / self.frame.scale.metric.0[first], &minus(target, &self.pose.places[first..]))
    }

    /// Levenberg and Marquardt's method, on the freedoms.
    fn descend(&mut self, first: usize, target: &[f64]) {
        let frame = self.frame.clone();
        let (columns, scale) = (first..first + target.len(), frame.scale.metric.0[first]);
        let (longest, coords) = ((0.2 * frame.scale.grain).max(0.02), self.pose.coords.len());
        let (mut trust, mut curvature) = (longest, 0.0);
        for _ in 0..self.affords(200, 12).max(1) {
            let (state, wanted) = (self.state(&[]), self.miss(first, target));
            let mut motions = state.unit_tangents();
            motions.extend(state.extra_motions());
            let effect = |motion: &Vec<f64>| times(1.0 / scale, &motion[columns.clone()]);
            let mut effects: Vec<Vec<f64>> = motions.iter().map(effect).gather();
            let mut weights = damped(&effects, &wanted, curvature);
            // A coordinate that presses against the end of its range leaves the work to the others.
            for (coord, &value) in self.pose.coords.iter().enumerate() {
                if self.clamp(coord, value + 1e-9 * self.unit_of(coord).copysign(weights[coord])) == value {
                    effects[coord].fill(0.0);
                    weights = damped(&effects, &wanted, curvature);
                }
            }
            let motion = dense::mix(&motions, &weights, self.pose.places.len());
            let length = frame.scale.metric.reach(&motion).max(0.1 * largest(&weights));
            if !(1e-10..f64::INFINITY).contains(&length.min(trust)) {
                return;
            }
            let by_coords = largest(&weights[coords..]) < 1e-9 * length && self.is_on_formulas(&state.values);
            let fraction = (trust / length).min(1.0);
            let (before, weights) = (self.pose.clone(), times(fraction, &weights));
            let moved =
                if by_coords { self.turn(&weights) } else { self.shift_in_range(&times(fraction, &motion)) };
            let left = self.miss(first, target);
            // A path that bends away from the target comes less near than its tangent does.
            if moved && fraction * length > 1e-6 {
                let expected = minus(&wanted, &dense::mix(&effects, &weights, wanted.len()));
                let bend = (dot(&left, &left) - dot(&expected, &expected)) / dot(&weights, &weights);
                curvature = bend.min(10.0 * libm::sqrt(dot(&left, &left)) / frame.scale.grain).max(0.0);
            }
            if moved && dot(&left, &left) < dot(&wanted, &wanted) {
                trust = (2.0 * trust).min(longest);
            } else {
                self.restore(&before);
                trust = fraction * length / 4.0;
            }
        }
    }

    /// Tries a finite step each way, and keeps one that helps. With joints in line, or at the end of
    /// the travel, no virtual displacement points at the target, though a motion may lead there.
    fn nudge(&mut self, first: usize, target: &[f64]) -> bool {
        let (frame, before, state) = (self.frame.clone(), self.pose.clone(), self.state(&[]));
        let (coords, motions) = match self.is_on_formulas(&state.values) {
            true => (before.coords.len().min(4), [state.loose_followers(), state.extra_motions()].concat()),
            false => (0, state.echelon().null_space()),
        };
        let wanted = self.miss(first, target);
        (0..coords + motions.len().min(4)).flat_map(|way| [(way, 0.03), (way, -0.03)]).any(|(way, step)| {
            let moved = match way.checked_sub(coords).map(|way| &motions[way]) {
                Some(motion) => self.shift_in_range(&times(
                    step * frame.scale.grain / frame.scale.metric.reach(motion),
                    motion,
                )),
                None => self.turn(&[&vec![0.0; way][..], &[step * frame.scale.grain]].concat()),
            };
            let left = self.miss(first, target);
            let helps = moved && dot(&left, &left) < (1.0 - 1e-9) * dot(&wanted, &wanted);
            if !helps {
                self.restore(&before);
            }
            helps
        })
    }

    /// Changes the coordinates by these many of their units, as far as they go. Returns whether they changed.
    fn turn(&mut self, changes: &[f64]) -> bool {
        let before = self.pose.coords.clone();
        let goal = |coord| {
            let (from, unit) = (before[coord], self.unit_of(coord));
            // One that starts far outside its range is not taken all the way back.
            self.clamp(coord, from + changes.get(coord).unwrap_or(&0.0) * unit)
                .max(from - 7.0 * unit)
                .min(from + 7.0 * unit)
        };
        self.drive(&(0..before.len()).map(goal).gather::<Vec<_>>());
        self.pose.coords != before
    }

    /// Whether a shift succeeds, keeps its assembly, and takes no coordinate further out of its range.
    fn shift_in_range(&mut self, motion: &[f64]) -> bool {
        let (before, state) = (self.pose.clone(), self.state(&[]));
        // As in a drive, only the shortest steps may pass a crossing of branches.
        let watched =
            state.dof() <= 4 && state.metric().reach(motion) > 0.1 * CROSSING * self.frame.scale.grain;
        let motions = if watched { state.echelon().null_space() } else { Vec::new() };
        let side = watched.then(|| state.orientation(&motions)).flatten();
        self.shift(motion, &[])
            && side.is_none_or(|side| self.state(&[]).orientation(&motions) != Some(!side))
            && (0..before.coords.len())
                .all(|coord| self.excess(coord, &self.pose) <= self.excess(coord, &before))
    }

    #[inline(never)]
    fn clamp(&self, coord: usize, value: f64) -> f64 {
        self.system().coords[coord].range.map_or(value, |[low, high]| value.max(low).min(high))
    }

    /// How far a coordinate is outside its range in a pose.
    pub fn excess(&self, coord: usize, pose: &crate::Pose) -> f64 {
        (self.clamp(coord, pose.coords[coord]) - pose.coords[coord]).abs()
    }

    /// Takes one short step along a virtual displacement, keeping the `held` columns.
    /// If it cannot, it stays and returns false.
    pub(crate) fn shift(&mut self, motion: &[f64], held: &[bool]) -> bool {
        self.begin_step();
        add(&mut self.pose.places, 1.0, motion);
        let predicted = self.pose.places.clone();
        let sound = self.project(held, false) && {
            let metric = &self.frame.scale.metric;
            metric.apart(&self.pose.places, &predicted) <= 0.3 * metric.reach(motion) + 1e-9
        };
        self.end_step(sound)
    }

    /// Goes to the nearest pose that satisfies the constraints, and reads its coordinates.
    pub(crate) fn project(&mut self, held: &[bool], persistent: bool) -> bool {
        let frame = &*self.frame;
        let (constraints, scale) = (&frame.constraints, &frame.scale);
        let order = self.corrector.rows_to_solve(constraints);
        self.values[frame.time.index()] = self.pose.time;
        self.heading.forget();
        self.pose.approach = None;
        let task = Task { constraints, scale, order, held, persistent };
        let met = self.corrector.correct(task, &mut self.values, &mut self.pose.places);
        if met {
            self.read_coords();
        }
        met
    }

    /// Sets the coordinates to those whose formulas best fit the witness columns.
    fn read_coords(&mut self) {
        let frame = self.frame.clone();
        let chart = &frame.chart;
        for _ in 0..if chart.formulas.is_empty() { 0 } else { 12 } {
            self.run_formulas();
            chart.slope_tape.run(&mut self.values);
            let mut miss = vec![0.0; self.pose.places.len()];
            for &(column, node) in chart.formulas.iter().filter(|formula| chart.witnesses[formula.0]) {
                miss[column] = self.pose.places[column] - self.values[node.index()];
            }
            let slope =
                |coord| times(self.unit_of(coord), &chart.slope_in(&chart.witnesses, coord, &self.values));
            let change = dense::least_squares(&(0..chart.inputs.len()).map(slope).gather::<Vec<_>>(), &miss);
            let length = largest(&change);
            if !(1e-14..f64::INFINITY).contains(&length) {
                return;
            }
            for (coord, change) in change.iter().enumerate() {
                self.pose.coords[coord] += change * self.unit_of(coord) * (0.5 / length).min(1.0);
            }
        }
    }
}

impl State<'_> {
    /// The handedness of the assembly, with its freedoms counted along `motions`.
    fn orientation(&self, motions: &[Vec<f64>]) -> Option<bool> {
        let mut matrix = self.jacobian.clone();
        for motion in motions {
            let across = motion.iter().zip(&self.metric().0).map(|(part, scale)| part / (scale * scale));
            matrix.push_dense(&across.gather::<Vec<_>>());
        }
        self.factor(&matrix, &[]).orientation()
    }
}

/// Least squares that shuns motions which hardly move the point, the more so the farther the target.
fn damped(effects: &[Vec<f64>], wanted: &[f64], curvature: f64) -> Vec<f64> {
    // Solved for a pull on the point, which has at most three parts however many freedoms there are.
    let modes = dense::Modes::new(wanted.len(), &|i, j| effects.iter().map(|own| own[i] * own[j]).sum());
    let damping = 1e-12 + modes.largest() * (0.1 * libm::sqrt(dot(wanted, wanted))).min(0.01);
    dense::products(effects, &modes.solve(wanted, &|value| value + damping.max(curvature)))
}
