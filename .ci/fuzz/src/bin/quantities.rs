#![no_main]

use groundcheck::{Grounded, Sample};

// The sentences are alike, so that the two values are compared.
libfuzzer_sys::fuzz_target!(|input: &str| {
    let (stated, claimed) = input.split_once('\t').unwrap_or((input, "30 days"));
    let sample = Sample::new(format!("The crossing takes {claimed} in winter."));
    groundcheck_fuzz::exercise(
        &Grounded::new(),
        &sample.with_context(format!("The crossing takes {stated} in winter.")),
    );
});
