//! The limit on effort. It counts steps and not time, so a result is the same on every machine.

use core::cell::Cell;

/// Steps that may still be taken. One step is about one term of a polynomial, visited once.
pub(crate) struct Work(Cell<usize>);

impl Work {
    pub fn new(steps: usize) -> Self {
        Work(Cell::new(steps))
    }

    pub fn left(&self) -> usize {
        self.0.get()
    }

    /// Sets the steps that are left, and returns what was left before.
    pub fn replace(&self, steps: usize) -> usize {
        self.0.replace(steps)
    }

    pub fn spend(&self, steps: usize) -> Option<()> {
        self.0.set(self.left().saturating_sub(steps));
        (self.left() > 0).then_some(())
    }
}
