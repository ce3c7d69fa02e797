//! Which key does which action.

use crate::games::GAMES;
use crate::input::{Action, EVERYWHERE, IN_LISTS, Input, Key};

#[derive(Debug, Clone, PartialEq)]
pub struct Keymap(Vec<(Action, Key)>);

/// The sets of actions that work at the same time, and so need a key each.
fn scopes() -> impl Iterator<Item = Vec<Action>> {
    let games = GAMES.iter().map(|cabinet| cabinet.actions());
    games.chain([IN_LISTS.to_vec()]).map(|actions| [EVERYWHERE.to_vec(), actions].concat())
}

impl Default for Keymap {
    fn default() -> Self {
        let mut bindings = Vec::new();
        for action in scopes().flatten() {
            if !bindings.contains(&(action, action.default)) {
                bindings.push((action, action.default));
            }
        }
        Self(bindings)
    }
}

impl Keymap {
    pub const ALLOWED: &str = "a letter or sign, Esc, Tab, Delete, Home, End, PageUp, PageDown, F1 to F12, \
                               or Ctrl- and a letter";

    pub fn bindings(&self) -> &[(Action, Key)] {
        &self.0
    }

    pub fn key(&self, action: Action) -> Key {
        self.0.iter().find(|(own, _)| *own == action).map_or(action.default, |&(_, key)| key)
    }

    /// Binds the action called `name`, or says why the key will not do.
    pub fn bind(&mut self, name: &str, text: &str) -> Result<(), String> {
        let shown = crate::text::shortened(text, 24);
        let key =
            Key::parse(text).ok_or_else(|| format!("{name} must be {}, not \"{shown}\".", Self::ALLOWED))?;
        let in_menus = EVERYWHERE.iter().chain(IN_LISTS).any(|action| action.name == name);
        if in_menus && Input::Key(key).in_menu() != Input::Key(key) {
            return Err(format!("{name} would clash with {key}, which is an arrow in menus."));
        }
        if key.is_fixed() {
            return Err(format!(
                "{name} would clash with {key}, which has a fixed use. It may be {}.",
                Self::ALLOWED
            ));
        }
        self.0.iter_mut().filter(|(action, _)| action.name == name).for_each(|binding| binding.1 = key);
        Ok(())
    }

    /// Two actions that work at the same time and share a key.
    pub fn clash(&self) -> Option<[Action; 2]> {
        scopes().find_map(|scope| {
            let pairs =
                scope.iter().enumerate().flat_map(|(index, &a)| scope[..index].iter().map(move |&b| [b, a]));
            pairs.into_iter().find(|&[a, b]| self.key(a) == self.key(b))
        })
    }
}
