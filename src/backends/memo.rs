use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use crate::types::Result;

/// Works each result out once, however many threads ask for it at the same time.
pub(super) struct Memo<T>(Mutex<HashMap<String, Arc<OnceLock<Result<T>>>>>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Memo<T> {
    pub fn get(&self, key: String, compute: impl FnOnce() -> Result<T>) -> Result<T> {
        let slot = Arc::clone(self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default());
        slot.get_or_init(compute).clone()
    }
}
