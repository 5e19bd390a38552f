//! What the fuzzer has found.

use groundcheck::{Check, Citations, Sample};

#[test]
fn a_link_with_no_address_may_end_a_sentence() {
    let sample = Sample::new("The pool opens a://. [1] Entry costs 4 euros. [2]");
    let result = Citations::new().check(&sample.with_context(["The pool opens at 7.", "Entry costs 4 euros."]));
    assert_eq!(result.unwrap().value("citations"), Some(2.0));
}
