//! What the fuzzer has found.

use groundcheck::{Check, Citations, Sample};

use crate::project::run_yaml;

#[test]
fn a_link_with_no_address_may_end_a_sentence() {
    let sample = Sample::new("The pool opens a://. [1] Entry costs 4 euros. [2]");
    let result = Citations::new().check(&sample.with_context(["The pool opens at 7.", "Entry costs 4 euros."]));
    assert_eq!(result.unwrap().value("citations"), Some(2.0));
}

#[test]
fn a_blank_value_does_not_take_a_null_from_the_next_line() {
    for next in ["~ Hi", "null values"] {
        run_yaml(&format!("- answer: Hi\n  context:\n- {next}\n")).exits(2).says("`context` has no value");
    }
}
