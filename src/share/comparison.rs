//! Two games of one deal, side by side.

use std::cmp::Ordering;

use anyhow::Result;
use parlor_rules::Review;

use super::challenge::{contents_of, replayed};
use super::format::Sender;
use super::{Challenge, Medium, Scorecard, card};
use crate::host::job::Steps;
use crate::session::Record;
use crate::text::{self, Voice};

pub struct Comparison {
    /// The player's, and then the rival's.
    pub sides: [Side; 2],
}

pub struct Side {
    who: Who,
    pub game: Scorecard,
    /// Said of a game that was not unaided.
    aside: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Who {
    Player,
    Friend,
    Computer,
}

impl Comparison {
    /// For a finished game with its review. The rival's moves are graded here, and not taken on trust.
    pub fn steps(
        record: &Record,
        review: &Review,
        rival: &Challenge,
        voice: Voice,
    ) -> Result<Steps<parlor_rules::Result<Self>>> {
        let own = contents_of(record)?;
        let senders = [own.sender, rival.sender()];
        let mut records = vec![replayed(&own)?, rival.record().clone()];
        records[0].metadata.grades = Some(review.into());
        for record in records.iter_mut().filter(|_| voice == Voice::Spoken) {
            record.game = record.game.spoken();
        }
        let mut steps = Scorecard::of_each(records);
        Ok(Box::new(move |stop| {
            Some(steps(stop)?.map(|games| Self {
                sides: [
                    Side::new(senders[0], Who::Player, &games[0]),
                    Side::new(senders[1], Who::Friend, &games[1]),
                ],
            }))
        }))
    }

    /// The side with the higher accuracy.
    pub fn better(&self) -> Option<usize> {
        let [own, rival] = &self.sides;
        match own.game.percent().cmp(&rival.game.percent()) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    /// Who chose better, for the player.
    pub fn verdict(&self) -> String {
        self.verdict_naming(Side::name)
    }

    /// The card to send back. Its token shows the sender both games.
    pub fn card(&self, record: &Record, medium: Medium) -> Result<String> {
        let line = |side: &Side| {
            let score = text::score(side.game.accuracy);
            medium.line(side.name_on_card(), &side.game, &[Some(&score), side.aside])
        };
        let subject = |side: &Side| match side.who {
            Who::Player => "I",
            _ => side.name_on_card(),
        };
        let mut lines = vec![format!("{}: {}", card::heading(record), record.info.name)];
        lines.extend(self.sides.iter().map(line));
        let verdict = self.verdict_naming(subject);
        lines.push(format!("{verdict} See both games:"));
        lines.push(medium.invitation(&Challenge::of(record)?));
        Ok(lines.join("\n"))
    }

    fn verdict_naming(&self, name: impl Fn(&Side) -> &'static str) -> String {
        match self.better().map(|index| &self.sides[index]) {
            None => "Neither chose better.".into(),
            Some(side) => {
                let aside = side.aside.map(|aside| format!(", {aside}"));
                let aside = aside.unwrap_or_default();
                format!("{} chose better{aside}.", name(side))
            }
        }
    }
}

impl Side {
    fn new(sender: Sender, person: Who, game: &Scorecard) -> Self {
        Self {
            who: match sender {
                Sender::Computer => Who::Computer,
                _ => person,
            },
            game: game.clone(),
            aside: card::aside(sender),
        }
    }

    /// What the player calls this side.
    pub fn name(&self) -> &'static str {
        match self.who {
            Who::Player => "You",
            Who::Friend => "Your friend",
            Who::Computer => "The computer",
        }
    }

    /// The score, the result and any help.
    pub fn summary(&self, between: &str) -> String {
        let parts = [text::score(self.game.accuracy), self.game.result.clone()];
        text::joined(
            parts.into_iter().chain(self.aside.map(String::from)),
            between,
        )
    }

    fn name_on_card(&self) -> &'static str {
        match self.who {
            Who::Player => "Me",
            Who::Friend => "You",
            Who::Computer => "The computer",
        }
    }
}
