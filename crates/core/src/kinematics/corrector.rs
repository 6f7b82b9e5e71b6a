//! Newton's method on the constraint equations.

use alloc::vec;
use alloc::vec::Vec;

use super::Scale;
use crate::Gather;
use crate::equations::{Condition, Row};
use crate::expr::{Graph, Kinds, Node, Tape};
use crate::linear::{Echelon, RANK_TOLERANCE, Sparse, add, larger, minus};
use crate::mechanism::scatter;

/// How far a row may be missed by positions that were typed, as a fraction of the figure's size.
const TYPED: f64 = 1e-7;

/// Rows, compiled for evaluation.
pub(crate) struct Constraints {
    /// The node of each column.
    pub inputs: Vec<Node>,
    pub pattern: Sparse,
    /// The order of elimination. Rows on rates come last: they must not displace a row that can
    /// be held exactly.
    pub order: Vec<usize>,
    pub on_rates: Vec<bool>,
    residuals: Vec<Node>,
    entries: Vec<Node>,
    tape: Tape,
}

impl Constraints {
    pub fn new(graph: &Graph, rows: &[Row], inputs: Vec<Node>, changing: Kinds) -> Self {
        let mut pattern = Sparse::default();
        let mut entries = Vec::new();
        for row in rows {
            pattern.entries.extend(row.gradient.iter().map(|entry| (entry.0, 0.0)));
            pattern.end_row();
            entries.extend(row.gradient.iter().map(|entry| entry.1));
        }
        let on_rates: Vec<bool> = rows.iter().map(|row| row.condition == Condition::Rate).gather();
        let (last, mut order): (Vec<_>, Vec<_>) =
            pattern.sweep(inputs.len()).into_iter().partition(|&row| on_rates[row]);
        order.extend(last);
        let residuals: Vec<Node> = rows.iter().map(|row| row.residual).gather();
        let tape = Tape::new(graph, &[&residuals[..], &entries].concat(), changing);
        Self { inputs, pattern, order, on_rates, residuals, entries, tape }
    }

    pub fn fill(&self, matrix: &mut Sparse, values: &[f64]) {
        for (at, entry) in matrix.entries.iter_mut().enumerate() {
            entry.1 = values[self.entries[at].index()];
        }
    }
}

/// What is to be corrected, and how hard to try.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub constraints: &'a Constraints,
    pub scale: &'a Scale,
    /// The rows to solve. The others are only checked.
    pub order: &'a [usize],
    pub held: &'a [bool],
    /// Whether the start may be far off. If not, a step that does not help is a failure.
    pub persistent: bool,
}

#[derive(Clone)]
pub(crate) struct Corrector {
    pub matrix: Sparse,
    pub echelon: Echelon,
    /// The negated residuals.
    wanted: Vec<f64>,
    norms: Vec<f64>,
    /// What was last solved for.
    step: Vec<f64>,
    /// Where the step began, and the Jacobian there. Rows on rates are integrated from it.
    anchor: Option<(Vec<f64>, Sparse)>,
}

impl Corrector {
    pub fn new(constraints: &Constraints) -> Self {
        let (matrix, zeros) = (constraints.pattern.clone(), vec![0.0; constraints.residuals.len()]);
        let (echelon, step) = (Echelon::default(), vec![0.0; constraints.inputs.len()]);
        Self { matrix, echelon, wanted: zeros.clone(), norms: zeros, step, anchor: None }
    }

    /// Marks the start of a step.
    pub fn begin(&mut self, constraints: &Constraints, values: &mut [f64], places: &[f64]) {
        if constraints.order.last().is_some_and(|&row| constraints.on_rates[row]) {
            self.evaluate(constraints, values, places);
            self.anchor = Some((places.to_vec(), self.matrix.clone()));
        }
    }

    pub fn evaluate(&mut self, constraints: &Constraints, values: &mut [f64], places: &[f64]) {
        scatter(values, &constraints.inputs, places);
        constraints.tape.run(values);
        constraints.fill(&mut self.matrix, values);
        for (row, wanted) in self.wanted.iter_mut().enumerate() {
            *wanted = -values[constraints.residuals[row].index()];
        }
        if let Some((start, matrix)) = &self.anchor {
            let back = minus(start, places);
            for row in (0..matrix.height()).filter(|&row| constraints.on_rates[row]) {
                self.wanted[row] = (matrix.dot(row, &back) + self.matrix.dot(row, &back)) / 2.0;
            }
        }
    }

    fn measure(&mut self, scale: &Scale, rows: &[usize]) {
        for &row in rows {
            self.norms[row] = self.matrix.norm(row, &scale.metric);
        }
    }

    /// The largest miss of these rows, and the sum of the squares.
    fn misses(&self, rows: &[usize]) -> (f64, f64) {
        let (mut worst, mut sum) = (0.0, 0.0);
        for &row in rows {
            let miss = self.wanted[row] / self.norms[row];
            (worst, sum) = (larger(worst, miss), sum + miss * miss);
        }
        (worst, sum)
    }

