use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::hash::digest;
use crate::types::{Construct, Direction, Error, PerturbationKind, Result, Sample};

/// Ties a perturbed case to its baseline and to what is expected of it. It holds no source text and no score.
///
/// An anchor cannot be changed, and one that was tampered with does not deserialise.
///
/// ```
/// use groundcheck::{Anchor, Direction, PerturbationKind};
///
/// let anchor = Anchor::new("refund::invented", "a".repeat(64), "b".repeat(64), PerturbationKind::UnsupportedClaim)?;
/// assert_eq!(anchor.direction(), Direction::Decrease);
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Anchor(Fields);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    anchor_id: String,
    kind: PerturbationKind,
    construct: Construct,
    direction: Direction,
    baseline_fingerprint: String,
    perturbed_fingerprint: String,
    anchor_fingerprint: String,
}

impl Anchor {
    /// The fingerprints are SHA-256 digests in lower-case hex.
    ///
    /// # Errors
    ///
    /// With the [code](Error::code) `invalid_anchor_id`, `invalid_baseline_fingerprint`,
    /// `invalid_perturbed_fingerprint` or `identical_rag_perturbation_requests`.
    pub fn new(
        anchor_id: impl Into<String>,
        baseline_fingerprint: impl Into<String>,
        perturbed_fingerprint: impl Into<String>,
        kind: PerturbationKind,
    ) -> Result<Self> {
        let (anchor_id, baseline, perturbed) =
            (anchor_id.into(), baseline_fingerprint.into(), perturbed_fingerprint.into());
        if anchor_id.trim().is_empty() || anchor_id.contains(char::is_control) {
            return Err(Error::new("an anchor's id must be text on one line").with_code("invalid_anchor_id"));
        }
        for (fingerprint, code) in
            [(&baseline, "invalid_baseline_fingerprint"), (&perturbed, "invalid_perturbed_fingerprint")]
        {
            if fingerprint.len() != 64 || !fingerprint.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f')) {
                return Err(Error::new("a fingerprint must be 64 lower-case hex digits").with_code(code));
            }
        }
        if baseline == perturbed {
            let error = Error::new("the perturbation changes nothing").with_code("identical_rag_perturbation_requests");
            return Err(error.with_help(format!("give it a `{}` that differs from the case's", kind.changes().name())));
        }
        let (construct, direction) = (kind.construct(), kind.direction());
        let anchor_fingerprint = digest(json!({
            "anchor_id": anchor_id, "kind": kind, "construct": construct, "direction": direction,
            "baseline_fingerprint": baseline, "perturbed_fingerprint": perturbed,
        }));
        Ok(Self(Fields {
            anchor_id,
            kind,
            construct,
            direction,
            baseline_fingerprint: baseline,
            perturbed_fingerprint: perturbed,
            anchor_fingerprint,
        }))
    }

    /// The id of the test.
    pub fn anchor_id(&self) -> &str {
        &self.0.anchor_id
    }

    /// What was done.
    pub fn kind(&self) -> PerturbationKind {
        self.0.kind
    }

    /// The quality under test.
    pub fn construct(&self) -> Construct {
        self.0.construct
    }

    /// The move that is expected. The move that was seen is reported beside the anchor.
    pub fn direction(&self) -> Direction {
        self.0.direction
    }

    /// The digest of the case before the change.
    pub fn baseline_fingerprint(&self) -> &str {
        &self.0.baseline_fingerprint
    }

    /// The digest of the case after it.
    pub fn perturbed_fingerprint(&self) -> &str {
        &self.0.perturbed_fingerprint
    }

    /// The digest of all the other fields.
    pub fn anchor_fingerprint(&self) -> &str {
        &self.0.anchor_fingerprint
    }
}

impl From<Anchor> for Fields {
    fn from(anchor: Anchor) -> Self {
        anchor.0
    }
}

impl TryFrom<Fields> for Anchor {
    type Error = Error;

    fn try_from(stored: Fields) -> Result<Self> {
        let anchor =
            Self::new(&stored.anchor_id, &stored.baseline_fingerprint, &stored.perturbed_fingerprint, stored.kind)?;
        if (stored.construct, stored.direction) != (anchor.construct(), anchor.direction()) {
            return Err(Error::new("construct and direction follow from the kind")
                .with_code("invalid_rag_perturbation_relationship"));
        }
        if stored != anchor.0 {
            return Err(Error::new("the anchor does not match its fingerprint").with_code("invalid_anchor_fingerprint"));
        }
        Ok(anchor)
    }
}

pub(crate) fn fingerprint(sample: &Sample) -> String {
    let response = sample.response.as_ref();
    digest(json!({
        "query": sample.query,
        "context": sample.context,
        "answer": response.map(|response| &response.answer),
        "citations": response.map_or(&[][..], |response| &response.citations),
    }))
}
