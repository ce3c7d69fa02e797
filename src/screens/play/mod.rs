//! Any game in play: turns, the coach, undo and the ending. The game's own [`Table`] does the rest.

mod draw;
mod drumming;
mod ending;
mod hints;

use std::time::{Duration, Instant};

use drumming::Drumming;
use parlor_rules::{Advice, Result, Turn};

use super::review::ReviewScreen;
use super::{Heading, Help, Screen, Step};
use crate::app::{Context, Grading};
use crate::games::{Reply, Table};
use crate::input::{AUTOPLAY, Action, COACH, COPY, Input, Key, NEW, REDO, REVIEW, TAKE_HINT, UNDO};
use crate::job::Job;
use crate::sitting::Sitting;
use crate::widgets::{Area, Canvas, Hint};

const FRAME: Duration = Duration::from_millis(25);
/// How often the sign that the computer is thinking moves.
const SPINNER_STEP: Duration = Duration::from_millis(90);
/// Long enough to see one move before the next is made.
const PAUSE: Duration = Duration::from_millis(450);
const AUTOPLAY_PAUSE: Duration = Duration::from_millis(250);
/// More moves than the tallest panel has lines.
const LOGGED_MOVES: usize = 48;

pub struct Play {
    sitting: Sitting,
    table: Box<dyn Table>,
    phase: Phase,
    /// When the phase began.
    since: Instant,
    coach_open: bool,
    autoplay: bool,
    /// The report of every move whose animation has ended.
    log: Vec<String>,
    /// The table's keys as they were then, since the next ones could give the move's result away.
    table_hints: Vec<Hint>,
    drumming: Drumming,
}

enum Phase {
    /// The last move is being shown.
    Animating,
    Choosing {
        advice: Option<Job<Result<Advice<String>>>>,
        /// How many of the coach's moves the player has asked to have played.
        to_take: usize,
    },
    Computer(Job<Result<String>>),
    /// The review starts once the result is saved.
    Over(Option<Grading>),
}

impl Play {
    pub fn new(sitting: Sitting, context: &Context) -> Box<Self> {
        let (table, phase, since) = (sitting.game().table(), Phase::Animating, context.now);
        let (coach_open, autoplay, log, table_hints, drumming) = Default::default();
        let mut play =
            Box::new(Self { sitting, table, phase, since, coach_open, autoplay, log, table_hints, drumming });
        play.settle(context);
        play
    }

    pub fn sitting(&self) -> &Sitting {
        &self.sitting
    }

    /// Ends the animation, and begins whatever the turn asks for.
    fn settle(&mut self, context: &Context) {
        let game = self.sitting.game();
        (self.log, self.table_hints) = (game.reports(LOGGED_MOVES), self.table.hints());
        self.since = context.now;
        self.phase = match game.turn() {
            Turn::Over(_) => Phase::Over(None),
            Turn::Computer => {
                let game = game.copy();
                Phase::Computer(Job::spawn_if_slow(&context.waker, move |stop| game.computer_move(stop)))
            }
            Turn::Human | Turn::HumanInSecret => Phase::Choosing { advice: None, to_take: 0 },
        };
    }

    fn make(&mut self, chosen: &str, context: &mut Context) {
        if let Err(why) = self.sitting.play(chosen) {
            self.table.refused();
            return context.refuse(why);
        }
        (self.table, self.phase, self.since) = (self.sitting.game().table(), Phase::Animating, context.now);
        if !context.animates() {
            self.settle(context);
        }
    }

    /// Ends the animation, and makes any reply that the computer has ready.
    fn catch_up(&mut self, context: &mut Context) {
        loop {
            match &self.phase {
                Phase::Animating => self.settle(context),
                Phase::Computer(job) if let Some(Ok(chosen)) = job.answer() => {
                    self.make(&chosen.clone(), context)
                }
                _ => return,
            }
        }
    }

    fn retrace(&mut self, step: fn(&mut Sitting) -> Result<()>, context: &mut Context) {
        match step(&mut self.sitting) {
            Ok(()) => {
                self.table = self.sitting.game().table();
                self.settle(context);
            }
            Err(why) => context.refuse(why),
        }
    }

    fn take_hints(&mut self, count: usize) {
        if let Phase::Choosing { to_take, .. } = &mut self.phase {
            *to_take += count;
        }
    }

    /// Asks the coach if the player wants an answer, and plays it if they want that.
    fn consult(&mut self, context: &mut Context) {
        let Phase::Choosing { advice, to_take } = &mut self.phase else { return };
        let autoplaying = self.autoplay && context.now >= self.since + AUTOPLAY_PAUSE;
        if !self.coach_open && *to_take == 0 && !autoplaying {
            *advice = None;
            return;
        }
        let job = advice.get_or_insert_with(|| {
            let game = self.sitting.game().copy();
            Job::spawn_if_slow(&context.waker, move |stop| game.advise(stop))
        });
        let Some(answer) = job.answer().cloned() else { return };
        let wanted = std::mem::take(to_take).max(autoplaying.into());
        match answer {
            Ok(advice) => {
                self.sitting.note_hint();
                if wanted > 0 {
                    self.make(&advice.best, context);
                }
                if wanted > 1 {
                    self.catch_up(context);
                    self.take_hints(wanted - 1);
                    self.consult(context);
                }
            }
            Err(why) if wanted > 0 => context.refuse(why),
            Err(_) => {}
        }
    }

