//! A mechanism at one instant: its Jacobian, its virtual displacements and their work.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::OnceCell;

use crate::Gather;
use crate::Mechanism;
use crate::equations::{Action, Covector};
use crate::expr::{Input, Node, Triple};
use crate::linear::{Echelon, Metric, RANK_TOLERANCE, Sparse, add, dense, larger};
use crate::mechanism::Frame;

/// With more columns than this, an opening is not searched for the one that moves least.
const MAX_STILLED: usize = 100;

/// A virtual displacement: the variation of each column, then that of each question's gap.
/// Whatever is past its end is zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Displacement(pub Vec<f64>);

impl Displacement {
    /// Σ weight × displacement.
    pub fn mix(parts: &[Self], weights: &[f64], length: usize) -> Self {
        let mut sum = vec![0.0; parts.iter().fold(length, |length, part| length.max(part.0.len()))];
        parts.iter().zip(weights).for_each(|(part, &weight)| add(&mut sum, weight, &part.0));
        Self(sum)
    }

    fn at(&self, column: usize) -> f64 {
        self.0.get(column).copied().unwrap_or(0.0)
    }
}

/// The values of a mechanism's equations in one pose.
pub struct State<'m> {
    /// The mechanism.
    pub mechanism: &'m Mechanism,
    /// The Jacobian. Its rows are those of the equations, and it includes the gaps' columns.
    pub jacobian: Sparse,
    pub(crate) values: Vec<f64>,
    echelon: OnceCell<Echelon>,
    following: OnceCell<Echelon>,
}

impl<'m> State<'m> {
    pub(crate) fn new(mechanism: &'m Mechanism, values: Vec<f64>) -> Self {
        let mut jacobian = mechanism.frame.constraints.pattern.clone();
        mechanism.frame.constraints.fill(&mut jacobian, &values);
        // Rounding error must not pass for a gap's hold on a row: it may be the only hold that it has.
        let metric = &mechanism.frame.scale.metric;
        jacobian.flush_beyond(metric, &|question| 1e-10 / mechanism.gap_unit(question));
        Self { mechanism, jacobian, values, echelon: OnceCell::new(), following: OnceCell::new() }
    }

