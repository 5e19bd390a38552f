//! The `groundcheck` binary.

fn main() -> std::process::ExitCode {
    groundcheck::__private::main()
}
