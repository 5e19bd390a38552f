//! The assertion macros.

use std::{borrow::Cow, cell::Cell, panic::catch_unwind};

use groundcheck::{Method, Passage, Response, assert_grounded, assert_preserved, assert_refuses};

const FACT: &str = "Refunds are issued within 30 days of purchase.";

pub fn panic_message(assertion: impl FnOnce() + std::panic::UnwindSafe) -> String {
    *catch_unwind(assertion).expect_err("the assertion should fail").downcast::<String>().unwrap()
}

#[test]
fn a_context_is_one_passage_or_many_and_is_only_borrowed() {
    let (owned, many) = (FACT.to_owned(), vec![FACT.to_owned()]);
    assert_grounded!(owned, owned);
    assert_grounded!(&owned, [owned, "Fees are kept.", Passage::new("Other.").with_id("x")]);
    assert_grounded!(Cow::from(FACT), many);
    assert_grounded!(FACT, &many[..],);
    assert_grounded!(Response::new(FACT), &[FACT]);
    assert_preserved!(owned, many[0]);
}

#[test]
fn options_reach_the_check() {
    let (allowed, groups) = (vec!["Parking is free.".to_owned()], vec![vec!["Quill", "Inkwell"]]);
    assert_grounded!("Parking is free.", FACT, allow = allowed, min_score = 1);
    assert_grounded!("Quill syncs.", "Inkwell syncs.", synonyms = groups);
    assert_grounded!("Quill syncs.", "Inkwell syncs.", synonyms = [["Quill", "Inkwell"]]);
    assert_grounded!("I don't know.", FACT, allow_abstention = true);
    assert_grounded!(FACT.replace("30", "60"), FACT, method = Method::Trigram, min_context_chars = 10);
    assert_preserved!("Keys rotate. Logs expire.", "Keys rotate.", allow_omissions = true);
    assert_refuses!("Pass.", phrases = "pass", max_confidence = 0.5_f32);
}

#[test]
fn arguments_are_evaluated_once_in_order_and_the_message_only_on_failure() {
    let calls = Cell::new(0);
    let nth = |expected: u32| {
        assert_eq!(calls.replace(calls.get() + 1), expected);
        FACT
    };
    assert_grounded!(nth(0), [nth(1), nth(2)], query = nth(3), "{}", nth(99));
    assert_eq!(calls.get(), 4);
}

#[test]
fn a_failure_shows_the_caller_the_message_and_the_source_of_each_argument() {
    let (id, reply) = (4471, FACT.replace("30", "60"));
    let (message, line) = (panic_message(|| assert_grounded!(reply, [FACT], "ticket {id}")), line!());
    for expected in
        ["ticket 4471", &format!("tests/it/macros.rs:{line}:"), "the context says 30 days", "`reply`", "`[FACT]`"]
    {
        assert!(message.contains(expected), "expected {expected:?} in:\n{message}");
    }
}

#[test]
fn a_threshold_out_of_range_at_run_time_is_an_error() {
    let percent = 80.0;
    assert!(panic_message(|| assert_preserved!(FACT, FACT, min_score = percent)).contains("from 0 to 1, but is 80"));
}

#[test]
fn misuse_does_not_compile() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}

#[path = "../../macros/src/signature.rs"]
#[expect(dead_code, reason = "only the table of options is read")]
mod signature;

#[test]
fn each_macro_takes_the_options_of_its_check() {
    use signature::{Kind, SIGNATURES};

    let schema: serde_json::Value = crate::project::Project::new().call(&["schema"]).stdout.parse().unwrap();
    let options = |check: &str| -> Vec<&str> {
        let options = &schema["definitions"]["expect"]["properties"][check]["anyOf"][1]["properties"];
        options.as_object().unwrap().keys().map(String::as_str).collect()
    };
    for signature in SIGNATURES {
        let mut taken: Vec<&str> =
            signature.options.iter().filter(|(_, kind)| *kind != Kind::Text).map(|(name, _)| *name).collect();
        taken.sort_unstable();
        match signature.check {
            Some(_) => assert_eq!(taken, options(signature.name)),
            None => {
                assert!([options("length"), options("readability")].concat().iter().all(|name| taken.contains(name)))
            }
        }
    }
}

#[test]
fn a_blank_line_parts_the_checks_that_failed() {
    let message = panic_message(|| groundcheck::assert_text!(FACT, max_chars = 5, contains = "voucher"));
    let parts: Vec<&str> = message.split("\n\n").collect();
    assert!(matches!(parts[..], [one, other] if one.contains("length") && other.contains("voucher")), "{message}");
}

#[test]
fn a_failure_says_how_to_rerun_only_on_the_thread_of_a_test() {
    let on_thread = |name: &str| {
        let fail = || panic_message(|| assert_refuses!(FACT));
        std::thread::Builder::new().name(name.to_owned()).spawn(fail).unwrap().join().unwrap()
    };
    let message = on_thread("billing::refunds");
    assert!(message.contains("cargo test -- --exact billing::refunds"), "{message}");
    for message in ["main", "tokio-runtime-worker"].map(on_thread) {
        assert!(!message.contains("rerun"), "{message}");
    }
}
