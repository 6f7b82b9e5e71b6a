//! The virtual displacements of a solution, column by column.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Displacement;
use vw_core::Gather;
use vw_core::equations::Condition;
use vw_core::expr::{Input, Kinds};
use vw_language::Dimension;

use crate::steps::sheet::{Row, Sheet, Value, Vector, solve};

/// What sets a motion going.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// A unit change of the coordinate, or of the picked column, that is this freedom.
    Freedom(usize),
    /// A unit opening of this question's release.
    Release(usize),
    /// The rough joint with this index is lifted off its track by a unit.
    Lift(usize),
}

#[derive(Clone)]
pub struct Motion<'s> {
    pub cause: Cause,
    /// The variation of each column, then of each question's gap.
    pub columns: Vec<Value<'s>>,
}

impl<'s> Motion<'s> {
    pub fn point(&self, sheet: &'s Sheet<'s>, point: usize) -> Vector<'s> {
        let axes = sheet.system.axes();
        Vector(
            [0, 1, 2]
                .map(|axis| if axis < axes { self.columns[point * axes + axis] } else { sheet.whole(0) }),
        )
    }

    pub fn coord(&self, sheet: &Sheet) -> Option<usize> {
        if let Cause::Freedom(freedom) = self.cause {
            Some(freedom).filter(|&own| own < sheet.model.coords.len())
        } else {
            None
        }
    }

    /// For the numeric engine, in SI.
    pub fn numeric(&self, sheet: &Sheet) -> Displacement {
        let si =
            |(column, value): (usize, &Value)| value.number() * sheet.factor(sheet.column_dimension(column));
        Displacement(self.columns.iter().enumerate().map(si).gather())
    }
}

/// The constraint equations, varied.
pub struct Jacobian<'s> {
    sheet: &'s Sheet<'s>,
    pub rows: Vec<Row<'s>>,
}

impl<'s> Jacobian<'s> {
    pub fn new(sheet: &'s Sheet<'s>) -> Self {
        let row = |row: &vw_core::equations::Row| {
            let turns = matches!(row.condition, Condition::Rotation(_));
            sheet.covector(&row.gradient, if turns { Dimension::NONE } else { Dimension::LENGTH })
        };
        Self { sheet, rows: sheet.mechanism.equations().rows.iter().map(row).gather() }
    }

    pub fn empty(sheet: &'s Sheet<'s>) -> Self {
        Self { sheet, rows: Vec::new() }
    }

