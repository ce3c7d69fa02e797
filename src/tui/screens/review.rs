//! A finished game, move by move, on its own board.

use parlor_rules::{Grade, Outcome, Review, Seat, Unit, Verdict};
use ratatui::prelude::*;

use super::Play;
use super::board_layout::{BoardLayout, MainPanel};
use super::scroll::Scroll;
use super::sharing::Sharing;
use crate::keys::{Action, COPY, Key};
use crate::session::Record;
use crate::text;
use crate::text::joined;
use crate::training::Lesson;
use crate::tui::games;
use crate::tui::input::{Clickable, Input, Target, clamped, wrapped};
use crate::tui::screen::{
    Board, Context, DrawState, FixedKeys, Grading, Heading, HelpPage, Mode, Screen, Step,
};
use crate::tui::widgets::cards::with_symbols;
use crate::tui::widgets::layout::split_bottom;
use crate::tui::widgets::{Buttons, KeyHint, Moves, Note, Theme};

const ABOUT: &str = include_str!("../../../assets/help/review.txt");
const KEYS: FixedKeys = &[
    ("←→", "Step through your moves"),
    ("Tab", "Go to the next slip"),
    ("Home End", "Go to the first move, or the end"),
    (
        "↑↓ Enter",
        "Take the lesson for a slip, or retry the move as practice",
    ),
];

/// What can be done from a move.
#[derive(Clone, Copy)]
enum Choice {
    Lesson(&'static Lesson),
    /// Play on from before the move with this index.
    Retry(usize),
}

pub struct ReviewScreen {
    grading: Grading,
    record: Record,
    board: Board,
    /// One of the graded moves, or one past the last for the end; `None` until the grades are in.
    step: Option<usize>,
    /// Which of the step's choices is picked.
    choice: usize,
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
            choice: 0,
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

    fn choices(&self) -> Vec<Choice> {
        let Some(grade) = self.grade() else {
            return Vec::new();
        };
        let lesson = Lesson::for_slip(self.record.info, grade).map(Choice::Lesson);
        lesson
            .into_iter()
            .chain([Choice::Retry(grade.index)])
            .collect()
    }

    fn take(&self, index: usize, context: &mut Context) -> Step {
        match self.choices().get(index) {
            Some(Choice::Lesson(lesson)) => Step::Course(lesson.plan()),
            Some(&Choice::Retry(count)) => {
                Play::start(anyhow::Ok(self.record.taken_over(count)), context)
            }
            None => Step::refused("Step back to a move to retry it.", context),
        }
    }

    fn step_by(&mut self, input: Input) {
        let Some((review, step)) = self.review().zip(self.step) else {
            return self.early.push(input);
        };
        let end = review.moves.len();
        let stops = [Moves::shown(review), vec![end]].concat();
        let place = stops.partition_point(|&stop| stop < step);
        let onward = |turn| stops[clamped(place, turn, stops.len())];
        let is_slip = |step: &usize| review.moves[*step].loss > 0.0;
        self.go_to(match (input, input.in_menu()) {
            (Input::Scroll(turn), _) => onward(turn),
            (_, Input::Click(Target::Move(clicked))) => clicked,
            (_, Input::Key(Key::Home)) => stops[0],
            (_, Input::Key(Key::End)) => end,
            (_, Input::Key(Key::Tab)) => {
                (step + 1..end).chain(0..end).find(is_slip).unwrap_or(step)
            }
            (_, other) if let Some(turn) = other.down() => {
                return self.choice = wrapped(self.choice, turn, self.choices().len());
            }
            (_, other) => onward(other.across().unwrap_or(0)),
        });
    }

    fn go_to(&mut self, step: usize) {
        self.step = Some(step);
        self.choice = 0;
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
            Some(cost) => {
                let is_last = grade.index + 1 == self.record.game.turns().len();
                // A last hand of Blackjack does not win the game by itself.
                let has_won = is_last
                    && grade.unit != Unit::Bets
                    && self.record.outcome() == Some(Outcome::Won);
                let best = in_words(&grade.best);
                let best = if has_won {
                    format!("It came off, but {best} was the better try.")
                } else {
                    format!("Best was {best}.")
                };
                notes.extend([
                    Note::new(best, theme.strong),
                    Note::gap(),
                    Note::new(with_symbols(&grade.why, theme), theme.text),
                    Note::gap(),
                    Note::new(format!("On average, this costs {cost}."), theme.dim),
                ])
            }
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
            (Some((review, step)), Some(grade)) => {
                let is_key = review.key_move() == Some(step);
                let name = if is_key { "Key move:" } else { "Move" };
                let shown = Moves::shown(review);
                let number = shown.partition_point(|&index| index <= step);
                let title = format!("{name} {number} of {}", shown.len());
                MainPanel::new(title, self.move_notes(grade, theme))
            }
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
        match input {
            Input::ENTER if self.step.is_some() && !context.is_doubled => {
                return self.take(self.choice, context);
            }
            Input::Click(Target::Button(index)) => return self.take(index, context),
            Input::Action(COPY) => self.sharing.copy(&self.record, context),
            Input::Key(Key::PageUp | Key::PageDown) => drop(self.scroll.input(input)),
            _ => self.step_by(input),
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) {
        self.sharing.update(&self.record, &self.grading, context);
        if let Some(review) = self.review().filter(|_| self.step.is_none()) {
            self.go_to(review.key_move().unwrap_or(review.moves.len()));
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
            let luck = |is_lucky| if is_lucky { "lucky" } else { "unlucky" };
            figures.extend(text::was_lucky(review).map(luck).map(String::from));
        }
        let info = self.record.info;
        let detail = match info.unit {
            Unit::Bets => format!("{} · bets are not graded", info.name),
            _ => info.name.into(),
        };
        Heading::new("Review", detail, figures.join(" · "))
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
        let review = self.review().filter(|review| review.accuracy.is_some());
        table.moves = review.map(|review| Moves {
            review,
            current: self.step,
            theme,
        });
        let label = |choice: &Choice| match choice {
            Choice::Lesson(lesson) => format!("Lesson: {}", lesson.script.title),
            Choice::Retry(_) => "Retry".into(),
        };
        let [top, bottom] = split_bottom(area, 1);
        Buttons::indexed(self.choices().iter().map(label), Some(self.choice), theme)
            .render(bottom, buf, clickable);
        let overflow = table.render(top, buf, clickable);
        self.scroll.fit(overflow);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let Some(review) = self.review() else {
            return Vec::new();
        };
        let mut hints = vec![KeyHint::keys("←→", "step")];
        let choices = self.choices();
        hints.extend(choices.get(self.choice).map(|choice| match choice {
            Choice::Lesson(_) => KeyHint::enter("lesson"),
            Choice::Retry(_) => KeyHint::enter("retry from here"),
        }));
        hints.extend((choices.len() > 1).then(|| KeyHint::keys("↑↓", "choose")));
        hints.extend(
            review
                .key_move()
                .map(|_| KeyHint::key(Key::Tab, "next slip")),
        );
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
