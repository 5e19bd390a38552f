//! Getting a model, from a stand-in for the hub on loopback.

use std::{
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    process::{Command, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use crate::project::{Project, Run};

const COMMIT: &str = "0123456789012345678901234567890123456789";
/// Every file of the model is this. It downloads, and then fails to load.
const CONTENT: &str = "0123456789";
const DOWNLOADED: &str = "cannot load the embedding model";

struct Hub {
    project: Project,
    url: String,
    /// The head of each GET, in lower case.
    requests: Arc<Mutex<Vec<String>>>,
}

fn reply(status: &str, headers: &str, body: &str) -> String {
    format!("HTTP/1.1 {status}\r\nconnection: close\r\n{headers}content-length: {}\r\n\r\n{body}", body.len())
}

fn whole() -> String {
    reply("200 OK", "", CONTENT)
}

impl Hub {
    /// `answer` gets the number of GETs so far, and the request. Where it gives nothing, the connection stays silent.
    fn start(answer: impl Fn(usize, &str) -> String + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let project = Project::new().with("groundcheck.yaml", format!("models: {{embedding: owner/name@{COMMIT}}}"));
        let hub = Self { project, url: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let requests = Arc::clone(&hub.requests);
        thread::spawn(move || {
            let mut silent: Vec<TcpStream> = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
                let request = lines.collect::<Vec<_>>().join("\n").to_lowercase();
                let count = requests.lock().unwrap().len();
                requests.lock().unwrap().extend(request.starts_with("get").then(|| request.clone()));
                match answer(count, &request) {
                    text if text.is_empty() => silent.push(stream),
                    text => drop(stream.write_all(text.as_bytes())),
                }
            }
        });
        hub
    }

    fn command(&self) -> Command {
        let mut command = self.project.groundcheck();
        for (name, _) in std::env::vars() {
            if name.starts_with("HF_") || name.starts_with("HUGGINGFACE") || name.to_lowercase().ends_with("_proxy") {
                command.env_remove(name);
            }
        }
        command.env("HF_ENDPOINT", &self.url).env("HF_HOME", self.project.path("home")).args(["fetch", "embedding"]);
        command
    }

    fn fetch(&self) -> Run {
        Run::of(&mut self.command()).exits(2)
    }

    fn stored(&self, home: &str) -> Option<String> {
        let path = format!("{home}/hub/models--owner--name/snapshots/{COMMIT}/config.json");
        std::fs::read_to_string(self.project.path(&path)).ok()
    }
}

#[test]
fn a_download_that_is_cut_off_goes_on_from_where_it_stopped() {
    let hub = Hub::start(|count, request| match count {
        0 => whole().replace("456789", ""),
        _ if request.contains("range: bytes=4-") => reply("206 Partial", "content-range: bytes 4-9/10\r\n", "456789"),
        _ => whole(),
    });
    hub.fetch().says(DOWNLOADED);
    assert_eq!(hub.stored("home").unwrap(), CONTENT);
    let requests = hub.requests.lock().unwrap();
    assert!(requests[0].starts_with(&format!("get /owner/name/resolve/{COMMIT}/config.json ")));
    assert!(requests[1].contains("range: bytes=4-"));
}

#[test]
fn a_server_that_ignores_ranges_starts_the_file_again() {
    let hub = Hub::start(|count, _| if count == 0 { whole().replace("456789", "") } else { whole() });
    hub.fetch().says(DOWNLOADED);
    assert_eq!(hub.stored("home").unwrap(), CONTENT);
}

#[test]
fn nothing_but_the_file_is_kept_as_the_file() {
    let wrong_digest = format!("x-linked-etag: \"{}\"\r\n", "a".repeat(64));
    for (answer, cause) in [
        (reply("403 Forbidden", "", "Access denied"), "the server returned 403 Forbidden"),
        (reply("503 Service Unavailable", "", "Busy"), "the server returned 503"),
        (reply("200 OK", "content-type: text/html\r\n", "<p>Sign in"), "the server sent a web page"),
        (reply("200 OK", &wrong_digest, CONTENT), "has another SHA-256"),
    ] {
        let hub = Hub::start(move |_, _| answer.clone());
        hub.fetch().says("cannot download config.json of owner/name").says(cause);
        assert_eq!(hub.stored("home"), None);
    }
}

#[test]
fn a_known_model_is_checked_against_its_digest() {
    let hub = Hub::start(|_, _| whole());
    hub.project.write("groundcheck.yaml", "");
    hub.fetch().says("of sentence-transformers/all-MiniLM-L6-v2").says("has another SHA-256");
}

#[test]
fn a_silent_server_times_out() {
    let hub = Hub::start(|_, _| String::new());
    Run::of(hub.command().env("HF_HUB_DOWNLOAD_TIMEOUT", "1")).exits(2).says("timeout");
}

#[test]
fn processes_on_a_cold_cache_download_each_file_once() {
    let hub = Hub::start(|_, _| {
        thread::sleep(Duration::from_millis(100));
        whole()
    });
    let children: Vec<_> = (0..4).map(|_| hub.command().stderr(Stdio::piped()).spawn().unwrap()).collect();
    for child in children {
        assert!(String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr).contains(DOWNLOADED));
    }
    assert_eq!(hub.requests.lock().unwrap().len(), 3);
}

#[test]
fn the_token_goes_to_the_hub_and_not_to_another_host() {
    let store = Hub::start(|_, _| whole());
    let location = format!("location: {}/file\r\n", store.url.replace("127.0.0.1", "localhost"));
    let hub = Hub::start(move |_, _| reply("302 Found", &location, ""));
    Run::of(hub.command().env("HF_TOKEN", "secret")).says(DOWNLOADED);
    assert!(hub.requests.lock().unwrap()[0].contains("authorization: bearer secret"));
    assert!(!store.requests.lock().unwrap()[0].contains("secret"));
}

#[test]
fn a_tilde_is_the_home_folder() {
    let hub = Hub::start(|_, _| whole());
    let user = hub.project.path("user");
    Run::of(hub.command().env("HF_HOME", "~/models").env("HOME", &user).env("USERPROFILE", &user)).says(DOWNLOADED);
    assert_eq!(hub.stored("user/models").unwrap(), CONTENT);
    assert!(!hub.project.path("~").exists());
}

#[test]
fn a_part_of_the_rest_is_not_the_whole() {
    let hub = Hub::start(|count, request| match count {
        0 => whole().replace("456789", ""),
        _ if request.contains("range: bytes=4-") => reply("206 Partial", "content-range: bytes 4-6/10\r\n", "456"),
        _ if request.contains("range: bytes=7-") => reply("206 Partial", "content-range: bytes 7-9/10\r\n", "789"),
        _ => whole(),
    });
    hub.fetch().says(DOWNLOADED);
    assert_eq!(hub.stored("home").unwrap(), CONTENT);
}

#[test]
fn a_busy_server_does_not_turn_the_checksum_off() {
    let hub = Hub::start(|_, request| if request.starts_with("head") { reply("503 Busy", "", "") } else { whole() });
    hub.fetch().says("503");
    assert_eq!(hub.stored("home"), None);
}
