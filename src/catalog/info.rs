//! A kind of game, with its types put away.

use std::fmt;

use jiff::civil::Date;
use parlor_rules::{
    Flag, Level, OptionSpec, Playthrough, Puzzle, Query, Result, Settings, Setup, Stop, Unit,
};

use super::listed::{Histogram, Levels, Listed, Sample};
use super::teaching::Teaching;
use super::{AnyGame, Hint};
use crate::keys::{AUTOPLAY, Action, IN_GAMES, NUDGE};
use crate::text::Wording;

/// The constants of [`Listed`] and of the rules' traits, where they are described.
pub struct GameInfo {
    pub id: &'static str,
    pub name: &'static str,
    pub options: &'static [OptionSpec],
    pub fixed_deal: Option<Flag>,
    pub has_decisions: bool,
    pub unit: Unit,
    pub position_flags: &'static [Flag],
    pub position_words: Option<&'static str>,
    pub blurb: &'static str,
    pub rules: &'static str,
    pub notation: &'static str,
    pub questions: &'static [&'static str],
    pub solve_examples: &'static [&'static str],
    pub not_for_solve: &'static [&'static str],
    pub opponent_searches: bool,
    pub histogram: Option<Histogram>,
    pub levels: Option<Levels>,
    pub wording: Wording,
    pub aids: &'static [Action],
    pub teaching: Teaching,
    pub own_actions: &'static [Action],
    sample: Sample,
    deal: fn(Setup) -> Result<Box<dyn AnyGame>>,
    daily: fn(i16, i8, i8) -> Setup,
    solve: fn(&Query) -> Result<Hint>,
    puzzle: fn(&Settings, Level, u64) -> Result<Puzzle<String>>,
}

impl GameInfo {
    pub(super) const fn of<G: Listed>() -> Self {
        Self {
            id: G::ID,
            name: G::NAME,
            options: G::OPTIONS,
            fixed_deal: G::FIXED_DEAL,
            has_decisions: G::HAS_DECISIONS,
            unit: G::UNIT,
            position_flags: G::POSITION_FLAGS,
            position_words: G::POSITION_WORDS,
            blurb: G::BLURB,
            rules: G::RULES,
            notation: G::NOTATION,
            questions: G::QUESTIONS,
            solve_examples: G::SOLVE_EXAMPLES,
            not_for_solve: G::NOT_FOR_SOLVE,
            opponent_searches: G::OPPONENT_SEARCHES,
            histogram: G::HISTOGRAM,
            levels: G::LEVELS,
            wording: G::WORDING,
            aids: G::AIDS,
            teaching: G::TEACHING,
            own_actions: G::ACTIONS,
            sample: G::SAMPLE,
            deal: |setup| Ok(Box::new(Playthrough::<G>::new(setup)?)),
            daily: Setup::daily::<G>,
            solve: |query| Hint::of::<G>(&G::position(query)?, &Stop::new()),
            puzzle: |settings, level, seed| {
                Ok(G::puzzle(settings, level, seed)?.map(|chosen| chosen.to_string()))
            },
        }
    }

    /// The built-in options, with these changes.
    pub fn settings(&self, changes: &[(&str, &str)]) -> Result<Settings> {
        let mut settings = Settings::new(self.options);
        for (name, value) in changes {
            settings.set(name, value)?;
        }
        Ok(settings)
    }

    pub fn deal(&self, setup: Setup) -> Result<Box<dyn AnyGame>> {
        (self.deal)(setup)
    }

    pub fn daily(&self, date: Date) -> Setup {
        (self.daily)(date.year(), date.month(), date.day())
    }

    pub fn solve(&self, query: &Query) -> Result<Hint> {
        (self.solve)(query)
    }

    pub fn puzzle(&self, settings: &Settings, level: Level, seed: u64) -> Result<Puzzle<String>> {
        (self.puzzle)(settings, level, seed)
    }

    pub fn sample(&self) -> Result<Box<dyn AnyGame>> {
        let mut setup = Setup::new(self.settings(self.sample.options)?, 1);
        setup.fixed_deal = self.sample.fixed_deal.map(String::from);
        let mut game = self.deal(setup)?;
        for chosen in self.sample.moves {
            game.play(chosen)?;
        }
        Ok(game)
    }

    /// Every action that works in this game.
    pub fn actions(&self) -> Vec<Action> {
        let by_kind = if self.has_decisions { NUDGE } else { AUTOPLAY };
        [self.own_actions, self.aids, &[by_kind], IN_GAMES].concat()
    }
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for GameInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}
