//! Drives the arcade on the page. The browser owns the loop, so this takes one turn at a time.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use serde::Serialize;

use super::{App, Start, frame};
use crate::config::Config;
use crate::host::job::{Job, Jobs};
use crate::host::{clock, queue};
use crate::keys::Key;
use crate::share::{Challenge, DAILY_LINK, Unreadable};
use crate::store::Store;
use crate::text::{escaped, first_of};
use crate::transfer::{self, Report};
use crate::tui::screen::{Context, Notice, Request};
use crate::tui::terminal::grid::{self, Colours, Row};
use crate::tui::terminal::{Abilities, Depth, Event, LARGEST};
use crate::tui::widgets::{DARK, LIGHT, Palette};

/// How long jobs may go on before the browser gets its turn.
const SLICE: Duration = Duration::from_millis(12);

pub struct Browser {
    app: App,
    window: Rect,
    /// The browser's own light or dark.
    palette: &'static Palette,
    /// The frame that the page has.
    shown: Buffer,
    loading: Option<Job<Result<Report>>>,
}

/// What the page's script is to do now. `src/web/turn.ts` has the same fields.
#[derive(Serialize)]
pub struct Turn {
    frame: Option<Frame>,
    /// The milliseconds until the next [`tick`](Browser::tick), unless the page is still.
    wait: Option<f64>,
    busy: bool,
    request: Option<Request>,
}

#[derive(Serialize)]
struct Frame {
    rows: Vec<Row>,
    colours: Colours,
    /// The keys that a touch screen's pad lacks, each with what it does here.
    buttons: Vec<(String, String)>,
}

impl Browser {
    pub fn new(config: Config, store: Store) -> Self {
        let jobs = Jobs::new(Arc::new(|| ()));
        let context = Context::new(config, store, Abilities::PAGE, jobs);
        Self {
            app: App::new(context, Start::Menu),
            window: Rect::ZERO,
            palette: &DARK,
            shown: Buffer::default(),
            loading: None,
        }
    }

    /// Has the next frame drawn in full.
    pub fn fit(&mut self, columns: u16, rows: u16, is_light: bool, is_calm: bool) {
        self.window = Rect::new(0, 0, columns, rows).intersection(LARGEST);
        self.palette = if is_light { &LIGHT } else { &DARK };
        self.shown = Buffer::default();
        self.app.context.is_slow = is_calm;
        self.app
            .context
            .see_background(Some(self.palette.paper.rgb()));
        self.handle(None);
    }

    pub fn press(&mut self, key: Key) {
        self.handle(Some(Event::Key(key)));
    }

    pub fn click(&mut self, column: u16, row: u16) {
        self.handle(Some(Event::Click(Position::new(column, row))));
    }

    pub fn scroll(&mut self, step: i32) {
        self.handle(Some(Event::Scroll(step.signum())));
    }

    pub fn paste(&mut self, text: String) {
        self.handle(Some(Event::Paste(text)));
    }

    /// Follows what stands after the `#` in the page's address, or a message that was asked for.
    pub fn follow_link(&mut self, text: String) {
        let word = text.trim_end_matches(|mark: char| mark.is_ascii_punctuation());
        if word.eq_ignore_ascii_case(DAILY_LINK) {
            self.app.open(Start::Day(self.app.context.today(), None));
        } else if Challenge::is_in(&text) {
            self.app.waiting.push_back(Event::Paste(text));
        } else {
            self.app.context.refuse(Unreadable::Absent);
        }
        self.handle(None);
    }

    pub fn context(&mut self) -> &mut Context {
        &mut self.app.context
    }

    /// All games and training, unless there are none.
    pub fn zip(&mut self) -> Option<Vec<u8>> {
        let context = &mut self.app.context;
        context.saved.retry_saves();
        let store = context.saved.store.clone();
        let zip = transfer::export(&store).map_err(|why| context.refuse(why));
        let zip = zip.ok()?;
        if store.folder.had_trouble() {
            let warning = "Downloaded, without anything that this browser could not save.";
            context.notice = Some(Notice::Warning(warning.into()));
        } else {
            context.tell("Downloaded: your games and training are in parlor.zip.");
        }
        context.collect_warnings();
        Some(zip)
    }

    pub fn load(&mut self, name: &str, bytes: Vec<u8>) {
        let context = &mut self.app.context;
        if self.loading.is_some() {
            return context.refuse("Another file is still loading.");
        }
        let steps = transfer::import(&context.saved.store, name, bytes);
        self.loading = Some(context.jobs.spawn_steps(steps));
        context.tell("Loading...");
    }

    /// Lets time pass, and the jobs work. The end of a job is shown before the next begins.
    pub fn tick(&mut self) {
        let end = clock::instant() + SLICE;
        while queue::step() && clock::instant() < end {}
        if let Some(loaded) = Job::take_answer(&mut self.loading) {
            let has_games = loaded.as_ref().is_ok_and(|report| !report.games.is_empty());
            self.app.context.saved.note_loaded(has_games);
            self.app.context.notice = Some(notice_of(loaded));
        }
        self.handle(None);
    }

    pub fn turn(&mut self) -> Turn {
        let frame = self.app.held_until.is_none().then(|| self.draw());
        self.app.after_frame();
        let busy = !queue::is_empty();
        let now = clock::instant();
        let due = busy.then_some(now).or(self.app.deadline());
        Turn {
            frame,
            wait: due.map(|due| due.saturating_duration_since(now).as_secs_f64() * 1000.0),
            busy,
            request: self.app.context.request.take(),
        }
    }

    fn handle(&mut self, event: Option<Event>) {
        self.app.handle(event, clock::instant());
    }

    fn draw(&mut self) -> Frame {
        let mut buf = Buffer::empty(self.window);
        self.app.draw(&mut buf);
        let usual = Colours {
            ink: self.palette.text.at(Depth::Full),
            paper: self.palette.paper.at(Depth::Full),
        };
        let rows = grid::changed_rows(&buf, &self.shown, usual);
        self.shown = buf;
        let context = &self.app.context;
        let mut buttons = Vec::new();
        for hint in frame::key_hints(self.app.current(), false, context) {
            let key = hint.own_key(&context.config.keys);
            let key = key.filter(|&key| key != Key::Enter);
            buttons.extend(key.map(|key| (key.to_string(), hint.label)));
        }
        Frame {
            rows,
            colours: usual.under(context.theme.paper),
            buttons,
        }
    }
}

fn notice_of(loaded: Result<Report>) -> Notice {
    let warning = match loaded {
        Err(why) => why.to_string(),
        Ok(report) => match first_of(&report.faults) {
            None => return Notice::Told(report.to_string()),
            Some(faults) => format!("{report} {faults}"),
        },
    };
    Notice::Warning(escaped(&warning))
}
