//! Formulas as they stand on the page.
//!
//! One tree, [`Math`], is written as MathML Core, as LaTeX and as plain text. Its leaves carry
//! their values, so what is printed can be checked; and its terms carry the part of the figure
//! that they belong to.

mod check;
mod lines;
mod names;
mod operations;
mod write;

use alloc::rc::Rc;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::{Form, Function, Symbol};
use vw_core::Gather;
use vw_language::Unit;

pub(crate) use names::Letter;
pub(crate) use write::Format;

use crate::number;

/// A formula. It is one shared pointer, as the steps pass and copy it everywhere.
#[derive(Clone)]
pub(crate) struct Math(Rc<Shape>);

/// It holds no brackets: they follow from the nesting.
pub(crate) enum Shape {
    /// Letters that stand for one number, such as δr_A or the distance PB; and that number.
    Name(Vec<Letter>, f64),
    /// Digits, and the number that they round.
    Number(String, f64),
    /// A number with its unit.
    Measured(Math, String),
    /// A formula that is read as one symbol, such as d²V/dφ²; and its number.
    Symbolic(Math, f64),
    /// A size, with the arrow that gives its direction.
    Directed(Math, char),
    Negative(Math),
    Sum(Vec<Math>),
    Product(Vec<Math>),
    Quotient([Math; 2]),
    Power([Math; 2]),
    Root(Math),
    Function(Function, Math),
    /// Sides, with one of `=`, `<`, `>`, `≤` and `≥` before each but the first.
    Relation(Vec<(char, Math)>),
    /// A term about a part of the figure, such as `load:1`.
    About(String, Role, Math),
}

impl From<Shape> for Math {
    fn from(shape: Shape) -> Self {
        Self(Rc::new(shape))
    }
}

/// What a term is, which decides its colour.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Plain,
    Force,
    Reaction,
    Virtual,
}

impl Math {
    pub fn shape(&self) -> &Shape {
        &self.0
    }

    pub fn letters(letters: Vec<Letter>, value: f64) -> Self {
        Shape::Name(letters, value).into()
    }

    pub fn letter(letter: Letter, value: f64) -> Self {
        Self::letters(vec![letter], value)
    }

    /// A letter after an upright operator: δx, dφ.
    pub fn differential(operator: &str, letter: Letter, value: f64) -> Self {
        Self::letters(vec![Letter::upright(operator), letter], value)
    }

    /// A name as a model spells it: `phi`, `P1`, `R_B`.
    pub fn name(name: &str, value: f64) -> Self {
        Self::letter(Letter::named(name), value)
    }

    pub fn pi() -> Self {
        Self::letter(Letter::upright("π"), core::f64::consts::PI)
    }

    pub fn digits(digits: String, value: f64) -> Self {
        Shape::Number(digits, value).into()
    }

    pub fn whole(number: usize) -> Self {
        Self::digits(number.to_string(), number as f64)
    }

    /// Rounded as results are.
    pub fn number(value: f64) -> Self {
        let (digits, exponent) = number::scientific(value.abs());
        let mut size = Self::digits(digits, value.abs() / libm::pow(10.0, exponent.into()));
        if exponent != 0 {
            let power = Self::whole(exponent.unsigned_abs() as usize).signed(exponent < 0);
            size = Shape::Product(vec![size, Self::whole(10).power(power)]).into();
        }
        size.signed(value < 0.0)
    }

    /// A value in SI, shown in a unit. It counts as `worth` in a check.
    pub fn quantity(value: f64, unit: &Unit, worth: f64) -> Self {
        let shown = Self::number(value.abs() / unit.factor).worth(worth.abs());
        let bare = unit.symbol.is_empty() || (value == 0.0 && unit.symbol != "°");
        if bare { shown } else { shown.measured(&unit.symbol) }.signed(value < 0.0)
    }

