//! What real services send, byte for byte, from a socket on loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};

use crate::project::{Project, Run};

const ASKED: &str = "{query: What colour?, expect: {excludes: hunter2}}";
const JUDGED: &str = "{context: It is red., answer: It is crimson., expect: {grounded: {method: judge}}}";
const SUPPORTED: &str = r#"{"verdicts": [{"id": 1, "reason": "It says so.", "verdict": "supported"}]}"#;

struct Socket {
    address: String,
    /// The head and the body of each.
    requests: Arc<Mutex<Vec<(String, String)>>>,
}

fn reply(status: u16, headers: &str, body: impl AsRef<[u8]>) -> Vec<u8> {
    let head =
        format!("HTTP/1.1 {status} X\r\nconnection: close\r\n{headers}content-length: {}\r\n\r\n", body.as_ref().len());
    [head.as_bytes(), body.as_ref()].concat()
}

fn completion(content: &str, further: Value) -> Vec<u8> {
    let mut body = json!({"choices": [{"message": {"content": content}, "finish_reason": "stop"}]});
    body.as_object_mut().unwrap().extend(further.as_object().unwrap().clone());
    reply(200, "", body.to_string())
}

impl Socket {
    /// Gives `replies` in turn, and then the last for ever. An empty one drops the connection.
    fn giving(replies: Vec<Vec<u8>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let socket = Self { address: listener.local_addr().unwrap().to_string(), requests: Arc::default() };
        let requests = Arc::clone(&socket.requests);
        thread::spawn(move || {
            for (turn, stream) in listener.incoming().enumerate() {
                let (mut stream, mut head) = (BufReader::new(stream.unwrap()), String::new());
                while stream.read_line(&mut head).unwrap() > 2 {}
                let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
                let mut body = String::new();
                stream.by_ref().take(length.unwrap_or(0)).read_to_string(&mut body).unwrap();
                requests.lock().unwrap().push((head, body));
                let _ = stream.get_mut().write_all(&replies[turn.min(replies.len() - 1)]);
            }
        });
        socket
    }

    /// `ADDRESS` in the settings or a variable stands for the socket's.
    fn run(&self, settings: &str, case: &str, variables: &[(&str, &str)]) -> Run {
        let project =
            Project::new().with("groundcheck.yaml", settings.replace("ADDRESS", &self.address)).with("c.yaml", case);
        let mut command = project.groundcheck();
        for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
            command.env_remove(name).env_remove(name.to_uppercase());
        }
        Run::of(
            command
                .envs(variables.iter().map(|(name, value)| (name, value.replace("ADDRESS", &self.address))))
                .args(["run", "c.yaml"]),
        )
    }

    fn as_target(&self) -> Run {
        self.run("target: {http: {url: 'http://ADDRESS/ask'}, retries: 2}", ASKED, &[])
    }

    fn as_judge(&self, case: &str) -> Run {
        self.run("judge: {url: 'http://ADDRESS/v1', model: m}", case, &[])
    }

    fn requests(&self) -> Vec<(String, String)> {
        self.requests.lock().unwrap().clone()
    }
}

#[test]
fn a_body_that_is_no_utf8_text_is_an_error() {
    let utf16: Vec<u8> = "hunter2".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (headers, body) in
        [("content-encoding: gzip\r\n", &b"\x1f\x8b\x08\x00\xcb(\xcd+"[..]), ("", b"caf\xe9 hunter2"), ("", &utf16)]
    {
        let socket = Socket::giving(vec![reply(200, headers, body)]);
        socket.as_target().exits(2).says("not UTF-8 text").says(&headers.replace(':', ""));
        assert!(socket.requests()[0].0.contains("accept-encoding: identity"));
    }
}

