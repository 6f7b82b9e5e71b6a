//! The freedoms of a mechanism: its coordinates, then one picked column for each that they lack.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;

use crate::Gather;
use crate::expr::Input;
use crate::labour::MAX_ELIMINATION;
use crate::linear::{Echelon, Metric, RANK_TOLERANCE, Sparse, add, dot, jitter, larger, largest, times};
use crate::{Displacement, Fault, MAX_FREEDOMS, Mechanism, Part, State};

impl Mechanism {
    /// The columns that serve as coordinates for the degrees of freedom that have none.
    pub fn picked(&self) -> &[usize] {
        &self.frame.chart.picked
    }

    /// The columns that the coordinates are read from. A picked freedom leaves the coordinates
    /// alone in that it is at right angles to their tangents in these columns.
    pub fn witnesses(&self) -> &[bool] {
        &self.frame.chart.witnesses
    }

    /// Whether a coordinate appears in the formula of any point that is not placed by constraints.
    pub fn is_moved_by(&self, coord: usize) -> bool {
        !self.frame.chart.slopes[coord].is_empty()
    }

    pub(crate) fn pick_freedoms(&mut self) -> Result<(), Fault> {
        let state = self.state(&[]);
        let (mut echelon, metric) = (Echelon::default(), state.metric());
        let (jacobian, order) = (&state.jacobian, &self.frame.constraints.order);
        echelon.allow(MAX_ELIMINATION);
        echelon.factor(jacobian, &|row| jacobian.norm(row, metric), order, metric, &[], RANK_TOLERANCE);
        if echelon.is_spent() {
            return Err(Fault::TooLaborious);
        }
        if echelon.nullity() > MAX_FREEDOMS {
            return Err(Fault::TooManyFreedoms);
        }
        let chart = &self.frame.chart;
        let unit = |coord| 1.0 / state.metric().reach(&chart.slope(coord, &state.values));
        let units =
            (0..chart.inputs.len()).map(unit).map(|unit| if unit.is_normal() { unit } else { self.size() });
        let units = units.gather();
        let mut witnesses = state.earliest_witnesses();
        let picked = if echelon.nullity() == 0 { Vec::new() } else { state.pick(&witnesses) };
        // Every point that the other freedoms leave alone joins them: the first may come to a standstill.
        let extras = if picked.is_empty() {
            Vec::new()
        } else {
            state.factor(&state.holding_coords(&witnesses), &[]).null_space()
        };
        let axes = self.system().axes();
        for &(column, _) in &chart.formulas {
            let stays = |motion: &Vec<f64>| {
                largest(&self.point(motion, column / axes))
                    <= 1e-9 * self.size() * state.metric().reach(motion)
            };
            witnesses[column] |= extras.iter().all(stays);
        }
        if let Some(frame) = Rc::get_mut(&mut self.frame) {
            (frame.chart.units, frame.chart.witnesses, frame.chart.picked) = (units, witnesses, picked);
            frame.elimination = echelon.labour as f64;
        }
        Ok(())
    }

    /// Refuses a coordinate that cannot be varied. A finite trial is needed: at a dead point a
    /// wrong formula passes to first order, and at the end of its travel a right one fails.
    pub(crate) fn checked(self) -> Result<Self, Fault> {
        let coords = || (0..self.pose.coords.len()).filter(|&coord| self.is_moved_by(coord));
        for coord in coords() {
            let stride = self.stride(coord);
            let mut trial = self.clone();
            let moved = [stride, -stride].into_iter().any(|change| {
                let mut target = self.pose.coords.clone();
                target[coord] += 0.5 * change;
                trial.reset();
                trial.drive(&target)
                    || (trial.pose.coords[coord] - self.pose.coords[coord]).abs() > 0.1 * stride
            });
            if !moved {
                return Err(Fault::Mismatch(coord, self.broken_by(coord)));
            }
            // Halfway there is neither the figure's special pose nor the end of the travel.
            let mut halfway = self.pose.coords.clone();
            halfway[coord] = (halfway[coord] + trial.pose.coords[coord]) / 2.0;
            trial.drive(&halfway);
            let state = trial.state(&[]);
            // Another coordinate may be at the end of its travel, where followers cannot keep up.
            let all = self.frame.chart.order.is_empty() && !state.allows_all_slopes();
            for other in coords().filter(|&other| other == coord || all) {
                let slope = self.frame.chart.slope(other, &state.values);
                if largest(&slope).is_finite() && state.tangent(other).is_none() {
                    return Err(Fault::Mismatch(other, trial.broken_by(other)));
                }
            }
        }
        self.dependent().map_or(Ok(self), |coord| Err(Fault::Dependent(coord)))
    }

