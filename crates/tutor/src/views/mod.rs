//! A problem as plain data, for a program or a page. Numbers are SI, and angles are in radians.

mod diagnosis;
mod displacement;
mod jacobian;
mod outline;
mod plots;
mod report;
mod work;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Serialize, Serializer};
use vw_core::Part;

pub use diagnosis::{Code, Diagnostic};
pub use displacement::{Displacement, PieceDisplacement};
pub use jacobian::Jacobian;
pub(crate) use outline::round_up;
pub use outline::{Outline, Title};
pub use plots::{Ordinate, Sample};
pub use report::Report;
pub use work::VirtualWork;

/// Values by name, in order. JavaScript gets an object.
pub struct ByName<T>(pub Vec<(String, T)>);

impl<T: Serialize> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// The name by which the figure knows a part: `body:0`.
pub(crate) fn part_name(part: Part) -> String {
    let (kind, index) = match part {
        Part::Point(index) => ("point:", index),
        Part::Body(index) => ("body:", index),
        Part::Joint(index) => ("joint:", index),
        Part::Load(index) => ("load:", index),
    };
    [kind, &index.to_string()].concat()
}
