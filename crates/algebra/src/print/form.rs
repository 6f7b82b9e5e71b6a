//! A formula as it is printed.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::f64::consts::PI;

use crate::expr::Symbol;

/// A tree that mirrors the page. It holds no brackets: they follow from the nesting.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// Never negative.
    Number(Decimal),
    /// A constant angle, such as 35°.
    Degrees(Decimal),
    Symbol(Symbol),
    Pi,
    /// A minus sign. It stands only before a whole formula, a function's argument or a term of a sum.
    Negative(Box<Form>),
    /// Two terms or more. A [`Form::Negative`] term is subtracted.
    Sum(Vec<Form>),
    /// Two factors or more. Only the first can be a number, and none is a product or a quotient.
    Product(Vec<Form>),
    Quotient(Box<Form>, Box<Form>),
    /// A base and its exponent.
    Power(Box<Form>, Box<Form>),
    /// A square root.
    Root(Box<Form>),
    Function(Function, Box<Form>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Sin,
    Cos,
    Tan,
    Cot,
    Asin,
    Acos,
    Atan,
    Exp,
    Ln,
}

impl Function {
    /// As the model language spells it.
    pub fn name(self) -> &'static str {
        ["sin", "cos", "tan", "cot", "asin", "acos", "atan", "exp", "ln"][self as usize]
    }

    /// Its value at `x`.
    pub fn apply(self, x: f64) -> f64 {
        match self {
            Function::Sin => libm::sin(x),
            Function::Cos => libm::cos(x),
            Function::Tan => libm::tan(x),
            Function::Cot => 1.0 / libm::tan(x),
            Function::Asin => libm::asin(x),
            Function::Acos => libm::acos(x),
            Function::Atan => libm::atan(x),
            Function::Exp => libm::exp(x),
            Function::Ln => libm::log(x),
        }
    }
}

/// `digits / 10^places`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal {
    pub digits: u128,
    pub places: u32,
}

impl Decimal {
    pub fn value(self) -> f64 {
        self.digits as f64 / libm::pow(10.0, self.places.into())
    }

    /// Such as `96` or `0.45`.
    pub fn text(self) -> String {
        let mut text = String::new();
        let (mut rest, mut written) = (self.digits, 0);
        while rest > 0 || written <= self.places {
            if written == self.places && written > 0 {
                text.insert(0, '.');
            }
            text.insert(0, char::from(b'0' + (rest % 10) as u8));
            (rest, written) = (rest / 10, written + 1);
        }
        text
    }

    /// The fraction as a decimal, if it ends.
    pub(super) fn from_fraction(numerator: u128, denominator: u128) -> Option<Self> {
        let places = (0..30).find(|&places| 10u128.pow(places).is_multiple_of(denominator))?;
        Some(Decimal { digits: numerator.checked_mul(10u128.pow(places) / denominator)?, places })
    }
}

impl Form {
    pub(super) fn whole(digits: u128) -> Form {
        Form::Number(Decimal { digits, places: 0 })
    }

    /// Whether it is a sum with a term that is subtracted.
    pub(super) fn has_minus(&self) -> bool {
        matches!(self, Form::Sum(terms) if terms.iter().any(|term| matches!(term, Form::Negative(_))))
    }

    /// Whether it is a sum with terms of both signs. If a sum has a positive term, that is its first.
    pub(super) fn is_difference(&self) -> bool {
        self.has_minus() && matches!(self, Form::Sum(terms) if !matches!(terms[0], Form::Negative(_)))
    }

    pub fn evaluate(&self, symbol: &dyn Fn(Symbol) -> f64) -> f64 {
        let value = |form: &Form| form.evaluate(symbol);
        match self {
            Form::Number(number) => number.value(),
            Form::Degrees(number) => number.value() * PI / 180.0,
            Form::Symbol(own) => symbol(*own),
            Form::Pi => PI,
            Form::Negative(inner) => -value(inner),
            Form::Sum(terms) => terms.iter().map(value).sum(),
            Form::Product(factors) => factors.iter().map(value).product(),
            Form::Quotient(above, below) => value(above) / value(below),
            Form::Power(base, exponent) => libm::pow(value(base), value(exponent)),
            Form::Root(inner) => libm::sqrt(value(inner)),
            Form::Function(function, inner) => function.apply(value(inner)),
        }
    }

    /// Calls `visit` on this form and on every form inside it, in reading order.
    pub fn walk(&self, visit: &mut dyn FnMut(&Form)) {
        visit(self);
        match self {
            Form::Number(_) | Form::Degrees(_) | Form::Symbol(_) | Form::Pi => {}
            Form::Negative(inner) | Form::Root(inner) | Form::Function(_, inner) => inner.walk(visit),
            Form::Sum(items) | Form::Product(items) => items.iter().for_each(|item| item.walk(visit)),
            Form::Quotient(first, second) | Form::Power(first, second) => {
                first.walk(visit);
                second.walk(visit);
            }
        }
    }

    /// The effort of reading it, in tenths of a symbol.
    pub fn length(&self) -> u32 {
        let is_sum = |form: &Form| u32::from(matches!(form, Form::Sum(_)));
        // A fraction is harder to read inside a bracket or another fraction.
        let fractions = |form: &Form| {
            let mut count = 0;
            form.walk(&mut |inner| {
                count += u32::from(
                    matches!(inner, Form::Quotient(_, below) if !matches!(**below, Form::Number(_))),
                )
            });
            count
        };
        let mut length = 0;
        self.walk(&mut |form| {
            length += match form {
                Form::Number(number) | Form::Degrees(number) => {
                    6 + 2 * (number.digits.max(1).ilog10() + number.places.min(1))
                }
                Form::Symbol(_) | Form::Pi => 10,
                Form::Negative(_) => 0,
                Form::Power(..) => 1,
                Form::Sum(terms) => terms.len() as u32 + u32::from(form.is_difference()),
                Form::Product(factors) => {
                    factors.iter().map(|own| is_sum(own) * (4 + 5 * fractions(own))).sum()
                }
                Form::Quotient(above, below) => {
                    let mut nested = 0;
                    [above, below].iter().for_each(|part| {
                        part.walk(&mut |inner| nested += u32::from(matches!(inner, Form::Quotient(..))))
                    });
                    3 + 3 * is_sum(above) + 6 * nested + 12 * (fractions(above) + fractions(below))
                }
                Form::Root(_) => 9,
                Form::Function(..) => 8,
            }
        });
        length
    }
}
