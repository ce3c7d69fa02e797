//! The player's hands: one, several side by side, or a list where even small cards do not fit.

use parlor_rules::blackjack::{Finish, Hand, Phase, View};
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::reveal::{total_of, with_places};
use crate::tui::screen::DrawState;
use crate::tui::widgets::cards::{CardSize, Face, Fan, PlayingCard};
use crate::tui::widgets::layout::{centered, part, row, split_bottom, split_left, split_top};
use crate::tui::widgets::{Pixels, Theme};

/// The least room for a split hand's caption.
const NARROWEST_HAND: u16 = 9;
const GUTTER: u16 = 2;
/// The room for a hand's total and stake in the list.
const LISTED_CAPTION: u16 = 18;

pub struct Hands<'a> {
    pub view: &'a View,
    /// Each hand's cards, as far as they have been dealt.
    pub shown: &'a [Vec<Face>],
    pub state: &'a DrawState<'a>,
}

impl Hands<'_> {
    fn total(&self, index: usize) -> Span<'static> {
        let theme = self.state.theme;
        let total = total_of(&self.shown[index]).map_or(String::new(), |total| total.to_string());
        if self.shown.len() > 1 && self.view.phase() == Phase::Playing(index) {
            Span::styled(format!("▸{total}◂"), theme.selected)
        } else {
            Span::styled(total, theme.strong)
        }
    }

    fn stake(&self, index: usize) -> Span<'static> {
        let theme = self.state.theme;
        let hand = &self.view.hands()[index];
        let change = hand.winnings();
        let style = if change > 0 { theme.good } else { theme.bad };
        match hand.finish().filter(|_| self.state.is_settled()) {
            None => Span::styled(format!("bet {}", hand.stake()), theme.dim),
            Some(Finish::Push) => Span::styled("push", theme.strong),
            Some(Finish::Blackjack) => {
                Span::styled(format!(" ✦ Blackjack! {change:+} ✦ "), theme.selected)
            }
            Some(finish @ (Finish::Win | Finish::Lose)) => {
                Span::styled(format!("{finish} {}", change.abs()), style)
            }
            Some(finish) => Span::styled(format!("{finish} {change:+}"), style),
        }
    }

    fn render_one(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.state.theme;
        let [cards, caption] = split_bottom(area, 1);
        let faces = with_places(self.shown.first().map_or(&[], Vec::as_slice));
        Fan::fitted(&faces, cards, theme).render(cards, buf);
        render_large_total(&faces, cards, buf, theme);
        let pays = self.view.rules().pays();
        let line = match self.shown {
            [] => Line::from(Span::styled(format!("Blackjack pays {pays}"), theme.dim)),
            _ => Line::from_iter([
                Span::styled("You ", theme.dim),
                self.total(0),
                Span::raw("   "),
                self.stake(0),
            ]),
        };
        line.centered().render(caption, buf);
    }

    /// A row for each hand. One that is too long even for that shows its latest cards.
    fn render_list(&self, area: Rect, buf: &mut Buffer, size: CardSize) {
        let theme = self.state.theme;
        let step = size.width + 1;
        let count = self.shown.len() as u16;
        let longest = self.shown.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let pitch = if area.height >= 2 * count - 1 { 2 } else { 1 };
        let height = pitch * (count - 1) + 1;
        let list = centered(area, LISTED_CAPTION + step * longest, height);
        for (index, faces) in self.shown.iter().enumerate() {
            let [caption, cards] = split_left(row(list, pitch * index as u16), LISTED_CAPTION);
            let room = (cards.width + 1) / step;
            let hidden = faces.len().saturating_sub(room.into());
            let more = Span::styled(if hidden > 0 { "◂" } else { " " }, theme.dim);
            self.stake(index).render(caption, buf);
            Line::from_iter([self.total(index), more])
                .right_aligned()
                .render(caption, buf);
            for (&face, place) in faces[hidden..].iter().zip(0..) {
                PlayingCard(face, theme).render(part(cards, step * place, 0, size.width, 1), buf);
            }
        }
    }
}

impl Widget for Hands<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let hands = self.view.hands();
        if hands.len() <= 1 {
            return self.render_one(area, buf);
        }
        // One size serves them all, and goes by the cards dealt so that it holds still while they turn.
        let width = |size: CardSize, hand: &Hand| {
            size.fanned_width(hand.cards().len())
                .max(NARROWEST_HAND - GUTTER)
        };
        let total = |size| -> u16 { hands.iter().map(|hand| width(size, hand) + GUTTER).sum() };
        let size =
            CardSize::largest(|size| size.height + 2 <= area.height && total(size) <= area.width);
        if size.height == 1 {
            return self.render_list(area, buf, size);
        }
        let spare = ((area.width - total(size)) / hands.len() as u16).min(size.width);
        let columns =
            Layout::horizontal(hands.iter().map(|hand| width(size, hand) + GUTTER + spare))
                .flex(Flex::Center);
        let places = columns.split(centered(area, area.width, size.height + 2));
        for (index, (&place, faces)) in places.iter().zip(self.shown).enumerate() {
            let [cards, caption] = split_top(place, size.height);
            Fan::new(faces, size, size.index_width(), self.state.theme).render(cards, buf);
            for (words, line) in [self.total(index), self.stake(index)].into_iter().zip(0..) {
                Line::from(words).centered().render(row(caption, line), buf);
            }
        }
    }
}

/// A hand's points in large digits beside its cards, if they leave room.
pub fn render_large_total(faces: &[Face], area: Rect, buf: &mut Buffer, theme: &Theme) {
    let Some(total) = total_of(faces).filter(|_| !theme.ascii) else {
        return;
    };
    let size = Fan::fitted(faces, area, theme).size;
    let beside = area.width.saturating_sub(size.width * faces.len() as u16) / 2;
    let digits = Pixels::text(&total.points().to_string());
    let x = area.width - beside + 1;
    let room = part(area, x, 0, digits.width() + 2, area.height);
    if size.height >= 7 && digits.fits(room) {
        let is_bust = total.points() > 21;
        let style = if is_bust { theme.bad } else { theme.strong };
        digits.inked(style).render(room, buf);
    }
}
