//! Random numbers that a seed fixes, the same on every machine.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32) -> Self {
        // Spread out, so that neighbouring seeds do not start alike.
        Self(Pcg32::new(u64::from(seed).wrapping_mul(0x9E37_79B9_7F4A_7C15), 0))
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    pub(super) fn between(&mut self, [low, high]: [f64; 2]) -> f64 {
        low + (high - low) * self.fraction()
    }
}
