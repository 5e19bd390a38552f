//! The first reading: which values are lists, mappings or scalars.

use std::{cell::Cell, fmt};

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, IgnoredAny, MapAccess, SeqAccess, VariantAccess, Visitor,
};

use crate::types::limits::NODE_BYTES;

pub(super) enum Outline {
    /// There has been no first reading.
    Unknown,
    /// A file with no document in it.
    Nothing,
    Null,
    /// A number or a boolean.
    Typed,
    Text,
    List(Vec<Outline>),
    Map(Vec<(Outline, Outline)>),
    /// A value behind `!tag`, which in a case file is text that starts with an exclamation mark.
    Tagged(String),
}

pub(super) const OVER_BUDGET: &str = "aliases make this file too large";

#[derive(Clone, Copy)]
pub(super) struct OutlineSeed<'a> {
    /// The bytes that the expanded document may still take.
    pub budget: &'a Cell<usize>,
}

impl OutlineSeed<'_> {
    fn spend<E: Error>(self, bytes: usize, outline: Outline) -> Result<Outline, E> {
        self.budget.set(self.budget.get().checked_sub(bytes + NODE_BYTES).ok_or_else(|| E::custom(OVER_BUDGET))?);
        Ok(outline)
    }
}

impl<'de> DeserializeSeed<'de> for OutlineSeed<'_> {
    type Value = Outline;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Outline, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_typed {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: Error>(self, _: $type) -> Result<Outline, E> {
            self.spend(0, Outline::Typed)
        }
    )*};
}

impl<'de> Visitor<'de> for OutlineSeed<'_> {
    type Value = Outline;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    visit_typed!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_f64: f64);

    fn visit_unit<E: Error>(self) -> Result<Outline, E> {
        self.spend(0, Outline::Null)
    }

    fn visit_none<E: Error>(self) -> Result<Outline, E> {
        self.spend(0, Outline::Nothing)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Outline, E> {
        self.spend(text.len(), Outline::Text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Outline, A::Error> {
        let items = std::iter::from_fn(|| list.next_element_seed(self).transpose()).collect::<Result<_, _>>()?;
        self.spend(0, Outline::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Outline, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry_seed(self, self).transpose()).collect::<Result<_, _>>()?;
        self.spend(0, Outline::Map(entries))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<Outline, A::Error> {
        let (tag, value) = tagged.variant::<String>()?;
        value.newtype_variant::<IgnoredAny>()?;
        self.spend(0, Outline::Tagged(tag))
    }
}
