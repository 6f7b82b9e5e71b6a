//! A system as equations over its columns: the points' coordinates, then the wheels' rotations.
//!
//! Each body and joint gives rows f = 0, whose gradients are the Jacobian. Each load gives
//! efforts, whose covectors give the virtual work.
//!
//! A question about a constraint force opens a *gap* g in those expressions, which releases that
//! one constraint. The gap of question k is the extra column `columns.len() + k`. It is measured so
//! that the force X asked for does the work X δg. So X = -δW/δg, for any δx with J δx + ∂f/∂g δg = 0.

mod attachment;
mod bodies;
mod builder;
mod distributed;
mod joints;
mod layout;
mod loads;

use alloc::vec::Vec;

pub(crate) use builder::Builder;
pub use layout::Layout;

use crate::Part;
use crate::expr::{Node, Triple};

/// Columns with their coefficients. Those left out are zero.
pub type Covector = Vec<(usize, Node)>;

/// The rows and efforts of a system.
#[derive(Clone, Default)]
pub struct Equations {
    /// The constraint equations: the bodies', then the joints', in order.
    pub rows: Vec<Row>,
    /// What the loads do, in their order.
    pub efforts: Vec<Effort>,
    /// The masses, one for each direction, and the moments of inertia.
    pub inertias: Vec<Inertia>,
    /// The joints with friction.
    pub roughs: Vec<Rough>,
    /// The straight runs of the cords.
    pub runs: Vec<Run>,
    /// For each question, what the equations hold about it.
    pub targets: Vec<Target>,
    /// The lengths and amounts that the equations take not to vanish, each with its value in the figure.
    pub(crate) premises: Vec<(Node, f64)>,
}

/// One constraint equation.
#[derive(Clone)]
pub struct Row {
    /// The body or joint that it comes from.
    pub source: Part,
    /// What it says.
    pub condition: Condition,
    /// Zero where the constraint holds.
    pub residual: Node,
    /// Its row of the Jacobian: by the positions or, for [`Condition::Rate`], by the rates.
    pub gradient: Covector,
    /// Whether the residual may also be negative.
    pub one_sided: bool,
}

/// What a constraint equation says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// Two points of a body keep their distance.
    Distance(usize, usize),
    /// A point keeps its place on a body, along one axis.
    Carried(usize, u8),
    /// A point is fixed along one axis.
    Fixed(usize, u8),
    /// A point stays on a line.
    OnLine(usize),
    /// A body does not turn, or turns with another.
    Rotation(usize),
    /// A wheel does not slip. The condition is on velocities, and stands here integrated.
    NoSlip,
    /// This run of a cord does not stretch.
    Run(usize),
    /// A general equation in the positions.
    General,
    /// A general equation in the velocities.
    Rate,
}

/// A single force or couple that a load comes to.
#[derive(Clone)]
pub struct Effort {
    /// The load that it comes from.
    pub load: usize,
    /// The body that it acts on, unless it acts on points.
    pub body: Option<usize>,
    /// Its size, in the direction that `action` gives.
    pub magnitude: Node,
    /// Where and how it acts.
    pub action: Action,
    /// Its virtual work, for a unit change of each column.
    pub covector: Covector,
}

/// How an effort acts.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// A force at a position, along a unit vector.
    #[allow(missing_docs, reason = "named above")]
    Force { at: Triple, direction: Triple },
    /// A couple that does the work magnitude × δ`angle`. A clockwise one has its angle negated.
    #[allow(missing_docs, reason = "named above")]
    Couple { angle: Node },
    /// A spring, which does the work -magnitude × δ`length`; a coil's length is its angle.
    #[allow(missing_docs, reason = "named above")]
    Spring { length: Node, stiffness: Node },
}

/// Resistance to the acceleration of one coordinate or one rotation.
#[derive(Clone)]
pub struct Inertia {
    /// The load that it comes from.
    pub load: usize,
    /// The mass or moment of inertia.
    pub amount: Node,
    /// The gradient of the coordinate or rotation.
    pub gradient: Covector,
}

/// Coulomb friction at a joint.
#[derive(Clone)]
pub struct Rough {
    /// The joint.
    pub joint: usize,
    /// The row that keeps the point on its line.
    pub row: usize,
    /// The normal force is that row's multiplier times this.
    pub leverage: Node,
    /// The coefficient of friction.
    pub coefficient: Node,
    /// The gradient of the distance slid.
    pub slip: Covector,
}

/// A straight run of a cord.
#[derive(Clone, Copy)]
pub struct Run {
    /// The cord.
    pub joint: usize,
    /// Where it starts and ends: at a point, or tangent to a wheel.
    pub ends: [Triple; 2],
    /// The distance between those.
    pub length: Node,
}

/// What the equations hold about a question.
#[derive(Clone)]
pub enum Target {
    /// Nothing: it asks for an unknown, a given or a coordinate.
    None,
    /// The gradient of the motion that it asks about.
    Measure(Covector),
    /// Its gap is open. The pieces are those of the body that the release cuts or unhooks, if any.
    Gap(Vec<Piece>),
    /// The constraint force that it asks for is not defined.
    Refused(Refusal),
}

/// A rigid piece of a released body.
#[derive(Clone)]
pub struct Piece {
    /// The body.
    pub body: usize,
    /// Its points, and the piece's own material at each, which a gap may part from the point.
    pub points: Vec<(usize, Triple)>,
}

/// Why a constraint force is not defined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Nothing supports the point.
    NoSupport,
    /// The body takes forces or couples elsewhere than at its two ends.
    NotTwoForce,
    /// This load is on the body that is cut, and nothing says on which side.
    Unplaced(usize),
}
