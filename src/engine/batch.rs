//! Runs many tests at once, with results that do not depend on how many run at once.

use std::{
    num::NonZeroUsize,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use super::{Engine, Outcome};
use crate::case::Test;

pub(crate) struct Batch<'a> {
    pub engine: &'a Engine,
    pub jobs: Option<NonZeroUsize>,
    pub fail_fast: bool,
}

impl Batch<'_> {
    /// One outcome for each test, in order. `finished` is called after each.
    pub fn run(&self, tests: &[Test], finished: impl Fn() + Sync) -> Vec<Outcome> {
        self.engine.validate_leakage_ahead(tests);
        let outcomes: Vec<OnceLock<Outcome>> = tests.iter().map(|_| OnceLock::new()).collect();
        let (next, last) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in indices.take_while(|&index| index < tests.len() && index <= last.load(Relaxed)) {
                if outcomes[index].get_or_init(|| self.engine.run(&tests[index])).status.is_bad() && self.fail_fast {
                    last.fetch_min(index, Relaxed);
                }
                finished();
            }
        };
        let jobs = self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        thread::scope(|scope| {
            // If the system has no more threads to give, those that started do the work.
            (1..jobs.min(tests.len()))
                .take_while(|_| thread::Builder::new().spawn_scoped(scope, work).is_ok())
                .for_each(drop);
            work();
        });
        // A test that was under way when an earlier one failed is dropped too, so that timing cannot show.
        let kept = outcomes
            .into_iter()
            .enumerate()
            .map(|(index, outcome)| outcome.into_inner().filter(|_| index <= last.load(Relaxed)));
        kept.zip(tests).map(|(outcome, test)| outcome.unwrap_or_else(|| Outcome::cut_short(test))).collect()
    }
}
