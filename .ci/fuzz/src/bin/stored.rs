#![no_main]

use groundcheck::__private::{compare_report, read_decisions};
use groundcheck_fuzz::written;

// A report and a baseline with a NUL between them, or else decisions.
libfuzzer_sys::fuzz_target!(|input: &str| {
    match input.split_once('\0') {
        Some((report, baseline)) => drop(compare_report(&written("r.json", report), &written("b.json", baseline))),
        None => drop(read_decisions(&written("reviewed.yaml", input))),
    }
});
