//! From values to notation: a formula if there is one and it gives the number, else the number.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use vw_algebra::{Form, Symbol};
use vw_core::Gather;
use vw_core::Part;
use vw_core::expr::{Input, Kinds};
use vw_language::{Dimension, Unit, canonical};

use super::{Sheet, Value, quantities};
use crate::notation::{Letter, Math, Role, Shape};
use crate::views::part_name;

/// In the units of [`Form::length`]: the longest formula worth reading, and the longest exact number.
const LONGEST: u32 = 900;
const LONGEST_NUMBER: u32 = 50;

impl<'s> Sheet<'s> {
    pub(super) fn name_symbols(&self, values: &[f64]) {
        let (givens, coords) = (self.model.givens.len(), self.model.coords.len());
        let efforts = &self.mechanism.equations().efforts;
        let sizes: Vec<_> = efforts
            .iter()
            .map(|effort| self.mechanism.graph().inputs(&[effort.magnitude], Kinds::GIVEN | Kinds::UNKNOWN))
            .gather();
        for (index, (quantity, value)) in quantities(self.model).zip(values).enumerate() {
            let symbol = self.memory.symbols[index];
            let mut name = Math::name(&quantity.name, value / self.factor(quantity.dimension));
            let input = index.checked_sub(givens + coords).map_or(Input::Given(index), Input::Unknown);
            let mut loads =
                efforts.iter().zip(&sizes).filter(|own| own.1.contains(&input)).map(|own| own.0.load);
            if (givens..givens + coords).contains(&index) {
                name = name.about(crate::steps::part("coord:", index - givens), Role::Plain);
            } else if let Some(load) =
                loads.next().filter(|_| self.memory.algebra().role(symbol) != vw_algebra::Role::Parameter)
            {
                let part = if loads.all(|other| other == load) {
                    part_name(Part::Load(load))
                } else {
                    String::new()
                };
                name = name.about(part, Role::Force);
            }
            self.names.borrow_mut().push((symbol, name));
        }
    }

    pub fn name(&self, symbol: Symbol) -> Math {
        let symbol = self.memory.symbols.get(symbol.0).unwrap_or(&symbol);
        let names = self.names.borrow();
        names.iter().rfind(|own| own.0 == *symbol).map_or(Math::name("?", f64::NAN), |own| own.1.clone())
    }

