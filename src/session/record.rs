//! A game as it is saved.

use std::path::{Path, PathBuf};

use parlor_rules::seat::Seat;
use parlor_rules::{Outcome, Result, Review, Settings, Setup, Turn, Value};

use super::{Metadata, Practice};
use crate::catalog::{AnyGame, Contest, GameInfo};
use crate::host::fresh_seed;

#[derive(Clone)]
pub struct Record {
    pub info: &'static GameInfo,
    pub game: Box<dyn AnyGame>,
    pub metadata: Metadata,
    pub file: Option<SavedFile>,
}

/// A record's file, as this process last read or wrote it.
#[derive(Debug, Clone, PartialEq)]
pub struct SavedFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Record {
    /// A new game, from a seed that the player chose or else a fresh one.
    pub fn deal(
        info: &'static GameInfo,
        settings: Settings,
        seed: Option<u64>,
        fixed_deal: Option<String>,
    ) -> Result<Self> {
        let practice = match (&fixed_deal, seed) {
            (Some(_), _) => Some(Practice::FixedDeal),
            (None, Some(_)) => Some(Practice::Seed),
            (None, None) => None,
        };
        let mut setup = Setup::new(settings, seed.unwrap_or_else(fresh_seed));
        setup.fixed_deal = fixed_deal;
        Ok(Self::new(
            info,
            info.deal(setup)?,
            Metadata::now(None, practice),
        ))
    }

    pub fn new(info: &'static GameInfo, game: Box<dyn AnyGame>, metadata: Metadata) -> Self {
        Self {
            info,
            game,
            metadata,
            file: None,
        }
    }

    /// The position that these moves, of both sides, lead to from a deal.
    pub fn after(info: &'static GameInfo, setup: Setup, moves: &[String]) -> Result<Self> {
        let mut game = info.deal(setup)?;
        for chosen in moves {
            game.play(chosen)?;
        }
        Ok(Self::new(
            info,
            game,
            Metadata::now(None, Some(Practice::FixedDeal)),
        ))
    }

    /// A practice copy of the game as it stood after its first `count` moves.
    pub fn taken_over(&self, count: usize) -> Self {
        Self::new(
            self.info,
            self.game.rewound(count),
            self.metadata.for_copy(),
        )
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.turn().outcome()
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// With two people, the number of the one whose turn it is.
    pub fn player(&self) -> Option<u8> {
        self.game
            .seat()
            .map(|seat| self.metadata.series.player(seat))
    }

    /// With two people, the seat and the number of each who has a move in the review.
    pub fn players_in(&self, review: &Review) -> Vec<(Seat, u8)> {
        let has_moved = |seat: &Seat| review.moves.iter().any(|grade| grade.seat == Some(*seat));
        let seats = [Seat::First, Seat::Second].into_iter().filter(has_moved);
        seats
            .map(|seat| (seat, self.metadata.series.player(seat)))
            .collect()
    }

    /// The computer's level, in a game where one plays.
    pub fn level(&self) -> Option<&'static str> {
        let option = self.info.levels?.option;
        match self
            .game
            .setup()
            .settings
            .in_play()
            .find(|(spec, _)| spec.name == option)?
        {
            (_, &Value::Choice(level)) => Some(level),
            _ => None,
        }
    }

    /// Whether a person has lost a game that can be played better.
    pub fn invites_a_lesson(&self) -> bool {
        self.info.has_decisions
            && self.game.contest() == Contest::Solo
            && self.outcome() == Some(Outcome::Lost)
    }

    /// Who won, in a few words. Where no person played for a win, there is nothing to say.
    pub fn verdict(&self) -> Option<String> {
        let outcome = self.outcome()?;
        Some(match (self.game.contest(), outcome) {
            (Contest::PersonSets | Contest::NoPeople, _) => return None,
            (_, Outcome::Drawn) => "It is a draw.".into(),
            (Contest::TwoPeople, _) => {
                format!("Player {} wins!", self.metadata.series.winner(outcome)?)
            }
            (Contest::Solo, Outcome::Won) => "You win!".into(),
            (Contest::Solo, Outcome::Lost) => "You lose.".into(),
        })
    }

    /// The command that deals this game again, for someone whose defaults are `configured` or built in.
    pub fn command(&self, configured: &Settings) -> String {
        let id = self.info.id;
        if let Some(date) = self.metadata.daily {
            return format!("parlor daily {id} --date {date}");
        }
        let setup = self.game.setup();
        let built_in = Settings::new(self.info.options);
        let mut command = format!("parlor play {id}");
        for (spec, value) in setup.settings.in_play() {
            if [&built_in, configured]
                .iter()
                .any(|defaults| defaults.get(spec.name) != Ok(value))
            {
                command += &format!(" --{} {value}", spec.name);
            }
        }
        let typed = self
            .game
            .moves()
            .into_iter()
            .find(|(turn, _)| *turn == Turn::HumanInSecret);
        let fixed = setup.fixed_deal.clone().or(typed.map(|(_, secret)| secret));
        if let (Some(flag), Some(text)) = (self.info.fixed_deal, fixed) {
            // Only what a shell takes as one word is kept of the way it was typed.
            let is_gap = |mark: char| !mark.is_alphanumeric() && !('♠'..='♧').contains(&mark);
            let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
            if !words.is_empty() {
                command += &format!(" --{} {}", flag.name, words.join(","));
            }
        }
        format!("{command} --seed {}", setup.seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog;

    fn command(
        id: &str,
        own: &[(&str, &str)],
        configured: &[(&str, &str)],
        fixed: Option<&str>,
    ) -> String {
        let info = catalog::find(id).unwrap();
        let record = Record::deal(
            info,
            info.settings(own).unwrap(),
            Some(7),
            fixed.map(String::from),
        );
        record.unwrap().command(&info.settings(configured).unwrap())
    }

    #[test]
    fn the_command_for_a_deal_works_with_and_without_the_players_config() {
        let longer = [("length", "5")];
        assert_eq!(command("code", &[], &[], None), "parlor play code --seed 7");
        assert_eq!(
            command("code", &longer, &longer, None),
            "parlor play code --length 5 --seed 7"
        );
        assert_eq!(
            command("code", &[], &longer, None),
            "parlor play code --length 4 --seed 7"
        );
    }

    #[test]
    fn the_command_for_a_deal_has_no_flag_of_another_variant_and_needs_no_quotes() {
        let classic = [("variant", "classic"), ("pile", "9"), ("heaps", "1 2")];
        assert_eq!(
            command("nim", &classic, &[], None),
            "parlor play nim --variant classic --heaps 1,2 --seed 7"
        );
        assert_eq!(
            command("war", &[], &[], Some(" 7H, K♠ ")),
            "parlor play war --deck 7H,K♠ --seed 7"
        );
    }
}
