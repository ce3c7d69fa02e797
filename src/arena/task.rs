//! What students are asked to write, and how to know it among their files.

use super::language::{Language, code_lines};
use crate::catalog::Bots;

/// The class that a student writes for `code-board`.
pub const BOARD_CLASS: &str = "GuessTheCodeGame";

#[derive(Clone, Copy)]
pub enum Task {
    /// A bot for a game.
    Bot(&'static Bots),
    CodeBoard,
}

impl Task {
    /// The starter in a language, if there is one. A checkout on Windows may have given it CRs.
    pub fn starter(self, language: Language) -> Option<String> {
        let source = match (self, language) {
            (Self::Bot(bots), Language::Python) => bots.python_starter,
            (Self::Bot(bots), Language::Java) => bots.java_starter,
            (Self::CodeBoard, Language::Python) => {
                include_str!("../../assets/starters/code_board.py")
            }
            (Self::CodeBoard, Language::Java) => {
                include_str!("../../assets/starters/code_board.java")
            }
            (_, Language::JavaScript) => return None,
        };
        Some(source.replace('\r', ""))
    }

    /// Whether a source is the starter, but for its comments and its package.
    pub(super) fn is_starter(self, language: Language, source: &str) -> bool {
        let counts = |line: &&str| !line.trim().is_empty() && !line.starts_with("package ");
        self.starter(language).is_some_and(|starter| {
            let own = code_lines(source).filter(counts);
            own.eq(code_lines(&starter).filter(counts))
        })
    }

    /// Whether work in a language will do. `None` is an executable or a command.
    pub(super) fn takes(self, language: Option<Language>) -> bool {
        matches!(self, Self::Bot(_)) || matches!(language, Some(Language::Python | Language::Java))
    }

    /// The kinds of file that it takes.
    pub(super) fn endings(self) -> &'static str {
        match self {
            Self::Bot(_) => ".py, .java or .js",
            Self::CodeBoard => ".py or .java",
        }
    }

    /// Whether a source does the task's own job, and is not only a helper.
    pub(super) fn is_done_by(self, language: Language, source: &str) -> bool {
        match self {
            Self::Bot(_) => language.reads_input(source),
            Self::CodeBoard => code_lines(source).any(declares_the_class),
        }
    }
}

/// As code, and not in a comment or a text.
fn declares_the_class(line: &str) -> bool {
    const MODIFIERS: [&str; 4] = ["public", "private", "static", "final"];
    line.match_indices(BOARD_CLASS).any(|(start, name)| {
        let statement = line[..start]
            .rsplit(['{', '}', ';'])
            .next()
            .unwrap_or_default();
        let mut before = statement.split_whitespace();
        let after = line[start + name.len()..].trim_start();
        before.next_back() == Some("class")
            && before.all(|word| MODIFIERS.contains(&word))
            && (after.is_empty()
                || after.starts_with([':', '(', '{', '/'])
                || after.starts_with("extends ")
                || after.starts_with("implements "))
    })
}
