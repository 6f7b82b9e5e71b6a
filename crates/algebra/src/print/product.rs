//! Lays out a product: its sign, its number, and what goes above and below the line.

use alloc::{boxed::Box, vec, vec::Vec};

use super::{Decimal, Form, Function, Printer, negative};
use crate::expr::{Base, Expr, Kind};
use crate::polynomial::{AtomId, Term};
use crate::rational::{Rational, exact_root};

/// The factors above and below the line.
#[derive(Default)]
struct Fraction([Vec<Form>; 2]);

impl Fraction {
    fn push(&mut self, form: Form, exponent: i32) {
        let power = match exponent.unsigned_abs() {
            0 => return,
            1 => form,
            size => Form::Power(Box::new(form), Box::new(Form::whole(size.into()))),
        };
        self.0[usize::from(exponent < 0)].push(power);
    }
}

impl Printer<'_> {
    /// `inner` is a part of the product that is to be multiplied into one of its sums.
    pub(super) fn product(&mut self, expr: Expr, inner: Option<(Base, Expr)>, depth: u32) -> Option<Form> {
        let algebra = self.algebra;
        let mut fraction = Fraction::default();
        let mut rest = expr;
        let mut sums = Vec::new();
        if let Some((sum, multiplier)) = inner {
            rest = algebra.div(algebra.without(rest, sum), multiplier);
            sums.push((sum, multiplier, 1));
        }
        rest = self.take_roots(rest, &mut fraction, depth)?;
        for &(base, exponent) in &algebra.parts(rest)?.factors {
            if let Base::Sum(_) = base {
                let multiplier = self.decimal_scale(base).map_or(Expr::ONE, |scale| algebra.ratio(1, scale));
                rest = algebra.div(algebra.without(rest, base), algebra.powi(multiplier, exponent));
                sums.push((base, multiplier, exponent));
            }
        }
        let rest = algebra.parts(rest)?;
        let mut minus = rest.coefficient.numerator < 0;
        let mut brackets = Vec::new();
        for (sum, multiplier, exponent) in sums {
            let form = self.sum(sum, multiplier, depth)?;
            // A sum has a positive term, and a difference is positive in the figure.
            let value = algebra.value(algebra.base(sum)) * algebra.value(multiplier);
            let flip = if form.is_difference() { value < 0.0 } else { form.has_minus() };
            minus ^= flip && exponent % 2 != 0;
            brackets.push((if flip { self.negate(form) } else { form }, exponent));
        }
        for (form, exponent) in brackets {
            // -(a - b) is better written b - a.
            let flip = minus && exponent == 1 && form.is_difference();
            minus ^= flip;
            fraction.push(if flip { self.negate(form) } else { form }, exponent);
        }
        let radicand = self.take_atoms(&rest.factors, &mut fraction, depth)?;
        put_number(rest.coefficient, radicand, &mut fraction);
        let [above, below] = fraction.0;
        let mut form = self.arrange_product(above);
        if !below.is_empty() {
            form = Form::Quotient(Box::new(form), Box::new(self.arrange_product(below)));
        }
        Some(if minus { negative(form) } else { form })
    }

    fn negate(&self, form: Form) -> Form {
        match form {
            Form::Negative(inner) => *inner,
            Form::Sum(terms) => self.arrange_sum(terms.into_iter().map(|term| self.negate(term)).collect()),
            _ => negative(form),
        }
    }

    /// The number by which to divide a sum that was written with decimals: 10 l - 3 came from l - 0.3.
    fn decimal_scale(&self, sum: Base) -> Option<i128> {
        let polynomial = self.algebra.polynomial(sum);
        let is_symbol = |atom| matches!(self.algebra.kind(atom), Kind::Symbol(_));
        let degree = |term: &&Term| -> u16 {
            term.0.powers().filter(|power| is_symbol(power.0)).map(|power| power.1).sum()
        };
        let (lowest, highest) =
            (polynomial.0.iter().min_by_key(degree)?, polynomial.0.iter().max_by_key(degree)?);
        let scale = highest.1.abs();
        let decimal = scale % 5 == 0 && Decimal::from_fraction(1, scale as u128).is_some();
        (decimal && degree(&lowest) < degree(&highest) && !self.has_load(sum)).then_some(scale)
    }

    /// Moves the roots that are not surds to the fraction, those of one power under one sign.
    fn take_roots(&mut self, mut rest: Expr, fraction: &mut Fraction, depth: u32) -> Option<Expr> {
        let algebra = self.algebra;
        let mut radicands: Vec<(i32, Expr)> = Vec::new();
        for &(root, _) in algebra.parts(rest)?.factors.iter().rev() {
            let Some(radicand) = self.radicand(root).filter(|_| !algebra.is_surd(root)) else {
                continue;
            };
            let halves = 2 * self.exponent(rest, radicand) + 1;
            let root = algebra.base(root);
            rest = algebra.div(rest, algebra.powi(root, halves));
            match radicands.iter_mut().find(|own| own.0 == halves) {
                Some(own) => own.1 = algebra.mul(own.1, algebra.powi(root, 2)),
                None => radicands.push((halves, algebra.powi(root, 2))),
            }
        }
        // The roots of single symbols share one sign across the line, as in √(g/l).
        let plain = |radicand| algebra.select(radicand, &|base, _| matches!(base, Base::Sum(_))) == Expr::ONE;
        if let [(1, above), (-1, below)] | [(-1, below), (1, above)] = radicands[..]
            && plain(above)
            && plain(below)
        {
            radicands = vec![(1, algebra.div(above, below))];
        }
        for (halves, mut radicand) in radicands {
            if let [(sum, 1)] = algebra.parts(self.pair_conjugates(radicand))?.factors[..]
                && let Some(scale) = self.decimal_scale(sum).and_then(exact_root)
            {
                radicand = algebra.mul(radicand, algebra.ratio(1, scale * scale));
                rest = algebra.mul(rest, algebra.powi(algebra.integer(scale), halves));
            }
            let radicand = Box::new(self.best(radicand, depth + 1)?);
            let size = Box::new(Form::whole(halves.unsigned_abs().into()));
            let form = match halves.abs() {
                1 => Form::Root(radicand),
                _ => Form::Power(radicand, Box::new(Form::Quotient(size, Box::new(Form::whole(2))))),
            };
            fraction.push(form, halves.signum());
        }
        Some(rest)
    }

    /// Moves atoms to the fraction, but for the roots of numbers: it returns the product of those numbers.
    fn take_atoms(&mut self, factors: &[(Base, i32)], fraction: &mut Fraction, depth: u32) -> Option<u128> {
        let algebra = self.algebra;
        let has = |atom: AtomId, exponent: i32| factors.contains(&(Base::Atom(atom), exponent));
        let mut radicand = 1u128;
        for &(base, exponent) in factors {
            let Base::Atom(atom) = base else { return None };
            let kind = algebra.kind(atom);
            let [x, y] = kind.arguments();
            let function = match kind {
                Kind::Symbol(symbol) => Err(Form::Symbol(symbol)),
                Kind::Pi => Err(Form::Pi),
                Kind::Power(..) => {
                    let power = self.best(algebra.mul(y, algebra.integer(exponent.abs().into())), depth)?;
                    fraction.push(
                        Form::Power(Box::new(self.best(x, depth)?), Box::new(power)),
                        exponent.signum(),
                    );
                    continue;
                }
                Kind::Root(_) => {
                    match algebra.as_rational(x) {
                        Some(prime) => radicand = radicand.checked_mul(prime.numerator as u128)?,
                        None => fraction.push(Form::Root(Box::new(self.best(x, depth + 1)?)), exponent),
                    }
                    continue;
                }
                Kind::Sin(_) if has(atom + 1, -exponent) => Ok(Function::Tan),
                Kind::Cos(_) if has(atom - 1, -exponent) => Ok(Function::Cot),
                Kind::Sin(_) => Ok(Function::Sin),
                Kind::Cos(_) => Ok(Function::Cos),
                Kind::Asin(_) => Ok(Function::Asin),
                Kind::Acos(_) => Ok(Function::Acos),
                Kind::Atan(_) => Ok(Function::Atan),
                Kind::Exp(_) => Ok(Function::Exp),
                Kind::Ln(_) => Ok(Function::Ln),
            };
            let form = match function {
                // The factor above the line stands for both.
                Ok(Function::Tan | Function::Cot) if exponent < 0 => continue,
                Ok(function) => {
                    let degrees = algebra.wave(atom).and_then(|_| self.degrees(x));
                    Form::Function(function, Box::new(degrees.or_else(|| self.best(x, depth))?))
                }
                Err(form) => form,
            };
            fraction.push(form, exponent);
        }
        Some(radicand)
    }

    fn degrees(&self, angle: Expr) -> Option<Form> {
        let algebra = self.algebra;
        algebra.as_atom(algebra.select(angle, &|_, _| true)).filter(|&kind| kind == Kind::Pi)?;
        let degrees = algebra.parts(angle)?.coefficient.times(Rational::whole(180))?;
        Decimal::from_fraction(degrees.numerator.try_into().ok()?, degrees.denominator as u128)
            .map(Form::Degrees)
    }
}

