//! What the front ends share: setting a run up, and closing it.

use crate::{
    case::{Loaded, Test},
    config::{ConfigFile, Mode, RunSettings, Settings},
    engine::{Engine, Outcome, Status, Summary},
    model::{Error, Result, Target},
    report::{self, Page, Role},
};

/// The engine for a run. Settings that cannot be read become its only test, since nothing could be trusted.
pub(crate) fn start(
    settings: &Settings,
    closure: Option<(String, Box<dyn Target>)>,
    load: impl FnOnce(&ConfigFile) -> Result<Loaded>,
) -> Result<(Engine, Loaded)> {
    settings.validate()?;
    match ConfigFile::load(settings.config.as_deref()) {
        Ok(config) => Ok((Engine::new(settings, &config, closure), load(&config)?)),
        Err((file, error)) => {
            Ok((Engine::default(), Loaded { tests: vec![Test::broken(&file, error)], warnings: Vec::new() }))
        }
    }
}

/// Writes the reports and prunes, and returns the exit code. `is_partial` says that a filter left tests out.
pub(crate) fn close(
    page: &mut Page,
    settings: &RunSettings,
    engine: &Engine,
    outcomes: &[Outcome],
    is_partial: bool,
) -> Result<u8> {
    report::write_files(&settings.reports, outcomes)?;
    if settings.prune {
        let removed = prune(settings, engine, outcomes, is_partial)?;
        page.line(&[(Role::Plain, &format!("pruned {}", crate::checks::counted(removed, "stale recording")))]);
    }
    Ok(Summary::of(outcomes).exit_code())
}

fn prune(settings: &RunSettings, engine: &Engine, outcomes: &[Outcome], is_partial: bool) -> Result<usize> {
    let refuse = |why: &str| Err(Error::new(format!("nothing was pruned: {why}")));
    match &engine.system {
        None => refuse("there is no target"),
        _ if settings.common.mode() == Mode::Live => refuse("--prune needs --record or --replay"),
        _ if is_partial || settings.fail_fast || settings.common.selection().is_narrowed() => {
            refuse("a run that leaves tests out cannot tell what is stale")
        }
        _ if outcomes.iter().any(|outcome| outcome.status == Status::Errored) => {
            refuse("a run with errors cannot tell what is stale")
        }
        _ if outcomes.iter().any(|outcome| outcome.status == Status::Skipped && !outcome.is_inapplicable) => {
            refuse("a skipped case may still need its recordings")
        }
        Some(system) => system.prune(),
    }
}
