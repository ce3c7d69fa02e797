//! The part of a game's description that is data.

use std::fmt;

use jiff::civil::Date;
use parlor_rules::{
    Coach, Flag, Level, OptionSpec, Playthrough, Puzzle, Query, Result, Settings, Setup, Stop, Unit,
};

use super::teaching::Teaching;
use super::{AnyGame, AnyView, Described};
use crate::keys::{AUTOPLAY, Action, IN_GAMES, NUDGE};
use crate::text::Wording;

/// Written as `GameInfo { blurb: …, ..GameInfo::of::<Rules>() }`.
pub struct GameInfo {
    // These are the rules' own constants.
    pub id: &'static str,
    pub name: &'static str,
    pub options: &'static [OptionSpec],
    pub fixed_deal: Option<Flag>,
    pub has_decisions: bool,
    pub unit: Unit,
    pub position_flags: &'static [Flag],
    pub position_words: Option<&'static str>,
    pub functions: Functions,

    /// A sentence or two for the menu.
    pub blurb: &'static str,
    /// The rules, in paragraphs of ASCII.
    pub rules: &'static str,
    /// How a move is written in plain mode. Here and in the rules, a code stands between backticks.
    pub notation: &'static str,
    /// A position to show on the menu.
    pub sample: Sample,
    /// The options that plain mode asks about.
    pub questions: &'static [&'static str],
    /// A player's words for some of the options' values.
    pub wording: Wording,
    /// Command lines for `parlor solve --help`.
    pub solve_examples: &'static [&'static str],
    /// The options that mean nothing to a position, and that `solve` therefore does not offer.
    pub not_for_solve: &'static [&'static str],
    /// The game's own keys for moves.
    pub own_actions: &'static [Action],
    /// Its keys for what helps to choose a move.
    pub aids: &'static [Action],
    /// The options that give the first seat and the second to a `human` or the `computer`. Without
    /// one, the first is a person's and any other the computer's.
    pub seat_options: [Option<&'static str>; 2],
    /// The option by which the first seat (`human`) or the second (`computer`) starts.
    pub start_option: Option<&'static str>,
    /// The option by which each move is held to the chart as it is made, which is help.
    pub correct_option: Option<&'static str>,
    /// Whether the computer may take long over a move.
    pub opponent_searches: bool,
    pub levels: Option<Levels>,
    pub histogram: Option<Histogram>,
    pub has_daily: bool,
    pub teaching: Option<Teaching>,
    pub bots: Option<Bots>,
}

/// The rules' functions, with their types put away.
pub struct Functions {
    deal: fn(Setup) -> Result<Box<dyn AnyGame>>,
    daily: fn(i16, i8, i8) -> Setup,
    position: fn(&Query) -> Result<Box<dyn AnyView>>,
    puzzle: fn(&Settings, Level, u64) -> Result<Puzzle<String>>,
    is_move: fn(&str) -> bool,
}

pub struct Sample {
    pub options: &'static [(&'static str, &'static str)],
    pub fixed_deal: Option<&'static str>,
    pub moves: &'static [&'static str],
}

/// The option that sets the computer's strength, and its values from the easiest up.
#[derive(Clone, Copy)]
pub struct Levels {
    pub option: &'static str,
    pub names: &'static [&'static str],
    pub for_newcomers: &'static str,
}

/// A chart in the statistics of the player's scores, beside perfect play's.
#[derive(Clone, Copy)]
pub struct Histogram {
    pub title: &'static str,
    /// How many games perfect play ends with each score, from 1.
    pub perfect: fn(&Stop) -> Result<Vec<u64>>,
}

/// What the arena needs to know of a game.
pub struct Bots {
    /// Enough that a bot's marks under different seeds stay within 5 of their mean.
    pub usual_games: usize,
    /// How many games tell what careless play gives up. `None` if it uses no chance, and so plays
    /// each deal once.
    pub careless_games: Option<usize>,
    pub python_starter: &'static str,
    pub java_starter: &'static str,
    /// Every fixed deal, if there are no more than this many.
    pub every_deal: Option<Lister<String>>,
    /// Up to this many legal positions that good play avoids, so that games would never test a bot there.
    pub extra_positions: Option<Lister<Box<dyn AnyView>>>,
}

type Lister<T> = fn(&Settings, usize) -> Result<Vec<T>>;

impl GameInfo {
    /// What the rules tell of a game, and nothing else.
    pub const fn of<G: Coach<View: Described>>() -> Self {
        Self {
            id: G::ID,
            name: G::NAME,
            options: G::OPTIONS,
            fixed_deal: G::FIXED_DEAL,
            has_decisions: G::HAS_DECISIONS,
            unit: G::UNIT,
            position_flags: G::POSITION_FLAGS,
            position_words: G::POSITION_WORDS,
            functions: Functions {
                deal: |setup| Ok(Box::new(Playthrough::<G>::new(setup)?)),
                daily: Setup::daily::<G>,
                position: |query| Ok(Box::new(G::position(query)?)),
                puzzle: |settings, level, seed| {
                    Ok(G::puzzle(settings, level, seed)?.map(|chosen| chosen.to_string()))
                },
                is_move: |line| line.parse::<G::Move>().is_ok(),
            },
            blurb: "",
            rules: "",
            notation: "",
            sample: Sample {
                options: &[],
                fixed_deal: None,
                moves: &[],
            },
            questions: &[],
            wording: &[],
            solve_examples: &[],
            not_for_solve: &[],
            own_actions: &[],
            aids: &[],
            seat_options: [None, None],
            start_option: None,
            correct_option: None,
            opponent_searches: false,
            levels: None,
            histogram: None,
            has_daily: false,
            teaching: None,
            bots: None,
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
        (self.functions.deal)(setup)
    }

    pub fn daily(&self, date: Date) -> Setup {
        (self.functions.daily)(date.year(), date.month(), date.day())
    }

    pub fn position(&self, query: &Query) -> Result<Box<dyn AnyView>> {
        (self.functions.position)(query)
    }

    pub fn puzzle(&self, settings: &Settings, level: Level, seed: u64) -> Result<Puzzle<String>> {
        (self.functions.puzzle)(settings, level, seed)
    }

    /// Whether a line reads as a move, legal or not.
    pub fn is_move(&self, line: &str) -> bool {
        (self.functions.is_move)(line)
    }

    pub fn is_taught(&self) -> bool {
        self.teaching.is_some()
    }

    /// Every action that works in this game.
    pub fn actions(&self) -> Vec<Action> {
        let by_kind = if self.has_decisions { NUDGE } else { AUTOPLAY };
        [self.own_actions, self.aids, &[by_kind], IN_GAMES].concat()
    }

    /// Says that the game lacks something, and why.
    pub fn has_no(&self, what: &str) -> String {
        let why = if self.has_decisions {
            ""
        } else {
            " is pure chance, so it"
        };
        format!("{}{why} has no {what}.", self.id)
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
