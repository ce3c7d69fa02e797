//! The menu, as numbered lists.

use anyhow::Result;
use parlor_rules::blackjack::HouseRules;
use parlor_rules::code::Crack;
use parlor_rules::{Setup, Stop};

use super::Plain;
use crate::catalog::code::BOARD_OPTIONS;
use crate::catalog::{self, GameInfo, blackjack, code};
use crate::cli::chart;
use crate::host::{clock, job};
use crate::session::Record;
use crate::share::Challenge;
use crate::store::{Entry, Library, Scope};
use crate::text::{self, normalized};
use crate::training::Tracker;

const GAMES_AT_ONCE: usize = 9;

type Page = (&'static str, fn(&mut Plain) -> Result<()>);

const PAGES: &[Page] = &[
    ("Today's daily games", |plain| plain.today()),
    ("Learn", |plain| plain.learn()),
    ("Train", |plain| plain.practice()),
    ("Crack a code", |plain| plain.crack_from_menu()),
    ("Strategy chart", |plain| plain.chart()),
    ("History", |plain| plain.history()),
    ("Statistics", |plain| plain.statistics()),
    ("Settings", Plain::settings),
];

enum Answer {
    Item(usize),
    Other(String),
}

impl Plain {
    pub fn menu(&mut self) -> Result<()> {
        let games = catalog::games().iter().map(|info| info.name);
        let items: Vec<String> = games
            .chain(PAGES.iter().map(|page| page.0))
            .map(String::from)
            .collect();
        self.say("Parlor. Type quit to leave, here or anywhere.")?;
        while let Some(answer) = self.choose_or("Menu", &items, Challenge::is_in)? {
            let done = match answer {
                Answer::Other(line) => self.pasted_challenge(line),
                Answer::Item(index) => match catalog::games().get(index) {
                    Some(info) => self.game_from_menu(info),
                    None => PAGES[index - catalog::games().len()].1(self),
                },
            };
            match done {
                Err(why) if why.is::<std::io::Error>() => return Err(why),
                Err(why) => self.refuse(why)?,
                Ok(()) => {}
            }
        }
        Ok(())
    }

    /// Asks for one of the items, by its number or by the start of a word in it.
    pub(super) fn choose(&self, title: &str, items: &[String]) -> Result<Option<usize>> {
        Ok(match self.choose_or(title, items, |_| false)? {
            Some(Answer::Item(index)) => Some(index),
            _ => None,
        })
    }

    /// The same, where a line that `is_other` is an answer too.
    fn choose_or(
        &self,
        title: &str,
        items: &[String],
        is_other: fn(&str) -> bool,
    ) -> Result<Option<Answer>> {
        let numbered = |(item, number): (&String, usize)| format!("{number}. {item}");
        let list: Vec<String> = items.iter().zip(1..).map(numbered).collect();
        self.say(&format!("{title}:"))?;
        self.say_all(&list)?;
        let prompt = format!("Type a name, or a number from 1 to {}:", items.len());
        while let Some(answer) = self.ask(&prompt)? {
            let wanted = format!("-{}", normalized(&answer).replace('/', "-"));
            let name = |index: usize| format!("-{}", normalized(&items[index]).replace('/', "-"));
            let mut named: Vec<usize> = (0..items.len())
                .filter(|&index| name(index).contains(&wanted))
                .collect();
            if let Some(info) = catalog::find(&answer).filter(|_| named.len() > 1) {
                named.retain(|&index| items[index].starts_with(info.name));
            }
            let number = answer.trim_end_matches('.').parse::<usize>();
            match (number, named.as_slice()) {
                _ if answer == "back" => break,
                _ if ["", "help", "?"].contains(&answer.as_str()) => self.say_all(&list)?,
                (Ok(number), _) if (1..=items.len()).contains(&number) => {
                    return Ok(Some(Answer::Item(number - 1)));
                }
                _ if is_other(&answer) => return Ok(Some(Answer::Other(answer))),
                (Err(_), &[index]) => return Ok(Some(Answer::Item(index))),
                (Err(_), [_, _, ..]) => self.say("Several have that name. Type its number.")?,
                _ => self.say("That is not on the list. Press Enter to go through it again.")?,
            }
        }
        Ok(None)
    }

    fn library(&self) -> Library {
        self.store.library(Scope::All)
    }

    fn game_from_menu(&self, info: &'static GameInfo) -> Result<()> {
        if let Some(entry) = self.store.library(Scope::Recent).unfinished(Some(info)) {
            match self.choose(info.name, &["Resume your game".into(), "New game".into()])? {
                Some(0) => return self.play(entry.open()?),
                Some(_) => {}
                None => return Ok(()),
            }
        }
        let mut settings = self.config.game(info);
        if self.offer_options(&mut settings, info.wording, |_| true)? {
            self.play(Record::deal(info, settings, None, None)?)?;
        }
        Ok(())
    }

    fn crack_from_menu(&self) -> Result<()> {
        let mut settings = self.config.game(&code::INFO);
        if self.offer_options(&mut settings, &[], |name| BOARD_OPTIONS.contains(&name))? {
            self.crack(Crack::new(&settings, None)?)?;
        }
        Ok(())
    }

    fn chart(&self) -> Result<()> {
        let mut settings = self.config.game(&blackjack::INFO);
        let is_house_rule = |name: &str| HouseRules::OPTIONS.contains(&name);
        if self.offer_options(&mut settings, &[], is_house_rule)? {
            self.say_all(&chart::lines(&settings, self.is_spoken())?)?;
        }
        Ok(())
    }

    fn history(&self) -> Result<()> {
        let library = self.library();
        let zone = clock::zone();
        let told = |entry: &Entry| {
            let when = text::moment(entry.played, &zone);
            format!("{}, {}, {when}", entry.info.name, entry.result())
        };
        let mut pages = library.entries().chunks(GAMES_AT_ONCE).peekable();
        while let Some(entries) = pages.next() {
            let older = pages.peek().map(|_| "Older games".into());
            let items: Vec<String> = entries.iter().map(told).chain(older).collect();
            let Some(index) = self.choose("Your games, to resume or review", &items)? else {
                return Ok(());
            };
            if let Some(entry) = entries.get(index) {
                return self.revisit(entry.open()?);
            }
        }
        Ok(self.say("No games yet. Each one is saved as you play it.")?)
    }

    fn revisit(&self, mut record: Record) -> Result<()> {
        if record.outcome().is_none() {
            return self.play(record);
        }
        if self.is_spoken() {
            record.game = record.game.spoken();
        }
        let review = job::finish(record.review(), &Stop::new())?;
        self.say(&record.seen().ending())?;
        Ok(self.say_review(&review, &record)?)
    }

    fn statistics(&self) -> Result<()> {
        let library = self.store.graded_library();
        for info in catalog::games() {
            let figures = library.stats(info).summary().join(", ");
            self.say(&format!("{}: {figures}.", info.name))?;
        }
        let tracker = Tracker::open(self.store.clone());
        for info in catalog::taught() {
            let figures = tracker.progress().summary(info).join(", ");
            self.say(&format!("{} training: {figures}.", info.name))?;
        }
        let streak = library.daily_streak(&clock::local());
        Ok(self.say(&format!("Daily streak: {}.", text::counted(streak, "day")))?)
    }

    fn settings(&mut self) -> Result<()> {
        let name =
            |table: &str| catalog::find(table).map_or("Display and speech", |info| info.name);
        let tables = self.config.tables();
        let names: Vec<String> = tables.iter().map(|(table, _)| name(table).into()).collect();
        let Some(index) = self.choose("Settings", &names)? else {
            return Ok(());
        };
        let (table, mut settings) = tables[index].clone();
        let wording = catalog::find(table).map_or(&[][..], |info| info.wording);
        if self.offer_options(&mut settings, wording, |_| true)? && settings != tables[index].1 {
            if let Some(info) = catalog::find(table) {
                info.deal(Setup::new(settings.clone(), 0))?;
            }
            self.config.change(table, &settings)?;
            self.say("Saved.")?;
        }
        Ok(())
    }
}
