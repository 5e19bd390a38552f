//! The features of one word.

use super::{Features, Measured};
use crate::{
    metrics::support::{
        Dispute, Presence,
        surroundings::{Contest, Place, Qualities},
        usage::Usage,
        vectors::Vector,
    },
    text::{Agreement, Class, Form, Kind, Term, Thesaurus, Truth, Value},
};

pub(super) fn add(features: &mut Features, measured: &Measured, at: usize) {
    let (place, contest) = measured.surroundings.place(at);
    add_identity(features, measured, at);
    add_presence(features, measured, at);
    add_neighbours(features, measured, at);
    add_place(features, measured, &place);
    add_rival(features, measured, at, &place);
    add_counterpart(features, measured, at, &place);
    add_qualities(features, measured, at, &place);
    add_polarity(features, measured, at, &place);
    add_contest(features, &contest);
    add_identifier(features, measured, at);
    add_conflict(features, measured, at);
}

fn add_contest(features: &mut Features, Contest { own, rival }: &Contest) {
    features.maybe("own_closeness", own.map(|fit| fit.closeness));
    features.maybe("rival_closeness", rival.map(|fit| fit.closeness));
    features.maybe("rival_alike", rival.map(|fit| fit.likeness));
    features.maybe("rival_lead", own.zip(*rival).map(|(own, rival)| rival.closeness - own.closeness));
    features.maybe(
        "rival_query_lead",
        own.zip(*rival).map(|(own, rival)| rival.of_query - own.of_query + rival.closeness - own.closeness),
    );
}

fn add_identifier(features: &mut Features, Measured { alignment, .. }: &Measured, at: usize) {
    let identifier = alignment.identifiers[at];
    features.maybe("identifier_unknown", identifier.map(|identifier| f32::from(!identifier.is_known)));
    features.maybe("parts_in_evidence", identifier.map(|identifier| identifier.in_evidence));
    features.maybe("parts_in_query", identifier.map(|identifier| identifier.in_query));
}

/// Whether the word's clause and the clause of the evidence that it rests on deny alike.
fn add_polarity(features: &mut Features, Measured { alignment, .. }: &Measured, at: usize, place: &Place) {
    let (ours, theirs) = (&alignment.claim.terms, place.terms);
    let in_clause = |link: &Option<usize>| link.is_some_and(|link| ours[link].clause == ours[at].clause);
    let linked = || {
        theirs
            .iter()
            .zip(place.links)
            .filter(|(_, link)| in_clause(link))
            .filter_map(|(other, link)| Some((other, &ours[(*link)?])))
    };
    let denial = |terms: &[Term], clause: u16| {
        let strength = |term: &Term| if term.focus { 2 } else { u8::from(term.is(Class::Denying)) };
        terms.iter().filter(|term| term.clause == clause).map(strength).max().unwrap_or(0)
    };
    let their_clause = place.counterpart.or(place.beside[1]).or(place.beside[0]).map(|other| theirs[other].clause);
    features.add("clause_denies", denial(ours, ours[at].clause).into());
    features.maybe("their_clause_denies", their_clause.map(|clause| denial(theirs, clause).into()));
    features.maybe(
        "denial_differs",
        their_clause.map(|clause| denial(theirs, clause).abs_diff(denial(ours, ours[at].clause)).into()),
    );
    features.count("denied_otherwise", linked().filter(|(other, own)| other.negated != own.negated).count());
    features.count("denied_alike", linked().filter(|(other, own)| other.negated && own.negated).count());
    features.maybe(
        "their_clause_share",
        their_clause.map(|clause| {
            let facts =
                || theirs.iter().zip(place.links).filter(|(other, _)| other.clause == clause && other.is_fact_word());
            facts().filter(|(_, link)| link.is_some()).count() as f32 / facts().count().max(1) as f32
        }),
    );
}

