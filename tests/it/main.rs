//! Tests that use groundcheck as its users do. They share one binary, which keeps linking short.

mod bad_input;
mod binary;
mod case_files;
mod checks;
mod downstream;
mod macros;
mod project;
mod rendering;
