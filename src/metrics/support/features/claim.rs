//! The features that all the words of a claim share.

use super::{Features, Measured};
use crate::{
    metrics::support::{Presence, outcomes::State, tiling::Tiling},
    text::{Class, Form, Kind, Term, Truth},
};

pub(super) fn add(features: &mut Features, measured: &Measured, tiling: Option<&Tiling>) {
    add_setting(features, measured);
    add_support(features, measured);
    add_order(features, measured, tiling);
}

/// What sort of claim and evidence these are, which says how much rewording is normal.
fn add_setting(features: &mut Features, Measured { alignment, surroundings, .. }: &Measured) {
    let (claim, evidence) = (&alignment.claim, alignment.evidence);
    let has = |class| claim.terms[..claim.stated].iter().any(|term| term.is(class));
    features.count("context_words", evidence.size.min(600));
    features.add("record_share", evidence.record_share());
    let has_outcome = |is_done| evidence.outcomes.iter().any(|outcome| (outcome.state == State::Done) == is_done);
    features.flag("has_failure", has_outcome(false));
    features.flag("has_success", has_outcome(true));
    features.flag("has_query", !claim.query.is_empty());
    features.count("claim_words", surroundings.facts.len());
    features.count("implied_words", claim.terms.len() - claim.stated);
    features.flag("heading", claim.form == Form::Heading);
    features.flag("item", claim.form == Form::Item);
    features.flag("code_block", claim.form == Form::Code);
    features.add(
        "cell",
        match claim.form {
            Form::Field => 1.0,
            Form::Flag(Truth::Yes) => 2.0,
            Form::Flag(_) => 3.0,
            _ => 0.0,
        },
    );
    features.flag("small_talk", claim.has_small_talk);
    features.count("excused_words", claim.terms.iter().filter(|term| term.is_excused).count());
    features.flag("first_person", has(Class::FirstPerson));
    features.flag("second_person", has(Class::SecondPerson));
    features.flag("has_auxiliary", has(Class::Auxiliary));

    features.maybe("reply", claim.reply.map(|reply| f32::from(reply.is_yes)));
    features.maybe("reply_explained", claim.reply.map(|reply| f32::from(reply.is_explained)));
    features
        .maybe("reply_at_odds", claim.reply.and_then(|reply| Some(f32::from(reply.is_denied_next? == reply.is_yes))));
}

fn add_support(features: &mut Features, measured: &Measured) {
    let Measured { alignment, surroundings, novelty, conflicts, .. } = measured;
    let (terms, facts) = (&alignment.claim.terms, &surroundings.facts);
    let share = |found: Presence| {
        facts.iter().filter(|&&at| alignment.found[at] == found).count() as f32 / facts.len().max(1) as f32
    };
    let lacking = |keep: fn(&Term) -> bool| {
        facts.iter().filter(|&&at| alignment.found[at] <= Presence::Asked && keep(&terms[at])).count()
    };
    let [best, two, all] = surroundings.shares();
    features.add("share_in_best", best);
    features.add("share_in_two", two);
    features.add("share_in_any", all);
    features.add("share_nowhere", share(Presence::Nowhere));
    features.add("share_asked", share(Presence::Asked) + share(Presence::Told));
    features.add("share_elsewhere", share(Presence::Elsewhere));
    features.add("claim_novelty", novelty.iter().sum());
    features.count("claim_lacking", lacking(|_| true));
    features.count("claim_lacking_names", lacking(|term| term.name || term.kind == Kind::Literal));
    features.count("claim_lacking_values", lacking(|term| term.kind == Kind::Value));
    let new_pairs =
        facts.array_windows().filter(|&&[a, b]| !alignment.evidence.has_pair(terms[a].key(), terms[b].key())).count();
    features.add("new_pairs", new_pairs as f32 / facts.len().saturating_sub(1).max(1) as f32);
    features.count("plain_conflicts", conflicts.iter().filter(|conflict| conflict.is_plain).count());
    features.add("closest_conflict", conflicts.iter().map(|conflict| conflict.closeness).fold(0.0, f32::max));
}

fn add_order(features: &mut Features, measured: &Measured, tiling: Option<&Tiling>) {
    let (displaced, crossings) = tiling.map_or((0, 0), Tiling::disorder);
    features.count("displaced_blocks", displaced);
    features.count("crossings", crossings);
    features.maybe("exchange", tiling.and_then(Tiling::exchange).map(|(_, _, plainness)| plainness));
    features.count("repeats", tiling.map_or(0, Tiling::repeats));
    features.add(
        "blocks_per_word",
        tiling.map_or(0, |tiling| tiling.blocks.len()) as f32 / measured.surroundings.facts.len().max(1) as f32,
    );
    let new_grammar = |tiling: &Tiling| {
        let grammar = tiling.ours.iter().filter(|term| term.kind == Kind::Function && !term.is(Class::Article));
        grammar.filter(|term| tiling.theirs.iter().all(|other| other.key() != term.key())).count()
    };
    features.count("new_grammar", tiling.map_or(0, new_grammar));
}
