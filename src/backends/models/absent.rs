//! The local models, in a build without the feature `models`.

use std::{path::PathBuf, sync::Arc};

use super::location::Location;
use crate::types::{Entailment, Error, Pair, Result};

pub(crate) struct LocalModels;

impl LocalModels {
    pub(super) fn new(_: Result<Location>, _: Result<Location>) -> Self {
        Self
    }

    pub fn embed(&self, _: &str) -> Result<Arc<[f32]>> {
        Err(Error::lacks_feature("`semantic`", "models"))
    }

    pub fn entail(&self, _: &[Pair]) -> Result<Vec<Entailment>> {
        self.tuning().map(|_| Vec::new())
    }

    pub fn tuning(&self) -> Result<Option<&'static str>> {
        Err(Error::lacks_feature("`method: model`", "models"))
    }

    pub fn fetch_embedding(&self) -> Result<PathBuf> {
        Err(Error::lacks_feature("`fetch`", "models"))
    }

    pub fn fetch_entailment(&self) -> Result<PathBuf> {
        self.fetch_embedding()
    }
}
