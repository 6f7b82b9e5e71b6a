//! Constraint Jacobians and the balance of virtual work, for mechanisms, beams and trusses.
//!
//! 1. A [`System`](system::System) describes points, bodies, joints, loads and questions, with
//!    [expressions](expr) for all their numbers.
//! 2. [`Mechanism::new`] writes its [equations] and assembles it. [`Mechanism::drive`] and
//!    [`Mechanism::drag`] move it along its constraints.
//! 3. A [`State`] is the Jacobian in one pose, with the virtual [`Displacement`]s and their work.
//! 4. [`Mechanism::solve`] answers the questions, or says why statics cannot. A [`Motion`] lets go.
//!
//! # The ellipsograph
//!
//! A rod slides with A on a vertical track and B on a horizontal one. Which force P, down at A,
//! holds the force Q that pushes B to the left?
//!
//! ```
//! use std::rc::Rc;
//! use virtual_work_core::expr::{Graph, Input};
//! use virtual_work_core::system::*;
//! use virtual_work_core::{Mechanism, Outcome};
//!
//! let graph = Graph::default();
//! let (zero, length, q) = (graph.int(0), graph.decimal(5, -1), graph.int(100));
//! let (phi, p) = (graph.input(Input::Coord(0)), graph.input(Input::Unknown(0)));
//! let [x, y, _] = (phi.direction() * length).0;
//! let [right, up] = [[1, 0, 0], [0, 1, 0]].map(|axis| graph.ints(axis));
//! let track = |point, direction| Joint::Track { point, direction, roller: false, friction: None };
//! let (a, b) = (0, 1);
//!
//! let system = System {
//!     coords: vec![Parameter { value: 30_f64.to_radians(), range: None, angle: true }],
//!     unknowns: 1,
//!     points: [zero.and(y), x.and(zero)].map(|at| Point { at: at.nodes(), near: false }).to_vec(),
//!     bodies: vec![Body { points: vec![a, b], shape: Shape::Rod { length: None } }],
//!     joints: vec![track(a, up.nodes()), track(b, right.nodes())],
//!     loads: vec![
//!         Load::Force { magnitude: p.node, point: a, direction: (-up).nodes() },
//!         Load::Force { magnitude: q.node, point: b, direction: (-right).nodes() },
//!     ],
//!     questions: vec![Question::Unknown(0)],
//!     graph: graph.clone(),
//!     ..System::default()
//! };
//!
//! let mut mechanism = Mechanism::new(Rc::new(system)).unwrap();
//! for degrees in [30_f64, 70.0] {
//!     assert!(mechanism.drive(&[degrees.to_radians()]));
//!     let Outcome::Value(p) = mechanism.solve().outcomes[0] else { panic!("P is determinate") };
//!     assert!((p - 100.0 * degrees.to_radians().tan()).abs() < 1e-9);
//!
//!     // With that P, the one virtual displacement takes no work.
//!     let state = mechanism.state(&[p]);
//!     assert_eq!(state.dof(), 1);
//!     assert!(state.work(&state.tangent(0).unwrap()).abs() < 1e-9);
//! }
//! ```

#![no_std]
#![warn(missing_docs)]

extern crate alloc;

mod dynamics;
pub mod equations;
pub mod expr;
mod fault;
mod gather;
mod kinematics;
mod labour;
mod linear;
mod mechanism;
mod state;
mod statics;
pub mod system;

pub use dynamics::{Motion, Progress};
pub use fault::{Fault, Part};
pub use gather::Gather;
pub use kinematics::{Class, Mobility};
pub use linear::Sparse;
pub use mechanism::{Mechanism, Pose};
pub use state::{Displacement, State};
pub use statics::{Equilibrium, Failure, MAX_ROUGH, MAX_SEARCHED, Outcome, Solution, Stability};

/// The most degrees of freedom, and the most coordinates, that a system may have.
pub const MAX_FREEDOMS: usize = 500;