    /// Nothing is known but that the gaps are shut.
    fn unknown(&self) -> Vec<Option<Value<'s>>> {
        let mut known = vec![None; self.sheet.mechanism.layout().columns.len()];
        known.resize(known.len() + self.sheet.system.questions.len(), Some(self.sheet.whole(0)));
        known
    }

    /// Rows that hold the columns which the numeric engine leaves alone.
    fn holds(&self, like: &Displacement) -> Vec<Row<'s>> {
        let sheet = self.sheet;
        let size = |column: usize| {
            let turns = sheet.column_dimension(column) == Dimension::NONE;
            like.0[column].abs() * if turns { sheet.mechanism.size() } else { 1.0 }
        };
        let largest = (0..like.0.len()).map(size).fold(0.0, f64::max);
        let width = sheet.mechanism.layout().columns.len();
        (0..width)
            .filter(|&column| size(column) <= 1e-9 * largest)
            .map(|column| vec![(column, sheet.whole(1))])
            .gather()
    }

    /// The motion, if it keeps every constraint of the numeric engine but the one that is lifted.
    fn complete(
        &self,
        cause: Cause,
        tiers: Vec<Vec<Row<'s>>>,
        known: &[Option<Value<'s>>],
    ) -> Option<Motion<'s>> {
        let motion = Motion { cause, columns: solve(self.sheet, tiers, known).0 };
        let (state, numeric) = (self.sheet.state, motion.numeric(self.sheet));
        let lifted = if let Cause::Lift(rough) = cause {
            Some(state.mechanism.equations().roughs[rough].row)
        } else {
            None
        };
        let allowed = state.broken_rows(&numeric).into_iter().eq(lifted);
        (allowed && numeric.0.iter().all(|value| value.is_finite())).then_some(motion)
    }

    /// One motion for each freedom that can be varied here.
    pub fn basis(&self) -> Vec<Motion<'s>> {
        let sheet = self.sheet;
        let mut basis = Vec::new();
        for (freedom, like) in sheet.state.basis().iter().enumerate() {
            if like.0.iter().all(|&value| value == 0.0) {
                continue;
            }
            let (cause, mut known) = (Cause::Freedom(freedom), self.unknown());
            let coord = sheet.model.coords.get(freedom);
            let picked = sheet.mechanism.picked();
            let dimension = coord.map_or_else(
                || sheet.column_dimension(picked[freedom - sheet.model.coords.len()]),
                |coord| coord.dimension,
            );
            let largest = like.0.iter().fold(0.0, |largest, value| value.abs().max(largest));
            let number = |column: usize| {
                let value = like.0.get(column).copied().filter(|value| value.abs() > 1e-9 * largest);
                value.unwrap_or(0.0) * sheet.factor(dimension) / sheet.factor(sheet.column_dimension(column))
            };
            for (column, formula) in sheet.mechanism.layout().formulas.iter().enumerate() {
                known[column] = formula.filter(|_| coord.is_some()).map(|node| {
                    if !sheet.mechanism.graph().uses(node, Kinds::COORD) {
                        return sheet.whole(0);
                    }
                    let by = sheet.symbol_of(Input::Coord(freedom));
                    sheet.derivative(sheet.node(node, Dimension::LENGTH), by, number(column))
                });
            }
            for (index, &column) in picked.iter().enumerate().filter(|_| coord.is_none()) {
                known[column] = Some(sheet.whole((index + sheet.model.coords.len() == freedom).into()));
            }
            let motion = self.complete(cause, vec![self.rows.clone(), self.holds(like)], &known);
            // Points that have been dragged off their formulas leave only the numbers.
            basis.push(motion.unwrap_or_else(|| Motion {
                cause,
                columns: (0..known.len()).map(|column| sheet.bare(number(column))).gather(),
            }));
        }
        basis
    }

    /// For each unknown load, the row that says that it does no work.
    pub fn workless(&self) -> Vec<Row<'s>> {
        let sheet = self.sheet;
        let row = |unknown| {
            let mut row = Row::new();
            for effort in &sheet.mechanism.equations().efforts {
                for (column, force) in sheet.covector(&effort.covector, Dimension::MOMENT) {
                    sheet.accumulate(&mut row, sheet.share(force, unknown), &[(column, sheet.whole(1))]);
                }
            }
            row
        };
        (0..sheet.system.unknowns).map(row).gather()
    }

    /// The motion that a release allows: the one that the figure draws.
    pub fn opening(&self, question: usize) -> Option<Motion<'s>> {
        let mut known = self.unknown();
        known[self.sheet.mechanism.layout().columns.len() + question] = Some(self.sheet.whole(1));
        let holds = self.sheet.state.opening(question).map_or(Vec::new(), |like| self.holds(&like));
        self.complete(Cause::Release(question), vec![self.rows.clone(), self.workless(), holds], &known)
    }

    /// A motion in which a rough joint leaves its track, and if possible none of them slips.
    pub fn lift(&self, index: usize) -> Option<Motion<'s>> {
        let (sheet, roughs) = (self.sheet, &self.sheet.mechanism.equations().roughs);
        let (mut rows, rough) = (self.rows.clone(), &roughs[index]);
        let point = sheet.mechanism.equations().rows[rough.row].condition;
        let Condition::OnLine(point) = point else { return None };
        let own = |axis| {
            rows[rough.row]
                .iter()
                .find(|entry| entry.0 == 2 * point + axis)
                .map_or(sheet.whole(0), |entry| entry.1)
        };
        let lever = Vector([own(0), own(1), sheet.whole(0)]).length();
        rows[rough.row].push((crate::steps::sheet::CONSTANT, -lever));
        let mut slips: Vec<Row> =
            roughs.iter().map(|rough| sheet.covector(&rough.slip, Dimension::LENGTH)).gather();
        let first = vec![slips.remove(index)];
        self.complete(Cause::Lift(index), vec![rows, first, slips], &self.unknown())
    }
}
