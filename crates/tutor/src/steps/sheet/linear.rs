//! Linear equations on a sheet. Pivots are chosen by the numbers, so it works with or without formulas.

use alloc::vec;
use alloc::vec::Vec;

use vw_core::Gather;

use super::{Sheet, Value};

/// Σ coefficient × column = 0.
pub type Row<'s> = Vec<(usize, Value<'s>)>;

/// The column that is 1.
pub const CONSTANT: usize = usize::MAX;

impl<'s> Sheet<'s> {
    pub fn sum(&'s self, terms: &mut dyn Iterator<Item = Value<'s>>) -> Value<'s> {
        terms.fold(self.whole(0), |sum, term| sum + term)
    }

    /// A row's value for these columns.
    pub fn apply(&'s self, row: &Row<'s>, columns: &[Value<'s>]) -> Value<'s> {
        let term =
            |&(column, weight): &(usize, Value<'s>)| columns.get(column).map_or(weight, |&own| weight * own);
        self.sum(&mut row.iter().map(term))
    }

    /// Adds a multiple of another row to `row`.
    pub fn accumulate(&'s self, row: &mut Row<'s>, weight: Value<'s>, other: &[(usize, Value<'s>)]) {
        for &(column, value) in other {
            match row.iter_mut().find(|entry| entry.0 == column) {
                Some(entry) => entry.1 = entry.1 + weight * value,
                None => row.push((column, weight * value)),
            }
        }
        row.retain(|entry| !entry.1.is_zero());
    }
}

/// Solves for the columns not yet known; one that nothing decides is zero. A later tier of rows
/// decides only what the earlier ones leave open. Also returns what is left of the rows not needed.
pub fn solve<'s>(
    sheet: &'s Sheet<'s>,
    tiers: Vec<Vec<Row<'s>>>,
    known: &[Option<Value<'s>>],
) -> (Vec<Value<'s>>, Vec<Value<'s>>) {
    let mut rows: Vec<(usize, Row)> = Vec::new();
    for (tier, own) in tiers.into_iter().enumerate() {
        for row in own {
            let mut reduced = Row::new();
            for (column, weight) in row {
                let entry = known
                    .get(column)
                    .copied()
                    .flatten()
                    .map_or((column, sheet.whole(1)), |own| (CONSTANT, own));
                sheet.accumulate(&mut reduced, weight, &[entry]);
            }
            rows.push((tier, reduced));
        }
    }
    let open = |entry: &&(usize, Value)| entry.0 != CONSTANT && !entry.1.vanishes();
    let mut solved: Vec<(usize, Row)> = Vec::new();
    // The shortest row first: that works along a mechanism, and keeps the formulas small.
    while let Some((index, _)) = (rows.iter().enumerate())
        .filter(|(_, row)| row.1.iter().any(|entry| open(&entry)))
        .min_by_key(|(_, row)| (row.0, row.1.iter().filter(|entry| entry.0 != CONSTANT).count()))
    {
        let mut row = rows.remove(index).1;
        let larger =
            |a: &&(usize, Value), b: &&(usize, Value)| a.1.number().abs().total_cmp(&b.1.number().abs());
        let Some(&(column, pivot)) = row.iter().filter(open).max_by(larger) else { break };
        row.retain(|entry| entry.0 != column);
        row.iter_mut().for_each(|entry| entry.1 = -entry.1 / pivot);
        for (_, other) in &mut rows {
            if let Some(place) = other.iter().position(|entry| entry.0 == column) {
                let weight = other.remove(place).1;
                sheet.accumulate(other, weight, &row);
            }
        }
        solved.push((column, row));
    }
    let mut values = vec![sheet.whole(0); known.len()];
    values.iter_mut().zip(known).for_each(|(value, known)| *value = known.unwrap_or(*value));
    for (column, row) in solved.iter().rev() {
        values[*column] = sheet.apply(row, &values);
    }
    let leftover = rows.iter().map(|row| sheet.apply(&row.1, &values)).gather();
    (values, leftover)
}
