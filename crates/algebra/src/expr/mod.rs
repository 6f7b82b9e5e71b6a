//! The store of expressions. Each is a fraction times powers of atoms and of sums of atoms.

mod arithmetic;
mod atom;
mod calculus;
mod cancel;
mod equation;
mod factor;
mod functions;
mod numeric;
mod table;
mod trigonometry;

use alloc::{rc::Rc, string::String, vec, vec::Vec};
use core::cell::RefCell;

use crate::polynomial::{AtomId, Polynomial};
use crate::print::SEARCH_RESERVE;
use crate::rational::Rational;
use crate::work::Work;
use atom::Atom;
pub(crate) use atom::Kind;
use table::Table;

/// The steps that a new [`Algebra`] may take: some tens of milliseconds.
pub const DEFAULT_WORK: usize = 1_000_000;

/// An expression in one [`Algebra`]. Equal handles are equal expressions. For the converse, which fails
/// where one expression has two factorizations, use [`Algebra::equal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Expr(pub(crate) u32);

impl Expr {
    pub const ZERO: Expr = Expr(0);
    pub const ONE: Expr = Expr(1);
    /// The result of dividing by zero, of an overflow or of passing the work limit, and of any operation
    /// on such a result.
    pub const UNDEFINED: Expr = Expr(u32::MAX);

    pub fn is_zero(self) -> bool {
        self == Expr::ZERO
    }

    pub fn defined(self) -> Option<Expr> {
        (self != Expr::UNDEFINED).then_some(self)
    }
}

impl From<Option<Expr>> for Expr {
    fn from(expr: Option<Expr>) -> Self {
        expr.unwrap_or(Expr::UNDEFINED)
    }
}

/// A symbol, numbered from 0 in the order of declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol(pub usize);

/// What a symbol stands for, which decides where it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A force, a couple, a stiffness or a mass: first in a product, and sums are grouped by it.
    Load,
    /// The acceleration of gravity, which follows the masses.
    Gravity,
    /// A length, an angle or any other parameter.
    Parameter,
    /// A virtual displacement: last in a product.
    Variation,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Base {
    Atom(AtomId),
    Sum(u32),
}

/// Factors are in order, and no exponent is zero. A root's exponent is 1.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Product {
    pub coefficient: Rational,
    pub factors: Vec<(Base, i32)>,
}

/// Makes and holds expressions. Every method takes `&self`, so calls nest.
pub struct Algebra {
    symbols: RefCell<Vec<(String, Role, f64)>>,
    atoms: RefCell<Vec<Rc<Atom>>>,
    /// Primitive polynomials of two terms or more.
    sums: Table<Polynomial>,
    /// For each sum, its factorization if one has been sought.
    factored: RefCell<Vec<Option<Expr>>>,
    products: Table<Product>,
    pub(crate) work: Work,
    pub(crate) search_reserve: Work,
}

impl Default for Algebra {
    fn default() -> Self {
        Algebra::new()
    }
}

impl Algebra {
    pub fn new() -> Self {
        let algebra = Algebra {
            symbols: RefCell::default(),
            atoms: RefCell::default(),
            sums: Table::new(),
            factored: RefCell::default(),
            products: Table::new(),
            work: Work::new(DEFAULT_WORK),
            search_reserve: Work::new(SEARCH_RESERVE),
        };
        for constant in [0, 1] {
            algebra.products.insert(Product { coefficient: Rational::whole(constant), factors: Vec::new() });
        }
        algebra
    }

    /// Sets the number of steps that may be taken from now on.
    pub fn allow(&self, steps: usize) {
        self.work.replace(steps);
    }

    /// The steps that are left. At 0, every new result is [`Expr::UNDEFINED`].
    pub fn work_left(&self) -> usize {
        self.work.left()
    }

