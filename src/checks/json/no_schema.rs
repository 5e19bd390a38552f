//! Stands in for JSON Schema in a build without it.

use serde_json::Value;

use crate::types::{Error, Result};

pub(super) enum Schema {}

impl Schema {
    pub fn new(_: &Value) -> Result<Self> {
        Err(Error::lacks_feature("the option `schema`", "schema"))
    }

    pub fn faults(&self, _: &Value) -> Vec<(String, String)> {
        match *self {}
    }
}
