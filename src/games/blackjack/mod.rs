//! The screen of Blackjack.

mod felt;
mod hands;
mod reveal;

use std::time::Duration;

use parlor_rules::blackjack::{Action as Move, Blackjack, Phase, SMALLEST_BET, View};

use super::{Aside, GameScreen, Reply, Stage, Table};
use crate::input::{Action, Dial, Input, Key, wrapped};
use crate::text::amount;
use crate::widgets::cards::{self, Size};
use crate::widgets::{Area, Canvas, Hint, Theme};

const PLAYS: [(Move, Action); 6] = [
    (Move::Hit, Action::new("hit", 'h', "Take a card")),
    (Move::Stand, Action::new("stand", 's', "Take no more")),
    (Move::Double, Action::new("double", 'd', "Double the bet for one card")),
    (Move::Split, Action::new("split", 'p', "Split a pair")),
    (Move::Insure, Action::new("insure", 'i', "Take insurance")),
    (Move::Decline, Action::new("decline", 'x', "Turn insurance down")),
];
const MOST_TYPED: u32 = 9_999_999;

pub struct BlackjackTable {
    view: View,
    bet: Dial,
    /// The index of the choice under the cursor.
    cursor: usize,
}

impl BlackjackTable {
    /// The legal choices, each with the action that makes it.
    fn choices(&self) -> Vec<(Move, Action)> {
        let legal = self.view.choices();
        PLAYS.into_iter().filter(|(play, _)| legal.contains(play)).collect()
    }

    fn set_bet(&mut self, bet: u32) {
        self.bet =
            Dial::new((bet / SMALLEST_BET * SMALLEST_BET).min(self.view.largest_bet()).max(SMALLEST_BET));
    }

    fn edit_bet(&mut self, input: Input) {
        match input.across().or(input.down().map(|step| -5 * step)) {
            Some(tens) => self.set_bet(self.bet.number.saturating_add_signed(tens * SMALLEST_BET as i32)),
            None => drop(self.bet.types(input, MOST_TYPED)),
        }
    }

    fn gain(&self) -> i64 {
        self.view.chips() as i64 - self.view.starting_chips() as i64
    }
}

impl GameScreen for BlackjackTable {
    type Game = Blackjack;

    const BLURB: &str = "Get closer to 21 than the dealer, and leave the table with more chips.";
    const RULES: &str = include_str!("../../../assets/rules/blackjack.txt");
    const KEYS: &[(&str, &str)] =
        &[("←→ 0-9", "Set the bet, or pick a choice"), ("Enter", "Deal, or make the choice")];
    const NOTATION: &str =
        "Type bet 10, hit, stand, double, split, insure or decline, or h, s, d, p, i or x.";
    const SOLVE_EXAMPLES: &[&str] = &["solve blackjack --dealer 10 10 6"];
    const QUESTIONS: &[&str] = &["hands"];
    const ACTIONS: &[Action] = &[PLAYS[0].1, PLAYS[1].1, PLAYS[2].1, PLAYS[3].1, PLAYS[4].1, PLAYS[5].1];

    fn new(view: View) -> Self {
        // A hurried Enter should not buy insurance.
        let cursor = view.choices().iter().position(|&choice| choice == Move::Decline).unwrap_or(0);
        let mut table = Self { bet: Dial::new(view.bet()), cursor, view };
        table.set_bet(table.bet.number);
        table
    }

    fn preview(canvas: &mut Canvas, area: Area) {
        let size = Size::largest(|size| 7 * size.width / 2 + 2 <= area.width && size.height <= area.height);
        let pairs = area.centered(7 * size.width / 2 + 4, area.height);
        for (index, names) in ["AS JH", "9D ?"].into_iter().enumerate() {
            cards::hand(
                canvas,
                pairs.column(index, 2).centered(size.width * 5 / 3, area.height),
                size,
                &cards::faces(names),
            );
        }
    }
}

impl Table for BlackjackTable {
    fn input(&mut self, input: Input) -> Reply {
        let choices = self.choices();
        match input {
            Input::Action(action) if let Some((play, _)) = PLAYS.iter().find(|pair| pair.1 == action) => {
                return Reply::play(play);
            }
            Input::Key(Key::Enter) => {
                return Reply::play(
                    choices.get(self.cursor).map_or(Move::Bet(self.bet.number), |pair| pair.0),
                );
            }
            _ if self.view.phase() == Phase::Betting => self.edit_bet(input),
            _ => self.cursor = wrapped(self.cursor, input.across().unwrap_or(0), choices.len()),
        }
        Reply::Stay
    }

    fn refused(&mut self) {
        self.bet = Dial::new(self.bet.number);
    }

    fn suggest(&mut self, chosen: &str) {
        match chosen.parse() {
            Ok(Move::Bet(bet)) => self.set_bet(bet),
            chosen => self.cursor = self.choices().iter().position(|pair| Ok(pair.0) == chosen).unwrap_or(0),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, stage: Stage) -> i32 {
        felt::draw(self, canvas, area, stage)
    }

    fn hints(&self) -> Vec<Hint> {
        if self.view.phase() == Phase::Betting {
            return vec![Hint::keys("←→", "bet"), Hint::enter("deal")];
        }
        self.choices().into_iter().map(|(play, action)| Hint::action(action, play.to_string())).collect()
    }

    fn status(&self, _stage: Stage) -> String {
        let in_play = self.view.phase() != Phase::Betting || self.view.hands().is_empty();
        format!("hand {} of {}", self.view.played() + usize::from(in_play), self.view.limit())
    }

    fn animation(&self) -> Duration {
        reveal::duration(&self.view)
    }

    fn aside(&self, log: &[String], theme: &Theme) -> Option<Aside> {
        Some(Aside::log("Table talk", log, theme, 76))
    }

    fn ending(&self) -> String {
        let change = match self.gain() {
            0 => "as you began".into(),
            gain @ 1.. => format!("up {gain}"),
            loss => format!("down {}", -loss),
        };
        format!("You leave with {} chips, {change}.", self.view.chips())
    }

    fn summary(&self) -> Vec<String> {
        vec![format!("{:+} chips in {}.", self.gain(), amount(self.view.played(), "hand", "hands"))]
    }
}
