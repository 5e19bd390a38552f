//! Lets text and the types that hold it be passed behind any of the usual pointers.

use std::{borrow::Cow, rc::Rc, sync::Arc};

use super::{Passage, Response, ToContext, ToResponse};

macro_rules! through_deref {
    ($trait:ident, $method:ident -> $output:ty) => {
        through_deref!($trait, $method, $output: [] String, [] Cow<'_, str>, [T] &T, [T] &mut T, [T] Box<T>, [T] Rc<T>, [T] Arc<T>);
    };
    ($trait:ident, $method:ident, $output:ty: $([$($inner:ident)?] $pointer:ty),*) => {$(
        impl$(<$inner: $trait + ?Sized>)? $trait for $pointer {
            fn $method(&self) -> $output {
                (**self).$method()
            }
        }
    )*};
}

through_deref!(ToContext, to_context -> Vec<Passage>);
through_deref!(ToResponse, to_response -> Response);
