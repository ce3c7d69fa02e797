//! The `[ui]` table.

use parlor_rules::{Kind, OptionSpec, Settings, Value};

use crate::host::IS_PAGE;

/// The page leaves out the last two: it has no plain mode, and no reason to give up the mouse.
pub const OPTIONS: &[OptionSpec] = if IS_PAGE {
    ALL.split_at(ALL.len() - 2).0
} else {
    ALL
};

const ALL: &[OptionSpec] = &[
    OptionSpec::new(
        "theme",
        Kind::Choice(&["auto", "dark", "light", "mono"]),
        "auto",
        if IS_PAGE {
            "The colours; auto follows the browser's light or dark"
        } else {
            "The colours; auto follows the terminal's background"
        },
    ),
    OptionSpec::new(
        "ascii",
        Kind::Flag,
        "false",
        "Whether to draw with ASCII characters only",
    ),
    OptionSpec::new(
        "animations",
        Kind::Flag,
        "true",
        "Whether cards are seen to turn and marbles to go",
    ),
    OptionSpec::new(
        "mouse",
        Kind::Flag,
        "true",
        "Whether clicks and the wheel work",
    ),
    OptionSpec::new(
        "spoken",
        Kind::Flag,
        "false",
        "Whether plain mode is worded for a screen reader",
    ),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct UiSettings {
    pub theme: ThemeChoice,
    pub ascii: bool,
    pub animations: bool,
    pub mouse: bool,
    pub spoken: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ThemeChoice {
    Auto,
    Dark,
    Light,
    Mono,
}

impl From<&Settings> for UiSettings {
    fn from(table: &Settings) -> Self {
        let flag = |name| table.get(name) == Ok(&Value::Flag(true));
        Self {
            theme: match table.get("theme") {
                Ok(Value::Choice("dark")) => ThemeChoice::Dark,
                Ok(Value::Choice("light")) => ThemeChoice::Light,
                Ok(Value::Choice("mono")) => ThemeChoice::Mono,
                _ => ThemeChoice::Auto,
            },
            ascii: flag("ascii"),
            animations: flag("animations"),
            mouse: flag("mouse"),
            spoken: flag("spoken"),
        }
    }
}
