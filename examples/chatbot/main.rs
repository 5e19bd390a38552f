//! A suite whose target is an async client with an expensive fixture.
//!
//! In your own crate this is `tests/golden.rs`. Here, run it with `cargo run --example chatbot`.

use std::{process::ExitCode, sync::LazyLock, time::Duration};

use groundcheck::{Response, Suite};
use tokio::runtime::Runtime;

/// Stands for a model client or a vector index.
struct Client {
    articles: Vec<&'static str>,
}

impl Client {
    async fn connect() -> Self {
        eprintln!("building the index");
        tokio::time::sleep(Duration::from_millis(50)).await;
        Self { articles: vec!["Refunds are issued within 30 days.", "Invoices are exported as CSV."] }
    }

    async fn ask(&self, query: &str) -> Result<Response, String> {
        tokio::time::sleep(Duration::from_millis(5)).await;
        let subject = |article: &str| article.split(' ').next().unwrap_or_default().to_lowercase();
        let article =
            self.articles.iter().find(|article| query.contains(&subject(article))).ok_or("the search found nothing")?;
        Ok(Response::new(*article).with_context(article))
    }
}

// Each is built by the first case that needs it, and not at all if no selected case does.
static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().expect("a runtime"));
static CLIENT: LazyLock<Client> = LazyLock::new(|| RUNTIME.block_on(Client::connect()));

fn main() -> ExitCode {
    Suite::new("examples/chatbot/cases.yaml").target(|request| Ok(RUNTIME.block_on(CLIENT.ask(&request.query))?)).run()
}
