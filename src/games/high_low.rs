//! The screen of High/Low.

use std::time::Duration;

use parlor_rules::high_low::{Call, HighLow, View};
use parlor_rules::{Game, Outcome, Turn};

use super::{GameScreen, Reply, Stage, Table};
use crate::input::{Action, Input, Key};
use crate::text::amount;
use crate::widgets::cards::{self, Face, Size};
use crate::widgets::{Area, Canvas, Hint, Note, chart};

const HIGHER: Action = Action::new("higher", 'h', "Call higher");
const LOWER: Action = Action::new("lower", 'l', "Call lower");
const CALLS: [(Call, &str, Action); 2] = [(Call::Higher, "↑", HIGHER), (Call::Lower, "↓", LOWER)];
const TURN_TIME: Duration = Duration::from_millis(220);

pub struct HighLowTable {
    view: View,
    suggested: Option<Call>,
}

impl HighLowTable {
    fn is_lost(&self) -> bool {
        self.view.turn() == Turn::Over(Outcome::Lost)
    }

    /// The cards that the last call turned: the next one and, if it was wrong, the rest.
    fn turning(&self) -> usize {
        if self.view.calls().is_empty() { 0 } else { self.view.shown().len() - self.view.calls().len() }
    }

    fn face(&self, index: usize, stage: Stage) -> Face {
        let settled = self.view.shown().len() - self.turning();
        match self.view.shown().get(index) {
            Some(&card) if index < settled => Face::Up(card),
            Some(&card) => Face::Turning(card, stage.step(index - settled, self.turning())),
            None => Face::Down,
        }
    }

    fn draw_cards(&self, canvas: &mut Canvas, area: Area, size: Size, across: usize, stage: Stage) {
        let (theme, calls) = (canvas.theme, self.view.calls());
        for index in 0..self.view.size() {
            let band = area.rows((index / across) as i32 * (size.height + 1), size.height);
            let place = cards::spread(band, size, across, size.width + size.width / 5)[index % across];
            cards::draw(canvas, place, self.face(index, stage));
            let under = Area { y: place.bottom(), height: 1, ..place };
            match index.checked_sub(1).and_then(|call| calls.get(call)) {
                Some(_) if index == calls.len() && stage.step(0, self.turning()) < 1.0 => {}
                Some(call) => {
                    let (mark, style) = if self.is_lost() && index == calls.len() {
                        ("✗", theme.bad)
                    } else {
                        ("✓", theme.good)
                    };
                    let short = CALLS[usize::from(*call == Call::Lower)].1;
                    canvas.label(
                        under,
                        &if size.width >= 9 { format!("{mark} {call}") } else { format!("{mark}{short}") },
                        style,
                    );
                }
                None if index == self.view.shown().len() && stage.is_settled() => {
                    canvas.label(under, "▲", theme.accent);
                    draw_halves(canvas, place, stage.live && size.height >= 7);
                }
                None => {}
            }
        }
    }

    fn draw_odds(&self, canvas: &mut Canvas, area: Area) {
        let (theme, area) = (canvas.theme, area.inset(1, 0).centered(56, 2));
        for ((call, arrow, action), index) in CALLS.into_iter().zip(0..) {
            let (row, (right, unseen)) = (area.row(index), self.view.odds(call));
            canvas.put(row.x, row.y, &format!("{arrow} {call}"), theme.strong);
            chart::bar(canvas, row.inset(9, 0), right as f64 / unseen as f64, theme.accent);
            canvas.put_right(row.right(), row.y, &format!("{right} of {unseen}"), theme.text);
            canvas.spot(row, Input::Action(action));
        }
    }
}

/// The next card's top half can be clicked for higher, and its bottom half for lower.
fn draw_halves(canvas: &mut Canvas, card: Area, labelled: bool) {
    let (top, bottom) = card.split_top((card.height + 1) / 2);
    let halves = [(top, top.y + 1), (bottom, bottom.bottom() - 2)];
    for ((half, y), (_, arrow, action)) in halves.into_iter().zip(CALLS) {
        if labelled {
            canvas.label(Area { y, ..half }, &format!(" {arrow} "), canvas.theme.black_suit);
        }
        canvas.spot(half, Input::Action(action));
    }
}

