//! Two things that have changed places.

use super::{Alignment, Conflict, Dispute, span_of};
use crate::{
    metrics::support::tiling::{Block, Tiling},
    text::{Class, Kind},
};

/// Of the 4 that [`Tiling::exchange`] can reach.
const LIKELY: f32 = 2.0;
const PLAIN: f32 = 2.75;

pub(super) fn conflict(alignment: &Alignment, tiling: &Tiling) -> Option<Conflict> {
    let unit = alignment.best?;

    let exchange = tiling.exchange().filter(|&(_, _, plainness)| plainness >= LIKELY);
    let (a, b, plainness) = exchange.or_else(|| tiling.false_passive().map(|(a, b)| (a, b, PLAIN)))?;
    let peers = &alignment.clause_of(a.ours.start).peers;
    // The context may well state it both ways round.
    if peers.iter().any(|&peer| peer != unit && Tiling::of(alignment, peer).exchange().is_none()) {
        return None;
    }
    let theirs = a.theirs.start.min(b.theirs.start)..a.theirs.end.max(b.theirs.end);
    let closeness = alignment.closeness(a.ours.clone(), unit);
    let is_thing =
        |block: &Block| tiling.ours[block.ours.clone()].iter().any(|term| term.name || term.kind == Kind::Value);
    let around_verb = tiling.ours[a.ours.end..b.ours.start].iter().filter(|term| !term.is(Class::Article)).count() <= 2;
    let is_plain = match is_thing(a) && is_thing(b) {
        true => closeness >= 0.8 && (plainness >= PLAIN || around_verb),
        false => closeness >= 0.95 && plainness >= PLAIN && a.ours.len().max(b.ours.len()) <= 3,
    };
    let span = span_of(tiling.ours, &(a.ours.start..b.ours.end));
    Some(
        Conflict::new(Dispute::Roles, span, Some((unit, span_of(tiling.theirs, &theirs))), closeness)
            .plain_if(is_plain),
    )
}
