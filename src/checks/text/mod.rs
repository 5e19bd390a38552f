//! Checks of the answer's wording and form.

pub(super) mod exact;
pub(super) mod limits;
pub(super) mod overlap;
pub(super) mod semantic;
pub(super) mod terms;
