//! Which key does which action.

use crate::catalog;
use crate::keys::{Action, EVERYWHERE, IN_LISTS, Key};
use crate::text::shortened;

#[derive(Debug, Clone, PartialEq)]
pub struct Keymap(Vec<(Action, Key)>);

/// The sets of actions that work at the same time, and so need a key each.
fn scopes() -> impl Iterator<Item = Vec<Action>> {
    let in_games = catalog::games().iter().map(|info| info.actions());
    in_games
        .chain([IN_LISTS.to_vec()])
        .map(|actions| [EVERYWHERE, &actions].concat())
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
    pub const ALLOWED: &str = "a letter or sign, Esc, Tab, Delete, Home, End, PageUp, PageDown, \
                               F1 to F12, or Ctrl- and a letter";

    pub fn bindings(&self) -> &[(Action, Key)] {
        &self.0
    }

    pub fn key(&self, action: Action) -> Key {
        let binding = self.0.iter().find(|(own, _)| *own == action);
        binding.map_or(action.default, |&(_, key)| key)
    }

    /// Binds the action called `name`, or says why the key will not do.
    pub(super) fn bind(&mut self, name: &str, text: &str) -> Result<(), String> {
        let allowed = Self::ALLOWED;
        let Some(key) = Key::parse(text) else {
            let typed = shortened(text, 24);
            return Err(format!("{name} must be {allowed}, not \"{typed}\"."));
        };
        let mut in_menus = EVERYWHERE.iter().chain(IN_LISTS);
        if in_menus.any(|action| action.name == name) && key.in_menu() != key {
            return Err(format!(
                "{name} would clash with {key}, which is an arrow in menus."
            ));
        }
        if key.is_fixed() {
            return Err(format!(
                "{name} would clash with {key}, which has a fixed use. It may be {allowed}."
            ));
        }
        self.set(name, key);
        Ok(())
    }

    /// Moves the actions that [give way](Action::gives_way) off the keys that the player has
    /// chosen for others, and gives any two actions that still share one.
    pub(super) fn settle(&mut self, is_chosen: impl Fn(Action) -> bool) -> Option<[Action; 2]> {
        while let Some(pair) = self.clash() {
            let movable = pair
                .into_iter()
                .find(|&action| action.gives_way && !is_chosen(action));
            let letters = ('a'..='z').rev().map(Key::Char);
            let mut spare = letters.chain((1..=12).map(Key::Function));
            let free = spare.find(|key| self.0.iter().all(|(_, taken)| taken != key));
            match movable.zip(free) {
                Some((action, key)) => self.set(action.name, key),
                None => return Some(pair),
            }
        }
        None
    }

    fn set(&mut self, name: &str, key: Key) {
        for binding in self.0.iter_mut().filter(|(action, _)| action.name == name) {
            binding.1 = key;
        }
    }

    fn clash(&self) -> Option<[Action; 2]> {
        for scope in scopes() {
            for (index, &later) in scope.iter().enumerate() {
                let is_rival = |other: &&Action| self.key(**other) == self.key(later);
                if let Some(&earlier) = scope[..index].iter().find(is_rival) {
                    return Some([earlier, later]);
                }
            }
        }
        None
    }
}
