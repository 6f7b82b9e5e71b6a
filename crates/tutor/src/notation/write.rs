//! Writes a formula. Each construct is given once, with its template in all three formats.

use alloc::string::String;

use vw_algebra::Function;
use vw_core::Gather;

use super::{Math, Role, Shape};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    /// The content of a `math` element.
    MathMl,
    Latex,
    Text,
}

/// In the order of [`Format`]. Each `#` stands for the next detail.
type Template = [&'static str; 3];

const BRACKETS: Template =
    ["<mrow><mo stretchy=\"false\">(</mo>#<mo stretchy=\"false\">)</mo></mrow>", "(#)", "(#)"];
const TALL_BRACKETS: Template = ["<mrow><mo>(</mo>#<mo>)</mo></mrow>", "\\left(#\\right)", "(#)"];
const THIN_SPACE: Template = ["<mspace width=\"0.17em\"></mspace>", "\\,", " "];
#[rustfmt::skip]
const ARROWS: [(char, &str); 10] = [
    ('→', "rightarrow"), ('↗', "nearrow"), ('↑', "uparrow"), ('↖', "nwarrow"), ('←', "leftarrow"),
    ('↙', "swarrow"), ('↓', "downarrow"), ('↘', "searrow"), ('↺', "circlearrowleft"), ('↻', "circlearrowright"),
];

impl Format {
    pub(super) fn fill(self, template: Template, details: &[&str]) -> String {
        let mut text = String::new();
        let mut details = details.iter();
        for (index, piece) in template[self as usize].split('#').enumerate() {
            text.push_str(if index > 0 { details.next().unwrap_or(&"") } else { "" });
            text.push_str(piece);
        }
        text
    }

    /// A sign between two terms or sides.
    pub(super) fn infix(self, sign: char) -> String {
        let sign = match (self, sign) {
            (Self::Latex, '−') => "-".into(),
            (Self::Latex, '≤') => "\\le".into(),
            (Self::Latex, '≥') => "\\ge".into(),
            (Self::Latex, '·') => "\\cdot".into(),
            (Self::Latex, '×') => "\\times".into(),
            _ => self.escape(&String::from(sign)),
        };
        self.fill(["<mo form=\"infix\">#</mo>", " # ", " # "], &[&sign])
    }
}

impl Math {
    pub fn write(&self, format: Format) -> String {
        let text = format == Format::Text;
        match self.shape() {
            Shape::Name(letters, _) => letters.iter().map(|letter| letter.write(format)).gather(),
            Shape::Number(digits, _) => format.fill(["<mn>#</mn>", "#", "#"], &[digits]),
            Shape::Measured(number, unit) if unit == "°" => {
                format.fill(["#<mn>°</mn>", "#^\\circ ", "#°"], &[&number.write(format)])
            }
            Shape::Measured(number, unit) => format.fill(
                [
                    "#<mspace width=\"0.25em\"></mspace><mi mathvariant=\"normal\">#</mi>",
                    "#\\ \\mathrm{#}",
                    "# #",
                ],
                &[&number.write(format), &format.escape(unit)],
            ),
            Shape::Symbolic(inner, _) => inner.write(format),
            Shape::Directed(inner, arrow) => {
                let name = ARROWS.iter().find(|own| own.0 == *arrow).map_or("", |own| own.1);
                let arrow = if format == Format::Latex { name.into() } else { String::from(*arrow) };
                format.fill(
                    ["#<mspace width=\"0.6em\"></mspace><mtext>(#)</mtext>", "#\\ (\\#)", "# (#)"],
                    &[&inner.write(format), &arrow],
                )
            }
            Shape::Negative(inner) => format.fill(
                ["<mo form=\"prefix\">−</mo>#", "-#", "−#"],
                &[&inner.wrapped(format, inner.is_loose())],
            ),
            Shape::Sum(terms) => {
                terms.iter().enumerate().map(|(index, term)| term.as_term(format, index)).gather()
            }
            Shape::Product(factors) => {
                (0..factors.len()).map(|index| factor(factors, index, format)).gather()
            }
            Shape::Quotient(parts) => {
                let [above, below] = parts;
                // sin φ/2 would read as sin(φ/2).
                let is_quotient = matches!(above.bare(), Shape::Quotient(_))
                    || (above.is_call() && below.starts_with_digit());
                let is_product =
                    matches!(below.bare(), Shape::Product(_) | Shape::Quotient(_) | Shape::Measured(..));
                format.fill(
                    ["<mfrac><mrow>#</mrow><mrow>#</mrow></mfrac>", "\\frac{#}{#}", "#/#"],
                    &[
                        &above.wrapped(format, text && (above.is_loose() || is_quotient)),
                        &below.wrapped(format, text && (below.is_loose() || is_product)),
                    ],
                )
            }
            Shape::Power(parts) => match parts[0].bare() {
                Shape::Function(function, inner) => call(*function, Some(&parts[1]), inner, format),
                _ => raised(&parts[0].wrapped(format, !parts[0].is_atom()), &parts[1], format),
            },
            Shape::Root(inner) => format.fill(
                ["<msqrt>#</msqrt>", "\\sqrt{#}", "√#"],
                &[&inner.wrapped(format, text && !inner.is_atom())],
            ),
            Shape::Function(function, inner) => call(*function, None, inner, format),
            Shape::Relation(sides) => {
                sides.iter().map(|(sign, side)| before(*sign, format) + &side.write(format)).gather()
            }
            Shape::About(part, role, inner) if format == Format::MathMl => {
                let class = match role {
                    Role::Plain => "",
                    Role::Force => " class=\"force\"",
                    Role::Reaction => " class=\"reaction\"",
                    Role::Virtual => " class=\"virtual\"",
                };
                ["<mrow data-part=\"", part, "\"", class, ">", &inner.write(format), "</mrow>"].concat()
            }
            Shape::About(_, _, inner) => inner.write(format),
        }
    }

    /// As the term of a sum with this index.
    pub(super) fn as_term(&self, format: Format, index: usize) -> String {
        match self.shape() {
            _ if index == 0 => self.write(format),
            Shape::Negative(inner) => format.infix('−') + &inner.wrapped(format, inner.is_loose()),
            _ => format.infix('+') + &self.wrapped(format, self.is_loose()),
        }
    }

    fn wrapped(&self, format: Format, bracketed: bool) -> String {
        let inner = self.write(format);
        let tall = inner.contains("frac") || inner.contains("sqrt");
        if bracketed { format.fill(if tall { TALL_BRACKETS } else { BRACKETS }, &[&inner]) } else { inner }
    }

    /// Whether it falls apart beside a factor or a sign.
    fn is_loose(&self) -> bool {
        matches!(self.bare(), Shape::Sum(_) | Shape::Negative(_))
    }

    fn is_atom(&self) -> bool {
        matches!(self.bare(), Shape::Name(..) | Shape::Number(..))
    }

    fn is_call(&self) -> bool {
        match self.bare() {
            Shape::Power(parts) => parts[0].is_call(),
            Shape::Product(factors) => factors.last().is_some_and(Self::is_call),
            bare => matches!(bare, Shape::Function(..)),
        }
    }

    /// Whether it starts with a digit, or with a fraction that could be taken for part of a mixed number.
    fn starts_with_digit(&self) -> bool {
        match self.bare() {
            Shape::Number(..) | Shape::Measured(..) => true,
            Shape::Product(factors) => factors[0].starts_with_digit(),
            Shape::Power(parts) | Shape::Quotient(parts) => parts[0].starts_with_digit(),
            _ => false,
        }
    }
}

/// The sign before a side of a relation; the first has none.
pub(super) fn before(sign: char, format: Format) -> String {
    if sign == ' ' { String::new() } else { format.infix(sign) }
}

/// What parts a factor from the one before it.
pub(super) fn separator(factors: &[Math], index: usize, format: Format) -> String {
    let Some(last) = index.checked_sub(1).map(|index| &factors[index]) else { return String::new() };
    let own = &factors[index];
    let is_word = |math: &Math| matches!(math.bare(), Shape::Name(letters, _) if letters.len() > 1);
    let is_variation = matches!(own.shape(), Shape::About(_, Role::Virtual, _));
    let is_length = |math: &Math| matches!(math.bare(), Shape::Name(letters, _) if letters.len() > 1 && !letters[0].upright);
    match last.bare() {
        Shape::Number(..) if own.starts_with_digit() || matches!(own.bare(), Shape::Quotient(_)) => {
            format.infix('×')
        }
        Shape::Measured(..) => format.infix('·'),
        _ if own.starts_with_digit() || is_length(last) => format.infix('·'),
        // sin φ l would read as sin(φ l).
        _ if last.is_call() && !own.is_call() && !is_variation && !own.is_loose() => format.infix('·'),
        Shape::Number(..) if format == Format::Text && !own.is_call() && !is_word(own) => String::new(),
        _ if format == Format::Text || last.is_call() || own.is_call() || is_word(own) || is_word(last) => {
            format.fill(THIN_SPACE, &[])
        }
        _ => format.fill(["", " ", ""], &[]),
    }
}

pub(super) fn factor(factors: &[Math], index: usize, format: Format) -> String {
    let own = &factors[index];
    let slashed = format == Format::Text && matches!(own.bare(), Shape::Quotient(_));
    separator(factors, index, format) + &own.wrapped(format, own.is_loose() || slashed)
}

fn raised(base: &str, exponent: &Math, format: Format) -> String {
    let written = exponent.write(format);
    let lifted = |letter: char| match letter {
        '−' => Some('⁻'),
        _ => "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(letter.to_digit(10)? as usize),
    };
    match written.chars().map(lifted).collect::<Option<String>>() {
        Some(digits) if format == Format::Text => [base, &digits].concat(),
        _ => format.fill(["<msup><mrow>#</mrow><mrow>#</mrow></msup>", "#^{#}", "#^(#)"], &[base, &written]),
    }
}

fn call(function: Function, exponent: Option<&Math>, argument: &Math, format: Format) -> String {
    let inverse = matches!(function, Function::Asin | Function::Acos | Function::Atan);
    let name = if inverse { ["arc", &function.name()[1..]].concat() } else { function.name().into() };
    let mut name = format.fill(["<mi mathvariant=\"normal\">#</mi>", "\\#", "#"], &[&name]);
    if let Some(exponent) = exponent {
        name = raised(&name, exponent, format);
    }
    let plain = match argument.bare() {
        Shape::Product(factors) => {
            matches!(&factors[..], [first, last] if matches!(first.shape(), Shape::Number(..)) && last.is_atom())
        }
        Shape::Quotient(_) => format != Format::Text,
        other => argument.is_atom() || matches!(other, Shape::Measured(..)),
    };
    let space = if plain { format.fill([THIN_SPACE[0], " ", " "], &[]) } else { String::new() };
    name + &space + &argument.wrapped(format, !plain)
}
