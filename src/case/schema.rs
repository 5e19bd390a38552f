//! A JSON Schema of case files, for editors.

use serde_json::{Map, Value, json};

use super::load::FORMAT_VERSION;
use crate::{
    checks::{BUILT_IN, Spec, Type},
    types::{Consumption, FIELDS, Holds, PerturbationKind, Place, Role},
};

pub(crate) fn schema() -> Value {
    let fields: Map<_, _> =
        FIELDS.iter().map(|known| (known.name.to_owned(), described(field(known.holds), known.about))).collect();
    let mut checks: Map<_, _> = BUILT_IN.iter().map(|spec| (spec.name.to_owned(), check(spec))).collect();
    checks.insert("not".to_owned(), described(one_of([reference("expect")]), "Checks that must fail."));
    for name in ["all_of", "any_of"] {
        checks.insert(name.to_owned(), json!({"type": "array", "minItems": 1, "items": reference("expect")}));
    }
    let weighed = json!({"type": "array", "minItems": 1, "items": {"type": "object", "properties": {"weight": {"type": "number", "minimum": 0}}}});
    checks.insert("weighted".to_owned(), object(json!({"min_score": typed(Type::Fraction), "checks": weighed})));
    let cases = json!({"type": "array", "items": reference("case")});
    let suite = json!({
        "cases": cases,
        "defaults": described(one_of([reference("case")]), "Merged under every case in this file."),
        "version": {"const": FORMAT_VERSION},
        "meta": {},
        "$schema": {"type": "string"},
    });
    let passage = json!({"id": reference("text"), "text": reference("text"), "file": {"type": "string"}, "score": {"type": "number"}});
    let sources: Vec<Value> = ["text", "file", "page_content"].iter().map(|key| json!({"required": [key]})).collect();
    let mut turn = fields.clone();
    FIELDS.iter().filter(|field| field.place == Place::Case).for_each(|field| drop(turn.remove(field.name)));
    let call = json!({"name": {"type": "string"}, "arguments": {"type": ["object", "string"]}, "result": {}});
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "groundcheck case file",
        "anyOf": [object(suite), cases, reference("case")],
        "definitions": {
            "case": object(fields.into()),
            "expect": object(checks.into()),
            "passage": one_of([reference("text"), json!({"type": "object", "properties": passage, "anyOf": sources})]),
            "turn": object(turn.into()),
            "call": {"type": "object", "properties": call},
            "text": {"type": ["string", "number", "boolean"]},
            "texts": one_or_many(reference("text")),
            "placeholder": {"type": "string", "pattern": "\\{\\{.+\\}\\}"},
        },
    })
}

fn field(holds: Holds) -> Value {
    let value = match holds {
        Holds::Passages => one_or_many(reference("passage")),
        Holds::Texts => reference("texts"),
        Holds::Flag => typed(Type::Flag),
        Holds::Fraction => typed(Type::Fraction),
        Holds::Checks => one_of([reference("expect"), reference("placeholder")]),
        Holds::Rows => json!({"type": "array", "minItems": 1, "items": {"type": "object"}}),
        Holds::Anything => json!({}),
        Holds::Amount => typed(Type::Amount),
        Holds::Messages => list(
            json!({"type": "object", "required": ["role"], "properties": {"role": {"enum": Role::NAMES}, "content": {}}}),
        ),
        Holds::Turns => list(reference("turn")),
        Holds::ToolCalls => list(reference("call")),
        Holds::Usage => {
            let figures: Map<_, _> =
                Consumption::KEYS.iter().map(|&key| (key.to_owned(), typed(Type::Amount))).collect();
            one_of([json!({"type": "object", "properties": figures}), reference("placeholder")])
        }
        Holds::Count => typed(Type::Count),
        Holds::Perturbations => {
            let kind = json!({"enum": PerturbationKind::NAMES});
            let by_hand = json!({
                "kind": kind, "query": reference("text"), "context": field(Holds::Passages), "answer": reference("text"),
                "min_delta": typed(Type::Fraction), "tolerance": typed(Type::Fraction), "expect": reference("expect"),
            });
            one_or_many(one_of([kind, json!({"const": "all"}), object(by_hand)]))
        }
        Holds::Text => reference("text"),
    };
    one_of([value, json!({"type": "null"})])
}

fn check(spec: &Spec) -> Value {
    let options = spec.options.iter().map(|&(name, kind, about)| (name.to_owned(), described(typed(kind), about)));
    described(
        one_of([
            typed(if spec.bare_option().is_some() { spec.options[0].1 } else { Type::Flag }),
            object(options.collect()),
            json!({"type": "null"}),
        ]),
        spec.about,
    )
}

fn typed(kind: Type) -> Value {
    let value = match kind {
        Type::Flag => json!({"type": "boolean"}),
        Type::Fraction => json!({"type": "number", "minimum": 0, "maximum": 1}),
        Type::Count => json!({"type": "integer", "minimum": 0}),
        Type::Texts => reference("texts"),
        Type::Number => json!({"type": "number"}),
        Type::Amount => json!({"type": "number", "minimum": 0}),
        Type::Text => reference("text"),
        Type::Calls => one_or_many(one_of([json!({"type": "string"}), reference("call")])),
        Type::FlagOrTexts => reference("texts"),
        Type::JsonSchema => json!({"type": ["object", "boolean", "string"]}),
        Type::ChecksByPointer => {
            json!({"type": "object", "propertyNames": {"pattern": "^(/|$)"}, "additionalProperties": reference("expect")})
        }
        Type::Bare(&kind) => return typed(kind),
        Type::Choice(choices) => {
            let numbers = choices.iter().filter_map(|choice| choice.parse::<u8>().ok()).map(Value::from);
            json!({"enum": numbers.chain(choices.iter().copied().map(Value::from)).collect::<Value>()})
        }
        Type::Synonyms => {
            json!({"type": ["array", "object"], "items": reference("texts"), "additionalProperties": reference("texts")})
        }
    };
    one_of([value, reference("placeholder")])
}

fn object(properties: Value) -> Value {
    json!({"type": "object", "properties": properties, "additionalProperties": false})
}

fn list(item: Value) -> Value {
    one_of([json!({"type": "array", "items": item}), reference("placeholder")])
}

fn one_or_many(item: Value) -> Value {
    one_of([json!({"type": "array", "items": item}), item])
}

fn one_of(choices: impl IntoIterator<Item = Value>) -> Value {
    json!({"anyOf": choices.into_iter().collect::<Vec<_>>()})
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/definitions/{name}")})
}

fn described(mut schema: Value, about: &str) -> Value {
    schema["description"] = about.into();
    schema
}
