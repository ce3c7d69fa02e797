//! Verdicts as coloured tiles.

use parlor_rules::Verdict;
use ratatui::prelude::*;

use super::Theme;

/// A verdict's sign on its colour, three cells wide, or else two.
pub fn tile(verdict: Verdict, is_wide: bool, theme: &Theme) -> Span<'static> {
    // The pegs' green, yellow, orange and red are bright in both themes.
    let peg = match verdict {
        Verdict::Forced => None,
        Verdict::Best | Verdict::Good => Some(3),
        Verdict::Inaccuracy => Some(2),
        Verdict::Mistake => Some(7),
        Verdict::Blunder => Some(1),
    };
    let style = match peg {
        Some(peg) if theme.filled => theme.on_peg(peg),
        Some(peg) => theme.digit(peg),
        None => theme.button,
    };
    let sign = sign(verdict);
    let text = match (is_wide, theme.filled) {
        (true, true) => format!(" {sign} "),
        (true, false) => format!("[{sign}]"),
        (false, _) => format!("{sign} "),
    };
    Span::styled(text, style)
}

/// So that colour does not speak alone.
pub(super) fn sign(verdict: Verdict) -> char {
    match verdict {
        Verdict::Forced => '·',
        Verdict::Best | Verdict::Good => '✓',
        Verdict::Inaccuracy => '?',
        Verdict::Mistake => '!',
        Verdict::Blunder => '✗',
    }
}
