//! The screen of Old Maid.

use std::time::Duration;

use parlor_rules::old_maid::{Holding, Pick, View};
use ratatui::prelude::*;

use crate::catalog::Seen;
use crate::catalog::old_maid::{YOU, name, tell};
use crate::keys::Key;
use crate::text::{counted, joined};
use crate::tui::input::{Clickable, Input, Target, wrapped};
use crate::tui::screen::{DrawState, FixedKeys, GameScreen, Mode, Reply, SidePanel};
use crate::tui::widgets::cards::{self, CardSize, Face, Fan, PlayingCard};
use crate::tui::widgets::layout::{centered, inset, part, row, split_bottom, stack};
use crate::tui::widgets::{KeyHint, Note, Notes, Theme, label};

const SEAT_HEIGHT: u16 = 3;

pub struct Screen {
    view: Seen<View>,
    /// The index of the card under the cursor.
    cursor: usize,
}

impl Screen {
    fn is_choosing(&self, state: &DrawState) -> bool {
        self.view.viewer.is_asked && state.is_settled()
    }

    fn render_seats(&self, area: Rect, buf: &mut Buffer, state: &DrawState) {
        let theme = state.theme;
        let others = &self.view.seats()[1..];
        let (by, from) = self.view.next_draw();
        let active = match self.view.loser() {
            Some(_) => None,
            None if self.is_choosing(state) => Some(from),
            None if state.is_settled() => Some(by),
            None => self.view.draws().last().map(|draw| draw.by),
        };
        let columns = Layout::horizontal(others.iter().map(|_| Constraint::Fill(1))).split(area);
        for (index, (seat, &column)) in others.iter().zip(columns.iter()).enumerate() {
            // Those at the sides sit lower than the one across the table.
            let is_across = 2 * index + 1 == others.len();
            let lowest = area.height.saturating_sub(SEAT_HEIGHT);
            let down = if is_across { 0 } else { lowest };
            let place = part(column, 0, down, column.width, SEAT_HEIGHT);
            let held = match seat.cards {
                0 => "out".into(),
                cards => cards.to_string(),
            };
            let (pointer, style) = if active == Some(index + 1) {
                ("▸", theme.accent)
            } else {
                ("", theme.strong)
            };
            let name = name(&self.view, index + 1);
            label(format!("{pointer}{name} {held}"), style).render(row(place, 0), buf);
            let is_roomy = 3 * seat.cards + 2 <= place.width.into();
            let back = if is_roomy { "▚▚" } else { "▚" };
            let gap = if is_roomy { " " } else { "" };
            let backs =
                (0..seat.cards).flat_map(|_| [Span::raw(gap), Span::styled(back, theme.card_back)]);
            Line::from_iter(backs.skip(1))
                .centered()
                .render(inset(row(place, 1), 1, 0), buf);
            label(pairs_text(seat, place.width.saturating_sub(3)), theme.dim)
                .render(row(place, 2), buf);
        }
    }

    fn render_choice(
        &self,
        area: Rect,
        buf: &mut Buffer,
        state: &DrawState,
        clickable: &mut Clickable,
    ) {
        let theme = state.theme;
        let source = self.view.source();
        let [fan, words] = split_bottom(area, 1);
        let gaps = source.cards.saturating_sub(1) as u16;
        // The fan parts on both sides of the chosen card, so that all of it shows.
        let partings = gaps.min(2);
        let width =
            |size: CardSize, step: u16| (1 + partings) * size.width + (gaps - partings) * step;
        let size =
            CardSize::largest(|size| size.height < fan.height && width(size, 2) <= fan.width);
        let step = (1..=size.width * 2 / 3)
            .rfind(|&step| width(size, step) <= fan.width)
            .unwrap_or(1);
        let at_an_end = partings == 2 && (self.cursor == 0 || self.cursor == usize::from(gaps));
        let whole = width(size, step) - if at_an_end { size.width - step } else { 0 };
        let fan = centered(fan, whole, size.height + 1);
        let mut x = 0;
        for index in 0..source.cards {
            let is_chosen = index == self.cursor;
            let card = part(fan, x, u16::from(!is_chosen), size.width, size.height);
            PlayingCard(Face::Down, theme).render(card, buf);
            clickable.add(card, Target::Card(index));
            if is_chosen {
                label("▲", theme.accent).render(part(fan, x, size.height, size.width, 1), buf);
            }
            let parts_here = is_chosen || index + 1 == self.cursor;
            x += if parts_here { size.width } else { step };
        }
        let verb = if state.is_live() { "Draw" } else { "You drew" };
        let ask = format!(
            "{verb} card {} of {} from {}.",
            self.cursor + 1,
            source.cards,
            name(&self.view, self.view.next_draw().1)
        );
        label(ask, theme.strong).render(words, buf);
    }

