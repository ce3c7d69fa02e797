use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use tempfile::TempDir;

use crate::catalog;
use crate::config::{Config, Source};
use crate::host::job::Jobs;
use crate::keys::Key;
use crate::session::Record;
use crate::store::{Library, Scope, Store};
use crate::tui::app::{App, Start};
use crate::tui::screen::{Context, Request};
use crate::tui::terminal::{Abilities, Event};

pub const FULL_COLOUR: &[(&str, &str)] = &[("TERM", "xterm-256color"), ("COLORTERM", "truecolor")];
const PATIENCE: Duration = Duration::from_secs(60);
/// Long enough between two keys for the second to be meant.
const THOUGHT: Duration = Duration::from_millis(500);

pub struct Rig {
    pub app: App,
    pub home: TempDir,
    terminal: Terminal<TestBackend>,
    now: Instant,
    wakes: Receiver<()>,
}

pub fn noon() -> ZonedDateTime {
    Timestamp::constant(1_767_268_800, 0).to_zoned_datetime(TimeZone::UTC)
}

/// A game from words such as `nim pile=12 seed=3 deal=7H,KS`. Without a seed it is no practice.
pub fn deal(words: &str) -> Record {
    let mut words = words.split(' ');
    let info = catalog::find(words.next().unwrap()).unwrap();
    let mut settings = info.settings(&[]).unwrap();
    let mut seed = None;
    let mut fixed = None;
    for word in words {
        match word.split_once('=').unwrap() {
            ("seed", number) => seed = number.parse().ok(),
            ("deal", deal) => fixed = Some(deal.into()),
            (name, value) => settings.set(name, value).unwrap(),
        }
    }
    Record::deal(info, settings, seed, fixed).unwrap()
}

/// The keys for up to 36 guesses, which begin alike and differ in their last two digits.
pub fn distinct_guesses(start: &str, count: usize) -> String {
    let guess = |index| format!("{start}{}{} Enter ", 1 + index / 6, 1 + index % 6);
    (0..count).map(guess).collect()
}

impl Rig {
    pub fn menu() -> Self {
        Self::new(None, "", FULL_COLOUR)
    }

    pub fn game(words: &str) -> Self {
        Self::new(Some(deal(words)), "", FULL_COLOUR)
    }

    pub fn new(game: Option<Record>, config: &str, variables: &[(&str, &str)]) -> Self {
        Self::starting(
            game.map(Box::new).map_or(Start::Menu, Start::Game),
            config,
            variables,
        )
    }

    pub fn starting(start: Start, config: &str, variables: &[(&str, &str)]) -> Self {
        let mut rig = Self::unopened(start, config, variables);
        rig.send(None);
        rig
    }

    /// Before its first frame.
    pub fn unopened(start: Start, config: &str, variables: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("config.toml");
        std::fs::write(&path, config).unwrap();
        let config = Config::load(Source::Flag(path)).unwrap();
        let variable = |name: &str| {
            variables
                .iter()
                .find(|pair| pair.0 == name)
                .map(|pair| pair.1.into())
        };
        let (sender, wakes) = channel();
        let waker = Arc::new(move || sender.send(()).unwrap_or(()));
        let store = Store::at(home.path().join("games"));
        let mut context = Context::new(
            config,
            store,
            Abilities::from_variables(variable),
            Jobs::new(waker),
        );
        context.clock = noon;
        let now = context.now;
        Self {
            app: App::new(context, start),
            terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(),
            home,
            now,
            wakes,
        }
    }

    pub fn store(&self) -> Store {
        Store::at(self.home.path().join("games"))
    }

    pub fn saved(&self) -> Library {
        self.store().library(Scope::All)
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.send(None)
    }

    /// The turns of the event loop that one event takes. No time passes in them.
    pub fn send(&mut self, event: Option<Event>) -> &mut Self {
        let started = Instant::now();
        self.app.handle(event, self.now);
        while self.app.held_until.is_some() || self.app.put_off.is_some() {
            assert!(started.elapsed() < PATIENCE, "no answer came");
            let _ = self.wakes.recv_timeout(Duration::from_millis(5));
            self.app.handle(None, self.now);
        }
        self.terminal
            .draw(|frame| self.app.draw(frame.buffer_mut()))
            .unwrap();
        self.app.after_frame();
        self
    }

    pub fn pass(&mut self, time: Duration) -> &mut Self {
        self.now += time;
        self.send(None)
    }

    /// Presses keys by name, or types a word, with no time between them.
    pub fn hurry(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let typed = || word.chars().map(Key::Char).collect();
            for key in Key::parse(word).map_or_else(typed, |key| vec![key]) {
                self.send(Some(Event::Key(key)));
            }
        }
        self
    }

    /// Presses keys, and lets the screen come to rest after each. `@Name` goes down a list to that row.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.rest();
        for word in keys.split_whitespace() {
            match word.strip_prefix('@') {
                Some(name) => self.select(name),
                None => self.pass(THOUGHT).hurry(word).rest(),
            };
        }
        self
    }

    fn select(&mut self, name: &str) -> &mut Self {
        let is_selected = |rig: &Self| {
            let is_the_row = |line: &str| {
                line.split(['▸', '>'])
                    .skip(1)
                    .any(|rest| rest.trim_start().starts_with(name))
            };
            rig.text().lines().any(is_the_row)
        };
        let is_found = (0..40).any(|_| is_selected(self) || is_selected(self.hurry("Down")));
        assert!(is_found, "no row {name} in\n{}", self.text());
        self.rest()
    }

    /// Lets time pass until nothing moves and no answer is awaited.
    pub fn rest(&mut self) -> &mut Self {
        let started = Instant::now();
        let mut calm_turns = 0;
        // A job's answer may start another job, a turn later.
        while calm_turns < 2 {
            calm_turns += 1;
            if self.app.context.jobs.are_running() {
                let _ = self.wakes.recv_timeout(Duration::from_millis(5));
                calm_turns = 0;
            } else if let Some(deadline) = self.app.deadline() {
                self.now = deadline;
                calm_turns = 0;
            }
            assert!(
                started.elapsed() < PATIENCE,
                "the screen never came to rest:\n{}",
                self.text()
            );
            self.send(None);
        }
        self
    }

    /// Clicks on the first character of the last place where `text` is.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let place = |(y, line): (usize, &str)| Some((line[..line.rfind(text)?].chars().count(), y));
        let (x, y) = screen
            .lines()
            .enumerate()
            .filter_map(place)
            .last()
            .unwrap_or_else(|| panic!("no {text} in\n{screen}"));
        self.pass(THOUGHT)
            .send(Some(Event::Click((x as u16, y as u16).into())))
            .rest()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Some(Event::Paste(text.into()))).rest()
    }

    /// What the last key put on the clipboard.
    #[track_caller]
    pub fn copied(&mut self) -> String {
        match self.app.context.request.take() {
            Some(Request::Copy(text)) => text,
            _ => panic!("nothing was copied in\n{}", self.text()),
        }
    }

    pub fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    /// Whether a game's ending is on the screen.
    pub fn is_over(&self) -> bool {
        self.shows("Play again")
    }

    pub fn text(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        rows.map(|row| {
            row.iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_string()
                + "\n"
        })
        .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no \"{text}\" in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "\"{text}\" is in\n{}", self.text());
        self
    }
}
