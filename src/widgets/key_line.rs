//! The bottom line: the keys that work now, each of which can be clicked.

use super::{Area, Canvas};

use crate::input::{Action, Input, Key};

const ARROWS: [(char, Key); 4] = [('↑', Key::Up), ('↓', Key::Down), ('←', Key::Left), ('→', Key::Right)];

#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    /// Keys to show before any that the input has.
    shown: String,
    input: Option<Input>,
    label: String,
    essential: bool,
}

impl Hint {
    /// For arrows and ranges of keys.
    pub fn keys(shown: impl Into<String>, label: impl Into<String>) -> Self {
        Self { shown: shown.into(), input: None, label: label.into(), essential: false }
    }

    pub fn enter(label: impl Into<String>) -> Self {
        Self { input: Some(Input::Key(Key::Enter)), ..Self::keys("", label).essential() }
    }

    pub fn action(action: Action, label: impl Into<String>) -> Self {
        Self { input: Some(Input::Action(action)), ..Self::keys("", label) }
    }

    /// The same hint, with an arrow that does the same.
    pub fn or(self, arrow: char) -> Self {
        Self { shown: format!("{arrow} "), ..self }
    }

    /// The same hint, kept when a narrow window drops others.
    pub fn essential(self) -> Self {
        Self { essential: true, ..self }
    }

    fn keys_text(&self, canvas: &Canvas) -> String {
        let own = match self.input {
            Some(Input::Action(action)) => canvas.keys.key(action).to_string(),
            Some(Input::Key(key)) => key.to_string(),
            _ => String::new(),
        };
        canvas.key_names(&self.shown) + &own
    }
}

impl Canvas<'_> {
    /// Arrows as they are, or as words where only ASCII is shown.
    pub fn key_names(&self, keys: &str) -> String {
        if !self.theme.ascii {
            return keys.into();
        }
        let paired = keys.replace("←→↑↓", "Arrows").replace("↑↓", "↑/↓").replace("←→", "←/→");
        ARROWS.iter().fold(paired, |keys, (arrow, key)| keys.replace(*arrow, &key.to_string()))
    }

    /// Draws the hints. Where room is short, the last that are not essential are left out.
    pub fn key_line(&mut self, row: Area, hints: &[Hint]) {
        let mut hints: Vec<(String, &Hint)> = hints.iter().map(|hint| (hint.keys_text(self), hint)).collect();
        let total = |hints: &[(String, &Hint)], gap: i32| {
            let width =
                |(keys, hint): &(String, &Hint)| keys.chars().chain(hint.label.chars()).count() as i32 + 1;
            hints.iter().map(|hint| width(hint) + gap).sum::<i32>() - gap
        };
        while total(&hints, 2) > row.width
            && let Some(spare) = hints.iter().rposition(|(_, hint)| !hint.essential)
        {
            hints.remove(spare);
        }
        let gap = if total(&hints, 3) <= row.width { 3 } else { 2 };
        let arrow = |mark: char| ARROWS.iter().find(|pair| pair.0 == mark).map(|pair| Input::Key(pair.1));
        let mut x = row.x;
        for (keys, hint) in hints {
            let after_keys = self.put(x, row.y, &keys, self.theme.accent);
            let end = self.put(after_keys + 1, row.y, &hint.label, self.theme.dim);
            if let Some(input) = hint.input.or_else(|| hint.shown.chars().last().and_then(arrow)) {
                self.spot(Area::new(x, row.y, end - x, 1), input);
            }
            if let Some(input) = hint.shown.chars().next().and_then(arrow) {
                self.spot(Area::new(x, row.y, (after_keys - x) / 2, 1), input);
            }
            x = end + gap;
        }
    }
}
