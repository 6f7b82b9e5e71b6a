//! A problem's freedoms: its coordinates, then one that the engine picks for each that it lacks.

use alloc::string::String;
use core::f64::consts::PI;

use vw_core::Mechanism;
use vw_core::expr::Slot;
use vw_language::{Dimension, Quantity, Span, canonical};

use crate::Problem;
use crate::problem::index_of;

impl Problem {
    pub fn freedom_count(&self) -> usize {
        self.model.coords.len() + self.mechanism.picked().len()
    }

    /// The index of the freedom with this name.
    pub fn freedom(&self, name: &str) -> Option<usize> {
        index_of(&mut self.model.coords.iter(), name).or_else(|| {
            let key = canonical(name);
            (self.model.coords.len()..self.freedom_count())
                .find(|&freedom| canonical(&self.freedom_quantity(freedom).name) == key)
        })
    }

    /// A name for a column: `x_A`, or `θ_O` for a wheel's rotation.
    pub fn column_name(&self, column: usize) -> String {
        let (letter, point) = match self.mechanism.layout().columns[column] {
            Slot::Axis(point, axis) => (["x_", "y_", "z_"][usize::from(axis)], point),
            Slot::Turn(wheel) => ("θ_", self.model.system.bodies[wheel].points[0]),
        };
        [letter, &self.model.points[point].name].concat()
    }

    pub fn freedom_quantity(&self, freedom: usize) -> Quantity {
        let Some(column) = picked(&self.mechanism, freedom) else {
            return self.model.coords[freedom].clone();
        };
        let mut name = self.column_name(column);
        while index_of(&mut self.model.coords.iter().chain(&self.model.givens), &name).is_some() {
            name.push('\'');
        }
        let (dimension, unit) = match self.mechanism.layout().columns[column] {
            Slot::Axis(..) => (Dimension::LENGTH, self.model.units.of(Dimension::LENGTH)),
            Slot::Turn(_) => (Dimension::NONE, self.model.units.angle()),
        };
        Quantity { name, span: Span::default(), dimension, unit }
    }

    /// The range that the model gives a freedom, or else a fair one.
    pub fn freedom_range(&self, freedom: usize) -> [f64; 2] {
        let (mechanism, figure) = (&self.mechanism, self.mechanism.figure());
        let around = |centre: f64, reach: f64| [centre - reach, centre + reach];
        if let Some(column) = picked(mechanism, freedom) {
            let turns = matches!(mechanism.layout().columns[column], Slot::Turn(_));
            return around(figure.places[column], if turns { PI } else { mechanism.size() / 2.0 });
        }
        let coord = self.model.system.coords[freedom];
        coord.range.unwrap_or(match () {
            () if !coord.angle => around(coord.value, mechanism.unit_of(freedom)),
            () if coord.value.abs() <= PI => around(0.0, PI),
            () => around(PI.copysign(coord.value), PI),
        })
    }
}

fn picked(mechanism: &Mechanism, freedom: usize) -> Option<usize> {
    Some(mechanism.picked()[freedom.checked_sub(mechanism.pose().coords.len())?])
}

pub(crate) fn value(mechanism: &Mechanism, freedom: usize) -> f64 {
    picked(mechanism, freedom)
        .map_or_else(|| mechanism.pose().coords[freedom], |column| mechanism.pose().places[column])
}

/// Moves one freedom as far towards `target` as it goes, and returns its value there.
pub(crate) fn set(mechanism: &mut Mechanism, freedom: usize, target: f64) -> f64 {
    if let Some(column) = picked(mechanism, freedom) {
        mechanism.pursue(column, &[target]);
    } else {
        let mut coords = mechanism.pose().coords.clone();
        coords[freedom] = target;
        mechanism.drive(&coords);
    }
    value(mechanism, freedom)
}
