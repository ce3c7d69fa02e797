//! Paragraphs of text.

use ratatui::style::Style;

use super::{Area, Canvas};

#[derive(Debug, Clone, PartialEq)]
pub struct Note {
    pub text: String,
    pub style: Style,
}

impl Note {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { text: text.into(), style }
    }

    /// An empty line, which is the first thing to go when room is short.
    pub fn gap() -> Self {
        Self::new("", Style::new())
    }

    /// The notes cut into lines of at most `width`.
    pub fn wrap(notes: &[Self], width: i32) -> Vec<Self> {
        let options = textwrap::Options::new(width.max(1) as usize)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let lines = |note: &Self| -> Vec<Self> {
            textwrap::wrap(&note.text, &options).into_iter().map(|line| Self::new(line, note.style)).collect()
        };
        notes.iter().flat_map(lines).collect()
    }

    pub fn height(notes: &[Self], width: i32) -> i32 {
        Self::wrap(notes, width).len() as i32
    }

    /// As few lines as `width` allows, as even in length as they can be.
    fn balanced(&self, width: i32) -> Vec<Self> {
        let wrap = |width| Self::wrap(std::slice::from_ref(self), width);
        let fewest = wrap(width);
        let longest_word = self.text.split(' ').map(str::len).max().unwrap_or(0);
        let narrowest = longest_word.max(self.text.chars().count() / fewest.len()) as i32;
        (narrowest..width).map(wrap).find(|lines| lines.len() == fewest.len()).unwrap_or(fewest)
    }
}

impl Canvas<'_> {
    /// Writes notes from the top of the area. What does not fit is cut off, and dots say so.
    pub fn notes(&mut self, area: Area, notes: &[Note]) {
        let (mut lines, room) = (Note::wrap(notes, area.width), area.height as usize);
        while lines.len() > room
            && let Some(gap) = lines.iter().rposition(|line| line.text.is_empty())
        {
            lines.remove(gap);
        }
        if (1..lines.len()).contains(&room) {
            let last = &mut lines[room - 1].text;
            *last = last.chars().take((area.width - 3).max(0) as usize).chain("...".chars()).collect();
        }
        for (line, y) in lines.iter().zip(area.y..area.bottom()) {
            self.put(area.x, y, &line.text, line.style);
        }
    }

    /// Writes notes in the middle of the area, each line centred and none left with a stray word.
    pub fn centered_notes(&mut self, area: Area, notes: &[Note]) {
        let lines: Vec<Note> = notes.iter().flat_map(|note| note.balanced(area.width)).collect();
        let block = area.centered(area.width, lines.len() as i32);
        for (line, index) in lines.iter().zip(0..block.height) {
            self.label(block.row(index), &line.text, line.style);
        }
    }
}
