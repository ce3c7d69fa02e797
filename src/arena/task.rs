//! What students are asked to write, and how to know it among their files.

use super::language::{Language, code_lines};
use crate::catalog::Bots;
use crate::text::has_word;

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
        let declares = |line: &str| {
            let after = line
                .split_once("class ")
                .map(|(_, after)| after.trim_start());
            after
                .is_some_and(|after| after.starts_with(BOARD_CLASS) && has_word(after, BOARD_CLASS))
        };
        match self {
            Self::Bot(_) => language.reads_input(source),
            Self::CodeBoard => code_lines(source).any(declares),
        }
    }
}
