//! The high-score game: puzzles that get harder, until the first miss.

use parlor_rules::{Level, Result, Stop};

use super::course::{Ending, Plan};
use super::exercise::Exercise;
use super::{Mark, Puzzles, Tone, Tracker};
use crate::catalog::{self, GameInfo};
use crate::os::fresh_seed;

const PUZZLES_A_LEVEL: u32 = 4;

pub struct Streak {
    /// `None` for all the games in turn.
    info: Option<&'static GameInfo>,
    /// They have the built-in options, so that scores can be compared.
    games: Vec<Puzzles>,
    length: u32,
    /// The best streak before this one.
    to_beat: Option<u32>,
    has_missed: bool,
}

impl Streak {
    pub fn new(info: Option<&'static GameInfo>) -> Self {
        let games = catalog::one_or_all(info);
        Self {
            info,
            games: games
                .map(|game| Puzzles::built_in(game, fresh_seed()))
                .collect(),
            length: 0,
            to_beat: None,
            has_missed: false,
        }
    }

    fn game(&mut self) -> &mut Puzzles {
        let turn = self.length as usize % self.games.len();
        &mut self.games[turn]
    }
}

impl Plan for Streak {
    fn title(&self) -> String {
        "Streak".into()
    }

    fn next(&mut self, tracker: &mut Tracker, _stop: &Stop) -> Result<Option<Exercise>> {
        self.to_beat
            .get_or_insert(tracker.progress().best_streak(self.info));
        if self.has_missed {
            return Ok(None);
        }
        let number = u8::try_from(1 + self.length / PUZZLES_A_LEVEL).unwrap_or(u8::MAX);
        let level = Level::new(number).unwrap_or(Level::HARDEST);
        let game = self.game();
        Exercise::of_puzzle(game.info, game.next(level)?).map(Some)
    }

    fn note(&mut self, is_right: bool, tracker: &mut Tracker) {
        let info = self.game().info;
        self.length += u32::from(is_right);
        self.has_missed = !is_right;
        tracker.change(|progress| {
            progress.answer(info, is_right, false);
            progress.reach_streak(self.info, self.length);
        });
    }

    fn status(&self) -> String {
        format!(
            "{} in a row, best {}",
            self.length,
            self.length.max(self.to_beat.unwrap_or(0))
        )
    }

    /// The way to the next level.
    fn results(&self) -> Vec<Mark> {
        let mut marks = vec![Mark::Right; (self.length % PUZZLES_A_LEVEL) as usize];
        marks.extend(self.has_missed.then_some(Mark::Wrong));
        marks.resize(PUZZLES_A_LEVEL as usize, Mark::ToCome);
        marks
    }

    fn ending(&self, _tracker: &Tracker) -> Ending {
        let to_beat = self.to_beat.unwrap_or(0);
        let mut lines = vec![(Tone::Task, format!("Your streak ends at {}.", self.length))];
        if self.length > to_beat {
            lines.push((Tone::Good, "That is a new best!".into()));
        } else if to_beat > 0 {
            lines.push((Tone::Plain, format!("Your best is {to_beat}.")));
        }
        Ending {
            banner: self.length.to_string(),
            lines,
            sequel: Some(("another streak", Box::new(Self::new(self.info)))),
        }
    }
}
