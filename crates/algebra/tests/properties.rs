//! Simplification keeps values: random formulas are built both exactly and in floating point.

mod support;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use support::{SYMBOLS, algebra, print, read, symbol};
use virtual_work_algebra::Symbol;

/// A formula's text, and its values in the figure and at a point close to it.
#[derive(Clone, Debug)]
struct Formula(String, [f64; 2]);

/// Small enough that no factor changes sign.
const SHIFT: f64 = 1e-4;

fn nearby(symbol: Symbol) -> f64 {
    SYMBOLS[symbol.0].1 * (1.0 + SHIFT * (symbol.0 as f64).sin())
}

fn leaf(names: &'static [&'static str]) -> impl Strategy<Value = Formula> {
    prop::sample::select(names).prop_map(|name| match name.parse() {
        Ok(number) => Formula(name.into(), [number; 2]),
        Err(_) => Formula(name.into(), [SYMBOLS[symbol(name).0].1, nearby(symbol(name))]),
    })
}

fn unary(name: &str, x: &Formula, function: fn(f64) -> f64) -> Formula {
    Formula(name.replace('_', &x.0), x.1.map(function))
}

fn binary(sign: char, a: &Formula, b: &Formula, function: fn(f64, f64) -> f64) -> Formula {
    Formula(format!("({} {sign} {})", a.0, b.0), [0, 1].map(|i| function(a.1[i], b.1[i])))
}

fn wave() -> impl Strategy<Value = Formula> {
    let degrees = prop::sample::select(&[0, 0, 0, 0, 15, 30, 35, 55, 90, 135, 250][..]);
    let multiple = prop::sample::select(&[1.0, 1.0, 1.0, -1.0, 2.0, 0.5, 3.0][..]);
    (leaf(&["phi", "psi"]), multiple, leaf(&["0", "0", "psi"]), degrees, any::<bool>()).prop_map(
        |(angle, multiple, other, degrees, sine)| {
            let values = [0, 1].map(|i| multiple * angle.1[i] + other.1[i] + f64::from(degrees).to_radians());
            let angle = Formula(format!("{multiple}*{} + {} + {degrees}*deg", angle.0, other.0), values);
            if sine { unary("sin(_)", &angle, f64::sin) } else { unary("cos(_)", &angle, f64::cos) }
        },
    )
}

fn formula() -> impl Strategy<Value = Formula> {
    let leaves = prop_oneof![3 => leaf(&["P", "Q", "a", "b", "h", "1", "2", "3", "0.3"]), 1 => wave()];
    leaves.prop_recursive(4, 14, 2, |inner| {
        (inner.clone(), inner, 0..16).prop_map(|(a, b, choice)| match choice {
            0..=3 => binary('+', &a, &b, |a, b| a + b),
            4..=6 => binary('-', &a, &b, |a, b| a - b),
            7..=9 => binary('*', &a, &b, |a, b| a * b),
            10 | 11 if b.1[0].abs() > 0.05 => binary('/', &a, &b, |a, b| a / b),
            12 if a.1[0].abs() > 0.05 => unary("sqrt((_)^2)", &a, f64::abs),
            13 if a.1[0] > 0.05 => unary("sqrt(_)", &a, f64::sqrt),
            14 => unary("atan(_)", &a, f64::atan),
            _ => unary("(_^2)", &a, |a| a * a),
        })
    })
}

fn close(a: f64, b: f64, tolerance: f64) -> bool {
    (a - b).abs() <= tolerance * (1.0 + b.abs())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1788),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn simplifying_and_printing_keep_values(Formula(text, [here, near]) in formula()) {
        let algebra = algebra();
        let expr = read(&algebra, &text);
        prop_assume!(expr.defined().is_some());
        prop_assert!(close(algebra.value(expr), here, 1e-7));
        prop_assert!(close(algebra.evaluate(algebra.simplify(expr), &nearby), near, 1e-7));
        prop_assert!(close(algebra.form(expr).unwrap().evaluate(&nearby), near, 1e-7));
    }

    #[test]
    fn the_text_reads_back_with_the_same_value(Formula(text, [_, near]) in formula()) {
        let algebra = algebra();
        let expr = read(&algebra, &text);
        prop_assume!(expr.defined().is_some());
        let again = read(&algebra, &print(&algebra, expr));
        prop_assume!(again.defined().is_some());
        prop_assert!(close(algebra.evaluate(again, &nearby), near, 1e-7));
    }

    #[test]
    fn the_distributive_law_gives_zero(a in formula(), b in wave(), c in formula()) {
        let (algebra, a, b, c) = (algebra(), a.0, b.0, c.0);
        let difference = read(&algebra, &format!("{a}*({b} + {c}) - {a}*{b} - {c}*{a}"));
        prop_assume!(difference.defined().is_some());
        prop_assert!(difference.is_zero(), "{}", print(&algebra, difference));
    }

    #[test]
    fn derivatives_match_differences(Formula(text, _) in formula(), name in prop::sample::select(&["a", "phi"][..])) {
        let (algebra, variable, step) = (algebra(), symbol(name), 1e-5);
        let expr = read(&algebra, &text);
        let slope = algebra.derivative(expr, variable);
        prop_assume!(slope.defined().is_some());
        let at = |shift| algebra.evaluate(expr, &|own| SYMBOLS[own.0].1 + if own == variable { shift } else { 0.0 });
        prop_assert!(close(algebra.value(slope), (at(step) - at(-step)) / (2.0 * step), 1e-4));
    }

    #[test]
    fn substitution_matches_evaluation(Formula(text, _) in formula()) {
        let algebra = algebra();
        let expr = read(&algebra, &text);
        // The new expressions have nearly the figure's values, so that signs stay.
        let values = [("a", "b - 0.40001"), ("phi", "2*psi + 0.1")].map(|(name, new)| (symbol(name), read(&algebra, new)));
        let substituted = algebra.substitute(expr, &values);
        prop_assume!(substituted.defined().is_some());
        let value = |own| values.iter().find(|new| new.0 == own).map_or(SYMBOLS[own.0].1, |new| algebra.value(new.1));
        prop_assert!(close(algebra.value(substituted), algebra.evaluate(expr, &value), 1e-6));
    }
}
