//! What the target has heard of one conversation.

use crate::types::{Request, Response, Result};

/// A target may keep the history itself, by the conversation's id. So before it is really called, it is sent every earlier
/// turn whose reply came from a recording or from another test.
pub(crate) struct Dialogue {
    id: String,
    earlier: Vec<Request>,
    /// How many turns have been sent under this id.
    sent: usize,
}

impl Dialogue {
    pub fn new() -> Self {
        Self { id: new_id(), earlier: Vec::new(), sent: 0 }
    }

    /// The same turns so far, under an id of their own.
    pub fn restarted(&self) -> Self {
        Self { earlier: self.earlier.clone(), ..Self::new() }
    }

    /// Sends what the target has missed, and gives `request` the id.
    pub(super) fn lead_up_to(
        &mut self,
        request: &Request,
        send: impl Fn(&Request) -> Result<Response>,
    ) -> Result<Request> {
        let with_id = |request: &Request| Request { conversation_id: Some(self.id.clone()), ..request.clone() };
        self.earlier[self.sent..].iter().try_for_each(|missed| send(&with_id(missed)).map(drop))?;
        self.sent = self.earlier.len() + 1;
        Ok(with_id(request))
    }

    pub(super) fn add(&mut self, answered: &Request) {
        self.earlier.push(answered.clone());
    }
}

/// A random UUID, since some services take no other id.
pub(super) fn new_id() -> String {
    let digits = format!("{:032x}", fastrand::u128(..));
    format!("{}-{}-4{}-a{}-{}", &digits[..8], &digits[8..12], &digits[13..16], &digits[17..20], &digits[20..])
}
