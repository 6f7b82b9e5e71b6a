//! Every formula of a worked solution is evaluated as it is printed, and withheld if it is false.
//! None may be, for any model, question, method or pose.

use std::fs;
use std::path::Path;

use virtual_work_tutor::steps::Steps;
use virtual_work_tutor::{Document, Lang, Problem};
use vw_core::Outcome;

const FOLDERS: [&str; 8] = [
    "crates/tutor/tests/models",
    "www/examples",
    "www/course/gallery",
    "tests/textbook",
    "tests/cases/statics",
    "tests/cases/motion",
    "tests/cases/published",
    "tests/cases/faults",
];

fn models() -> Vec<(String, Document)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = FOLDERS.iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let files =
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().is_some_and(|own| own == "vw"));
    let read = |path: &Path| {
        (
            path.strip_prefix(&root).unwrap().display().to_string(),
            Document::new(fs::read_to_string(path).unwrap()),
        )
    };
    let mut files: Vec<_> = files.collect();
    files.sort();
    files.iter().map(|path| read(path)).filter(|model| model.1.problem.is_some()).collect()
}

/// The longer tests take a sample of the models, unless `ALL_MODELS` is set.
fn stride(sampled: usize) -> usize {
    if std::env::var_os("ALL_MODELS").is_some() { 1 } else { sampled }
}

fn text(steps: &Steps) -> String {
    let blocks = steps.steps.iter().flat_map(|step| &step.blocks);
    blocks.map(|block| block.spans.iter().map(|span| &span.text[..]).collect::<String>() + "\n").collect()
}

/// What is wrong with the solution of a question, by each method.
fn faults(problem: &Problem, question: usize, place: &str) -> Vec<String> {
    let answered = matches!(problem.solution().outcomes.get(question), Some(Outcome::Value(_)));
    let mut faults = Vec::new();
    for method in problem.steps(Lang::En, "", Some(question)).methods {
        let steps = problem.steps(Lang::En, method, Some(question));
        let (text, last) = (text(&steps), &steps.steps[steps.steps.len() - 1]);
        let checks = [
            (steps.withheld > 0, "a formula is false"),
            (text.contains('?') || text.contains("10³⁰⁰"), "a symbol or a number is undefined"),
            (steps.steps.iter().any(|step| step.blocks.is_empty()), "a step is empty"),
            (answered && last.blocks.iter().all(|block| block.kind != "result"), "there is no result"),
        ];
        let failed = checks.into_iter().filter(|check| check.0);
        faults.extend(failed.map(|check| format!("{place}, question {question}, {method}: {}", check.1)));
    }
    faults
}

fn all_faults(problem: &Problem, place: &str) -> Vec<String> {
    (0..problem.model.questions.len().max(1)).flat_map(|question| faults(problem, question, place)).collect()
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn every_formula_holds_in_the_figure() {
    let models = models();
    assert!(models.len() > 150);
    assert_none(
        &models
            .iter()
            .flat_map(|(name, model)| all_faults(model.problem.as_ref().unwrap(), name))
            .collect::<Vec<_>>(),
    );
}

/// The stops include the right angles, where points stand still and centres go to infinity.
#[test]
fn every_formula_holds_as_the_model_is_moved() {
    let mut faults = Vec::new();
    for (name, mut model) in models().into_iter().step_by(stride(3)) {
        let problem = model.problem.as_mut().unwrap();
        for freedom in 0..problem.freedom_count().min(2) {
            let (quantity, [low, high]) = (problem.freedom_quantity(freedom), problem.freedom_range(freedom));
            let right = [0.0, 90_f64.to_radians()].into_iter().filter(|angle| (low..=high).contains(angle));
            for value in [0.23, 0.81].map(|share| low + share * (high - low)).into_iter().chain(right) {
                problem.set(&quantity.name, value);
                faults.extend(all_faults(problem, &format!("{name} at {} = {value}", quantity.name)));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn every_formula_holds_for_whatever_is_released() {
    let (mut faults, mut asked) = (Vec::new(), 0);
    for (name, mut model) in models().into_iter().step_by(stride(7)) {
        let own = &model.problem.as_ref().unwrap().model;
        let mut questions = Vec::new();
        for point in own.system.joints.iter().filter_map(|joint| joint.support(&own.system)).take(2) {
            questions.extend(
                ["up", "right", "ccw"].map(|way| format!("reaction {} {way}", own.points[point].name)),
            );
        }
        for body in own.system.bodies.iter().rev().take(2).filter(|body| body.points.len() > 1) {
            let [a, b] = [0, 1].map(|index| &own.points[body.points[index]].name);
            questions.extend([format!("tension {a} {b}"), format!("hinge {a} on {a} {b} up")]);
            questions.extend(
                ["moment before", "shear before", "axial after"]
                    .map(|force| format!("{force} {b} on {a} {b}")),
            );
        }
        for words in questions {
            let Some(answer) = model.ask(&words) else { continue };
            let problem = model.problem.as_ref().unwrap();
            faults.extend(self::faults(
                problem,
                problem.question(&answer).unwrap(),
                &format!("{name} with {words}"),
            ));
            asked += 1;
        }
    }
    assert!(asked > 100, "{asked}");
    assert_none(&faults);
}
