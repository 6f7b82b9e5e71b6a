//! Dimensions, the units that can be written, and those that a model's results are shown in.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// The powers of length, mass and time, in twelfths so that roots can be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dimension(pub [i32; 3]);

#[allow(missing_docs, reason = "named after their quantities")]
impl Dimension {
    pub const NONE: Self = Self::of(0, 0, 0);
    pub const LENGTH: Self = Self::of(1, 0, 0);
    pub const MASS: Self = Self::of(0, 1, 0);
    pub const TIME: Self = Self::of(0, 0, 1);
    pub const FORCE: Self = Self::of(1, 1, -2);
    pub const MOMENT: Self = Self::of(2, 1, -2);
    pub const FORCE_PER_LENGTH: Self = Self::of(0, 1, -2);
    pub const INERTIA: Self = Self::of(2, 1, 0);

    const fn of(length: i32, mass: i32, time: i32) -> Self {
        Self([12 * length, 12 * mass, 12 * time])
    }

    /// Whether mass enters it, as it does every force, couple and stiffness.
    pub fn has_mass(self) -> bool {
        self.0[1] != 0
    }

    /// The powers of length, mass and time, without their fractions.
    pub fn powers(self) -> [i32; 3] {
        self.0.map(|twelfths| twelfths / 12)
    }

    /// This times a whole power of another.
    pub fn times(self, other: Self, power: i32) -> Self {
        Self([0, 1, 2].map(|base| self.0[base].saturating_add(other.0[base].saturating_mul(power))))
    }
}

/// A unit's word, its size in SI as `digits` × 10^`exponent`, and what it measures.
pub(crate) type Definition = (&'static str, i64, i32, Dimension);

const DEFINITIONS: [Definition; 16] = [
    ("m", 1, 0, Dimension::LENGTH),
    ("cm", 1, -2, Dimension::LENGTH),
    ("mm", 1, -3, Dimension::LENGTH),
    ("in", 254, -4, Dimension::LENGTH),
    ("inch", 254, -4, Dimension::LENGTH),
    ("ft", 3048, -4, Dimension::LENGTH),
    ("N", 1, 0, Dimension::FORCE),
    ("kN", 1, 3, Dimension::FORCE),
    ("kgf", 980_665, -5, Dimension::FORCE),
    ("lb", 44_482_216_152_605, -13, Dimension::FORCE),
    ("kip", 44_482_216_152_605, -10, Dimension::FORCE),
    ("kg", 1, 0, Dimension::MASS),
    ("s", 1, 0, Dimension::TIME),
    ("rad", 1, 0, Dimension::NONE),
    // A degree is π/180, which the reader writes exactly.
    ("deg", 0, 0, Dimension::NONE),
    ("°", 0, 0, Dimension::NONE),
];

pub(crate) fn definition(word: &str) -> Option<Definition> {
    DEFINITIONS.into_iter().find(|unit| unit.0 == word)
}

pub(crate) fn words() -> impl Iterator<Item = &'static str> {
    DEFINITIONS.iter().map(|unit| unit.0)
}

/// `kN*m`, for `kNm`.
pub(crate) fn run_together(word: &str) -> Option<String> {
    words().find_map(|first| Some([first, "*", definition(word.strip_prefix(first)?)?.0].concat()))
}

/// A unit to show a quantity in.
#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    /// As it is printed: `kN·m`, `m/s²`, `°`. It is empty for a pure number.
    pub symbol: String,
    /// Its size in SI.
    pub factor: f64,
}

impl Unit {
    /// The unit that the language writes with this word, and what it measures.
    pub fn named(word: &str) -> Option<(Self, Dimension)> {
        definition(word).map(|unit| (Self::product(&[(unit, 12)]), unit.3))
    }

    /// The product of these units, each to a power in twelfths.
    pub(crate) fn product(factors: &[(Definition, i32)]) -> Self {
        let mut unit = Self { symbol: String::new(), factor: 1.0 };
        for (above, joint) in [(true, '·'), (false, '/')] {
            for &((word, digits, exponent, _), power) in
                factors.iter().filter(|part| part.1 != 0 && (part.1 > 0) == above)
            {
                let size = if digits == 0 {
                    1_f64.to_radians()
                } else {
                    digits as f64 * libm::pow(10.0, exponent.into())
                };
                unit.factor *= libm::pow(size, f64::from(power) / 12.0);
                match (unit.symbol.is_empty(), above) {
                    (true, true) => {}
                    (true, false) => unit.symbol.push_str("1/"),
                    _ => unit.symbol.push(joint),
                }
                unit.symbol.push_str(if word == "inch" {
                    "in"
                } else if word == "deg" {
                    "°"
                } else {
                    word
                });
                unit.symbol.push_str(&raised(power.unsigned_abs()));
            }
        }
        unit
    }
}

