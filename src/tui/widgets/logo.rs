//! The name over the menu, each letter in the colour of a peg.

use ratatui::prelude::*;

use super::layout::centered;
use super::{Pixels, Theme};

const PIXELS: &str = include_str!("../../../assets/logo.txt");
const ASCII: &str = include_str!("../../../assets/logo-ascii.txt");
const PEGS: [u8; 6] = [1, 7, 2, 3, 4, 5];

pub struct Logo<'a>(pub &'a Theme);

impl Widget for Logo<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(theme) = self;
        if theme.ascii {
            let text = Text::styled(ASCII, theme.accent);
            let place = centered(area, text.width() as u16, text.height() as u16);
            return text.render(place, buf);
        }
        let small = Pixels::new(PIXELS.lines());
        let logo = Some(small.doubled())
            .filter(|large| large.fits(area))
            .unwrap_or(small);
        let letter = |x: u16| usize::from(x) * PEGS.len() / usize::from(logo.width() + 1);
        logo.painted(|_, x| Some(theme.peg(PEGS[letter(x)])))
            .render(area, buf);
    }
}
