//! Sparse elimination in symbols.
//!
//! It always takes the equation with the fewest unknowns left, and so works its way along a mechanism from
//! the supports, as a person does. That keeps the expressions small.

use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::{Algebra, Expr};
use vw_core::Gather;

/// Σ coefficient × column, without the coefficients that are zero.
pub type Row = Vec<(usize, Expr)>;

pub struct Elimination {
    /// Each column that was solved for, in terms of those solved later or not at all.
    solved: Vec<(usize, Row)>,
    /// The equations that were left with no unknown to solve for, in the figure.
    pub leftover: Vec<Row>,
}

impl Elimination {
    /// Solves `rows` = 0 for as many as it can of the columns that are `unknown`.
    pub fn new(algebra: &Algebra, mut rows: Vec<Row>, unknown: &[bool]) -> Option<Self> {
        let is_unknown = |entry: &&(usize, Expr)| unknown.get(entry.0) == Some(&true);
        let (mut solved, mut leftover) = (Vec::new(), Vec::new());
        let mut uses = vec![0usize; unknown.len()];
        rows.iter().flatten().filter(is_unknown).for_each(|entry| uses[entry.0] += 1);
        while let Some(next) = (0..rows.len()).min_by_key(|&row| rows[row].iter().filter(is_unknown).count())
        {
            let mut row = rows.remove(next);
            row.iter().try_for_each(|entry| entry.1.defined().map(drop))?;
            row.iter().filter(is_unknown).for_each(|entry| uses[entry.0] -= 1);
            // A pivot that vanishes in the figure would make the result 0/0 there.
            let pivots = row.iter().filter(is_unknown).filter(|entry| algebra.value(entry.1).is_normal());
            let Some(&(column, pivot)) = pivots.min_by_key(|entry| uses[entry.0]) else {
                leftover.push(row);
                continue;
            };
            let scale = algebra.neg(algebra.powi(pivot, -1));
            row.retain(|entry| entry.0 != column);
            row.iter_mut().for_each(|entry| entry.1 = algebra.mul(entry.1, scale));
            for other in &mut rows {
                let Some(place) = other.iter().position(|entry| entry.0 == column) else { continue };
                other.iter().filter(is_unknown).for_each(|entry| uses[entry.0] -= 1);
                let weight = other.remove(place).1;
                add_multiple(algebra, other, weight, &row);
                other.iter().filter(is_unknown).for_each(|entry| uses[entry.0] += 1);
            }
            solved.push((column, row));
        }
        Some(Self { solved, leftover })
    }

    pub fn solves(&self, column: usize) -> bool {
        self.solved.iter().any(|solved| solved.0 == column)
    }

    /// Fills in the columns that were solved for, from the others.
    pub fn complete(&self, algebra: &Algebra, mut values: Vec<Expr>) -> Option<Vec<Expr>> {
        for (column, row) in self.solved.iter().rev() {
            values[*column] = dot(algebra, row, &values).defined()?;
        }
        Some(values)
    }
}

pub fn dot(algebra: &Algebra, row: &[(usize, Expr)], values: &[Expr]) -> Expr {
    let moving = row.iter().filter(|entry| !values[entry.0].is_zero());
    algebra.sum(&moving.map(|&(column, weight)| algebra.mul(weight, values[column])).gather::<Vec<_>>())
}

fn add_multiple(algebra: &Algebra, row: &mut Row, weight: Expr, other: &Row) {
    for &(column, coefficient) in other {
        let term = algebra.mul(weight, coefficient);
        match row.iter_mut().find(|entry| entry.0 == column) {
            Some(entry) => entry.1 = algebra.add(entry.1, term),
            None => row.push((column, term)),
        }
    }
    row.retain(|entry| !entry.1.is_zero());
}

/// Solves equations that each list the coefficients of `count` unknowns, then a constant term. Unknowns that
/// are left open are zero. Returns their values followed by 1, and what is left of the other equations.
pub fn solve_linear(
    algebra: &Algebra,
    equations: Vec<Vec<Expr>>,
    count: usize,
) -> Option<(Vec<Expr>, Vec<Expr>)> {
    let sparse =
        |equation: Vec<Expr>| equation.into_iter().enumerate().filter(|entry| !entry.1.is_zero()).gather();
    let elimination =
        Elimination::new(algebra, equations.into_iter().map(sparse).gather(), &vec![true; count])?;
    let mut values = vec![Expr::ZERO; count];
    values.push(Expr::ONE);
    let values = elimination.complete(algebra, values)?;
    let leftover = elimination.leftover.iter().map(|row| dot(algebra, row, &values)).gather();
    Some((values, leftover))
}
