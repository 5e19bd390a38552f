#![no_main]

use groundcheck::{Citations, Passage, Sample};

libfuzzer_sys::fuzz_target!(|answer: &str| {
    let context = [Passage::new("The pool opens at 7.").with_id("hours"), Passage::new("Entry costs 4 euros.")];
    groundcheck_fuzz::exercise(&Citations::new().require_all(true), &Sample::new(answer).with_context(context));
});
