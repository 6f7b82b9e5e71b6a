//! Whatever a student types is marked without a panic. The first byte picks the problem and the demand.

#![no_main]

use vw_tutor::Document;
use vw_tutor::quiz::Demand;

const MODELS: [&str; 4] = [
    include_str!("../../../www/examples/ellipsograph.vw"),
    include_str!("../../../www/examples/multi-span-beam.vw"),
    include_str!("../../../www/examples/sleeve-and-spring.vw"),
    include_str!("../../cases/motion/rough-sleeve.vw"),
];

thread_local! {
    static DOCUMENTS: [Document; 4] = MODELS.map(|model| Document::new(model.into()));
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, Ok(text))) = data.split_first().map(|(first, rest)| (first, str::from_utf8(rest)))
    else {
        return;
    };
    let demands = [Demand::Any, Demand::Formula, Demand::Number, Demand::Equation];
    let demand = demands.into_iter().nth(usize::from(choice / 4 % 4)).unwrap();
    DOCUMENTS.with(|documents| {
        let problem = documents[usize::from(choice % 4)].problem.as_ref().unwrap();
        serde_value::to_value(problem.grade(0, text, demand)).unwrap();
    });
});
