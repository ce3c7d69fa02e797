//! The shell: the stack of screens, what is drawn around them, and the event loop.

#[cfg(target_family = "wasm")]
mod browser;
mod doubling;
mod frame;
#[cfg(not(target_family = "wasm"))]
mod run;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

#[cfg(target_family = "wasm")]
pub use browser::Browser;
use doubling::LastPress;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
#[cfg(not(target_family = "wasm"))]
pub use run::run;

use super::input::{Clickable, Input};
use super::screen::{Context, Screen, Step};
use super::screens::training::CourseScreen;
use super::screens::{HelpScreen, Menu, Play, Today};
use super::terminal::Event;
use crate::host::clock::Instant;
use crate::keys::{BACK, EVERYWHERE, HELP, Key, QUIT};
use crate::session::Record;
use crate::share::{Accepted, Challenge};
use crate::text::on_latin_key;
use crate::training::Plan;

/// More than any guess or option, so that a pasted page does not keep the arcade busy.
const LONGEST_PASTE: usize = 64;
const OTHER_LAYOUT: &str = "That key does nothing here. Is your keyboard in another layout?";

/// What the arcade opens on. The menu is under it.
pub enum Start {
    Menu,
    Game(Box<Record>),
    /// A date's card, under the next of its games if one is left.
    Day(Date, Option<Box<Record>>),
    Challenge(Box<Accepted>),
    Course(Box<dyn Plan>),
    Screen(Opener),
}

/// Makes a screen, once there is a context to make it in.
pub type Opener = Box<dyn FnOnce(&mut Context) -> Step>;

pub struct App {
    /// The menu is at the bottom, and never leaves.
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    /// Events that have come and are not yet handled, oldest first.
    waiting: VecDeque<Event>,
    /// An input that its screen has put off, and that comes before those.
    put_off: Option<Input>,
    /// Until when input and frames wait for a job, in place of a screen that blocks.
    held_until: Option<Instant>,
    clickable: Clickable,
    last_press: LastPress,
    is_too_small: bool,
    is_quitting: bool,
}

impl App {
    fn new(context: Context, start: Start) -> Self {
        let menu = match &start {
            Start::Game(record) => Menu::at(record.info),
            _ => Menu::default(),
        };
        let mut app = Self {
            screens: vec![Box::new(menu)],
            context,
            waiting: VecDeque::new(),
            put_off: None,
            held_until: None,
            clickable: Clickable::default(),
            last_press: LastPress::default(),
            is_too_small: false,
            is_quitting: false,
        };
        app.open(start);
        app.hold();
        app
    }

    fn open(&mut self, start: Start) {
        let context = &mut self.context;
        let step = match start {
            Start::Menu => Step::Stay,
            Start::Course(plan) => Step::Course(plan),
            Start::Screen(open) => open(context),
            Start::Game(record) => Play::start(anyhow::Ok(*record), context),
            Start::Challenge(accepted) => Play::accepted(*accepted, context),
            Start::Day(date, next) => {
                let day = Today::at(date, context);
                self.follow(Step::Home(Box::new(day)));
                return self.open(next.map_or(Start::Menu, Start::Game));
            }
        };
        self.follow(step);
    }

    /// Takes an event, or only the passing of time.
    fn handle(&mut self, event: Option<Event>, now: Instant) {
        self.context.now = now;
        self.context.saved.update();
        self.waiting.extend(event);
        if self.held_until.is_none() {
            if let Some(input) = self.put_off.take() {
                self.input(input);
            } else if let Some(event) = self.waiting.pop_front() {
                self.deliver(event);
            }
        }
        // A game that cannot be seen stands still.
        if !self.is_too_small {
            let (screen, context) = self.top();
            screen.update(context);
        }
        // What the event has made stale is started now, since no other event may come.
        self.context.saved.start_overview();
        self.context.collect_warnings();
        self.hold();
    }

    fn hold(&mut self) {
        let awaited = self.current().awaits_until();
        let awaited = awaited.max(self.context.saved.awaited_until());
        self.held_until = awaited.filter(|&until| self.context.now < until);
    }

    fn deliver(&mut self, event: Event) {
        self.context.is_doubled = self.last_press.is_doubled_by(&event, self.context.now);
        match event {
            Event::Key(key) => self.press(key),
            Event::Scroll(step) => self.input(Input::Scroll(step)),
            Event::Click(position) if let Some(input) = self.clickable.at(position) => {
                self.input(input)
            }
            Event::Paste(text) => self.paste(text),
            Event::Background(colour) => self.context.see_background(colour),
            _ => {}
        }
    }

