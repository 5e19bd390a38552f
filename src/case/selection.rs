//! Chooses the tests to run.

use super::{Loaded, Test};
use crate::{config::Settings, types::Error};

/// A test must meet every kind of condition that is given, and any one condition of a kind.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    /// Parts of an id.
    pub filters: Vec<String>,
    pub tags: Vec<String>,
}

impl Selection {
    pub fn of(settings: &Settings) -> Self {
        Self {
            filters: settings.filters.clone(),
            tags: settings.tags.iter().map(|tag| tag.trim().to_owned()).collect(),
        }
    }

    pub fn is_narrowed(&self) -> bool {
        !self.filters.is_empty() || !self.tags.is_empty()
    }

    /// A broken case may be the one that was asked for, so it is kept unless its name rules it out.
    pub fn selects(&self, test: &Test) -> bool {
        let named = self.filters.is_empty()
            || self.filters.iter().any(|filter| test.id.contains(filter))
            || test.is_whole_file();
        let tagged = self.tags.is_empty()
            || test.case.as_ref().map_or(true, |case| case.tags.iter().any(|tag| self.tags.contains(tag)));
        named && tagged
    }

    /// Keeps the selected tests. If there are none, one that errors takes their place.
    pub fn apply(&self, loaded: &mut Loaded) {
        let nothing = (!loaded.tests.iter().any(|test| self.selects(test)))
            .then(|| Test::broken("selection", self.nothing_selected(&loaded.tests)));
        loaded.left_out.extend(loaded.tests.extract_if(.., |test| !self.selects(test)).map(|test| test.id));
        loaded.tests.extend(nothing);
    }

    fn nothing_selected(&self, tests: &[Test]) -> Error {
        let listed = |what: &str, values: &[String]| {
            (!values.is_empty()).then(|| format!("the {what} `{}`", values.join("`, `")))
        };
        let conditions: Vec<_> = listed("filter", &self.filters).into_iter().chain(listed("tag", &self.tags)).collect();
        let mut tags: Vec<&str> =
            tests.iter().flat_map(|test| &test.case).flat_map(|case| &case.tags).map(String::as_str).collect();
        tags.sort_unstable();
        tags.dedup();
        let help = match tests.first() {
            _ if !self.tags.is_empty() && !tags.is_empty() => format!("the tags in use are `{}`", tags.join("`, `")),
            Some(test) if self.tags.is_empty() => format!("a filter is part of a test's name, such as `{}`", test.id),
            _ => "no case has `tags`".to_owned(),
        };
        Error::new(format!("no cases match {}", conditions.join(" and "))).with_help(help)
    }
}
