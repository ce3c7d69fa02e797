//! A finished game, move by move, on its own board.

use parlor_rules::{Grade, Review, Seat, Verdict};
use ratatui::prelude::*;

use super::Play;
use super::board_layout::{BoardLayout, MainPanel};
use super::scroll::Scroll;
use super::sharing::Sharing;
use crate::keys::{Action, COPY, Key};
use crate::session::Record;
use crate::text;
use crate::text::joined;
use crate::tui::games;
use crate::tui::input::{Clickable, Input, Target, clamped};
use crate::tui::screen::{
    Board, Context, DrawState, FixedKeys, Grading, Heading, HelpPage, Mode, Screen, Step,
};
use crate::tui::widgets::cards::with_symbols;
use crate::tui::widgets::{KeyHint, Note, Outlook, Theme};

const ABOUT: &str = include_str!("../../../assets/help/review.txt");
const KEYS: FixedKeys = &[
    ("←→", "Step through your moves"),
    ("↑↓", "Go to the last slip, or the next"),
    ("Home End", "Go to the first move, or the end"),
    ("Enter", "Take over from here, as practice"),
];

pub struct ReviewScreen {
    grading: Grading,
    record: Record,
    board: Board,
    /// One of the graded moves, or one past the last for the end; `None` until the grades are in.
    step: Option<usize>,
    /// The keys that came before the grades did.
    early: Vec<Input>,
    scroll: Scroll,
    sharing: Sharing,
}

impl ReviewScreen {
    pub fn new(grading: Grading, record: Record) -> Self {
        Self {
            grading,
            board: games::board(&record.seen()),
            sharing: Sharing::default(),
            record,
            step: None,
            early: Vec::new(),
            scroll: Scroll::default(),
        }
    }

    pub fn open(record: anyhow::Result<Record>, context: &mut Context) -> Step {
        match record {
            Ok(record) => {
                let session = context.saved.store.session(record.clone());
                Step::open(Self::new(context.saved.grade(&session), record))
            }
            Err(why) => Step::refused(why, context),
        }
    }

    fn review(&self) -> Option<&Review> {
        self.grading.answer()?.as_ref().ok()
    }

    fn grade(&self) -> Option<&Grade> {
        self.review()?.moves.get(self.step?)
    }

    fn step_by(&mut self, input: Input) {
        let Some((review, step)) = self.review().zip(self.step) else {
            return self.early.push(input);
        };
        let end = review.moves.len();
        let is_slip = |step: &usize| review.moves[*step].loss > 0.0;
        self.go_to(match (input, input.in_menu()) {
            (Input::Scroll(turn), _) => clamped(step, turn, end + 1),
            (_, Input::Click(Target::Move(clicked))) => clicked,
            (_, Input::Key(Key::Home)) => 0,
            (_, Input::Key(Key::End)) => end,
            (_, Input::Key(Key::Up)) => (0..step).rfind(is_slip).unwrap_or(step),
            (_, Input::Key(Key::Down)) => (step + 1..end).find(is_slip).unwrap_or(end),
            (_, other) => clamped(step, other.across().unwrap_or(0), end + 1),
        });
    }

    fn go_to(&mut self, step: usize) {
        self.step = Some(step);
        self.scroll = Scroll::default();
        match self.grade().cloned() {
            Some(grade) => {
                self.board.show(&self.record.taken_over(grade.index).seen());
                self.board.screen.suggest(&grade.played);
            }
            None => self.board.show(&self.record.seen()),
        }
    }

    fn move_notes(&self, grade: &Grade, theme: &Theme) -> Vec<Note> {
        let in_words = |chosen: &str| self.record.seen().move_in_words(chosen);
        let who = self.record.name(grade.seat);
        let verdict = match grade.verdict {
            Verdict::Forced => "not graded".into(),
            verdict => verdict.to_string(),
        };
        let played = format!("{who} played {}: {verdict}", in_words(&grade.played));
        let mut notes = vec![Note::new(played, theme.verdict(grade.verdict))];
        match text::cost(grade) {
            Some(cost) => notes.extend([
                Note::new(with_symbols(&grade.why, theme), theme.text),
                Note::gap(),
                Note::new(format!("Best was {}.", in_words(&grade.best)), theme.strong),
                Note::new(format!("This cost {cost}."), theme.dim),
            ]),
            None if grade.verdict == Verdict::Forced => {
                notes.push(Note::new(with_symbols(&grade.reason, theme), theme.dim))
            }
            None => notes.push(Note::new("No move was better.", theme.text)),
        }
        notes
    }

