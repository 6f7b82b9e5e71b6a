//! The exact virtual displacements agree with the numeric ones, in every model that has formulas.

use std::fs;

use virtual_work_tutor::exact::Exact;
use vw_algebra::Expr;
use vw_core::system::Question;
use vw_core::{Displacement, Mechanism, Outcome, Solution};

/// Calls `check` on each model that can be solved, and returns on how many it says that it found something.
fn count_models(check: fn(&str, &Exact, &Solution) -> bool) -> usize {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let folders = [
        "www/examples",
        "tests/cases/statics",
        "tests/cases/motion",
        "tests/cases/published",
        "tests/textbook",
    ];
    let files = folders.iter().flat_map(|folder| fs::read_dir(format!("{root}/{folder}")).unwrap());
    let models =
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|own| own == "vw"));
    models
        .filter(|path| {
            let model = vw_language::read(&fs::read_to_string(path).unwrap()).0.unwrap();
            let solution = Mechanism::new(model.system.clone()).unwrap().solve();
            check(&path.to_string_lossy(), &Exact::new(&model, &solution), &solution)
        })
        .count()
}

fn numbers(exact: &Exact, displacement: &[Expr]) -> Displacement {
    Displacement(displacement.iter().map(|&expr| exact.algebra.value(expr)).collect())
}

fn assert_close(got: f64, want: f64, scale: f64, name: &str) {
    assert!((got - want).abs() <= 1e-7 * scale.max(want.abs()), "{name}: {got}, expected {want}");
}

#[test]
fn each_freedom_moves_as_it_does_in_numbers() {
    let checked = count_models(|name, exact, solution| {
        let Some(basis) = exact.basis() else { return false };
        let numeric = solution.mechanism.state(&solution.unknowns).basis();
        assert_eq!(basis.len(), numeric.len(), "{name}");
        for (own, numeric) in basis.iter().zip(numeric) {
            let scale = numeric.0.iter().fold(0.0, |scale, entry| entry.abs().max(scale));
            numbers(exact, own)
                .0
                .iter()
                .zip(numeric.0)
                .for_each(|(&got, want)| assert_close(got, want, scale, name));
        }
        !basis.is_empty()
    });
    assert!(checked >= 60, "only {checked} models");
}

#[test]
fn each_opening_keeps_the_constraints_and_gives_the_force() {
    let checked = count_models(|name, exact, solution| {
        let (system, state) = (solution.mechanism.system(), solution.mechanism.state(&solution.unknowns));
        let mut any = false;
        for (question, outcome) in solution.outcomes.iter().enumerate() {
            let (Question::Release(_), &Outcome::Value(force)) = (system.questions[question], outcome) else {
                continue;
            };
            let opening = numbers(exact, &exact.opening(question).expect(name));
            for row in &solution.mechanism.equations().rows {
                let size = row.gradient.iter().map(|entry| state.value(entry.1).abs()).sum();
                assert_close(state.apply(&row.gradient, &opening), 0.0, size, name);
            }
            if !system.accelerates() {
                assert_close(-state.work(&opening), force, state.strength(), name);
            }
            any = true;
        }
        any
    });
    assert!(checked >= 35, "only {checked} models");
}
