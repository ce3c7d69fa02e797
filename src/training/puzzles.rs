//! An endless supply of one game's puzzles.

use std::collections::HashSet;

use parlor_rules::{Chance, Error, Kind, Level, Puzzle, Result, Settings};

use crate::catalog::{self, GameInfo};
use crate::config::Config;
use crate::host::{drawn_seed, fresh_seed};

/// The draws for a puzzle that has not been set yet. After that, a small supply starts over.
const MOST_DRAWS: usize = 8;

#[derive(Clone)]
pub struct Puzzles {
    pub info: &'static GameInfo,
    settings: Settings,
    /// The options that a level would decide, but that the player has asked for.
    insisted: Vec<&'static str>,
    seed: u64,
    draws: u64,
    seen: HashSet<Vec<String>>,
}

impl Puzzles {
    pub fn new(info: &'static GameInfo, settings: Settings, seed: u64) -> Self {
        Self {
            info,
            settings,
            insisted: Vec::new(),
            seed,
            draws: 0,
            seen: HashSet::new(),
        }
    }

    pub fn built_in(info: &'static GameInfo, seed: u64) -> Self {
        Self::new(info, Settings::new(info.options), seed)
    }

    /// With the player's own options, for one game or for each that has puzzles.
    pub fn configured(info: Option<&'static GameInfo>, config: &Config) -> Vec<Self> {
        let games = catalog::one_or_all(info);
        games
            .map(|info| Self::new(info, config.game(info), fresh_seed()))
            .collect()
    }

    /// Refuses a puzzle that does not keep these options as they are set.
    pub fn insisting(mut self, is_given: impl Fn(&str) -> bool) -> Result<Self> {
        let teaching = self.info.teaching.unwrap_or_default();
        let decided = |name| teaching.level_options.contains(&name);
        let options = self.info.options.iter();
        for spec in options.filter(|spec| decided(spec.name) && is_given(spec.name)) {
            if matches!(spec.kind, Kind::Range(..) | Kind::List(..)) {
                return Err(Error::Options(format!(
                    "{}'s puzzles draw their own {1}, so leave out --{1}. Use --level to make them harder.",
                    self.info.name, spec.name
                )));
            }
            self.insisted
                .extend(spec.only_when.map(|(option, _)| option));
            self.insisted.push(spec.name);
        }
        Ok(self)
    }

    pub fn next(&mut self, level: Level) -> Result<Puzzle<String>> {
        let mut puzzle = self.draw(level);
        for _ in 1..MOST_DRAWS {
            match &puzzle {
                Ok(puzzle) if self.seen.insert(puzzle.position.clone()) => {
                    return Ok(puzzle.clone());
                }
                // Options that have given a puzzle will give another.
                Err(_) if self.seen.is_empty() => return puzzle,
                _ => puzzle = self.draw(level).or(puzzle),
            }
        }
        let puzzle = puzzle?;
        self.seen = HashSet::from([puzzle.position.clone()]);
        Ok(puzzle)
    }

    /// At this level, or else at the nearest that the options admit.
    pub fn next_near(&mut self, level: Level) -> Result<Puzzle<String>> {
        let mut others: Vec<Level> = (1..)
            .map_while(|number| Level::new(number).ok())
            .filter(|&other| other != level)
            .collect();
        others.sort_by_key(|other| other.number().abs_diff(level.number()));
        self.next(level).or_else(|why| {
            let nearest = others.into_iter().find_map(|other| self.next(other).ok());
            nearest.ok_or(why)
        })
    }

    /// A seed of its own for each draw, so that neighbouring seeds share no puzzles.
    pub(super) fn next_seed(&mut self) -> u64 {
        self.draws += 1;
        drawn_seed(&mut Chance::new(self.seed, self.draws))
    }

    fn draw(&mut self, level: Level) -> Result<Puzzle<String>> {
        let seed = self.next_seed();
        let puzzle = self.info.puzzle(&self.settings, level, seed)?;
        for name in &self.insisted {
            let wanted = self.settings.get(name)?;
            let got = puzzle.setup.settings.get(name)?;
            if wanted != got {
                return Err(Error::Options(format!(
                    "A level {level} puzzle of {} has {name} {got}, not {wanted}. Leave out --level, or choose another.",
                    self.info.name
                )));
            }
        }
        Ok(puzzle)
    }
}
