//! Differentiation, substitution and linear forms.

use alloc::vec::Vec;

use super::{Algebra, Base, Expr, Kind, Symbol};
use crate::polynomial::AtomId;

impl Algebra {
    pub fn derivative(&self, expr: Expr, symbol: Symbol) -> Expr {
        let Some(product) = self.work.spend(1).and(self.parts(expr)) else { return Expr::UNDEFINED };
        let mut terms = Vec::new();
        for &(base, exponent) in &product.factors {
            let polynomial = self.polynomial(base);
            let mut chain = Vec::new();
            for atom in polynomial.atoms() {
                if self.atom(atom).symbols.contains(&symbol) {
                    let partial = polynomial.derivative(atom).map(|partial| self.factor(partial));
                    chain.push(self.mul(partial.into(), self.atom_derivative(atom, symbol)));
                }
            }
            if !chain.is_empty() {
                let others = self.div(expr, self.base(base));
                terms.push(self.product(&[self.integer(exponent.into()), others, self.sum(&chain)]));
            }
        }
        self.sum(&terms)
    }

    fn atom_derivative(&self, atom: AtomId, symbol: Symbol) -> Expr {
        let own = self.base(Base::Atom(atom));
        let kind = self.kind(atom);
        let [x, y] = kind.arguments();
        let outer = match kind {
            Kind::Symbol(_) => return Expr::ONE,
            Kind::Pi => return Expr::ZERO,
            Kind::Sin(_) => self.base(Base::Atom(atom + 1)),
            Kind::Cos(_) => self.neg(self.base(Base::Atom(atom - 1))),
            Kind::Root(_) => self.div(self.ratio(1, 2), own),
            Kind::Asin(_) => self.powi(self.other_leg(x), -1),
            Kind::Acos(_) => self.neg(self.powi(self.other_leg(x), -1)),
            Kind::Atan(_) => self.powi(self.add(Expr::ONE, self.powi(x, 2)), -1),
            Kind::Exp(_) => own,
            Kind::Ln(_) => self.powi(x, -1),
            Kind::Power(..) if self.depends_on(y, symbol) => {
                return self.mul(own, self.derivative(self.mul(y, self.ln(x)), symbol));
            }
            Kind::Power(..) => self.div(self.mul(y, own), x),
        };
        self.mul(outer, self.derivative(x, symbol))
    }

    /// Puts expressions for symbols, all at once. Roots take their signs from the figure.
    pub fn substitute(&self, expr: Expr, values: &[(Symbol, Expr)]) -> Expr {
        let changes = |atom: AtomId| values.iter().any(|value| self.atom(atom).symbols.contains(&value.0));
        let mut images: Vec<(AtomId, Expr)> = Vec::new();
        for atom in self.atoms_in(expr).into_iter().filter(|&atom| changes(atom)) {
            if self.work.spend(1).is_none() {
                return Expr::UNDEFINED;
            }
            let kind = self.kind(atom);
            let [x, y] = kind.arguments().map(|argument| self.substitute(argument, values));
            let image = match kind {
                Kind::Symbol(own) => values.iter().find(|value| value.0 == own).map(|value| value.1).into(),
                Kind::Pi => self.pi(),
                Kind::Sin(_) => self.sin(x),
                Kind::Cos(_) => self.cos(x),
                Kind::Root(_) => self.sqrt(x),
                Kind::Asin(_) => self.asin(x),
                Kind::Acos(_) => self.acos(x),
                Kind::Atan(_) => self.atan(x),
                Kind::Exp(_) => self.exp(x),
                Kind::Ln(_) => self.ln(x),
                Kind::Power(..) => self.pow(x, y),
            };
            images.push((atom, image));
        }
        if images.is_empty() {
            return expr;
        }
        self.map_factors(expr, &|base| {
            let polynomial = self.polynomial(base);
            if images.iter().all(|image| polynomial.degree(image.0) == 0) {
                return self.base(base);
            }
            let mut terms = Vec::new();
            for &(monomial, coefficient) in &polynomial.0 {
                let kept = monomial.lowered(&|atom, exponent| if changes(atom) { 0 } else { exponent });
                let powers =
                    images.iter().map(|&(atom, image)| self.powi(image, monomial.degree(atom).into()));
                terms.push(powers.fold(self.term((kept, coefficient)), |term, power| self.mul(term, power)));
            }
            self.sum(&terms)
        })
    }

    /// Writes an expression as `Σ coefficients[i] × symbols[i] + rest`, if it is linear in those symbols.
    pub fn linear(&self, expr: Expr, symbols: &[Symbol]) -> Option<(Vec<Expr>, Expr)> {
        let mut coefficients = Vec::new();
        for &symbol in symbols {
            let coefficient = self.derivative(expr, symbol).defined()?;
            if self.symbols_in(coefficient).iter().any(|inner| symbols.contains(inner)) {
                return None;
            }
            coefficients.push(coefficient);
        }
        let zeros: Vec<_> = symbols.iter().map(|&symbol| (symbol, Expr::ZERO)).collect();
        Some((coefficients, self.substitute(expr, &zeros).defined()?))
    }

    pub(crate) fn map_factors(&self, expr: Expr, image: &dyn Fn(Base) -> Expr) -> Expr {
        let Some(product) = self.parts(expr) else { return expr };
        let powers = product.factors.iter().map(|&(base, exponent)| self.powi(image(base), exponent));
        powers.fold(self.number(product.coefficient), |product, power| self.mul(product, power))
    }
}
