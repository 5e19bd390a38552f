//! Drives the HTML pages in Chromium.

use serde_json::{Value, json};

use crate::{
    project::{BAD, GOOD, Project, Run},
    reports::MARKUP,
};

/// What a script may use. `seen` is read back.
const PRELUDE: &str = r##"
const seen = {}, all = selector => [...document.querySelectorAll(selector)], texts = selector => all(selector).map(node => node.textContent);
const rows = () => all("#cases > details").length;
const set = (id, value) => { byId(id).value = value; byId(id).dispatchEvent(new Event("input")); return rows() };
const press = key => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true, cancelable: true}));
"##;

fn drive(project: &Project, page: &str, flags: &[&str], script: &str) -> Value {
    let html = project.read(page);
    assert!(!html.contains("src=\"") && !html.contains("href=") && html.contains("default-src 'none'"));
    let report = "document.body.textContent = 'seen:' + encodeURIComponent(JSON.stringify(seen)) + ':seen'";
    let driver = format!(
        "<script>{{{PRELUDE}try {{ {script} }} catch (error) {{ seen.error = `${{error}}` }} {report}}}</script>"
    );
    project.write("driven.html", html + &driver);
    let mut chromium = project.command("chromium");
    // As root, Chromium does not start with its sandbox.
    chromium.args((Run::of(project.command("id").arg("-u")).stdout.trim() == "0").then_some("--no-sandbox"));
    chromium.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-component-update"]);
    chromium.args(["--disable-sync", "--disable-background-networking", "--user-data-dir=profile", "--dump-dom"]);
    let dom = Run::of(chromium.args(flags).arg(project.path("driven.html"))).exits(0).stdout;
    let encoded = dom.split_once("seen:").and_then(|(_, rest)| rest.split_once(":seen")).unwrap().0;
    let mut pieces = encoded.split('%');
    let mut bytes = pieces.next().unwrap().as_bytes().to_vec();
    pieces.for_each(|piece| {
        bytes.extend([u8::from_str_radix(&piece[..2], 16).unwrap()].iter().chain(&piece.as_bytes()[2..]))
    });
    serde_json::from_slice(&bytes).unwrap()
}

fn reported(cases: &str) -> Project {
    let project = Project::new().with("c.yaml", cases);
    project.call(&["run", "c.yaml", "--html", "out.html"]).exits(1);
    project
}

#[test]
#[ignore = "needs chromium"]
fn the_report_shows_a_test_whole_and_a_claim_lights_its_evidence() {
    let case = json!({
        "query": "How long do refunds take?", "tags": ["billing"],
        "history": [{"role": "user", "content": "Hello there."}, {"role": "assistant", "content": "Hi."}],
        "tool_calls": [{"name": "get_order", "arguments": {"id": 7}, "result": "The order has shipped."}],
        "context": [{"id": "fees", "text": "Café fees are kept. 🦀 Refunds take 30 days."}],
        "answer": "Café fees are kept. Refunds take 60 days. The order has shipped.",
    });
    let script = r##"
        seen.titles = texts("#cases details:first-child h3");
        seen.faults = texts("mark.fault");
        seen.cited = texts(".findings .quiet");
        seen.lit = all("#cases details:first-child .claim").map(claim => { claim.dispatchEvent(new Event("focus")); return texts("mark.evidence") });
        seen.reachable = all(".claim").every(claim => claim.tabIndex == 0);
        seen.axes = texts("svg text");
        seen.totals = all("#overview tr").map(row => row.innerText.replaceAll("\t", " "));
        all("#overview td button")[0].click();
        seen.tagged = rows();
    "##;
    let expected = json!({
        "titles": ["History", "Query", "Tool calls", "Answer", "Evidence"],
        "faults": ["60 days"],
        "cited": ["evidence [fees]: 🦀 Refunds take 30 days."],
        "lit": [["Café fees are kept."], ["🦀 Refunds take 30 days."], ["The order has shipped."]],
        "reachable": true,
        "axes": ["0", "0.25", "0.5", "0.75", "1", "score", "1", "tests", "0", "threshold 0.5"],
        "totals": ["tag tests passed failed", "billing 1 0 1", "kind findings tests", "quantity_mismatch 1 1"],
        "tagged": 1,
    });
    assert_eq!(drive(&reported(&format!("{case}\n---\n{GOOD}")), "out.html", &[], script), expected);
}

#[test]
#[ignore = "needs chromium"]
fn the_report_filters_follows_keys_and_dark_mode_and_shows_markup_as_text() {
    let bad = json!({"name": MARKUP, "tags": [MARKUP], "query": MARKUP, "context": format!("Refunds take 30 days. {MARKUP}"), "answer": format!("Refunds take 60 days. {MARKUP}")});
    let project = Project::new().with("c/bad.jsonl", bad.to_string()).with("c/good.yaml", GOOD);
    project.call(&["run", "c", "--html", "out.html"]).exits(1);
    let script = r##"
        seen.markup = [document.images.length, byId("cases").innerText.includes("days. <" + "/script><img src=x")];
        seen.focus = ["j", "j", "k", "/"].map(key => (press(key), document.activeElement.id || document.activeElement.firstChild.textContent));
        seen.rows = [rows(), set("status", "passed"), set("search", "60 DAYS"), set("status", "")];
        seen.page = getComputedStyle(document.body).backgroundColor;
    "##;
    for (scheme, page) in [("1", "rgb(255, 255, 255)"), ("0", "rgb(13, 17, 23)")] {
        let expected = json!({"markup": [0, true], "focus": ["failed", "passed", "failed", "search"], "rows": [2, 1, 0, 1], "page": page});
        assert_eq!(
            drive(&project, "out.html", &[&format!("--blink-settings=preferredColorScheme={scheme}")], script),
            expected
        );
    }
}

#[test]
#[ignore = "needs chromium"]
fn both_pages_hold_ten_thousand_tests_a_page_at_a_time() {
    let rows = format!("{}\n", json!({"answer": "a", "expect": {"equals": "a"}})).repeat(9_999);
    let project = Project::new().with("c/a.jsonl", rows).with("c/b.yaml", BAD);
    project.call(&["run", "c", "--html", "out.html", "--json", "out.json"]).exits(1);
    project.call(&["compare", "out.json", "out.json", "--html", "both.html"]).exits(0);
    let script =
        r#"seen.rows = [rows(), (byId("more").click(), rows()), byId("count").textContent, set("search", "refunds")]"#;
    for page in ["out.html", "both.html"] {
        assert_eq!(drive(&project, page, &[], script), json!({"rows": [100, 200, "10000 of 10000 tests", 1]}));
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs chromium"]
fn the_comparison_shows_both_answers_with_their_differences() {
    let project = crate::two_systems::with_two_targets();
    project.write("new.json", project.read("new.json").replace("have 40 seats.", "have 40 seats. <img src=x>"));
    project.call(&["compare", "old.json", "new.json", "--html", "out.html"]).exits(0);
    let script = r##"
        seen.results = [texts("#cases summary b"), document.images.length];
        set("result", "win");
        seen.win = [texts("#cases .text"), texts("del"), texts("ins")];
    "##;
    let expected = json!({
        "results": [["loss", "loss", "win", "tie"], 0],
        "win": [["Tell me.", "Refunds take 60 days.", "Refunds take 30 days."], ["60"], ["30"]],
    });
    assert_eq!(drive(&project, "out.html", &[], script), expected);
}