fn add_identity(features: &mut Features, Measured { alignment, surroundings, .. }: &Measured, at: usize) {
    let (terms, term) = (&alignment.claim.terms, &alignment.claim.terms[at]);
    let (written, usage) = (alignment.claim.document.quote(term.span), Usage::of(term.key()));
    let before = |count| terms[..at].iter().rev().take(count);
    features.add(
        "kind",
        match term.kind {
            Kind::Content => 1.0,
            Kind::Literal => 2.0,
            Kind::Value => 3.0,
            _ => 0.0,
        },
    );
    features.flag("name", term.name);
    features.flag("code", term.code);
    features.flag("label", term.label);
    features.add("rarity", term.word.weight);
    features.add("faithful_uses", usage.faithful);
    features.add("faulty_uses", usage.faulty);
    features.add("suspicion", usage.suspicion());
    features.count(
        "ending",
        ["s", "ed", "ing", "ly"].iter().position(|ending| written.ends_with(ending)).map_or(0, |at| at + 1),
    );
    features.add("quality", Qualities::of(term).rank() as f32);
    features.add("denied", f32::from(term.negated) + f32::from(term.focus));
    features.maybe(
        "value_sort",
        term.value().map(|value| match value {
            _ if value.is_casual() => 0.0,
            _ if value.is_bare() => 1.0,
            _ if value.is_calendar() => 3.0,
            Value::Quantity(_) => 2.0,
            _ => 4.0,
        }),
    );
    features.maybe("value_bounded", term.value().map(|value| f32::from(value.is_bounded())));
    features.flag("status_word", term.is(Class::Status));

    features.flag("after_preposition", before(2).any(|other| other.is(Class::Preposition)));
    features.flag("after_auxiliary", before(2).any(|other| other.is(Class::Auxiliary)));
    let rank = surroundings.facts.partition_point(|&fact| fact < at);
    features.count("words_before", rank);
    features.count("words_after", surroundings.facts.len() - rank);
}

fn add_presence(features: &mut Features, measured: &Measured, at: usize) {
    let alignment = measured.alignment;
    let (term, matches) = (&alignment.claim.terms[at], &alignment.matches[at]);
    features.count("presence", alignment.found[at] as usize);
    features.count("mentions", matches.units.len().min(20));
    features.count("synonym_mentions", matches.reworded.len().min(20));
    features.maybe("in_query", matches.standing.map(|standing| standing as u8 as f32));
    features.maybe("derived_by", matches.derivation.map(|derivation| derivation.step as u8 as f32));
    features.maybe("derived_by_chance", matches.derivation.map(|derivation| derivation.chance));
    features.maybe("nearest_word", measured.nearest[at]);
    features.add("novelty", measured.novelty[at]);
    let mentions = || alignment.mentions_of(at);
    let (same, all) =
        mentions().fold((0, 0), |(same, all), other| (same + u32::from(other.negated == term.negated), all + 1));
    features.maybe("same_polarity", (all > 0).then(|| same as f32 / all as f32));
    let agreement =
        term.value().and_then(|value| mentions().filter_map(|other| Some(value.agreement(other.value()?))).max());
    features.maybe("agreement", agreement.map(|agreement| (agreement as u8 - Agreement::Differs as u8).into()));
    let has_opposite =
        Thesaurus::opposites(term.key()).iter().any(|opposite| !alignment.evidence.units_with(opposite.key).is_empty());
    features.flag("opposite_in_context", has_opposite);
    features.flag("displaced", measured.displaced[at]);
}

fn add_neighbours(features: &mut Features, Measured { alignment, surroundings, novelty, .. }: &Measured, at: usize) {
    let (terms, facts) = (&alignment.claim.terms, &surroundings.facts);
    let rank = facts.partition_point(|&fact| fact < at);
    let (left, right) = (&facts[..rank], &facts[rank + usize::from(terms[at].is_fact_word())..]);
    let presence = |word: Option<&usize>| word.map(|&word| alignment.found[word] as u8 as f32);
    let is_pair = |word: Option<&usize>| {
        word.map(|&word| f32::from(alignment.evidence.has_pair(terms[word].key(), terms[at].key())))
    };
    let shares_unit = |word: Option<&usize>| {
        word.map(|&word| {
            f32::from(alignment.matches[at].units.iter().take(16).any(|&id| alignment.covers(word, id as usize)))
        })
    };
    features.maybe("left_presence", presence(left.last()));
    features.maybe("right_presence", presence(right.first()));
    features.maybe("left_pair", is_pair(left.last()));
    features.maybe("right_pair", is_pair(right.first()));
    features.maybe("left_shares_unit", shares_unit(left.last()));
    features.maybe("right_shares_unit", shares_unit(right.first()));
    features.maybe("left_distance", left.last().map(|word| (at - word) as f32));
    features.maybe("right_distance", right.first().map(|word| (word - at) as f32));
    let is_astray = |word: &&usize| alignment.found[**word] < Presence::Reworded;
    let run = || left.iter().rev().take_while(is_astray).chain(right.iter().take_while(is_astray));
    features.count("run_length", run().count());
    features.add("run_novelty", run().map(|&word| novelty[word]).sum());
    features
        .add("near_novelty", left.iter().rev().take(2).chain(right.iter().take(2)).map(|&word| novelty[word]).sum());
    let within = |is_in: &dyn Fn(&Term) -> bool| {
        let words = facts.iter().filter(|&&word| is_in(&terms[word]));
        let (count, here, sum) = words.fold((0.0, 0.0, 0.0), |(count, here, sum), &word| {
            (count + 1.0, here + f32::from(!is_astray(&&word)), sum + novelty[word])
        });
        [count, here / f32::max(count, 1.0), sum]
    };
    let [phrase, clause] =
        [within(&|other| other.phrase == terms[at].phrase), within(&|other| other.clause == terms[at].clause)];
    for (name, value) in
        ["phrase_words", "phrase_share", "phrase_novelty", "clause_words", "clause_share", "clause_novelty"]
            .into_iter()
            .zip(phrase.into_iter().chain(clause))
    {
        features.add(name, value);
    }
}

