//! The constraint Jacobian, with its rows and columns named.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use serde::Serialize;
use vw_core::Gather;
use vw_core::equations::Condition;

use super::part_name;
use crate::Problem;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Jacobian {
    pub rows: Vec<JacobianRow>,
    /// `x_A`, `y_A` and so on, then `θ_O` for each wheel.
    pub columns: Vec<String>,
    /// Row by row.
    pub values: Vec<Vec<f64>>,
    pub rank: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct JacobianRow {
    /// Its statement, and what it holds if that has several rows: `pin A: x_A`.
    pub name: String,
    pub line: u32,
    pub part: String,
    /// The value of the equation, which is zero where it holds.
    pub residual: f64,
}

/// The zeros are written out too, and take memory.
const MAX_ENTRIES: usize = 10_000_000;

impl Problem {
    /// None if it has too many entries.
    pub fn jacobian(&self) -> Option<Jacobian> {
        let (equations, width) = (&self.mechanism.equations().rows, self.mechanism.layout().columns.len());
        if equations.len().saturating_mul(width) > MAX_ENTRIES {
            return None;
        }
        let state = self.mechanism.state(&[]);
        let mut jacobian = Jacobian {
            rows: Vec::new(),
            columns: (0..width).map(|column| self.column_name(column)).gather(),
            values: Vec::new(),
            rank: state.rank(),
        };
        for (index, row) in equations.iter().enumerate() {
            let (brief, span) = self.model.describe(row.source);
            let name = |point: usize| &self.model.points[point].name[..];
            let beside = |other: usize| equations.get(other).is_some_and(|other| other.source == row.source);
            let detail = match row.condition {
                _ if !beside(index + 1) && !beside(index.wrapping_sub(1)) => String::new(),
                Condition::Carried(point, axis) | Condition::Fixed(point, axis) => {
                    jacobian.columns[point * self.model.system.axes() + usize::from(axis)].clone()
                }
                Condition::Distance(from, to) => ["|", name(from), name(to), "|"].concat(),
                Condition::Rotation(_) | Condition::NoSlip => "θ".into(),
                _ => {
                    let earlier = equations[..index]
                        .iter()
                        .rev()
                        .take_while(|other| other.source == row.source)
                        .count();
                    alloc::string::ToString::to_string(&(earlier + 1))
                }
            };
            let name = if detail.is_empty() { brief.into() } else { [brief, ": ", &detail].concat() };
            jacobian.rows.push(JacobianRow {
                name,
                line: span.line,
                part: part_name(row.source),
                residual: state.value(row.residual),
            });
            let mut values = vec![0.0; width];
            state
                .jacobian
                .row(index)
                .iter()
                .filter(|entry| entry.0 < width)
                .for_each(|&(column, value)| values[column] = value + 0.0);
            jacobian.values.push(values);
        }
        Some(jacobian)
    }
}
