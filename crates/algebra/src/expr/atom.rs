//! Atoms: the symbols, and the functions that polynomials treat as symbols.

use alloc::{rc::Rc, vec, vec::Vec};

use super::{Algebra, Base, Expr, Symbol, extend_set};
use crate::polynomial::{AtomId, MAX_ATOMS, Polynomial};

/// Functions nested deeper than this are undefined, which bounds every recursion.
const MAX_NESTING: u32 = 12;

/// What polynomials take as a variable.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Symbol(Symbol),
    Pi,
    /// The cosine of the same angle is always the next atom.
    Sin(Expr),
    Cos(Expr),
    /// Of a prime number, or of one factor with the sign that makes it positive in the figure.
    Root(Expr),
    Asin(Expr),
    Acos(Expr),
    Atan(Expr),
    Exp(Expr),
    Ln(Expr),
    Power(Expr, Expr),
}

impl Kind {
    pub fn arguments(self) -> [Expr; 2] {
        use Kind::*;
        match self {
            Symbol(_) | Pi => [Expr::ONE; 2],
            Sin(x) | Cos(x) | Root(x) | Asin(x) | Acos(x) | Atan(x) | Exp(x) | Ln(x) => [x, Expr::ONE],
            Power(base, exponent) => [base, exponent],
        }
    }
}

pub(crate) struct Atom {
    pub kind: Kind,
    /// In the figure.
    pub value: f64,
    /// The symbols that it depends on.
    pub symbols: Vec<Symbol>,
    /// For a cosine or a root: its square, in earlier atoms. Sums are kept linear in such atoms.
    pub square: Option<Polynomial>,
    /// Whether it is made of numbers and square roots alone.
    pub surd: bool,
    /// How many atoms lie one inside another in it.
    nesting: u32,
}

impl Algebra {
    pub(crate) fn atom(&self, atom: AtomId) -> Rc<Atom> {
        self.atoms.borrow()[usize::from(atom)].clone()
    }

    pub(crate) fn kind(&self, atom: AtomId) -> Kind {
        self.atoms.borrow()[usize::from(atom)].kind
    }

    pub(super) fn find_atom(&self, kind: Kind) -> Option<AtomId> {
        self.atoms.borrow().iter().position(|atom| atom.kind == kind).map(|index| index as AtomId)
    }

    pub(super) fn atom_expr(&self, kind: Kind) -> Expr {
        let atom = self.find_atom(kind).or_else(|| self.new_atom(kind, None));
        atom.map(|atom| self.base(Base::Atom(atom))).into()
    }

    pub(super) fn new_atom(&self, kind: Kind, square: Option<Polynomial>) -> Option<AtomId> {
        let mut symbols = if let Kind::Symbol(symbol) = kind { vec![symbol] } else { Vec::new() };
        let mut nesting = 0;
        for argument in kind.arguments() {
            for inner in self.atoms_in(argument.defined()?).into_iter().map(|inner| self.atom(inner)) {
                extend_set(&mut symbols, &inner.symbols);
                nesting = nesting.max(inner.nesting + 1);
            }
        }
        let surd = matches!(kind, Kind::Root(x) if self.atoms_in(x).iter().all(|&atom| self.atom(atom).surd));
        let value = kind.apply(&|symbol| self.symbols.borrow()[symbol.0].2, &|argument| self.value(argument));
        let mut atoms = self.atoms.borrow_mut();
        // A sine leaves room for its cosine.
        if atoms.len() + usize::from(matches!(kind, Kind::Sin(_))) >= MAX_ATOMS || nesting > MAX_NESTING {
            return None;
        }
        atoms.push(Rc::new(Atom { kind, value, symbols, square, surd, nesting }));
        Some((atoms.len() - 1) as AtomId)
    }
}
