//! Argument parsing for groundcheck's assertion macros. Depend on `groundcheck`, which wraps and documents them.

mod expand;
mod parse;
mod signature;

use proc_macro::TokenStream;

/// Takes `<path of groundcheck>; <check>; <the user's arguments>`.
///
/// The path comes from a `macro_rules!` wrapper as `$crate`, so it is right even if the dependency is renamed.
#[doc(hidden)]
#[proc_macro]
pub fn assertion(input: TokenStream) -> TokenStream {
    expand::assertion(&syn::parse_macro_input!(input as parse::Call)).into()
}
