//! The settings `judge` and `models`.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Map, Value};

use super::{CallLimits, call_limits, http};
use crate::{
    syntax,
    types::{Entry, Error, Node, Options, Result},
};

/// What is serialised keys the judge's recordings.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct JudgeConfig {
    /// The base URL, with no final slash.
    pub url: String,
    pub model: String,
    /// Laid over the request's own. A null removes one.
    pub parameters: Map<String, Value>,
    #[serde(skip)]
    #[cfg_attr(not(feature = "http"), expect(dead_code, reason = "recordings replay without a key"))]
    pub api_key_env: Option<String>,
    #[serde(skip)]
    #[cfg_attr(not(feature = "http"), expect(dead_code, reason = "recordings replay without a key"))]
    pub headers: Vec<(String, String)>,
    #[serde(skip)]
    pub limits: CallLimits,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct ModelsConfig {
    pub embedding: Option<ModelSource>,
    pub entailment: Option<ModelSource>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ModelSource {
    Folder(PathBuf),
    /// Without a revision, it must be a model whose revision we record.
    Hub {
        name: String,
        revision: Option<String>,
    },
}

pub(super) fn judge(node: &Node, key: &str) -> Result<JudgeConfig> {
    Entry::all_known(
        node.map(key)?,
        "`judge` key",
        &["url", "model", "api_key_env", "headers", "parameters", "timeout", "retries"],
    )?;
    let options = Options::new(node);
    let needs = |key: &str, example: &str| Error::new(format!("`judge` needs a `{key}`")).with_help(example);
    Ok(JudgeConfig {
        url: options.read("url", base_url)?.ok_or_else(|| needs("url", "write the base URL, which ends in `/v1`"))?,
        model: options
            .text("model")?
            .filter(|model| !model.trim().is_empty())
            .ok_or_else(|| needs("model", "write the name that the server knows it by"))?,
        parameters: options.read("parameters", parameters)?.unwrap_or_default(),
        api_key_env: options.read("api_key_env", variable_name)?,
        headers: options.read("headers", http::pairs)?.unwrap_or_default(),
        limits: call_limits::read(&options)?,
    })
}

fn base_url(node: &Node, key: &str) -> Result<String> {
    let url = http::url(node, key)?;
    Ok(url.trim_end_matches('/').trim_end_matches("/chat/completions").to_owned())
}

/// The value is never shown, since it may be the key itself.
fn variable_name(node: &Node, key: &str) -> Result<String> {
    let name = node.text(key)?;
    let is_mixed = name.contains(char::is_lowercase) && name.contains(|c: char| c.is_uppercase() || c.is_ascii_digit());
    if name.is_empty() || (is_mixed && name.len() > 24) || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    {
        return Err(Error::new("`api_key_env` must be the name of an environment variable")
            .with_help("write a name such as OPENAI_API_KEY, and keep the key itself out of this file"));
    }
    Ok(name.to_string())
}

fn parameters(node: &Node, key: &str) -> Result<Map<String, Value>> {
    let parameter = |entry: &Entry| match &*entry.key {
        "messages" | "model" | "stream" | "n" => {
            Err(Error::new(format!("`{}` cannot be set under `parameters`", entry.key)).at(entry.at))
        }
        name => Ok((name.to_owned(), syntax::json::to_value(&entry.value))),
    };
    node.map(key)?.iter().map(parameter).collect()
}

pub(super) fn models(node: &Node, key: &str) -> Result<ModelsConfig> {
    Entry::all_known(node.map(key)?, "`models` key", &["embedding", "entailment"])?;
    let options = Options::new(node);
    Ok(ModelsConfig { embedding: options.read("embedding", source)?, entailment: options.read("entailment", source)? })
}

fn source(node: &Node, key: &str) -> Result<ModelSource> {
    let text = node.text(key)?;
    let path = Path::new(&*text);
    if text.starts_with('.') || path.is_absolute() || path.is_dir() {
        return Ok(ModelSource::Folder(path.to_owned()));
    }
    let (name, revision) = text.split_once('@').map_or((&*text, None), |(name, revision)| (name, Some(revision)));
    let is_word = |part: &str| {
        part.starts_with(char::is_alphanumeric) && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let is_commit = |revision: &str| revision.len() == 40 && revision.bytes().all(|byte| byte.is_ascii_hexdigit());
    if !name.split_once('/').is_some_and(|(owner, name)| is_word(owner) && is_word(name))
        || !revision.is_none_or(is_commit)
    {
        return Err(node
            .expected(key, "a folder, or a model on the hub")
            .with_help("write `./folder`, `owner/name` for a known model, or `owner/name@commit` with all 40 digits"));
    }
    Ok(ModelSource::Hub { name: name.to_owned(), revision: revision.map(str::to_ascii_lowercase) })
}
