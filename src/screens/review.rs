//! A finished game, move by move, on its own board.

use parlor_rules::{Grade, Review, Verdict};

use super::{Heading, Help, Play, Screen, Step, prospects, side};
use crate::app::{Context, Grading};
use crate::games::{Stage, Table};
use crate::input::{Input, Key, clamped};
use crate::sitting::Sitting;
use crate::text;
use crate::widgets::{Area, Canvas, Hint, Note, Theme, cards};

const ABOUT: &str = include_str!("../../assets/help/review.txt");
const KEYS: &[(&str, &str)] = &[
    ("←→", "Step through your moves"),
    ("↑↓", "Go to the last slip, or the next"),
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
    /// The keys that came before the grades did.
    early: Vec<Input>,
}

impl ReviewScreen {
    pub fn new(grading: Grading, sitting: Sitting) -> Self {
        Self { grading, sitting, step: 0, table: None, early: Vec::new() }
    }

    fn review(&self) -> Option<&Review> {
        self.grading.answer()?.as_ref().ok()
    }

    fn grade(&self) -> Option<&Grade> {
        self.review()?.moves.get(self.step)
    }

    fn go(&mut self, input: Input) {
        let Some(moves) = self.review().map(|review| &review.moves) else { return };
        let is_slip = |step: &usize| moves[*step].loss > 0.0;
        self.step = match (input, input.in_menu()) {
            (Input::Scroll(step), _) => clamped(self.step, step, moves.len() + 1),
            (_, Input::Pick(_, step)) => step,
            (_, Input::Key(Key::Home)) => 0,
            (_, Input::Key(Key::End)) => moves.len(),
            (_, Input::Key(Key::Up)) => (0..self.step).rfind(is_slip).unwrap_or(self.step),
            (_, Input::Key(Key::Down)) => (self.step + 1..moves.len()).find(is_slip).unwrap_or(moves.len()),
            (_, other) => clamped(self.step, other.across().unwrap_or(0), moves.len() + 1),
        };
        self.table = Some(self.board());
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
        let played = format!("You played {}: {}", table.spoken(&grade.played), grade.verdict);
        let mut notes = vec![Note::new(played, theme.verdict(grade.verdict))];
        match text::cost(grade) {
            Some(cost) => {
                notes.extend([Note::new(format!("It cost {cost}."), theme.text), Note::gap()]);
                notes.push(Note::new(format!("Best was {}.", table.spoken(&grade.best)), theme.strong));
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
        match (input, self.grade()) {
            (Input::Key(Key::Enter), Some(grade)) => {
                return Step::Play(Play::new(self.sitting.taken_over(grade.index), context));
            }
            (Input::Key(Key::Enter), None) if self.table.is_some() => {
                context.refuse("Step back to a move to take over from there.");
            }
            _ if self.table.is_none() => self.early.push(input),
            _ => self.go(input),
        }
        Step::Stay
    }

    fn update(&mut self, _context: &mut Context) {
        if let Some(review) = self.review().filter(|_| self.table.is_none()) {
            self.step = review.moves.iter().position(|grade| grade.verdict != Verdict::Forced).unwrap_or(0);
            self.table = Some(self.board());
            std::mem::take(&mut self.early).into_iter().for_each(|input| self.go(input));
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
        let notes = self.verdict(&**table, review, theme);
        // The reason matters more than the chart.
        let spare = column.height - side::height(&notes, column);
        let height = match spare {
            prospects::LEAST_HEIGHT.. => prospects::height(column).min(spare),
            _ if spare >= prospects::FIGURES_HEIGHT || self.grade().is_none() => prospects::FIGURES_HEIGHT,
            _ => 0,
        };
        let (top, summary) = column.split_bottom(height);
        let title = self
            .grade()
            .map_or("The end".into(), |_| format!("Move {} of {}", self.step + 1, review.moves.len()));
        side::panel(canvas, top, &title, theme.accent, &notes);
        if height > 0 {
            prospects::draw(canvas, summary, review, self.sitting.outcome(), Some(self.step));
        }
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        let Some(review) = self.review() else { return Vec::new() };
        let mut hints = vec![Hint::keys("←→", "step")];
        hints.extend(self.grade().map(|_| Hint::enter("take over")));
        hints.extend(review.moves.iter().any(|grade| grade.loss > 0.0).then(|| Hint::keys("↑↓", "slips")));
        hints
    }

    fn help(&self) -> Option<Help> {
        Help::new("Review", ABOUT, KEYS, &[])
    }
}
