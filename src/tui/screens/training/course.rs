//! Any course: it shows the course's page, and turns keys into its commands.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use parlor_rules::{Error, Result, Stop};
use ratatui::prelude::*;

use super::ABOUT;
use crate::host::clock::Instant;
use crate::host::job::Job;
use crate::keys::{Action, Key};
use crate::text::Voice;
use crate::training::{Button, Command, Course, Page, Plan, Scene, Tone, Waits, choice_meant};
use crate::tui::games;
use crate::tui::input::{Clickable, Input, PICK_FIRST, Target};
use crate::tui::screen::{
    Board, Context, DrawState, FixedKeys, Heading, HelpPage, Mode, Pace, Reply, Screen, Step,
};
use crate::tui::screens::scroll::Scroll;
use crate::tui::widgets::KeyHint;

/// Nearly every page comes sooner than this, and so needs no frame that says it is on its way.
const PATIENCE: Duration = Duration::from_millis(60);
const KEYS: FixedKeys = &[
    ("←→ Enter", "Pick an answer, or what to do next"),
    ("↑↓", "Scroll an explanation"),
    ("Tab", "Skip, or give up and see the solution"),
];

pub struct CourseScreen {
    course: Arc<Mutex<Course>>,
    coming: Option<Job<Result<Page>>>,
    sent_at: Instant,
    /// Whether a key was typed at a miss, and waits for the exercise to be set again.
    is_retrying: bool,
    pub(super) page: Option<Page>,
    pub(super) board: Option<Board>,
    /// Of the page's move or, at the end, of the cheering.
    pub(super) pace: Pace,
    /// Whether the player is being asked if they want to skip.
    offers_skip: bool,
    /// `None` under a question, so that an Enter too many answers nothing.
    pub(super) cursor: Option<usize>,
    /// So much of an answer has been typed.
    typed: String,
    pub(super) scroll: Scroll,
}

/// What a button on the bottom row does.
#[derive(Clone)]
pub(super) enum Choice {
    Answer(String),
    Press(Button),
    BackToBoard,
}

impl Choice {
    pub fn label(&self) -> &str {
        match self {
            Self::Answer(answer) => answer,
            Self::Press(button) => button.label(),
            Self::BackToBoard => "keep trying",
        }
    }
}

impl CourseScreen {
    pub fn new(plan: Box<dyn Plan>, context: &mut Context) -> Self {
        let course = Course::new(plan, context.saved.store.clone(), Voice::Written);
        let mut screen = Self {
            course: Arc::new(Mutex::new(course)),
            coming: None,
            sent_at: context.now,
            is_retrying: false,
            page: None,
            board: None,
            pace: Pace::still(context),
            offers_skip: false,
            cursor: None,
            typed: String::new(),
            scroll: Scroll::default(),
        };
        screen.send(Command::Press(Button::Next), context);
        screen
    }

    pub(super) fn choices(&self) -> Vec<Choice> {
        let Some(page) = &self.page else {
            return Vec::new();
        };
        match &page.waits {
            _ if self.offers_skip => vec![Choice::BackToBoard, Choice::Press(page.skip.clone())],
            Waits::Choice(answers) => answers.iter().cloned().map(Choice::Answer).collect(),
            Waits::Button(buttons) => buttons.iter().cloned().map(Choice::Press).collect(),
            Waits::Ready => vec![Choice::Press(Button::Next)],
            _ => Vec::new(),
        }
    }

    /// Those of a question, while it is being asked.
    fn answers(&self) -> Option<&[String]> {
        match self.waits() {
            Some(Waits::Choice(answers)) if !self.offers_skip => Some(answers),
            _ => None,
        }
    }

    fn chosen(&self) -> Option<Choice> {
        self.choices().into_iter().nth(self.cursor?)
    }

    /// Whether keys go to the board.
    pub(super) fn is_live(&self) -> bool {
        matches!(self.waits(), Some(Waits::Move | Waits::Computer)) && !self.offers_skip
    }

    fn waits(&self) -> Option<&Waits> {
        self.page.as_ref().map(|page| &page.waits)
    }

    /// When the computer moves, if it is to.
    fn due(&self) -> Option<Instant> {
        let is_next = self.waits() == Some(&Waits::Computer) && self.coming.is_none();
        is_next.then(|| self.pace.after(Pace::PAUSE))
    }

    /// When a running clock was started, and the whole seconds since.
    fn clock(&self, context: &Context) -> Option<(Instant, u64)> {
        let started = self.page.as_ref()?.started?;
        Some((
            started,
            context.now.saturating_duration_since(started).as_secs(),
        ))
    }

