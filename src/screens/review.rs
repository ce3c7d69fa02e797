//! A finished game, move by move, on its own board.

use parlor_rules::{Grade, Review, Verdict};

use super::{Heading, Help, Screen, Step, prospects, side};
use crate::app::{Context, Grading};
use crate::games::{Stage, Table};
use crate::input::{Input, Key, clamped};
use crate::sitting::Sitting;
use crate::text;
use crate::widgets::{Area, Canvas, Hint, Note, Theme, cards};

const ABOUT: &str = include_str!("../../assets/help/review.txt");
const KEYS: &[(&str, &str)] = &[
    ("←→", "Step through your moves"),
    ("Home End", "Go to the first move, or the end"),
    ("Enter", "Take over from here, as practice"),
];

pub struct ReviewScreen {
    grading: Grading,
    sitting: Sitting,
    /// One of the graded moves, or one past the last for the end of the game.
    step: usize,
    /// The board at this step; `None` until the grades are in.
    table: Option<Box<dyn Table>>,
}

impl ReviewScreen {
    pub fn new(grading: Grading, sitting: Sitting) -> Self {
        Self { grading, sitting, step: 0, table: None }
    }

    fn review(&self) -> Option<&Review> {
        self.grading.answer()?.as_ref().ok()
    }

    fn grade(&self) -> Option<&Grade> {
        self.review()?.moves.get(self.step)
    }

    fn board(&self) -> Box<dyn Table> {
        let Some(grade) = self.grade() else { return self.sitting.game().table() };
        let mut table = self.sitting.game().rewound(grade.index).table();
        table.suggest(&grade.played);
        table
    }

    fn verdict(&self, table: &dyn Table, review: &Review, theme: &Theme) -> Vec<Note> {
        let Some(grade) = self.grade() else {
            let ending = cards::with_symbols(&table.ending(), theme);
            let kinds =
                [Verdict::Best, Verdict::Good, Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];
            let count = |verdict| review.moves.iter().filter(|grade| grade.verdict == verdict).count();
            let made = kinds.into_iter().filter(|&verdict| count(verdict) > 0);
            let tally = made
                .map(|verdict| Note::new(format!("{verdict:<12}{}", count(verdict)), theme.verdict(verdict)));
            return [Note::new(ending, theme.text), Note::gap()].into_iter().chain(tally).collect();
        };
        let played = format!("You played {}: {}", grade.played, grade.verdict);
        let mut notes = vec![Note::new(played, theme.verdict(grade.verdict))];
        match text::cost(grade) {
            Some(cost) => {
                notes.extend([Note::new(format!("It cost {cost}."), theme.text), Note::gap()]);
                notes.push(Note::new(format!("Best was {}.", grade.best), theme.strong));
            }
            None if grade.verdict == Verdict::Forced => notes.push(Note::gap()),
            None => notes.extend([Note::new("No move was better.", theme.text), Note::gap()]),
        }
        notes.push(Note::new(&grade.reason, theme.dim));
        notes
    }
}

impl Screen for ReviewScreen {
    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let Some(steps) = self.review().map(|review| review.moves.len() + 1) else { return Step::Stay };
        self.step = match input.in_menu() {
            Input::Key(Key::Enter) => {
                return match self.grade() {
                    Some(grade) => Step::play(Ok::<_, String>(self.sitting.taken_over(grade.index)), context),
                    None => Step::refused("Step back to a move to take over from there.", context),
                };
            }
            Input::Pick(0, step) => step,
            Input::Key(Key::Home) => 0,
            Input::Key(Key::End) => steps - 1,
            other => clamped(self.step, other.across().or(other.down()).unwrap_or(0), steps),
        };
        self.table = None;
        Step::Stay
    }

    fn update(&mut self, _context: &mut Context) {
        if self.table.is_none() && self.review().is_some() {
            self.table = Some(self.board());
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        let status = self.table.as_ref().map(|table| table.status(Stage::STILL));
        Heading::new("Review", self.sitting.cabinet.name, status.unwrap_or_default())
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, _context: &Context) {
        let theme = canvas.theme;
        let (felt, column) = side::split(area, side::width(area));
        let (Some(table), Some(review)) = (&self.table, self.review()) else {
            canvas.on_felt(felt, |canvas, felt| self.sitting.game().table().draw(canvas, felt, Stage::STILL));
            let failure = self.grading.answer().and_then(|answer| answer.as_ref().err());
            let note =
                Note::new(failure.map_or("Grading your moves...".into(), ToString::to_string), theme.dim);
            return side::panel(canvas, column, "Review", theme.accent, &[note]);
        };
        canvas.on_felt(felt, |canvas, felt| canvas.inert(|canvas| table.draw(canvas, felt, Stage::STILL)));
        let (top, summary) = column.split_bottom(prospects::height(column));
        let title = self
            .grade()
            .map_or("The end".into(), |_| format!("Move {} of {}", self.step + 1, review.moves.len()));
        side::panel(canvas, top, &title, theme.accent, &self.verdict(&**table, review, theme));
        prospects::draw(canvas, summary, review, self.sitting.outcome(), Some(self.step));
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        let step = self.review().map(|_| Hint::keys("←→", "step"));
        step.into_iter().chain(self.grade().map(|_| Hint::enter("take over from here"))).collect()
    }

    fn help(&self) -> Option<Help> {
        Help::new("Review", ABOUT, KEYS, &[])
    }
}