    /// The first of these letters that the model does not use, alone or with a subscript.
    pub fn free_letter(&self, letters: &[&'static str]) -> &'static str {
        crate::steps::free_letter(self.model, letters)
    }

    /// `name`, with primes until the model does not use it.
    pub fn free_name(&self, mut name: String) -> String {
        let asked = self.model.questions.iter().map(|asked| &asked.quantity);
        let same = |own: &str| canonical(own).replace('_', "") == canonical(&name).replace('_', "");
        if quantities(self.model).chain(asked).any(|quantity| same(&quantity.name)) {
            name.push('\'');
        }
        name
    }

    pub fn letter(&self, point: usize) -> Letter {
        Letter::named(&self.model.points[point].name)
    }

    /// The names of points in a row: A, or AB.
    pub fn points(&self, points: &[usize]) -> Math {
        let name = Math::letters(points.iter().map(|&point| self.letter(point)).gather(), 0.0);
        if let [point] = *points { name.about(part_name(Part::Point(point)), Role::Plain) } else { name }
    }

    /// x_A.
    pub fn coordinate(&'s self, point: usize, axis: usize) -> Math {
        let letter = Letter::indexed(crate::steps::AXES[axis], vec![self.letter(point)]);
        Math::letter(letter, self.place(point).0[axis].number())
            .about(part_name(Part::Point(point)), Role::Plain)
    }

    pub fn written(&self, form: &Form) -> Math {
        Math::from_form(form, &|symbol| self.name(symbol))
    }

    /// A value's formula, if it has one that gives its number and is short enough to read.
    pub fn formula(&self, value: Value) -> Option<Math> {
        let form = self.memory.form(self.exact(value)).filter(|form| form.length() <= LONGEST)?;
        let math = self.written(&form);
        let agrees = math.gives(value.number());
        self.stale.set(self.stale.get() || !agrees);
        agrees.then(|| if self.is_rounded(value) { Math::number(value.number()) } else { math })
    }

    pub fn show(&self, value: Value) -> Math {
        self.formula(value).unwrap_or_else(|| {
            self.numeric.set(true);
            Math::number(value.number())
        })
    }

    /// Whether it is shown rounded.
    pub fn is_rounded(&self, value: Value) -> bool {
        let unwieldy = |form: &Form| form.length() > LONGEST_NUMBER || self.written(form).has_sum();
        self.memory
            .form(self.exact(value))
            .is_none_or(|form| form.length() > LONGEST || (self.is_constant(value) && unwieldy(&form)))
    }

    /// Whether it is a plain number, exact or not.
    pub fn is_constant(&self, value: Value) -> bool {
        self.memory.algebra().symbols_in(self.exact(value)).is_empty()
    }

    /// Whether a reader takes it in at a glance: it is short, and has no root in it.
    pub fn is_simple(&self, value: Value) -> bool {
        self.memory.form(self.exact(value)).is_none_or(|form| {
            let mut simple = form.length() <= 90;
            form.walk(&mut |inner| simple &= !matches!(inner, Form::Root(_)));
            simple
        })
    }

    /// Whether a value has a plain number in it that stands for a length or a force: it then fails
    /// to scale as its dimension says when the symbols do.
    pub fn hides_units(&self, value: Value, dimension: Dimension) -> bool {
        let scale = |dimension: Dimension| {
            let [length, mass, _] = dimension.powers();
            libm::pow(2.0, length.into()) * libm::pow(3.0, mass.into())
        };
        let scaled = |symbol: Symbol| {
            let mut own = quantities(self.model).zip(&self.memory.symbols).filter(|own| *own.1 == symbol);
            self.name(symbol).value() * own.next().map_or(1.0, |own| scale(own.0.dimension))
        };
        let got = self.memory.algebra().evaluate(self.exact(value), &scaled);
        if got.is_finite() {
            (got - scale(dimension) * value.number()).abs() > 1e-6 * got.abs()
        } else {
            dimension != Dimension::NONE
        }
    }

    /// A length. A plain number in it is written as a decimal, where that is exact.
    pub fn length(&self, value: Value) -> Math {
        let is_round = |number: f64| {
            let scaled = number * libm::pow(10.0, 3.0 - libm::floor(libm::log10(number.abs())));
            (scaled - libm::round(scaled)).abs() < 1e-7
        };
        let (negative, shown) = self.show(value).unsigned();
        let decimal = match shown.shape() {
            _ if shown.is_numeral() => Some((shown.value(), Vec::new())),
            Shape::Quotient(parts) if parts[1].is_numeral() && self.hides_units(value, Dimension::LENGTH) => {
                let factors = if let Shape::Product(factors) = parts[0].shape() {
                    factors.clone()
                } else {
                    vec![parts[0].clone()]
                };
                let (numbers, rest): (Vec<Math>, Vec<Math>) = factors.into_iter().partition(Math::is_numeral);
                Some((Math::product(numbers).value() / parts[1].value(), rest))
            }
            _ => None,
        };
        let decimal = decimal
            .filter(|own| is_round(own.0))
            .map(|(number, rest)| Math::number(number).times(Math::product(rest)));
        decimal.unwrap_or(shown).signed(negative)
    }

    /// A number of the sheet, in a unit of the model.
    pub fn in_unit(&self, number: f64, dimension: Dimension, unit: &Unit) -> Math {
        Math::quantity(number * self.factor(dimension), unit, number)
    }

    /// A value with its unit if it is a plain number, else its formula.
    pub fn measured(&self, value: Value, dimension: Dimension) -> Math {
        let shown = if dimension == Dimension::LENGTH { self.length(value) } else { self.show(value) };
        let unit = self.model.units.of(dimension);
        match shown.shape() {
            _ if shown.is_numeral() => self.in_unit(value.number(), dimension, &unit),
            Shape::Root(_) | Shape::Product(_)
                if self.is_constant(value)
                    && unit.factor == self.factor(dimension)
                    && !unit.symbol.is_empty() =>
            {
                shown.measured(&unit.symbol)
            }
            _ if self.is_constant(value) => self.in_unit(value.number(), dimension, &unit),
            _ => shown,
        }
    }

    /// A coefficient times a name. A sine or cosine alone follows it, as in δr cos φ.
    pub fn scaled(&self, coefficient: Value, name: Math) -> Math {
        let (negative, size) = self.show(coefficient).unsigned();
        if size.is_function() { name.times(size) } else { size.times(name) }.signed(negative)
    }
}
