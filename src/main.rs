//! The command `parlor`.

fn main() -> std::process::ExitCode {
    parlor::run(parlor::GAMES)
}
