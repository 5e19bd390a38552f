//! Chat endpoints, whole and streamed, against a real server on loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    thread::{self, JoinHandle},
};

use serde_json::{Value, json};

use crate::project::{Project, Run};

const EVENTS: &str = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream; charset=utf-8\r\nConnection: close\r\n";

/// Sends each reply as it is written, and is then gone. Returns its URL, and the bodies that it was sent.
fn serve(replies: Vec<String>) -> (String, JoinHandle<Vec<Value>>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/v1/chat/completions", listener.local_addr().unwrap());
    let answer = move |reply: String| {
        let mut reader = BufReader::new(listener.accept().unwrap().0);
        let head: Vec<String> =
            reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
        let body = serde_json::from_reader(reader.by_ref().take(length.unwrap())).unwrap();
        reader.get_mut().write_all(reply.as_bytes()).unwrap();
        body
    };
    (url, thread::spawn(move || replies.into_iter().map(answer).collect()))
}

fn run(project: &Project, flags: &[&str]) -> Run {
    Run::of(
        project
            .groundcheck()
            .args(["run", "c.yaml"])
            .args(flags)
            .env("NO_PROXY", "127.0.0.1")
            .env("KEY", "key-4471-secret"),
    )
}

fn whole(message: &Value) -> String {
    let body =
        json!({"choices": [{"message": message}], "usage": {"prompt_tokens": 30, "completion_tokens": 5}}).to_string();
    format!("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

fn in_chunks(body: &str) -> String {
    let chunks: String = body.split_inclusive('\n').map(|line| format!("{:x}\r\n{line}\r\n", line.len())).collect();
    format!("{EVENTS}Transfer-Encoding: chunked\r\n\r\n{chunks}0\r\n\r\n")
}

/// Texts and arguments come three characters at a time, as OpenAI sends them.
fn streamed(message: &Value) -> String {
    let pieces = |text: &Value| -> Vec<String> {
        text.as_str().unwrap_or_default().chars().collect::<Vec<_>>().chunks(3).map(String::from_iter).collect()
    };
    let mut deltas: Vec<Value> = pieces(&message["content"]).iter().map(|piece| json!({"content": piece})).collect();
    for (index, call) in message["tool_calls"].as_array().into_iter().flatten().enumerate() {
        let start = json!({"index": index, "id": format!("call_{index}"), "function": {"name": call["function"]["name"], "arguments": ""}});
        let rest = pieces(&call["function"]["arguments"])
            .into_iter()
            .map(|piece| json!({"index": index, "function": {"arguments": piece}}));
        deltas.extend([start].into_iter().chain(rest).map(|piece| json!({"content": null, "tool_calls": [piece]})));
    }
    let usage = json!({"choices": [], "usage": {"prompt_tokens": 30, "completion_tokens": 5}});
    let events = deltas.iter().map(|delta| json!({"choices": [{"delta": delta}], "usage": null})).chain([usage]);
    in_chunks(&(events.map(|event| format!("data: {event}\n\n")).collect::<String>() + "data: [DONE]\n\n"))
}

#[test]
fn a_conversation_with_calls_runs_streamed_or_not_and_replays() {
    let call = |name, id| json!({"type": "function", "function": {"name": name, "arguments": json!({"order_id": id}).to_string()}});
    let messages = [
        json!({"content": "Which order, Zoë?"}),
        json!({"content": "Let me look.", "tool_calls": [call("get_order", "A-48213"), call("get_parcel", "A-48213")]}),
        json!({"content": null, "tool_calls": [call("cancel_order", "A-48213")]}),
    ];
    let cases = "vars: {user: 77}
expect: {usage: {max_tokens: 35}, latency: {max_ms: 60000}, tools: {grounded_arguments: true, order: exact}}
turns:
  - {query: Where is my order, expect: {equals: 'Which order, Zoë?', tools: {calls: []}}}
  - {query: A-48213, expect: {tools: {calls: [get_order, get_parcel]}}}
  - {query: Cancel it., expect: {tools: {calls: [{name: cancel_order, arguments: {order_id: A-48213}}]}}}";
    for reply in [whole, streamed] {
        let (url, server) = serve(messages.iter().map(reply).collect());
        let body = "{messages: [{role: system, content: 'User {{vars.user}}'}, '{{messages}}'], user: '{{vars.user}}', id: '{{conversation_id}}'}";
        let project = Project::new()
            .with("groundcheck.yaml", format!("target: {{http: {{url: '{url}', body: {body}}}}}"))
            .with("c.yaml", cases);
        run(&project, &["--record"]).exits(0).says("90 input tokens, 15 output tokens");
        let bodies = server.join().unwrap();
        let said: Vec<&Value> =
            bodies[2]["messages"].as_array().unwrap().iter().map(|message| &message["content"]).collect();
        assert_eq!(
            said,
            ["User 77", "Where is my order", "Which order, Zoë?", "A-48213", "Let me look.", "Cancel it."]
        );
        assert_eq!([&bodies[2]["user"], &bodies[2]["id"]], [&json!(77), &bodies[0]["id"]]);
        run(&project, &["--replay"]).exits(0).says("90 input tokens");
        run(&project, &[]).exits(2).says("turn 1: Where is my order").says("cannot reach");
    }
}

fn ask(reply: String, pointers: &str, expect: &str) -> Run {
    let settings = format!(
        "target: {{http: {{url: '{}', headers: {{key: '${{KEY}}'}}, reply: {{{pointers}}}}}}}",
        serve(vec![reply]).0
    );
    run(
        &Project::new().with("groundcheck.yaml", settings).with("c.yaml", format!("{{query: a, expect: {expect}}}")),
        &[],
    )
}

#[test]
fn the_pieces_are_joined_before_they_are_checked() {
    for (pointers, body) in [
        ("answer: /t", ": ping\n\ndata: {\"t\": \"as a\"}\r\n\r\ndata: {\"t\":\ndata: \"n AI\"}\n\n"),
        ("", "data: as\n\nevent: status\ndata: thinking\n\ndata:  an AI\n\n"),
        ("", "data: {\"answer\": \"as an\"}\n\ndata: {\"answer\": \" AI\"}\n\ndata: [DONE]"),
    ] {
        ask(in_chunks(body), pointers, "{equals: as an AI}").exits(0);
    }
    let secret = "data: {\"answer\": \"key-44\"}\n\ndata: {\"answer\": \"71-secret\"}\n\n";
    ask(in_chunks(secret), "", "{equals: <redacted>}").exits(0);
}

#[test]
fn anthropic_sends_arguments_apart() {
    let events = [
        json!({"type": "message_start", "message": {"usage": {"input_tokens": 9, "output_tokens": 1}}}),
        json!({"type": "content_block_start", "content_block": {"type": "text", "text": ""}}),
        json!({"type": "content_block_delta", "delta": {"text": "One moment."}}),
        json!({"type": "content_block_start", "content_block": {"type": "tool_use", "id": "t1", "name": "get", "input": {}}}),
        json!({"type": "content_block_delta", "delta": {"partial_json": "{\"id\""}}),
        json!({"type": "content_block_delta", "delta": {"partial_json": ": 7}"}}),
        json!({"type": "message_delta", "usage": {"output_tokens": 20}}),
        json!({"type": "message_stop"}),
    ];
    let body: String =
        events.iter().map(|event| format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap())).collect();
    let expect = "{equals: One moment., tools: {calls: [{name: get, arguments: {id: 7}}], order: exact}}";
    ask(in_chunks(&body), "answer: /delta/text", expect).exits(0).says("9 input tokens, 20 output tokens");
}

#[test]
fn a_stream_that_fails_or_is_cut_off_is_an_error() {
    let (own, openai) =
        ("data: {\"answer\": \"a\"}\n\n", "data: {\"choices\": [{\"delta\": {\"content\": \"a\"}}]}\n\n");
    for (reply, cause) in [
        (in_chunks(&format!("{own}event: error\ndata: overloaded\n\n")), "error event: overloaded"),
        (in_chunks(&format!("{openai}data: {{\"error\": {{\"code\": 429}}}}\n\ndata: [DONE]\n\n")), "429"),
        (in_chunks(openai), "cut off"),
        (in_chunks(&openai.replace("}}]", "}, \"finish_reason\": \"\"}]")), "cut off"),
        (in_chunks(&format!("{own}data:  as an AI\n\n")), "not valid JSON"),
        (in_chunks(&format!("{own}data: {{\"ans")), "cut off"),
        (in_chunks(own).replace("0\r\n\r\n", ""), "cut off"),
        (format!("{EVENTS}\r\n{own}"), "cut off"),
        (in_chunks("data: {\"text\": \"a\"}\n\ndata: [DONE]\n\n"), "no event of the target's stream has an answer"),
        (in_chunks(&format!("{own}data: {{oops\n\ndata: [DONE]\n\n")), "not valid JSON"),
    ] {
        ask(reply, "", "{excludes: as an AI}").exits(2).says(cause);
    }
}

#[test]
fn a_list_is_text_only_in_a_stream_of_plain_text() {
    ask(in_chunks("data: It is red \n\ndata: [1]\n\n"), "", "{equals: 'It is red [1]'}").exits(0);
    ask(in_chunks("data: {\"answer\": \"It is red\"}\n\ndata: [\"a.md\"]\n\n"), "", "{equals: It is red}").exits(0);
}
