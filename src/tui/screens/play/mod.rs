//! Any game in play. The session runs it, and the game's own screen turns keys into moves; this
//! paces the two, and adds the coach and the ending.

mod coach;
mod draw;
mod ending;
mod help_list;
mod help_question;
mod side_by_side;

use std::time::Duration;

use coach::CoachPanel;
use ending::{Choice, Ending};
use help_list::{HelpList, READ_ON};
use help_question::{Answer, HelpQuestion};
use parlor_rules::{Result, Stop};
use ratatui::prelude::*;

use super::review::ReviewScreen;
use super::{progress, today};
use crate::host::clock::Instant;
use crate::host::job::Job;
use crate::keys::{
    AUTOPLAY, Action, COACH, COPY, Help, Key, NEW, NUDGE, REDO, REVIEW, TAKE_HINT, UNDO,
};
use crate::session::{ComputerMove, Next, Record, Session};
use crate::share::{Accepted, Challenge};
use crate::store::Entry;
use crate::text::Voice;
use crate::training::play_by_chart;
use crate::tui::games;
use crate::tui::input::{Clickable, Input};
use crate::tui::screen::{Board, Context, Heading, HelpPage, Pace, Parked, Reply, Screen, Step};
use crate::tui::widgets::KeyHint;

/// How often the sign that the computer is thinking moves.
const SPINNER_STEP: Duration = Duration::from_millis(90);
const AUTOPLAY_PAUSE: Duration = Duration::from_millis(50);
/// More than the tallest panel has.
const LOGGED_LINES: usize = 48;

pub struct Play {
    session: Session,
    board: Board,
    phase: Phase,
    /// Of the move being shown or, once it is over, of the cheering.
    pace: Pace,
    coach: CoachPanel,
    help_list: Option<HelpList>,
    question: Option<HelpQuestion>,
    autoplay: bool,
    /// The report of every move whose animation has ended.
    log: Vec<String>,
    /// The board's keys as they were then, since the next ones could give the move's result away.
    board_hints: Vec<KeyHint>,
    enters: EnterRun,
}

enum Phase {
    /// The last move is being shown.
    Showing,
    /// The table has this to say of the last move, which is made but not yet shown.
    Corrected(Vec<String>),
    /// One person has set a secret, and the other is to take the keyboard.
    Handover,
    Choosing,
    Computer(Job<Result<ComputerMove>>),
    Over(Box<Ending>),
}

/// Tells a run of Enters, meant for moves, from one that asks for another game.
#[derive(Default)]
struct EnterRun {
    last: Option<Instant>,
    length: usize,
}

impl EnterRun {
    const LONGEST_GAP: Duration = Duration::from_millis(400);
    const SHORTEST: usize = 4;

    fn goes_on(&mut self, input: Input, now: Instant) -> bool {
        let is_quick = self.last.is_some_and(|last| now < last + Self::LONGEST_GAP);
        self.last = (input == Input::ENTER).then_some(now);
        self.length = if is_quick && self.last.is_some() {
            self.length + 1
        } else {
            1
        };
        self.length >= Self::SHORTEST
    }
}

impl Play {
    pub fn new(Parked { session, board }: Parked, context: &mut Context) -> Self {
        let mut play = Self {
            session,
            board,
            phase: Phase::Showing,
            pace: Pace::still(context),
            coach: CoachPanel::default(),
            help_list: None,
            question: None,
            autoplay: false,
            log: Vec::new(),
            board_hints: Vec::new(),
            enters: EnterRun::default(),
        };
        play.begin_here(context);
        // A game that ended earlier has had its moment, and is opened for the comparison.
        if let Phase::Over(ending) = &mut play.phase {
            play.pace = Pace::still(context);
            if ending.sharing.has_rival() {
                ending.turn_over();
            }
        }
        play
    }

    pub fn of(session: Session, context: &mut Context) -> Self {
        let mut board = games::board(&session.record().seen());
        board.screen.restore(&session.record().metadata.marks);
        Self::new(Parked { session, board }, context)
    }

    /// Plays a game, or says why it could not be dealt or read.
    pub fn start(
        record: std::result::Result<Record, impl ToString>,
        context: &mut Context,
    ) -> Step {
        Self::follow(
            record.map(|record| context.saved.store.session(record)),
            context,
        )
    }

    /// Goes on with the latest game set aside that is `wanted`, if there is one.
    pub fn unpark(wanted: impl Fn(&Record) -> bool, context: &mut Context) -> Option<Step> {
        let parked = context.saved.unpark(wanted)?;
        Some(Step::Play(Box::new(Self::new(parked, context))))
    }