    pub(crate) fn metric(&self) -> &'m Metric {
        &self.mechanism.frame.scale.metric
    }

    /// The number of columns, without the gaps.
    pub(crate) fn width(&self) -> usize {
        self.metric().0.len()
    }

    #[inline(never)]
    pub(crate) fn echelon(&self) -> &Echelon {
        self.echelon.get_or_init(|| self.factor(&self.jacobian, &[]))
    }

    /// The same with the columns held that the coordinates drive.
    #[inline(never)]
    pub(crate) fn following(&self) -> &Echelon {
        self.following.get_or_init(|| self.factor(&self.jacobian, &self.mechanism.frame.chart.driven))
    }

    /// Factors the Jacobian, or a matrix that has further rows below it.
    #[inline(never)]
    pub(crate) fn factor(&self, matrix: &Sparse, held: &[bool]) -> Echelon {
        self.factor_without(matrix, held, &|_| false)
    }

    pub(crate) fn factor_without(
        &self,
        matrix: &Sparse,
        held: &[bool],
        skip: &dyn Fn(usize) -> bool,
    ) -> Echelon {
        let own = self.mechanism.frame.constraints.order.iter().copied();
        let order: Vec<usize> =
            own.chain(self.jacobian.height()..matrix.height()).filter(|&row| !skip(row)).gather();
        Echelon::new(matrix, &order, self.metric(), held, RANK_TOLERANCE)
    }

    /// A node's value here.
    #[inline(never)]
    pub fn value(&self, node: Node) -> f64 {
        self.values[node.index()]
    }

    /// The value of each node that was in the graph when the mechanism was built, by [`Node::index`].
    pub fn into_values(self) -> Vec<f64> {
        self.values
    }

    /// A vector's value here.
    pub fn vector(&self, nodes: Triple) -> [f64; 3] {
        nodes.map(|node| self.value(node))
    }

    /// The rank of the Jacobian.
    pub fn rank(&self) -> usize {
        self.echelon().rank()
    }

    /// The number of independent virtual displacements.
    pub fn dof(&self) -> usize {
        self.width() - self.rank()
    }

    /// The number of constraint equations beyond the rank: the degree of static indeterminacy.
    pub fn redundant(&self) -> usize {
        self.jacobian.height() - self.rank()
    }

    /// For each row, whether it can be stressed against others without any load.
    pub fn redundant_rows(&self) -> Vec<bool> {
        self.echelon().entangled(None)
    }

    /// A basis of the virtual displacements, which is the Jacobian's null space.
    pub fn null_space(&self) -> Vec<Displacement> {
        self.echelon().null_space().into_iter().map(Displacement).gather()
    }

    /// A covector's value for a displacement: an effort's virtual work, or a measure's variation.
    pub fn apply(&self, covector: &Covector, displacement: &Displacement) -> f64 {
        covector.iter().map(|&(column, node)| self.value(node) * displacement.at(column)).sum()
    }

    /// The virtual work of all the loads.
    pub fn work(&self, displacement: &Displacement) -> f64 {
        self.mechanism
            .equations()
            .efforts
            .iter()
            .map(|effort| self.apply(&effort.covector, displacement))
            .sum()
    }

    /// The variation of every node, by [`Node::index`], in a displacement.
    pub fn variations(&self, displacement: &Displacement) -> Vec<f64> {
        self.mechanism.graph().variations(&self.values, &|input| match input {
            Input::Place(_) | Input::Gap(_) => {
                self.mechanism.layout().column_of(input).map_or(0.0, |column| displacement.at(column))
            }
            _ => 0.0,
        })
    }

    /// The derivative of every node by one input.
    pub fn slopes(&self, by: Input) -> Vec<f64> {
        self.mechanism.graph().variations(&self.values, &|input| f64::from(input == by))
    }

    /// Zero for each column and each gap.
    #[inline(never)]
    pub(crate) fn zeros(&self) -> Vec<f64> {
        vec![0.0; self.width() + self.mechanism.system().questions.len()]
    }

    #[inline(never)]
    pub(crate) fn dense(&self, covector: &Covector) -> Vec<f64> {
        let mut sum = self.zeros();
        spread(&mut sum, covector, &self.values);
        sum
    }

    fn sum_of_efforts(&self, values: &[f64]) -> Vec<f64> {
        let mut sum = self.zeros();
        self.mechanism.frame.add_efforts(&mut sum, values);
        sum
    }

    /// The generalized force of the loads on each column and each gap.
    #[inline(never)]
    pub fn forces(&self) -> Vec<f64> {
        self.sum_of_efforts(&self.values)
    }

    /// What a unit of each unknown adds to [`Self::forces`].
    pub(crate) fn unknown_forces(&self) -> Vec<Vec<f64>> {
        let unknowns = 0..self.mechanism.system().unknowns;
        unknowns.map(|unknown| self.sum_of_efforts(&self.slopes(Input::Unknown(unknown)))).gather()
    }

    /// The most work that one load does over the figure's size, against which work counts as zero.
    #[inline(never)]
    pub fn strength(&self) -> f64 {
        self.mechanism.frame.strength(&self.values)
    }

    /// The motion within an orthonormal `basis` on which `force` does the most work.
    pub(crate) fn urge(&self, force: &[f64], basis: &[Vec<f64>]) -> Vec<f64> {
        dense::mix(basis, &dense::products(basis, force), self.width())
    }

    /// The displacement in which the gap of `question` opens by 1 and all else holds, if the
    /// release leaves one. Its shape is the influence line of the force asked for.
    ///
    /// Where the system has freedoms of its own, it is one in which unknown loads do no work,
    /// and as little else moves as may be.
    pub fn opening(&self, question: usize) -> Option<Displacement> {
        let mut unit = vec![0.0; self.width() + question + 1];
        unit[self.width() + question] = 1.0;
        let matrix = self.with_unknowns();
        let mut opening = self.comply(&matrix, &self.factor(&matrix, &[]), &unit)?;
        if self.width() <= MAX_STILLED {
            self.unresisted().iter().for_each(|free| self.still_most(&mut opening, &free.0));
        }
        Some(Displacement(opening))
    }

    /// Adds the multiple of a `free` motion that leaves the fewest columns moving.
    fn still_most(&self, motion: &mut [f64], free: &[f64]) {
        let (scales, speck) = (&self.metric().0, 1e-9 * self.metric().reach(motion));
        let moving = |weight: f64| {
            (0..self.width())
                .filter(|&own| (motion[own] + weight * free[own]).abs() > speck * scales[own])
                .count()
        };
        let shifted =
            (0..self.width()).filter(|&own| free[own].abs() > 1e-6 * self.metric().reach(free) * scales[own]);
        let weights = [0.0].into_iter().chain(shifted.map(|own| -motion[own] / free[own]));
        let weight = weights.min_by_key(|&weight| moving(weight)).unwrap_or(0.0);
        add(motion, weight, free);
    }

    /// A basis of the virtual displacements in which no unknown load does work.
    pub fn unresisted(&self) -> Vec<Displacement> {
        self.factor(&self.with_unknowns(), &[]).null_space().into_iter().map(Displacement).gather()
    }

    /// The Jacobian, with a further row for each unknown load.
    pub(crate) fn with_unknowns(&self) -> Sparse {
        let mut matrix = self.jacobian.clone();
        for force in self.unknown_forces() {
            matrix.push_dense(&force);
        }
        matrix
    }

    /// `imposed`, plus the least motion that keeps the rows of `matrix`, which `echelon` factors.
    pub(crate) fn comply(&self, matrix: &Sparse, echelon: &Echelon, imposed: &[f64]) -> Option<Vec<f64>> {
        let mut total = imposed.to_vec();
        add(&mut total, 1.0, &self.least_motion(echelon, &matrix.apply(-1.0, imposed)));
        self.violated(matrix, &total).is_none().then_some(total)
    }

    /// The least motion that changes the factored rows by `wanted`.
    pub(crate) fn least_motion(&self, echelon: &Echelon, wanted: &[f64]) -> Vec<f64> {
        let mut motion = echelon.solve(wanted);
        self.metric().reject(&mut motion, &self.metric().orthonormal(echelon.null_space()));
        motion
    }

    /// The rows of the Jacobian that a displacement does not keep.
    pub fn broken_rows(&self, displacement: &Displacement) -> Vec<usize> {
        self.violations(&self.jacobian, &displacement.0)
    }

    /// A row of `matrix` that a displacement does not keep.
    #[inline(never)]
    pub(crate) fn violated(&self, matrix: &Sparse, displacement: &[f64]) -> Option<usize> {
        self.violations(matrix, displacement).first().copied()
    }

    fn violations(&self, matrix: &Sparse, displacement: &[f64]) -> Vec<usize> {
        let (tolerance, mut rows) = (10.0 * RANK_TOLERANCE * self.metric().reach(displacement), Vec::new());
        for row in 0..matrix.height() {
            let change = matrix.dot(row, displacement).abs();
            if !(change == 0.0 || change <= tolerance * matrix.norm(row, self.metric())) {
                rows.push(row);
            }
        }
        rows
    }
}

