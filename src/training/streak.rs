//! The high-score game: puzzles that get harder, until the first miss. A quit does not end it.

use parlor_rules::{Level, Result};

use super::course::{Answered, Ending, Plan};
use super::exercise::Exercise;
use super::progress::{Change, OpenStreak};
use super::{Mark, Puzzles, Tone, Tracker};
use crate::catalog::{self, GameInfo};
use crate::host::fresh_seed;

const PUZZLES_A_LEVEL: u32 = 4;

pub struct Streak {
    /// `None` for all the games in turn.
    info: Option<&'static GameInfo>,
    /// They have the built-in options, so that scores can be compared.
    games: Vec<Puzzles>,
    /// As it stood after the latest right answer.
    run: OpenStreak,
    latest: Answered,
}

impl Streak {
    pub fn new(info: Option<&'static GameInfo>) -> Self {
        let built_in = |game| Puzzles::built_in(game, fresh_seed());
        Self {
            info,
            games: catalog::one_or_all(info).map(built_in).collect(),
            run: OpenStreak::default(),
            latest: Answered::Right,
        }
    }

    fn has_missed(&self) -> bool {
        self.latest != Answered::Right
    }

    fn catch_up(&mut self, tracker: &Tracker) {
        let game = self.info.map(|info| info.id);
        self.run = tracker.progress().open_streak(game);
    }

    fn game(&mut self) -> &mut Puzzles {
        let turn = self.run.length as usize % self.games.len();
        &mut self.games[turn]
    }
}

impl Plan for Streak {
    fn title(&self) -> String {
        "Streak".into()
    }

    fn next(&mut self, tracker: &Tracker) -> Result<Option<Exercise>> {
        if self.has_missed() {
            return Ok(None);
        }
        self.catch_up(tracker);
        let number = u8::try_from(1 + self.run.length / PUZZLES_A_LEVEL).unwrap_or(u8::MAX);
        let level = Level::new(number).unwrap_or(Level::HARDEST);
        let game = self.game();
        Exercise::of_puzzle(game.info, game.next(level)?).map(Some)
    }

    fn note(&mut self, answered: Answered, tracker: &mut Tracker) {
        let is_right = answered == Answered::Right;
        let answer = Change::Answer {
            game: self.game().info.id.into(),
            is_right,
            level: None,
        };
        let game = self.info.map(|info| info.id.into());
        tracker.change([answer, Change::Streak { game, is_right }]);
        self.latest = answered;
        if is_right {
            self.catch_up(tracker);
        }
    }

    fn status(&self) -> String {
        let length = self.run.length;
        format!("{length} in a row, best {}", length.max(self.run.to_beat))
    }

    /// The way to the next level.
    fn results(&self) -> Vec<Mark> {
        let mut marks = vec![Mark::Right; (self.run.length % PUZZLES_A_LEVEL) as usize];
        marks.extend(self.has_missed().then_some(Mark::Wrong));
        marks.resize(PUZZLES_A_LEVEL as usize, Mark::ToCome);
        marks
    }

    fn ending(&self, tracker: &Tracker) -> Ending {
        let to_beat = self.run.to_beat;
        let length = self.run.length;
        let mut lines = vec![(Tone::Task, format!("Your streak ends at {length}."))];
        if length > to_beat {
            lines.push((Tone::Good, "That is a new best!".into()));
        } else if to_beat > 0 {
            lines.push((Tone::Plain, format!("Your best is {to_beat}.")));
        }
        let ending = Ending {
            banner: length.to_string(),
            lines,
            invitation: None,
            sequels: vec![("another streak", Box::new(Self::new(self.info)))],
        };
        match self.latest {
            Answered::Wrong(Some(lesson)) => ending.with_advice(lesson, tracker.progress()),
            _ => ending,
        }
    }
}
