//! Numbers as a book prints them. The standard library's float printing would add 8 kB to the download.

use alloc::string::{String, ToString};

use vw_language::Unit;

/// The significant digits of a result.
const DIGITS: i32 = 4;

/// A finite number's rounded digits with their sign, and the power of ten that goes with them.
pub(crate) fn scientific(value: f64) -> (String, i32) {
    if value.abs() < 1e-300 {
        return ("0".into(), 0);
    }
    // The nudge rounds 0.0625 and 0.062499999999999993 alike.
    let size = value.abs().min(1e300) * (1.0 + 1e-12);
    let rounded = |power: i32| libm::round(size * libm::pow(10.0, f64::from(power))) as u64;
    let mut order = libm::floor(libm::log10(size)) as i32;
    order += i32::from(rounded(DIGITS - 1 - order) >= 10_u64.pow(DIGITS as u32));
    let exponent = if (-3..6).contains(&order) { 0 } else { order };
    let decimals = (DIGITS - 1 - order + exponent).max(0);
    let mut digits = rounded(decimals - exponent).to_string();
    if decimals > 0 {
        while digits.len() <= decimals as usize {
            digits.insert(0, '0');
        }
        digits.insert(digits.len() - decimals as usize, '.');
        digits.truncate(digits.trim_end_matches('0').trim_end_matches('.').len());
    }
    ([if value < 0.0 { "−" } else { "" }, &digits].concat(), exponent)
}

pub(crate) fn number(value: f64) -> String {
    let (mut text, exponent) = scientific(value);
    if exponent != 0 {
        text.push_str("×10");
        let raised =
            |letter: char| letter.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
        text.extend(exponent.to_string().chars().map(|letter| raised(letter).unwrap_or('⁻')));
    }
    text
}

/// A value in SI, shown in a unit.
pub(crate) fn quantity(value: f64, unit: &Unit) -> String {
    let space = if unit.symbol.is_empty() || unit.symbol == "°" { "" } else { " " };
    [&number(value / unit.factor), space, &unit.symbol].concat()
}

/// An interval whose ends may be infinite.
pub(crate) fn interval([low, high]: [f64; 2], unit: &Unit) -> String {
    match (low.is_finite(), high.is_finite()) {
        (true, true) => [&quantity(low, unit), " … ", &quantity(high, unit)].concat(),
        (true, false) => ["≥ ", &quantity(low, unit)].concat(),
        (false, true) => ["≤ ", &quantity(high, unit)].concat(),
        (false, false) => "−∞ … ∞".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::number;

    #[test]
    fn keeps_four_digits_and_all_whole_ones() {
        let cases = [
            (57.735026, "57.74"),
            (-0.5, "−0.5"),
            (37.49999999999, "37.5"),
            (9999.96, "10000"),
            (31415.93, "31416"),
            (0.001234567, "0.001235"),
            (0.00099999, "0.001"),
            (1.5e-7, "1.5×10⁻⁷"),
            (-2.5e12, "−2.5×10¹²"),
            (-0.0, "0"),
        ];
        for (value, text) in cases {
            assert_eq!(number(value), text);
        }
    }
}
