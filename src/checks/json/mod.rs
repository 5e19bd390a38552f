mod places;
#[cfg_attr(not(feature = "schema"), path = "no_schema.rs")]
mod schema;

use std::{fmt, sync::Arc};

use schema::Schema;
use serde_json::Value;

use super::{Check, CheckResult, Finding, FindingKind, Reviewed, Spec, Surroundings, Type, built_in, counted};
use crate::{
    backends::Backends,
    syntax,
    text::without_reasoning,
    types::{Entry, Error, JsonPointer, Node, Options, Position, Result, Sample, Span},
};

/// The answer, or its one fenced block, is JSON. It may have to meet a schema, and its fields may have checks of their own.
///
/// ```
/// use groundcheck::{Check, Equals, Json, Sample};
///
/// let check = Json::new().field("/plan", Equals::new("Team"));
///
/// assert!(check.check(&Sample::new(r#"{"plan": "Team"}"#))?.passed());
/// assert_eq!(check.check(&Sample::new(r#"{"plan": "Solo"}"#))?.findings()[0].text, "Solo");
/// # Ok::<(), groundcheck::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Json {
    schema: Option<Result<Arc<Schema>>>,
    fields: Vec<(String, Arc<dyn Check>)>,
}

pub(super) const SPEC: Spec = Spec {
    name: "json",
    about: "The answer, or its one fenced block, is JSON.",
    options: &[
        ("schema", Type::JsonSchema, "A JSON Schema that it must meet, or `{file: PATH}`."),
        ("fields", Type::ChecksByPointer, "JSON pointers, each with the checks to run on that value."),
    ],
    build,
};

fn build(options: &Options, surroundings: &Surroundings) -> Result<Arc<dyn Check>> {
    let schema = options.read("schema", |schema, _| Schema::new(&written_schema(schema, surroundings)?))?;
    let mut json = Json { schema: schema.map(Arc::new).map(Ok), fields: Vec::new() };
    for field in options.read("fields", Node::map)?.unwrap_or_default() {
        JsonPointer::new(&field.key).map_err(|error| error.at(field.at))?;
        let checks = surroundings.checks(&field.value, &field.key)?;
        json.fields.extend(checks.into_iter().map(|expected| (field.key.to_string(), expected.check)));
    }
    Ok(Arc::new(json))
}

fn written_schema(node: &Node, surroundings: &Surroundings) -> Result<Value> {
    // JSON Schema ignores a key that it does not know, so `{path: a.json}` would allow anything.
    let names_file = |entry: &Entry| {
        !entry.key.starts_with('$')
            && entry
                .value
                .as_text()
                .is_some_and(|text| [".json", ".yaml", ".yml"].iter().any(|ending| text.ends_with(ending)))
    };
    if let Some(entries @ [only]) = node.as_map()
        && names_file(only)
        && !["const", "pattern"].contains(&&*only.key)
    {
        Entry::all_known(entries, "key for a schema's file", &["file"])?;
    }
    let Some(file) = node.get("file") else {
        return match node.as_text().filter(|_| node.as_bool().is_none()) {
            Some(text) => {
                parsed_schema(text).map_err(|error| error.with_help("write the schema as a mapping, or `{file: PATH}`"))
            }
            None => Ok(syntax::json::to_value(node)),
        };
    };
    Entry::all_known(node.map("schema")?, "key beside `file`", &["file"])?;
    let name = file.text("file")?;
    let text = (surroundings.file)(&name).map_err(|error| error.at(file.at))?;
    let read = if name.ends_with(".json") { syntax::json::read(&text) } else { syntax::read_yaml(&text) };
    let schema = read.and_then(|schema| schema.intact().map(|()| syntax::json::to_value(&schema)));
    schema.map_err(|error| error.within(&name, Position::START))
}

fn parsed_schema(text: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(|cause| Error::new(format!("the schema is not JSON: {cause}")))
}

impl Json {
    /// Any JSON passes.
    pub fn new() -> Self {
        Self::default()
    }

    /// A JSON Schema that the answer must meet, as text. It needs the feature `schema`. No remote `$ref` is fetched.
    pub fn schema(self, schema: impl ToString) -> Self {
        let schema = parsed_schema(&schema.to_string()).and_then(|schema| Schema::new(&schema));
        Self { schema: Some(schema.map(Arc::new)), ..self }
    }

    /// Runs `check` with the value at a JSON pointer as the answer. A missing field fails.
    pub fn field(mut self, pointer: impl Into<String>, check: impl Check + 'static) -> Self {
        self.fields.push((pointer.into(), Arc::new(check)));
        self
    }
}

