//! A child process that can be ended together with its own children.

use std::{
    io,
    process::{Child, Command},
};

/// Ends the whole family when it is dropped, unless it was released.
pub(super) struct Family {
    pub child: Child,
    released: bool,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        platform::spawn(command).map(|child| Self { child, released: false })
    }

    /// It finished by itself, and whatever it meant to leave running may stay.
    pub fn release(&mut self) {
        self.released = true;
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        platform::finish(self.child.id(), !self.released);
        // These fail only if it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
mod platform {
    use std::{
        io,
        os::unix::process::CommandExt,
        process::{Child, Command},
        sync::{Mutex, MutexGuard, Once, PoisonError},
    };

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::{consts, iterator::Signals, low_level::emulate_default_handler};

    fn running() -> MutexGuard<'static, Vec<u32>> {
        static GROUPS: Mutex<Vec<u32>> = Mutex::new(Vec::new());
        GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        static FORWARDING: Once = Once::new();
        FORWARDING.call_once(forward_interrupts);
        let mut running = running();
        command.process_group(0).spawn().inspect(|child| running.push(child.id()))
    }

    pub fn finish(group: u32, end_it: bool) {
        running().retain(|&other| other != group);
        if end_it {
            kill(group);
        }
    }

    fn kill(group: u32) {
        let _ = Pid::from_raw(group as i32).map(|group| kill_process_group(group, Signal::KILL));
    }

    /// In a group of its own a command no longer hears Ctrl-C, so we end it before we go.
    fn forward_interrupts() {
        let Ok(mut signals) = Signals::new([consts::SIGINT, consts::SIGTERM]) else { return };
        std::thread::spawn(move || {
            for signal in &mut signals {
                let running = running();
                running.iter().copied().for_each(kill);
                let _ = emulate_default_handler(signal);
            }
        });
    }
}

#[cfg(not(unix))]
mod platform {
    use std::{
        io,
        process::{Child, Command},
    };

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn finish(id: u32, end_it: bool) {
        if end_it {
            let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
        }
    }
}