    pub fn resume(entry: &Entry, context: &mut Context) -> Step {
        let parked = Self::unpark(|record| record.path() == Some(&entry.path), context);
        parked.unwrap_or_else(|| Self::start(entry.open(), context))
    }

    /// Opens the player's own game of a challenge's deal.
    pub fn challenge(challenge: &Challenge, context: &mut Context) -> Step {
        let today = context.today();
        let saved = &mut context.saved;
        let is_read = saved.has_read(challenge.scope(today), context.now);
        let Some(library) = saved.known().filter(|_| is_read) else {
            return Step::Later;
        };
        match challenge.accept(&saved.store, library, today) {
            Ok(accepted) => Self::accepted(accepted, context),
            Err(why) => Step::refused(why, context),
        }
    }

    pub fn accepted(Accepted { mut record, notice }: Accepted, context: &mut Context) -> Step {
        let parked = context.saved.unpark(|parked| parked.is_same_game(&record));
        // Only a game that could not be saved is ahead of its file.
        if let Some(parked) = parked.filter(|parked| parked.session.is_unsaved()) {
            let rival = record.metadata.rival;
            record = parked.session.record().clone();
            record.metadata.rival = rival;
        }
        context.tell(&notice);
        Self::start(anyhow::Ok(record), context)
    }

    fn follow(session: std::result::Result<Session, impl ToString>, context: &mut Context) -> Step {
        match session {
            Ok(session) => Step::Play(Box::new(Self::of(session, context))),
            Err(why) => Step::refused(why, context),
        }
    }

    /// For a position that was not reached by the last move.
    fn begin_here(&mut self, context: &mut Context) {
        self.log = self.session.record().reports(LOGGED_LINES);
        self.coach.forget();
        self.begin_turn(context);
    }

    /// Ends the animation, if there is one, and goes on to whatever the game waits for.
    fn settle(&mut self, context: &mut Context) {
        if let Phase::Showing = self.phase {
            let seen = self.session.record().seen();
            self.log.extend(seen.report(Voice::Written));
            self.log
                .drain(..self.log.len().saturating_sub(LOGGED_LINES));
            self.autoplay &= !self.board.screen.stops_autoplay();
            self.begin_turn(context);
        }
    }

    fn begin_turn(&mut self, context: &mut Context) {
        self.board_hints = self.board.screen.key_hints();
        self.pace = Pace::cheer(ending::is_a_win(self.session.record()), context);
        // The computer's reply may have ended the game.
        self.question.take_if(|_| self.session.outcome().is_some());
        self.phase = match self.session.next() {
            Next::Over => Phase::Over(Ending::new(&self.session, context).into()),
            Next::Computer(reply) if self.session.info().opponent_searches => {
                Phase::Computer(context.jobs.spawn(reply))
            }
            Next::Computer(reply) => Phase::Computer(Job::done(reply(&Stop::new()))),
            Next::Person { .. } if self.session.needs_handover() => Phase::Handover,
            Next::Person { .. } => Phase::Choosing,
        };
    }

    /// Shows a move that the session has made, or why it would not.
    fn show(&mut self, made: Result<()>, context: &mut Context) {
        if let Err(why) = made {
            self.board.screen.refused();
            return context.refuse(why);
        }
        self.pace = self
            .board
            .animate(&self.session.record().seen(), self.autoplay, context);
        self.coach.forget();
        self.phase = Phase::Showing;
        if !self.pace.is_moving(context) {
            self.settle(context);
        }
    }

    fn make(&mut self, chosen: &str, context: &mut Context) {
        match play_by_chart(&mut self.session, chosen, &context.saved.store) {
            Ok(Some(correction)) => {
                self.board.screen.suggest(chosen);
                self.coach.to_play = 0;
                self.coach.forget();
                self.phase = Phase::Corrected(correction);
            }
            made => self.show(made.map(drop), context),
        }
    }

    /// False if the computer has no move ready.
    fn accept_reply(&mut self, context: &mut Context) -> bool {
        let Phase::Computer(job) = &self.phase else {
            return false;
        };
        let Some(reply) = job.answer().cloned() else {
            return false;
        };
        let made = reply.and_then(|reply| self.session.accept(&reply));
        let is_made = made.is_ok();
        self.show(made, context);
        is_made
    }

    /// Ends the animation, and makes any replies that the computer has ready.
    fn catch_up(&mut self, context: &mut Context) {
        self.settle(context);
        while self.accept_reply(context) {
            self.settle(context);
        }
    }

