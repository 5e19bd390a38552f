#![no_main]

use groundcheck::{Grounded, Preserved, Refuses, Sample};
use groundcheck_fuzz::exercise;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (source, answer) = input.split_once('\t').unwrap_or(("It is red.", input));
    let sample = Sample::new(answer).with_query(source).with_context(source).with_original(source);
    exercise(&Grounded::new(), &sample);
    exercise(&Preserved::new(), &sample);
    exercise(&Refuses::new(), &sample);
});
