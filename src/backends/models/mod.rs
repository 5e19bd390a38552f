//! The local models. One is loaded only when a result is not in the cache, and then once in a process.

mod cache;
mod encoder;
mod hub;
mod location;
mod networks;

use std::{
    path::PathBuf,
    sync::{Arc, LazyLock},
};

use location::{Files, Location};
use networks::{Embedder, Entailer, Fallible, Network};

use super::Memo;
use crate::{
    config::{ModelSource, ModelsConfig},
    hash::digest,
    types::{Entailment, Error, Result},
};

static EMBEDDERS: LazyLock<Memo<Arc<Embedder>>> = LazyLock::new(Memo::default);
static ENTAILERS: LazyLock<Memo<Arc<Entailer>>> = LazyLock::new(Memo::default);

pub(crate) struct Models {
    embedding: Model<Embedder>,
    entailment: Model<Entailer>,
}

impl Models {
    pub fn new(config: &ModelsConfig) -> Self {
        Self {
            embedding: Model::new(config.embedding.as_ref(), &EMBEDDERS),
            entailment: Model::new(config.entailment.as_ref(), &ENTAILERS),
        }
    }

    pub fn embed(&self, text: &str) -> Result<Arc<[f32]>> {
        self.embedding.run(&[text], |network| network.embed(text))
    }

    /// The logits for each pair of a premise and a hypothesis.
    pub fn entail(&self, pairs: &[(String, String)]) -> Result<Vec<Entailment>> {
        pairs.iter().map(|(premise, hypothesis)| self.entail_one(premise, hypothesis)).collect()
    }

    fn entail_one(&self, premise: &str, hypothesis: &str) -> Result<Entailment> {
        match *self.entailment.run(&[premise, hypothesis], |network| network.entail(premise, hypothesis))? {
            [entailed, neutral, contradicted] => Ok(Entailment { entailed, neutral, contradicted }),
            _ => Err(Error::new("the entailment model gave no opinion")),
        }
    }

    pub fn ensure_entailment(&self) -> Result<()> {
        self.entailment.located.as_ref().map(drop).map_err(Error::clone)
    }

    pub fn fetch_embedding(&self) -> Result<PathBuf> {
        self.embedding.fetch()
    }

    pub fn fetch_entailment(&self) -> Result<PathBuf> {
        self.entailment.fetch()
    }
}

struct Model<N: 'static> {
    /// With its identity.
    located: Result<(Location, String)>,
    loaded: &'static Memo<Arc<N>>,
    results: Memo<Arc<[f32]>>,
}

impl<N: Network> Model<N> {
    fn new(source: Option<&ModelSource>, loaded: &'static Memo<Arc<N>>) -> Self {
        let located = Location::of(N::ROLE, source).and_then(|location| Ok((location.clone(), location.identity()?)));
        Self { located, loaded, results: Memo::default() }
    }

    fn run(&self, texts: &[&str], compute: impl FnOnce(&N) -> Fallible<Vec<f32>>) -> Result<Arc<[f32]>> {
        let (location, identity) = self.located.as_ref().map_err(Error::clone)?;
        let key = digest(serde_json::json!([N::ROLE, identity, texts]));
        let work_out = || {
            let network = self.loaded.get(identity.clone(), || Self::load(location.read(false)?).map(Arc::new))?;
            let numbers = compute(&network).and_then(|numbers| match numbers.iter().all(|number| number.is_finite()) {
                true => Ok(numbers),
                false => Err("it gave a number that is not finite, so its weights are damaged".into()),
            });
            numbers.map_err(|cause| Error::new(format!("the {} model failed: {cause}", N::ROLE)))
        };
        self.results.get(key.clone(), || cache::cached(&key, work_out).map(Arc::from))
    }

    /// Downloads and loads it, and returns its folder.
    fn fetch(&self) -> Result<PathBuf> {
        let files = self.located.as_ref().map_err(Error::clone)?.0.read(true)?;
        let folder = files.folder.clone();
        Self::load(files).map(|_| folder)
    }

    fn load(files: Files) -> Result<N> {
        let folder = files.folder.clone();
        N::load(files).map_err(|cause| {
            let cause = cause.to_string();
            // candle may add a backtrace.
            let cause = cause.lines().next().unwrap_or_default();
            Error::new(format!("cannot load the {} model in {}: {cause}", N::ROLE, folder.display()))
                .with_help("if its files are damaged, delete them and get them again")
        })
    }
}
