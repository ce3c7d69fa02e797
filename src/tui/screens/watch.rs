//! A bot's games on the real board, with pause and step.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::Result;
use parlor_rules::{Grade, Stop};
use ratatui::prelude::*;

use super::board_layout::{BoardLayout, MainPanel};
use super::scroll::Scroll;
use crate::arena::{Arena, Event, Fault, Run, Score, in_figures};
use crate::host::clock::Instant;
use crate::host::job::Job;
use crate::keys::Key;
use crate::session::Record;
use crate::text::{self, escaped, shortened};
use crate::tui::input::{Clickable, Input, clamped};
use crate::tui::screen::{
    Board, Context, DrawState, FixedKeys, Heading, HelpPage, Mode, Pace, Screen, Step,
};
use crate::tui::widgets::cards::with_symbols;
use crate::tui::widgets::{KeyHint, Note, Theme};
use crate::tui::{Start, games};

const ABOUT: &str = include_str!("../../../assets/help/watch.txt");
const KEYS: FixedKeys = &[
    ("Enter Space", "Pause, or go on"),
    ("→", "Pause, and make one move"),
    ("↑↓", "Go faster, or slower"),
];
/// How long a move stays on show at each speed, in milliseconds.
const PACES: [u64; 5] = [3000, 1200, 500, 150, 0];
const USUAL_SPEED: usize = 1;
const LONGEST_NAME: usize = 20;

/// The score is sent when the screen is left.
pub fn start(arena: Arc<Arena>, run: Run, scores: Sender<Score>) -> Start {
    Start::Screen(Box::new(move |context| {
        Step::open(Watch {
            arena,
            board: games::board(&run.record().seen()),
            scene: Scene::of(&run, News::Dealt),
            remark: News::Dealt,
            next: Some(advance(run, context)),
            pace: Pace::still(context),
            speed: USUAL_SPEED,
            is_paused: false,
            steps_owed: 0,
            scroll: Scroll::default(),
            scores,
        })
    }))
}

struct Watch {
    arena: Arc<Arena>,
    board: Board,
    scene: Scene,
    /// The latest news that was worth telling.
    remark: News,
    /// The bot is always one step ahead of the screen. `None` after the last.
    next: Option<Job<(Run, Result<Scene>)>>,
    pace: Pace,
    speed: usize,
    is_paused: bool,
    steps_owed: usize,
    scroll: Scroll,
    scores: Sender<Score>,
}

/// A run as it stands after a step.
struct Scene {
    record: Record,
    round: usize,
    score: Score,
    news: News,
}

#[derive(Clone)]
enum News {
    Dealt,
    Graded(Grade),
    Supplied(String),
    Moved,
    Faulted(Fault),
    Finished,
}

fn advance(mut run: Run, context: &Context) -> Job<(Run, Result<Scene>)> {
    context.jobs.spawn(move |stop| {
        let scene = Scene::after_step(&mut run, stop);
        (run, scene)
    })
}

impl Scene {
    fn of(run: &Run, news: News) -> Self {
        Self {
            record: run.record().clone(),
            round: run.round(),
            score: run.score().clone(),
            news,
        }
    }

    fn after_step(run: &mut Run, stop: &Stop) -> Result<Self> {
        loop {
            let news = match run.step(stop)? {
                Event::Dealt if !run.is_out() => News::Dealt,
                Event::Dealt | Event::Skipped => continue,
                Event::Chose(position, chosen) => {
                    News::Graded(position.arena_grade(&chosen, stop)?)
                }
                Event::Supplied(chosen) => News::Supplied(chosen),
                Event::Moved => News::Moved,
                Event::Faulted(fault) => News::Faulted(fault),
                Event::Finished => News::Finished,
            };
            return Ok(Self::of(run, news));
        }
    }
}

impl Watch {
    fn show(&mut self, scene: Scene, context: &Context) {
        let seen = &scene.record.seen();
        if matches!(scene.news, News::Dealt) || !self.pace.is_moving(context) {
            self.pace = Pace::still(context);
        }
        match scene.news {
            News::Dealt => self.board = games::board(seen),
            News::Graded(_) | News::Supplied(_) | News::Moved => {
                self.pace = self.board.animate(seen, self.speed > USUAL_SPEED, context)
            }
            News::Faulted(_) => {
                self.is_paused = true;
                self.steps_owed = 0;
            }
            News::Finished => {}
        }
        if !matches!(scene.news, News::Moved) {
            self.remark = scene.news.clone();
            self.scroll = Scroll::default();
        }
        self.scene = scene;
    }

    /// Puts the bot's coming move under the cursor, where a person's would be.
    fn preview(&mut self) {
        if let Some((_, Ok(scene))) = self.next.as_ref().and_then(Job::answer)
            && let News::Graded(grade) = &scene.news
        {
            self.board.screen.suggest(&grade.played);
        }
    }

    /// When the next step is shown. A slip and an ending stay longer, since there is more to read.
    fn due(&self) -> Instant {
        let is_slip = matches!(&self.scene.news, News::Graded(grade) if grade.loss > 0.0);
        let beats = 1 + u64::from(is_slip) + u64::from(self.scene.record.outcome().is_some());
        self.pace.start + Pace::FRAME.max(Duration::from_millis(beats * PACES[self.speed]))
    }

