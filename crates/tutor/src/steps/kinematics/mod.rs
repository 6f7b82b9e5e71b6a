//! What moves, by how much, and what each amount is called.

mod levers;
mod linkage;
mod motion;
mod rigid;
mod ties;
mod variations;

pub use linkage::{Linkage, naming};
pub use motion::{Cause, Jacobian, Motion};
pub use ties::{Reason, Tie};
pub use variations::{Lever, Quantity, Terms, Variations};
