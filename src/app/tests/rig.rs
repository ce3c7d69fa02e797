use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use parlor_rules::Stop;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use crate::app::{App, Context};
use crate::config::{Config, Source};
use crate::games;
use crate::input::Key;
use crate::sitting::Sitting;
use crate::store::{Library, Store};
use crate::terminal::{Abilities, Event};

pub const FULL_COLOUR: &[(&str, &str)] = &[("TERM", "xterm-256color"), ("COLORTERM", "truecolor")];
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Rig {
    pub app: App,
    pub buffer: Buffer,
    pub home: TempDir,
    now: Instant,
    wakes: Receiver<()>,
}

pub fn noon() -> ZonedDateTime {
    Timestamp::constant(1_767_268_800, 0).to_zoned_datetime(TimeZone::UTC)
}

/// A game from words such as `nim pile=12 seed=3 deal=7H,KS`. Without a seed it is no practice.
pub fn deal(words: &str) -> Sitting {
    let mut words = words.split(' ');
    let cabinet = games::find(words.next().unwrap()).unwrap();
    let (mut settings, mut seed, mut fixed) = (parlor_rules::Settings::new(cabinet.options), None, None);
    for word in words {
        match word.split_once('=').unwrap() {
            ("seed", number) => seed = number.parse().ok(),
            ("deal", deal) => fixed = Some(deal.into()),
            (name, value) => settings.set(name, value).unwrap(),
        }
    }
    Sitting::deal(cabinet, settings, seed, fixed).unwrap()
}

impl Rig {
    pub fn menu() -> Self {
        Self::new(None, "", FULL_COLOUR)
    }

    pub fn game(words: &str) -> Self {
        Self::new(Some(deal(words)), "", FULL_COLOUR)
    }

    pub fn new(game: Option<Sitting>, config: &str, variables: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("config.toml");
        std::fs::write(&path, config).unwrap();
        let (config, _) = Config::load(Source::Flag(path)).unwrap();
        let variable = |name: &str| variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into());
        let (sender, wakes) = channel();
        let waker = Arc::new(move || sender.send(()).unwrap_or(()));
        let store = Store::at(Some(home.path().join("games")));
        let mut context = Context::new(config, store, Abilities::from_variables(variable), waker);
        context.clock = noon;
        let now = context.now;
        let mut rig = Self { app: App::new(context, game), buffer: Buffer::default(), home, now, wakes };
        rig.resize(80, 24);
        rig
    }

    pub fn store(&self) -> Store {
        Store::at(Some(self.home.path().join("games")))
    }

    pub fn saved(&self) -> Library {
        self.store().library(&Stop::new())
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.send(None)
    }

    /// One turn of the event loop.
    pub fn send(&mut self, event: Option<Event>) -> &mut Self {
        self.app.handle(event, self.now);
        self.draw();
        if self.app.after_frame() {
            self.draw();
        }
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

    /// Presses keys, and lets the screen come to rest after each.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().fold(self.rest(), |rig, word| rig.hurry(word).rest())
    }

    /// Lets time pass until nothing moves and no answer is awaited.
    pub fn rest(&mut self) -> &mut Self {
        let started = Instant::now();
        loop {
            let thinking = ["Thinking...", "Grading your", "asking the coach", "computer's turn"]
                .iter()
                .any(|sign| self.shows(sign));
            match self.app.deadline() {
                Some(deadline) => self.now = deadline,
                None if thinking || self.app.context.shelf.is_busy() => {
                    let _ = self.wakes.recv_timeout(Duration::from_millis(10));
                }
                None => return self.send(None),
            }
            assert!(started.elapsed() < PATIENCE, "the screen never came to rest:\n{}", self.text());
            self.send(None);
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        while !self.shows(text) {
            assert!(self.wakes.recv_timeout(PATIENCE).is_ok(), "no \"{text}\" in\n{}", self.text());
            self.send(None);
        }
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
        self.send(Some(Event::Click(x as i32, y as i32))).rest()
    }

    pub fn text(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_string() + "\n")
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

    fn draw(&mut self) {
        self.buffer.reset();
        self.app.draw(&mut self.buffer);
    }
}

/// Every screen in a telling state: its name, the game to open, and the keys that lead to it.
pub const TOUR: &[(&str, &str, &str)] = &[
    ("menu", "", ""),
    ("menu_daily", "", "Up Up Up Up"),
    ("setup", "", "Enter Down"),
    ("daily", "", "Up Up Up Up Enter"),
    ("history_empty", "", "Up Up Up Enter"),
    ("statistics_empty", "", "Up Up Enter"),
    ("help", "nim seed=1", "?"),
    ("code", "code deal=4541 seed=1", "1234 Enter 2332 Enter 4446 Enter 41 c"),
    ("code_secret", "code generator=human", "45"),
    ("code_won", "code deal=4541 seed=1", "1234 Enter 2332 Enter 4446 Enter 4541 Enter"),
    ("review", "code deal=4541 seed=1", "1234 Enter 2332 Enter 4446 Enter 4541 Enter v Right"),
    ("nim", "nim pile=24 seed=1", "5 Enter 9 Enter"),
    ("nim_classic", "nim variant=classic seed=1", "Down c"),
    ("high_low", "high-low deal=7H,KS seed=1", "Up c"),
    ("high_low_lost", "high-low deal=7H,KS,2C seed=1", "Up Up"),
    ("blackjack", "blackjack deal=AH,6S,7C,10D seed=1", "Enter c"),
    ("blackjack_splits", "blackjack deal=8H,6S,8C,10D,8D,8S,3C,AH,KS,9D seed=1", "Enter p p p s s s"),
    ("war", "war deal=8H,8S seed=1", "Enter"),
    ("old_maid", "old-maid players=4 seed=1", "Enter Right"),
];

/// Each stop of the [`TOUR`], reached under this configuration and terminal.
pub fn tour(config: &str, variables: &[(&str, &str)]) -> impl Iterator<Item = (&'static str, Rig)> {
    TOUR.iter().map(move |&(name, game, keys)| {
        let mut rig = Rig::new((!game.is_empty()).then(|| deal(game)), config, variables);
        rig.press(keys);
        (name, rig)
    })
}
