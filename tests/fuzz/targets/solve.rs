//! Any model that can be read is solved, drawn and moved without a panic, and shows only finite numbers.
//!
//! Changing bytes seldom leaves a model readable, so most mutations work on words and lines.

#![no_main]

use libfuzzer_sys::{fuzz_crossover, fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_value::{Value, to_value};
use vw_tutor::{Document, Lang};

fn is_finite(value: &Value) -> bool {
    match value {
        Value::F64(number) => number.is_finite(),
        Value::Option(Some(inner)) | Value::Newtype(inner) => is_finite(inner),
        Value::Seq(items) => items.iter().all(is_finite),
        Value::Map(fields) => fields.values().all(is_finite),
        _ => true,
    }
}

macro_rules! check {
    ($view:expr) => {
        let value = to_value($view).unwrap();
        assert!(is_finite(&value), "{}: {value:?}", stringify!($view));
    };
}

fuzz_target!(|text: &str| {
    let mut document = Document::new(text.into());
    check!(document.report(Lang::Zh));
    let Some(problem) = &mut document.problem else { return };
    let outline = problem.outline();
    check!(&outline);
    check!(problem.jacobian());
    check!(problem.virtual_work(&[1.0, -0.5], None));
    check!(problem.survey());
    check!(problem.scene(&[1.0, -0.5], None));
    for method in ["geometric", "analytical"] {
        check!(problem.steps(Lang::En, method, None));
    }
    for question in 0..outline.questions.len().min(2) {
        check!(problem.influence(question));
    }
    for variable in outline.freedoms.iter().take(1).chain(outline.givens.first()) {
        problem.set(&variable.name, variable.range[1]);
    }
    problem.drag(outline.points.len().saturating_sub(1), [0.3 * outline.size, -0.2 * outline.size, 0.0]);
    problem.let_go();
    problem.advance(0.02);
    check!(problem.positions());
    check!(document.report(Lang::En));
});

const WORDS: [&str; 16] = [
    "0", "1", "-1", "90", "180", "1e-9", "1e9", "1e300", "up", "left", "cw", "ccw", "near", "after", "-", "/",
];

/// Picks numbers below a bound.
fn picker(mut seed: u32) -> impl FnMut(usize) -> usize {
    move |bound| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 8) as usize % bound.max(1)
    }
}

fn write(text: &str, out: &mut [u8]) -> usize {
    let length = text.len().min(out.len());
    out[..length].copy_from_slice(&text.as_bytes()[..length]);
    length
}

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut pick = picker(seed);
    let text = String::from_utf8_lossy(&data[..size]).into_owned();
    let mut lines: Vec<Vec<&str>> = text
        .split('\n')
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split(' ').collect())
        .collect();
    if lines.is_empty() || pick(8) == 0 {
        return fuzzer_mutate(data, size, max_size);
    }
    let (line, other) = (pick(lines.len()), pick(lines.len()));
    let word = pick(lines[line].len());
    match pick(5) {
        0 => drop(lines.remove(line)),
        1 => lines.push(lines[line].clone()),
        2 => lines[line][word] = WORDS[pick(WORDS.len())],
        _ => lines[line][word] = lines[other][pick(lines[other].len())],
    }
    write(&lines.iter().map(|words| words.join(" ")).collect::<Vec<_>>().join("\n"), &mut data[..max_size])
});

fuzz_crossover!(|first: &[u8], second: &[u8], out: &mut [u8], seed: u32| {
    let second = String::from_utf8_lossy(second);
    let lines: Vec<&str> = second.split('\n').collect();
    write(&format!("{}\n{}", String::from_utf8_lossy(first), lines[picker(seed)(lines.len())]), out)
});
