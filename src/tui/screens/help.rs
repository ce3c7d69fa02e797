//! The rules and the keys in effect.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::scroll::Scroll;
use crate::host::IS_PAGE;
use crate::keys::{Action, EVERYWHERE};
use crate::tui::input::{Clickable, Input};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::widgets::layout::{centered, inset, split_bottom};
use crate::tui::widgets::{KeyHint, Note, Notes, Panel, key_names};

const IN_A_TERMINAL: FixedKeys = &[
    ("Ctrl-L", "Draw the screen again"),
    ("Ctrl-C", "Quit"),
    ("Ctrl-Z", "Suspend"),
];

pub struct HelpScreen {
    page: HelpPage,
    actions: Vec<Action>,
    scroll: Scroll,
}

impl HelpScreen {
    pub fn new(page: HelpPage, actions: Vec<Action>) -> Self {
        Self {
            page,
            actions,
            scroll: Scroll::default(),
        }
    }

    /// Each key beside what it does, cut to this width.
    fn key_lines(&self, width: u16, context: &Context) -> Vec<Line<'static>> {
        let theme = &context.theme;
        let fixed = |keys: FixedKeys| {
            keys.iter()
                .map(|&(key, what)| (key_names(key, theme), what))
        };
        let mut keys: Vec<_> = fixed(self.page.fixed_keys).collect();
        for &action in self.actions.iter().chain(EVERYWHERE) {
            keys.push((context.config.keys.key(action).to_string(), action.help));
        }
        if !IS_PAGE {
            keys.extend(fixed(IN_A_TERMINAL));
        }
        let widths = keys.iter().map(|(key, _)| key.chars().count());
        let indent = 1 + widths.max().unwrap_or(0);
        let mut lines = Vec::new();
        for (mut key, what) in keys {
            for part in textwrap::wrap(what, usize::from(width).saturating_sub(indent).max(1)) {
                let name = format!("{:<indent$}", std::mem::take(&mut key));
                let name = Span::styled(name, theme.accent);
                lines.push(Line::from_iter([name, Span::styled(part, theme.text)]));
            }
        }
        lines
    }
}

impl Screen for HelpScreen {
    fn input(&mut self, input: Input, _context: &mut Context) -> Step {
        self.scroll.input(input.in_menu());
        if input == Input::ENTER {
            Step::Back
        } else {
            Step::Stay
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        Heading::new("Help", self.page.title, "")
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        _clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let half = area.width.min(124) / 2;
        let inside_width = half.saturating_sub(Panel::EDGES.width);
        let about = Note::spaced(self.page.paragraphs.iter().cloned(), theme.text);
        let about = Notes::new(&about, inside_width).into_lines();
        let keys = self.key_lines(inside_width, context);
        let height = about.len().max(keys.len()) as u16 + Panel::EDGES.height;
        let halves: [Rect; 2] =
            centered(area, 2 * half, height).layout(&Layout::horizontal([half; 2]));
        self.scroll.fit(height.saturating_sub(area.height));
        let sides = [(self.page.title, about), ("Keys", keys)];
        for ((title, lines), place) in sides.into_iter().zip(halves) {
            let inside = Panel::new(title, theme.strong, theme).open(place, buf);
            let overflow = (lines.len() as u16).saturating_sub(inside.height);
            Paragraph::new(lines)
                .scroll((self.scroll.lines().min(overflow), 0))
                .render(inside, buf);
            if self.scroll.lines() < overflow {
                let more = Line::from(Span::styled(" ↓ more ", theme.accent)).right_aligned();
                more.render(inset(split_bottom(place, 1)[1], 2, 0), buf);
            }
        }
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let hint = KeyHint::keys("↑↓", "scroll");
        Vec::from_iter(self.scroll.is_needed().then_some(hint))
    }

    fn has_help(&self) -> bool {
        false
    }

    fn help(&self) -> Option<HelpPage> {
        None
    }
}
