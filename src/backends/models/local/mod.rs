//! Runs the models on this machine. One is loaded only when a result is not in the cache, and then once in a process.

mod cache;
mod download;
mod encoder;
mod hub;
mod hub_settings;
mod matrices;
mod model_files;
mod networks;
mod tunings;
mod weights;

use std::{
    collections::HashMap,
    io::Write,
    path::PathBuf,
    sync::{Arc, LazyLock, Mutex, Once, OnceLock, PoisonError},
};

use model_files::Files;
use networks::{Embedder, Entailer, Network};
use serde::Serialize;
use tunings::Tuning;

use super::{EMBEDDING, ENTAILMENT, location::Location};
use crate::{
    backends::Memo,
    hash::{digest, sha256},
    types::{Entailment, Error, Pair, Result},
};

type Fallible<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

static EMBEDDERS: LazyLock<Memo<Arc<Embedder>>> = LazyLock::new(Memo::default);
static ENTAILERS: LazyLock<Memo<Arc<Entailer>>> = LazyLock::new(Memo::default);

pub(crate) struct LocalModels {
    embedding: Model<Embedder>,
    entailment: Model<Entailer>,
}

impl LocalModels {
    pub(super) fn new(embedding: Result<Location>, entailment: Result<Location>) -> Self {
        Self {
            embedding: Model::new(EMBEDDING, embedding, &EMBEDDERS),
            entailment: Model::new(ENTAILMENT, entailment, &ENTAILERS),
        }
    }

    pub fn embed(&self, text: &str) -> Result<Arc<[f32]>> {
        let embed = |network: &Embedder, texts: &[&&str]| texts.iter().map(|text| network.embed(text)).collect();
        Ok(self.embedding.run(&[text], embed)?.swap_remove(0))
    }

    pub fn entail(&self, pairs: &[Pair]) -> Result<Vec<Entailment>> {
        let written = |Entailment { entailed, neutral, contradicted, blame }| {
            [vec![entailed, neutral, contradicted], blame].concat()
        };
        let results = self
            .entailment
            .run(pairs, |network, pairs| Ok(network.entail(pairs)?.into_iter().map(written).collect()))?;
        let read = |numbers: &Arc<[f32]>| match **numbers {
            [entailed, neutral, contradicted, ref blame @ ..] => {
                Ok(Entailment { entailed, neutral, contradicted, blame: blame.to_vec() })
            }
            _ => Err(Error::new("the entailment model gave no opinion")),
        };
        results.iter().map(read).collect()
    }

    /// The name of the entailment model's tuning, if it has one. It fails if the model could not be used.
    pub fn tuning(&self) -> Result<Option<&'static str>> {
        Ok(self.entailment.identified()?.tuning.map(|tuning| tuning.name))
    }

    pub fn fetch_embedding(&self) -> Result<PathBuf> {
        self.embedding.fetch()
    }

    pub fn fetch_entailment(&self) -> Result<PathBuf> {
        self.entailment.fetch()
    }
}

struct Model<N: 'static> {
    /// Its key under `models` in the settings.
    role: &'static str,
    location: Result<Location>,
    identified: OnceLock<Result<Identified>>,
    loaded: &'static Memo<Arc<N>>,
    results: Mutex<HashMap<String, Arc<[f32]>>>,
}

struct Identified {
    location: Location,
    tuning: Option<&'static Tuning>,
    /// Changes with the model and with its tuning, so that no result outlives either.
    identity: String,
}

impl<N: Network> Model<N> {
    fn new(role: &'static str, location: Result<Location>, loaded: &'static Memo<Arc<N>>) -> Self {
        Self { role, location, identified: OnceLock::new(), loaded, results: Mutex::default() }
    }

    fn identified(&self) -> Result<&Identified> {
        let identify = || {
            let location = self.location.clone()?;
            let published = location.identity()?;
            let tuning = if self.role == ENTAILMENT { Tuning::of(&location)? } else { None };
            let identity = published + &tuning.map(|tuning| sha256(tuning.changes)).unwrap_or_default();
            Ok(Identified { location, tuning, identity })
        };
        self.identified.get_or_init(identify).as_ref().map_err(Error::clone)
    }

    /// The numbers for each input. `compute` gets those inputs that have none yet, together.
    fn run<I: Serialize>(
        &self,
        inputs: &[I],
        compute: impl FnOnce(&N, &[&I]) -> Fallible<Vec<Vec<f32>>>,
    ) -> Result<Vec<Arc<[f32]>>> {
        let Identified { location, identity, .. } = self.identified()?;
        let results = || self.results.lock().unwrap_or_else(PoisonError::into_inner);
        let keys: Vec<String> =
            inputs.iter().map(|input| digest(serde_json::json!([self.role, identity, input]))).collect();
        let mut lacking = Vec::new();
        for (key, input) in keys.iter().zip(inputs).filter(|(key, _)| !results().contains_key(*key)) {
            match cache::read(key) {
                Some(numbers) => drop(results().insert(key.clone(), numbers.into())),
                None => lacking.push((key, input)),
            }
        }
        if !lacking.is_empty() {
            warn_if_unoptimised();
            let network = self.loaded.get(identity.clone(), || self.load(&location.read(false)?).map(Arc::new))?;
            let failure =
                |cause: &dyn std::fmt::Display| Error::new(format!("the {} model failed: {cause}", self.role));
            let inputs: Vec<&I> = lacking.iter().map(|&(_, input)| input).collect();
            for ((key, _), numbers) in
                lacking.into_iter().zip(compute(&network, &inputs).map_err(|cause| failure(&cause))?)
            {
                if !numbers.iter().all(|number| number.is_finite()) {
                    return Err(failure(&"it gave a number that is not finite, so its weights are damaged"));
                }
                cache::write(key, &numbers);
                results().insert(key.clone(), numbers.into());
            }
        }
        Ok(keys.iter().map(|key| Arc::clone(&results()[key])).collect())
    }

    /// Downloads and loads it, and returns its folder.
    fn fetch(&self) -> Result<PathBuf> {
        let files = self.identified()?.location.read(true)?;
        self.load(&files).map(|_| files.folder)
    }

    fn load(&self, files: &Files) -> Result<N> {
        N::load(files, self.identified()?.tuning.map(|tuning| tuning.changes)).map_err(|cause| {
            Error::new(format!("cannot load the {} model in {}: {cause}", self.role, files.folder.display()))
                .with_help("if its files are damaged, delete them and get them again")
        })
    }
}

fn warn_if_unoptimised() {
    const WARNING: &str = "warning: this build of groundcheck is not optimised, so its models are many times slower than they could be\n\
                           help: add `[profile.dev.package.\"*\"]` with `opt-level = 2` to Cargo.toml, or use --release\n";
    static WARNED: Once = Once::new();
    if cfg!(unoptimised) {
        // `eprintln!` would be hidden unless the test fails.
        WARNED.call_once(|| drop(std::io::stderr().write_all(WARNING.as_bytes())));
    }
}
