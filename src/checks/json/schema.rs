//! JSON Schema.

use jsonschema::Validator;
use serde_json::Value;

use crate::types::{Error, Result};

pub(super) struct Schema(Validator);

impl Schema {
    pub fn new(schema: &Value) -> Result<Self> {
        // Another crate of the same build may have turned on the features that fetch a `$ref`.
        let options = jsonschema::options().offline().should_validate_formats(true);
        options.build(schema).map(Self).map_err(|cause| {
            let place = Some(cause.instance_path().as_str()).filter(|place| !place.is_empty());
            Error::new(format!(
                "the schema is not valid{}: {cause}",
                place.map(|place| format!(" at {place}")).unwrap_or_default()
            ))
        })
    }

    /// A pointer to each value that does not meet it, and why.
    pub fn faults(&self, document: &Value) -> Vec<(String, String)> {
        let faults = self.0.iter_errors(document);
        faults.map(|fault| (fault.instance_path().to_string(), fault.masked_with("the value").to_string())).collect()
    }
}
