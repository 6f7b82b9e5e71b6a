//! Any text is read, or gets an error that points into it.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (model, errors) = vw_language::read(text);
    assert!(model.is_some() || !errors.is_empty());
    for error in errors {
        assert!(error.span.line >= 1 && error.span.column >= 1, "{error:?}");
    }
});
