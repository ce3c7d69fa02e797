//! A game as it is saved.

use std::path::{Path, PathBuf};

use parlor_rules::{Outcome, Result, Review, Seat, Settings, Setup, Turn, Value};

use super::{Metadata, Practice, Seating, Slip};
use crate::catalog::{AnyGame, GameInfo, Name, Seen, Viewer};
use crate::host::fresh_seed;
use crate::host::job::Steps;
use crate::keys::Help;
use crate::text::Voice;

#[derive(Clone)]
pub struct Record {
    pub info: &'static GameInfo,
    pub game: Box<dyn AnyGame>,
    pub seating: Seating,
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
        let mut record = Self {
            info,
            seating: Seating::of(info, &game.setup().settings),
            game,
            metadata,
            file: None,
        };
        if record.is_corrected() {
            record.metadata.add_help(Help::Chart);
        }
        record
    }

    /// The position that these moves, of both sides, lead to from a deal.
    pub fn after(info: &'static GameInfo, setup: Setup, moves: &[impl AsRef<str>]) -> Result<Self> {
        let mut game = info.deal(setup)?;
        for chosen in moves {
            game.play(chosen.as_ref())?;
        }
        Ok(Self::new(
            info,
            game,
            Metadata::now(None, Some(Practice::FixedDeal)),
        ))
    }

    /// A position to show on the menu.
    pub fn sample(info: &'static GameInfo) -> Result<Self> {
        let mut setup = Setup::new(info.settings(info.sample.options)?, 1);
        setup.fixed_deal = info.sample.fixed_deal.map(String::from);
        Self::after(info, setup, info.sample.moves)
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
        self.game.outcome(self.seating.own_seat())
    }

    /// Whether its table holds each move to the chart.
    pub fn is_corrected(&self) -> bool {
        let settings = &self.game.setup().settings;
        let option = self.info.correct_option;
        option.is_some_and(|name| settings.is(name, "true"))
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// Whether both are one game, at the same point or not. A daily has no file at first.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let daily = |record: &Self| Some((record.metadata.daily?, record.metadata.practice));
        let is_same_file = self.path().is_some() && self.path() == other.path();
        let is_same_daily = daily(self).is_some() && daily(self) == daily(other);
        self.info == other.info && (is_same_file || is_same_daily)
    }

    /// The next turn, if it is a person's.
    pub fn asked(&self) -> Option<Turn> {
        let turn = self.game.turn();
        turn.filter(|turn| self.seating.is_person(turn.seat))
    }

    /// Whether a person is to make a move that is no secret.
    pub fn is_choosing(&self) -> bool {
        self.asked().is_some_and(|turn| !turn.is_secret)
    }

    /// The index of the last move that a person made.
    pub fn last_own_move(&self) -> Option<usize> {
        let mut turns = self.game.turns().iter();
        turns.rposition(|turn| self.seating.is_person(turn.seat))
    }

    /// The indices of the moves that a review grades: those of people, but for secrets.
    pub fn open_moves(&self) -> impl Iterator<Item = usize> {
        let is_open = |turn: Turn| self.seating.is_person(turn.seat) && !turn.is_secret;
        let turns = self.game.turns();
        (0..turns.len()).filter(move |&index| is_open(turns[index]))
    }

    pub fn has_open_move(&self) -> bool {
        self.open_moves().next().is_some()
    }

    /// The game as the person at the keyboard may see it.
    pub fn seen(&self) -> Seen {
        Seen {
            view: self.game.view(self.seat_shown()),
            viewer: self.viewer(),
        }
    }

    /// What the last `count` moves turned up, counting the deal as one.
    pub fn reports(&self, count: usize) -> Vec<String> {
        let viewer = self.viewer();
        let views = self.game.views(self.seat_shown(), count).into_iter();
        views
            .flat_map(|view| view.report(viewer, Voice::Written))
            .collect()
    }

    pub fn review(&self) -> Steps<Result<Review>> {
        self.game.review(self.seating.people())
    }

    /// Whether it is finished, and one person's, in a game that can be played better.
    pub fn is_studied(&self) -> bool {
        self.info.is_taught() && self.seating == Seating::Solo && self.outcome().is_some()
    }

    /// Whether it is finished, and its review has something to add to it.
    pub fn lacks_review(&self) -> bool {
        let lacks_slips = self.is_studied() && self.metadata.slips.is_none();
        lacks_slips || self.outcome().is_some() && self.metadata.grades.is_none()
    }

    /// Adds what it lacks of its review, and replaces nothing. False if it lacked nothing.
    pub fn keep(&mut self, review: &Review) -> bool {
        if !self.lacks_review() {
            return false;
        }
        self.metadata.grades.get_or_insert_with(|| review.into());
        if self.is_studied() {
            let slips = review.moves.iter().filter_map(Slip::of);
            self.metadata.slips.get_or_insert_with(|| slips.collect());
        }
        true
    }

    pub fn name(&self, seat: Seat) -> Name {
        match self.seating {
            Seating::TwoPeople => Name::Player(self.metadata.series.player(seat)),
            seating if seating.is_person(seat) => Name::You,
            _ => Name::Computer,
        }
    }

    /// With two people, the number of the one whose turn it is.
    pub fn player(&self) -> Option<usize> {
        self.name(self.asked()?.seat).number()
    }

    /// With two people, the seat and the number of each who has a move in the review.
    pub fn players_in(&self, review: &Review) -> Vec<(Seat, usize)> {
        let seats = self.seating.people().iter().copied();
        seats
            .filter(|&seat| review.moves_of(seat).next().is_some())
            .filter_map(|seat| Some((seat, self.name(seat).number()?)))
            .collect()
    }

    fn seat_shown(&self) -> Seat {
        self.asked()
            .map_or(self.seating.own_seat(), |turn| turn.seat)
    }

    fn viewer(&self) -> Viewer {
        Viewer {
            is_asked: self.asked().is_some(),
            names: [Seat::FIRST, Seat::SECOND].map(|seat| self.name(seat)),
        }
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

    /// Who won, in a few words. Where no person played for a win, there is nothing to say.
    pub fn verdict(&self) -> Option<String> {
        let outcome = self.outcome()?;
        Some(match (self.seating, outcome) {
            (Seating::PersonSets | Seating::NoPeople, _) => return None,
            (_, Outcome::Drawn) => "It is a draw.".into(),
            (Seating::TwoPeople, _) => {
                format!("Player {} wins!", self.metadata.series.winner(outcome)?)
            }
            (Seating::Solo, Outcome::Won) => "You win!".into(),
            (Seating::Solo, Outcome::Lost) => "You lose.".into(),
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
        if let Some((flag, chosen)) = self.info.fixed_deal.zip(self.chosen_deal()) {
            command += &format!(" --{} {chosen}", flag.name);
        }
        format!("{command} --seed {}", setup.seed)
    }

    /// What a person has fixed of the deal, by its flag or by a secret move. Only what a shell takes
    /// as one word is kept of the way it was typed.
    pub fn chosen_deal(&self) -> Option<String> {
        self.info.fixed_deal?;
        let secret = self.game.turns().iter().position(|turn| turn.is_secret);
        let typed = secret.map(|index| self.game.moves().swap_remove(index));
        let text = self.game.setup().fixed_deal.clone().or(typed)?;
        let is_gap = |mark: char| !mark.is_alphanumeric() && !('♠'..='♧').contains(&mark);
        let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        (!words.is_empty()).then(|| words.join(","))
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