    /// Declares a symbol, with its value in the figure. Formulas list symbols in the order of declaration.
    pub fn declare(&self, name: &str, role: Role, value: f64) -> Symbol {
        let symbol = Symbol(self.symbols.borrow().len());
        self.symbols.borrow_mut().push((name.into(), role, value));
        self.symbol(symbol);
        symbol
    }

    pub fn symbol(&self, symbol: Symbol) -> Expr {
        self.atom_expr(Kind::Symbol(symbol))
    }

    pub fn name(&self, symbol: Symbol) -> String {
        self.symbols.borrow()[symbol.0].0.clone()
    }

    pub fn role(&self, symbol: Symbol) -> Role {
        self.symbols.borrow()[symbol.0].1
    }

    pub fn pi(&self) -> Expr {
        self.atom_expr(Kind::Pi)
    }

    pub fn integer(&self, value: i128) -> Expr {
        self.ratio(value, 1)
    }

    pub fn ratio(&self, numerator: i128, denominator: i128) -> Expr {
        Rational::new(numerator, denominator).map(|ratio| self.number(ratio)).into()
    }

    /// `digits × 10^exponent`.
    pub fn decimal(&self, digits: i128, exponent: i32) -> Expr {
        self.mul(self.integer(digits), self.powi(self.integer(10), exponent))
    }

    /// The expression's value, if it is a fraction.
    pub fn as_rational(&self, expr: Expr) -> Option<Rational> {
        self.parts(expr).filter(|product| product.factors.is_empty()).map(|product| product.coefficient)
    }

    /// The symbols that occur in an expression.
    pub fn symbols_in(&self, expr: Expr) -> Vec<Symbol> {
        let mut symbols = Vec::new();
        for atom in self.atoms_in(expr) {
            extend_set(&mut symbols, &self.atom(atom).symbols);
        }
        symbols
    }

    pub fn depends_on(&self, expr: Expr, symbol: Symbol) -> bool {
        self.symbols_in(expr).contains(&symbol)
    }

    pub(crate) fn number(&self, coefficient: Rational) -> Expr {
        self.store(Product { coefficient, factors: Vec::new() })
    }

    pub(crate) fn parts(&self, expr: Expr) -> Option<Rc<Product>> {
        expr.defined().map(|expr| self.products.get(expr.0))
    }

    pub(crate) fn store(&self, product: Product) -> Expr {
        self.work.spend(product.factors.len() + 4).map(|()| Expr(self.products.insert(product))).into()
    }

    pub(crate) fn base(&self, base: Base) -> Expr {
        self.store(Product { coefficient: Rational::ONE, factors: vec![(base, 1)] })
    }

    pub(crate) fn polynomial(&self, base: Base) -> Rc<Polynomial> {
        match base {
            Base::Atom(atom) => Rc::new(Polynomial::power(atom, 1).unwrap_or_default()),
            Base::Sum(sum) => self.sums.get(sum),
        }
    }

    /// A primitive polynomial as a single factor, whether or not it could be split.
    pub(crate) fn whole_sum(&self, sum: Polynomial) -> Base {
        let index = self.sums.insert(sum);
        self.factored.borrow_mut().resize(self.sums.len() as usize, None);
        Base::Sum(index)
    }

    /// The atoms of an expression's factors, without those inside them.
    pub(crate) fn atoms_in(&self, expr: Expr) -> Vec<AtomId> {
        let mut atoms = Vec::new();
        for &(base, _) in self.parts(expr).iter().flat_map(|product| &product.factors) {
            extend_set(&mut atoms, &self.polynomial(base).atoms());
        }
        atoms
    }

    pub(crate) fn is_surd(&self, base: Base) -> bool {
        self.polynomial(base).0.iter().all(|term| term.0.powers().all(|(atom, _)| self.atom(atom).surd))
    }
}

pub(crate) fn extend_set<T: Copy + PartialEq>(set: &mut Vec<T>, items: &[T]) {
    for item in items {
        if !set.contains(item) {
            set.push(*item);
        }
    }
}
