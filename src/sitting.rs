//! A game with all that is known about it besides its moves: when, whether it counts, where it is kept.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::Date;
use parlor_rules::{Error, Outcome, Result, Review, Settings, Setup, Turn};
use serde::{Deserialize, Serialize};

use crate::games::{Cabinet, Match};

pub struct Sitting {
    pub cabinet: &'static Cabinet,
    game: Box<dyn Match>,
    pub facts: Facts,
    /// The record as this process last read or wrote it.
    pub filed: Option<Filed>,
    /// Whether the record is behind the game.
    pub unsaved: bool,
    /// Whether this is a copy of a finished game, in which moves have only been undone and redone.
    retraces: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Facts {
    pub started: Timestamp,
    /// When the last move was made.
    pub played: Timestamp,
    pub daily: Option<Date>,
    pub practice: Option<Practice>,
    pub grades: Option<Grades>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Filed {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// Why a game counts as played and no more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Practice {
    Hint,
    Undo,
    Seed,
    FixedDeal,
    Replay,
    OtherDate,
    Copy,
}

/// What a record keeps of its review.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Grades {
    pub accuracy: Option<f64>,
    pub luck: f64,
    pub verdicts: Vec<String>,
}

impl Sitting {
    /// A new game, from a seed that the player chose or else a fresh one.
    pub fn deal(
        cabinet: &'static Cabinet,
        settings: Settings,
        seed: Option<u64>,
        fixed: Option<String>,
    ) -> Result<Self> {
        let mut setup = Setup::new(settings, seed.unwrap_or_else(crate::fresh_seed));
        let practice = fixed.as_ref().map(|_| Practice::FixedDeal).or(seed.map(|_| Practice::Seed));
        setup.fixed_deal = fixed;
        Ok(Self::new(cabinet, cabinet.deal(setup)?, Facts::now(None, practice)))
    }

    pub fn daily(cabinet: &'static Cabinet, date: Date, practice: Option<Practice>) -> Result<Self> {
        Ok(Self::new(cabinet, cabinet.deal(cabinet.daily(date))?, Facts::now(Some(date), practice)))
    }

    pub fn new(cabinet: &'static Cabinet, game: Box<dyn Match>, facts: Facts) -> Self {
        Self { cabinet, game, facts, filed: None, unsaved: false, retraces: false }
    }

    /// Another game with the same options or, after a daily, with the `configured` ones.
    pub fn another(&self, configured: &Settings) -> Result<Self> {
        let settings = if self.facts.daily.is_some() { configured } else { &self.game.setup().settings };
        Self::deal(self.cabinet, settings.clone(), None, None)
    }

    /// A practice copy of the game as it stood after its first `count` moves.
    pub fn taken_over(&self, count: usize) -> Self {
        let facts = Facts::now(self.facts.daily, Some(Practice::Copy));
        Self { unsaved: true, ..Self::new(self.cabinet, self.game.rewound(count), facts) }
    }

    pub fn game(&self) -> &dyn Match {
        &*self.game
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.turn().outcome()
    }

    /// A daily that was helped or undone needs one even with no move, or it could be dealt again as new.
    pub fn needs_record(&self) -> bool {
        let helped_daily = match self.facts.practice {
            Some(Practice::Hint | Practice::Undo) => self.facts.daily.is_some(),
            Some(Practice::OtherDate) => self.filed.is_some(),
            _ => false,
        };
        let is_original_again = self.retraces && self.outcome().is_some();
        (self.game.has_human_move() || helped_daily) && !is_original_again
    }

    pub fn is_filed_at(&self, path: &Path) -> bool {
        self.filed.as_ref().is_some_and(|filed| filed.path == path)
    }

    pub fn play(&mut self, chosen: &str) -> Result<()> {
        self.game.play(chosen)?;
        self.retraces = false;
        self.touch();
        Ok(())
    }

    /// A result stands, so undoing after the end goes on in a copy.
    pub fn undo(&mut self) -> Result<()> {
        let was_over = self.outcome().is_some();
        if !self.game.undo() {
            return Err(Error::Illegal("There is no move to undo.".into()));
        }
        if was_over {
            (self.facts, self.filed) = (Facts::now(self.facts.daily, Some(Practice::Copy)), None);
            self.retraces = true;
        }
        self.facts.practice.get_or_insert(Practice::Undo);
        self.touch();
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        if !self.game.redo() {
            return Err(Error::Illegal("There is no move to redo.".into()));
        }
        self.touch();
        Ok(())
    }

    /// Where there is nothing to decide, the coach is no help and the game still counts.
    pub fn note_hint(&mut self) {
        if self.cabinet.has_decisions && self.facts.practice.is_none() && self.outcome().is_none() {
            self.facts.practice = Some(Practice::Hint);
            self.unsaved = true;
        }
    }

