#![no_main]

// The first byte picks the format.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&format, content)) = input.split_first() else { return };
    let extension = ["yaml", "json", "jsonl", "csv"][usize::from(format) % 4];
    let path = std::env::temp_dir().join(format!("groundcheck-fuzz-{}.{extension}", std::process::id()));
    std::fs::write(&path, content).unwrap();
    assert!(groundcheck::__private::count_tests(path) > 0, "a file is never passed over in silence");
});