    /// Whether the same exercise is about to be set again.
    fn offers_retry(&self) -> bool {
        matches!(self.waits(), Some(Waits::Button(buttons)) if buttons.contains(&Button::TryAgain))
    }

    fn is_asking(&self) -> bool {
        matches!(
            self.waits(),
            Some(Waits::Move | Waits::Choice(_) | Waits::Ready)
        )
    }

    fn send(&mut self, mut command: Command, context: &Context) {
        let course = self.course.clone();
        let step = move |stop: &Stop| match course.lock() {
            Ok(mut course) => course.step(&mut command, stop),
            Err(_) => Some(Err(Error::Stopped)),
        };
        self.coming = Some(context.jobs.spawn_steps(Box::new(step)));
        self.sent_at = context.now;
    }

    fn turn_to(&mut self, page: Page, context: &Context) {
        let is_end = matches!(page.scene, Scene::Banner(_));
        let is_glad = page.lines.iter().any(|(tone, _)| *tone == Tone::Good);
        self.pace = Pace::cheer(is_end && is_glad, context);
        if let Scene::Board(position) = &page.scene {
            // The player's marks stay on the board until the next exercise.
            let is_same = position.has_moved || page.is_verdict();
            let kept = self.board.take().filter(|_| is_same);
            let board = self
                .board
                .insert(kept.unwrap_or_else(|| games::board(&position.seen)));
            if position.has_moved {
                self.pace = board.animate(&position.seen, false, context);
            } else {
                board.show(&position.seen);
            }
            if let Some(chosen) = &position.shown_move {
                board.screen.suggest(chosen);
            }
        } else {
            self.board = None;
        }
        self.page = Some(page);
        self.offer_skip(false);
        self.scroll = Scroll::default();
    }

    fn offer_skip(&mut self, is_offered: bool) {
        self.offers_skip = is_offered;
        self.cursor = self.answers().is_none().then_some(0);
        self.typed.clear();
    }

    fn board_input(&mut self, input: Input, context: &mut Context) {
        let Some(board) = &mut self.board else { return };
        match board.input(input, self.pace.interrupt(context)) {
            Reply::Play(chosen) => self.send(Command::Answer(chosen), context),
            Reply::OfferHelp => self.offer_skip(true),
            Reply::Refuse(why) => context.refuse(why),
            _ => {}
        }
    }

    fn button_input(&mut self, input: Input, context: &mut Context) -> Step {
        let choices = self.choices();
        self.cursor = match input {
            Input::Click(Target::Button(index)) => Some(index),
            _ if let Some(answers) = self.answers()
                && let Some(typed) = typed_on(&self.typed, input, answers) =>
            {
                let begun = answers.iter().position(|answer| answer.starts_with(&typed));
                let meant = choice_meant(answers, &typed).or(begun);
                self.typed = typed;
                meant.filter(|_| !self.typed.is_empty())
            }
            _ => {
                self.typed.clear();
                input.picks(self.cursor, choices.len())
            }
        };
        let is_pressed =
            matches!(input, Input::ENTER | Input::Click(Target::Button(_))) && !context.is_doubled;
        match self.chosen().filter(|_| is_pressed) {
            Some(Choice::Press(Button::Leave)) => return Step::Back,
            Some(Choice::Press(button)) => self.send(Command::Press(button), context),
            Some(Choice::Answer(answer)) => self.send(Command::Answer(answer), context),
            Some(Choice::BackToBoard) => self.offer_skip(false),
            None if input == Input::Key(Key::Down) && self.is_asking() => {
                self.offer_skip(!self.offers_skip)
            }
            None if is_pressed && self.is_asking() => context.refuse(PICK_FIRST),
            None => {}
        }
        Step::Stay
    }
}

/// What is typed after this input, if it types. After a whole answer, another may be begun.
fn typed_on(typed: &str, input: Input, answers: &[String]) -> Option<String> {
    let mut longer = typed.to_string();
    match input {
        Input::Key(Key::Backspace) => drop(longer.pop()),
        Input::Key(Key::Char(mark)) => {
            longer.push(mark);
            let goes_on = answers.iter().any(|answer| answer.starts_with(&longer));
            if !goes_on && choice_meant(answers, typed).is_some() {
                return Some(mark.into());
            }
        }
        _ => return None,
    }
    Some(longer)
}

