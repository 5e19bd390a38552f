//! Our changes to the known entailment models. tools/tune.py writes them.

use crate::{backends::models::location::Location, types::Result};

pub(super) struct Tuning {
    /// Its file in `tunings/`, and its section in the weights that combine it with the words.
    pub name: &'static str,
    /// The SHA-256 of the weights that it is added to: at their pinned revision, or in a folder.
    model: &'static str,
    pub changes: &'static [u8],
}

static TUNINGS: [Tuning; 2] = [
    Tuning {
        name: "base",
        model: "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707",
        changes: include_bytes!("../tunings/base.safetensors"),
    },
    Tuning {
        name: "small",
        model: "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
        changes: include_bytes!("../tunings/small.safetensors"),
    },
];

impl Tuning {
    pub fn of(location: &Location) -> Result<Option<&'static Self>> {
        for tuning in &TUNINGS {
            if location.has_weights(tuning.model)? {
                return Ok(Some(tuning));
            }
        }
        Ok(None)
    }
}
