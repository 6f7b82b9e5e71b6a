//! Sparse polynomials with integer coefficients. They know nothing of what their atoms mean.
//!
//! An operation gives `None` if a coefficient overflows, the result is too long or the work runs out.

mod monomial;

use alloc::{vec, vec::Vec};

pub(crate) use monomial::{AtomId, MAX_ATOMS, Monomial};

use crate::rational::{exact_root, gcd, times};
use crate::work::Work;

/// Nobody reads a formula that is nearly this long.
const MAX_TERMS: usize = 600;

pub(crate) type Term = (Monomial, i128);

/// Terms that are not zero, the greatest monomial first.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Polynomial(pub Vec<Term>);

impl Polynomial {
    pub fn constant(value: i128) -> Self {
        Polynomial(vec![(Monomial::ONE, value)])
    }

    pub fn power(atom: AtomId, exponent: u16) -> Option<Self> {
        Some(Polynomial(vec![(Monomial::power(atom, exponent)?, 1)]))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn degree(&self, atom: AtomId) -> u16 {
        self.0.iter().map(|term| term.0.degree(atom)).max().unwrap_or(0)
    }

    /// The atoms that occur, earliest first.
    pub fn atoms(&self) -> Vec<AtomId> {
        let mut atoms = Vec::new();
        for (monomial, _) in &self.0 {
            for (atom, _) in monomial.powers() {
                if let Err(place) = atoms.binary_search(&atom) {
                    atoms.insert(place, atom);
                }
            }
        }
        atoms
    }

    /// `self + other × scale`, on which all the arithmetic rests.
    pub fn plus(&self, other: &Self, scale: Term, work: &Work) -> Option<Self> {
        work.spend(self.len() + other.len() + 2)?;
        let mut sum = Vec::with_capacity(self.len() + other.len());
        let mut own = self.0.iter().peekable();
        for (monomial, coefficient) in &other.0 {
            let (monomial, mut coefficient) = (monomial.times(&scale.0)?, times(*coefficient, scale.1)?);
            while let Some(term) = own.next_if(|term| term.0 > monomial) {
                sum.push(*term);
            }
            if let Some(term) = own.next_if(|term| term.0 == monomial) {
                coefficient = coefficient.checked_add(term.1).filter(|&sum| sum != i128::MIN)?;
            }
            if coefficient != 0 {
                sum.push((monomial, coefficient));
            }
        }
        sum.extend(own);
        (sum.len() <= MAX_TERMS).then_some(Polynomial(sum))
    }

    /// `self + a × b`.
    pub fn plus_product(self, a: &Self, b: &Self, work: &Work) -> Option<Self> {
        let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
        short.0.iter().try_fold(self, |sum, &term| sum.plus(long, term, work))
    }

    pub fn times(&self, other: &Self, work: &Work) -> Option<Self> {
        Polynomial::default().plus_product(self, other, work)
    }

    /// The quotient, if it is a polynomial with integer coefficients.
    pub fn over(&self, divisor: &Self, work: &Work) -> Option<Self> {
        // The last terms must divide too, which rejects most divisors at once.
        if let Some(&last) = self.0.last() {
            term_over(last, *divisor.0.last()?)?;
        }
        let mut quotient = Vec::new();
        let mut rest = self.clone();
        while let Some(&lead) = rest.0.first() {
            let (monomial, coefficient) = term_over(lead, *divisor.0.first()?)?;
            rest = rest.plus(divisor, (monomial, -coefficient), work)?;
            quotient.push((monomial, coefficient));
        }
        Some(Polynomial(quotient))
    }

    /// The square root of a perfect square, found term by term as in long division.
    pub fn root(&self, work: &Work) -> Option<Self> {
        let (monomial, coefficient) = *self.0.first()?;
        exact_root(self.0.last()?.1)?;
        let mut next = (monomial.lowered(&|_, exponent| exponent / 2), exact_root(coefficient)?);
        let twice_first = (next.0, 2 * next.1);
        let (mut root, mut rest) = (Polynomial::default(), self.clone());
        while root.len() < self.len() && root.0.last().is_none_or(|last| last.0 > next.0) {
            rest = rest.plus(&root, (next.0, -next.1), work)?;
            root.0.push(next);
            rest = rest.plus(&root, (next.0, -next.1), work)?;
            let Some(&lead) = rest.0.first() else { return Some(root) };
            next = term_over(lead, twice_first)?;
        }
        None
    }

    /// The greatest term that divides every term, and the quotient, whose first term is positive.
    pub fn primitive(mut self) -> (Term, Self) {
        let Some(&(mut monomial, lead)) = self.0.first() else { return ((Monomial::ONE, 0), self) };
        let mut content = lead;
        for term in &self.0 {
            monomial = monomial.lowered(&|atom, exponent| exponent.min(term.0.degree(atom)));
            content = gcd(term.1, content);
        }
        content *= lead.signum();
        if content != 1 || !monomial.is_one() {
            for term in &mut self.0 {
                *term =
                    (term.0.lowered(&|atom, exponent| exponent - monomial.degree(atom)), term.1 / content);
            }
        }
        ((monomial, content), self)
    }

    /// The coefficient of each power of an atom, from the zeroth up.
    pub fn coefficients(&self, atom: AtomId) -> Vec<Self> {
        let mut coefficients = vec![Polynomial::default(); usize::from(self.degree(atom)) + 1];
        for (monomial, coefficient) in &self.0 {
            coefficients[usize::from(monomial.degree(atom))].0.push((monomial.without(atom), *coefficient));
        }
        coefficients
    }

    /// Puts `value` for `atom` to the power `degree`, as often as it goes.
    pub fn replace(&self, atom: AtomId, degree: u16, value: &Self, work: &Work) -> Option<Self> {
        let mut result = Polynomial::default();
        for chunk in self.coefficients(atom).chunks(degree.into()).rev() {
            result = result.times(value, work)?;
            for (exponent, coefficient) in (0..).zip(chunk) {
                result = result.plus(coefficient, (Monomial::power(atom, exponent)?, 1), work)?;
            }
        }
        Some(result)
    }

    /// Puts `-atom` for `atom`.
    pub fn conjugate(&self, atom: AtomId) -> Self {
        let flip = |&(monomial, c): &Term| (monomial, if monomial.degree(atom) % 2 == 1 { -c } else { c });
        Polynomial(self.0.iter().map(flip).collect())
    }

    pub fn derivative(&self, atom: AtomId) -> Option<Self> {
        let mut terms = Vec::new();
        for (monomial, coefficient) in &self.0 {
            if let Some(lower) = monomial.over(&Monomial::power(atom, 1)?) {
                terms.push((lower, times(*coefficient, monomial.degree(atom).into())?));
            }
        }
        Some(Polynomial(terms))
    }
}

fn term_over(term: Term, divisor: Term) -> Option<Term> {
    let monomial = term.0.over(&divisor.0)?;
    (term.1 % divisor.1 == 0).then(|| (monomial, term.1 / divisor.1))
}
