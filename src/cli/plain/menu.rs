//! The menu, as numbered lists.

use anyhow::Result;
use parlor_rules::code::{Crack, Pegs};
use parlor_rules::{Settings, Setup};

use super::Plain;
use super::options::Chosen;
use crate::catalog::{self, GameInfo, blackjack, code};
use crate::cli::{chart, progress};
use crate::session::Record;
use crate::share::Challenge;
use crate::store::Scope;
use crate::text::{capitalized, normalized};
use crate::training::{Activity, ChartDrill, misses};

type Page = (&'static str, fn(&mut Plain) -> Result<()>);

const PAGES: &[Page] = &[
    ("Today's daily games", |plain| plain.today()),
    ("Learn and train", |plain| plain.learn()),
    ("Progress and history", |plain| plain.progress()),
    ("Settings", Plain::settings),
];

/// Words that go straight to what is a step inside the menu.
const SHORTCUTS: &[Page] = &[
    ("train", |plain| plain.practise(Activity::Round)),
    ("crack", |plain| {
        plain.crack_with_colours(plain.config.game(&code::INFO))
    }),
    ("chart", |plain| {
        plain.chart(plain.config.game(&blackjack::INFO))
    }),
    ("history", |plain| {
        plain.history(&progress::library(&plain.store, Scope::All))
    }),
];

/// What a game offers beside playing: the game, the word for it, and the way there.
type Tool = (
    &'static str,
    &'static str,
    fn(&Plain, Settings) -> Result<()>,
);

const TOOLS: &[Tool] = &[
    (code::INFO.id, "crack", Plain::crack_with_colours),
    (blackjack::INFO.id, "chart", Plain::chart),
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
        let is_other =
            |line: &str| line == "next" || shortcut(line).is_some() || Challenge::is_in(line);
        loop {
            self.list("Menu", &items)?;
            self.offer_step(&progress::library(&self.store, Scope::All))?;
            let Some(answer) = self.pick(&items, is_other)? else {
                return Ok(());
            };
            let done = match answer {
                Answer::Other(line) if line == "next" => self.take_step(&self.next_step()),
                Answer::Other(line) if let Some((_, open)) = shortcut(&line) => open(self),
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
    }

    /// Asks for one of the items, by its number or by the start of a word in it.
    pub(super) fn choose(&self, title: &str, items: &[String]) -> Result<Option<usize>> {
        self.list(title, items)?;
        Ok(match self.pick(items, |_| false)? {
            Some(Answer::Item(index)) => Some(index),
            _ => None,
        })
    }

    fn list(&self, title: &str, items: &[String]) -> Result<()> {
        self.say(&format!("{title}:"))?;
        Ok(self.say_all(&numbered(items))?)
    }

    /// Reads the choice from a list that has been said. A line that `is_other` is an answer too.
    fn pick(&self, items: &[String], is_other: fn(&str) -> bool) -> Result<Option<Answer>> {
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
                _ if ["", "help", "?"].contains(&answer.as_str()) => {
                    self.say_all(&numbered(items))?
                }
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

    fn game_from_menu(&self, info: &'static GameInfo) -> Result<()> {
        if let Some(entry) = progress::library(&self.store, Scope::Recent).unfinished(Some(info)) {
            match self.choose(info.name, &["Resume your game".into(), "New game".into()])? {
                Some(0) => return self.play(entry.open()?),
                Some(_) => {}
                None => return Ok(()),
            }
        }
        let mut settings = self.config.game(info);
        let tool = TOOLS.iter().find(|(game, ..)| *game == info.id);
        let word = tool.map(|(_, word, _)| *word);
        match (self.offer_options(&mut settings, info.wording, word)?, tool) {
            (Chosen::Options, _) => self.play(Record::deal(info, settings, None, None)?),
            (Chosen::Other, Some((.., open))) => open(self, settings),
            _ => Ok(()),
        }
    }

    fn crack_with_colours(&self, mut settings: Settings) -> Result<()> {
        let question =
            "Type your board's colours as letters, such as RGBYOW, or press Enter for digits:";
        let Some(answer) = self.ask(question)? else {
            return Ok(());
        };
        let pegs: Option<Pegs> = (!answer.is_empty()).then(|| answer.parse()).transpose()?;
        if let Some(pegs) = &pegs {
            pegs.apply(&mut settings)?;
        }
        self.crack(Crack::new(&settings, pegs)?)
    }

    fn chart(&self, settings: Settings) -> Result<()> {
        self.say_all(&chart::lines(&settings, self.is_spoken())?)?;
        if !self.is_conversation() {
            return Ok(());
        }
        let info = &blackjack::INFO;
        let missed = progress::finish(misses(&self.store, info, settings.clone()));
        if missed.is_empty() {
            return Ok(());
        }
        self.say("You have missed these:")?;
        self.say_all(&Vec::from_iter(
            missed.iter().map(|name| capitalized(name) + "."),
        ))?;
        match ChartDrill::plan(info, settings) {
            Some(plan) if self.agrees("Drill those")? == Some(true) => self.follow(plan),
            _ => Ok(()),
        }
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
        let chosen = self.offer_options(&mut settings, wording, None)?;
        if chosen == Chosen::Options && settings != tables[index].1 {
            if let Some(info) = catalog::find(table) {
                info.deal(Setup::new(settings.clone(), 0))?;
            }
            self.config.change(table, &settings)?;
            self.say("Saved.")?;
        }
        Ok(())
    }
}

fn shortcut(line: &str) -> Option<&'static Page> {
    SHORTCUTS.iter().find(|(word, _)| *word == line)
}

fn numbered(items: &[String]) -> Vec<String> {
    let line = |(item, number): (&String, usize)| format!("{number}. {item}");
    items.iter().zip(1..).map(line).collect()
}
