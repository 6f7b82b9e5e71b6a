//! Formulas as they stand on the page.
//!
//! One tree, [`Math`], is written as MathML Core, as LaTeX and as plain text. Its leaves carry
//! their values, so what is printed can be checked; and its terms carry the part of the figure
//! that they belong to.

mod check;
mod lines;
mod names;
mod write;

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::{Form, Function, Symbol};
use vw_language::Unit;

pub(crate) use names::Letter;
pub(crate) use write::Format;

use crate::number;

/// It holds no brackets: they follow from the nesting.
#[derive(Clone)]
pub(crate) enum Math {
    /// Letters that stand for one number, such as δr_A or the distance PB; and that number.
    Name(Vec<Letter>, f64),
    /// Digits, and the number that they round.
    Number(String, f64),
    /// A number with its unit.
    Measured(Box<Math>, String),
    /// A formula that is read as one symbol, such as d²V/dφ²; and its number.
    Symbolic(Box<Math>, f64),
    /// A size, with the arrow that gives its direction.
    Directed(Box<Math>, char),
    Negative(Box<Math>),
    Sum(Vec<Math>),
    Product(Vec<Math>),
    Quotient(Box<[Math; 2]>),
    Power(Box<[Math; 2]>),
    Root(Box<Math>),
    Function(Function, Box<Math>),
    /// Sides, with one of `=`, `<`, `>`, `≤` and `≥` before each but the first.
    Relation(Vec<(char, Math)>),
    /// A term about a part of the figure, such as `load:1`.
    About(String, Role, Box<Math>),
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
    /// A name as a model spells it: `phi`, `P1`, `R_B`.
    pub fn name(name: &str, value: f64) -> Self {
        Self::Name(vec![Letter::named(name)], value)
    }

    pub fn whole(number: usize) -> Self {
        Self::Number(number.to_string(), number as f64)
    }

    /// Rounded as results are.
    pub fn number(value: f64) -> Self {
        let (digits, exponent) = number::scientific(value.abs());
        let mut size = Self::Number(digits, value.abs() / libm::pow(10.0, exponent.into()));
        if exponent != 0 {
            let power = Self::whole(exponent.unsigned_abs() as usize).signed(exponent < 0);
            size = Self::Product(vec![size, Self::whole(10).power(power)]);
        }
        size.signed(value < 0.0)
    }

    /// A value in SI, shown in a unit. It counts as `worth` in a check.
    pub fn quantity(value: f64, unit: &Unit, worth: f64) -> Self {
        let shown = Self::number(value.abs() / unit.factor).worth(worth.abs());
        let bare = unit.symbol.is_empty() || (value == 0.0 && unit.symbol != "°");
        if bare { shown } else { Self::Measured(shown.into(), unit.symbol.clone()) }.signed(value < 0.0)
    }

    pub fn from_form(form: &Form, symbol: &dyn Fn(Symbol) -> Self) -> Self {
        let one = |form: &Form| Self::from_form(form, symbol);
        match form {
            Form::Number(number) => Self::Number(number.text(), number.value()),
            Form::Degrees(number) => {
                Self::Measured(Self::Number(number.text(), number.value().to_radians()).into(), "°".into())
            }
            Form::Symbol(own) => symbol(*own),
            Form::Pi => Self::Name(vec![Letter::upright("π")], core::f64::consts::PI),
            Form::Negative(inner) => Self::Negative(one(inner).into()),
            Form::Sum(terms) => Self::Sum(terms.iter().map(one).collect()),
            Form::Product(factors) => Self::Product(factors.iter().map(one).collect()),
            Form::Quotient(above, below) => one(above).over(one(below)),
            Form::Power(base, exponent) => one(base).power(one(exponent)),
            Form::Root(inner) => Self::Root(one(inner).into()),
            Form::Function(function, inner) => Self::Function(*function, one(inner).into()),
        }
    }

    /// The same on the page, but counting as this number in a check.
    pub fn worth(self, value: f64) -> Self {
        match self {
            Self::Name(letters, _) => Self::Name(letters, value),
            Self::Number(digits, _) => Self::Number(digits, value),
            Self::About(part, role, inner) => Self::About(part, role, inner.worth(value).into()),
            other => Self::Symbolic(other.into(), value),
        }
    }

    /// Calls `visit` on this formula and on every one inside it.
    pub fn walk(&self, visit: &mut dyn FnMut(&Self)) {
        visit(self);
        match self {
            Self::Name(..) | Self::Number(..) => {}
            Self::Measured(inner, _)
            | Self::Symbolic(inner, _)
            | Self::Directed(inner, _)
            | Self::About(_, _, inner) => inner.walk(visit),
            Self::Negative(inner) | Self::Root(inner) | Self::Function(_, inner) => inner.walk(visit),
            Self::Sum(items) | Self::Product(items) => items.iter().for_each(|item| item.walk(visit)),
            Self::Quotient(parts) | Self::Power(parts) => parts.iter().for_each(|part| part.walk(visit)),
            Self::Relation(sides) => sides.iter().for_each(|side| side.1.walk(visit)),
        }
    }

    pub fn mentions(&self, name: &Self) -> bool {
        let mut found = false;
        self.walk(&mut |inner| found |= matches!(inner, Self::Name(..)) && inner.reads_as(name));
        found
    }