/// Puts the size of `number × √radicand` into the fraction.
fn put_number(number: Rational, radicand: u128, fraction: &mut Fraction) {
    let (mut above, mut below) = (number.numerator.unsigned_abs(), number.denominator as u128);
    if radicand > 1 {
        // P/√3 is shorter than √3 P/3.
        let under = below == radicand;
        fraction.push(Form::Root(Box::new(Form::whole(radicand))), if under { -1 } else { 1 });
        below = if under { 1 } else { below };
    }
    // Fractions such as 11/96 and 3/5 stay, and those that were decimals in the model are so again.
    let decimal = |above, below| {
        let wanted = below % 5 == 0 && below > if above == 1 { 99 } else { 9 };
        Decimal::from_fraction(above, below).filter(|_| wanted)
    };
    if let Some(decimal) = decimal(above, below) {
        fraction.push(Form::Number(decimal), 1);
        (above, below) = (1, 1);
    } else if let Some(decimal) =
        decimal(below, above).filter(|_| above > 99 && below > 99 && !fraction.0[0].is_empty())
    {
        fraction.push(Form::Number(decimal), -1);
        (above, below) = (1, 1);
    }
    fraction.push(Form::whole(above), i32::from(above != 1));
    fraction.push(Form::whole(below), -i32::from(below != 1));
}
