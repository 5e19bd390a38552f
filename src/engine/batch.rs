//! Runs many tests at once, with results that do not depend on how many run at once.

use std::{
    num::NonZeroUsize,
    sync::{
        Mutex, OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::{Engine, Outcome};
use crate::case::Test;

pub(crate) struct Batch<'a> {
    pub engine: &'a Engine,
    pub jobs: Option<NonZeroUsize>,
    pub fail_fast: bool,
}

/// A run that ends sooner than this needs no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);

impl Batch<'_> {
    pub fn run_with_progress(&self, tests: Vec<Test>) -> Vec<Outcome> {
        let bar = ProgressBar::with_draw_target(Some(tests.len() as u64), ProgressDrawTarget::hidden());
        bar.set_style(
            ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
                .unwrap_or_else(|_| ProgressStyle::default_bar()),
        );
        let (started, shown) = (Instant::now(), std::sync::Once::new());
        let outcomes = self.run(tests, || {
            if started.elapsed() > PROGRESS_DELAY {
                // This target draws nothing unless standard error is a terminal.
                shown.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
            }
            bar.inc(1);
        });
        bar.finish_and_clear();
        outcomes
    }

    /// One outcome for each test, in order. `finished` is called after each. A test is freed as soon as it has run.
    pub fn run(&self, tests: Vec<Test>, finished: impl Fn() + Sync) -> Vec<Outcome> {
        self.engine.ask_judge_ahead(&tests);
        let count = tests.len();
        let outcomes: Vec<OnceLock<Outcome>> = tests.iter().map(|_| OnceLock::new()).collect();
        // A test that was under way when an earlier one failed is cut short too, so that timing cannot show.
        let cut_short: Vec<Outcome> = tests.iter().filter(|_| self.fail_fast).map(Outcome::cut_short).collect();
        let (pending, last) = (Mutex::new(tests.into_iter().enumerate()), AtomicUsize::new(usize::MAX));
        let next = || pending.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || {
            while let Some((index, test)) = next().filter(|&(index, _)| index <= last.load(Relaxed)) {
                if outcomes[index].get_or_init(|| self.engine.run(&test)).status.is_bad() && self.fail_fast {
                    last.fetch_min(index, Relaxed);
                }
                finished();
            }
        };
        let jobs = self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        thread::scope(|scope| {
            // If the system has no more threads to give, those that started do the work.
            (1..jobs.min(count))
                .take_while(|_| thread::Builder::new().spawn_scoped(scope, work).is_ok())
                .for_each(drop);
            work();
        });
        let ran = last.into_inner().saturating_add(1);
        let mut outcomes: Vec<Outcome> = outcomes.into_iter().take(ran).filter_map(OnceLock::into_inner).collect();
        outcomes.extend(cut_short.into_iter().skip(ran));
        outcomes
    }
}