impl Frame {
    /// Adds the loads to a list by columns and gaps.
    pub fn add_efforts(&self, sum: &mut [f64], values: &[f64]) {
        for effort in &self.equations.efforts {
            spread(sum, &effort.covector, values);
        }
    }

    /// See [`State::strength`].
    pub fn strength(&self, values: &[f64]) -> f64 {
        let (size, scales, mut top) = (self.scale.size, &self.scale.metric.0, 0.0);
        for effort in &self.equations.efforts {
            for &(column, node) in &effort.covector {
                if column < scales.len() {
                    top = larger(top, values[node.index()] * scales[column]);
                }
            }
            // The force of a slack spring is all rounding error, so a slight stretch stands in.
            if let Action::Spring { stiffness, .. } = effort.action {
                let stretch = if effort.body.is_some() { 1e-5 } else { 1e-5 * size * size };
                top = larger(top, stretch * values[stiffness.index()]);
            }
        }
        top
    }
}

/// Adds a covector, with `values` for its nodes, to a list by columns and gaps.
fn spread(sum: &mut [f64], covector: &Covector, values: &[f64]) {
    for &(column, node) in covector {
        // Loads that cancel must leave nothing, for the same reason as in a tape.
        let total = sum[column] + values[node.index()];
        sum[column] = if total.abs() < 1e-14 * sum[column].abs() { 0.0 } else { total };
    }
}
