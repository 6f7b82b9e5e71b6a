//! Why a system cannot be set up.

use alloc::vec::Vec;

/// Something in a [`System`](crate::system::System), by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is an index into the list of that name")]
pub enum Part {
    Point(usize),
    Body(usize),
    Joint(usize),
    Load(usize),
}

/// Why a system has no figure, or none that its coordinates can move.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// A value is infinite or undefined: a division by zero, a direction of zero length.
    Undefined(Part),
    /// A body, line or spring has no length, or a wheel no radius.
    NoExtent(Part),
    /// The figure breaks these constraints, and no `near` point can mend that.
    Unmet(Vec<Part>),
    /// The wheels of this mesh do not touch.
    Apart(usize),
    /// This cord has no straight run between two of its stops.
    NoTangent(usize),
    /// Part of this distributed load's stretch lies on no body.
    Uncarried(usize),
    /// This load is not linear in the unknowns.
    Nonlinear(usize),
    /// This mass, moment of inertia or coefficient of friction is negative.
    Negative(Part),
    /// Varying this coordinate breaks this constraint.
    Mismatch(usize, Part),
    /// This coordinate moves the points only as the earlier ones do.
    Dependent(usize),
    /// There are more than [`MAX_FREEDOMS`](crate::MAX_FREEDOMS) degrees of freedom or coordinates.
    TooManyFreedoms,
    /// The equations would take too long to write.
    TooLaborious,
}
