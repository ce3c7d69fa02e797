//! The table: the dealer, the chips and the shoe, over the player's hands.

use parlor_rules::blackjack::View;
use ratatui::prelude::*;

use super::hands::{Hands, render_large_total};
use super::reveal::{self, total_of, with_places};
use crate::tui::screen::DrawState;
use crate::tui::widgets::cards::{CardSize, Face, Fan};
use crate::tui::widgets::layout::{centered, inset, part, split_bottom, split_top, stack};
use crate::tui::widgets::{Panel, Pixels, Theme, label};

/// The room at each side of the dealer for the chips and the shoe, on a table wide enough for them.
const WING: u16 = 19;
const CHIP_PEGS: [u8; 3] = [1, 4, 2];

pub struct BlackjackTable<'a>(pub &'a View, pub &'a DrawState<'a>);

/// The dealer's cards and the first hand side by side, for where there is little height.
pub struct Glimpse<'a>(pub &'a View, pub &'a DrawState<'a>);

impl Widget for BlackjackTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(view, state) = self;
        let theme = state.theme;
        let shown = reveal::at(view, state);
        let count = view.hands().len() as u16;
        let captions = 1 + u16::from(count > 1);
        let tallest = CardSize::largest(|size| 2 * size.height + captions < area.height).height;
        let [top, bottom] = stack(area, [1 + tallest, (tallest + captions).max(count)], 2);
        let [title, mut dealer] = split_top(top, 1);

        // Until the hand is seen to end, the chips must not give its result away.
        let chips = if state.is_settled() {
            view.chips()
        } else {
            reveal::chips_in_play(view)
        };
        let purse = Line::from_iter([
            Span::styled("  Chips ", theme.dim),
            Span::styled(chips.to_string(), theme.accent),
        ]);
        let total = dealer_total(&shown.dealer, theme);
        let is_crowded = 2 * purse.width() + total.width() + 2 > title.width.into();
        purse.render(title, buf);
        if is_crowded {
            total.right_aligned()
        } else {
            total.centered()
        }
        .render(inset(title, 1, 0), buf);
        if area.width >= 7 * WING / 2 {
            let wing = Constraint::Length(WING);
            let wings = Layout::horizontal([wing, Constraint::Fill(1), wing]);
            let [stacks, middle, shoe] = dealer.layout(&wings);
            dealer = middle;
            let share_of_start = chips as f64 / view.starting_chips() as f64;
            let stacks = part(stacks, 2, 0, WING, tallest.min(7) - 1);
            render_chips(share_of_start, stacks, buf, theme);
            Line::from(Span::styled("Shoe   ", theme.dim))
                .right_aligned()
                .render(title, buf);
            let size = CardSize::largest(|size| size.height <= tallest.min(7));
            let place = part(shoe, WING - size.width - 5, 0, size.width + 4, size.height);
            Fan::new(&[Face::Down; 3], size, 2, theme).render(place, buf);
        }
        let faces = with_places(&shown.dealer);
        Fan::fitted(&faces, dealer, theme).render(dealer, buf);
        if shown.dealer.len() > 1 && !shown.dealer.contains(&Face::Down) {
            render_large_total(&faces, dealer, buf, theme);
        }
        Hands {
            view,
            shown: &shown.hands,
            state,
        }
        .render(bottom, buf);
        if reveal::is_cheering(view, state) {
            render_cheer(top, buf, state);
        }
    }
}

impl Widget for Glimpse<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(view, state) = self;
        let theme = state.theme;
        let shown = reveal::at(view, state);
        let own = shown.hands.first().map_or(&[][..], Vec::as_slice);
        let total = dealer_total(&shown.dealer, theme);
        let sides = [
            (with_places(own), label("You", theme.dim)),
            (with_places(&shown.dealer), total),
        ];
        let halves: [Rect; 2] =
            area.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(1));
        let most = sides[0].0.len().max(sides[1].0.len());
        let size = CardSize::largest(|size| {
            size.height < area.height && size.fanned_width(most) <= halves[1].width
        });
        for ((faces, caption), half) in sides.into_iter().zip(halves) {
            let [cards, under] = split_bottom(centered(half, half.width, size.height + 1), 1);
            Fan::new(&faces, size, size.width, theme).render(cards, buf);
            caption.centered().render(under, buf);
        }
    }
}

/// Three stacks, which are half full with the chips that the game began with.
fn render_chips(share_of_start: f64, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let stacks = CHIP_PEGS.len() as u16;
    let room = f64::from(stacks * area.height);
    for chip in 0..(share_of_start / 2.0 * room).ceil().min(room) as u16 {
        let stack = chip % stacks;
        let ink = Style::new().fg(theme.peg(CHIP_PEGS[usize::from(stack)]));
        let place = part(area, 5 * stack, area.height - 1 - chip / stacks, 4, 1);
        Span::styled("▅▅▅▅", ink).render(place, buf);
    }
}

fn dealer_total(faces: &[Face], theme: &Theme) -> Line<'static> {
    let lone_card = match faces {
        [face] | [face, Face::Down] => Some(face),
        _ => None,
    };
    let total = match (lone_card, total_of(faces)) {
        (_, None) => String::new(),
        (Some(Face::Up(card) | Face::Turning(card, _)), _) => format!(" shows {}", card.rank()),
        (_, Some(total)) if total.points() > 21 => format!(" {total}, bust"),
        (_, Some(total)) if total.points() == 21 && faces.len() == 2 => " blackjack".into(),
        (_, Some(total)) => format!(" {total}"),
    };
    Line::from_iter([
        Span::styled("Dealer", theme.dim),
        Span::styled(total, theme.strong),
    ])
}

fn render_cheer(area: Rect, buf: &mut Buffer, state: &DrawState) {
    let theme = state.theme;
    let word = Pixels::text("BLACKJACK!").lowered();
    let inside = Panel::new("", theme.strong, theme).open_for_word(&word, area, buf);
    if word.fits(inside) && !theme.ascii {
        let drift = (state.progress * 24.0) as u16;
        word.painted(|_, x| Some(theme.peg(1 + ((x / 4 + drift) % 5) as u8)))
            .render(inside, buf);
    } else {
        label("BLACKJACK!", theme.accent).render(centered(inside, inside.width, 1), buf);
    }
}
