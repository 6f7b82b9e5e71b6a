//! Virtual displacements in symbols, and the work done in them.

use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::Expr;
use vw_core::Gather;
use vw_core::equations::{self, Condition, Covector, Target};
use vw_core::expr::{Kinds, Node};

use super::elimination::{Elimination, Row, dot, solve_linear};
use super::{Exact, Variation};

/// The work grows as the cube of the number of freedoms, and no formula with more than this is readable.
const MAX_FREEDOMS: usize = 24;

impl Exact {
    /// The displacement for a unit change of one coordinate, the others held.
    pub fn tangent(&self, coord: usize) -> Option<Variation> {
        let formulas = &self.mechanism.layout().formulas;
        let followers = self.followers.get_or_init(|| self.eliminate(&|column| formulas[column].is_none()));
        self.follow(coord, followers.as_ref()?)
    }

    /// One displacement for each freedom, as in `State::basis`: the coordinates, then the picked columns.
    pub fn basis(&self) -> Option<Vec<Variation>> {
        let coords = 0..self.mechanism.system().coords.len();
        if coords.len() + self.mechanism.picked().len() > MAX_FREEDOMS {
            return None;
        }
        let mut basis = coords.map(|coord| self.tangent(coord)).collect::<Option<Vec<_>>>()?;
        let (picked, witnesses) = (self.mechanism.picked(), self.mechanism.witnesses());
        let witnessed = |tangent: &Variation| {
            (0..witnesses.len())
                .filter(|&column| witnesses[column])
                .map(|column| (column, tangent[column]))
                .gather()
        };
        let mut held: Vec<Row> = basis.iter().map(witnessed).gather();
        held.extend(picked.iter().map(|&column| vec![(column, Expr::ONE)]));
        for moved in basis.len()..held.len() {
            let target = |row| if row == moved { Expr::ONE } else { Expr::ZERO };
            basis.push(self.adjust(self.still(), &held, &target)?);
        }
        Some(basis)
    }

    /// The displacement in which the gap of `question` opens by 1, so that the force asked for is minus the
    /// work of all else. Where the system has freedoms of its own, it is one in which unknown loads and
    /// friction do no work, if there is such a one.
    pub fn opening(&self, question: usize) -> Option<Variation> {
        let opening = self.any_opening(question)?;
        let efforts = self.mechanism.equations().efforts.iter();
        let forces: Row = efforts.flat_map(|effort| self.lower_row(&effort.covector)).gather();
        let share = |unknown| -> Row {
            let slope = |force| self.algebra.derivative(force, self.unknown(unknown));
            forces.iter().map(|&(column, force)| (column, slope(force))).gather()
        };
        let mut shares: Vec<Row> = (0..self.mechanism.system().unknowns).map(share).gather();
        shares.extend(self.mechanism.equations().roughs.iter().map(|rough| self.lower_row(&rough.slip)));
        self.adjust(opening.clone(), &shares, &|_| Expr::ZERO).or(Some(opening))
    }

    /// A covector's value in a displacement: an effort's virtual work, or a measure's variation.
    pub fn apply(&self, covector: &Covector, displacement: &[Expr]) -> Expr {
        let moving: Covector =
            covector.iter().copied().filter(|entry| !displacement[entry.0].is_zero()).gather();
        dot(&self.algebra, &self.lower_row(&moving), displacement)
    }

    /// The variation of any node in a displacement.
    pub fn variation(&self, node: Node, displacement: &[Expr]) -> Expr {
        let gradient = self.mechanism.graph().pull_back(&[(node, Node::ONE)], Kinds::PLACE | Kinds::GAP);
        let column = |(input, node)| Some((self.mechanism.layout().column_of(input)?, node));
        self.apply(&gradient.into_iter().filter_map(column).gather(), displacement)
    }

    /// The virtual work of all the loads, with the unknowns as symbols.
    pub fn work(&self, displacement: &[Expr]) -> Expr {
        let efforts = self.mechanism.equations().efforts.iter();
        self.algebra.sum(&efforts.map(|effort| self.apply(&effort.covector, displacement)).gather::<Vec<_>>())
    }

    pub(super) fn any_opening(&self, question: usize) -> Option<Variation> {
        let Target::Gap(_) = self.mechanism.equations().targets[question] else { return None };
        let (released, gap) = (self.released()?, self.width() + question);
        // An equation left over with the gap in it is a state of self-stress, which keeps the gap shut.
        let shut = |entry: &(usize, Expr)| entry.0 == gap && self.algebra.value(entry.1) != 0.0;
        if released.leftover.iter().flatten().any(shut) {
            return None;
        }
        self.moving(gap)
    }