    fn notes(&self, context: &Context) -> Vec<Note> {
        let theme = &context.theme;
        let record = &self.scene.record;
        let score = &self.scene.score;
        let tally = format!(
            "Won {} of {}, accuracy {}",
            score.won,
            score.games,
            in_figures(score.accuracy())
        );
        let mut notes = Vec::new();
        if score.games > 0 {
            notes.extend([Note::new(tally, theme.dim), Note::gap()]);
        }
        if let Some(outcome) = record.outcome()
            && !self.pace.is_moving(context)
        {
            let result = format!("The game is {}.", text::result(Some(outcome)));
            notes.extend([Note::new(result, theme.outcome(Some(outcome))), Note::gap()]);
        }
        notes.extend(match &self.remark {
            News::Graded(grade) => self.grade_notes(grade, theme),
            News::Faulted(fault) => {
                let story = [
                    Note::new("The game is forfeit.", theme.bad),
                    Note::new(&fault.story, theme.text),
                ];
                let last_error = fault.chief_error().map(|line| Note::new(line, theme.dim));
                story.into_iter().chain(last_error).collect()
            }
            News::Finished => {
                let ending = score.ending.map(|ending| ending.story(score.games));
                let ending = ending.unwrap_or("That was the last game.".into());
                vec![Note::new(ending + " Quit to see the report.", theme.text)]
            }
            News::Supplied(chosen) => vec![Note::new(
                format!("Parlor played {chosen} for it."),
                theme.text,
            )],
            News::Dealt | News::Moved => vec![Note::new("A new game.", theme.text)],
        });
        notes
    }

    fn grade_notes(&self, grade: &Grade, theme: &Theme) -> Vec<Note> {
        let in_words = |chosen: &str| self.scene.record.seen().move_in_words(chosen);
        let played = format!("It played {}: {}", in_words(&grade.played), grade.verdict);
        let mut notes = vec![Note::new(played, theme.verdict(grade.verdict))];
        if grade.loss > 0.0 {
            notes.extend([
                Note::new(format!("Best was {}.", in_words(&grade.best)), theme.strong),
                Note::new(with_symbols(&grade.why, theme), theme.text),
            ]);
        }
        notes
    }
}

impl Screen for Watch {
    fn input(&mut self, input: Input, _context: &mut Context) -> Step {
        match input.in_menu() {
            Input::ENTER | Input::Key(Key::Char(' ')) => self.is_paused = !self.is_paused,
            Input::Key(Key::Right) => {
                self.is_paused = true;
                self.steps_owed += 1;
            }
            Input::Key(Key::PageUp | Key::PageDown) => drop(self.scroll.input(input)),
            other => self.speed = clamped(self.speed, -other.down().unwrap_or(0), PACES.len()),
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) {
        let is_hurried = self.speed > USUAL_SPEED;
        let is_due = !self.is_paused
            && context.now >= self.due()
            && (is_hurried || !self.pace.is_moving(context));
        if (is_due || self.steps_owed > 0)
            && let Some((run, scene)) = Job::take_answer(&mut self.next)
        {
            self.steps_owed = self.steps_owed.saturating_sub(1);
            match scene {
                Ok(scene) => {
                    self.next =
                        (!matches!(scene.news, News::Finished)).then(|| advance(run, context));
                    self.show(scene, context);
                }
                Err(why) => context.refuse(why),
            }
        }
        if !self.pace.is_moving(context) {
            self.preview();
        }
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let goes_on = self.next.is_some() && !self.is_paused;
        self.pace.deadline(goes_on.then(|| self.due()), context)
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        let activity = match self.next {
            None => "finished".into(),
            Some(_) if self.is_paused => "paused".into(),
            Some(_) => format!("speed {}", self.speed + 1),
        };
        let status = self
            .board
            .screen
            .status(&DrawState::paced(self.pace, Mode::Review, context));
        Heading::new(
            self.arena.info.name,
            format!("game {} of {}", self.scene.round, self.arena.games()),
            format!("{activity}  {status}").trim_end(),
        )
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let state = DrawState::paced(self.pace, Mode::Review, context);
        let name = escaped(&shortened(&self.scene.score.submission.name, LONGEST_NAME));
        let mut table = BoardLayout::new(&self.board, state);
        table.main = Some(MainPanel {
            scroll: self.scroll,
            ..MainPanel::new(name, self.notes(context))
        });
        self.scroll.fit(table.render(area, buf, clickable));
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        if self.next.is_none() {
            return Vec::new();
        }
        vec![
            KeyHint::enter(if self.is_paused { "go on" } else { "pause" }),
            KeyHint::keys("→", "step"),
            KeyHint::keys("↑↓", "speed"),
        ]
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Watching a bot", ABOUT, KEYS)
    }

    fn leave(self: Box<Self>, _context: &mut Context) {
        self.arena.launcher.close(|| ());
        let _ = self.scores.send(self.scene.score);
    }
}
