//! What the front ends share: setting a run up, and closing it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    backends::Backends,
    case::{Loaded, Selection, Setup, Test},
    checks::Registry,
    config::{ConfigFile, Gate, Mode, Reports, RunSettings, Settings},
    engine::{Engine, Outcome, Provided, Status, Summary},
    files, outputs,
    overrules::{Overrules, ReviewFile, SharedAllow, SharedEntry},
    regression::{Baseline, Comparison, Limits, Record, SCORING_VERSION, Scope},
    report::{self, Page, Role},
    types::{Error, Method, Result},
};

/// The engine for a run. Settings that cannot be read become its only test, since nothing could be trusted.
pub(crate) fn start(
    settings: &Settings,
    reports: &[&Path],
    provided: Provided,
    mut registry: Registry,
    load: impl FnOnce(&Setup) -> Result<Loaded>,
) -> Result<(Engine, Loaded)> {
    settings.validate()?;
    let review_file = ReviewFile::beside(settings.config_path());
    outputs::ensure_safe(reports)?;
    outputs::keep_apart(reports, "", [settings.config_path(), &review_file.path])?;
    let with_valid_options = |config: ConfigFile| {
        let options = config.options.iter().try_for_each(|options| registry.validate_options(options));
        registry.suite_options.clone_from(&config.options);
        let mut written_checks = config.columns.iter().filter_map(|columns| columns.expect.as_ref());
        match options.and_then(|()| written_checks.try_for_each(|expect| registry.validate(expect))) {
            Ok(()) => Ok(config),
            Err(error) => Err((files::label(settings.config_path()), error)),
        }
    };
    let with_rulings = |config| {
        review_file.read().map(|rulings| (config, rulings)).map_err(|error| (files::label(&review_file.path), error))
    };
    let read = ConfigFile::load(settings.config.as_deref()).and_then(with_valid_options).and_then(with_rulings);
    let (config, rulings) = match read {
        Ok(read) => read,
        Err((file, error)) => {
            // The reports are written all the same, so they must not land on the cases.
            if !reports.is_empty()
                && let Ok(loaded) = load(&Setup::default())
            {
                keep_inputs(reports, &loaded)?;
            }
            return Ok((Engine::default(), Loaded { tests: vec![Test::broken(&file, error)], ..Loaded::default() }));
        }
    };
    outputs::keep_apart(reports, "the target's ", config.command_words().map(Path::new).filter(|path| path.is_file()))?;
    let mut engine = Engine::new(settings, &config, provided)?;
    if settings.validate_leakage {
        engine.backends.ensure_judge()?;
    }
    let shared = config
        .options
        .iter()
        .map(|options| &options.value)
        .chain(config.columns.iter().flat_map(|columns| &columns.expect));
    let mut allow: Vec<_> =
        shared.flat_map(|checks| SharedEntry::all(checks, &files::label(settings.config_path()))).collect();
    let mut loaded = load(&Setup {
        registry,
        passage_folders: config.passage_folders,
        columns: config.columns,
        has_target: engine.target.is_some(),
    })?;
    keep_inputs(reports, &loaded)?;
    allow.append(&mut loaded.shared_allow);
    engine.backends.overrules = Arc::new(Overrules::new(rulings, SharedAllow::new(allow.into_iter())));
    Ok((engine, loaded))
}

fn keep_inputs(reports: &[&Path], loaded: &Loaded) -> Result<()> {
    outputs::keep_apart(reports, "the cases in ", loaded.case_files.iter().map(PathBuf::as_path))?;
    outputs::keep_apart(reports, "the passage file ", loaded.passage_files.iter().map(PathBuf::as_path))
}

/// A warning for each shared `allow` entry that matched nothing, if every test had its chance to match it.
pub(crate) fn unused_allow(engine: &Engine, outcomes: &[Outcome], scope: &Scope) -> Vec<String> {
    let has_run = |outcome: &Outcome| outcome.status != Status::Errored && !outcome.is_cut_short();
    let is_whole = !scope.is_partial() && outcomes.iter().all(has_run);
    engine.backends.overrules.shared_allow.warnings().filter(|_| is_whole).collect()
}

/// The models of the settings file, for a command that only scores text.
pub(crate) fn backends(path: Option<&Path>) -> Result<Backends> {
    Ok(Backends::new(&Settings::default(), &ConfigFile::open(path)?, String::new(), None))
}

/// What a run covered, if it was not split into shards.
pub(crate) fn scope(settings: &Settings, left_out: Vec<String>) -> Scope {
    let method = settings.method.filter(|&method| method != Method::default()).map(|method| method.name().to_owned());
    Scope { scoring_version: SCORING_VERSION, method, left_out, ..Scope::default() }
}

