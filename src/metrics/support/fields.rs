//! The fields of an answer in JSON. Whoever wrote the schema chose the keys, so a key need not be in the evidence's words.

use super::{Alignment, Claim, Evidence, Presence, alignment::matches};
use crate::text::{Class, Form, Term, Value};

/// Stops claiming the words of the key that the evidence lacks, if what is left still says what the field is about.
pub(super) fn excuse_key(claim: &mut Claim, evidence: &Evidence) {
    let terms = &claim.terms[..claim.stated];
    // The unit in `size_mb` has become a part of the value.
    let is_known = |term: &Term| {
        let found = matches(term, terms, evidence);
        let is_unit = |other: &Term| other.key() == term.key() && !other.is_fact_word();
        found.units.iter().any(|&id| !evidence.terms(id as usize).iter().any(is_unit)) || !found.reworded.is_empty()
    };
    let says_what_it_is = |term: &Term| {
        let is_same_measure = |ours: &Value| {
            let mut known = evidence.values().filter_map(|(_, other)| other.value());
            !ours.is_bare() && known.any(|theirs| !theirs.is_bare() && ours.rivals(theirs))
        };
        term.value().is_none_or(is_same_measure)
    };
    let key = (0..terms.len()).filter(|&at| terms[at].label && terms[at].is_fact_word());
    let (known, lacking): (Vec<usize>, Vec<usize>) = key.partition(|&at| is_known(&terms[at]));
    let mut value = terms.iter().filter(|term| !term.label && term.is_fact_word());
    let stands_alone = match claim.form {
        // "true" claims its key.
        Form::Flag(_) => !known.is_empty() && lacking.iter().all(|&at| terms[at].is(Class::FlagWord)),
        _ => !known.is_empty() || value.any(says_what_it_is),
    };
    if stands_alone {
        claim.excuse(&lacking);
    }
}

/// A value of more words than this is prose.
const LONGEST_VALUE: usize = 3;
/// It scores 0.73, and leaves the entailment model to be asked.
pub(super) const DOUBT_IF_ALL_THERE: f32 = -1.0;

/// Whether a short field has all its words in one place of the evidence. The trees weigh word order, and a field has none.
pub(super) fn is_all_there(alignment: &Alignment) -> bool {
    let claim = &alignment.claim;
    let value = claim.terms.iter().filter(|term| !term.label && term.is_fact_word());
    claim.is_field_of_record()
        && value.count() <= LONGEST_VALUE
        && alignment.found.iter().all(|&found| found >= Presence::Reworded)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        metrics::support::Synonyms,
        text::{Document, Query, Statements},
    };

    fn has_all_of(answer: &str) -> bool {
        let source = Document::source("Returned parcels go to the warehouse in the city of Lisbon.");
        let (answer, query, synonyms) = (Document::answer(answer, &[]), Query::default(), Synonyms::default());
        let evidence = Evidence::new([(0, &*source)], &synonyms);
        let mut claims = Claim::all(&Statements::of(&answer, &query, |_| false), &query);
        is_all_there(&Alignment::of(claims.remove(0), &evidence))
    }

    #[test]
    fn a_long_value_is_prose_and_a_long_key_is_not() {
        assert!(has_all_of(r#"{"returned_parcel_warehouse_city": "Lisbon"}"#));
        assert!(!has_all_of(r#"{"warehouse": "Lisbon city, for returned parcels"}"#));
    }
}
