//! A day's dailies in a row, their card, and the days before.

use anyhow::Result;
use jiff::ToSpan;
use jiff::civil::Date;

use super::Plain;
use crate::catalog::{self, GameInfo};
use crate::cli::progress;
use crate::host::clock;
use crate::session::Record;
use crate::share::Day;
use crate::store::{Library, Scope};

const DAYS_AT_ONCE: usize = 7;

impl Plain {
    /// Plays those that are left, until the player leaves, and says the card.
    pub fn play_day(&self, date: Date) -> Result<()> {
        let mut finished = progress::library(&self.store, Scope::Day(date)).open_dailies(date);
        let count = catalog::with_daily().count();
        while let Some(info) = Day::next(finished.iter().map(|record| record.info)) {
            let number = finished.len() + 1;
            self.say(&format!("Game {number} of {count}: {}.", info.name))?;
            let mut session = self.store.session(self.daily(info, date)?);
            if self.is_conversation() {
                self.say("Type help for the rules and commands.")?;
            }
            let is_over = self.play_to_end(&mut session)?;
            session.retry_save();
            if !is_over {
                break;
            }
            let review = progress::finish(session.review())?;
            self.say_bad_luck(session.record(), &review)?;
            self.say_for_a_friend(session.record(), &review)?;
            let mut record = session.record().clone();
            record.metadata.grades = Some((&review).into());
            finished.push(record);
        }
        self.store.folder.clear_drafts();
        self.say_card(date, finished, &progress::library(&self.store, Scope::All))
    }

    /// The menu's page for a day.
    pub(super) fn today(&self) -> Result<()> {
        let mut date = clock::local().date();
        let library = progress::library(&self.store, Scope::All);
        let games: Vec<_> = catalog::with_daily().collect();
        loop {
            self.say_card(date, library.open_dailies(date), &library)?;
            let standing = |info: &&GameInfo| {
                let entry = library.daily_entry(info, date);
                format!(
                    "{}: {}",
                    info.name,
                    entry.map_or("to play".into(), |entry| entry.standing())
                )
            };
            let mut items: Vec<String> = games.iter().map(standing).collect();
            items.extend(["All that are left, in a row".into(), "Earlier days".into()]);
            let Some(index) = self.choose(&format!("The games of {date}"), &items)? else {
                return Ok(());
            };
            match (games.get(index), index == games.len()) {
                (Some(info), _) => return self.play(self.daily(info, date)?),
                (None, true) => return self.play_day(date),
                (None, false) => date = self.earlier_day(date, &library)?.unwrap_or(date),
            }
        }
    }

    /// Says the card of the day that a finished game belongs to, if it is a daily.
    pub(super) fn say_day_of(&self, record: &Record) -> Result<()> {
        let Some(date) = record.metadata.daily else {
            return Ok(());
        };
        let library = progress::library(&self.store, Scope::All);
        self.say_card(date, library.open_dailies(date), &library)
    }

    fn daily(&self, info: &'static GameInfo, date: Date) -> Result<Record> {
        let library = progress::library(&self.store, Scope::Day(date));
        let record = library.daily(info, date, clock::local().date())?;
        if let Some(why) = record.metadata.why_practice() {
            self.say(&format!("This game is practice: {why}."))?;
        }
        Ok(record)
    }

    fn say_card(&self, date: Date, finished: Vec<Record>, library: &Library) -> Result<()> {
        let day = progress::finish(Day::steps(date, finished))?;
        let streak = library.streak_on(date, &clock::local());
        if let Some(card) = day.card(streak, self.medium()) {
            self.say_legend()?;
            self.say(&card)?;
        }
        Ok(())
    }

    fn earlier_day(&self, mut before: Date, library: &Library) -> Result<Option<Date>> {
        let count = catalog::with_daily().count();
        let told = |date: &Date| {
            let done = library.dailies_done(*date).count();
            format!("{}: {done} of {count} done", date.strftime("%A %Y-%m-%d"))
        };
        loop {
            let dates = before.series(-1.day()).skip(1);
            let dates: Vec<Date> = dates.take(DAYS_AT_ONCE).collect();
            let mut items: Vec<String> = dates.iter().map(told).collect();
            items.push("Earlier still".into());
            let chosen = self.choose("Earlier days", &items)?;
            if chosen != Some(dates.len()) {
                return Ok(chosen.map(|index| dates[index]));
            }
            before = dates.last().copied().unwrap_or(before);
        }
    }
}
