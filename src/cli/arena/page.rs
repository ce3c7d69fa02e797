//! Text for people, wrapped for a terminal or a plain file.

use textwrap::core::display_width;

use crate::arena::{Fault, Submission};
use crate::text::{escaped, joined};

const WIDTH: usize = 78;
const INDENT: &str = "  ";

#[derive(Default)]
pub struct Page {
    pub lines: Vec<String>,
    has_something_to_mend: bool,
}

impl Page {
    /// The start of a student's feedback.
    pub fn about(submission: &Submission, task: &str, mark: &str) -> Self {
        let mut page = Self::default();
        page.line(&submission.label());
        page.line(task);
        if let Some(file) = &submission.file {
            page.line(&format!("File: {file}"));
        }
        page.heading(&format!("Mark: {mark}"));
        page
    }

    /// A line as it is, with any control code as text.
    pub fn line(&mut self, text: &str) {
        self.lines.push(escaped(text));
    }

    pub fn heading(&mut self, text: &str) {
        self.line("");
        self.line(text);
    }

    pub fn paragraph(&mut self, text: &str) {
        self.indented(text, INDENT);
    }

    pub fn indented(&mut self, text: &str, indent: &str) {
        let options = textwrap::Options::new(WIDTH)
            .initial_indent(indent)
            .subsequent_indent(indent)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        let text = escaped(text);
        let lines = textwrap::wrap(&text, options);
        self.lines.extend(lines.into_iter().map(String::from));
    }

    /// Its story is wrapped, and what it quotes is not.
    pub fn fault(&mut self, fault: &Fault) {
        let told = fault.to_string();
        let mut lines = told.lines();
        self.paragraph(lines.next().unwrap_or_default());
        lines.for_each(|line| self.line(&format!("{INDENT}{line}")));
    }

    pub fn next_to_mend(&mut self, subject: &str) {
        let is_later = std::mem::replace(&mut self.has_something_to_mend, true);
        let when = if is_later { "Then" } else { "Mend this first" };
        self.heading(&format!("{when}: {subject}"));
    }

    pub fn not_run(&mut self, fault: &Fault) {
        self.next_to_mend("your work could not be run");
        self.fault(fault);
    }

    pub fn notes(&mut self, notes: &[String]) {
        if !notes.is_empty() {
            self.heading("Notes");
        }
        notes.iter().for_each(|note| self.paragraph(note));
    }

    /// The end of a student's feedback.
    pub fn end(&mut self, submission: &Submission, command: &[String]) {
        self.heading(match submission.own_name {
            Some(_) => "To run this again on your own copy:",
            None => "To run this again, in a folder that holds only what you hand in:",
        });
        let quoted = |word: &String| {
            let word = escaped(word);
            match shlex::try_quote(&word) {
                Ok(quoted) if quoted == word => word,
                Ok(quoted) if word.contains(['"', '$', '`', '\\', '!', '%']) => quoted.into(),
                // The command prompt of Windows knows no others.
                _ => format!("\"{word}\""),
            }
        };
        self.line(&format!(
            "{INDENT}{}",
            joined(command.iter().map(quoted), " ")
        ));
        if command.iter().any(|word| word == "--with") {
            self.paragraph(
                "What follows --with comes from your teacher. Put it in the same folder.",
            );
        }
    }

    pub fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }
}

/// The first column of a table.
pub struct Names {
    widest: usize,
}

impl Names {
    pub fn new<'a>(submissions: impl Iterator<Item = &'a Submission>, least: usize) -> Self {
        let widths = submissions.map(|each| display_width(&escaped(&each.label())));
        Self {
            widest: widths.fold(least, usize::max),
        }
    }

    pub fn padded(&self, name: &str) -> String {
        let name = escaped(name);
        let gap = " ".repeat(self.widest.saturating_sub(display_width(&name)));
        name + &gap
    }
}
