//! Whatever is outside the process or too heavy for every build: targets, the judge and local models.

mod command;
mod experts;
#[cfg(feature = "http")]
mod http;
mod judge;
mod memo;
#[cfg(feature = "models")]
mod models;
#[cfg(not(feature = "models"))]
#[path = "models/absent.rs"]
mod models;
mod process;
mod recordings;
mod reply;
mod system;

pub(crate) use experts::{Panel, Rehearsal};
pub(crate) use judge::Usage;
use memo::Memo;
pub(crate) use models::Models;
pub(crate) use recordings::Recordings;
pub(crate) use system::{Caller, System};
