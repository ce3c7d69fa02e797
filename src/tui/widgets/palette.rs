//! The colours.

use ratatui::style::Color;

use crate::tui::terminal::{Depth, Rgb};

/// A colour in full, in the 256-colour palette, and among the basic sixteen.
#[derive(Clone, Copy)]
pub struct Tone(u32, u8, Color);

/// Every ink can be read on the paper and on the felt.
pub struct Palette {
    pub paper: Tone,
    pub felt: Tone,
    pub button: Tone,
    pub text: Tone,
    pub dim: Tone,
    pub line: Tone,
    pub accent: Tone,
    pub good: Tone,
    pub warn: Tone,
    pub bad: Tone,
    pub info: Tone,
    pub card: Tone,
    /// From 0 up, for where a digit is written and has no peg under it.
    pub digits: [Tone; 10],
}

pub const DARK: Palette = Palette {
    paper: Tone(0x15181d, 233, Color::Black),
    felt: Tone(0x11382a, 22, Color::Reset),
    button: Tone(0x245742, 236, Color::Reset),
    text: Tone(0xe8e6e1, 254, Color::Gray),
    dim: Tone(0xa3b0ae, 251, Color::Gray),
    line: Tone(0x55706a, 65, Color::DarkGray),
    accent: Tone(0xf3c65b, 221, Color::LightYellow),
    good: Tone(0x86e0a0, 120, Color::LightGreen),
    warn: Tone(0xffb072, 222, Color::LightYellow),
    bad: Tone(0xff9494, 217, Color::LightRed),
    info: Tone(0x93c9ff, 117, Color::LightCyan),
    card: Tone(0xf6f1e4, 255, Color::Reset),
    digits: [
        Tone(0xc9b99b, 180, Color::Cyan),
        Tone(0xff8a80, 210, Color::LightRed),
        Tone(0xffd75e, 221, Color::LightYellow),
        Tone(0x7fdc8f, 114, Color::LightGreen),
        Tone(0x7db8ff, 111, Color::LightBlue),
        Tone(0xd7a0ff, 183, Color::LightMagenta),
        Tone(0xf2f0ea, 255, Color::White),
        Tone(0xffa95c, 215, Color::Yellow),
        Tone(0x62dde0, 80, Color::LightCyan),
        Tone(0xffa3d1, 218, Color::Gray),
    ],
};

pub const LIGHT: Palette = Palette {
    paper: Tone(0xfbfaf6, 231, Color::White),
    felt: Tone(0xbfe0cb, 151, Color::Reset),
    button: Tone(0xe9f5ed, 194, Color::Reset),
    text: Tone(0x1d2329, 234, Color::Black),
    dim: Tone(0x47555a, 239, Color::Black),
    line: Tone(0x7f9f8e, 245, Color::DarkGray),
    accent: Tone(0x7a4300, 52, Color::Blue),
    good: Tone(0x125c2e, 22, Color::Green),
    warn: Tone(0x8c3a00, 89, Color::Magenta),
    bad: Tone(0xa3131f, 88, Color::Red),
    info: Tone(0x164e9b, 19, Color::Blue),
    card: Tone(0xffffff, 231, Color::Reset),
    digits: [
        Tone(0x5c4a2e, 58, Color::DarkGray),
        Tone(0xb01c22, 88, Color::Red),
        Tone(0x705600, 237, Color::Cyan),
        Tone(0x14662f, 22, Color::Green),
        Tone(0x1750b0, 19, Color::Blue),
        Tone(0x7430a8, 55, Color::Magenta),
        Tone(0x333a42, 232, Color::Black),
        Tone(0x964000, 89, Color::Red),
        Tone(0x00626b, 23, Color::Blue),
        Tone(0xa01c6b, 90, Color::Magenta),
    ],
};

/// From 0 up. They are bright under dark text in both themes.
pub const PEGS: [Tone; 10] = [
    Tone(0xc2a878, 180, Color::Reset),
    Tone(0xff6f66, 203, Color::Reset),
    Tone(0xffd23f, 220, Color::Reset),
    Tone(0x4cd07d, 77, Color::Reset),
    Tone(0x5aa9ff, 75, Color::Reset),
    Tone(0xc58cff, 141, Color::Reset),
    Tone(0xffffff, 231, Color::Reset),
    Tone(0xff9f43, 208, Color::Reset),
    Tone(0x3ddbe0, 44, Color::Reset),
    Tone(0xff8fc7, 212, Color::Reset),
];

/// The marks in the pictures of court cards: gold, skin, eyes, lips, hair, a beard.
pub const COURT: [(u8, Tone); 6] = [
    (b'g', Tone(0xe0a82e, 178, Color::Reset)),
    (b's', Tone(0xf3c9a0, 223, Color::Reset)),
    (b'e', Tone(0x1b1d22, 233, Color::Reset)),
    (b'l', Tone(0xd0605e, 167, Color::Reset)),
    (b'h', Tone(0x8a5426, 94, Color::Reset)),
    (b'w', Tone(0xaab0ba, 248, Color::Reset)),
];

pub const BLACK_SUIT: Tone = Tone(0x1b1d22, 233, Color::Reset);
pub const RED_SUIT: Tone = Tone(0xc01826, 160, Color::Reset);
pub const MARBLE: Tone = Tone(0x3f92f0, 33, Color::Reset);
pub const BACK: [Tone; 2] = [
    Tone(0x3f62b0, 26, Color::Reset),
    Tone(0x2a4385, 25, Color::Reset),
];

impl Tone {
    pub fn rgb(self) -> Rgb {
        let [_, red, green, blue] = self.0.to_be_bytes();
        Rgb(red, green, blue)
    }

    pub fn at(self, depth: Depth) -> Color {
        match depth {
            Depth::Full => Color::from_u32(self.0),
            Depth::Indexed => Color::Indexed(self.1),
            Depth::Sixteen => self.2,
            Depth::Mono => Color::Reset,
        }
    }
}