    /// The rows on positions that do not hold, as last evaluated.
    pub fn unmet(&mut self, constraints: &Constraints, scale: &Scale) -> Vec<usize> {
        let mut unmet = Vec::new();
        for row in 0..self.wanted.len() {
            let wanted = self.wanted[row];
            if wanted != 0.0
                && !constraints.on_rates[row]
                && larger(0.0, wanted / self.matrix.norm(row, &scale.metric)) > TYPED
            {
                unmet.push(row);
            }
        }
        unmet
    }

    /// Finds the shortest step that changes the rows as wanted, and returns how much they conflict.
    fn solve(&mut self, task: Task, tolerance: f64) -> f64 {
        let (metric, norms) = (&task.scale.metric, &self.norms);
        self.echelon.factor(&self.matrix, &|row| norms[row], task.order, metric, task.held, tolerance);
        let conflict = self.echelon.solve_into(&self.wanted, &mut self.step);
        let loose = self.echelon.nullity() as u64;
        self.echelon.labour += loose * loose * metric.0.len() as u64 / 4;
        if self.echelon.is_spent() {
            self.step.fill(0.0);
        } else if loose > 0 {
            metric.reject(&mut self.step, &metric.orthonormal(self.echelon.null_space()));
        }
        conflict
    }

    /// The shortest step that makes up for a `shift`, from the pose last evaluated, which is on the constraints.
    pub fn first_order(&mut self, task: Task, shift: &[f64]) -> &[f64] {
        self.wanted = self.matrix.apply(-1.0, shift);
        self.measure(task.scale, task.order);
        self.solve(task, RANK_TOLERANCE);
        &self.step
    }

    /// Off the constraints, a redundant row is independent by about the error. Pivoting on that
    /// would lock the mechanism, so such a row is left out for as long as it agrees with the rest.
    fn newton_step(&mut self, task: Task, error: f64) {
        // The square root within a few per cent, by halving the exponent.
        let root = f64::from_bits((error.to_bits() + 1_f64.to_bits()) / 2);
        let conflict = self.solve(task, root.clamp(RANK_TOLERANCE, 1e-2));
        if conflict > 0.1 && error > 1e-14 && self.anchor.is_none() {
            self.solve(task, 1e-3 * RANK_TOLERANCE);
        }
    }

    /// All the rows; but those on rates only within a step, as they say nothing of a single pose.
    pub fn rows_to_solve<'c>(&self, constraints: &'c Constraints) -> &'c [usize] {
        let count =
            constraints.order.partition_point(|&row| self.anchor.is_some() || !constraints.on_rates[row]);
        &constraints.order[..count]
    }

    /// Forgets the start of the step.
    pub fn abandon(&mut self) {
        self.anchor = None;
    }

    /// Moves `places` onto the constraints by as little as it can. Returns whether all rows hold.
    pub fn correct(&mut self, task: Task, values: &mut [f64], places: &mut [f64]) -> bool {
        let Task { constraints, scale, order, persistent, .. } = task;
        let goal = if persistent { 0.0 } else { (1e-13 * scale.grain).max(2.0 * scale.noise) };
        // A large system that does not converge is given up sooner.
        let rounds = if persistent { (50_000 / (order.len() + 1)).clamp(30, 200) } else { 30 };
        let mut previous = f64::INFINITY;
        self.evaluate(constraints, values, places);
        'newton: for _ in 0..rounds {
            self.measure(scale, order);
            let (error, before) = self.misses(order);
            if error <= goal || !error.is_finite() {
                break;
            }
            self.newton_step(task, error);
            // Where links just meet, the root is double and each step goes only half the way.
            let double = error < 1e-11 && (0.2..0.3).contains(&(error / previous));
            let reach = scale.metric.reach(&self.step);
            let mut fraction = if double { 2.0 } else { (0.5 / reach).min(1.0) };
            previous = error;
            add(places, fraction, &self.step);
            for retries in (0..if persistent && reach > 1e-13 { 20 } else { 1 }).rev() {
                self.evaluate(constraints, values, places);
                if self.misses(order).1 < before {
                    continue 'newton;
                }
                fraction /= if retries == 0 { 1.0 } else { 2.0 };
                add(places, -fraction, &self.step);
            }
            self.evaluate(constraints, values, places);
            break;
        }
        // With no gradient, as where a cord's run has shrunk to nothing, there would be no way back.
        let mut sound = true;
        for &(column, slope) in &self.matrix.entries {
            sound &= slope.is_finite() || column >= places.len();
        }
        for &row in order {
            let allowed = (1e-12 + 100.0 * scale.noise) * self.norms[row];
            sound &= constraints.on_rates[row] || self.wanted[row].abs() <= allowed;
        }
        sound && self.unmet(constraints, scale).is_empty()
    }
}