    /// Whether it has no name, root or function in it.
    pub fn is_numeral(&self) -> bool {
        let mut numeral = true;
        self.walk(&mut |inner| {
            numeral &= !matches!(inner, Self::Name(..) | Self::Root(_) | Self::Function(..))
        });
        numeral
    }

    pub fn has_sum(&self) -> bool {
        let mut found = false;
        self.walk(&mut |inner| found |= matches!(inner, Self::Sum(_)));
        found
    }

    /// Whether two formulas differ only in their order and spacing.
    pub fn is_like(&self, other: &Self) -> bool {
        let [own, other] =
            [self, other].map(|math| math.write(Format::Text).replace([' ', '+', '(', ')'], ""));
        own.len() == other.len()
            && own.chars().all(|letter| own.matches(letter).count() == other.matches(letter).count())
    }

    /// With an arrow after its last side.
    pub fn directed(self, arrow: char) -> Self {
        let Self::Relation(mut sides) = self else { return self };
        let last = sides.pop().map(|(sign, side)| (sign, Self::Directed(side.into(), arrow)));
        sides.extend(last);
        Self::Relation(sides)
    }

    /// A term about a part, in which each symbol keeps its own colour.
    pub fn within(self, part: &str) -> Self {
        if matches!(self, Self::Sum(_)) { self } else { self.about(part.into(), Role::Plain) }
    }

    /// A number that only rounds to 1 is not.
    fn is_one(&self) -> bool {
        matches!(self, Self::Number(digits, value) if digits == "1" && (value - 1.0).abs() < 1e-9)
    }

    pub fn is_zero(&self) -> bool {
        matches!(self, Self::Number(digits, _) if digits == "0")
    }

    /// Whether it is one name, whatever it is about.
    pub fn is_name(&self) -> bool {
        matches!(self.bare(), Self::Name(..))
    }

    fn bare(&self) -> &Self {
        if let Self::About(_, _, inner) = self { inner.bare() } else { self }
    }

    /// Whether it starts with a minus sign, and what follows that.
    pub fn unsigned(self) -> (bool, Self) {
        if let Self::Negative(inner) = self { (true, *inner) } else { (false, self) }
    }

    pub fn signed(self, negative: bool) -> Self {
        match self.unsigned() {
            (own, size) if own == negative || size.is_zero() => size,
            (_, size) => Self::Negative(size.into()),
        }
    }

    /// Without zeros, and with the terms of inner sums taken out of their brackets.
    pub fn sum(terms: Vec<Self>) -> Self {
        let mut flat = Vec::new();
        for term in terms {
            match term {
                Self::Sum(inner) => flat.extend(inner),
                term if !term.is_zero() => flat.push(term),
                _ => {}
            }
        }
        if flat.len() > 1 { Self::Sum(flat) } else { flat.pop().unwrap_or(Self::whole(0)) }
    }

    pub fn minus(self, other: Self) -> Self {
        Self::sum(vec![self, other.signed(true)])
    }

    /// Without ones, and with one sign in front.
    pub fn product(factors: Vec<Self>) -> Self {
        let (mut flat, mut negative) = (Vec::new(), false);
        for (minus, factor) in factors.into_iter().map(Self::unsigned) {
            negative ^= minus;
            match factor {
                factor if factor.is_zero() => return factor,
                Self::Product(inner) => flat.extend(inner),
                factor if !factor.is_one() => flat.push(factor),
                _ => {}
            }
        }
        if flat.len() > 1 { Self::Product(flat) } else { flat.pop().unwrap_or(Self::whole(1)) }
            .signed(negative)
    }

    pub fn times(self, other: Self) -> Self {
        Self::product(vec![self, other])
    }

    pub fn over(self, below: Self) -> Self {
        let ((up, above), (down, below)) = (self.unsigned(), below.unsigned());
        if below.is_one() { above } else { Self::Quotient([above, below].into()) }.signed(up != down)
    }

    pub fn power(self, exponent: Self) -> Self {
        Self::Power([self, exponent].into())
    }

    pub fn squared(self) -> Self {
        if self.is_zero() { self } else { self.unsigned().1.power(Self::whole(2)) }
    }

    /// Goes on with a further side. A side that reads as the one before it is left out.
    pub fn then(self, sign: char, side: Self) -> Self {
        let mut sides = if let Self::Relation(sides) = self { sides } else { vec![(' ', self)] };
        if sign != '=' || !sides.last().is_some_and(|last| last.1.reads_as(&side)) {
            sides.push((sign, side));
        }
        Self::Relation(sides)
    }

    pub fn equals(self, side: Self) -> Self {
        self.then('=', side)
    }

    /// Whether it is a relation that has been left with one side.
    pub fn says_nothing(&self) -> bool {
        matches!(self, Self::Relation(sides) if sides.len() < 2)
    }

    pub fn reads_as(&self, other: &Self) -> bool {
        self.write(Format::Text) == other.write(Format::Text)
    }

    /// The number of characters in its plain text.
    pub fn length(&self) -> usize {
        self.write(Format::Text).chars().count()
    }

    /// A sign stays outside, where a sum can see it.
    pub fn about(self, part: String, role: Role) -> Self {
        let (negative, size) = self.unsigned();
        if size.is_zero() { size } else { Self::About(part, role, size.into()).signed(negative) }
    }
}

#[cfg(test)]
mod tests;
