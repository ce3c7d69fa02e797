/// Why something was refused. Each error words its own reason, for a player to read.
///
/// A reason may quote what was typed, with control codes escaped, so it is safe to print.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// An option does not exist, does not allow its value, or cannot work with another.
    #[error("{0}")]
    Options(String),
    /// Text is not a move, a card or a code.
    #[error("{0}")]
    Notation(String),
    /// A move is well formed, but the rules do not allow it now.
    #[error("{0}")]
    Illegal(String),
    /// A position given to the coach cannot arise, or leaves nothing to decide.
    #[error("{0}")]
    Position(String),
    /// A job was refused because it would not finish in reasonable time.
    #[error("{0}")]
    TooLarge(String),
    /// A move or advice was asked for after the end.
    #[error("The game is over.")]
    GameOver,
    /// A search gave up because its [`Stop`](crate::Stop) was raised.
    #[error("The search was stopped.")]
    Stopped,
}

/// The result of anything in this crate that can be refused.
pub type Result<T> = std::result::Result<T, Error>;

/// What was typed, in quotes, escaped, and cut to a length that suits a one-line message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut marks = text.trim().chars();
    let printable = |mark: char| {
        if mark.is_ascii_graphic() {
            mark.to_string()
        } else {
            mark.escape_debug().to_string()
        }
    };
    let shown: String = marks.by_ref().take(LONGEST).map(printable).collect();
    format!(
        "\"{shown}{}\"",
        if marks.next().is_some() { "..." } else { "" }
    )
}
