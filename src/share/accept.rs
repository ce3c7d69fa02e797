//! Which game a challenge opens for the player who is given it.

use anyhow::Result;
use jiff::civil::Date;

use super::Challenge;
use crate::session::{Practice, Record, Storage};
use crate::store::{Entry, Library, Scope, Store};

/// The player's own game of a challenge's deal. It may be finished already.
pub struct Accepted {
    pub record: Record,
    /// What they should know before they play.
    pub notice: String,
}

impl Challenge {
    /// The saved games that [`accept`](Self::accept) needs.
    pub fn scope(&self, today: Date) -> Scope {
        match self.daily(today) {
            Some(date) => Scope::Day(date),
            None if self.is_reply() => Scope::All,
            None => Scope::Recent,
        }
    }

    pub fn accept(&self, store: &Store, library: &Library, today: Date) -> Result<Accepted> {
        let token = self.token().to_string();
        let info = self.record().info;
        let daily = self.daily(today);
        let mut record = match daily.map(|date| (date, library.daily_entry(info, date))) {
            Some((_, Some(entry))) if entry.outcome.is_some() => entry.open()?,
            Some((date, _)) => library.daily(info, date, today)?,
            None => self.own_game(library, &token)?,
        };
        record.metadata.rival = Some(token);
        if record.file.is_some() {
            store.update(&mut record);
        }
        Ok(Accepted {
            notice: notice(&record, today),
            record,
        })
    }

    /// A deal that is sent by its seed may still be a daily that is to come.
    fn daily(&self, today: Date) -> Option<Date> {
        let sent = self.record();
        let is_dealt = |&date: &Date| sent.info.daily(date) == *sent.game.setup();
        let mut near = [today].into_iter().chain(today.tomorrow());
        let by_seed = || near.find(is_dealt).filter(|_| sent.info.has_daily);
        sent.metadata.daily.or_else(by_seed)
    }

    /// The game that this answers, or one begun from it, or else a new one.
    fn own_game(&self, library: &Library, token: &str) -> Result<Record> {
        let sent = self.record();
        let setup = sent.game.setup();
        let is_alike = |entry: &&Entry| entry.info == sent.info && entry.seed == setup.seed;
        let mut practice = Practice::Seed;
        for entry in library.entries().iter().filter(is_alike) {
            match (entry.rival.as_deref() == Some(token), entry.outcome) {
                (true, None) => return entry.open(),
                (_, Some(_)) if self.is_reply() && self.answers(&entry.open()?) => {
                    return entry.open();
                }
                (true, Some(_)) => practice = Practice::Replay,
                _ => {}
            }
        }
        let mut record = sent.taken_over(0);
        record.metadata.practice = Some(practice);
        Ok(record)
    }
}

fn notice(record: &Record, today: Date) -> String {
    let metadata = &record.metadata;
    let what = match (metadata.daily, metadata.practice) {
        _ if record.outcome().is_some() => {
            return "You have played this deal, so here are both games.".into();
        }
        (Some(date), _) if date > today => {
            format!("This is the daily of {date}. After a move now, it will not count on its day.")
        }
        (Some(_), _) if metadata.counts() => "This is your own daily, and it counts.".into(),
        (_, Some(Practice::Replay)) => "You have played this deal before.".into(),
        _ => "A challenge is practice.".into(),
    };
    format!("{what} You see both games at the end.")
}