    fn draw(&mut self, buf: &mut Buffer) {
        self.clickable = Clickable::default();
        let last = self.screens.len() - 1;
        let fits = frame::draw(
            buf,
            &mut *self.screens[last],
            &self.context,
            &mut self.clickable,
        );
        // What fell due while the game stood still has no deadline to come.
        self.waiting
            .extend((fits && self.is_too_small).then_some(Event::Wake));
        self.is_too_small = !fits;
    }

    /// Starts what must not delay a frame.
    fn after_frame(&mut self) {
        if self.current().shows_saved_games() {
            self.context.saved.refresh();
        }
    }

    /// When the screen next changes by itself.
    fn deadline(&self) -> Option<Instant> {
        let has_input = self.put_off.is_some() || !self.waiting.is_empty();
        let own = self.current().deadline(&self.context);
        self.held_until
            .or(has_input.then_some(self.context.now))
            .or(own.filter(|_| !self.is_too_small))
    }

    /// Leaves every screen, and hands back what is left to say.
    fn close(mut self) -> Context {
        while !self.screens.is_empty() {
            self.leave_top();
        }
        self.context
    }

    fn press(&mut self, key: Key) {
        let actions = [EVERYWHERE, &self.current().actions()].concat();
        let bound = |key: Key| {
            actions
                .iter()
                .copied()
                .find(|&action| self.context.config.keys.key(action) == key)
        };
        match (bound(key), key) {
            (_, Key::Ctrl('c')) => self.is_quitting = true,
            (Some(action), _) => self.input(Input::Action(action)),
            (None, Key::Ctrl(_)) => {}
            (None, Key::Char(letter)) if !letter.is_ascii() => match on_latin_key(letter) {
                Some(latin) => self.press(Key::Char(latin)),
                None => self.context.refuse(OTHER_LAYOUT),
            },
            (None, _) => self.input(Input::Key(key)),
        }
    }

    /// A challenge opens from anywhere. Only the menu has no use for other text.
    fn paste(&mut self, text: String) {
        if self.screens.len() > 1 && !Challenge::is_in(&text) {
            return self.type_numbers(&text);
        }
        match Challenge::find(&text) {
            Err(why) => self.context.refuse(why),
            Ok(challenge) => {
                self.leave_all_but_menu();
                match Play::challenge(&challenge, &mut self.context) {
                    Step::Later => self.waiting.push_front(Event::Paste(text)),
                    step => self.follow(step),
                }
            }
        }
    }

    /// Pasted letters are not commands, and a pasted line end is not Enter.
    fn type_numbers(&mut self, text: &str) {
        for key in text
            .chars()
            .map(Key::of_char)
            .filter(|key| key.is_numeric())
            .take(LONGEST_PASTE)
        {
            self.input(Input::Key(key));
            if self.context.refusal().is_some() {
                break;
            }
        }
    }

    fn input(&mut self, input: Input) {
        self.context.notice = None;
        let is_too_small = self.is_too_small;
        let (screen, context) = self.top();
        let step = match input {
            Input::Action(QUIT) => return self.is_quitting = true,
            Input::Action(HELP) => screen.help().map_or(Step::Back, |page| {
                Step::open(HelpScreen::new(page, screen.actions()))
            }),
            Input::Action(BACK) if screen.cancel(context) => Step::Stay,
            Input::Action(BACK) => Step::Back,
            // No move is made on a board that cannot be seen.
            _ if is_too_small => Step::Stay,
            _ => screen.input(input, context),
        };
        self.put_off = matches!(step, Step::Later).then_some(input);
        self.follow(step);
    }

    fn follow(&mut self, step: Step) {
        match step {
            Step::Stay | Step::Later => return,
            Step::Back if self.screens.len() == 1 => return,
            Step::Back => self.leave_top(),
            Step::Open(screen) => self.screens.push(screen),
            Step::Course(plan) => {
                let screen = CourseScreen::new(plan, &mut self.context);
                self.screens.push(Box::new(screen));
            }
            Step::Play(screen) => {
                while self.current().belongs_to_a_game() {
                    self.leave_top();
                }
                self.screens.push(screen);
            }
            Step::Home(screen) => {
                self.leave_all_but_menu();
                self.screens.push(screen);
            }
        }
        self.clickable = Clickable::default();
        self.last_press.changed_the_screen();
        if self.current().shows_saved_games() {
            self.context.saved.suspect_change();
        }
    }

    fn leave_all_but_menu(&mut self) {
        while self.screens.len() > 1 {
            self.leave_top();
        }
    }

    fn leave_top(&mut self) {
        if let Some(screen) = self.screens.pop() {
            screen.leave(&mut self.context);
        }
    }

    fn current(&self) -> &dyn Screen {
        &*self.screens[self.screens.len() - 1]
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut Context) {
        let last = self.screens.len() - 1;
        (&mut *self.screens[last], &mut self.context)
    }
}