impl fmt::Debug for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields: Vec<_> = self.fields.iter().map(|(pointer, check)| (pointer, check.name())).collect();
        f.debug_struct("Json").field("has_schema", &self.schema.is_some()).field("fields", &fields).finish()
    }
}

/// The faults of the field at `span`, moved to their places in the answer.
fn field_findings(pointer: &str, result: &CheckResult, answer: &str, span: Span, value: &str) -> Vec<Finding> {
    let inner = Span::new(span.start + 1, span.end - 1);
    // Where a text has escapes, an offset into its value is none into the answer.
    let written = [span, inner].into_iter().find(|written| answer.get(written.start..written.end) == Some(value));
    let placed =
        result.findings().iter().filter(|finding| !finding.text.is_empty() && result.display.subject.is_none());
    let moved = placed.map(|finding| {
        let place =
            written.map_or(span, |written| Span::new(written.start + finding.start, written.start + finding.end));
        let message = format!("{pointer}: {}", finding.message);
        Finding { start: place.start, end: place.end, text: place.of(answer).to_owned(), message, ..finding.clone() }
    });
    let findings: Vec<Finding> = moved.collect();
    if !findings.is_empty() {
        return findings;
    }
    let negated = if result.is_negated() { "expected to fail, but " } else { "" };
    let message = format!("{pointer}: {}: {negated}{}", result.name(), result.message());
    let whole = Finding::at(
        FindingKind::FieldMismatch,
        answer,
        written.filter(|written| !written.is_empty()).unwrap_or(span),
        message,
    );
    let evidence = result.display.diff_with.clone().or_else(|| result.findings().first()?.evidence.clone());
    vec![Finding { evidence, ..whole }]
}

impl Check for Json {
    built_in!(SPEC.name);

    fn check_using(&self, sample: &Sample, backends: &Backends) -> Result<CheckResult> {
        let schema = self.schema.clone().transpose()?;
        let pointers = self.fields.iter().map(|(pointer, _)| JsonPointer::new(pointer)).collect::<Result<Vec<_>>>()?;
        let answer = sample.answer()?;
        // Inside JSON, the tags of a reasoning block are text.
        let is_bare = serde_json::from_str::<serde::de::IgnoredAny>(answer).is_ok();
        let visible = if is_bare { answer.into() } else { without_reasoning(answer) };
        let (whole, document) = match places::document(&visible) {
            Ok(found) => found,
            Err((span, why)) => {
                let finding = Finding::at(FindingKind::InvalidJson, answer, span, why);
                return Ok(CheckResult::fail(SPEC.name, "the answer is not JSON").with_finding(finding));
            }
        };
        let place = |pointer: &JsonPointer| places::value(&visible, whole, pointer);
        let mut findings = Vec::new();
        for (pointer, why) in schema.iter().flat_map(|schema| schema.faults(&document)) {
            let span = place(&JsonPointer::new(&pointer)?).unwrap_or(whole);
            let message = if pointer.is_empty() { why } else { format!("{pointer}: {why}") };
            findings.push(Finding::at(FindingKind::SchemaMismatch, answer, span, message));
        }
        let (mut is_open, mut warnings, mut reviewed) = (false, Vec::new(), Reviewed::default());
        for (pointer, (written, check)) in pointers.iter().zip(&self.fields) {
            let Some((span, value)) = place(pointer).zip(document.pointer(written)) else {
                findings.push(Finding::about(
                    FindingKind::Missing,
                    format!("the answer has no field {written}"),
                    written,
                ));
                continue;
            };
            let (value, mut own) = (value.as_str().unwrap_or(span.of(answer)), sample.clone());
            value.clone_into(&mut own.response.get_or_insert_default().answer);
            let result = check.check_using(&own, backends)?;
            is_open |= result.is_inconclusive();
            warnings.extend_from_slice(result.warnings());
            result.reviews().into_iter().filter(|_| !result.is_negated()).for_each(|own| reviewed.add(own));
            if !result.passed() {
                findings.extend(field_findings(written, &result, answer, span, value));
            }
        }
        findings.dedup();
        let result = match findings.len() {
            0 => CheckResult::pass(SPEC.name, "the answer is JSON, as expected"),
            faults => CheckResult::fail(SPEC.name, format!("the JSON has {}", counted(faults, "fault"))),
        };
        let result = if is_open { result.into_inconclusive() } else { result };
        Ok(result.with_reviewed(reviewed).with_findings(findings).with_warnings(warnings))
    }
}
