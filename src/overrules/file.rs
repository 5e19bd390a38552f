//! `reviewed.yaml`.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{ClaimKey, Decision};
use crate::{
    files,
    hash::SHORT_LENGTH,
    syntax,
    types::{Entry, Error, Field, Node, Options, Position, Result},
};

const FORMAT_VERSION: usize = 1;
const HEADING: &str = "# Written by `groundcheck review`. Remove an entry to be asked about its claim again.\n\
                       # Comments are not kept. Give an entry a `note` to say why.";

/// One decision. Its fields are in the order that the file is sorted by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Ruling {
    /// The test that it was made in.
    pub test: String,
    /// Which of the settings' `targets` gave the answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    #[serde(flatten)]
    pub key: ClaimKey,
    /// The nearest sentence, for whoever reads the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<String>,
    pub decision: Decision,
    /// Written by hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

pub(crate) struct ReviewFile {
    pub path: PathBuf,
}

impl ReviewFile {
    pub fn beside(settings: &Path) -> Self {
        Self { path: settings.with_file_name("reviewed.yaml") }
    }

    /// Whether a document that was found among the cases is such a file.
    pub fn is_spelt_by(document: &Node) -> bool {
        document.get("version").and(document.get("decisions")).is_some()
    }

    pub fn read(&self) -> Result<Vec<Ruling>> {
        self.rulings().map(Option::unwrap_or_default)
    }

    /// Reads the file again first, so that what was written meanwhile is kept.
    pub fn update(&self, change: impl FnOnce(&mut Vec<Ruling>)) -> Result<()> {
        #[derive(Serialize)]
        struct Content {
            version: usize,
            decisions: Vec<Ruling>,
        }
        let label = files::label(&self.path);
        let before = self.rulings().map_err(|error| error.within(&label, Position::START))?.ok_or_else(|| {
            Error::new(format!("{label} holds cases, and decisions need that name")).with_help("rename it")
        })?;
        let mut decisions = before.clone();
        change(&mut decisions);
        if decisions == before {
            return Ok(());
        }
        decisions.sort();
        let text = syntax::yaml::written(&Content { version: FORMAT_VERSION, decisions })?;
        files::write(&self.path, |out| write!(out, "{HEADING}\n{text}"))
    }

    /// `None` if it is a file of cases, which a suite may have had under this name first.
    fn rulings(&self) -> Result<Option<Vec<Ruling>>> {
        if !self.path.exists() {
            return Ok(Some(Vec::new()));
        }
        let text = files::read_text(&self.path)?;
        if let Some(index) = text.lines().position(|line| line.starts_with("<<<<<<<")) {
            let error = Error::new("a merge has left a conflict here")
                .with_help("keep the entries of both sides, and remove the markers");
            return Err(error.at(Position { line: index as u32 + 1, column: 1 }));
        }
        let documents = syntax::yaml::read(&text);
        if documents.iter().flat_map(Node::one_or_many).any(holds_cases) {
            return Ok(None);
        }
        if documents.iter().all(Node::is_null) {
            return Ok(Some(Vec::new()));
        }
        let document = syntax::read_yaml(&text)?;
        let entries = document.map("reviewed.yaml")?;
        let version = document.get("version").ok_or_else(|| Error::new("the file has no `version`"))?;
        if version.count("version")? != FORMAT_VERSION {
            return Err(version.expected("version", "1").with_help("a later version needs a later groundcheck"));
        }
        Entry::all_known(entries, "key", &["version", "decisions"])?;
        let rulings = document.get("decisions").map_or(Ok(&[][..]), |decisions| decisions.list("decisions"))?;
        rulings.iter().map(|node| ruling(node).map_err(|error| error.at(node.at))).collect::<Result<_>>().map(Some)
    }
}

fn holds_cases(document: &Node) -> bool {
    !ReviewFile::is_spelt_by(document) && Field::names().iter().chain(&["cases"]).any(|key| document.get(key).is_some())
}

fn ruling(node: &Node) -> Result<Ruling> {
    let keys = ["test", "target", "claim", "check", "digest", "evidence", "decision", "note"];
    Entry::all_known(node.map("a decision")?, "key of a decision", &keys)?;
    let required = |key| node.get(key).ok_or_else(|| Error::new(format!("this decision has no `{key}`")));
    let text = |key| Ok::<_, Error>(required(key)?.text(key)?.to_string());
    let key = ClaimKey { claim: text("claim")?, check: text("check")?, digest: text("digest")? };
    if key.digest.len() != SHORT_LENGTH {
        return Err(required("digest")?.expected("digest", &format!("{SHORT_LENGTH} hexadecimal digits")));
    }
    let decision = match &*text("decision")? {
        "accepted" => Decision::Accepted,
        "rejected" => Decision::Rejected,
        _ => return Err(required("decision")?.expected("decision", "`accepted` or `rejected`")),
    };
    let optional = Options::new(node);
    Ok(Ruling {
        test: text("test")?,
        target: optional.text("target")?,
        key,
        evidence: optional.text("evidence")?,
        decision,
        note: optional.text("note")?,
    })
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 200, ..ProptestConfig::default() })]

        #[test]
        fn any_words_come_back_as_they_were_written(claim in r#"([ -~]|\PC|\x{85}|\x1b|null|1\.10|: | #|\{\{){0,12}"#, digest in "[0-9e]{16}") {
            let folder = tempfile::tempdir().unwrap();
            let file = ReviewFile::beside(&folder.path().join("groundcheck.yaml"));
            let key = ClaimKey { claim: claim.clone(), check: "grounded".to_owned(), digest };
            let ruling = Ruling { test: claim.clone(), target: None, key, evidence: Some(claim), decision: Decision::Accepted, note: None };
            file.update(|rulings| rulings.push(ruling.clone())).unwrap();
            prop_assert_eq!(file.read().unwrap(), [ruling]);
        }
    }
}
