//! The screen of High/Low.

use std::time::Duration;

use parlor_rules::high_low::{Call, View};
use ratatui::prelude::*;
use ratatui::widgets::LineGauge;

use crate::catalog::Seen;
use crate::catalog::high_low::{HIGHER, LOWER, is_lost};
use crate::keys::{Action, Key};
use crate::tui::input::{Clickable, Input};
use crate::tui::screen::{DrawState, FixedKeys, GameScreen, Mode, Reply};
use crate::tui::widgets::cards::{CardSize, Face, PlayingCard};
use crate::tui::widgets::layout::{centered, part, row, split_top, stack};
use crate::tui::widgets::{Buttons, KeyHint, Theme, label};

const CALLS: [(Call, &str, Action); 2] = [(Call::Higher, "↑", HIGHER), (Call::Lower, "↓", LOWER)];
const TURN_TIME: Duration = Duration::from_millis(220);

pub struct Screen {
    view: Seen<View>,
    suggested: Option<Call>,
}

impl Screen {
    /// The cards that the last call turned: the next one and, if it was wrong, the rest.
    fn turning(&self) -> usize {
        if self.view.calls().is_empty() {
            0
        } else {
            self.view.shown().len() - self.view.calls().len()
        }
    }

    fn face(&self, index: usize, state: &DrawState) -> Face {
        let settled = self.view.shown().len() - self.turning();
        match self.view.shown().get(index) {
            Some(&card) if index < settled => Face::Up(card),
            Some(&card) => Face::Turning(card, state.step(index - settled, self.turning())),
            None => Face::Down,
        }
    }

    /// What stands under a card: how its call went, or a pointer if it is next.
    fn caption(&self, index: usize, size: CardSize, state: &DrawState) -> Line<'static> {
        let theme = state.theme;
        let calls = self.view.calls();
        let Some(&call) = index.checked_sub(1).and_then(|call| calls.get(call)) else {
            let is_next = index == self.view.shown().len() && state.is_settled();
            return label(if is_next { "▲" } else { "" }, theme.accent);
        };
        let is_last = index == calls.len();
        if is_last && state.step(0, self.turning()) < 1.0 {
            return Line::default();
        }
        let (mark, style) = if is_last && is_lost(&self.view) {
            ("✗", theme.bad)
        } else {
            ("✓", theme.good)
        };
        let arrow = CALLS[usize::from(call == Call::Lower)].1;
        match size.width {
            9.. => label(format!("{mark} {call}"), style),
            _ => label(format!("{mark}{arrow}"), style),
        }
    }

    fn render_odds(&self, area: Rect, buf: &mut Buffer, theme: &Theme, clickable: &mut Clickable) {
        let area = centered(area, area.width.saturating_sub(2).min(56), 2);
        for ((call, arrow, action), line) in CALLS.into_iter().zip(area.rows()) {
            let (right, unseen) = self.view.odds(call);
            let words = format!("{arrow} {:<6} {right:>2} of {unseen}", call.to_string());
            let gauge = LineGauge::default()
                .label(Span::styled(words, theme.strong))
                .ratio(right as f64 / unseen as f64);
            gauge
                .filled_symbol("━")
                .filled_style(theme.accent)
                .unfilled_style(theme.line)
                .render(line, buf);
            clickable.add(line, action);
        }
    }
}

/// The next card's top half can be clicked for higher, and its bottom half for lower.
fn render_halves(card: Rect, buf: &mut Buffer, theme: &Theme, clickable: &mut Clickable) {
    let halves = split_top(card, card.height.div_ceil(2));
    let arrow_rows = [1, card.height.saturating_sub(2)];
    for ((half, down), (_, arrow, action)) in halves.into_iter().zip(arrow_rows).zip(CALLS) {
        if card.height >= 7 {
            label(format!(" {arrow} "), theme.black_suit).render(row(card, down), buf);
        }
        clickable.add(half, action);
    }
}

impl GameScreen for Screen {
    type View = View;

    fn new(view: Seen<View>) -> Self {
        Self {
            view,
            suggested: None,
        }
    }

    fn input(&mut self, input: Input) -> Reply {
        match input {
            Input::Key(Key::Up) | Input::Action(HIGHER) => Reply::play(Call::Higher),
            Input::Key(Key::Down) | Input::Action(LOWER) => Reply::play(Call::Lower),
            Input::ENTER => Reply::Refuse("Call it: ↑ for higher, ↓ for lower.".into()),
            Input::Key(Key::Right) => Reply::OfferHelp,
            _ => Reply::Stay,
        }
    }

    fn suggest(&mut self, chosen: &str) {
        self.suggested = chosen.parse().ok();
    }

    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        state: &DrawState,
        clickable: &mut Clickable,
    ) -> Rect {
        let theme = state.theme;
        let count = self.view.size();
        let words = if state.mode == Mode::Picture { 0 } else { 2 };
        let size_in = |rows: usize| {
            let across = count.div_ceil(rows) as u16;
            CardSize::largest(|size| {
                size.width * across <= area.width
                    && rows as u16 * (size.height + 1) + 2 * words <= area.height
            })
        };
        let is_crowded =
            (size_in(1).width + 1) * count as u16 > area.width && size_in(1).height == 1;
        let needs_two = is_crowded || count > 5 && size_in(2).width > size_in(1).width;
        let rows = if needs_two { 2 } else { 1 };
        let size = size_in(rows);
        let across = count.div_ceil(rows);
        let heights = [rows as u16 * (size.height + 1), words, words];
        let [hand, question, calls] = stack(area, heights, 1 + area.height / 30);
        for index in 0..count {
            let down = (index / across) as u16 * (size.height + 1);
            let band = part(hand, 0, down, hand.width, size.height);
            let place = size.places(band, across, size.width + size.width / 5)[index % across];
            PlayingCard(self.face(index, state), theme).render(place, buf);
            let under = Rect {
                y: place.bottom(),
                height: 1,
                ..place
            };
            self.caption(index, size, state)
                .render(under.intersection(hand), buf);
            if index == self.view.shown().len() && state.is_settled() && state.is_live() {
                render_halves(place, buf, theme, clickable);
            }
        }
        if state.is_settled() && self.view.viewer.is_asked {
            let rank = self.view.current().rank().spoken();
            let words = format!("Higher or lower than {rank}?");
            label(words, theme.strong).render(row(question, 0), buf);
            label(self.view.rules_in_words(), theme.dim).render(row(question, 1), buf);
            if state.coached {
                self.render_odds(calls, buf, theme, clickable);
            } else {
                let buttons = CALLS
                    .map(|(call, arrow, action)| (format!("{arrow} {call}"), action.into()))
                    .into();
                let chosen = CALLS
                    .iter()
                    .position(|(call, ..)| Some(*call) == self.suggested);
                Buttons {
                    buttons,
                    chosen,
                    theme,
                }
                .render(calls, buf, clickable);
            }
        }
        row(question, 1)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::action(HIGHER, "higher").or('↑').essential(),
            KeyHint::action(LOWER, "lower").or('↓').essential(),
        ]
    }

    fn fixed_keys(&self) -> FixedKeys {
        &[("↑ ↓", "Call higher, or lower"), ("→", "List the help")]
    }

    fn status(&self, state: &DrawState) -> String {
        let is_asking = self.view.viewer.is_asked && state.is_settled();
        let call = self.view.calls().len() + usize::from(is_asking);
        format!("call {call} of {}", self.view.size() - 1)
    }

    fn animation(&self) -> Duration {
        TURN_TIME * self.turning().min(4) as u32
    }
}
