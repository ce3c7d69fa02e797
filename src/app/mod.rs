//! The shell: which screen is up, what is drawn around it, and the event loop.

mod context;
mod frame;
mod run;
mod shelf;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Instant;

pub use context::Context;
use ratatui::buffer::Buffer;
pub use run::run;
pub use shelf::Grading;

use crate::input::{BACK, EVERYWHERE, HELP, Input, Key, QUIT};
use crate::screens::{HelpScreen, Menu, Play, READING, Screen, Step};
use crate::sitting::Sitting;
use crate::terminal::Event;
use crate::widgets::{Area, Canvas};

/// More than any guess or option, so that a pasted page does not keep the arcade busy.
const LONGEST_PASTE: usize = 64;

pub struct App {
    /// The menu is at the bottom, and never leaves.
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    spots: Vec<(Area, Input)>,
    /// Events that are still to be acted on, one to a frame.
    held: VecDeque<Event>,
    too_small: bool,
    quitting: bool,
}

impl App {
    pub fn new(context: Context, game: Option<Sitting>) -> Self {
        let menu = game.as_ref().map_or_else(Menu::default, |sitting| Menu::at(sitting.cabinet));
        let (spots, held, too_small, quitting) = Default::default();
        let mut app = Self { screens: vec![Box::new(menu)], context, spots, held, too_small, quitting };
        if let Some(sitting) = game {
            let play = Play::new(sitting, &app.context);
            app.follow(Step::Play(play));
        }
        app
    }

    /// Takes an event, or only the passing of time.
    pub fn handle(&mut self, event: Option<Event>, now: Instant) {
        self.context.now = now;
        let warnings = self.context.shelf.update();
        match event {
            Some(Event::Key(Key::Ctrl('c'))) => self.quitting = true,
            Some(Event::Background(colour)) => self.context.see_background(colour),
            Some(Event::Wake) | None => {}
            Some(event) => self.held.push_back(event),
        }
        match self.next_event() {
            Some(Event::Key(key)) => self.input(self.meaning(key)),
            Some(Event::Scroll(step)) => self.input(Input::Scroll(step)),
            Some(Event::Click(x, y)) => {
                if let Some(&(_, input)) = self.spots.iter().rfind(|(area, _)| area.contains(x, y)) {
                    self.input(input);
                }
            }
            Some(Event::Paste(text)) => self.paste(&text),
            _ => {}
        }
        // After the key, which would clear them unseen.
        self.context.warn(warnings);
        // A game that cannot be seen stands still.
        if !self.too_small {
            let (screen, context) = self.top();
            screen.update(context);
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let mut canvas = Canvas::new(buffer, &self.context.theme, &self.context.config.keys);
        self.too_small = !frame::draw(&mut canvas, self.current(), &self.context);
        self.spots = canvas.finish();
    }

    /// Does what must not delay a frame. True if there is then something new to show.
    pub fn after_frame(&mut self) -> bool {
        let (screen, context) = self.top();
        let before = context.notice.clone();
        screen.after_frame(context);
        context.notice != before
    }

    /// When the screen next changes by itself.
    pub fn deadline(&self) -> Option<Instant> {
        if !self.held.is_empty() && !self.awaits_library() {
            return Some(self.context.now);
        }
        self.current().deadline(&self.context).filter(|_| !self.too_small)
    }

    /// Saves what is open, and hands back what is left to say.
    pub fn close(mut self) -> Context {
        while !self.screens.is_empty() {
            self.leave_top();
        }
        self.context
    }

    /// Whether the next event opens something in a list, which cannot be done until the saved games are read.
    fn awaits_library(&self) -> bool {
        let opens = matches!(self.held.front(), Some(Event::Key(Key::Enter) | Event::Click(..)));
        opens && self.current().is_list() && self.context.shelf.library().is_none()
    }

    fn next_event(&mut self) -> Option<Event> {
        if self.awaits_library() {
            self.context.tell(READING);
            return None;
        }
        self.held.pop_front()
    }

    fn meaning(&self, key: Key) -> Input {
        let mut actions = EVERYWHERE.iter().copied().chain(self.current().actions());
        actions
            .find(|&action| self.context.config.keys.key(action) == key)
            .map_or(Input::Key(key), Input::Action)
    }

    /// Only numbers are typed: pasted letters are not commands, and a pasted line end is not Enter.
    fn paste(&mut self, text: &str) {
        for key in text.chars().map(Key::Char).filter(|key| key.is_numeric()).take(LONGEST_PASTE) {
            self.input(Input::Key(key));
            if self.context.refusal().is_some() {
                break;
            }
        }
    }

    fn input(&mut self, input: Input) {
        self.context.notice = None;
        let step = match input {
            Input::Action(QUIT) => return self.quitting = true,
            Input::Action(HELP) => {
                self.current().help().map_or(Step::Back, |help| Step::open(HelpScreen::new(help)))
            }
            Input::Action(BACK) if self.cancel() => Step::Stay,
            Input::Action(BACK) => Step::Back,
            // No move is made on a board that cannot be seen.
            _ if self.too_small => return,
            _ => {
                let (screen, context) = self.top();
                screen.input(input, context)
            }
        };
        self.follow(step);
    }

    fn follow(&mut self, step: Step) {
        match step {
            Step::Stay => return,
            Step::Back if self.screens.len() == 1 => return,
            Step::Back => self.leave_top(),
            Step::Open(screen) => self.screens.push(screen),
            Step::Play(play) => {
                while !self.current().is_list() {
                    self.leave_top();
                }
                self.screens.push(play);
            }
        }
        self.spots.clear();
        if self.current().is_list() {
            self.context.shelf.mark_stale();
        }
    }

    fn cancel(&mut self) -> bool {
        let (screen, context) = self.top();
        screen.cancel(context)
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
