//! Any game, from its deal to the offer of another.

use std::io;

use anyhow::Result;
use parlor_rules::{Review, Stop};

use super::{Plain, commands};
use crate::catalog::{GameInfo, Seen};
use crate::cli::{progress, wording};
use crate::keys::AUTOPLAY;
use crate::session::{Next, Record, Seating, Session};
use crate::store::Scope;
use crate::text::{self, Voice};
use crate::training::{Lesson, Opening, play_by_chart};

/// A resumed game with more moves than this is described, and not told again move by move.
const LONGEST_RETELLING: usize = 24;

impl Plain {
    /// Plays a game and, on a terminal, as many more as the player likes.
    pub fn play(&self, record: Record) -> Result<()> {
        let GameInfo { id, name, .. } = record.info;
        let mut session = self.store.session(record);
        if self.is_conversation() {
            self.say(&format!("{name}. Type help for the rules and commands."))?;
        }
        while self.play_to_end(&mut session)? {
            let review = progress::finish(session.review())?;
            let record = session.record();
            if !self.is_conversation() {
                self.say_comparison(record, &review)?;
                break;
            }
            if record.seating == Seating::Solo
                && let Some(accuracy) = text::accuracy_line(&review)
            {
                self.say(&format!("{accuracy}."))?;
            }
            self.say_bad_luck(record, &review)?;
            self.say_day_of(record)?;
            self.say_for_a_friend(record, &review)?;
            if !self.offer_another(&mut session, &review)? {
                break;
            }
        }
        session.retry_save();
        self.store.folder.clear_drafts();
        self.warn();
        if self.is_conversation() && session.record().file.is_some() && session.outcome().is_none()
        {
            self.say(&format!(
                "The game is saved. To go on: parlor resume {id} --plain"
            ))?;
        }
        Ok(())
    }

    /// True if the game was played to its end, and false if the player left.
    pub(super) fn play_to_end(&self, session: &mut Session) -> Result<bool> {
        if self.is_spoken() {
            session.speak();
        }
        let record = session.record();
        match (self.voice(), record.game.turns().len()) {
            (Voice::Spoken, 0) => self.report(&record.seen()),
            (Voice::Written, ..=LONGEST_RETELLING) => self.say_all(&record.reports(usize::MAX)),
            _ => self.say_all(&record.seen().describe()),
        }?;
        if self.is_conversation()
            && record.is_choosing()
            && let Some(player) = record.player()
        {
            self.say(&format!("Player {player} to play."))?;
        }
        loop {
            match session.next() {
                Next::Over => return Ok(true),
                Next::Computer(reply) => {
                    session.accept(&reply(&Stop::new())?)?;
                    self.report(&session.record().seen())?;
                }
                Next::Person { secret } => {
                    if !self.take_turn(session, secret)? {
                        return Ok(false);
                    }
                }
            }
        }
    }

    /// Says a review and, on a terminal, offers the lesson for the move that mattered most.
    pub(super) fn go_through(&self, review: &Review, record: &Record) -> Result<()> {
        self.say_review(review, record)?;
        let key_move = review.key_move().filter(|_| self.is_conversation());
        match key_move.and_then(|index| Lesson::for_slip(record.info, &review.moves[index])) {
            Some(lesson) if self.agrees(&format!("Take {}", lesson.name()))? == Some(true) => {
                self.follow(lesson.plan())
            }
            _ => Ok(()),
        }
    }

    /// Says a review. Its moves are in the notation that records use, unless they are to be heard.
    fn say_review(&self, review: &Review, record: &Record) -> io::Result<()> {
        let mut review = review.clone();
        let seen = record.seen();
        for grade in review.moves.iter_mut().filter(|_| self.is_spoken()) {
            grade.played = seen.move_in_words(&grade.played);
            grade.best = seen.move_in_words(&grade.best);
        }
        self.say_all(&wording::review(&review, record))
    }

