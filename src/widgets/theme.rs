//! Colours by what they mean, fitted to what the terminal can show.

use parlor_rules::{Outcome, Settings, Verdict};
use ratatui::style::{Color, Style};

use crate::terminal::{Abilities, Depth, Rgb};

const LEAST_CONTRAST: f64 = 4.5;

#[derive(Debug, Clone, PartialEq)]
pub struct Theme {
    pub ascii: bool,
    /// Whether cards, pegs and felt are areas of colour. If not, they are drawn in lines.
    pub filled: bool,
    /// Whether there is colour at all.
    pub coloured: bool,
    pub paper: Style,
    pub text: Style,
    pub strong: Style,
    pub dim: Style,
    /// Borders and empty places, which are not read.
    pub line: Style,
    pub accent: Style,
    pub good: Style,
    pub warn: Style,
    pub bad: Style,
    pub info: Style,
    pub selected: Style,
    pub button: Style,
    pub felt: Color,
    pub card: Color,
    pub marble: Color,
    pub black_suit: Style,
    pub red_suit: Style,
    pub card_back: Style,
    digits: [Color; 9],
    pegs: [Color; 9],
    on_peg: Color,
}

/// A colour in full, in the 256-colour palette, and among the basic sixteen.
#[derive(Clone, Copy)]
struct Tone(u32, u8, Color);

/// Every ink can be read on the paper and on the felt.
struct Palette {
    paper: Tone,
    felt: Tone,
    button: Tone,
    text: Tone,
    dim: Tone,
    line: Tone,
    accent: Tone,
    good: Tone,
    warn: Tone,
    bad: Tone,
    info: Tone,
    card: Tone,
    digits: [Tone; 9],
}

const DARK: Palette = Palette {
    paper: Tone(0x15181d, 233, Color::Black),
    felt: Tone(0x11382a, 235, Color::Reset),
    button: Tone(0x245742, 238, Color::Reset),
    text: Tone(0xe8e6e1, 254, Color::Gray),
    dim: Tone(0xa3b0ae, 248, Color::Gray),
    line: Tone(0x55706a, 242, Color::DarkGray),
    accent: Tone(0xf3c65b, 221, Color::LightYellow),
    good: Tone(0x86e0a0, 114, Color::LightGreen),
    warn: Tone(0xffb072, 215, Color::LightYellow),
    bad: Tone(0xff9494, 210, Color::LightRed),
    info: Tone(0x93c9ff, 117, Color::LightCyan),
    card: Tone(0xf6f1e4, 255, Color::Reset),
    digits: [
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

const LIGHT: Palette = Palette {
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

const BLACK_SUIT: Tone = Tone(0x1b1d22, 233, Color::Reset);
const RED_SUIT: Tone = Tone(0xc01826, 160, Color::Reset);
const MARBLE: Tone = Tone(0x4f9bf0, 75, Color::Reset);
const BACK: [Tone; 2] = [Tone(0x3f62b0, 26, Color::Reset), Tone(0x2a4385, 25, Color::Reset)];

impl Tone {
    fn rgb(self) -> Rgb {
        let [_, red, green, blue] = self.0.to_be_bytes();
        Rgb(red, green, blue)
    }

    fn at(self, depth: Depth) -> Color {
        match depth {
            Depth::Full => Color::from_u32(self.0),
            Depth::Indexed => Color::Indexed(self.1),
            Depth::Sixteen => self.2,
            Depth::Mono => Color::Reset,
        }
    }
}

impl Theme {
    /// Whether the terminal's background can make a difference, now or after a change of settings.
    pub fn asks_for_background(abilities: &Abilities) -> bool {
        abilities.takes_queries && !abilities.no_color
    }

    pub fn new(ui: &Settings, abilities: &Abilities) -> Self {
        let auto = ui.is("theme", "auto");
        let depth =
            if ui.is("theme", "mono") || auto && abilities.no_color { Depth::Mono } else { abilities.depth };
        let on_light = abilities.background.map_or(abilities.seems_light, |colour| colour.luminance() > 0.18);
        let palette = if ui.is("theme", "light") || auto && on_light { &LIGHT } else { &DARK };
        let inks = [palette.dim, palette.accent, palette.good, palette.warn, palette.bad, palette.info];
        let suits = |paper: Rgb| inks.iter().all(|ink| ink.rgb().contrast(paper) >= LEAST_CONTRAST);
        // The terminal's own background stays only where it is known to be readable.
        let paper =
            if abilities.background.is_some_and(suits) { Color::Reset } else { palette.paper.at(depth) };

        let (ascii, coloured) = (ui.is("ascii", "true") || !abilities.unicode, depth != Depth::Mono);
        let filled = !ascii && matches!(depth, Depth::Full | Depth::Indexed);
        let ink = |tone: Tone| Style::new().fg(tone.at(depth));
        let on_card = |filled_ink: Tone, plain: Tone| {
            if filled { ink(filled_ink).bg(palette.card.at(depth)) } else { ink(plain) }
        };
        // Areas of colour are bright under dark text in both themes, where the terminal has the colours.
        let bright = if matches!(depth, Depth::Full | Depth::Indexed) { &DARK } else { palette };
        let selected = ink(bright.paper).bg(bright.accent.at(depth));
        Self {
            ascii,
            filled,
            coloured,
            paper: ink(palette.text).bg(paper),
            text: ink(palette.text),
            strong: ink(palette.text).bold(),
            dim: ink(palette.dim),
            line: ink(palette.line),
            accent: ink(palette.accent).bold(),
            good: ink(palette.good).bold(),
            warn: ink(palette.warn).bold(),
            bad: ink(palette.bad).bold(),
            info: ink(palette.info),
            selected: if coloured { selected.bold() } else { Style::new().reversed().bold() },
            button: if filled { ink(palette.text).bg(palette.button.at(depth)) } else { ink(palette.text) },
            felt: palette.felt.at(depth),
            card: palette.card.at(depth),
            marble: MARBLE.at(depth),
            black_suit: on_card(BLACK_SUIT, palette.text).bold(),
            red_suit: on_card(RED_SUIT, palette.bad).bold(),
            card_back: if filled { ink(BACK[0]).bg(BACK[1].at(depth)) } else { ink(palette.info) },
            digits: palette.digits.map(|tone| tone.at(depth)),
            pegs: bright.digits.map(|tone| tone.at(depth)),
            on_peg: bright.paper.at(depth),
        }
    }

    /// A digit's own colour, as ink.
    pub fn digit(&self, digit: u8) -> Style {
        Style::new().fg(self.digits[(usize::from(digit) + 8) % 9]).bold()
    }

    /// A digit's own colour, for a shape that is not read.
    pub fn peg(&self, digit: u8) -> Color {
        self.pegs[(usize::from(digit) + 8) % 9]
    }

    /// A digit written on its own colour.
    pub fn on_peg(&self, digit: u8) -> Style {
        Style::new().fg(self.on_peg).bg(self.peg(digit)).bold()
    }

    pub fn outcome(&self, outcome: Option<Outcome>) -> Style {
        match outcome {
            Some(Outcome::Won) => self.good,
            Some(Outcome::Lost) => self.bad,
            Some(Outcome::Drawn) => self.strong,
            None => self.info,
        }
    }

    pub fn verdict(&self, verdict: Verdict) -> Style {
        match verdict {
            Verdict::Best => self.good,
            Verdict::Good => self.info.bold(),
            Verdict::Inaccuracy => self.accent,
            Verdict::Mistake => self.warn,
            Verdict::Blunder => self.bad,
            _ => self.dim,
        }
    }
}
