//! `groundcheck benchmark`, on real SQLite.

use std::process::Stdio;

use groundcheck::{BenchmarkRun, History};

use crate::project::{BAD, GOOD, Project};

#[test]
fn a_drop_is_a_regression() {
    let project = Project::new().with("c.yaml", GOOD);
    let record = || project.call(&["benchmark", "run", "b", "c.yaml", "--meta", "model=m1"]).exits(0);
    let check = || project.call(&["benchmark", "check", "b"]);
    record();
    check().exits(2).says("nothing to compare against");
    record();
    check().exits(0);
    project.write("c.yaml", BAD);
    record();
    check().exits(1).says("REGRESSION");
    project.call(&["benchmark", "show", "b", "--html", "plot.html"]).exits(0).says("██▁").says("model=m1");
    project.call(&["benchmark", "show", "b", "--html", ".groundcheck/history.db"]).exits(2).says("would overwrite");
    assert!(project.read("plot.html").contains("<svg"));
    project.write("c.yaml", "{answer: a, expect: {refuses: false}}");
    record();
    check().exits(2).says("`grounded` is missing");
}

#[test]
fn files_are_paired_by_name() {
    let project = Project::new().with("in/a", "one two three four").with("ref/a", "one two three four");
    let record = || project.call(&["benchmark", "run", "b", "--inputs", "in", "--references", "ref"]);
    record().exits(0).says("rouge_l 1.000");
    project.write("in/b", "five");
    project.write("ref/b", "six");
    record().exits(0).says("rouge_l 0.500");
    project.write("in/lone", "five");
    record().exits(2).says("lone");
}

#[test]
fn eight_writers_lose_no_run() {
    let project = Project::new().with("c.yaml", GOOD);
    let start = |_| {
        project
            .groundcheck()
            .args(["benchmark", "run", "b", "c.yaml", "--db", "h.db"])
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    for mut writer in [(); 8].map(start) {
        assert!(writer.wait().unwrap().success());
    }
    assert_eq!(History::new(project.path("h.db")).runs("b", 20).unwrap().len(), 8);
}

#[test]
fn a_bad_database_is_an_error_and_is_left_alone() {
    let project = Project::new().with("c.yaml", GOOD);
    project.call(&["benchmark", "show", "b", "--db", "h.db"]).exits(2);
    assert!(!project.path("h.db").exists());
    let whole = include_bytes!("../fixtures/v1/history.db");
    let mut newer = whole.to_vec();
    // The last byte of `user_version` in SQLite's header.
    newer[63] = 99;
    for bad in [&whole[..whole.len() / 2], &whole[..1], &newer, b"not a database"] {
        project.write("h.db", bad);
        project.call(&["benchmark", "run", "b", "c.yaml", "--db", "h.db"]).exits(2).says("h.db");
        assert_eq!(std::fs::read(project.path("h.db")).unwrap(), bad);
    }
}

#[test]
fn a_run_that_lost_most_of_its_cases_cannot_be_checked() {
    let project = Project::new();
    let check_after = |count: usize| {
        project.write("c.yaml", vec![GOOD; count].join("---\n"));
        project.call(&["benchmark", "run", "b", "c.yaml"]).exits(0);
        project.call(&["benchmark", "check", "b"])
    };
    check_after(10);
    check_after(10).exits(0);
    check_after(1).exits(2).says("the latest run has 1 sample and those before it 10");
    check_after(9).exits(0).says("the latest run has 9 samples");
}

#[test]
fn a_fall_of_just_the_tolerance_on_just_half_the_samples_is_allowed() {
    let project = Project::new();
    let history = History::new(project.path("h.db"));
    history.record(&BenchmarkRun::new("b", 10, [("recall", 0.8)])).unwrap();
    history.record(&BenchmarkRun::new("b", 5, [("recall", 0.7)])).unwrap();
    let has_regressed = |tolerance| history.check_regression("b", tolerance, 1).unwrap()[0].regressed;
    assert_eq!([0.1, 0.09].map(has_regressed), [false, true]);
    assert!(history.record(&BenchmarkRun::new("b", 5, [("recall", f64::NAN)])).is_err());
    assert!(history.record(&BenchmarkRun::new("b", 5, [("recall", 1.0); 0])).is_err());
}

#[test]
fn an_empty_file_is_a_history_with_no_runs_and_reading_leaves_it_empty() {
    let project = Project::new().with("h.db", "");
    project.call(&["benchmark", "show", "b", "--db", "h.db"]).exits(2);
    assert_eq!(project.read("h.db"), "");
}

#[test]
fn a_run_records_the_means_of_the_cases_that_ran() {
    let case = |answer: &str| format!("- {{answer: {answer}, expect: {{equals: x}}}}\n");
    let project = Project::new().with("c.yaml", ["x", "x", "x", "y", "y, skip: later"].map(case).concat());
    project.call(&["benchmark", "run", "b", "c.yaml", "--db", "h.db"]).exits(0);
    let run = History::new(project.path("h.db")).runs("b", 1).unwrap().remove(0);
    assert_eq!((run.samples, run.metrics["equals"], run.metrics["pass_rate"]), (4, 0.75, 0.75));
}