    fn end_notes(&self, review: &Review, theme: &Theme) -> Vec<Note> {
        let ending = with_symbols(&self.record.seen().ending(), theme);
        let mut notes = vec![Note::new(ending, theme.text), Note::gap()];
        let tally = |seat| {
            let told = |verdict| {
                let moves = review.moves_of(seat);
                let count = moves.filter(|grade| grade.verdict == verdict).count();
                (count > 0).then(|| format!("{count} {verdict}"))
            };
            let graded = Verdict::ALL
                .into_iter()
                .filter(|&each| each != Verdict::Forced);
            let counts = graded.filter_map(told);
            Note::new(joined(counts, ", "), theme.dim)
        };
        let players = self.record.players_in(review);
        for &(seat, player) in &players {
            let accuracy = text::accuracy(review.accuracy_of(seat));
            let accuracy = format!("Player {player}: accuracy {accuracy}");
            notes.extend([Note::new(accuracy, theme.strong), tally(seat)]);
        }
        if players.is_empty() {
            let accuracy = match review.accuracy {
                Some(_) => format!("Accuracy {}", text::accuracy(review.accuracy)),
                None => "No choice of yours could have changed the result.".into(),
            };
            notes.extend([
                Note::new(accuracy, theme.strong),
                tally(Seat::FIRST),
                Note::new(format!("Luck {}", text::luck(review)), theme.strong),
                Note::new(text::luck_story(review, self.record.outcome()), theme.dim),
            ]);
        }
        notes
    }

    fn panel(&self, theme: &Theme) -> MainPanel {
        match (self.review().zip(self.step), self.grade()) {
            (Some((review, step)), Some(grade)) => MainPanel::new(
                format!("Move {} of {}", step + 1, review.moves.len()),
                self.move_notes(grade, theme),
            ),
            (Some((review, _)), None) => MainPanel::new("The end", self.end_notes(review, theme)),
            (None, _) => {
                let words = match self.grading.answer() {
                    Some(Err(why)) => why.to_string(),
                    _ => "Grading your moves...".into(),
                };
                MainPanel::new("Review", vec![Note::new(words, theme.dim)])
            }
        }
    }
}

impl Screen for ReviewScreen {
    fn actions(&self) -> Vec<Action> {
        vec![COPY]
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        match (input, self.grade()) {
            (Input::ENTER, Some(grade)) => {
                return Play::start(anyhow::Ok(self.record.taken_over(grade.index)), context);
            }
            (Input::ENTER, None) if self.step.is_some() => {
                context.refuse("Step back to a move to take over from there.")
            }
            (Input::Action(COPY), _) => self.sharing.copy(&self.record, context),
            (Input::Key(Key::PageUp | Key::PageDown), _) => drop(self.scroll.input(input)),
            _ => self.step_by(input),
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) {
        self.sharing.update(&self.record, &self.grading, context);
        if let Some(review) = self.review().filter(|_| self.step.is_none()) {
            let is_graded = |grade: &Grade| grade.verdict != Verdict::Forced;
            self.go_to(review.moves.iter().position(is_graded).unwrap_or(0));
            for input in std::mem::take(&mut self.early) {
                self.step_by(input);
            }
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        let is_solo = |review: &&Review| self.record.players_in(review).is_empty();
        let mut figures = Vec::new();
        if let Some(review) = self.review().filter(is_solo) {
            if review.accuracy.is_some() {
                figures.push(format!("accuracy {}", text::accuracy(review.accuracy)));
            }
            figures.push(format!("luck {}", text::luck(review)));
        }
        Heading::new("Review", self.record.info.name, figures.join(" · "))
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let mut table = BoardLayout::new(&self.board, DrawState::still(theme, Mode::Review));
        table.main = Some(MainPanel {
            scroll: self.scroll,
            ..self.panel(theme)
        });
        let review = self.review().filter(|review| {
            review.prospects.windows(2).any(|pair| pair[0] != pair[1]) || review.accuracy.is_some()
        });
        table.outlook = review.map(|review| Outlook {
            review,
            outcome: self.record.outcome(),
            current: self.step,
            theme,
        });
        let overflow = table.render(area, buf, clickable);
        self.scroll.fit(overflow);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let Some(review) = self.review() else {
            return Vec::new();
        };
        let mut hints = vec![KeyHint::keys("←→", "step")];
        hints.extend(self.grade().map(|_| KeyHint::enter("take over")));
        if review.moves.iter().any(|grade| grade.loss > 0.0) {
            hints.push(KeyHint::keys("↑↓", "slips"));
        }
        hints.extend(Sharing::offers(&self.record).then(|| KeyHint::action(COPY, "copy")));
        hints
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Review", ABOUT, KEYS)
    }

    fn belongs_to_a_game(&self) -> bool {
        true
    }
}
