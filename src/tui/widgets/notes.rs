//! Paragraphs of text, whose height is known before they are drawn.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::layout::centered;

/// A paragraph in one style.
#[derive(Debug, Clone, PartialEq)]
pub struct Note {
    pub text: String,
    pub style: Style,
}

/// Notes cut into lines. What does not fit is cut off, and dots say so.
#[derive(Debug, Clone)]
pub struct Notes {
    lines: Vec<Note>,
    centered: bool,
}

/// One centred line.
pub fn label<'a>(text: impl Into<std::borrow::Cow<'a, str>>, style: Style) -> Line<'a> {
    Line::from(Span::styled(text, style)).centered()
}

impl Note {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self {
            text: text.into(),
            style,
        }
    }

    /// An empty line, which is the first thing to go when room is short.
    pub fn gap() -> Self {
        Self::new("", Style::new())
    }

    /// Paragraphs with a gap between them.
    pub fn spaced(paragraphs: impl IntoIterator<Item = String>, style: Style) -> Vec<Self> {
        let with_gap = |text| [Self::gap(), Self::new(text, style)];
        paragraphs.into_iter().flat_map(with_gap).skip(1).collect()
    }

    fn lines(&self, width: u16) -> Vec<Self> {
        let options = textwrap::Options::new(width.max(1).into())
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        let lines = textwrap::wrap(&self.text, options).into_iter();
        lines.map(|line| Self::new(line, self.style)).collect()
    }

    /// As few lines as `width` allows, as even in length as they can be.
    fn even_lines(&self, width: u16) -> Vec<Self> {
        let fewest = self.lines(width);
        let longest_word = self.text.split(' ').map(str::len).max().unwrap_or(0);
        let narrowest = longest_word.max(self.text.chars().count() / fewest.len());
        let mut narrower = (narrowest..width.into()).map(|width| self.lines(width as u16));
        narrower
            .find(|lines| lines.len() == fewest.len())
            .unwrap_or(fewest)
    }
}

impl Notes {
    /// From the top left.
    pub fn new(notes: &[Note], width: u16) -> Self {
        Self {
            lines: notes.iter().flat_map(|note| note.lines(width)).collect(),
            centered: false,
        }
    }

    /// In the middle, with no line left a stray word.
    pub fn centered(notes: &[Note], width: u16) -> Self {
        let lines = notes.iter().flat_map(|note| note.even_lines(width));
        Self {
            lines: lines.collect(),
            centered: true,
        }
    }

    pub fn render_centered(notes: &[Note], area: Rect, buf: &mut Buffer) {
        Self::centered(notes, area.width).render(area, buf);
    }

    pub fn height(&self) -> u16 {
        self.lines.len().try_into().unwrap_or(u16::MAX)
    }

    /// The height without the gaps.
    pub fn least_height(&self) -> u16 {
        let written = self.lines.iter().filter(|line| !line.text.is_empty());
        written.count() as u16
    }

    pub fn into_lines(self) -> Vec<Line<'static>> {
        let styled = |line: Note| Span::styled(line.text, line.style).into();
        self.lines.into_iter().map(styled).collect()
    }
}

impl Widget for Notes {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        let room = usize::from(area.height);
        let lines = &mut self.lines;
        while lines.len() > room
            && let Some(gap) = lines.iter().rposition(|line| line.text.is_empty())
        {
            lines.remove(gap);
        }
        if (1..lines.len()).contains(&room) {
            let last = &mut lines[room - 1].text;
            let kept = last.chars().take(area.width.saturating_sub(3).into());
            *last = kept.chain("...".chars()).collect();
        }
        let height = lines.len().min(room) as u16;
        let is_centered = self.centered;
        let text = Paragraph::new(self.into_lines());
        if is_centered {
            let middle = centered(area, area.width, height);
            text.centered().render(middle, buf);
        } else {
            text.render(area, buf);
        }
    }
}
