#![no_main]

use groundcheck::{Grounded, Judge, JudgePrompt, JudgeReply, Method, Result, Rubric, Sample};
use groundcheck_fuzz::exercise;

struct Echo(String);

impl Judge for Echo {
    // Verdicts are remembered by name, so each reply needs its own.
    fn name(&self) -> &str {
        &self.0
    }

    fn reply(&self, _: &JudgePrompt) -> Result<JudgeReply> {
        Ok(JudgeReply::new(&self.0))
    }
}

libfuzzer_sys::fuzz_target!(|reply: &str| {
    let sample = Sample::new("It is blue.").with_context("It is red.").with_judge(Echo(reply.to_owned()));
    exercise(&Grounded::new().method(Method::Judge), &sample);
    exercise(&Rubric::new("It is polite."), &sample);
});
