//! The sheet on which a solution is worked out.
//!
//! Each [`Value`] has its number at once, and its formula only when that is asked for. So one
//! derivation serves in symbols and, where the algebra gives up, in numbers. Lengths and forces
//! are in the model's units, as on a blackboard, and not in SI.

mod linear;
mod memory;
mod show;
mod value;

use alloc::vec::Vec;
use core::cell::{Cell, RefCell};

use vw_algebra::{Expr, Role, Symbol};
use vw_core::Gather;
use vw_core::equations::Covector;
use vw_core::expr::{Input, Node, Slot, Triple};
use vw_core::system::{Question, Release, SectionForce, System};
use vw_core::{Mechanism, State};
use vw_language::{Dimension, Model};

pub use linear::{CONSTANT, Row, solve};
pub use memory::{Memory, factor, quantities, working_units};
pub use value::{Value, Vector};

use crate::notation::Math;

/// A sum this much smaller than its terms is rounding error.
const CANCELLED: f64 = 1e-9;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operation {
    Add,
    Sub,
    Mul,
    Div,
    Root,
    /// From SI to the sheet's units.
    Rescale,
    /// These three are by, of and for the symbol with this number.
    Derive(usize),
    Replace(usize),
    Solve(usize),
}

#[derive(Clone, Copy)]
enum Source {
    Exact(Expr),
    Node(Node, Dimension),
    Result(Operation, usize, usize),
}

#[derive(Clone, Copy)]
struct Entry {
    number: f64,
    source: Source,
    exact: Option<Expr>,
}

pub struct Sheet<'s> {
    pub model: &'s Model,
    pub system: &'s System,
    pub mechanism: &'s Mechanism,
    pub state: &'s State<'s>,
    pub memory: &'s Memory,
    /// The units of length and force, in SI.
    factors: [f64; 2],
    cells: RefCell<Vec<Entry>>,
    /// How each symbol is written, with its present value.
    names: RefCell<Vec<(Symbol, Math)>>,
    /// Whether a number has been shown for want of a formula.
    pub numeric: Cell<bool>,
    /// Whether a formula has given the wrong number, as one from another pose may.
    pub stale: Cell<bool>,
}

impl<'s> Sheet<'s> {
    pub fn new(model: &'s Model, state: &'s State<'s>, unknowns: &[f64], memory: &'s Memory) -> Self {
        let whole = |number, expr| Entry { number, source: Source::Exact(expr), exact: Some(expr) };
        let sheet = Self {
            model,
            system: &model.system,
            mechanism: state.mechanism,
            state,
            memory,
            factors: [0, 1].map(|index| memory.units[index].factor),
            cells: RefCell::new([whole(0.0, Expr::ZERO), whole(1.0, Expr::ONE)].into()),
            names: RefCell::default(),
            numeric: Cell::new(false),
            stale: Cell::new(false),
        };
        sheet.name_symbols(&[state.mechanism.givens(), &state.mechanism.pose().coords, unknowns].concat());
        sheet
    }

    /// The size in SI of the sheet's unit for a dimension.
    pub fn factor(&self, dimension: Dimension) -> f64 {
        factor(self.factors, dimension)
    }

    fn push(&'s self, number: f64, source: Source) -> Value<'s> {
        let cell = self.cells.borrow().len();
        self.cells.borrow_mut().push(Entry { number, source, exact: None });
        Value { sheet: self, cell }
    }

    /// Zero itself, if a value vanishes and has no formula that says otherwise.
    fn settled(&'s self, value: Value<'s>) -> Value<'s> {
        let is_zero = value.vanishes() && self.exact(value).defined().is_none_or(Expr::is_zero);
        if is_zero { self.whole(0) } else { value }
    }

