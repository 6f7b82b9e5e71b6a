//! A coordinate or a given that is searched for.

use alloc::vec::Vec;

use crate::Gather;

/// Samples along each axis, by the number of axes.
const SAMPLES: [usize; 6] = [121, 25, 13, 8, 6, 5];

#[derive(Clone, Copy)]
pub(super) struct Axis {
    /// The present value.
    pub centre: f64,
    /// A change that matters.
    pub unit: f64,
    pub bounds: Option<[f64; 2]>,
    pub angle: bool,
}

impl Axis {
    /// Even samples between the bounds; without bounds, ever wider ones from the centre outwards.
    pub fn grid(&self, axes: usize, coarse: bool) -> Vec<f64> {
        let turns =
            self.bounds.filter(|_| self.angle && axes <= 2).map_or(1.0, |[low, high]| (high - low) / 6.3);
        let count =
            (SAMPLES[axes - 1] as f64 * turns.max(1.0).min(16.0 / (axes * axes) as f64 + 1.0)) as usize;
        let count = if coarse { count / 4 + 1 } else { count };
        let reach = if axes == 1 { 8.0 } else { 4.0 };
        let sample = |fraction: f64| match self.bounds {
            Some([low, high]) => low * (1.0 - fraction) + high * fraction,
            None => self.centre + 0.25 * self.unit * libm::sinh(reach * (2.0 * fraction - 1.0)),
        };
        (0..count).map(|index| sample(index as f64 / (count - 1) as f64)).gather()
    }

    #[inline(never)]
    pub fn unit_at(&self, value: f64) -> f64 {
        if self.bounds.is_some() { self.unit } else { self.unit.max((value - self.centre).abs()) }
    }

    #[inline(never)]
    pub fn clamp(&self, value: f64) -> f64 {
        self.bounds.map_or(value, |[low, high]| value.max(low).min(high))
    }

    #[inline(never)]
    pub fn holds(&self, value: f64) -> bool {
        (self.clamp(value) - value).abs() <= 1e-7 * self.unit
    }
}