    /// What the last draw brought: a pair going down, a card changing hands, or in the end the odd queen.
    fn render_news(&self, area: Rect, buf: &mut Buffer, state: &DrawState) {
        let theme = state.theme;
        let turning = |card| Face::Turning(card, state.step(0, 3));
        let end = self.view.loser().filter(|_| state.is_settled());
        let (faces, words) = match (end, self.view.draws().last()) {
            (Some((_, queen)), _) => (vec![Face::Up(queen)], "The Old Maid".into()),
            (None, Some(draw)) => {
                let faces = match draw.pair {
                    Some([held, drawn]) => vec![Face::Up(held), turning(drawn)],
                    None => vec![draw.card.map_or(Face::Down, turning)],
                };
                (faces, tell(&self.view, draw))
            }
            (None, None) => (Vec::new(), String::new()),
        };
        let note = Note::new(cards::with_symbols(&words, theme), theme.strong);
        let words = Notes::centered(&[note], area.width);
        let [picture, caption] = split_bottom(area, words.height());
        Fan::fitted(&faces, picture, theme).render(picture, buf);
        words.render(caption, buf);
    }

    fn render_hand(&self, area: Rect, buf: &mut Buffer, theme: &Theme) {
        let [held, caption] = split_bottom(area, 1);
        let faces: Vec<Face> = self.view.hand().iter().copied().map(Face::Up).collect();
        if !held.is_empty() {
            Fan::fitted(&faces, held, theme).render(held, buf);
        }
        let standing = if faces.is_empty() {
            "You are out"
        } else {
            "Your hand"
        };
        let pairs = pairs_text(&self.view.seats()[YOU], caption.width.saturating_sub(14));
        label(format!("{standing} · {pairs}"), theme.dim).render(caption, buf);
    }
}

/// The ranks that a player has laid down, or only their number where that is all that fits.
fn pairs_text(seat: &Holding, width: u16) -> String {
    let ranks = seat.pairs.iter().map(|[card, _]| card.rank());
    let listed = format!("pairs {}", joined(ranks, " "));
    if seat.pairs.is_empty() || listed.len() > width.into() {
        counted(seat.pairs.len(), "pair")
    } else {
        listed
    }
}

impl GameScreen for Screen {
    type View = View;

    fn new(view: Seen<View>) -> Self {
        Self { view, cursor: 0 }
    }

    fn input(&mut self, input: Input) -> Reply {
        let count = self.view.source().cards;
        match input {
            Input::Key(Key::Enter | Key::Char(' ')) => return Reply::play(Pick(self.cursor + 1)),
            Input::Click(Target::Card(index)) => return Reply::play(Pick(index + 1)),
            _ => match input.digit().map(usize::from) {
                Some(position) if (1..=count).contains(&position) => self.cursor = position - 1,
                // The rules word the reason.
                Some(position) => return Reply::play(Pick(position)),
                None => self.cursor = wrapped(self.cursor, input.across().unwrap_or(0), count),
            },
        }
        Reply::Stay
    }

    fn suggest(&mut self, chosen: &str) {
        self.cursor = chosen
            .parse()
            .map_or(0, |Pick(position)| position.saturating_sub(1));
    }

    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        state: &DrawState,
        clickable: &mut Clickable,
    ) -> Rect {
        let area = inset(area, 1, 0);
        let is_over = self.view.loser().is_some() && state.is_settled();
        if state.mode == Mode::Picture {
            let area = centered(area, area.width, 14);
            if is_over {
                self.render_news(area, buf, state)
            } else {
                self.render_hand(area, buf, state.theme)
            }
            return Rect::ZERO;
        }
        let seats_height = SEAT_HEIGHT + u16::from(area.height >= 32) * 2;
        let tallest = |rows: u16| {
            CardSize::largest(|size| seats_height + rows * size.height + 3 <= area.height).height
        };
        // In the end the only card left is the one in the middle, and it may have all the room.
        let heights = if is_over {
            [seats_height, tallest(1) + 1, 1]
        } else {
            [seats_height, tallest(2) + 2, tallest(2) + 1]
        };
        let [seats, middle, own] = stack(area, heights, 1);
        self.render_seats(seats, buf, state);
        if self.is_choosing(state) {
            self.render_choice(middle, buf, state, clickable);
        } else {
            self.render_news(middle, buf, state);
        }
        self.render_hand(own, buf, state.theme);
        split_bottom(middle, 1)[1]
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![KeyHint::keys("←→", "pick"), KeyHint::enter("draw")]
    }

    fn fixed_keys(&self) -> FixedKeys {
        &[("←→ 1-9", "Pick a card"), ("Enter Space", "Draw it")]
    }

    fn status(&self, state: &DrawState) -> String {
        let is_yours = self.is_choosing(state);
        if is_yours { "your turn" } else { "" }.into()
    }

    fn animation(&self) -> Duration {
        let last = self.view.draws().last();
        let paired = last.is_some_and(|draw| draw.pair.is_some());
        Duration::from_millis(if paired { 600 } else { 400 })
    }

    fn side_panel(&self, log: &[String], theme: &Theme) -> Option<SidePanel> {
        Some(SidePanel::log("Draws", log, theme, 46))
    }
}
