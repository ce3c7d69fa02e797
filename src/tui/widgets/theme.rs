//! Colours by what they mean, fitted to what the terminal can show.

use parlor_rules::{Outcome, Verdict};
use ratatui::style::{Color, Style};

use super::palette::*;
use crate::config::{ThemeChoice, UiSettings};
use crate::tui::terminal::{Abilities, Depth, Rgb};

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
    digits: [Color; 10],
    depth: Depth,
}

impl Theme {
    pub fn new(ui: UiSettings, abilities: &Abilities) -> Self {
        let auto = ui.theme == ThemeChoice::Auto;
        let depth = if ui.theme == ThemeChoice::Mono || auto && abilities.no_color {
            Depth::Mono
        } else {
            abilities.depth
        };
        let on_light = abilities
            .background
            .map_or(abilities.seems_light, |colour| colour.luminance() > 0.18);
        let palette = if ui.theme == ThemeChoice::Light || auto && on_light {
            &LIGHT
        } else {
            &DARK
        };
        let inks = [
            palette.dim,
            palette.accent,
            palette.good,
            palette.warn,
            palette.bad,
            palette.info,
        ];
        let suits = |paper: Rgb| {
            inks.iter()
                .all(|ink| ink.rgb().contrast(paper) >= LEAST_CONTRAST)
        };
        // The terminal's own background stays only where it is known to be readable.
        let paper = if abilities.background.is_some_and(suits) {
            Color::Reset
        } else {
            palette.paper.at(depth)
        };

        let ascii = ui.ascii || !abilities.unicode;
        let coloured = depth != Depth::Mono;
        let is_rich = matches!(depth, Depth::Full | Depth::Indexed);
        let filled = !ascii && is_rich;
        let ink = |tone: Tone| Style::new().fg(tone.at(depth));
        let on_card = |filled_ink: Tone, plain: Tone| {
            if filled {
                ink(filled_ink).bg(palette.card.at(depth))
            } else {
                ink(plain)
            }
        };
        // Areas of colour are bright under dark text in both themes, where the terminal has the colours.
        let bright = if is_rich { &DARK } else { palette };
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
            selected: if coloured {
                selected.bold()
            } else {
                Style::new().reversed().bold()
            },
            button: if filled {
                ink(palette.text).bg(palette.button.at(depth))
            } else {
                ink(palette.text)
            },
            felt: palette.felt.at(depth),
            card: palette.card.at(depth),
            marble: MARBLE.at(depth),
            black_suit: on_card(BLACK_SUIT, palette.text).bold(),
            red_suit: on_card(RED_SUIT, palette.bad).bold(),
            card_back: if filled {
                ink(BACK[0]).bg(BACK[1].at(depth))
            } else {
                ink(palette.info)
            },
            digits: palette.digits.map(|tone| tone.at(depth)),
            depth,
        }
    }

    /// A digit's own colour, as ink.
    pub fn digit(&self, digit: u8) -> Style {
        Style::new().fg(self.digits[usize::from(digit % 10)]).bold()
    }

    /// A digit's own colour, for a shape that is not read.
    pub fn peg(&self, digit: u8) -> Color {
        let index = usize::from(digit % 10);
        if self.filled {
            PEGS[index].at(self.depth)
        } else {
            self.digits[index]
        }
    }

    /// A digit written on its own colour.
    pub fn on_peg(&self, digit: u8) -> Style {
        Style::new()
            .fg(DARK.paper.at(self.depth))
            .bg(self.peg(digit))
            .bold()
    }

    /// The colour of a mark in the picture of a court card. The robe is in the suit's colour.
    pub fn court(&self, mark: u8, is_red: bool) -> Color {
        let robe = if is_red { RED_SUIT } else { BACK[1] };
        let own = COURT.iter().find(|(each, _)| *each == mark);
        own.map_or(robe, |&(_, tone)| tone).at(self.depth)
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
