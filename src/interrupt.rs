//! What must not outlive the process when it is interrupted: drafts of files, and the targets' processes.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, Ordering::Relaxed},
};

type Cleanup = Box<dyn Fn() + Send>;

static CLEANUPS: Mutex<Vec<Option<Cleanup>>> = Mutex::new(Vec::new());

fn cleanups() -> MutexGuard<'static, Vec<Option<Cleanup>>> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

static HANDLES_SIGNALS: AtomicBool = AtomicBool::new(false);

/// For the binary and `Suite::run`, which own their process. Any other program keeps its own signal handlers.
pub(crate) fn handle_signals() {
    HANDLES_SIGNALS.store(true, Relaxed);
}

/// While it lives, Ctrl-C runs a clean-up before it ends the process.
pub(crate) struct Guard(usize);

impl Guard {
    /// No interrupt is acted on between `create` and the noting of the clean-up for what it made.
    pub fn around<T, E, C: Fn() + Send + 'static>(
        create: impl FnOnce() -> Result<T, E>,
        cleanup: impl FnOnce(&T) -> C,
    ) -> Result<(T, Self), E> {
        #[cfg(unix)]
        if HANDLES_SIGNALS.load(Relaxed) {
            listen();
        }
        let mut cleanups = cleanups();
        let created = create()?;
        let slot = cleanups.iter().position(Option::is_none).unwrap_or_else(|| {
            cleanups.push(None);
            cleanups.len() - 1
        });
        cleanups[slot] = Some(Box::new(cleanup(&created)));
        Ok((created, Self(slot)))
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        cleanups()[self.0] = None;
    }
}

#[cfg(unix)]
fn listen() {
    use signal_hook::{consts, iterator::Signals, low_level::emulate_default_handler};

    static LISTENING: std::sync::Once = std::sync::Once::new();
    LISTENING.call_once(|| {
        let (ready, started) = std::sync::mpsc::channel();
        // The handlers are set from the thread that serves them, so that there are none if it cannot start.
        let _ = std::thread::Builder::new().spawn(move || {
            let hangup = (!ignores_hangup()).then_some(consts::SIGHUP);
            let wanted = [consts::SIGINT, consts::SIGQUIT, consts::SIGTERM, consts::SIGXFSZ].into_iter().chain(hangup);
            let Ok(mut signals) = Signals::new(wanted) else { return };
            let _ = ready.send(());
            // Once SIGXFSZ is caught, a file over its size limit is an ordinary error of the write.
            for signal in signals.forever().filter(|&signal| signal != consts::SIGXFSZ) {
                let cleanups = cleanups();
                cleanups.iter().flatten().for_each(|cleanup| cleanup());
                let _ = emulate_default_handler(signal);
            }
        });
        let _ = started.recv();
    });
}

/// A handler would undo `nohup`. Where the system does not tell, output that goes to no terminal is the sign of it.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or_else(|| !std::io::stderr().is_terminal(), |mask| mask >> (signal_hook::consts::SIGHUP - 1) & 1 == 1)
}