#[test]
fn a_refusal_that_may_pass_is_retried_and_no_other() {
    let gemini = r#"[{"error": {"code": 429, "details": [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "DELAY"}]}}]"#;
    let transient = [
        reply(408, "", ""),
        reply(409, "", ""),
        reply(400, "x-should-retry: true\r\n", ""),
        reply(429, "retry-after-ms: 5\r\nretry-after: 3600\r\n", ""),
        reply(429, "", gemini.replace("DELAY", "0.01s")),
        reply(200, "", r#"{"error": {"code": 429, "message": "Rate limited upstream"}}"#),
        b"HTTP/1.1 200 OK\r\ncontent-length: 99\r\n\r\nIt is".to_vec(),
        Vec::new(),
    ];
    for first in transient {
        let socket = Socket::giving(vec![first, reply(200, "", "It is red.")]);
        socket.as_target().exits(0);
        assert_eq!(socket.requests().len(), 2);
    }
    for (only, why) in [
        (reply(503, "x-should-retry: false\r\n", ""), "503"),
        (
            reply(429, "", r#"{"error": {"type": "insufficient_quota", "code": "insufficient_quota"}}"#),
            "insufficient_quota",
        ),
        (reply(429, "", gemini.replace("DELAY", "3600s")), "asks to wait 3600 s"),
        (reply(429, "retry-after-ms: 90000\r\n", ""), "asks to wait 90 s"),
        (reply(200, "", r#"{"error": {"code": 402, "message": "No credit"}}"#), "402"),
    ] {
        let socket = Socket::giving(vec![only]);
        socket.as_target().exits(2).says(why);
        assert_eq!(socket.requests().len(), 1, "{why}");
    }
    Socket::giving(vec![Vec::new()]).as_target().exits(2).says("dropped the connection on attempt 3");
}

#[test]
fn the_judge_takes_headers_and_a_whole_url_and_sends_a_plain_schema() {
    let socket = Socket::giving(vec![
        completion(SUPPORTED, json!({})),
        completion(r#"{"reason": "Yes.", "score": 1}"#, json!({})),
    ]);
    let url = "http://ADDRESS/openai/deployments/d/chat/completions?api-version=1";
    let variables = [("KEY", "azure-secret"), ("URL", url)];
    for (url, case) in [(url, JUDGED), ("${URL}", "{answer: Hi., expect: {rubric: It greets.}}")] {
        socket
            .run(&format!("judge: {{url: '{url}', model: m, headers: {{api-key: '${{KEY}}'}}}}"), case, &variables)
            .exits(0);
    }
    for (head, body) in socket.requests() {
        assert!(
            head.starts_with("POST /openai/deployments/d/chat/completions?api-version=1 ")
                && head.contains("api-key: azure-secret"),
            "{head}"
        );
        assert!(
            body.contains("json_schema")
                && !["minItems", "maxItems", "minimum", "maximum"].iter().any(|key| body.contains(key)),
            "{body}"
        );
    }
}

#[test]
fn a_limit_on_tokens_is_named_as_reasoning_models_want_it() {
    let cut = json!({"choices": [{"message": {"content": "{"}, "finish_reason": "length"}]});
    Socket::giving(vec![reply(200, "", cut.to_string())])
        .as_judge(JUDGED)
        .exits(2)
        .says("raise `max_completion_tokens`");
    let refusal = r#"{"error": {"message": "Unsupported parameter: 'max_tokens' is not supported with this model."}}"#;
    Socket::giving(vec![reply(400, "", refusal)])
        .as_judge(JUDGED)
        .exits(2)
        .says("write `max_completion_tokens` in its place");
    let overflow = r#"{"error": {"message": "'max_tokens' or 'max_completion_tokens' is too large: 9000."}}"#;
    Socket::giving(vec![reply(400, "", overflow)]).as_judge(JUDGED).exits(2).never_says("in its place");
}

#[test]
fn a_prompt_that_the_server_cut_short_gives_no_verdict() {
    let judged = |sentences: usize, further: Value| {
        let case = JUDGED.replace("It is red.", &"The locker is red today. ".repeat(sentences));
        Socket::giving(vec![completion(SUPPORTED, further)]).as_judge(&case)
    };
    let read = |tokens: u32, server: &str| json!({"usage": {"prompt_tokens": tokens}, "system_fingerprint": server});
    judged(7000, read(4096, ""))
        .exits(2)
        .says("read only part of the prompt: 4096 tokens")
        .says("OLLAMA_CONTEXT_LENGTH");
    judged(7000, read(9000, "")).exits(2);
    judged(700, read(4096, "fp_ollama")).exits(2);
    judged(700, read(4096, "")).exits(0);
    judged(700, read(4400, "fp_ollama")).exits(0);
    judged(7000, json!({})).exits(0);
    judged(700, read(4000, "fp_ollama")).exits(2);
    let by_chance = [4096, 4101].map(|tokens| completion(SUPPORTED, read(tokens, "fp_ollama")));
    Socket::giving(by_chance.into()).as_judge(JUDGED).exits(0).says("2 calls, 8197 prompt");
}

#[test]
fn events_are_read_as_events_whatever_their_content_type() {
    let sent = |body: &str| Socket::giving(vec![reply(200, "content-type: text/plain\r\n", body)]).as_target();
    sent("event: error\ndata: {\"message\": \"quota\"}\n\n").exits(2).says("has an error event");
    sent(": ping\n\ndata:{\"answer\": \"hun\"}\n\ndata:{\"answer\": \"ter2\"}\n\n").exits(1).says("hunter2");
    sent("data: 5 GB\n\nThat is all, hunter2.").exits(1).says("data: 5 GB");
}

#[test]
fn an_error_counts_beside_the_answer_and_not_beside_a_refusal() {
    let socket = Socket::giving(vec![reply(200, "", r#"{"data": {"error": "quota", "text": "n/a"}}"#)]);
    let settings = "target: {http: {url: 'http://ADDRESS/', reply: {answer: /data/text}}}";
    socket.run(settings, ASKED, &[]).exits(2).says("reports an error");
    Socket::giving(vec![reply(200, "", r#"{"refused": true, "error": {"code": 403}}"#)])
        .run("target: {http: {url: 'http://ADDRESS/'}}", "{query: Q, expect: {refuses: true}}", &[])
        .exits(0);
}

#[test]
fn a_draft_before_a_closing_tag_is_reasoning() {
    let contradicted = SUPPORTED.replace("supported", "contradicted");
    for draft in [SUPPORTED.to_owned(), format!("```json\n{SUPPORTED}\n```\nWait, no."), format!("Perhaps {SUPPORTED}")]
    {
        let socket = Socket::giving(vec![completion(&format!("{draft}\n</think>\n{contradicted}"), json!({}))]);
        socket.as_judge(JUDGED).exits(1).says("1 of 1 claims is contradicted");
    }
    let mistral = completion(&format!("[THINK]Perhaps {SUPPORTED}[/THINK]{contradicted}"), json!({}));
    Socket::giving(vec![mistral]).as_judge(JUDGED).exits(1);
}

#[test]
fn a_proxy_serves_its_own_scheme_and_never_this_machine() {
    let (proxy, service) =
        (Socket::giving(vec![reply(403, "", "")]), Socket::giving(vec![reply(200, "", "It is red.")]));
    let through = format!("http://{}", proxy.address);
    let all = ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"].map(|name| (name, &*through));
    service.run("target: {http: {url: 'http://ADDRESS/'}}", ASKED, &all).exits(0);
    assert_eq!(proxy.requests().len(), 0);
    // The proxy is asked for the host, so no name is looked up.
    let variables = [("HTTPS_PROXY", "http://ADDRESS"), ("HTTP_PROXY", &*through)];
    service
        .run("target: {http: {url: 'http://bot.invalid/'}}", ASKED, &variables)
        .exits(2)
        .says("through the proxy 127.0.0.1");
    assert!(proxy.requests()[0].0.starts_with("CONNECT bot.invalid:80 "));
    assert_eq!(service.requests().len(), 1);
}

#[test]
fn a_url_with_a_bad_port_is_refused() {
    let socket = Socket::giving(vec![Vec::new()]);
    socket
        .run("judge:\n  url: http://localhost:/v1\n  model: m", JUDGED, &[])
        .exits(2)
        .says("has an empty port")
        .says("groundcheck.yaml:2");
    socket.run("target: {http: {url: 'http://localhost:99999/'}}", ASKED, &[]).exits(2).says("not from 1 to 65535");
    socket
        .run("target: {http: {url: '${URL}'}}", ASKED, &[("URL", "http://localhost:/")])
        .exits(2)
        .says("${URL}, has an empty port");
}

#[test]
fn each_refusal_of_the_judge_has_its_own_help() {
    for (status, body, help) in [
        (401, "", "`api_key_env` under `judge`"),
        (404, "", "`url` is the base URL"),
        (429, r#"{"error": {"code": "insufficient_quota"}}"#, "run out of credit"),
        (400, "temperature is not supported", "{temperature: null}"),
    ] {
        Socket::giving(vec![reply(status, "", body)]).as_judge(JUDGED).exits(2).says(help);
    }
    let unexplained = Socket::giving(vec![reply(400, "", "no")]).as_judge(JUDGED);
    unexplained.exits(2).says("the judge returned 400").never_says("help:");
}

#[test]
fn a_verdict_may_come_in_parts_but_not_beside_an_error() {
    let parts = json!([{"type": "thinking", "text": "Hm."}, {"type": "text", "text": SUPPORTED}]);
    let judged = |body: Value| Socket::giving(vec![reply(200, "", body.to_string())]).as_judge(JUDGED);
    judged(json!({"choices": [{"message": {"content": parts}}]})).exits(0);
    judged(json!({"error": "busy", "choices": [{"message": {"content": SUPPORTED}}]}))
        .exits(2)
        .says("the server sent an error");
}

#[test]
fn a_body_has_its_placeholders_filled_or_names_the_wrong_one() {
    let socket = Socket::giving(vec![reply(200, "", "It is red.")]);
    let case = "{query: Q, context: [A., B.], history: [{role: user, content: Hi}], vars: {plan: Team}, expect: {excludes: x}}";
    let send =
        |body: &str| socket.run(&format!("target: {{http: {{url: 'http://ADDRESS/', body: {body}}}}}"), case, &[]);
    send("{text: 'In: {{context}}', history: '{{history}}', vars: '{{vars}}'}").exits(0);
    let expected =
        json!({"text": "In: A.\n\nB.", "history": [{"role": "user", "content": "Hi"}], "vars": {"plan": "Team"}});
    assert_eq!(socket.requests()[0].1.parse::<Value>().unwrap(), expected);
    send("{text: '{{qeury}}'}").exits(2).says("did you mean `query`");
}

#[test]
fn a_stream_may_end_with_a_finish_reason_and_a_pointer_that_finds_nothing_is_named() {
    let event = r#"data: {"choices": [{"delta": {"content": "It is red."}, "finish_reason": "stop"}]}"#;
    Socket::giving(vec![reply(200, "", format!("{event}\n\n"))]).as_target().exits(0);
    let settings = "target: {http: {url: 'http://ADDRESS/', reply: {answer: /text}}}";
    for body in ["{}", r#""It is red.""#] {
        Socket::giving(vec![reply(200, "", body)]).run(settings, ASKED, &[]).exits(2).says("no answer at `/text`");
    }
}

#[test]
fn a_judge_that_is_not_running_has_its_own_help() {
    // Nothing listens on the port of a client, and no other test can take it.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let closed = Socket { address: client.local_addr().unwrap().to_string(), requests: Arc::default() };
    closed.as_judge(JUDGED).exits(2).says("cannot reach the judge").says("start the server");
}