    /// The command that deals this game again, for someone whose defaults are `configured` or built in.
    pub fn command(&self, configured: &Settings) -> String {
        let (setup, id) = (self.game.setup(), self.cabinet.id);
        if let Some(date) = self.facts.daily {
            return format!("parlor daily {id} --date {date}");
        }
        let built_in = Settings::new(self.cabinet.options);
        let mut command = format!("parlor play {id}");
        for (spec, value) in setup.settings.in_play() {
            if [&built_in, configured].iter().any(|defaults| defaults.get(spec.name) != Ok(value)) {
                command += &format!(" --{} {value}", spec.name);
            }
        }
        let typed = self.game.moves().into_iter().find(|(turn, _)| *turn == Turn::HumanInSecret);
        let fixed = setup.fixed_deal.clone().or(typed.map(|(_, secret)| secret));
        if let (Some(flag), Some(text)) = (self.cabinet.fixed_deal, fixed) {
            // Only what a shell takes as one word is kept of the way it was typed.
            let is_gap = |mark: char| !mark.is_alphanumeric() && !('♠'..='♧').contains(&mark);
            let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
            if !words.is_empty() {
                command += &format!(" --{} {}", flag.name, words.join(","));
            }
        }
        format!("{command} --seed {}", setup.seed)
    }

    /// A finished daily in a few lines that spoil nothing.
    pub fn summary(&self) -> Option<Vec<String>> {
        let date = self.facts.daily.filter(|_| self.outcome().is_some())?;
        let practice = if self.facts.practice.is_some() { " (practice)" } else { "" };
        let heading = vec![format!("Parlor daily {date}"), format!("{}{practice}", self.cabinet.name)];
        Some([heading, self.game.table().summary()].concat())
    }

    fn touch(&mut self) {
        (self.facts.played, self.unsaved) = (Timestamp::now(), true);
    }
}

impl Clone for Sitting {
    fn clone(&self) -> Self {
        Self { game: self.game.copy(), facts: self.facts.clone(), filed: self.filed.clone(), ..*self }
    }
}

impl Facts {
    fn now(daily: Option<Date>, practice: Option<Practice>) -> Self {
        let now = Timestamp::now();
        Self { started: now, played: now, daily, practice, grades: None }
    }

    /// The date, if this is that day's one real attempt at a daily, helped or not.
    pub fn attempt(&self) -> Option<Date> {
        self.daily.filter(|_| matches!(self.practice, None | Some(Practice::Hint | Practice::Undo)))
    }
}

impl Practice {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Hint => "the coach helped",
            Self::Undo => "a move was undone",
            Self::Seed => "the seed was chosen",
            Self::FixedDeal => "the deal was fixed",
            Self::Replay => "this daily was played before",
            Self::OtherDate => "it is another day's deal",
            Self::Copy => "it is a copy of another game",
        }
    }
}

impl From<&Review> for Grades {
    fn from(review: &Review) -> Self {
        let rounded = |figure: f64| (figure * 1e4).round() / 1e4;
        let verdicts = review.moves.iter().map(|grade| grade.verdict.to_string()).collect();
        Self { accuracy: review.accuracy.map(rounded), luck: rounded(review.luck), verdicts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    fn command(id: &str, own: &[(&str, &str)], configured: &[(&str, &str)], fixed: Option<&str>) -> String {
        let cabinet = games::find(id).unwrap();
        let settings = |options: &[(&str, &str)]| {
            let mut settings = Settings::new(cabinet.options);
            options.iter().for_each(|(name, value)| settings.set(name, value).unwrap());
            settings
        };
        let sitting = Sitting::deal(cabinet, settings(own), Some(7), fixed.map(String::from));
        sitting.unwrap().command(&settings(configured))
    }

    #[test]
    fn the_command_for_a_deal_works_with_and_without_the_players_config() {
        let longer = [("length", "5")];
        assert_eq!(command("code", &[], &[], None), "parlor play code --seed 7");
        assert_eq!(command("code", &longer, &longer, None), "parlor play code --length 5 --seed 7");
        assert_eq!(command("code", &[], &longer, None), "parlor play code --length 4 --seed 7");
    }

    #[test]
    fn the_command_for_a_deal_has_no_flag_of_another_variant_and_needs_no_quotes() {
        let classic = [("variant", "classic"), ("pile", "9"), ("heaps", "1 2")];
        assert_eq!(
            command("nim", &classic, &[], None),
            "parlor play nim --variant classic --heaps 1,2 --seed 7"
        );
        assert_eq!(command("war", &[], &[], Some(" 7H, K♠ ")), "parlor play war --deck 7H,K♠ --seed 7");
    }
}