fn add_place(features: &mut Features, Measured { alignment, surroundings, .. }: &Measured, place: &Place) {
    features.add("best_share", place.best_share);
    features.add("own_share", place.own_share);
    features.add("better_without", place.other_share - place.own_share);
    let setting = surroundings.setting_shares(place.unit);
    features.maybe("setting_share", setting.map(|[own, _]| own));
    features.maybe("setting_better_elsewhere", setting.map(|[own, best]| best - own));
    let facts = || place.terms.iter().zip(place.links).filter(|(term, _)| term.is_fact_word());
    let unclaimed = facts().filter(|(_, link)| link.is_none()).count();
    features.count("unit_unclaimed", unclaimed);
    features.add("unit_claimed_share", 1.0 - unclaimed as f32 / facts().count().max(1) as f32);
    features.maybe(
        "unit_form",
        place.unit.map(|unit| match alignment.evidence.units[unit].sentence.form {
            Form::Heading | Form::Question => 1.0,
            Form::Field | Form::Flag(Truth::Yes) => 2.0,
            Form::Flag(_) => 3.0,
            _ => 0.0,
        }),
    );
    features.maybe(
        "neighbours_apart",
        place.beside[0].zip(place.beside[1]).map(|(left, right)| (right as f32 - left as f32).max(-0.5)),
    );
}

/// The evidence's word in this one's place, and the other words there that the claim lacks.
fn add_rival(features: &mut Features, Measured { alignment, .. }: &Measured, at: usize, place: &Place) {
    let term = &alignment.claim.terms[at];
    let (vector, opposites) = (Vector::of(term.key()), Thesaurus::opposites(term.key()));
    let likeness = |other: &Term| Some(vector?.likeness(Vector::of(other.key())?));
    let is_opposite = |other: &Term| opposites.iter().any(|opposite| opposite.key == other.key());
    let is_same_sort = |other: &Term| match term.value().zip(other.value()) {
        Some((ours, theirs)) => ours.rivals(theirs),
        None => other.kind == term.kind && other.name == term.name,
    };
    let rival = place.rival.map(|(other, _)| &place.terms[other]);
    features.count("rival_sides", place.rival.map_or(0, |(_, sides)| sides));
    features.maybe("rival_same_sort", rival.map(|other| f32::from(is_same_sort(other))));
    features.maybe("rival_rarity", rival.map(Term::weight));
    features.maybe("rival_likeness", rival.and_then(likeness));
    let unclaimed = || {
        place
            .terms
            .iter()
            .zip(place.links)
            .filter(|(other, link)| link.is_none() && other.is_fact_word())
            .map(|(other, _)| other)
    };
    let is_missing = place.counterpart.is_none();
    features.maybe("unclaimed_likeness", unclaimed().filter(|_| is_missing).filter_map(likeness).reduce(f32::max));
    features.count("unclaimed_same_sort", unclaimed().filter(|other| is_same_sort(other)).count());
    features.flag("unit_has_opposite", place.terms.iter().any(is_opposite));
}

