//! The macros, and a check as a plain value. Run it with `cargo run --example basic`.

use groundcheck::{Check, Grounded, Sample, assert_grounded, assert_preserved, assert_refuses, assert_text};

fn main() -> groundcheck::Result<()> {
    let policy = "Refunds are issued within 30 days of purchase.";

    // In a test, each of these panics with an explanation if it does not hold.
    assert_grounded!("We issue refunds within thirty days.", policy);
    assert_preserved!(policy, "Within 30 days of purchase, refunds are issued.");
    assert_refuses!("Sorry, the documents do not mention gift cards.");
    assert_text!("A refund takes 30 days.", max_words = 10, contains = ["30 days"]);

    // A check as a value returns its verdict instead.
    let result = Grounded::new().check(&Sample::new("Refunds are issued within 60 days.").with_context(policy))?;
    println!("{} (score {:.2})", result.message(), result.score());
    for finding in result.findings() {
        println!("  {}: {}", finding.text, finding.message);
    }
    Ok(())
}
