//! The bottom line: the keys that work now, each of which can be clicked.

use super::{Area, Canvas};
use crate::config::Keymap;
use crate::input::{Action, Input, Key};

const ARROWS: [(char, Key); 4] = [('↑', Key::Up), ('↓', Key::Down), ('←', Key::Left), ('→', Key::Right)];

#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    /// Keys to show before any that the input has.
    shown: String,
    input: Option<Input>,
    label: String,
}

impl Hint {
    /// For arrows and ranges of keys.
    pub fn keys(shown: impl Into<String>, label: impl Into<String>) -> Self {
        Self { shown: shown.into(), input: None, label: label.into() }
    }

    pub fn enter(label: impl Into<String>) -> Self {
        Self { input: Some(Input::Key(Key::Enter)), ..Self::keys("", label) }
    }

    pub fn action(action: Action, label: impl Into<String>) -> Self {
        Self { input: Some(Input::Action(action)), ..Self::keys("", label) }
    }

    /// The same hint, with an arrow that does the same.
    pub fn or(self, arrow: char) -> Self {
        Self { shown: format!("{arrow} "), ..self }
    }

    fn keys_text(&self, keymap: &Keymap) -> String {
        match self.input {
            Some(Input::Action(action)) => format!("{}{}", self.shown, keymap.key(action)),
            Some(Input::Key(key)) => format!("{}{key}", self.shown),
            _ => self.shown.clone(),
        }
    }
}

impl Canvas<'_> {
    /// Draws as many of `hints` as fit, first ones first, and then all of `always`.
    pub fn key_line(&mut self, row: Area, hints: &[Hint], always: &[Hint]) {
        let keymap = self.keys;
        let width =
            |hint: &Hint| (hint.keys_text(keymap).chars().count() + 1 + hint.label.chars().count()) as i32;
        let total = |count: usize, gap: i32| {
            hints[..count].iter().chain(always).map(|hint| width(hint) + gap).sum::<i32>() - gap
        };
        let count = (0..=hints.len()).rfind(|&count| total(count, 2) <= row.width).unwrap_or(0);
        let gap = if total(count, 3) <= row.width { 3 } else { 2 };
        let mut x = row.x;
        for hint in hints[..count].iter().chain(always) {
            let keys = hint.keys_text(keymap);
            let after_keys = self.put(x, row.y, &keys, self.theme.accent);
            let end = self.put(after_keys + 1, row.y, &hint.label, self.theme.dim);
            let arrow = |mark: char| ARROWS.iter().find(|pair| pair.0 == mark).map(|pair| Input::Key(pair.1));
            if let Some(input) = hint.input.or_else(|| keys.chars().last().and_then(arrow)) {
                self.spot(Area::new(x, row.y, end - x, 1), input);
            }
            if let Some(input) = keys.chars().next().and_then(arrow) {
                self.spot(Area::new(x, row.y, 1, 1), input);
            }
            x = end + gap;
        }
    }
}
