//! `groundcheck review`: a person decides on the claims that the checks flag.

mod prompt;
mod prune;

use std::{
    collections::HashMap,
    io::{self, IsTerminal},
    path::PathBuf,
};

use crate::{
    case::Loaded,
    checks::{Waiting, counted},
    config::{ReviewFlags, Settings},
    engine::{Batch, Engine, Outcome, Status},
    files,
    overrules::{Decision, Purpose, ReviewFile, Ruling},
    report::{self, Page, Role},
    text::on_one_line,
    types::{Error, Method, Result},
};

/// A flagged claim that has no decision yet.
struct Question<'a> {
    /// Several tests may make the same claim from the same evidence. There is one at least.
    tests: Vec<&'a str>,
    target: Option<&'a str>,
    query: Option<&'a str>,
    waiting: &'a Waiting,
}

/// Runs the tests that were `loaded` from `paths`, and takes decisions. What is left to say goes on `page`. Returns the exit code.
pub(crate) fn run(
    page: &mut Page,
    mut engine: Engine,
    loaded: Loaded,
    paths: &[PathBuf],
    settings: &Settings,
    flags: ReviewFlags,
) -> Result<u8> {
    if settings.method == Some(Method::Trigram) {
        return Err(Error::new("`--method trigram` reads no claims, so there is nothing to review or prune by"));
    }
    (engine.backends.purpose, engine.keeps_inputs) = (Purpose::Review, true);
    let file = ReviewFile::beside(settings.config_path());
    let outcomes = Batch { engine: &engine, jobs: settings.jobs, fail_fast: false }.run_with_progress(loaded.tests);
    let errors = outcomes.iter().filter_map(|outcome| Some((outcome, outcome.first_error()?)));
    let errors = errors.map(|(outcome, error)| report::error(page, "error", &error, Some((&outcome.file, outcome.at))));
    let code = if errors.count() > 0 { 2 } else { 0 };
    let target = engine.target_name.as_deref();
    if flags.prune {
        let dropped = prune::drop_lapsed(&file, &outcomes, &loaded.left_out, paths, target)?;
        page.line(&[(Role::Plain, &format!("pruned {}", counted(dropped, "lapsed decision")))]);
        if !flags.accept_all {
            return Ok(code);
        }
    }
    let questions = questions(&outcomes, target);
    if questions.is_empty() {
        let among = if code == 0 { "" } else { " in the tests that could run" };
        page.line(&[(Role::Plain, &format!("no claim is waiting for a review{among}"))]);
    } else if flags.accept_all {
        file.update(|rulings| {
            rulings.extend(questions.iter().flat_map(|question| question.rulings(Decision::Accepted)))
        })?;
        tally(page, &vec![Some(Decision::Accepted); questions.len()], &file);
    } else if io::stdin().is_terminal() && io::stdout().is_terminal() {
        let prompt::Answers { decisions, is_interrupted } = prompt::ask(&questions, &file, page.style)?;
        tally(page, &decisions, &file);
        if is_interrupted {
            return Ok(130);
        }
    } else {
        questions.iter().for_each(|question| report::flagged_claim_in_brief(page, question.tests[0], question.waiting));
        let error =
            Error::new(format!("{} waiting, and there is no terminal to ask in", counted(questions.len(), "claim")));
        return Err(error.with_help("run this in a terminal, or accept them all with --accept-all"));
    }
    let beyond_review = outcomes.iter().filter(|outcome| outcome.status == Status::Failed && !outcome.awaits_review());
    if let count @ 1.. = beyond_review.count() {
        report::warning(
            page,
            &format!(
                "a review cannot settle {}, with a rejected claim or another fault",
                counted(count, "failing test")
            ),
        );
    }
    Ok(code)
}

fn questions<'a>(outcomes: &'a [Outcome], target: Option<&'a str>) -> Vec<Question<'a>> {
    let (mut questions, mut places) = (Vec::new(), HashMap::new());
    for outcome in outcomes {
        for (check, reviewed) in outcome.reviews_of_failures() {
            let query = match check.turn {
                Some(number) => outcome.turns.get(number - 1).map(|turn| &*turn.query),
                None => outcome.inputs.as_ref().and_then(|inputs| inputs.query.as_deref()),
            };
            for waiting in &reviewed.waiting {
                let at = *places.entry(&waiting.key).or_insert_with(|| {
                    questions.push(Question { tests: Vec::new(), target, query, waiting });
                    questions.len() - 1
                });
                let tests = &mut questions[at].tests;
                tests.extend(Some(&*outcome.id).filter(|id| tests.last() != Some(id)));
            }
        }
    }
    questions
}

fn tally(page: &mut Page, decisions: &[Option<Decision>], file: &ReviewFile) {
    let [accepted, rejected, waiting] = [Some(Decision::Accepted), Some(Decision::Rejected), None]
        .map(|wanted| decisions.iter().filter(|&&decision| decision == wanted).count());
    page.line(&[(Role::Plain, &format!("review: {accepted} accepted, {rejected} rejected, {waiting} still waiting"))]);
    if accepted + rejected > 0 {
        page.line(&[(Role::Plain, &format!("the decisions are in {}; commit it", files::label(&file.path)))]);
    }
}

impl Question<'_> {
    /// One for each test, so that pruning one file does not take a decision from another.
    fn rulings(&self, decision: Decision) -> impl Iterator<Item = Ruling> {
        self.tests.iter().map(move |&test| Ruling {
            test: test.to_owned(),
            target: self.target.map(String::from),
            key: self.waiting.key.clone(),
            evidence: self.waiting.excerpt().map(|excerpt| on_one_line(&excerpt.text)),
            decision,
            note: None,
        })
    }
}
