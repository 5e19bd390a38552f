//! What must hold for any input. The seed is fixed, so a failure repeats.

use groundcheck::{Check, Citations, Grounded, Method, Preserved, Refuses, Sample};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};

fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// A sentence with `{}` where its number goes.
fn template() -> impl Strategy<Value = String> {
    let who = select(&["The ferry", "Dr. Orlen", "Each locker", "It", "The Business plan", "Norvik", "Our café"][..]);
    let does = select(&["holds", "does not take", "costs", "needs at least", "sold about", "waits for up to"][..]);
    let what = select(&["{} crates", "${}", "**{}** minutes", "{}% of the stock", "{} kg", "{} thousand tickets"][..]);
    let when = select(
        &["", " in winter", ", but not on Sundays", " (see the chart)", " and never closes", " if it rains"][..],
    );
    (who, does, what, when).prop_map(|(who, does, what, when)| format!("{who} {does} {what}{when}."))
}

/// Sentences, each with a number that no other has.
fn facts() -> impl Strategy<Value = Vec<(String, u32)>> {
    (prop::collection::vec(template(), 1..8), 3..900_u32)
        .prop_map(|(templates, first)| templates.into_iter().zip((first..).step_by(7)).collect())
}

fn filled((template, number): &(String, u32)) -> String {
    template.replace("{}", &number.to_string())
}

/// Scraps of everything that the readers treat specially, in any order.
fn scraps() -> impl Strategy<Value = String> {
    let special = select(
        &[
            " ",
            " ",
            "\n",
            "\n\n",
            ". ",
            ", ",
            "; ",
            ": ",
            "-",
            "1",
            "30",
            "1,200.5",
            "1999",
            "12:30",
            "$",
            "%",
            "½",
            "pm",
            "May ",
            "not ",
            "n't ",
            "but ",
            "and ",
            "or ",
            "by ",
            "is ",
            "the ",
            "No",
            "Yes",
            "Oslo ",
            "Riga ",
            "cats ",
            "more than ",
            "non-",
            "[1]",
            "[",
            "]",
            "(Source 2)",
            "(",
            "`",
            "```\n",
            "**",
            "# ",
            "- ",
            "1. ",
            "|a|b|\n|-|-|\n",
            "|",
            "{\"a\": ",
            "\"",
            "}",
            "false",
            "\\u00e9",
            "<think>",
            "</think>",
            "<b>",
            "http://a.b/c",
            "I don't know",
            "é",
            "e\u{301}",
            "图",
            "不",
            "。",
            "ません",
            "\u{7f}",
            "\0",
            "🙂",
            "İ",
            "\r",
            "\t",
        ][..],
    );
    prop::collection::vec(prop_oneof![9 => special.prop_map(String::from), 1 => ".{0,4}"], 0..24)
        .prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn text_is_grounded_in_itself_and_preserves_itself(facts in facts(), scraps in scraps(), joiner in select(&[" ", "\n", "\n- "][..])) {
        let text = facts.iter().map(filled).collect::<Vec<_>>().join(joiner);
        prop_assert_eq!(Grounded::new().check(&Sample::new(&text).with_context(&text))?.score(), 1.0);
        prop_assert_eq!(Preserved::new().check(&Sample::new(&text).with_original(&text))?.score(), 1.0);
        // Only an answer's reasoning is set aside, and a context's is not.
        let scraps = scraps.replace("think>", "");
        let grounded = Grounded::new().check(&Sample::new(&scraps).with_context(&scraps))?;
        prop_assert!(grounded.passed() || grounded.is_inconclusive(), "{grounded:?}");
        prop_assert!(Preserved::new().check(&Sample::new(&scraps).with_original(&scraps))?.passed());
    }

    #[test]
    fn the_order_of_passages_changes_no_score(
        (passages, shuffled) in facts().prop_map(|facts| facts.iter().map(filled).collect::<Vec<_>>()).prop_flat_map(|all| (Just(all.clone()), Just(all).prop_shuffle())),
        answer in facts(),
    ) {
        let answer = answer.iter().map(filled).collect::<Vec<_>>().join(" ");
        let score = |context: &[String]| Grounded::new().check(&Sample::new(&answer).with_context(context)).map(|result| result.score());
        prop_assert_eq!(score(&passages)?, score(&shuffled)?);
    }

    #[test]
    fn changing_a_number_that_is_stated_once_never_passes(facts in facts(), pick: prop::sample::Index, change in 1000..9000_u32) {
        let context: Vec<String> = facts.iter().map(filled).collect();
        let (template, number) = pick.get(&facts);
        let answer = filled(&(template.clone(), number + change));
        prop_assert!(!Grounded::new().check(&Sample::new(&answer).with_context(&context))?.passed(), "{answer}");
        let rewrite = context.join(" ").replace(&filled(pick.get(&facts)), &answer);
        prop_assert!(!Preserved::new().check(&Sample::new(rewrite).with_original(context.join(" ")))?.passed(), "{answer}");
    }

    #[test]
    fn no_input_panics_and_findings_quote_the_answer(answer in scraps(), other in scraps(), query in scraps()) {
        let sample = Sample::new(&answer).with_context([&other, &query]).with_original(&other).with_query(&query);
        let checks: [&dyn Check; 6] = [
            &Grounded::new().allow([&query]),
            &Grounded::new().method(Method::Trigram),
            &Preserved::new(),
            &Preserved::new().method(Method::Trigram),
            &Refuses::new().phrases(["cats"]),
            &Citations::new().require_all(true),
        ];
        for check in checks {
            let result = check.check(&sample)?;
            prop_assert!((0.0..=1.0).contains(&result.score()));
            prop_assert!(result.passed() || result.is_inconclusive() || !result.findings().is_empty(), "{result:?}");
            for finding in result.findings() {
                prop_assert_eq!(answer.get(finding.start..finding.end), Some(&*finding.text));
            }
        }
    }
}
