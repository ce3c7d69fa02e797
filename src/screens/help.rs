//! The rules and the keys in effect.

use std::cell::Cell;

use super::{Heading, Screen, Step};
use crate::app::Context;
use crate::games::Cabinet;
use crate::input::{Action, EVERYWHERE, Input, Key, clamped};
use crate::text::paragraphs;
use crate::widgets::{Area, Canvas, Hint, Note};

const ALWAYS_FIXED: &[(&str, &str)] = &[("Ctrl-C", "Quit"), ("Ctrl-Z", "Suspend")];
const PAGE: i32 = 10;

pub struct Help {
    pub title: &'static str,
    /// Paragraphs with a blank line between.
    pub text: &'static str,
    pub fixed_keys: &'static [(&'static str, &'static str)],
    pub actions: Vec<Action>,
}

impl Help {
    pub fn new(
        title: &'static str,
        text: &'static str,
        fixed_keys: &'static [(&str, &str)],
        actions: &[Action],
    ) -> Option<Self> {
        Some(Self { title, text, fixed_keys, actions: actions.into() })
    }

    pub fn for_game(cabinet: &Cabinet) -> Option<Self> {
        Self::new(cabinet.name, cabinet.rules, cabinet.keys, &cabinet.actions())
    }
}

pub struct HelpScreen {
    help: Help,
    scrolled: usize,
    /// The lines that did not fit when it was last drawn.
    overflow: Cell<usize>,
}

impl HelpScreen {
    pub fn new(help: Help) -> Self {
        Self { help, scrolled: 0, overflow: Cell::new(0) }
    }

    /// Draws a panel of lines, each after a label, and gives how many did not fit.
    fn column(
        &self,
        canvas: &mut Canvas,
        area: Area,
        title: &str,
        lines: &[(String, Note)],
        indent: i32,
    ) -> usize {
        let inside = canvas.panel(area, title, canvas.theme.strong);
        let overflow = lines.len().saturating_sub(inside.height as usize);
        for ((label, line), y) in
            lines.iter().skip(self.scrolled.min(overflow)).zip(inside.y..inside.bottom())
        {
            canvas.put(inside.x, y, label, canvas.theme.accent);
            canvas.put(inside.x + indent, y, &line.text, line.style);
        }
        if self.scrolled < overflow {
            canvas.put_right(area.right() - 2, area.bottom() - 1, " ↓ more ", canvas.theme.accent);
        }
        overflow
    }
}

impl Screen for HelpScreen {
    fn input(&mut self, input: Input, _context: &mut Context) -> Step {
        let step = match input.in_menu() {
            Input::Key(Key::Enter) => return Step::Back,
            Input::Key(Key::PageDown | Key::Char(' ')) => PAGE,
            Input::Key(Key::PageUp) => -PAGE,
            other => other.down().unwrap_or(0),
        };
        self.scrolled = clamped(self.scrolled, step, self.overflow.get() + 1);
        Step::Stay
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        Heading::new("Help", self.help.title, "")
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, _context: &Context) {
        let theme = canvas.theme;
        let width = area.width.min(124);
        let (text_width, keys_width) = (width / 2, width - width / 2);
        let paragraphs = paragraphs(self.help.text).map(|text| Note::new(text, theme.text));
        let text: Vec<Note> = paragraphs.flat_map(|paragraph| [Note::gap(), paragraph]).skip(1).collect();
        let text: Vec<_> =
            Note::wrap(&text, text_width - 4).into_iter().map(|line| (String::new(), line)).collect();

        let fixed =
            |keys: &'static [(&str, &str)]| keys.iter().map(|&(key, what)| (canvas.key_names(key), what));
        let bound = self
            .help
            .actions
            .iter()
            .chain(EVERYWHERE)
            .map(|&action| (canvas.keys.key(action).to_string(), action.help));
        let keys: Vec<_> = fixed(self.help.fixed_keys).chain(bound).chain(fixed(ALWAYS_FIXED)).collect();
        let indent = 1 + keys.iter().map(|(key, _)| key.chars().count() as i32).max().unwrap_or(0);
        let lines = |(key, what): (String, &str)| {
            let labels = [key].into_iter().chain(std::iter::repeat(String::new()));
            labels.zip(Note::wrap(&[Note::new(what, theme.text)], keys_width - 4 - indent))
        };
        let keys: Vec<_> = keys.into_iter().flat_map(lines).collect();

        let (left, right) =
            area.centered(width, 22.max(2 + text.len().max(keys.len()) as i32)).split_left(text_width, 0);
        let overflow = self.column(canvas, left, self.help.title, &text, 0);
        self.overflow.set(overflow.max(self.column(canvas, right, "Keys", &keys, indent)));
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        (self.overflow.get() > 0).then(|| Hint::keys("↑↓", "scroll")).into_iter().collect()
    }

    fn help(&self) -> Option<Help> {
        None
    }
}
