//! The limit on work. It counts evaluations and not time, so a result is the same on every machine.

use crate::Mechanism;
use crate::mechanism::Frame;

/// The most work in one call, in evaluations of a node. It takes up to about a second.
const MAX_LABOUR: f64 = 2e8;
/// The most multiplications in eliminating the Jacobian. Only members that criss-cross the whole
/// structure, by the thousand, come near it.
pub(crate) const MAX_ELIMINATION: u64 = 50_000_000;

impl Frame {
    /// Records work, in evaluations of the whole graph.
    pub fn count(&self, labour: u32) {
        self.labour.set(self.labour.get().saturating_add(labour));
    }

    /// How many evaluations one call may make, if each also finds a basis of so many `motions`.
    #[inline(never)]
    pub fn allowance(&self, motions: usize) -> f64 {
        let basis = 0.5 * (motions * motions) as f64 * self.layout.columns.len() as f64;
        MAX_LABOUR / (self.graph.size() as f64 + 100.0 + self.elimination + basis)
    }
}

impl Mechanism {
    pub(crate) fn freedoms(&self) -> usize {
        self.pose.coords.len() + self.picked().len()
    }

    /// How many times one call can afford a task that costs so many [states](Self::state). That is
    /// `most`, unless the system is very large. Writing the equations costs about 60.
    #[inline(never)]
    pub fn affords(&self, most: usize, cost: usize) -> usize {
        most.min(self.frame.allowance(self.freedoms()) as usize / cost)
    }
}
