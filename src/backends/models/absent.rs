//! The local models, in a build without the feature `models`.

use std::{path::PathBuf, sync::Arc};

use crate::{
    config::ModelsConfig,
    types::{Entailment, Error, Result},
};

pub(crate) struct Models;

impl Models {
    pub fn new(_: &ModelsConfig) -> Self {
        Self
    }

    pub fn embed(&self, _: &str) -> Result<Arc<[f32]>> {
        Err(Error::lacks_feature("`semantic`", "models"))
    }

    pub fn entail(&self, _: &[(String, String)]) -> Result<Vec<Entailment>> {
        Err(Error::lacks_feature("`method: model`", "models"))
    }

    pub fn ensure_entailment(&self) -> Result<()> {
        self.entail(&[]).map(drop)
    }

    pub fn fetch_embedding(&self) -> Result<PathBuf> {
        Err(Error::lacks_feature("`fetch`", "models"))
    }

    pub fn fetch_entailment(&self) -> Result<PathBuf> {
        self.fetch_embedding()
    }
}