    fn move_key(&mut self, input: Input, context: &mut Context) -> Step {
        // An Enter that was meant for a move must not skip an ending that has not been seen.
        let drumming = self.drumming.goes_on(input, context.now);
        let seen_the_end = matches!(self.phase, Phase::Over(Some(_))) && !drumming;
        self.catch_up(context);
        match &mut self.phase {
            Phase::Over(_) if seen_the_end && input == Input::Key(Key::Enter) => {
                return self.another(context);
            }
            Phase::Choosing { .. } if input == Input::Action(TAKE_HINT) => self.take_hints(1),
            Phase::Choosing { to_take, .. } => {
                *to_take = 0;
                match self.table.input(input) {
                    Reply::Stay => {}
                    Reply::Refuse(why) => context.refuse(why),
                    Reply::Play(chosen) => self.make(&chosen, context),
                }
            }
            _ => {}
        }
        Step::Stay
    }

    fn another(&self, context: &mut Context) -> Step {
        Step::play(self.sitting.another(&context.config.game(self.sitting.cabinet)), context)
    }

    fn review(&mut self, context: &mut Context) -> Step {
        self.after_frame(context);
        match &self.phase {
            Phase::Over(_) if !self.sitting.game().has_open_move() => {
                Step::refused("There is no move of yours to review.", context)
            }
            Phase::Over(Some(grading)) => {
                Step::open(ReviewScreen::new(grading.clone(), self.sitting.clone()))
            }
            _ => Step::refused("The review opens when the game is over.", context),
        }
    }

    fn copy(&self, context: &mut Context) {
        if self.sitting.outcome().is_none() {
            return context.refuse("There is something to copy when the game is over.");
        }
        let command = || self.sitting.command(&context.config.game(self.sitting.cabinet));
        context.to_copy = Some(self.sitting.summary().map_or_else(command, |lines| lines.join("\n")));
        context.tell("Copied, if your terminal allows it.");
    }

    /// Saves the game, and on the first call after its end starts the grading.
    fn save_and_grade(&mut self, context: &mut Context) {
        context.save(&mut self.sitting);
        if let Phase::Over(grading @ None) = &mut self.phase {
            *grading = Some(context.shelf.grade(&self.sitting));
            let summary = self.sitting.summary().filter(|_| self.sitting.needs_record());
            context.summaries.extend(summary.map(|lines| lines.join("\n")));
        }
    }
}

impl Screen for Play {
    fn actions(&self) -> Vec<Action> {
        self.sitting.cabinet.actions()
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        // The wheel may scroll a table, but does not hurry the game along.
        if let Input::Scroll(_) = input {
            self.table.input(input);
            return Step::Stay;
        }
        if let Phase::Animating = self.phase {
            self.settle(context);
        }
        let was_autoplaying = std::mem::take(&mut self.autoplay);
        match input {
            Input::Action(AUTOPLAY) => self.autoplay = !was_autoplaying,
            Input::Action(COACH) => self.coach_open = !self.coach_open,
            Input::Action(UNDO) => self.retrace(Sitting::undo, context),
            Input::Action(REDO) => self.retrace(Sitting::redo, context),
            Input::Action(NEW) => return self.another(context),
            Input::Action(REVIEW) => return self.review(context),
            Input::Action(COPY) => self.copy(context),
            _ if was_autoplaying && self.sitting.outcome().is_none() => {}
            _ => return self.move_key(input, context),
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) {
        match &self.phase {
            Phase::Animating if context.now >= self.since + self.table.animation() => self.settle(context),
            Phase::Computer(job) if context.now >= self.since + PAUSE => match job.answer().cloned() {
                Some(Ok(chosen)) => self.make(&chosen, context),
                Some(Err(why)) => context.refuse(why),
                None => {}
            },
            _ => {}
        }
        self.consult(context);
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let pause_end = Some(self.since + PAUSE).filter(|&end| end > context.now);
        match self.phase {
            Phase::Animating => Some(context.now + FRAME),
            Phase::Computer(_) if context.animates() => {
                pause_end.into_iter().chain([context.now + SPINNER_STEP]).min()
            }
            Phase::Computer(_) => pause_end,
            Phase::Choosing { .. } if self.autoplay => Some(context.now + SPINNER_STEP),
            _ => None,
        }
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        Heading::new(self.sitting.cabinet.name, self.detail(), self.status(context))
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        self.draw_all(canvas, area, context);
    }

    fn hints(&self, _context: &Context) -> Vec<Hint> {
        self.key_hints()
    }

    fn help(&self) -> Option<Help> {
        Help::for_game(self.sitting.cabinet)
    }

    fn after_frame(&mut self, context: &mut Context) {
        self.save_and_grade(context);
    }

    fn leave(mut self: Box<Self>, context: &mut Context) {
        let is_over = self.sitting.outcome().is_some();
        if is_over && matches!(self.phase, Phase::Animating) {
            self.settle(context);
        }
        self.save_and_grade(context);
        if !is_over {
            // This drops any search. The turn begins again when the game is next on the screen.
            (self.phase, self.autoplay) = (Phase::Animating, false);
            self.since = context.now.checked_sub(self.table.animation()).unwrap_or(context.now);
            context.shelf.park(*self);
        }
    }

    fn shows_refusals(&self) -> bool {
        true
    }
}
