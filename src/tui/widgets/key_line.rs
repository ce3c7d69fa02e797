//! The bottom line: the keys that work now, each of which can be clicked.

use ratatui::prelude::*;

use super::Theme;
use super::ascii::{ARROWS, key_names};
use super::layout::part;
use crate::config::Keymap;
use crate::keys::{Action, Key};
use crate::tui::input::{Clickable, Input};

#[derive(Debug, Clone, PartialEq)]
pub struct KeyHint {
    /// Keys to show before any that the input has.
    shown: String,
    input: Option<Input>,
    pub label: String,
    essential: bool,
}

/// Where room is short, the last hints that are not essential are left out.
pub struct KeyLine<'a> {
    pub hints: &'a [KeyHint],
    pub keys: &'a Keymap,
    pub theme: &'a Theme,
}

impl KeyHint {
    /// For arrows and ranges of keys.
    pub fn keys(shown: impl Into<String>, label: impl Into<String>) -> Self {
        Self {
            shown: shown.into(),
            input: None,
            label: label.into(),
            essential: false,
        }
    }

    pub fn key(key: Key, label: impl Into<String>) -> Self {
        Self {
            input: Some(Input::Key(key)),
            ..Self::keys("", label)
        }
    }

    pub fn enter(label: impl Into<String>) -> Self {
        Self::key(Key::Enter, label).essential()
    }

    pub fn action(action: Action, label: impl Into<String>) -> Self {
        Self {
            input: Some(Input::Action(action)),
            ..Self::keys("", label)
        }
    }

    /// The same hint, with an arrow that does the same.
    pub fn or(mut self, arrow: char) -> Self {
        self.shown = format!("{arrow} ");
        self
    }

    /// The same hint, kept when a narrow window drops others.
    pub fn essential(mut self) -> Self {
        self.essential = true;
        self
    }

    /// The one key that does it, unless it is for arrows or a range.
    pub fn own_key(&self, keys: &Keymap) -> Option<Key> {
        match self.input? {
            Input::Action(action) => Some(keys.key(action)),
            Input::Key(key) => Some(key),
            _ => None,
        }
    }
}

impl KeyLine<'_> {
    fn line(&self, hint: &KeyHint) -> Line<'static> {
        let own = hint.own_key(self.keys);
        let own = own.map(|key| key.to_string()).unwrap_or_default();
        Line::from_iter([
            Span::styled(key_names(&hint.shown, self.theme) + &own, self.theme.accent),
            Span::styled(format!(" {}", hint.label), self.theme.dim),
        ])
    }
}

impl StatefulWidget for KeyLine<'_> {
    type State = Clickable;

    fn render(self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) {
        let lines = self.hints.iter().map(|hint| self.line(hint));
        let mut hints: Vec<(Line, &KeyHint)> = lines.zip(self.hints).collect();
        let fit = |hints: &[(Line, &KeyHint)], gap: u16| {
            let widths = hints.iter().map(|(line, _)| line.width() as u16 + gap);
            widths.sum::<u16>() <= area.width + gap
        };
        while !fit(&hints, 2)
            && let Some(spare) = hints.iter().rposition(|(_, hint)| !hint.essential)
        {
            hints.remove(spare);
        }
        let gap = if fit(&hints, 3) { 3 } else { 2 };
        let arrow = |mark: char| {
            let (_, key) = ARROWS.into_iter().find(|&(arrow, _)| arrow == mark)?;
            Some(Input::Key(key))
        };
        let mut x = 0;
        for (line, hint) in hints {
            let place = part(area, x, 0, line.width() as u16, 1);
            let last_arrow = hint.shown.chars().last().and_then(arrow);
            if let Some(input) = hint.input.or(last_arrow) {
                clickable.add(place, input);
            }
            if let Some(input) = hint.shown.chars().next().and_then(arrow) {
                let half = line.spans[0].width() as u16 / 2;
                clickable.add(part(place, 0, 0, half, 1), input);
            }
            x += line.width() as u16 + gap;
            line.render(place, buf);
        }
    }
}