impl GameScreen for HighLowTable {
    type Game = HighLow;

    const BLURB: &str = "Is the next card higher or lower? Call every one right to win the hand.";
    const RULES: &str = include_str!("../../assets/rules/high-low.txt");
    const KEYS: &[(&str, &str)] = &[("↑ ↓", "Call higher, or lower")];
    const NOTATION: &str = "Type higher or lower, or h or l.";
    const SOLVE_EXAMPLES: &[&str] = &["solve high-low 7H KS"];
    const QUESTIONS: &[&str] = &["cards"];
    const ACTIONS: &[Action] = &[HIGHER, LOWER];

    fn new(view: View) -> Self {
        Self { view, suggested: None }
    }

    fn preview(canvas: &mut Canvas, area: Area) {
        cards::picture(canvas, area, "7H KS ? ?");
    }
}

impl Table for HighLowTable {
    fn input(&mut self, input: Input) -> Reply {
        match input {
            Input::Key(Key::Up) | Input::Action(HIGHER) => Reply::play(Call::Higher),
            Input::Key(Key::Down) | Input::Action(LOWER) => Reply::play(Call::Lower),
            Input::Key(Key::Enter) => Reply::Refuse("Call it: ↑ for higher, ↓ for lower.".into()),
            _ => Reply::Stay,
        }
    }

    fn suggest(&mut self, chosen: &str) {
        self.suggested = chosen.parse().ok();
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, stage: Stage) -> i32 {
        let (theme, count) = (canvas.theme, self.view.size());
        let height = |size: Size, rows: usize| rows as i32 * (size.height + 1);
        let in_rows = |rows: usize| {
            let across = count.div_ceil(rows);
            let fits = |size: Size| {
                size.width * across as i32 <= area.width && height(size, rows) + 4 <= area.height
            };
            (Size::largest(fits), across, rows)
        };
        let (size, across, rows) =
            if count > 5 && in_rows(2).0.width > in_rows(1).0.width { in_rows(2) } else { in_rows(1) };
        let [hand, question, calls] = area.stack([height(size, rows), 2, 2], 1 + area.height / 30);
        self.draw_cards(canvas, hand, size, across, stage);
        if !stage.is_settled() {
            return calls.y;
        }
        if let Some(outcome) = self.view.turn().outcome() {
            canvas.label(question.row(1), &self.summary().concat(), theme.outcome(Some(outcome)));
            return calls.y;
        }
        let card = self.view.shown()[self.view.shown().len() - 1];
        let rules = HighLow::describe(&self.view).pop().unwrap_or_default();
        let ask = Note::new(format!("Higher or lower than {}?", card.rank().spoken()), theme.strong);
        canvas.centered_notes(question, &[ask, Note::new(rules, theme.dim)]);
        if stage.advice.is_some() {
            self.draw_odds(canvas, calls);
        } else {
            let buttons =
                CALLS.map(|(call, arrow, action)| (format!("{arrow} {call}"), Input::Action(action)));
            canvas.buttons(
                calls,
                &buttons,
                CALLS.iter().position(|(call, ..)| Some(*call) == self.suggested),
            );
        }
        question.y + 1
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Hint::action(HIGHER, "higher").or('↑'), Hint::action(LOWER, "lower").or('↓')]
    }

    fn status(&self, stage: Stage) -> String {
        let asking = self.view.turn() == Turn::Human && stage.is_settled();
        format!("call {} of {}", self.view.calls().len() + usize::from(asking), self.view.size() - 1)
    }

    fn animation(&self) -> Duration {
        TURN_TIME * self.turning().min(4) as u32
    }

    fn ending(&self) -> String {
        let (shown, calls) = (self.view.shown(), self.view.calls());
        match calls.last() {
            Some(call) if self.is_lost() => {
                format!("{} is not {call} than {}.", shown[calls.len()], shown[calls.len() - 1])
            }
            _ => "Every call was right.".into(),
        }
    }

    fn summary(&self) -> Vec<String> {
        let right = self.view.calls().len() - usize::from(self.is_lost());
        vec![format!("{right} of {} right.", amount(self.view.size() - 1, "call", "calls"))]
    }
}