    /// The formulas' derivatives, completed by the columns that have none.
    pub(super) fn follow(&self, coord: usize, followers: &Elimination) -> Option<Variation> {
        let mut tangent = self.still();
        for (column, formula) in self.mechanism.layout().formulas.iter().enumerate() {
            if let Some(formula) = formula.filter(|&node| self.mechanism.graph().uses(node, Kinds::COORD)) {
                tangent[column] =
                    self.algebra.derivative(self.lower(formula), self.coord(coord)).defined()?;
            }
        }
        followers.complete(&self.algebra, tangent)
    }

    /// Solves the varied constraint equations for the columns chosen.
    pub(super) fn eliminate(&self, chosen: &dyn Fn(usize) -> bool) -> Option<Elimination> {
        self.eliminate_with(chosen, &|_| Node::ZERO)
    }

    /// The same with a constant term in each equation, which is one more column after the gaps.
    fn eliminate_with(
        &self,
        chosen: &dyn Fn(usize) -> bool,
        constant: &dyn Fn(&equations::Row) -> Node,
    ) -> Option<Elimination> {
        let unknown: Vec<bool> = (0..self.width()).map(chosen).gather();
        let mut rows = Vec::new();
        for row in &self.mechanism.equations().rows {
            if row.gradient.iter().any(|entry| unknown.get(entry.0) == Some(&true)) {
                let row = self.lower_row(&[&row.gradient[..], &[(self.length(), constant(row))]].concat());
                row.iter().try_for_each(|entry| entry.1.defined().map(drop))?;
                rows.push(row);
            }
        }
        Elimination::new(&self.algebra, rows, &unknown)
    }

    /// An acceleration that keeps up with constraints that start to move, if the system is let go from rest.
    pub(crate) fn forced_acceleration(&self) -> Option<Variation> {
        let graph = self.mechanism.graph();
        let moves = |row: &equations::Row| graph.uses(row.residual, Kinds::TIME);
        if !self.mechanism.system().accelerates() || !self.mechanism.equations().rows.iter().any(moves) {
            return Some(self.still());
        }
        let bend = |row: &equations::Row| match row.condition {
            _ if !moves(row) => Node::ZERO,
            Condition::Rate => graph.rate(row.residual),
            _ => graph.rate(graph.rate(row.residual)),
        };
        self.eliminate_with(&|_| true, &bend)?
            .complete(&self.algebra, [self.still(), vec![Expr::ONE]].concat())
    }

    fn released(&self) -> Option<&Elimination> {
        self.released.get_or_init(|| self.eliminate(&|_| true)).as_ref()
    }

    /// The displacement in which one free column or gap moves by 1, and the others are held.
    fn moving(&self, column: usize) -> Option<Variation> {
        let mut unit = self.still();
        unit[column] = Expr::ONE;
        self.released()?.complete(&self.algebra, unit)
    }

    /// Adds to `base` the motion of the unreleased system that gives each of `rows` its `target`.
    fn adjust(&self, base: Variation, rows: &[Row], target: &dyn Fn(usize) -> Expr) -> Option<Variation> {
        if rows.is_empty() {
            return Some(base);
        }
        let (algebra, released) = (&self.algebra, self.released()?);
        let free = (0..self.width()).filter(|&column| !released.solves(column));
        let mut motions =
            free.take(MAX_FREEDOMS).map(|column| self.moving(column)).collect::<Option<Vec<_>>>()?;
        let equation = |(index, row): (usize, &Row)| {
            let excess = algebra.sub(dot(algebra, row, &base), target(index));
            motions.iter().map(|motion| dot(algebra, row, motion)).chain([excess]).gather()
        };
        let (weights, leftover) =
            solve_linear(algebra, rows.iter().enumerate().map(equation).gather(), motions.len())?;
        if leftover.iter().any(|&excess| algebra.value(excess) != 0.0) {
            return None;
        }
        motions.push(base);
        self.mix(&motions, &weights)
    }

    /// Σ weight × displacement.
    pub(super) fn mix(&self, displacements: &[Variation], weights: &[Expr]) -> Option<Variation> {
        let column = |column| {
            let row: Row = displacements.iter().map(|displacement| displacement[column]).enumerate().gather();
            dot(&self.algebra, &row, weights).defined()
        };
        (0..self.length()).map(column).collect()
    }

    fn width(&self) -> usize {
        self.mechanism.layout().columns.len()
    }

    /// The number of columns and gaps.
    fn length(&self) -> usize {
        self.width() + self.mechanism.system().questions.len()
    }

    fn still(&self) -> Variation {
        vec![Expr::ZERO; self.length()]
    }
}
