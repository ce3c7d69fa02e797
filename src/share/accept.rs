//! Which game a challenge opens for the player who is given it.

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::Challenge;
use crate::host::BadInput;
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
        match self.date_of_seed(today) {
            Some(date) if self.is_daily_of(date) => Scope::Day(date),
            None if !self.is_reply() => Scope::Recent,
            _ => Scope::All,
        }
    }

    pub fn accept(&self, store: &Store, library: &Library, today: Date) -> Result<Accepted> {
        let mut record = self.own_game(library, today)?;
        let notice = self.notice(&record, today);
        // A player's own token, tried out, must not take the place of a friend's.
        let keeps_rival = record.metadata.rival.is_some() && self.has_moves_of(&record);
        record.metadata.rival = Some(self.token().to_string());
        // A file would spend a daily that is to come.
        let is_to_come = record.metadata.daily.is_some_and(|date| date > today);
        if !keeps_rival && (record.file.is_some() || !is_to_come) {
            store.write(&mut record);
        }
        Ok(Accepted { record, notice })
    }

    /// A deal that is sent by its seed may still be that of a daily which can count.
    fn date_of_seed(&self, today: Date) -> Option<Date> {
        let sent = self.record();
        let is_dealt = |&date: &Date| sent.info.daily(date).seed == sent.game.setup().seed;
        let mut near = [today].into_iter().chain(today.tomorrow());
        let by_seed = || near.find(is_dealt).filter(|_| sent.info.has_daily);
        sent.metadata.daily.or_else(by_seed)
    }

    fn is_daily_of(&self, date: Date) -> bool {
        self.record().info.daily(date) == *self.record().game.setup()
    }

    fn own_game(&self, library: &Library, today: Date) -> Result<Record> {
        let info = self.record().info;
        let Some(date) = self.date_of_seed(today) else {
            return self.practice_game(library);
        };
        let finished = library.dailies_done(date).find(|entry| entry.info == info);
        if self.is_daily_of(date) {
            return finished.map_or_else(|| library.daily(info, date, today), Entry::open);
        }
        ensure!(
            finished.is_some(),
            BadInput(format!(
                "That challenge would give away the {} daily of {date}. Play that first.",
                info.name
            ))
        );
        self.practice_game(library)
    }

    /// The game that was begun from this, or that a reply can stand beside, or else a new one.
    fn practice_game(&self, library: &Library) -> Result<Record> {
        let sent = self.record();
        let token = self.token().to_string();
        let seed = sent.game.setup().seed;
        let is_alike = |entry: &&Entry| entry.info == sent.info && entry.seed == seed;
        let oldest_first = library.entries().iter().rev().filter(is_alike);
        let mut finished = Vec::new();
        for entry in oldest_first {
            let record = entry.open()?;
            if entry.rival.as_ref().is_some_and(|rival| **rival == token) {
                return Ok(record);
            }
            if Challenge::suits(&record) && self.has_deal_of(&record) {
                finished.push(record);
            }
        }
        if self.is_reply() && !finished.is_empty() {
            let answered = finished.iter().position(|record| self.answers(record));
            return Ok(finished.swap_remove(answered.unwrap_or(0)));
        }
        let mut record = sent.taken_over(0);
        let second_try = finished.first().map(|_| Practice::Replay);
        record.metadata.practice = second_try.or(Some(Practice::Seed));
        Ok(record)
    }

    fn notice(&self, record: &Record, today: Date) -> String {
        let metadata = &record.metadata;
        let what = match (metadata.daily, metadata.practice) {
            _ if self.has_moves_of(record) => {
                return "That game is the same as yours, move for move.".into();
            }
            _ if record.outcome().is_some() => {
                return "You have played this deal, so here are both games.".into();
            }
            (Some(date), _) if date > today => {
                format!("This is the daily of {date}. Begun now, it will not count on its day.")
            }
            (Some(_), _) if metadata.counts() => "This is your own daily, and it counts.".into(),
            (_, Some(Practice::Replay)) => "You have played this deal before.".into(),
            _ => "A challenge is practice.".into(),
        };
        format!("{what} You see both games at the end.")
    }
}