    pub fn whole(&'s self, number: i32) -> Value<'s> {
        match number {
            0 | 1 => Value { sheet: self, cell: number as usize },
            _ => self.push(number.into(), Source::Exact(self.memory.algebra().integer(number.into()))),
        }
    }

    /// A number that has no formula.
    pub fn bare(&'s self, number: f64) -> Value<'s> {
        self.settled(self.push(number, Source::Exact(Expr::UNDEFINED)))
    }

    pub fn axis(&'s self, axis: usize) -> Vector<'s> {
        Vector([0, 1, 2].map(|own| self.whole((own == axis).into())))
    }

    pub fn node(&'s self, node: Node, dimension: Dimension) -> Value<'s> {
        match node {
            Node::ZERO => self.whole(0),
            _ => self.lowered(node, dimension, 0.0),
        }
    }

    fn lowered(&'s self, node: Node, dimension: Dimension, noise: f64) -> Value<'s> {
        let number = Some(self.state.value(node)).filter(|number| number.abs() > noise).unwrap_or(0.0);
        self.settled(self.push(number / self.factor(dimension), Source::Node(node, dimension)))
    }

    pub fn direction(&'s self, nodes: Triple) -> Vector<'s> {
        Vector(nodes.map(|node| self.lowered(node, Dimension::NONE, CANCELLED)))
    }

    pub fn position(&'s self, nodes: Triple) -> Vector<'s> {
        Vector(nodes.map(|node| self.lowered(node, Dimension::LENGTH, CANCELLED * self.mechanism.size())))
    }

    pub fn place(&'s self, point: usize) -> Vector<'s> {
        self.position(self.mechanism.graph().place(point, self.system.axes()).nodes())
    }

    /// What a column, or the gap of a question, measures.
    pub fn column_dimension(&self, column: usize) -> Dimension {
        let columns = &self.mechanism.layout().columns;
        let turns = match columns.get(column) {
            Some(slot) => matches!(slot, Slot::Turn(_)),
            None => matches!(
                self.system.questions[column - columns.len()],
                Question::Release(Release::ReactionCouple { .. } | Release::Section(_, SectionForce::Moment))
            ),
        };
        if turns { Dimension::NONE } else { Dimension::LENGTH }
    }

    /// A covector whose values have this dimension.
    pub fn covector(&'s self, covector: &Covector, dimension: Dimension) -> Row<'s> {
        let size = |&(column, node): &(usize, Node)| {
            let reach =
                if self.column_dimension(column) == Dimension::NONE { 1.0 } else { self.mechanism.size() };
            (reach, (self.state.value(node) * reach).abs())
        };
        let largest = covector.iter().map(|entry| size(entry).1).fold(0.0, f64::max);
        let entry = |entry: &(usize, Node)| {
            let own = dimension.times(self.column_dimension(entry.0), -1);
            (entry.0, self.lowered(entry.1, own, CANCELLED * largest / size(entry).0))
        };
        covector.iter().map(entry).filter(|entry| !entry.1.is_zero()).gather()
    }

    /// A further symbol, written as `name`.
    pub fn declare(&'s self, name: Math, key: &str, role: Role) -> Value<'s> {
        let symbol = self.memory.declare(key, role, name.value());
        self.names.borrow_mut().push((symbol, name));
        self.symbol(symbol)
    }

    pub fn symbol(&'s self, symbol: Symbol) -> Value<'s> {
        self.push(self.name(symbol).value(), Source::Exact(self.memory.algebra().symbol(symbol)))
    }

    /// The symbol of the given, coordinate or unknown.
    pub fn symbol_of(&self, input: Input) -> Symbol {
        let exact = &self.memory.exact;
        self.memory.symbols[match input {
            Input::Given(given) => exact.given(given).0,
            Input::Coord(coord) => exact.coord(coord).0,
            Input::Unknown(unknown) => exact.unknown(unknown).0,
            _ => 0,
        }]
    }

    fn combine(&'s self, operation: Operation, a: Value<'s>, b: Value<'s>) -> Value<'s> {
        use Operation::{Add, Div, Mul, Root, Sub};
        let (x, y) = (a.number(), b.number());
        let number = match (operation, a.cell, b.cell) {
            (Add | Sub, _, 0) | (Mul | Div, _, 1) | (Mul | Div | Root, 0, _) => return a,
            (Add, 0, _) | (Mul, 1, _) | (Mul, _, 0) => return b,
            (Add, ..) => x + y,
            (Sub, ..) => x - y,
            (Mul, ..) => x * y,
            (Div, ..) => x / y,
            _ => libm::sqrt(x),
        };
        let source = Source::Result(operation, a.cell, b.cell);
        if matches!(operation, Add | Sub) && number.abs() <= CANCELLED * x.abs() {
            return self.settled(self.push(0.0, source));
        }
        self.push(number, source)
    }

    fn exact(&self, value: Value) -> Expr {
        self.exact_of(value.cell)
    }

    fn exact_of(&self, cell: usize) -> Expr {
        let Entry { source, exact, .. } = self.cells.borrow()[cell];
        let memory = self.memory;
        let exact = exact.unwrap_or_else(|| match source {
            Source::Exact(expr) => expr,
            Source::Node(node, dimension) => {
                memory.apply(Operation::Rescale, memory.exact.lower(node), memory.unit(dimension).1)
            }
            Source::Result(operation, a, b) => memory.apply(operation, self.exact_of(a), self.exact_of(b)),
        });
        self.cells.borrow_mut()[cell].exact = Some(exact);
        exact
    }

    pub fn depends_on(&self, value: Value, symbol: Symbol) -> bool {
        self.memory.algebra().depends_on(self.exact(value), symbol)
    }

    /// A derivative, whose number the numeric engine has given.
    pub fn derivative(&'s self, value: Value<'s>, by: Symbol, number: f64) -> Value<'s> {
        self.settled(self.push(number, Source::Result(Operation::Derive(by.0), value.cell, value.cell)))
    }

    /// A value known by its formula alone. Its number is not finite if it has none.
    fn evaluated(&'s self, operation: Operation, a: Value<'s>, b: Value<'s>) -> Value<'s> {
        self.expression(self.memory.apply(operation, self.exact(a), self.exact(b)))
    }

    pub fn expression(&'s self, expr: Expr) -> Value<'s> {
        let number = self.memory.algebra().evaluate(expr, &|symbol| self.name(symbol).value());
        self.settled(self.push(number, Source::Exact(expr)))
    }

    pub fn differentiate(&'s self, value: Value<'s>, by: Symbol) -> Value<'s> {
        self.evaluated(Operation::Derive(by.0), value, value)
    }

    /// Puts another value in the place of a symbol.
    pub fn replace(&'s self, value: Value<'s>, symbol: Symbol, by: Value<'s>) -> Value<'s> {
        self.evaluated(Operation::Replace(symbol.0), value, by)
    }

    /// The root of `value` = 0 that a symbol was declared at.
    pub fn root(&'s self, value: Value<'s>, symbol: Symbol) -> Value<'s> {
        self.evaluated(Operation::Solve(symbol.0), value, value)
    }

    /// The symbol that a value is, if it is one.
    pub fn as_symbol(&self, value: Value) -> Option<Symbol> {
        let (algebra, expr) = (self.memory.algebra(), self.exact(value));
        algebra.symbols_in(expr).pop().filter(|&symbol| algebra.symbol(symbol) == expr)
    }

    /// What a unit of an unknown load adds to a value read from a node.
    pub fn share(&'s self, value: Value<'s>, unknown: usize) -> Value<'s> {
        let Source::Node(node, dimension) = self.cells.borrow()[value.cell].source else {
            return self.whole(0);
        };
        let graph = self.mechanism.graph();
        if !graph.inputs(&[node], vw_core::expr::Kinds::UNKNOWN).contains(&Input::Unknown(unknown)) {
            return self.whole(0);
        }
        let slope = self.state.slopes(Input::Unknown(unknown))[node.index()];
        let scale = self.factor(self.model.unknowns[unknown].dimension) / self.factor(dimension);
        self.derivative(value, self.symbol_of(Input::Unknown(unknown)), slope * scale)
    }
}
