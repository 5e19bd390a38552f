use serde::Serialize;

/// Something that was said earlier in a conversation.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Message {
    /// Who said it.
    pub role: Role,
    /// The text.
    pub content: String,
}

/// Who speaks in a [`Message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// The instructions. They are no evidence.
    System,
    /// What users state of their own situation may be repeated.
    User,
    /// An earlier answer is no evidence.
    Assistant,
    /// A tool's result is evidence.
    Tool,
}

impl Message {
    /// A message from `role`.
    pub fn new(role: Role, content: impl Into<String>) -> Self {
        Self { role, content: content.into() }
    }
}

impl Role {
    /// In the order of the variants.
    pub(crate) const NAMES: &[&str] = &["system", "user", "assistant", "tool"];

    /// As a chat API spells it.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// By our name, or by that of OpenAI or Ragas.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match &*name.trim().to_ascii_lowercase() {
            "system" | "developer" => Some(Self::System),
            "user" | "human" => Some(Self::User),
            "assistant" | "ai" => Some(Self::Assistant),
            "tool" | "function" => Some(Self::Tool),
            _ => None,
        }
    }
}