    fn retrace(&mut self, step: fn(&mut Session) -> Result<()>, context: &mut Context) {
        match step(&mut self.session) {
            Ok(()) => {
                self.board.show(&self.session.record().seen());
                self.begin_here(context);
            }
            Err(why) => context.refuse(why),
        }
    }

    /// When the next move is made, if it is not the player who makes it.
    fn due(&self) -> Option<Instant> {
        match self.phase {
            Phase::Choosing | Phase::Computer(_) if self.autoplay => Some(AUTOPLAY_PAUSE),
            Phase::Computer(_) => Some(Pace::PAUSE),
            _ => None,
        }
        .map(|pause| self.pace.after(pause))
    }

    /// Asks the coach if the player wants an answer, and plays it as often as they asked.
    fn consult(&mut self, context: &mut Context) {
        while let Phase::Choosing = self.phase
            && let Some(best) = self.coach.move_to_play(&mut self.session, context)
        {
            self.make(&best, context);
            if self.coach.to_play > 0 {
                self.catch_up(context);
            }
        }
    }

    /// A key that may be meant for the board. If it came too soon to be meant for this position, it
    /// makes no move on it.
    fn board_input(&mut self, input: Input, is_early: bool, context: &mut Context) -> Step {
        self.catch_up(context);
        match &self.phase {
            Phase::Handover if is_early => return Step::Stay,
            Phase::Handover => {
                self.phase = Phase::Choosing;
                if input == Input::ENTER {
                    return Step::Stay;
                }
            }
            Phase::Choosing => {}
            _ if matches!(input, Input::Action(_)) => {}
            _ => return Step::Stay,
        }
        let is_choosing = matches!(self.phase, Phase::Choosing);
        if input == Input::Action(TAKE_HINT) {
            self.coach.to_play += usize::from(is_choosing);
            return Step::Stay;
        }
        self.coach.to_play = 0;
        match self
            .board
            .input(input, is_early && self.session.info().has_decisions)
        {
            Reply::Play(chosen) if is_choosing => self.make(&chosen, context),
            Reply::OfferHelp => {
                self.help_list = Some(HelpList::new(&self.session, self.coach.has_more()))
            }
            Reply::Stay | Reply::Play(_) => {}
            Reply::Refuse(why) => context.refuse(why),
            Reply::Autoplay => self.autoplay = true,
            Reply::Marked(marks) => self.session.keep_marks(marks),
            Reply::Helped(help) => self.session.note_help(help),
            Reply::Open(help, screen) => {
                self.session.note_help(help);
                return Step::Open(screen);
            }
        }
        if let Phase::Choosing = self.phase {
            self.board_hints = self.board.screen.key_hints();
        }
        Step::Stay
    }

