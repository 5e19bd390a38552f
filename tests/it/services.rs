//! HTTP targets, against a real server on loopback.

use std::{
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};
use tiny_http::{Header, Response, Server};

use crate::project::{Project, Run};

const TOKEN: &str = "tok-4471-secret";
const RIGHT: &str = r#"{"answer": "It is red."}"#;

struct Service {
    project: Project,
    server: Arc<Server>,
    bodies: Arc<Mutex<Vec<Value>>>,
}

impl Service {
    /// Gives `replies` in turn, and then the last for ever. `AUTH` in one echoes the header, and status 0 never answers.
    fn start(settings: &str, replies: &'static [(u16, &str, &str)]) -> Self {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let url = format!("http://{}/ask", server.server_addr());
        let config = format!(
            "target:\n  timeout: 3\n  retries: 2\n  http:\n    url: {url}\n    headers: {{Authorization: 'Bearer ${{TOKEN}}'}}\n{settings}"
        );
        let project = Project::new()
            .with("groundcheck.yaml", config)
            .with("c.yaml", "query: \"Say \\\"{{context}}\\\"\\n\"\ncontext: It is red.");
        let service = Self { project, server: Arc::clone(&server), bodies: Arc::default() };
        let bodies = Arc::clone(&service.bodies);
        thread::spawn(move || {
            let mut unanswered = Vec::new();
            for (turn, mut request) in server.incoming_requests().enumerate() {
                bodies.lock().unwrap().push(serde_json::from_reader(request.as_reader()).unwrap());
                let (status, retry_after, body) = replies[turn.min(replies.len() - 1)];
                let header = request
                    .headers()
                    .iter()
                    .find(|header| header.field.equiv("authorization"))
                    .unwrap()
                    .value
                    .to_string();
                let response = Response::from_string(body.replace("AUTH", &header)).with_status_code(status);
                match status {
                    0 => unanswered.push(request),
                    _ => drop(
                        request.respond(response.with_header(Header::from_bytes("Retry-After", retry_after).unwrap())),
                    ),
                }
            }
        });
        service
    }

    fn run(&self, flags: &[&str]) -> Run {
        Run::of(
            self.project
                .groundcheck()
                .args(["run", "c.yaml", "--json", "report.json"])
                .args(flags)
                .env("TOKEN", TOKEN)
                .env("NO_PROXY", "127.0.0.1"),
        )
    }

    fn calls(&self) -> usize {
        self.bodies.lock().unwrap().len()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

#[test]
fn a_template_and_pointers_fit_an_existing_service() {
    let settings =
        "    body: {n: 1, docs: '{{context}}', prompt: 'Q: {{query}}'}\n    reply: {answer: /choices/0/text}";
    let service = Service::start(settings, &[(200, "0", r#"{"choices": [{"text": "It is red."}]}"#)]);
    service.run(&[]).exits(0);
    assert_eq!(
        service.bodies.lock().unwrap()[0],
        json!({"n": 1, "docs": ["It is red."], "prompt": "Q: Say \"{{context}}\"\n"})
    );
}

#[test]
fn retries_are_bounded_and_honour_retry_after() {
    let recovers = Service::start("", &[(429, "0", ""), (503, "Sun, 06 Nov 1994 08:49:37 GMT", ""), (200, "0", RIGHT)]);
    recovers.run(&[]).exits(0);
    let down = Service::start("", &[(500, "", "down")]);
    down.run(&[]).exits(2).says("500 Internal Server Error on attempt 3: down");
    let busy = Service::start("", &[(429, "3600", "")]);
    busy.run(&[]).exits(2).says("asks to wait 3600 s");
    assert_eq!([recovers.calls(), down.calls(), busy.calls()], [3, 3, 1]);
}

#[test]
fn a_reply_without_an_answer_is_an_error_and_is_not_retried() {
    let table: [(&[_], _); 4] = [
        (&[(404, "0", "nope")], "404 Not Found: nope"),
        (&[(200, "0", r#"{"status": "ok"}"#)], "no answer at `/answer`"),
        (&[(200, "0", "<!DOCTYPE html><p>Sign in")], "a web page"),
        (&[(0, "0", "")], "timed out after 3s"),
    ];
    for (replies, cause) in table {
        let service = Service::start("", replies);
        service.run(&[]).exits(2).says(cause);
        assert_eq!(service.calls(), 1);
    }
}

#[test]
fn the_token_reaches_the_server_and_nothing_else() {
    let service = Service::start("", &[(401, "0", "bad key AUTH"), (200, "0", r#"{"answer": "You sent AUTH."}"#)]);
    for (code, says) in [(2, "bad key Bearer <redacted>"), (1, "You sent Bearer <redacted>")] {
        service.run(&["--record"]).exits(code).says(says).never_says(TOKEN);
        let written = glob::glob(service.project.path("**/*.json").to_str().unwrap()).unwrap().flatten();
        assert!(written.map(|file| std::fs::read_to_string(file).unwrap()).all(|text| !text.contains(TOKEN)));
    }
    service.project.call(&["run", "c.yaml", "--replay"]).exits(1);
    service.project.call(&["run", "c.yaml"]).exits(2).says("TOKEN is not set");
    assert_eq!(service.calls(), 2);
}
