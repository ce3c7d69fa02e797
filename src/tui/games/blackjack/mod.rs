//! The screen of Blackjack.

mod chart;
mod hands;
mod reveal;
mod table;

use std::time::Duration;

pub use chart::ChartScreen;
use parlor_rules::blackjack::{Action as Move, Phase, SMALLEST_BET, View};
use ratatui::prelude::*;

use crate::catalog::Seen;
use crate::catalog::blackjack::{CHART, DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER};
use crate::keys::{Action, Help, Key};
use crate::tui::input::{Clickable, Dial, Input, PICK_FIRST};
use crate::tui::screen::{DrawState, FixedKeys, GameScreen, Mode, Reply, SidePanel};
use crate::tui::widgets::layout::{row, split_bottom};
use crate::tui::widgets::{Buttons, KeyHint, Theme, label};

const PLAYS: [(Move, Action); 7] = [
    (Move::Hit, HIT),
    (Move::Stand, STAND),
    (Move::Double, DOUBLE),
    (Move::Split, SPLIT),
    (Move::Surrender, SURRENDER),
    (Move::Insure, INSURE),
    (Move::Decline, DECLINE),
];
const MOST_TYPED: u32 = 9_999_999;

pub struct Screen {
    view: Seen<View>,
    bet: Dial,
    /// The index of the choice under the cursor. There is none at first: any would be a move for a
    /// stray Enter, and the right one would be a hint.
    cursor: Option<usize>,
}

impl Screen {
    /// The legal choices, each with the action that makes it.
    fn choices(&self) -> Vec<(Move, Action)> {
        let legal = self.view.choices();
        PLAYS
            .into_iter()
            .filter(|(play, _)| legal.contains(play))
            .collect()
    }

    fn point_at(&mut self, wanted: Move) {
        self.cursor = self.choices().iter().position(|&(play, _)| play == wanted);
    }

    fn chosen(&self) -> Option<(Move, Action)> {
        self.choices().get(self.cursor?).copied()
    }

    fn set_bet(&mut self, bet: u32) {
        let in_tens = bet / SMALLEST_BET * SMALLEST_BET;
        self.bet = Dial::new(in_tens.min(self.view.largest_bet()).max(SMALLEST_BET));
    }

    fn edit_bet(&mut self, input: Input) {
        match input.across().or(input.down().map(|step| -5 * step)) {
            Some(tens) => {
                let change = tens * SMALLEST_BET as i32;
                self.set_bet(self.bet.number.saturating_add_signed(change));
            }
            None => drop(self.bet.types(input, MOST_TYPED)),
        }
    }

    fn news(&self) -> String {
        match (self.view.phase(), self.view.insurance()) {
            (Phase::Insurance, _) => format!("Insurance costs {}.", self.view.bet() / 2),
            (_, Some(winnings)) => format!("Insurance {winnings:+}"),
            _ if self.view.just_shuffled() => "The shoe was shuffled.".into(),
            _ => String::new(),
        }
    }

    fn buttons<'a>(&self, state: &DrawState<'a>) -> Buttons<'a> {
        let button = |(play, action): (Move, Action)| (play.to_string(), action.into());
        let (buttons, chosen) = match self.chosen() {
            // A move that is only shown must not look like a choice.
            Some(shown) if !state.is_live() => (vec![button(shown)], None),
            _ if self.view.phase() == Phase::Betting => {
                let verb = if state.is_live() { "Deal for" } else { "Bet" };
                let buttons = vec![
                    ("-".into(), Key::Left.into()),
                    (format!("{verb} {}", self.bet.number), Input::ENTER),
                    ("+".into(), Key::Right.into()),
                ];
                (buttons, Some(1))
            }
            _ => (
                self.choices().into_iter().map(button).collect(),
                self.cursor,
            ),
        };
        Buttons {
            buttons,
            chosen,
            theme: state.theme,
        }
    }
}

impl GameScreen for Screen {
    type View = View;

    fn new(view: Seen<View>) -> Self {
        let mut screen = Self {
            bet: Dial::new(view.bet()),
            cursor: None,
            view,
        };
        screen.set_bet(screen.bet.number);
        screen
    }

    fn input(&mut self, input: Input) -> Reply {
        let is_betting = self.view.phase() == Phase::Betting;
        match input {
            Input::Action(action)
                if let Some((play, _)) = PLAYS.iter().find(|pair| pair.1 == action) =>
            {
                return Reply::play(play);
            }
            Input::Action(CHART) => {
                let chart = ChartScreen::new(self.view.rules(), self.view.chart_cell());
                return Reply::Open(Help::Chart, Box::new(chart));
            }
            Input::ENTER if is_betting => return Reply::play(Move::Bet(self.bet.number)),
            Input::ENTER => {
                return match self.chosen() {
                    Some((play, _)) => Reply::play(play),
                    None => Reply::Refuse(PICK_FIRST.into()),
                };
            }
            _ if is_betting => self.edit_bet(input),
            Input::Key(Key::Down) => return Reply::OfferHelp,
            _ => self.cursor = input.picks(self.cursor, self.choices().len()),
        }
        Reply::Stay
    }

    fn refused(&mut self) {
        self.bet = Dial::new(self.bet.number);
    }

    fn suggest(&mut self, chosen: &str) {
        match chosen.parse() {
            Ok(Move::Bet(bet)) => self.set_bet(bet),
            Ok(play) => self.point_at(play),
            Err(_) => {}
        }
    }

    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        state: &DrawState,
        clickable: &mut Clickable,
    ) -> Rect {
        if state.mode == Mode::Picture {
            table::Glimpse(&self.view, state).render(area, buf);
            return Rect::ZERO;
        }
        let [cards, controls] = split_bottom(area, if area.height >= 30 { 3 } else { 2 });
        table::BlackjackTable(&self.view, state).render(cards, buf);
        if state.is_settled() {
            label(self.news(), state.theme.info).render(row(controls, 0), buf);
            if self.view.viewer.is_asked {
                let buttons = self.buttons(state);
                // Five choices beside the coach can need the row of the news too.
                let rows = if buttons.least_width() > controls.width {
                    controls
                } else {
                    row(controls, 1)
                };
                buttons.render(rows, buf, clickable);
            }
        }
        row(controls, 0)
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        if self.view.phase() == Phase::Betting {
            return vec![KeyHint::keys("←→", "bet"), KeyHint::enter("deal")];
        }
        let hint = |(play, action): (Move, Action)| KeyHint::action(action, play.to_string());
        self.choices().into_iter().map(hint).collect()
    }

    fn further_key_hints(&self) -> Vec<KeyHint> {
        vec![KeyHint::action(CHART, "chart")]
    }

    fn fixed_keys(&self) -> FixedKeys {
        &[
            ("←→ 0-9", "Set the bet, or pick a choice"),
            ("Enter", "Deal, or make the choice"),
            ("↓", "During a hand, list the help"),
        ]
    }

    fn status(&self, _state: &DrawState) -> String {
        let in_play = self.view.phase() != Phase::Betting || self.view.hands().is_empty();
        let hand = self.view.played() + usize::from(in_play);
        format!("hand {hand} of {}", self.view.limit())
    }

    fn animation(&self) -> Duration {
        reveal::duration(&self.view)
    }

    fn side_panel(&self, log: &[String], theme: &Theme) -> Option<SidePanel> {
        Some(SidePanel::log("Table talk", log, theme, 80))
    }
}
