//! `groundcheck init`.

use std::path::PathBuf;

use crate::{config::Color, files, report::Role, types::Result};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The project's folder
    #[arg(default_value = ".")]
    folder: PathBuf,
}

const CARGO_STEPS: &str = "
To make each case a test under `cargo test`, add groundcheck as a dev-dependency, and this to Cargo.toml:

    [[test]]
    name = \"golden\"
    harness = false";

pub(super) fn run(Arguments { folder }: &Arguments) -> Result<u8> {
    let is_crate = files::read_text(&folder.join("Cargo.toml")).is_ok_and(|manifest| manifest.contains("[package]"));
    let golden = is_crate.then_some(("tests/golden.rs", include_str!("scaffold/golden.rs.txt")));
    let mut page = super::page(Color::Auto);
    for (name, content) in [("cases/first.yaml", include_str!("scaffold/cases.yaml"))].into_iter().chain(golden) {
        let path = folder.join(name);
        // A dangling link is something too.
        if path.symlink_metadata().is_ok() {
            page.line(&[
                (Role::Caution, "kept "),
                (Role::Plain, &format!("{}, which already exists", files::label(&path))),
            ]);
        } else {
            files::write(&path, |out| out.write_all(content.as_bytes()))?;
            page.line(&[(Role::Good, "created "), (Role::Plain, &files::label(&path))]);
        }
    }
    page.line(&[]);
    page.line(&[(
        Role::Plain,
        &format!(
            "Run them with `groundcheck run {}`.",
            shlex::try_quote(&files::label(&folder.join("cases"))).unwrap_or_default()
        ),
    )]);
    CARGO_STEPS.lines().filter(|_| is_crate).for_each(|line| page.line(&[(Role::Plain, line)]));
    super::print(&page.finish()).map(|()| 0)
}
