//! What a problem consists of: points, bodies, joints, loads and questions.
//!
//! x points right and y up, or z up in space. Counter-clockwise is positive, and units are SI.
//! Points, bodies, joints and coordinates are referred to by their index.
//!
//! An expression may use givens, coordinates, and points as [`Input::Place`]. Loads follow those as
//! the system moves. Whatever is built in (a track's direction, a length, a spring's stiffness and
//! natural length) keeps the value that it has in the figure.

use alloc::vec::Vec;

#[cfg(doc)]
use crate::expr::Input;
use crate::expr::{Graph, Node, Triple};

/// A mechanism or structure with its loads, and what is asked about it.
#[derive(Clone, Default)]
pub struct System {
    /// Holds every expression below.
    pub graph: Graph,
    /// Whether points have three coordinates. There are no rotations and no friction in space.
    pub space: bool,
    /// The values of [`Input::Given`].
    pub givens: Vec<Parameter>,
    /// The generalized coordinates, [`Input::Coord`], at their values in the figure.
    pub coords: Vec<Parameter>,
    /// How many of [`Input::Unknown`] there are. The loads must be linear in them.
    pub unknowns: usize,
    /// A point on no body is a particle; a point on two is a hinge.
    pub points: Vec<Point>,
    /// The rigid bodies.
    pub bodies: Vec<Body>,
    /// The constraints other than rigidity.
    pub joints: Vec<Joint>,
    /// The active forces, and the masses.
    pub loads: Vec<Load>,
    /// What [`Mechanism::solve`](crate::Mechanism::solve) answers.
    pub questions: Vec<Question>,
}

impl System {
    /// How many coordinates a point has.
    pub fn axes(&self) -> usize {
        if self.space { 3 } else { 2 }
    }

    /// Whether the system is let go from rest, rather than held in equilibrium.
    pub fn accelerates(&self) -> bool {
        self.questions.iter().any(|question| matches!(question, Question::Acceleration(_)))
    }

    /// Where a coil sits: at the hinge between its two bodies, or at its one body's only support.
    pub fn coil_point(&self, on: Arm, against: Option<Arm>) -> Option<usize> {
        let holds = |point: &usize| match against {
            Some(other) => self.bodies[other.body].points.contains(point),
            None => self.joints.iter().any(|joint| joint.support(self) == Some(*point)),
        };
        let named = |point: &usize| against.is_some() || on.line.is_none_or(|line| line.contains(point));
        let mut places = self.bodies[on.body].points.iter().copied().filter(named).filter(holds);
        places.next().filter(|_| places.next().is_none())
    }
}

/// A given or a generalized coordinate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter {
    /// Its value in the figure.
    pub value: f64,
    /// The values that it may take.
    pub range: Option<[f64; 2]>,
    /// Whether it is an angle.
    pub angle: bool,
}

/// A point, and where it is in the figure.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    /// A formula in givens, coordinates and earlier points.
    pub at: Triple,
    /// Whether `at` is only a guess, which the constraints correct.
    pub near: bool,
}

/// A rigid body, shaped as in the figure.
#[derive(Clone, Debug)]
pub struct Body {
    /// Its points in order. A wheel's first is its centre.
    pub points: Vec<usize>,
    /// What sort of body it is.
    pub shape: Shape,
}

/// The sorts of body. All but the wheel differ only in how they are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A link.
    Rod {
        /// The distance from its first point to its last, if that is to place `near` points.
        length: Option<Node>,
    },
    /// A beam or frame along its points.
    Beam,
    /// A polygon.
    Plate,
    /// A disc.
    Wheel {
        /// Its radius.
        radius: Node,
    },
}

/// A sense of rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// Counter-clockwise, the positive sense.
    Ccw,
    /// Clockwise.
    Cw,
}

/// A constraint. Directions are unit vectors.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Joint {
    /// `point` is fixed.
    Pin { point: usize },
    /// `point` moves along a fixed line: on a `roller`, or as a slider with optional `friction`.
    Track { point: usize, direction: Triple, roller: bool, friction: Option<Node> },
    /// `point` is fixed, and `body` does not turn.
    Clamp { point: usize, body: usize },
    /// `body` slides along `direction` without turning. The reaction is taken at the first of `points`.
    Guide { body: usize, points: [usize; 2], direction: Triple },
    /// `point` stays on the moving `line`, which is part of `body` if there is one.
    Sleeve { point: usize, line: [usize; 2], body: Option<usize>, friction: Option<Node> },
    /// `bodies`, which share `point`, turn together.
    Weld { point: usize, bodies: Vec<usize> },
    /// An inextensible cord along `path`, which does not slip on its wheels and can only pull.
    Cord { path: Vec<Stop> },
    /// `wheel` rolls without slipping on a fixed line to the right of `direction`.
    Roll { wheel: usize, direction: Triple },
    /// Two touching `wheels` do not slip on each other.
    Mesh { wheels: [usize; 2] },
    /// `excess` is zero, or at most zero if `one_sided`. It may use time, and rates linearly.
    General { excess: Node, one_sided: bool },
}

