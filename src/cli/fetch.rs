//! `groundcheck fetch`.

use std::path::PathBuf;

use crate::{session, types::Result};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Which model [default: both]
    models: Vec<Role>,

    /// The settings file [default: groundcheck.yaml]
    #[arg(long, value_name = "FILE", env = "GROUNDCHECK_CONFIG")]
    config: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Role {
    /// For `semantic`
    Embedding,
    /// For `method: model`
    Entailment,
}

pub(super) fn run(Arguments { models: roles, config }: &Arguments) -> Result<u8> {
    let backends = session::backends(config.as_deref())?;
    let models = &backends.models()?.local;
    for role in if roles.is_empty() { &[Role::Embedding, Role::Entailment] } else { &roles[..] } {
        let (name, folder) = match role {
            Role::Embedding => ("embedding", models.fetch_embedding()?),
            Role::Entailment => ("entailment", models.fetch_entailment()?),
        };
        super::print(&format!("the {name} model is in {}\n", folder.display()))?;
    }
    Ok(0)
}