    /// The input to act on, unless the list of help or the question about it takes it.
    fn past_panels(&mut self, mut input: Input) -> Option<Input> {
        if let Some(list) = &mut self.help_list {
            input = list.input(input)?;
            self.help_list = None;
        }
        if let Some(mut question) = self.question.take() {
            match question.input(input) {
                Answer::Yes(action) => return Some(action.into()),
                Answer::No => return None,
                Answer::NotYet => {
                    self.question = Some(question);
                    return None;
                }
                Answer::PlayOn => {}
            }
        }
        self.question = HelpQuestion::before(input, &self.session);
        self.question.is_none().then_some(input)
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Step {
        // The key may be given again, and is then no run.
        self.enters = EnterRun::default();
        match (choice, &mut self.phase) {
            (Choice::Compare, Phase::Over(ending)) => {
                ending.turn_over();
                Step::Stay
            }
            (Choice::Copy, Phase::Over(ending)) => {
                ending.sharing.copy(self.session.record(), context);
                Step::Stay
            }
            (Choice::Compare, _) => Step::Stay,
            (Choice::Copy, _) => {
                Step::refused("There is something to copy when the game is over.", context)
            }
            (Choice::GoOn(date), _) => today::go_on(date, context),
            (Choice::Again, _) => Self::follow(
                self.session
                    .another(&context.config.game(self.session.info())),
                context,
            ),
            (Choice::NextStep, _) => progress::take_next_step(context),
            (Choice::Harder(level) | Choice::Easier(level), _) => {
                Self::follow(self.session.at_level(level), context)
            }
            (Choice::Review, Phase::Over(ending)) if self.session.record().has_open_move() => {
                Step::open(ReviewScreen::new(
                    ending.grading.clone(),
                    self.session.record().clone(),
                ))
            }
            (Choice::Review, Phase::Over(_)) => {
                Step::refused("There is no move of yours to review.", context)
            }
            (Choice::Review, _) => {
                Step::refused("The review opens when the game is over.", context)
            }
        }
    }
}

impl Screen for Play {
    fn actions(&self) -> Vec<Action> {
        self.session.info().actions()
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        // Scrolling does not hurry the game along.
        if let Phase::Over(ending) = &mut self.phase
            && let Some(scroll) = &mut ending.side_by_side
            && scroll.input(input)
        {
            return Step::Stay;
        }
        if let Phase::Corrected(_) = self.phase {
            match input {
                Input::Action(UNDO | NEW) => {}
                Input::Action(aid) if self.session.info().aids.contains(&aid) => {}
                // A key for the next play must not wipe out a correction that it did not expect.
                Input::Key(Key::Enter | Key::Char(' ')) if !context.is_doubled => {
                    self.show(Ok(()), context);
                    return Step::Stay;
                }
                _ => return Step::Stay,
            }
        }
        if self.coach.scrolls(input) {
            return Step::Stay;
        }
        if let Input::Scroll(_) = input {
            self.board.screen.input(input);
            return Step::Stay;
        }
        let is_run = self.enters.goes_on(input, context.now);
        let Some(input) = self.past_panels(input) else {
            return Step::Stay;
        };
        let is_early = self.pace.interrupt(context)
            || matches!(self.phase, Phase::Showing | Phase::Computer(_));
        let was_autoplaying = std::mem::take(&mut self.autoplay);
        self.settle(context);
        if let Phase::Over(ending) = &mut self.phase {
            self.pace.interrupt(context);
            // An Enter that was meant for a move must not skip an ending that has not been seen.
            let is_meant = !(is_early || is_run);
            if let Some(choice) = ending.input(input, is_meant, self.session.record(), context) {
                return self.choose(choice, context);
            }
        }
        match input {
            Input::Action(AUTOPLAY) => self.autoplay = !was_autoplaying,
            Input::Action(COACH) => self.coach.toggle(Help::Hint),
            Input::Action(NUDGE) => {
                self.catch_up(context);
                self.coach.toggle(Help::Nudge);
            }
            Input::Action(READ_ON) => self.coach.read_on(),
            Input::Action(UNDO) => self.retrace(Session::undo, context),
            Input::Action(REDO) => self.retrace(Session::redo, context),
            Input::Action(NEW) => return self.choose(Choice::Again, context),
            Input::Action(REVIEW) => return self.choose(Choice::Review, context),
            Input::Action(COPY) => return self.choose(Choice::Copy, context),
            _ if was_autoplaying => {}
            _ => return self.board_input(input, is_early, context),
        }
        Step::Stay
    }

    fn cancel(&mut self, _context: &mut Context) -> bool {
        self.help_list.take().is_some() || self.question.take().is_some()
    }

    fn update(&mut self, context: &mut Context) {
        let is_due = self.due().is_some_and(|due| context.now >= due);
        match self.phase {
            Phase::Showing if !self.pace.is_moving(context) => self.settle(context),
            Phase::Computer(_) if is_due => drop(self.accept_reply(context)),
            Phase::Choosing if is_due => {
                let made = self.session.autoplay();
                self.show(made, context);
            }
            _ => {}
        }
        self.consult(context);
        if let Phase::Over(ending) = &mut self.phase {
            let record = self.session.record();
            ending.sharing.update(record, &ending.grading, context);
        }
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let spins = matches!(self.phase, Phase::Computer(_)) && context.animates();
        let next_spin = spins.then_some(context.now + SPINNER_STEP);
        let next_step = self.pace.deadline(self.due(), context);
        next_spin.into_iter().chain(next_step).min()
    }

    fn awaits_until(&self) -> Option<Instant> {
        match &self.phase {
            Phase::Over(ending) => ending.awaits_until(),
            _ => self.coach.awaits_until(),
        }
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        Heading::new(
            self.session.info().name,
            self.detail(),
            self.status(context),
        )
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        self.render_table(area, buf, context, clickable);
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        self.hints(context)
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::of_game(self.session.info(), self.board.screen.fixed_keys())
    }

    fn leave(mut self: Box<Self>, context: &mut Context) {
        self.session.retry_save();
        if let Phase::Corrected(_) = self.phase {
            self.show(Ok(()), context);
        }
        if self.session.outcome().is_some() {
            return self.settle(context);
        }
        context.saved.note(self.session.record());
        context.saved.park(Parked {
            session: self.session,
            board: self.board,
        });
    }

    fn belongs_to_a_game(&self) -> bool {
        true
    }

    fn shows_refusals(&self) -> bool {
        !matches!(&self.phase, Phase::Over(ending) if ending.side_by_side.is_some())
    }
}
