//! The command `parlor`.

fn main() -> std::process::ExitCode {
    parlor::run(parlor::GAMES, std::env::args_os().collect())
}