    pub fn from_form(form: &Form, symbol: &dyn Fn(Symbol) -> Self) -> Self {
        let one = |form: &Form| Self::from_form(form, symbol);
        let all = |forms: &[Form]| forms.iter().map(one).gather();
        match form {
            Form::Number(number) => Self::digits(number.text(), number.value()),
            Form::Degrees(number) => Self::digits(number.text(), number.value().to_radians()).measured("°"),
            Form::Symbol(own) => symbol(*own),
            Form::Pi => Self::pi(),
            Form::Negative(inner) => Shape::Negative(one(inner)).into(),
            Form::Sum(terms) => Shape::Sum(all(terms)).into(),
            Form::Product(factors) => Shape::Product(all(factors)).into(),
            Form::Quotient(above, below) => one(above).over(one(below)),
            Form::Power(base, exponent) => one(base).power(one(exponent)),
            Form::Root(inner) => one(inner).root(),
            Form::Function(function, inner) => Self::call(*function, one(inner)),
        }
    }

    /// Calls `visit` on this formula and on every one inside it.
    pub fn walk(&self, visit: &mut dyn FnMut(&Self)) {
        visit(self);
        match self.shape() {
            Shape::Name(..) | Shape::Number(..) => {}
            Shape::Measured(inner, _)
            | Shape::Symbolic(inner, _)
            | Shape::Directed(inner, _)
            | Shape::About(_, _, inner) => inner.walk(visit),
            Shape::Negative(inner) | Shape::Root(inner) | Shape::Function(_, inner) => inner.walk(visit),
            Shape::Sum(items) | Shape::Product(items) => items.iter().for_each(|item| item.walk(visit)),
            Shape::Quotient(parts) | Shape::Power(parts) => parts.iter().for_each(|part| part.walk(visit)),
            Shape::Relation(sides) => sides.iter().for_each(|side| side.1.walk(visit)),
        }
    }

    fn has(&self, wanted: &dyn Fn(&Self) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |inner| found |= wanted(inner));
        found
    }

    pub fn mentions(&self, name: &Self) -> bool {
        self.has(&|inner| matches!(inner.shape(), Shape::Name(..)) && inner.reads_as(name))
    }

    /// Whether it has no name, root or function in it.
    pub fn is_numeral(&self) -> bool {
        !self.has(&|inner| matches!(inner.shape(), Shape::Name(..) | Shape::Root(_) | Shape::Function(..)))
    }

    pub fn has_sum(&self) -> bool {
        self.has(&|inner| matches!(inner.shape(), Shape::Sum(_)))
    }

    /// Whether two formulas differ only in their order and spacing.
    pub fn is_like(&self, other: &Self) -> bool {
        let (own, other) = (self.write(Format::Text), other.write(Format::Text));
        let count = |text: &str, letter: char| text.chars().filter(|&own| own == letter).count();
        [&own[..], &other].concat().chars().all(|letter| {
            matches!(letter, ' ' | '+' | '(' | ')') || count(&own, letter) == count(&other, letter)
        })
    }

    /// A number that only rounds to 1 is not.
    fn is_one(&self) -> bool {
        matches!(self.shape(), Shape::Number(digits, value) if digits == "1" && (value - 1.0).abs() < 1e-9)
    }

    pub fn is_zero(&self) -> bool {
        matches!(self.shape(), Shape::Number(digits, _) if digits == "0")
    }

    /// Whether it is one name, whatever it is about.
    pub fn is_name(&self) -> bool {
        matches!(self.bare(), Shape::Name(..))
    }

    pub fn is_function(&self) -> bool {
        matches!(self.shape(), Shape::Function(..))
    }

    fn bare(&self) -> &Shape {
        if let Shape::About(_, _, inner) = self.shape() { inner.bare() } else { self.shape() }
    }

    /// Whether it is a relation that has been left with one side.
    pub fn says_nothing(&self) -> bool {
        matches!(self.shape(), Shape::Relation(sides) if sides.len() < 2)
    }

    pub fn reads_as(&self, other: &Self) -> bool {
        self.write(Format::Text) == other.write(Format::Text)
    }

    /// The number of characters in its plain text.
    pub fn length(&self) -> usize {
        self.write(Format::Text).chars().count()
    }
}

#[cfg(test)]
mod tests;
