//! What a finished game offers for a friend, once it is graded: a card, and a comparison.

use parlor_rules::{Result, Review};

use crate::host::IS_PAGE;
use crate::host::job::Job;
use crate::session::Record;
use crate::share::{self, Challenge, Comparison};
use crate::text::Voice;
use crate::tui::screen::{Context, Grading};

/// The default compares nothing, and its card challenges anyone.
#[derive(Default)]
pub struct Sharing {
    /// Until the player's own game is graded.
    rival: Option<Challenge>,
    comparing: Option<Job<Result<Comparison>>>,
    /// Whether the rival is a challenge to answer, and not the answer to one.
    owes_reply: bool,
    /// Whether a copy has been asked for, and waits for the grades.
    is_asked: bool,
}

impl Sharing {
    pub fn with_rival(record: &Record) -> Self {
        let rival = Challenge::rival_of(record).filter(|_| Challenge::suits(record));
        Self {
            owes_reply: rival.as_ref().is_some_and(|rival| !rival.answers(record)),
            rival,
            ..Self::default()
        }
    }

    /// Whether there is anything to copy. The page has no commands.
    pub fn offers(record: &Record) -> bool {
        Challenge::suits(record) || !IS_PAGE
    }

    pub fn has_rival(&self) -> bool {
        self.rival.is_some() || self.comparing.is_some()
    }

    pub fn owes_reply(&self) -> bool {
        self.owes_reply
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparing.as_ref()?.answer()?.as_ref().ok()
    }

    /// A game that makes no challenge has a command for its deal.
    pub fn copy(&mut self, record: &Record, context: &mut Context) {
        if Challenge::suits(record) {
            self.is_asked = true;
            context.tell("One moment: the card is copied once the moves are graded.");
        } else if Self::offers(record) {
            context.copy(record.command(&context.config.game(record.info)));
        } else {
            context.refuse("Only a game of one person, with choices in it, makes a challenge.");
        }
    }

    pub fn update(&mut self, record: &Record, grading: &Grading, context: &mut Context) {
        let Some(Ok(review)) = grading.answer() else {
            return;
        };
        if let Some(rival) = self.rival.take() {
            let steps = Comparison::steps(record, review, &rival, Voice::Written);
            self.comparing = steps.ok().map(|steps| context.jobs.spawn_steps(steps));
        }
        let is_ready = self.comparing.iter().all(|job| job.answer().is_some());
        if is_ready && std::mem::take(&mut self.is_asked) {
            match self.card(record, review, context) {
                Ok(card) => context.copy(card),
                Err(why) => context.refuse(why),
            }
        }
    }

    fn card(&self, record: &Record, review: &Review, context: &Context) -> anyhow::Result<String> {
        match self.comparison().filter(|_| self.owes_reply) {
            Some(comparison) => comparison.card(record, context.medium()),
            None => share::challenge_card(record, review, context.medium()),
        }
    }
}
