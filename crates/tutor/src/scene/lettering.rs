//! The model's own names and magnitudes, for the labels.

use alloc::string::String;

use vw_language::{Dimension, Model};

use crate::number::quantity;

pub struct Lettering<'a>(pub &'a Model);

impl<'a> Lettering<'a> {
    pub fn point(&self, index: usize) -> &'a str {
        &self.0.points[index].name
    }

    pub fn given(&self, index: usize) -> &'a str {
        &self.0.givens[index].name
    }

    pub fn coord(&self, index: usize) -> &'a str {
        &self.0.coords[index].name
    }

    /// A load's magnitude as it is written; for a distributed load, at each end.
    pub fn load(&self, index: usize) -> [String; 2] {
        let sizes = &self.0.loads[index].sizes;
        [sizes.first(), sizes.last()].map(|size| size.cloned().unwrap_or_default())
    }

    /// A joint's coefficient of friction, or nothing.
    pub fn friction(&self, joint: usize) -> String {
        self.0.joints[joint].sizes.first().cloned().unwrap_or_default()
    }

    /// A length in the model's unit, if four figures give it exactly. Any other was not chosen by the author.
    pub fn round_length(&self, metres: f64) -> Option<String> {
        let unit = self.0.units.of(Dimension::LENGTH);
        let size = metres / unit.factor;
        let figures = size * libm::pow(10.0, 3.0 - libm::floor(libm::log10(size)));
        ((figures - libm::round(figures)).abs() < 1e-6).then(|| quantity(metres, &unit))
    }
}
