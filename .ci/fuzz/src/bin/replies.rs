#![no_main]

use groundcheck::{Equals, Excludes, Json, Sample};
use groundcheck_fuzz::exercise;

libfuzzer_sys::fuzz_target!(|reply: &str| {
    groundcheck::__private::read_reply(reply);
    let sample = Sample::new(reply);
    exercise(&Json::new().field("/a/0", Equals::new("x")).field("/answer", Excludes::new(["b"])), &sample);
    exercise(&Excludes::new(["b", "é 8"]), &sample);
});
