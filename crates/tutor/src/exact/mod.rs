//! The mechanism in symbols: the same nodes that give the numbers, read as exact expressions.
//!
//! [`Exact`] lowers nodes to the algebra (`lower`, `places`), finds virtual displacements by elimination along the
//! mechanism (`displacements`), and solves the equation of virtual work (`answers`). [`ClosedForms`] prints
//! the answers, and keeps only those that the numeric engine confirms (`forms`).
//!
//! The pose described is the one that the points' formulas give at the present coordinates. Pivots and the
//! signs of roots come from its numbers, so a formula holds around that pose. What has no formula, or takes
//! too much work, is [`Expr::UNDEFINED`] or `None`.

mod answers;
mod displacements;
mod elimination;
mod forms;
mod lower;
mod places;

use alloc::vec::Vec;
use core::cell::{OnceCell, RefCell};

use vw_algebra::{Algebra, Expr, Role, Symbol};
use vw_core::Gather;
use vw_core::expr::{Input, Kinds, Node};
use vw_core::{Mechanism, Solution};
use vw_language::{Dimension, Model};

pub use answers::Balance;
use elimination::Elimination;
pub use forms::{ClosedForm, ClosedForms};

/// A model with more columns than this is left to the numbers at once.
const MAX_COLUMNS: usize = 400;

/// An exact virtual displacement: the variation of each column, then that of each question's gap.
pub type Variation = Vec<Expr>;

/// A mechanism in one pose, in symbols. Its results are computed when first asked for, and kept.
pub struct Exact {
    /// Holds every expression. Its first symbols are the givens, then the coordinates, then the unknowns.
    pub algebra: Algebra,
    mechanism: Mechanism,
    /// The number and the expression for each node.
    values: Vec<f64>,
    lowered: RefCell<Vec<Option<Expr>>>,
    /// The columns of the `near` points that could be placed exactly.
    near: Vec<(usize, Expr)>,
    /// The Jacobian, solved for the columns that have no formula, and for all columns.
    followers: OnceCell<Option<Elimination>>,
    released: OnceCell<Option<Elimination>>,
    balance: OnceCell<Option<Balance>>,
}

impl Exact {
    /// The pose in which `solution` answers the questions of `model`.
    pub fn new(model: &Model, solution: &Solution) -> Self {
        let mechanism = solution.mechanism.clone();
        let algebra = Algebra::new();
        let quantities = model.givens.iter().chain(&model.coords).chain(&model.unknowns);
        for ((quantity, role), value) in quantities.zip(roles(model)).zip(symbol_values(solution)) {
            algebra.declare(&quantity.name, role, value);
        }
        if mechanism.layout().columns.len() > MAX_COLUMNS {
            algebra.allow(0);
        }
        let mut exact = Self {
            values: mechanism.state(&solution.unknowns).into_values(),
            algebra,
            mechanism,
            lowered: RefCell::default(),
            near: Vec::new(),
            followers: OnceCell::new(),
            released: OnceCell::new(),
            balance: OnceCell::new(),
        };
        exact.place_near_points();
        exact
    }

    /// The symbol for a given.
    pub fn given(&self, given: usize) -> Symbol {
        Symbol(given)
    }

    /// The symbol for a coordinate.
    pub fn coord(&self, coord: usize) -> Symbol {
        Symbol(self.mechanism.givens().len() + coord)
    }

    /// The symbol for an unknown load.
    pub fn unknown(&self, unknown: usize) -> Symbol {
        self.coord(self.mechanism.system().coords.len() + unknown)
    }
}

/// The values of the givens, the coordinates and the unknowns, by symbol.
fn symbol_values(solution: &Solution) -> Vec<f64> {
    [solution.mechanism.givens(), &solution.mechanism.pose().coords, &solution.unknowns].concat()
}

/// The role of each symbol. Without units to tell, a load is a given that no point is written with.
fn roles(model: &Model) -> impl Iterator<Item = Role> {
    let system = &model.system;
    let places: Vec<Node> = system.points.iter().flat_map(|point| point.at).gather();
    let geometric = system.graph.inputs(&places, Kinds::GIVEN);
    let unitless = model.givens.iter().all(|given| given.dimension == Dimension::NONE);
    let givens = model.givens.iter().enumerate().map(move |(index, given)| match given.dimension {
        dimension if dimension.has_mass() => Role::Load,
        dimension if dimension == Dimension::LENGTH.times(Dimension::TIME, -2) => Role::Gravity,
        _ if unitless && !system.givens[index].angle && !geometric.contains(&Input::Given(index)) => {
            Role::Load
        }
        _ => Role::Parameter,
    });
    givens
        .chain(model.coords.iter().map(|_| Role::Parameter))
        .chain(model.unknowns.iter().map(|_| Role::Load))
}
