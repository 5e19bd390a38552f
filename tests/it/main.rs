//! Tests that use groundcheck as its users do. They share one binary, which keeps linking short.

mod agent_checks;
mod api;
mod bad_input;
mod binary;
mod calibrate;
mod case_files;
mod checks;
mod columns;
#[cfg(unix)]
mod conversations;
#[cfg(feature = "models")]
mod downloads;
mod downstream;
mod examples;
mod exports;
mod fitted;
mod fuzzed;
mod gate;
#[cfg(feature = "history")]
mod history;
#[cfg(feature = "http")]
mod judge;
#[cfg(unix)]
mod known_failures;
#[cfg(unix)]
mod known_findings;
#[cfg(unix)]
mod limits;
mod macros;
mod manual;
mod model_recordings;
#[cfg(feature = "models")]
mod models;
mod options;
mod outputs;
mod own_judge;
mod pages;
mod perturbations;
mod project;
mod properties;
#[cfg(feature = "http")]
mod providers;
mod regression;
mod rendering;
mod reports;
mod review;
#[cfg(unix)]
mod review_in_a_terminal;
mod runners;
mod saved_forms;
mod scoring;
#[cfg(feature = "http")]
mod services;
#[cfg(feature = "http")]
mod streams;
#[cfg(unix)]
mod targets;
mod text;
#[cfg(unix)]
mod two_systems;
