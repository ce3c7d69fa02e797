//! How a class fails a check.

/// A case that fails, in a student's terms.
pub struct Example {
    pub text: String,
    pub kind: Kind,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    /// Every call returned.
    Wrong,
    /// A call did this in place of returning.
    Crash(String),
    Hang,
    /// The class does too little for the check to be made.
    Unfinished,
}

/// Why a check has stopped.
pub enum Miss {
    Failed(Example),
    /// The machine's error, which ends the run.
    Error(anyhow::Error),
}

impl Miss {
    pub fn new(kind: Kind, text: String) -> Self {
        Self::Failed(Example { text, kind })
    }
}

impl From<String> for Miss {
    fn from(text: String) -> Self {
        Self::new(Kind::Wrong, text)
    }
}

impl From<anyhow::Error> for Miss {
    fn from(error: anyhow::Error) -> Self {
        Self::Error(error)
    }
}
