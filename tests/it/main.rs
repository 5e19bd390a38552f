//! Tests that use groundcheck as its users do. They share one binary, which keeps linking short.

mod bad_input;
mod binary;
mod calibrate;
mod case_files;
mod checks;
mod downstream;
mod macros;
mod project;
mod properties;
mod rendering;
