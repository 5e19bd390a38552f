//! `groundcheck run`.

use std::{
    collections::BTreeSet,
    io::BufRead,
    path::{Path, PathBuf},
};

use crate::{
    case::{self, Loaded, Setup, Test},
    checks::Registry,
    config::{RunSettings, Settings},
    engine::{Batch, Engine, Provided, Summary},
    files,
    hash::{digest, sha256},
    regression::{Baseline, Scope, ShardRecord},
    report::{self, Commands, Rerun},
    session,
    types::{Error, Result},
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A folder, a file, a glob, or one test as FILE::NAME
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    settings: RunSettings,

    /// Run the Ith of N parts, from 1. Join their JSON reports with `groundcheck merge`
    #[arg(long, value_name = "I/N", env = "GROUNDCHECK_SHARD", value_parser = shard)]
    shard: Option<(usize, usize)>,
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let parts = text.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    parts.filter(|&(index, count)| (1..=count).contains(&index)).ok_or("expected I/N, with I from 1 to N")
}

/// Deals the tests out in turn, and keeps this shard's.
fn take_shard(tests: &mut Vec<Test>, (index, count): (usize, usize)) -> ShardRecord {
    let paths: BTreeSet<&str> = tests.iter().map(|test| &*test.file).collect();
    // Checkouts differ in their line endings.
    let contents = paths.into_iter().map(|path| {
        let lines =
            files::stream(Path::new(path)).into_iter().flat_map(|reader| reader.split(b'\n').map_while(Result::ok));
        lines.fold(String::new(), |so_far, line| sha256(&[so_far.as_bytes(), line.trim_ascii_end()].concat()))
    });
    let suite = digest(tests.iter().map(|test| test.id.clone()).chain(contents).collect());
    let mut turns = (1..=count).cycle();
    let elsewhere = tests.extract_if(.., |_| turns.next() != Some(index)).map(|test| test.id).collect();
    ShardRecord { index, count, suite, elsewhere }
}

pub(super) fn run(Arguments { paths, settings, shard }: &Arguments) -> Result<u8> {
    let baseline = session::baseline(settings)?;
    let (mut engine, mut loaded) = start(paths, &settings.common, &settings.reports.paths())?;
    engine.keeps_inputs = settings.has_readers();
    let shard = shard.map(|shard| take_shard(&mut loaded.tests, shard));
    let mut scope = Scope { shard, ..session::scope(&settings.common, loaded.left_out) };
    if paths.iter().any(|path| split_test_name(path).1.is_some()) {
        // Naming a test leaves out the files that were never opened, too.
        let is_elsewhere = |id: &&String| {
            !loaded.tests.iter().any(|test| id.starts_with(&*test.file))
                && id.split_once("::").is_some_and(|(file, _)| Path::new(file).exists())
        };
        scope.left_out.extend(baseline.iter().flat_map(Baseline::ids).filter(is_elsewhere).cloned());
    }
    let batch = Batch { engine: &engine, jobs: settings.common.jobs, fail_fast: settings.fail_fast };
    let outcomes = batch.run_with_progress(loaded.tests);
    loaded.warnings.extend(session::unused_allow(&engine, &outcomes, &scope));
    let commands = Commands {
        rerun: Rerun::Command(settings.common.command("run")),
        review: Some(settings.common.command("review")),
    };
    let mut page = super::page(settings.common.color);
    report::run(&mut page, &outcomes, &loaded.warnings, &commands, baseline.as_ref());
    // What one shard skips, another may run.
    let checked = if scope.shard.is_some() { Ok(()) } else { Summary::of(&outcomes).ensure_checked() };
    let code = session::close(&mut page, settings, &engine, &outcomes, scope, baseline.as_ref());
    // The process is about to end, and freeing every outcome would keep one core busy while the others idle.
    std::mem::forget(outcomes);
    super::print(&page.finish()).and(checked).and(code)
}

/// The engine and the selected tests. `outputs` are the reports that the command will write.
pub(super) fn start(paths: &[PathBuf], settings: &Settings, outputs: &[&Path]) -> Result<(Engine, Loaded)> {
    session::start(settings, outputs, Provided::default(), Registry::default(), |setup| load(paths, settings, setup))
}

fn load(paths: &[PathBuf], settings: &Settings, setup: &Setup) -> Result<Loaded> {
    let requests: Vec<(&Path, Option<&str>)> = paths.iter().map(|path| split_test_name(path)).collect();
    let found = case::discover(&requests.iter().map(|(path, _)| path.to_path_buf()).collect::<Vec<_>>());
    let mut loaded = case::load(&found, setup);
    loaded.left_out = keep_named(&mut loaded.tests, &requests);
    case::Selection::of(settings).apply(&mut loaded);
    Ok(loaded)
}

fn split_test_name(path: &Path) -> (&Path, Option<&str>) {
    let split = path.to_str().filter(|_| !path.exists()).and_then(|text| text.split_once("::"));
    split.map_or((path, None), |(file, name)| (Path::new(file), Some(name)))
}

/// Of a file that is only given as `FILE::NAME`, keeps the named tests and their `params` rows. Returns the others' ids.
fn keep_named(tests: &mut Vec<Test>, requests: &[(&Path, Option<&str>)]) -> Vec<String> {
    let named: Vec<(String, String)> = requests
        .iter()
        .filter_map(|&(path, name)| Some((files::label(path), format!("{}::{}", files::label(path), name?))))
        .collect();
    let is_match = |test: &Test, id: &str| {
        test.id.strip_prefix(id).is_some_and(|rest| rest.is_empty() || rest.starts_with('[') || rest.starts_with("::"))
    };
    let is_whole = |file: &str| {
        requests.iter().any(|(path, name)| name.is_none() && Path::new(file).starts_with(files::label(path)))
    };
    for (file, id) in &named {
        if !tests.iter().any(|test| is_match(test, id) || (*test.file == **file && test.is_whole_file())) {
            let names: Vec<&str> =
                tests.iter().filter(|test| *test.file == **file).map(|test| &*test.name).take(20).collect();
            let error = Error::unknown("test", &id[file.len() + 2..], &names);
            tests.push(Test::broken(file, error));
        }
    }
    let is_kept = |test: &Test| {
        let mut wanted = named.iter().filter(|(file, _)| **file == *test.file).peekable();
        wanted.peek().is_none()
            || test.is_whole_file()
            || wanted.any(|(_, id)| is_match(test, id))
            || is_whole(&test.file)
    };
    tests.extract_if(.., |test| !is_kept(test)).map(|test| test.id).collect()
}
