//! Challenges, and what is said of a finished game for a friend's sake.

use std::io;

use anyhow::Result;
use parlor_rules::Review;

use super::Plain;
use crate::cli::progress;
use crate::host::clock;
use crate::session::Record;
use crate::share::{self, Challenge, Comparison, Decision, LEGEND, Look, Medium, Side, Unreadable};
use crate::text::{self, joined};

impl Plain {
    pub fn challenge(&self, challenge: &Challenge) -> Result<()> {
        let today = clock::local().date();
        let library = progress::library(&self.store, challenge.scope(today));
        let accepted = challenge.accept(&self.store, &library, today)?;
        self.say(&accepted.notice)?;
        self.play(accepted.record)
    }

    /// Plays the challenge in a message, which may go on in the next lines.
    pub(super) fn pasted_challenge(&self, mut message: String) -> Result<()> {
        loop {
            let why = match Challenge::find(&message) {
                Ok(challenge) => return self.challenge(&challenge),
                Err(why) => why,
            };
            let rest = match why.downcast_ref() {
                Some(Unreadable::CutShort) => self.ask("The rest of that challenge:")?,
                _ => None,
            };
            message += "\n";
            message += &rest.filter(|rest| !rest.is_empty()).ok_or(why)?;
        }
    }

    pub(super) fn medium(&self) -> Medium<'static> {
        Medium::offline(if self.is_spoken() {
            Look::Spoken
        } else {
            Look::Ascii
        })
    }

    pub(super) fn say_legend(&self) -> io::Result<()> {
        if self.is_spoken() {
            return Ok(());
        }
        let marks = LEGEND.map(|(verdict, name)| format!("{} {name}", share::sign(verdict)));
        self.say(&format!("Marks: {}", joined(marks, "  ")))
    }

    pub(super) fn say_bad_luck(&self, record: &Record, review: &Review) -> io::Result<()> {
        share::bad_luck(record, review).map_or(Ok(()), |words| self.say(words))
    }

    /// Says both games, if the game had a rival. True if there was a card to send back too.
    pub(super) fn say_comparison(&self, record: &Record, review: &Review) -> Result<bool> {
        let Some(rival) = Challenge::rival_of(record) else {
            return Ok(false);
        };
        let steps = Comparison::steps(record, review, &rival, self.voice())?;
        let comparison = progress::finish(steps)?;
        self.say_legend()?;
        if self.is_spoken() {
            self.say_all(&comparison.sides.each_ref().map(for_the_ear).concat())?;
        } else {
            self.say_all(&in_columns(&comparison.sides))?;
        }
        self.say(&comparison.verdict())?;
        if rival.answers(record) {
            return Ok(false);
        }
        match comparison.card(record, self.medium()) {
            Ok(card) => self.say(&format!("A card to send back:\n{card}"))?,
            Err(why) => self.refuse(why)?,
        }
        Ok(true)
    }

    /// Says both games if there was a rival, and a reply or else a challenge to send.
    pub(super) fn say_for_a_friend(&self, record: &Record, review: &Review) -> Result<()> {
        if !self.say_comparison(record, review)? {
            self.say_challenge(record)?;
        }
        Ok(())
    }

    /// Says how a friend can play the same deal.
    fn say_challenge(&self, record: &Record) -> io::Result<()> {
        match Challenge::of(record) {
            Ok(challenge) => self.say(&format!(
                "Challenge a friend: parlor challenge {}",
                challenge.token()
            )),
            Err(_) => {
                let command = record.command(&self.config.game(record.info));
                self.say(&format!("Same deal: {command} --plain"))
            }
        }
    }
}

fn in_columns(sides: &[Side; 2]) -> Vec<String> {
    let column = |side: &Side| {
        let marked = |each: &Decision| format!("{} {}", share::sign(each.verdict), each.words);
        let mut lines = vec![side.name().into(), side.summary(", ")];
        lines.extend(side.game.decisions.iter().map(marked));
        lines
    };
    let [left, right] = sides.each_ref().map(column);
    let width = left.iter().map(String::len).max().unwrap_or(0);
    let row = |index: usize| {
        let [left, right] =
            [&left, &right].map(|lines| lines.get(index).map_or("", String::as_str));
        format!("{left:<width$}  |  {right}").trim_end().into()
    };
    (0..left.len().max(right.len())).map(row).collect()
}

fn for_the_ear(side: &Side) -> Vec<String> {
    let told = |each: &Decision| text::capitalized(&format!("{}; {}.", each.words, each.verdict));
    let mut lines = vec![format!("{}: {}.", side.name(), side.summary(", "))];
    lines.extend(side.game.decisions.iter().map(told));
    lines
}