    /// Says what the last move turned up.
    pub(super) fn report(&self, seen: &Seen) -> io::Result<()> {
        self.say_all(&seen.report(self.voice()))
    }

    fn prompt(&self, record: &Record) -> String {
        let seen = record.seen();
        let prompt = seen.prompt(self.voice());
        if self.is_spoken() && !record.info.has_decisions && record.last_own_move().is_none() {
            format!("Type autoplay to skip to the end. {prompt}")
        } else {
            prompt
        }
    }

    /// Plays a game of pure chance to its end, and says only how it came out.
    fn autoplay(&self, session: &mut Session) -> Result<()> {
        session.autoplay_to_end()?;
        self.say(&session.record().seen().ending())?;
        Ok(self.say_all(session.record().verdict().as_slice())?)
    }

    /// Reads one line and answers it. False if the player leaves.
    fn take_turn(&self, session: &mut Session, secret: bool) -> Result<bool> {
        if secret
            && self.is_conversation()
            && let Some(player) = session.record().player()
        {
            self.say(&format!(
                "Player {player}, type your secret while your friend looks away."
            ))?;
        }
        let Some(line) = self.ask_in(&self.prompt(session.record()), secret)? else {
            return Ok(false);
        };
        if line == AUTOPLAY.name && !session.info().has_decisions {
            return self.autoplay(session).map(|()| true);
        }
        let answer = match commands::obey(session, &line, self.voice()) {
            Ok(None) => match play_by_chart(session, &line, &self.store) {
                Ok(correction) => {
                    self.say_all(&correction.unwrap_or_default())?;
                    Ok(None)
                }
                Err(why) => Err(why),
            },
            obeyed => obeyed,
        };
        match answer {
            Ok(None) => self.report(&session.record().seen())?,
            Ok(Some(lines)) => self.say_all(&lines)?,
            Err(_) if line.is_empty() => self.say(&self.voice().render(session.info().notation))?,
            // The reason would give part of the secret away.
            Err(_) if secret && self.is_conversation() => {
                self.say("That is not allowed. Try again.")?
            }
            Err(why) => self.refuse(why)?,
        }
        if secret && self.is_conversation() && session.needs_handover() {
            let player = session.record().player().unwrap_or(1);
            self.say(&format!("Hand the keyboard to Player {player}."))?;
        }
        Ok(true)
    }

    /// Makes `session` the game to play next. False if there is none.
    fn offer_another(&self, session: &mut Session, review: &Review) -> Result<bool> {
        let record = session.record();
        let info = record.info;
        let configured = self.config.game(info);
        if record.seating == Seating::TwoPeople {
            let score = record.metadata.series.after(record.outcome()).score();
            let verdict = record.verdict().unwrap_or_default();
            self.say(&format!(
                "{verdict} The match: {score}. Playing again swaps the roles."
            ))?;
        }
        let library = progress::library(&self.store, Scope::All);
        let level = library.level_to_offer(record);
        if let Some(level) = level {
            self.say(&format!(
                "Time for another opponent? Type {level} to play the {level} computer."
            ))?;
        }
        self.offer_step(&library)?;
        while let Some(answer) = self.ask("Play again? Type yes, no, review or undo:")? {
            match answer.as_str() {
                "no" | "n" | "" => break,
                "yes" | "y" => *session = session.another(&configured)?,
                word if Some(word) == level => *session = session.at_level(word)?,
                "review" | "v" => self.go_through(review, session.record())?,
                "next" => match self.next_step().open(&self.config)? {
                    Opening::Game(record) => *session = session.with(*record),
                    Opening::Course(plan) => {
                        self.follow(plan)?;
                        self.offer_step(&progress::library(&self.store, Scope::All))?;
                    }
                },
                "undo" => match session.undo() {
                    Ok(()) => self.say("Undone.")?,
                    Err(why) => self.refuse(why)?,
                },
                _ => {}
            }
            if session.outcome().is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
