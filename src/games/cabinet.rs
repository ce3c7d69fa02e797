//! A game as the rest of the program sees it, with its types put away.

use std::fmt;

use clap::{Arg, ArgMatches};
use jiff::civil::Date;
use parlor_rules::{Advice, Coach, Flag, Game, OptionSpec, Query, Result, Settings, Setup, Stop, Unit};

use super::playing::Playing;
use super::{Match, Table};
use crate::input::{AUTOPLAY, Action, IN_GAMES};
use crate::widgets::{Area, Canvas};

/// Joins a game's rules to its [`Table`], and gives what the screens around a game need.
pub trait GameScreen: Table + 'static {
    type Game: Coach;

    /// A sentence or two for the menu.
    const BLURB: &'static str;
    /// The rules, in paragraphs of ASCII.
    const RULES: &'static str;
    /// The fixed keys, each with what it does.
    const KEYS: &'static [(&'static str, &'static str)];
    /// How a move is written in plain mode.
    const NOTATION: &'static str;
    /// The options that plain mode asks about.
    const QUESTIONS: &'static [&'static str];
    /// Command lines for `parlor solve --help`.
    const SOLVE_EXAMPLES: &'static [&'static str];
    /// The game's own keys that can be rebound.
    const ACTIONS: &'static [Action] = &[];
    const SPREAD: Option<Spread> = None;
    const EXTRA: Option<Extra> = None;

    fn new(view: <Self::Game as Game>::View) -> Self;

    /// Draws a picture of the game on felt.
    fn preview(canvas: &mut Canvas, area: Area);

    /// Where a finished game falls in the [`SPREAD`](Self::SPREAD), from 1, if it belongs in it.
    fn score(_view: &<Self::Game as Game>::View) -> Option<usize> {
        None
    }
}

/// A chart in the statistics of how the player's scores are spread, beside perfect play's.
#[derive(Clone, Copy)]
pub struct Spread {
    pub title: &'static str,
    /// How many games perfect play ends with each score, from 1.
    pub perfect: fn(&Stop) -> Result<Vec<u64>>,
}

/// Another job for `parlor solve`, which the first of its flags asks for.
#[derive(Clone, Copy)]
pub struct Extra {
    pub flags: fn() -> Vec<Arg>,
    pub run: fn(&ArgMatches, &Settings) -> anyhow::Result<()>,
}

pub struct Cabinet {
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
    pub keys: &'static [(&'static str, &'static str)],
    pub notation: &'static str,
    pub questions: &'static [&'static str],
    pub solve_examples: &'static [&'static str],
    pub spread: Option<Spread>,
    pub extra: Option<Extra>,
    pub preview: fn(&mut Canvas, Area),
    own_actions: &'static [Action],
    deal: fn(Setup) -> Result<Box<dyn Match>>,
    daily: fn(i16, i8, i8) -> Setup,
    solve: fn(&Query) -> Result<Advice<String>>,
}

impl Cabinet {
    pub const fn of<S: GameScreen>() -> Self {
        Self {
            id: S::Game::ID,
            name: S::Game::NAME,
            options: S::Game::OPTIONS,
            fixed_deal: S::Game::FIXED_DEAL,
            has_decisions: S::Game::HAS_DECISIONS,
            unit: S::Game::UNIT,
            position_flags: S::Game::POSITION_FLAGS,
            position_words: S::Game::POSITION_WORDS,
            blurb: S::BLURB,
            rules: S::RULES,
            keys: S::KEYS,
            notation: S::NOTATION,
            questions: S::QUESTIONS,
            solve_examples: S::SOLVE_EXAMPLES,
            spread: S::SPREAD,
            extra: S::EXTRA,
            preview: S::preview,
            own_actions: S::ACTIONS,
            deal: Playing::<S>::deal,
            daily: Setup::daily::<S::Game>,
            solve: |query| {
                Ok(S::Game::advise(&S::Game::position(query)?, &Stop::new())?.map(|best| best.to_string()))
            },
        }
    }

    pub fn deal(&self, setup: Setup) -> Result<Box<dyn Match>> {
        (self.deal)(setup)
    }

    pub fn daily(&self, date: Date) -> Setup {
        (self.daily)(date.year(), date.month(), date.day())
    }

    pub fn solve(&self, query: &Query) -> Result<Advice<String>> {
        (self.solve)(query)
    }

    /// Every action that works in this game.
    pub fn actions(&self) -> Vec<Action> {
        let autoplay: &[Action] = if self.has_decisions { &[] } else { &[AUTOPLAY] };
        [self.own_actions, autoplay, IN_GAMES].concat()
    }
}

impl PartialEq for Cabinet {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Cabinet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}
