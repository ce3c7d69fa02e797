//! The settings written out as TOML.

use parlor_rules::Value;

use super::{Config, KEYS, Keymap};
use crate::text::capitalized;

const PREAMBLE: &str = "Parlor's defaults. Any key may be left out, and flags win over this file. \
                        `parlor config path` names the file in effect.";
const WIDTH: usize = 98;

/// A value as TOML writes it.
pub fn literal(value: &Value) -> String {
    match value {
        Value::Flag(_) | Value::Number(_) => value.to_string(),
        Value::Range(low, high) if low == high => value.to_string(),
        Value::List(numbers) => format!("{numbers:?}"),
        _ => format!("\"{value}\""),
    }
}

impl Config {
    /// Every key, with a comment on what it does and allows.
    pub fn commented(&self) -> String {
        let comment = |text: &str| {
            let lines = textwrap::wrap(text, WIDTH);
            lines.iter().map(|line| format!("# {line}\n")).collect()
        };
        format!("{}\n{}", comment(PREAMBLE), self.written(&comment))
    }

    /// Every key, and nothing else.
    pub fn bare(&self) -> String {
        self.written(&|_| String::new())
    }

    fn written(&self, comment: &dyn Fn(&str) -> String) -> String {
        let mut text = String::new();
        for (table, settings) in &self.tables {
            text += &format!("[{table}]\n");
            for (spec, value) in settings.iter() {
                let when = spec.condition().map(|when| format!(", {when}"));
                let when = when.unwrap_or_default();
                let allowed = capitalized(&spec.kind.to_string());
                text += &comment(&format!("{}{when}. {allowed}.", spec.help));
                text += &format!("{} = {}\n", spec.name, literal(value));
            }
            text += "\n";
        }
        text += &comment(&format!(
            "Each is {}. Actions that work at the same time need different keys.",
            Keymap::ALLOWED
        ));
        text += &format!("[{KEYS}]\n");
        for (action, key) in self.keys.bindings() {
            text += &comment(&format!("{}.", action.help));
            text += &format!("{} = {}\n", action.name, toml::Value::from(key.to_string()));
        }
        text
    }
}
