//! A child process that can be ended together with its own children.

use std::{
    io,
    process::{Child, Command},
};

use crate::interrupt::Guard;

/// Ends the process and its own children when it is dropped, unless it was released.
pub(super) struct ProcessGroup {
    pub child: Child,
    /// In a group of its own a command no longer hears Ctrl-C, so we end it before we go.
    guard: Option<Guard>,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let cleanup = |child: &Child| {
            let id = child.id();
            move || end(id)
        };
        Guard::around(|| command.spawn(), cleanup).map(|(child, guard)| Self { child, guard: Some(guard) })
    }

    /// It finished by itself, and whatever it meant to leave running may stay.
    pub fn release(&mut self) {
        self.guard = None;
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if self.guard.is_some() {
            end(self.child.id());
            self.release();
        }
        // These fail only if it has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
fn end(group: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let _ = Pid::from_raw(group as i32).map(|group| kill_process_group(group, Signal::KILL));
}

#[cfg(not(unix))]
fn end(id: u32) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
}
