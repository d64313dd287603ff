//! The `nimtris` command.

fn main() -> std::process::ExitCode {
    nimtris::run_command_line()
}
