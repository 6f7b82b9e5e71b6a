//! Newton's method on the constraint equations.

use alloc::vec::Vec;

use super::Scale;
use crate::equations::{Condition, Row};
use crate::expr::{Graph, Kinds, Node, Tape};
use crate::linear::{Echelon, RANK_TOLERANCE, Sparse, add, largest, minus};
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
        let on_rates: Vec<bool> = rows.iter().map(|row| row.condition == Condition::Rate).collect();
        let (last, mut order): (Vec<_>, Vec<_>) =
            pattern.sweep(inputs.len()).into_iter().partition(|&row| on_rates[row]);
        order.extend(last);
        let residuals: Vec<Node> = rows.iter().map(|row| row.residual).collect();
        let tape = Tape::new(graph, &[&residuals[..], &entries].concat(), changing);
        Self { inputs, pattern, order, on_rates, residuals, entries, tape }
    }

    pub fn fill(&self, matrix: &mut Sparse, values: &[f64]) {
        matrix.entries.iter_mut().zip(&self.entries).for_each(|(entry, node)| entry.1 = values[node.index()]);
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
    /// Where the step began, and the Jacobian there. Rows on rates are integrated from it.
    anchor: Option<(Vec<f64>, Sparse)>,
}

impl Corrector {
    pub fn new(constraints: &Constraints) -> Self {
        let matrix = constraints.pattern.clone();
        Self { matrix, echelon: Echelon::default(), wanted: Vec::new(), norms: Vec::new(), anchor: None }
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
        self.wanted.clear();
        self.wanted.extend(constraints.residuals.iter().map(|node| -values[node.index()]));
        if let Some((start, matrix)) = &self.anchor {
            let back = minus(start, places);
            for row in (0..matrix.height()).filter(|&row| constraints.on_rates[row]) {
                self.wanted[row] = (matrix.dot(row, &back) + self.matrix.dot(row, &back)) / 2.0;
            }
        }
    }

    pub fn measure(&mut self, scale: &Scale) {
        self.norms.clear();
        self.norms.extend((0..self.matrix.height()).map(|row| self.matrix.norm(row, &scale.metric)));
    }

    fn miss(&self, row: usize) -> f64 {
        self.wanted[row] / self.norms[row]
    }

    /// The rows on positions that do not hold, as last evaluated and measured.
    pub fn unmet(&self, constraints: &Constraints) -> impl Iterator<Item = usize> {
        (0..self.wanted.len()).filter(|&row| !constraints.on_rates[row] && largest([self.miss(row)]) > TYPED)
    }

    fn solve(&mut self, task: Task, wanted: &[f64], tolerance: f64) -> (Vec<f64>, f64) {
        let metric = &task.scale.metric;
        self.echelon.factor(&self.matrix, task.order, metric, task.held, tolerance);
        let (mut step, conflict) = self.echelon.solve(wanted);
        metric.reject(&mut step, &metric.orthonormal(self.echelon.null_space()));
        (step, conflict)
    }

    /// The shortest step that changes the rows by `wanted`, from a pose on the constraints.
    pub fn first_order(&mut self, task: Task, wanted: &[f64]) -> Vec<f64> {
        self.solve(task, wanted, RANK_TOLERANCE).0
    }

    /// Off the constraints, a redundant row is independent by about the error. Pivoting on that
    /// would lock the mechanism, so such a row is left out for as long as it agrees with the rest.
    fn newton_step(&mut self, task: Task, error: f64) -> Vec<f64> {
        let wanted = core::mem::take(&mut self.wanted);
        let (mut step, conflict) = self.solve(task, &wanted, libm::sqrt(error).clamp(RANK_TOLERANCE, 1e-2));
        if conflict > 0.1 && error > 1e-14 && self.anchor.is_none() {
            step = self.solve(task, &wanted, 1e-3 * RANK_TOLERANCE).0;
        }
        self.wanted = wanted;
        step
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
        let merit = |corrector: &Self| {
            order.iter().map(|&row| corrector.miss(row) * corrector.miss(row)).sum::<f64>()
        };
        let goal = if persistent { 0.0 } else { (1e-13 * scale.grain).max(2.0 * scale.noise) };
        let mut previous = f64::INFINITY;
        self.evaluate(constraints, values, places);
        self.measure(scale);
        'newton: for _ in 0..if persistent { 200 } else { 30 } {
            let error = largest(order.iter().map(|&row| self.miss(row)));
            if error <= goal || !error.is_finite() {
                break;
            }
            let step = self.newton_step(task, error);
            // Where links just meet, the root is double and each step goes only half the way.
            let double = error < 1e-11 && (0.2..0.3).contains(&(error / previous));
            let mut fraction = if double { 2.0 } else { (0.5 / scale.metric.reach(&step)).min(1.0) };
            let before = merit(self);
            previous = error;
            add(places, fraction, &step);
            for retries in (0..if persistent { 20 } else { 1 }).rev() {
                self.evaluate(constraints, values, places);
                if merit(self) < before {
                    self.measure(scale);
                    continue 'newton;
                }
                fraction /= if retries == 0 { 1.0 } else { 2.0 };
                add(places, -fraction, &step);
            }
            self.evaluate(constraints, values, places);
            break;
        }
        let exact =
            |&row: &usize| constraints.on_rates[row] || self.miss(row).abs() <= 1e-12 + 100.0 * scale.noise;
        // With no gradient, as where a cord's run has shrunk to nothing, there would be no way back.
        let smooth = largest(self.norms.iter().copied()).is_finite();
        smooth && order.iter().all(exact) && self.unmet(constraints).next().is_none()
    }
}