    /// A coordinate whose slope lies in the span of the earlier ones', not only in the figure.
    fn dependent(&self) -> Option<usize> {
        let (chart, coords) = (&self.frame.chart, self.pose.coords.len());
        if !(2..=50).contains(&coords) {
            return None;
        }
        let mut moved = self.clone();
        (0..coords).for_each(|coord| moved.pose.coords[coord] += 0.3 * self.stride(coord) * jitter(coord));
        moved.run_formulas();
        chart.slope_tape.run(&mut moved.values);
        let mut basis = Vec::new();
        (0..coords).filter(|&coord| self.is_moved_by(coord)).find(|&coord| {
            let (rank, slope) = (basis.len(), chart.slope(coord, &moved.values));
            if !largest(&slope).is_normal() {
                return false;
            }
            self.frame.scale.metric.extend(&mut basis, slope);
            basis.len() == rank
        })
    }

    /// The constraint that gives way when a coordinate is forced.
    fn broken_by(&self, coord: usize) -> Part {
        let mut forced = self.clone();
        forced.pose.coords[coord] += self.stride(coord);
        forced.apply_formulas();
        forced.correct_followers(true);
        forced.unmet().first().copied().unwrap_or_else(|| {
            let rows = &self.equations().rows;
            let state = self.state(&[]);
            let row = state.violated(&state.jacobian, &self.frame.chart.slope(coord, &state.values));
            row.map_or(Part::Point(0), |row| rows[row].source)
        })
    }
}

