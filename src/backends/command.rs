//! A target that is a program: one process for each request, which it reads on standard input.

use std::{
    io::{self, Read, Write},
    process::{self, ExitStatus, Stdio},
    sync::{Arc, Mutex, PoisonError},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{process::ProcessGroup, reply};
use crate::types::{Error, Request, Response, Result, Target, limits::LONGEST_TEXT};

pub(super) struct Command {
    pub argv: Vec<String>,
    pub timeout: Duration,
}

/// How long a process that the command left behind may keep its standard error open.
const GRACE: Duration = Duration::from_millis(500);
const KEPT_ERROR_BYTES: usize = 1024;

impl Target for Command {
    fn answer(&self, request: &Request) -> Result<Response> {
        let program = &self.argv[0];
        let mut command = process::Command::new(program);
        command.args(&self.argv[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = ProcessGroup::spawn(&mut command).map_err(|cause| {
            Error::new(format!("cannot start the target `{program}`: {cause}"))
                .with_help("`command` is a program and its arguments, run from the working directory with no shell")
        })?;
        let (input, stdin) = (format!("{}\n", serde_json::json!(request)), group.child.stdin.take());
        // A program may answer without reading, so a failed write is no error.
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        let stdout = Stream::collect(group.child.stdout.take(), |kept| kept.len() <= LONGEST_TEXT);
        let stderr = Stream::collect(group.child.stderr.take(), |kept| {
            kept.drain(..kept.len().saturating_sub(KEPT_ERROR_BYTES));
            true
        });
        let failure = match self.wait(&mut group, &stdout, &stderr) {
            Ok(Some(status)) if status.success() => {
                return reply::parse(&reply::text(stdout.bytes(), "the target")?, &[]);
            }
            Ok(Some(status)) => format!("failed ({status})"),
            Ok(None) if stdout.overflowed() => format!("wrote more than {} MiB", LONGEST_TEXT >> 20),
            Ok(None) => format!("timed out after {:?}", self.timeout),
            Err(cause) => format!("could not be waited for: {cause}"),
        };
        let complaint = String::from_utf8_lossy(&stderr.bytes()).trim().to_owned();
        Err(Error::new(format!(
            "the target `{program}` {failure}{}{complaint}",
            if complaint.is_empty() { "" } else { ": " }
        )))
    }
}

impl Command {
    /// `None` if it has to be ended, which dropping the group does.
    fn wait(&self, group: &mut ProcessGroup, stdout: &Stream, stderr: &Stream) -> io::Result<Option<ExitStatus>> {
        let (started, mut exited) = (Instant::now(), None);
        while !stdout.overflowed() {
            match group.child.try_wait()? {
                Some(status) if stdout.reader.is_finished() && stderr.reader.is_finished() => {
                    group.release();
                    return Ok(Some(status).filter(|_| !stdout.overflowed()));
                }
                Some(status)
                    if stdout.reader.is_finished() && exited.get_or_insert_with(Instant::now).elapsed() > GRACE =>
                {
                    return Ok(Some(status));
                }
                _ if started.elapsed() > self.timeout => break,
                _ => {
                    thread::sleep((started.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(20)))
                }
            }
        }
        Ok(None)
    }
}

/// An output stream, read on a thread of its own so that a full pipe never blocks the command.
struct Stream {
    kept: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Stream {
    /// `tend` may trim what is kept, and says whether to read on.
    fn collect(pipe: Option<impl Read + Send + 'static>, tend: fn(&mut Vec<u8>) -> bool) -> Self {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, [0; 8192]) else { return };
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&chunk[..length]);
                if !tend(&mut kept) {
                    break;
                }
            }
        });
        Self { kept, reader }
    }

    fn overflowed(&self) -> bool {
        self.kept.lock().is_ok_and(|kept| kept.len() > LONGEST_TEXT)
    }

    fn bytes(&self) -> Vec<u8> {
        self.kept.lock().map(|kept| kept.clone()).unwrap_or_default()
    }
}