/// The baseline, read before any test runs so that a missing one costs no calls.
pub(crate) fn baseline(settings: &RunSettings) -> Result<Option<Baseline>> {
    if settings.fail_fast && (settings.gate.baseline.is_some() || settings.gate.save_baseline.is_some()) {
        return Err(Error::new("--fail-fast cannot be used with a baseline, which needs every case"));
    }
    if settings.prune && settings.common.mode() == Mode::Live {
        return Err(Error::new("--prune needs --record or --replay"));
    }
    outputs::keep_apart(&settings.reports.paths(), "", settings.gate.paths())?;
    outputs::keep_settings(settings.gate.save_baseline.as_deref().as_slice())?;
    settings.gate.save_baseline.as_deref().map_or(Ok(()), Baseline::ensure_replaceable)?;
    settings.gate.baseline.as_deref().map(|path| Baseline::read(path, &scope(&settings.common, Vec::new()))).transpose()
}

pub(crate) fn compare(gate: &Gate, record: &Record, baseline: &Baseline) -> Comparison {
    Comparison::of(record, baseline, Limits { max_new_failures: gate.max_new_failures, tolerance: gate.tolerance })
}

/// Writes the reports, applies the gate and prunes. Returns the exit code.
pub(crate) fn close(
    page: &mut Page,
    settings: &RunSettings,
    engine: &Engine,
    outcomes: &[Outcome],
    scope: Scope,
    baseline: Option<&Baseline>,
) -> Result<u8> {
    let RunSettings { gate, reports, .. } = settings;
    let scope = Scope { judge: engine.backends.judge_usage(), target: engine.target_name.clone(), ..scope };
    if let Some(recorded) = engine.target.as_ref().and_then(|target| target.recorded()) {
        report::recorded(page, &recorded);
    }
    if let Some(usage) = &scope.judge {
        report::judge_usage(page, usage);
    }
    let is_partial = scope.is_partial();
    if let Some(path) = &reports.json {
        report::write_json(path, outcomes, &scope)?;
    }
    // A record copies every outcome, so it is made only if something reads it.
    let is_read = baseline.is_some()
        || gate.save_baseline.is_some()
        || reports.paths().len() > usize::from(reports.json.is_some())
        || reports.prints_junit
        || is_github();
    let code = if is_read {
        conclude(page, gate, reports, &report::record(outcomes, scope)?, baseline)?
    } else {
        Summary::of(outcomes).exit_code()
    };
    if settings.prune {
        let removed = prune(settings, engine, outcomes, is_partial)?;
        page.line(&[(Role::Plain, &format!("pruned {}", crate::checks::counted(removed, "stale recording")))]);
    }
    Ok(code)
}

/// The gate, the baseline to save, and every report but the JSON one. Returns the exit code.
pub(crate) fn conclude(
    page: &mut Page,
    gate: &Gate,
    reports: &Reports,
    record: &Record,
    baseline: Option<&Baseline>,
) -> Result<u8> {
    let comparison = baseline.map(|baseline| compare(gate, record, baseline));
    report::write_pages(reports, record, comparison.as_ref())?;
    if is_github() {
        report::annotations(record, comparison.as_ref()).iter().for_each(|command| page.workflow_command(command));
    }
    if let Some(comparison) = &comparison {
        report::gate(page, comparison);
    }
    let regressed = comparison.map(|comparison| !comparison.regressions.is_empty());
    match &gate.save_baseline {
        Some(_) if record.scope.shard.is_some() => {
            return Err(Error::new("one shard is no baseline").with_help("save it from `groundcheck merge`"));
        }
        Some(_) if !record.scope.left_out.is_empty() => {
            return Err(Error::new("the baseline was not saved, because the run leaves tests out")
                .with_help("save it from the whole suite"));
        }
        Some(_) if regressed == Some(true) => {
            report::warning(page, "the baseline was not saved, because the gate failed")
        }
        Some(path) => Baseline::save(record, path)
            .map(|()| page.line(&[(Role::Plain, &format!("saved the baseline {}", files::label(path)))]))?,
        None => {}
    }
    Ok(match record.summary().exit_code() {
        2 => 2,
        code => regressed.map_or(code, u8::from),
    })
}

fn is_github() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

fn prune(settings: &RunSettings, engine: &Engine, outcomes: &[Outcome], is_partial: bool) -> Result<usize> {
    let refuse = |why: &str| Err(Error::new(format!("nothing was pruned: {why}")));
    match &engine.target {
        None if !engine.backends.may_have_recorded() => {
            refuse("there is no target and no judge, and no model has been recorded")
        }
        _ if is_partial || settings.fail_fast || Selection::of(&settings.common).is_narrowed() => {
            refuse("a run that leaves tests out cannot tell what is stale")
        }
        _ if outcomes.iter().any(|outcome| outcome.status == Status::Errored) => {
            refuse("a run with errors cannot tell what is stale")
        }
        _ if outcomes.iter().any(|outcome| outcome.status == Status::Skipped && !outcome.is_inapplicable) => {
            refuse("a skipped case may still need its recordings")
        }
        target => Ok(target.as_ref().map_or(Ok(0), |target| target.prune())? + engine.backends.prune()?),
    }
}