impl State<'_> {
    /// Whether the constraints allow an irregular mixture of the coordinates' slopes, and so each of them.
    fn allows_all_slopes(&self) -> bool {
        let changes = self.mechanism.graph().variations(&self.values, &|input| match input {
            Input::Coord(coord) => self.mechanism.unit_of(coord) * (2.0 + jitter(coord)),
            _ => 0.0,
        });
        let mut slope = self.zeros();
        self.mechanism
            .frame
            .chart
            .formulas
            .iter()
            .for_each(|&(column, node)| slope[column] = changes[node.index()]);
        self.violated(&self.jacobian, &slope).is_none()
    }

    /// The moving columns of the first points that, between them, show every coordinate.
    fn earliest_witnesses(&self) -> Vec<bool> {
        let (chart, axes) = (&self.mechanism.frame.chart, self.mechanism.system().axes());
        let coords = chart.inputs.len();
        let (mut witnesses, mut basis) = (vec![false; self.width()], Vec::new());
        // By columns, the slopes for all the coordinates; and the largest slope of each.
        let (mut rows, mut metric) =
            (vec![Vec::new(); self.width()], Metric(vec![f64::MIN_POSITIVE; coords]));
        for (coord, slopes) in chart.slopes.iter().enumerate() {
            for &(column, node) in slopes.iter().filter(|slope| self.value(slope.1).is_finite()) {
                rows[column].resize(coords, 0.0);
                rows[column][coord] = self.value(node);
                metric.0[coord] = larger(metric.0[coord], self.value(node));
            }
        }
        for point in chart.formulas.chunk_by(|a, b| a.0 / axes == b.0 / axes) {
            let rank = basis.len();
            if rank == coords {
                break;
            }
            point.iter().for_each(|formula| metric.extend(&mut basis, core::mem::take(&mut rows[formula.0])));
            point.iter().for_each(|formula| witnesses[formula.0] = basis.len() > rank);
        }
        witnesses
    }

    /// The Jacobian, with a further row to hold each coordinate.
    fn holding_coords(&self, witnesses: &[bool]) -> Sparse {
        let chart = &self.mechanism.frame.chart;
        let mut matrix = self.jacobian.clone();
        for coord in 0..chart.inputs.len() {
            let slope = chart.slope_in(witnesses, coord, &self.values);
            if largest(&slope).is_finite() {
                matrix.push_dense(&slope);
            }
        }
        matrix
    }

    /// For each freedom left when the coordinates are held, a column that moves much with it:
    /// by preference one that carries a load, and an early one.
    fn pick(&self, witnesses: &[bool]) -> Vec<usize> {
        let echelon = self.factor(&self.holding_coords(witnesses), &[]);
        if echelon.nullity() > 12 {
            return echelon.free_columns().gather();
        }
        let mut weights: Vec<f64> = self.metric().0.iter().map(|scale| 1.0 / scale).gather();
        for &(column, node) in self.mechanism.equations().efforts.iter().flat_map(|effort| &effort.covector) {
            if column < self.width() && self.value(node) != 0.0 {
                weights[column] = 4.0 / self.metric().0[column];
            }
        }
        let (mut motions, mut picked) = (echelon.null_space(), Vec::<usize>::new());
        while let Some(motion) = motions.pop() {
            let merits = || motion.iter().zip(&weights).map(|(change, weight)| (change * weight).abs());
            let best = merits().fold(0.0, larger);
            let column = merits().position(|merit| merit >= 0.499 * best).unwrap_or(0);
            for other in &mut motions {
                let along = other[column] / motion[column];
                add(other, -along, &motion);
            }
            picked.insert(picked.partition_point(|&other| other < column), column);
        }
        picked
    }

    /// The virtual displacement for a unit change of one coordinate, the others held.
    /// There is none at the end of that coordinate's travel.
    pub fn tangent(&self, coord: usize) -> Option<Displacement> {
        let chart = &self.mechanism.frame.chart;
        let slope = chart.slope(coord, &self.values);
        if !largest(&slope).is_finite() {
            return None;
        }
        let may_stray = !chart.picked.is_empty() || self.mechanism.pose.time != 0.0;
        if may_stray && !self.mechanism.is_on_formulas(&self.values) {
            return self.stray_tangent(coord, slope);
        }
        if chart.order.is_empty() {
            return self.violated(&self.jacobian, &slope).is_none().then_some(Displacement(slope));
        }
        self.comply(&self.jacobian, self.following(), &slope).map(Displacement)
    }

    /// The same where another freedom or a moving constraint has taken points off their formulas f.
    /// The coordinates are then the best fit, ∂f/∂q · (x - f) = 0, and this keeps that equation.
    fn stray_tangent(&self, coord: usize, mut slope: Vec<f64>) -> Option<Displacement> {
        let chart = &self.mechanism.frame.chart;
        let (matrix, bends) = (self.holding_coords(&chart.witnesses), self.slopes(Input::Coord(coord)));
        let mut misfit = vec![0.0; self.width()];
        for &(column, node) in &chart.formulas {
            misfit[column] = self.mechanism.pose.places[column] - self.value(node);
        }
        let mut wanted = matrix.apply(-1.0, &slope);
        for (other, wanted) in wanted[self.jacobian.height()..].iter_mut().enumerate() {
            *wanted = -dot(&chart.slope_in(&chart.witnesses, other, &bends), &misfit);
        }
        add(&mut slope, 1.0, &self.least_motion(&self.factor(&matrix, &[]), &wanted));
        self.violated(&self.jacobian, &slope).is_none().then_some(Displacement(slope))
    }

    /// The motions of the following columns that no coordinate decides.
    pub(crate) fn loose_followers(&self) -> Vec<Vec<f64>> {
        self.following().null_space()
    }

    /// One virtual displacement for each freedom: a unit change of each coordinate, then of each
    /// [picked](Mechanism::picked) column. It is zero for a freedom at the end of its travel.
    pub fn basis(&self) -> Vec<Displacement> {
        let chart = &self.mechanism.frame.chart;
        let still = || Displacement(vec![0.0; self.width()]);
        let mut basis: Vec<_> =
            (0..chart.inputs.len()).map(|coord| self.tangent(coord).unwrap_or_else(still)).gather();
        if chart.picked.is_empty() {
            return basis;
        }
        let matrix = self.holding_coords(&chart.witnesses);
        let mut held = vec![false; self.width()];
        chart.picked.iter().for_each(|&column| held[column] = true);
        let echelon = self.factor(&matrix, &held);
        basis.extend(chart.picked.iter().map(|&column| {
            let mut unit = still().0;
            unit[column] = 1.0;
            let rest = echelon.solve(&matrix.apply(-1.0, &unit));
            add(&mut unit, 1.0, &rest);
            if self.violated(&matrix, &unit).is_none() { Displacement(unit) } else { still() }
        }));
        basis
    }

    /// An orthonormal basis of the motions that leave the coordinates alone.
    pub(crate) fn extra_motions(&self) -> Vec<Vec<f64>> {
        let chart = &self.mechanism.frame.chart;
        if chart.picked.is_empty() {
            return Vec::new();
        }
        self.metric().orthonormal(self.factor(&self.holding_coords(&chart.witnesses), &[]).null_space())
    }

    /// The tangent of each coordinate for one of its [units](Mechanism::unit_of), or zero.
    pub(crate) fn unit_tangents(&self) -> Vec<Vec<f64>> {
        let tangent = |coord| match self.tangent(coord) {
            Some(tangent) => times(self.mechanism.unit_of(coord), &tangent.0),
            None => vec![0.0; self.width()],
        };
        (0..self.mechanism.pose.coords.len()).map(tangent).gather()
    }
}