impl Screen for CourseScreen {
    fn actions(&self) -> Vec<Action> {
        let info = self.page.as_ref().and_then(|page| page.scene.info());
        let info = info.filter(|_| self.is_live() || self.offers_retry());
        info.map(|info| {
            [
                info.own_actions,
                info.teaching.unwrap_or_default().free_aids,
            ]
            .concat()
        })
        .unwrap_or_default()
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        // Someone who types at a miss is already trying again.
        let is_typed = matches!(input, Input::Action(_) | Input::Key(Key::Char('!'..)));
        if is_typed && self.offers_retry() && self.coming.is_none() && !context.is_doubled {
            self.send(Command::Press(Button::TryAgain), context);
            self.is_retrying = true;
        }
        self.is_retrying &= self.coming.is_some();
        if self.is_retrying {
            return Step::Later;
        }
        let is_for_board = self.is_live() && input.down().is_some();
        if !is_for_board && self.scroll.input(input) || self.coming.is_some() {
            return Step::Stay;
        }
        match self.waits() {
            Some(Waits::Computer) => self.send(Command::Reply, context),
            // Giving up ends a streak, so it takes a second key.
            _ if input == Input::Key(Key::Tab) && self.is_asking() => {
                self.offer_skip(!self.offers_skip);
                self.cursor = self.offers_skip.then_some(1);
            }
            _ if self.is_live() => self.board_input(input, context),
            _ => return self.button_input(input, context),
        }
        Step::Stay
    }

    fn cancel(&mut self, _context: &mut Context) -> bool {
        let was_offered = self.offers_skip;
        self.offer_skip(false);
        was_offered
    }

    fn update(&mut self, context: &mut Context) {
        match Job::take_answer(&mut self.coming) {
            Some(Ok(page)) => self.turn_to(page, context),
            Some(Err(why)) => {
                if let Some(board) = &mut self.board {
                    board.screen.refused();
                }
                context.refuse(why);
            }
            None => {}
        }
        if self.due().is_some_and(|due| context.now >= due) {
            self.send(Command::Reply, context);
        }
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let next_second = |(started, seconds)| started + Duration::from_secs(seconds + 1);
        let due = self.due().or(self.clock(context).map(next_second));
        self.pace.deadline(due, context)
    }

    fn awaits_until(&self) -> Option<Instant> {
        self.coming.is_some().then_some(self.sent_at + PATIENCE)
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        let Some(page) = &self.page else {
            return Heading::new("Training", "", "");
        };
        let is_game = matches!(&page.scene, Scene::Board(position) if position.is_game);
        let state = DrawState::paced(self.pace, Mode::Live, context);
        let board = self.board.as_ref().filter(|_| is_game);
        let own = board.map(|board| board.screen.status(&state));
        let status = match own.filter(|own| !own.is_empty()) {
            _ if let Some((_, seconds)) = self.clock(context) => {
                format!("{}:{:02}", seconds / 60, seconds % 60)
            }
            _ if self.coming.is_some() => "one moment...".into(),
            Some(own) => format!("{own} · {}", page.status),
            None => page.status.clone(),
        };
        Heading::new(
            &page.title,
            page.scene.info().map_or("", |info| info.name),
            status,
        )
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let overflow = self.render_page(area, buf, context, clickable);
        self.scroll.fit(overflow);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let choices = self.choices();
        let mut hints = Vec::new();
        if let Some(board) = self.board.as_ref().filter(|_| self.is_live()) {
            hints = board.screen.key_hints();
        } else if let Some(choice) = choices.get(self.cursor.unwrap_or(0)) {
            hints.extend((choices.len() > 1).then(|| KeyHint::keys("←→", "choose")));
            hints.push(KeyHint::enter(match choice {
                Choice::Answer(_) => "answer",
                other => other.label(),
            }));
            hints.extend(
                self.scroll
                    .is_needed()
                    .then(|| KeyHint::keys("↑↓", "scroll")),
            );
        }
        if let Some(page) = self
            .page
            .as_ref()
            .filter(|_| self.is_asking() && !self.offers_skip)
        {
            hints.push(KeyHint::key(Key::Tab, page.skip.label()));
        }
        hints
    }

    fn help(&self) -> Option<HelpPage> {
        match self.page.as_ref().and_then(|page| page.scene.info()) {
            Some(info) => HelpPage::of_game(info, KEYS),
            None => HelpPage::new("Training", ABOUT, KEYS),
        }
    }

    fn leave(self: Box<Self>, context: &mut Context) {
        context.saved.forget_overview();
    }

    fn shows_refusals(&self) -> bool {
        self.board.is_some()
    }
}
