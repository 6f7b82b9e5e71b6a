//! The algebra of one solution, kept from pose to pose so that a drag repeats none of it.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;
use vw_algebra::{Algebra, DEFAULT_WORK, Expr, Form, Role, Symbol};
use vw_core::Gather;
use vw_core::Solution;
use vw_core::expr::Op;
use vw_language::{Dimension, Model, Quantity, Unit};

use super::Operation;
use crate::exact::Exact;

pub struct Memory {
    pub exact: Exact,
    /// The units of length and of force that plain numbers stand in.
    pub units: [Unit; 2],
    /// For each given, coordinate and unknown, the symbol that measures it in those units.
    pub symbols: Vec<Symbol>,
    rescaled: Vec<(Symbol, Expr)>,
    /// The graph that `exact` reads.
    graph: Vec<Op>,
    declared: RefCell<Vec<(String, Symbol)>>,
    results: RefCell<HashMap<(Operation, Expr, Expr), Expr, FxBuildHasher>>,
    forms: RefCell<Vec<(Expr, Option<Rc<Form>>)>>,
}

pub fn quantities(model: &Model) -> impl Iterator<Item = &Quantity> {
    model.givens.iter().chain(&model.coords).chain(&model.unknowns)
}

/// The units of length and force that a solution is worked in.
pub fn working_units(model: &Model) -> [Unit; 2] {
    let mut units = [Dimension::LENGTH, Dimension::FORCE].map(|dimension| model.units.of(dimension));
    // Books work in metres on a mechanism drawn in millimetres, and in newtons once there are masses.
    let dynamic = model.system.accelerates() && !model.units.is_pure();
    if dynamic || units[0].factor < 0.02 {
        units[0] = Unit { symbol: "m".into(), factor: 1.0 };
    }
    if dynamic {
        units[1] = Unit { symbol: "N".into(), factor: 1.0 };
    }
    units
}

/// The size in SI of the unit for a dimension, given those for length and force.
pub fn factor(factors: [f64; 2], dimension: Dimension) -> f64 {
    let [length, mass, _] = dimension.powers();
    libm::pow(factors[0], (length - mass).into()) * libm::pow(factors[1], mass.into())
}

impl Memory {
    pub fn new(model: &Model, solution: &Solution) -> Self {
        let graph = solution.mechanism.graph();
        let units = working_units(model);
        let mut memory = Self {
            exact: Exact::new(model, solution),
            units,
            symbols: Vec::new(),
            rescaled: Vec::new(),
            graph: graph.nodes().map(|node| graph.op(node)).gather(),
            declared: RefCell::default(),
            results: RefCell::default(),
            forms: RefCell::default(),
        };
        for (index, quantity) in quantities(model).enumerate() {
            let (algebra, mut symbol) = (&memory.exact.algebra, Symbol(index));
            let (factor, exact) = memory.unit(quantity.dimension);
            if memory.units.iter().any(|unit| unit.factor != 1.0) {
                let value = algebra.value(algebra.symbol(symbol)) / factor;
                symbol = algebra.declare(&quantity.name, algebra.role(symbol), value);
                memory.rescaled.push((Symbol(index), algebra.mul(exact, algebra.symbol(symbol))));
            }
            memory.symbols.push(symbol);
        }
        memory
    }

    pub fn algebra(&self) -> &Algebra {
        &self.exact.algebra
    }

    /// Whether it serves for this solution too. If so, the algebra may work again.
    pub fn resume(&self, solution: &Solution) -> bool {
        let graph = solution.mechanism.graph();
        if self.algebra().work_left() > 0 {
            self.algebra().allow(DEFAULT_WORK);
        }
        graph.size() >= self.graph.len()
            && graph.nodes().zip(&self.graph).all(|(node, &op)| graph.op(node) == op)
    }

    /// The size in SI of the unit for a dimension.
    pub fn unit(&self, dimension: Dimension) -> (f64, Expr) {
        let [length, mass, _] = dimension.powers();
        let mut unit = (1.0, Expr::ONE);
        for (own, power) in self.units.iter().zip([length - mass, mass]) {
            if own.factor != 1.0 && power != 0 {
                // Every unit is defined by at most fourteen digits.
                let places = 13 - libm::floor(libm::log10(own.factor)) as i32;
                let digits = libm::round(own.factor * libm::pow(10.0, places.into()));
                let size = self.algebra().decimal(digits as i128, -places);
                let exact = self.algebra().mul(unit.1, self.algebra().powi(size, power));
                unit = (unit.0 * libm::pow(own.factor, power.into()), exact);
            }
        }
        unit
    }

    /// A further symbol, the same each time for the same key.
    pub fn declare(&self, key: &str, role: Role, value: f64) -> Symbol {
        let declared = &mut *self.declared.borrow_mut();
        declared.iter().find(|own| own.0 == key).map(|own| own.1).unwrap_or_else(|| {
            let symbol = self.algebra().declare(key, role, value);
            declared.push((key.into(), symbol));
            symbol
        })
    }

    pub(super) fn apply(&self, operation: Operation, a: Expr, b: Expr) -> Expr {
        let algebra = self.algebra();
        if a.defined().and(b.defined()).is_none() {
            return Expr::UNDEFINED;
        }
        *self.results.borrow_mut().entry((operation, a, b)).or_insert_with(|| match operation {
            Operation::Add => algebra.add(a, b),
            Operation::Sub => algebra.sub(a, b),
            Operation::Mul => algebra.mul(a, b),
            Operation::Div => algebra.div(a, b),
            Operation::Root => algebra.sqrt(a),
            Operation::Rescale if self.rescaled.is_empty() => algebra.div(a, b),
            Operation::Rescale => algebra.div(algebra.substitute(a, &self.rescaled), b),
            Operation::Derive(symbol) => algebra.derivative(a, Symbol(symbol)),
            Operation::Replace(symbol) => algebra.substitute(a, &[(Symbol(symbol), b)]),
            Operation::Solve(symbol) => algebra.solve(a, Symbol(symbol)).into(),
        })
    }

    pub(super) fn form(&self, expr: Expr) -> Option<Rc<Form>> {
        let forms = &mut *self.forms.borrow_mut();
        forms.iter().find(|own| own.0 == expr).map(|own| own.1.clone()).unwrap_or_else(|| {
            let form = expr.defined().and_then(|expr| self.algebra().form(expr)).map(Rc::new);
            forms.push((expr, form.clone()));
            form
        })
    }
}