fn raised(twelfths: u32) -> String {
    let divisor =
        [12, 6, 4, 3, 2, 1].into_iter().find(|&divisor| twelfths.is_multiple_of(divisor)).unwrap_or(1);
    match (twelfths / divisor, 12 / divisor) {
        (1, 1) => String::new(),
        (2, 1) => "²".into(),
        (3, 1) => "³".into(),
        (top, 1) => ["^", &top.to_string()].concat(),
        (top, bottom) => ["^(", &top.to_string(), "/", &bottom.to_string(), ")"].concat(),
    }
}

/// The units that a model uses.
#[derive(Clone, Default)]
pub struct Units {
    /// The first unit written for each dimension.
    written: Vec<(Dimension, Unit)>,
    /// Every simple unit written, also within a compound.
    simple: Vec<Definition>,
}

impl Units {
    pub(crate) fn note(&mut self, factors: &[(Definition, i32)], dimension: Dimension) {
        for &(definition, _) in factors {
            if !self.simple.contains(&definition) {
                self.simple.push(definition);
            }
        }
        // N·m/deg is no unit to show a moment in.
        let per_angle = factors.iter().any(|part| part.0.3 == Dimension::NONE);
        if !per_angle && self.find(dimension).is_none() {
            self.written.push((dimension, Unit::product(factors)));
        }
    }

    /// For a model without distributed loads: a spring in kN/m is no reason to show forces in kN.
    pub(crate) fn prefer_newtons(&mut self) {
        if self.find(Dimension::FORCE).or(self.find(Dimension::MOMENT)).is_none() {
            self.simple.iter_mut().filter(|unit| unit.0 == "kN").for_each(|unit| *unit = DEFINITIONS[6]);
        }
    }

    fn find(&self, dimension: Dimension) -> Option<&Unit> {
        self.written.iter().find(|unit| unit.0 == dimension).map(|unit| &unit.1)
    }

    /// Whether the model has no units but angles.
    pub fn is_pure(&self) -> bool {
        self.simple.iter().all(|unit| unit.3 == Dimension::NONE)
    }

    /// The unit for angles: radians if the model uses no other.
    pub fn angle(&self) -> Unit {
        let mut angles = self.simple.iter().filter(|unit| unit.3 == Dimension::NONE).peekable();
        let radians = angles.peek().is_some() && angles.all(|unit| unit.0 == "rad");
        Unit::product(&[(DEFINITIONS[if radians { 13 } else { 14 }], 12)])
    }

    /// The model's own unit for a dimension, or one made of its units of force and length.
    pub fn of(&self, dimension: Dimension) -> Unit {
        if self.is_pure() || dimension == Dimension::NONE {
            return Unit::product(&[]);
        }
        self.find(dimension).cloned().unwrap_or_else(|| self.compose(dimension))
    }

    /// A unit for a dimension, even in a model that has none.
    pub(crate) fn compose(&self, Dimension([length, mass, time]): Dimension) -> Unit {
        let [metre, newton, kilogram, second, radian] = [0, 6, 11, 12, 13].map(|index| DEFINITIONS[index]);
        let used = |dimension| self.simple.iter().copied().find(|unit| unit.3 == dimension);
        let mut span = used(Dimension::LENGTH).unwrap_or(metre);
        let mut force = used(Dimension::FORCE).unwrap_or(newton);
        // Books write N·m for a mechanism drawn in millimetres, even if its spring is in kN/m.
        if matches!(span.0, "mm" | "cm") {
            span = metre;
            force = if self.find(Dimension::FORCE).is_some() { force } else { newton };
        }
        Unit::product(&match () {
            () if mass != 0 && time == mass.saturating_mul(-2) => {
                [(force, mass), (span, length.saturating_sub(mass)), (second, 0)]
            }
            () if mass == 0 && length == 0 && time < 0 => [(radian, 12), (span, 0), (second, time)],
            () => [(kilogram, mass), (span, length), (second, time)],
        })
    }
}