impl Joint {
    /// The point at which this joint holds the system to the ground, if it is a support.
    pub fn support(&self, system: &System) -> Option<usize> {
        match *self {
            Self::Pin { point } | Self::Track { point, .. } | Self::Clamp { point, .. } => Some(point),
            Self::Guide { points, .. } => Some(points[0]),
            Self::Roll { wheel, .. } => Some(system.bodies[wheel].points[0]),
            _ => None,
        }
    }

    /// Whether it resists in one direction only.
    pub fn is_one_sided(&self) -> bool {
        matches!(self, Self::Cord { .. } | Self::General { one_sided: true, .. })
    }
}

/// A place that a cord passes.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Stop {
    /// An end, tied to a point.
    Point(usize),
    /// A turn round `wheel` in `sense`, at `radius`.
    Wheel { wheel: usize, sense: Sense, radius: Node },
}

/// An active force or a mass. Directions are unit vectors.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Load {
    /// A force on `point`; at a hinge, on the pin.
    Force { magnitude: Node, point: usize, direction: Triple },
    /// A couple on `body`, placed `at` one of its points if that is known.
    Couple { magnitude: Node, body: usize, at: Option<usize>, sense: Sense },
    /// A load along the straight `stretch`, whose `intensity` goes linearly from end to end.
    /// It is per unit of length or, if `projected`, of width across `direction`.
    Distributed { intensity: [Node; 2], stretch: [usize; 2], direction: Triple, projected: bool },
    /// A downward force on `body`, midway `between` two of its points.
    Weight { magnitude: Node, body: usize, between: [usize; 2] },
    /// A linear spring between `ends`, of natural length `rest`.
    Spring { ends: [usize; 2], stiffness: Node, rest: Node },
    /// A torsion spring, slack when the angle of `on`, less that of `against`, is `rest`.
    Coil { stiffness: Node, on: Arm, against: Option<Arm>, rest: Node },
    /// A point mass, without weight.
    Mass { mass: Node, point: usize },
    /// A moment of inertia added to `body`.
    Inertia { inertia: Node, body: usize },
}

/// A body, with the line on it whose angle is measured.
#[derive(Clone, Copy, Debug)]
pub struct Arm {
    /// The body.
    pub body: usize,
    /// From one of its points to another; or none, for a wheel's rotation since the figure.
    pub line: Option<[usize; 2]>,
}

/// A component of a system's motion.
#[derive(Clone, Copy, Debug)]
pub enum Measure {
    /// The motion of a point along a unit vector.
    Along(usize, Triple),
    /// The rotation of a body.
    Turn(usize, Sense),
}

/// What carries a tension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Member {
    /// A `body` that takes forces only at its two `ends`.
    Rod { body: usize, ends: [usize; 2] },
    /// The spring that is this `load`.
    Spring { load: usize },
    /// The straight `run` of the cord that is this `joint`.
    Cord { joint: usize, run: usize },
}

/// A cross-section of a body, beside one of its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section {
    /// The body.
    pub body: usize,
    /// The point, as an index into the body's points.
    pub station: usize,
    /// Whether the section is just after that point, or just before. The body must go on there.
    pub after: bool,
}

/// The forces in a section, signed for a walk along the body's points in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SectionForce {
    /// Positive when it stretches the right-hand side.
    Moment,
    /// Positive when it turns the piece clockwise.
    Shear,
    /// Positive when it pulls.
    Axial,
}

/// A constraint force, found by releasing the constraint that it keeps.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Release {
    /// The force of the support at `point` on the system.
    Reaction { point: usize, direction: Triple },
    /// The couple of the support at `point` on the system.
    ReactionCouple { point: usize, sense: Sense },
    /// The pull in a member.
    Tension(Member),
    /// The force of the pin at `point` on `body`.
    Hinge { point: usize, body: usize, direction: Triple },
    /// A force in a section.
    Section(Section, SectionForce),
}

impl Release {
    /// The body that this release cuts or unhooks.
    pub fn body(self) -> Option<usize> {
        match self {
            Self::Tension(Member::Rod { body, .. }) | Self::Hinge { body, .. } => Some(body),
            Self::Section(section, _) => Some(section.body),
            _ => None,
        }
    }
}

/// Something to find.
#[derive(Clone, Copy, Debug)]
pub enum Question {
    /// The value of this unknown that gives equilibrium.
    Unknown(usize),
    /// The value of this given that gives equilibrium, nearest to the present one.
    Given(usize),
    /// The values of this coordinate at which there is equilibrium.
    Coord(usize),
    /// A constraint force.
    Release(Release),
    /// A virtual displacement for a unit change of this coordinate, the others held.
    Delta(Measure, usize),
    /// The generalized force of this coordinate.
    Generalized(usize),
    /// An acceleration on release from rest.
    Acceleration(Measure),
}
