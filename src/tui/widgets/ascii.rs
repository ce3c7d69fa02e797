//! For a terminal that shows only ASCII. Screens draw as usual, and the frame is translated.

use ratatui::prelude::*;

use super::Theme;
use crate::keys::Key;

pub(super) const ARROWS: [(char, Key); 4] = [
    ('↑', Key::Up),
    ('↓', Key::Down),
    ('←', Key::Left),
    ('→', Key::Right),
];

/// Gives every symbol under it a stand-in.
pub struct AsciiOnly;

impl Widget for AsciiOnly {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for position in area.positions() {
            let symbol = buf[position].symbol().chars().next().unwrap_or(' ');
            buf[position].set_char(stand_in(symbol));
        }
    }
}

/// Arrows as they are, or as words where only ASCII is shown.
pub fn key_names(keys: &str, theme: &Theme) -> String {
    if !theme.ascii {
        return keys.into();
    }
    let paired = keys
        .replace("←→↑↓", "Arrows")
        .replace("↑↓", "↑/↓")
        .replace("←→", "←/→");
    ARROWS.iter().fold(paired, |keys, (arrow, key)| {
        keys.replace(*arrow, &key.to_string())
    })
}

fn stand_in(symbol: char) -> char {
    match symbol {
        ' '..='~' => symbol,
        '╭' | '╮' => '.',
        '╰' | '╯' => '\'',
        '─' | '–' => '-',
        '━' => '=',
        '│' => '|',
        '♣' | '♧' => 'C',
        '♦' | '♢' => 'D',
        '♥' | '♡' => 'H',
        '♠' | '♤' => 'S',
        '♚' => 'K',
        '♛' => 'Q',
        '♞' => 'J',
        '●' => '@',
        '○' => 'o',
        '·' | '░' => '.',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '←' | '◂' => '<',
        '→' | '▸' => '>',
        '✓' | '└' => '+',
        '■' => '#',
        '•' | '✦' => '*',
        '✗' | '×' => 'x',
        '▚' => '/',
        '▁' | '▂' => '_',
        '▃' | '▄' | '▅' => '=',
        '▀'..='▟' => '#',
        _ => '?',
    }
}
