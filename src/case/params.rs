//! Expands `params` into one case for each row.

use crate::syntax::placeholder;
use crate::types::{Entry, Error, Field, Node, Result, Shape, limits};

/// The bytes by which the cases of a file may still grow.
pub(super) struct Budget(pub usize);

impl Budget {
    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        self.0 = self.0.saturating_sub(bytes);
        if self.0 == 0 {
            return Err(Error::new(format!(
                "`params` and `defaults` grow this file by more than {} MiB",
                limits::GROWTH >> 20
            ))
            .with_help("split the cases over several files"));
        }
        Ok(())
    }
}

/// `None` if the case has no `params`.
pub(super) fn expand(case: &Node, budget: &mut Budget) -> Result<Option<Vec<Node>>> {
    let entries = case.as_map().unwrap_or_default();
    let Some(params) = entries
        .iter()
        .find(|entry| &*entry.key == "params" && !matches!(entry.value.shape, Shape::Null { blank: false }))
    else {
        return Ok(None);
    };
    let rows = params
        .value
        .list("params")
        .map_err(|error| error.with_help("write a list of rows, such as `- {plan: Starter}`"))?;
    if rows.is_empty() {
        return Err(Error::new("`params` has no rows, so there is nothing to check")
            .with_help("add a row, or remove `params`")
            .at(params.at));
    }
    let template =
        Node::new(Shape::Map(entries.iter().filter(|entry| &*entry.key != "params").cloned().collect()), case.at);
    budget.spend(template.weight().saturating_mul(rows.len())).map_err(|error| error.at(params.at))?;
    let mut filler = Filler { row: &[], budget, used: Vec::new() };
    let mut cases = Vec::new();
    for row in rows {
        let filled = row.map("each row of params").and_then(|entries| {
            (filler.row, filler.used) = (entries, Vec::new());
            let case = filler.fill(&template)?;
            // Other unused keys may be notes, but one that looks like a field was meant to have an effect.
            let is_field = |key: &str| {
                Field::guarded_names().any(|field| field != "name" && strsim::osa_distance(key, field) <= 1)
            };
            match entries
                .iter()
                .find(|entry| !filler.used.contains(&&*entry.key) && (filler.used.is_empty() || is_field(&entry.key)))
            {
                Some(Entry { key, at, .. }) => {
                    Err(Error::new(format!("the case has no `{{{{{key}}}}}` for this row to fill in"))
                        .with_help(format!("a row only fills placeholders, as in `{key}: \"{{{{{key}}}}}\"`"))
                        .at(*at))
                }
                None => Ok(Node { at: row.at, ..case }),
            }
        });
        if filler.budget.0 == 0 {
            return filled.map(|_| None).map_err(|error| error.at(params.at));
        }
        cases.push(filled.unwrap_or_else(|error| Node::damaged(error, row.at)));
    }
    Ok(Some(cases))
}

struct Filler<'a> {
    row: &'a [Entry],
    budget: &'a mut Budget,
    used: Vec<&'a str>,
}

impl<'a> Filler<'a> {
    fn fill(&mut self, node: &Node) -> Result<Node> {
        let shape = match &node.shape {
            Shape::Scalar { text, .. } if text.contains("{{") => {
                return self.fill_text(text, node).map_err(|error| error.at(node.at));
            }
            Shape::List(items) => Shape::List(items.iter().map(|item| self.fill(item)).collect::<Result<_>>()?),
            Shape::Map(entries) => Shape::Map(
                entries
                    .iter()
                    .map(|entry| Ok(Entry { key: entry.key.clone(), at: entry.at, value: self.fill(&entry.value)? }))
                    .collect::<Result<_>>()?,
            ),
            other => other.clone(),
        };
        Ok(Node::new(shape, node.at))
    }

    /// One pass, so braces that a row brings in stay as they are.
    fn fill_text(&mut self, text: &str, node: &Node) -> Result<Node> {
        let (mut filled, mut rest) = (String::new(), text);
        while let Some((before, key, after)) = placeholder(rest) {
            let value = self.value(key)?;
            // A placeholder that is the whole value can stand for a list, a number or a verdict.
            if rest.len() == text.len() && before.is_empty() && after.is_empty() {
                return self.budget.spend(value.size(true)).map(|()| value.clone());
            }
            let value = value.text(key)?;
            self.budget.spend(before.len() + value.len())?;
            filled.extend([before, &value]);
            rest = after;
        }
        self.budget.spend(rest.len())?;
        Ok(Node::new(Shape::Scalar { text: (filled + rest).into(), typed: false }, node.at))
    }

    fn value(&mut self, key: &str) -> Result<&'a Node> {
        let entry = self.row.iter().find(|entry| &*entry.key == key);
        self.used.extend(entry.map(|entry| &*entry.key));
        entry.map(|entry| &entry.value).ok_or_else(|| {
            Error::unknown("`params` key", key, &self.row.iter().map(|entry| &*entry.key).collect::<Vec<_>>())
        })
    }
}
