#![no_main]

use groundcheck_fuzz::written;

const SETTINGS: &str = "columns: [{files: ['mapped.*'], query: /q, answer: /a/text, context: /docs, messages: /log}]";

// The first byte picks the format, and whether `columns` applies.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&format, content)) = input.split_first() else { return };
    let names = ["c.yaml", "c.json", "c.jsonl", "c.csv", "mapped.jsonl", "mapped.csv"];
    let path = written(names[usize::from(format) % names.len()], content);
    let count = groundcheck::__private::count_tests(path, &written("groundcheck.yaml", SETTINGS));
    assert!(count > 0, "a file is never passed over in silence");
});
