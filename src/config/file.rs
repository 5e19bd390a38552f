//! `groundcheck.yaml`: the one place that names commands and URLs.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::Value;

use super::{CallLimits, Columns, JudgeConfig, ModelsConfig, backends, call_limits};
use crate::{
    files, syntax,
    types::{Entry, Error, FIELDS, JsonPointer, Node, Options, Result},
};

pub(super) const DEFAULT_PATH: &str = "groundcheck.yaml";
const FORMAT_VERSION: usize = 1;

#[derive(Clone, Debug, Default)]
pub(crate) struct ConfigFile {
    pub target: Option<TargetConfig>,
    /// Those that `--target` chooses among.
    pub targets: Vec<(String, TargetConfig)>,
    pub judge: Option<JudgeConfig>,
    pub models: ModelsConfig,
    recordings: Option<PathBuf>,
    /// Where passage files may be, besides the project.
    pub passage_folders: Vec<PathBuf>,
    /// Options by check, for every case.
    pub options: Vec<Entry>,
    pub columns: Vec<Columns>,
}

#[derive(Clone, Debug)]
pub(crate) struct TargetConfig {
    pub transport: Transport,
    pub limits: CallLimits,
}

/// As written, with `${NAME}` not yet filled in, so that it can key recordings without holding a secret.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Transport {
    Command(Vec<String>),
    Http(HttpConfig),
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct HttpConfig {
    pub url: String,
    pub headers: Vec<(String, String)>,
    pub body: Option<Value>,
    /// A JSON pointer for each field of the reply that is not at its own name.
    pub reply: Vec<(String, String)>,
}

impl ConfigFile {
    /// The file at `path`, or else the working directory's if it has one. An error comes with the file's name.
    pub fn load(path: Option<&Path>) -> Result<Self, (String, Error)> {
        let Some(path) = path.or(Some(Path::new(DEFAULT_PATH)).filter(|path| path.exists())) else {
            return Ok(Self::default());
        };
        files::read_text(path)
            .and_then(|text| Self::read(&syntax::read_yaml(&text)?))
            .map_err(|error| (files::label(path), error))
    }

    /// As [`load`](Self::load), with the file's name in the error's message.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        Self::load(path).map_err(|(file, error)| error.within(&file, crate::types::Position::START))
    }

    pub fn target_named(&self, name: &str) -> Result<&TargetConfig> {
        let found = self.targets.iter().find(|(known, _)| known == name).map(|(_, target)| target);
        found.ok_or_else(|| match &self.target_names()[..] {
            [] => {
                Error::new(format!("unknown target `{name}`")).with_help("name it under `targets` in groundcheck.yaml")
            }
            names => Error::unknown("target", name, names),
        })
    }

    /// The target of a run that names none, with its name if it has one.
    pub fn default_target(&self) -> Result<Option<(Option<&str>, &TargetConfig)>> {
        match (&self.target, &self.targets[..]) {
            (Some(target), _) => Ok(Some((None, target))),
            (None, []) => Ok(None),
            (None, [(name, target)]) => Ok(Some((Some(name), target))),
            (None, _) => Err(Error::new("there are several targets, and none is chosen").with_help(format!(
                "give --target or GROUNDCHECK_TARGET one of `{}`",
                self.target_names().join("`, `")
            ))),
        }
    }

    /// The words of the targets' commands, some of which name their programs.
    pub fn command_words(&self) -> impl Iterator<Item = &String> {
        let targets = self.target.iter().chain(self.targets.iter().map(|(_, target)| target));
        targets.flat_map(|target| if let Transport::Command(words) = &target.transport { &words[..] } else { &[] })
    }

    fn target_names(&self) -> Vec<&str> {
        self.targets.iter().map(|(name, _)| &**name).collect()
    }

    pub fn recordings(&self) -> PathBuf {
        self.recordings.clone().unwrap_or_else(|| PathBuf::from("recordings"))
    }

    fn read(node: &Node) -> Result<Self> {
        if node.is_null() {
            return Ok(Self::default());
        }
        Entry::all_known(
            node.map("the settings")?,
            "setting",
            &["version", "target", "targets", "judge", "models", "recordings", "passage_folders", "options", "columns"],
        )?;
        let options = Options::new(node);
        options.read("version", |version, key| match version.count(key)? {
            FORMAT_VERSION => Ok(()),
            _ => Err(version.expected(key, "1").with_help("a later version needs a later groundcheck")),
        })?;

        Ok(Self {
            options: options.read("options", Node::map)?.unwrap_or_default().to_vec(),
            columns: options.read("columns", Columns::read_all)?.unwrap_or_default(),
            target: options.read("target", target)?,
            targets: options.read("targets", targets)?.unwrap_or_default(),
            judge: options.read("judge", backends::judge)?,
            models: options.read("models", backends::models)?.unwrap_or_default(),
            passage_folders: options
                .texts("passage_folders")?
                .unwrap_or_default()
                .into_iter()
                .map(PathBuf::from)
                .collect(),
            recordings: options.text("recordings")?.map(PathBuf::from),
        })
    }
}

fn targets(node: &Node, key: &str) -> Result<Vec<(String, TargetConfig)>> {
    let named = |entry: &Entry| match target(&entry.value, &entry.key) {
        Ok(target) => Ok((entry.key.to_string(), target)),
        Err(error) => Err(error.at(entry.at)),
    };
    node.map(key)?.iter().map(named).collect()
}

fn target(node: &Node, key: &str) -> Result<TargetConfig> {
    Entry::all_known(node.map(key)?, "`target` key", &["command", "http", "timeout", "retries"])?;
    let options = Options::new(node);
    let transport = match (options.read("command", command)?, options.read("http", http)?) {
        (Some(argv), None) => Transport::Command(argv),
        (None, Some(http)) => Transport::Http(http),
        _ => return Err(Error::new("`target` needs exactly one of `command` and `http`")),
    };
    Ok(TargetConfig { transport, limits: call_limits::read(&options)? })
}

fn command(node: &Node, key: &str) -> Result<Vec<String>> {
    let argv = node.list(key).ok().filter(|argv| !argv.is_empty());
    argv.ok_or_else(|| {
        node.expected(key, "a list of the program and its arguments")
            .with_help("there is no shell; write `command: [python3, bot.py]`")
    })?;
    node.texts(key)
}

fn http(node: &Node, key: &str) -> Result<HttpConfig> {
    Entry::all_known(node.map(key)?, "`http` key", &["url", "headers", "body", "reply"])?;
    let options = Options::new(node);
    let pointers = |node: &Node, key: &str| {
        let known: Vec<&str> = FIELDS.iter().filter(|field| field.in_reply).map(|field| field.name).collect();
        Entry::all_known(node.map(key)?, "field of a reply", &known)?;
        let pointer = |entry: &Entry| {
            Ok((entry.key.to_string(), JsonPointer::read(&entry.value, &entry.key)?.as_str().to_owned()))
        };
        node.map(key)?.iter().map(pointer).collect::<Result<Vec<_>>>()
    };
    Ok(HttpConfig {
        url: options.read("url", super::http::url)?.ok_or_else(|| Error::new("`http` needs a `url`"))?,
        headers: options.read("headers", super::http::pairs)?.unwrap_or_default(),
        body: options.read("body", |body, key| body.map(key).map(|_| syntax::json::to_value(body)))?,
        reply: options.read("reply", pointers)?.unwrap_or_default(),
    })
}