/// How the evidence uses the same word.
fn add_counterpart(features: &mut Features, measured: &Measured, at: usize, place: &Place) {
    let (ours, theirs) = (&measured.alignment.claim.terms, place.terms);
    let of = |measure: &dyn Fn(usize) -> Option<f32>| place.counterpart.and_then(measure);
    features.maybe(
        "counterpart_denied",
        of(&|other| Some(f32::from(theirs[other].negated) + f32::from(theirs[other].focus))),
    );
    features
        .maybe("counterpart_other_polarity", of(&|other| Some(f32::from(theirs[other].negated != ours[at].negated))));
    let offset = |side: usize, other: usize| {
        Some((other as f32 - place.beside[side]? as f32) * if side == 0 { 1.0 } else { -1.0 })
    };
    features.maybe("left_offset", of(&|other| offset(0, other).map(|offset| offset.max(-0.5))));
    features.maybe("right_offset", of(&|other| offset(1, other).map(|offset| offset.max(-0.5))));
    let phrases_apart = |other: usize| {
        place.beside.iter().flatten().map(|&word| theirs[word].phrase.abs_diff(theirs[other].phrase)).min()
    };
    features.maybe("phrases_apart", of(&|other| phrases_apart(other).map(f32::from)));
    let dropped = |word: usize| Some(f32::from(place.links.get(word)?.is_none()) * theirs[word].weight());
    features.maybe("dropped_before", of(&|other| dropped(other.checked_sub(1)?)));
    features.maybe("dropped_after", of(&|other| dropped(other + 1)));
    let in_phrase = |other: usize| (0..theirs.len()).filter(move |&word| theirs[word].phrase == theirs[other].phrase);
    features.maybe("dropped_in_phrase", of(&|other| Some(in_phrase(other).filter_map(dropped).sum())));
    let preposition = |terms: &[Term], at: usize| {
        terms[..at]
            .iter()
            .rfind(|term| !term.is(Class::Article))
            .filter(|term| term.is(Class::Preposition))
            .map(Term::key)
    };
    features.maybe(
        "other_preposition",
        of(&|other| Some(f32::from(preposition(ours, at)? != preposition(theirs, other)?))),
    );
    let bounds = |other: usize| {
        Some(f32::from(ours[at].value()?.is_bounded()) - f32::from(theirs[other].value()?.is_bounded()) + 1.0)
    };
    features.maybe("gained_bound", of(&bounds));
}

/// For each way of qualifying, 1 if only the claim has it here and -1 if only the evidence has.
fn add_qualities(features: &mut Features, Measured { alignment, qualities, .. }: &Measured, at: usize, place: &Place) {
    let within = |terms: &[Term], qualities: &[Qualities], clause: Option<u16>| {
        Qualities::all(
            terms
                .iter()
                .zip(qualities)
                .filter(|(term, _)| clause.is_none_or(|clause| term.clause == clause))
                .map(|(_, &quality)| quality),
        )
    };
    let ours = &alignment.claim.terms;
    let their_clause = place.counterpart.or(place.beside[1]).or(place.beside[0]).map(|other| place.terms[other].clause);
    let [our_clause, our_sentence] = [Some(ours[at].clause), None].map(|clause| within(ours, qualities, clause));
    let [their_clause, their_sentence] =
        [their_clause, None].map(|clause| within(place.terms, place.qualities, clause));
    for (bit, name) in Qualities::NAMES.into_iter().enumerate() {
        let is_gained = our_clause.has(bit) && !their_sentence.has(bit);
        // A condition stands in a clause of its own.
        let is_lost = (their_clause.has(bit) || (matches!(name, "if" | "unless") && their_sentence.has(bit)))
            && !our_sentence.has(bit);
        features.add(name, f32::from(is_gained) - f32::from(is_lost));
    }
}

fn add_conflict(features: &mut Features, Measured { alignment, conflicts, .. }: &Measured, at: usize) {
    let conflict = conflicts.iter().find(|conflict| conflict.span.overlaps(alignment.claim.terms[at].span));
    features.flag("plain_conflict", conflict.is_some_and(|conflict| conflict.is_plain));
    for (name, disputes) in [
        ("value_conflict", &[Dispute::Value, Dispute::Rank][..]),
        ("misplaced_conflict", &[Dispute::MisplacedValue]),
        ("bound_conflict", &[Dispute::Bound]),
        ("unit_conflict", &[Dispute::Unit]),
        ("negation_conflict", &[Dispute::Negation]),
        ("opposite_conflict", &[Dispute::Opposite]),
        ("name_conflict", &[Dispute::Name]),
        ("roles_conflict", &[Dispute::Roles]),
        ("literal_conflict", &[Dispute::Literal]),
        ("record_conflict", &[Dispute::Denied, Dispute::Unrecorded]),
        ("status_conflict", &[Dispute::Status]),
        ("word_conflict", &[Dispute::Word]),
        ("qualifier_conflict", &[Dispute::Qualifier]),
    ] {
        features.maybe(
            name,
            conflict.filter(|conflict| disputes.contains(&conflict.dispute)).map(|conflict| conflict.closeness),
        );
    }
}
